//! Where a box's triads lie in a board, worked out and checked while compiling.
//!
//! A visit to a box looks up six places. Scaling and checking indices there slows a search by 6%.
#![allow(unsafe_code, reason = "reading at offsets that were checked beforehand")]

use crate::node::{Board, first_triad};
use std::marker::PhantomData;

/// The offset in bytes of three triads that are all inside a `Board<V>`.
#[derive(Clone, Copy)]
pub(crate) struct Place<V>(u32, PhantomData<V>);

impl<V> Place<V> {
    pub const fn new(chute: usize, box_in_chute: usize) -> Self {
        let offset = first_triad(chute, box_in_chute) * size_of::<V>();
        assert!(offset + size_of::<[V; 3]>() <= size_of::<Board<V>>());
        Self(offset as u32, PhantomData)
    }
}

impl<V: Copy> Board<V> {
    #[inline(always)]
    pub fn at(&self, place: Place<V>) -> [V; 3] {
        // SAFETY: `Place::new` makes only offsets of whole elements, with three inside the array.
        unsafe { *self.0.as_ptr().byte_add(place.0 as usize).cast() }
    }

    #[inline(always)]
    pub fn set_at(&mut self, place: Place<V>, triads: [V; 3]) {
        // SAFETY: as in `at`, and the board is borrowed for writing.
        unsafe { *self.0.as_mut_ptr().byte_add(place.0 as usize).cast() = triads }
    }
}
