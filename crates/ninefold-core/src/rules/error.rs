//! Why some data is not a rule.

use crate::status::Status;

/// Why some data is not a rule of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RuleError {
    /// No rule has this name.
    #[error("the rule '{}' is not supported", .0.escape_debug())]
    Unknown(String),
    /// Rules need a grid of at most 16×16. This is the grid's side.
    #[error("variant rules are supported up to 16×16, not on {0}×{0}")]
    GridTooLarge(usize),
    /// The rule of this name is not defined for a grid with more digits than rows.
    #[error("the rule '{0}' is not supported on a grid with more digits than rows")]
    NeedsEveryDigit(&'static str),
    /// There are more than [`Rules::MOST`](super::Rules::MOST).
    #[error("a puzzle may have at most {} rules", super::Rules::MOST)]
    TooMany,
    /// The rule's data makes no sense, or does not fit the grid.
    #[error("in the rule '{rule}', {cause}")]
    #[non_exhaustive]
    Malformed {
        /// The rule's name.
        rule: &'static str,
        /// Its place among the puzzle's rules, from 0, if it was in a list.
        index: Option<usize>,
        /// What is wrong.
        cause: String,
    },
}

impl RuleError {
    pub(crate) const fn malformed(rule: &'static str, cause: String) -> Self {
        Self::Malformed { rule, index: None, cause }
    }

    /// [`Status::Unsupported`] or [`Status::Malformed`].
    pub const fn status(&self) -> Status {
        match self {
            Self::Unknown(_) | Self::GridTooLarge(_) | Self::NeedsEveryDigit(_) => {
                Status::Unsupported
            }
            Self::TooMany | Self::Malformed { .. } => Status::Malformed,
        }
    }
}

/// What is wrong with one rule's data.
pub(crate) type Flaw = std::borrow::Cow<'static, str>;

pub(super) fn require(holds: bool, flaw: &'static str) -> Result<(), Flaw> {
    if holds { Ok(()) } else { Err(flaw.into()) }
}
