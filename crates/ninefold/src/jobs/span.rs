//! A range as requests state it.

use ninefold_logic::{Effort, Rating};
use serde::Deserialize;
use std::ops::RangeInclusive;

/// A range with both its ends, of which either may be left open. In JSON it is `[24, null]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Span<T>(pub Option<T>, pub Option<T>);

impl Span<usize> {
    pub(super) fn counts(self) -> RangeInclusive<usize> {
        self.0.unwrap_or(0)..=self.1.unwrap_or(usize::MAX)
    }
}

impl Span<Rating> {
    pub(super) fn ratings(self) -> RangeInclusive<Rating> {
        self.0.unwrap_or_default()..=self.1.unwrap_or(Rating::MAX)
    }
}

impl Span<Effort> {
    pub(super) fn efforts(self) -> RangeInclusive<Effort> {
        self.0.unwrap_or_default()..=self.1.unwrap_or(Effort::MAX)
    }
}

/// From `LOW..HIGH`, `LOW..`, `..HIGH`, or one value.
impl<T: std::str::FromStr> std::str::FromStr for Span<T> {
    type Err = T::Err;

    fn from_str(text: &str) -> Result<Self, T::Err> {
        let (low, high) = text.split_once("..").unwrap_or((text, text));
        let end = |text: &str| (!text.is_empty()).then(|| text.parse()).transpose();
        Ok(Self(end(low)?, end(high.trim_start_matches('='))?))
    }
}
