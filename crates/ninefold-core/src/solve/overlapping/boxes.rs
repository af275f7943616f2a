//! A box of overlapping grids, and what follows within it and between the boxes of a chute.

use super::by_digit::ByDigit;
use crate::grid::Shape;

/// No solution extends the position.
pub(super) struct Dead;

#[derive(Clone, Copy, PartialEq)]
pub struct BoxState {
    /// The cells that allow each digit, in reading order. Digits beyond the grid's have none.
    places: ByDigit,
    /// The cells that allow several digits, and just two, as of the last [`BoxState::settle`].
    pub(super) open: u16,
    pub(super) pairs: u16,
}

impl BoxState {
    /// Each cell allows every digit.
    pub(super) fn new(side: usize) -> Self {
        let all = first_bits(side);
        Self { places: ByDigit::of_digits(all.into()) & ByDigit::each(all), open: all, pairs: 0 }
    }

    /// A bit for each digit that a cell allows.
    #[inline]
    pub(super) fn digits_of(&self, cell: u8) -> u32 {
        let allows = !(self.places & ByDigit::each(1 << cell)).where_empty();
        (allows & ByDigit::FLAGS).union().into()
    }

    /// Takes all other digits from a cell.
    #[inline]
    pub(super) fn keep(&mut self, cell: u8, digits: u32) {
        self.places = self.places & (ByDigit::of_digits(digits) | ByDigit::each(!(1 << cell)));
    }

    /// Applies naked and hidden singles until none is left.
    #[inline(always)]
    pub(super) fn settle(&mut self, side: usize) -> Result<(), Dead> {
        loop {
            let places = self.places;
            let (mut once, mut twice, mut thrice) = (0, 0, 0);
            for &cells in &places.0[..side] {
                thrice |= twice & cells;
                twice |= once & cells;
                once |= cells;
            }
            let all = first_bits(side);
            if once != all || (places.where_empty() & ByDigit::FLAGS).union() & all != 0 {
                return Err(Dead);
            }
            let (naked, hidden) = (once & !twice, places.singles().union());
            if hidden == naked {
                (self.open, self.pairs) = (twice, twice & !thrice);
                return Ok(());
            }
            let placed = places & ByDigit::each(naked);
            let left = places & ByDigit::each(!hidden) | places.singles();
            self.places = placed.singles() | left & placed.where_empty();
            // Nothing changes only if two digits have one place between them.
            if self.places == places {
                return Err(Dead);
            }
        }
    }
}

/// The rows of a box, or its columns, as bits of a set of its cells.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Lines {
    /// Also the number of boxes in a chute.
    count: usize,
    length: usize,
    /// From one cell of a line to the next, and from one line to the next.
    along: usize,
    between: usize,
}

impl Lines {
    pub const fn both(shape: Shape) -> [Self; 2] {
        let (height, width) = (shape.box_rows(), shape.box_columns());
        [
            Self { count: height, length: width, along: 1, between: width },
            Self { count: width, length: height, along: width, between: 1 },
        ]
    }

    /// Applies locked candidates to the boxes of a chute, and gives a bit for each that changed.
    #[inline(always)]
    pub fn narrow(self, position: &mut [BoxState], boxes: &[usize]) -> Result<u32, Dead> {
        let boxes = &boxes[..self.count];
        let (mut anywhere, mut pinned) = (Seen::NONE, Seen::NONE);
        for &box_ in boxes {
            let lines = self.with(position[box_].places);
            anywhere.add(lines);
            pinned.add(lines.singles());
        }
        let has_every_line = (self.starts() & !anywhere.once).where_empty();
        let mut changed = 0;
        for (index, &box_) in boxes.iter().enumerate() {
            let state = &mut position[box_];
            let own = self.with(state.places);
            let of_others = pinned.twice | pinned.once & !own.singles();
            let only_here = own & !anywhere.twice;
            let kept = only_here.singles() | own & !of_others & only_here.where_empty();
            let narrowed = state.places & self.cells_of(kept & has_every_line);
            if narrowed != state.places {
                state.places = narrowed;
                state.settle(self.count * self.length)?;
                changed |= 1 << index;
            }
        }
        Ok(changed)
    }

    /// The lines that have some of these cells. A line stands as its first cell.
    #[inline(always)]
    fn with(self, cells: ByDigit) -> ByDigit {
        let mut moved = cells;
        for step in 1..self.length {
            moved = moved | cells.map(|own| own >> (step * self.along));
        }
        moved & self.starts()
    }

    #[inline(always)]
    fn starts(self) -> ByDigit {
        ByDigit::each(spaced_bits(self.count, self.between))
    }

    #[inline(always)]
    fn cells_of(self, lines: ByDigit) -> ByDigit {
        let first_line = spaced_bits(self.length, self.along);
        lines.map(|own| own.wrapping_mul(first_line))
    }
}

/// For each digit, the lines that some box has, and that several have.
struct Seen {
    once: ByDigit,
    twice: ByDigit,
}

impl Seen {
    const NONE: Self = Self { once: ByDigit::EMPTY, twice: ByDigit::EMPTY };

    #[inline(always)]
    fn add(&mut self, lines: ByDigit) {
        self.twice = self.twice | self.once & lines;
        self.once = self.once | lines;
    }
}

#[inline(always)]
const fn first_bits(count: usize) -> u16 {
    u16::MAX >> (16 - count)
}

#[inline(always)]
fn spaced_bits(count: usize, gap: usize) -> u16 {
    (0..count).fold(0, |bits, index| bits | 1 << (index * gap))
}
