//! One sweep of a program over every busy lane. This is all the vector code of the search.

use super::board::{Board, Plane};
use super::narrow;
use super::program::Program;
use super::tables::{MIRRORS, digit_count};
use crate::backend::Task;
use crate::vector::{Block, MAX_LANES, Vector, Wide};

/// The nodes in the lanes.
pub(super) struct Planes {
    pub cells: Plane,
    /// The cells as the round found them.
    before: Plane,
    mirrored: Plane,
}

impl Planes {
    pub fn new() -> Box<Self> {
        const EMPTY: Plane = [Wide::ZERO; _];
        Box::new(Self { cells: EMPTY, before: EMPTY, mirrored: EMPTY })
    }
}

pub(super) struct Round<'a> {
    pub program: &'a Program,
    pub planes: &'a mut Planes,
    pub scratch: &'a mut [Wide],
    /// A bit for each lane that has a node.
    pub busy: u32,
    /// For each cell, how bad a place it is to split, apart from its number of digits.
    pub handicaps: &'a [u16],
    /// Takes the first constraint that failed in each lane.
    pub failures: &'a mut [u32; MAX_LANES],
}

/// What became of the lanes.
pub(super) struct Verdicts {
    /// A bit for each lane in which a constraint failed.
    pub dead: u32,
    /// How many cells lost digits.
    pub changes: Wide,
    /// The cell to split, or [`NO_CELL`] if each has one digit.
    pub best_cells: Wide,
}

pub(super) const NO_CELL: u16 = u16::MAX;

/// A handicap counts this much for each halving of a cell's weight.
pub(super) const HANDICAP_OF_HALF: u32 = 64;

impl Task for Round<'_> {
    type Output = Verdicts;

    #[inline(always)]
    fn run<V: Vector>(mut self) -> Verdicts {
        let mut verdicts = Verdicts { dead: 0, changes: Wide::ZERO, best_cells: Wide::ZERO };
        for group in 0..MAX_LANES / V::LANES {
            let busy = self.busy & V::ALL_LANES << (group * V::LANES);
            if busy != 0 {
                verdicts.dead |= self.sweep::<V>(group, busy);
                self.judge::<V>(group, &mut verdicts);
            }
        }
        verdicts
    }
}

impl Round<'_> {
    /// Returns the lanes that died.
    #[inline(always)]
    fn sweep<V: Vector>(&mut self, group: usize, busy: u32) -> u32 {
        let Planes { cells, before, mirrored } = &mut *self.planes;
        let Program { side, constraints, sums, summed, .. } = self.program;
        for (cell, copy) in cells.iter().zip(before).take(self.program.cell_count()) {
            V::read(cell, group).write(copy, group);
        }
        let mut alive = busy;
        let mut blame = |index: usize, failed: u32| {
            let died = failed << (group * V::LANES) & alive;
            alive &= !died;
            for lane in crate::vector::each_lane(died) {
                self.failures[lane] = index as u32;
            }
        };

        let mut board = Board::<V>::new(cells, group, *side);
        let (scratch, stack) = self.scratch.split_at_mut(self.program.scratch_len);
        let mut forks = narrow::Forks::new(stack);
        for (index, constraint) in constraints.iter().enumerate() {
            let failed = narrow::constraint(constraint, &mut board, mirrored, scratch, &mut forks);
            blame(index, forks.pass(failed).lanes());
        }

        let mirror = &MIRRORS[*side];
        let mut boards = [board, Board::new(mirrored, group, *side)];
        for &cell in summed {
            boards[1].set(cell, mirror.apply(boards[0].get(cell), *side));
        }
        for (index, sum) in sums.iter().enumerate() {
            blame(constraints.len() + index, narrow::sum(sum, &mut boards, scratch).lanes());
        }
        for &cell in summed {
            boards[0].keep(&[cell], mirror.apply(boards[1].get(cell), *side));
        }
        busy & !alive
    }

    /// The best cell to split has the most weight for its number of digits to the power 1.5.
    #[inline(always)]
    fn judge<V: Vector>(&self, group: usize, verdicts: &mut Verdicts) {
        /// The logarithm of that power, from one digit up, in quarters of a handicap's units.
        const LOGARITHMS: Block = [0, 24, 38, 48, 56, 62, 67, 72, 76, 80, 83, 86, 89, 91, 94, 96];
        let Planes { cells, before, .. } = &*self.planes;
        let mut changes = V::zero();
        let mut best_cost = V::splat(u16::MAX);
        let mut best_cell = V::splat(NO_CELL);
        for (cell, ((now, before), &handicap)) in
            cells.iter().zip(before).zip(self.handicaps).enumerate()
        {
            let digits = V::read(now, group);
            changes = changes.add(digits.xor(V::read(before, group)).min(V::splat(1)));
            let mut spare_digits = digit_count(digits).saturating_sub(V::splat(1));
            if self.program.key_digits[cell] != 0 {
                let keys = digits.and(V::splat(self.program.key_digits[cell]));
                let is_one_kind = keys.min(digits.xor(keys)).is_zero();
                spare_digits = is_one_kind.select(spare_digits, V::splat(1));
            }
            let cost = spare_digits.look_up(&LOGARITHMS).shift_left::<2>().add(V::splat(handicap));
            let cost = cost.or(spare_digits.is_zero());
            let is_no_better = best_cost.saturating_sub(cost).is_zero();
            best_cell = is_no_better.select(best_cell, V::splat(cell as u16));
            best_cost = best_cost.min(cost);
        }
        changes.write(&mut verdicts.changes, group);
        best_cell.write(&mut verdicts.best_cells, group);
    }
}
