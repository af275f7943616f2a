//! What the tests of the readers share.

mod arrival;
mod beside;
mod columns;
mod data_frames;
mod data_sets;
mod documents;
mod editors;
mod faults;
mod forms;
mod games;
mod iss;
mod keyed;
mod killers;
mod limits;
mod stored;
mod variants;

use crate::support::*;
use ninefold::format::{Format, ReadError, Reader, Record};
use ninefold::{Cell, Puzzle, Rule, Shape, Status};
use std::io::Read;

/// The puzzle's rows, each made by `row` from its cells as `cell` writes them.
fn rows(
    text: &str,
    cell: impl Fn(char) -> String,
    row: impl Fn(usize, Vec<String>) -> String,
) -> Vec<String> {
    let cells: Vec<String> = text.chars().map(cell).collect();
    cells.chunks(9).enumerate().map(|(index, cells)| row(index, cells.to_vec())).collect()
}

fn joined(text: &str, blank: &str, between: &str) -> Vec<String> {
    rows(text, |c| if c == '.' { blank.into() } else { c.into() }, |_, cells| cells.join(between))
}

fn wrapped(blank: &str, between: &str, open: &str, close: &str, row_gap: &str) -> String {
    joined(LEETCODE, blank, between)
        .iter()
        .map(|row| format!("{open}{row}{close}"))
        .collect::<Vec<_>>()
        .join(row_gap)
}

fn banded(rows: Vec<String>, rule: &str) -> String {
    rows.chunks(3).map(|band| band.join("\n")).collect::<Vec<_>>().join(&format!("\n{rule}\n"))
}

fn boxed(blank: char, space: &str, bar: &str) -> Vec<String> {
    let row = |_, cells: Vec<String>| {
        cells.chunks(3).map(|three| three.join(space)).collect::<Vec<_>>().join(bar)
    };
    rows(LEETCODE, |c| if c == '.' { blank.into() } else { c.into() }, row)
}

fn results(reader: Reader) -> Vec<String> {
    let describe = |record: Record| {
        record.into_puzzle().map_or_else(|e| e.to_string(), |p| p.givens().to_string())
    };
    reader.map(|record| record.map_or_else(|error| error.to_string(), describe)).collect()
}

/// Each result must contain the text that is expected of it.
fn check(cases: &[(String, &[&str])]) {
    let is_wrong = |(text, expected): &&(String, &[&str])| {
        let found = results(Reader::new(text.as_bytes()));
        let is_right = found.len() == expected.len()
            && found.iter().zip(*expected).all(|(f, e)| f.contains(e));
        if !is_right {
            eprintln!("{}\ngave {found:?}\n", &text[..text.floor_char_boundary(900)]);
        }
        !is_right
    };
    assert_eq!(cases.iter().filter(is_wrong).count(), 0);
}

fn all_give_leetcode(texts: &[String]) {
    check(&texts.iter().map(|text| (text.clone(), &[LEETCODE][..])).collect::<Vec<_>>());
}

/// `rules` is a list as our JSON has it.
#[track_caller]
fn assert_rules(text: &str, rules: serde_json::Value) {
    let expected: Vec<Rule> = serde_json::from_value(rules).unwrap();
    assert_eq!(puzzle(text).rules().as_slice(), expected, "{text}");
}

#[track_caller]
fn assert_refused(text: &str, status: Status, words: &str) {
    let error = text.parse::<Puzzle>().unwrap_err();
    assert!(error.status() == status && error.to_string().contains(words), "{error}");
}

#[track_caller]
fn assert_unsupported(text: &str, rule: &str) {
    assert_refused(text, Status::Unsupported, rule);
}

#[track_caller]
fn assert_malformed(text: &str, words: &str) {
    assert_refused(text, Status::Malformed, words);
}

/// For each record, the names of its rules or its error.
fn rule_names(reader: Reader) -> Vec<String> {
    let describe = |record: Record| match record.into_puzzle() {
        Ok(puzzle) => puzzle.rules().iter().map(Rule::name).collect::<Vec<_>>().join(" "),
        Err(error) => error.to_string(),
    };
    reader.map(|record| describe(record.unwrap())).collect()
}

/// Each row of a 9×9 grid as a region, a label to a cell.
fn rows_as_labels(first: char) -> String {
    (first..).take(9).map(|label| label.to_string().repeat(9)).collect()
}

/// The same as our JSON's rule.
fn rows_as_jigsaw() -> serde_json::Value {
    let row = |row| (1..=9).map(|column| format!("r{row}c{column}")).collect::<Vec<_>>();
    serde_json::json!({"rule": "jigsaw", "regions": (1..=9).map(row).collect::<Vec<_>>()})
}
