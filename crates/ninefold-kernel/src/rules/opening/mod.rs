//! A short search of one position at a time, for puzzles of houses and cages alone.
//!
//! An easy puzzle has too few nodes to fill the lanes. So here each lane is a house, and a vector
//! is a set of cells: its bit `k` in a lane stands for that house's cell number `k`. A position is
//! one such set for each digit, and every single in the grid is found in one pass over them.

mod cages;
mod layout;
mod position;

use super::{Cells, Mask};
use crate::backend::Task;
use crate::vector::Vector;
use crate::{Backend, Tally};
use layout::Layout;
use position::{ANY_SIDE, Position, State};
use std::ops::ControlFlow;

/// The constraints for a short search.
#[derive(Clone, Copy)]
pub struct Opening<'a> {
    /// The side of the grid.
    pub side: usize,
    /// Cells that hold every digit once: the rows in order, then the columns, then any others.
    pub houses: &'a [Cells],
    /// Cells that all differ.
    pub groups: &'a [Cells],
    /// See [`Cage`].
    pub cages: &'a [Cage],
}

/// The cells all differ, and hold one of these sets of digits.
#[derive(Clone, Copy)]
pub struct Cage {
    /// The cells.
    pub cells: Cells,
    /// Each has as many digits as there are cells, or is empty and does not count.
    pub sets: [Mask; Self::MOST_SETS],
}

impl Cage {
    /// No killer cage of a 9×9 grid has more.
    pub const MOST_SETS: usize = 16;
}

impl Opening<'_> {
    /// Shows `found` each solution within `root` until it breaks. Returns false if it gave up
    /// instead, because `tally` had reached `most_guesses`.
    pub fn search(
        self,
        backend: Backend,
        root: &[Mask],
        (tally, most_guesses): (&mut Tally, u64),
        found: &mut dyn FnMut(&[Mask]) -> ControlFlow<()>,
    ) -> bool {
        backend.run(Search { opening: self, root, tally, most_guesses, found })
    }
}

struct Search<'a> {
    opening: Opening<'a>,
    root: &'a [Mask],
    tally: &'a mut Tally,
    most_guesses: u64,
    found: &'a mut dyn FnMut(&[Mask]) -> ControlFlow<()>,
}

impl Task for Search<'_> {
    type Output = bool;

    #[inline(always)]
    fn run<V: Vector>(self) -> bool {
        if self.opening.side == 9 { self.search::<V, 9>() } else { self.search::<V, ANY_SIDE>() }
    }
}

impl Search<'_> {
    #[inline(always)]
    fn search<V: Vector, const SIDE: usize>(self) -> bool {
        let layout = Layout::new::<V>(&self.opening);
        let mut position = Position::<V, SIDE>::new(&layout, self.root);
        let (mut saved, mut guesses) = (Vec::with_capacity(128), Vec::with_capacity(16));
        loop {
            match position.settle() {
                State::Stalled if self.tally.guesses >= self.most_guesses => return false,
                State::Stalled => {
                    self.tally.guesses += 1;
                    let (cell, digit) = position.best_guess();
                    position.save(&mut saved);
                    guesses.push((cell, digit));
                    position.place(cell, digit);
                    continue;
                }
                State::Dead => self.tally.backtracks += 1,
                State::Solved => {
                    if (self.found)(&position.solution()).is_break() {
                        return true;
                    }
                }
            }
            let Some((cell, digit)) = guesses.pop() else { return true };
            position.restore(&mut saved);
            position.remove(digit, &layout.cells[cell].own);
        }
    }
}
