//! One pass: backtracking, with one loop that checks the row, the column and the box together.

use crate::grid::{Cell, Digit, Grid};

pub(super) fn is_safe(grid: &Grid, cell: Cell, digit: Digit) -> bool {
    let (row, column) = (cell.row(), cell.column());
    // Both are 3 in a 9×9 grid.
    let (height, width) = (grid.shape().box_rows(), grid.shape().box_columns());
    for i in 0..grid.shape().side() {
        let in_row = Cell::new(row, i);
        let in_column = Cell::new(i, column);
        let in_box =
            Cell::new(height * (row / height) + i / width, width * (column / width) + i % width);
        if [in_row, in_column, in_box].iter().any(|&other| grid.get(other) == Some(digit)) {
            return false;
        }
    }
    true
}
