use super::*;
use ninefold::json::Report;
use ninefold::logic::CandidateView;
use ninefold::{DigitSet, Error, Grid, Limits, Method, Shape, Solver, Status, Verdict};

const BLANK: &str = "................";

fn grid(text: &str) -> Grid {
    text.parse().unwrap()
}

#[test]
fn givens_that_break_a_rule_are_invalid_for_every_call() {
    let broken = variant("13..............", &[CAGE]);
    let expected = "the cage of 3 is broken at r1c1 and r1c2";
    let solver = Solver::new();
    let mut errors = vec![
        solver.count(&broken, 0).error(&broken),
        solver.solve_many([&broken])[0].result().err(),
        solver.check(&broken, &grid(SOLVED)).err(),
        solver.candidates(&broken, CandidateView::Allowed).err(),
        solver.exact_candidates(&broken).err(),
        solver.minimize(&broken).err(),
    ];
    for &method in Method::ALL {
        errors.push(Solver::new().method(method).solve(&broken).result().err());
    }
    for error in errors {
        let error = error.unwrap();
        assert_eq!((error.status(), &*error.to_string()), (Status::Invalid, expected));
    }
}

#[test]
fn a_check_names_the_broken_rule_and_its_cells() {
    let attempt = grid(OTHER_SOLUTION);
    let check = Solver::new().check(&variant(AMBIGUOUS, &[CAGE]), &attempt).unwrap();
    assert_eq!((check.verdict(), &*names(&check.cells())), (Verdict::BrokenRule, "r1c1 r1c2"));
    assert!(check.to_string().starts_with("the cage of 3 is broken at r1c1 and r1c2"), "{check}");
    let report = Report::of_check(&check, &attempt);
    assert_eq!((report.violations[0].rule, report.violations[0].cells.len()), ("cage", 2));
}

#[test]
fn the_boxes_that_a_jigsaw_replaced_have_no_clashes() {
    let jigsaw = variant("123423413412....", &[ROWS_AS_REGIONS]);
    for &method in Method::ALL {
        assert_eq!(Solver::new().method(method).solve(&jigsaw).result(), Ok(&grid(CYCLIC)));
    }
    let check = Solver::new().check(&jigsaw, &grid("12342341341241..")).unwrap();
    assert_eq!(check.verdict(), Verdict::Incomplete);
    assert!(Solver::new().candidates(&jigsaw, CandidateView::Allowed).is_ok());
}

#[test]
fn an_unsolvable_jigsaw_is_not_blamed_on_a_box() {
    let jigsaw =
        variant("12..2..3........", &[ROWS_AS_REGIONS, r#"{"rule": "odd", "cell": "r1c4"}"#]);
    assert_eq!(Solver::new().solve(&jigsaw).result(), Err(Error::Unsolvable));
}

#[test]
fn candidates_leave_out_what_a_rule_forbids() {
    let allowed = Solver::new().candidates(&variant(BLANK, &[CAGE]), CandidateView::Allowed);
    let sets: Vec<String> = allowed.unwrap().sets()[..3].iter().map(DigitSet::to_string).collect();
    assert_eq!(sets, ["12", "12", "1234"]);
}

#[test]
fn a_side_without_boxes_works_in_every_method() {
    let shape = Shape::for_variant(5).unwrap();
    let solution: Vec<u8> = (0..25).map(|index| (index / 5 + index) % 5 + 1).collect();
    let mut values = solution.clone();
    values[20..].fill(0);
    let square = Puzzle::new(Grid::from_values(shape, &values).unwrap());
    for &method in Method::ALL {
        assert_eq!(
            Solver::new().method(method).solve(&square).result().unwrap().values(),
            solution
        );
    }
    let minimal = Solver::new().minimize(&square).unwrap();
    assert_eq!(Solver::new().solve(&minimal).result().unwrap().values(), solution);
}

#[test]
fn a_textbook_method_looks_at_its_limits_after_each_digit_of_a_variant() {
    let open = variant(&".".repeat(81), &["anti-knight"]);
    let solver = Solver::new().method(Method::BruteForce);
    let outcome = solver.limits(Limits::new().stop_when(|work| work >= 5)).solve(&open);
    assert_eq!((outcome.status(), outcome.stats().placements), (Status::Limit, 5));
}

#[test]
fn a_mistyped_sum_is_named_as_the_slip() {
    let wrong = r#"{"rule": "cage", "sum": 2, "cells": ["r3c1", "r3c2"]}"#;
    let slip = Solver::new().find_slip(&variant(AMBIGUOUS, &[CAGE, wrong]), Status::Invalid);
    let slip = slip.unwrap().unwrap();
    assert_eq!(slip.rules(), [rule(wrong)]);
    assert!(slip.to_string().starts_with("Without the cage of 2 at r3c1 and r3c2 it"), "{slip}");
}

#[test]
fn a_sukakus_marks_do_not_hide_a_slip_in_a_rule() {
    let wrong = r#"{"rule": "even", "cell": "r1c1"}"#;
    let mut marks = [Shape::new(2, 2).unwrap().digits(); 16];
    marks[2] = DigitSet::from_bits(0b0100);
    let sukaku = variant(AMBIGUOUS, &[wrong]).with_sukaku(&marks).unwrap();
    assert_eq!(Solver::new().suspect_rules(&sukaku), Ok(vec![rule(wrong)]));
}

#[test]
fn ignoring_marks_keeps_the_rules_and_counts_on_them() {
    let killer = variant(AMBIGUOUS, &[CAGE]);
    let marked = killer.clone().with_sukaku(&[DigitSet::from_bits(1); 16]).unwrap();
    assert_eq!(marked.ignoring_marks(), killer);
}

#[test]
fn an_attempts_marks_are_judged_without_the_boxes_of_a_jigsaw() {
    let jigsaw = variant("12342.4134124123", &[ROWS_AS_REGIONS]);
    let verdict_with = |marks_at_r2c2: u32| {
        let mut notes = [DigitSet::new(); 16];
        notes[5] = DigitSet::from_bits(marks_at_r2c2);
        let attempt = puzzle("1234..4134124123").with_notes(&notes).unwrap();
        let played = jigsaw.as_played_in(&attempt).unwrap();
        assert_eq!(played.rules(), jigsaw.rules());
        Solver::new().check(&played, &played.position()).unwrap().verdict()
    };
    assert_eq!(verdict_with(0b0100), Verdict::Incomplete);
    assert_eq!(verdict_with(0b1000), Verdict::WrongMarks);
}
