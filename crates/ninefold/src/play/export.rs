//! A board as a picture or in another format. It is the puzzle alone, without the player's work.

use super::PlayError;
use super::board::Board;
use crate::Solver;
use crate::jobs::{Input, Question};
use ninefold_core::format::{Format, Record};
use ninefold_core::puzzle::Puzzle;
use ninefold_render::{Backdrop, Book};
use serde::Serialize;

/// What is drawn and said for the board's rules.
pub fn backdrop(board: &Board) -> Result<Backdrop, PlayError> {
    Ok(Backdrop::of(&board.to_puzzle()?.rules()))
}

/// The board as SVG.
pub fn to_svg(board: &Board) -> Result<String, PlayError> {
    Ok(book_of(board, false)?.to_svg())
}

/// The board as a PDF, perhaps with its answer on a second page.
pub fn to_pdf(board: &Board, with_answer: bool) -> Result<Vec<u8>, PlayError> {
    Ok(book_of(board, with_answer)?.to_pdf()?)
}

fn book_of(board: &Board, with_answer: bool) -> Result<Book, PlayError> {
    let (figure, _) = Solver::new().figure_of(&clean_puzzle(board)?, with_answer);
    let mut book = Book::new().per_page(1);
    book.add(figure);
    Ok(book)
}

fn clean_puzzle(board: &Board) -> Result<Puzzle, PlayError> {
    let mut clean = board.clone();
    clean.entries.fill(0);
    Ok(clean.to_puzzle()?.without_notes())
}

/// A board in a text format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Exported {
    /// There is none if the format cannot hold the puzzle.
    pub text: Option<String>,
    /// Why not, or what the format leaves out.
    pub warnings: Vec<String>,
}

/// The board as `convert` writes it.
pub fn export(board: &Board, format: Format) -> Result<Exported, PlayError> {
    let input =
        Input::of_record(Record::new(clean_puzzle(board)?)).expect("the record has a puzzle");
    let answer = Question::Convert { format }.answer(&Solver::new(), &input, None);
    let warnings = answer.warnings.iter().map(ToString::to_string);
    let failure = answer.failure.as_ref().map(|failure| failure.message.clone());
    Ok(Exported {
        text: answer.text.filter(|_| failure.is_none()),
        warnings: warnings.chain(failure).collect(),
    })
}
