//! The sums that follow from the rule of 45: whole houses, less the cages in them.

use crate::rules::model::{CellSet, Model, Sum};

/// Some houses that share no cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Area {
    cells: CellSet,
    houses: i32,
}

/// A sum is worth its time with up to this many open cells, or one fewer if it has both signs.
const MOST_CELLS: usize = 6;

/// `open` has the cells whose digit is not known, which alone count towards a sum's length.
pub(super) fn derive(model: &Model, open: CellSet) -> Vec<Sum> {
    let digits = model.shape().digit_count();
    let house_total = (digits * (digits + 1) / 2) as i32;
    let cages: Vec<&Sum> = model.sums.iter().filter(|sum| sum.is_plain()).collect();
    let mut sums = Vec::new();
    if cages.is_empty() {
        return sums;
    }
    let mut crossing = Vec::new();
    for area in areas(model) {
        let mut innies =
            Sum { plus: area.cells, total: area.houses * house_total, ..Sum::default() };
        crossing.clear();
        for &cage in cages.iter().filter(|cage| cage.plus.meets(area.cells)) {
            if cage.plus.is_within(innies.plus) {
                innies.plus = innies.plus - cage.plus;
                innies.total -= cage.total;
            } else {
                crossing.push(cage);
            }
        }
        // Each cage that crosses the border leaves a cell at least.
        let open_crossings = crossing.iter().filter(|cage| cage.plus.is_within(open)).count();
        if area.houses > 1 && open_crossings > MOST_CELLS {
            continue;
        }

        let outies = less_cages(&innies, &crossing, |_, _| true);
        let fewest = less_cages(&innies, &crossing, |inside, outside| outside.len() < inside.len());
        for sum in [innies, outies, fewest] {
            let is_in_a_house = area.houses == 1 && sum.minus.is_empty() && sum.plus != area.cells;
            let has_both_signs = !sum.plus.is_empty() && !sum.minus.is_empty();
            let length = ((sum.plus | sum.minus) & open).len() + usize::from(has_both_signs);
            if length > MOST_CELLS && !is_in_a_house {
                continue;
            }
            let sum = if sum.plus.len() < sum.minus.len() { sum.negated() } else { sum };
            if sum != Sum::default() && !sums.contains(&sum) && !model.sums.contains(&sum) {
                sums.push(sum);
            }
        }
    }
    sums
}

/// Takes away each cage that `is_taken`, given its cells inside and outside. Those outside remain.
fn less_cages(innies: &Sum, cages: &[&Sum], is_taken: impl Fn(CellSet, CellSet) -> bool) -> Sum {
    let mut sum = innies.clone();
    for cage in cages {
        let (inside, outside) = (cage.plus & sum.plus, cage.plus - sum.plus);
        if !inside.is_empty() && !outside.meets(sum.minus) && is_taken(inside, outside) {
            sum.plus = sum.plus - inside;
            sum.minus |= outside;
            sum.total -= cage.total;
        }
    }
    sum
}

/// Each house, each run of rows or columns, and each few boxes.
fn areas(model: &Model) -> Vec<Area> {
    let side = model.shape().side();
    let mut areas: Vec<Area> =
        model.houses.iter().map(|&cells| Area { cells, houses: 1 }).collect();
    let line_count = if model.has_full_houses() { 2 * side } else { 0 };
    for lines in model.houses[..line_count].chunks(side) {
        for first in 0..side {
            let mut area = Area { cells: lines[first], houses: 1 };
            for &line in &lines[first + 1..] {
                area = Area { cells: area.cells | line, houses: area.houses + 1 };
                areas.push(area);
            }
        }
    }
    let mut unions = vec![Area { cells: CellSet::EMPTY, houses: 0 }];
    for &region in &model.regions {
        for index in 0..unions.len() {
            let Area { cells, houses } = unions[index];
            if houses < 4 && !cells.meets(region) {
                unions.push(Area { cells: cells | region, houses: houses + 1 });
            }
        }
    }
    areas.extend(unions.into_iter().filter(|area| area.houses > 1));
    areas
}
