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

/// One thing that a method does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// A digit is written in an empty cell.
    Place(Cell, Digit),
    /// A digit that led nowhere is rubbed out.
    Undo(Cell),
    /// Backtracking asks whether a digit is safe. The grid does not change, and only a solver that
    /// is `showing_checks` reports it. [`Method::cells_checked`] tells where it looks.
    Check(Cell, Digit),
}

/// One look at a cell: whether it has the digit that is being tried.
trait Look: FnMut(Cell) -> bool {}
impl<L: FnMut(Cell) -> bool> Look for L {}

impl Method {
    /// The cells that the safety check of `brute-force` or `one-pass` looks at in a classic grid, in
    /// order. It stops at the first that has the digit. The other methods have no such check.
    ///
    /// ```
    /// use ninefold::{Cell, Digit, Method, Puzzle};
    ///
    /// let puzzle: Puzzle = ".1..............".parse()?;
    /// let (cell, one) = (Cell::new(0, 0), Digit::new(1).unwrap());
    /// assert_eq!(Method::BruteForce.cells_checked(puzzle.givens(), cell, one).len(), 6);
    /// assert_eq!(Method::OnePass.cells_checked(puzzle.givens(), cell, one).len(), 4);
    /// # Ok::<(), ninefold::ParseError>(())
    /// ```
    pub fn cells_checked(self, grid: &Grid, cell: Cell, digit: Digit) -> Vec<Cell> {
        let mut cells = Vec::new();
        self.is_safe(grid, cell, digit, |other| cells.push(other));
        cells
    }

    /// `note` hears of each cell that is looked at.
    #[inline]
    fn is_safe(self, grid: &Grid, cell: Cell, digit: Digit, mut note: impl FnMut(Cell)) -> bool {
        let mut has_digit = |other| {
            note(other);
            grid.get(other) == Some(digit)
        };
        match self {
            Self::BruteForce => brute_force::is_safe(grid.shape(), cell, &mut has_digit),
            Self::OnePass => one_pass::is_safe(grid.shape(), cell, &mut has_digit),
            Self::Elimination | Self::Fast => true,
        }
    }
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
            Move::Check(..) => {}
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
    let found = if puzzle.classic("the scans of a textbook method").is_ok() {
        let is_safe = |grid: &Grid, cell, digit| method.is_safe(grid, cell, digit, |_| {});
        backtracking::fill(&mut grid, puzzle, is_safe, &mut log)
    } else {
        // The two differ only in how they scan, so on a variant they are one method.
        let is_safe = |grid: &Grid, cell, digit| rules.allows(grid, cell, digit);
        backtracking::fill(&mut grid, puzzle, is_safe, &mut log)
    };
    match found {
        Ok(true) => Outcome::found(Status::Solved, grid, log.stats),
        Ok(false) => Outcome::failed(Error::Unsolvable, log.stats),
        Err(LimitReached) => Outcome::failed(Error::Limit, log.stats),
    }
}
