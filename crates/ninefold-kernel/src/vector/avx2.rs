//! 16 lanes on x86-64 with AVX2.
#![allow(unsafe_code, reason = "intrinsics")]

use super::{Block, Blocks, Vector, Wide, one_intrinsic};
use crate::alone::BoxLanes;
use std::arch::x86_64::*;

#[derive(Clone, Copy)]
pub(crate) struct Avx2(__m256i);

impl BoxLanes for Avx2 {
    #[inline(always)]
    fn from_array(values: [u16; 16]) -> Self {
        // SAFETY: the CPU has AVX2, and the unaligned load reads the 32 bytes of the array.
        Self(unsafe { _mm256_loadu_si256(values.as_ptr().cast()) })
    }

    #[inline(always)]
    fn next_in_band(self) -> Self {
        const ROTATION: Block = [2, 3, 4, 5, 0, 1, 6, 7, 10, 11, 12, 13, 8, 9, 14, 15];
        // SAFETY: the CPU has AVX2.
        Self(unsafe { _mm256_shuffle_epi8(self.0, Self::repeat(&ROTATION).0) })
    }

    #[inline(always)]
    fn next_in_stack(self) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe { _mm256_permute4x64_epi64::<0b11_00_10_01>(self.0) })
    }
}

impl Vector for Avx2 {
    const LANES: usize = 16;

    one_intrinsic! {
        and => _mm256_and_si256,
        or => _mm256_or_si256,
        xor => _mm256_xor_si256,
        add => _mm256_add_epi16,
        saturating_sub => _mm256_subs_epu16,
        mul => _mm256_mullo_epi16,
        min => _mm256_min_epu16,
        equals => _mm256_cmpeq_epi16,
    }

    #[inline(always)]
    fn splat(value: u16) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe { _mm256_set1_epi16(value as i16) })
    }

    #[inline(always)]
    fn load([low, high, ..]: Blocks) -> Self {
        // SAFETY: the CPU has AVX2, and each unaligned load reads the 16 bytes of a block.
        Self(unsafe { _mm256_loadu2_m128i(high.as_ptr().cast(), low.as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, part: usize, block: &mut Block) {
        // SAFETY: the CPU has AVX2, and the unaligned store writes the 16 bytes of a block.
        unsafe {
            let lanes = match part {
                0 => _mm256_castsi256_si128(self.0),
                _ => _mm256_extracti128_si256::<1>(self.0),
            };
            _mm_storeu_si128(block.as_mut_ptr().cast(), lanes);
        }
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }

    #[inline(always)]
    fn read(wide: &Wide, group: usize) -> Self {
        // SAFETY: the CPU has AVX2, and the load reads the 16 values of the group.
        Self(unsafe { _mm256_loadu_si256(wide.group::<16>(group).as_ptr().cast()) })
    }

    #[inline(always)]
    fn write(self, wide: &mut Wide, group: usize) {
        // SAFETY: the CPU has AVX2, and the store writes the 16 values of the group.
        unsafe { _mm256_storeu_si256(wide.group_mut::<16>(group).as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn shift_left<const BITS: i32>(self) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe { _mm256_slli_epi16::<BITS>(self.0) })
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe { _mm256_srli_epi16::<BITS>(self.0) })
    }

    #[inline(always)]
    fn select(self, yes: Self, no: Self) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe { _mm256_blendv_epi8(no.0, yes.0, self.0) })
    }

    #[inline(always)]
    fn lanes(self) -> u32 {
        // SAFETY: the CPU has AVX2.
        unsafe {
            let high = _mm256_extracti128_si256::<1>(self.0);
            _mm_movemask_epi8(_mm_packs_epi16(_mm256_castsi256_si128(self.0), high)) as u32
        }
    }

    #[inline(always)]
    fn look_up(self, table: &Block) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe { _mm256_shuffle_epi8(Self::repeat(table).0, self.0) })
    }

    #[inline(always)]
    fn interleave(self, other: Self) -> (Self, Self) {
        let (a, b) = (self.0, other.0);
        // SAFETY: the CPU has AVX2.
        unsafe { (Self(_mm256_unpacklo_epi16(a, b)), Self(_mm256_unpackhi_epi16(a, b))) }
    }
}
