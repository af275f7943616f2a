use super::dig::{Dig, Requirement, dig_all};
use crate::Solver;
use ninefold_core::Error;
use ninefold_core::grid::Cell;
use ninefold_core::puzzle::Puzzle;

impl Solver {
    /// Drops redundant clues in reading order, until every one that is left is needed. The givens
    /// and the rules must have exactly one solution; pencil marks and entries play no part. A
    /// variant keeps all its rules.
    ///
    /// ```
    /// let minimal = ninefold::Solver::new().minimize(&"4213134224313124".parse()?)?;
    /// assert_eq!(ninefold::Solver::new().redundant_givens(&minimal)?, []);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn minimize(&self, puzzle: &Puzzle) -> Result<Puzzle, Error> {
        let (meter, givens) = (self.searcher.start_meter(), puzzle.givens());
        self.searcher.only_solution(&puzzle.bare(), &meter)?;
        let clues: Vec<usize> =
            givens.filled().map(|(cell, _)| puzzle.shape().index(cell)).collect();
        let dig = Dig::new(givens.clone(), puzzle.rules().applied(), clues.chunks(1).collect(), 0);
        let minimal = dig_all(&self.searcher, vec![dig], Requirement::Unique, &meter)?.pop();
        Ok(minimal.ok_or(Error::Limit)?.under(puzzle.rules()))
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
        let (meter, givens) = (self.searcher.start_meter(), puzzle.givens());
        self.searcher.only_solution(&puzzle.bare(), &meter)?;
        let clues: Vec<usize> =
            givens.filled().map(|(cell, _)| puzzle.shape().index(cell)).collect();
        let rules = puzzle.rules().applied();
        let dig_of = |clue| Dig::new(givens.clone(), rules.clone(), vec![clue], 0);
        let digs = clues.chunks(1).map(dig_of).collect();
        let results = dig_all(&self.searcher, digs, Requirement::Unique, &meter)?;
        Ok(givens
            .filled()
            .zip(results)
            .filter(|(_, dug)| dug.givens() != givens)
            .map(|((cell, _), _)| cell)
            .collect())
    }
}
