//! Asking the solver about drafts, within a budget for all of them.

use super::cages::totals;
use super::draft::Draft;
use crate::grid::Grid;
use crate::limits::Limits;
use crate::solve::Searcher;
use crate::status::Status;

/// The work of one search, and how many may give up before no more are made.
const MOST_WORK: u64 = 200_000;
const MOST_GIVEN_UP: usize = 2;
const MOST_SEARCHES: usize = 600;

#[derive(Clone, PartialEq)]
pub(super) enum Finding {
    Unique(Grid),
    Multiple,
    Impossible,
    /// It is too hard to tell in time.
    Unknown,
}

#[derive(Default)]
pub(super) struct Trial {
    searches: usize,
    given_up: usize,
}

impl Trial {
    pub fn of(&mut self, draft: &Draft) -> Finding {
        // Most wrong readings of a killer fail here, at no cost.
        if totals(&draft.cages(), draft.shape).is_some_and(|[found, needed]| found != needed) {
            return Finding::Impossible;
        }
        if self.is_spent() {
            return Finding::Unknown;
        }
        let Ok(puzzle) = draft.puzzle() else { return Finding::Impossible };
        self.searches += 1;
        let outcome = Searcher::new().limits(Limits::new().at_most(MOST_WORK)).solve(&puzzle);
        match (outcome.result(), outcome.status()) {
            (Ok(solution), _) => Finding::Unique(solution.clone()),
            (_, Status::Multiple) => Finding::Multiple,
            (_, Status::Unsolvable | Status::Invalid) => Finding::Impossible,
            _ => {
                self.given_up += 1;
                Finding::Unknown
            }
        }
    }

    /// Its only solution.
    pub fn solution(&mut self, draft: &Draft) -> Option<Grid> {
        match self.of(draft) {
            Finding::Unique(solution) => Some(solution),
            _ => None,
        }
    }

    pub fn is_spent(&self) -> bool {
        self.searches >= MOST_SEARCHES || self.given_up >= MOST_GIVEN_UP
    }
}
