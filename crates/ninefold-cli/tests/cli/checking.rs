use crate::support::*;

#[test]
fn a_table_of_answers_is_scored() {
    let wrong = LEETCODE.replacen('.', "1", 1);
    let answers = [SOLVED, &SOLVED.replacen('5', "3", 1), &wrong, "I give up"];
    let table = answers
        .iter()
        .fold("puzzle,model\n".to_owned(), |table, answer| format!("{table}{LEETCODE},{answer}\n"));
    let checked = run("check --attempt-column model", &*table);
    assert_eq!(
        checked.lines(),
        ["correct", "changed-given\tr1c1", "wrong-entry\tr1c3", "-\tmalformed"]
    );
    assert!(
        checked.err.contains("1 of 4 (25.00%)") && checked.err.contains("102 of 204 (50.00%)"),
        "{}",
        checked.err
    );
    assert!(
        run("check --attempt-column other", table).err.contains("the columns are puzzle, model")
    );
}

#[test]
fn attempts_from_a_file_must_match_the_puzzles_in_number() {
    let one = run(&format!("check --attempt {SOLVED}"), LEETCODE);
    assert_eq!((one.out.as_str(), one.code), ("correct\n", 0));
    let two = run(&format!("check --attempt {SOLVED}"), format!("{LEETCODE}\n{LEETCODE}"));
    assert!(
        two.code == 2 && two.lines() == ["correct", "-\tmalformed"] && two.err.contains("1 of 2")
    );
    assert!(
        run(&format!("check {LEETCODE} --attempt -"), format!("{SOLVED}\n{SOLVED}"))
            .err
            .contains("more attempts")
    );
}

#[test]
fn a_models_answer_is_found_in_its_prose() {
    let rows = |line: &str| {
        line.as_bytes().chunks(9).map(|row| String::from_utf8_lossy(row) + "\n").collect::<String>()
    };
    let answers = [
        format!("The answer is {SOLVED}."),
        format!("**{SOLVED}**"),
        format!("<answer>{SOLVED}</answer>"),
        format!("{LEETCODE} -> {SOLVED}"),
        format!("{{'puzzle':'{LEETCODE}','solution':'{SOLVED}'}}"),
        format!("Puzzle:\n{}\nSolution:\n{}", rows(LEETCODE), rows(SOLVED)),
    ];
    let table: String = answers.iter().map(|answer| format!("{LEETCODE},\"{answer}\"\n")).collect();
    assert_eq!(run("check", format!("puzzle,response\n{table}")).lines(), ["correct"; 6]);
}

#[test]
fn the_right_answers_never_pass_for_a_models() {
    let wrong = SOLVED.replacen('4', "1", 1);
    let unclear = run("check", format!("question,answer,gpt\n{LEETCODE},{SOLVED},{wrong}\n"));
    assert!(unclear.code == 2 && unclear.err.contains("'answer' or 'gpt'"), "{unclear:?}");

    let object = format!(r#"{{"puzzle":"{LEETCODE}","solution":"{SOLVED}""#);
    let gap = run("check", format!("{object},\"prediction\":\"{SOLVED}\"}}\n{object}}}\n"));
    assert_eq!(gap.lines(), ["correct", "-\tmalformed"]);
    assert!(gap.err.contains("column 'prediction'"));

    let beside = run(
        &format!("check {LEETCODE} --attempt -"),
        format!("puzzle,prediction\n{LEETCODE},{SOLVED}\n"),
    );
    assert_eq!(beside.lines(), ["correct"]);
}
