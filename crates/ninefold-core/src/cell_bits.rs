//! A set of cells, by their numbers in reading order.
//!
//! The rules' model and the logic each pick the size and the type of number that their loops need.

use std::marker::PhantomData;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub};

/// A type for the number of a cell.
pub trait CellIndex: Copy + Into<usize> {
    fn from_usize(number: usize) -> Self;
}

impl CellIndex for u8 {
    #[inline]
    fn from_usize(number: usize) -> Self {
        number as Self
    }
}

impl CellIndex for usize {
    #[inline]
    fn from_usize(number: usize) -> Self {
        number
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CellBits<I, const WORDS: usize>([u64; WORDS], PhantomData<I>);

impl<I: CellIndex, const WORDS: usize> Default for CellBits<I, WORDS> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl CellBits<u8, 4> {
    /// The cells in increasing order. They must be no more than a house has.
    #[inline]
    pub fn to_list(self) -> ninefold_kernel::rules::Cells {
        let mut list = ninefold_kernel::rules::Cells::default();
        for (first, mut word) in [0, 64, 128, 192].into_iter().zip(self.0) {
            while word != 0 {
                list.push(first + word.trailing_zeros() as u8);
                word &= word - 1;
            }
        }
        list
    }
}

impl<I: CellIndex, const WORDS: usize> CellBits<I, WORDS> {
    pub const EMPTY: Self = Self([0; WORDS], PhantomData);

    #[inline]
    pub fn insert(&mut self, cell: I) {
        let cell: usize = cell.into();
        self.0[cell / 64] |= 1 << (cell % 64);
    }

    #[inline]
    pub fn remove(&mut self, cell: I) {
        let cell: usize = cell.into();
        self.0[cell / 64] &= !(1 << (cell % 64));
    }

    #[inline]
    pub fn contains(&self, cell: I) -> bool {
        let cell: usize = cell.into();
        self.0[cell / 64] >> (cell % 64) & 1 == 1
    }

    #[inline]
    pub fn len(&self) -> usize {
        // Most words are 0, and a portable build has no instruction that counts bits.
        self.0.iter().filter(|&&word| word != 0).map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The cells in increasing order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = I> + Clone {
        let (mut index, mut word) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *self.0.get(index)?;
            }
            let bit = word.trailing_zeros() as usize;
            word &= word - 1;
            Some(I::from_usize(64 * index + bit))
        })
    }

    #[inline]
    fn combine(mut self, other: Self, words: impl Fn(u64, u64) -> u64) -> Self {
        for index in 0..WORDS {
            self.0[index] = words(self.0[index], other.0[index]);
        }
        self
    }
}

impl<I: CellIndex, const WORDS: usize> BitAnd for CellBits<I, WORDS> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl<I: CellIndex, const WORDS: usize> BitOr for CellBits<I, WORDS> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl<I: CellIndex, const WORDS: usize> Sub for CellBits<I, WORDS> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}

impl<I: CellIndex, const WORDS: usize> BitAndAssign for CellBits<I, WORDS> {
    #[inline]
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl<I: CellIndex, const WORDS: usize> BitOrAssign for CellBits<I, WORDS> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<I: CellIndex, const WORDS: usize> FromIterator<I> for CellBits<I, WORDS> {
    #[inline]
    fn from_iter<Cells: IntoIterator<Item = I>>(cells: Cells) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}
