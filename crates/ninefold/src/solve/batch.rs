//! The calls that keep every lane of the kernel busy with a puzzle of its own.

use super::outcome::status_of;
use super::solver::{blanks, or_unlimited};
use super::{Count, Method, Outcome, Search, Solver, Stats, fast};
use crate::{Error, Grid, GridError, Puzzle, Shape, Status, parallel};
use ninefold_kernel::{Digits, Tally};

/// Large enough that lanes are rarely idle, and small enough to stay in the cache.
const CHUNK: usize = 1024;

impl Solver {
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
        let limit = self.solution_limit();
        self.in_chunks(puzzles, |chunk| {
            if self.method != Method::Fast {
                return chunk.iter().map(|puzzle| self.solve(puzzle)).collect();
            }
            self.on_kernel(chunk, limit, true, |puzzle, found| match found {
                Some((tally, digits)) if tally.solutions > 0 => {
                    let givens = puzzle.givens();
                    let stats =
                        Stats { placements: blanks(givens.values()), ..fast::stats_of(tally) };
                    let solution = Grid::classic(*digits).with_alphabet(givens.alphabet());
                    Outcome::found(status_of(tally.solutions, limit), solution, stats)
                }
                Some((tally, _)) => {
                    Outcome::failed(Error::no_solution(puzzle.givens()), fast::stats_of(tally))
                }
                None => self.solve(puzzle),
            })
        })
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
        let (puzzles, limit): (Vec<_>, _) = (puzzles.into_iter().collect(), or_unlimited(limit));
        if puzzles.len() < self.threads {
            return puzzles.iter().map(|puzzle| self.count(puzzle, limit)).collect();
        }
        let one_thread = self.clone().threads(1);
        self.in_chunks(puzzles, |chunk| {
            self.on_kernel(chunk, limit, false, |puzzle, found| match found {
                Some((Tally { solutions, .. }, _)) => {
                    Count::of_search(puzzle, &Search { solutions, ..Search::default() }, limit)
                }
                None => one_thread.count(puzzle, limit),
            })
        })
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
        let cells = shape.cell_count();
        let (count, left_over) = (puzzles.len() / cells, puzzles.len() % cells);
        if left_over != 0 {
            return Err(GridError::CellCount { found: left_over, expected: cells });
        }
        if solutions.len() != puzzles.len() {
            return Err(GridError::CellCount { found: solutions.len(), expected: puzzles.len() });
        }
        let mut statuses = vec![Status::Malformed; count];
        let chunk = self.chunk_len(count);
        let jobs = puzzles.chunks(chunk * cells).zip(solutions.chunks_mut(chunk * cells));
        let jobs = jobs.zip(statuses.chunks_mut(chunk));
        parallel::for_each(self.threads, jobs, |((puzzles, solutions), statuses)| {
            for index in self.try_values_on_kernel(shape, puzzles, solutions, statuses) {
                let grid = Grid::from_values(shape, &puzzles[index * cells..][..cells]);
                let outcome = grid.ok().map(|grid| self.solve(&grid.into()));
                statuses[index] = outcome.as_ref().map_or(Status::Malformed, Outcome::status);
                let slot = &mut solutions[index * cells..][..cells];
                match outcome.as_ref().and_then(Outcome::solution) {
                    Some(solution) => slot.copy_from_slice(solution.values()),
                    None => slot.fill(0),
                }
            }
        });
        Ok(statuses)
    }

    /// Returns the puzzles that are left to do one by one.
    fn try_values_on_kernel(
        &self,
        shape: Shape,
        puzzles: &[u8],
        solutions: &mut [u8],
        statuses: &mut [Status],
    ) -> Vec<usize> {
        if shape != Shape::CLASSIC || self.method != Method::Fast {
            return (0..statuses.len()).collect();
        }
        let is_malformed = |values: &[u8]| values.iter().fold(0, |max, &value| value.max(max)) > 9;
        let mut grids = std::borrow::Cow::Borrowed(puzzles.as_chunks::<81>().0);
        let mut left = Vec::new();
        if is_malformed(puzzles) {
            left.extend((0..grids.len()).filter(|&index| is_malformed(&grids[index])));
            // A grid of ones holds the place, and is dead at once.
            left.iter().for_each(|&index| grids.to_mut()[index] = [1; 81]);
        }
        let (limit, solutions) = (self.solution_limit(), solutions.as_chunks_mut().0);
        let (tallies, unfinished) = self.kernel().batch(&grids, limit, solutions);
        for (index, tally) in tallies.into_iter().enumerate() {
            statuses[index] = status_of(tally.solutions, limit);
            if tally.solutions == 0 {
                statuses[index] = Error::no_solution(&Grid::classic(grids[index])).status();
                solutions[index] = [0; 81];
            }
        }
        left.extend(unfinished);
        left
    }

    fn in_chunks<'a, R: Send>(
        &self,
        puzzles: impl IntoIterator<Item = &'a Puzzle>,
        work: impl Fn(&[&'a Puzzle]) -> Vec<R> + Sync,
    ) -> Vec<R> {
        let puzzles: Vec<&Puzzle> = puzzles.into_iter().collect();
        parallel::map_chunks(self.threads, &puzzles, self.chunk_len(puzzles.len()), work)
    }

    /// Several chunks for each thread, so that they finish together.
    fn chunk_len(&self, puzzles: usize) -> usize {
        match self.threads {
            1 => CHUNK,
            threads => (puzzles / threads / 4).clamp(1, CHUNK),
        }
    }

    /// Gives `finish` each puzzle with its tally and first solution, or `None` if the kernel could
    /// not take it or ran out of budget.
    #[inline]
    fn on_kernel<R>(
        &self,
        puzzles: &[&Puzzle],
        limit: u64,
        keep_solutions: bool,
        finish: impl Fn(&Puzzle, Option<(Tally, &Digits)>) -> R,
    ) -> Vec<R> {
        let mut grids: Vec<Digits> = Vec::with_capacity(puzzles.len());
        grids.extend(puzzles.iter().filter_map(|puzzle| fast::digits_of(puzzle)));
        let mut solutions = vec![[0; 81]; if keep_solutions { grids.len() } else { 0 }];
        let (tallies, unfinished) = self.kernel().batch(&grids, limit, &mut solutions);
        let mut slots = 0..;
        let results = puzzles.iter().map(|puzzle| {
            let slot = fast::digits_of(puzzle).and_then(|_| slots.next());
            let slot = slot.filter(|slot| !unfinished.contains(slot));
            finish(
                puzzle,
                slot.map(|slot| (tallies[slot], solutions.get(slot).unwrap_or(&[0; 81]))),
            )
        });
        results.collect()
    }
}
