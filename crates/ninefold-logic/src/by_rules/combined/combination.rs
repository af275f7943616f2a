//! Sums that are added and subtracted, and a quick estimate of what they leave to spare.

use super::Part;
use crate::by_rules::equation::Equation;
use crate::by_rules::union;
use crate::position::{Position, bits, lowest};
use ninefold_core::rules::Rules;
use ninefold_core::rules::model::CellSet;
use std::cell::RefCell;
use std::collections::HashMap;

/// The most sums, houses among them, that one step adds up.
pub(super) const MOST_PARTS: usize = 30;
/// A cell that counts more often than this, as in a pill, makes too coarse a bound.
const LARGEST_WEIGHT: usize = 5;

/// A sum as the search needs it: only its empty cells.
pub(super) struct Piece {
    pub part: Part,
    pub open: Equation,
    pub cells: CellSet,
    /// The cells that share a house with one of those.
    pub near: CellSet,
}

#[derive(Clone)]
pub(super) struct Combination {
    /// For each piece, how often it is added.
    pub times: Vec<i8>,
    /// For each cell, how often it counts.
    pub weights: Vec<i32>,
    /// For each sign, the cells that count at least once, at least twice, and so on.
    pub layers: [[CellSet; LARGEST_WEIGHT]; 2],
    pub total: i32,
}

impl Combination {
    pub fn of_nothing(piece_count: usize, cell_count: usize) -> Self {
        let (times, weights) = (vec![0; piece_count], vec![0; cell_count]);
        Self { times, weights, layers: Default::default(), total: 0 }
    }

    pub fn add(&mut self, index: usize, piece: &Piece, times: i8) {
        self.times[index] += times;
        self.total += i32::from(times) * piece.open.total;
        for &(cell, factor) in &piece.open.terms {
            self.weights[cell] += i32::from(times) * factor;
            for (layers, sign) in self.layers.iter_mut().zip([1, -1]) {
                for (depth, layer) in (0..).zip(layers) {
                    match sign * self.weights[cell] > depth {
                        true => layer.insert(cell as u8),
                        false => layer.remove(cell as u8),
                    }
                }
            }
        }
    }

    /// Those that count at all.
    pub fn cells(&self) -> CellSet {
        self.layers[0][0] | self.layers[1][0]
    }
}

pub(super) struct Estimator<'a> {
    position: &'a Position<'a>,
    houses: Vec<CellSet>,
    limits: RefCell<HashMap<(CellSet, bool), i32>>,
}

impl<'a> Estimator<'a> {
    pub fn new(position: &'a Position<'a>, houses: &[CellSet]) -> Self {
        Self {
            position,
            houses: houses[position.geometry.all_houses()].to_vec(),
            limits: RefCell::default(),
        }
    }

    /// The total, less the least that the cells can make. `None` if a cell counts too often.
    pub fn spare_of(&self, combination: &Combination) -> Option<i32> {
        let [added, subtracted] = &combination.layers;
        if !(added[LARGEST_WEIGHT - 1] | subtracted[LARGEST_WEIGHT - 1]).is_empty() {
            return None;
        }
        let least: i32 = added.iter().map(|&cells| self.limit_of(cells, false)).sum();
        let most: i32 = subtracted.iter().map(|&cells| self.limit_of(cells, true)).sum();
        Some(combination.total - least + most)
    }

    /// A quick estimate of the least or the most that some cells add up to, a house at a time.
    fn limit_of(&self, cells: CellSet, is_most: bool) -> i32 {
        if cells.is_empty() {
            return 0;
        }
        // Most moves leave the cells of one sign alone.
        let mut known = self.limits.borrow_mut();
        *known.entry((cells, is_most)).or_insert_with(|| self.work_out_limit(cells, is_most))
    }

    fn work_out_limit(&self, mut cells: CellSet, is_most: bool) -> i32 {
        let mut sum = 0;
        let mut masks = [0; Rules::LARGEST_SIDE];
        while !cells.is_empty() {
            let in_houses = self.houses.iter().map(|&house| house & cells);
            let group = in_houses.max_by_key(CellSet::len).unwrap_or(cells);
            cells = cells - group;
            let masks = &mut masks[..group.len()];
            for (mask, cell) in masks.iter_mut().zip(group.iter()) {
                let digits = self.position.masks[usize::from(cell)];
                // Turned round, the largest of 16 digits comes first.
                *mask = if is_most { digits.reverse_bits() >> 16 } else { digits };
            }
            masks.sort_unstable_by_key(|mask| mask.trailing_zeros());
            // Each cell takes the first free digit from its own first one on.
            let mut free = union(masks);
            for mask in masks {
                let from_own = free & !((1 << lowest(*mask | 1 << 15)) - 1);
                let digit = bits(from_own).next().unwrap_or(0);
                free &= !(1 << digit);
                sum += if is_most { 16 - digit } else { digit + 1 } as i32;
            }
        }
        sum
    }
}
