//! The digits that each cell has in some solution, which setters call the true candidates.

use super::Searcher;
use crate::grid::{DigitSet, Grid};
use crate::limits::{LimitReached, Meter};
use crate::puzzle::Puzzle;

impl Searcher {
    /// A set for each cell, given one `solution` of the puzzle. A solution that is found for one
    /// candidate also answers for one in every other cell.
    #[doc(hidden)]
    pub fn true_digits(
        &self,
        puzzle: &Puzzle,
        solution: &Grid,
        meter: &Meter,
    ) -> Result<Vec<DigitSet>, LimitReached> {
        let problem = puzzle.problem();
        let mut seen = vec![DigitSet::new(); puzzle.shape().cell_count()];
        add_digits(solution, &mut seen);
        let mut forced = puzzle.givens().clone();
        for (index, cell) in puzzle.shape().cells().enumerate() {
            for digit in problem.get(cell).difference(seen[index]) {
                let mut trial = forced.clone();
                trial.set(cell, Some(digit));
                if let Some(solution) = self.any_solution(&puzzle.with_givens(trial), meter)? {
                    add_digits(&solution, &mut seen);
                }
            }
            // A digit that every solution has makes the later searches shorter.
            forced.set(cell, seen[index].single());
        }
        Ok(seen)
    }
}

fn add_digits(solution: &Grid, seen: &mut [DigitSet]) {
    for (cell, digit) in solution.filled() {
        seen[solution.shape().index(cell)].insert(digit);
    }
}
