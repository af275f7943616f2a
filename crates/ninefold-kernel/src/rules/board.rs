//! The cells of one group of lanes, as vectors.

use super::MOST_CELLS;
use crate::vector::{Vector, Wide};
use std::marker::PhantomData;

/// Each cell's digits in every lane. A `u8` indexes it without a check.
pub(super) type Plane = [Wide; MOST_CELLS];

pub(super) struct Board<'a, V> {
    plane: &'a mut Plane,
    pub group: usize,
    pub side: usize,
    vector: PhantomData<V>,
}

impl<'a, V: Vector> Board<'a, V> {
    #[inline(always)]
    pub const fn new(plane: &'a mut Plane, group: usize, side: usize) -> Self {
        Self { plane, group, side, vector: PhantomData }
    }

    #[inline(always)]
    pub const fn reborrowed(&mut self) -> Board<'_, V> {
        Board::new(self.plane, self.group, self.side)
    }

    #[inline(always)]
    pub fn get(&self, cell: u8) -> V {
        V::read(&self.plane[usize::from(cell)], self.group)
    }

    #[inline(always)]
    pub fn set(&mut self, cell: u8, digits: V) {
        digits.write(&mut self.plane[usize::from(cell)], self.group);
    }

    #[inline(always)]
    pub fn union(&self, cells: &[u8]) -> V {
        let mut union = V::zero();
        for &cell in cells {
            union = union.or(self.get(cell));
        }
        union
    }

    /// Leaves only these digits in the cells. Returns a test for whether one of them is now empty.
    #[inline(always)]
    pub fn keep(&mut self, cells: &[u8], allowed: V) -> V {
        let mut least = V::splat(u16::MAX);
        for &cell in cells {
            let digits = self.get(cell).and(allowed);
            self.set(cell, digits);
            least = least.min(digits);
        }
        least.is_zero()
    }

    /// As [`Board::keep`], for every other digit.
    #[inline(always)]
    pub fn remove(&mut self, cells: &[u8], digits: V) -> V {
        self.keep(cells, digits.xor(V::splat(u16::MAX)))
    }
}
