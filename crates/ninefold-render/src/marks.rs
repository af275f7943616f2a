//! Where a cell's pencil marks go. Lengths are in cells, and zero is the grid's top left corner.

use ninefold_core::grid::Shape;
use ninefold_core::ink::Point;
use ninefold_core::rules::decoration::centre;
use ninefold_logic::Candidate;

#[derive(Clone, Copy)]
pub(super) struct MarkLayout {
    rows: usize,
    columns: usize,
    /// Whether pencil marks must keep clear of the edges of their cell.
    pub is_crowded: bool,
}

impl MarkLayout {
    /// The rows and columns are those of a box, if there are boxes.
    pub fn new(shape: Shape, is_crowded: bool) -> Self {
        if shape.one_grid().own_rule().is_none() {
            return Self { rows: shape.box_rows(), columns: shape.box_columns(), is_crowded };
        }
        let digits = shape.digit_count();
        let columns = (digits - 1).isqrt() + 1;
        Self { rows: digits.div_ceil(columns), columns, is_crowded }
    }

    pub const fn rows_and_columns(self) -> [usize; 2] {
        [self.rows, self.columns]
    }

    /// The distance between pencil marks.
    pub fn pitch(self) -> f32 {
        let share = if self.is_crowded { 0.62 } else { 0.9 };
        share / self.columns.max(self.rows) as f32
    }

    pub fn centre(self, candidate: Candidate) -> Point {
        let index = candidate.digit().index();
        let below_label = if self.is_crowded { 0.08 } else { 0.0 };
        let offset =
            |place: usize, count: usize| (place as f32 - (count - 1) as f32 / 2.0) * self.pitch();
        let across = offset(index % self.columns, self.columns);
        let down = offset(index / self.columns, self.rows);
        centre(candidate.cell()) + Point(across, below_label + down)
    }
}
