//! Each way of searching, against plain backtracking with the rules' own checkers.

mod random_rules;
mod rare_keys;
mod written;

use ninefold_core::grid::{Cell, Grid, Shape};
use ninefold_core::limits::Limits;
use ninefold_core::puzzle::Puzzle;
use ninefold_core::random::{Purpose, Random};
use ninefold_core::rules::{Rule, Rules};
use ninefold_core::solve::{Backend, LastCounts, Searcher};
use random_rules::Dice;
use rare_keys::OF_OTHER_BOARDS;

const SIDES: [usize; 12] = [4, 4, 4, 5, 6, 6, 7, 8, 9, 9, 12, 16];

/// A puzzle with more solutions than this takes too long to backtrack through.
const MOST_SOLUTIONS: u64 = 600;

/// A checker that judges only full lines lets the search run on, so it has a limit of its own.
const MOST_PLACEMENTS: u64 = 20_000;

fn backtrack(rules: &Rules, grid: &mut Grid, empty: &[Cell], placements: &mut u64) -> u64 {
    let [cell, rest @ ..] = empty else { return rules.check(grid).is_ok().into() };
    let mut count = 0;
    for digit in rules.shape().digits() {
        if count <= MOST_SOLUTIONS
            && *placements < MOST_PLACEMENTS
            && rules.allows(grid, *cell, digit)
        {
            *placements += 1;
            grid.set(*cell, Some(digit));
            count += backtrack(rules, grid, rest, placements);
            grid.set(*cell, None);
        }
    }
    count
}

/// There is none past either limit.
fn count_by_backtracking(rules: &Rules, givens: &Grid) -> Option<u64> {
    let empty: Vec<Cell> = givens.shape().cells().filter(|&c| givens.get(c).is_none()).collect();
    let mut placements = 0;
    let count = backtrack(rules, &mut givens.clone(), &empty, &mut placements);
    (count <= MOST_SOLUTIONS && placements < MOST_PLACEMENTS).then_some(count)
}

fn searcher() -> Searcher {
    Searcher::new().threads(1)
}

fn some_solution(dice: &mut Dice, rules: &[Rule]) -> Option<Grid> {
    let mut givens = Grid::new(dice.shape);
    givens.set(dice.cell(), dice.shape.digits().into_iter().nth(dice.number(0, 3)));
    let puzzle = Puzzle::new(givens).with_rules(rules.to_vec()).ok()?;
    let searcher = searcher().limits(Limits::new().stop_when(|rounds| rounds > 1000));
    searcher.any_solution(&puzzle, &searcher.start_meter()).ok()?
}

/// Its givens are mostly from a solution. Some of the rules' cells are empty, and so are all the
/// cells of a few digits, which can then often be swapped.
fn some_puzzle(dice: &mut Dice, names: &[&str]) -> Option<Puzzle> {
    // On a large grid, these take seconds for each case.
    const SLOW: [&str; 7] = [
        "anti-taxicab",
        "global-entropy",
        "global-modulus",
        "full-rank",
        "full-rank-ties",
        "repeated",
        "connected",
    ];
    if dice.shape.side() > 9 && names.iter().any(|name| SLOW.contains(name)) {
        return None;
    }
    let rules: Vec<Rule> = names.iter().map(|name| dice.rule(name)).collect::<Option<_>>()?;
    let mut givens = some_solution(dice, &rules).or_else(|| some_solution(dice, &[]))?;
    let side = dice.shape.side();
    let emptied_digits = [4, 4, 3, 3, 3, 3].get(side - 4).copied().unwrap_or(2);
    let mut digits: Vec<_> = dice.shape.digits().into_iter().collect();
    dice.random.shuffle(&mut digits);
    let mut ruled: Vec<Cell> = rules.iter().flat_map(Rule::cells).collect();
    dice.random.shuffle(&mut ruled);
    digits.splice(..0, ruled.first().and_then(|&cell| givens.get(cell)));
    for cell in dice.shape.cells() {
        let has_digit = digits[..emptied_digits].contains(&givens.get(cell)?);
        if has_digit || ruled.iter().take(8).any(|&other| other == cell) {
            givens.set(cell, None);
        }
    }
    Puzzle::new(givens).with_rules(rules).ok()
}

/// Returns whether the puzzle's rules left some of the classic solutions, and not just those.
fn counts_agree(puzzle: &Puzzle) -> bool {
    let Some(expected) = count_by_backtracking(&puzzle.rules(), puzzle.givens()) else {
        return false;
    };
    let first = searcher().solve(puzzle);
    for backend in Backend::available() {
        let searcher = searcher().backend(backend);
        assert_eq!(searcher.count(puzzle, 0).solutions(), expected, "{puzzle:?}");
        assert_eq!(searcher.solve(puzzle).solution(), first.solution(), "{puzzle:?}");
    }
    let LastCounts { of_lanes, of_clauses } = LastCounts::of(puzzle).unwrap();
    // Only large automata have too many clauses.
    let of_clauses = of_clauses.or((puzzle.shape().side() > 9).then_some(expected));
    assert_eq!((of_lanes, of_clauses), (expected, Some(expected)), "{puzzle:?}");
    let classic = Rules::classic(puzzle.shape());
    expected > 0 && Some(expected) != count_by_backtracking(&classic, puzzle.givens())
}

fn dice_for(case: usize) -> Dice {
    let shape = Shape::for_variant(SIDES[case % SIDES.len()]).unwrap();
    Dice { random: Random::new(Purpose::Shuffle, 9, case as u64, 0), shape }
}

fn rule_names() -> Vec<&'static str> {
    Rule::NAMES
        .iter()
        .copied()
        .filter(|name| *name != "unapplied" && !OF_OTHER_BOARDS.contains(name))
        .collect()
}

#[test]
fn each_rule_has_the_count_that_its_checker_gives() {
    const CASES: usize = 4 * SIDES.len();
    for (index, name) in rule_names().into_iter().enumerate() {
        let cases = index * CASES..(index + 1) * CASES;
        let puzzles = cases.filter_map(|case| some_puzzle(&mut dice_for(case), &[name]));
        let telling = puzzles.filter(counts_agree).count();
        assert!(telling >= 2, "only {telling} cases say anything about the rule '{name}'");
    }
}

#[test]
fn rules_together_have_the_count_that_their_checkers_give() {
    let names = rule_names();
    let puzzles = (0..900).filter_map(|case| {
        let mut dice = dice_for(case);
        // Cages that overlap or leave gaps put the rule of 45 to the test.
        let mut chosen = vec!["cage"; dice.number(0, 4)];
        chosen.extend((0..3).map(|_| names[dice.random.below(names.len())]));
        some_puzzle(&mut dice, &chosen)
    });
    assert!(puzzles.filter(counts_agree).count() >= 50);
}

#[test]
fn other_boards_have_the_count_that_the_checkers_give() {
    // With digits to spare, backtracking takes minutes to rule out a larger grid.
    let boards = [
        (4, 4, 1..=6),
        (4, 4, 0..=3),
        (4, 4, 0..=5),
        (5, 5, 1..=7),
        (4, 6, 1..=6),
        (6, 4, 0..=5),
        (6, 6, 0..=5),
        (6, 6, 1..=6),
    ];
    let names = rule_names();
    let puzzles = (0..10 * names.len() * boards.len() / 4).filter_map(|case| {
        let mut dice = dice_for(case);
        let (rows, columns, digits) = boards[case % boards.len()].clone();
        let with_boxes = |boxes| Shape::board(rows, columns, digits.clone(), boxes).ok();
        let mut shapes = [Some((2, 3)), Some((2, 2)), None].into_iter().filter_map(with_boxes);
        dice.shape = shapes.find(|shape| !shape.is_ordinary()).unwrap();
        let mut chosen = vec!["cage"; dice.number(0, 1)];
        chosen.push(names[case / boards.len() % names.len()]);
        some_puzzle(&mut dice, &chosen)
    });
    assert!(puzzles.filter(counts_agree).count() >= 200);
}

#[test]
fn a_doppelganger_has_the_count_that_its_checker_gives() {
    let puzzles = (0..12).filter_map(|case| {
        let mut dice = dice_for(case);
        dice.shape = Shape::board(4, 4, 0..=4, Some((2, 2))).unwrap();
        some_puzzle(&mut dice, &["doppelganger"])
    });
    assert!(puzzles.filter(counts_agree).count() >= 2);
}

#[test]
fn a_grid_without_houses_has_the_count_that_the_checkers_give() {
    let puzzles = rule_names().into_iter().enumerate().filter_map(|(case, name)| {
        let mut dice = dice_for(case);
        dice.shape = Shape::new(2, 2).unwrap();
        let rules = [dice.rule("no-houses")?, dice.rule(name)?];
        let mut givens = some_solution(&mut dice, &rules)?;
        rules[1]
            .cells()
            .into_iter()
            .take(3)
            .chain([dice.cell()])
            .for_each(|cell| givens.set(cell, None));
        Puzzle::new(givens).with_rules(rules).ok()
    });
    assert!(puzzles.filter(counts_agree).count() >= 20);
}

/// No checker reads a variable, so each of its values is tried as the digit of a cell. That cell is
/// in a grid without houses, which makes it as free as a variable is.
#[test]
fn a_variable_has_the_count_of_a_free_cell() {
    let mut compared = 0;
    for (case, name) in rule_names().into_iter().enumerate() {
        // A variable lies apart from the grid, so it connects nothing there.
        if name == "connected" {
            continue;
        }
        let mut dice = dice_for(case);
        dice.shape = Shape::new(2, 2).unwrap();
        let Some(rule) = dice.rule(name) else { continue };
        let Some(&free) = rule.cells().first() else { continue };
        let no_houses = dice.rule("no-houses").unwrap();
        let rules = [no_houses.clone(), rule.clone()];
        let Some(full) = some_solution(&mut dice, &rules) else { continue };
        let mut givens = full.clone();
        rule.cells().into_iter().take(3).for_each(|cell| givens.set(cell, None));
        let Ok(plain) = Puzzle::new(givens.clone()).with_rules(rules) else { continue };
        let Some(expected) = count_by_backtracking(&plain.rules(), &givens) else { continue };

        let json = serde_json::to_string(&rule).unwrap();
        let moved = json.replace(&serde_json::to_string(&free).unwrap(), "\"r6c1\"");
        if moved == json {
            continue;
        }
        let variables = r#"{"rule": "variables", "cells": ["r6c1"]}"#.parse().unwrap();
        givens.set(free, full.get(free));
        // A rule that rests on where its cells lie takes no variable.
        let Ok(moved) = moved.parse() else { continue };
        let Ok(puzzle) = Puzzle::new(givens).with_rules([no_houses, variables, moved]) else {
            continue;
        };
        assert_eq!(searcher().count(&puzzle, 0).solutions(), expected, "{puzzle:?}");
        compared += 1;
    }
    assert!(compared >= 15, "{compared}");
}
