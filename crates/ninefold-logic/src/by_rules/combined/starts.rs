//! The combinations that the search for sums starts from.

use super::combination::{MOST_PARTS, Piece};
use super::strain::strains;
use crate::by_rules::areas::{HouseGroup, groups_of_houses};
use crate::by_rules::equation::Equation;
use crate::geometry::Geometry;
use crate::position::{Position, bits};
use ninefold_core::sorting::SharedSort;

const ABOUT_TWICE: f64 = 1.6;

/// Pieces, each with its sign.
pub(super) type Start = Vec<(usize, i8)>;

/// The sums that pull hardest: the first two, the first three, and so on.
pub(super) fn strained_sums(position: &Position, pieces: &[Piece], sums: &[usize]) -> Vec<Start> {
    let equations: Vec<&Equation> = sums.iter().map(|&sum| &pieces[sum].open).collect();
    let strains = strains(position, &equations);
    let mut sums: Vec<(usize, f64)> = sums.iter().copied().zip(strains).collect();
    sums.order_with(|a, b| b.1.abs().total_cmp(&a.1.abs()));
    let mut starts = Vec::new();
    for count in 2..=sums.len().min(MOST_PARTS) {
        let weakest = sums[count - 1].1.abs();
        // One that pulls about twice as hard as the weakest may have to count twice.
        for twice_from in [f64::INFINITY, ABOUT_TWICE * weakest] {
            let times =
                |strain: f64| strain.signum() as i8 * (1 + i8::from(strain.abs() > twice_from));
            starts.push(sums[..count].iter().map(|&(sum, strain)| (sum, times(strain))).collect());
        }
    }
    starts.dedup();
    starts
}

/// Each house, each run of lines and each few boxes that touch, and the sets that setters know.
pub(super) fn groups_to_start_from(geometry: &Geometry) -> Vec<Start> {
    let added = |houses: HouseGroup| houses.iter().map(|house| (house, 1)).collect();
    let alone = geometry.houses().map(HouseGroup::of_one);
    let mut groups: Vec<Start> = alone.chain(groups_of_houses(geometry)).map(added).collect();
    if geometry.boxes().len() == 9 && geometry.rules.has_boxes() {
        groups.extend(symmetric_sets(geometry));
    }
    groups
}

/// Lines that mirror each other, less the boxes or the crossing lines that do. Phistomefel's ring
/// is rows and columns 3 and 7, less the corner boxes.
fn symmetric_sets(geometry: &Geometry) -> Vec<Start> {
    const BOXES: [&[usize]; 5] =
        [&[], &[0, 2, 6, 8], &[1, 3, 5, 7], &[0, 2, 4, 6, 8], &[1, 3, 4, 5, 7]];
    let lines = |first: usize, choice: u32, sign: i8| {
        let mirrored = bits(choice).fold(choice, |all, line| all | 1 << (8 - line));
        bits(mirrored).map(move |line| (first + line, sign))
    };
    let (rows, columns) = (geometry.rows().start, geometry.columns().start);
    let mut sets = Vec::new();
    for choice in 1..32_u32 {
        for boxes in BOXES.iter().filter(|_| choice.count_ones() <= 3) {
            let both = lines(rows, choice, 1).chain(lines(columns, choice, 1));
            sets.push(both.chain(boxes.iter().map(|&house| (house, -1))).collect());
        }
        for other in
            (1..32).filter(|other| other & choice == 0 && (other | choice).count_ones() >= 4)
        {
            sets.push(lines(rows, choice, 1).chain(lines(columns, other, -1)).collect());
        }
    }
    sets
}
