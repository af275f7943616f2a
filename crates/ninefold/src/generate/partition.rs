//! A grid cut into parts: a jigsaw's regions, or a killer's cages.

use super::Symmetry;
use ninefold_core::grid::{Cell, Shape};
use ninefold_core::rules::geometry::pieces;

#[derive(Clone)]
pub(super) struct Partition {
    shape: Shape,
    /// That of each cell. Each is below the number of cells.
    labels: Vec<usize>,
}

impl Partition {
    pub fn new(shape: Shape, label_of: impl FnMut(Cell) -> usize) -> Self {
        Self { shape, labels: shape.cells().map(label_of).collect() }
    }

    pub fn label_of(&self, cell: Cell) -> usize {
        self.labels[self.shape.index(cell)]
    }

    /// The cells that are in one part with this one.
    pub fn part_at(&self, cell: Cell) -> Vec<Cell> {
        self.part(self.label_of(cell))
    }

    fn part(&self, label: usize) -> Vec<Cell> {
        let indices = (0..self.labels.len()).filter(|&index| self.labels[index] == label);
        indices.map(|index| self.shape.cell(index)).collect()
    }

    pub fn part_count(&self) -> usize {
        let mut is_used = vec![false; self.labels.len()];
        self.labels.iter().for_each(|&label| is_used[label] = true);
        is_used.into_iter().filter(|&is_used| is_used).count()
    }

    /// In the order of their first cells.
    pub fn parts(&self) -> Vec<Vec<Cell>> {
        let mut parts = vec![Vec::new(); self.labels.len()];
        self.shape.cells().for_each(|cell| parts[self.label_of(cell)].push(cell));
        parts.retain(|cells| !cells.is_empty());
        parts.sort_unstable_by_key(|cells| cells[0]);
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
        let mut changed = Vec::new();
        for image in moves.iter().flat_map(|pair| symmetry.images(self.shape, pair)) {
            after.labels[self.shape.index(image[0])] = self.label_of(image[1]);
            changed.extend(image.iter().map(|&cell| self.label_of(cell)));
        }
        changed.sort_unstable();
        changed.dedup();
        let is_sound = |label: usize| {
            let cells = after.part(label);
            cells.is_empty()
                || is_good(&cells)
                    && pieces(&cells).len() == 1
                    && after.has_images_of(&cells, symmetry)
        };
        changed.into_iter().all(is_sound).then_some(after)
    }

    pub fn has(&self, symmetry: Symmetry) -> bool {
        self.parts().iter().all(|cells| self.has_images_of(cells, symmetry))
    }

    fn has_images_of(&self, cells: &[Cell], symmetry: Symmetry) -> bool {
        let is_in_one_part =
            |image: &Vec<Cell>| image.iter().all(|&c| self.label_of(c) == self.label_of(image[0]));
        symmetry.images(self.shape, cells).iter().all(is_in_one_part)
    }
}
