//! The vocabulary of Sudoku. Everything else uses this module, and it uses nothing.

mod alphabet;
mod cell;
mod digit;
mod filled;
mod layout;
mod overlap;
mod shape;
pub(crate) mod symbols;

pub use alphabet::Alphabet;
#[doc(hidden)]
pub use cell::ExtraKind;
pub use cell::{Cell, ExtraHouse, GridHouse, House};
pub use digit::{Digit, DigitSet, Digits};
pub use filled::{Clash, Grid};
pub use layout::Layout;
pub use shape::Shape;
pub use symbols::{Symbols, SymbolsError};

/// Why some values do not make a shape or a grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// The text or the numbers do not describe a box that is supported.
    #[error("a box is ROWSxCOLUMNS, such as 2x3, at least 2 each way and with at most 25 cells")]
    BadBox,
    /// The rows, columns, digits and boxes do not make a board that is supported.
    #[error("{cause}")]
    #[non_exhaustive]
    BadBoard {
        /// What is wrong with them.
        cause: String,
    },
    /// There are too many or too few cells.
    #[error("{found} cells, not {expected}")]
    #[non_exhaustive]
    CellCount {
        /// How many there are.
        found: usize,
        /// How many the shape has.
        expected: usize,
    },
    /// There are too many or too few rows.
    #[error("{found} rows, not {expected}")]
    #[non_exhaustive]
    RowCount {
        /// How many there are.
        found: usize,
        /// How many the shape has.
        expected: usize,
    },
    /// A row has too many or too few cells.
    #[error("row {} has {found} cells, not {expected}", row + 1)]
    #[non_exhaustive]
    RowLength {
        /// The row, from 0.
        row: usize,
        /// How many cells it has.
        found: usize,
        /// How many the shape has.
        expected: usize,
    },
    /// A cell holds something that is neither a blank nor a digit of the shape.
    #[error("{cell} holds {value}, which is neither a blank nor a digit from 1 to {side}")]
    #[non_exhaustive]
    BadValue {
        /// The cell.
        cell: Cell,
        /// What it holds.
        value: String,
        /// The largest digit.
        side: usize,
    },
    /// Two grids that belong together have different shapes.
    #[error("a grid with {found} boxes does not fit a puzzle with {expected} boxes")]
    #[non_exhaustive]
    ShapeMismatch {
        /// The shape of the second grid.
        found: Shape,
        /// The shape of the puzzle.
        expected: Shape,
    },
    /// The call moves or holds only digits and pencil marks, and would lose a variant's rule.
    #[error("{} is not supported for {job}", subject_of(rule))]
    #[non_exhaustive]
    UnsupportedRule {
        /// The rule's name.
        rule: &'static str,
        /// What was asked for.
        job: &'static str,
    },
}

/// What a message calls a rule, or a board that stands in the place of one.
fn subject_of(rule: &str) -> String {
    match rule {
        "oblong" => "an oblong board".to_owned(),
        "digits" => "a board with other digits than usual".to_owned(),
        _ => format!("the rule '{rule}'"),
    }
}
