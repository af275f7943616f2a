//! Where a stalled position is split.

use crate::node::{Board, first_triad};
use crate::propagate::{in_two, without_lowest};
use crate::vector::{MAX_LANES, Vector};

/// More than any chute's loose digits add to its score.
const AFTER_STACKS: u16 = 0x4000;

/// For each lane: either `digit` is in line `line` of the box whose triads start at `first_triad`,
/// or it is not.
pub(crate) struct Branches {
    pub first_triad: [u16; MAX_LANES],
    pub line: [u16; MAX_LANES],
    pub digit: [u16; MAX_LANES],
    /// The lanes that have anything to split on.
    pub lanes: u32,
    /// Lanes whose two halves are known to have equally many solutions.
    pub even: u32,
}

impl<V: Vector> Board<V> {
    /// Takes the unfinished chute with the fewest loose digits, since a guess there settles most
    /// of it, and in that chute a digit that fits only two ways if there is one.
    ///
    /// The lanes where `counting` holds finish the stacks first, which makes twins in the bands.
    #[inline(always)]
    pub fn branches(&self, counting: V) -> Branches {
        let mut best_score = V::splat(u16::MAX);
        let mut best = [V::zero(); 4];
        for chute in 0..6 {
            let (mut loose, mut in_three) = ([V::zero(); 3], V::zero());
            for (box_in_chute, loose) in loose.iter_mut().enumerate() {
                let lines = self.triads(first_triad(chute, box_in_chute));
                *loose = in_two(lines);
                in_three = in_three.or(lines[0].and(lines[1]).and(lines[2]));
            }
            // A digit is loose in two boxes of a chute, in all three, or in none.
            let in_most = loose[0].or(loose[1]);
            let in_all = loose[0].and(loose[1]).and(loose[2]);
            let most = count_by_byte(in_most);
            let by_byte = most.add(most).add(count_by_byte(in_all));
            let loose_count = by_byte.mul(V::splat(0x0101)).and(V::splat(0xff00));
            let delay = if chute < 3 { counting.and(V::splat(AFTER_STACKS)) } else { V::zero() };
            let rank = loose_count.or(delay);
            let score = rank.or(V::splat(first_triad(chute, 0) as u16)).or(in_most.is_zero());

            best_score = best_score.min(score);
            let is_best = best_score.equals(score);
            let first_lines = [self.0[first_triad(chute, 0)], self.0[first_triad(chute, 1)]];
            let in_first_line = first_lines[0].and(loose[0]).or(first_lines[1].without(loose[0]));
            let facts = [in_most, in_three, loose[0], in_first_line];
            for (best, fact) in best.iter_mut().zip(facts) {
                *best = is_best.select(fact, *best);
            }
        }

        let [loose, in_three, loose_in_first_box, in_first_line] = best;
        let two_ways = loose.without(in_three);
        let choices = two_ways.is_zero().select(loose, two_ways);
        let digit = choices.xor(without_lowest(choices));
        let box_offset = digit.and(loose_in_first_box).is_zero().and(V::splat(3));
        let chute = best_score.and(V::splat(0xff));
        let may_be_even = counting.without(two_ways.is_zero()).lanes();
        let even =
            if may_be_even == 0 { 0 } else { may_be_even & self.lanes_with_twin(chute, digit) };
        Branches {
            first_triad: chute.add(box_offset).to_array(),
            line: digit.and(in_first_line).is_zero().and(V::splat(1)).to_array(),
            digit: digit.to_array(),
            lanes: !digit.is_zero().lanes(),
            even,
        }
    }
}

/// The number of digits in a set is the sum of the result's two bytes.
#[inline(always)]
fn count_by_byte<V: Vector>(set: V) -> V {
    const BITS_IN: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
    let low_nibbles = V::splat(0x0f0f);
    let low = set.and(low_nibbles).look_up(&BITS_IN);
    low.add(set.shift_right::<4>().and(low_nibbles).look_up(&BITS_IN))
}
