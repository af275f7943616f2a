//! Two vectors as one with twice the lanes.
//!
//! Code that looks up each of its operands in a list then does that once for both.

use super::{Block, Blocks, Vector, Wide};

/// The low lanes, and the high ones. `V` may have no more than half of all the lanes.
#[derive(Clone, Copy)]
pub(crate) struct Twice<V>(V, V);

macro_rules! on_each_half {
    ($($method:ident),*) => {$(
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            Self(self.0.$method(other.0), self.1.$method(other.1))
        }
    )*};
}

impl<V: Vector> Vector for Twice<V> {
    const LANES: usize = 2 * V::LANES;

    on_each_half!(and, or, xor, without, add, saturating_sub, mul, min, equals);

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self(V::splat(value), V::splat(value))
    }

    #[inline(always)]
    fn load(mut blocks: Blocks) -> Self {
        let low = V::load(blocks);
        blocks.copy_within(V::LANES / 8.., 0);
        Self(low, V::load(blocks))
    }

    #[inline(always)]
    fn store(self, part: usize, block: &mut Block) {
        let half = if part < V::LANES / 8 { self.0 } else { self.1 };
        half.store(part % (V::LANES / 8), block);
    }

    #[inline(always)]
    fn read(wide: &Wide, group: usize) -> Self {
        Self(V::read(wide, 2 * group), V::read(wide, 2 * group + 1))
    }

    #[inline(always)]
    fn write(self, wide: &mut Wide, group: usize) {
        self.0.write(wide, 2 * group);
        self.1.write(wide, 2 * group + 1);
    }

    #[inline(always)]
    fn shift_left<const BITS: i32>(self) -> Self {
        Self(self.0.shift_left::<BITS>(), self.1.shift_left::<BITS>())
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self) -> Self {
        Self(self.0.shift_right::<BITS>(), self.1.shift_right::<BITS>())
    }

    #[inline(always)]
    fn select(self, yes: Self, no: Self) -> Self {
        Self(self.0.select(yes.0, no.0), self.1.select(yes.1, no.1))
    }

    #[inline(always)]
    fn lanes(self) -> u32 {
        self.0.lanes() | self.1.lanes() << V::LANES
    }

    #[inline(always)]
    fn look_up(self, table: &Block) -> Self {
        Self(self.0.look_up(table), self.1.look_up(table))
    }

    #[inline(always)]
    fn interleave(self, other: Self) -> (Self, Self) {
        let (low, high) = (self.0.interleave(other.0), self.1.interleave(other.1));
        (Self(low.0, high.0), Self(low.1, high.1))
    }
}
