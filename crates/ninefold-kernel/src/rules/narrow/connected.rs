//! A flood fill from one cell that surely has one of the digits, through all that may.

use crate::rules::board::Board;
use crate::rules::program::Connected;
use crate::vector::{Vector, Wide};

#[inline(always)]
pub(super) fn connected<V: Vector>(
    board: &mut Board<V>,
    area: &Connected,
    scratch: &mut [Wide],
) -> V {
    let (group, count) = (board.group, area.cells.len());
    let wanted = V::splat(area.digits);
    // Both hold a test for each cell.
    let (possible, reached) = scratch[..2 * count].split_at_mut(count);
    let (mut has_possible, mut has_sure) = (V::zero(), V::zero());
    for (place, &cell) in area.cells.iter().enumerate() {
        let digits = board.get(cell);
        let is_possible = digits.and(wanted).is_zero().is_zero();
        let is_sure = is_possible.and(digits.without(wanted).is_zero());
        is_possible.write(&mut possible[place], group);
        is_sure.without(has_sure).write(&mut reached[place], group);
        has_possible = has_possible.or(is_possible);
        has_sure = has_sure.or(is_sure);
    }

    loop {
        let mut news = V::zero();
        // Going there and back takes a winding area in few passes.
        for step in 0..2 * count {
            let place = if step < count { step } else { 2 * count - 1 - step };
            let before = V::read(&reached[place], group);
            let mut after = before;
            for neighbour in area.neighbours[place] {
                after = after.or(V::read(&reached[usize::from(neighbour)], group));
            }
            after = after.and(V::read(&possible[place], group));
            after.write(&mut reached[place], group);
            news = news.or(after.xor(before));
        }
        if news.lanes() == 0 {
            break;
        }
    }

    let mut failed = has_possible.is_zero();
    for (place, &cell) in area.cells.iter().enumerate() {
        let is_cut_off = has_sure.without(V::read(&reached[place], group));
        failed = failed.or(board.remove(&[cell], wanted.and(is_cut_off)));
    }
    failed
}
