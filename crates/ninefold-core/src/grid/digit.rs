use super::{Alphabet, Shape};
use std::fmt;
use std::num::NonZeroU8;

/// A digit from 1 to 25.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit with this value, if it is from 1 to 25.
    #[inline]
    pub const fn new(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(value) if value.get() as usize <= Shape::MAX_SIDE => Some(Self(value)),
            _ => None,
        }
    }

    /// The value, from 1.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    #[doc(hidden)]
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    #[doc(hidden)]
    #[inline]
    pub const fn index(self) -> usize {
        self.get() as usize - 1
    }

    #[inline]
    const fn flag(self) -> u32 {
        1 << self.index()
    }
}

/// Writes one character: `1` to `9`, then `A` to `P`.
impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Alphabet::Standard.symbol(*self).fmt(f)
    }
}

/// A set of digits, kept as flags: flag `x - 1` stands for the digit `x`.
///
/// ```
/// use ninefold::{Digit, DigitSet};
///
/// let [two, five, nine] = [2, 5, 9].map(|value| Digit::new(value).unwrap());
/// let mut set = DigitSet::from_iter([two, five]);
/// set.insert(nine);
/// set.remove(two);
/// assert_eq!(set.bits(), 0b1_0001_0000);
/// assert_eq!(set.intersection(DigitSet::from(five)).single(), Some(five));
/// assert_eq!(set.union(DigitSet::from(two)).to_string(), "259");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct DigitSet(u32);

impl DigitSet {
    /// The empty set. [`Shape::digits`] gives the full one.
    #[inline]
    pub const fn new() -> Self {
        Self(0)
    }

    /// The set with these flags. Flags that stand for no digit are dropped.
    #[inline]
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits & ((1 << Shape::MAX_SIDE) - 1))
    }

    /// The flags.
    #[inline]
    pub const fn bits(self) -> u32 {
        self.0
    }

    /// Adds a digit, and says whether it was missing.
    #[inline]
    pub const fn insert(&mut self, digit: Digit) -> bool {
        let was_missing = !self.contains(digit);
        self.0 |= digit.flag();
        was_missing
    }

    /// Takes a digit out, and says whether it was there.
    #[inline]
    pub const fn remove(&mut self, digit: Digit) -> bool {
        let was_there = self.contains(digit);
        self.0 &= !digit.flag();
        was_there
    }

    /// Whether the digit is a member.
    #[inline]
    pub const fn contains(self, digit: Digit) -> bool {
        self.0 & digit.flag() != 0
    }

    /// Whether there are no members.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The number of members.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The digits in either set.
    #[must_use]
    #[inline]
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The digits in both sets.
    #[must_use]
    #[inline]
    pub const fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// The digits in this set but not the other.
    #[must_use]
    #[inline]
    pub const fn difference(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The only member, if there is exactly one.
    #[inline]
    pub fn single(self) -> Option<Digit> {
        self.iter().next().filter(|_| self.0.is_power_of_two())
    }

    /// The members, smallest first.
    #[inline]
    pub const fn iter(self) -> Digits {
        Digits(self.0)
    }
}

/// The members of a [`DigitSet`], smallest first.
#[derive(Clone, Debug)]
pub struct Digits(u32);

impl Iterator for Digits {
    type Item = Digit;

    #[inline]
    fn next(&mut self) -> Option<Digit> {
        let digit = (self.0 != 0).then(|| Digit::from_index(self.0.trailing_zeros() as usize))?;
        self.0 &= self.0 - 1;
        Some(digit)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.count_ones() as usize;
        (len, Some(len))
    }
}

impl ExactSizeIterator for Digits {}

impl IntoIterator for DigitSet {
    type Item = Digit;
    type IntoIter = Digits;

    #[inline]
    fn into_iter(self) -> Digits {
        self.iter()
    }
}

impl From<Digit> for DigitSet {
    #[inline]
    fn from(digit: Digit) -> Self {
        Self(digit.flag())
    }
}

impl FromIterator<Digit> for DigitSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        Self(digits.into_iter().fold(0, |bits, digit| bits | digit.flag()))
    }
}

/// Writes the members with nothing between them, as pencil marks are written.
impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Alphabet::Standard.symbols(*self))
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Digit::get)).finish()
    }
}
