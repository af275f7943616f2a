//! A link to SudokuPad, for any puzzle.
//!
//! The JSON of f-puzzles comes first, since other solvers read its rules. A puzzle that it cannot
//! hold goes in SudokuPad's own form, which has drawings and words in place of rules. Those come
//! from each rule's decorations and sentence, so nothing here needs to know a rule by name.

mod canvas;
mod key;
mod lines;
mod picture;

use super::fpuzzles;
use crate::format::record::Record;
use crate::format::seal::seal;
use crate::format::telling::Telling;
use crate::grid::{Cell, Digit, Grid, Shape};
use crate::puzzle::Puzzle;
use crate::rules::decoration::Decoration;
use crate::rules::{GridRule, Rule, Rules};
use canvas::{CELL_SIZE, places};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use picture::Picture;
use serde_json::{Value, json};

/// One of a rule's decorations.
struct Item<'a> {
    rule: &'a Rule,
    decoration: Decoration,
}

pub(super) fn link(puzzle: &Puzzle, solution: Option<&Grid>, record: Option<&Record>) -> String {
    let rules = puzzle.rules();
    // The rules of f-puzzles have their own looks, and would lose the setter's colours and words.
    let (prefix, packed) = match fpuzzles::pack(puzzle, solution, record) {
        Ok(packed) if !rules.has_styles() => ("fpuzzles", packed),
        _ => {
            let text = document(puzzle, solution, record).to_string();
            ("scl", lz_str::compress_to_base64(text.as_str()))
        }
    };
    // Here it is a path, in which servers would merge two slashes.
    let escaped = utf8_percent_encode(packed.trim_end_matches('='), NON_ALPHANUMERIC);
    format!("https://sudokupad.app/{prefix}{escaped}")
}

fn document(puzzle: &Puzzle, solution: Option<&Grid>, record: Option<&Record>) -> Value {
    let rules = puzzle.rules();
    let items = items_of(&rules);
    let mut picture = Picture::of(&items, puzzle.shape());

    let mut metadata = checks(&rules);
    metadata["rules"] = words(puzzle, &items, &picture).into();
    let title = record.and_then(|record| record.title().or(record.id()));
    for (key, text) in [("title", title), ("author", record.and_then(|r| r.field("author")))] {
        if let Some(text) = text {
            metadata[key] = text.into();
        }
    }
    if let Some(solution) = solution {
        metadata["solution"] = solution_text(solution, puzzle).into();
    }
    picture.cages.extend(rows_and_columns(&rules));
    let keys_of =
        |cell: Option<Cell>| cell.map_or(json!({}), |cell| cell_keys(cell, puzzle, &items));
    let mut document = json!({
        "cellSize": CELL_SIZE,
        "metadata": metadata,
        "cells": each_place(puzzle.shape(), keys_of),
        "regions": regions(&rules),
        "cages": picture.cages,
        "lines": picture.canvas.paths,
        "overlays": picture.canvas.texts,
    });
    // A player's entries and notes are not published.
    seal(&mut document, &puzzle.with_givens(puzzle.givens().clone()));
    document
}

fn items_of(rules: &Rules) -> Vec<Item<'_>> {
    let mut items = Vec::new();
    for rule in rules.as_shown() {
        let decorations = rule.decorations(rules);
        items.extend(decorations.into_iter().map(|decoration| Item { rule, decoration }));
    }
    items
}

/// Which conflicts the app marks. It would otherwise guess them from our sentences.
fn checks(rules: &Rules) -> Value {
    let has = |rule: GridRule| rules.as_slice().contains(&rule.into());
    json!({"norowcol": true, "antiknight": has(GridRule::AntiKnight), "antiking": has(GridRule::AntiKing)})
}

/// As unseen cages. The app's own would run across all of an overlapping board.
fn rows_and_columns(rules: &Rules) -> Vec<Value> {
    if !rules.has_houses() {
        return Vec::new();
    }
    let shape = rules.shape();
    let cage = |house| {
        let cells: Vec<Cell> = shape.cells_of(house).collect();
        json!({"cells": places(&cells), "type": "rowcol", "unique": true})
    };
    shape.houses().filter(|house| house.kind_and_number().0 != "box").map(cage).collect()
}

/// One region of all the cells gives a grid without any its thick border, and the app allows
/// repeats in it.
fn regions(rules: &Rules) -> Vec<Value> {
    let mut regions = rules.regions();
    if regions.is_empty() {
        regions.push(rules.shape().cells().collect());
    }
    regions.iter().map(|region| places(region)).collect()
}

/// All that players are told, a paragraph to a line.
fn words(puzzle: &Puzzle, items: &[Item], picture: &Picture) -> String {
    let rules = puzzle.rules();
    let mut lines = Vec::new();
    let key = key::of(items, &picture.unclear, &rules);
    for sentence in Telling::of(&rules).sentences {
        lines.push(match key.get(&sentence) {
            Some(which) => format!("{sentence} {which}"),
            None => sentence,
        });
    }
    if puzzle.sukaku().is_some() {
        lines.push("Each empty cell holds one of its small digits.".to_owned());
    }
    lines.extend(picture.remarks.iter().cloned());
    lines.extend(rules.unapplied().map(|unapplied| unapplied.prose.clone()));
    lines.join("\n").trim().to_owned()
}

/// Rows of a value for each place in the rectangle around a board. It is made from the place's cell,
/// unless that is a hole.
fn each_place<T>(shape: Shape, value_of: impl Fn(Option<Cell>) -> T) -> Vec<Vec<T>> {
    let cell_at = |row, column| Some(Cell::new(row, column)).filter(|&cell| shape.contains(cell));
    let row_of = |row| (0..shape.columns()).map(|column| value_of(cell_at(row, column))).collect();
    (0..shape.rows()).map(row_of).collect()
}

fn label(digit: Digit, puzzle: &Puzzle) -> String {
    puzzle.rules().alphabet(puzzle.givens().alphabet()).label(digit)
}

/// A given, or the small digits that a sukaku and the rules leave.
fn cell_keys(cell: Cell, puzzle: &Puzzle, items: &[Item]) -> Value {
    if let Some(given) = puzzle.givens().get(cell) {
        return json!({"value": label(given, puzzle)});
    }
    let mut marks: Vec<Digit> = puzzle.marked(cell).iter().collect();
    let mut is_marked = puzzle.sukaku().is_some();
    for item in items {
        if let Decoration::Choices { cell: own, digits } = &item.decoration
            && *own == cell
        {
            marks.retain(|&mark| digits.contains(&puzzle.shape().number_of(mark)));
            is_marked = true;
        }
    }
    let labels: Vec<String> = marks.into_iter().map(|mark| label(mark, puzzle)).collect();
    if is_marked { json!({"centremarks": labels}) } else { json!({}) }
}

/// A character for each place. The app wants `.` left empty, and takes anything for `?`.
fn solution_text(solution: &Grid, puzzle: &Puzzle) -> String {
    let symbol = |cell: Option<Cell>| {
        let digit = cell.and_then(|cell| solution.get(cell));
        match digit.map(|digit| label(digit, puzzle)) {
            None => ".".to_owned(),
            Some(label) if label.chars().count() > 1 => "?".to_owned(),
            Some(label) => label,
        }
    };
    each_place(puzzle.shape(), symbol).concat().concat()
}
