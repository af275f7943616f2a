//! The calls of [`ninefold::play`] for the web page. A board comes in as JSON.
//!
//! The fonts would make the page slow to load, so the feature `export` builds a second module with
//! only the call that needs them.

#[cfg(feature = "export")]
pub mod exporting;
#[cfg(not(feature = "export"))]
pub mod playing;

fn parse(board: &str) -> serde_json::Result<ninefold::play::Board> {
    serde_json::from_str(board)
}
