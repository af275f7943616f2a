//! Functions of a set of digits, as tables for a byte shuffle.

use super::{LARGEST_SIDE, Mask};
use crate::vector::{Block, Vector};

/// Grids up to this side need only the first three parts of each table.
const SMALL_SIDE: usize = 9;

/// Gives each digit a set, and a set of digits the union of theirs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DigitMap {
    /// For each three digits, the eight unions.
    parts: [Block; 6],
}

impl DigitMap {
    /// Takes the set for each digit, from 1.
    pub const fn new(sets: &[Mask; LARGEST_SIDE]) -> Self {
        let mut parts = [[0; 16]; 6];
        let mut digit = 0;
        while digit < LARGEST_SIDE {
            let [low, high] = sets[digit].to_le_bytes();
            let mut entry = 0;
            while entry < 8 {
                if entry >> (digit % 3) & 1 == 1 {
                    parts[digit / 3][2 * entry] |= low;
                    parts[digit / 3][2 * entry + 1] |= high;
                }
                entry += 1;
            }
            digit += 1;
        }
        Self { parts }
    }

    #[inline(always)]
    pub(super) fn apply<V: Vector>(&self, digits: V, side: usize) -> V {
        let [small, large] = self.parts.as_chunks::<3>().0 else { unreachable!() };
        let union = look_up_nine(digits, small);
        if side <= SMALL_SIDE {
            return union;
        }
        union.or(look_up_nine(digits.shift_right::<9>(), large))
    }
}

#[inline(always)]
fn look_up_nine<V: Vector>(mut digits: V, parts: &[Block; 3]) -> V {
    let mut union = V::zero();
    for part in parts {
        // Entry `n` is bytes `2n` and `2n + 1`.
        let bytes = digits.and(V::splat(7)).mul(V::splat(0x0202)).or(V::splat(0x0100));
        union = union.or(bytes.look_up(part));
        digits = digits.shift_right::<3>();
    }
    union
}

/// For each side, the map that swaps the smallest digit with the largest, and so on inwards.
pub(super) static MIRRORS: [DigitMap; LARGEST_SIDE + 1] = {
    let mut mirrors = [const { DigitMap::new(&[0; _]) }; _];
    let mut side = 1;
    while side <= LARGEST_SIDE {
        let mut sets = [0; _];
        let mut digit = 0;
        while digit < side {
            sets[digit] = 1 << (side - 1 - digit);
            digit += 1;
        }
        mirrors[side] = DigitMap::new(&sets);
        side += 1;
    }
    mirrors
};

/// For each four digits, the sum of each set of them.
const SUMS: [Block; 4] = {
    let mut sums = [[0; 16]; 4];
    let mut digit = 0;
    while digit < LARGEST_SIDE {
        let mut entry = 0;
        while entry < 16 {
            sums[digit / 4][entry] += (entry as u8 >> (digit % 4) & 1) * (digit as u8 + 1);
            entry += 1;
        }
        digit += 1;
    }
    sums
};

#[inline(always)]
pub(super) fn digit_sum<V: Vector>(digits: V, side: usize) -> V {
    let four_bits = V::splat(15);
    let first = digits.and(four_bits).look_up(&SUMS[0]);
    let second = digits.shift_right::<4>().and(four_bits).look_up(&SUMS[1]);
    let third = digits.shift_right::<8>().and(four_bits).look_up(&SUMS[2]);
    let sum = first.add(second).add(third);
    if side <= SMALL_SIDE { sum } else { sum.add(digits.shift_right::<12>().look_up(&SUMS[3])) }
}

#[inline(always)]
pub(super) fn digit_count<V: Vector>(digits: V) -> V {
    const COUNTS: Block = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
    let low_bits = V::splat(0x0f0f);
    let low = digits.and(low_bits).look_up(&COUNTS);
    let high = digits.shift_right::<4>().and(low_bits).look_up(&COUNTS);
    // The product's upper byte is the sum of the two bytes.
    low.add(high).mul(V::splat(0x0101)).shift_right::<8>()
}

/// Two to a power, or to 15 if that is less.
#[inline(always)]
pub(super) fn power_of_two<V: Vector>(exponent: V) -> V {
    const BYTES: Block = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];
    exponent.min(V::splat(15)).mul(V::splat(0x0101)).xor(V::splat(0x0800)).look_up(&BYTES)
}

/// The digits, if there is only one.
#[inline(always)]
pub(super) fn if_single<V: Vector>(digits: V) -> V {
    digits.and(digits.minus_one()).is_zero().and(digits)
}

#[inline(always)]
pub(super) fn lowest<V: Vector>(digits: V) -> V {
    digits.without(digits.minus_one())
}
