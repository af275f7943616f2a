//! The nodes that wait, in one pool with a depth-first stack for each lane.
//!
//! Every round, each lane writes a node to the free place on top of its stack, and before the next it
//! reads that place. A push or a pop only moves the top, so both are vector code with no branch.

use crate::board::Board;
use crate::node::{Node, Tables, store_tables};
use crate::vector::{Vector, Wide};
use std::marker::PhantomData;

/// The pool grows by this many nodes for each lane. Each node on a stack left a digit one way in a
/// chute, so a stack holds at most 9 × 6, and a `u16` can number the pool.
const GROWTH: usize = 4;

/// Sets of lanes are bit masks.
pub(super) struct Stacks<V> {
    /// Level by level, with a node for each lane in each.
    pool: Vec<Node>,
    /// Where each lane's free place is, and its oldest node.
    tops: Wide,
    bottoms: Wide,
    /// The lanes whose stack is not empty.
    pub stocked: u32,
    /// The lanes whose position is not in the board yet, but in their free place.
    resuming: u32,
    lanes: PhantomData<V>,
}

impl<V: Vector> Stacks<V> {
    const LEVEL: u16 = V::LANES as u16;

    #[inline(always)]
    pub fn new() -> Self {
        let (tops, bottoms) = (Wide::NUMBERS, Wide::NUMBERS);
        Self { pool: Vec::new(), tops, bottoms, stocked: 0, resuming: 0, lanes: PhantomData }
    }

    /// The position of a lane that is resuming, or was not split in this round.
    #[inline(always)]
    pub fn position(&self, lane: usize) -> &Node {
        &self.pool[usize::from(self.tops.0[lane])]
    }

    /// Starts a lane on a node, with nothing put off.
    #[inline(always)]
    pub fn start(&mut self, lane: usize, node: &Node) {
        if self.pool.is_empty() {
            self.grow();
        }
        self.pool[lane] = *node;
        self.tops.0[lane] = lane as u16;
        self.bottoms.0[lane] = lane as u16;
        self.resuming |= 1 << lane;
    }

    /// Starts a lane on the oldest node of another, which is that one's largest piece of work.
    #[inline(always)]
    pub fn steal(&mut self, thief: usize, victim: usize) {
        let node = self.pool[usize::from(self.bottoms.0[victim])];
        self.bottoms.0[victim] += Self::LEVEL;
        self.stocked ^= u32::from(self.bottoms.0[victim] == self.tops.0[victim]) << victim;
        self.start(thief, &node);
    }

    /// Brings the resuming lanes' positions into the board.
    #[inline(always)]
    pub fn resume(&mut self, board: &mut Board<V>) {
        let is_resuming = V::test_of(std::mem::take(&mut self.resuming));
        board.load(&self.pool, &self.tops, is_resuming);
    }

    /// Writes every lane's node to its free place. Those of `lanes` stay on their stacks.
    #[inline(always)]
    pub fn push(&mut self, nodes: &Tables<V>, lanes: u32) {
        store_tables(nodes, &mut self.pool, &self.tops);
        let tops = V::read(&self.tops, 0).add(V::test_of(lanes).and(V::splat(Self::LEVEL)));
        tops.write(&mut self.tops, 0);
        self.stocked |= lanes;
        let last_place = V::splat(self.pool.len() as u16 - 1);
        if tops.saturating_sub(last_place).is_zero().lanes() != V::ALL_LANES {
            self.grow();
        }
    }

    /// Each of these lanes, which must be stocked, resumes the node that it last put off.
    #[inline(always)]
    pub fn pop(&mut self, lanes: u32) {
        let down = V::test_of(lanes).and(V::splat(Self::LEVEL));
        let tops = V::read(&self.tops, 0).saturating_sub(down);
        tops.write(&mut self.tops, 0);
        self.stocked &= !(lanes & tops.equals(V::read(&self.bottoms, 0)).lanes());
        self.resuming |= lanes;
    }

    /// Empties a lane's stack, and gives the number of nodes that it had. Its position stays.
    #[inline(always)]
    pub fn clear(&mut self, lane: usize) -> u64 {
        let height = (self.tops.0[lane] - self.bottoms.0[lane]) / Self::LEVEL;
        self.bottoms.0[lane] = self.tops.0[lane];
        self.stocked &= !(1 << lane);
        height.into()
    }

    /// Makes [`Stacks::position`] hold for every lane.
    #[inline(always)]
    pub fn note_positions(&mut self, board: &Board<V>) {
        let mut all = *board;
        self.resume(&mut all);
        all.store(&mut self.pool, &self.tops);
        self.resuming = V::ALL_LANES;
    }

    #[cold]
    fn grow(&mut self) {
        self.pool.resize(self.pool.len() + GROWTH * V::LANES, Node::ZERO);
    }
}
