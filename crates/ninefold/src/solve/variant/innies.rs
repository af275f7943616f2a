//! The sums that follow from the rule of 45: whole houses, less the cages in them.

use crate::rules::model::{CellSet, Model, Sum};

/// Some houses that share no cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Area {
    cells: CellSet,
    houses: i32,
}

/// What to do with a cage that is partly in an area.
#[derive(Clone, Copy)]
enum Crossing {
    /// Keep its cells inside.
    Innies,
    /// Take it away, which leaves its cells outside.
    Outies,
    /// Whichever leaves fewer cells.
    Fewer,
}

/// `open` has the cells whose digit is not known, which alone count towards a sum's length.
pub(super) fn derive(model: &Model, open: CellSet) -> Vec<Sum> {
    let side = model.shape().side();
    let house_total = (side * (side + 1) / 2) as i32;
    let is_cage = |sum: &&Sum| sum.is_plain();
    let cages: Vec<&Sum> = model.sums.iter().filter(is_cage).collect();
    let mut sums = Vec::new();
    if cages.is_empty() {
        return sums;
    }
    for area in areas(model) {
        for crossing in [Crossing::Innies, Crossing::Outies, Crossing::Fewer] {
            let mut sum = less_cages(area.cells, area.houses * house_total, &cages, crossing);
            let is_in_a_house = area.houses == 1 && sum.minus.is_empty() && sum.plus != area.cells;
            let is_pure = sum.plus.is_empty() || sum.minus.is_empty();
            let most = if is_pure { 6 } else { 5 };
            let length = ((sum.plus | sum.minus) & open).len();
            if sum.plus.len() < sum.minus.len() {
                sum = Sum { plus: sum.minus, minus: sum.plus, total: -sum.total, ..sum };
            }
            if (length <= most || is_in_a_house)
                && sum != Sum::default()
                && !sums.contains(&sum)
                && !model.sums.contains(&sum)
            {
                sums.push(sum);
            }
        }
    }
    sums
}

fn less_cages(area: CellSet, total: i32, cages: &[&Sum], crossing: Crossing) -> Sum {
    let mut sum = Sum { plus: area, total, ..Sum::default() };
    for cage in cages {
        if cage.plus.is_within(sum.plus) {
            sum.plus = sum.plus - cage.plus;
            sum.total -= cage.total;
        }
    }
    for cage in cages {
        let (inside, outside) = (cage.plus & sum.plus, cage.plus - sum.plus);
        if inside.is_empty() || outside.meets(sum.minus) {
            continue;
        }
        let is_taken = match crossing {
            Crossing::Innies => false,
            Crossing::Outies => true,
            Crossing::Fewer => outside.len() < inside.len(),
        };
        if is_taken {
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
    for lines in model.houses[..2 * side].chunks(side) {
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
