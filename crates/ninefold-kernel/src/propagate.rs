//! The box rule: naked singles, hidden singles, locked candidates and full triads in one pass.
//!
//! Every value is a set of digits, so all nine digits are handled at once.

use crate::node::{ALL_DIGITS, Board, BoxTriads};
use crate::vector::Vector;

/// The band and the stack of each box, along the diagonals. Neighbours in this order share no chute,
/// so the CPU can overlap them.
const SWEEP: [[usize; 2]; 9] =
    [[0, 3], [1, 4], [2, 5], [0, 4], [1, 5], [2, 3], [0, 5], [1, 3], [2, 4]];

/// If only this many boxes at the start of a sweep changed, guessing beats sweeping again.
const STALL_GRACE: usize = 6;

/// What a sweep learnt about each lane, as lane bits.
pub(crate) struct Verdicts {
    pub dead: u32,
    pub solved: u32,
    /// Neither of those, and no box changed after the first few.
    pub stalled: u32,
}

/// What visits to boxes have seen.
pub(crate) struct Evidence<V> {
    /// The smallest cell: zero if one was empty.
    smallest_cell: V,
    /// Digits that in every box had either a choice of cells or a cell to themselves.
    housed: V,
    /// Digits that had a choice in some box.
    loose: V,
}

impl<V: Vector> Evidence<V> {
    #[inline(always)]
    pub fn new() -> Self {
        let (all, none) = (V::splat(ALL_DIGITS), V::zero());
        Self { smallest_cell: all, housed: all, loose: none }
    }

    #[inline(always)]
    pub fn verdicts(&self, unchanged: u32) -> Verdicts {
        let housed = self.housed.equals(V::splat(ALL_DIGITS));
        let alive = housed.without(self.smallest_cell.is_zero()).lanes();
        let solved = alive & self.loose.is_zero().lanes();
        Verdicts { dead: !alive, solved, stalled: alive & !solved & unchanged }
    }
}

impl<V: Vector> Board<V> {
    /// Visits every box, and judges nothing.
    #[inline(always)]
    pub fn sweep<const FULL_TRIADS: bool>(&mut self) {
        // With the bands spelt out this is 5% quicker. Unrolling any further makes it slower.
        for &[[_, first], [_, second], [_, third]] in SWEEP.as_chunks().0 {
            self.visit::<FULL_TRIADS>([0, first], &mut Evidence::new());
            self.visit::<FULL_TRIADS>([1, second], &mut Evidence::new());
            self.visit::<FULL_TRIADS>([2, third], &mut Evidence::new());
        }
    }

    /// Visits every box and judges each lane.
    ///
    /// A lane is solved when each box, as its chutes left it, had nine digits in nine cells. That
    /// checks both directions on the final grid, so it needs no confirming sweep.
    #[inline(always)]
    pub fn judging_sweep(&mut self) -> Verdicts {
        let mut seen = Evidence::new();
        let mut sum_before = V::zero();
        for (visit, &chutes) in SWEEP.iter().enumerate() {
            if visit == STALL_GRACE {
                sum_before = self.sum();
            }
            self.visit::<false>(chutes, &mut seen);
        }
        seen.verdicts(sum_before.equals(self.sum()).lanes())
    }

    #[inline(always)]
    fn visit<const FULL_TRIADS: bool>(&mut self, chutes: [usize; 2], seen: &mut Evidence<V>) {
        let after = narrow_box::<V, FULL_TRIADS>(self.first_box(chutes), seen);
        // Reading the ways again is quicker than keeping them, for which there are too few registers.
        std::hint::black_box(self).narrow_and_turn(chutes, after);
    }

    /// Sets only shrink, so this falls whenever any does.
    #[inline(always)]
    pub fn sum(&self) -> V {
        let mut sums = [V::zero(); 6];
        for ways in self.chutes() {
            for (sum, way) in sums.iter_mut().zip(ways) {
                *sum = sum.add(*way);
            }
        }
        sums[0].add(sums[1]).add(sums[2].add(sums[3])).add(sums[4].add(sums[5]))
    }
}

/// Works out a box's nine cells from its triads, and the triads again from the cells.
#[inline(always)]
pub(crate) fn narrow_box<V: Vector, const FULL_TRIADS: bool>(
    [mut rows, mut columns]: BoxTriads<V>,
    seen: &mut Evidence<V>,
) -> BoxTriads<V> {
    let (loose_in_rows, loose_in_columns) = (in_two(rows), in_two(columns));
    let loose = loose_in_rows.or(loose_in_columns);
    if FULL_TRIADS {
        close_full_triads(&mut rows, loose_in_rows);
        close_full_triads(&mut columns, loose_in_columns);
    }

    // What each row and column of the box can hold, and what a naked single pins to it.
    let mut open = [[V::zero(); 3]; 2];
    let mut pinned = [[V::zero(); 3]; 2];
    for (row, row_triad) in rows.into_iter().enumerate() {
        for (column, column_triad) in columns.into_iter().enumerate() {
            let crossing = row_triad.and(column_triad);
            let hidden_single = crossing.without(loose);
            let cell = hidden_single.is_zero().select(crossing, hidden_single);
            let naked_single = if_single(cell);
            seen.smallest_cell = seen.smallest_cell.min(cell);
            for (direction, line) in [(0, row), (1, column)] {
                open[direction][line] = open[direction][line].or(cell);
                pinned[direction][line] = pinned[direction][line].or(naked_single);
            }
        }
    }
    seen.housed = seen.housed.and(loose.or(pinned[0][0]).or(pinned[0][1]).or(pinned[0][2]));
    seen.loose = seen.loose.or(loose);
    [confine(open[0], pinned[0]), confine(open[1], pinned[1])]
}

/// The digits that are in at least two of three sets.
#[inline(always)]
pub(crate) fn in_two<V: Vector>([a, b, c]: [V; 3]) -> V {
    a.and(b).or(c.and(a.or(b)))
}

/// Takes what is pinned to one line out of the other two.
#[inline(always)]
pub(crate) fn confine<V: Vector>(open: [V; 3], [a, b, c]: [V; 3]) -> [V; 3] {
    [open[0].without(b.or(c)), open[1].without(a.or(c)), open[2].without(a.or(b))]
}

/// A triad that must hold three digits has no room for a fourth.
#[inline(always)]
fn close_full_triads<V: Vector>(triads: &mut [V; 3], loose: V) {
    for triad in triads {
        let forced = triad.without(loose);
        let fewer_than_three = without_lowest(without_lowest(forced)).is_zero();
        *triad = fewer_than_three.select(*triad, forced);
    }
}

#[inline(always)]
pub(crate) fn without_lowest<V: Vector>(set: V) -> V {
    set.and(set.minus_one())
}

/// The set if it has one member, else the empty set. With lowest bit `b`, the xor is `2b - 1`,
/// which exceeds `set - 1` by `b` if `set` is `b`, and falls short of it otherwise.
#[inline(always)]
fn if_single<V: Vector>(set: V) -> V {
    let below = set.minus_one();
    set.xor(below).saturating_sub(below)
}
