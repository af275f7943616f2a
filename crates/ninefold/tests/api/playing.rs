//! The calls behind the web page.

use ninefold::play::{self, Board};
use ninefold::{HintLevel, Method};
use serde_json::json;

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// Its four empty cells take 1 and 3 either way round.
const AMBIGUOUS: &str = ".2.4.4.221434321";
/// In `PUZZLE` this cell allows 1, 2 and 4, and 4 is right.
const R1C3: usize = 2;

fn load(text: &str) -> Board {
    play::read(text.as_bytes()).boards.remove(0)
}

fn sukaku() -> Board {
    load(&format!("#p={AMBIGUOUS}&sukaku=1,,13,,13,,13,,,,,,,,,"))
}

fn with_every_note_but_a_right_one() -> Board {
    let mut board = load(PUZZLE);
    board.marks = play::candidates(&board).unwrap().marks;
    board.marks[R1C3] = vec![1, 2];
    board
}

fn with_one_reminder() -> Board {
    let mut board = load(PUZZLE);
    board.marks[R1C3] = vec![1];
    board
}

fn hint_kind(board: &Board, ignore_marks: bool) -> &'static str {
    play::hint(board, HintLevel::Where, ignore_marks).unwrap().kind
}

#[test]
fn a_board_comes_back_from_its_puzzle() {
    let mut board = sukaku();
    board.entries[0] = 1;
    board.marks[2] = vec![2, 3];
    assert_eq!(Board::from(&board.to_puzzle().unwrap()), board);
}

#[test]
fn a_stored_board_needs_no_sukaku_field() {
    let blanks = [0; 16];
    let stored = json!({
        "boxRows": 2, "boxColumns": 2, "symbols": "1234",
        "givens": blanks, "entries": blanks, "marks": vec![[0; 0]; 16],
    });
    assert_eq!(serde_json::from_value::<Board>(stored).unwrap(), load(&".".repeat(16)));
}

#[test]
fn a_board_with_too_few_cells_is_an_error() {
    let mut board = load(PUZZLE);
    board.marks.pop();
    assert_eq!(play::solve(&board).unwrap_err().to_string(), "80 cells, not 81");
}

#[test]
fn notes_in_every_cell_leave_the_status() {
    let mut board = load(AMBIGUOUS);
    board.marks = sukaku().sukaku.unwrap();
    assert_eq!(play::solve(&board).unwrap().status, "multiple");
}

#[test]
fn a_check_names_the_cell_whose_notes_lack_the_right_digit() {
    assert_eq!(play::check(&with_every_note_but_a_right_one()).unwrap().cells, [R1C3]);
}

#[test]
fn a_check_passes_over_reminders() {
    assert!(play::check(&with_one_reminder()).unwrap().cells.is_empty());
}

#[test]
fn a_hint_passes_over_reminders() {
    assert_eq!(hint_kind(&with_one_reminder(), false), "route");
}

#[test]
fn a_hint_finds_a_mistake_in_full_notes_unless_told_to_ignore_them() {
    let board = with_every_note_but_a_right_one();
    assert_eq!(hint_kind(&board, false), "mistake");
    assert_eq!(hint_kind(&board, true), "route");
}

#[test]
fn one_note_on_a_sukaku_is_judged() {
    let mut board = sukaku();
    board.marks[2] = vec![1];
    assert_eq!(play::check(&board).unwrap().cells, [2]);
}

#[test]
fn a_sukakus_candidates_keep_to_its_marks() {
    assert_eq!(play::candidates(&sukaku()).unwrap().marks[0], [1]);
}

#[test]
fn a_veiled_step_shows_no_position() {
    let hinted = play::hint(&load(PUZZLE), HintLevel::Why, false).unwrap();
    assert_eq!(hinted.steps[0].before, None);
}

#[test]
fn a_slip_is_named_after_the_fault() {
    let diagnosis = play::solve(&load("1234341221434324")).unwrap().diagnosis.unwrap();
    assert!(diagnosis.contains(". Without the given at r4c4"), "{diagnosis}");
}

#[test]
fn moves_go_on_where_the_last_ones_ended() {
    let moves = |skip, take| play::moves(&load(PUZZLE), Method::BruteForce, skip, take).unwrap();
    assert_eq!([moves(0, 3).moves, moves(3, 4).moves].concat(), moves(0, 7).moves);
}

#[test]
fn a_board_of_marks_whose_givens_suffice_loads_as_notes() {
    let text = play::export(&with_every_note_but_a_right_one(), "marks").unwrap();
    let board = play::read(&text).boards.remove(0);
    assert_eq!(board.sukaku, None);
    assert_eq!(board.marks[R1C3], [1, 2]);
}

#[test]
fn a_files_cells_with_every_digit_load_unmarked() {
    let mut marks = vec![vec![1, 2, 3, 4, 5, 6, 7, 8, 9]; 81];
    marks[R1C3] = vec![1];
    let record = json!({"puzzle": PUZZLE, "marks": marks});
    assert_eq!(load(&record.to_string()), with_one_reminder());
}

#[test]
fn deleted_candidates_load_as_full_notes() {
    assert_eq!(load(&format!(":0000:x:{PUZZLE}:413::")), with_every_note_but_a_right_one());
}

#[test]
fn an_address_may_have_other_blanks_and_separators() {
    let board = play::open_address("#p=_2_4+_4_2+2143+4321").unwrap().unwrap();
    assert_eq!(board, load(AMBIGUOUS));
}

#[test]
fn an_address_may_have_its_parts_in_any_order() {
    let board = play::open_address(&format!("#box=2x2&p={AMBIGUOUS}")).unwrap().unwrap();
    assert_eq!(board, load(AMBIGUOUS));
}
