//! 8 lanes on WebAssembly, in a module built with `simd128`.
#![allow(unsafe_code, reason = "intrinsics")]

use super::{Block, Blocks, Vector, Wide, one_intrinsic};
use std::arch::wasm32::*;

#[derive(Clone, Copy)]
pub(crate) struct Simd128(v128);

impl Vector for Simd128 {
    const LANES: usize = 8;

    one_intrinsic! {
        and => v128_and,
        or => v128_or,
        xor => v128_xor,
        without => v128_andnot,
        add => u16x8_add,
        saturating_sub => u16x8_sub_sat,
        mul => u16x8_mul,
        min => u16x8_min,
        equals => u16x8_eq,
    }

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self(u16x8_splat(value))
    }

    #[inline(always)]
    fn load([block, ..]: Blocks) -> Self {
        // SAFETY: the unaligned load reads the 16 bytes of a block.
        Self(unsafe { v128_load(block.as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, _part: usize, block: &mut Block) {
        // SAFETY: the unaligned store writes the 16 bytes of a block.
        unsafe { v128_store(block.as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn read(wide: &Wide, group: usize) -> Self {
        // SAFETY: the load reads the 8 values of the group.
        Self(unsafe { v128_load(wide.group::<8>(group).as_ptr().cast()) })
    }

    #[inline(always)]
    fn write(self, wide: &mut Wide, group: usize) {
        // SAFETY: the store writes the 8 values of the group.
        unsafe { v128_store(wide.group_mut::<8>(group).as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn shift_left<const BITS: i32>(self) -> Self {
        Self(u16x8_shl(self.0, BITS as u32))
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self) -> Self {
        Self(u16x8_shr(self.0, BITS as u32))
    }

    #[inline(always)]
    fn select(self, yes: Self, no: Self) -> Self {
        Self(v128_bitselect(yes.0, no.0, self.0))
    }

    #[inline(always)]
    fn lanes(self) -> u32 {
        u32::from(u16x8_bitmask(self.0))
    }

    #[inline(always)]
    fn look_up(self, table: &Block) -> Self {
        Self(u8x16_swizzle(Self::repeat(table).0, self.0))
    }

    #[inline(always)]
    fn interleave(self, other: Self) -> (Self, Self) {
        (
            Self(u16x8_shuffle::<0, 8, 1, 9, 2, 10, 3, 11>(self.0, other.0)),
            Self(u16x8_shuffle::<4, 12, 5, 13, 6, 14, 7, 15>(self.0, other.0)),
        )
    }
}
