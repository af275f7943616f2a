//! A matrix of bits in one allocation, whose rows are sets that a search combines word by word.

use std::ops::{Index, IndexMut};

#[derive(Clone)]
pub(super) struct BitRows {
    width: usize,
    words: Vec<u64>,
}

impl BitRows {
    pub fn new(rows: usize, columns: usize) -> Self {
        let width = columns.div_ceil(64);
        Self { width, words: vec![0; rows * width] }
    }

    pub fn empty_row(&self) -> Vec<u64> {
        vec![0; self.width]
    }

    pub fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    /// Adds the given rows to `target`.
    #[inline]
    pub fn unite_into(&self, target: &mut [u64], rows: impl Iterator<Item = usize>) {
        rows.for_each(|row| unite(target, &self[row]));
    }

    /// Makes `target` what the given rows have in common. There must be one at least.
    #[inline]
    pub fn intersect_into(&self, target: &mut [u64], rows: &[usize]) {
        target.copy_from_slice(&self[rows[0]]);
        rows[1..].iter().for_each(|&row| intersect(target, &self[row]));
    }
}

impl Index<usize> for BitRows {
    type Output = [u64];

    #[inline]
    fn index(&self, row: usize) -> &[u64] {
        &self.words[row * self.width..][..self.width]
    }
}

impl IndexMut<usize> for BitRows {
    #[inline]
    fn index_mut(&mut self, row: usize) -> &mut [u64] {
        &mut self.words[row * self.width..][..self.width]
    }
}

#[inline]
pub(super) const fn insert(set: &mut [u64], member: usize) {
    set[member / 64] |= 1 << (member % 64);
}

#[inline]
pub(super) const fn remove(set: &mut [u64], member: usize) {
    set[member / 64] &= !(1 << (member % 64));
}

#[inline]
pub(super) const fn contains(set: &[u64], member: usize) -> bool {
    set[member / 64] >> (member % 64) & 1 == 1
}

#[inline]
pub(super) fn is_within(set: &[u64], other: &[u64]) -> bool {
    set.iter().zip(other).all(|(word, other)| word & !other == 0)
}

#[inline]
pub(super) fn unite(set: &mut [u64], other: &[u64]) {
    set.iter_mut().zip(other).for_each(|(word, other)| *word |= other);
}

#[inline]
pub(super) fn intersect(set: &mut [u64], other: &[u64]) {
    set.iter_mut().zip(other).for_each(|(word, other)| *word &= other);
}

#[inline]
pub(super) fn subtract(set: &mut [u64], other: &[u64]) {
    set.iter_mut().zip(other).for_each(|(word, other)| *word &= !other);
}

/// In increasing order.
#[inline]
pub(super) fn members(set: &[u64]) -> impl Iterator<Item = usize> {
    set_bits(set.iter().copied())
}

/// The members of both, in increasing order.
#[inline]
pub(super) fn common(set: &[u64], other: &[u64]) -> impl Iterator<Item = usize> {
    set_bits(set.iter().zip(other).map(|(word, other)| word & other))
}

#[inline]
fn set_bits(words: impl Iterator<Item = u64>) -> impl Iterator<Item = usize> {
    let mut words = words.enumerate();
    let mut index = 0;
    let mut word = 0;
    std::iter::from_fn(move || {
        while word == 0 {
            (index, word) = words.next()?;
        }
        let bit = word.trailing_zeros() as usize;
        word &= word - 1;
        Some(64 * index + bit)
    })
}
