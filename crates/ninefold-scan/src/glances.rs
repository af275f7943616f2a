//! Which cells the network for details looks at. It is the slowest, and a classic has few details.

use crate::cut::Cuts;
use crate::details::{Cells, Glance};
use crate::flat::median_of;
use crate::network::ground_and_contrast;
use crate::{CellScan, cages};

/// A cell is blank if nothing in it has this share of the contrast of the grid's digits.
const BLANK: f32 = 0.15;
/// A digit is plain if there is less than this chance that its cell has none.
const PLAIN: f32 = 0.001;

/// One for each cell. A 9×9 with all the walls of its boxes has no room for other regions. If it
/// shows no cage either, then a blank cell or a plain digit needs no look.
pub(crate) fn at_grid(cells: Cells, cuts: &Cuts) -> Vec<Glance> {
    if cells.mesh.side != 9 {
        return (0..cuts.greys.len()).map(|cell| cells.glance(cell)).collect();
    }
    let starts_box = |line: usize| line == 3 || line == 6;
    let walls_of = |cell: usize| [starts_box(cell % 9), starts_box(cell / 9)];
    let are_plain = are_plain(cuts);
    let is_needed = |cell: usize| walls_of(cell) != [false; 2] || !are_plain[cell];
    let first: Vec<Option<Glance>> =
        (0..81).map(|cell| is_needed(cell).then(|| cells.glance(cell))).collect();

    let seen =
        || first.iter().enumerate().filter_map(|(cell, own)| Some((cell, &own.as_ref()?.cell)));
    let has_its_walls = |(cell, seen): (usize, &CellScan)| {
        let [left, above] = walls_of(cell);
        (!left || seen.wall.left > 0.5) && (!above || seen.wall.above > 0.5)
    };
    let is_classic = seen().all(has_its_walls) && !cages::may_be_among(seen().map(|(_, own)| own));
    let rest = |cell| if is_classic { Glance::of_no_details() } else { cells.glance(cell) };
    first.into_iter().enumerate().map(|(cell, own)| own.unwrap_or_else(|| rest(cell))).collect()
}

/// For each cell, whether it is blank or has a plain digit.
fn are_plain(cuts: &Cuts) -> Vec<bool> {
    let contrasts: Vec<f32> = cuts.greys.iter().map(|own| ground_and_contrast(own).1).collect();
    let has_digit = |&cell: &usize| cuts.verdicts[cell].digits[0] < PLAIN;
    let with_digits: Vec<usize> = (0..contrasts.len()).filter(has_digit).collect();
    let faintest = match with_digits.is_empty() {
        true => 0.0,
        false => BLANK * median_of(with_digits.iter().map(|&cell| contrasts[cell])),
    };
    (0..contrasts.len()).map(|cell| has_digit(&cell) || contrasts[cell] < faintest).collect()
}
