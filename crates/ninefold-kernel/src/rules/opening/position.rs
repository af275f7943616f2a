//! Where each digit may still go, and the singles that follow.

use super::layout::Layout;
use crate::rules::tables::{digit_count, if_single};
use crate::rules::{LARGEST_SIDE, Mask};
use crate::vector::{MAX_LANES, Vector, Wide, each_lane, first_lanes};
use std::marker::PhantomData;

pub(super) const ANY_SIDE: usize = 0;

pub(super) enum State {
    Dead,
    Solved,
    Stalled,
}

/// Each cell's digits: a vector for each column, with a row in each lane.
pub(super) type Columns = [Wide; LARGEST_SIDE];

/// `SIDE` is the grid's side, so that loops can be unrolled, or else [`ANY_SIDE`].
pub(super) struct Position<'a, V, const SIDE: usize> {
    pub layout: &'a Layout<'a>,
    /// For each digit, counted from 0, the cells that allow it or hold it.
    places: [Wide; LARGEST_SIDE],
    /// The cells that have not been filled.
    open: Wide,
    /// The cells that have lost a digit since the cages last looked.
    pub touched: Wide,
    /// As [`Position::read_columns`] left them.
    pub columns: Columns,
    /// For each digit, the cells in which the last pass found that it must go.
    singles: [Wide; LARGEST_SIDE],
    vector: PhantomData<V>,
}

impl<'a, V: Vector, const SIDE: usize> Position<'a, V, SIDE> {
    pub const GROUPS: usize = MAX_LANES / V::LANES;

    #[inline(always)]
    pub fn new(layout: &'a Layout<'a>, root: &[Mask]) -> Self {
        let every_cell = layout.every_cell;
        let mut position = Self {
            layout,
            places: [every_cell; _],
            open: every_cell,
            touched: every_cell,
            columns: [Wide::ZERO; _],
            singles: [Wide::ZERO; _],
            vector: PhantomData,
        };
        let every_digit = every_cell.0[0];
        for (cell, &digits) in root.iter().enumerate() {
            if digits.is_power_of_two() {
                position.place(cell, digits.trailing_zeros() as usize);
            } else {
                position.remove_each(every_digit & !digits, &layout.cells[cell].own);
            }
        }
        position
    }

    #[inline(always)]
    const fn side(&self) -> usize {
        if SIDE == ANY_SIDE { self.layout.side } else { SIDE }
    }

    #[inline(always)]
    pub fn save(&self, stack: &mut Vec<Wide>) {
        stack.extend_from_slice(&self.places[..self.side()]);
        stack.push(self.open);
    }

    #[inline(always)]
    pub fn restore(&mut self, stack: &mut Vec<Wide>) {
        let side = self.side();
        let start = stack.len() - side - 1;
        self.places[..side].copy_from_slice(&stack[start..][..side]);
        self.open = stack[start + side];
        stack.truncate(start);
    }

    #[inline(always)]
    pub fn remove(&mut self, digit: usize, cells: &Wide) {
        let places = &mut self.places[digit % LARGEST_SIDE];
        for group in 0..Self::GROUPS {
            let before = V::read(places, group);
            let lost = before.and(V::read(cells, group));
            before.xor(lost).write(places, group);
            V::read(&self.touched, group).or(lost).write(&mut self.touched, group);
        }
    }

    #[inline(always)]
    pub fn remove_each(&mut self, digits: Mask, cells: &Wide) {
        for digit in each_lane(digits.into()) {
            self.remove(digit, cells);
        }
    }

    /// A cell that no longer allows the digit is left with none, which the next pass sees.
    #[inline(always)]
    pub fn place(&mut self, cell: usize, digit: usize) {
        let (cell, digit) = (&self.layout.cells[cell], digit % LARGEST_SIDE);
        let side = self.side();
        for group in 0..Self::GROUPS {
            let (own, seen) = (V::read(&cell.own, group), V::read(&cell.seen, group));
            let before = V::read(&self.places[digit], group);
            for places in &mut self.places[..side] {
                V::read(places, group).without(own).write(places, group);
            }
            before.without(seen.xor(own)).write(&mut self.places[digit], group);
            V::read(&self.open, group).without(own).write(&mut self.open, group);
            V::read(&self.touched, group).or(before.and(seen)).write(&mut self.touched, group);
        }
    }

    /// Fills in all that follows without a guess.
    #[inline(always)]
    pub fn settle(&mut self) -> State {
        loop {
            let Some(houses) = self.find_singles() else { return State::Dead };
            if self.place_singles(houses) {
                continue;
            }
            if self.layout.cages.is_empty() || self.is_empty(&self.touched) {
                return if self.is_empty(&self.open) { State::Solved } else { State::Stalled };
            }
            if !self.narrow_cages() {
                return State::Dead;
            }
        }
    }

    /// The lanes in which each digit has a single, unless a cell or a digit has no room.
    #[inline(always)]
    fn find_singles(&mut self) -> Option<[u32; LARGEST_SIDE]> {
        let side = self.side();
        let mut houses = [0; LARGEST_SIDE];
        let mut dead = 0;
        for group in 0..Self::GROUPS {
            let (mut once, mut twice, mut least) = (V::zero(), V::zero(), V::splat(u16::MAX));
            for places in &self.places[..side] {
                let places = V::read(places, group);
                twice = twice.or(once.and(places));
                once = once.or(places);
                least = least.min(places);
            }
            let is_whole = once.equals(V::read(&self.layout.every_cell, group));
            dead |= least.and(is_whole).is_zero().lanes() << (group * V::LANES);

            let open = V::read(&self.open, group);
            for (digit, lanes) in houses.iter_mut().enumerate().take(side) {
                let places = V::read(&self.places[digit], group);
                let singles = if_single(places).or(places.without(twice)).and(open);
                singles.write(&mut self.singles[digit], group);
                *lanes |= (singles.is_zero().lanes() ^ V::ALL_LANES) << (group * V::LANES);
            }
        }
        (dead & first_lanes(self.layout.houses.len()) == 0).then_some(houses)
    }

    /// Returns whether there were any. It is one loop, because the end of each is mispredicted.
    #[inline(always)]
    fn place_singles(&mut self, mut houses: [u32; LARGEST_SIDE]) -> bool {
        let mut digits = 0_u32;
        for (digit, &lanes) in houses.iter().enumerate() {
            digits |= u32::from(lanes != 0) << digit;
        }
        let has_any = digits != 0;
        while digits != 0 {
            let digit = digits.trailing_zeros() as usize % LARGEST_SIDE;
            let lane = houses[digit].trailing_zeros() as usize % MAX_LANES;
            let place = self.singles[digit].0[lane].trailing_zeros() as usize;
            let cell = usize::from(self.layout.houses[lane][place]);
            self.place(cell, digit);
            houses[digit] &= !self.layout.cells[cell].lanes;
            digits ^= u32::from(houses[digit] == 0) << digit;
        }
        has_any
    }

    /// The groups of lanes that have the rows.
    #[inline(always)]
    pub const fn row_groups() -> usize {
        LARGEST_SIDE.div_ceil(V::LANES)
    }

    #[inline(always)]
    fn is_empty(&self, cells: &Wide) -> bool {
        cells.0[..LARGEST_SIDE] == [0; LARGEST_SIDE]
    }

    #[inline(always)]
    pub fn read_columns(&mut self) {
        let side = self.side();
        for group in 0..Self::row_groups() {
            for (column, digits) in self.columns[..side].iter_mut().enumerate() {
                let flag = V::splat(1 << column);
                let mut missing = V::zero();
                for places in self.places[..side].iter().rev() {
                    let is_missing = V::read(places, group).and(flag).is_zero();
                    missing = missing.add(missing).add(is_missing);
                }
                // Each test added -1, so this takes the missing digits from all of them.
                missing.add(V::splat(self.layout.every_cell.0[0])).write(digits, group);
            }
        }
    }

    /// The digits of a cell, as [`Position::read_columns`] found them.
    #[inline(always)]
    pub fn digits_of(&self, cell: usize) -> Mask {
        let cell = &self.layout.cells[cell];
        self.columns[usize::from(cell.column) % LARGEST_SIDE].0[usize::from(cell.row) % MAX_LANES]
    }

    #[inline(always)]
    pub fn solution(&mut self) -> Vec<Mask> {
        self.read_columns();
        (0..self.layout.cells.len()).map(|cell| self.digits_of(cell)).collect()
    }

    /// A cell with the fewest digits, and its lowest. Of those cells it takes one in a row and a
    /// column with many that are open.
    #[inline(always)]
    pub fn best_guess(&mut self) -> (usize, usize) {
        self.read_columns();
        let side = self.side();
        let mut open_counts = Wide::ZERO;
        for group in 0..Self::GROUPS {
            digit_count(V::read(&self.open, group)).write(&mut open_counts, group);
        }
        let mut best = Wide::ZERO;
        for group in 0..Self::row_groups() {
            let in_row = V::read(&open_counts, group);
            let mut least = V::splat(u16::MAX);
            for (column, digits) in self.columns[..side].iter().enumerate() {
                let spare = digit_count(V::read(digits, group)).saturating_sub(V::splat(1));
                let neighbours = in_row.add(V::splat(open_counts.0[(side + column) % MAX_LANES]));
                let cost = spare.shift_left::<6>().saturating_sub(neighbours);
                least = least
                    .min(cost.shift_left::<4>().or(V::splat(column as u16)).or(spare.is_zero()));
            }
            least.write(&mut best, group);
        }
        let costs = (0..).zip(&best.0[..side]).map(|(row, &cost)| u32::from(cost) << 4 | row);
        let least = costs.min().unwrap_or(0) as usize;
        let cell = (least & 15) * side + (least >> 4 & 15);
        (cell, self.digits_of(cell).trailing_zeros() as usize)
    }
}
