//! Cells that hold one of a list of sets, such as a killer cage.

use super::distinct::{distinct, prefer};
use crate::rules::Mask;
use crate::rules::board::Board;
use crate::rules::program::Choice;
use crate::vector::Vector;

/// The sets that still fit.
struct Fitting<V> {
    union: V,
    intersection: V,
}

#[inline(always)]
pub(super) fn choice<V: Vector>(board: &mut Board<V>, choice: &Choice) -> V {
    let cells = &*choice.cells;
    let census = distinct(board, cells);
    let mut fitting = Fitting { union: V::zero(), intersection: V::splat(u16::MAX) };
    let (fours, rest) = choice.sets.as_chunks::<4>();
    for sets in fours {
        try_sets(board, cells, sets, census.once, &mut fitting);
    }
    for &set in rest {
        try_sets(board, cells, &[set], census.once, &mut fitting);
    }

    let hidden = fitting.intersection.without(census.twice);
    for &cell in cells {
        board.set(cell, prefer(board.get(cell).and(fitting.union), hidden));
    }
    let mut failed = census.failed.or(fitting.union.is_zero());
    for pointer in &choice.pointers {
        let locked = fitting.intersection.without(board.union(&pointer.elsewhere));
        failed = failed.or(board.remove(&pointer.targets, locked));
    }
    failed
}

/// A set fits if every cell meets it, and the cells' `digits` cover it.
#[inline(always)]
fn try_sets<V: Vector, const N: usize>(
    board: &Board<V>,
    cells: &[u8],
    masks: &[Mask; N],
    digits: V,
    fitting: &mut Fitting<V>,
) {
    let mut sets = [V::zero(); N];
    let mut least_met = [V::zero(); N];
    for i in 0..N {
        sets[i] = V::splat(masks[i]);
        least_met[i] = sets[i].without(digits).is_zero();
    }
    for &cell in cells {
        let own = board.get(cell);
        for i in 0..N {
            least_met[i] = least_met[i].min(own.and(sets[i]));
        }
    }
    for i in 0..N {
        let misses = least_met[i].is_zero();
        fitting.union = misses.select(fitting.union, fitting.union.or(sets[i]));
        fitting.intersection =
            misses.select(fitting.intersection, fitting.intersection.and(sets[i]));
    }
}
