//! Questions that take several searches: exact candidates, and help with typing slips.

use super::Solver;
use crate::grid::{Cell, DigitSet, Grid};
use crate::limits::{LimitReached, Meter};
use crate::puzzle::{Candidates, Puzzle};
use crate::status::Error;
use std::ops::ControlFlow;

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
        let (meter, givens, shape) = (self.limits.start(), puzzle.givens(), puzzle.shape());
        let mut possible = vec![DigitSet::new(); shape.cell_count()];
        let note = |possible: &mut [DigitSet], solution: &Grid| {
            solution
                .filled()
                .for_each(|(cell, digit)| _ = possible[shape.index(cell)].insert(digit));
        };
        let problem = puzzle.problem();
        let outcome = self.outcome(puzzle, 2, &meter);
        match outcome.result() {
            Ok(solution) => note(&mut possible, solution),
            Err(Error::Multiple) => {
                for cell in shape.cells() {
                    for digit in problem.get(cell) {
                        if !possible[shape.index(cell)].contains(digit) {
                            let mut trial = givens.clone();
                            trial.set(cell, Some(digit));
                            let solution = self.any_solution(&puzzle.with_givens(trial), &meter)?;
                            solution.inspect(|solution| note(&mut possible, solution));
                        }
                    }
                }
            }
            Err(error) => return Err(error),
        }
        Ok(problem.restricted_to(&possible))
    }

    /// For a puzzle without a solution, the givens whose removal alone makes it solvable: the
    /// likely typing slips. For a puzzle with a solution there are none.
    ///
    /// ```
    /// use ninefold::{Cell, Solver};
    ///
    /// let slips = Solver::new().suspect_givens(&"1234341221434324".parse()?)?;
    /// assert_eq!(slips, [Cell::new(3, 3)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn suspect_givens(&self, puzzle: &Puzzle) -> Result<Vec<Cell>, Error> {
        let (meter, shape) = (self.limits.start(), puzzle.shape());
        let mut suspects = Vec::new();
        if self.any_solution(puzzle, &meter)?.is_some() {
            return Ok(suspects);
        }
        for (cell, digit) in puzzle.givens().filled() {
            let mut givens = puzzle.givens().clone();
            givens.set(cell, None);
            let mut trial = Puzzle::new(givens);
            if let Some(marks) = puzzle.sukaku() {
                // The marks were made with this given in place, so they lack what it ruled out.
                let mut marks = marks.to_vec();
                shape.peers(cell).for_each(|peer| _ = marks[shape.index(peer)].insert(digit));
                marks[shape.index(cell)] = shape.digits();
                trial = trial.with_marks(&marks)?;
            }
            if self.any_solution(&trial, &meter)?.is_some() {
                suspects.push(cell);
            }
        }
        Ok(suspects)
    }

    /// For a puzzle with several solutions, the cells in which two of them differ: one of those
    /// lacks a given. For any other puzzle there are none.
    ///
    /// ```
    /// use ninefold::Solver;
    ///
    /// assert_eq!(Solver::new().ambiguous_cells(&"..34..1221434321".parse()?)?.len(), 0);
    /// assert_eq!(Solver::new().ambiguous_cells(&".2.4.4.221434321".parse()?)?.len(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn ambiguous_cells(&self, puzzle: &Puzzle) -> Result<Vec<Cell>, Error> {
        let mut solutions = Vec::new();
        let count = self.for_each_solution(puzzle, 2, |solution| {
            solutions.push(solution.clone());
            ControlFlow::Continue(())
        });
        match &solutions[..] {
            [a, b] => {
                Ok(puzzle.shape().cells().filter(|&cell| a.get(cell) != b.get(cell)).collect())
            }
            _ if count.is_exact() => Ok(Vec::new()),
            _ => Err(Error::Limit),
        }
    }

    pub(crate) fn any_solution(
        &self,
        puzzle: &Puzzle,
        meter: &Meter,
    ) -> Result<Option<Grid>, LimitReached> {
        meter.spend(1)?;
        let search = self.search(puzzle, 1, meter);
        if search.gave_up { Err(LimitReached) } else { Ok(search.first) }
    }

    /// The only solution, whatever this solver's method.
    pub(crate) fn only_solution(&self, puzzle: &Puzzle, meter: &Meter) -> Result<Grid, Error> {
        self.outcome(puzzle, 2, meter).result().cloned()
    }
}
