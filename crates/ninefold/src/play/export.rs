//! A board as a picture.

use super::PlayError;
use super::board::Board;
use crate::Solver;
use ninefold_core::format::{Format, Record};
use ninefold_core::puzzle::Puzzle;
use ninefold_render::{Backdrop, Book};

/// What is drawn and said for the board's rules.
pub fn backdrop(board: &Board) -> Result<Backdrop, PlayError> {
    Ok(Backdrop::of(&board.to_puzzle()?.rules()))
}

/// The board as `svg`, as `pdf` with its answer, or in a text [`Format`] by name.
pub fn export(board: &Board, format: &str) -> Result<Vec<u8>, PlayError> {
    let puzzle = board.to_puzzle()?;
    Ok(match format {
        "svg" => book_of(puzzle).to_svg().into_bytes(),
        "pdf" => book_of(puzzle).to_pdf()?,
        _ => format.parse::<Format>()?.write(&Record::new(puzzle)).into_bytes(),
    })
}

fn book_of(puzzle: Puzzle) -> Book {
    // A board with any notes would be drawn with every cell's candidates, which gives too much away.
    let puzzle = puzzle.without_notes();
    let (figure, _) = Solver::new().figure_of(&puzzle, true);
    let mut book = Book::new().per_page(1);
    book.add(figure);
    book
}
