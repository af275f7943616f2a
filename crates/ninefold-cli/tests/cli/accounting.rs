//! What stands beside a puzzle: text that cannot be decoded, a stored solution, a misspelt key.

use crate::folder::Folder;
use crate::support::*;

fn cyrillic_table() -> Vec<u8> {
    [b"title,puzzle\n\xd1\xf3\xe4\xee\xea\xf3,", LEETCODE.as_bytes(), b"\n"].concat()
}

#[test]
fn a_puzzle_beside_undecodable_text_is_solved() {
    let solved = run("solve", cyrillic_table());
    assert_eq!((solved.lines(), solved.err.as_str(), solved.code), (vec![SOLVED], "", 0));
}

#[test]
fn a_run_that_would_write_undecodable_text_stops() {
    for format in ["csv", "json", "grid", "opensudoku", "svg"] {
        let stopped = run(&format!("convert --to {format}"), cyrillic_table());
        assert!(stopped.code == 2 && stopped.err.contains("--encoding"), "{stopped:?}");
        assert!(!stopped.out.contains('\u{fffd}'), "{stopped:?}");
    }
    assert!(
        run("convert --to csv --encoding windows-1251", cyrillic_table()).out.contains("Судоку")
    );

    let folder = Folder::with(&[]);
    std::fs::write(folder.path("f.csv"), cyrillic_table()).unwrap();
    assert_eq!(folder.run("solve f.csv -o f.csv").code, 2);
    assert_eq!(std::fs::read(folder.path("f.csv")).unwrap(), cyrillic_table());
}

#[test]
fn a_stored_solution_that_differs_is_reported_by_solve_and_judged_by_check() {
    let right = format!("{LEETCODE},{SOLVED}\n").repeat(500);
    let table =
        format!("puzzle,solution\n{right}{}", format_args!("{LEETCODE},535{}\n", &SOLVED[3..]));
    let solved = run("solve", table);
    assert_eq!((solved.lines(), solved.code), (vec![SOLVED; 501], 1));
    assert!(solved.err.contains("line 502: the stored solution differs"), "{solved:?}");

    let without_boxes = "puzzle,solution\n12..............,1234234134124123\n";
    assert_eq!(run("solve", without_boxes).out, "-\tunsupported\n");
    assert_eq!(run("check", without_boxes).code, 1);
}

#[test]
fn a_misspelt_key_in_an_argument_is_no_missing_file() {
    let argument = r#"{"rules":[{"rule":"cage","summ":3,"cells":["r1c1","r1c2"]}]}"#;
    let refused = run_with(&["solve", argument], "");
    assert!(refused.code == 2 && refused.err.contains("unknown field `summ`"), "{refused:?}");
}

#[test]
fn thinking_in_a_list_of_attempts_is_no_answer() {
    let attempts = format!(r#"["<think>{SOLVED}</think> I give up", "r1c3 r1c4: {SOLVED}"]"#);
    let folder = Folder::with(&[("f", &format!("{LEETCODE}\n{LEETCODE}\n")), ("a", &attempts)]);
    assert_eq!(folder.run("check f --attempt a").lines(), ["-\tmalformed", "correct"]);
}

#[test]
fn a_wrong_solution_deep_in_a_table_is_reported() {
    let right = format!("{LEETCODE},{SOLVED}\n").repeat(50);
    let wrong = format!("{LEETCODE},{}\n", SOLVED.replacen("534", "531", 1));
    let answer = run("solve --to line", format!("puzzle,solution\n{right}{wrong}{right}"));
    assert_eq!((answer.code, answer.lines()), (1, vec![SOLVED; 101]));
    assert!(answer.err.contains("line 52: the stored solution differs"), "{answer:?}");
}
