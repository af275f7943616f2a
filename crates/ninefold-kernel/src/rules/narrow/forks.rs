//! A choice between lists of constraints.
//!
//! Each branch narrows the cells from where the fork found them, and the union of the branches that
//! live is kept. Vector code cannot recurse, since it must all be inlined, so the forks that are
//! open lie on a stack.

use crate::rules::board::Board;
use crate::vector::{Vector, Wide};

/// What a fork keeps on the stack: the enclosing branch's failures, and two vectors for each cell.
pub const fn frame_len(cells: &[u8]) -> usize {
    1 + 2 * cells.len()
}

pub struct Forks<'a, V> {
    stack: &'a mut [Wide],
    top: usize,
    /// A test for the lanes in which the current branch has failed.
    failed: V,
}

impl<'a, V: Vector> Forks<'a, V> {
    #[inline(always)]
    pub fn new(stack: &'a mut [Wide]) -> Self {
        Self { stack, top: 0, failed: V::zero() }
    }

    /// Takes a constraint's failures. Gives them back if they are the lanes' own, and no branch's.
    #[inline(always)]
    pub fn pass(&mut self, failed: V) -> V {
        if self.top == 0 {
            return failed;
        }
        self.failed = self.failed.or(failed);
        V::zero()
    }

    #[inline(always)]
    pub(super) fn open(&mut self, board: &Board<V>, cells: &[u8]) -> V {
        let frame = &mut self.stack[self.top..][..frame_len(cells)];
        self.failed.write(&mut frame[0], board.group);
        for (&cell, [before, union]) in cells.iter().zip(frame[1..].as_chunks_mut().0) {
            board.get(cell).write(before, board.group);
            V::zero().write(union, board.group);
        }
        self.top += frame_len(cells);
        self.failed = V::zero();
        V::zero()
    }

    #[inline(always)]
    pub(super) fn end_branch(&mut self, board: &mut Board<V>, cells: &[u8]) -> V {
        let group = board.group;
        let mut failed = self.failed;
        for &cell in cells {
            failed = failed.or(board.get(cell).is_zero());
        }
        let frame = &mut self.stack[self.top - frame_len(cells)..self.top];
        for (&cell, [before, union]) in cells.iter().zip(frame[1..].as_chunks_mut().0) {
            V::read(union, group).or(board.get(cell).without(failed)).write(union, group);
            board.set(cell, V::read(before, group));
        }
        self.failed = V::zero();
        V::zero()
    }

    #[inline(always)]
    pub(super) fn close(&mut self, board: &mut Board<V>, cells: &[u8]) -> V {
        self.top -= frame_len(cells);
        let frame = &self.stack[self.top..][..frame_len(cells)];
        self.failed = V::read(&frame[0], board.group);
        for (&cell, [_, union]) in cells.iter().zip(frame[1..].as_chunks().0) {
            board.set(cell, V::read(union, board.group));
        }
        // If no branch lives, every union is empty.
        board.get(cells[0]).is_zero()
    }
}
