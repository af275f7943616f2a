//! A shortcut for counting: a split whose two halves have equally many solutions.
//!
//! Two digits are *twins* in a chute if they allow the same triads there, and share one cross line
//! in each box where they are loose. Exchanging them in those boxes turns any solution into
//! another, in which the first digit has moved to its other line. So only one half is searched.

use crate::node::{ALL_DIGITS, Board, first_triad};
use crate::propagate::{BoxTriads, in_two};
use crate::vector::Vector;

impl<V: Vector> Board<V> {
    /// The lanes in which `digit` has a twin in the chute that starts at `first_triads`.
    #[inline(always)]
    pub fn lanes_with_twin(&self, first_triads: V, digit: V) -> u32 {
        let mut twins = V::splat(ALL_DIGITS).without(digit);
        for [lines, crossing] in self.chosen_chute(first_triads) {
            let is_settled = in_two(lines).and(digit).is_zero();
            let has_one_crossing = in_two(crossing).and(digit).is_zero();
            let beside_it = alike(crossing, digit).and(has_one_crossing);
            twins = twins.and(alike(lines, digit)).and(is_settled.or(beside_it));
        }
        !twins.is_zero().lanes()
    }

    /// For each box of each lane's chute, the triads along the chute and those across it.
    #[inline(always)]
    fn chosen_chute(&self, first_triads: V) -> [BoxTriads<V>; 3] {
        let mut boxes = [[[V::zero(); 3]; 2]; 3];
        for chute in 0..6 {
            let is_chosen = first_triads.equals(V::splat(first_triad(chute, 0) as u16));
            let first_crossing_chute = if chute < 3 { 3 } else { 0 };
            for (box_in_chute, chosen) in boxes.iter_mut().enumerate() {
                let along = first_triad(chute, box_in_chute);
                let across = first_triad(first_crossing_chute + box_in_chute, chute % 3);
                for (chosen, first) in chosen.iter_mut().zip([along, across]) {
                    for (chosen, triad) in chosen.iter_mut().zip(self.triads(first)) {
                        *chosen = is_chosen.select(triad, *chosen);
                    }
                }
            }
        }
        boxes
    }
}

/// The digits that are in just those triads that `digit` is in.
#[inline(always)]
fn alike<V: Vector>(triads: [V; 3], digit: V) -> V {
    let mut alike = V::splat(ALL_DIGITS);
    for triad in triads {
        let lacks_digit = triad.and(digit).is_zero();
        alike = alike.and(triad.xor(lacks_digit));
    }
    alike
}
