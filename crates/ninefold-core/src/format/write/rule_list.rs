//! The rules of a variant as text, to go with its board.

use super::walls::Walls;
use crate::format::kinds::VARIANT_HEADING;
use crate::format::telling::Telling;
use crate::rules::{Rule, Rules};
use std::collections::HashMap;

const WIDTH: usize = 80;
const INDENT: &str = "    ";

/// The sentence of each kind of rule, and under it the places of those that
/// [`draw_grid_under`](super::draw_grid_under) does not draw. It is empty for a classic puzzle.
///
/// ```
/// use ninefold::rules::{Diagonal, Rules};
///
/// let rules = Rules::new(ninefold::Shape::new(2, 2)?, vec![Diagonal::default().into()])?;
/// let list = ninefold::format::list_rules(&rules);
/// assert_eq!(list.lines().last(), Some("    r4c1 to r1c4    r1c1 to r4c4"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn list_rules(rules: &Rules) -> String {
    let walls = Walls::of(rules);
    let mut places: HashMap<String, Vec<String>> = HashMap::new();
    let is_in_walls = |rule: &Rule| {
        let index = || rules.as_stated().iter().position(|own| own == rule);
        matches!(rule.plain(), Rule::Cage(cage) if index().is_some_and(|at| walls.show(at, cage)))
    };
    for rule in rules.as_shown().into_iter().filter(|rule| !is_in_walls(rule)) {
        places.entry(Telling::sentence(rule)).or_default().extend(Telling::places(rule, rules));
    }
    let telling = Telling::of(rules);
    let mut list = String::new();
    for sentence in &telling.sentences {
        list += &wrapped(sentence, "", "");
        list += &in_columns(places.get(sentence).map_or(&[], Vec::as_slice));
    }
    for text in walls.remarks().into_iter().chain(telling.unapplied.iter().map(String::as_str)) {
        list += &wrapped(text, "", "");
    }
    list
}

/// The names of a variant's rules. They also keep the reader from taking its board for a classic one.
pub(super) fn heading(rules: &Rules) -> String {
    let applied = rules.applied();
    let is_used = |name: &&str| applied.iter().any(|rule| rule.name() == *name);
    let mut names: Vec<&str> = Rule::NAMES.iter().copied().filter(is_used).collect();
    names.extend(rules.shape().own_rule().filter(|_| !rules.shape().is_ordinary()));
    if names.is_empty() {
        return String::new();
    }
    wrapped(&format!("{VARIANT_HEADING} {}", names.join(" + ")), "", INDENT)
}

/// As many to a line as there is room for.
fn in_columns(entries: &[String]) -> String {
    let widest = entries.iter().map(String::len).max().unwrap_or(0);
    let columns = WIDTH / (INDENT.len() + widest);
    if columns <= 1 {
        return entries.iter().map(|entry| wrapped(entry, INDENT, &INDENT.repeat(2))).collect();
    }
    let line = |row: &[String]| {
        let padded: String = row.iter().map(|entry| format!("{INDENT}{entry:widest$}")).collect();
        format!("{}\n", padded.trim_end())
    };
    entries.chunks(columns).map(line).collect()
}

fn wrapped(text: &str, first_indent: &str, later_indent: &str) -> String {
    let lines = crate::words::wrap(text, (WIDTH - later_indent.len()) as f32, |_| 1.0);
    format!("{first_indent}{}\n", lines.join(&format!("\n{later_indent}")))
}
