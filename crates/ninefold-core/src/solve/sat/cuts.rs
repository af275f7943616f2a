//! Connected areas for clause learning. They have no clauses at first: a solution in which one falls
//! apart yields clauses that rule out that way of falling apart.

use crate::rules::model::Mask;
use ninefold_kernel::rules::Connected;

/// At least one of these cells holds one of its digits.
pub(super) type Cut = Vec<(usize, Mask)>;

/// There are none if the area is in one piece.
pub(super) fn cuts(area: &Connected, solution: &[Mask]) -> Vec<Cut> {
    let cell = |place: usize| usize::from(area.cells[place]);
    let pieces = pieces(area, &|place| solution[cell(place)] & area.digits != 0);
    let joins = |place: usize| (cell(place), area.digits);
    let changes = |place: usize| (cell(place), !solution[cell(place)]);
    if pieces.is_empty() {
        return vec![(0..area.cells.len()).map(joins).collect()];
    }
    let mut cuts = Vec::new();
    for (index, piece) in pieces.iter().enumerate().filter(|_| pieces.len() > 1) {
        let neighbours = piece.iter().flat_map(|&place| area.neighbours[place].map(usize::from));
        let mut border: Vec<usize> = neighbours.filter(|place| !piece.contains(place)).collect();
        border.sort_unstable();
        border.dedup();
        // This piece or the next goes, or else this one grows.
        let next = &pieces[(index + 1) % pieces.len()];
        let mut cut = vec![changes(piece[0]), changes(next[0])];
        cut.extend(border.into_iter().map(joins));
        cuts.push(cut);
    }
    cuts
}

fn pieces(area: &Connected, is_in: &dyn Fn(usize) -> bool) -> Vec<Vec<usize>> {
    let mut is_free: Vec<bool> = (0..area.cells.len()).map(is_in).collect();
    let mut pieces = Vec::new();
    for first in 0..area.cells.len() {
        if !std::mem::take(&mut is_free[first]) {
            continue;
        }
        let mut piece = vec![first];
        let mut visited = 0;
        while let Some(&place) = piece.get(visited) {
            let neighbours = area.neighbours[place].map(usize::from).into_iter();
            piece.extend(neighbours.filter(|&other| std::mem::take(&mut is_free[other])));
            visited += 1;
        }
        pieces.push(piece);
    }
    pieces
}
