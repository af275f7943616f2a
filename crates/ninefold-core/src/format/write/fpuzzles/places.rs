//! Places in and around the grid, by the names that f-puzzles gives them.

use crate::grid::Cell;
use crate::rules::geometry::{Offset, offset};
use crate::rules::{LittleKiller, Rule};
use serde_json::Value;

/// The name of the place at an offset from a cell, which may be outside the grid.
fn name_at(cell: Cell, (down, right): Offset) -> String {
    format!("R{}C{}", cell.row() as isize + 1 + down, cell.column() as isize + 1 + right)
}

pub(super) fn name(cell: Cell) -> String {
    name_at(cell, (0, 0))
}

pub(super) fn names(cells: &[Cell]) -> Value {
    cells.iter().map(|&cell| name(cell)).collect()
}

/// The step from an outside clue into the grid.
pub(super) fn inwards(cells: &[Cell]) -> Offset {
    match *cells {
        [first, second, ..] => offset(first, second),
        // A corner's diagonal crosses the corner.
        _ => {
            (if cells[0].row() == 0 { 1 } else { -1 }, if cells[0].column() == 0 { -1 } else { 1 })
        }
    }
}

/// Where a rule's number stands, if that is outside the grid.
pub(super) fn outside(rule: &Rule) -> Option<String> {
    let cells = match rule {
        Rule::LittleKiller(LittleKiller { cells, .. }) => cells,
        Rule::Sandwich(clue) => &clue.cells,
        Rule::XSum(clue) => &clue.cells,
        Rule::Skyscraper(clue) => &clue.cells,
        _ => return None,
    };
    let (down, right) = inwards(cells);
    Some(name_at(cells[0], (-down, -right)))
}

/// The cells that a rule's line is drawn through. An arrow's starts on the nearest of its circle.
pub(super) fn path(rule: &Rule) -> Vec<Cell> {
    use Rule::*;
    match rule {
        Arrow(arrow) => {
            let distance = |&cell: &Cell| {
                let (down, right) = offset(cell, arrow.shaft[0]);
                down.abs() + right.abs()
            };
            let start = arrow.circle.iter().copied().min_by_key(distance);
            start.into_iter().chain(arrow.shaft.iter().copied()).collect()
        }
        DoubleArrow(_) | RegionSum(_) | Zipper(_) | Thermometer(_) | Whisper(_) => rule.cells(),
        Renban(_) | Nabner(_) | Palindrome(_) | Between(_) | Lockout(_) => rule.cells(),
        Entropic(_) | Modular(_) => rule.cells(),
        _ => Vec::new(),
    }
}
