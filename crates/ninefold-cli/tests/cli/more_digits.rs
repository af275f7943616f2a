//! A grid with more digits than rows: each command honours that, or refuses.

use crate::folder::Folder;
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
fn a_small_board_may_be_mostly_letters() {
    let puzzle = r#"{"digits":"1..12","rows":4,"columns":4,"puzzle":"16B.B91272593A68"}"#;
    assert_eq!(run("count", puzzle).code, 0);
}

#[test]
fn pencil_marks_are_read_on_any_board() {
    let oblong = r#""rows":4,"columns":6,"puzzle":"1..4..456.232.1564564231""#;
    let jigsaw = r#""puzzle":"1...............","rules":[{"rule":"jigsaw","regions":[
        ["r1c1","r1c2","r1c3","r2c1"],["r1c4","r2c2","r2c3","r2c4"],
        ["r3c1","r3c2","r4c1","r4c2"],["r3c3","r3c4","r4c3","r4c4"]]}]"#;
    let all_marks = "0123 0123 0123 0123\n".repeat(4);
    let cases = [
        (r#""digits":"0..3","puzzle":"................""#, &*all_marks, "................"),
        (
            r#""digits":"0..3","puzzle":"0...230110.23210""#,
            "0 1 02 3\n2 3 0 1\n1 0 3 2\n3 2 1 0",
            "01.3230110323210",
        ),
        (
            r#""digits":"1..9","puzzle":"..34341221434321""#,
            "17 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1",
            ".234341221434321",
        ),
        (
            oblong,
            "1 23 23 4 5 6\n4 5 6 1 2 3\n2 3 1 5 6 4\n5 6 4 2 3 1",
            "1..4564561232.1564564231",
        ),
        (jigsaw, "1 23 23 24\n24 123 123 123\n23 12 12 12\n23 12 12 12", "1..............."),
    ];
    for (keys, marks, position) in cases {
        let puzzle = format!("{{{keys}}}");
        let attempt_in = |text: &str| {
            let folder = Folder::with(&[("marks.txt", text), ("puzzle.json", &puzzle)]);
            let checked =
                folder.run("check puzzle.json --to json --attempt marks.txt").json().remove(0);
            assert_eq!(checked["verdict"], "incomplete", "{text}: {checked}");
            checked["attempt"].clone()
        };
        assert_eq!(attempt_in(marks), position);
        attempt_in(&run("candidates --to sukaku", &*puzzle).out);
    }
    let notes = format!("{{{oblong},\"notes\":[[],[2,3]{}]}}", ",[]".repeat(22));
    assert_eq!(run("convert --to json", notes).json()[0]["notes"][1], serde_json::json!([2, 3]));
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
