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

mod address;
mod board;
#[cfg(feature = "pictures")]
mod export;
mod help;
mod load;
mod making;
mod practice;
mod replay;
mod scanning;
mod setting;
mod sketch;
mod steps;
mod tools;
#[cfg(feature = "typescript")]
mod typescript;
mod writing;

pub use address::{address, open_link, open_link_in_any_form};
pub use board::{Board, Displaced, Position};
#[cfg(feature = "pictures")]
pub use export::{Exported, backdrop, export, to_pdf, to_svg};
pub use help::{Checked, Clashes, Rated, Solved, check, clashes, rate, solve};
pub use load::{Loaded, read};
pub use making::{Menu, blank, generate, level_of_day, menu};
pub use practice::{Judged, disguised, judge, practice};
pub use replay::{Moves, moves};
pub use scanning::Scanned;
pub use setting::{
    Clues, Counted, Suggestion, count, impossible, redundant, suggest, true_candidates,
};
pub use sketch::{Listed, Sketch, draw, list_rules};
pub use steps::{BoardStep, Choices, Explained, Hinted, explain, hint, steps};
pub use tools::{Field, Takes, Tool};
#[cfg(feature = "typescript")]
pub use typescript::typescript_declarations;
pub use writing::{Layer, eliminate, fill_in_marks, write};

/// Why a call on a board has no answer.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// The board's parts do not fit together.
    #[error(transparent)]
    Board(#[from] ninefold_core::grid::GridError),
    /// The puzzle does not allow the call, as one with several solutions has no hint.
    #[error(transparent)]
    Puzzle(#[from] ninefold_core::Error),
    /// A rule is malformed.
    #[error(transparent)]
    Rule(#[from] ninefold_core::rules::RuleError),
    /// The call names a cell or a digit that the board does not have, or no cell.
    #[error("choose cells and digits of the board")]
    OffBoard,
    /// A sketch makes no rule.
    #[error("{0}")]
    Sketch(String),
    /// No such puzzle can be made.
    #[error(transparent)]
    Making(#[from] crate::generate::GenerateError),
    /// There is no format or variant of that name.
    #[error(transparent)]
    Name(#[from] ninefold_core::named::UnknownName),
    /// The picture cannot be made.
    #[cfg(feature = "pictures")]
    #[error(transparent)]
    Picture(#[from] ninefold_render::BookError),
}
