//! A player's pencil marks, and a model's answer in a file of its own.

use crate::support::*;

/// A game with a 1 pencilled into r1c3, where the 4 belongs.
fn with_a_reminder() -> String {
    let mut marks = vec![Vec::new(); 81];
    marks[2].push(1);
    serde_json::json!({"puzzle": LEETCODE, "marks": marks}).to_string()
}

#[test]
fn marks_do_not_make_a_puzzle_unsolvable() {
    assert_eq!(run("solve", with_a_reminder()).lines(), [SOLVED]);
}

#[test]
fn hint_and_check_name_the_cell_whose_marks_lack_the_digit() {
    assert!(run("hint", with_a_reminder()).out.contains("mistake at r1c3"));
    assert_eq!(run("check", with_a_reminder()).lines(), ["wrong-marks\tr1c3"]);
    let apart = run(&format!("check {LEETCODE} --attempt -"), with_a_reminder());
    assert_eq!(apart.lines(), ["wrong-marks\tr1c3"]);
}

#[test]
fn marks_can_be_ignored() {
    for command in ["hint", "explain"] {
        assert_eq!(
            run(&format!("{command} --ignore-marks"), with_a_reminder()).out,
            run(command, LEETCODE).out
        );
    }
    assert!(run("check --ignore-marks", with_a_reminder()).out.starts_with("incomplete"));
    let apart = run(&format!("hint {LEETCODE} --ignore-marks --attempt -"), with_a_reminder());
    assert_eq!(apart.out, run("hint", LEETCODE).out);
}

fn response() -> String {
    format!(
        "Maybe {}.\nNo, it is <b>{SOLVED}</b>, since you gave {LEETCODE}",
        SOLVED.replacen('4', "1", 1)
    )
}

#[test]
fn a_file_of_prose_is_one_attempt_at_one_puzzle() {
    assert_eq!(run(&format!("check {LEETCODE} --attempt -"), response()).lines(), ["correct"]);
}

#[test]
fn a_file_of_responses_has_the_final_answer_of_each_judged() {
    let line = serde_json::json!({"response": response()}).to_string() + "\n";
    for option in ["", "--attempt-column response"] {
        let checked =
            run(&format!("check {LEETCODE} {LEETCODE} --attempt - {option}"), line.repeat(2));
        assert_eq!(checked.lines(), ["correct"; 2], "{}", checked.err);
    }
}
