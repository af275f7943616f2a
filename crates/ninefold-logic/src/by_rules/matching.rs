//! Dealing different digits out to cells that must all differ.

use super::union;
use crate::position::{bits, count, has_one};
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

/// A digit for each cell, from a set with as many digits as there are cells.
struct Matching<'a> {
    masks: &'a [u32],
    set: u32,
    /// For each digit that is `dealt`, its cell.
    cells: [u8; MOST_CELLS],
    dealt: u32,
}

impl<'a> Matching<'a> {
    fn find(masks: &'a [u32], set: u32) -> Option<Self> {
        if set & !union(masks) != 0 || count(set) != masks.len() {
            return None;
        }
        let mut matching = Self { masks, set, cells: [0; MOST_CELLS], dealt: 0 };
        (0..masks.len()).all(|cell| matching.deal_to(cell, &mut 0)).then_some(matching)
    }

    /// Finds a digit for the cell, moving other cells to other digits if need be.
    fn deal_to(&mut self, cell: usize, tried: &mut u32) -> bool {
        let digits = self.masks[cell] & self.set & !*tried;
        *tried |= digits;
        let free = bits(digits & !self.dealt).next();
        let freed = || bits(digits).find(|&digit| self.deal_to(self.cells[digit].into(), tried));
        let Some(digit) = free.or_else(freed) else { return false };
        self.dealt |= 1 << digit;
        self.cells[digit] = cell as u8;
        true
    }

    /// Every other deal differs from this one by rings of cells that each take the next one's digit.
    fn keep_swaps(&self, kept: &mut [u32]) {
        // For each digit, those that a run of such cells can lead to from its cell.
        let mut reached = [0; MOST_CELLS];
        for digit in bits(self.set) {
            reached[digit] = self.masks[usize::from(self.cells[digit])] & self.set;
        }
        for middle in bits(self.set) {
            for digit in bits(self.set) {
                reached[digit] |= reached[middle] * (reached[digit] >> middle & 1);
            }
        }
        for own in bits(self.set) {
            let cell = usize::from(self.cells[own]);
            for digit in bits(self.masks[cell] & self.set & !kept[cell]) {
                kept[cell] |= (reached[digit] >> own & 1) << digit;
            }
        }
    }
}

/// Whether each cell can take a digit of the set, which has as many digits as there are cells.
pub(super) fn fits(masks: &[u32], set: u32) -> bool {
    Matching::find(masks, set).is_some()
}

/// Adds to `kept` what each cell can be if the cells hold this set, and says whether they can.
pub(super) fn keep_for(masks: &[u32], set: u32, kept: &mut [u32]) -> bool {
    // These two cases are most, and need no search.
    if let ([first, second], 2) = (masks, count(set)) {
        let partners = |mask: u32| if has_one(mask & set) { set & !mask } else { set };
        let both = [first & partners(*second), second & partners(*first)];
        let fits = !both.contains(&0);
        if fits {
            kept[0] |= both[0];
            kept[1] |= both[1];
        }
        return fits;
    }
    if count(set) == masks.len() && masks.iter().all(|mask| set & !mask == 0) {
        kept.iter_mut().for_each(|digits| *digits |= set);
        return true;
    }
    match (masks.len(), count(set)) {
        (3, 3) => return keep_for_few::<3>(masks, set, kept),
        (4, 4) => return keep_for_few::<4>(masks, set, kept),
        (5, 5) => return keep_for_few::<5>(masks, set, kept),
        _ => {}
    }
    let Some(matching) = Matching::find(masks, set) else { return false };
    if masks.iter().zip(&*kept).any(|(mask, kept)| mask & set & !kept != 0) {
        matching.keep_swaps(kept);
    }
    true
}

/// The same with no branch to mispredict. A bit stands for each subset of the set's digits, so one
/// number has all the subsets that the first few cells can use up.
fn keep_for_few<const CELLS: usize>(masks: &[u32], set: u32, kept: &mut [u32]) -> bool {
    /// For each digit of the set, the subsets that lack it.
    const LACKING: [u32; 5] = [0x5555_5555, 0x3333_3333, 0x0f0f_0f0f, 0x00ff_00ff, 0x0000_ffff];
    let mut rest = bits(set);
    let digits: [usize; CELLS] = std::array::from_fn(|_| rest.next().unwrap_or_default());
    let if_allowed = |cell: usize, nth: usize| (masks[cell] >> digits[nth] & 1) * LACKING[nth];

    let mut used_before = [0; CELLS];
    let mut used = 1;
    for (cell, before) in used_before.iter_mut().enumerate() {
        *before = used;
        used = (0..CELLS).fold(0, |all, nth| all | (used & if_allowed(cell, nth)) << (1 << nth));
    }
    if used == 0 {
        return false;
    }
    // Going back, `used` has only the subsets that the later cells can complete.
    for cell in (0..CELLS).rev() {
        let used_after = std::mem::take(&mut used);
        for (nth, digit) in digits.into_iter().enumerate() {
            let before = used_after >> (1 << nth) & if_allowed(cell, nth) & used_before[cell];
            kept[cell] |= u32::from(before != 0) << digit;
            used |= before;
        }
    }
    true
}

/// What each cell can be if the cells hold one of these sets.
pub(super) fn kept_by(masks: &[u32], sets: &[u32]) -> Vec<u32> {
    let mut kept = vec![0; masks.len()];
    for &set in sets {
        keep_for(masks, set, &mut kept);
    }
    kept
}

#[test]
fn a_few_cells_keep_what_a_matching_would() {
    let mut state = 1_u32;
    let mut random = || {
        state = state.wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
        state >> 23
    };
    for _ in 0..20_000 {
        let set = random();
        let masks: Vec<u32> = bits(set).map(|_| random()).collect();
        let mut by_matching = vec![0; masks.len()];
        let matching = Matching::find(&masks, set);
        matching.iter().for_each(|matching| matching.keep_swaps(&mut by_matching));
        let mut kept = vec![0; masks.len()];
        assert_eq!(keep_for(&masks, set, &mut kept), matching.is_some());
        assert_eq!(kept, by_matching);
    }
}
