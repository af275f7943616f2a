//! The rules that f-puzzles has no key for, as others that say exactly the same.

use super::plain_rules::{disjoint_groups, share_a_side};
use crate::grid::Cell;
use crate::rules::geometry::edges;
use crate::rules::*;

pub(super) fn is_x_or_v(mark: &Xv) -> bool {
    matches!(mark.sum, 5 | 10) && share_a_side(mark.cells)
}

/// A rule with no such terms stays as it is. The error is the name of one that cannot be written.
pub(super) fn in_known_terms(rules: &Rules) -> Result<Rules, &'static str> {
    let known = |rule: &Rule| replacement(rule, rules).unwrap_or_else(|| vec![rule.clone()]);
    let list = rules.iter().flat_map(known).collect();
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
        &Rule::GreaterThan(GreaterThan { cells: [greater, less] }) => {
            Some(vec![Thermometer { cells: vec![less, greater], slow: false }.into()])
        }
        _ => None,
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
