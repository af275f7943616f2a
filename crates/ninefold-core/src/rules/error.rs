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
    /// The rule makes sense, but we cannot apply it here.
    #[error("the rule '{rule}' is not supported {circumstance}")]
    #[non_exhaustive]
    Unsupported {
        /// The rule's name.
        rule: &'static str,
        /// Such as `on a grid that is not square`.
        circumstance: &'static str,
    },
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
            Self::Unknown(_) | Self::GridTooLarge(_) | Self::Unsupported { .. } => {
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

/// A mistake at a byte offset in a setter's formula or pattern, with the text from there on.
pub(super) fn at_place(text: &str, offset: usize, cause: &str) -> String {
    const SHOWN: usize = 12;
    let (before, rest) = text.split_at(offset);
    if rest.is_empty() {
        return format!("at the end, {cause}");
    }
    let shown: String = rest.chars().take(SHOWN).collect();
    format!("at character {} ('{}'), {cause}", before.chars().count() + 1, shown.escape_debug())
}

/// Why a rule cannot be compiled.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub enum Refusal {
    TooLarge,
    /// It needs hidden cells, and the solver has no more.
    NoRoom,
    /// It needs hidden cells, and is one option of a choice.
    InChoice,
}

impl Refusal {
    pub(super) const fn of(self, rule: &'static str) -> RuleError {
        let circumstance = match self {
            Self::TooLarge => "at this size: a puzzle's rules must compile in 8 million steps",
            Self::NoRoom => "on a board of this size",
            Self::InChoice => "with full rank, counting circles or doppelganger among its options",
        };
        RuleError::Unsupported { rule, circumstance }
    }
}
