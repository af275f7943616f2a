//! Dealing different digits out to cells that must all differ.

use super::union;
use crate::position::bits;
use ninefold_core::rules::Rules;

const MOST_CELLS: usize = Rules::LARGEST_SIDE;

/// For each cell, the digit that it has been dealt.
type Deal = [Option<u8>; MOST_CELLS];

/// Finds a cell for the digit, moving others aside if need be.
fn seat(digit: usize, masks: &[u32], deal: &mut Deal, tried: &mut u32) -> bool {
    for (cell, mask) in masks.iter().enumerate() {
        if mask >> digit & 1 == 1 && *tried >> cell & 1 == 0 {
            *tried |= 1 << cell;
            if deal[cell].is_none_or(|other| seat(other.into(), masks, deal, tried)) {
                deal[cell] = Some(digit as u8);
                return true;
            }
        }
    }
    false
}

/// The earliest of the digits that fill all the cells, if any do. From the digits in rising order
/// this gives the least sum that the cells can have.
pub(super) fn first_to_fill(masks: &[u32], digits: impl Iterator<Item = usize>) -> Option<u32> {
    let mut deal = Deal::default();
    let seated = digits.filter(|&digit| seat(digit, masks, &mut deal, &mut 0));
    let set: u32 = seated.take(masks.len()).map(|digit| 1 << digit).sum();
    (set.count_ones() as usize == masks.len()).then_some(set)
}

/// Whether each cell can take a digit of the set, which has as many digits as there are cells.
pub(super) fn fits(masks: &[u32], set: u32) -> bool {
    set & !union(masks) == 0
        && masks.iter().all(|mask| mask & set != 0)
        && first_to_fill(masks, bits(set)).is_some()
}

/// What each cell can be if the cells hold one of these sets.
pub(super) fn kept_by(masks: &[u32], sets: &[u32]) -> Vec<u32> {
    let mut kept = vec![0; masks.len()];
    for &set in sets {
        let may_add = masks.iter().zip(&kept).any(|(mask, kept)| mask & set & !kept != 0);
        let mut deal = Deal::default();
        if may_add
            && set.count_ones() as usize == masks.len()
            && bits(set).all(|digit| seat(digit, masks, &mut deal, &mut 0))
        {
            keep_swaps(masks, set, &deal, &mut kept);
        }
    }
    kept
}

/// Every other deal of a set differs from one by rings of cells that each take the next one's digit.
fn keep_swaps(masks: &[u32], set: u32, deal: &Deal, kept: &mut [u32]) {
    let dealt = || deal.iter().flatten().map(|&digit| usize::from(digit));
    // For each digit, those that a run of such cells can lead to from its cell.
    let mut reached = [0; MOST_CELLS];
    dealt().zip(masks).for_each(|(digit, mask)| reached[digit] = mask & set);
    for middle in bits(set) {
        for digit in bits(set) {
            if reached[digit] >> middle & 1 == 1 {
                reached[digit] |= reached[middle];
            }
        }
    }
    for (cell, own) in dealt().enumerate() {
        for digit in bits(masks[cell] & set) {
            kept[cell] |= (reached[digit] >> own & 1) << digit;
        }
    }
}
