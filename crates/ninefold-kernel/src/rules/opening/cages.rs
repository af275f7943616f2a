//! What the cages say about one position.

use super::Cage;
use super::position::Position;
use crate::rules::{LARGEST_SIDE, Mask};
use crate::vector::{Vector, Wide, each_lane};

impl<V: Vector, const SIDE: usize> Position<'_, V, SIDE> {
    /// Narrows each cage that has lost a digit. Returns false if one has no set left.
    #[inline(always)]
    pub fn narrow_cages(&mut self) -> bool {
        self.read_columns();
        let touched = std::mem::replace(&mut self.touched, Wide::ZERO);
        for (cages, areas) in self.layout.cages.chunks(32).zip(self.layout.areas.chunks(32)) {
            let mut changed = 0;
            for (index, area) in areas.iter().enumerate() {
                let mut common = V::zero();
                for group in 0..Self::row_groups() {
                    common = common.or(V::read(area, group).and(V::read(&touched, group)));
                }
                changed |= u32::from(common.is_zero().lanes() != V::ALL_LANES) << index;
            }
            for index in each_lane(changed) {
                if !self.narrow_cage(&cages[index], &areas[index]) {
                    return false;
                }
            }
        }
        true
    }

    #[inline(always)]
    fn narrow_cage(&mut self, cage: &Cage, area: &Wide) -> bool {
        // A set fits if every cell meets it, and the cells cover it.
        let mut digits = [0; LARGEST_SIDE];
        let mut fitting = cage.sets;
        let (mut covered, mut placed) = (0, 0);
        for (&cell, digits) in cage.cells.iter().zip(&mut digits) {
            *digits = self.digits_of(cell.into());
            covered |= *digits;
            placed |= if digits.is_power_of_two() { *digits } else { 0 };
            for set in &mut fitting {
                *set = if *set & *digits == 0 { 0 } else { *set };
            }
        }
        let (mut possible, mut needed) = (0, Mask::MAX);
        for &set in &fitting {
            let set = if set & !covered == 0 { set } else { 0 };
            possible |= set;
            needed &= if set == 0 { Mask::MAX } else { set };
        }
        if possible == 0 {
            return false;
        }

        self.remove_each(covered & !possible, area);
        for digit in each_lane((needed & !placed).into()) {
            let rivals = self.seen_by_all(cage, area, &digits, digit);
            self.remove(digit, &rivals);
        }
        true
    }

    /// The other cells that see every cell of the cage that allows a digit.
    #[inline(always)]
    fn seen_by_all(&self, cage: &Cage, area: &Wide, digits: &[Mask], digit: usize) -> Wide {
        let mut rivals = Wide::ZERO;
        for group in 0..Self::GROUPS {
            let mut common = V::splat(u16::MAX);
            for (&cell, digits) in cage.cells.iter().zip(digits) {
                let is_exempt = V::splat((digits >> digit & 1).wrapping_sub(1));
                let seen = V::read(&self.layout.cells[usize::from(cell)].seen, group);
                common = common.and(seen.or(is_exempt));
            }
            common.without(V::read(area, group)).write(&mut rivals, group);
        }
        rivals
    }
}
