//! A grid that is too large gets one message, and errors have kinds.

use super::*;
use ninefold::Puzzle;
use ninefold::format::ParseErrorKind;

/// The rows of a half-filled grid, each made by `row` from its cells.
fn large(
    side: usize,
    cell: impl Fn(usize) -> String,
    row: impl Fn(Vec<String>) -> String,
) -> Vec<String> {
    let value =
        |r: usize, c: usize| if (r + c).is_multiple_of(2) { (r * 7 + c) % side + 1 } else { 0 };
    (0..side).map(|r| row((0..side).map(|c| cell(value(r, c))).collect())).collect()
}

#[test]
fn a_grid_beyond_25_gets_one_message_in_any_form() {
    for side in [30, 36, 49, 64, 81] {
        let numbers =
            |between: &str| large(side, |value| value.to_string(), |cells| cells.join(between));
        let sheet = large(
            side,
            |value| if value > 0 { value.to_string() } else { String::new() },
            |cells| cells.join(","),
        );
        let texts = [
            numbers(" ").join("\n"),
            numbers(" ").join("\n-------\n"),
            numbers(" ").join(" "),
            sheet.join("\n"),
            format!("[[{}]]", numbers(",").join("],\n[")),
            format!("{{\"puzzle\": [[{}]]}}", numbers(",").join("],[")),
            format!("[{}]", numbers(",").join(",")),
        ];
        let message = format!("this {side}×{side} grid is larger than the limit of 25×25");
        texts.into_iter().for_each(|text| check(&[(text, &[&message])]));
    }
}

#[test]
fn a_large_grid_of_letters_gets_one_message_and_costs_no_other_puzzle() {
    let symbol =
        |value: usize| char::from(b".0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"[value]).to_string();
    let rows = large(36, symbol, |cells| cells.concat());
    check(&[(format!("{}\n\n{LEETCODE}", rows.join("\n")), &["36×36", LEETCODE])]);
}

#[test]
fn thirty_six_small_puzzles_are_no_large_grid() {
    let small = "1.....2.....3.....4.....5.....6.....";
    check(&[(format!("{small}\n").repeat(36), &[small; 36])]);
}

#[test]
fn an_error_has_a_kind_and_a_message_without_options() {
    let kinds = [
        (format!("{LEETCODE} {INKALA}"), ParseErrorKind::TwoPuzzles),
        (r#"{"id": "3"}"#.into(), ParseErrorKind::NoPuzzleKey),
        ("1 . . . . . .\n".repeat(7), ParseErrorKind::UnknownBoxes),
        ("Hello".into(), ParseErrorKind::NoPuzzle),
        (LEETCODE[1..].into(), ParseErrorKind::Damaged),
    ];
    for (text, kind) in kinds {
        let error = text.parse::<Puzzle>().unwrap_err();
        assert_eq!(error.kind(), kind);
        assert!(!error.to_string().contains("--"), "{error}");
    }
}
