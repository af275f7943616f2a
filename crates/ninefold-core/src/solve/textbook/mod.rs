//! The three methods of the textbooks, written to be read. `docs/methods.md` gives their costs.

mod backtracking;
mod brute_force;
mod elimination;
mod one_pass;

use super::{Method, Outcome, Stats};
use crate::error::Error;
use crate::grid::{Cell, Digit, Grid};
use crate::limits::{LimitReached, Meter};
use crate::puzzle::Puzzle;
use crate::status::Status;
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
    /// How many placements there are between two looks at the limits.
    stride: u64,
}

trait Watcher: FnMut(Move) -> ControlFlow<()> {}
impl<W: FnMut(Move) -> ControlFlow<()>> Watcher for W {}

impl<W: Watcher> Log<'_, W> {
    fn record(&mut self, change: Move) -> Result<(), LimitReached> {
        match change {
            Move::Undo(_) => self.stats.backtracks += 1,
            Move::Place(..) => {
                self.stats.placements += 1;
                if self.stats.placements.is_multiple_of(self.stride) {
                    self.meter.spend(self.stride)?;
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
    let rules = puzzle.rules();
    if !rules.variables().is_empty() {
        return Outcome::failed(
            Error::unsupported_rule("variables", "the textbook methods"),
            Stats::default(),
        );
    }
    if let Err(error) = rules.check(puzzle.givens()) {
        return Outcome::failed(error, Stats::default());
    }
    // A variant's checkers take far longer over a digit than three scans do.
    let stride = if rules.is_classic() { 1024 } else { 1 };
    let mut log = Log { stats: Stats::default(), meter, watcher, stride };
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
    let found = match (method, puzzle.classic("the scans of a textbook method")) {
        (Method::OnePass, Ok(_)) => {
            backtracking::fill(&mut grid, puzzle, one_pass::is_safe, &mut log)
        }
        (_, Ok(_)) => backtracking::fill(&mut grid, puzzle, brute_force::is_safe, &mut log),
        // The two differ only in how they scan, so on a variant they are one method.
        (_, Err(_)) => {
            let is_safe = |grid: &Grid, cell, digit| rules.allows(grid, cell, digit);
            backtracking::fill(&mut grid, puzzle, is_safe, &mut log)
        }
    };
    match found {
        Ok(true) => Outcome::found(Status::Solved, grid, log.stats),
        Ok(false) => Outcome::failed(Error::Unsolvable, log.stats),
        Err(LimitReached) => Outcome::failed(Error::Limit, log.stats),
    }
}
