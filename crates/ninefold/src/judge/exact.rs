//! The candidates that are in some solution, which setters call the true candidates.

use crate::Solver;
use ninefold_core::Error;
use ninefold_core::grid::{DigitSet, Grid};
use ninefold_core::limits::{LimitReached, Meter};
use ninefold_core::puzzle::{Candidates, Puzzle};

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
        let outcome = self.searcher.outcome(puzzle, 2, &meter);
        let solution = outcome.solution().map_or_else(|| outcome.result(), Ok)?;
        let problem = puzzle.problem();
        let mut seen = vec![DigitSet::new(); puzzle.shape().cell_count()];
        add_digits(solution, &mut seen);
        if outcome.result().is_err() {
            self.try_unseen_digits(puzzle, &problem, &mut seen, &meter)?;
        }
        Ok(problem.restricted_to(&seen))
    }

    /// A solution that is found for one candidate also answers for one in every other cell.
    fn try_unseen_digits(
        &self,
        puzzle: &Puzzle,
        problem: &Candidates,
        seen: &mut [DigitSet],
        meter: &Meter,
    ) -> Result<(), LimitReached> {
        let mut forced = puzzle.givens().clone();
        for (index, cell) in puzzle.shape().cells().enumerate() {
            for digit in problem.get(cell).difference(seen[index]) {
                let mut trial = forced.clone();
                trial.set(cell, Some(digit));
                if let Some(solution) =
                    self.searcher.any_solution(&puzzle.with_givens(trial), meter)?
                {
                    add_digits(&solution, seen);
                }
            }
            // A digit that every solution has makes the later searches shorter.
            forced.set(cell, seen[index].single());
        }
        Ok(())
    }
}

fn add_digits(solution: &Grid, seen: &mut [DigitSet]) {
    for (cell, digit) in solution.filled() {
        seen[solution.shape().index(cell)].insert(digit);
    }
}
