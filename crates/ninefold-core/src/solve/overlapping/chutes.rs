//! Singles and locked candidates on overlapping grids.
//!
//! A position is the state of each [box](BoxState), so a shared box exists once. A chute is looked at
//! again only when one of its boxes has changed, so a guess costs what it touches, and not what the
//! board holds.

use super::boxes::{BoxState, Dead, Lines};
use crate::grid::{Cell, Grid, Shape};
use std::collections::VecDeque;

/// A band or a stack of one grid.
struct Chute {
    lines: Lines,
    boxes: Vec<usize>,
}

/// Where a cell is in a position.
#[derive(Clone, Copy)]
pub(super) struct Seat {
    pub box_: usize,
    pub cell: u8,
}

/// The chutes of a board, and which of them wait to be looked at.
pub struct Chutes {
    /// That of each grid.
    side: usize,
    /// For each cell, by its index.
    seats: Vec<Seat>,
    chutes: Vec<Chute>,
    /// For each box, the chutes that have it.
    by_box: Vec<Vec<usize>>,
    waiting: VecDeque<usize>,
    is_waiting: Vec<bool>,
}

/// The chute in which a position turned out to have no solution.
pub(super) struct DeadIn(usize);

impl Chutes {
    /// For a shape with boxes, whose grids are ordinary.
    pub fn new(shape: Shape) -> Self {
        let (height, width) = (shape.box_rows(), shape.box_columns());
        // The boxes are numbered without the holes.
        let mut numbers = vec![None; shape.rows() / height * shape.columns() / width];
        let mut count = 0;
        let mut seat_of = |cell: Cell| {
            let box_ = *numbers[shape.box_of(cell)].get_or_insert(count);
            count = count.max(box_ + 1);
            Seat { box_, cell: (cell.row() % height * width + cell.column() % width) as u8 }
        };
        let seats: Vec<Seat> = shape.cells().map(&mut seat_of).collect();
        let [rows, columns] = Lines::both(shape);
        let mut chutes = Vec::new();
        for &corner in shape.grid_corners() {
            let box_at = |band: usize, stack: usize| {
                seats[shape.index(Cell::new(band * height, stack * width).counted_from(corner))]
                    .box_
            };
            let band = |band| (0..height).map(|stack| box_at(band, stack)).collect();
            let stack = |stack| (0..width).map(|band| box_at(band, stack)).collect();
            chutes.extend((0..width).map(|own| Chute { lines: rows, boxes: band(own) }));
            chutes.extend((0..height).map(|own| Chute { lines: columns, boxes: stack(own) }));
        }
        let mut by_box = vec![Vec::new(); count];
        for (index, chute) in chutes.iter().enumerate() {
            chute.boxes.iter().for_each(|&box_| by_box[box_].push(index));
        }
        let (waiting, is_waiting) =
            (VecDeque::with_capacity(chutes.len()), vec![false; chutes.len()]);
        Self { side: height * width, seats, chutes, by_box, waiting, is_waiting }
    }

    /// The position in which each empty cell allows every digit. Nothing has been deduced in it.
    pub fn position_of(&self, grid: &Grid) -> Vec<BoxState> {
        let mut position = vec![BoxState::new(self.side); self.by_box.len()];
        for (index, &value) in grid.values().iter().enumerate().filter(|(_, value)| **value > 0) {
            self.keep(&mut position, index, 1 << (value - 1));
        }
        position
    }

    /// A bit for each digit that the cell with this index allows.
    pub fn digits_of(&self, position: &[BoxState], index: usize) -> u32 {
        let Seat { box_, cell } = self.seats[index];
        position[box_].digits_of(cell)
    }

    /// Takes all other digits from it.
    pub fn keep(&self, position: &mut [BoxState], index: usize, digits: u32) {
        let Seat { box_, cell } = self.seats[index];
        position[box_].keep(cell, digits);
    }

    /// The digits of a position, in a grid like `model`.
    pub fn grid_of(&self, position: &[BoxState], model: &Grid) -> Grid {
        let cells = 0..self.seats.len();
        model.with_masks(&cells.map(|index| self.digits_of(position, index)).collect::<Vec<_>>())
    }

    /// Deduces all that follows from a new position. False if there is no solution.
    pub fn settle_all(&mut self, position: &mut [BoxState]) -> bool {
        self.settle_until(position, |_| false)
    }

    /// The same, where only this cell has changed since.
    pub fn settle_after(&mut self, position: &mut [BoxState], index: usize) -> bool {
        self.settle_after_box(position, self.seats[index].box_).is_ok()
    }

    /// Whether these cells get a digit, from givens that have a solution.
    pub fn fills(&mut self, givens: &Grid, cells: &[usize]) -> bool {
        let mut position = self.position_of(givens);
        let seats: Vec<Seat> = cells.iter().map(|&index| self.seats[index]).collect();
        let is_done = |position: &[BoxState]| {
            seats.iter().all(|seat| position[seat.box_].open >> seat.cell & 1 == 0)
        };
        // Their own chutes come first, which is often enough.
        seats.iter().for_each(|seat| self.wake(seat.box_));
        self.settle_until(&mut position, is_done) && is_done(&position)
    }

    /// An open cell that has the fewest digits, by its index.
    pub fn cell_with_fewest(&self, position: &[BoxState]) -> Option<usize> {
        let first_in = |cells_of: fn(&BoxState) -> u16| {
            self.seats.iter().position(|seat| cells_of(&position[seat.box_]) >> seat.cell & 1 == 1)
        };
        let count_of = |&index: &usize| self.digits_of(position, index).count_ones();
        first_in(|state| state.pairs).or_else(|| {
            (first_in(|state| state.open)?..self.seats.len())
                .filter(|index| count_of(index) > 1)
                .min_by_key(count_of)
        })
    }

    pub(super) fn boxes_of(&self, dead: &DeadIn) -> &[usize] {
        &self.chutes[dead.0].boxes
    }

    pub(super) fn settle_after_box(
        &mut self,
        position: &mut [BoxState],
        box_: usize,
    ) -> Result<(), DeadIn> {
        position[box_].settle(self.side).map_err(|Dead| DeadIn(self.by_box[box_][0]))?;
        self.wake(box_);
        self.narrow_waiting(position, |_| false)
    }

    fn settle_until(
        &mut self,
        position: &mut [BoxState],
        is_enough: impl Fn(&[BoxState]) -> bool,
    ) -> bool {
        if position.iter_mut().any(|state| state.settle(self.side).is_err()) {
            return false;
        }
        (0..position.len()).for_each(|box_| self.wake(box_));
        self.narrow_waiting(position, is_enough).is_ok()
    }

    #[inline]
    fn wake(&mut self, box_: usize) {
        for &chute in &self.by_box[box_] {
            if !std::mem::replace(&mut self.is_waiting[chute], true) {
                self.waiting.push_back(chute);
            }
        }
    }

    /// Narrows the chutes that wait, until none does or `is_enough` says so.
    fn narrow_waiting(
        &mut self,
        position: &mut [BoxState],
        is_enough: impl Fn(&[BoxState]) -> bool,
    ) -> Result<(), DeadIn> {
        let mut result = Ok(());
        while !is_enough(position)
            && let Some(index) = self.waiting.pop_front()
        {
            self.is_waiting[index] = false;
            let Ok(mut changed) = self.chutes[index].narrow(position) else {
                result = Err(DeadIn(index));
                break;
            };
            while changed != 0 {
                self.wake(self.chutes[index].boxes[changed.trailing_zeros() as usize]);
                changed &= changed - 1;
            }
        }
        self.waiting.drain(..).for_each(|index| self.is_waiting[index] = false);
        result
    }
}

impl Chute {
    fn narrow(&self, position: &mut [BoxState]) -> Result<u32, Dead> {
        const ROWS: Lines = Lines::both(Shape::CLASSIC)[0];
        const COLUMNS: Lines = Lines::both(Shape::CLASSIC)[1];
        // With the lines as constants, the compiler unrolls every loop of these copies.
        match self.lines {
            ROWS => ROWS.narrow(position, &self.boxes),
            COLUMNS => COLUMNS.narrow(position, &self.boxes),
            lines => lines.narrow(position, &self.boxes),
        }
    }
}
