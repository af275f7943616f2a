//! Lists of cells that several rules need.

use super::error::{Flaw, require};
use crate::grid::{Cell, Shape};

/// Rows down and columns to the right.
pub type Offset = (isize, isize);

pub const SIDES: [Offset; 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

/// The cell at an offset from another, if that is in the grid.
pub fn moved(shape: Shape, cell: Cell, offset: Offset) -> Option<Cell> {
    shifted(cell, offset).filter(|&cell| shape.contains(cell))
}

/// The same, whatever the grid.
#[inline]
pub fn shifted(cell: Cell, (down, right): Offset) -> Option<Cell> {
    let row = u8::try_from(cell.row() as isize + down).ok()?;
    let column = u8::try_from(cell.column() as isize + right).ok()?;
    Some(Cell::new(row.into(), column.into()))
}

/// Each cell once.
pub(super) fn in_reading_order(cells: impl IntoIterator<Item = Cell>) -> Vec<Cell> {
    let mut cells: Vec<Cell> = cells.into_iter().collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}

pub const fn offset(from: Cell, to: Cell) -> Offset {
    (to.row() as isize - from.row() as isize, to.column() as isize - from.column() as isize)
}

/// The cells from `first` to the edge of the grid, in steps that must not be zero.
pub fn ray(shape: Shape, first: Cell, step: Offset) -> Vec<Cell> {
    std::iter::successors(Some(first), |&cell| moved(shape, cell, step)).collect()
}

/// Each cell with the one at each offset from it.
pub(super) fn pairs_at(shape: Shape, offsets: &[Offset]) -> Vec<[Cell; 2]> {
    let mut pairs = Vec::with_capacity(shape.cell_count() * offsets.len());
    for cell in shape.cells() {
        let others = offsets.iter().filter_map(|&offset| moved(shape, cell, offset));
        pairs.extend(others.map(|other| [cell, other]));
    }
    pairs
}

/// Each two cells that share a side, the upper or left one first.
pub fn edges(shape: Shape) -> Vec<[Cell; 2]> {
    pairs_at(shape, &[(0, 1), (1, 0)])
}

/// Each cell of a line with the one `distance` further on.
pub(super) fn along(cells: &[Cell], distance: usize) -> Vec<[Cell; 2]> {
    cells.iter().zip(cells.iter().skip(distance)).map(|(&first, &second)| [first, second]).collect()
}

pub(super) fn every_pair(cells: &[Cell]) -> Vec<[Cell; 2]> {
    (1..cells.len()).flat_map(|distance| along(cells, distance)).collect()
}

/// The cells that are equally far from the two ends of a line.
pub(super) fn mirrored(cells: &[Cell]) -> Vec<[Cell; 2]> {
    let pairs = cells.iter().zip(cells.iter().rev()).take(cells.len() / 2);
    pairs.map(|(&first, &second)| [first, second]).collect()
}

/// The cells of a line that may loop or cross itself, each once.
pub fn each_once(cells: &[Cell]) -> Vec<Cell> {
    let mut distinct = Vec::new();
    for &cell in cells {
        if !distinct.contains(&cell) {
            distinct.push(cell);
        }
    }
    distinct
}

/// The two ends of a line of two or more cells, and the cells between them.
pub(super) fn ends_and_inside(cells: &[Cell]) -> ([Cell; 2], &[Cell]) {
    let last = cells.len() - 1;
    ([cells[0], cells[last]], &cells[1..last])
}

pub(super) fn require_line(cells: &[Cell]) -> Result<(), Flaw> {
    require(cells.len() >= 2, "a line needs at least two cells")
}

/// Requires one or more cells, with none of them twice.
pub fn require_set(cells: &[Cell]) -> Result<(), Flaw> {
    require(!cells.is_empty(), "there are no cells")?;
    match (1..cells.len()).find(|&index| cells[..index].contains(&cells[index])) {
        Some(index) => Err(format!("{} is listed twice", cells[index]).into()),
        None => Ok(()),
    }
}

/// Requires a straight line from edge to edge, and gives its step.
fn step_across(shape: Shape, cells: &[Cell]) -> Option<Offset> {
    let [first, second, ..] = *cells else { return None };
    let (down, right) = offset(first, second);
    let is_whole = shape.contains(first)
        && down.abs().max(right.abs()) == 1
        && moved(shape, first, (-down, -right)).is_none()
        && ray(shape, first, (down, right)) == cells;
    is_whole.then_some((down, right))
}

pub(super) fn require_row_or_column(shape: Shape, cells: &[Cell]) -> Result<(), Flaw> {
    let is_straight = step_across(shape, cells).is_some_and(|step| SIDES.contains(&step));
    require(is_straight, "the cells must be a whole row or column, from the clue inwards")
}

pub(super) fn require_diagonal(shape: Shape, cells: &[Cell]) -> Result<(), Flaw> {
    let is_end = |index: usize, count: usize| index == 0 || index == count - 1;
    let is_diagonal = match cells {
        [corner] => is_end(corner.row(), shape.rows()) && is_end(corner.column(), shape.columns()),
        _ => step_across(shape, cells).is_some_and(|step| !SIDES.contains(&step)),
    };
    require(is_diagonal, "the cells must be a whole diagonal, from the clue inwards")
}

pub fn share_a_side(first: Cell, second: Cell) -> bool {
    SIDES.contains(&offset(first, second))
}

/// Whether two areas overlap or share a side.
pub(super) fn meet(first: &[Cell], second: &[Cell]) -> bool {
    first.iter().any(|&a| second.iter().any(|&b| a == b || share_a_side(a, b)))
}

/// The parts of an area that hang together by their sides, all in reading order.
pub fn pieces(cells: &[Cell]) -> Vec<Vec<Cell>> {
    let mut rest = cells.to_vec();
    rest.sort_unstable();
    let mut pieces = Vec::new();
    while !rest.is_empty() {
        let mut piece = vec![rest.remove(0)];
        let mut next = 0;
        while let Some(&cell) = piece.get(next) {
            piece.extend(rest.extract_if(.., |&mut other| share_a_side(cell, other)));
            next += 1;
        }
        piece.sort_unstable();
        pieces.push(piece);
    }
    pieces
}
