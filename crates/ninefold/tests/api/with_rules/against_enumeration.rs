//! On 4×4, every Latin square can be put to the rules' checkers, with no solver at all.

use super::{ROWS_AS_REGIONS, rule};
use crate::support::seeded;
use ninefold::logic::CandidateView;
use ninefold::{DigitSet, Grid, Method, Puzzle, Rule, Shape, Solver, Status, Verdict};
use proptest::prelude::*;
use std::sync::LazyLock;

const RULES: &[&str] = &[
    "diagonal",
    "anti-knight",
    "no-boxes",
    ROWS_AS_REGIONS,
    r#"{"rule": "cage", "sum": 5, "cells": ["r1c2", "r1c3"]}"#,
    r#"{"rule": "cage", "sum": 7, "cells": ["r2c2", "r3c2", "r3c3"]}"#,
    r#"{"rule": "thermometer", "cells": ["r4c1", "r3c1", "r2c1"]}"#,
    r#"{"rule": "arrow", "circle": ["r4c4"], "shaft": ["r3c3", "r2c4"]}"#,
    r#"{"rule": "x-sum", "sum": 6, "cells": ["r2c1", "r2c2", "r2c3", "r2c4"]}"#,
    r#"{"rule": "sandwich", "sum": 0, "cells": ["r1c3", "r2c3", "r3c3", "r4c3"]}"#,
    r#"{"rule": "white-dot", "cells": ["r4c2", "r4c3"]}"#,
    r#"{"rule": "maximum", "cell": "r2c3"}"#,
    r#"{"rule": "indexing", "cell": "r3c1"}"#,
];

static LATIN_SQUARES: LazyLock<Vec<Grid>> = LazyLock::new(|| {
    let mut starts: Vec<Vec<u8>> = vec![Vec::new()];
    for index in 0..16 {
        let sees = |other: &usize| other / 4 == index / 4 || other % 4 == index % 4;
        let mut longer = Vec::new();
        for start in &starts {
            let fits = |&digit: &u8| (0..index).filter(sees).all(|other| start[other] != digit);
            longer.extend((1..=4).filter(fits).map(|digit| [&start[..], &[digit]].concat()));
        }
        starts = longer;
    }
    starts.iter().map(|values| grid_of(values)).collect()
});

fn grid_of(values: &[u8]) -> Grid {
    Grid::from_values(Shape::new(2, 2).unwrap(), values).unwrap()
}

fn solutions_of(puzzle: &Puzzle) -> Vec<&'static Grid> {
    let keeps_givens =
        |grid: &&Grid| puzzle.givens().filled().all(|(cell, digit)| grid.get(cell) == Some(digit));
    let squares = LATIN_SQUARES.iter().filter(keeps_givens);
    squares.filter(|grid| puzzle.rules().check(grid).is_ok()).collect()
}

fn rebuilt(givens: Grid, rules: impl IntoIterator<Item = Rule>) -> Puzzle {
    Puzzle::new(givens).with_rules(rules).unwrap()
}

/// A few rules, and givens that are mostly from one of their solutions.
fn any_variant() -> impl Strategy<Value = Puzzle> {
    let rules = prop::sample::subsequence(RULES, 1..4);
    let cells = prop::sample::subsequence((0..16).collect::<Vec<usize>>(), 0..9);
    (rules, cells, any::<prop::sample::Index>(), 0..4).prop_map(|(rules, cells, choice, luck)| {
        let rules: Vec<Rule> = rules.into_iter().map(rule).collect();
        let mut sources = solutions_of(&rebuilt(grid_of(&[0; 16]), rules.clone()));
        if sources.is_empty() || luck == 0 {
            sources = LATIN_SQUARES.iter().collect();
        }
        let mut values = [0; 16];
        for index in cells {
            values[index] = choice.get(&sources).values()[index];
        }
        rebuilt(grid_of(&values), rules)
    })
}

fn without_given(puzzle: &Puzzle, cell: ninefold::Cell) -> Puzzle {
    let mut givens = puzzle.givens().clone();
    givens.set(cell, None);
    rebuilt(givens, puzzle.rules().iter().cloned())
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn exact_candidates_are_the_digits_of_the_solutions(puzzle in any_variant()) {
        let solutions = solutions_of(&puzzle);
        let exact = Solver::new().candidates(&puzzle, CandidateView::Exact);
        prop_assert_eq!(exact.is_ok(), !solutions.is_empty());
        let Ok(exact) = exact else { return Ok(()) };
        for cell in puzzle.shape().cells().filter(|&cell| puzzle.givens().get(cell).is_none()) {
            let digits: DigitSet = solutions.iter().filter_map(|grid| grid.get(cell)).collect();
            prop_assert_eq!(exact.get(cell), digits);
            prop_assert!(digits.difference(puzzle.candidates().get(cell)).is_empty());
        }
    }

    #[test]
    fn backtracking_finds_the_first_solution_in_reading_order(puzzle in any_variant()) {
        for method in [Method::BruteForce, Method::OnePass] {
            let outcome = Solver::new().method(method).solve(&puzzle);
            prop_assert_eq!(outcome.solution(), solutions_of(&puzzle).first().copied());
        }
    }

    #[test]
    fn elimination_claims_only_what_is_so(puzzle in any_variant()) {
        let outcome = Solver::new().method(Method::Elimination).solve(&puzzle);
        if outcome.status() != Status::Stuck {
            prop_assert_eq!(Vec::from_iter(outcome.solution()), solutions_of(&puzzle));
        }
    }

    #[test]
    fn only_a_solution_is_correct(puzzle in any_variant(), choice in any::<prop::sample::Index>()) {
        let solutions = solutions_of(&puzzle);
        let Some(&last) = solutions.last() else { return Ok(()) };
        for attempt in [last, choice.get(&LATIN_SQUARES)] {
            let verdict = Solver::new().check(&puzzle, attempt)?.verdict();
            prop_assert_eq!(verdict == Verdict::Correct, solutions.contains(&attempt));
        }
    }

    #[test]
    fn minimizing_keeps_the_rules_and_drops_every_spare_given(puzzle in any_variant()) {
        let solutions = solutions_of(&puzzle);
        let minimal = Solver::new().minimize(&puzzle);
        prop_assert_eq!(minimal.is_ok(), solutions.len() == 1);
        let Ok(minimal) = minimal else { return Ok(()) };
        prop_assert_eq!(minimal.rules(), puzzle.rules());
        prop_assert_eq!(solutions_of(&minimal), solutions);

        let spare_givens = |puzzle: &Puzzle| -> Vec<_> {
            let cells = puzzle.givens().filled().map(|(cell, _)| cell);
            cells.filter(|&cell| solutions_of(&without_given(puzzle, cell)).len() == 1).collect()
        };
        prop_assert_eq!(spare_givens(&minimal), []);
        prop_assert_eq!(Solver::new().redundant_givens(&puzzle)?, spare_givens(&puzzle));
    }

    #[test]
    fn a_slip_is_a_clue_without_which_there_is_a_solution(puzzle in any_variant()) {
        if !solutions_of(&puzzle).is_empty() {
            return Ok(());
        }
        let slip = Solver::new().find_slip(&puzzle, Solver::new().solve(&puzzle).status())?.unwrap();
        for (cell, _) in puzzle.givens().filled() {
            let is_to_blame = !solutions_of(&without_given(&puzzle, cell)).is_empty();
            prop_assert_eq!(slip.cells().contains(&cell), is_to_blame);
        }
        let rules = puzzle.rules();
        for suspect in rules.iter().filter(|rule| !["jigsaw", "no-boxes"].contains(&rule.name())) {
            let others = rules.iter().filter(|&rule| rule != suspect).cloned();
            let is_to_blame = !solutions_of(&rebuilt(puzzle.givens().clone(), others)).is_empty();
            prop_assert_eq!(slip.rules().contains(suspect), is_to_blame);
        }
    }
}
