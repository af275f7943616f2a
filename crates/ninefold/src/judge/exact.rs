//! The candidates that are in some solution, which setters call the true candidates.

use crate::Solver;
use ninefold_core::Error;
use ninefold_core::grid::DigitSet;
use ninefold_core::limits::Meter;
use ninefold_core::puzzle::{Candidates, Puzzle};
use ninefold_core::status::Status;

impl Solver {
    /// The digits that each empty cell has in at least one solution.
    ///
    /// ```
    /// use ninefold::{Cell, Solver};
    ///
    /// let exact = Solver::new().exact_candidates(&"...31...2......4".parse()?)?;
    /// assert_eq!(exact.get(Cell::new(0, 0)).to_string(), "4");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn exact_candidates(&self, puzzle: &Puzzle) -> Result<Candidates, Error> {
        let meter = self.searcher.start_meter();
        self.exact_candidates_within(puzzle, &meter).map(|(candidates, _)| candidates)
    }

    /// They come with the puzzle's status, since solutions may differ only in their variables.
    pub(super) fn exact_candidates_within(
        &self,
        puzzle: &Puzzle,
        meter: &Meter,
    ) -> Result<(Candidates, Status), Error> {
        let outcome = self.searcher.outcome(puzzle, 2, meter);
        let solution = outcome.solution().map_or_else(|| outcome.result(), Ok)?;
        let digits: Vec<DigitSet> = match outcome.result() {
            Ok(_) => solution.filled().map(|(_, digit)| digit.into()).collect(),
            Err(_) => self.searcher.true_digits(puzzle, solution, meter)?,
        };
        Ok((puzzle.problem().restricted_to(&digits), outcome.status()))
    }
}
