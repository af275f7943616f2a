//! Why a picture gives no puzzle.

use crate::rules::GridRule;
use crate::status::Status;
use crate::words::list;
use std::fmt;

/// Why a picture gives no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PictureError {
    /// The file cannot be decoded.
    #[error("the picture is damaged: {0}")]
    Damaged(String),
    /// It has more than [`MAX_PIXELS`](super::MAX_PIXELS), or its file is larger than any such picture needs.
    #[error("the picture is larger than the limit of 100 megapixels")]
    TooLarge,
    /// No grid was found.
    #[error("no Sudoku grid was found in the picture; all of it must show, in focus")]
    NoGrid,
    /// The grid has these rows and columns, and is not a square of 4 to 16.
    #[error(
        "the grid in the picture is {0}×{1}; only a whole square from 4×4 to 16×16 can be read"
    )]
    OtherSize(usize, usize),
    /// The grid has the marks of a rule that cannot be read.
    #[error("{0}")]
    Marks(Marks),
    /// The heavy lines of a grid of this side make neither boxes nor regions of as many cells.
    #[error(
        "the walls of the {0}×{0} grid in the picture make neither boxes nor regions of {0} cells; \
         all of it must show, in focus"
    )]
    Walls(usize),
    /// Several grids overlap.
    #[error("the grids in the picture overlap, as in a samurai, and cannot be read; type them")]
    Overlapping,
    /// A grid was found, but too many of its cells are doubtful.
    #[error(
        "the digits in the picture cannot be made out, or are not those of a Sudoku; try a sharper one"
    )]
    Illegible,
}

impl PictureError {
    /// [`Status::Unsupported`] or [`Status::Malformed`].
    pub const fn status(&self) -> Status {
        match self {
            Self::Marks(_) | Self::Walls(_) | Self::Overlapping => Status::Unsupported,
            _ => Status::Malformed,
        }
    }
}

/// The marks of a variant on a grid. They are written as what was seen, and how to state the rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marks {
    pub(super) seen: String,
    pub(super) is_certain: bool,
    pub(super) rules: &'static [GridRule],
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
                "the grid seems to have {seen}, and what was read does not have one solution"
            )?,
        }
        f.write_str(
            "; such a rule is not read from a picture, so type the puzzle as JSON with its rules",
        )?;
        if !self.rules.is_empty() {
            let names = self.rules.iter().map(|rule| format!("'{rule}'"));
            write!(f, ", unless the only one is {}", list(names, "or"))?;
        }
        Ok(())
    }
}
