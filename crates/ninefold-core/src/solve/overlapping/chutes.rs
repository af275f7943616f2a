//! Singles and locked candidates on overlapping grids.
//!
//! A position has a mask for every place in the rectangle around the grids, so a grid's bands and
//! stacks are strides through it, and a shared cell exists once. The deductions are those of one
//! grid, a chute at a time. A chute is looked at again only when one of its boxes has changed, so
//! a guess costs what it touches, and not what the board holds.

use crate::grid::{Cell, Grid, Shape};
use crate::solve::propagate::{Dead, Direction, Scratch, narrow_chute};
use std::collections::VecDeque;

/// What a hole holds. A lone flag needs no guess.
const IN_A_HOLE: u32 = 1;

/// A band or a stack of one grid.
struct Chute {
    /// The place of its top left cell.
    start: usize,
    direction: Direction,
    first_box: usize,
    /// From one of its boxes to the next.
    box_stride: usize,
}

/// The chutes of a board, and which of them wait to be looked at.
pub struct Chutes {
    shape: Shape,
    chutes: Vec<Chute>,
    /// For each box of the rectangle, the chutes that have it.
    by_box: Vec<Vec<usize>>,
    waiting: VecDeque<usize>,
    is_waiting: Vec<bool>,
    scratch: Scratch,
}

/// The chute in which a position turned out to have no solution.
pub(super) struct DeadIn(usize);

impl Chutes {
    /// For a shape with boxes, whose grids are ordinary.
    pub fn new(shape: Shape) -> Self {
        let (height, width) = (shape.box_rows(), shape.box_columns());
        let boxes_across = shape.columns() / width;
        let [across, down] = Direction::both(shape);
        let mut chutes = Vec::new();
        for &corner in shape.grid_corners() {
            let mut add = |offset: Cell, direction, box_stride| {
                let first = offset.counted_from(corner);
                let (start, first_box) = (place_of(shape, first), shape.box_of(first));
                chutes.push(Chute { start, direction, first_box, box_stride });
            };
            (0..width).for_each(|band| add(Cell::new(band * height, 0), across, 1));
            (0..height).for_each(|stack| add(Cell::new(0, stack * width), down, boxes_across));
        }
        let mut by_box = vec![Vec::new(); shape.rows() / height * boxes_across];
        for (index, chute) in chutes.iter().enumerate() {
            chute.boxes().for_each(|box_| by_box[box_].push(index));
        }
        Self {
            shape,
            waiting: VecDeque::with_capacity(chutes.len()),
            is_waiting: vec![false; chutes.len()],
            scratch: Scratch::default(),
            chutes,
            by_box,
        }
    }

    /// The position in which each empty cell allows every digit.
    pub fn position_of(&self, grid: &Grid) -> Vec<u32> {
        let (shape, all) = (self.shape, self.shape.digits().bits());
        let mut position = vec![IN_A_HOLE; shape.rows() * shape.columns()];
        for (index, &value) in grid.values().iter().enumerate() {
            position[self.place(index)] = if value == 0 { all } else { 1 << (value - 1) };
        }
        position
    }

    /// The place in a position of the cell with this index.
    pub fn place(&self, index: usize) -> usize {
        place_of(self.shape, self.shape.cell(index))
    }

    /// The digits of a position, in a grid like `model`.
    pub fn grid_of(&self, position: &[u32], model: &Grid) -> Grid {
        let cells = 0..self.shape.cell_count();
        model.with_masks(&cells.map(|index| position[self.place(index)]).collect::<Vec<_>>())
    }

    /// Deduces all that follows, once these cells have changed. False if there is no solution.
    pub fn settle_after(&mut self, position: &mut [u32], cells: &[usize]) -> bool {
        cells.iter().for_each(|&index| self.wake_box(self.shape.box_of(self.shape.cell(index))));
        self.settle(position, |_| false).is_ok()
    }

    /// Whether these cells get a digit, in a position that has a solution. It starts with their own
    /// chutes, which is often enough.
    pub fn fills(&mut self, position: &mut [u32], cells: &[usize]) -> bool {
        let places: Vec<usize> = cells.iter().map(|&index| self.place(index)).collect();
        let is_done = |position: &[u32]| places.iter().all(|&at| position[at].is_power_of_two());
        cells.iter().for_each(|&index| self.wake_box(self.shape.box_of(self.shape.cell(index))));
        if self.settle(position, is_done).is_ok() && !is_done(position) {
            self.wake_all();
            _ = self.settle(position, is_done);
        }
        is_done(position)
    }

    pub(super) fn box_count(&self) -> usize {
        self.by_box.len()
    }

    pub(super) fn boxes_of(&self, dead: &DeadIn) -> impl Iterator<Item = usize> {
        self.chutes[dead.0].boxes()
    }

    pub(super) fn wake_all(&mut self) {
        self.waiting.clear();
        self.waiting.extend(0..self.chutes.len());
        self.is_waiting.fill(true);
    }

    pub(super) fn wake_box(&mut self, box_: usize) {
        for &chute in &self.by_box[box_] {
            if !std::mem::replace(&mut self.is_waiting[chute], true) {
                self.waiting.push_back(chute);
            }
        }
    }

    /// Narrows the chutes that wait, until none does or `is_enough` says so.
    pub(super) fn settle(
        &mut self,
        position: &mut [u32],
        is_enough: impl Fn(&[u32]) -> bool,
    ) -> Result<(), DeadIn> {
        let mut result = Ok(());
        while let Some(index) = self.waiting.pop_front() {
            self.is_waiting[index] = false;
            let Ok(mut changed) = self.narrow(index, position) else {
                result = Err(DeadIn(index));
                break;
            };
            if is_enough(position) {
                break;
            }
            let Chute { first_box, box_stride, .. } = self.chutes[index];
            while changed != 0 {
                self.wake_box(first_box + changed.trailing_zeros() as usize * box_stride);
                changed &= changed - 1;
            }
        }
        self.waiting.drain(..).for_each(|index| self.is_waiting[index] = false);
        result
    }

    fn narrow(&mut self, index: usize, position: &mut [u32]) -> Result<u32, Dead> {
        let Chute { start, mut direction, .. } = self.chutes[index];
        let (all, masks) = (self.shape.digits().bits(), &mut position[start..]);
        if (direction.lines, direction.length) == (3, 3) {
            // With these as constants, the compiler unrolls every loop of this copy.
            (direction.lines, direction.length) = (3, 3);
            return narrow_chute(direction, 0, all, masks, &mut self.scratch);
        }
        narrow_chute(direction, 0, all, masks, &mut self.scratch)
    }
}

impl Chute {
    fn boxes(&self) -> impl Iterator<Item = usize> {
        (0..self.direction.lines).map(|step| self.first_box + step * self.box_stride)
    }
}

const fn place_of(shape: Shape, cell: Cell) -> usize {
    cell.row() * shape.columns() + cell.column()
}
