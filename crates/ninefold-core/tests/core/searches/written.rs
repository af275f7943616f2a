//! Random variants keep their solutions in every format that takes them.

use super::rare_keys::rare_keys;
use super::{MOST_SOLUTIONS, dice_for, rule_names, some_puzzle};
use ninefold_core::format::{CsvColumns, Format, Record};
use ninefold_core::puzzle::Puzzle;
use ninefold_core::solve::Searcher;
use std::collections::BTreeSet;

const CASES: usize = 1200;

/// Every rule comes alone and with others.
fn puzzles() -> impl Iterator<Item = Puzzle> {
    let names = rule_names();
    (0..CASES).filter_map(move |case| {
        let mut dice = dice_for(case);
        let count = dice.number(1, 3);
        let chosen: Vec<&str> = (0..count).map(|_| names[dice.random.below(names.len())]).collect();
        some_puzzle(&mut dice, &chosen)
    })
}

fn read_back(puzzle: &Puzzle, format: Format) -> Puzzle {
    let record = Record::new(puzzle.clone());
    let header = match format {
        Format::Csv => CsvColumns::new(&record, &[]).header(),
        _ => String::new(),
    };
    let text = header + &format.write(&record);
    text.parse().unwrap_or_else(|error| panic!("{error}\n{text}\n{puzzle:?}"))
}

/// Gives the names of the rules that the format has taken at least once.
fn check_solutions(format: Format) -> BTreeSet<&'static str> {
    let solutions = |puzzle: &Puzzle| {
        let mut all = BTreeSet::new();
        Searcher::new().for_each_solution(puzzle, MOST_SOLUTIONS, |solution| {
            all.insert(solution.values().to_vec());
            std::ops::ControlFlow::Continue(())
        });
        Some(all).filter(|all| (all.len() as u64) < MOST_SOLUTIONS)
    };
    let mut written = BTreeSet::new();
    for puzzle in puzzles().filter(|puzzle| format.check(puzzle).is_ok()) {
        let again = read_back(&puzzle, format);
        assert!(solutions(&again) == solutions(&puzzle), "{puzzle:?}\n{again:?}");
        written.extend(puzzle.rules().iter().map(|rule| rule.name()));
    }
    written
}

fn rules_but(left_out: &[&str]) -> BTreeSet<&'static str> {
    rule_names().into_iter().filter(|name| !left_out.contains(name)).collect()
}

#[test]
fn json_keeps_the_very_rules() {
    for puzzle in puzzles() {
        assert_eq!(read_back(&puzzle, Format::Json), puzzle);
    }
}

#[test]
fn iss_text_keeps_the_solutions() {
    assert_eq!(
        check_solutions(Format::Iss),
        rules_but(&["formula", "pattern", "automaton", "repeated"])
    );
}

#[test]
fn csv_keeps_the_solutions() {
    assert_eq!(check_solutions(Format::Csv), rules_but(&[]));
}

#[test]
fn an_editors_link_keeps_the_solutions() {
    // The random negatives ban one sum, and a link can only ban both.
    let is_rare = |name: &&str| rare_keys(name, &[1, 2], &[1, 2, 3, 4], &mut |_| 0).is_some();
    let mut left_out = vec!["pair-table", "negative-xv"];
    left_out.extend(rule_names().into_iter().filter(is_rare));
    assert_eq!(check_solutions(Format::FPuzzles), rules_but(&left_out));
}

#[test]
fn a_link_to_sudokupad_takes_every_puzzle() {
    assert!(puzzles().all(|puzzle| Format::SudokuPad.check(&puzzle).is_ok()));
    assert_eq!(check_solutions(Format::SudokuPad), rules_but(&[]));
}
