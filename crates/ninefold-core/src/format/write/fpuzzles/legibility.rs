//! The rules that a link could state, but that a player would see as something else.

use super::places::{name, outside, path};
use crate::grid::Cell;
use crate::rules::geometry::{moved, offset};
use crate::rules::{Rule, Rules};
use std::collections::BTreeSet;

/// The error is the name of the first such rule.
pub(super) fn check(rules: &Rules) -> Result<(), &'static str> {
    let mut taken = BTreeSet::new();
    for rule in rules {
        let hides_another = spot(rule).is_some_and(|spot| !taken.insert(spot));
        if hides_another || crosses_other_cells(rule, rules) || hides_its_ends(rule) {
            return Err(rule.name());
        }
    }
    Ok(())
}

/// The place of a rule's number or mark, which has no room for a second.
fn spot(rule: &Rule) -> Option<String> {
    let cells = rule.cells();
    let [first, last] = [name(*cells.iter().min()?), name(*cells.iter().max()?)];
    match rule {
        Rule::Cage(cage) => cage.sum.map(|_| first),
        Rule::WhiteDot(_) | Rule::BlackDot(_) | Rule::Xv(_) | Rule::GreaterThan(_) => {
            Some(first + &last)
        }
        _ => outside(rule),
    }
}

/// Lines are drawn straight, so a leap seems to take in the cells whose centres it passes.
fn crosses_other_cells(rule: &Rule, rules: &Rules) -> bool {
    let path = path(rule);
    let regions = if matches!(rule, Rule::RegionSum(_)) { rules.regions() } else { Vec::new() };
    let region_of = |cell: &Cell| regions.iter().position(|region| region.contains(cell));
    let is_harmless = |index: usize, passed: Cell| match rule {
        Rule::Renban(_) | Rule::Nabner(_) => path.contains(&passed),
        Rule::RegionSum(_) => {
            let is_in_piece = |cell: &&Cell| region_of(cell) == region_of(&path[index]);
            let before = path[..index].iter().rev().take_while(is_in_piece);
            before.chain(path[index..].iter().take_while(is_in_piece)).any(|&cell| cell == passed)
        }
        _ => false,
    };
    let is_misleading = |(index, step): (usize, &[Cell])| {
        let (down, right) = offset(step[0], step[1]);
        let len = down.abs().max(right.abs());
        let on_centres = (1..len).filter(|part| part * down % len == 0 && part * right % len == 0);
        let offsets = on_centres.map(|part| (part * down / len, part * right / len));
        let mut passed = offsets.filter_map(|offset| moved(rules.shape(), step[0], offset));
        passed.any(|cell| !is_harmless(index, cell))
    };
    path.windows(2).enumerate().any(is_misleading)
}

/// A closed line does not show where it starts, which matters to some.
fn hides_its_ends(rule: &Rule) -> bool {
    let path = path(rule);
    let is_closed = path.len() > 3 && path.first() == path.last();
    is_closed
        && match rule {
            Rule::RegionSum(_) | Rule::Zipper(_) | Rule::Palindrome(_) => true,
            Rule::Entropic(_) | Rule::Modular(_) => !(path.len() - 1).is_multiple_of(3),
            _ => false,
        }
}
