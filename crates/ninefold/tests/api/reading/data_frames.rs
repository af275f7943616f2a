//! One grid as a pandas table, in the layouts that `to_json` writes.

use super::*;
use serde_json::{Value, json};

const NUMBERS: &str = "012345678";
const LETTERS: &str = "ABCDEFGHI";

/// A table with blanks holds its digits as floats.
fn cell(row: usize, column: usize) -> Value {
    json!(LEETCODE[9 * row + column..][..1].parse::<f64>().ok())
}

fn labelled(labels: &str, value: impl Fn(usize) -> Value) -> Value {
    labels.chars().enumerate().map(|(index, label)| (label.to_string(), value(index))).collect()
}

fn row(labels: &str, row: usize) -> Value {
    labelled(labels, |column| cell(row, column))
}

#[test]
fn the_columns_layout_is_one_grid_if_its_columns_are_named() {
    let column = |column| labelled(NUMBERS, |row| cell(row, column));
    all_give_leetcode(&[labelled(LETTERS, column).to_string()]);
}

#[test]
fn the_index_layout_is_one_grid_if_its_columns_are_named() {
    all_give_leetcode(&[labelled(NUMBERS, |index| row(LETTERS, index)).to_string()]);
}

#[test]
fn the_records_layout_is_one_grid() {
    all_give_leetcode(&[Value::from_iter((0..9).map(|index| row(NUMBERS, index))).to_string()]);
}

#[test]
fn the_table_layout_is_one_grid() {
    let indexed = |index: usize| {
        let mut row = row(NUMBERS, index);
        row.as_object_mut().unwrap().shift_insert(0, "index".into(), json!(index));
        row
    };
    let schema = json!({"fields": [{"name": "index", "type": "integer"}], "primaryKey": ["index"]});
    let table = json!({"schema": schema, "data": Value::from_iter((0..9).map(indexed))});
    all_give_leetcode(&[table.to_string()]);
}

#[test]
fn records_with_a_row_missing_are_no_grid() {
    let text = Value::from_iter((0..8).map(|index| row(NUMBERS, index))).to_string();
    assert!(Reader::from_text(&text).only_record().unwrap().puzzle().is_err());
}

#[test]
fn a_table_with_both_axes_numbered_is_refused() {
    let text = labelled(NUMBERS, |index| row(NUMBERS, index)).to_string();
    assert_malformed(&text, "do not tell its rows from its columns; name the columns");
}

#[test]
fn a_large_table_of_columns_keeps_its_rows_together() {
    // This is more than is held of a list of records, in case a rule follows it.
    let column = |value: &str| {
        (0..300_000).map(|row| format!("\"{row}\":\"{value}\"")).collect::<Vec<_>>().join(",")
    };
    let text = format!(r#"{{"puzzle":{{{}}},"level":{{{}}}}}"#, column(LEETCODE), column("easy"));
    let first = Reader::from_text(&text).next().unwrap().unwrap();
    assert_eq!(first.field("level"), Some("easy"));
}
