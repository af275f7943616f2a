//! The calls that keep every lane of the kernel busy with a puzzle of its own.

use super::outcome::status_of;
use super::route::batch_digits;
use super::searcher::{blanks, or_unlimited};
use super::{Count, Method, Outcome, Search, Searcher, Stats, fast};
use crate::error::Error;
use crate::grid::Grid;
use crate::parallel;
use crate::puzzle::Puzzle;
use ninefold_kernel::{Digits, Tally};

/// Large enough that lanes are rarely idle, and small enough to stay in the cache.
const CHUNK: usize = 1024;

impl Searcher {
    /// Solves a batch.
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
                    Outcome::failed(Error::no_solution(puzzle), fast::stats_of(tally))
                }
                None => self.solve(puzzle),
            })
        })
    }

    /// Counts a batch.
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

    fn in_chunks<'a, R: Send>(
        &self,
        puzzles: impl IntoIterator<Item = &'a Puzzle>,
        work: impl Fn(&[&'a Puzzle]) -> Vec<R> + Sync,
    ) -> Vec<R> {
        let puzzles: Vec<&Puzzle> = puzzles.into_iter().collect();
        parallel::map_chunks(self.threads, &puzzles, self.chunk_len(puzzles.len()), work)
    }

    /// Several chunks for each thread, so that they finish together.
    pub(super) fn chunk_len(&self, puzzles: usize) -> usize {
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
        grids.extend(puzzles.iter().filter_map(|puzzle| batch_digits(puzzle)));
        let mut solutions = vec![[0; 81]; if keep_solutions { grids.len() } else { 0 }];
        let (tallies, unfinished) = self.kernel().batch(&grids, limit, &mut solutions);
        let mut slots = 0..;
        let results = puzzles.iter().map(|puzzle| {
            let slot = batch_digits(puzzle).and_then(|_| slots.next());
            let slot = slot.filter(|slot| !unfinished.contains(slot));
            finish(
                puzzle,
                slot.map(|slot| (tallies[slot], solutions.get(slot).unwrap_or(&[0; 81]))),
            )
        });
        results.collect()
    }
}
