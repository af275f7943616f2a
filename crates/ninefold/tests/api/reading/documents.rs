//! XML, HTML, and boards with an object or an element for each cell.

use super::*;
use serde_json::{Value, json};

/// Each given's row, column and digit.
fn givens() -> impl Iterator<Item = (usize, usize, char)> {
    LEETCODE.chars().enumerate().filter(|(_, c)| *c != '.').map(|(i, c)| (i / 9, i % 9, c))
}

fn table(blank: &str) -> String {
    format!("<table>{}</table>", wrapped(blank, "<td>", "<tr><td>", "", "\n"))
}

#[test]
fn cdata_is_text() {
    let text = format!(
        "<puzzles><puzzle><![CDATA[{LEETCODE}]]></puzzle><puzzle>{INKALA}</puzzle></puzzles>"
    );
    check(&[(text, &[LEETCODE, INKALA])]);
}

#[test]
fn an_unclosed_quote_costs_only_its_tag() {
    let text = format!(
        "<opensudoku>\n<game data=\"{INKALA}/>\n<game data=\"{LEETCODE}\"/>\n</opensudoku>"
    );
    check(&[(text, &["line 2, column 1: the tag, or a quotation mark", LEETCODE])]);
}

#[test]
fn an_element_of_any_name_may_hold_a_puzzle_but_its_solution_is_none() {
    let item = format!("<item><start>{LEETCODE}</start><end>{LEETCODE_SOLVED}</end></item>");
    all_give_leetcode(&[format!("<?xml version='1.0'?>\n<set>{item}</set>")]);
}

#[test]
fn a_script_does_not_hide_a_table() {
    let script = "<script>if (a < b && c > \"<table>\") go('</td>');</script><style>td>b{}</style>";
    all_give_leetcode(&[format!("<html><head>{script}</head><body>{}</body></html>", table(""))]);
}

#[test]
fn named_entities_are_blanks() {
    all_give_leetcode(&[table("&middot;"), table("&ndash;"), table("&ensp;")]);
}

#[test]
fn a_page_may_nest_deeply() {
    all_give_leetcode(&[format!("<html>{}{}", "<div>".repeat(60), table(""))]);
}

#[test]
fn a_page_that_ends_in_its_table_is_refused() {
    check(&[(table("").replace("9</table>", ""), &["ends inside this table"])]);
}

/// The cells box by box, each made by `cell`.
fn boxes(cell: impl Fn(char) -> String) -> Vec<Vec<String>> {
    let at = |b: usize, i: usize| LEETCODE.as_bytes()[(b / 3 * 3 + i / 3) * 9 + b % 3 * 3 + i % 3];
    (0..9).map(|b| (0..9).map(|i| cell(at(b, i).into())).collect()).collect()
}

#[test]
fn a_board_may_have_a_table_for_each_box() {
    let table = |cells: &[String]| {
        let row = |cells: &[String]| format!("<tr><td>{}</td></tr>", cells.join("</td><td>"));
        format!("<table>{}</table>", cells.chunks(3).map(row).collect::<String>())
    };
    let inner: Vec<String> = boxes(String::from).iter().map(|cells| table(cells)).collect();
    all_give_leetcode(&[table(&inner)]);
}

#[test]
fn an_element_for_each_cell() {
    let placed = |(row, column, digit): (usize, usize, char)| {
        format!(r#"<cell row="{}" col="{}" value="{digit}"/>"#, row + 1, column + 1)
    };
    let div = |c: char| {
        format!("<div class='game-cell'><span>{}</span></div>", c.to_string().replace('.', ""))
    };
    let in_box = |cells: &Vec<String>| format!("<div class=box>{}</div>", cells.concat());
    all_give_leetcode(&[
        format!("<sudoku>{}</sudoku>", givens().map(placed).collect::<String>()),
        format!(
            "<sudoku>{}</sudoku>",
            wrapped("", "</cell><cell>", "<row><cell>", "</cell></row>", "\n")
        ),
        format!("<sudoku>{}</sudoku>", wrapped(".", "", "<row>", "</row>", "\n")),
        format!("<div id=board>{}</div>", LEETCODE.chars().map(div).collect::<String>()),
        format!("<div>{}</div>", boxes(div).iter().map(in_box).collect::<String>()),
    ]);
}

#[test]
fn an_object_for_each_cell() {
    let cell = |c: char| json!({"value": c.to_digit(10), "isGiven": c != '.'});
    let all: Vec<Value> = LEETCODE.chars().map(cell).collect();
    let sparse: Value = givens()
        .map(|(row, column, digit)| json!({"row": row, "col": column, "digit": digit}))
        .collect();
    all_give_leetcode(&[
        json!(all).to_string(),
        json!({"size": 9, "grid": all.chunks(9).collect::<Vec<_>>()}).to_string(),
        sparse.to_string(),
        serde_json::to_string_pretty(&json!({"level": "easy", "cells": sparse})).unwrap(),
    ]);
}

#[test]
fn positions_that_could_count_from_0_or_1_are_refused() {
    let cell = |i: usize| json!({"row": i, "col": i, "value": 9});
    check(&[((1..9).map(cell).collect::<Value>().to_string(), &["from 0 or from 1"])]);
}

#[test]
fn a_cell_that_is_described_twice_is_refused() {
    let cell = |i: usize| json!({"position": [0, i % 4], "value": 9});
    check(&[((0..5).map(cell).collect::<Value>().to_string(), &["r1c1 is described twice"])]);
}

#[test]
fn our_opensudoku_names_its_folder_before_the_first_game() {
    assert!(Format::OpenSudoku.header().trim_end().ends_with("<name>Sudoku</name>"));
}
