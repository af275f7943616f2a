//! What the JSON of the three editors has in common: how it is packed and told apart, and the text
//! and drawings that come with its rules.

use super::draft::Draft;
use super::fault::{Fault, damaged};
use super::{Reading, fpuzzles, prose, rule_names, sudokumaker, sudokupad};
use crate::format::error::{MAX_RECORD_BYTES, ParseError, excerpt};
use crate::format::lz_string::{self, UnpackError};
use crate::format::read::syntax::value;
use crate::grid::Grid;
use crate::rules::{Rules, Unapplied};
use serde_json::Value;

/// Reads an object, if it is an editor's.
pub fn in_object(object: &value::Value) -> Option<Result<Reading, ParseError>> {
    let read = if sudokumaker::is_document(object) {
        sudokumaker::read
    } else if fpuzzles::is_document(object) {
        fpuzzles::read
    } else if sudokupad::is_document(object) {
        sudokupad::read
    } else {
        return None;
    };
    Some(match object.fault() {
        Some(fault) => Err(fault.clone()),
        None => read(&object.to_serde()).map_err(|fault| fault.at(object.place)),
    })
}

/// Whether the objects in a list of this name are rules, however like a grid they look.
pub fn holds_rules(key: &str) -> bool {
    rule_names::is_rule_field(key)
        || ["cages", "killercage", "cage", "lines", "line"].contains(&key)
}

pub(super) fn unpack(packed: &str) -> Result<String, Fault> {
    lz_string::unpack(packed, MAX_RECORD_BYTES).or_else(|error| match error {
        UnpackError::TooLarge => Err(Fault::TooLarge),
        UnpackError::Damaged => damaged("the link is cut short or damaged"),
    })
}

pub(super) fn parse(json: &str) -> Result<Value, Fault> {
    serde_json::from_str(json)
        .or_else(|error| damaged(format!("the link's JSON is damaged: {error}")))
}

/// The items of a list that may be missing.
pub(super) fn list(value: &Value) -> Result<&[Value], Fault> {
    match value {
        Value::Array(items) => Ok(items),
        Value::Null => Ok(&[]),
        _ => damaged(format!("{} is not a list", excerpt(&value.to_string()))),
    }
}

/// Whether a value is switched off, empty or missing.
pub(super) fn is_blank(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::String(text) => text.trim().is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(keys) => keys.is_empty(),
        _ => false,
    }
}

/// A whole number, which may be in quotes or have a point.
pub(super) fn as_number(value: &Value) -> Option<u32> {
    match value {
        Value::String(text) => text.trim().parse().ok(),
        _ => value.as_f64().filter(|&n| f64::from(n as u32) == n).map(|n| n as u32),
    }
}

pub(super) fn number(value: &Value) -> Result<u32, Fault> {
    let cause = || format!("{} is not a whole number", excerpt(&value.to_string()));
    as_number(value).map_or_else(|| damaged(cause()), Ok)
}

pub(super) fn numbers(value: &Value) -> Result<Vec<u32>, Fault> {
    list(value)?.iter().map(number).collect()
}

pub(super) fn text(value: &Value) -> Option<String> {
    value.as_str().map(str::trim).filter(|text| !text.is_empty()).map(str::to_owned)
}

/// What an editor has beside the givens and the rules.
#[derive(Default)]
pub(super) struct Extras {
    pub title: Option<String>,
    pub author: Option<String>,
    pub prose: String,
    pub has_drawings: bool,
    /// A digit or 0 for each cell, or nothing.
    pub solution: Vec<u8>,
    /// The same for the digits that are not givens.
    pub entries: Vec<u8>,
}

impl Extras {
    /// The number in a cell, which is 0 if it is no digit of the grid.
    pub fn digit(draft: &Draft, value: &Value) -> u8 {
        as_number(value).and_then(|number| draft.digit(number).ok()).map_or(0, |digit| digit.get())
    }

    /// A number that is written on a rule. Any other text on it is a drawing.
    pub fn clue(&mut self, value: &Value) -> Option<u32> {
        let clue = as_number(value);
        self.has_drawings |= clue.is_none() && !is_blank(value);
        clue
    }

    pub fn finish(mut self, mut draft: Draft) -> Result<Reading, Fault> {
        let shape = draft.shape();
        let mut entries = Grid::from_values(shape, &self.entries).unwrap_or(Grid::new(shape));
        if self.solution.len() != shape.cell_count() || self.solution.iter().all(|&d| d == 0) {
            self.solution.clear();
        }
        // Digits in every cell are how a setter stores the solution.
        draft.givens.filled().for_each(|(cell, digit)| entries.set(cell, Some(digit)));
        if entries.is_full() && !draft.givens.is_full() {
            if self.solution.is_empty() {
                self.solution = entries.values().to_vec();
            }
            entries = Grid::new(shape);
        }
        let applied = Rules::new(shape, draft.rules.clone())?;
        let prose = prose::unapplied(&self.prose, &applied);
        let is_all_applied = prose.is_empty() && !self.has_drawings;
        let solution = Grid::from_values(shape, &self.solution).ok().filter(|_| is_all_applied);
        if !is_all_applied {
            draft.add(Unapplied { prose, drawings: self.has_drawings, solution: self.solution });
        }
        let puzzle = draft.finish()?.and_entries(&entries);
        Ok(Reading { puzzle, title: self.title, author: self.author, solution })
    }
}
