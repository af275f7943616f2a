//! Which cells must differ.

use super::{CellSet, Mask, Model, Sum, combinations};

/// For each cell, those that can never hold the same digit.
pub struct Sight(Vec<CellSet>);

impl Sight {
    pub fn new(model: &Model) -> Self {
        // A cell sees itself here, which makes the questions below simpler.
        let cells = (0..=u8::MAX).take(model.masks.len());
        Self(cells.map(|cell| CellSet::from_iter([cell])).collect()).with_own(model)
    }

    /// What holds in one branch of a choice.
    pub fn within(&self, branch: &Model) -> Self {
        Self(self.0.clone()).with_own(branch)
    }

    fn with_own(self, model: &Model) -> Self {
        let Self(mut seen) = self;
        for &group in model.houses.iter().chain(&model.groups) {
            group.iter().for_each(|cell| seen[usize::from(cell)] |= group);
        }
        let relations = model.relations.iter().filter(|relation| relation.forbids_repeats());
        for &[a, b] in model.differing.iter().chain(relations.flat_map(|r| &r.pairs)) {
            seen[usize::from(a)].insert(b);
            seen[usize::from(b)].insert(a);
        }
        Self(seen)
    }

    /// Whether the cell differs from all the others.
    pub fn sees_all(&self, cell: u8, others: CellSet) -> bool {
        others.is_within(self.0[usize::from(cell)])
    }

    pub fn all_differ(&self, cells: CellSet) -> bool {
        cells.iter().all(|cell| self.sees_all(cell, cells))
    }

    /// If a sum is a killer cage, the sets of digits that it may hold within a position.
    pub fn cage_sets(&self, sum: &Sum, position: &[Mask]) -> Option<Vec<Mask>> {
        /// A cage with more sets than this is cheaper as a plain sum.
        const MOST_SETS: usize = 64;
        if !sum.is_plain() || sum.plus.is_empty() || !self.all_differ(sum.plus) {
            return None;
        }
        let digits = sum.plus.iter().fold(0, |all, cell| all | position[usize::from(cell)]);
        let sets = combinations(digits, sum.plus.len(), sum.total.max(0) as u32);
        (sets.len() <= MOST_SETS).then_some(sets)
    }

    /// The other cells that differ from all of these.
    pub fn seeing_all(&self, cells: CellSet) -> CellSet {
        let seen = cells.iter().map(|cell| self.0[usize::from(cell)]);
        seen.reduce(|a, b| a & b).unwrap_or_default() - cells
    }

    /// Divides the cells into groups that all differ, with at most `largest` cells in each. Few and
    /// large groups give a sum the tightest bounds.
    pub fn divide(&self, mut cells: CellSet, largest: usize) -> Vec<CellSet> {
        let mut groups = Vec::new();
        while let Some(group) =
            cells.iter().map(|seed| self.grow(seed, cells, largest)).max_by_key(|set| set.len())
        {
            groups.push(group);
            cells = cells - group;
        }
        groups
    }

    fn grow(&self, seed: u8, cells: CellSet, largest: usize) -> CellSet {
        let mut group = CellSet::from_iter([seed]);
        let mut possible = (cells & self.0[usize::from(seed)]) - group;
        let kept_by = |cell: u8, possible: CellSet| possible & self.0[usize::from(cell)];
        while group.len() < largest
            && let Some(cell) = possible.iter().max_by_key(|&cell| kept_by(cell, possible).len())
        {
            group.insert(cell);
            possible = kept_by(cell, possible) - group;
        }
        group
    }
}
