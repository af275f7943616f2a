//! Cells that all differ.

use crate::rules::board::Board;
use crate::rules::tables::if_single;
use crate::vector::Vector;

/// Where the digits stand in some cells that all differ.
pub(super) struct Census<V> {
    /// The digits that some cell allows.
    pub once: V,
    /// Those that two or more allow.
    pub twice: V,
    /// Those that are some cell's only digit.
    placed: V,
    /// A test.
    pub failed: V,
}

#[inline(always)]
fn census<V: Vector>(board: &Board<V>, cells: &[u8]) -> Census<V> {
    let [mut once, mut twice, mut placed, mut repeated] = [V::zero(); 4];
    for &cell in cells {
        let digits = board.get(cell);
        twice = twice.or(once.and(digits));
        once = once.or(digits);
        let single = if_single(digits);
        repeated = repeated.or(placed.and(single));
        placed = placed.or(single);
    }
    Census { once, twice, placed, failed: repeated.is_zero().is_zero() }
}

/// The digits that are `needed` of the cell, if it has any, else all of its digits.
#[inline(always)]
pub(super) fn prefer<V: Vector>(digits: V, needed: V) -> V {
    let own = digits.and(needed);
    own.is_zero().select(digits, own)
}

/// Naked singles.
#[inline(always)]
pub(super) fn distinct<V: Vector>(board: &mut Board<V>, cells: &[u8]) -> Census<V> {
    let mut census = census(board, cells);
    for &cell in cells {
        let before = board.get(cell);
        let digits = before.without(census.placed).or(if_single(before));
        board.set(cell, digits);
        census.failed = census.failed.or(digits.is_zero());
    }
    census
}

/// Naked and hidden singles.
#[inline(always)]
pub(super) fn house<V: Vector>(board: &mut Board<V>, cells: &[u8]) -> V {
    let Census { once, twice, placed, failed } = census(board, cells);
    let hidden = once.without(twice);
    let mut least = V::splat(u16::MAX);
    for &cell in cells {
        let before = board.get(cell);
        let digits = prefer(before.without(placed).or(if_single(before)), hidden);
        board.set(cell, digits);
        least = least.min(digits);
    }
    let has_all = once.equals(V::splat(u16::MAX >> (16 - board.side)));
    failed.or(least.and(has_all).is_zero())
}
