//! Boards that are not ordinary: each command honours them, or refuses.

use crate::support::*;

const OBLONG: &str = r#"{"rows":4,"columns":6,"puzzle":["12.456","456.23","2.1564","564231"]}"#;
const FROM_ZERO: &str = r#"{"digits":"0..3","puzzle":"0.23230110.23210"}"#;

fn samurai() -> String {
    run("generate --layout samurai --seed 1 --difficulty easy --to json", "").out
}

#[test]
fn a_board_comes_back_from_json_and_from_a_table() {
    for board in [OBLONG, FROM_ZERO, &samurai()] {
        let solution = run("solve", board);
        assert_eq!(solution.code, 0, "{solution:?}");
        for format in ["json", "csv"] {
            let written = run(&format!("convert --to {format}"), board).out;
            assert_eq!(run("solve --to line", &*written).out, solution.out, "{written}");
        }
    }
    assert_eq!(run("solve", FROM_ZERO).lines(), ["0123230110323210"]);
    assert_eq!(run("solve", OBLONG).lines(), ["123456456123231564564231"]);
}

#[test]
fn a_run_of_singles_counts_cells_within_their_grids() {
    let text = run("explain --to line", &*samurai()).out;
    let singles = text.lines().next().unwrap();
    assert!(singles.contains("Singles: in the ") && singles.contains("; in the centre grid, r"));
    let mut placed = singles.split(' ').filter_map(|word| word.split_once('='));
    assert!(placed.all(|(cell, _)| cell.len() == "r1c1".len()), "{singles}");
}

#[test]
fn a_short_list_of_steps_names_each_ones_grid() {
    let text = run("steps --to line", &*samurai()).out;
    let (_, effects) = text.lines().next().unwrap().split_once(": ").unwrap();
    assert!(
        effects.starts_with('r') && effects.split("; ").next().unwrap().ends_with(" grid"),
        "{text}"
    );
}

#[test]
fn a_format_holds_a_board_or_refuses_it() {
    for board in [OBLONG, FROM_ZERO, &samurai()] {
        let solution = run("solve", board).out;
        for format in [
            "line",
            "rows",
            "marks",
            "sukaku",
            "sdk",
            "ss",
            "leetcode",
            "opensudoku",
            "iss",
            "fpuzzles",
            "sudokupad",
        ] {
            let written = run(&format!("convert --to {format}"), board);
            let is_refused = written.code == 2 && written.err.contains("not supported");
            assert!(
                is_refused || run("solve --to line", &*written.out).out == solution,
                "{written:?}"
            );
        }
    }
}

#[test]
fn every_command_answers_or_says_unsupported() {
    let commands = [
        "count",
        "candidates",
        "candidates --exact",
        "hint",
        "explain",
        "steps",
        "rate",
        "shuffle --seed 1",
        "canonical",
        "solve --method elimination",
        "solve --to rows",
        "solve --to svg",
        "hint --to svg",
        "convert --to pdf",
    ];
    let twin = run("generate --layout twin --seed 1 --difficulty easy", "").out;
    for board in [OBLONG, FROM_ZERO, &twin] {
        for command in commands {
            let ran = run(command, board);
            let is_refused = ran.code == 2 && ran.err.contains("not supported");
            assert!(ran.code == 0 || is_refused || ran.out.contains("stuck"), "{command}: {ran:?}");
        }
    }
}

#[test]
fn an_attempt_is_checked() {
    for board in [OBLONG, FROM_ZERO, &run("convert --to json", run("convert", samurai()).out).out] {
        let solution = run("solve", board).out;
        let with = |attempt: &str| {
            board.replacen("\"puzzle", &format!(r#""attempt":"{attempt}","puzzle"#), 1)
        };
        assert_eq!(run("check", with(solution.trim())).lines(), ["correct"]);
        assert_eq!(run("check", with(&solution.trim().replace('1', "2"))).code, 1);
    }
}

#[test]
fn the_terminal_shows_the_holes() {
    let twin = r#"{"grids":["r1c1","r3c3"],"box":"2x2","puzzle":"1..........................2"}"#;
    let board = "\
Variant: overlapping
┌─────┬─────┐
│ 1 . │ . . │
│ . . │ . . │
├─────┼─────┼─────┐
│ . . │ . . │ . . │
│ . . │ . . │ . . │
└─────┼─────┼─────┤
      │ . . │ . . │
      │ . . │ . 2 │
      └─────┴─────┘
";
    assert!(run("convert --to grid", twin).out.starts_with(board));
    assert!(run("convert --to grid", OBLONG).out.contains("│ 5 6 4 │ 2 3 1 │\n└───────┴───────┘"));
}

#[test]
fn the_layout_settles_what_the_text_does_not() {
    let blank = ".".repeat(21 * 21);
    assert!(run("count --limit 2", &*blank).err.contains("say which with --layout"));
    assert_eq!(run("count --limit 2 --layout sohei", blank).lines(), ["2+"]);
}

#[test]
fn another_programs_cages_are_not_guessed_at() {
    let twin = format!(r#"{{"layout":"twin","puzzle":"{}"}}"#, ".".repeat(153));
    for (board, cells) in [(OBLONG, "[[5,0],[5,1]]"), (&twin, "[[0,10],[0,11]]")] {
        let cages = format!(r#"{{"cages":[{{"sum":3,"cells":{cells}}}],"#);
        let ran = run("solve", board.replacen('{', &cages, 1));
        assert_eq!(ran.out, "-\tunsupported\n", "{ran:?}");
    }
}

#[test]
fn a_board_that_cannot_be_is_malformed() {
    for (keys, cause) in [
        (r#""rows":4,"columns":6,"box":"3x2""#, "3x2 boxes do not tile a 4×6 grid"),
        (r#""rows":4,"columns":6,"digits":"1..5""#, "too few for 6 cells"),
        (r#""rows":4,"columns":60"#, "from 1 to 16 rows and columns"),
        (r#""rows":4,"columns":7"#, "24 cells, not 28"),
    ] {
        let ran = run("solve", format!(r#"{{{keys},"puzzle":"{}"}}"#, ".".repeat(24)));
        assert!(ran.out == "-\tmalformed\n" && ran.err.contains(cause), "{ran:?}");
    }
}
