//! A small set for each digit. Each operation does the same to all of them, and so becomes one or two
//! vector instructions.

use std::ops::{BitAnd, BitOr, Not};

/// The most digits of an overlapping grid.
const DIGITS: usize = 16;

#[derive(Clone, Copy, PartialEq)]
#[repr(align(16))]
pub(super) struct ByDigit(pub [u16; DIGITS]);

impl ByDigit {
    pub const EMPTY: Self = Self::each(0);
    /// Each digit has its own bit.
    pub const FLAGS: Self =
        Self([1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768]);

    #[inline(always)]
    pub const fn each(set: u16) -> Self {
        Self([set; DIGITS])
    }

    /// Full for each digit that has its bit in `digits`, and otherwise empty.
    #[inline(always)]
    pub fn of_digits(digits: u32) -> Self {
        !(Self::each(digits as u16) & Self::FLAGS).where_empty()
    }

    #[inline(always)]
    pub fn map(self, change: impl Fn(u16) -> u16) -> Self {
        self.zip(self, |own, _| change(own))
    }

    /// Full where a set is empty, and otherwise empty.
    #[inline(always)]
    pub fn where_empty(self) -> Self {
        self.map(|own| if own == 0 { u16::MAX } else { 0 })
    }

    /// The sets that have just one member.
    #[inline(always)]
    pub fn singles(self) -> Self {
        self & (self & self.map(|own| own.wrapping_sub(1))).where_empty()
    }

    #[inline(always)]
    pub fn union(self) -> u16 {
        self.0.iter().fold(0, |all, own| all | own)
    }

    #[inline(always)]
    fn zip(mut self, other: Self, join: impl Fn(u16, u16) -> u16) -> Self {
        for digit in 0..DIGITS {
            self.0[digit] = join(self.0[digit], other.0[digit]);
        }
        self
    }
}

impl BitAnd for ByDigit {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |own, other| own & other)
    }
}

impl BitOr for ByDigit {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |own, other| own | other)
    }
}

impl Not for ByDigit {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self.map(|own| !own)
    }
}
