//! Reading puzzles in whatever form they come, and writing them. `docs/formats.md` lists the forms.

#[doc(hidden)]
pub mod address;
mod attempt;
mod attempt_queue;
mod error;
mod fpuzzles_keys;
mod in_text;
mod kinds;
mod legible;
mod loss;
mod lz_string;
mod moves;
mod pair_key;
mod puzzle_json;
mod read;
mod record;
mod response;
mod seal;
mod shuffle;
mod some_rows;
mod telling;
mod write;

pub use crate::escape::printable;
pub use address::AddressError;
pub use attempt::{AttemptError, AttemptFinder};
pub use attempt_queue::AttemptQueue;
pub use error::{MAX_NESTING, MAX_RECORD_BYTES, ParseError, ParseErrorKind, ReadError};
pub use kinds::Format;
pub use legible::Legible;
pub use loss::Loss;
#[doc(hidden)]
pub use puzzle_json::{digit_lists, number_lists};
pub use read::{Encoding, FilePart, Reader};
pub use record::Record;
#[doc(hidden)]
pub use telling::Telling;
pub use write::{
    CsvColumns, draw_candidates, draw_candidates_covering, draw_grid, draw_grid_under, list_rules,
};

use crate::grid::Grid;
use crate::puzzle::Puzzle;
use std::str::FromStr;

impl FromStr for Puzzle {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Reader::from_text(text).only_record()?.into_puzzle()
    }
}

/// Reads any form that [`Reader`] knows, and keeps the givens and the entries.
impl FromStr for Grid {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(text.parse::<Puzzle>()?.position())
    }
}
