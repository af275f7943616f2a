//! The one gate between classic puzzles and variants.

use super::{Candidates, Puzzle};
use crate::grid::GridError;
use std::ops::Deref;

/// A puzzle or a position that has no rule but rows, columns and boxes. Code that knows only those
/// takes this type, and only this file can make one, so no rule can be ignored by mistake.
#[derive(Debug)]
pub(crate) struct Classic<'a, T = Puzzle>(&'a T);

impl<'a, T> Classic<'a, T> {
    pub const fn get(self) -> &'a T {
        self.0
    }
}

impl<T> Clone for Classic<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Classic<'_, T> {}

impl<T> Deref for Classic<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0
    }
}

impl Puzzle {
    /// The error names the first rule, and says that `job` cannot handle it.
    #[inline]
    pub(crate) fn classic(&self, job: &'static str) -> Result<Classic<'_>, GridError> {
        if self.extras.is_none() && self.shape().has_boxes() {
            return Ok(Classic(self));
        }
        let rule = self.rules().first_name();
        rule.map_or(Ok(Classic(self)), |rule| Err(GridError::UnsupportedRule { rule, job }))
    }
}

impl Candidates {
    /// As [`Puzzle::classic`].
    pub(crate) fn classic(&self, job: &'static str) -> Result<Classic<'_, Self>, GridError> {
        let rule = self.rules().first_name();
        rule.map_or(Ok(Classic(self)), |rule| Err(GridError::UnsupportedRule { rule, job }))
    }
}
