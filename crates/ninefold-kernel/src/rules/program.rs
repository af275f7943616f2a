//! The constraints that the search can apply. Cells are numbered in reading order.

use super::tables::DigitMap;
use super::{LARGEST_SIDE, Mask};

/// A list of at most [`LARGEST_SIDE`] cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells {
    cells: [u8; LARGEST_SIDE],
    len: u8,
}

impl Cells {
    /// Adds a cell.
    ///
    /// # Panics
    /// If the list is full.
    #[inline]
    pub const fn push(&mut self, cell: u8) {
        self.cells[self.len as usize] = cell;
        self.len += 1;
    }
}

impl std::ops::Deref for Cells {
    type Target = [u8];

    #[inline(always)]
    fn deref(&self) -> &[u8] {
        &self.cells[..usize::from(self.len).min(LARGEST_SIDE)]
    }
}

impl FromIterator<u8> for Cells {
    #[inline]
    fn from_iter<I: IntoIterator<Item = u8>>(cells: I) -> Self {
        let mut list = Self::default();
        cells.into_iter().for_each(|cell| list.push(cell));
        list
    }
}

/// One thing that a solution must satisfy.
#[derive(Clone, Debug)]
pub enum Constraint {
    /// The cells hold every digit once.
    House(Cells),
    /// The cells all differ.
    Distinct(Cells),
    /// The first cell differs from each of the others.
    Differs(u8, Cells),
    /// The digit of the first cell allows only some digits in each of the others.
    Allows(u8, Box<DigitMap>, Cells),
    /// A digit that is in one list is in the other too.
    SameDigits(Cells, Cells),
    /// See [`Choice`].
    Choice(Choice),
    /// See [`Automaton`].
    Automaton(Automaton),
}

/// The cells all differ, and hold one of these sets of digits.
#[derive(Clone, Debug)]
pub struct Choice {
    /// The cells.
    pub cells: Cells,
    /// Each has as many digits as there are cells.
    pub sets: Vec<Mask>,
    /// What follows for other cells.
    pub pointers: Vec<Pointer>,
}

/// A digit that a [`Choice`] needs, and cannot have in its cells `elsewhere`, leaves the `targets`.
#[derive(Clone, Debug)]
pub struct Pointer {
    /// Some of the choice's cells.
    pub elsewhere: Cells,
    /// Cells that differ from all the rest of them.
    pub targets: Cells,
}

/// The cells' digits must follow a path from the first state to the last.
#[derive(Clone, Debug)]
pub struct Automaton {
    /// Each cell in turn, with the steps that read it. A state belongs to one place between cells.
    pub layers: Vec<(u8, Vec<Edge>)>,
    /// The number of states.
    pub states: usize,
}

/// One step of an [`Automaton`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Edge {
    /// The state before the cell.
    pub from: u32,
    /// The state after it.
    pub to: u32,
    /// The digits that take this step.
    pub digits: Mask,
}

/// The terms add up to the total. Whatever their digits, and without their signs, they must add up
/// to less than 2¹⁶.
#[derive(Clone, Debug)]
pub struct Sum {
    /// The terms.
    pub terms: Vec<Term>,
    /// The total.
    pub total: i32,
}

/// The sum of some cells, times a factor.
#[derive(Clone, Debug)]
pub struct Term {
    /// Other constraints must make these all differ.
    pub cells: Cells,
    /// Not 0.
    pub factor: i32,
}

/// All the constraints of one puzzle. Every cell must be in a house.
#[derive(Clone, Debug)]
pub struct Program {
    pub(super) side: usize,
    pub(super) constraints: Vec<Constraint>,
    pub(super) sums: Vec<Sum>,
    /// Each cell that is in a sum.
    pub(super) summed: Vec<u8>,
    /// The vectors that the largest constraint needs to work in.
    pub(super) scratch_len: usize,
    /// For each cell, see [`Program::with_key_digits`].
    pub(super) key_digits: Vec<Mask>,
}

impl Program {
    /// A sweep applies the constraints in order, and then the sums.
    pub fn new(side: usize, constraints: Vec<Constraint>, sums: Vec<Sum>) -> Self {
        let terms = sums.iter().flat_map(|sum| &sum.terms);
        let mut summed: Vec<u8> = terms.flat_map(|term| term.cells.iter().copied()).collect();
        summed.sort_unstable();
        summed.dedup();
        let for_automata = constraints.iter().map(|constraint| match constraint {
            Constraint::Automaton(automaton) => 2 * automaton.states,
            _ => 0,
        });
        let for_sums = sums.iter().map(|sum| sum.terms.len());
        let scratch_len = for_automata.chain(for_sums).max().unwrap_or(0);
        Self { side, constraints, sums, summed, scratch_len, key_digits: vec![0; side * side] }
    }

    /// A cell that has both its key digits and others is split between the two kinds, and is as
    /// good to split as one with two digits.
    #[must_use]
    pub fn with_key_digits(mut self, keys: &[(u8, Mask)]) -> Self {
        for &(cell, digits) in keys {
            self.key_digits[usize::from(cell)] |= digits;
        }
        self
    }

    /// A rough measure of the time that one sweep takes. It is not 0.
    pub fn steps(&self) -> usize {
        let of_constraints = self.constraints.iter().map(|constraint| match constraint {
            Constraint::Automaton(automaton) => automaton.states,
            Constraint::Choice(choice) => choice.sets.len(),
            _ => 1,
        });
        let of_sums = self.sums.iter().map(|sum| sum.terms.len());
        self.side * (1 + of_constraints.chain(of_sums).sum::<usize>())
    }

    pub(super) const fn cell_count(&self) -> usize {
        self.side * self.side
    }

    /// Shows `visit` the cells of a constraint. The sums are numbered after the others.
    pub(super) fn for_each_cell(&self, index: usize, mut visit: impl FnMut(u8)) {
        let mut visit_all = |cells: &[u8]| cells.iter().for_each(|&cell| visit(cell));
        match self.constraints.get(index) {
            Some(Constraint::House(cells) | Constraint::Distinct(cells)) => visit_all(cells),
            Some(Constraint::Choice(choice)) => visit_all(&choice.cells),
            Some(Constraint::Differs(cell, others) | Constraint::Allows(cell, _, others)) => {
                visit_all(&[*cell]);
                visit_all(others);
            }
            Some(Constraint::SameDigits(left, right)) => {
                visit_all(left);
                visit_all(right);
            }
            Some(Constraint::Automaton(automaton)) => {
                automaton.layers.iter().for_each(|(cell, _)| visit_all(&[*cell]));
            }
            None => {
                let sum = &self.sums[index - self.constraints.len()];
                sum.terms.iter().for_each(|term| visit_all(&term.cells));
            }
        }
    }
}
