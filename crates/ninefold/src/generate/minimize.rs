use super::dig::{Dig, Requirement, dig_all};
use crate::grid::Cell;
use crate::puzzle::Puzzle;
use crate::solve::Solver;
use crate::status::Error;

impl Solver {
    /// Drops redundant clues in reading order, until every one that is left is needed. The givens
    /// alone must have exactly one solution; pencil marks and entries play no part.
    ///
    /// ```
    /// let minimal = ninefold::Solver::new().minimize(&"4213134224313124".parse()?)?;
    /// assert_eq!(ninefold::Solver::new().redundant_givens(&minimal)?, []);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn minimize(&self, puzzle: &Puzzle) -> Result<Puzzle, Error> {
        let (meter, givens) = (self.start_meter(), puzzle.givens());
        self.only_solution(&givens.clone().into(), &meter)?;
        let clues: Vec<usize> =
            givens.filled().map(|(cell, _)| puzzle.shape().index(cell)).collect();
        let dig = Dig::new(givens.clone(), clues.chunks(1).collect(), 0);
        dig_all(self, vec![dig], Requirement::Unique, &meter)?.pop().ok_or(Error::Limit)
    }

    /// The givens that could each go on its own and leave the solution unique. They cannot always
    /// all go together.
    ///
    /// ```
    /// use ninefold::Solver;
    ///
    /// assert_eq!(Solver::new().redundant_givens(&"4213134224313124".parse()?)?.len(), 16);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn redundant_givens(&self, puzzle: &Puzzle) -> Result<Vec<Cell>, Error> {
        let (meter, givens) = (self.start_meter(), puzzle.givens());
        self.only_solution(&givens.clone().into(), &meter)?;
        let clues: Vec<usize> =
            givens.filled().map(|(cell, _)| puzzle.shape().index(cell)).collect();
        let digs = clues.chunks(1).map(|clue| Dig::new(givens.clone(), vec![clue], 0)).collect();
        let results = dig_all(self, digs, Requirement::Unique, &meter)?;
        Ok(givens
            .filled()
            .zip(results)
            .filter(|(_, dug)| dug.givens() != givens)
            .map(|((cell, _), _)| cell)
            .collect())
    }
}
