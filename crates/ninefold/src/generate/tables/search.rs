//! Filling a random grid, and looking for a second solution.
//!
//! These searches are not the solver's, so that no change to that can change what a seed gives.

use super::{Masks, Tables, is_decided};
use ninefold_core::grid::Grid;
use ninefold_core::random::Random;
use ninefold_core::rules::model::{Mask, digits_in};

/// A search that goes astray early never recovers, so it ends after this many guesses for each cell.
const GUESSES_PER_CELL: usize = 10;
/// Where tables tie cells together it goes astray far more often, and a new start pays sooner.
const GUESSES_WITH_TIES: usize = 2;
/// A second solution that takes more guesses than this is quicker to rule out by logic.
const GUESSES_FOR_ANOTHER: usize = 40;

impl Tables {
    /// `None` if this try found none.
    pub fn random_solution(&self, random: &mut Random) -> Option<Grid> {
        self.random_solution_within(&self.blank?, random)
    }

    /// The same, from masks that have been narrowed.
    pub fn random_solution_within(&self, masks: &Masks, random: &mut Random) -> Option<Grid> {
        let per_cell = if self.allowed.is_empty() { GUESSES_PER_CELL } else { GUESSES_WITH_TIES };
        let mut guesses_left = per_cell * self.shape.cell_count();
        let masks = self.fill(masks, &mut guesses_left, random)?;
        Some(Grid::new(self.shape).with_masks(&masks.map(u32::from)))
    }

    /// Whether it soon finds a solution within `masks` that differs from this one in some of `cells`.
    pub fn finds_another(&self, masks: &Masks, solution: &Grid, cells: &[usize]) -> bool {
        let mut usual = [1; 256];
        for (mask, &value) in usual.iter_mut().zip(solution.values()) {
            *mask = 1 << (value - 1);
        }
        let mut guesses_left = GUESSES_FOR_ANOTHER;
        cells.iter().any(|&cell| {
            let mut trial = *masks;
            trial[cell] &= !usual[cell];
            self.narrow(&mut trial, *masks) && self.mend(&trial, &usual, &mut guesses_left)
        })
    }

    /// Looks for a solution that is much like the `usual` one, as most second solutions are.
    fn mend(&self, masks: &Masks, usual: &Masks, guesses_left: &mut usize) -> bool {
        let is_astray = |(&mask, usual): (&Mask, &Mask)| (mask & usual == 0) & !is_decided(mask);
        let cells = masks[..16 * self.blocks].iter().zip(usual);
        // The usual digits suit each other, and those that are left suit all that is placed.
        if !cells.fold(false, |any, cell| any | is_astray(cell)) {
            return true;
        }
        let Some(cell) = self.open_cell_with_fewest(masks) else { return true };
        let [first, others] = [masks[cell] & usual[cell], masks[cell] & !usual[cell]];
        digits_in(first).chain(digits_in(others)).any(|digit| {
            let trial = self.after_guess(masks, cell, digit, guesses_left);
            trial.is_some_and(|trial| self.mend(&trial, usual, guesses_left))
        })
    }

    /// Tries the digits of the first cell that has fewest, in a random order.
    fn fill(&self, masks: &Masks, guesses_left: &mut usize, random: &mut Random) -> Option<Masks> {
        let Some(cell) = self.open_cell_with_fewest(masks) else { return Some(*masks) };
        let mut digits: Vec<u32> = digits_in(masks[cell]).collect();
        random.shuffle(&mut digits);
        digits.into_iter().find_map(|digit| {
            self.fill(&self.after_guess(masks, cell, digit, guesses_left)?, guesses_left, random)
        })
    }

    #[inline]
    fn after_guess(
        &self,
        masks: &Masks,
        cell: usize,
        digit: u32,
        left: &mut usize,
    ) -> Option<Masks> {
        *left = left.checked_sub(1)?;
        let mut trial = *masks;
        trial[cell] = 1 << (digit - 1);
        self.narrow(&mut trial, *masks).then_some(trial)
    }

    fn open_cell_with_fewest(&self, masks: &Masks) -> Option<usize> {
        /// Above the key of any cell that has several digits.
        const FILLED: i16 = i16::MAX;
        let key = |(cell, mask): (i16, &Mask)| match mask.count_ones() as i16 {
            1 => FILLED,
            count => count << 8 | cell,
        };
        let least = (0..).zip(&masks[..16 * self.blocks]).map(key).fold(FILLED, i16::min);
        (least != FILLED).then_some(usize::from(least as u8))
    }
}
