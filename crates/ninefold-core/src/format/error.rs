//! Why a record, or a whole input, cannot be read.

pub(super) use crate::escape::excerpt;
use crate::escape::printable;
use crate::grid::Shape;
use crate::status::Status;
use std::fmt;

/// A longer record is malformed. An input as a whole has no limit.
pub const MAX_RECORD_BYTES: usize = 1 << 20;

/// A record whose brackets or elements nest deeper is malformed.
pub const MAX_NESTING: usize = 32;

/// Why a record is not a puzzle. It is written as `line 2, column 7: cause`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    place: Place,
    kind: ParseErrorKind,
    cause: String,
}

/// What is wrong with a record, for a program that acts on it or adds advice of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// It was meant as a puzzle, but has a fault that no other kind names.
    Damaged,
    /// There is nothing like a puzzle in it.
    NoPuzzle,
    /// It is not in the format that was asked for.
    WrongFormat,
    /// A row has too many or too few cells.
    #[non_exhaustive]
    RowLength {
        /// How many it has.
        found: usize,
    },
    /// A line holds two different puzzles. [`Reader::column`](super::Reader::column) picks one.
    TwoPuzzles,
    /// No key of an object holds a puzzle, or it lacks the one that was asked for.
    NoPuzzleKey,
    /// The grid's size has no usual boxes. [`Reader::shape`](super::Reader::shape) gives them.
    UnknownBoxes,
    /// It is beyond a limit on size or depth.
    TooLarge,
    /// It states a rule that we cannot apply.
    Unsupported,
    /// It does not read, and the input has bytes that are not in its encoding.
    /// [`Reader::encoding`](super::Reader::encoding) names the right one.
    Undecodable,
    /// It is a picture with the marks of a rule that [`Reader::rules`](super::Reader::rules) may give.
    UnstatedRule,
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

    pub const fn right(self, columns: usize) -> Self {
        Self { line: self.line, column: self.column + columns }
    }

    pub fn error(self, cause: impl AsRef<str>) -> ParseError {
        self.error_of(ParseErrorKind::Damaged, cause)
    }

    pub fn error_of(self, kind: ParseErrorKind, cause: impl AsRef<str>) -> ParseError {
        let cause = printable(cause.as_ref()).into_owned();
        ParseError(Box::new(Details { place: self, kind, cause }))
    }

    pub fn not_a_puzzle(self, text: &str) -> ParseError {
        self.error_of(ParseErrorKind::NoPuzzle, format!("{} is not a puzzle", excerpt(text)))
    }

    pub fn too_long(self) -> ParseError {
        let limit = MAX_RECORD_BYTES >> 20;
        let cause = format!("the record is longer than the limit of {limit} MiB");
        self.error_of(ParseErrorKind::TooLarge, cause)
    }

    pub fn too_deep(self) -> ParseError {
        let cause = format!("the nesting is deeper than the limit of {MAX_NESTING} levels");
        self.error_of(ParseErrorKind::TooLarge, cause)
    }

    pub fn grid_too_large(self, side: usize) -> ParseError {
        let limit = Shape::MAX_SIDE;
        let cause = format!("this {side}×{side} grid is larger than the limit of {limit}×{limit}");
        self.error_of(ParseErrorKind::TooLarge, cause)
    }

    /// `index` counts rows from 0.
    pub fn wrong_row_length(self, index: usize, found: usize, side: usize) -> ParseError {
        let cells = crate::words::plural(found, "cell");
        let cause = format!("row {} has {cells}, not {side}", index + 1);
        self.error_of(ParseErrorKind::RowLength { found }, cause)
    }

    /// `rule` names what was stated, as in "the rule 'cage'".
    pub fn unsupported(self, rule: &str) -> ParseError {
        let cause = format!("{rule} is not supported");
        self.error_of(ParseErrorKind::Unsupported, cause)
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

    /// The kind of fault.
    pub const fn kind(&self) -> ParseErrorKind {
        self.0.kind
    }

    /// [`Status::Unsupported`] or [`Status::Malformed`].
    pub const fn status(&self) -> Status {
        match self.kind() {
            ParseErrorKind::Unsupported | ParseErrorKind::UnstatedRule => Status::Unsupported,
            _ => Status::Malformed,
        }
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

    /// The same error at another place, for text whose own places mean nothing in the input.
    pub(super) fn at(mut self, place: Place) -> Self {
        self.0.place = place;
        self
    }

    /// The same error, for a record of an input that has bytes which cannot be decoded.
    pub(super) fn beside_undecodable(mut self) -> Self {
        if matches!(
            self.kind(),
            ParseErrorKind::Damaged | ParseErrorKind::NoPuzzle | ParseErrorKind::RowLength { .. }
        ) {
            self.0.kind = ParseErrorKind::Undecodable;
            self.0.cause += "; some of the text cannot be decoded";
        }
        self
    }

    /// The same error, with words such as "in this table" before its cause.
    pub(super) fn inside(mut self, part: &str) -> Self {
        self.0.cause = format!("{}, {}", printable(part), self.0.cause);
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
    /// The system or a damaged gzip stream gave an error.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// A workbook is damaged, is beyond a limit, or lacks the value of a formula.
    #[error("{0}")]
    Workbook(String),
    /// The input ended without a single record.
    #[error("no puzzle was found")]
    NoPuzzle,
    /// The same, and some of its bytes are not in its encoding.
    #[error("no puzzle was found, and some of the text cannot be decoded")]
    Undecodable,
    /// The input is not text. The value says what it seems to be.
    #[error("this is {0}, not text; save or export the puzzles as text or CSV")]
    Binary(&'static str),
    /// The input has too many control characters to be UTF-8.
    #[error("this is binary data, or text in an encoding such as UTF-16 without a byte-order mark")]
    NotText,
    /// The input is a picture in this format, which is not read.
    #[error("this is a picture in {0} format, which cannot be read; save it as JPEG or PNG")]
    PictureFormat(&'static str),
    /// The input is a picture that gives no puzzle.
    #[error(transparent)]
    Picture(#[from] crate::photo::PictureError),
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
