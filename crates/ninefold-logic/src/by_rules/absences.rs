//! Why a single lacks the options that a variant's rules take away without a step.
//!
//! A position never has a candidate that would break a rule together with the placed digits, such
//! as a 5 in a two-cell cage of 4. A player has still to work that out, so a single must say it.

use super::subject::{introduction, name};
use super::sum_words::added;
use crate::namer::Namer;
use crate::position::{Mark, Position, Unit, bits};
use ninefold_core::grid::{Digit, Grid};
use ninefold_core::rules::model::all_combinations;
use ninefold_core::rules::{self, Cage, Rule};
use ninefold_core::words::{list, plural};

/// Sentences to put before a single's reason, each followed by a space. A classic one needs none.
pub(crate) fn why_absent(position: &Position, unit: Unit) -> impl Fn(&Namer) -> String + use<> {
    let grid = position.geometry.is_variant.then(|| position.grid.clone());
    let options = position.options(unit);
    move |n| match &grid {
        Some(grid) if rules::ARE_SOLVED => sentences(grid, unit, options, n),
        _ => String::new(),
    }
}

fn sentences(grid: &Grid, unit: Unit, options: u32, n: &Namer) -> String {
    let geometry = n.geometry;
    let is_in_a_house = |mark: &Mark| {
        let mut peers = geometry.houses_of(mark.cell).flat_map(|house| geometry.cells(house));
        peers.any(|&peer| usize::from(grid.values()[peer]) == mark.digit + 1)
    };
    let absent = geometry.members(unit, geometry.shape.digits().bits() & !options);
    let mut groups: Vec<(&Rule, Vec<Mark>)> = Vec::new();
    for mark in absent.filter(|mark| grid.values()[mark.cell] == 0 && !is_in_a_house(mark)) {
        let digit = Digit::from_index(mark.digit);
        let Some(broken) = geometry.rules.first_broken_by(grid, n.cell(mark.cell), digit) else {
            continue;
        };
        match groups.iter_mut().find(|(known, _)| *known == broken) {
            Some((_, marks)) => marks.push(mark),
            None => groups.push((broken, vec![mark])),
        }
    }
    groups.iter().map(|(broken, marks)| sentence(grid, broken, marks, n) + " ").collect()
}

/// The marks share a cell or a digit.
fn sentence(grid: &Grid, rule: &Rule, marks: &[Mark], n: &Namer) -> String {
    let digits = marks.iter().fold(0, |all, mark| all | 1 << mark.digit);
    let mut cells: Vec<usize> = marks.iter().map(|mark| mark.cell).collect();
    cells.dedup();
    let options = format!("{} in {}", n.digits(digits, "or"), n.any_of(cells));
    match rule {
        // What a rule needs or forbids would name the digit, or all the others.
        _ if n.secret.is_some() => {
            let gone = if marks.iter().all(|mark| Some(mark.digit) == n.secret) {
                options
            } else {
                format!("some digits in {}", n.cell(marks[0].cell))
            };
            format!("{} That rules out {gone}.", introduction(rule, n))
        }
        Rule::Cage(cage) if !cage.repeats => {
            let needs = needs_of(grid, cage, n);
            super::capitalised(format!("{} {needs}, so there is no {options}.", name(rule, n)))
        }
        Rule::Thermometer(_) => {
            format!("With {options}, {} would have no room to rise.", name(rule, n))
        }
        Rule::Odd(_) | Rule::Even(_) | Rule::AllowedDigits(_) => {
            super::capitalised(format!("{} does not allow {options}.", rule.title()))
        }
        _ => format!("{} That rules out {options}.", introduction(rule, n)),
    }
}

/// What a cage has, and what it can still take: `has 5 and needs 1+4 or 2+3`.
fn needs_of(grid: &Grid, cage: &Cage, n: &Namer) -> String {
    /// Longer lists are no help.
    const MOST_LISTED: usize = 4;
    let placed = cage.cells.iter().filter_map(|&cell| grid.get(cell));
    let placed = placed.fold(0u32, |all, digit| all | 1 << digit.index());
    let has = format!("has {}", n.digits(placed, "and"));
    let Some(sum) = cage.sum else { return has };
    let count = cage.cells.len() - placed.count_ones() as usize;
    let rest = sum.saturating_sub(bits(placed).map(|digit| digit as u32 + 1).sum());
    let sets = all_combinations(n.geometry.side, count, rest).iter().map(|&set| u32::from(set));
    let sets: Vec<u32> = sets.filter(|set| set & placed == 0).rev().collect();
    let needs = match sets.len() {
        1..=MOST_LISTED => list(sets.iter().map(|&set| added(bits(set), n)), "or"),
        _ => format!("{rest} from {}", plural(count, "different digit")),
    };
    if placed == 0 { format!("needs {needs}") } else { format!("{has} and needs {needs}") }
}
