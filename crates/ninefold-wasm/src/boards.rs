//! Calls that take the page's board.

use ninefold::play::Board;

pub(crate) fn parse(board: &str) -> serde_json::Result<Board> {
    serde_json::from_str(board)
}

/// Exports calls that take only a board.
macro_rules! on_a_board {
    ($($name:ident),*) => {$(
        #[doc = concat!("[`play::", stringify!($name), "`].")]
        #[wasm_bindgen]
        pub fn $name(board: &str) -> Json {
            to_json(play::$name(&parse(board)?)?)
        }
    )*};
}
pub(crate) use on_a_board;
