//! A test for finished positions that costs a sixth of a sweep.
//!
//! A digit lies in a chute in one of six *ways*, in which each box has it in another line.

use crate::node::{ALL_DIGITS, Board, first_triad};
use crate::propagate::in_two;
use crate::vector::Vector;

/// Sets of lanes. A lane in neither is dead, since some digit has no way in some chute.
pub(crate) struct Ways {
    /// Every digit has one way in every chute, and so one cell in every box.
    pub one_each: u32,
    pub several: u32,
}

impl<V: Vector> Board<V> {
    /// Keeps a digit only in the triads of its ways. A visit begins by doing so for its own box, so
    /// this changes nothing that a later sweep finds.
    #[inline(always)]
    pub fn keep_ways(&mut self) -> Ways {
        let (mut loose, mut with_way) = (V::zero(), V::splat(ALL_DIGITS));
        for chute in 0..6 {
            let firsts = [first_triad(chute, 0), first_triad(chute, 1), first_triad(chute, 2)];
            let boxes =
                on_ways([self.triads(firsts[0]), self.triads(firsts[1]), self.triads(firsts[2])]);
            // Two ways differ in at least two boxes, so the third need not be looked at.
            loose = loose.or(in_two(boxes[0])).or(in_two(boxes[1]));
            with_way = with_way.and(boxes[0][0].or(boxes[0][1]).or(boxes[0][2]));
            for (first, triads) in firsts.into_iter().zip(boxes) {
                self.set_triads(first, triads);
            }
        }
        let (alive, tight) =
            (with_way.equals(V::splat(ALL_DIGITS)).lanes(), loose.is_zero().lanes());
        Ways { one_each: alive & tight, several: alive & !tight }
    }

    /// Among the lanes of [`Ways::one_each`], these are solved and the others dead.
    #[inline(always)]
    pub fn without_empty_cell(&self) -> u32 {
        let mut smallest = V::splat(ALL_DIGITS);
        for band in 0..3 {
            for stack in 0..3 {
                let [a, b, c] = self.triads(first_triad(3 + stack, band));
                for row in self.triads(first_triad(band, stack)) {
                    smallest = smallest.min(row.and(a).min(row.and(b)).min(row.and(c)));
                }
            }
        }
        !smallest.is_zero().lanes()
    }
}

/// From its line in the first box, a way steps either down or up, wrapping round.
#[inline(always)]
fn on_ways<V: Vector>([a, b, c]: [[V; 3]; 3]) -> [[V; 3]; 3] {
    let down = [a[0].and(b[1]).and(c[2]), a[1].and(b[2]).and(c[0]), a[2].and(b[0]).and(c[1])];
    let up = [a[0].and(b[2]).and(c[1]), a[1].and(b[0]).and(c[2]), a[2].and(b[1]).and(c[0])];
    [
        [down[0].or(up[0]), down[1].or(up[1]), down[2].or(up[2])],
        [down[2].or(up[1]), down[0].or(up[2]), down[1].or(up[0])],
        [down[1].or(up[2]), down[2].or(up[0]), down[0].or(up[1])],
    ]
}
