//! Games that other programs save. Each has LEETCODE, an entry 4 at r1c3, and notes that leave
//! only the 6 to r1c4.

use super::*;
use ninefold::{Digit, Puzzle};

#[track_caller]
fn assert_played(text: &str) {
    let game = puzzle(text);
    assert_eq!(game.givens().to_string(), LEETCODE);
    assert_eq!(game.entries().unwrap().to_string(), format!("..4{}", ".".repeat(78)));
    assert_eq!(game.candidates().get(Cell::new(0, 3)).to_string(), "6");
    assert_eq!(game.sukaku(), None);
}

/// A piece of text for each cell, from its digit and whether that is a given.
fn cells(piece: impl Fn(usize, u32, bool) -> String) -> String {
    let digit = |i, c: char| if i == 2 { 4 } else { c.to_digit(10).unwrap_or(0) };
    LEETCODE.chars().enumerate().map(|(i, c)| piece(i, digit(i, c), c != '.')).collect()
}

fn position() -> String {
    LEETCODE.replacen('.', "4", 1)
}

fn marks() -> String {
    let mut candidates = puzzle(&position()).candidates();
    candidates.remove(Cell::new(0, 3), Digit::new(2).unwrap());
    // A lone digit beside which no peer lists it would be a placed one.
    Format::Marks.write(&Record::new(Puzzle::from(candidates)))
}

fn starred(line: &str) -> String {
    let rows = joined(line, ".", "")
        .iter()
        .map(|row| format!(" |{}|{}|{}|", &row[..3], &row[3..6], &row[6..]))
        .collect();
    format!(" *-----------*\n{}\n *-----------*\n", banded(rows, " |---+---+---|"))
}

#[test]
fn every_version_of_opensudokus_export() {
    let versions = [
        (1, "-", "6,"),
        (2, "0", "32|"),
        (3, "0", "32"),
        (4, "0|0", "0|32"),
        (5, "0|0|3", "32|0|3"),
    ];
    for (version, none, six) in versions {
        let data = cells(|i, digit, is_given| {
            format!("{digit}|{}|{}|", if i == 3 { six } else { none }, u8::from(!is_given))
        });
        assert_played(&format!(
            "<opensudoku version='2'><folder name='a'><game data='version: {version}&#10;{data}'/></folder></opensudoku>"
        ));
    }
}

#[test]
fn an_unknown_version_of_opensudokus_export_is_named() {
    check(&[("<game data='version: 9&#10;0|0|1|'/>".into(), &["data version '9' is unknown"])]);
}

#[test]
fn gnome_sudoku() {
    let cell = |i: usize, digit, is_given| match (i, digit) {
        (3, _) => r#"{"position": [0, 3], "value": 0, "fixed": false, "earmarks": [6]},"#.into(),
        (_, 0) => String::new(),
        _ => format!(
            r#"{{"position": [{}, {}], "value": {digit}, "fixed": {is_given}, "earmarks": []}},"#,
            i / 9,
            i % 9
        ),
    };
    assert_played(&format!(
        r#"{{"time_elapsed": 3.5, "cells": [{}]}}"#,
        cells(cell).trim_end_matches(',')
    ));
}

#[test]
fn ksudoku() {
    let letter = |_, digit, is_given| {
        if is_given { char::from(b'a' + digit as u8).into() } else { "_".into() }
    };
    assert_played(&format!(
        r#"<!DOCTYPE ksudoku><ksudoku><game><puzzle><graph order="9" type="sudoku"/><values>{}</values></puzzle>
        <history><simple-event index="2" value="4"/><simple-event index="3" markers="000001000"/></history></game></ksudoku>"#,
        cells(letter)
    ));
}

#[test]
fn simple_sudokus_list_of_moves() {
    assert_played(&format!("{}\nI024\nE03002\n", starred(LEETCODE)));
}

#[test]
fn givens_position_and_marks_are_one_puzzle() {
    let framed = |line: &str| Format::Grid.write(&Record::new(puzzle(line)));
    assert_played(&format!("{}\n\n{}\n\n{}", starred(LEETCODE), starred(&position()), marks()));
    assert_played(&format!("{}\n{}\n{}", framed(LEETCODE), framed(&position()), marks()));
}

#[test]
fn a_grid_that_is_labelled_as_progress_joins_its_puzzle() {
    let rows = |line: &str| joined(line, ".", "").join("\n");
    assert_played(&format!(
        "Puzzle:\n{}\n\nSo far:\n{}\n\nCandidates:\n{}",
        rows(LEETCODE),
        rows(&position()),
        marks()
    ));
}

#[test]
fn a_grid_that_merely_goes_on_from_the_last_is_a_puzzle_of_its_own() {
    let framed = |line: &str| Format::Grid.write(&Record::new(puzzle(line)));
    check(&[(framed(LEETCODE) + "\n" + &framed(LEETCODE_SOLVED), &[LEETCODE, LEETCODE_SOLVED])]);
}

#[test]
fn a_line_with_entries_and_deletions() {
    assert_played(&format!("{}:214", LEETCODE.replacen('.', "+4", 1)));
}

#[test]
fn rows_with_a_plus_before_an_entry() {
    let text = joined(LEETCODE, ".", " ").join("\n").replacen('.', "+4", 1);
    assert_eq!(
        (puzzle(&text).givens().to_string(), puzzle(&text).position().to_string()),
        (LEETCODE.into(), position())
    );
}

#[test]
fn sudocues_entries_and_a_steps_signs() {
    let text =
        marks().replacen("4 ", "u4", 1).replacen(" 6  ", " 6-2", 1).replacen("248 ", "*248", 1);
    assert_played(&text);
}

#[test]
fn sudokuwikis_candidates() {
    let plain = puzzle(LEETCODE).candidates();
    let digit = |number: u32| char::from_digit(number, 32).unwrap();
    let pair = |i: usize, value: u32, is_given| {
        let code = if is_given { 1 << value | 1 } else { plain.sets()[i].bits() << 1 };
        String::from_iter([digit(code / 32), digit(code % 32)])
    };
    all_give_leetcode(&[format!("https://www.sudokuwiki.org/sudoku.htm?bd={}", cells(pair))]);
}

#[test]
fn our_own_pages_address() {
    assert_played(&format!(
        "https://example.org/#p={LEETCODE}&e=..4{}&m=,,,6{}",
        ".".repeat(78),
        ",".repeat(77)
    ));
}

#[test]
fn a_game_id_of_solo() {
    let id = "5_3b7d6b1_9_5d9_8d6a8c6c3_4b8a3b1_7c2c6a6d2_8d4_1_9b5d8b7_9";
    all_give_leetcode(&[
        format!("3x3:{id}"),
        format!("https://example.org/js/solo.html#3x3db%3A{id}"),
    ]);
    check(&[
        ("2x3:1za2c4_5d".into(), &["in this Solo game ID"]),
        ("3x3#123456789".into(), &["a seed"]),
    ]);
}

#[test]
fn minizincs_arrays() {
    let cells = joined(LEETCODE, "_", ", ");
    all_give_leetcode(&[
        format!("n = 9;\nx = array2d(1..n, 1..n, [\n{}\n]);", cells.join(",\n")),
        format!("start = [|\n{} |];", cells.join(" |\n")),
    ]);
}

#[test]
fn text_beside_a_frame() {
    let board = Format::Grid.write(&Record::new(puzzle(LEETCODE)));
    let texts = ["", "  Time 12:30", "   1 - one", " Keys", "  9", ""].into_iter().cycle();
    all_give_leetcode(&[board
        .lines()
        .zip(texts)
        .map(|(row, text)| format!("{row}{text}\n"))
        .collect()]);
}

#[test]
fn a_second_frame_beside_the_first_is_not_dropped() {
    let board = Format::Grid.write(&Record::new(puzzle(LEETCODE)));
    let text: String = board.lines().map(|row| format!("{row}   {row}\n")).collect();
    assert!(text.parse::<Puzzle>().is_err());
}
