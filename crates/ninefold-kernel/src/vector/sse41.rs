//! 8 lanes on x86-64 with SSE4.1.
#![allow(unsafe_code, reason = "intrinsics")]

use super::{Block, Blocks, Vector, Wide, one_intrinsic};
use std::arch::x86_64::*;

#[derive(Clone, Copy)]
pub(crate) struct Sse41(__m128i);

impl Vector for Sse41 {
    const LANES: usize = 8;

    one_intrinsic! {
        and => _mm_and_si128,
        or => _mm_or_si128,
        xor => _mm_xor_si128,
        add => _mm_add_epi16,
        saturating_sub => _mm_subs_epu16,
        mul => _mm_mullo_epi16,
        min => _mm_min_epu16,
        equals => _mm_cmpeq_epi16,
    }

    #[inline(always)]
    fn splat(value: u16) -> Self {
        // SAFETY: the CPU has SSE4.1.
        Self(unsafe { _mm_set1_epi16(value as i16) })
    }

    #[inline(always)]
    fn load([block, ..]: Blocks) -> Self {
        // SAFETY: the unaligned load reads the 16 bytes of a block.
        Self(unsafe { _mm_loadu_si128(block.as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, _part: usize, block: &mut Block) {
        // SAFETY: the unaligned store writes the 16 bytes of a block.
        unsafe { _mm_storeu_si128(block.as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: the CPU has SSE4.1.
        Self(unsafe { _mm_andnot_si128(other.0, self.0) })
    }

    #[inline(always)]
    fn read(wide: &Wide, group: usize) -> Self {
        // SAFETY: the CPU has SSE4.1, and the load reads the 8 values of the group.
        Self(unsafe { _mm_loadu_si128(wide.group::<8>(group).as_ptr().cast()) })
    }

    #[inline(always)]
    fn write(self, wide: &mut Wide, group: usize) {
        // SAFETY: the CPU has SSE4.1, and the store writes the 8 values of the group.
        unsafe { _mm_storeu_si128(wide.group_mut::<8>(group).as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn shift_left<const BITS: i32>(self) -> Self {
        // SAFETY: the CPU has SSE4.1.
        Self(unsafe { _mm_slli_epi16::<BITS>(self.0) })
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self) -> Self {
        // SAFETY: the CPU has SSE4.1.
        Self(unsafe { _mm_srli_epi16::<BITS>(self.0) })
    }

    #[inline(always)]
    fn select(self, yes: Self, no: Self) -> Self {
        // SAFETY: the CPU has SSE4.1.
        Self(unsafe { _mm_blendv_epi8(no.0, yes.0, self.0) })
    }

    #[inline(always)]
    fn lanes(self) -> u32 {
        // SAFETY: the CPU has SSE4.1.
        unsafe { _mm_movemask_epi8(_mm_packs_epi16(self.0, _mm_setzero_si128())) as u32 }
    }

    #[inline(always)]
    fn look_up(self, table: &Block) -> Self {
        // SAFETY: the CPU has SSE4.1.
        Self(unsafe { _mm_shuffle_epi8(Self::repeat(table).0, self.0) })
    }

    #[inline(always)]
    fn interleave(self, other: Self) -> (Self, Self) {
        let (a, b) = (self.0, other.0);
        // SAFETY: the CPU has SSE4.1.
        unsafe { (Self(_mm_unpacklo_epi16(a, b)), Self(_mm_unpackhi_epi16(a, b))) }
    }
}
