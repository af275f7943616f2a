//! Brute force: backtracking, with a separate scan of the column, the row and the box.

use super::Look;
use crate::grid::{Cell, Shape};

pub(super) fn is_safe(shape: Shape, cell: Cell, has_digit: &mut impl Look) -> bool {
    !in_column(shape, cell, has_digit)
        && !in_row(shape, cell, has_digit)
        && !in_box(shape, cell, has_digit)
}

fn in_column(shape: Shape, cell: Cell, has_digit: &mut impl Look) -> bool {
    (0..shape.side()).any(|row| has_digit(Cell::new(row, cell.column())))
}

fn in_row(shape: Shape, cell: Cell, has_digit: &mut impl Look) -> bool {
    (0..shape.side()).any(|column| has_digit(Cell::new(cell.row(), column)))
}

fn in_box(shape: Shape, cell: Cell, has_digit: &mut impl Look) -> bool {
    let (height, width) = (shape.box_rows(), shape.box_columns());
    let (top, left) = (cell.row() / height * height, cell.column() / width * width);
    (top..top + height)
        .any(|row| (left..left + width).any(|column| has_digit(Cell::new(row, column))))
}
