//! Whether a grid has cages at all.
//!
//! To the network, which sees one cell, grain or the print from the back of a page can look like
//! an outline. But it is sure of nearly every cell of a true cage.

use crate::{CellScan, Sides};

const SURE: f32 = 0.9;

fn count_caged(cells: &[CellScan], chance: f32) -> usize {
    cells.iter().filter(|cell| cell.caged > chance).count()
}

/// Whether cages cover much of the grid, as a killer's do.
pub(crate) fn are_many(cells: &[CellScan]) -> bool {
    let sure = count_caged(cells, SURE);
    4 * sure > cells.len() && 3 * sure >= 2 * count_caged(cells, 0.5)
}

/// Whether some of a grid's cells show a clear cage, or more sums than grain would.
pub(crate) fn may_be_among<'a>(mut cells: impl Iterator<Item = &'a CellScan> + Clone) -> bool {
    const MOST_STRAY_SUMS: usize = 2;
    let sums = cells.clone().filter(|cell| cell.units[10] < 0.5).count();
    sums > MOST_STRAY_SUMS || cells.any(|cell| cell.caged > SURE)
}

/// Clears every sign of a cage, unless there are many or a clear one has a sum.
pub(crate) fn clear_if_none(cells: &mut [CellScan]) {
    let has_sum = |cell: &CellScan| cell.caged > 0.97 && cell.units[10] < 0.03;
    let are_clear = 3 * count_caged(cells, SURE) >= 2 * count_caged(cells, 0.5);
    if are_many(cells) || are_clear && cells.iter().any(has_sum) {
        return;
    }
    for cell in cells {
        cell.caged = 0.0;
        cell.cage_border = Sides { left: 0.0, above: 0.0 };
    }
}
