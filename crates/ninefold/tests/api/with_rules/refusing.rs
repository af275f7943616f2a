use super::*;
use crate::support::LEETCODE;
use ninefold::format::{Format, Record};
use ninefold::logic::{CandidateView, HintRequest, PathKind};
use ninefold::play::{self, Board};
use ninefold::{Canonical, Error, Grid, Recipe, Shape, Shuffle, Solver, Status, Technique};

/// The error of each call that knows only classic Sudoku.
pub(super) fn errors_of_classic_calls(puzzle: &Puzzle) -> Vec<Option<Error>> {
    let solver = Solver::new();
    vec![
        solver.explain_on(&HintRequest::new(puzzle.clone(), None), PathKind::Rated).err(),
        solver.rate(puzzle).err(),
        solver.canonical(puzzle).err(),
        Canonical::of(puzzle).err(),
        solver.try_shuffle_many([(0, puzzle)], 1, 1).remove(0).err(),
    ]
}

/// The error of each call that takes steps.
pub(super) fn errors_of_logic(puzzle: &Puzzle) -> Vec<Option<Error>> {
    let solver = Solver::new();
    let attempt = Puzzle::new(puzzle.givens().clone());
    let request = HintRequest::new(puzzle.clone(), None);
    vec![
        solver.hint(puzzle).err(),
        solver.hint_on(&HintRequest::new(puzzle.clone(), Some(attempt))).err(),
        solver.steps(&request, None).err(),
        solver.hint_on(&request.ignoring_marks()).err(),
        solver.explain(puzzle).err(),
        solver.level_of(puzzle).err(),
        solver.candidates(puzzle, CandidateView::After(Technique::NakedSingle)).err(),
    ]
}

#[test]
fn every_call_that_takes_steps_takes_a_variant() {
    assert!(errors_of_logic(&easy_variant()).iter().all(Option::is_none));
}

fn assert_refused(puzzle: &Puzzle, name: &str) {
    for error in errors_of_classic_calls(puzzle) {
        let error = error.unwrap();
        assert_eq!(error.status(), Status::Unsupported);
        assert!(error.to_string().contains(&format!("'{name}'")), "{error}");
    }
}

/// Its givens alone have one solution, so nothing but the gate could stop a call.
fn easy_variant() -> Puzzle {
    variant(LEETCODE, &[r#"{"rule": "even", "cell": "r1c3"}"#])
}

#[test]
fn classic_calls_name_the_rule_that_they_cannot_handle() {
    assert_refused(&easy_variant(), "even");
}

#[test]
fn classic_calls_refuse_a_side_without_boxes() {
    assert_refused(&Grid::new(Shape::for_variant(7).unwrap()).into(), "no-boxes");
}

#[test]
fn a_shuffle_never_gives_a_variant_without_its_rules() {
    let shuffle = Shuffle::new(Shape::CLASSIC, 1, 0, 0);
    let error = Error::from(shuffle.puzzle(&easy_variant()).unwrap_err());
    assert_eq!(error.status(), Status::Unsupported);
    assert!(Record::new(easy_variant()).shuffled(&shuffle, &mut Vec::new()).is_err());
    assert!(Solver::new().try_shuffle_many([(0, &easy_variant())], 1, 2)[0].is_err());
}

#[test]
fn a_recipe_with_a_sum_of_its_own_is_unsupported() {
    let cage =
        ninefold::rules::Cage::new([ninefold::Cell::new(0, 0), ninefold::Cell::new(1, 0)], 3);
    let recipe = Recipe::new(1).rules([cage]);
    let error = recipe.check().unwrap_err();
    assert!(error.is_unsupported() && error.to_string().contains("'cage'"), "{error}");
    assert!(Solver::new().generate(&recipe, 0..1).is_err());
}

#[test]
fn rules_that_no_grid_obeys_are_refused_in_any_batch() {
    let shape = ninefold::Shape::new(2, 2).unwrap();
    let recipe = Recipe::new(1).shape(shape).rules([ninefold::rules::GridRule::AntiKing]);
    for indices in [0..1, 5..5, 5..6] {
        let error = Solver::new().generate(&recipe, indices).unwrap_err();
        assert_eq!(error.to_string(), "no 4×4 grid obeys anti-king");
    }
}

#[test]
fn a_later_batch_with_no_grid_is_impossible_before_its_limit() {
    let shape = ninefold::Shape::new(2, 2).unwrap();
    let recipe = Recipe::new(1).shape(shape).persistent(true);
    let impossible = recipe.clone().rules([ninefold::rules::GridRule::AntiKing]);
    let limits = ninefold::Limits::new().timeout(std::time::Duration::from_secs(5));
    let error = Solver::new().limits(limits).generate(&impossible, 5..6).unwrap_err();
    assert_eq!(error.to_string(), "no 4×4 grid obeys anti-king");

    // The verdict is remembered, so a solver that may do no work has it too.
    let idle = Solver::new().limits(ninefold::Limits::new().stop_when(|_| true));
    assert_eq!(idle.generate(&impossible, 6..7).unwrap_err(), error);
    let possible = impossible.rules([ninefold::rules::GridRule::Diagonal]);
    assert!(Solver::new().generate(&possible, 6..7).is_ok());
}

#[test]
fn a_stored_board_keeps_its_rules() {
    let loaded = play::read(Format::Json.write(&Record::new(easy_variant())).as_bytes());
    let stored = serde_json::to_string(&loaded.boards[0]).unwrap();
    let board: Board = serde_json::from_str(&stored).unwrap();
    assert_eq!(board.to_puzzle().unwrap(), easy_variant());
}
