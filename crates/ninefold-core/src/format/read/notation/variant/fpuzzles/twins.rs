//! Telling the drawn twin of a stated rule from a drawing that means more.

use super::super::document::is_blank;
use crate::format::fpuzzles_keys::OWN_TAG;
use serde_json::Value;
use std::collections::BTreeSet;

/// The rules for which a script also leaves a drawing, since f-puzzles itself does not know them.
const SCRIPTED: &str = "renban whispers regionsumline entropicline zipperline slowthermometer \
    modularline nabner doublearrow lockout xsum skyscraper columnindexer rowindexer";

/// What the scripted rules cover.
pub(super) struct Twins<'a> {
    lines: BTreeSet<Vec<&'a str>>,
    cells: BTreeSet<&'a str>,
}

fn names(cells: &Value) -> Vec<&str> {
    cells.as_array().into_iter().flatten().filter_map(Value::as_str).collect()
}

fn lines_of(item: &Value) -> impl Iterator<Item = Vec<&str>> {
    item["lines"].as_array().into_iter().flatten().map(names)
}

fn cells_of(item: &Value) -> impl Iterator<Item = &str> {
    lines_of(item).flatten().chain(names(&item["cells"])).chain(item["cell"].as_str())
}

impl<'a> Twins<'a> {
    pub fn of(json: &'a Value) -> Self {
        let items = || SCRIPTED.split(' ').filter_map(|key| json[key].as_array()).flatten();
        Self {
            lines: items().flat_map(lines_of).collect(),
            cells: items().flat_map(cells_of).collect(),
        }
    }

    /// Only some scripts tag their drawings. An untagged one must be the rule's very line.
    pub fn has(&self, drawing: &Value) -> bool {
        let is_tagged = !is_blank(&drawing["fromConstraint"]) || drawing["isNewConstraint"] == true;
        match is_tagged {
            true if drawing["fromConstraint"] == OWN_TAG => true,
            true => cells_of(drawing).all(|cell| self.cells.contains(cell)),
            false => {
                drawing.get("lines").is_some() && lines_of(drawing).all(|l| self.lines.contains(&l))
            }
        }
    }
}
