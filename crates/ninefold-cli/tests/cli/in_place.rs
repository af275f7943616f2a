//! An output that is also an input.

use crate::folder::Folder;
use crate::support::*;

/// Runs a script on a file `f` with this text, and expects exit code 2 and the file as it was.
#[track_caller]
fn assert_refused(text: &str, script: &str, message: &str) {
    let folder = Folder::with(&[("f", text), ("other", LEETCODE)]);
    let run = folder.shell(script);
    assert!(run.code == 2 && run.err.contains(message), "{script}: {run:?}");
    assert_eq!(folder.read("f"), text, "{script}");
}

#[track_caller]
fn assert_left(text: &str, script: &str) {
    assert_refused(text, script, "left as it was");
}

/// The file `f` after a run that replaces it.
fn replaced(text: &str, command: &str) -> String {
    let folder = Folder::with(&[("f", text)]);
    let run = folder.run(&format!("{command} f -o f"));
    assert!(!run.err.contains("left as it was"), "{command}: {run:?}");
    folder.read("f")
}

fn with_a_slip() -> String {
    format!("{LEETCODE}\n{}\n", &INKALA[1..])
}

#[test]
fn appending_to_an_input_is_refused() {
    for script in [
        "ninefold solve f >> f",
        "ninefold count other f >> f",
        "ninefold convert < f >> f",
        "ninefold rate other - < f >> f",
        "ninefold solve f -o /dev/fd/5 5>> f",
        "ln f link; ninefold solve link >> f",
        "ln -s f link; ninefold solve f >> link",
    ] {
        assert_refused(LEETCODE, script, "its own results");
    }
}

#[test]
fn sending_messages_to_an_input_is_refused() {
    let folder = Folder::with(&[("f", &with_a_slip())]);
    assert_eq!(folder.shell("ninefold solve f 2>> f").out, "");
    assert!(folder.read("f").ends_with("both an input and standard error\n"));
}

#[test]
fn a_side_input_is_never_the_output() {
    for command in ["check other --attempt", "hint other --attempt", "dedupe other --against"] {
        for ending in ["f >> f", "f -o f", "- -o f < f"] {
            assert_refused(SOLVED, &format!("ninefold {command} {ending}"), "beside the puzzles");
        }
    }
}

#[test]
fn a_malformed_line_keeps_the_input() {
    for options in ["", "-q", "--to json", "--to csv"] {
        assert_left(&with_a_slip(), &format!("ninefold convert f {options} -o f"));
    }
}

#[test]
fn an_input_is_known_by_any_name() {
    for script in [
        "ninefold convert -o f < f",
        "ninefold convert other ./f -o f",
        "ln -s f link; ninefold convert f -o link",
    ] {
        assert_left(&with_a_slip(), script);
    }
}

#[test]
fn a_puzzle_without_a_solution_keeps_the_input() {
    let many = format!("{LEETCODE}\n").repeat(50);
    assert_left(&format!("{many}{IMPOSSIBLE}\n{many}"), "ninefold rate f -o f");
}

#[test]
fn marks_that_the_format_cannot_hold_keep_the_input() {
    let sukaku = "123456789".repeat(80) + "12.......";
    assert_left(&sukaku, "ninefold convert f -q -o f");
}

#[test]
fn fields_that_are_left_out_keep_the_input() {
    let text =
        format!("{{\"puzzle\":\"{LEETCODE}\"}}\n{{\"puzzle\":\"{INKALA}\",\"by\":\"Inkala\"}}\n");
    assert_left(&text, "ninefold convert --to csv -o f < f");
}

#[test]
fn a_malformed_record_that_has_no_column_keeps_the_input() {
    let text = format!("{{\"puzzle\":\"{LEETCODE}\"}}\n{{\"other\":\"{}\"}}\n", &INKALA[1..]);
    assert_left(&text, "ninefold convert --to csv -o f < f");
}

#[test]
fn a_shuffle_never_replaces_an_input() {
    for format in ["line", "csv", "json"] {
        assert_left(LEETCODE, &format!("ninefold shuffle f --to {format} -o f"));
    }
}

#[test]
fn a_grid_that_was_made_from_a_puzzle_never_replaces_it() {
    let commands =
        ["solve", "solve --to sdk", "count --list", "candidates", "minimize", "canonical"];
    for command in commands {
        assert_left(LEETCODE, &format!("ninefold {command} f -o f"));
    }
    for script in [
        "ninefold solve -o f < f",
        "ln -s f link; ninefold solve f -o link",
        "ln -s f link; ninefold solve link -o f",
        "ln f link; ninefold solve link -o f",
    ] {
        assert_left(LEETCODE, script);
    }
}

#[test]
fn pencil_marks_never_replace_givens() {
    for format in ["marks", "sukaku"] {
        assert_left(LEETCODE, &format!("ninefold convert f --to {format} -o f"));
    }
}

#[test]
fn a_table_gains_results_and_keeps_its_puzzles() {
    let table = format!("name,puzzle\na,{LEETCODE}\n");
    let solved = format!("name,puzzle,solution,status,error\na,{LEETCODE},{SOLVED},unique,\n");
    assert_eq!(replaced(&table, "solve --to csv"), solved);
    for command in ["count", "rate", "hint", "candidates", "minimize", "canonical"] {
        for format in ["csv", "json"] {
            let new = replaced(&table, &format!("{command} --to {format}"));
            assert_eq!(run("convert", new).lines(), [LEETCODE], "{command} as {format}");
        }
    }
}

#[test]
fn a_selection_may_replace_its_input() {
    let both = format!("{LEETCODE}\n{INKALA}\n");
    assert_eq!(replaced(&both, "filter --clues 30.."), format!("{LEETCODE}\n"));
    assert_eq!(replaced(&both.repeat(2), "dedupe"), both);
    assert_eq!(replaced(&both, "filter --sort clues"), format!("{INKALA}\n{LEETCODE}\n"));
}

#[test]
fn a_pattern_and_labels_are_never_the_output() {
    assert_refused(LEETCODE, "ninefold generate --pattern f -o f", "beside the puzzles");
    assert_refused("{}", "ninefold convert other --labels f --to svg -o f", "beside the puzzles");
}

#[test]
fn a_numbered_picture_never_replaces_an_input() {
    for input in ["f", "< f"] {
        assert_left(LEETCODE, &format!("ln -s f 1.svg; ninefold solve -o '{{}}.svg' {input}"));
    }
}

#[test]
fn a_picture_never_replaces_an_input() {
    assert_left(LEETCODE, "ninefold convert f --to svg -o f");
}

#[test]
fn a_report_never_replaces_an_input() {
    for command in ["count", "check", "hint", "explain", "compare", "minimize --list"] {
        assert_left(&format!("{LEETCODE} {SOLVED}\n"), &format!("ninefold {command} f -o f"));
    }
}

#[test]
fn a_run_that_loses_nothing_replaces_its_input() {
    for command in ["convert --to rows", "rate", "dedupe", "count --to csv"] {
        assert_eq!(replaced(LEETCODE, command), run(command, LEETCODE).out);
    }
}

#[test]
fn json_and_csv_carry_records_that_have_no_result() {
    let text = format!("name,puzzle\na,{LEETCODE}\nb,{IMPOSSIBLE}\nc,{}\n", &INKALA[1..]);
    for command in ["rate --to json", "rate --to csv"] {
        let new = replaced(&text, command);
        assert!(new.contains(IMPOSSIBLE) && new.contains(&INKALA[1..]), "{new}");
    }
}

#[test]
fn a_run_that_loses_something_still_replaces_another_file() {
    let folder = Folder::with(&[("f", &with_a_slip()), ("out", "old")]);
    folder.run("convert f -o out");
    assert_eq!(folder.read("out"), format!("{LEETCODE}\n-\tmalformed\n"));
}

#[test]
fn filter_keeps_a_file_with_a_record_that_it_could_not_judge() {
    assert_left(&with_a_slip(), "ninefold filter f --clues 17.. -o f");
    for option in ["--rating 9..", "--sort rating"] {
        assert_left(INKALA, &format!("ninefold filter f {option} --timeout 0.000001 -o f"));
    }
    assert_left(&with_a_slip(), "ninefold filter f --status unique -o f");
    assert_left(LEETCODE, "ninefold filter f --clues ..20 -o f");
}
