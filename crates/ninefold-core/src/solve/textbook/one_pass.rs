//! One pass: backtracking, with one loop that checks the row, the column and the box together.

use super::Look;
use crate::grid::{Cell, Shape};

pub(super) fn is_safe(shape: Shape, cell: Cell, has_digit: &mut impl Look) -> bool {
    let (row, column) = (cell.row(), cell.column());
    // Both are 3 in a 9×9 grid.
    let (height, width) = (shape.box_rows(), shape.box_columns());
    for i in 0..shape.side() {
        let in_row = Cell::new(row, i);
        let in_column = Cell::new(i, column);
        let in_box =
            Cell::new(height * (row / height) + i / width, width * (column / width) + i % width);
        if has_digit(in_row) || has_digit(in_column) || has_digit(in_box) {
            return false;
        }
    }
    true
}
