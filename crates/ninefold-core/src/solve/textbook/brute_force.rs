//! Brute force: backtracking, with a separate scan of the column, the row and the box.

use crate::grid::{Cell, Digit, Grid};

pub(super) fn is_safe(grid: &Grid, cell: Cell, digit: Digit) -> bool {
    !in_column(grid, cell, digit) && !in_row(grid, cell, digit) && !in_box(grid, cell, digit)
}

fn in_column(grid: &Grid, cell: Cell, digit: Digit) -> bool {
    (0..grid.shape().side()).any(|row| grid.get(Cell::new(row, cell.column())) == Some(digit))
}

fn in_row(grid: &Grid, cell: Cell, digit: Digit) -> bool {
    (0..grid.shape().side()).any(|column| grid.get(Cell::new(cell.row(), column)) == Some(digit))
}

fn in_box(grid: &Grid, cell: Cell, digit: Digit) -> bool {
    let (height, width) = (grid.shape().box_rows(), grid.shape().box_columns());
    let (top, left) = (cell.row() / height * height, cell.column() / width * width);
    (top..top + height).any(|row| {
        (left..left + width).any(|column| grid.get(Cell::new(row, column)) == Some(digit))
    })
}
