//! The keys that hold a puzzle.

use crate::grid::{Cell, Digit, DigitSet, Shape};
use crate::puzzle::Puzzle;
use crate::rules::Rule;
use serde::Serialize;

#[derive(Default, Serialize)]
pub(crate) struct PuzzleJson {
    /// `null` for a record that could not be read.
    puzzle: Option<String>,
    #[serde(rename = "box", skip_serializing_if = "Option::is_none")]
    shape: Option<String>,
    /// Such as `1..9`, if there are more digits than rows.
    #[serde(skip_serializing_if = "Option::is_none")]
    digits: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    entries: Option<String>,
    /// A sukaku's marks, or else what the notes leave of the candidates.
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<Vec<Vec<u8>>>,
    /// Says that `marks` are part of the problem.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    sukaku: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    notes: Option<Vec<Vec<u8>>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    rules: Vec<Rule>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    doubtful: Vec<Cell>,
}

impl From<&Puzzle> for PuzzleJson {
    fn from(puzzle: &Puzzle) -> Self {
        let shape = puzzle.shape();
        Self {
            puzzle: Some(puzzle.givens().to_string()),
            shape: (!shape.is_usual()).then(|| shape.to_string()),
            digits: shape.has_spare_digits().then(|| format!("1..{}", shape.digit_count())),
            entries: puzzle.entries().map(ToString::to_string),
            marks: puzzle.sukaku().or(puzzle.marks()).map(digit_lists),
            sukaku: puzzle.sukaku().is_some(),
            notes: puzzle.notes().map(digit_lists),
            rules: puzzle.rules().as_stated().to_vec(),
            doubtful: puzzle.doubtful().to_vec(),
        }
    }
}

/// A list of digits for each set.
pub fn digit_lists(sets: &[DigitSet]) -> Vec<Vec<u8>> {
    sets.iter().map(|set| set.iter().map(Digit::get).collect()).collect()
}

/// The sets of [`digit_lists`], if there is a list for each cell and every digit fits the shape.
pub(crate) fn sets_of(lists: &[Vec<u8>], shape: Shape) -> Option<Vec<DigitSet>> {
    if lists.len() != shape.cell_count() {
        return None;
    }
    let digit = |&value: &u8| Digit::new(value).filter(|&digit| shape.digits().contains(digit));
    lists.iter().map(|list| list.iter().map(digit).collect()).collect()
}
