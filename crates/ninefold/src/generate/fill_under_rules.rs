//! A random solved grid under the rules of a whole grid.
//!
//! It has a search of its own, and not the solver's, because what a seed gives must never change.

use ninefold_core::grid::{Grid, Shape};
use ninefold_core::random::Random;
use ninefold_core::rules::Rules;
use ninefold_core::rules::model::{CellSet, Mask, Model, Supports, digits_in, reversed};

/// A search that goes astray early never recovers, so it ends after this many guesses for each cell.
const GUESSES_PER_CELL: usize = 10;

pub(super) struct Filler {
    shape: Shape,
    masks: Vec<Mask>,
    houses: Vec<Vec<u8>>,
    /// For each cell, itself and those that differ from it.
    peers: Vec<CellSet>,
    /// For each cell, those that a table ties to it.
    ties: Vec<Vec<(u8, Supports)>>,
}

impl Filler {
    /// `None` if a rule is more than houses and pairs of cells.
    pub fn new(rules: &Rules) -> Option<Self> {
        let mut model = Model::new(rules);
        rules.iter().for_each(|rule| rule.meaning().compile(&mut model));
        if !(model.sums.is_empty() && model.choices.is_empty() && model.automata.is_empty()) {
            return None;
        }
        let mut peers = vec![CellSet::EMPTY; model.masks.len()];
        let pairs = model.differing.iter().map(|&pair| CellSet::from_iter(pair));
        for group in model.houses.iter().chain(&model.groups).copied().chain(pairs) {
            group.iter().for_each(|cell| peers[usize::from(cell)] |= group);
        }
        let mut ties = vec![Vec::new(); model.masks.len()];
        for relation in &model.relations {
            for &[first, second] in &relation.pairs {
                ties[usize::from(first)].push((second, relation.supports));
                ties[usize::from(second)].push((first, reversed(&relation.supports)));
            }
        }
        let houses = model.houses.iter().map(|house| house.iter().collect()).collect();
        Some(Self { shape: rules.shape(), masks: model.masks, houses, peers, ties })
    }

    /// `None` if this try found none.
    pub fn random_solution(&self, random: &mut Random) -> Option<Grid> {
        let mut guesses_left = GUESSES_PER_CELL * self.masks.len();
        let everywhere = (0..self.masks.len()).collect();
        let masks = self.search(self.masks.clone(), everywhere, &mut guesses_left, random)?;
        let masks: Vec<u32> = masks.into_iter().map(u32::from).collect();
        Some(Grid::new(self.shape).with_masks(&masks))
    }

    /// Tries the digits of the first cell that has fewest, in a random order.
    fn search(
        &self,
        mut masks: Vec<Mask>,
        changed: Vec<usize>,
        guesses_left: &mut usize,
        random: &mut Random,
    ) -> Option<Vec<Mask>> {
        self.narrow(&mut masks, changed)?;
        let open = (0..masks.len()).filter(|&cell| !masks[cell].is_power_of_two());
        let Some(cell) = open.min_by_key(|&cell| masks[cell].count_ones()) else {
            return Some(masks);
        };
        let mut digits: Vec<u32> = digits_in(masks[cell]).collect();
        random.shuffle(&mut digits);
        digits.into_iter().find_map(|digit| {
            *guesses_left = guesses_left.checked_sub(1)?;
            masks[cell] = 1 << (digit - 1);
            self.search(masks.clone(), vec![cell], guesses_left, random)
        })
    }

    /// Applies singles and tables until nothing changes. `None` if no solution is left.
    fn narrow(&self, masks: &mut [Mask], mut changed: Vec<usize>) -> Option<()> {
        while !changed.is_empty() {
            while let Some(cell) = changed.pop() {
                let mask = masks[cell];
                if mask.is_power_of_two() {
                    for peer in self.peers[cell].iter().filter(|&peer| usize::from(peer) != cell) {
                        restrict(masks, peer, !mask, &mut changed)?;
                    }
                }
                for (other, supports) in &self.ties[cell] {
                    let allowed = digits_in(mask).fold(0, |all, d| all | supports[d as usize - 1]);
                    restrict(masks, *other, allowed, &mut changed)?;
                }
            }
            for house in &self.houses {
                place_hidden_singles(masks, house, &mut changed)?;
            }
        }
        Some(())
    }
}

fn restrict(masks: &mut [Mask], cell: u8, allowed: Mask, changed: &mut Vec<usize>) -> Option<()> {
    let mask = &mut masks[usize::from(cell)];
    if *mask & !allowed != 0 {
        *mask &= allowed;
        changed.push(cell.into());
    }
    (*mask != 0).then_some(())
}

fn place_hidden_singles(masks: &mut [Mask], house: &[u8], changed: &mut Vec<usize>) -> Option<()> {
    let mut once: Mask = 0;
    let mut twice: Mask = 0;
    for &cell in house {
        twice |= once & masks[usize::from(cell)];
        once |= masks[usize::from(cell)];
    }
    for &cell in house {
        let only_here = masks[usize::from(cell)] & !twice;
        if only_here != 0 {
            restrict(masks, cell, only_here, changed)?;
        }
    }
    (once.count_ones() as usize == house.len()).then_some(())
}
