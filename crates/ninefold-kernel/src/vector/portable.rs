//! 8 lanes in plain Rust, for any CPU. The compiler vectorises what it can.

use super::{Block, Blocks, Vector, Wide};
use std::array::from_fn;

#[derive(Clone, Copy)]
pub(crate) struct Portable([u16; 8]);

macro_rules! lane_by_lane {
    ($($method:ident($a:ident, $b:ident) => $value:expr,)*) => {$(
        #[inline(always)]
        fn $method(mut self, other: Self) -> Self {
            for lane in 0..8 {
                let ($a, $b) = (self.0[lane], other.0[lane]);
                self.0[lane] = $value;
            }
            self
        }
    )*};
}

impl Vector for Portable {
    const LANES: usize = 8;

    lane_by_lane! {
        and(a, b) => a & b,
        or(a, b) => a | b,
        xor(a, b) => a ^ b,
        without(a, b) => a & !b,
        add(a, b) => a.wrapping_add(b),
        saturating_sub(a, b) => a.saturating_sub(b),
        mul(a, b) => a.wrapping_mul(b),
        min(a, b) => a.min(b),
        equals(a, b) => if a == b { u16::MAX } else { 0 },
    }

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self([value; 8])
    }

    #[inline(always)]
    fn load([block, ..]: Blocks) -> Self {
        Self(from_fn(|lane| u16::from_le_bytes([block[2 * lane], block[2 * lane + 1]])))
    }

    #[inline(always)]
    fn store(self, _part: usize, block: &mut Block) {
        block.copy_from_slice(self.0.map(u16::to_le_bytes).as_flattened());
    }

    #[inline(always)]
    fn read(wide: &Wide, group: usize) -> Self {
        Self(*wide.group(group))
    }

    #[inline(always)]
    fn write(self, wide: &mut Wide, group: usize) {
        *wide.group_mut(group) = self.0;
    }

    #[inline(always)]
    fn shift_left<const BITS: i32>(self) -> Self {
        Self(self.0.map(|value| value << BITS))
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self) -> Self {
        Self(self.0.map(|value| value >> BITS))
    }

    #[inline(always)]
    fn select(self, yes: Self, no: Self) -> Self {
        yes.and(self).or(no.without(self))
    }

    #[inline(always)]
    fn lanes(self) -> u32 {
        (0..8).map(|lane| u32::from(self.0[lane] & (1 << lane))).sum()
    }

    #[inline(always)]
    fn look_up(self, table: &Block) -> Self {
        let entry = |byte: u8| table[usize::from(byte & 15)];
        Self(self.0.map(|value| u16::from_le_bytes(value.to_le_bytes().map(entry))))
    }

    #[inline(always)]
    fn interleave(self, other: Self) -> (Self, Self) {
        let (a, b) = (self.0, other.0);
        (
            Self([a[0], b[0], a[1], b[1], a[2], b[2], a[3], b[3]]),
            Self([a[4], b[4], a[5], b[5], a[6], b[6], a[7], b[7]]),
        )
    }
}
