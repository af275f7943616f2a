//! Rules that a data set states beside its puzzles. None is solved as a classic one.

use super::*;
use ninefold::format::Loss;
use ninefold::rules::GridRule;
use serde_json::json;

#[test]
fn a_list_of_rules_takes_cells_in_both_forms() {
    let cells = json!(["r1c3", {"row": 1, "column": 4}]);
    let text = json!({"puzzle": LEETCODE, "rules": [{"rule": "cage", "sum": 10, "cells": cells}]});
    let cage = ninefold::rules::Cage::new([Cell::new(0, 2), Cell::new(0, 3)], 10);
    for text in [format!("{text}"), format!("{text:#}"), format!("[{text}]")] {
        assert_eq!(puzzle(&text).rules().as_slice(), [cage.clone().into()]);
        assert_eq!(puzzle(&text).givens().to_string(), LEETCODE);
    }
}

#[test]
fn a_rule_for_the_whole_grid_may_be_a_bare_name() {
    for text in [
        format!(r#"{{"rules": ["anti-knight"], "puzzle": "{LEETCODE}"}}"#),
        format!(r#"{{"line":1,"puzzle":"{LEETCODE}","rules":["anti-knight"]}}"#),
        format!("puzzle,rules\n{LEETCODE},Anti-Knight"),
    ] {
        assert_rules(&text, json!(["anti-knight"]));
    }
}

#[test]
fn a_table_may_have_the_list_in_a_column() {
    let rules = json!([{"rule": "thermometer", "cells": ["r1c3", "r1c4"]}]);
    let field = rules.to_string().replace('"', "\"\"");
    assert_rules(&format!("id,rules,puzzle\n7,\"{field}\",{LEETCODE}"), rules);
}

#[test]
fn rules_in_a_table_without_a_header_are_no_comment() {
    let row = format!(r#"{LEETCODE},"[{{""rule"":""anti-king""}}]""#);
    assert_malformed(&row, "a header");
}

#[test]
fn a_rules_whole_number_may_have_a_point() {
    let cage =
        |sum: f64| json!({"rule": "cage", "sum": sum, "cells": [{"row": 1.0, "column": 3.0}]});
    let text = |sum| json!({"puzzle": LEETCODE, "rules": [cage(sum)]}).to_string();
    assert_rules(&text(4.0), json!([{"rule": "cage", "sum": 4, "cells": ["r1c3"]}]));
    assert_malformed(&text(4.5), "4.5");
}

#[test]
fn a_killer_needs_no_givens() {
    let text = r#"{"rules": [{"rule": "cage", "sum": 3, "cells": ["r1c1", "r1c2"]}]}"#;
    assert_eq!(puzzle(text).givens().to_string(), ".".repeat(81));
}

#[test]
fn a_side_with_no_boxes_is_read_if_there_are_rules() {
    for side in [5, 7] {
        let givens = format!("1{}", ".".repeat(side * side - 1));
        let read = puzzle(&json!({"puzzle": givens, "rules": ["diagonal"]}).to_string());
        assert_eq!((read.shape().side(), read.shape().has_boxes()), (side, false));
    }
}

#[test]
fn an_unknown_rule_is_unsupported_by_name() {
    let text = json!({"puzzle": LEETCODE, "rules": ["diagonal", {"rule": "fortress"}]});
    assert_unsupported(&text.to_string(), "'fortress'");
    assert_unsupported(&format!(r#"{{"grid": "{LEETCODE}", "cages": [[3, 0, 1]]}}"#), "'cages'");
}

#[test]
fn a_cell_outside_the_grid_is_malformed_at_its_rule() {
    let rules = "\"diagonal\",\n  {\"rule\": \"odd\", \"cell\": \"r10c1\"}";
    let text = format!("{{\"puzzle\": \"{LEETCODE}\", \"rules\": [{rules}]}}");
    assert_malformed(&text, "line 2, column 3");
    assert_malformed(&text, "r10c1 is outside the 9×9 grid");
}

#[test]
fn a_column_may_name_a_variant_for_each_row() {
    let rows = ["classic", "windoku", "killer"].map(|kind| format!("{LEETCODE},{kind}\n"));
    let table = format!("puzzle,variant\n{}", rows.concat());
    let found = rule_names(Reader::from_text(&table).keep_notes(false));
    assert_eq!(found[..2], ["", "windoku"]);
    assert!(found[2].contains("'killer' is not supported"), "{found:?}");
}

#[test]
fn the_callers_rules_are_added_once_to_every_puzzle() {
    let text = format!("{LEETCODE}\n{INKALA}\n{LEETCODE}\n.AntiKing.Windoku\n");
    let found = rule_names(Reader::from_text(&text).rules([GridRule::Windoku]));
    assert_eq!(found, ["windoku", "windoku", "windoku", "anti-king windoku"]);
}

#[test]
fn regions_after_the_givens_are_no_comment() {
    for gap in [" ", ""] {
        let text = format!("{LEETCODE}{gap}{}", rows_as_labels('A'));
        assert_rules(&text, json!([rows_as_jigsaw()]));
        assert_eq!(puzzle(&text).givens().to_string(), LEETCODE);
    }
}

#[test]
fn a_large_jigsaws_letters_become_the_usual_digits() {
    let regions: String = ('A'..='P').map(|label| label.to_string().repeat(16)).collect();
    let read = puzzle(&format!("AP{} {regions}", ".".repeat(254)));
    assert!(read.givens().to_string().starts_with("1G."));
}

#[test]
fn a_puzzle_that_is_unsound_without_its_prose_carries_it() {
    let carries = |givens: &str, rules: &str| {
        puzzle(&json!({"puzzle": givens, "rules": rules}).to_string()).has_unapplied()
    };
    assert!(carries(TWO_SOLUTIONS, "Digits in a cage add up to its sum."));
    assert!(!carries(LEETCODE, "Digits in a cage add up to its sum."));
    assert!(!carries(TWO_SOLUTIONS, "Normal sudoku rules apply."));
}

#[test]
fn no_rules_and_classic_rules_are_classic() {
    all_give_leetcode(&[
        format!(r#"{{"puzzle": "{LEETCODE}", "rules": [], "cages": [], "diagonal": false}}"#),
        format!(
            r#"{{"puzzle": "{LEETCODE}", "rules": ["rows", "columns", "boxes"], "variant": "classic"}}"#
        ),
        format!("https://killer.example.org/classic?p={LEETCODE}"),
    ]);
}

#[test]
fn rules_in_prose_stay_a_field_and_are_reported() {
    let text =
        format!(r#"{{"puzzle": "{LEETCODE}", "rules": "Digits in a cage add up to its sum."}}"#);
    let mut reader = Reader::from_text(&text);
    let record = reader.next().unwrap().unwrap();
    assert!(record.puzzle().is_ok() && record.field("rules").is_some());
    assert_eq!(reader.losses(), [Loss::ProseRules]);
}

#[test]
fn a_type_a_flag_or_a_nested_key_may_state_a_rule() {
    let with = |key: &str| format!(r#"{{"puzzle": "{LEETCODE}", {key}}}"#);
    assert_unsupported(&with(r#""type": "killer""#), "the rule 'killer'");
    for key in [
        r#""sudoku_type": "X-Sudoku""#,
        r#""isDiagonal": true"#,
        r#""metadata": {"variant": "diagonal"}"#,
    ] {
        assert_rules(&with(key), json!(["diagonal"]));
    }
    for key in [r#""type": "daily""#, r#""rules": ["unique rows", "one per box"]"#] {
        assert_rules(&with(key), json!([]));
    }
}

#[test]
fn a_wrappers_rule_holds_for_its_puzzles_and_no_others() {
    let names = |text: String| rule_names(Reader::from_text(&text));
    let puzzle = format!(r#"{{"puzzle": "{LEETCODE}"}}"#);
    let list = format!(r#"{{"puzzles": ["{LEETCODE}", "{INKALA}"], "rules": ["diagonal"]}}"#);
    assert_eq!(names(list), ["diagonal", "diagonal"]);
    let objects = format!("{{\"variant\": \"windoku\", \"data\": [{puzzle}, {puzzle}]}}\n{INKALA}");
    assert_eq!(names(objects), ["windoku", "windoku", ""]);
    let first = format!("<sudoku variant='diagonal'><grid>{LEETCODE}</grid></sudoku>");
    assert_eq!(names(format!("<set>{first}<grid>{INKALA}</grid></set>")), ["diagonal", ""]);
}

#[test]
fn a_rule_that_comes_after_its_puzzles_is_applied_or_else_reported() {
    let text = |count: usize| {
        let puzzles = vec![json!({"puzzle": LEETCODE, "note": "x".repeat(100_000)}); count];
        json!({"data": puzzles, "variant": "windoku"}).to_string()
    };
    assert_eq!(rule_names(Reader::from_text(&text(2))), ["windoku"; 2]);
    let found = rule_names(Reader::from_text(&text(400)));
    assert!(found.len() == 401 && found[400].contains("only after"));
}
