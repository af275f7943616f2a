//! 8 lanes on AArch64, where every CPU has NEON.
#![allow(unsafe_code, reason = "intrinsics")]

use super::{Block, Blocks, Vector, Wide, one_intrinsic};
use std::arch::aarch64::*;

#[derive(Clone, Copy)]
pub(crate) struct Neon(uint16x8_t);

impl Vector for Neon {
    const LANES: usize = 8;

    one_intrinsic! {
        and => vandq_u16,
        or => vorrq_u16,
        xor => veorq_u16,
        without => vbicq_u16,
        add => vaddq_u16,
        saturating_sub => vqsubq_u16,
        mul => vmulq_u16,
        min => vminq_u16,
        equals => vceqq_u16,
    }

    #[inline(always)]
    fn splat(value: u16) -> Self {
        // SAFETY: the CPU has NEON.
        Self(unsafe { vdupq_n_u16(value) })
    }

    #[inline(always)]
    fn load([block, ..]: Blocks) -> Self {
        // SAFETY: the CPU has NEON, and the load reads the 16 bytes of a block.
        Self(unsafe { vreinterpretq_u16_u8(vld1q_u8(block.as_ptr())) })
    }

    #[inline(always)]
    fn store(self, _part: usize, block: &mut Block) {
        // SAFETY: the CPU has NEON, and the store writes the 16 bytes of a block.
        unsafe { vst1q_u8(block.as_mut_ptr(), vreinterpretq_u8_u16(self.0)) }
    }

    #[inline(always)]
    fn read(wide: &Wide, group: usize) -> Self {
        // SAFETY: the CPU has NEON, and the load reads the 8 values of the group.
        Self(unsafe { vld1q_u16(wide.group::<8>(group).as_ptr()) })
    }

    #[inline(always)]
    fn write(self, wide: &mut Wide, group: usize) {
        // SAFETY: the CPU has NEON, and the store writes the 8 values of the group.
        unsafe { vst1q_u16(wide.group_mut::<8>(group).as_mut_ptr(), self.0) }
    }

    #[inline(always)]
    fn shift_left<const BITS: i32>(self) -> Self {
        // SAFETY: the CPU has NEON.
        Self(unsafe { vshlq_n_u16::<BITS>(self.0) })
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self) -> Self {
        // SAFETY: the CPU has NEON.
        Self(unsafe { vshrq_n_u16::<BITS>(self.0) })
    }

    #[inline(always)]
    fn select(self, yes: Self, no: Self) -> Self {
        // SAFETY: the CPU has NEON.
        Self(unsafe { vbslq_u16(self.0, yes.0, no.0) })
    }

    #[inline(always)]
    fn lanes(self) -> u32 {
        const LANE_BITS: Block = [1, 0, 2, 0, 4, 0, 8, 0, 16, 0, 32, 0, 64, 0, 128, 0];
        // SAFETY: the CPU has NEON.
        u32::from(unsafe { vaddvq_u16(self.and(Self::repeat(&LANE_BITS)).0) })
    }

    #[inline(always)]
    fn look_up(self, table: &Block) -> Self {
        // SAFETY: the CPU has NEON, and the load reads the 16 bytes of a block.
        Self(unsafe {
            vreinterpretq_u16_u8(vqtbl1q_u8(vld1q_u8(table.as_ptr()), vreinterpretq_u8_u16(self.0)))
        })
    }

    #[inline(always)]
    fn interleave(self, other: Self) -> (Self, Self) {
        // SAFETY: the CPU has NEON.
        unsafe { (Self(vzip1q_u16(self.0, other.0)), Self(vzip2q_u16(self.0, other.0))) }
    }
}
