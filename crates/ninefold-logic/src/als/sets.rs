//! Listing almost locked sets: cells of a house that have one digit more between them than there
//! are cells. Such a set lacks exactly one of its digits in the end, so of any two it has one.

use crate::geometry::CellSet;
use crate::geometry::Geometry;
use crate::position::{Mark, Position, Unit, bits, lowest};

/// Where a set allows one of its digits.
#[derive(Clone, Copy)]
pub(crate) struct Share {
    pub digit: usize,
    pub cells: CellSet,
    /// The cells outside the set that allow the digit and see all of `cells`.
    pub seeing: CellSet,
}

#[derive(Clone)]
pub(crate) struct AlmostLocked {
    /// The first house that holds all its cells.
    pub house: usize,
    pub cells: CellSet,
    pub digits: u32,
    /// One for each digit, the lowest first.
    pub shares: Vec<Share>,
}

impl Share {
    /// The candidates that are false if the set has the digit.
    pub fn victims(&self) -> impl Iterator<Item = Mark> {
        self.seeing.iter().map(|cell| Mark { cell, digit: self.digit })
    }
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
pub(crate) fn almost_locked_sets(position: &Position, most: usize) -> Vec<AlmostLocked> {
    let geometry = position.geometry;
    let mut found: Vec<(usize, Subset)> = Vec::new();
    for house in geometry.all_houses() {
        let is_new = |subset: &Subset| !is_in_earlier_house(geometry, house, subset.places);
        let subsets = subsets(position, house, most, 1).into_iter().filter(is_new);
        found.extend(subsets.map(|subset| (house, subset)));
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
pub(crate) struct Subset {
    pub places: u32,
    pub digits: u32,
    pub size: usize,
}

/// The choices of at most `most` cells of a house that have from 1 to `spare` digits more than
/// cells, and contain no naked subset.
pub(crate) fn subsets(position: &Position, house: usize, most: usize, spare: usize) -> Vec<Subset> {
    let cells = position.geometry.cells(house);
    let masks: Vec<u32> = cells.iter().map(|&cell| position.masks[cell]).collect();
    let open = (0..masks.len()).map(|place| u32::from(masks[place] != 0) << place).sum();
    let most = most.min(most_cells(position.geometry.side));
    let mut search = Subsets { masks, most, spare, found: Vec::new(), locked: Vec::new() };
    search.extend(Subset::default(), open);
    search.found.retain(|subset| search.locked.iter().all(|&locked| locked & !subset.places != 0));
    search.found
}

struct Subsets {
    masks: Vec<u32>,
    most: usize,
    spare: usize,
    found: Vec<Subset>,
    /// The places of those with no more digits than cells.
    locked: Vec<u32>,
}

impl Subsets {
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
            } else if count <= self.most + self.spare {
                if count <= subset.size + self.spare {
                    self.found.push(subset);
                }
                if subset.size < self.most {
                    self.extend(subset, open);
                }
            }
        }
    }
}
