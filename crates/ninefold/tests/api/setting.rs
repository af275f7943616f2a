//! A setter's tools, held to a list of all the draft's solutions.

use crate::support::{TWO_SOLUTIONS, partial_grid, puzzle, seeded, steps_of};
use ninefold::logic::{HintRequest, PathKind};
use ninefold::rules::{Cage, GridRule};
use ninefold::{
    CandidateCounts, Cell, Digit, Error, Grid, Hint, Limits, Puzzle, Shape, Solver, Status,
    Technique,
};
use proptest::prelude::*;
use serde_json::json;
use std::ops::ControlFlow;

/// A candidate, its count, and whether that is exact.
type Row = (Cell, Digit, u64, bool);

fn solutions_of(draft: &Puzzle) -> Vec<Grid> {
    let mut solutions = Vec::new();
    Solver::new().for_each_solution(draft, 0, |solution| {
        solutions.push(solution.clone());
        ControlFlow::Continue(())
    });
    solutions
}

fn counted_one_by_one(draft: &Puzzle, solutions: &[Grid], limit: u64) -> Vec<Row> {
    let limit = if limit == 0 { u64::MAX } else { limit };
    let mut rows = Vec::new();
    for cell in draft.shape().cells().filter(|&cell| draft.givens().get(cell).is_none()) {
        for digit in draft.shape().digits() {
            let count = solutions.iter().filter(|own| own.get(cell) == Some(digit)).count() as u64;
            if count > 0 {
                rows.push((cell, digit, count.min(limit), count < limit));
            }
        }
    }
    rows
}

fn rows_of(counted: &CandidateCounts) -> Vec<Row> {
    let counts = counted.counts().iter();
    counts.map(|own| (own.cell(), own.digit(), own.solutions(), own.is_exact())).collect()
}

/// Drafts for each of the three searches: classics of 9×9 and of other sizes, and killers.
fn drafts() -> impl Strategy<Value = Puzzle> {
    let grids = prop_oneof![
        partial_grid(Shape::new(2, 2).unwrap(), 0..40),
        partial_grid(Shape::new(2, 3).unwrap(), 25..45),
        partial_grid(Shape::CLASSIC, 38..50),
    ];
    let drafts = (grids, any::<bool>()).prop_map(|(grid, has_cage)| {
        let classic = Puzzle::from(grid);
        let outcome = Solver::new().first(true).solve(&classic);
        let sum = outcome.solution().unwrap().values()[..2].iter().map(|&own| u32::from(own)).sum();
        let cage = Cage::new([Cell::new(0, 0), Cell::new(0, 1)], sum);
        classic.with_rules(has_cage.then(|| cage.into())).unwrap()
    });
    drafts.prop_filter("too many to list", |draft| Solver::new().count(draft, 3000).is_exact())
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn counts_and_suggestions_are_those_of_the_solutions(
        draft in drafts(),
        limit in prop::sample::select(vec![0, 1, 2, 5, 70]),
        top in 0..6_usize,
    ) {
        let solutions = solutions_of(&draft);
        let mut expected = counted_one_by_one(&draft, &solutions, limit);
        let counted = Solver::new().candidate_counts(&draft, limit).unwrap();
        prop_assert_eq!(&rows_of(&counted), &expected);
        prop_assert_eq!(counted.status() == Status::Unique, solutions.len() == 1);

        expected.retain(|&(cell, digit, ..)| solutions.iter().any(|own| own.get(cell) != Some(digit)));
        expected.sort_by_key(|&(_, _, count, _)| count);
        let ties = expected.iter().filter(|row| row.3 && row.2 == expected[0].2).count();
        if top > 0 {
            expected.truncate(top.max(ties));
        }
        prop_assert_eq!(rows_of(&Solver::new().suggest(&draft, top, limit).unwrap()), expected);
    }

    #[test]
    fn a_path_through_a_draft_loses_no_solution(draft in drafts()) {
        let solutions = solutions_of(&draft);
        let request = HintRequest::new(draft, None).allowing_drafts();
        let explanation = Solver::new().explain_on(&request, PathKind::Short).unwrap();
        prop_assert_eq!(explanation.status() == Status::Multiple, solutions.len() > 1);
        let end = explanation.end();
        for (cell, digit) in solutions.iter().flat_map(Grid::filled) {
            prop_assert!(end.grid().get(cell) == Some(digit) || end.get(cell).contains(digit));
        }
    }
}

#[test]
fn a_sukakus_marks_are_counted_under() {
    let mut marks = vec![vec![1, 2, 3, 4]; 16];
    marks[0] = vec![1, 2];
    let sukaku =
        puzzle(&json!({"puzzle": ".".repeat(16), "marks": marks, "sukaku": true}).to_string());
    let counted = Solver::new().candidate_counts(&sukaku, 5).unwrap();
    assert_eq!(rows_of(&counted), counted_one_by_one(&sukaku, &solutions_of(&sukaku), 5));
}

#[test]
fn an_empty_grid_gets_only_capped_counts() {
    let suggested = Solver::new().suggest(&puzzle(&".".repeat(81)), 3, 100).unwrap();
    let counts: Vec<String> = suggested.counts().iter().map(ToString::to_string).collect();
    assert_eq!(counts, ["100+"; 3]);
}

#[test]
fn the_limits_end_the_counting() {
    let solver = Solver::new().limits(Limits::new().stop_when(|work| work > 20_000));
    let empty = puzzle(&".".repeat(81));
    assert_eq!(solver.suggest(&empty, 1, 0), Err(Error::Limit));
    let diagonal = empty.with_rules([GridRule::Diagonal.into()]).unwrap();
    assert_eq!(solver.candidate_counts(&diagonal, 0), Err(Error::Limit));
}

#[test]
fn spare_rules_are_counted_among_all_the_rules() {
    let cage = |sum, cells| json!({"rule": "cage", "sum": sum, "cells": cells});
    let prose = json!({"rule": "unapplied", "prose": "Have fun."});
    let rules = [prose, cage(3, ["r1c1", "r1c2"]), cage(7, ["r3c3", "r3c4"])];
    let draft = puzzle(&json!({"puzzle": ".2.4.4.221434321", "rules": rules}).to_string());
    assert_eq!(Solver::new().redundant(&draft).unwrap().rules, [2]);
}

#[test]
fn a_dot_that_excuses_its_edge_is_not_spare() {
    let dot = |cells| json!({"rule": "white-dot", "cells": cells, "difference": 3});
    let solution = "1234432121433412";
    let banned = json!({"rule": "negative-kropki", "differences": [3], "ratios": []});
    let mut rules =
        vec![banned, dot(["r1c4", "r2c4"]), dot(["r1c1", "r2c1"]), dot(["r3c2", "r3c3"])];
    rules.extend([dot(["r3c2", "r4c2"]), dot(["r3c3", "r4c3"]), dot(["r4c2", "r4c3"])]);
    let draft = puzzle(&json!({"puzzle": solution, "rules": rules}).to_string());
    assert_eq!(Solver::new().redundant(&draft).unwrap().rules, [0]);
}

#[test]
fn only_a_request_that_allows_drafts_takes_one() {
    let request = HintRequest::new(puzzle(TWO_SOLUTIONS), None);
    assert_eq!(Solver::new().hint_on(&request), Err(Error::Multiple));
    assert_eq!(Solver::new().explain_on(&request, PathKind::Short), Err(Error::Multiple));

    let request = request.allowing_drafts();
    assert_eq!(Solver::new().explain_on(&request, PathKind::Rated), Err(Error::Multiple));
    let explanation = Solver::new().explain_on(&request, PathKind::Short).unwrap();
    let exact = Solver::new().exact_candidates(request.puzzle()).unwrap();
    let open_cells = exact.sets().iter().filter(|set| set.len() > 1).count();
    assert_eq!(explanation.end().grid().filled_count(), 81 - open_cells);
    assert_eq!(explanation.level(), None);
}

#[test]
fn a_hint_gives_the_eliminations_of_a_draft_that_has_no_digit_to_place() {
    let draft = puzzle(
        r#"{"size": 4, "rules": [{"rule": "formula", "formula": "r1c1 + r1c2 == 2 * r3c3"}]}"#,
    );
    let (hint, status) =
        Solver::new().hint_with_status(&HintRequest::new(draft, None).allowing_drafts()).unwrap();
    assert_eq!((hint.kind(), status), ("eliminations", Status::Multiple));
    assert_eq!(hint.steps_at(ninefold::HintLevel::Where), []);
    assert!(hint.text(ninefold::HintLevel::Why).contains("So r3c3 cannot be 1 or 4."));
}

#[test]
fn a_mistake_in_a_draft_is_an_entry_that_no_solution_has() {
    let hint_for = |attempt: &str| {
        let request = HintRequest::new(puzzle(".2.4.4.221434321"), Some(puzzle(attempt)));
        let (hint, status) = Solver::new().hint_with_status(&request.allowing_drafts()).unwrap();
        assert_eq!(status, Status::Multiple);
        hint
    };
    assert_eq!(hint_for("12.4.4.221434321").kind(), "route");
    assert_eq!(hint_for("32.4.4.221434321").kind(), "route");
    assert_eq!(hint_for("3214143221434321"), Hint::Solved);
    let Hint::Mistake(mistake) = hint_for("12.4.43221434321") else { panic!("no mistake") };
    assert_eq!(mistake.cells(), [Cell::new(1, 2)]);
}

#[test]
fn overlapping_grids_are_counted_too() {
    let empty = puzzle(&json!({"puzzle": ".".repeat(153), "grids": ["r1c1", "r7c7"]}).to_string());
    let mut givens = Solver::new().first(true).solve(&empty).solution().unwrap().clone();
    for cell in empty.shape().cells().filter(|cell| cell.row() < 2) {
        givens.set(cell, None);
    }
    let draft = Puzzle::from(givens);
    let counted = Solver::new().candidate_counts(&draft, 2).unwrap();
    assert_eq!(counted.status(), Status::Multiple);
    assert_eq!(rows_of(&counted), counted_one_by_one(&draft, &solutions_of(&draft), 2));
}

#[test]
fn a_step_does_not_speak_for_every_dashed_arrow() {
    let rule = r#"{"rule": "pattern", "pattern": "[12]4", "cells": ["r1c1", "r1c2"]}"#;
    let draft = puzzle(&format!(r#"{{"puzzle": "................", "rules": [{rule}]}}"#));
    let steps = Technique::ALL.iter().flat_map(|&own| steps_of(&draft, own));
    let texts: String = steps.map(|step| step.text().to_owned()).collect();
    assert!(texts.contains("this dashed arrow") && !texts.contains("a dashed arrow"), "{texts}");
}

#[test]
fn an_explanation_does_not_prove_again_what_it_has_settled() {
    let line =
        |rule: &str, cells: &str| json!({"rule": rule, "cells": Vec::from_iter(cells.split(' '))});
    let mut formula = line("formula", "r1c1 r1c2 r2c3 r3c3");
    (formula["formula"], formula["colour"]) = ("square(a+b)".into(), "yellow".into());
    let rules = [
        formula,
        json!({"rule": "cage", "cells": ["r1c5", "r1c6", "r2c6"], "sum": 23}),
        line("whisper", "r4c1 r5c1 r6c2 r6c3 r5c4"),
        line("region-sum", "r3c4 r4c4 r5c5 r5c6"),
        line("thermometer", "r2c1 r3c1 r3c2 r4c2 r4c3"),
        line("renban", "r2c4 r2c5 r3c5 r3c6 r4c6"),
    ];
    let givens = ["..32..", "......", ".....2", "..6...", "...653", "7....."];
    let set = puzzle(&json!({"digits": "1..9", "puzzle": givens, "rules": rules}).to_string());
    let path = Solver::new().explain(&set).unwrap();
    let texts: Vec<&str> = path.steps().iter().map(|step| step.text()).collect();
    assert_eq!(texts.concat().matches("the formula").count(), 1, "{texts:#?}");
}
