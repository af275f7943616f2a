//! Shaded cells, and shapes that fill a cell.

use crate::CellScan;
use crate::flat::{FlatGrid, median_of};

/// How much the ground changes from each cell to the next, in greys.
pub(crate) struct Grounds {
    side: usize,
    /// The two cells, and how much lighter the second is.
    steps: Vec<([usize; 2], f32)>,
    /// A smaller step is no change.
    least: f32,
}

impl Grounds {
    pub fn of(grid: &FlatGrid, faintest: f32) -> Self {
        // A digit may fill the middle of its cell, but not most of this.
        let grounds: Vec<f32> =
            grid.cells().map(|cell| grid.ground(grid.middle_of(cell), 0.3)).collect();
        let step = |cells: [usize; 2]| (cells, grounds[cells[1]] - grounds[cells[0]]);
        let steps: Vec<_> = grid.sides().map(|side| step(side.cells)).collect();
        // Light falls unevenly on a page, and then most pairs differ a little.
        let unevenness = median_of(steps.iter().map(|(_, step)| step.abs())).min(faintest);
        Self { side: grid.side, steps, least: faintest + 3.0 * unevenness }
    }

    /// Whether just these cells are shaded: the ground changes one way at nearly every side that
    /// leads into them, and at few others.
    pub fn shade_just(&self, is_in: impl Fn(usize) -> bool) -> bool {
        let (edge, others): (Vec<_>, Vec<_>) =
            self.steps.iter().partition(|&&([a, b], _)| is_in(a) != is_in(b));
        let inwards =
            |&&([_, second], step): &&([usize; 2], f32)| if is_in(second) { step } else { -step };
        let count = |sign: f32| {
            edge.iter().map(inwards).filter(|step| sign * step > 0.5 * self.least).count()
        };
        let strays = others.iter().filter(|(_, step)| step.abs() > self.least).count();
        !edge.is_empty()
            && 10 * count(1.0).max(count(-1.0)) >= 8 * edge.len()
            && 3 * strays < others.len()
    }

    /// How many times an empty cell differs from an empty one next to it.
    ///
    /// Apps shade digits in many ways, and whole boxes or cages, and the row and the column of a
    /// selected cell. So none of those count.
    pub fn changes(&self, cells: &[CellScan]) -> usize {
        let is_comparable = |[first, second]: [usize; 2]| {
            let CellScan { wall, cage_border, .. } = cells[second];
            let borders = if second == first + 1 {
                [wall.left, cage_border.left]
            } else {
                [wall.above, cage_border.above]
            };
            [first, second].iter().all(|&cell| cells[cell].empty > 0.5)
                && borders.iter().all(|&chance| chance < 0.5)
        };
        let changed = self
            .steps
            .iter()
            .filter(|&&(cells, step)| step.abs() > self.least && is_comparable(cells));
        let pairs: Vec<[usize; 2]> = changed.map(|&(cells, _)| cells).collect();
        let sees = |cell: usize, other: usize| {
            cell / self.side == other / self.side || cell % self.side == other % self.side
        };
        let unexplained = |selected: usize| {
            let is_explained = |&&[a, b]: &&[usize; 2]| {
                a == selected || b == selected || sees(selected, a) != sees(selected, b)
            };
            pairs.len() - pairs.iter().filter(is_explained).count()
        };
        (0..cells.len()).map(unexplained).min().unwrap_or(0)
    }
}
