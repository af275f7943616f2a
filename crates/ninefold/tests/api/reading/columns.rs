//! A preferred column, which an input may lack.

use super::*;
use serde_json::json;

fn preferring(column: &str, text: &str) -> Vec<String> {
    results(Reader::from_text(text).preferred_column(column))
}

#[test]
fn a_preferred_column_comes_before_a_likelier_name() {
    assert_eq!(preferring("masked", &format!("puzzle,masked\n{INKALA},{LEETCODE}")), [LEETCODE]);
}

#[test]
fn a_table_without_the_preferred_column_is_read_as_usual() {
    assert_eq!(preferring("masked", &format!("id,quiz\n1,{LEETCODE}")), [LEETCODE]);
}

#[test]
fn puzzles_by_name_without_the_preferred_key_stay_apart() {
    let text = json!({"easy": LEETCODE, "hard": INKALA}).to_string();
    assert_eq!(preferring("masked", &text), [LEETCODE, INKALA]);
}

#[test]
fn a_preferred_number_passes_over_a_lines_comment() {
    assert_eq!(preferring("2", &format!("{LEETCODE},easy")), [LEETCODE]);
}

#[test]
fn a_preferred_number_holds_for_the_lines_after_its_first_puzzle() {
    let found = preferring("2", &format!("{INKALA},{LEETCODE}\n{INKALA},none"));
    assert!(found[1].contains("4 cells"), "{found:?}");
}

#[test]
fn a_record_tells_whether_it_is_from_the_preferred_key() {
    let text = format!("{}\n{}", json!({"masked": INKALA}), json!({"quiz": LEETCODE}));
    let records = Reader::from_text(&text).preferred_column("masked");
    let found: Vec<bool> = records.map(|record| record.unwrap().is_from_column("masked")).collect();
    assert_eq!(found, [true, false]);
}
