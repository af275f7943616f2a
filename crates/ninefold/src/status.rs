use crate::named::named_enum;

named_enum! {
    /// What is known about a puzzle. The names are those of the command line's output.
    Status as "status" {
        /// It has exactly one solution.
        Unique = "unique",
        /// It has a solution; whether there are others was not checked.
        Solved = "solved",
        /// It has more than one solution.
        Multiple = "multiple",
        /// It has no solution, though no givens clash.
        Unsolvable = "unsolvable",
        /// Two givens clash.
        Invalid = "invalid",
        /// The method can go no further.
        Stuck = "stuck",
        /// The time or work limit was reached.
        Limit = "limit",
        /// The input is not a puzzle.
        Malformed = "malformed",
        /// The input states a rule that we cannot apply.
        Unsupported = "unsupported",
    }
}

impl Status {
    /// Whether this is [`Status::Unique`] or [`Status::Solved`].
    pub const fn is_success(self) -> bool {
        matches!(self, Self::Unique | Self::Solved)
    }
}

/// Why a call has no answer for a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input is not a grid.
    #[error(transparent)]
    Malformed(#[from] crate::grid::GridError),
    /// Two givens clash.
    #[error("{0}")]
    Invalid(crate::grid::Clash),
    /// There is no solution, though no givens clash.
    #[error("the puzzle has no solution")]
    Unsolvable,
    /// There is more than one solution.
    #[error("the puzzle has more than one solution")]
    Multiple,
    /// The method, or the list of techniques, can go no further.
    #[error("the method can go no further without guessing")]
    Stuck,
    /// The [`Limits`](crate::Limits) ended the work.
    #[error("the limit was reached before the work was done")]
    Limit,
    /// The call is defined only for 9×9 grids without pencil marks.
    #[error("this is defined only for 9×9 grids without pencil marks")]
    NotClassic,
}

impl Error {
    /// The status that output gives this error.
    pub const fn status(&self) -> Status {
        match self {
            Self::Malformed(_) | Self::NotClassic => Status::Malformed,
            Self::Invalid(_) => Status::Invalid,
            Self::Unsolvable => Status::Unsolvable,
            Self::Multiple => Status::Multiple,
            Self::Stuck => Status::Stuck,
            Self::Limit => Status::Limit,
        }
    }

    /// Why a puzzle that is known to have no solution has none.
    pub(crate) fn no_solution(givens: &crate::grid::Grid) -> Self {
        givens.clashes().first().map_or(Self::Unsolvable, |&clash| Self::Invalid(clash))
    }
}
