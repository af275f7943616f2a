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
    /// The corners of overlapping grids.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    grids: Vec<String>,
    /// These three describe one grid that is not ordinary.
    #[serde(skip_serializing_if = "Option::is_none")]
    rows: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    columns: Option<usize>,
    /// Such as `0..8`.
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
        let corners = if shape.is_overlapping() { shape.grid_corners() } else { &[] };
        let board = Some(shape).filter(|shape| !shape.is_ordinary() && !shape.is_overlapping());
        let digits = board.map(|board| board.digit_range().into_inner());
        let are_boxes_plain = shape.is_usual() || shape.one_grid() == Shape::CLASSIC;
        Self {
            puzzle: Some(puzzle.givens().to_string()),
            shape: (!are_boxes_plain).then(|| shape.to_string()),
            grids: corners.iter().map(Cell::to_string).collect(),
            rows: board.map(Shape::rows),
            columns: board.map(Shape::columns),
            digits: digits.map(|(first, last)| format!("{first}..{last}")),
            entries: puzzle.entries().map(ToString::to_string),
            marks: puzzle.sukaku().or(puzzle.marks()).map(|sets| number_lists(sets, shape)),
            sukaku: puzzle.sukaku().is_some(),
            notes: puzzle.notes().map(|sets| number_lists(sets, shape)),
            rules: puzzle.rules().as_stated().to_vec(),
            doubtful: puzzle.doubtful().to_vec(),
        }
    }
}

/// A list of digits for each set.
pub fn digit_lists(sets: &[DigitSet]) -> Vec<Vec<u8>> {
    sets.iter().map(|set| set.iter().map(Digit::get).collect()).collect()
}

/// The same, with each digit as the number that it counts as on this board.
pub fn number_lists(sets: &[DigitSet], shape: Shape) -> Vec<Vec<u8>> {
    let numbers = |set: &DigitSet| set.iter().map(|digit| shape.number_of(digit) as u8).collect();
    sets.iter().map(numbers).collect()
}

/// The sets of [`number_lists`], if there is a list for each cell and every digit fits the shape.
pub(crate) fn sets_of(lists: &[Vec<u8>], shape: Shape) -> Option<Vec<DigitSet>> {
    if lists.len() != shape.cell_count() {
        return None;
    }
    let digit = |&value: &u8| shape.digit_of(value.into());
    lists.iter().map(|list| list.iter().map(digit).collect()).collect()
}
