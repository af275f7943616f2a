//! Solving and counting.

use super::Solver;
use ninefold_core::Error;
use ninefold_core::grid::{Grid, GridError, Shape};
use ninefold_core::puzzle::Puzzle;
use ninefold_core::solve::{Count, Move, Outcome};
use ninefold_core::status::Status;
use std::ops::ControlFlow;

impl Solver {
    /// Solves one puzzle. For many, [`Solver::solve_many`] is several times faster.
    pub fn solve(&self, puzzle: &Puzzle) -> Outcome {
        self.searcher.solve(puzzle)
    }

    /// Solves, showing `watcher` each move of a textbook method. The fast method makes none.
    /// A break ends the run with [`Status::Limit`](crate::Status::Limit).
    ///
    /// ```
    /// use ninefold::{Grid, Method, Move, Shape, Solver};
    /// use std::ops::ControlFlow;
    ///
    /// let mut placements = 0;
    /// let empty = Grid::new(Shape::CLASSIC).into();
    /// Solver::new().method(Method::OnePass).replay(&empty, |change| {
    ///     placements += u32::from(matches!(change, Move::Place(..)));
    ///     ControlFlow::Continue(())
    /// });
    /// assert_eq!(placements, 391);
    /// ```
    pub fn replay(&self, puzzle: &Puzzle, watcher: impl FnMut(Move) -> ControlFlow<()>) -> Outcome {
        self.searcher.replay(puzzle, watcher)
    }

    /// Solves a batch. Each outcome is the one that [`Solver::solve`] gives.
    ///
    /// ```
    /// use ninefold::{Puzzle, Solver, Status};
    ///
    /// let puzzles: Vec<Puzzle> = vec!["...31...2......4".parse()?, "1...............".parse()?];
    /// let outcomes = Solver::new().threads(0).solve_many(&puzzles);
    /// assert_eq!(outcomes[0].status(), Status::Unique);
    /// assert_eq!(outcomes[1].status(), Status::Multiple);
    /// # Ok::<(), ninefold::ParseError>(())
    /// ```
    pub fn solve_many<'a>(&self, puzzles: impl IntoIterator<Item = &'a Puzzle>) -> Vec<Outcome> {
        self.searcher.solve_many(puzzles)
    }

    /// Solves grids that lie one after another in `puzzles`, with 0 for a blank: the fastest call.
    ///
    /// Each solution goes to the same place in `solutions`. A puzzle without one gets zeros there,
    /// and one with a value that is too large is [`Status::Malformed`].
    ///
    /// ```
    /// use ninefold::{Shape, Solver, Status};
    ///
    /// let puzzles = [0, 0, 0, 3, 1, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 4];
    /// let mut solutions = [0; 16];
    /// let statuses = Solver::new().solve_values(Shape::new(2, 2)?, &puzzles, &mut solutions)?;
    /// assert_eq!((statuses[0], &solutions[..4]), (Status::Unique, &[4, 2, 1, 3][..]));
    /// # Ok::<(), ninefold::GridError>(())
    /// ```
    pub fn solve_values(
        &self,
        shape: Shape,
        puzzles: &[u8],
        solutions: &mut [u8],
    ) -> Result<Vec<Status>, GridError> {
        self.searcher.solve_values(shape, puzzles, solutions)
    }

    /// Counts solutions, and stops at `limit` unless that is 0.
    ///
    /// ```
    /// use ninefold::{Grid, Shape, Solver};
    ///
    /// let empty = Grid::new(Shape::new(2, 2)?).into();
    /// assert_eq!(Solver::new().count(&empty, 0).to_string(), "288");
    /// assert_eq!(Solver::new().count(&empty, 100).to_string(), "100+");
    /// # Ok::<(), ninefold::GridError>(())
    /// ```
    pub fn count(&self, puzzle: &Puzzle, limit: u64) -> Count {
        self.searcher.count(puzzle, limit)
    }

    /// Counts a batch. Each count is the one that [`Solver::count`] gives.
    ///
    /// ```
    /// use ninefold::Solver;
    ///
    /// let puzzles = ["...31...2......4".parse()?, "1...............".parse()?];
    /// let counts = Solver::new().count_many(&puzzles, 2);
    /// assert_eq!([counts[0].to_string(), counts[1].to_string()], ["1", "2+"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn count_many<'a>(
        &self,
        puzzles: impl IntoIterator<Item = &'a Puzzle>,
        limit: u64,
    ) -> Vec<Count> {
        self.searcher.count_many(puzzles, limit)
    }

    /// Counts grids that lie one after another in `puzzles`, with 0 for a blank. One with a value
    /// that is too large is [`Status::Malformed`].
    ///
    /// ```
    /// use ninefold::{Shape, Solver};
    ///
    /// let counts = Solver::new().count_values(Shape::new(2, 2)?, &[0; 16], 1000)?;
    /// assert_eq!(counts[0].solutions(), 288);
    /// # Ok::<(), ninefold::GridError>(())
    /// ```
    pub fn count_values(
        &self,
        shape: Shape,
        puzzles: &[u8],
        limit: u64,
    ) -> Result<Vec<Count>, GridError> {
        self.searcher.count_values(shape, puzzles, limit)
    }

    /// Shows `visit` each solution, up to `limit` unless that is 0. The order is the same on every
    /// run. A break ends the count with [`Status::Limit`](crate::Status::Limit).
    ///
    /// ```
    /// use ninefold::Solver;
    /// use std::ops::ControlFlow;
    ///
    /// let mut solutions = Vec::new();
    /// Solver::new().for_each_solution(&"1234341221..4...".parse()?, 0, |grid| {
    ///     solutions.push(grid.to_string());
    ///     ControlFlow::Continue(())
    /// });
    /// assert_eq!(solutions, ["1234341221434321"]);
    /// # Ok::<(), ninefold::ParseError>(())
    /// ```
    pub fn for_each_solution(
        &self,
        puzzle: &Puzzle,
        limit: u64,
        visit: impl FnMut(&Grid) -> ControlFlow<()>,
    ) -> Count {
        self.searcher.for_each_solution(puzzle, limit, visit)
    }

    /// Refuses a puzzle that has a variant's rule, or that needs
    /// [prose or drawings](crate::rules::Unapplied). `job` completes "… is not supported for".
    ///
    /// ```
    /// use ninefold::{Puzzle, Solver, rules::GridRule};
    ///
    /// let puzzle = "1...............".parse::<Puzzle>()?.with_rules([GridRule::Diagonal.into()])?;
    /// let error = Solver::new().require_classic(&puzzle, "my app").unwrap_err();
    /// assert_eq!(error.to_string(), "the rule 'diagonal' is not supported for my app");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn require_classic(&self, puzzle: &Puzzle, job: &'static str) -> Result<(), Error> {
        self.searcher.confirmed_classic(puzzle, job, &self.searcher.start_meter()).map(drop)
    }
}
