//! The argument `rules=`.

use crate::failure;
use ninefold::rules::{GridRule, RuleError};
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

    /// Those that a picture is read under.
    pub fn of_whole_grid(&self) -> Vec<GridRule> {
        GridRule::among(&self.0)
    }

    /// Adds those that the puzzle lacks. A picture's has the rules that it was read under.
    #[inline]
    pub fn add_to(&self, puzzle: Puzzle) -> Result<Puzzle, RuleError> {
        if self.is_empty() {
            return Ok(puzzle);
        }
        let own = puzzle.rules();
        puzzle.with_rules(self.0.iter().filter(|rule| !own.as_slice().contains(rule)).cloned())
    }
}

pub fn bad_rule(error: RuleError) -> PyErr {
    failure(error.status(), error)
}
