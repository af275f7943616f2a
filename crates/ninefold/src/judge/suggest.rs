//! The givens that would bring a draft nearest to one solution.

use super::counts::{CandidateCounts, Counter, or_unlimited};
use crate::Solver;
use ninefold_core::Error;
use ninefold_core::puzzle::Puzzle;
use ninefold_core::sorting::SharedSort;

/// Only the lowest counts are wanted, so the limit starts here and grows until it has enough.
const FIRST_LIMIT: u64 = 64;
const LIMIT_GROWTH: u64 = 16;

impl CandidateCounts {
    /// How many givens are suggested, unless it is told.
    pub const USUAL_TOP: usize = 20;
}

impl Solver {
    /// The `top` givens that would leave the fewest solutions, fewest first and then in reading
    /// order, or all of them if `top` is 0. All that tie for the fewest are among them.
    ///
    /// Each count stops at `limit`, unless that is 0. Those that reach it come last, and may not be
    /// the best of the rest. A digit that every solution has is never suggested, so a puzzle with
    /// one solution gets nothing.
    ///
    /// ```
    /// use ninefold::{Cell, Solver};
    ///
    /// let suggested = Solver::new().suggest(&".2.4.4.221434321".parse()?, 3, 100)?;
    /// let best = suggested.counts()[0];
    /// assert_eq!((best.cell(), best.digit().get(), best.solutions()), (Cell::new(0, 0), 1, 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn suggest(
        &self,
        puzzle: &Puzzle,
        top: usize,
        limit: u64,
    ) -> Result<CandidateCounts, Error> {
        let top = if top == 0 { usize::MAX } else { top };
        let limit = or_unlimited(limit);
        let meter = self.searcher.start_meter();
        let mut counter = Counter::new(self, puzzle, &meter)?;
        let mut reach = FIRST_LIMIT.min(limit);
        let mut counts = loop {
            let mut counts = counter.count_up_to(reach)?;
            counts.retain(|count| counter.candidates.get(count.cell()).len() > 1);
            let exact_count = counts.iter().filter(|count| count.is_exact()).count();
            if exact_count >= top.min(counts.len()) || reach == limit {
                break counts;
            }
            reach = reach.saturating_mul(LIMIT_GROWTH).min(limit);
        };
        counts.order_by(|count| count.solutions());
        let ties = counts
            .iter()
            .take_while(|own| own.is_exact() && own.solutions() == counts[0].solutions());
        counts.truncate(top.max(ties.count()));
        Ok(counter.finish(counts))
    }
}
