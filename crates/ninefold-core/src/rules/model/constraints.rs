//! Tables, choices and sums. Their digits count from 1, whatever the board shows.

use super::{CellSet, Mask, Supports};

/// The digits of each of these pairs of cells are in one table.
pub struct Relation {
    pub pairs: Vec<[u8; 2]>,
    /// From the first cell's digit to the second's.
    pub supports: Supports,
}

impl Relation {
    pub fn forbids_repeats(&self) -> bool {
        self.supports.iter().enumerate().all(|(index, allowed)| allowed >> index & 1 == 0)
    }
}

/// The same table, from the second cell's digit to the first's.
pub fn reversed(supports: &Supports) -> Supports {
    let mut reversed = Supports::default();
    // With no branch, this becomes vector code.
    for (second, allowed_by) in reversed.iter_mut().enumerate() {
        for (first, allowed) in supports.iter().enumerate() {
            *allowed_by |= (allowed >> second & 1) << first;
        }
    }
    reversed
}

/// The cells all differ, and hold one of these sets of digits.
pub struct Choice {
    pub cells: CellSet,
    pub sets: Vec<Mask>,
}

/// The digits of `plus`, less those of `minus`, and any `scaled` ones, add up to `total`. No cell
/// is in two of the three.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sum {
    pub plus: CellSet,
    pub minus: CellSet,
    /// Cells with a factor other than 1 or -1.
    pub scaled: Vec<(u8, i32)>,
    pub total: i32,
}

impl Sum {
    pub fn add_term(&mut self, cell: u8, factor: i32) {
        match factor {
            0 => {}
            1 => self.plus.insert(cell),
            -1 => self.minus.insert(cell),
            factor => self.scaled.push((cell, factor)),
        }
    }

    /// The same equation, with every sign changed.
    pub fn negated(mut self) -> Self {
        self.scaled.iter_mut().for_each(|(_, factor)| *factor = -*factor);
        Self { plus: self.minus, minus: self.plus, total: -self.total, ..self }
    }

    /// Whether it only adds cells up.
    pub fn is_plain(&self) -> bool {
        self.minus.is_empty() && self.scaled.is_empty()
    }

    /// Each cell with its factor.
    pub fn terms(&self) -> impl Iterator<Item = (u8, i32)> {
        let plus = self.plus.iter().map(|cell| (cell, 1));
        let minus = self.minus.iter().map(|cell| (cell, -1));
        plus.chain(minus).chain(self.scaled.iter().copied())
    }
}
