//! A jigsaw's regions, in any layout.

use super::*;

#[test]
fn regions_may_stand_beside_a_line_of_givens() {
    let empty = ".".repeat(80) + "1";
    let texts = [" ", ",", ":", "/"].map(|between| format!("{empty}{between}{REGIONS}"));
    let letters: String = REGIONS.bytes().map(|label| char::from(label - b'1' + b'a')).collect();
    let on_own_lines = [
        format!("- puzzle: {empty}\n  regions: {letters}\n"),
        format!("regions = \"{REGIONS}\"\npuzzle = \"{empty}\"\n"),
    ];
    assert_all_read(texts.into_iter().chain(on_own_lines), &[jigsaw(puzzle(&empty), REGIONS)]);
}

#[test]
fn regions_are_a_map_or_lists_of_cells() {
    let givens = format!("12{}", ".".repeat(79));
    let from_zero: Vec<u8> = REGIONS.bytes().map(|label| label - b'1').collect();
    let rows: Vec<&[u8]> = from_zero.chunks(9).collect();
    let letters: String = from_zero.iter().map(|label| char::from(b'A' + label)).collect();
    let lists: Vec<Cells> = groups(REGIONS).into_iter().map(|(_, cells)| cells).collect();
    let in_json = [
        json!(rows),
        json!(from_zero),
        json!(REGIONS),
        json!(letters),
        json!(lists),
        lists.iter().map(indices).collect(),
    ];
    let in_json = in_json.map(|areas| json!({"areas": areas, "puzzle": givens}).to_string());
    let in_text = [
        format!("9 9\n{}{}", joined(&givens, "-", " ").join("\n") + "\n", grid(REGIONS, " ")),
        format!("{}\nRegions:\n{}", grid(&givens, ""), grid(&letters, "")),
        format!("{}\n{}", grid(&letters, ","), grid(&givens, ",")),
        format!("{givens}\n{REGIONS}\n"),
        format!("{givens}\n{letters}\n"),
        format!("puzzle,layout\n{givens},{REGIONS}"),
        format!("regions = {}\nboard = \"{givens}\"", json!(rows)),
        json!({"layout": rows, "puzzles": [givens]}).to_string(),
        format!("<sudoku><givens>{givens}</givens><shapes>{REGIONS}</shapes></sudoku>"),
    ];
    assert_all_read(in_json.into_iter().chain(in_text), &[jigsaw(puzzle(&givens), REGIONS)]);
}

#[test]
fn a_jigsaw_may_have_a_side_with_no_boxes() {
    let map = "1112211222344453344533555".to_owned();
    let rows = |text: &str| {
        text.as_bytes().chunks(5).map(|row| String::from_utf8_lossy(row) + "\n").collect::<String>()
    };
    let givens = format!("1{}", ".".repeat(24));
    let plain = Puzzle::new(
        puzzle(&json!({"puzzle": givens, "rules": ["no-boxes"]}).to_string()).givens().clone(),
    );
    let texts = [rows(&givens) + &rows(&map), json!({"start": givens, "map": map}).to_string()];
    assert_all_read(texts, &[jigsaw(plain, &map)]);
}

#[test]
fn regions_that_are_the_boxes_add_no_rule() {
    let boxes: Vec<usize> = (0..81).map(|index| index / 27 * 3 + index % 9 / 3).collect();
    assert_all_read([json!({"puzzle": LEETCODE, "boxes": boxes}).to_string()], &[puzzle(LEETCODE)]);
}

#[test]
fn an_address_of_puzz_link_is_read() {
    assert_eq!(
        puzzle("https://puzz.link/p?sudoku/4/4/g2j1h1j3g").givens().to_string(),
        ".2....1..1....3."
    );
    let large = puzzle(&format!("http://pzv.jp/p.html?sudoku/16/16/-10f{}t", "z".repeat(12)));
    assert!(large.givens().to_string().starts_with("GF.."));
    assert_malformed("https://puzz.link/p?sudoku/4/4/g2j1h", "cells");
    assert_unsupported("https://puzz.link/p?nurikabe/4/4/g2j1h1j3g", "'nurikabe'");
}

#[test]
fn no_row_of_the_givens_is_taken_for_the_first_of_their_map() {
    // Some of these last rows have a digit just above the label that is equal to it.
    for (column, digit) in (0..9).flat_map(|column| (1..=9).map(move |digit| (column, digit))) {
        let givens = format!("{}{digit}{}", "0".repeat(72 + column), "0".repeat(8 - column));
        let rows = joined(&givens, "0", " ").join("\n");
        let texts = ["\n", "\n\n"].map(|gap| format!("{rows}{gap}{}", grid(REGIONS, " ")));
        assert_all_read(texts, &[jigsaw(puzzle(&givens), REGIONS)]);
    }
}

#[test]
fn a_small_grids_regions_may_be_a_line_of_pairs_each() {
    let (givens, map) = (format!("1{}", ".".repeat(35)), "111222112223413333444553445566556666");
    let pairs = |(_, cells): &(char, Cells)| listed(cells, " ", |r, c| format!("({r},{c})")) + "\n";
    let regions: String = groups(map).iter().map(pairs).collect();
    let text = format!("6\n1 0 0 0 0 0\n{}{regions}", "0 0 0 0 0 0\n".repeat(5));
    assert_all_read([text], &[jigsaw(puzzle(&givens), map)]);
}

#[test]
fn maps_that_a_wrapper_lists_by_name_are_never_passed_over() {
    let text =
        |maps| json!({"layouts": maps, "puzzles": [{"layout": "a", "grid": ".".repeat(81)}]});
    let empty = jigsaw(puzzle(&".".repeat(81)), REGIONS);
    assert_all_read([text(json!({"a": REGIONS})).to_string()], &[empty]);
    let turned: String = REGIONS.chars().rev().collect();
    assert_unsupported(&text(json!({"a": REGIONS, "b": turned})).to_string(), "regions");
}
