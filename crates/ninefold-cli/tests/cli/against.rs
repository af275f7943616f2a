//! Which column of an `--against` file holds its puzzles.

use crate::folder::Folder;
use crate::support::*;

fn table() -> String {
    format!("original,masked\n{INKALA},{LEETCODE}\n")
}

/// Dedupes the `masked` column of the table against a file with this text.
fn dedupe(against: &str, options: &str) -> Run {
    let folder = Folder::with(&[("in.csv", &table()), ("against", against)]);
    folder.run(&format!("dedupe in.csv --column masked --against against {options}"))
}

#[track_caller]
fn assert_dropped(run: &Run, has_note: bool) {
    assert_eq!((run.code, run.out.as_str()), (0, ""), "{run:?}");
    assert_eq!(run.err.contains("by detection"), has_note, "{run:?}");
}

#[test]
fn column_applies_to_a_table() {
    assert_dropped(&dedupe(&table(), ""), false);
}

#[test]
fn column_applies_to_json() {
    assert_dropped(
        &dedupe(&format!(r#"{{"puzzle":"{INKALA}","masked":"{LEETCODE}"}}"#), ""),
        false,
    );
}

#[test]
fn a_file_without_the_column_is_read_by_detection() {
    for text in [
        format!("{LEETCODE}\n"),
        format!("id,quiz\n1,{LEETCODE}\n"),
        format!(r#"{{"quiz":"{LEETCODE}"}}"#),
        format!(r#"{{"puzzles":[{{"quiz":"{LEETCODE}"}}]}}"#),
    ] {
        assert_dropped(&dedupe(&text, ""), true);
    }
}

#[test]
fn one_object_without_the_key_is_read_by_detection() {
    let rows = run("convert --to leetcode", LEETCODE).out;
    for puzzle in [&format!("\"{LEETCODE}\""), rows.trim_end()] {
        let text = format!("{{\"masked\":\"{INKALA}\"}}\n{{\"quiz\":{puzzle}}}\n");
        assert_dropped(&dedupe(&text, ""), true);
    }
}

#[test]
#[cfg(unix)]
fn a_pipe_without_the_column_is_read_whole() {
    let text = format!("id,quiz\n1,{LEETCODE}\n{}", format!("2,{INKALA}\n").repeat(50));
    let folder = Folder::with(&[("in.csv", &table()), ("against", &text)]);
    let run = folder.shell("cat against | ninefold dedupe in.csv --column masked --against -");
    assert_dropped(&run, true);
}

#[test]
fn a_numbered_column_without_puzzles_is_passed_over() {
    let input = format!("{INKALA},{LEETCODE}\n");
    let against = format!("quiz,level\n{LEETCODE},easy\n");
    let folder = Folder::with(&[("in.csv", &input), ("against", &against)]);
    assert_dropped(&folder.run("dedupe in.csv --column 2 --against against"), true);
}

#[test]
fn a_numbered_column_applies_to_lines_with_two_grids() {
    let folder = Folder::with(&[("in.csv", &format!("{INKALA},{LEETCODE}\n"))]);
    assert_dropped(&folder.run("dedupe in.csv --column 2 --against in.csv"), false);
}

#[test]
fn a_damaged_puzzle_in_the_column_is_an_error() {
    assert_eq!(dedupe(&format!("original,masked\n{INKALA},{}\n", &LEETCODE[1..]), "").code, 2);
}

#[test]
fn quiet_hides_the_note() {
    assert!(dedupe(LEETCODE, "").err.contains("note:"));
    assert!(!dedupe(LEETCODE, "-q").err.contains("note:"));
}

#[test]
fn against_column_comes_before_column() {
    assert_eq!(dedupe(&table(), "--against-column original").lines(), [LEETCODE]);
}

#[test]
fn against_column_must_exist() {
    let refused = dedupe(&table(), "--against-column other");
    assert!(refused.code == 2 && refused.err.contains("no column 'other'"), "{refused:?}");
}
