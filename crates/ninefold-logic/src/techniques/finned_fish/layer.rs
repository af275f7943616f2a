//! One digit's candidates, numbered so that a set of them is one integer.

use crate::geometry::Geometry;
use crate::position::{Position, bits};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

/// The ways to place a digit that are tried for one candidate before it is taken to be in doubt.
const MOST_TRIES: usize = 200;

/// For each digit, its last layer. Most steps change few digits, and several families need them all.
#[derive(Default)]
pub(crate) struct Layers(RefCell<BTreeMap<usize, Rc<Layer>>>);

impl Layers {
    pub(super) fn of(&self, position: &Position, digit: usize) -> Option<Rc<Layer>> {
        let cells: Vec<usize> = position.holders(digit).iter().collect();
        let mut known = self.0.borrow_mut();
        if known.get(&digit).is_none_or(|layer| layer.cells != cells) {
            known.insert(digit, Rc::new(Layer::new(position.geometry, digit, cells)?));
        }
        known.get(&digit).cloned()
    }
}

pub(super) struct Layer {
    pub digit: usize,
    /// The cell of each candidate.
    pub cells: Vec<usize>,
    /// For each house, its candidates.
    pub houses: Vec<u128>,
    /// For each candidate, the others that it sees.
    pub sights: Vec<u128>,
    /// The candidates that a fish might remove. There are few, since no argument about one digit
    /// can remove a candidate that is part of a way to place that digit in every house.
    pub doubtful: u128,
}

impl Layer {
    /// `None` if the digit has over 128 candidates, which takes a large and nearly empty grid.
    fn new(geometry: &Geometry, digit: usize, cells: Vec<usize>) -> Option<Self> {
        if cells.len() > u128::BITS as usize {
            return None;
        }
        let mut houses = vec![0_u128; geometry.houses().end];
        for (index, &cell) in cells.iter().enumerate() {
            geometry.houses_of(cell).for_each(|house| houses[house] |= 1 << index);
        }
        let sight_of = |(index, &cell): (usize, &usize)| {
            let mut sight = geometry.houses_of(cell).fold(0, |all, house| all | houses[house]);
            if geometry.is_variant {
                let seen = geometry.sight(cell);
                (0..cells.len()).for_each(|i| sight |= u128::from(seen.contains(cells[i])) << i);
            }
            sight & !(1 << index)
        };
        let sights = cells.iter().enumerate().map(sight_of).collect();
        let layer = Self { digit, cells, houses, sights, doubtful: 0 };
        Some(Self { doubtful: layer.find_doubtful(), ..layer })
    }

    pub fn cells_in(&self, set: u128) -> impl Iterator<Item = usize> {
        bits(set).map(|index| self.cells[index])
    }

    fn find_doubtful(&self) -> u128 {
        let open: Vec<u128> = self.houses.iter().copied().filter(|&set| set != 0).collect();
        let all = open.iter().fold(0, |all, set| all | set);
        let mut safe = 0;
        for index in bits(all) {
            if safe >> index & 1 == 0 {
                let left = all & !self.sights[index];
                safe |= self.complete(&open, 1 << index, left, &mut { MOST_TRIES }).unwrap_or(0);
            }
        }
        all & !safe
    }

    /// Adds to `chosen` from `left`, which includes it, until each house has a candidate.
    fn complete(&self, open: &[u128], chosen: u128, left: u128, tries: &mut usize) -> Option<u128> {
        let unfilled = open.iter().filter(|&&house| house & chosen == 0);
        let mut options = None;
        for places in unfilled.map(|house| house & left) {
            // A house with one place or none is the best to go on from.
            if places & places.wrapping_sub(1) == 0 {
                options = Some(places);
                break;
            }
            options.get_or_insert(places);
        }
        let Some(options) = options else { return Some(chosen) };
        *tries = tries.checked_sub(1)?;
        bits(options).find_map(|next| {
            self.complete(open, chosen | 1 << next, left & !self.sights[next], tries)
        })
    }
}
