//! The position that techniques look at: candidates by cell, and again by house and digit.
//!
//! Cells, houses and digits are plain indices from 0 here, and sets of them are bit masks.

use super::geometry::CellSet;
use super::geometry::Geometry;
use ninefold_core::grid::{Digit, DigitSet, Grid};
use ninefold_core::puzzle::Candidates;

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
    mask != 0 && mask & (mask - 1) == 0
}

#[inline]
pub(super) const fn has_two(mask: u32) -> bool {
    has_one(mask & mask.wrapping_sub(1))
}

#[inline]
pub(super) const fn has_several(mask: u32) -> bool {
    mask & mask.wrapping_sub(1) != 0
}

#[inline]
pub(super) const fn lowest(mask: u32) -> usize {
    mask.trailing_zeros() as usize
}

/// One candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Mark {
    pub cell: usize,
    pub digit: usize,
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
}

impl<'g> Position<'g> {
    pub fn new(geometry: &'g Geometry, candidates: &Candidates) -> Self {
        let masks = candidates.sets().iter().map(|set| set.bits()).collect();
        Self::of_masks(geometry, masks, candidates.grid().clone())
    }

    pub fn of_masks(geometry: &'g Geometry, masks: Vec<u32>, grid: Grid) -> Self {
        let mut places = vec![0; geometry.houses().end * geometry.side];
        for (cell, &mask) in masks.iter().enumerate() {
            for seat in geometry.each_seat(cell) {
                for digit in bits(mask) {
                    places[seat.house * geometry.side + digit] |= 1 << seat.place;
                }
            }
        }
        Self { geometry, masks, places, grid }
    }

    /// Takes the candidates of a position with the same digits.
    pub fn reset_to(&mut self, other: &Self) {
        self.masks.copy_from_slice(&other.masks);
        self.places.copy_from_slice(&other.places);
    }

    pub fn houses(&self) -> std::ops::Range<usize> {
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

    pub fn has(&self, mark: Mark) -> bool {
        self.masks[mark.cell] >> mark.digit & 1 == 1
    }

    /// The digit of a filled cell.
    pub fn placed(&self, cell: usize) -> Option<usize> {
        usize::from(self.grid.values()[cell]).checked_sub(1)
    }

    /// A cell's candidates, or the digit that it holds.
    pub fn digits_of(&self, cell: usize) -> u32 {
        self.placed(cell).map_or(self.masks[cell], |digit| 1 << digit)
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

    /// Removes exactly what [`Candidates::place`] does, so that steps can be replayed.
    pub fn place(&mut self, mark: Mark) {
        let geometry = self.geometry;
        self.place_in_usual_houses(mark);
        if !geometry.is_variant {
            return;
        }
        let shape = geometry.shape;
        let open = |cell| DigitSet::from_bits(self.masks[shape.index(cell)]);
        for (cell, digit) in geometry.rules.ruled_out_by(&self.grid, shape.cell(mark.cell), &open) {
            self.remove(Mark { cell: shape.index(cell), digit: digit.index() });
        }
    }

    /// Fills a cell and removes its rivals. In a variant that is much quicker than
    /// [`Position::place`], and serves a search whose steps are not replayed.
    pub fn assume(&mut self, mark: Mark) {
        if self.geometry.is_variant {
            let rivals: Vec<Mark> = self.rivals(mark).collect();
            rivals.into_iter().for_each(|rival| self.remove(rival));
        }
        self.place_in_usual_houses(mark);
    }

    fn place_in_usual_houses(&mut self, Mark { cell, digit }: Mark) {
        let geometry = self.geometry;
        self.grid.set(geometry.shape.cell(cell), Some(Digit::from_index(digit)));
        for seat in geometry.seats[cell] {
            geometry
                .cells_at(seat.house, self.places(seat.house)[digit])
                .for_each(|cell| self.remove(Mark { cell, digit }));
        }
        bits(self.masks[cell]).for_each(|digit| self.remove(Mark { cell, digit }));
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
            if (union | masks[next]).count_ones() as usize <= most {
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
        .map(|(index, &mask)| {
            u32::from(is_eligible(mask) & (mask.count_ones() as usize <= most)) << index
        })
        .sum();
    extend(masks, open, (0, 0), (size, most), visit)
}
