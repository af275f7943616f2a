//! A shortcut for counting: a split whose two halves have equally many solutions.
//!
//! Two digits are *twins* in a chute if they have the same ways there, and share one cross line
//! in each box where they are loose. Exchanging them in those boxes turns any solution into
//! another, in which the first digit has moved to its other line. So only one half is searched.

use crate::board::{ALL_DIGITS, Board, Ways, triads};
use crate::vector::Vector;

impl<V: Vector> Board<V> {
    /// The twins of each lane's digit, which has two ways in that lane's chute.
    #[inline(always)]
    pub fn twins_of(&self, chute: V, digit: V) -> V {
        let (ways, crossings) = self.chosen_chute(chute);
        let mut twins = alike(&ways, digit).without(digit);
        for (turn, crossing) in crossings.into_iter().enumerate() {
            let is_settled = V::in_two(triads(&ways, turn)).and(digit).is_zero();
            let has_one_crossing = V::in_two(crossing).and(digit).is_zero();
            let beside_it = alike(&crossing, digit).and(has_one_crossing);
            twins = twins.and(is_settled.or(beside_it));
        }
        twins
    }

    /// The ways of each lane's chute, and for each of its boxes the triads across it.
    #[inline(always)]
    fn chosen_chute(&self, chosen: V) -> (Ways<V>, [[V; 3]; 3]) {
        let mut ways = [V::zero(); 6];
        let mut crossings = [[V::zero(); 3]; 3];
        for chute in 0..6 {
            let is_chosen = chosen.equals(V::splat(chute as u16));
            for (way, own) in ways.iter_mut().zip(self.chutes[chute]) {
                *way = is_chosen.select(own, *way);
            }
            for (turn, crossing) in crossings.iter_mut().enumerate() {
                let across = if chute < 3 { 3 + (chute + turn) % 3 } else { (chute - turn) % 3 };
                for (triad, own) in crossing.iter_mut().zip(triads(&self.chutes[across], turn)) {
                    *triad = is_chosen.select(own, *triad);
                }
            }
        }
        (ways, crossings)
    }
}

/// The digits that are in just those sets that `digit` is in.
#[inline(always)]
fn alike<V: Vector>(sets: &[V], digit: V) -> V {
    let mut alike = V::splat(ALL_DIGITS);
    for set in sets {
        let lacks_digit = set.and(digit).is_zero();
        alike = alike.and(set.xor(lacks_digit));
    }
    alike
}
