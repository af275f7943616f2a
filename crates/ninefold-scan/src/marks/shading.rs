//! Shaded cells, and shapes that fill a cell, which no app's highlight explains.

use super::box_of;
use crate::flat::{FlatGrid, Side, median_of, middle_of};

/// How many times an empty cell differs from an empty one next to it by more than `faintest` greys.
///
/// Apps shade digits in many ways, and whole boxes, and all that a selected cell sees. So none of
/// those count.
pub(super) fn changes(grid: &FlatGrid, is_empty: &[bool], faintest: f32) -> usize {
    let grounds: Vec<f32> = (0..81).map(|cell| grid.ground(middle_of(cell), 0.25)).collect();
    let is_comparable = |&[a, b]: &[usize; 2]| is_empty[a] && is_empty[b] && box_of(a) == box_of(b);
    let mut pairs: Vec<[usize; 2]> =
        Side::all().map(|side| side.cells).filter(is_comparable).collect();
    if pairs.is_empty() {
        return 0;
    }
    let step = |&[a, b]: &[usize; 2]| (grounds[a] - grounds[b]).abs();
    // Light falls unevenly on a page, and then most pairs differ a little.
    let unevenness = median_of(pairs.iter().map(step)).min(faintest);
    pairs.retain(|pair| step(pair) > faintest + 3.0 * unevenness);
    let unexplained = |selected: usize| {
        let is_explained = |&&[a, b]: &&[usize; 2]| {
            a == selected || b == selected || sees(selected, a) != sees(selected, b)
        };
        pairs.len() - pairs.iter().filter(is_explained).count()
    };
    (0..81).map(unexplained).min().unwrap_or(0)
}

fn sees(cell: usize, other: usize) -> bool {
    cell / 9 == other / 9 || cell % 9 == other % 9 || box_of(cell) == box_of(other)
}
