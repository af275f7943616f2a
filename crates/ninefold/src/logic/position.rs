//! The position that techniques look at: candidates by cell, and again by house and digit.
//!
//! Cells, houses and digits are plain indices from 0 here, and sets of them are bit masks.

use crate::grid::{House, Shape};
use crate::puzzle::{Candidates, Classic};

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

pub(super) const fn has_one(mask: u32) -> bool {
    mask != 0 && mask & (mask - 1) == 0
}

pub(super) const fn has_two(mask: u32) -> bool {
    has_one(mask & mask.wrapping_sub(1))
}

pub(super) const fn has_several(mask: u32) -> bool {
    mask & mask.wrapping_sub(1) != 0
}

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

/// A cell's house, and its place in that house.
#[derive(Clone, Copy, Default)]
pub(super) struct Seat {
    pub house: usize,
    pub place: usize,
}

/// Houses are numbered in the order that the scale scans them: boxes, columns, rows.
pub(super) struct Geometry {
    pub shape: Shape,
    pub side: usize,
    house_cells: Vec<usize>,
    /// Each cell's box, row and column.
    pub seats: Vec<[Seat; 3]>,
    /// Each cell's peers and each house's cells as sets of cells. Only for 9×9.
    pub peers: Vec<u128>,
    pub house_sets: Vec<u128>,
}

impl Geometry {
    pub fn new(shape: Shape) -> Self {
        let (side, seats) = (shape.side(), vec![[Seat::default(); 3]; shape.cell_count()]);
        let mut geometry = Self {
            shape,
            side,
            house_cells: Vec::new(),
            seats,
            peers: Vec::new(),
            house_sets: Vec::new(),
        };
        for house in 0..3 * side {
            for (place, cell) in shape.cells_of(geometry.house(house)).enumerate() {
                geometry.house_cells.push(shape.index(cell));
                geometry.seats[shape.index(cell)][seat_of(house, side)] = Seat { house, place };
            }
        }
        if shape == Shape::CLASSIC {
            geometry.house_sets =
                (0..27).map(|h| geometry.cells(h).iter().map(|&cell| 1 << cell).sum()).collect();
            let peers = |cell: usize| {
                geometry.seats[cell].iter().fold(0, |set, s| set | geometry.house_sets[s.house])
                    & !(1 << cell)
            };
            geometry.peers = (0..81).map(peers).collect();
        }
        geometry
    }

    pub fn house(&self, house: usize) -> House {
        [House::Box, House::Column, House::Row][house / self.side](house % self.side)
    }

    #[inline]
    pub fn cells(&self, house: usize) -> &[usize] {
        &self.house_cells[house * self.side..][..self.side]
    }

    pub fn cells_at(&self, house: usize, places: u32) -> impl Iterator<Item = usize> + Clone {
        bits(places).map(move |place| self.cells(house)[place])
    }

    pub fn is_in(&self, cell: usize, house: usize) -> bool {
        self.seats[cell].iter().any(|seat| seat.house == house)
    }

    /// The houses that hold all the cells.
    pub fn shared_houses(&self, cells: &[usize]) -> impl Iterator<Item = usize> {
        let houses = self.seats[cells[0]].map(|seat| seat.house).into_iter();
        houses.filter(move |&house| cells.iter().all(|&cell| self.is_in(cell, house)))
    }

    /// The places in `house` of the cells that it shares with `other`.
    pub fn overlap(&self, house: usize, other: usize) -> u32 {
        self.cells(house)
            .iter()
            .enumerate()
            .map(|(place, &cell)| u32::from(self.is_in(cell, other)) << place)
            .sum()
    }

    /// The cells that see all of `cells`. Only for 9×9.
    pub fn common_peers(&self, cells: impl IntoIterator<Item = usize>) -> u128 {
        cells.into_iter().fold(u128::MAX, |common, cell| common & self.peers[cell])
    }

    /// The candidates of a unit at these bits.
    pub fn members(&self, unit: Unit, mask: u32) -> impl Iterator<Item = Mark> {
        bits(mask).map(move |bit| match unit {
            Unit::Cell(cell) => Mark { cell, digit: bit },
            Unit::Places { house, digit } => Mark { cell: self.cells(house)[bit], digit },
        })
    }
}

#[derive(Clone)]
pub(super) struct Position<'g> {
    pub geometry: &'g Geometry,
    /// Each cell's candidates: none if it is filled.
    pub masks: Vec<u32>,
    places: Vec<u32>,
}

impl<'g> Position<'g> {
    /// Every technique works on a position, and knows only rows, columns and boxes.
    pub fn new(geometry: &'g Geometry, candidates: Classic<Candidates>) -> Self {
        let masks: Vec<u32> = candidates.sets().iter().map(|set| set.bits()).collect();
        let mut places = vec![0; 3 * masks.len()];
        for (cell, &mask) in masks.iter().enumerate() {
            for (digit, seat) in
                bits(mask).flat_map(|digit| geometry.seats[cell].map(|seat| (digit, seat)))
            {
                places[seat.house * geometry.side + digit] |= 1 << seat.place;
            }
        }
        Self { geometry, masks, places }
    }

    pub fn reset_to(&mut self, other: &Self) {
        self.masks.copy_from_slice(&other.masks);
        self.places.copy_from_slice(&other.places);
    }

    pub fn houses(&self) -> std::ops::Range<usize> {
        0..3 * self.geometry.side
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
        (0..self.masks.len()).flat_map(|cell| self.marks_in([cell], u32::MAX))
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

    pub fn is_finished(&self) -> bool {
        self.masks.iter().all(|&mask| mask == 0)
    }

    #[inline]
    pub fn remove(&mut self, Mark { cell, digit }: Mark) {
        self.masks[cell] &= !(1 << digit);
        for seat in &self.geometry.seats[cell] {
            self.places[seat.house * self.geometry.side + digit] &= !(1 << seat.place);
        }
    }

    pub fn place(&mut self, Mark { cell, digit }: Mark) {
        let geometry = self.geometry;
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

/// Which of a cell's three seats is in this house. Houses are numbered boxes, columns, then rows,
/// and a cell's seats are its box, its row, then its column.
pub(super) const fn seat_of(house: usize, side: usize) -> usize {
    [0, 2, 1][house / side]
}
