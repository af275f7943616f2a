//! The rows, columns and boxes of each shape, worked out once.

use super::CellSet;
use crate::grid::Shape;
use ninefold_kernel::rules::{Cells, LARGEST_SIDE};
use std::sync::OnceLock;

/// The rows, then the columns, then any boxes.
pub(super) struct UsualHouses {
    pub sets: Vec<CellSet>,
    /// The same, as lists.
    pub lists: Vec<Cells>,
}

impl UsualHouses {
    pub fn of(shape: Shape) -> &'static Self {
        type ByColumns = [OnceLock<UsualHouses>; LARGEST_SIDE + 1];
        static BY_BOX: [ByColumns; LARGEST_SIDE + 1] =
            [const { [const { OnceLock::new() }; _] }; _];
        BY_BOX[shape.box_rows()][shape.box_columns()].get_or_init(|| Self::new(shape))
    }

    fn new(shape: Shape) -> Self {
        let cells_of = |house| shape.cells_of(house).map(|cell| shape.index(cell) as u8).collect();
        let sets: Vec<CellSet> = shape.houses().map(cells_of).collect();
        Self { lists: sets.iter().map(|set| set.to_list()).collect(), sets }
    }
}
