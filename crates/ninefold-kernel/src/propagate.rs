//! The box rule: naked singles, hidden singles, locked candidates and full triads in one pass.
//!
//! Every value is a set of digits, so all nine digits are handled at once.

use crate::board::{ALL_DIGITS, Board, BoxTriads};
use crate::vector::Vector;

/// The band and the stack of each box, along the diagonals. Neighbours in this order share no chute,
/// so the CPU can overlap them.
const SWEEP: [[usize; 2]; 9] =
    [[0, 3], [1, 4], [2, 5], [0, 4], [1, 5], [2, 3], [0, 5], [1, 3], [2, 4]];

/// If only this many boxes at the start of a sweep changed, guessing beats sweeping again.
const STALL_GRACE: usize = 6;

/// The bit after the digits'.
const EMPTY_CELL: u16 = ALL_DIGITS + 1;

/// What a sweep learnt about each lane, as lane bits.
pub(crate) struct Verdicts {
    pub dead: u32,
    pub solved: u32,
    /// Neither of those, and no box changed after the first few.
    pub stalled: u32,
}

/// What visits to boxes have seen.
pub(crate) struct Evidence<V> {
    /// Digits that in some box had neither a choice of cells nor a cell to themselves, and
    /// [`EMPTY_CELL`] if there was one.
    faults: V,
    /// Digits that had a choice in some box.
    loose: V,
}

impl<V: Vector> Evidence<V> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { faults: V::zero(), loose: V::zero() }
    }

    #[inline(always)]
    pub fn verdicts(&self, unchanged: u32) -> Verdicts {
        let alive = self.faults.is_zero().lanes();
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
            self.visit::<FULL_TRIADS, false>([0, first], &mut Evidence::new());
            self.visit::<FULL_TRIADS, false>([1, second], &mut Evidence::new());
            self.visit::<FULL_TRIADS, false>([2, third], &mut Evidence::new());
        }
    }

    /// Visits every box and judges each lane.
    ///
    /// A lane is solved when each box, as its chutes left it, had nine digits in nine cells. That
    /// checks both directions on the final grid, so it needs no confirming sweep.
    #[inline(always)]
    pub fn judging_sweep(&mut self) -> Verdicts {
        let mut seen = Evidence::new();
        for &chutes in &SWEEP[..STALL_GRACE] {
            self.visit::<false, true>(chutes, &mut seen);
        }
        let mut changes = V::zero();
        for &chutes in &SWEEP[STALL_GRACE..] {
            changes = changes.or(self.visit::<false, true>(chutes, &mut seen));
        }
        seen.verdicts(changes.is_zero().lanes())
    }

    /// Gives the digits that left a triad.
    #[inline(always)]
    fn visit<const FULL_TRIADS: bool, const JUDGING: bool>(
        &mut self,
        chutes: [usize; 2],
        seen: &mut Evidence<V>,
    ) -> V {
        let before = self.first_box(chutes);
        let after = narrow_box::<V, FULL_TRIADS, JUDGING>(before, seen);
        // Reading the ways again is quicker than keeping them, for which there are too few registers.
        std::hint::black_box(self).narrow_and_turn(chutes, after);
        let mut changes = V::zero();
        for (&before, &after) in before.as_flattened().iter().zip(after.as_flattened()) {
            changes = changes.or_difference(before, after);
        }
        changes
    }

    /// Sets only shrink, so this falls whenever any does.
    #[inline(always)]
    pub fn sum(&self) -> V {
        let mut sums = [V::zero(); 6];
        for ways in &self.chutes {
            for (sum, way) in sums.iter_mut().zip(ways) {
                *sum = sum.add(*way);
            }
        }
        sums[0].add(sums[1]).add(sums[2].add(sums[3])).add(sums[4].add(sums[5]))
    }
}

/// Works out a box's nine cells from its triads, and the triads again from the cells.
#[inline(always)]
pub(crate) fn narrow_box<V: Vector, const FULL_TRIADS: bool, const JUDGING: bool>(
    [mut rows, mut columns]: BoxTriads<V>,
    seen: &mut Evidence<V>,
) -> BoxTriads<V> {
    let (loose_in_rows, loose_in_columns) = (V::in_two(rows), V::in_two(columns));
    let loose = loose_in_rows.or(loose_in_columns);
    let [rows_before, columns_before] = [rows, columns];
    if FULL_TRIADS {
        close_full_triads(&mut rows, loose_in_rows);
        close_full_triads(&mut columns, loose_in_columns);
    }

    // What each row and column of the box can hold, and what a naked single pins to it.
    let mut open = [[V::zero(); 3]; 2];
    let mut pinned = [[V::zero(); 3]; 2];
    for (row, row_triad) in rows.into_iter().enumerate() {
        for (column, column_triad) in columns.into_iter().enumerate() {
            let before = [rows_before[row], columns_before[column]];
            let cell = V::cell([row_triad, column_triad], before, loose);
            // Pinning a hidden single removes nothing, so only a verdict needs to wait for the cell.
            let naked_single = match JUDGING {
                true => if_single::<V, true>(cell),
                false => if_single::<V, false>(row_triad.and(column_triad)),
            };
            for (direction, line) in [(0, row), (1, column)] {
                open[direction][line] = open[direction][line].or(cell);
                pinned[direction][line] = pinned[direction][line].or(naked_single);
            }
        }
    }
    let housed = loose.or(V::in_any(pinned[0]));
    seen.faults = seen.faults.or_difference(housed, V::splat(ALL_DIGITS));
    seen.loose = seen.loose.or(loose);
    [confine(open[0], pinned[0]), confine(open[1], pinned[1])]
}

/// Takes what is pinned to one line out of the other two.
#[inline(always)]
pub(crate) fn confine<V: Vector>(open: [V; 3], [a, b, c]: [V; 3]) -> [V; 3] {
    [open[0].without_either(b, c), open[1].without_either(a, c), open[2].without_either(a, b)]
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

/// One less than a set, with [`EMPTY_CELL`] as well unless the set is empty. Adding all ones would
/// do, but the compiler then spends an instruction on making them each time.
#[inline(always)]
fn below<V: Vector>(set: V) -> V {
    set.add(V::splat(ALL_DIGITS))
}

#[inline(always)]
pub(crate) fn without_lowest<V: Vector>(set: V) -> V {
    set.and(below(set))
}

/// The set if it has one member, and no digit otherwise. With lowest bit `b`, the xor is `2b - 1`,
/// which exceeds `set - 1` by `b` if `set` is `b`, and falls short of it otherwise.
///
/// When judging, an empty set gives [`EMPTY_CELL`].
#[inline(always)]
fn if_single<V: Vector, const JUDGING: bool>(set: V) -> V {
    let below = below(set);
    let ones = match JUDGING {
        true => V::splat(EMPTY_CELL).or_difference(set, below),
        false => set.xor(below),
    };
    ones.saturating_sub(below)
}
