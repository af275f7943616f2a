//! Sums that say more together than apart.
//!
//! Neighbouring diagonals of a little killer may each have room to spare. Added up, they put many
//! cells in one box, where only one of them can hold each high or low digit.

use crate::rules::model::{CellSet, Model, Sight, Sum};
use crate::sorting::SharedSort;

/// Only this many of the longest sums are tried, and only this many results are kept.
const MOST_PARTS: usize = 24;
const MOST_KEPT: usize = 4;

/// A sum with more room than this for each of its cells would seldom rule a digit out.
const MOST_ROOM: f64 = 1.5;

pub(super) fn derive(model: &Model, sight: &Sight) -> Vec<Sum> {
    let may_repeat = |sum: &&Sum| sum.is_plain() && !sight.all_differ(sum.plus);
    let mut parts: Vec<&Sum> = model.sums.iter().filter(may_repeat).collect();
    parts.order_by(|sum| std::cmp::Reverse(sum.plus.len()));
    parts.truncate(MOST_PARTS);

    let mut found: Vec<(f64, Sum)> = Vec::new();
    for &first in &parts {
        let mut whole = (room(model, first), first.clone());
        while let Some(larger) = tightest_with_one_more(model, &whole.1, &parts) {
            if larger.0 >= whole.0 {
                break;
            }
            whole = larger;
        }
        if whole.1 != *first && whole.0 < MOST_ROOM && !found.contains(&whole) {
            found.push(whole);
        }
    }
    found.order_with(|a, b| a.0.total_cmp(&b.0));
    found.into_iter().take(MOST_KEPT).map(|(_, sum)| sum).collect()
}

fn tightest_with_one_more(model: &Model, whole: &Sum, parts: &[&Sum]) -> Option<(f64, Sum)> {
    let apart = parts.iter().filter(|part| !part.plus.meets(whole.plus));
    let larger = apart.map(|part| Sum {
        plus: whole.plus | part.plus,
        total: whole.total + part.total,
        ..Sum::default()
    });
    larger.map(|sum| (room(model, &sum), sum)).min_by(|a, b| a.0.total_cmp(&b.0))
}

/// How far the total is from the least or the most that the cells could make, for each cell.
fn room(model: &Model, sum: &Sum) -> f64 {
    let count = sum.plus.len();
    let least = least_total(model, sum.plus) as i32;
    let most = (count * (model.shape().digit_count() + 1)) as i32 - least;
    f64::from((sum.total - least).min(most - sum.total)) / count as f64
}

fn least_total(model: &Model, mut cells: CellSet) -> usize {
    let mut total = 0;
    while let Some(group) = model.houses.iter().map(|&house| house & cells).max_by_key(|g| g.len())
        && !group.is_empty()
    {
        total += group.len() * (group.len() + 1) / 2;
        cells = cells - group;
    }
    total
}
