//! The position that techniques look at: candidates by cell, and again by house and digit.
//!
//! Cells, houses and digits are plain indices from 0 here, and sets of them are bit masks.

use super::geometry::CellSet;
use super::geometry::Geometry;
use ninefold_core::grid::{DigitSet, Grid};
use ninefold_core::puzzle::Candidates;
use std::iter::successors;
use std::ops::Range;

#[cfg(test)]
mod tests;

/// The set bits of a mask, lowest first.
#[inline]
pub(super) fn bits(mut mask: impl Mask) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || mask.pop_lowest())
}

pub(super) trait Mask: Copy {
    fn pop_lowest(&mut self) -> Option<usize>;
}

macro_rules! impl_mask {
    ($($type:ty),*) => {$(
        impl Mask for $type {
            #[inline]
            fn pop_lowest(&mut self) -> Option<usize> {
                let bit = (*self != 0).then(|| self.trailing_zeros() as usize)?;
                *self &= *self - 1;
                Some(bit)
            }
        }
    )*};
}
impl_mask!(u32, u128);

#[inline]
pub(super) const fn has_one(mask: u32) -> bool {
    // Only a lone bit differs from the number below it in more than that number has.
    mask ^ mask.wrapping_sub(1) > mask.wrapping_sub(1)
}

#[inline]
pub(super) const fn has_two(mask: u32) -> bool {
    has_one(mask & mask.wrapping_sub(1))
}

#[inline]
pub(super) const fn has_several(mask: u32) -> bool {
    mask & mask.wrapping_sub(1) != 0
}

/// `1 << index`. A CPU has no shift this wide, and a table is quicker than making one up.
#[inline]
pub(super) fn flag(index: impl Into<usize>) -> u128 {
    static FLAGS: [u128; 128] = {
        let mut flags = [0; 128];
        let mut index = 0;
        while index < 128 {
            flags[index] = 1 << index;
            index += 1;
        }
        flags
    };
    FLAGS[index.into() % 128]
}

/// The number of set bits. A portable build has no instruction for it, and a table is quicker.
#[inline]
pub(super) const fn count(mask: u32) -> usize {
    static COUNTS: [u8; 512] = {
        let mut counts = [0; 512];
        let mut mask = 0;
        while mask < 512 {
            counts[mask] = mask.count_ones() as u8;
            mask += 1;
        }
        counts
    };
    if mask < 512 { COUNTS[mask as usize] as usize } else { mask.count_ones() as usize }
}

#[inline]
pub(super) const fn lowest(mask: u32) -> usize {
    mask.trailing_zeros() as usize
}

/// The index of the first mask that has one bit.
#[inline]
fn first_lone(masks: &[u32]) -> Option<usize> {
    // Few have, and a whole block is tested by vector code.
    let has_none = |block: &&[u32; 16]| !block.iter().fold(false, |any, &mask| any | has_one(mask));
    let skipped = 16 * masks.as_chunks().0.iter().take_while(has_none).count();
    masks[skipped..].iter().position(|&mask| has_one(mask)).map(|index| skipped + index)
}

/// One candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Mark {
    pub cell: usize,
    pub digit: usize,
}

/// The cells of some candidates in reading order, each with its digits among them.
pub(super) fn digits_by_cell(marks: &[Mark]) -> Vec<(usize, u32)> {
    let mut cells: Vec<(usize, u32)> = marks.iter().map(|own| (own.cell, 1 << own.digit)).collect();
    cells.sort_unstable();
    cells.dedup_by(|later, kept| {
        kept.1 |= if later.0 == kept.0 { later.1 } else { 0 };
        later.0 == kept.0
    });
    cells
}

/// Candidates of which exactly one is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unit {
    Cell(usize),
    Places { house: usize, digit: usize },
}

#[derive(Clone)]
pub(super) struct Position<'g> {
    pub geometry: &'g Geometry,
    /// Each cell's candidates: none if it is filled.
    pub masks: Vec<u32>,
    places: Vec<u32>,
    /// The digits that are placed.
    pub grid: Grid,
    /// Whether findings need only their effects and ratings, since none will be shown.
    pub is_unseen: bool,
}

impl<'g> Position<'g> {
    pub fn new(geometry: &'g Geometry, candidates: &Candidates) -> Self {
        let masks = candidates.sets().iter().map(|set| set.bits()).collect();
        Self::of_masks(geometry, masks, candidates.grid().clone())
    }

    pub fn of_masks(geometry: &'g Geometry, masks: Vec<u32>, grid: Grid) -> Self {
        let mut places = vec![0; geometry.all_houses().end * geometry.side];
        for (cell, &mask) in masks.iter().enumerate() {
            for digit in bits(mask) {
                for seat in &geometry.seats[cell] {
                    places[seat.house * geometry.side + digit] |= 1 << seat.place;
                }
                for seat in geometry.extra_seats(cell) {
                    places[seat.house * geometry.side + digit] |= 1 << seat.place;
                }
            }
        }
        Self { geometry, masks, places, grid, is_unseen: false }
    }

    /// Takes the candidates of a position with the same digits.
    pub fn reset_to(&mut self, other: &Self) {
        self.masks.copy_from_slice(&other.masks);
        self.places.copy_from_slice(&other.places);
    }

    pub fn houses(&self) -> Range<usize> {
        self.geometry.houses()
    }

    /// For each digit, its places in a house.
    #[inline]
    pub fn places(&self, house: usize) -> &[u32] {
        &self.places[house * self.geometry.side..][..self.geometry.side]
    }

    #[inline]
    pub fn options(&self, unit: Unit) -> u32 {
        match unit {
            Unit::Cell(cell) => self.masks[cell],
            Unit::Places { house, digit } => self.places(house)[digit],
        }
    }

    /// Each digit that has one place in one of these houses, with that house.
    #[inline]
    pub fn hidden_singles(&self, houses: Range<usize>) -> impl Iterator<Item = (usize, Mark)> {
        let side = self.geometry.side;
        let (mut next, end) = (houses.start * side, houses.end * side);
        std::iter::from_fn(move || {
            let index = next + first_lone(&self.places[next..end])?;
            next = index + 1;
            let (house, digit) = (index / side, index % side);
            let cell = self.geometry.cells(house)[lowest(self.places[index])];
            Some((house, Mark { cell, digit }))
        })
    }

    /// The first cell from this one on that has one candidate.
    #[inline]
    pub fn naked_single_from(&self, first: usize) -> Option<Mark> {
        let cell = first + first_lone(&self.masks[first..])?;
        Some(Mark { cell, digit: lowest(self.masks[cell]) })
    }

    #[inline]
    pub fn naked_singles(&self) -> impl Iterator<Item = Mark> {
        successors(self.naked_single_from(0), |last| self.naked_single_from(last.cell + 1))
    }

    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        // This is much quicker than an iterator of iterators.
        let (mut cell, mut digits) = (0, self.masks[0]);
        std::iter::from_fn(move || {
            while digits == 0 {
                cell += 1;
                digits = *self.masks.get(cell)?;
            }
            Some(Mark { cell, digit: digits.pop_lowest()? })
        })
    }

    pub fn candidate_count(&self) -> usize {
        self.masks.iter().map(|&mask| count(mask)).sum()
    }

    /// The candidates that the cells have among `digits`.
    pub fn marks_in(
        &self,
        cells: impl IntoIterator<Item = usize>,
        digits: u32,
    ) -> impl Iterator<Item = Mark> {
        cells.into_iter().flat_map(move |cell| {
            bits(self.masks[cell] & digits).map(move |digit| Mark { cell, digit })
        })
    }

    /// The cells whose candidates pass a test. Only for 9×9.
    #[inline]
    pub fn cells_where(&self, test: impl Fn(u32) -> bool) -> u128 {
        let flags =
            |masks: &[u32]| masks.iter().rfold(0, |all, &mask| 2 * all + u64::from(test(mask)));
        u128::from(flags(&self.masks[..64])) | u128::from(flags(&self.masks[64..81])) << 64
    }

    /// The cells that have a candidate. Only for 9×9.
    pub fn cells_with(&self, digit: usize) -> u128 {
        (0..9).map(|row| u128::from(self.places(18 + row)[digit]) << (9 * row)).sum()
    }

    /// The cells that have a candidate.
    pub fn holders(&self, digit: usize) -> CellSet {
        (0..self.masks.len()).filter(|&cell| self.masks[cell] >> digit & 1 == 1).collect()
    }

    /// The candidates that cannot be true together with this one.
    pub fn rivals(&self, mark: Mark) -> impl Iterator<Item = Mark> {
        let in_cell = self.marks_in([mark.cell], !(1 << mark.digit));
        let in_sight = self.marks_in(self.geometry.sight(mark.cell).iter(), 1 << mark.digit);
        let tied = self.geometry.ties.excluded_by(mark).flat_map(move |(cell, digits)| {
            // The same digit in a cell that it sees is listed already.
            let is_seen = self.geometry.sight(mark.cell).contains(cell);
            self.marks_in([cell], digits & !(u32::from(is_seen) << mark.digit))
        });
        in_cell.chain(in_sight).chain(tied)
    }

    #[inline]
    pub fn has(&self, mark: Mark) -> bool {
        self.masks[mark.cell] >> mark.digit & 1 == 1
    }

    /// The digit of a filled cell.
    #[inline]
    pub fn placed(&self, cell: usize) -> Option<usize> {
        usize::from(self.grid.values()[cell]).checked_sub(1)
    }

    /// A cell's candidates, or the digit that it holds.
    #[inline]
    pub fn digits_of(&self, cell: usize) -> u32 {
        self.masks[cell] | (1 << self.grid.values()[cell]) >> 1
    }

    pub fn is_finished(&self) -> bool {
        self.masks.iter().all(|&mask| mask == 0)
    }

    #[inline]
    pub fn remove(&mut self, Mark { cell, digit }: Mark) {
        self.masks[cell] &= !(1 << digit);
        for seat in &self.geometry.seats[cell] {
            self.places[seat.house * self.geometry.side + digit] &= !(1 << seat.place);
        }
        for seat in self.geometry.extra_seats(cell) {
            self.places[seat.house * self.geometry.side + digit] &= !(1 << seat.place);
        }
    }

    /// Removes those of these digits that a cell has.
    #[inline]
    pub fn remove_digits(&mut self, cell: usize, digits: u32) {
        bits(self.masks[cell] & digits).for_each(|digit| self.remove(Mark { cell, digit }));
    }

    /// Removes exactly what [`Candidates::place`] does, so that steps can be replayed. A test holds
    /// the tables that do it here equal to the rules' checkers.
    pub fn place(&mut self, mark: Mark) {
        let geometry = self.geometry;
        self.place_in_houses(mark);
        for tie in geometry.ties.of(mark.cell).iter().filter(|tie| tie.is_direct) {
            self.remove_digits(tie.other, tie.excluded[mark.digit].into());
        }
        for &index in geometry.ties.larger_rules(mark.cell) {
            let rule = &geometry.rules.as_slice()[index];
            for &cell in geometry.ties.cells_judged_by(index) {
                let index = geometry.shape.index(cell);
                let open = DigitSet::from_bits(self.masks[index]);
                if !open.is_empty() {
                    let gone = geometry.rules.ruled_out_in(rule, &self.grid, cell, open);
                    self.remove_digits(index, gone.bits());
                }
            }
        }
    }

    /// Fills a cell and removes its rivals, and no more. That serves a search whose steps are not
    /// replayed.
    pub fn assume(&mut self, mark: Mark) {
        self.place_in_houses(mark);
        for tie in self.geometry.ties.of(mark.cell) {
            self.remove_digits(tie.other, tie.excluded[mark.digit].into());
        }
    }

    fn place_in_houses(&mut self, Mark { cell, digit }: Mark) {
        let geometry = self.geometry;
        self.grid.values_mut()[cell] = digit as u8 + 1;
        self.remove_digits(cell, u32::MAX);
        for seats in [&geometry.seats[cell], geometry.extra_seats(cell)] {
            for seat in seats {
                for cell in geometry.cells_at(seat.house, self.places(seat.house)[digit]) {
                    self.remove(Mark { cell, digit });
                }
            }
        }
    }
}

/// Shows `visit` each choice of `size` of the masks, among those that `is_eligible` accepts, whose
/// union has at most `most` bits. It gets the choice and the union.
pub(super) fn choose<B>(
    masks: &[u32],
    is_eligible: impl Fn(u32) -> bool,
    (size, most): (usize, usize),
    visit: &mut dyn FnMut(u32, u32) -> Result<(), B>,
) -> Result<(), B> {
    fn extend<B>(
        masks: &[u32],
        mut open: u32,
        (chosen, union): (u32, u32),
        (size, most): (usize, usize),
        visit: &mut dyn FnMut(u32, u32) -> Result<(), B>,
    ) -> Result<(), B> {
        if size == 0 {
            return visit(chosen, union);
        }
        while open != 0 && (size == 1 || has_several(open)) {
            let next = lowest(open);
            open &= open - 1;
            if count(union | masks[next]) <= most {
                extend(
                    masks,
                    open,
                    (chosen | 1 << next, union | masks[next]),
                    (size - 1, most),
                    visit,
                )?;
            }
        }
        Ok(())
    }
    let open = masks
        .iter()
        .enumerate()
        .map(|(index, &mask)| u32::from(is_eligible(mask) & (count(mask) <= most)) << index)
        .sum();
    extend(masks, open, (0, 0), (size, most), visit)
}
