use super::{MAX_NESTING, MAX_RECORD_BYTES};
use crate::format::printable;
use std::fmt;

/// Why a record is not a puzzle. It is written as `line 2, column 7: cause`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    place: Place,
    cause: String,
}

/// A line and a column, both from 1. Columns count characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Place {
    pub line: u64,
    pub column: usize,
}

impl Place {
    pub const fn line(line: u64) -> Self {
        Self { line, column: 1 }
    }

    pub fn error(self, cause: impl AsRef<str>) -> ParseError {
        let cause = printable(cause.as_ref()).into_owned();
        ParseError(Box::new(Details { place: self, cause }))
    }

    pub fn too_large(self) -> ParseError {
        self.error(format!("the record is longer than the limit of {} MiB", MAX_RECORD_BYTES >> 20))
    }

    pub fn too_deep(self) -> ParseError {
        self.error(format!("the nesting is deeper than the limit of {MAX_NESTING} levels"))
    }
}

impl ParseError {
    /// The line, from 1.
    pub const fn line(&self) -> u64 {
        self.0.place.line
    }

    /// The column, in characters from 1.
    pub const fn column(&self) -> usize {
        self.0.place.column
    }

    /// What is wrong, without the place. It holds no control characters.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }

    /// The same error, for text that starts at `origin` of a larger input.
    pub(super) fn within(mut self, origin: Place) -> Self {
        let place = &mut self.0.place;
        if place.line == 1 {
            place.column += origin.column - 1;
        }
        place.line += origin.line - 1;
        self
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line(), self.column(), self.cause())
    }
}

impl std::error::Error for ParseError {}

/// Why an input as a whole cannot be read any further.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The system, or a damaged gzip stream, gave an error.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// The input ended without a single record.
    #[error("no puzzle was found")]
    NoPuzzle,
    /// The input is not text. The value says what it seems to be.
    #[error("this is {0}, not text; save or export the puzzles as text or CSV")]
    Binary(&'static str),
    /// A record that was refused for its size or depth showed no sign of ending.
    #[error("stopped reading, since the record on line {0} does not seem to end")]
    Endless(u64),
    /// The table has no column of the name that was asked for.
    #[error("there is no column '{}'; the columns are {}", printable(wanted), printable(found))]
    #[non_exhaustive]
    NoSuchColumn {
        /// The name that was asked for.
        wanted: String,
        /// The table's header.
        found: String,
    },
}

/// A piece of the user's text, short enough for a message.
pub(super) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    let ellipsis = if text.chars().count() > LONGEST { "…" } else { "" };
    format!("'{}{ellipsis}'", text.chars().take(LONGEST).collect::<String>())
}
