//! Which almost locked sets are linked. Two are linked by a digit if each cell that allows it in
//! one sees each cell that allows it in the other, so that at most one of the sets has it.

use super::sets::{AlmostLocked, almost_locked_sets};
use crate::easiest::Cost;
use crate::geometry::CellSet;
use crate::position::{Mark, Position, bits};
use ninefold_core::grid::Shape;

/// Some of the sets, by their indices, in the bits that a [`CellSet`] has for cells.
pub(super) type Indices = CellSet;

/// As many as [`Indices`] can hold. If there are more, the largest are left out.
const MOST_SETS: usize = Shape::MAX_SIDE * Shape::MAX_SIDE;

pub(super) struct Links {
    /// The smallest first.
    pub sets: Vec<AlmostLocked>,
    side: usize,
    /// For each cell and digit, the sets that would lose the digit to that cell.
    robbed: Vec<Indices>,
}

impl Links {
    pub fn new(position: &Position) -> Self {
        let side = position.geometry.side;
        let mut sets = almost_locked_sets(position, side);
        sets.truncate(MOST_SETS);
        let mut robbed = vec![Indices::EMPTY; position.masks.len() * side];
        for (index, set) in sets.iter().enumerate() {
            for share in &set.shares {
                share
                    .seeing
                    .iter()
                    .for_each(|cell| robbed[cell * side + share.digit].insert(index));
            }
        }
        Self { sets, side, robbed }
    }

    /// The sets that lose a digit if this candidate is true.
    #[inline]
    pub fn robbed_by(&self, Mark { cell, digit }: Mark) -> Indices {
        self.robbed[cell * self.side + digit]
    }

    /// For each set and each of its digits, the sets that are linked to it by that digit.
    pub fn linked(&self) -> ByDigit {
        self.by_digit(|set, digit| {
            let cells = set.share(digit).cells.iter();
            let robbed = cells.map(|cell| self.robbed_by(Mark { cell, digit }));
            robbed.reduce(|a, b| a & b).unwrap_or_default()
        })
    }

    /// For each set and each of its digits, the sets that would lose the digit to some cell that
    /// would take it from this set too.
    pub fn partners(&self) -> ByDigit {
        self.by_digit(|set, digit| {
            let victims = set.share(digit).victims();
            victims.fold(Indices::EMPTY, |all, victim| all | self.robbed_by(victim))
        })
    }

    fn by_digit(&self, entry: impl Fn(&AlmostLocked, usize) -> Indices) -> ByDigit {
        let mut table = ByDigit { starts: Vec::new(), entries: Vec::new() };
        for set in &self.sets {
            table.starts.push(table.entries.len());
            table.entries.extend(bits(set.digits).map(|digit| (digit, entry(set, digit))));
        }
        table.starts.push(table.entries.len());
        table
    }

    /// The candidates that are false if one of two sets has each of `digits`.
    pub fn seeing_both(&self, first: usize, second: usize, digits: u32) -> Vec<Mark> {
        let [first, second] = [&self.sets[first], &self.sets[second]];
        let mut marks = Vec::new();
        for digit in bits(digits & first.digits & second.digits) {
            let cells = first.share(digit).seeing & second.share(digit).seeing;
            marks.extend(cells.iter().map(|cell| Mark { cell, digit }));
        }
        marks
    }

    /// A tenth more if the sets have over two cells each on average, and two if over three.
    pub fn cost(&self, tenths: usize, sets: &[usize]) -> Cost {
        let size: usize = sets.iter().map(|&index| self.sets[index].size()).sum();
        let surcharge = usize::from(size > 2 * sets.len()) + usize::from(size > 3 * sets.len());
        Cost { tenths: tenths + surcharge, size }
    }

    pub fn copies(&self, sets: &[usize]) -> Vec<AlmostLocked> {
        sets.iter().map(|&index| self.sets[index].clone()).collect()
    }
}

/// Some sets for each digit of each set.
pub(super) struct ByDigit {
    starts: Vec<usize>,
    entries: Vec<(usize, Indices)>,
}

impl ByDigit {
    #[inline]
    pub fn of(&self, set: usize) -> &[(usize, Indices)] {
        &self.entries[self.starts[set]..self.starts[set + 1]]
    }

    /// The sets for one digit: none if the set lacks it.
    pub fn at(&self, set: usize, digit: usize) -> Indices {
        self.of(set).iter().find(|entry| entry.0 == digit).map_or(Indices::EMPTY, |entry| entry.1)
    }

    /// The sets for all the digits but `left_out`, together.
    #[inline]
    pub fn without(&self, set: usize, left_out: u32) -> Indices {
        let entries = self.of(set).iter().filter(|(digit, _)| left_out >> digit & 1 == 0);
        entries.fold(Indices::EMPTY, |all, &(_, sets)| all | sets)
    }
}
