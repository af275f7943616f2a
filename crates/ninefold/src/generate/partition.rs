//! A grid cut into parts: a jigsaw's regions, or a killer's cages.

use super::Symmetry;
use ninefold_core::grid::{Cell, Shape};
use ninefold_core::rules::Rules;
use ninefold_core::rules::model::CellSet;
use ninefold_core::sorting::SharedSort;

#[derive(Clone)]
pub(super) struct Partition {
    shape: Shape,
    /// That of each cell. Each is below the number of cells.
    labels: Vec<u8>,
}

impl Partition {
    pub fn new(shape: Shape, label_of: impl Fn(Cell) -> usize) -> Self {
        Self { shape, labels: shape.cells().map(|cell| label_of(cell) as u8).collect() }
    }

    #[inline]
    pub fn label_of(&self, cell: Cell) -> usize {
        self.labels[cell.row() * self.shape.side() + cell.column()].into()
    }

    /// The label of each cell, in reading order.
    pub fn labels(&self) -> &[u8] {
        &self.labels
    }

    /// The cells that are in one part with this one.
    pub fn part_at(&self, cell: Cell) -> Vec<Cell> {
        self.part(self.label_of(cell))
    }

    fn part(&self, label: usize) -> Vec<Cell> {
        let mut cells = Vec::with_capacity(self.shape.side() + 1);
        cells.extend(memchr::memchr_iter(label as u8, &self.labels).map(|at| self.shape.cell(at)));
        cells
    }

    pub fn part_count(&self) -> usize {
        let mut is_used = vec![false; self.labels.len()];
        self.labels.iter().for_each(|&label| is_used[usize::from(label)] = true);
        is_used.into_iter().filter(|&is_used| is_used).count()
    }

    /// In the order of their first cells.
    pub fn parts(&self) -> Vec<Vec<Cell>> {
        let mut parts = vec![Vec::new(); self.labels.len()];
        self.shape.cells().for_each(|cell| parts[self.label_of(cell)].push(cell));
        parts.retain(|cells| !cells.is_empty());
        parts.order_by(|cells| cells[0]);
        parts
    }

    /// The first cell of each pair goes to the part of the second, and so in every mirror image.
    /// `None` unless each part that changed is still connected and symmetric, and `is_good`.
    pub fn after_moving(
        &self,
        moves: &[[Cell; 2]],
        symmetry: Symmetry,
        is_good: impl Fn(&[Cell]) -> bool,
    ) -> Option<Self> {
        let mut after = self.clone();
        let mut changed = CellSet::EMPTY;
        for mut pair in moves.iter().copied() {
            for _ in 0..symmetry.copies() {
                let [from, to] = pair.map(|cell| self.label_of(cell) as u8);
                after.labels[self.shape.index(pair[0])] = to;
                changed |= CellSet::from_iter([from, to]);
                pair = pair.map(|cell| symmetry.image(self.shape, cell));
            }
        }
        let is_sound = |label: usize| {
            let cells = after.part(label);
            cells.is_empty()
                || is_good(&cells) && is_connected(&cells) && after.has_images_of(&cells, symmetry)
        };
        changed.iter().map(usize::from).all(is_sound).then_some(after)
    }

    pub fn has(&self, symmetry: Symmetry) -> bool {
        self.parts().iter().all(|cells| self.has_images_of(cells, symmetry))
    }

    fn has_images_of(&self, cells: &[Cell], symmetry: Symmetry) -> bool {
        let is_in_one_part =
            |image: &Vec<Cell>| image.iter().all(|&c| self.label_of(c) == self.label_of(image[0]));
        symmetry == Symmetry::None || symmetry.images(self.shape, cells).iter().all(is_in_one_part)
    }
}

/// Whether steps between cells that share a side join them all. There must be one at least.
fn is_connected(cells: &[Cell]) -> bool {
    // Flags for the columns of each row, with an empty row at either end.
    let mut rows = [0_u32; Rules::LARGEST_SIDE + 2];
    let mut reached = rows;
    cells.iter().for_each(|cell| rows[cell.row() + 1] |= 1 << cell.column());
    reached[cells[0].row() + 1] = 1 << cells[0].column();
    loop {
        let before = reached;
        for (row, [above, own, below]) in (1..).zip(before.array_windows()) {
            reached[row] = rows[row] & (above | own | own << 1 | own >> 1 | below);
        }
        if reached == before {
            return reached == rows;
        }
    }
}
