//! Splitting stalled positions, in all the lanes at once.

use crate::board::{Board, Ways};
use crate::node::{MOST_DOUBLINGS, Tables, table_of};
use crate::propagate::without_lowest;
use crate::vector::Vector;

/// More than any chute's open digits add to its score.
const AFTER_STACKS: u16 = 0x4000;

/// For each lane: a digit either takes the first of its ways in a chute, or one of the others.
pub(crate) struct Branches<V> {
    chute: V,
    /// Empty in a lane that is not split.
    digit: V,
    /// A test of whether the two halves are known to have equally many solutions.
    is_even: V,
}

impl<V: Vector> Branches<V> {
    /// The lanes that must come back to their other half.
    #[inline(always)]
    pub fn guessing(&self) -> u32 {
        !self.digit.is_zero().or(self.is_even).lanes() & V::ALL_LANES
    }
}

/// The digits that have at least two of the ways, and those that have at least three.
#[inline(always)]
pub(crate) fn with_several_ways<V: Vector>(&[a, b, c, d, e, f]: &Ways<V>) -> [V; 2] {
    // Each three ways are counted in binary.
    let (odd_down, odd_up) = (a.xor(b).xor(c), d.xor(e).xor(f));
    let (two_down, two_up) = (V::in_two([a, b, c]), V::in_two([d, e, f]));
    let two = V::in_any([two_down, two_up, odd_down.and(odd_up)]);
    let three = V::in_two([two_down, two_up, odd_down.or(odd_up)]);
    [two, three]
}

impl<V: Vector> Board<V> {
    /// Takes the unfinished chute with the fewest open digits, since a guess there settles most of
    /// it, and in that chute a digit that fits only two ways if there is one.
    ///
    /// The lanes where `counting` holds finish the stacks first, which makes twins in the bands.
    #[inline(always)]
    pub fn branches(&self, stalled: u32, counting: V) -> Branches<V> {
        let mut best_score = V::splat(u16::MAX);
        let (mut open, mut wide) = (V::zero(), V::zero());
        for (chute, ways) in self.chutes.iter().enumerate() {
            let [two, three] = with_several_ways(ways);
            let two_count = count_by_byte(two);
            let by_byte = two_count.add(two_count).add(count_by_byte(three));
            let count = by_byte.mul(V::splat(0x0101)).and(V::splat(0xff00));
            let delay = if chute < 3 { counting.and(V::splat(AFTER_STACKS)) } else { V::zero() };
            let score = count.or(delay).or(V::splat(chute as u16)).or(two.is_zero());

            best_score = best_score.min(score);
            let is_best = best_score.equals(score);
            open = is_best.select(two, open);
            wide = is_best.select(three, wide);
        }

        let two_ways = open.without(wide);
        let choices = two_ways.is_zero().select(open, two_ways);
        let digit = choices.xor(without_lowest(choices)).and(V::test_of(stalled));
        let chute = best_score.and(V::splat(0xff));
        let mut is_even = counting.without(two_ways.and(digit).is_zero());
        if is_even.lanes() != 0 {
            is_even = is_even.without(self.twins_of(chute, digit).is_zero());
            is_even = is_even.without(self.doublings.equals(V::splat(MOST_DOUBLINGS)));
        }
        Branches { chute, digit, is_even }
    }

    /// Each lane goes on with its digit's first way, and the result has the rest. A lane that is not
    /// split has its position in both. After an even split, the first half stands for both.
    #[inline(always)]
    pub fn split(&mut self, branches: &Branches<V>) -> Tables<V> {
        let none = V::zero();
        let others = [
            table_of(
                [self.split_chute(0, branches), self.split_chute(1, branches)],
                self.doublings,
            ),
            table_of([self.split_chute(2, branches), self.split_chute(3, branches)], none),
            table_of([self.split_chute(4, branches), self.split_chute(5, branches)], none),
        ];
        self.doublings = self.doublings.add(branches.is_even.and(V::splat(1)));
        others
    }

    #[inline(always)]
    fn split_chute(&mut self, chute: usize, branches: &Branches<V>) -> Ways<V> {
        let digit = branches.digit.and(branches.chute.equals(V::splat(chute as u16)));
        let mut others = self.chutes[chute];
        let mut unplaced = digit;
        let [ways @ .., last] = &mut self.chutes[chute];
        for (way, other_way) in ways.iter_mut().zip(&mut others) {
            let before = *way;
            *other_way = before.without(unplaced);
            *way = before.without(digit.xor(unplaced));
            unplaced = unplaced.without(before);
        }
        // The digit has at least two ways, so the last is not its first.
        *last = last.without(digit);
        others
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
