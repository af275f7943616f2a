//! The text and the links of Interactive Sudoku Solver.

use super::*;
use serde_json::json;

fn names(text: &str) -> Vec<String> {
    rule_names(Reader::from_text(text))
}

#[test]
fn a_cage_has_a_sum_unless_that_is_0() {
    assert_rules(
        ".Cage~3~R1C1~r1c2.Cage~0~R2C1~R2C2.Sum~4~R3C1~R4C4",
        json!([
            {"rule": "cage", "sum": 3, "cells": ["r1c1", "r1c2"]},
            {"rule": "cage", "cells": ["r2c1", "r2c2"]},
            {"rule": "cage", "sum": 4, "cells": ["r3c1", "r4c4"], "repeats": true},
        ]),
    );
}

#[test]
fn a_cell_that_a_cage_lists_twice_counts_twice() {
    let rules = puzzle(".Shape~4x4.Cage~10~R1C1~R1C2~R1C1").rules();
    assert!(rules.check(&"4213134224313124".parse().unwrap()).is_ok());
    assert!(rules.check(&"4132324114232314".parse().unwrap()).is_err());
}

#[test]
fn a_given_may_have_several_digits() {
    let text = ".~R1C1_5~R1C2_2_4_6_8~R1C3_1_2";
    assert!(puzzle(text).givens().to_string().starts_with("5..."));
    assert_rules(
        text,
        json!([
            {"rule": "even", "cell": "r1c2"},
            {"rule": "allowed-digits", "cell": "r1c3", "digits": [1, 2]},
        ]),
    );
}

#[test]
fn rows_and_columns_above_9_are_letters() {
    let read = puzzle(".Shape~16x16.~RcCg_16");
    assert_eq!(read.givens().get(Cell::new(11, 15)).map(|digit| digit.get()), Some(16));
}

#[test]
fn a_dot_binds_each_two_of_its_cells_that_share_a_side() {
    assert_rules(
        ".GreaterThan~R1C2~R1C1~R2C2",
        json!([
            {"rule": "greater-than", "cells": ["r1c2", "r1c1"]},
            {"rule": "greater-than", "cells": ["r1c2", "r2c2"]},
        ]),
    );
}

#[test]
fn a_little_killers_edge_gives_its_direction() {
    for (start, next) in [("r3c1", "r4c2"), ("r1c2", "r2c1"), ("r2c4", "r1c3"), ("r4c3", "r3c4")] {
        let rules = json!([{"rule": "little-killer", "sum": 5, "cells": [start, next]}]);
        assert_rules(&format!(".Shape~4x4.LittleKiller~5~{start}"), rules);
    }
}

#[test]
fn the_second_clue_of_a_line_is_at_its_far_end() {
    let rules = json!([{"rule": "x-sum", "sum": 6, "cells": ["r4c2", "r3c2", "r2c2", "r1c2"]}]);
    assert_rules(".Shape~4x4.XSum~C2~~6", rules);
}

#[test]
fn a_table_of_pairs_is_unpacked() {
    // 'C' has the second bit set, and 'B' the first, which is the seventh of the table.
    let table = json!({"rule": "pair-table", "name": "a b", "allowed": [[1, 2], [2, 3]], "cells": ["r1c1", "r2c2"]});
    assert_rules(".Shape~4x4.Pair~CB~_a%20b~R1C1~R2C2", json!([table]));
}

#[test]
fn a_jigsaw_keeps_the_boxes_unless_they_are_removed() {
    let jigsaw = format!(".Jigsaw~{}", rows_as_labels('0'));
    assert!(puzzle(&jigsaw).rules().has_boxes());
    assert_eq!(names(&jigsaw), [["extra-region"; 9].join(" ")]);
    assert_rules(&format!("{jigsaw}.NoBoxes"), json!([rows_as_jigsaw()]));
}

#[test]
fn an_unknown_item_is_unsupported_by_name() {
    assert_unsupported(".Cage~3~R1C1~CC1.ChaosConstruction", "'ChaosConstruction'");
    assert_unsupported(".Or.~R1C1_1.Snake~R1C1.End", "'Snake'");
}

#[test]
fn a_shape_gives_the_board() {
    let board = |rows, columns, digits, boxes| {
        ninefold::Shape::board(rows, columns, digits, boxes).unwrap()
    };
    assert_eq!(puzzle(".Shape~9x9~0-8.~R1C1_0").shape(), board(9, 9, 0..=8, Some((3, 3))));
    assert_eq!(puzzle(".Shape~6x6~9.RegionSize~9").shape(), board(6, 6, 1..=9, Some((3, 3))));
    assert_eq!(puzzle(".Shape~4x6").shape(), board(4, 6, 1..=6, Some((2, 3))));
    assert_unsupported(".Shape~9x9~4~Raw", "too few");
}

#[test]
fn the_last_outside_clue_for_a_place_counts() {
    assert_eq!(puzzle(".XSum~R1~10~.XSum~R1~12~"), puzzle(".XSum~R1~12~"));
}

#[test]
fn a_cell_outside_the_grid_is_malformed_at_its_item() {
    let text = ".Shape~4x4\n.AntiKing\n  .Thermo~R1C1~R1C5";
    assert_malformed(text, "line 3, column 3: in the rule 'Thermo', r1c5 is outside the 4×4 grid");
}

#[test]
fn lines_of_several_items_are_a_puzzle_each() {
    let text = ".AntiKing.~R1C1_1\n.AntiKnight.~R1C1_1\n";
    assert_eq!(names(text), ["anti-king", "anti-knight"]);
    assert_eq!(rule_names(Reader::from_text(text).format(Format::Iss)), ["anti-king anti-knight"]);
}

#[test]
fn lines_of_one_item_are_one_puzzle() {
    let text = ".AntiKing\r\n# The next one\r\n\r\n.AntiKnight\r\n";
    assert_eq!(names(text), ["anti-king anti-knight"]);
    let text = ".AntiKing\n.AntiKnight\n";
    assert_eq!(
        rule_names(Reader::from_text(text).format(Format::Line)),
        ["anti-king", "anti-knight"]
    );
}

#[test]
fn an_indented_line_continues_the_one_before() {
    let text = ".AntiKing.Cage~3~R1C1\n  ~R1C2.Windoku\n.AntiKnight.Windoku\n";
    assert_eq!(names(text), ["anti-king cage windoku", "anti-knight windoku"]);
}

#[test]
fn a_whole_input_may_have_its_givens_as_a_grid() {
    let text = format!("{LEETCODE}\n\n.AntiKing\n");
    let read = Reader::from_text(&text).format(Format::Iss).only_record().unwrap();
    let read = read.into_puzzle().unwrap();
    assert_eq!(read.givens().to_string(), LEETCODE);
    assert_eq!(read.rules(), puzzle(".AntiKing").rules());
}

#[test]
fn a_table_may_hold_the_text() {
    let text = format!("puzzle\tsolution\n.AntiKing.Cage~3~R1C1~R1C2\t{LEETCODE_SOLVED}\n");
    assert_eq!(names(&text), ["anti-king cage"]);
}

#[test]
fn a_link_holds_the_text() {
    let link =
        "https://sigh.github.io/Interactive-Sudoku-Solver/?q=.Cage%7E3%7ER1C1~R1C2%0A.AntiKing";
    assert_eq!(names(link), ["cage anti-king"]);
}
