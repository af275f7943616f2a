//! A puzzle with more rules is never solved as a classic one.

use super::*;
use ninefold::format::Loss;
use ninefold::{Puzzle, Status};

#[track_caller]
fn assert_unsupported(text: &str, rule: &str) {
    let error = text.parse::<Puzzle>().unwrap_err();
    assert!(error.status() == Status::Unsupported && error.cause().contains(rule), "{error}");
}

#[test]
fn a_link_to_a_variant_is_unsupported() {
    let digits = LEETCODE.replace('.', "0");
    assert_unsupported(&format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={digits}"), "X Sudoku");
    assert_unsupported(&format!("www.sudokuwiki.org/jigsaw.aspx?shape=3&bd={digits}"), "jigsaw");
    assert_unsupported("https://www.f-puzzles.com/?load=N4IgzglgXgpiBcBOANCA", "f-puzzles");
}

#[test]
fn a_list_of_rules_is_unsupported_by_name() {
    assert_unsupported(
        &format!(r#"{{"puzzle": "{LEETCODE}", "rules": [{{"rule": "cage", "sum": 3}}]}}"#),
        "'cage'",
    );
    assert_unsupported(
        &format!(r#"{{"rules": ["anti-knight"], "puzzle": "{LEETCODE}"}}"#),
        "'anti-knight'",
    );
    assert_unsupported(
        &format!(r#"{{"line":1,"puzzle":"{LEETCODE}","rules":["diagonal"]}}"#),
        "'diagonal'",
    );
}

#[test]
fn a_key_or_a_column_that_names_a_rule_is_unsupported() {
    assert_unsupported(&format!(r#"{{"grid": "{LEETCODE}", "cages": [[3, 0, 1]]}}"#), "'cages'");
    let table = format!("puzzle,variant\n{INKALA},classic\n{LEETCODE},windoku\n");
    assert_eq!(
        Reader::from_text(&table)
            .keep_notes(false)
            .flatten()
            .map(|r| r.puzzle().is_ok())
            .collect::<Vec<_>>(),
        [true, false]
    );
}

#[test]
fn the_text_forms_of_variant_solvers_are_unsupported() {
    assert_unsupported(".Cage~3~R1C1~R1C2.Cage~15~R1C3~R1C4~R1C5", "'Cage'");
    assert_unsupported("3x3x:b3a8_5_6_7b5_4g7f8e1_8_5_4_5_1b7b2d9d7d1_6e2_3g1f", "Solo's X");
    assert_unsupported("3x3::k:3595:3595:3844:3844", "killer");
    assert_unsupported("..XSum~C2~12~", "'XSum'");
    assert_unsupported(&"F``".repeat(27), "killer");
}

#[test]
fn regions_after_the_givens_are_no_comment() {
    let regions: String = ('A'..='I').map(|label| label.to_string().repeat(9)).collect();
    assert_unsupported(&format!("{LEETCODE} {regions}"), "jigsaw");
    assert_unsupported(&format!("{LEETCODE}{regions}"), "jigsaw");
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
    for key in [
        r#""type": "killer""#,
        r#""sudoku_type": "X-Sudoku""#,
        r#""isDiagonal": true"#,
        r#""metadata": {"variant": "diagonal"}"#,
    ] {
        assert_unsupported(&format!(r#"{{"puzzle": "{LEETCODE}", {key}}}"#), "the rule");
    }
    let classic = |key| format!(r#"{{"puzzle": "{LEETCODE}", {key}}}"#);
    all_give_leetcode(
        &[r#""type": "daily""#, r#""rules": ["unique rows", "one per box"]"#].map(classic),
    );
}

#[test]
fn a_wrappers_rule_holds_for_its_puzzles_and_no_others() {
    let puzzle = format!(r#"{{"puzzle": "{LEETCODE}"}}"#);
    check(&[
        (
            format!(r#"{{"puzzles": ["{LEETCODE}", "{INKALA}"], "rules": ["diagonal"]}}"#),
            &["diagonal", "diagonal"],
        ),
        (
            format!("{{\"variant\": \"windoku\", \"data\": [{puzzle}, {puzzle}]}}\n{INKALA}"),
            &["windoku", "windoku", INKALA],
        ),
        (format!(r#"{{"data": [{puzzle}], "variant": "windoku"}}"#), &[LEETCODE, "only after"]),
        (
            format!(
                "<set><sudoku variant='diagonal'><grid>{LEETCODE}</grid></sudoku><grid>{INKALA}</grid></set>"
            ),
            &["diagonal", INKALA],
        ),
    ]);
}
