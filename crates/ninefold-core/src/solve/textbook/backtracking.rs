//! The search that `brute_force` and `one_pass` share. They differ only in `is_safe`.

use super::{Log, Move, Watcher};
use crate::grid::{Cell, Digit, Grid};
use crate::limits::LimitReached;
use crate::puzzle::Puzzle;

/// Fills every empty cell and returns true, or leaves the grid as it was and returns false.
pub(super) fn fill(
    grid: &mut Grid,
    puzzle: &Puzzle,
    is_safe: impl Fn(&Grid, Cell, Digit) -> bool + Copy,
    log: &mut Log<impl Watcher>,
) -> Result<bool, LimitReached> {
    let Some(cell) = first_empty_cell(grid) else {
        return Ok(true);
    };
    // These are 1 to 9 in turn, unless the puzzle came with pencil marks.
    for digit in puzzle.marked(cell) {
        log.record(Move::Check(cell, digit))?;
        if is_safe(grid, cell, digit) {
            grid.set(cell, Some(digit));
            log.record(Move::Place(cell, digit))?;
            if fill(grid, puzzle, is_safe, log)? {
                return Ok(true);
            }
            grid.set(cell, None);
            log.record(Move::Undo(cell))?;
        }
    }
    Ok(false)
}

fn first_empty_cell(grid: &Grid) -> Option<Cell> {
    let index = grid.values().iter().position(|&value| value == 0)?;
    Some(grid.shape().cell(index))
}
