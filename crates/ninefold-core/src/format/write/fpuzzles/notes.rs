//! Small text in cells, for what the editors' own drawing of a rule leaves open.

use super::drawings::Drawings;
use super::places::{names, path};
use crate::format::fpuzzles_keys::OWN_TAG;
use crate::grid::Cell;
use crate::rules::decoration::{Decoration, letter};
use crate::rules::geometry::pieces;
use crate::rules::{Rule, Rules};
use std::collections::BTreeMap;

/// How many spaces are as wide as a cell.
const CELL_WIDTH: usize = 14;

pub(super) fn add(drawings: &mut Drawings, rules: &Rules) {
    let mut notes: BTreeMap<Cell, Vec<String>> = BTreeMap::new();
    let mut group_count = 0;
    for decoration in rules.iter().flat_map(|rule| decorations(rule, rules)) {
        match decoration {
            Decoration::Note { cell, text } => notes.entry(cell).or_default().push(text),
            Decoration::Group(cells) => {
                let text = letter(group_count).to_lowercase();
                group_count += 1;
                cells
                    .into_iter()
                    .for_each(|cell| notes.entry(cell).or_default().push(text.clone()));
                drawings.explain("Cells with the same small letter are one cage or one region.");
            }
            Decoration::Remark(sentence) => drawings.explain(&sentence),
            _ => {}
        }
    }
    for (cell, mut texts) in notes {
        texts.dedup();
        // Text can only be centred, so spaces push it out of the digit's way.
        let text = texts.join(",");
        let padding = " ".repeat(CELL_WIDTH.saturating_sub(2 * text.chars().count()));
        drawings.text(OWN_TAG, names(&[cell]), text + &padding, 0.3);
    }
}

/// Those of our own pictures, and more where the editors cannot do as they do.
fn decorations(rule: &Rule, rules: &Rules) -> Vec<Decoration> {
    match rule {
        Rule::Cage(cage) => {
            let overlaps = |other: &Rule| match other {
                Rule::Cage(other) if other != cage => {
                    other.cells.iter().any(|c| cage.cells.contains(c))
                }
                _ => false,
            };
            let is_unclear = pieces(&cage.cells).len() > 1 || rules.iter().any(overlaps);
            is_unclear.then(|| Decoration::Group(cage.cells.clone())).into_iter().collect()
        }
        // These are the same grey as a thermometer or a clone, and lie under circles.
        Rule::Odd(_) | Rule::Even(_) => {
            let cell = rule.cells()[0];
            let covers = |other: &Rule| match other {
                Rule::Clones(_) | Rule::Minimum(_) | Rule::Maximum(_) | Rule::Arrow(_) => {
                    other.cells().contains(&cell)
                }
                _ => path(other).contains(&cell),
            };
            let note = || Decoration::Note { cell, text: rule.name().to_owned() };
            rules.iter().any(covers).then(note).into_iter().collect()
        }
        _ => rule.meaning().decorations(rules),
    }
}
