//! Scoring an attempt cell by cell, even one with bad symbols.

use crate::support::*;
use ninefold::format::Legible;
use ninefold::{Cell, CellVerdict, Shape, Solver};

/// The cells that cannot be read, if the text is taken for a damaged attempt.
fn unreadable_in(text: &str) -> Option<Vec<Cell>> {
    let puzzle = puzzle(LEETCODE);
    let read = puzzle.read_attempt_with_marks(text).ok();
    Legible::in_text(text, &puzzle, read.as_ref()).map(|legible| legible.unreadable().to_vec())
}

fn with_r1c3(symbol: &str) -> String {
    LEETCODE_SOLVED.replacen('4', symbol, 1)
}

#[test]
fn a_bad_symbol_in_a_line_costs_its_cell() {
    for symbol in ["z", "#", " ", "数"] {
        assert_eq!(unreadable_in(&with_r1c3(symbol)), Some(vec![Cell::new(0, 2)]), "{symbol}");
    }
}

#[test]
fn a_damaged_answer_counts_before_a_quotation_of_the_puzzle() {
    let text = format!("For {LEETCODE} I get {}.", with_r1c3("#"));
    assert_eq!(unreadable_in(&text), Some(vec![Cell::new(0, 2)]));
}

#[test]
fn a_sound_answer_counts_before_damaged_scratch_work() {
    let text = format!("First {} and then {LEETCODE_SOLVED}", with_r1c3("#"));
    assert_eq!(unreadable_in(&text), None);
}

#[test]
fn a_missing_symbol_leaves_no_cell_in_its_place() {
    assert_eq!(unreadable_in(&with_r1c3("")), None);
}

#[test]
fn words_as_long_as_a_line_are_no_attempt() {
    assert_eq!(unreadable_in(&"no idea, ".repeat(9).replace(' ', "!")), None);
}

#[test]
fn a_value_that_is_too_large_costs_its_cell() {
    let mut values = [1; 16];
    values[5] = 5;
    let legible = Legible::in_values(&values, Shape::new(2, 2).unwrap()).unwrap();
    assert_eq!(legible.unreadable(), [Cell::new(1, 1)]);
    assert_eq!(legible.grid().filled_count(), 15);
}

#[test]
fn of_two_digits_that_clash_only_the_wrong_one_is_blamed() {
    let puzzle = puzzle(LEETCODE);
    let check = Solver::new().check(&puzzle, &with_r1c3("6").parse().unwrap()).unwrap();
    let verdicts = check.cell_verdicts(&puzzle, &[]);
    assert_eq!(verdicts[2..4], [CellVerdict::WrongEntry, CellVerdict::Correct]);
}

#[test]
fn a_damaged_grid_in_thinking_scores_nothing() {
    assert_eq!(unreadable_in(&format!("<think> {} </think> I give up", with_r1c3("#"))), None);
}
