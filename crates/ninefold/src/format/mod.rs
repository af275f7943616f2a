//! Reading puzzles in whatever form they come, and writing them. `docs/formats.md` lists the forms.

pub(crate) mod address;
mod attempt;
mod attempt_queue;
mod error;
pub(crate) mod escape;
mod fpuzzles_keys;
mod in_text;
mod kinds;
mod legible;
mod loss;
mod lz_string;
mod moves;
mod pair_key;
mod read;
mod record;
mod response;
mod shuffle;
mod some_rows;
mod telling;
mod write;

pub use address::AddressError;
pub use attempt::{AttemptError, AttemptFinder};
pub use attempt_queue::AttemptQueue;
pub(crate) use error::excerpt;
pub use error::{MAX_NESTING, MAX_RECORD_BYTES, ParseError, ParseErrorKind, ReadError};
pub use escape::printable;
pub use kinds::Format;
pub use legible::Legible;
pub use loss::Loss;
pub use read::{Encoding, Reader};
pub use record::Record;
pub(crate) use telling::Telling;
pub(crate) use write::variant_line;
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
