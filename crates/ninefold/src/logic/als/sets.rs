//! Listing almost locked sets: cells of a house that have one digit more between them than there
//! are cells. Such a set lacks exactly one of its digits in the end, so of any two it has one.

use crate::logic::cell_set::CellSet;
use crate::logic::geometry::Geometry;
use crate::logic::position::{Mark, Position, Unit, bits, lowest};

/// Where a set allows one of its digits.
#[derive(Clone, Copy)]
pub(in crate::logic) struct Share {
    pub digit: usize,
    pub cells: CellSet,
    /// The cells outside the set that allow the digit and see all of `cells`.
    pub seeing: CellSet,
}

#[derive(Clone)]
pub(in crate::logic) struct AlmostLocked {
    /// The first house that holds all its cells.
    pub house: usize,
    pub cells: CellSet,
    pub digits: u32,
    /// One for each digit, the lowest first.
    pub shares: Vec<Share>,
}

impl AlmostLocked {
    /// The number of its cells.
    pub fn size(&self) -> usize {
        self.shares.len() - 1
    }

    /// The digit must be one of the set's.
    #[inline]
    pub fn share(&self, digit: usize) -> &Share {
        &self.shares[(self.digits & ((1 << digit) - 1)).count_ones() as usize]
    }

    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        self.shares.iter().flat_map(|&Share { digit, cells, .. }| {
            cells.iter().map(move |cell| Mark { cell, digit })
        })
    }

    /// What an argument from the set rests on.
    pub fn units(&self) -> impl Iterator<Item = Unit> {
        self.cells.iter().map(Unit::Cell)
    }
}

/// The most cells that a set may have. The number of sets grows steeply with the side.
const fn most_cells(side: usize) -> usize {
    match side {
        ..=9 => 8,
        10..=12 => 5,
        13..=16 => 4,
        _ => 3,
    }
}

/// The sets of at most `most` cells, each once, the smallest first. A cell with two candidates is
/// one. Those that contain a naked subset are left out, since the rest of such a set says as much.
pub(in crate::logic) fn almost_locked_sets(position: &Position, most: usize) -> Vec<AlmostLocked> {
    let geometry = position.geometry;
    let most = most.min(most_cells(geometry.side));
    let mut found: Vec<(usize, Subset)> = Vec::new();
    for house in position.houses() {
        let subsets = Subsets::of(position, house, most);
        let is_plain = |subset: &&Subset| subsets.locked.iter().all(|&l| l & !subset.places != 0);
        let is_new = |subset: &&Subset| !is_in_earlier_house(geometry, house, subset.places);
        found.extend(subsets.almost.iter().filter(is_plain).filter(is_new).map(|&s| (house, s)));
    }
    found.sort_by_key(|(_, subset)| subset.size);
    let holders: Vec<CellSet> = (0..geometry.side).map(|digit| position.holders(digit)).collect();
    let describe = |(house, Subset { places, digits, .. }): (usize, Subset)| {
        let share = |digit: usize| {
            let cells = geometry.cells_at(house, places & position.places(house)[digit]);
            let seeing = cells.clone().fold(holders[digit], |all, cell| all & geometry.sight(cell));
            Share { digit, cells: cells.collect(), seeing }
        };
        let cells = geometry.cells_at(house, places).collect();
        AlmostLocked { house, cells, digits, shares: bits(digits).map(share).collect() }
    };
    found.into_iter().map(describe).collect()
}

fn is_in_earlier_house(geometry: &Geometry, house: usize, places: u32) -> bool {
    let cells = geometry.cells_at(house, places);
    let holds_all = |other| cells.clone().all(|cell| geometry.is_in(cell, other));
    let first_cell = geometry.cells(house)[lowest(places)];
    geometry.houses_of(first_cell).any(|other| other < house && holds_all(other))
}

/// Some cells of a house.
#[derive(Clone, Copy, Default)]
struct Subset {
    places: u32,
    digits: u32,
    size: usize,
}

/// The subsets of one house that have few digits.
struct Subsets {
    masks: Vec<u32>,
    most: usize,
    almost: Vec<Subset>,
    /// The places of those with no more digits than cells.
    locked: Vec<u32>,
}

impl Subsets {
    fn of(position: &Position, house: usize, most: usize) -> Self {
        let cells = position.geometry.cells(house);
        let masks: Vec<u32> = cells.iter().map(|&cell| position.masks[cell]).collect();
        let open = (0..masks.len()).map(|place| u32::from(masks[place] != 0) << place).sum();
        let mut subsets = Self { masks, most, almost: Vec::new(), locked: Vec::new() };
        subsets.extend(Subset::default(), open);
        subsets
    }

    fn extend(&mut self, smaller: Subset, mut open: u32) {
        while open != 0 {
            let place = lowest(open);
            open &= open - 1;
            let subset = Subset {
                places: smaller.places | 1 << place,
                digits: smaller.digits | self.masks[place],
                size: smaller.size + 1,
            };
            let count = subset.digits.count_ones() as usize;
            if count <= subset.size {
                self.locked.push(subset.places);
            } else if count <= self.most + 1 {
                if count == subset.size + 1 {
                    self.almost.push(subset);
                }
                if subset.size < self.most {
                    self.extend(subset, open);
                }
            }
        }
    }
}
