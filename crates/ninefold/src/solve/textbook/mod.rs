//! The three methods of the textbooks, written to be read. `docs/methods.md` gives their costs.

mod backtracking;
mod brute_force;
mod elimination;
mod one_pass;

use super::{Method, Outcome, Stats};
use crate::grid::{Cell, Digit};
use crate::limits::{LimitReached, Meter};
use crate::puzzle::Puzzle;
use crate::status::{Error, Status};
use std::ops::ControlFlow;

/// One change that a method makes to the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// A digit is written in an empty cell.
    Place(Cell, Digit),
    /// A digit that led nowhere is rubbed out.
    Undo(Cell),
}

/// Counts a method's moves, shows them to whoever watches, and enforces the limits.
struct Log<'a, W> {
    stats: Stats,
    meter: &'a Meter<'a>,
    watcher: W,
}

trait Watcher: FnMut(Move) -> ControlFlow<()> {}
impl<W: FnMut(Move) -> ControlFlow<()>> Watcher for W {}

impl<W: Watcher> Log<'_, W> {
    const PLACEMENTS_PER_CHECK: u64 = 1024;

    fn record(&mut self, change: Move) -> Result<(), LimitReached> {
        match change {
            Move::Undo(_) => self.stats.backtracks += 1,
            Move::Place(..) => {
                self.stats.placements += 1;
                if self.stats.placements.is_multiple_of(Self::PLACEMENTS_PER_CHECK) {
                    self.meter.spend(Self::PLACEMENTS_PER_CHECK)?;
                }
            }
        }
        (self.watcher)(change).continue_value().ok_or(LimitReached)
    }
}

pub(super) fn solve(
    method: Method,
    puzzle: &Puzzle,
    meter: &Meter,
    watcher: impl FnMut(Move) -> ControlFlow<()>,
) -> Outcome {
    // The methods compare a new digit with the grid, but never one given with another.
    if let Some(&clash) = puzzle.givens().clashes().first() {
        return Outcome::failed(Error::Invalid(clash), Stats::default());
    }
    let mut log = Log { stats: Stats::default(), meter, watcher };
    if method == Method::Elimination {
        let mut table = puzzle.problem();
        return match elimination::eliminate(&mut table, &mut log) {
            // Every digit was forced, which proves that there is no other solution.
            Ok(()) => Outcome::found(Status::Unique, table.grid().clone(), log.stats),
            Err(Error::Stuck) => Outcome::stuck(table, log.stats),
            Err(error) => Outcome::failed(error, log.stats),
        };
    }
    let mut grid = puzzle.givens().clone();
    let found = match method {
        Method::OnePass => backtracking::fill(&mut grid, puzzle, one_pass::is_safe, &mut log),
        _ => backtracking::fill(&mut grid, puzzle, brute_force::is_safe, &mut log),
    };
    match found {
        Ok(true) => Outcome::found(Status::Solved, grid, log.stats),
        Ok(false) => Outcome::failed(Error::Unsolvable, log.stats),
        Err(LimitReached) => Outcome::failed(Error::Limit, log.stats),
    }
}
