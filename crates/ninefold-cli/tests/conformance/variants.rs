//! Published variants, each in the format that it came in.

use crate::audit::audit_path;
use crate::support::{Run, run};
use crate::{read, table};
use ninefold::logic::{HintRequest, PathKind, Repertoire};
use ninefold::{Puzzle, Solver, Technique};
use serde_json::Value;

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
    let explanation = Solver::new().explain_on(&request, PathKind::Short).unwrap();
    let outcome = Solver::new().solve(puzzle);
    audit_path(explanation.start(), explanation.steps(), outcome.result().unwrap());
    explanation.is_complete()
}

with_data! {
    fn logic_finishes_the_puzzles_of_solo() {
        for list in ["solo-x-9", "solo-jigsaw-9", "solo-killer-9"] {
            let rows = table(&format!("variants/lists/{list}.tsv"));
            let finished = rows.iter().filter(|row| explains(&row[0].parse().unwrap(), Repertoire::ALL)).count();
            assert!(100 * finished >= 99 * rows.len(), "{list}: {finished}");
        }
    }

    fn no_step_is_false_in_a_published_variant() {
        let unique = cases("solve").into_iter().filter(|case| case["solutions"] == 1);
        // Nets that ask the rules take most of the time, so only some puzzles get them.
        let quicker = Repertoire::ALL.without([Technique::DynamicForcingChainPlus]);
        let repertoire = |index: usize| if index.is_multiple_of(6) { Repertoire::ALL } else { quicker.clone() };
        let is_finished = |(index, case): &(usize, Value)| explains(&input(case).parse().unwrap(), repertoire(*index));
        let finished = unique.enumerate().filter(is_finished).count();
        assert!(finished >= 155, "{finished}");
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
