//! Batches as bare values, for callers that have an array and no use for a [`Grid`] for each row.

use super::outcome::status_of;
use super::searcher::or_unlimited;
use super::{Count, Method, Outcome, Searcher};
use crate::error::Error;
use crate::grid::{Grid, GridError, Shape};
use crate::parallel;
use crate::status::Status;
use ninefold_kernel::Digits;
use std::borrow::Cow;

impl Searcher {
    /// Solves grids that lie one after another in `puzzles`, with 0 for a blank: the fastest call.
    pub fn solve_values(
        &self,
        shape: Shape,
        puzzles: &[u8],
        solutions: &mut [u8],
    ) -> Result<Vec<Status>, GridError> {
        let (cells, count) = (shape.cell_count(), grids_in(puzzles, shape)?);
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
        let (grids, mut left) = for_kernel(puzzles);
        let (limit, solutions) = (self.solution_limit(), solutions.as_chunks_mut().0);
        let (tallies, unfinished) = self.kernel().batch(&grids, limit, solutions);
        for (index, tally) in tallies.into_iter().enumerate() {
            statuses[index] = status_of(tally.solutions, limit);
            if tally.solutions == 0 {
                statuses[index] = Error::no_solution(&Grid::classic(grids[index]).into()).status();
                solutions[index] = [0; 81];
            }
        }
        left.extend(unfinished);
        left
    }

    /// Counts grids that lie one after another in `puzzles`, with 0 for a blank.
    pub fn count_values(
        &self,
        shape: Shape,
        puzzles: &[u8],
        limit: u64,
    ) -> Result<Vec<Count>, GridError> {
        let (cells, limit) = (shape.cell_count(), or_unlimited(limit));
        let mut counts = vec![Count::MALFORMED; grids_in(puzzles, shape)?];
        let count_alone = |solver: &Self, values| {
            let grid = Grid::from_values(shape, values);
            grid.map_or(Count::MALFORMED, |grid| solver.count(&grid.into(), limit))
        };
        if counts.len() < self.threads {
            return Ok(puzzles.chunks(cells).map(|values| count_alone(self, values)).collect());
        }
        let (chunk, one_thread) = (self.chunk_len(counts.len()), self.clone().threads(1));
        let jobs = puzzles.chunks(chunk * cells).zip(counts.chunks_mut(chunk));
        parallel::for_each(self.threads, jobs, |(puzzles, counts)| {
            for index in self.try_counts_on_kernel(shape, puzzles, limit, counts) {
                counts[index] = count_alone(&one_thread, &puzzles[index * cells..][..cells]);
            }
        });
        Ok(counts)
    }

    /// Returns the puzzles that are left to do one by one.
    fn try_counts_on_kernel(
        &self,
        shape: Shape,
        puzzles: &[u8],
        limit: u64,
        counts: &mut [Count],
    ) -> Vec<usize> {
        if shape != Shape::CLASSIC {
            return (0..counts.len()).collect();
        }
        let (grids, mut left) = for_kernel(puzzles);
        let (tallies, unfinished) = self.kernel().batch(&grids, limit, &mut []);
        for ((count, tally), grid) in counts.iter_mut().zip(tallies).zip(&*grids) {
            let no_solution = || Error::no_solution(&Grid::classic(*grid).into()).status();
            *count = Count::ended(tally.solutions, limit, no_solution);
        }
        left.extend(unfinished);
        left
    }
}

fn grids_in(values: &[u8], shape: Shape) -> Result<usize, GridError> {
    match (values.len() % shape.cell_count(), shape.cell_count()) {
        (0, cells) => Ok(values.len() / cells),
        (found, expected) => Err(GridError::CellCount { found, expected }),
    }
}

/// The grids with no value above 9, and the indices of those that had one.
fn for_kernel(values: &[u8]) -> (Cow<'_, [Digits]>, Vec<usize>) {
    let is_malformed = |values: &[u8]| values.iter().fold(0, |max, &value| value.max(max)) > 9;
    let (mut grids, mut malformed) = (Cow::Borrowed(values.as_chunks().0), Vec::new());
    if is_malformed(values) {
        malformed.extend((0..grids.len()).filter(|&index| is_malformed(&grids[index])));
        // A grid of ones holds the place, and is dead at once.
        malformed.iter().for_each(|&index| grids.to_mut()[index] = [1; 81]);
    }
    (grids, malformed)
}
