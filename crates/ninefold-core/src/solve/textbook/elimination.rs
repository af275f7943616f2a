//! Candidate elimination: fill only the cells that have one digit left. It never guesses.

use super::{Log, Move, Watcher};
use crate::error::Error;
use crate::grid::{Cell, Digit};
use crate::puzzle::Candidates;

/// `table` holds each cell's allowed set, which is empty for a filled cell.
pub(super) fn eliminate(table: &mut Candidates, log: &mut Log<impl Watcher>) -> Result<(), Error> {
    while let Some((cell, digit)) = forced_cell(table) {
        // This also deletes the digit from the sets of the cell's row, column and box. In a
        // variant it deletes every digit that would now break a rule.
        table.place(cell, digit);
        log.record(Move::Place(cell, digit))?;
    }

    // An empty set means either "filled" or "nothing fits", so ask the grid which.
    let grid = table.grid();
    let mut empty_cells = grid.shape().cells().filter(|&cell| grid.get(cell).is_none());
    if grid.is_full() {
        Ok(())
    } else if empty_cells.any(|cell| table.get(cell).is_empty()) {
        Err(Error::Unsolvable)
    } else {
        Err(Error::Stuck)
    }
}

/// The first cell whose set has one member.
fn forced_cell(table: &Candidates) -> Option<(Cell, Digit)> {
    table.grid().shape().cells().find_map(|cell| Some((cell, table.get(cell).single()?)))
}
