//! Reading puzzles in whatever form they come, and writing them. `docs/formats.md` lists the forms.

pub(crate) mod address;
mod read;
mod record;
mod write;

pub use address::AddressError;
pub use read::{MAX_NESTING, MAX_RECORD_BYTES, ParseError, ReadError, Reader};
pub use record::Record;
pub(crate) use write::xml_text;
pub use write::{CsvColumns, draw_candidates, draw_grid, printable};

use crate::named::named_enum;
use crate::{Grid, Puzzle};
use std::str::FromStr;

named_enum! {
    /// A way to write puzzles as text. Each one is also read.
    Format as "format" {
        /// One puzzle a line, one character a cell.
        Line = "line",
        /// A line for each row.
        Rows = "rows",
        /// A board with its boxes drawn.
        Grid = "grid",
        /// A board of pencil marks.
        Marks = "marks",
        /// One puzzle a line, with a character for every digit of every cell.
        Sukaku = "sukaku",
        /// LeetCode's JSON array of rows. In reading, any array literal.
        LeetCode = "leetcode",
        /// JSON Lines: an object a line. In reading, any JSON.
        Json = "json",
        /// A table with a puzzle in each row. In reading, also a grid from a spreadsheet.
        Csv = "csv",
        /// SadMan Sudoku's `.sdk`.
        Sdk = "sdk",
        /// Simple Sudoku's `.ss`.
        Ss = "ss",
        /// OpenSudoku's XML.
        OpenSudoku = "opensudoku",
    }
}

impl Format {
    /// The format that a file name's extension stands for, in any case.
    pub fn from_extension(extension: &str) -> Option<Self> {
        match extension.to_ascii_lowercase().as_str() {
            "txt" | "sdm" => Some(Self::Line),
            "json" | "jsonl" | "ndjson" => Some(Self::Json),
            "xml" => Some(Self::OpenSudoku),
            name => name.parse().ok(),
        }
    }
}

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
