//! The web page's address.

use ninefold::{Puzzle, Solver, Status};

/// Its four empty cells take 1 and 3 either way round.
const AMBIGUOUS: &str = ".2.4.4.221434321";
/// Marks in every empty cell, which leave it one solution.
const DECIDING: &str = "1,,13,,13,,13,,,,,,,,,";

fn open(text: &str) -> Puzzle {
    Puzzle::from_address(text).unwrap().unwrap()
}

fn cause(text: &str) -> String {
    Puzzle::from_address(text).unwrap().unwrap_err().to_string()
}

fn status(text: &str) -> Status {
    Solver::new().solve(&open(text)).status()
}

#[test]
fn text_without_the_fragment_is_no_address() {
    assert_eq!(Puzzle::from_address(&format!("https://example.org/?p={AMBIGUOUS}")), None);
}

#[test]
fn a_link_ends_at_a_space() {
    let puzzle = open(&format!("see https://example.org/#p={AMBIGUOUS} for more"));
    assert_eq!(puzzle.givens().to_string(), AMBIGUOUS);
}

#[test]
fn zeros_are_blanks() {
    assert_eq!(open("#p=0204040221434321").givens().to_string(), AMBIGUOUS);
}

#[test]
fn zeros_beside_dots_in_a_large_grid_are_not_dropped() {
    assert!(cause(&format!("#p=0{}", ".".repeat(255))).contains("'0' at r1c1"));
}

#[test]
fn the_box_is_read() {
    assert_eq!(open(&format!("#p={}&box=3x2", ".".repeat(36))).shape().to_string(), "3x2");
}

#[test]
fn percent_escapes_are_undone() {
    let address = format!("#p={AMBIGUOUS}&m={DECIDING}");
    assert_eq!(open(&address.replace(',', "%2C").replace('.', "%2e")), open(&address));
}

#[test]
fn unlabelled_marks_that_the_givens_need_are_a_sukaku() {
    assert_eq!(status(&format!("#p={AMBIGUOUS}&m={DECIDING}")), Status::Unique);
}

#[test]
fn marks_that_are_flagged_as_notes_are_no_sukaku() {
    assert_eq!(status(&format!("#p={AMBIGUOUS}&m={DECIDING}&notes=1")), Status::Multiple);
}

#[test]
fn marks_in_some_cells_are_notes() {
    assert_eq!(status(&format!("#p={AMBIGUOUS}&m=1{}", ",".repeat(15))), Status::Multiple);
}

#[test]
fn notes_on_a_sukaku_leave_its_status() {
    let address = format!("#p={AMBIGUOUS}&sukaku={DECIDING}&m=3{}", ",".repeat(15));
    assert_eq!(status(&address), Status::Unique);
}

#[test]
fn marks_that_rule_nothing_out_open_as_written() {
    let puzzle = open(&format!("#p={AMBIGUOUS}&m=123,,13,,13,,13,,,,,,,,,"));
    assert_eq!(puzzle.notes().unwrap()[0].to_string(), "123");
}

#[test]
fn a_short_line_says_how_short() {
    assert!(cause(&format!("#p={}", ".".repeat(80))).ends_with("80 cells, not 81"));
}

#[test]
fn marks_for_too_few_cells_are_damaged() {
    assert!(cause(&format!("#p={AMBIGUOUS}&m=1,3")).ends_with("are damaged"));
}

#[test]
fn an_escaped_plus_is_no_space() {
    assert!(cause("#p=%2B2.4.4.221434321").contains("'+' at r1c1"));
}

#[test]
fn a_stray_percent_sign_stands_for_itself() {
    assert!(cause("#p=%2.4.4.221434321").contains("'%' at r1c1"));
}
