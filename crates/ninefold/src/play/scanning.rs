//! A board from a picture.

use super::board::{Board, indices};
use ninefold_core::format::Format;
use ninefold_core::grid::Cell;
use ninefold_core::photo::Reading;
use serde::Serialize;

/// What was read from a picture.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Scanned {
    /// Printed digits are its givens, and the player's its entries.
    pub board: Board,
    /// The same as our JSON, which has the doubtful and the repaired cells too.
    pub json: String,
    /// The cells that the player should compare with the picture.
    pub doubtful: Vec<usize>,
    /// Each reason to do so, in words.
    pub warnings: Vec<String>,
    /// As [`Reading::corners`].
    pub corners: [[i32; 2]; 4],
}

impl From<&Reading> for Scanned {
    fn from(reading: &Reading) -> Self {
        let doubtful: Vec<Cell> = reading.doubts().iter().map(|doubt| doubt.cell).collect();
        Self {
            board: reading.puzzle().into(),
            json: Format::Json.write(&reading.clone().into()),
            doubtful: indices(reading.puzzle().shape(), &doubtful),
            warnings: reading.warnings(),
            corners: reading.corners(),
        }
    }
}
