//! A grid with more digits than rows: each command honours that, or refuses.

use crate::support::*;

/// Its two blanks share a row, and each may hold its usual digit or any of 5 to 9.
const OPEN: &str = r#"{"puzzle":"..34341221434321","digits":"1..9"}"#;
const CAGED: &str = r#"{"puzzle":"9.34341221434321","digits":"1..9",
    "rules":[{"rule":"cage","sum":17,"cells":["r1c1","r1c2"]}]}"#;
const SOLUTION: &str = "9834341221434321";

#[test]
fn it_is_counted_and_solved_with_all_its_digits() {
    assert_eq!(run("count", OPEN).lines(), [(6 * 6 - 5).to_string()]);
    for method in ["fast", "brute-force", "elimination"] {
        assert_eq!(run(&format!("solve --method {method}"), CAGED).lines(), [SOLUTION]);
    }
}

#[test]
fn an_attempt_may_use_them() {
    let with_entries = CAGED.replace("\"digits", &format!("\"entries\":\"{SOLUTION}\",\"digits"));
    assert_eq!(run("check", with_entries).lines(), ["correct"]);
}

#[test]
fn what_is_written_reads_back_or_is_refused() {
    for format in ["json", "csv", "tsv", "line", "sudokupad"] {
        let written = run(&format!("convert --to {format}"), OPEN).out;
        assert_eq!(run("count", &*written).lines(), ["31"], "{written}");
    }
    for format in ["rows", "marks", "sdk", "iss", "fpuzzles", "opensudoku"] {
        let refused = run(&format!("convert --to {format}"), OPEN);
        assert!(refused.code == 2 && refused.err.contains("'digits'"), "{format}: {refused:?}");
    }
    let board = run("convert --to grid", OPEN).out;
    assert!(board.contains("Digits go from 1 to 9"), "{board}");
    assert_eq!(run("count", board).out, "-\tunsupported\n");
}

#[test]
fn logic_takes_it_and_rearranging_refuses_it() {
    let hint = run("hint --level digit", CAGED).out;
    assert!(hint.contains("17 − 9 for r1c2. So r1c2 is 8."), "{hint}");
    assert!(run("rate", CAGED).out.ends_with("\teasy\n"));
    assert_eq!(run("filter --needs x-wing", CAGED).out, "");
    for command in ["shuffle", "canonical"] {
        let refused = run(command, CAGED);
        assert!(refused.code == 2 && refused.err.contains("not supported"), "{refused:?}");
    }
}

#[test]
fn it_is_drawn() {
    let drawn = run("convert --to svg", CAGED);
    assert!(drawn.code == 0 && drawn.out.starts_with("<svg"), "{drawn:?}");
}

#[test]
fn digits_that_fit_no_board_are_refused_and_the_usual_ones_are_harmless() {
    let with_digits = |digits| format!(r#"{{"puzzle":"{LEETCODE}","digits":"{digits}"}}"#);
    for usual in ["1..9", "1-9", "30"] {
        assert_eq!(run("solve", with_digits(usual)).lines(), [SOLVED]);
    }
    for other in ["1..17", "1..8", "2-10"] {
        assert_eq!(run("solve", with_digits(other)).out, "-\tunsupported\n");
    }
}
