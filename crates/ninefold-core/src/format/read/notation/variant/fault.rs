//! Why a variant cannot be read, before its place in the input is known.

use crate::format::error::{ParseError, ParseErrorKind, Place, excerpt};
use crate::rules::{Rule, RuleError};

#[derive(Clone, Debug)]
pub enum Fault {
    /// What we cannot apply, as the subject of a sentence.
    Unsupported(String),
    /// The cause.
    Damaged(String),
    /// It unpacks to more than a record may have.
    TooLarge,
    Rule(RuleError),
}

impl Fault {
    pub fn unknown_rule(name: &str) -> Self {
        Self::Unsupported(format!("the rule {}{}", excerpt(name), Self::like_ours(name)))
    }

    /// An aside that names the rule of ours which starts like this one, if only one does.
    pub fn like_ours(name: &str) -> String {
        const START: usize = 6;
        let name = name.to_lowercase();
        let start = name.get(..START);
        let mut alike =
            Rule::NAMES.iter().filter(|own| start.is_some_and(|start| own.starts_with(start)));
        match (alike.next(), alike.next()) {
            (Some(&own), None) if own != name => format!(" (did you mean '{own}'?)"),
            _ => String::new(),
        }
    }

    pub fn at(self, place: Place) -> ParseError {
        match self {
            Self::Unsupported(what) => place.unsupported(&what),
            Self::Damaged(cause) => place.error(cause),
            Self::TooLarge => place.too_long().inside("once unpacked"),
            Self::Rule(RuleError::Unknown(name)) => Self::unknown_rule(&name).at(place),
            Self::Rule(error) => {
                let kind = match error {
                    RuleError::GridTooLarge(_) | RuleError::Unsupported { .. } => {
                        ParseErrorKind::Unsupported
                    }
                    RuleError::TooMany => ParseErrorKind::TooLarge,
                    _ => ParseErrorKind::Damaged,
                };
                place.error_of(kind, error.to_string())
            }
        }
    }

    /// The same fault, found in the rule of this name.
    pub fn in_rule(self, name: &str) -> Self {
        match self {
            Self::Damaged(cause) => {
                Self::Damaged(format!("in the rule {}, {cause}", excerpt(name)))
            }
            other => other,
        }
    }
}

impl From<RuleError> for Fault {
    fn from(error: RuleError) -> Self {
        Self::Rule(error)
    }
}

pub fn damaged<T>(cause: impl Into<String>) -> Result<T, Fault> {
    Err(Fault::Damaged(cause.into()))
}

pub fn unsupported<T>(what: impl Into<String>) -> Result<T, Fault> {
    Err(Fault::Unsupported(what.into()))
}
