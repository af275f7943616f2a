//! A position, as it is propagated.
//!
//! A *chute* is a band (three rows) or a stack (three columns). A digit lies in a chute in one of six
//! *ways*, in which each box has it in another line. A position is the set of digits that may still
//! take each of the 36 ways.
//!
//! Bands are chutes 0 to 2. A chute's first box is on the main diagonal, and the others take their
//! *turns* on the diagonals to the right of that, wrapping round.
//!
//! A *triad* is the three cells where a line crosses a box, and may hold the digits of the two ways
//! through it. A cell may hold what its row's triad and its column's have in common.

use crate::vector::Vector;

pub(crate) const ALL_DIGITS: u16 = 0x1ff;

/// The six ways of a chute. Way `i` and way `3 + i` are in line `i` of the chute's first box. From
/// box to box the first three step down a line, and the others up, wrapping round.
pub(crate) type Ways<V> = [V; 6];

/// A box's three row triads and three column triads.
pub(crate) type BoxTriads<V> = [[V; 3]; 2];

/// The two ways through a line of the box that has this turn in its chute.
#[inline(always)]
pub(crate) const fn ways_through(line: usize, turn: usize) -> [usize; 2] {
    [(line + 2 * turn) % 3, 3 + (line + turn) % 3]
}

/// The triads of the box that has this turn in a chute.
#[inline(always)]
pub(crate) fn triads<V: Vector>(ways: &Ways<V>, turn: usize) -> [V; 3] {
    let mut triads = [V::zero(); 3];
    for (line, triad) in triads.iter_mut().enumerate() {
        let [down, up] = ways_through(line, turn);
        *triad = ways[down].or(ways[up]);
    }
    triads
}

/// A position in each lane, with a vector for each way.
#[derive(Clone, Copy)]
pub(crate) struct Board<V> {
    pub chutes: [Ways<V>; 6],
    /// The even splits above the position. Each doubles what a solution stands for.
    pub doublings: V,
}

impl<V: Vector> Board<V> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { chutes: [[V::zero(); 6]; 6], doublings: V::zero() }
    }

    /// The triads of the box that is first in both of these chutes.
    #[inline(always)]
    pub fn first_box(&self, [band, stack]: [usize; 2]) -> BoxTriads<V> {
        [triads(&self.chutes[band], 0), triads(&self.chutes[stack], 0)]
    }

    /// Keeps only these digits in that box's triads, and makes the next box of each chute its first.
    /// So one loop body serves every box, and after a whole sweep the ways are in order again.
    #[inline(always)]
    pub fn narrow_and_turn(&mut self, chutes: [usize; 2], kept: BoxTriads<V>) {
        for (chute, [a, b, c]) in chutes.into_iter().zip(kept) {
            let ways = &mut self.chutes[chute];
            let down = [ways[2].and(c), ways[0].and(a), ways[1].and(b)];
            let up = [ways[4].and(b), ways[5].and(c), ways[3].and(a)];
            *ways = [down[0], down[1], down[2], up[0], up[1], up[2]];
        }
    }
}
