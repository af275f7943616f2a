//! The constraints that the search can apply. Cells are numbered in reading order.

use super::narrow::frame_len;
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
    /// See [`Connected`].
    Connected(Connected),
    /// The cell holds one of these digits.
    Keep(u8, Mask),
    /// A sum in a branch. Others are quicker in the program's own list.
    Sum(Sum),
    /// Begins a choice between branches, which may narrow only these cells, one or more. Each
    /// branch is a run of constraints and then an `EndBranch`. A `Join` follows the last.
    Fork(Vec<u8>),
    /// It has the cells of its `Fork`.
    EndBranch(Vec<u8>),
    /// It has the cells of its `Fork`.
    Join(Vec<u8>),
}

impl Constraint {
    /// Shows `visit` the cells that it judges. The targets of a [`Pointer`] are not among them.
    pub fn for_each_cell(&self, mut visit: impl FnMut(u8)) {
        let mut visit_all = |cells: &[u8]| cells.iter().for_each(|&cell| visit(cell));
        match self {
            Self::House(cells) | Self::Distinct(cells) => visit_all(cells),
            Self::Choice(choice) => visit_all(&choice.cells),
            Self::Differs(cell, others) | Self::Allows(cell, _, others) => {
                visit_all(&[*cell]);
                visit_all(others);
            }
            Self::SameDigits(left, right) => {
                visit_all(left);
                visit_all(right);
            }
            Self::Automaton(automaton) => {
                automaton.layers.iter().for_each(|(cell, _)| visit_all(&[*cell]));
            }
            Self::Connected(area) => visit_all(&area.cells),
            Self::Keep(cell, _) => visit_all(&[*cell]),
            Self::Sum(sum) => sum.terms.iter().for_each(|term| visit_all(&term.cells)),
            Self::Fork(cells) | Self::EndBranch(cells) | Self::Join(cells) => visit_all(cells),
        }
    }
}

/// The cells that hold one of some digits make one area, which is not empty.
#[derive(Clone, Debug)]
pub struct Connected {
    /// The cells.
    pub cells: Vec<u8>,
    /// For each of them, the places in that list of its neighbours. Its own stands for none.
    pub neighbours: Vec<[u8; 4]>,
    /// The digits.
    pub digits: Mask,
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

/// All the constraints of one puzzle. Every cell must be in a `House` or a `Distinct`, if only by
/// itself, since those notice a cell with no digit.
#[derive(Clone, Debug)]
pub struct Program {
    pub(super) side: usize,
    pub(super) constraints: Vec<Constraint>,
    pub(super) sums: Vec<Sum>,
    /// Each cell that is in a sum.
    pub(super) summed: Vec<u8>,
    /// The vectors that the largest constraint needs to work in.
    pub(super) scratch_len: usize,
    /// Those that the open forks need at most.
    pub(super) stack_len: usize,
    /// For each cell, see [`Program::with_key_digits`].
    pub(super) key_digits: Vec<Mask>,
}

impl Program {
    /// `side` is the number of digits. A sweep applies the constraints in order, and then the sums.
    pub fn new(
        side: usize,
        cell_count: usize,
        constraints: Vec<Constraint>,
        sums: Vec<Sum>,
    ) -> Self {
        let terms = sums.iter().flat_map(|sum| &sum.terms);
        let mut summed: Vec<u8> = terms.flat_map(|term| term.cells.iter().copied()).collect();
        summed.sort_unstable();
        summed.dedup();
        let for_constraints = constraints.iter().map(|constraint| match constraint {
            Constraint::Automaton(automaton) => 2 * automaton.states,
            Constraint::Connected(area) => 2 * area.cells.len(),
            Constraint::Sum(sum) => sum.terms.len(),
            _ => 0,
        });
        let for_sums = sums.iter().map(|sum| sum.terms.len());
        let scratch_len = for_constraints.chain(for_sums).max().unwrap_or(0);
        let (mut top, mut stack_len) = (0, 0);
        for constraint in &constraints {
            match constraint {
                Constraint::Fork(cells) => top += frame_len(cells),
                Constraint::Join(cells) => top -= frame_len(cells),
                _ => continue,
            }
            stack_len = stack_len.max(top);
        }
        Self {
            side,
            constraints,
            sums,
            summed,
            scratch_len,
            stack_len,
            key_digits: vec![0; cell_count],
        }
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
            Constraint::Connected(area) => area.cells.len(),
            _ => 1,
        });
        let of_sums = self.sums.iter().map(|sum| sum.terms.len());
        self.side * (1 + of_constraints.chain(of_sums).sum::<usize>())
    }

    pub(super) const fn cell_count(&self) -> usize {
        self.key_digits.len()
    }

    /// Shows `visit` the cells of a constraint. The sums are numbered after the others.
    pub(super) fn for_each_cell(&self, index: usize, mut visit: impl FnMut(u8)) {
        match self.constraints.get(index) {
            Some(constraint) => constraint.for_each_cell(visit),
            None => {
                let terms = &self.sums[index - self.constraints.len()].terms;
                terms.iter().flat_map(|term| term.cells.iter()).for_each(|&cell| visit(cell));
            }
        }
    }
}
