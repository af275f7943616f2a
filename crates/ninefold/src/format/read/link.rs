//! The one-line forms of other programs: web links, which are decoded offline, and HoDoKu's library.

use super::ParseError;
use super::error::excerpt;
use super::line::wrong_length;
use super::symbols::grid_of;
use super::text::{Line, Token, is_cell};
use crate::{Cell, Digit, DigitSet, Grid, Puzzle, Shape};

pub(super) fn read(
    line: &Line,
    words: &[Token],
    expected: Option<Shape>,
) -> Option<Result<Puzzle, ParseError>> {
    let text = line.whole().trim(char::is_whitespace);
    if text.starts_with(":") {
        let fields: Vec<Token> = text.split(|c| c == ':').collect();
        let is_library = fields.len() > 4 && fields[3].chars.len() > 40;
        return is_library.then(|| hodoku(fields[3], fields[4]));
    }
    if let Some(&word) = words.iter().find(|word| word.starts_with("S9B") && word.chars.len() > 40)
    {
        return Some(sudokuwiki(word.split(|c| c == '&').next()?));
    }
    let address = text.split(char::is_whitespace).find(|word| word.text().contains("://"))?;
    // A link after a puzzle is only its comment.
    if words.iter().any(|word| word.chars.len() == 81 && word.place.column < address.place.column) {
        return None;
    }
    in_address(address, expected)
}

fn in_address(address: Token, expected: Option<Shape>) -> Option<Result<Puzzle, ParseError>> {
    let parts = || address.split(|c| "/?&#()<>\"".contains(c));
    let value_of = |part| Token::split(part, |c| c == '=').last().unwrap_or(part);
    let named =
        parts().find(|part| ["bd=", "s=", "p=", "puzzle="].iter().any(|key| part.starts_with(key)));
    let is_cells =
        |value: &Token| value.chars.len() > 60 && value.chars.iter().all(|&c| is_cell(c));
    let value = parts().map(value_of).find(is_cells).or_else(|| named.map(value_of))?;
    let cells: Vec<Token> = value.singles().collect();
    let own_shape = parts().find_map(|part| part.text().strip_prefix("box=")?.parse().ok());
    let shape = own_shape.or(expected).or_else(|| Shape::with_cell_count(cells.len()));
    match shape.filter(|shape| shape.cell_count() == cells.len()) {
        Some(shape) => Some(grid_of(&cells, shape).map(Puzzle::new)),
        None if is_cells(&value) => Some(Err(wrong_length(value, cells.len(), expected))),
        None => (cells.len() >= 16).then(|| {
            Err(value.place.error(
                "the link packs its puzzle in a way that is not supported; use one with 81 digits",
            ))
        }),
    }
}

/// Two base-36 digits a cell: 1 to 9 for a clue, 10 to 18 for an entry, else 18 plus a mask of marks.
fn sudokuwiki(word: Token) -> Result<Puzzle, ParseError> {
    let (shape, len) = (Shape::CLASSIC, word.chars.len() - "S9B".len());
    if len != 162 {
        return Err(word.place.error(format!("S9B is followed by {len} characters, not 162")));
    }
    let (mut givens, mut entries, mut marks) = ([0; 81], [0; 81], [shape.digits(); 81]);
    for index in 0..81 {
        let pair = word.slice(3 + 2 * index..5 + 2 * index);
        let code = pair.chars.iter().try_fold(0, |code, c| Some(36 * code + c.to_digit(36)?));
        match code {
            Some(code @ 0..=9) => givens[index] = code as u8,
            Some(code @ 10..=18) => entries[index] = code as u8 - 9,
            Some(code @ 19..=529) => marks[index] = DigitSet::from_bits(code - 18),
            _ => {
                return Err(pair
                    .place
                    .error(format!("{} is not a cell of an S9B link", excerpt(&pair.text()))));
            }
        }
    }
    Ok(Puzzle::new(Grid::classic(givens)).and_entries(&Grid::classic(entries)).and_notes(&marks))
}

/// In `grid`, a `+` marks an entry. `deleted` lists candidates as digit, row and column.
fn hodoku(grid: Token, deleted: Token) -> Result<Puzzle, ParseError> {
    let shape = Shape::CLASSIC;
    let (mut cells, mut entered) = (Vec::new(), Vec::new());
    for symbol in grid.singles() {
        if symbol.chars == ['+'] { entered.push(cells.len()) } else { cells.push(symbol) }
    }
    if cells.len() != 81 {
        return Err(wrong_length(grid, cells.len(), Some(shape)));
    }
    let position = grid_of(&cells, shape)?;
    let mut givens = position.clone();
    entered
        .into_iter()
        .filter(|&index| index < 81)
        .for_each(|index| givens.values_mut()[index] = 0);

    let mut marks = [shape.digits(); 81];
    for triple in deleted.words() {
        let &[digit @ '1'..='9', row @ '1'..='9', column @ '1'..='9'] = triple.chars else {
            let cause = format!("{} is not a digit, a row and a column", excerpt(&triple.text()));
            return Err(triple.place.error(cause));
        };
        let [digit, row, column] = [digit, row, column].map(|c| c as usize - '1' as usize);
        marks[shape.index(Cell::new(row, column))].remove(Digit::from_index(digit));
    }
    Ok(Puzzle::new(givens).and_entries(&position).and_notes(&marks))
}
