//! All that is said under a board, in a picture or on a terminal.

use crate::escape::printable;
use crate::grid::Shape;
use crate::rules::{NoBoxes, Rule, Rules, listing};
use std::collections::HashSet;

/// Every text is one paragraph, with its control characters spelled out.
#[doc(hidden)]
pub struct Telling {
    /// The sentences of the rules that are applied, each once.
    pub sentences: Vec<String>,
    /// The setter's own prose, and a word on any drawings that were left behind.
    pub unapplied: Vec<String>,
}

impl Telling {
    pub fn of(rules: &Rules) -> Self {
        let mut sentences = Vec::from_iter(sentence_of_board(rules.shape()));
        // A side such as 7 has no boxes, and no rule that says so.
        if !rules.shape().has_boxes() && rules.regions().is_empty() {
            sentences.push(Rule::from(NoBoxes {}).sentence());
        }
        let applied =
            rules.as_shown().into_iter().filter(|rule| !matches!(rule.plain(), Rule::Unapplied(_)));
        sentences.extend(applied.map(Self::sentence));
        let mut seen = HashSet::new();
        sentences.retain(|sentence| !sentence.is_empty() && seen.insert(sentence.clone()));

        let lines = rules.unapplied().flat_map(|unapplied| unapplied.prose.lines());
        let mut unapplied: Vec<String> =
            lines.map(Self::paragraph).filter(|p| !p.is_empty()).collect();
        if let Some(first) = unapplied.first_mut() {
            first.insert_str(0, "In the setter's words: ");
        }
        if rules.unapplied().any(|unapplied| unapplied.drawings) {
            unapplied.push("The original has drawings that are not shown here.".to_owned());
        }
        Self { sentences, unapplied }
    }

    /// A rule's sentence as it is told. It may quote a name that the setter chose.
    pub fn sentence(rule: &Rule) -> String {
        Self::paragraph(&rule.sentence())
    }

    /// Where a rule is, in words.
    pub(super) fn places(rule: &Rule, rules: &Rules) -> Vec<String> {
        let mut places = rule.meaning().listing(rules);
        // Our own sentence for a formula names its cells, but a setter's need not.
        if places.is_empty() && rule.sentence() != rule.plain().sentence() {
            places.extend(Some(listing::names(&rule.cells())).filter(|own| !own.is_empty()));
        }
        places
    }

    /// Any text as one paragraph.
    pub fn paragraph(text: &str) -> String {
        let words: Vec<&str> = text.split_whitespace().collect();
        printable(&words.join(" ")).into_owned()
    }
}

/// What players must know of a board that is not ordinary.
fn sentence_of_board(shape: Shape) -> Option<String> {
    let (first, last) = shape.digit_range().into_inner();
    let grids = shape.grid_corners().len();
    if shape.is_overlapping() {
        let side = shape.one_grid().side();
        return Some(format!(
            "Each of the {grids} overlapping {side}×{side} grids is a Sudoku of its own."
        ));
    }
    let lacking = [
        ("row", shape.columns()),
        ("column", shape.rows()),
        ("box", shape.box_rows() * shape.box_columns()),
    ];
    match lacking.into_iter().find(|&(_, cells)| cells < shape.digit_count()) {
        Some((house, _)) => {
            Some(format!("Digits go from {first} to {last}, so a {house} lacks some of them."))
        }
        None => (first == 0).then(|| format!("Digits go from {first} to {last}.")),
    }
}
