//! 32 lanes on x86-64 with AVX-512BW.
//!
//! Tests live in mask registers here. The compiler drops each conversion of one to a vector and back.
#![allow(unsafe_code, reason = "intrinsics")]

use super::{Block, Blocks, Vector, Wide, one_intrinsic};
use std::arch::x86_64::*;

#[derive(Clone, Copy)]
pub(crate) struct Avx512(__m512i);

/// The truth tables of three operands.
const A: i32 = 0xf0;
const B: i32 = 0xcc;
const C: i32 = 0xaa;

impl Avx512 {
    #[inline(always)]
    fn by_truth_table<const TABLE: i32>([a, b, c]: [Self; 3]) -> Self {
        // SAFETY: the CPU has AVX-512BW.
        Self(unsafe { _mm512_ternarylogic_epi32::<TABLE>(a.0, b.0, c.0) })
    }
}

impl Vector for Avx512 {
    const LANES: usize = 32;

    one_intrinsic! {
        and => _mm512_and_si512,
        or => _mm512_or_si512,
        xor => _mm512_xor_si512,
        add => _mm512_add_epi16,
        saturating_sub => _mm512_subs_epu16,
        mul => _mm512_mullo_epi16,
        min => _mm512_min_epu16,
    }

    #[inline(always)]
    fn splat(value: u16) -> Self {
        // SAFETY: the CPU has AVX-512BW.
        Self(unsafe { _mm512_set1_epi16(value as i16) })
    }

    #[inline(always)]
    fn load([a, b, c, d]: Blocks) -> Self {
        // SAFETY: the CPU has AVX-512BW, and each unaligned load reads the 16 bytes of a block.
        Self(unsafe {
            let one = _mm512_castsi128_si512(_mm_loadu_si128(a.as_ptr().cast()));
            let two = _mm512_inserti32x4::<1>(one, _mm_loadu_si128(b.as_ptr().cast()));
            let three = _mm512_inserti32x4::<2>(two, _mm_loadu_si128(c.as_ptr().cast()));
            _mm512_inserti32x4::<3>(three, _mm_loadu_si128(d.as_ptr().cast()))
        })
    }

    #[inline(always)]
    fn store(self, part: usize, block: &mut Block) {
        // SAFETY: the CPU has AVX-512BW, and the unaligned store writes the 16 bytes of a block.
        unsafe {
            let lanes = match part {
                0 => _mm512_castsi512_si128(self.0),
                1 => _mm512_extracti32x4_epi32::<1>(self.0),
                2 => _mm512_extracti32x4_epi32::<2>(self.0),
                _ => _mm512_extracti32x4_epi32::<3>(self.0),
            };
            _mm_storeu_si128(block.as_mut_ptr().cast(), lanes);
        }
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX-512BW.
        Self(unsafe { _mm512_andnot_si512(other.0, self.0) })
    }

    #[inline(always)]
    fn read(wide: &Wide, group: usize) -> Self {
        // SAFETY: the CPU has AVX-512BW, and the load reads the 32 values of the group.
        Self(unsafe { _mm512_loadu_si512(wide.group::<32>(group).as_ptr().cast()) })
    }

    #[inline(always)]
    fn write(self, wide: &mut Wide, group: usize) {
        // SAFETY: the CPU has AVX-512BW, and the store writes the 32 values of the group.
        unsafe { _mm512_storeu_si512(wide.group_mut::<32>(group).as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn shift_left<const BITS: i32>(self) -> Self {
        // SAFETY: the CPU has AVX-512BW.
        Self(unsafe { _mm512_sll_epi16(self.0, _mm_cvtsi32_si128(BITS)) })
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self) -> Self {
        // SAFETY: the CPU has AVX-512BW.
        Self(unsafe { _mm512_srl_epi16(self.0, _mm_cvtsi32_si128(BITS)) })
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX-512BW.
        Self(unsafe { _mm512_movm_epi16(_mm512_cmpeq_epi16_mask(self.0, other.0)) })
    }

    #[inline(always)]
    fn select(self, yes: Self, no: Self) -> Self {
        // SAFETY: the CPU has AVX-512BW.
        Self(unsafe { _mm512_mask_blend_epi16(self.lanes(), no.0, yes.0) })
    }

    #[inline(always)]
    fn lanes(self) -> u32 {
        // SAFETY: the CPU has AVX-512BW.
        unsafe { _mm512_movepi16_mask(self.0) }
    }

    #[inline(always)]
    fn unzip_blocks(self, other: Self) -> (Self, Self) {
        let (a, b) = (self.0, other.0);
        // SAFETY: the CPU has AVX-512BW.
        unsafe {
            let even = _mm512_shuffle_i64x2::<0b10_00_10_00>(a, b);
            (Self(even), Self(_mm512_shuffle_i64x2::<0b11_01_11_01>(a, b)))
        }
    }

    #[inline(always)]
    fn in_any(sets: [Self; 3]) -> Self {
        Self::by_truth_table::<{ A | B | C }>(sets)
    }

    #[inline(always)]
    fn in_two(sets: [Self; 3]) -> Self {
        Self::by_truth_table::<{ A & B | B & C | C & A }>(sets)
    }

    #[inline(always)]
    fn without_either(self, b: Self, c: Self) -> Self {
        Self::by_truth_table::<{ A & !(B | C) }>([self, b, c])
    }

    #[inline(always)]
    fn or_difference(self, b: Self, c: Self) -> Self {
        Self::by_truth_table::<{ A | (B ^ C) }>([self, b, c])
    }

    /// Testing two sets for a common bit is one instruction, but a slow one, so it starts early.
    #[inline(always)]
    fn cell([row, column]: [Self; 2], wider: [Self; 2], loose: Self) -> Self {
        let tight = Self::by_truth_table::<{ A & !B }>([wider[0], loose, loose]);
        tight.and(wider[1]).is_zero().select(row, tight).and(column)
    }

    #[inline(always)]
    fn look_up(self, table: &Block) -> Self {
        // SAFETY: the CPU has AVX-512BW.
        Self(unsafe { _mm512_shuffle_epi8(Self::repeat(table).0, self.0) })
    }

    #[inline(always)]
    fn interleave(self, other: Self) -> (Self, Self) {
        let (a, b) = (self.0, other.0);
        // SAFETY: the CPU has AVX-512BW.
        unsafe { (Self(_mm512_unpacklo_epi16(a, b)), Self(_mm512_unpackhi_epi16(a, b))) }
    }
}
