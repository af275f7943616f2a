//! Puzzles from photos and screenshots.
//!
//! With the feature `photos`, a [`Reader`](crate::format::Reader) takes a JPEG, PNG or WebP file, and
//! has a record with a [`Reading`] for each puzzle in it. With just `scan-files`, `Sheet::of_file`
//! takes those files, and with just `scan`, `Sheet::of_pixels` takes a picture that is decoded.

#[cfg(feature = "scan-files")]
mod decode;
#[cfg(feature = "scan")]
mod marks;
#[cfg(feature = "scan")]
mod repair;
#[cfg(feature = "scan")]
mod settle;
#[cfg(feature = "scan")]
mod sheet;
#[cfg(feature = "scan")]
mod sight;
#[cfg(feature = "scan")]
mod trial;

#[cfg(feature = "scan-files")]
pub use decode::read_file;
#[cfg(feature = "scan")]
pub use sheet::{Sheet, read_pixels};

use crate::grid::{Cell, Digit};
use crate::puzzle::Puzzle;
use crate::rules::GridRule;
use crate::status::Status;
use crate::words::list;
use std::fmt;

/// No picture with more pixels is decoded.
pub const MAX_PIXELS: u64 = 100_000_000;

/// What was read from one grid of a picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    puzzle: Puzzle,
    doubts: Vec<Doubt>,
    is_unique: bool,
    /// Its place among the picture's puzzles, from 1, if several were read.
    number: Option<usize>,
    /// A sentence for each kind of grid in the picture that was not read.
    passed_over: Vec<String>,
    corners: [[i32; 2]; 4],
}

/// A cell that should be compared with the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Doubt {
    /// Where it is.
    pub cell: Cell,
    /// What it looks most like.
    pub seen: Content,
    /// What the puzzle has. It differs from that only if the solver repaired the cell.
    pub taken: Content,
}

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    /// Nothing, or pencil marks.
    Empty,
    /// A printed digit.
    Given(Digit),
    /// A digit of the player's.
    Entry(Digit),
}

impl fmt::Display for Content {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("empty"),
            Self::Given(digit) => write!(f, "a given {}", digit.get()),
            Self::Entry(digit) => write!(f, "an entry {}", digit.get()),
        }
    }
}

impl Reading {
    /// Printed digits are its givens, and the player's its entries.
    pub const fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The cells that were hard to read or were repaired, in reading order.
    pub fn doubts(&self) -> &[Doubt] {
        &self.doubts
    }

    /// The grid's corners in the picture as x and y, with the clock from the top left of its digits.
    pub const fn corners(&self) -> [[i32; 2]; 4] {
        self.corners
    }

    /// The grid that was read, with the player's digits in brackets and `?` after a doubtful cell.
    pub fn board(&self) -> String {
        let is_entry =
            |cell| self.puzzle.entries().is_some_and(|entries| entries.get(cell).is_some());
        let is_doubtful = |cell| self.doubts.iter().any(|doubt| doubt.cell == cell);
        let position = self.puzzle.position();
        let mut board = String::new();
        for cell in position.shape().cells() {
            let symbol = position.get(cell).map_or(".".into(), |digit| digit.get().to_string());
            let doubt = if is_doubtful(cell) { '?' } else { ' ' };
            let [open, close] = if is_entry(cell) { ['(', ')'] } else { [' ', ' '] };
            board += &format!("{open}{symbol}{close}{doubt}");
            board += match (cell.row(), cell.column()) {
                (2 | 5, 8) => "\n------------+-------------+------------\n",
                (_, 8) => "\n",
                (_, 2 | 5) => "| ",
                _ => "",
            };
        }
        board.lines().map(|line| format!("{}\n", line.trim_end())).collect()
    }

    /// A sentence for each reason to compare the grid with the picture.
    pub fn warnings(&self) -> Vec<String> {
        let (unsure, repaired): (Vec<&Doubt>, Vec<&Doubt>) =
            self.doubts.iter().partition(|doubt| doubt.seen == doubt.taken);
        let mut warnings = Vec::new();
        if !unsure.is_empty() {
            let cells = unsure.iter().map(|doubt| format!("{} ({})", doubt.cell, doubt.taken));
            warnings.push(format!("doubtful in the picture: {}", list(cells, "and")));
        }
        for Doubt { cell, seen, taken } in repaired {
            warnings
                .push(format!("{cell} looks like {seen}, but the puzzle needs it to be {taken}"));
        }
        if !self.is_unique {
            let cause = "a cell may be misread, or the puzzle has a rule that is not drawn";
            warnings.push(format!("the givens that were read do not have one solution: {cause}"));
        }
        if let Some(number) = self.number {
            warnings.iter_mut().for_each(|own| own.insert_str(0, &format!("in grid {number}, ")));
        }
        warnings.extend_from_slice(&self.passed_over);
        warnings
    }
}

/// Why a picture gives no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PictureError {
    /// The file cannot be decoded.
    #[error("the picture is damaged: {0}")]
    Damaged(String),
    /// It has more than [`MAX_PIXELS`], or its file is larger than any such picture needs.
    #[error("the picture is larger than the limit of 100 megapixels")]
    TooLarge,
    /// No grid was found.
    #[error("no Sudoku grid was found in the picture; all of it must show, in focus")]
    NoGrid,
    /// The grid has these rows and columns, and not nine of each.
    #[error("the grid in the picture is {0}×{1}, and only 9×9 can be read from a picture")]
    OtherSize(usize, usize),
    /// The grid has the marks of a rule that was not stated.
    #[error("{0}")]
    Marks(Marks),
    /// Several grids overlap.
    #[error("the grids in the picture overlap, as in a samurai, which is not supported")]
    Overlapping,
    /// A grid was found, but too many of its cells are doubtful.
    #[error("the digits in the picture cannot be made out; try a sharper one")]
    Illegible,
}

impl PictureError {
    /// [`Status::Unsupported`] or [`Status::Malformed`].
    pub const fn status(&self) -> Status {
        match self {
            Self::Marks(_) | Self::Overlapping => Status::Unsupported,
            _ => Status::Malformed,
        }
    }
}

/// The marks of a variant on a grid. They are written as what was seen, and how to state the rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marks {
    seen: String,
    is_certain: bool,
    rules: &'static [GridRule],
}

impl Marks {
    /// The rules of a whole grid that they may stand for. With the right one, the picture is read.
    pub const fn rules(&self) -> &[GridRule] {
        self.rules
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seen = &self.seen;
        match self.is_certain {
            true => write!(f, "the grid has {seen}")?,
            false => write!(
                f,
                "the grid seems to have {seen}, and its digits alone have several solutions"
            )?,
        }
        f.write_str(
            "; rules are not read from a picture, so type the puzzle as JSON with its rules",
        )?;
        if !self.rules.is_empty() {
            let names = self.rules.iter().map(|rule| format!("'{rule}'"));
            write!(f, ", unless the only one is {}", list(names, "or"))?;
        }
        Ok(())
    }
}
