//! A position, in its two layouts.
//!
//! A *chute* is a band (three rows) or a stack (three columns). A *triad* is the three cells where
//! a line crosses a box. A position is the set of digits that each of the 54 triads may still hold.
//! Cells are not stored: a cell's candidates are what its row triad and column triad have in common.

use crate::Masks;
use crate::vector::{Vector, load_columns, store_columns};

pub(crate) const ALL_DIGITS: u16 = 0x1ff;

/// 54 triads, padded to a whole number of 8×8 transposes.
const TRIADS: usize = 56;

/// One place of the padding counts the even splits above a position. Each doubles what a solution
/// stands for.
const DOUBLINGS: usize = 54;

/// The index of the first of a box's three triads in a chute. Bands are chutes 0 to 2.
#[inline(always)]
pub(crate) const fn first_triad(chute: usize, box_in_chute: usize) -> usize {
    9 * chute + 3 * box_in_chute
}

/// The indices of the row triad and the column triad that cross in a cell.
#[inline(always)]
pub(crate) const fn triads_of(cell: usize) -> (usize, usize) {
    let (row, column) = (cell / 9, cell % 9);
    let (band, stack) = (row / 3, column / 3);
    (first_triad(band, stack) + row % 3, first_triad(3 + stack, band) + column % 3)
}

/// One position as little-endian `u16`s: the layout that is pushed and popped.
pub(crate) type Node = [u8; 2 * TRIADS];

pub(crate) const EMPTY_NODE: Node = [0; 2 * TRIADS];

#[inline(always)]
pub(crate) fn remove_digit(node: &mut Node, triad: usize, digit: u16) {
    let bytes = &mut node.as_chunks_mut().0[triad];
    *bytes = (u16::from_le_bytes(*bytes) & !digit).to_le_bytes();
}

#[inline(always)]
pub(crate) fn double_weight(node: &mut Node) {
    node[2 * DOUBLINGS] += 1;
}

/// How many solutions each solution of this position stands for.
#[inline(always)]
pub(crate) fn weight(node: &Node) -> u64 {
    1 << node[2 * DOUBLINGS]
}

pub(crate) fn cell_masks(node: &Node) -> Masks {
    let triad = |index: usize| u16::from_le_bytes(node.as_chunks().0[index]);
    std::array::from_fn(|cell| triad(triads_of(cell).0) & triad(triads_of(cell).1))
}

/// A position in each lane, one vector a triad: the layout that is propagated.
pub(crate) struct Board<V>(pub [V; TRIADS]);

impl<V: Vector> Board<V> {
    #[inline(always)]
    pub fn new() -> Self {
        Self([V::zero(); TRIADS])
    }

    #[inline(always)]
    pub fn load(&mut self, nodes: &[Node]) {
        for (block, triads) in self.0.as_chunks_mut().0.iter_mut().enumerate() {
            *triads = load_columns(nodes, 16 * block);
        }
    }

    #[inline(always)]
    pub fn store(&self, nodes: &mut [Node]) {
        for (block, triads) in self.0.as_chunks().0.iter().enumerate() {
            store_columns(*triads, nodes, 16 * block);
        }
    }

    #[inline(always)]
    pub fn reset_weights(&mut self) {
        self.0[DOUBLINGS] = V::zero();
    }

    /// A box's three triads, from the index that [`first_triad`] gives.
    #[inline(always)]
    pub fn triads(&self, first: usize) -> [V; 3] {
        [self.0[first], self.0[first + 1], self.0[first + 2]]
    }

    #[inline(always)]
    pub fn set_triads(&mut self, first: usize, triads: [V; 3]) {
        [self.0[first], self.0[first + 1], self.0[first + 2]] = triads;
    }
}
