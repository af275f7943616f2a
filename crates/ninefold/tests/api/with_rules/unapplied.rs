//! Puzzles that came with prose or drawings.

use super::refusing::{errors_of_classic_calls, errors_of_logic};
use super::*;
use crate::support::{LEETCODE, LEETCODE_SOLVED, TWO_SOLUTIONS};
use ninefold::format::{Format, Record};
use ninefold::logic::CandidateView;
use ninefold::rules::Unapplied;
use ninefold::{Error, Grid, Method, Solver, Status, play};
use std::ops::ControlFlow;

/// `stored` is the solution that came with it, or nothing.
fn with_prose(puzzle: Puzzle, stored: &str) -> Puzzle {
    let solution = stored.bytes().map(|symbol| symbol - b'0').collect();
    let prose = Unapplied { prose: "Mind the fog.".into(), solution, ..Unapplied::default() };
    puzzle.with_rules([prose.into()]).unwrap()
}

/// The error of each call that honours rules.
fn errors_of_other_calls(puzzle: &Puzzle) -> Vec<Option<Error>> {
    let solver = Solver::new();
    let blank = Grid::new(puzzle.shape());
    let mut errors = vec![
        solver.clone().first(true).solve(puzzle).result().err(),
        solver.solve_many([puzzle])[0].result().err(),
        solver.clone().first(true).solve_many([puzzle])[0].result().err(),
        solver.count(puzzle, 1).error(puzzle),
        solver.count_many([puzzle], 0)[0].error(puzzle),
        solver.for_each_solution(puzzle, 0, |_| ControlFlow::Continue(())).error(puzzle),
        solver.check(puzzle, &blank).err(),
        solver.check_many([(puzzle, &blank)]).remove(0).err(),
        solver.candidates(puzzle, CandidateView::Allowed).err(),
        solver.exact_candidates(puzzle).err(),
        solver.minimize(puzzle).err(),
        solver.redundant_givens(puzzle).err(),
        solver.suspect_givens(puzzle).err(),
        solver.ambiguous_cells(puzzle).err(),
        solver.figure_of(puzzle, true).1,
    ];
    for &method in Method::ALL {
        errors.push(Solver::new().method(method).solve(puzzle).result().err());
    }
    errors.extend(errors_of_logic(puzzle));
    errors
}

fn assert_needs_its_prose(puzzle: &Puzzle, finding: &str) {
    let mut errors = errors_of_other_calls(puzzle);
    if puzzle.rules().is_classic() {
        errors.extend(errors_of_classic_calls(puzzle));
    }
    for (call, error) in errors.into_iter().enumerate() {
        let error = error.unwrap_or_else(|| panic!("call {call} gave an answer"));
        assert_eq!(error.status(), Status::Unsupported, "call {call}: {error}");
        assert!(error.to_string().contains(finding), "call {call}: {error}");
    }
}

#[test]
fn several_solutions_are_unsupported_and_not_multiple() {
    assert_needs_its_prose(&with_prose(puzzle(TWO_SOLUTIONS), ""), "more than one solution");
    assert_needs_its_prose(&with_prose(variant(&".".repeat(16), &[CAGE]), ""), "more than one");
}

#[test]
fn no_solution_is_unsupported_and_not_unsolvable_or_invalid() {
    assert_needs_its_prose(&with_prose(puzzle(&LEETCODE.replacen('.', "1", 1)), ""), "no solution");
    assert_needs_its_prose(&with_prose(puzzle(CYCLIC), ""), "no solution");
    assert_needs_its_prose(&with_prose(variant(OTHER_SOLUTION, &[CAGE]), ""), "no solution");
}

#[test]
fn another_solution_than_the_stored_one_is_unsupported() {
    assert_needs_its_prose(&with_prose(variant(AMBIGUOUS, &[CAGE]), OTHER_SOLUTION), "stored");
}

#[test]
fn prose_that_is_not_needed_stops_no_call() {
    let classic = with_prose(puzzle(LEETCODE), LEETCODE_SOLVED);
    let killer = with_prose(variant(AMBIGUOUS, &[CAGE]), SOLVED);
    let mut errors = errors_of_classic_calls(&classic);
    errors.extend([classic, killer].iter().flat_map(errors_of_other_calls));
    assert!(errors.iter().all(Option::is_none), "{errors:?}");
}

#[test]
fn nothing_is_listed_for_a_puzzle_that_needs_its_prose() {
    let needy = with_prose(puzzle(TWO_SOLUTIONS), "");
    let count = Solver::new().for_each_solution(&needy, 0, |grid| panic!("{grid} was listed"));
    assert_eq!(count.status(), Status::Unsupported);
}

#[test]
fn minimizing_keeps_the_prose_and_drops_the_same_givens() {
    let minimal = Solver::new().minimize(&with_prose(puzzle(LEETCODE), LEETCODE_SOLVED)).unwrap();
    assert!(minimal.has_unapplied());
    assert_eq!(minimal.givens(), Solver::new().minimize(&puzzle(LEETCODE)).unwrap().givens());
}

#[test]
fn a_shuffle_moves_the_stored_solution_too() {
    let original = with_prose(puzzle(LEETCODE), LEETCODE_SOLVED);
    let moved = Solver::new().try_shuffle_many([(0, &original)], 1, 1).remove(0).unwrap().remove(0);
    assert!(moved.has_unapplied());
    assert_eq!(Solver::new().solve(&moved).status(), Status::Unique);
}

#[test]
fn the_page_solves_a_puzzle_only_if_it_can_do_without_its_prose() {
    let load = |givens| {
        let record = Record::new(with_prose(puzzle(givens), ""));
        play::read(Format::Json.write(&record).as_bytes())
    };
    let loaded = load(LEETCODE);
    assert_eq!(play::solve(&loaded.boards[0]).unwrap().status, "unique");
    assert!(loaded.errors.is_empty(), "{loaded:?}");
    assert!(load(TWO_SOLUTIONS).errors[0].contains("help is off"));
    assert_eq!(play::solve(&load(TWO_SOLUTIONS).boards[0]).unwrap().status, "unsupported");
}
