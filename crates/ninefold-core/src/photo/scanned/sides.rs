//! The sides between cells, and the groups that they leave. Cells are numbered in reading order.

use ninefold_scan::{CellScan, Scan, Sides};

/// The side that two cells share.
#[derive(Clone, Copy)]
pub(super) struct Side {
    pub cells: [usize; 2],
    /// That it is a border.
    pub chance: f32,
}

impl Side {
    /// Those of a grid, from the least likely to be a border of this kind.
    pub fn all(scan: &Scan, kind: fn(&CellScan) -> Sides) -> Vec<Self> {
        let mut sides = Vec::new();
        for (index, Sides { left, above }) in scan.cells.iter().map(kind).enumerate() {
            if index % scan.side > 0 {
                sides.push(Self { cells: [index - 1, index], chance: left });
            }
            if index >= scan.side {
                sides.push(Self { cells: [index - scan.side, index], chance: above });
            }
        }
        sides.sort_by(|a, b| a.chance.total_cmp(&b.chance));
        sides
    }

    /// The chance that it is as these groups have it.
    pub fn support_for<T: PartialEq>(&self, groups: &[T]) -> f32 {
        let [first, second] = self.cells;
        if groups[first] == groups[second] { 1.0 - self.chance } else { self.chance }
    }
}

/// Cells that are being joined into groups. A group is named after its first cell.
pub(super) struct Joining {
    names: Vec<usize>,
    /// By name.
    members: Vec<Vec<usize>>,
}

impl Joining {
    /// Each cell starts alone.
    pub fn new(cells: usize) -> Self {
        Self { names: (0..cells).collect(), members: (0..cells).map(|cell| vec![cell]).collect() }
    }

    /// Joins the groups on the two hands of a side, if `allows` their cells.
    pub fn join_if(&mut self, side: &Side, allows: impl FnOnce(&[usize], &[usize]) -> bool) {
        let [first, second] = side.cells.map(|cell| self.names[cell]);
        if first == second || !allows(&self.members[first], &self.members[second]) {
            return;
        }
        let [kept, dropped] = [first.min(second), first.max(second)];
        for cell in std::mem::take(&mut self.members[dropped]) {
            self.names[cell] = kept;
            self.members[kept].push(cell);
        }
    }

    /// The name of each cell's group.
    pub fn names(&self) -> &[usize] {
        &self.names
    }

    /// The groups, and the cells of each, in reading order.
    pub fn into_groups(mut self) -> Vec<Vec<usize>> {
        self.members.retain(|cells| !cells.is_empty());
        self.members.iter_mut().for_each(|cells| cells.sort_unstable());
        self.members
    }
}
