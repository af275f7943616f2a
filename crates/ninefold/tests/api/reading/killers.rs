//! The one-line forms of killers, jigsaws and X puzzles.

use super::*;
use serde_json::{Value, json};

/// In each row, a cage of the first four cells with the sum 10, and one of the rest with 35.
fn cages() -> Value {
    let cage = |row: u32, columns: std::ops::RangeInclusive<u32>, sum: u32| {
        let cells: Vec<String> = columns.map(|column| format!("r{row}c{column}")).collect();
        json!({"rule": "cage", "sum": sum, "cells": cells})
    };
    (1..=9).flat_map(|row| [cage(row, 1..=4, 10), cage(row, 5..=9, 35)]).collect()
}

fn each_row(text: impl Fn(usize) -> String) -> String {
    (0..9).map(text).collect()
}

fn long_form() -> String {
    let code = |sum: usize, label: usize| format!("{}:", 256 * sum + label);
    each_row(|row| code(10, 2 * row).repeat(4) + &code(35, 2 * row + 1).repeat(5))
}

#[test]
fn the_long_form_has_a_number_for_each_cell() {
    assert_rules(&format!("3x3::k:{}", long_form()), cages());
}

#[test]
fn the_long_form_may_have_diagonals() {
    let rules = puzzle(&format!("3x3:d:k:{}", long_form())).rules();
    assert_eq!(rules.as_slice()[0], "diagonal".parse().unwrap());
}

#[test]
fn the_short_form_points_at_each_sum() {
    assert_rules(&"A<<<>>Z<<".repeat(9), cages());
}

#[test]
fn sumocue_joins_each_cell_to_its_cages_first() {
    let joins = |head: usize, count| format!("+{head}").repeat(count);
    let cells = each_row(|row| format!("=10{}=35{}", joins(9 * row, 3), joins(9 * row + 4, 4)));
    assert_rules(&format!("SumoCueV1{cells}"), cages());
}

#[test]
fn a_sumocue_jigsaw_has_givens_for_sums() {
    let cell = |(index, given): (usize, char)| format!("={given}J{}", index / 9);
    let cells: String = LEETCODE.replace('.', "0").char_indices().map(cell).collect();
    let text = format!("SumoCueV1{cells}");
    assert_rules(&text, json!([rows_as_jigsaw()]));
    assert_eq!(puzzle(&text).givens().to_string(), LEETCODE);
}

#[test]
fn a_damaged_killer_string_names_its_fault() {
    assert_malformed("3x3::k:3595:3595:3844:3844", "4 cells, not 81");
    assert_malformed(&"<A<<>>Z<<".repeat(9), "the pointers from r1c1 lead to no sum");
    assert_malformed(&"A<<<>><<Z".repeat(9), "the pointers from r1c5 lead to no sum");
}

#[test]
fn sudokuwikis_page_names_an_x() {
    let link = format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={}", LEETCODE.replace('.', "0"));
    assert_rules(&link, json!(["diagonal"]));
    assert_eq!(puzzle(&link).givens().to_string(), LEETCODE);
}

#[test]
fn sudokuwikis_jigsaw_has_a_map_or_a_number() {
    let link =
        |shape: &str| format!("www.sudokuwiki.org/jigsaw.aspx?{shape}&bd={}", "0".repeat(81));
    let own_map = format!("shape=33&jigmap={}", rows_as_labels('1'));
    assert_rules(&link(&own_map), json!([rows_as_jigsaw()]));
    assert_eq!(rule_names(Reader::from_text(&link("shape=3"))), ["jigsaw"]);
    assert_unsupported(&link("shape=99"), "shape 99");
}

#[test]
fn sudokuwikis_packed_forms_name_their_variant() {
    // A clue 5, an entry 1, and every candidate in the other cells.
    let link = format!("https://www.sudokuwiki.org/x?bd=X9B050a{}", "ep".repeat(79));
    assert_rules(&link, json!(["diagonal"]));
    assert!(puzzle(&link).givens().to_string().starts_with("5."));
    assert!(puzzle(&link).position().to_string().starts_with("51."));

    let rows = ["0ep", "175", "1zl", "2s1", "3kh", "4cx", "55d", "5xt", "6q9"];
    let link =
        format!("https://www.sudokuwiki.org/x?bd=J9B{}", each_row(|row| rows[row].repeat(9)));
    assert_rules(&link, json!([rows_as_jigsaw()]));
    assert_unsupported(&link.replace("J9B", "L9B"), "'L9B'");
}

#[test]
fn sudokuwikis_killer_has_colours_and_sums() {
    let colours = each_row(|row| ["111122222", "333344444"][row % 2].to_owned());
    let sums = "100000003500000000".repeat(9);
    assert_rules(
        &format!("https://www.sudokuwiki.org/killersudoku.aspx?bd={colours},{sums}"),
        cages(),
    );
}

#[test]
fn another_sites_link_to_a_variant_is_unsupported() {
    assert_unsupported(&format!("https://example.org/killer/play?p={LEETCODE}"), "killer");
}

#[test]
fn solos_x_has_diagonals() {
    assert_rules("2x2x:1_2m4", json!(["diagonal"]));
    assert_eq!(puzzle("2x2x:1_2m4").givens().to_string(), "12.............4");
}

/// Twelve open edges within the rows, then twelve walls between them, then the closing wall.
const WALLS_OF_ROWS: &str = "l____________";

fn row_of_four(row: u32) -> Vec<String> {
    (1..=4).map(|column| format!("r{row}c{column}")).collect()
}

#[test]
fn solos_jigsaw_has_walls() {
    let jigsaw = json!({"rule": "jigsaw", "regions": ([1, 2, 3, 4].map(row_of_four))});
    assert_rules(&format!("4j:1o,{WALLS_OF_ROWS}"), json!([jigsaw]));
}

#[test]
fn solos_killer_has_walls_and_sums() {
    let cage = |row| json!({"rule": "cage", "sum": 10, "cells": row_of_four(row)});
    assert_rules(&format!("2x2k:p,{WALLS_OF_ROWS},10c10c10c10c"), json!([1, 2, 3, 4].map(cage)));
}

#[test]
fn a_damaged_solo_id_names_its_fault() {
    assert_malformed("2x2k:p,l___,10c10c10c10c", "walls");
    assert_malformed(&format!("2x2k:p,{WALLS_OF_ROWS}"), "lacks its sums");
    assert_malformed("3x3k#12345", "seed");
}
