//! The one gate between classic puzzles and variants.

use super::Puzzle;
use crate::grid::GridError;
use std::ops::Deref;

/// A puzzle that has no rule but rows, columns and boxes. Code that knows only those
/// takes this type, and only this file can make one, so no rule can be ignored by mistake.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub struct Classic<'a>(&'a Puzzle);

impl<'a> Classic<'a> {
    pub const fn get(self) -> &'a Puzzle {
        self.0
    }
}

impl Deref for Classic<'_> {
    type Target = Puzzle;

    fn deref(&self) -> &Puzzle {
        self.0
    }
}

impl Puzzle {
    /// The error names the first rule, and says that `job` cannot handle it.
    #[inline]
    #[doc(hidden)]
    pub fn classic(&self, job: &'static str) -> Result<Classic<'_>, GridError> {
        if self.extras.is_none() && self.shape().own_rule().is_none() {
            return Ok(Classic(self));
        }
        let rule = self.rules().first_name();
        rule.map_or(Ok(Classic(self)), |rule| Err(GridError::UnsupportedRule { rule, job }))
    }
}
