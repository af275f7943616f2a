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
fn a_first_reply_with_no_grid_does_not_make_the_solutions_the_attempts() {
    let table = |name: &str| {
        let rows = ["Sorry", SOLVED].map(|reply| format!("{LEETCODE},{SOLVED},{reply}\n"));
        format!("puzzle,solution,{name}\n{}", rows.concat())
    };
    let known = run("check", table("reply"));
    assert_eq!(known.lines(), ["-\tmalformed", "correct"]);
    assert!(known.err.contains("it has no grid"), "{}", known.err);
    let unknown = run("check", table("said"));
    assert!(unknown.code == 2 && unknown.err.contains("'solution' or 'said'"), "{unknown:?}");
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

/// A response that only thinks of the solution, one with eight rows, and a list of all the moves.
fn unusual_responses(line_break: &str) -> [String; 3] {
    let rows: Vec<&str> = (0..8).map(|row| &SOLVED[9 * row..][..9]).collect();
    let write = |(at, _)| format!("r{}c{}={}", at / 9 + 1, at % 9 + 1, &SOLVED[at..=at]);
    let moves: Vec<String> = LEETCODE.match_indices('.').map(write).collect();
    [format!("<think>{SOLVED}</think> I give up"), rows.join(line_break), moves.join(line_break)]
}

const THEIR_VERDICTS: [&str; 3] =
    ["-\tmalformed", "incomplete\tr9c1 r9c2 r9c3 r9c4 r9c6 r9c7", "correct"];

#[test]
fn thinking_scores_nothing_and_rows_and_moves_score_their_cells() {
    let table = unusual_responses("\n").map(|response| format!("{LEETCODE},\"{response}\"\n"));
    let checked = run("check", format!("puzzle,response\n{}", table.concat()));
    assert_eq!(checked.lines(), THEIR_VERDICTS);
    assert!(checked.err.contains("96 of 153"), "{checked:?}");
}

#[test]
fn a_file_about_one_puzzle_is_scored_in_the_same_way() {
    for (response, verdict) in unusual_responses("\n").into_iter().zip(THEIR_VERDICTS) {
        assert_eq!(run(&format!("check {LEETCODE} --attempt -"), response).lines(), [verdict]);
    }
}

#[test]
fn thinking_in_a_file_of_attempts_is_no_answer() {
    let thinking = format!("<think>{SOLVED}</think> I give up");
    for file in [
        format!("{SOLVED}\n{thinking}\n"),
        format!("{SOLVED}\n<think> {SOLVED} </think> I give up\n"),
        format!("response\n{SOLVED}\n{thinking}\n"),
        format!("id,text\n1,{SOLVED}\n2,{thinking}\n"),
        format!("{{\"response\":\"{SOLVED}\"}}\n{{\"response\":\"{thinking}\"}}\n"),
    ] {
        let checked = run(&format!("check {LEETCODE} {LEETCODE} --attempt -"), &*file);
        assert_eq!(checked.lines(), ["correct", "-\tmalformed"], "{file}");
    }
}

#[test]
fn a_missing_answer_in_a_file_costs_only_its_own_puzzle() {
    let other = run("solve", INKALA).out;
    let verdicts = |puzzles: [&str; 3], file: String| {
        run(&format!("check {} --attempt -", puzzles.join(" ")), file).out.replace("-\t", "")
    };
    let puzzles = [LEETCODE, INKALA, LEETCODE];
    for (file, expected) in [
        (format!("I give up\n{other}{SOLVED}\n"), "malformed\ncorrect\ncorrect\n"),
        (format!("{SOLVED}\n\n{SOLVED}\n"), "correct\nmalformed\ncorrect\n"),
        (format!("My answers\n{SOLVED}\n\n{other}\n{SOLVED}\n"), "correct\ncorrect\ncorrect\n"),
        (
            format!("My answers\n{}\n{other}{SOLVED}\n", "1".repeat(81)),
            "malformed\ncorrect\ncorrect\n",
        ),
    ] {
        assert_eq!(verdicts(puzzles, file.clone()), expected, "{file}");
    }
}
