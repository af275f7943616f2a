//! What an interactive board needs: a call for each button of the web page, and the serde types
//! that go in and out. A front end only draws the answers.
//!
//! A cell is its index in reading order here, and 0 is a blank.
//!
//! ```
//! use ninefold::play::{self, Board};
//!
//! let mut board = Board::from(&"...31...2......4".parse()?);
//! board.entries[1] = 4;
//! assert_eq!(play::check(&board)?.cells, [1]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
#[cfg(feature = "pictures")]
mod export;
mod help;
mod load;
mod replay;
mod steps;
#[cfg(feature = "typescript")]
mod typescript;

pub use board::{Board, Position};
#[cfg(feature = "pictures")]
pub use export::export;
pub use help::{Checked, Clashes, Rated, Solved, candidates, check, clashes, rate, solve};
pub use load::{Loaded, blank, generate, open_address, read};
pub use replay::{Moves, moves};
pub use steps::{BoardStep, Explained, Hinted, explain, hint};
#[cfg(feature = "typescript")]
pub use typescript::typescript_declarations;

/// Why a call on a board has no answer.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// The board's parts do not fit together.
    #[error(transparent)]
    Board(#[from] crate::grid::GridError),
    /// The puzzle does not allow the call, as one with several solutions has no hint.
    #[error(transparent)]
    Puzzle(#[from] crate::status::Error),
    /// There is no format of that name.
    #[error(transparent)]
    Format(#[from] crate::named::UnknownName),
    /// The picture cannot be made.
    #[cfg(feature = "pictures")]
    #[error(transparent)]
    Picture(#[from] crate::render::BookError),
}
