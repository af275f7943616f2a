//! What a key does to a board.

use super::PlayError;
use super::board::Board;
use crate::json::digit_lists;
use ninefold_core::grid::{Cell, Digit, DigitSet};
use ninefold_core::named::named_enum;
use ninefold_core::puzzle::Puzzle;

named_enum! {
    /// What a typed digit becomes.
    Layer as "layer" {
        /// A part of the puzzle.
        Givens = "givens",
        /// The player's answer.
        Entries = "entries",
        /// A pencil mark, or the end of one.
        Marks = "marks",
    }
}

/// The board after a digit is written in a cell, or with 0, after the cell is rubbed out. Only the
/// layer of givens can change a given. A placed digit leaves the marks of the cells that it rules out.
pub fn write(board: &Board, cell: usize, digit: u8, layer: Layer) -> Result<Board, PlayError> {
    let shape = board.to_puzzle()?.shape();
    if cell >= shape.cell_count() || usize::from(digit) > shape.side() {
        return Err(PlayError::OffBoard);
    }
    let mut board = board.clone();
    match layer {
        Layer::Givens => board.write_given(cell, digit, shape.digits()),
        _ if board.givens[cell] != 0 => return Ok(board),
        _ if digit == 0 && board.entries[cell] == 0 => board.marks[cell].clear(),
        Layer::Marks if digit != 0 => {
            board.toggle_mark(cell, digit);
            return Ok(board);
        }
        _ => board.entries[cell] = digit,
    }
    if let Some(digit) = Digit::new(digit) {
        let puzzle = board.to_puzzle()?;
        board.clear_marks_around(&puzzle, shape.cell(cell), digit);
    }
    Ok(board)
}

impl Board {
    fn write_given(&mut self, cell: usize, digit: u8, all: DigitSet) {
        self.givens[cell] = digit;
        self.entries[cell] = 0;
        self.marks[cell].clear();
        if let Some(sukaku) = &mut self.sukaku {
            sukaku[cell] = digit_lists(&[all]).remove(0);
        }
        // Once every cell allows every digit, there is no sukaku left.
        self.sukaku.take_if(|sukaku| sukaku.iter().all(|marks| marks.len() == all.len()));
    }

    /// The player's marks in a cell, or else the sukaku's.
    fn shown_marks(&self, cell: usize) -> &[u8] {
        match &self.sukaku {
            Some(sukaku) if self.marks[cell].is_empty() => &sukaku[cell],
            _ => &self.marks[cell],
        }
    }

    fn toggle_mark(&mut self, cell: usize, digit: u8) {
        if self.entries[cell] != 0 {
            return;
        }
        let mut marks = self.shown_marks(cell).to_vec();
        match marks.binary_search(&digit) {
            Ok(place) => _ = marks.remove(place),
            Err(place) => marks.insert(place, digit),
        }
        self.marks[cell] = marks;
    }

    fn clear_marks_around(&mut self, puzzle: &Puzzle, placed: Cell, digit: Digit) {
        let shape = puzzle.shape();
        let position = puzzle.position();
        let has_mark = |cell: Cell| {
            position.get(cell).is_none()
                && self.shown_marks(shape.index(cell)).contains(&digit.get())
        };
        let marked: Vec<Cell> = shape.cells().filter(|&cell| has_mark(cell)).collect();
        let open = |cell| if marked.contains(&cell) { digit.into() } else { DigitSet::new() };
        let gone = puzzle.rules().ruled_out_by(&position, placed, &open);
        for &cell in marked.iter().filter(|&&cell| gone.contains(&(cell, digit))) {
            self.toggle_mark(shape.index(cell), digit.get());
        }
    }
}
