//! Trying a reading of all the cells under the rules that came with the picture.

use super::Content;
use crate::grid::{Grid, Shape};
use crate::limits::Limits;
use crate::puzzle::Puzzle;
use crate::rules::{GridRule, Rule};
use crate::solve::{Outcome, Searcher};
use crate::status::Status;

/// The work of one try.
const MOST_WORK: u64 = 200_000;

/// An empty grid with the rules.
pub(super) struct Trial(Puzzle);

impl Trial {
    pub fn new(rules: &[GridRule]) -> Self {
        let each_once = GridRule::ALL.iter().filter(|rule| rules.contains(rule));
        let blank = Puzzle::new(Grid::new(Shape::CLASSIC));
        let ruled = blank.with_rules(each_once.copied().map(Rule::from));
        Self(ruled.expect("every rule of a whole grid fits 9×9"))
    }

    pub fn puzzle(&self, contents: &[Content]) -> Puzzle {
        let mut givens = Grid::new(Shape::CLASSIC);
        let mut entries = Grid::new(Shape::CLASSIC);
        for (cell, &content) in Shape::CLASSIC.cells().zip(contents) {
            match content {
                Content::Empty => {}
                Content::Given(digit) => givens.set(cell, Some(digit)),
                Content::Entry(digit) => entries.set(cell, Some(digit)),
            }
        }
        self.0.with_givens(givens).and_entries(&entries)
    }

    pub fn status(&self, contents: &[Content]) -> Status {
        self.outcome(contents).status()
    }

    /// The only solution.
    pub fn solution(&self, contents: &[Content]) -> Option<Grid> {
        self.outcome(contents).result().ok().cloned()
    }

    fn outcome(&self, contents: &[Content]) -> Outcome {
        let limits = Limits::new().stop_when(|work| work > MOST_WORK);
        Searcher::new().limits(limits).solve(&self.puzzle(contents))
    }
}
