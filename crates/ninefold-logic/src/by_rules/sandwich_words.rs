//! Where the smallest and the largest digit of a sandwich can stand, and what is then between them.

use super::clue::{Clue, Fit};
use super::line_words::{fillings, name_sums};
use super::sum_words::{each_cell_left, needs_of};
use crate::namer::Namer;
use crate::position::{Mark, bits};
use ninefold_core::grid::{Cell, Grid};
use ninefold_core::rules::Sandwich;
use ninefold_core::sorting::SharedSort;
use ninefold_core::words::{list, plural};
use std::collections::BTreeMap;

/// The most fillings that are listed, each with its crusts.
const MOST_LISTED: usize = 6;

/// The places of the two crusts, and the sets of digits that can lie between them.
type Case = ([usize; 2], Vec<u32>);

/// Why only `kept` is left of the fit's candidates.
pub(super) fn reason(clue: &Clue, fit: &Fit, kept: &[u32], sum: u32, n: &Namer) -> Option<String> {
    let crusts = 1 | 1 << (fit.masks.len() - 1);
    let mut cases = all_cases(clue, fit, crusts, sum, n);
    let has_secret = n.goal.is_some_and(|goal| crusts >> goal.digit & 1 == 1) && n.secret.is_some();
    let both = if has_secret { "the two crusts".to_owned() } else { n.digits(crusts, "and") };
    let pair = |places: &[usize; 2]| n.cells(places.map(|place| clue.cells[place]));
    let mut text = if cases.iter().map(|(_, sets)| sets.len()).sum::<usize>() <= MOST_LISTED {
        let case = |(places, sets): &Case| match sum {
            0 => pair(places),
            _ => format!("{} around {}", pair(places), name_sums(sets, n)),
        };
        let listed = cases.iter().map(case).collect::<Vec<_>>().join(", or in ");
        format!("With the candidates left, {both} can only be in {listed}.")
    } else {
        let by_length = pool_by_length(&mut cases);
        let pairs =
            cases.iter().map(|(places, _)| pair(places)).collect::<Vec<_>>().join(", or in ");
        let filling = |(&length, sets): (&usize, &Vec<u32>)| match length {
            0 => "no cell".to_owned(),
            _ => format!("{} ({})", plural(length, "cell"), name_sums(sets, n)),
        };
        let fillings = list(by_length.iter().map(filling), "or");
        format!(
            "With the candidates left, the filling is {fillings}, and {both} can only be in {pairs}."
        )
    };
    // The cases do not show what goes wrong only when the digits are dealt out to their cells.
    let shown = left_by(&cases, &fit.masks, crusts);
    let after_dealing = |place: usize| {
        let mut lost = bits(shown[place] & !kept[place]);
        let is_needed = lost.any(|digit| n.is_removed(clue.cells[place], digit));
        if is_needed { shown[place] & kept[place] } else { shown[place] }
    };
    let rest: Vec<u32> = (0..kept.len()).map(after_dealing).collect();
    if rest != shown {
        let each = each_cell_left(clue, &shown, &rest, n);
        text += &format!(" Dealing the digits out to the cells in each case leaves only {each}.");
    }
    Some(text).filter(|_| !cases.is_empty())
}

/// What the placed digits leave a sandwich to ask, as far as it keeps these candidates out. It
/// ends with the subject of the verb that says so.
pub(super) fn needs(grid: &Grid, clue: &Sandwich, marks: &[Mark], n: &Namer) -> String {
    let (cells, sum) = (&clue.cells, clue.sum);
    let crusts = 1_u32 | 1 << (cells.len() - 1);
    let is_crust = |digit: usize| crusts >> digit & 1 == 1;
    let has_crust =
        |&place: &usize| grid.get(cells[place]).is_some_and(|own| is_crust(own.index()));
    let placed: Vec<usize> = (0..cells.len()).filter(has_crust).collect();
    let between = match placed[..] {
        [first, last] if last == first + 2 => {
            return format!(
                "has just one cell between {} and {}, which",
                cells[first], cells[last]
            );
        }
        [first, last] => {
            let needs = needs_of(grid, &cells[first + 1..last], Some(sum), crusts, n);
            return format!("{needs} between {} and {}, which", cells[first], cells[last]);
        }
        [only] => format!("between the crust in {} and the other one", cells[only]),
        _ => "between its crusts".to_owned(),
    };
    if sum == 0 {
        return format!("allows no cell {between}, which");
    }
    let can_make = |&length: &usize| {
        n.geometry.combinations(length, sum).iter().any(|&set| u32::from(set) & crusts == 0)
    };
    let lengths: Vec<usize> = (1..cells.len() - 1).filter(can_make).collect();
    let noun = if lengths == [1] { "cell" } else { "cells" };
    let needs = format!("takes {} {noun} {between}", list(&lengths, "or"));
    // What a crust in each of those cells would enclose, where its length would do.
    let filling_up_to = |mark: &Mark| {
        let own = cells.iter().position(|&cell| cell == n.cell(mark.cell))?;
        let &[other] = &placed[..] else { return None };
        let filling = &cells[own.min(other) + 1..own.max(other)];
        let is_worth_a_word = is_crust(mark.digit) && lengths.contains(&filling.len());
        is_worth_a_word.then(|| enclosed(grid, mark.cell, filling, n))
    };
    let failures: Vec<String> = marks.iter().filter_map(filling_up_to).collect();
    match failures.len() {
        0 => format!("{needs}, which"),
        _ => format!("{needs}. The filling cannot make {sum} {}. That", failures.join(", or ")),
    }
}

/// `with a crust in r1c5 (around 3 and 1 empty cell)`.
fn enclosed(grid: &Grid, crust: usize, filling: &[Cell], n: &Namer) -> String {
    let digits = filling.iter().filter_map(|&cell| grid.get(cell));
    let mut parts: Vec<String> = digits.map(|digit| n.digit(digit.index())).collect();
    let empty = filling.len() - parts.len();
    parts.extend((empty > 0).then(|| plural(empty, "empty cell")));
    format!("with a crust in {} (around {})", n.cell(crust), list(parts, "and"))
}

fn all_cases(clue: &Clue, fit: &Fit, crusts: u32, sum: u32, n: &Namer) -> Vec<Case> {
    let places: u32 = fit.kept.iter().rfold(0, |all, kept| 2 * all + u32::from(kept & crusts != 0));
    let mut cases = Vec::new();
    for first in bits(places) {
        for last in bits(places).filter(|&last| last > first) {
            let mut masks: Vec<u32> = fit.kept.iter().map(|mask| mask & !crusts).collect();
            masks[first] = fit.kept[first] & crusts;
            masks[last] = fit.kept[last] & crusts;
            let sets = fillings(clue, &masks, first + 1..last, sum, n);
            cases.extend((!sets.is_empty()).then_some(([first, last], sets)));
        }
    }
    cases
}

/// Gives each case all the fillings of its length, which is all that the shorter words tell.
fn pool_by_length(cases: &mut [Case]) -> BTreeMap<usize, Vec<u32>> {
    let mut by_length: BTreeMap<usize, Vec<u32>> = BTreeMap::new();
    for ([first, last], sets) in cases.iter() {
        let pool = by_length.entry(last - first - 1).or_default();
        pool.extend(sets);
        pool.order();
        pool.dedup();
    }
    for ([first, last], sets) in cases {
        sets.clone_from(&by_length[&(*last - *first - 1)]);
    }
    by_length
}

/// What each cell can be in some case, as a crust, in the filling or outside.
fn left_by(cases: &[Case], masks: &[u32], crusts: u32) -> Vec<u32> {
    let mut left = vec![0; masks.len()];
    for (&[first, last], set) in
        cases.iter().flat_map(|(ends, sets)| sets.iter().map(move |s| (ends, s)))
    {
        for (place, digits) in left.iter_mut().enumerate() {
            let allowed = match place {
                _ if place == first || place == last => crusts,
                _ if (first..last).contains(&place) => *set,
                _ => !(set | crusts),
            };
            *digits |= masks[place] & allowed;
        }
    }
    left
}
