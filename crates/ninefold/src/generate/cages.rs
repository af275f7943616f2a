//! Cutting a solution into a killer's cages.
//!
//! Every cell starts as a cage of its own. Some pairs are joined as seeds, and the other cells then
//! join those. Each join is made in all its mirror images at once, which keeps the symmetry.

use super::Symmetry;
use super::partition::Partition;
use super::variant::digit_at;
use ninefold_core::grid::{Cell, Grid};
use ninefold_core::random::Random;
use ninefold_core::rules::geometry::edges;
use ninefold_core::rules::{Cage, Rule};
use ninefold_logic::Level;

/// What the cages of one killer must be like.
pub(super) struct Cages<'a> {
    solution: &'a Grid,
    pub symmetry: Symmetry,
    /// The size of the usual cage in a random cut, in tenths of a cell.
    usual_tenths: usize,
    largest: usize,
}

impl<'a> Cages<'a> {
    pub fn new(solution: &'a Grid, symmetry: Symmetry, level: Level) -> Self {
        // Larger cages say less.
        let (usual_tenths, largest) = match level {
            Level::Easy => (22, 4),
            Level::Medium => (24, 4),
            Level::Hard => (25, 5),
            Level::Expert => (27, 5),
            _ => (27, 6),
        };
        Self { solution, symmetry, usual_tenths, largest: largest.min(solution.shape().side() - 1) }
    }

    /// A cage of one cell would be a given in disguise.
    pub fn allows(&self, cells: &[Cell]) -> bool {
        let digits =
            cells.iter().fold(0_u32, |all, &cell| all | 1 << digit_at(self.solution, cell));
        (2..=self.largest).contains(&cells.len()) && digits.count_ones() as usize == cells.len()
    }

    pub fn rules(&self, partition: &Partition) -> Vec<Rule> {
        let rule = |cells: Vec<Cell>| {
            let sum = cells.iter().map(|&cell| digit_at(self.solution, cell)).sum();
            Cage::new(cells, sum).into()
        };
        partition.parts().into_iter().map(rule).collect()
    }
}

/// `None` if a cell is left on its own. Only the middle of a fourfold pattern may be.
pub(super) fn random_cages(cages: &Cages, random: &mut Random) -> Option<Partition> {
    let shape = cages.solution.shape();
    let mut cut = Cut::new(cages);
    let mut edges = edges(shape);
    random.shuffle(&mut edges);

    let seeds = 10 * shape.cell_count() / cages.usual_tenths;
    for &edge in &edges {
        if cut.joined_count < seeds && cut.singles_in(edge) == 2 {
            cut.try_to_join(edge);
        }
    }
    // A cell that has no seed beside it gets its turn once its neighbours have joined one.
    random.shuffle(&mut edges);
    for singles in [1, 1, 2, 1] {
        for &edge in &edges {
            if cut.singles_in(edge) == singles {
                cut.try_to_join(edge);
            }
        }
    }
    let singles = shape.cells().filter(|&cell| cut.is_single(cell)).count();
    let most_singles = usize::from(cages.symmetry == Symmetry::Rotate90);
    (singles <= most_singles).then(|| Partition::new(shape, |cell| cut.first_of(cell)))
}

struct Cut<'a> {
    cages: &'a Cages<'a>,
    /// For each cell, the first cell of its cage.
    firsts: Vec<u8>,
    /// For the first cell of each cage, the cage's digits as bits.
    digits: Vec<u32>,
    /// The cages of several cells.
    joined_count: usize,
}

impl<'a> Cut<'a> {
    fn new(cages: &'a Cages) -> Self {
        let values = cages.solution.values();
        let firsts = (0..=u8::MAX).take(values.len()).collect();
        Self {
            cages,
            firsts,
            digits: values.iter().map(|digit| 1 << digit).collect(),
            joined_count: 0,
        }
    }

    fn first_of(&self, cell: Cell) -> usize {
        self.firsts[cell.row() * self.cages.solution.shape().side() + cell.column()].into()
    }

    fn is_single(&self, cell: Cell) -> bool {
        self.digits[self.first_of(cell)].is_power_of_two()
    }

    fn singles_in(&self, edge: [Cell; 2]) -> usize {
        edge.iter().filter(|&&cell| self.is_single(cell)).count()
    }

    fn try_to_join(&mut self, edge: [Cell; 2]) {
        // A join that fails changes nothing, so only several have anything to undo.
        if self.cages.symmetry == Symmetry::None {
            self.join(edge);
            return;
        }
        let before = (self.firsts.clone(), self.digits.clone(), self.joined_count);
        let images = self.cages.symmetry.images(self.cages.solution.shape(), &edge);
        if !images.iter().all(|image| self.join([image[0], image[1]])) {
            (self.firsts, self.digits, self.joined_count) = before;
        }
    }

    /// Says whether the two cells can be in one cage.
    fn join(&mut self, edge: [Cell; 2]) -> bool {
        let [a, b] = edge.map(|cell| self.first_of(cell));
        if a == b {
            return true;
        }
        let digits = self.digits[a] | self.digits[b];
        if self.digits[a] & self.digits[b] != 0 || digits.count_ones() as usize > self.cages.largest
        {
            return false;
        }
        self.joined_count = self.joined_count + self.singles_in(edge) - 1;
        self.digits[a.min(b)] = digits;
        let [kept, dropped] = [a.min(b), a.max(b)].map(|first| first as u8);
        for first in &mut self.firsts {
            *first = if *first == dropped { kept } else { *first };
        }
        true
    }
}
