//! Listing solutions.

use super::fast::Kernel;
use super::route::Route;
use super::searcher::or_unlimited;
use super::{Count, Search, Searcher, general, overlapping};
use crate::grid::Grid;
use crate::limits::{LimitReached, Meter};
use crate::puzzle::Puzzle;
use ninefold_kernel::Digits;
use std::ops::ControlFlow;

/// The most solutions that are held and sorted at once.
const PAGE: u64 = 4096;

impl Searcher {
    /// Shows `visit` each solution, up to `limit` unless that is 0.
    pub fn for_each_solution(
        &self,
        puzzle: &Puzzle,
        limit: u64,
        mut visit: impl FnMut(&Grid) -> ControlFlow<()>,
    ) -> Count {
        let (limit, meter, givens) = (or_unlimited(limit), self.limits.start(), puzzle.givens());
        if let Some(refusal) = self.refused_count(puzzle, &meter) {
            return refusal;
        }
        let search = match Route::of(puzzle) {
            Route::Overlapping => overlapping::list(puzzle, limit, &meter, &mut visit),
            Route::Variant => self.engine().list(puzzle, limit, &meter, &mut visit),
            Route::General(puzzle) => {
                general::list(puzzle, limit, &meter, &mut |masks| visit(&givens.with_masks(masks)))
            }
            Route::Kernel(digits) => {
                let visit =
                    &mut |digits| visit(&Grid::classic(digits).with_alphabet(givens.alphabet()));
                let mut lister =
                    Lister { kernel: self.kernel(), meter: &meter, left: limit, visit };
                let gave_up = lister.list(*digits).is_err();
                Search { solutions: limit - lister.left, gave_up, ..Search::default() }
            }
        };
        Count::of_search(puzzle, &search, limit)
    }
}

/// Lists in increasing order. Lanes find solutions in no fixed order, so the puzzle is divided,
/// cell by cell, into parts whose solutions can be held and sorted.
struct Lister<'a> {
    kernel: Kernel,
    meter: &'a Meter<'a>,
    left: u64,
    visit: &'a mut dyn FnMut(Digits) -> ControlFlow<()>,
}

impl Lister<'_> {
    fn list(&mut self, mut puzzle: Digits) -> Result<(), LimitReached> {
        let page = self.left.min(PAGE);
        let mut solutions = self.kernel.list(&puzzle, page + 1, self.meter)?;
        self.meter.spend(0)?;
        if solutions.len() as u64 <= page {
            solutions.sort_unstable();
            for solution in solutions {
                self.left -= 1;
                (self.visit)(solution).continue_value().ok_or(LimitReached)?;
            }
        } else if let Some(index) = puzzle.iter().position(|&value| value == 0) {
            drop(solutions);
            for digit in 1..=9 {
                puzzle[index] = digit;
                if self.left > 0 {
                    self.list(puzzle)?;
                }
            }
        }
        Ok(())
    }
}
