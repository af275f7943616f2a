//! The argument `rules=`.

use crate::failure;
use ninefold::Rule;
use ninefold::rules::{GridRule, RuleError};
use pyo3::prelude::*;

/// Rules to add to each puzzle. Python gives a name or a JSON object for each.
pub struct MoreRules(pub Vec<Rule>);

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

    /// Those that a picture is read under.
    pub fn of_whole_grid(&self) -> Vec<GridRule> {
        GridRule::among(&self.0)
    }
}

pub fn bad_rule(error: RuleError) -> PyErr {
    failure(error.status(), error)
}
