//! The argument `rules=`.

use crate::failure;
use ninefold::rules::RuleError;
use ninefold::{Puzzle, Rule};
use pyo3::prelude::*;

/// Rules to add to each puzzle. Python gives a name or a JSON object for each.
pub struct MoreRules(Vec<Rule>);

impl FromPyObject<'_, '_> for MoreRules {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let texts: Vec<String> = object.extract()?;
        let rules: Result<_, _> = texts.iter().map(|text| text.parse()).collect();
        rules.map(Self).map_err(bad_rule)
    }
}

impl MoreRules {
    pub const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Rule> {
        self.0.iter()
    }

    #[inline]
    pub fn add_to(&self, puzzle: Puzzle) -> Result<Puzzle, RuleError> {
        if self.is_empty() { Ok(puzzle) } else { puzzle.with_rules(self.0.iter().cloned()) }
    }
}

pub fn bad_rule(error: RuleError) -> PyErr {
    failure(error.status(), error)
}
