//! Every command on a variant: it honours the rules, or says `unsupported`.

use crate::folder::Folder;
use crate::support::*;
use serde_json::json;

/// It has two solutions as a classic puzzle, and the cage of 3 leaves [`RIGHT`].
const GIVENS: &str = ".2.4.4.221434321";
const RIGHT: &str = "1234341221434321";
const WRONG: &str = "3214143221434321";

fn killer(givens: &str, sum: u32) -> String {
    let cage = json!({"rule": "cage", "sum": sum, "cells": ["r1c1", "r1c2"]});
    json!({"puzzle": givens, "rules": [cage]}).to_string()
}

fn with_prose(givens: &str) -> String {
    json!({"puzzle": givens, "rules": [{"rule": "unapplied", "prose": "Mind the fog."}]})
        .to_string()
}

fn commands() -> Vec<String> {
    let help = run("--help", "").out;
    let lines = help.lines().skip_while(|line| !line.starts_with("Commands:")).skip(1);
    // A long description goes on in a line that is indented further.
    let lines = lines.filter(|line| !line.starts_with("   "));
    let names = lines.map_while(|line| line.split_whitespace().next());
    names.map(str::to_owned).collect()
}

#[track_caller]
fn assert_unsupported(run: &Run, cause: &str) {
    assert_eq!((run.lines(), run.code), (vec!["-\tunsupported"], 2), "{run:?}");
    assert!(run.err.contains(cause), "{run:?}");
}

/// A new command fails here until it is listed with what it does about rules.
#[test]
fn every_command_honours_the_rules_or_refuses_them() {
    let commands = commands();
    assert!(commands.len() > 10, "{commands:?}");
    for command in commands {
        let result = |options: &str| run(&format!("{command} {options}"), killer(GIVENS, 3));
        let json = |options: &str| result(&format!("--to json {options}")).json().remove(0);
        match &*command {
            "solve" => assert_eq!(result("").lines(), [RIGHT]),
            "count" => assert_eq!(result("").lines(), ["1"]),
            "candidates" => assert_eq!(json("")["candidates"][0], json!([1])),
            "compare" => assert_eq!(json("")["methods"][3]["status"], "unique"),
            "check" => assert_eq!(json(&format!("--attempt {WRONG}"))["verdict"], "broken-rule"),
            "convert" | "minimize" => assert_eq!(run("solve", result("").out).lines(), [RIGHT]),
            "hint" => assert_eq!(json("--level digit")["steps"][0]["placements"][0]["digit"], 1),
            "steps" => assert_eq!(json("")["steps"][0]["rules"], json!([0])),
            "explain" => assert_eq!(json("")["solution"], RIGHT),
            "rate" => assert_eq!((&json("")["level"], json("").get("er")), (&json!("easy"), None)),
            "canonical" | "classify" | "dedupe" | "shuffle" => {
                assert_unsupported(&result(""), "'cage'");
                assert_eq!(json("")["status"], "unsupported");
            }
            "neighbours" => assert!(result("").code == 2 && result("").err.contains("'cage'")),
            "generate" => assert!(run("generate --rules diagonal", "").out.contains(".Diagonal")),
            "filter" => assert_eq!(run("solve", result("--status unique").out).lines(), [RIGHT]),
            "suggest" => assert_eq!(result("").lines(), ["-\tunique"]),
            "split" => {
                let folder = Folder::with(&[("killer.json", &killer(GIVENS, 3))]);
                folder.run("split killer.json --parts all=1 -o {}.txt");
                assert_eq!(run("solve", folder.read("all.txt")).lines(), [RIGHT]);
            }
            "book" | "completions" | "help" | "labels" | "manual" => {}
            _ => panic!("what does {command} do with a variant?"),
        }
    }
}

#[test]
fn every_command_refuses_a_puzzle_that_needs_its_prose() {
    let check = format!("check --attempt {SOLVED}");
    let mut all = vec!["solve --first", "solve --method one-pass", "solve --method elimination"];
    all.extend([
        "solve",
        "count",
        "count --list",
        "compare",
        &check,
        "minimize",
        "minimize --list",
    ]);
    all.extend(["candidates", "candidates --exact", "candidates --after singles"]);
    all.extend(["hint", "explain", "steps", "rate", "classify", "canonical", "dedupe", "shuffle"]);
    for command in all {
        let refused = run(&format!("{command} --to line"), with_prose(TWO));
        assert_unsupported(&refused, "more than one solution");
    }
}

#[test]
fn prose_that_is_not_needed_is_warned_of() {
    let solved = run("solve -q", with_prose(LEETCODE));
    assert_eq!((solved.lines(), solved.code), (vec![SOLVED], 0));
    assert!(solved.err.contains("not applied"), "{solved:?}");
}

#[test]
fn a_variant_costs_no_other_puzzle_of_a_batch() {
    let input = [json!({"puzzle": LEETCODE}).to_string(), killer(GIVENS, 3), with_prose(TWO)];
    assert_eq!(run("solve", input.join("\n")).lines(), [SOLVED, RIGHT, "-\tunsupported"]);
    assert_eq!(run("count", input.join("\n")).lines(), ["1", "1", "-\tunsupported"]);
}

#[test]
fn every_method_and_list_goes_by_the_rules() {
    for command in ["solve --method brute-force", "solve --method elimination", "count --list"] {
        assert_eq!(run(command, killer(GIVENS, 5)).lines(), [WRONG], "{command}");
    }
}

#[test]
fn a_solution_is_written_in_every_format() {
    for format in ninefold::format::Format::ALL.iter().map(|format| format.name()) {
        for command in ["solve", "count --list"] {
            let solved = run(&format!("{command} --to {format}"), killer(GIVENS, 3));
            assert_eq!(solved.code, 0, "{command} {format}: {solved:?}");
            // A variant's board is only for people.
            if !["opensudoku", "grid"].contains(&format) {
                assert_eq!(run("solve", &*solved.out).lines(), [RIGHT], "{command}: {solved:?}");
            }
        }
    }
}

#[test]
fn a_check_names_the_broken_rule_and_its_cells() {
    let check = |format| run(&format!("check --attempt {WRONG} --to {format}"), killer(GIVENS, 3));
    assert_eq!(
        (check("line").lines(), check("line").code),
        (vec!["broken-rule\tr1c1 r1c2\tcage"], 1)
    );
    assert!(check("grid").out.contains("The cage of 3 is broken at r1c1 and r1c2"));
    let cells = json!([{"row": 1, "column": 1}, {"row": 1, "column": 2}]);
    let text = "the cage of 3 is broken at r1c1 and r1c2";
    let expected = json!([{"rule": "cage", "cells": cells, "text": text}]);
    assert_eq!(check("json").json()[0]["violations"], expected);
}

#[test]
fn a_full_grid_is_checked_against_its_rules_with_no_attempt() {
    assert_eq!(run("check", killer(RIGHT, 3)).lines(), ["correct"]);
    assert_eq!(run("check", killer(WRONG, 3)).lines(), ["-\tinvalid"]);
}

#[test]
fn givens_that_break_a_rule_are_invalid_with_the_rule() {
    for command in ["solve", "count", "count --list", "check", "candidates", "minimize"] {
        let refused = run(&format!("{command} --to json"), killer(WRONG, 3));
        let report = refused.json().remove(0);
        assert_eq!(report["status"], "invalid", "{command}");
        assert_eq!(report["violations"][0]["rule"], "cage", "{command}");
        assert!(refused.err.contains("the cage of 3 is broken at r1c1 and r1c2"), "{refused:?}");
    }
}

#[test]
fn a_mistyped_sum_is_named() {
    let failed = run("solve", killer(GIVENS, 30));
    assert!(failed.err.contains("Without the cage of 30 at r1c1 and r1c2 it has"), "{failed:?}");
}

#[test]
fn a_grid_without_boxes_is_solved_listed_and_checked_as_a_line() {
    let solution = "1234523451345124512351234";
    let square = json!({"puzzle": format!("{}.....", &solution[..20]), "box": "1x5"}).to_string();
    assert_eq!(run("solve", &*square).lines(), [solution]);
    assert_eq!(run("count --list", &*square).lines(), [solution]);
    assert_eq!(run(&format!("check --attempt {solution}"), square).lines(), ["correct"]);
}

#[test]
fn a_variant_in_an_against_file_ends_the_run() {
    let refused = run_with(&["dedupe", "--against", &killer(LEETCODE, 8)], LEETCODE);
    assert_eq!((&*refused.out, refused.code), ("", 2));
    assert!(refused.err.contains("unsupported: the rule 'cage'"), "{refused:?}");
}

#[test]
fn a_grid_without_its_rules_does_not_replace_the_variant() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("killer.txt");
    let name = path.to_str().unwrap();
    std::fs::write(&path, killer(GIVENS, 3)).unwrap();
    for command in ["solve", "candidates"] {
        assert_eq!(run_with(&[command, name, "--to", "line", "-o", name], "").code, 2);
        assert_eq!(std::fs::read_to_string(&path).unwrap(), killer(GIVENS, 3));
    }
}
