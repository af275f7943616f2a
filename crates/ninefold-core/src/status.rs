//! What is known about a puzzle, in a word.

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
        /// Two givens clash, or givens break a rule.
        Invalid = "invalid",
        /// The method can go no further.
        Stuck = "stuck",
        /// The time or work limit was reached.
        Limit = "limit",
        /// The input is not a puzzle.
        Malformed = "malformed",
        /// The input states a rule that we cannot apply, or that the call cannot handle.
        Unsupported = "unsupported",
    }
}

impl Status {
    /// Whether this is [`Status::Unique`] or [`Status::Solved`].
    #[inline]
    pub const fn is_success(self) -> bool {
        matches!(self, Self::Unique | Self::Solved)
    }
}
