//! Help for whoever typed a puzzle that has no solution, or several.

use super::Solver;
use crate::grid::Cell;
use crate::puzzle::Puzzle;
use crate::status::{Error, Status};
use crate::words::list;
use std::fmt;

/// Where a typing slip is likely. It is written as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    cells: Vec<Cell>,
    text: String,
}

impl Slip {
    /// The givens that may be wrong, or the cells of which one may lack a given.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}

impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl Solver {
    /// Looks for the slip behind `status`, which solving the puzzle gave. There is none to find
    /// unless it has no solution or several.
    ///
    /// ```
    /// use ninefold::{Cell, Solver};
    ///
    /// let puzzle = "1234341221434324".parse()?;
    /// let slip = Solver::new().find_slip(&puzzle, Solver::new().solve(&puzzle).status())?;
    /// assert_eq!(slip.unwrap().cells(), [Cell::new(3, 3)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn find_slip(&self, puzzle: &Puzzle, status: Status) -> Result<Option<Slip>, Error> {
        Ok(match status {
            Status::Multiple => Some(missing_given(self.ambiguous_cells(puzzle)?)),
            Status::Unsolvable | Status::Invalid => {
                Some(wrong_given(self.suspect_givens(puzzle)?, puzzle))
            }
            _ => None,
        })
    }
}

fn missing_given(cells: Vec<Cell>) -> Slip {
    let text = format!(
        "Two of its solutions differ at {}, so a given may be missing from one of those cells.",
        list(&cells, "and")
    );
    Slip { cells, text }
}

fn wrong_given(cells: Vec<Cell>, puzzle: &Puzzle) -> Slip {
    let text = match &cells[..] {
        [] if puzzle.sukaku().is_some() => {
            "No one given is at fault: the pencil marks may lack a digit.".to_owned()
        }
        [] => "No one given is at fault: at least two must be wrong.".to_owned(),
        [cell] => format!("Without the given at {cell} it has a solution. Is that a typing slip?"),
        _ => format!(
            "Without any one of the givens at {} it has a solution. Is one a typing slip?",
            list(&cells, "and")
        ),
    };
    Slip { cells, text }
}
