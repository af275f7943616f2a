//! The rules that f-puzzles has no key for, or would draw badly, as others that say exactly the same.

use super::super::plain_rules::{disjoint_groups, share_a_side, with_quadruples_joined};
use super::places::outside;
use crate::grid::Cell;
use crate::rules::geometry::edges;
use crate::rules::*;

pub(super) fn is_x_or_v(mark: &Xv) -> bool {
    matches!(mark.sum, 5 | 10) && share_a_side(mark.cells)
}

/// A rule with no such terms stays as it is, and so do `more`. The error is the name of one that cannot be written.
pub(super) fn in_known_terms(rules: &Rules, more: Vec<Rule>) -> Result<Rules, &'static str> {
    let known = |rule: &Rule| replacement(rule, rules).unwrap_or_else(|| vec![rule.clone()]);
    let mut list: Vec<Rule> = Vec::new();
    for rule in with_quadruples_joined(rules)?.iter().flat_map(known).chain(more) {
        if !list.contains(&rule) {
            list.push(rule);
        }
    }
    start_at_roots(&mut list);
    make_room_outside(&mut list);
    Rules::new(rules.shape(), list).map_err(|_| rules.first_name().unwrap_or_default())
}

fn replacement(rule: &Rule, rules: &Rules) -> Option<Vec<Rule>> {
    let has_negative_xv = || rules.iter().any(|rule| matches!(rule, Rule::NegativeXv(_)));
    match rule {
        Rule::Windoku(_) => Some(extra_regions(Windoku::windows(rules.shape()))),
        Rule::DisjointGroups(_) if !rules.has_boxes() => {
            Some(extra_regions(disjoint_groups(rules)))
        }
        Rule::NonConsecutive(_) => non_consecutive_with_dots(rules),
        Rule::Cage(Cage { sum: None, repeats: true, .. }) => Some(Vec::new()),
        Rule::Cage(Cage { sum: Some(sum), repeats: true, cells }) => total(*sum, cells, rules),
        // As anything else, it would not exempt its edge from the negative.
        Rule::Xv(mark) if !is_x_or_v(mark) && !has_negative_xv() => {
            total(mark.sum, &mark.cells, rules)
        }
        // SudokuPad would take a small one to hold the smallest digits.
        Rule::ExtraRegion(ExtraRegion { cells }) if cells.len() != rules.shape().side() => {
            Some(vec![Cage { sum: None, cells: cells.clone(), repeats: false }.into()])
        }
        &Rule::GreaterThan(GreaterThan { cells: [greater, less] })
            if !share_a_side([greater, less]) =>
        {
            Some(vec![Thermometer { cells: vec![less, greater], slow: false }.into()])
        }
        _ => None,
    }
}

/// Each thermometer gets a bulb, and one on another's stem would not show which way that rises. So
/// a branch starts where its stem does.
fn start_at_roots(list: &mut [Rule]) {
    for index in 0..list.len() {
        let Rule::Thermometer(mut branch) = list[index].clone() else { continue };
        while let Some(stem) = list.iter().find_map(|rule| stem_before(&branch, rule)) {
            branch.cells.splice(..0, stem);
        }
        list[index] = branch.into();
    }
}

/// The cells of a thermometer that lead up to the bulb of `branch`.
fn stem_before(branch: &Thermometer, rule: &Rule) -> Option<Vec<Cell>> {
    let Rule::Thermometer(other) = rule else { return None };
    let len = other.cells.iter().position(|&cell| cell == branch.cells[0])?;
    let stem = &other.cells[..len];
    let is_loop = stem.iter().any(|cell| branch.cells.contains(cell));
    (other.slow == branch.slow && len > 0 && !is_loop).then(|| stem.to_vec())
}

/// A sandwich or a little killer says the same from the far end, so it goes there if it must.
fn make_room_outside(list: &mut [Rule]) {
    for index in (0..list.len()).rev() {
        let Some(place) = outside(&list[index]) else { continue };
        let sharers = list.iter().filter_map(outside).filter(|other| *other == place).count();
        match &mut list[index] {
            Rule::Sandwich(Sandwich { cells, .. })
            | Rule::LittleKiller(LittleKiller { cells, .. })
                if sharers > 1 =>
            {
                cells.reverse()
            }
            _ => {}
        }
    }
}

fn extra_regions(regions: Vec<Vec<Cell>>) -> Vec<Rule> {
    regions.into_iter().map(|cells| ExtraRegion { cells }.into()).collect()
}

/// There, an edge with a dot is exempt from the rule, so it gets a line that bans the same.
fn non_consecutive_with_dots(rules: &Rules) -> Option<Vec<Rule>> {
    let negative = NegativeKropki { ratios: Vec::new(), ..NegativeKropki::default() };
    let [bare, _] = negative.bare_edges(rules);
    let dotted = edges(rules.shape()).into_iter().filter(|edge| !bare.contains(edge));
    let mut list: Vec<Rule> =
        dotted.map(|edge| Whisper { difference: 2, cells: edge.to_vec() }.into()).collect();
    if list.is_empty() {
        return None;
    }
    list.push(negative.into());
    Some(list)
}

/// A sum whose digits may repeat is a killer cage if they cannot anyway, or else perhaps a little
/// killer.
fn total(sum: u32, cells: &[Cell], rules: &Rules) -> Option<Vec<Rule>> {
    let regions = rules.regions();
    let differ = |a: &Cell, b: &Cell| {
        let has_both = |region: &Vec<Cell>| region.contains(a) && region.contains(b);
        a.row() == b.row() || a.column() == b.column() || regions.iter().any(has_both)
    };
    let mut cells = cells.to_vec();
    cells.sort_unstable();
    let rule: Rule = match cells.iter().all(|a| cells.iter().all(|b| differ(a, b))) {
        true => Cage::new(cells, sum).into(),
        false => LittleKiller { sum, cells }.into(),
    };
    let fits = sum > 0 && Rules::new(rules.shape(), vec![rule.clone()]).is_ok();
    fits.then(|| vec![rule])
}
