//! Published variants, each in the format that it came in.

use crate::audit::audit_path;
use crate::support::{Run, run};
use crate::{read, sample, table};
use ninefold::logic::{HintRequest, PathKind, Repertoire};
use ninefold::{Error, Limits, Puzzle, Solver};
use serde_json::Value;
use std::time::Duration;

/// `need` is `solve`, `refuse` or `either`.
fn cases(need: &str) -> Vec<Value> {
    let text = read("variants/cases.jsonl");
    let all = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let cases: Vec<Value> = all.filter(|case| case["need"] == need).collect();
    assert!(!cases.is_empty());
    cases
}

fn input(case: &Value) -> &str {
    case["input"].as_str().unwrap()
}

fn is_unsupported(run: &Run) -> bool {
    run.lines() == ["-\tunsupported"] && run.code == 2
}

/// One solution has spaces between its numbers.
fn as_line(solution: &str) -> String {
    match solution.contains(' ') {
        true => solution
            .split(' ')
            .map(|number| format!("{:X}", number.parse::<u8>().unwrap()))
            .collect(),
        false => solution.to_owned(),
    }
}

/// The timeout only keeps a failure from hanging. A case's 2 means two or more.
fn is_right(case: &Value, text: &str) -> bool {
    let (command, expected) = match case["solutions"].as_u64().unwrap() {
        1 => ("solve", as_line(case["solution"].as_str().unwrap())),
        2 => ("count --limit 2", "2+".to_owned()),
        count => ("count", count.to_string()),
    };
    run(&format!("{command} --timeout 60"), text).lines() == [expected]
}

#[track_caller]
fn assert_all(cases: &[Value], holds: impl Fn(&Value) -> bool) {
    let failing = cases.iter().filter(|case| !holds(case));
    let names: Vec<String> = failing.map(|case| case["name"].to_string()).collect();
    assert!(names.is_empty(), "{names:?}");
}

/// At most `most_refused` of the cases may have a rule that the format cannot hold.
#[track_caller]
fn assert_round_trips(format: &str, most_refused: usize) {
    let refused = std::cell::Cell::new(0);
    let mut solvable = cases("solve");
    solvable.retain(|case| case["solutions"] != 0);
    assert_all(&solvable, |case| {
        let written = run(&format!("convert --to {format}"), input(case));
        refused.set(refused.get() + usize::from(is_unsupported(&written)));
        is_unsupported(&written) || is_right(case, &written.out)
    });
    assert!(refused.get() <= most_refused, "{} were refused", refused.get());
}

/// Explains a puzzle with one solution, replays the path, and says whether it is complete.
fn explains(puzzle: &Puzzle, repertoire: Repertoire) -> bool {
    let request = HintRequest::new(puzzle.clone(), None).using(repertoire);
    // A few puzzles take minutes of case splits. They count as unfinished.
    let solver = Solver::new().limits(Limits::new().timeout(Duration::from_secs(30)));
    let explanation = match solver.explain_on(&request, PathKind::Short) {
        Err(Error::Limit) => return false,
        explained => explained.unwrap(),
    };
    let outcome = Solver::new().solve(puzzle);
    audit_path(explanation.start(), explanation.steps(), outcome.result().unwrap());
    explanation.is_complete()
}

/// The players' forum has puzzles that were made to resist logic.
fn unique_cases(are_from_the_forum: bool) -> Vec<Puzzle> {
    let is_from_the_forum =
        |case: &Value| case["credit"].to_string().to_lowercase().contains("forum");
    let mut cases = cases("solve");
    cases.retain(|case| case["solutions"] == 1 && is_from_the_forum(case) == are_from_the_forum);
    cases.iter().map(|case| input(case).parse().unwrap()).collect()
}

with_data! {
    fn logic_finishes_the_puzzles_of_solo() {
        for list in ["solo-x-9", "solo-jigsaw-9", "solo-killer-9"] {
            let rows = table(&format!("variants/lists/{list}.tsv"));
            let finished = rows.iter().filter(|row| explains(&row[0].parse().unwrap(), Repertoire::ALL)).count();
            assert!(100 * finished >= 99 * rows.len(), "{list}: {finished}");
        }
    }

    fn logic_finishes_most_variants_by_setters() {
        let cases = unique_cases(false);
        let patterns = Repertoire::from_names(&[""; 0], &["forcing"]).unwrap();
        let (offset, every) = sample();
        let sampled: Vec<&Puzzle> = cases.iter().skip(offset).step_by(every).collect();
        let stuck: Vec<_> = sampled.iter().filter(|puzzle| !explains(puzzle, patterns.clone())).collect();
        // A case split takes seconds, so a sample has few of those.
        let split = stuck.iter().step_by(every.min(3)).filter(|puzzle| explains(puzzle, Repertoire::ALL)).count();
        let by_patterns = sampled.len() - stuck.len();
        let least_share = if every == 1 { 70 } else { 55 };
        assert!(100 * by_patterns >= least_share * sampled.len(), "{by_patterns} of {}", sampled.len());
        assert!(every > 1 || 100 * (by_patterns + split) >= 92 * cases.len(), "{by_patterns} + {split}");
    }

    fn no_step_is_false_in_a_variant_from_the_forum() {
        let (offset, every) = sample();
        let patterns = Repertoire::from_names(&[""; 0], &["forcing"]).unwrap();
        for puzzle in unique_cases(true).iter().skip(offset).step_by(2 * every - 1) {
            explains(puzzle, patterns.clone());
        }
    }

    fn every_supported_variant_is_solved() {
        assert_all(&cases("solve"), |case| is_right(case, input(case)));
    }

    fn a_variant_with_rules_that_we_cannot_apply_is_unsupported() {
        // ISS's automata and variables are rules of ours too, so those must not be refused.
        let is_general = |case: &Value| [".NFA", ".Regex", ".Var"].iter().any(|item| input(case).starts_with(item));
        assert_all(&cases("refuse"), |case| is_unsupported(&run("solve", input(case))) != is_general(case));
    }

    fn no_other_variant_gets_a_wrong_answer() {
        assert_all(&cases("either"), |case| {
            is_unsupported(&run("solve", input(case))) || is_right(case, input(case))
        });
    }

    fn variants_survive_our_json() {
        assert_round_trips("json", 0);
    }

    fn variants_survive_iss_text() {
        assert_round_trips("iss", 0);
    }

    fn variants_survive_a_link() {
        assert_round_trips("fpuzzles", 8);
    }

    fn every_variant_survives_a_link_to_sudokupad() {
        assert_round_trips("sudokupad", 0);
    }

    fn both_editors_get_the_same_puzzle() {
        assert_all(&cases("solve"), |case| {
            let through = |format: &str| {
                let link = run(&format!("convert --to {format}"), input(case)).out;
                run("convert --to json", link).out
            };
            let is_only_drawn = is_unsupported(&run("convert --to fpuzzles", input(case)));
            is_only_drawn || through("fpuzzles") == through("sudokupad")
        });
    }
}
