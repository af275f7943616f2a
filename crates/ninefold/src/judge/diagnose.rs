//! Which clues keep a puzzle from having a solution, and where its solutions differ.

use crate::Solver;
use ninefold_core::Error;
use ninefold_core::grid::{Cell, Digit};
use ninefold_core::limits::{LimitReached, Meter};
use ninefold_core::puzzle::Puzzle;
use ninefold_core::rules::Rule;
use std::ops::ControlFlow;

/// A digit that two of these have in a cell needs no search of its own.
const SOLUTIONS_SAMPLED: u64 = 200;

impl Solver {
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
        let meter = self.searcher.start_meter();
        if self.is_solvable(puzzle, &meter)? {
            return Ok(Vec::new());
        }
        Ok(self.givens_to_blame(puzzle, &meter)?)
    }

    /// [`Solver::suspect_givens`] for a variant's rules: those whose removal alone makes it solvable.
    ///
    /// ```
    /// use ninefold::rules::{Cage, Rule};
    /// use ninefold::{Cell, Puzzle, Solver};
    ///
    /// let cage = Rule::from(Cage::new([Cell::new(0, 0), Cell::new(0, 1)], 7));
    /// let puzzle = "...31...2......4".parse::<Puzzle>()?.with_rules([cage.clone()])?;
    /// assert_eq!(Solver::new().suspect_rules(&puzzle)?, [cage]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn suspect_rules(&self, puzzle: &Puzzle) -> Result<Vec<Rule>, Error> {
        let meter = self.searcher.start_meter();
        if self.is_solvable(puzzle, &meter)? {
            return Ok(Vec::new());
        }
        Ok(self.rules_to_blame(puzzle, &meter)?)
    }

    pub(super) fn is_solvable(&self, puzzle: &Puzzle, meter: &Meter) -> Result<bool, Error> {
        self.searcher.confirm_rules(puzzle, meter)?;
        Ok(self.searcher.any_solution(puzzle, meter)?.is_some())
    }

    pub(super) fn givens_to_blame(
        &self,
        puzzle: &Puzzle,
        meter: &Meter,
    ) -> Result<Vec<Cell>, LimitReached> {
        let mut suspects = Vec::new();
        for (cell, _) in puzzle.givens().filled() {
            let mut givens = puzzle.givens().clone();
            givens.set(cell, None);
            if self
                .searcher
                .any_solution(&puzzle.loosened(puzzle.rules(), givens), meter)?
                .is_some()
            {
                suspects.push(cell);
            }
        }
        Ok(suspects)
    }

    pub(super) fn rules_to_blame(
        &self,
        puzzle: &Puzzle,
        meter: &Meter,
    ) -> Result<Vec<Rule>, LimitReached> {
        let rules = puzzle.rules();
        let mut suspects = Vec::new();
        for (index, rule) in rules.iter().enumerate() {
            let Some(others) = rules.without(index) else { continue };
            let trial = puzzle.loosened(others, puzzle.givens().clone());
            if self.searcher.any_solution(&trial, meter)?.is_some() {
                suspects.push(rule.clone());
            }
        }
        Ok(suspects)
    }

    /// For a puzzle with several solutions, the cells in which two of them differ. For any other
    /// puzzle there are none.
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
            _ => Err(count.error(puzzle).unwrap_or(Error::Limit)),
        }
    }

    /// The cells in which one more given could leave exactly one solution. If a puzzle has lost one
    /// given, it is among these, though any two of the solutions may well agree there.
    pub(super) fn cells_that_could_settle(&self, puzzle: &Puzzle) -> Result<Vec<Cell>, Error> {
        let meter = self.searcher.start_meter();
        let mut sample = Vec::new();
        let count = self.for_each_solution(puzzle, SOLUTIONS_SAMPLED, |solution| {
            sample.push(solution.clone());
            ControlFlow::Continue(())
        });
        let settles = |cell: Cell, digit: Digit| -> Result<bool, LimitReached> {
            let seen = sample.iter().filter(|solution| solution.get(cell) == Some(digit)).count();
            if count.is_exact() || seen > 1 {
                return Ok(seen == 1);
            }
            let mut givens = puzzle.givens().clone();
            givens.set(cell, Some(digit));
            meter.spend(1)?;
            match self.searcher.only_solution(&puzzle.with_givens(givens), &meter) {
                Err(Error::Limit) => Err(LimitReached),
                outcome => Ok(outcome.is_ok()),
            }
        };

        let allowed = puzzle.problem();
        let mut cells = Vec::new();
        for cell in puzzle.shape().cells().filter(|&cell| puzzle.givens().get(cell).is_none()) {
            for digit in allowed.get(cell) {
                if settles(cell, digit)? {
                    cells.push(cell);
                    break;
                }
            }
        }
        Ok(cells)
    }
}
