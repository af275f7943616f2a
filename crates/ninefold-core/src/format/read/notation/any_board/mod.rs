//! Boards that are not one square: oblong grids, and overlapping ones.
//!
//! Text is cut into [rows](Row) of cells. If the board is known, the lengths of the rows tell their
//! [form](Form). If it is not, `detect` looks for overlapping 9×9 grids in them.

mod detect;
mod form;
mod row;

pub use detect::{is_start, is_whole};
pub use form::Form;
pub use row::Row;

use super::Found;
use super::symbols::marks_of;
use crate::format::error::ParseError;
use crate::format::read::syntax::text::{Line, Token, normalise};
use crate::format::read::syntax::value::Value;
use crate::grid::Shape;
use crate::puzzle::Puzzle;

/// Those of a butterfly.
pub const FEWEST_ROWS: usize = 12;

/// No board that is detected has more rows or columns. A line of 64 cells is an 8×8 puzzle.
pub const LARGEST: usize = 63;

/// The puzzle in rows that all have cells. `None` leaves them to the notations for square grids.
pub fn read(rows: &[Row], expected: Option<Shape>) -> Option<Result<Puzzle, ParseError>> {
    let grid = match expected {
        Some(shape) if shape.is_one_square() => return None,
        Some(shape) => match Form::of(rows, shape) {
            Some(form) => form.read(rows, shape),
            None => Err(form::misfit(rows, shape)),
        },
        None if rows.len() == 1 || rows.len() >= FEWEST_ROWS => detect::board_in(rows)?,
        None => return None,
    };
    Some(grid.map(Puzzle::new))
}

/// The pencil marks in rows that have a word for each cell, unless every word is one symbol.
pub fn marks(rows: &[Row], shape: Shape) -> Option<Result<Puzzle, ParseError>> {
    let are_even = rows.iter().all(|row| row.words().count() == shape.columns());
    let words: Vec<_> = rows.iter().flat_map(Row::words).collect();
    if !are_even || rows.len() != shape.rows() || words.iter().all(|word| word.len() == 1) {
        return None;
    }
    let texts: Vec<Vec<char>> =
        words.iter().map(|word| word.iter().map(|cell| cell.symbol).collect()).collect();
    let tokens = texts.iter().zip(words).map(|(chars, word)| Token { chars, place: word[0].place });
    Some(marks_of(&tokens.collect::<Vec<_>>(), shape))
}

/// A word that is a whole board.
pub(super) fn in_word(word: Token, expected: Option<Shape>) -> Option<Result<Puzzle, ParseError>> {
    let may_be_one = match expected {
        Some(shape) => shape.is_overlapping(),
        None => word.chars.len() >= FEWEST_ROWS * FEWEST_ROWS,
    };
    if !may_be_one {
        return None;
    }
    let line = [Row::of(word, expected)?];
    if expected.is_some_and(|shape| Form::of(&line, shape).is_none()) {
        return None;
    }
    read(&line, expected)
}

/// Rows with `/` between them, as a line or as one field of it.
pub(super) fn with_slashes(line: &Line, _: &[Token], expected: Option<Shape>) -> Option<Found> {
    if !line.chars.contains(&'/') {
        return None;
    }
    line.whole().split(|c| "\t,;\"".contains(c)).find_map(|field| {
        let rows = field.split(|c| c == '/').map(|text| Row::of(text, expected));
        let mut rows: Vec<Row> = rows.collect::<Option<_>>()?;
        rows.retain(|row| !row.is_empty());
        let puzzle = read(&rows, expected).filter(|_| rows.len() > 1)?;
        Some(Found::new(line, field, puzzle))
    })
}

/// A list of rows, each a string or a list of cells with blanks in any holes.
pub fn in_list(list: &Value, expected: Option<Shape>) -> Option<Result<Puzzle, ParseError>> {
    let may_be_one = match expected {
        Some(shape) => !shape.is_one_square() && list.items().len() < shape.cell_count(),
        None => (FEWEST_ROWS..=LARGEST).contains(&list.items().len()),
    };
    if !may_be_one {
        return None;
    }
    let row_of = |item: &Value| {
        let chars: Vec<char> = match item.text() {
            Some(text) if text.len() > 1 => text.chars().map(normalise).collect(),
            Some(_) => return None,
            None => item.items().iter().map(symbol_of).collect::<Option<_>>()?,
        };
        let row = Row::of(Token { chars: &chars, place: item.place.right(1) }, expected)?;
        (!row.is_empty()).then_some(row)
    };
    let rows: Vec<Row> = list.items().iter().map(row_of).collect::<Option<_>>()?;
    read(&rows, expected)
}

fn symbol_of(cell: &Value) -> Option<char> {
    match cell.text()?.trim() {
        "" | "null" | "None" | "-1" => Some('.'),
        text if text.len() == 1 => text.chars().next(),
        number => char::from_digit(number.parse().ok()?, 36),
    }
}
