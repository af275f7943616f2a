use super::rule::Rule;
use crate::grid::Cell;
use crate::words::list;
use std::fmt;
use std::sync::Arc;

/// A place where digits break a rule. It is written as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Violation(Arc<(Rule, Vec<Cell>)>);

impl Violation {
    pub(super) fn new(rule: &Rule, cells: Vec<Cell>) -> Self {
        Self(Arc::new((rule.clone(), cells)))
    }

    /// The rule that is broken.
    pub fn rule(&self) -> &Rule {
        &self.0.0
    }

    /// The cells that break it.
    pub fn cells(&self) -> &[Cell] {
        &self.0.1
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is broken at {}", self.rule().title(), list(self.cells(), "and"))
    }
}
