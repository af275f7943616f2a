//! A grid that is a list in a literal: rows of cells, row strings, or all the cells in one.

use super::line::shape_for;
use super::symbols::grid_of;
use super::{any_board, cells};
use crate::format::error::{ParseError, Place};
use crate::format::read::syntax::text::{Token, normalise};
use crate::format::read::syntax::value::{Data, LONGEST_ROW, Value};
use crate::grid::{Grid, Shape};
use crate::puzzle::Puzzle;
use crate::words::plural;

type CellText = (Vec<char>, Place);

pub fn read(list: &Value, expected: Option<Shape>) -> Result<Puzzle, ParseError> {
    let items = list.items();
    if let Some(puzzle) = any_board::in_list(list, expected) {
        return puzzle;
    }
    if let Some(side) = oversize(list) {
        return Err(list.place.grid_too_large(side));
    }
    if items.iter().any(cells::is_cell_or_row) {
        return cells::in_list(list, expected);
    }
    // A word such as `null`, `None` or `undefined` is one cell.
    let is_row = |item: &&Value| {
        item.text().is_none_or(|text| text.len() > 3 && !text.starts_with(['n', 'N', 'u']))
    };
    let has_rows =
        items.len() <= LONGEST_ROW && items.iter().filter(is_row).count() * 2 > items.len();
    let (cells, shape) =
        if has_rows { in_rows(list, expected)? } else { in_one_list(list, expected)? };
    grid_in(&cells, shape).map(Puzzle::new)
}

fn grid_in(cells: &[CellText], shape: Shape) -> Result<Grid, ParseError> {
    let tokens: Vec<Token> =
        cells.iter().map(|(chars, place)| Token { chars, place: *place }).collect();
    grid_of(&tokens, shape)
}

fn in_one_list(
    list: &Value,
    expected: Option<Shape>,
) -> Result<(Vec<CellText>, Shape), ParseError> {
    let cells = cells_of(list)?;
    let Some(shape) = shape_for(cells.len(), expected) else {
        let wanted = expected.unwrap_or_default().cell_count();
        return Err(list
            .place
            .error(format!("the list has {}, not {wanted}", plural(cells.len(), "cell"))));
    };
    Ok((cells, shape))
}

fn in_rows(list: &Value, expected: Option<Shape>) -> Result<(Vec<CellText>, Shape), ParseError> {
    let rows = list.items().iter().map(cells_of).collect::<Result<Vec<_>, _>>()?;
    let votes = |&width: &usize| {
        (rows.iter().filter(|row| row.len() == width).count(), width == rows.len())
    };
    let side = expected
        .map(Shape::side)
        .or_else(|| rows.iter().map(Vec::len).max_by_key(votes))
        .unwrap_or(0);
    if let Some(index) = rows.iter().position(|row| row.len() != side) {
        return Err(list.items()[index].place.wrong_row_length(index, rows[index].len(), side));
    }
    let count = plural(rows.len(), "row");
    match expected.or_else(|| Shape::with_side(side)) {
        Some(shape) if rows.len() == side => Ok((rows.concat(), shape)),
        Some(_) => Err(list.place.error(format!("the grid has {count}, not {side}"))),
        None => {
            Err(list.place.error(format!("{count} of {} do not make a grid", plural(side, "cell"))))
        }
    }
}

/// The cells of a row or a flat list: its items, or the symbols of a string.
fn cells_of(value: &Value) -> Result<Vec<CellText>, ParseError> {
    let chars_of = |text: &str| text.chars().map(normalise).collect::<Vec<char>>();
    if let Data::Bad(error) = &value.data {
        return Err(error.clone());
    }
    let Some(text) = value.text() else {
        let cell_of = |item: &Value| match item.text() {
            Some(text) => Ok((chars_of(text.trim()), item.place)),
            None => Err(item
                .fault()
                .cloned()
                .unwrap_or_else(|| item.place.error("a list stands where one cell should"))),
        };
        return value.items().iter().map(cell_of).collect();
    };
    let chars = chars_of(text);
    let row = Token { chars: &chars, place: value.place.right(1) };
    let cells: Vec<Token> =
        if chars.len() == 9 && chars.iter().all(|c| matches!(c, '1'..='9' | ' ')) {
            row.singles().map(|cell| cell.trim(|c| c == ' ')).collect()
        } else if row.words().count() > 9 {
            row.words().collect()
        } else {
            row.words().flat_map(Token::singles).collect()
        };
    Ok(cells.iter().map(|cell| (cell.chars.to_vec(), cell.place)).collect())
}

/// The side of a square list that is larger than any grid we take.
pub fn oversize(list: &Value) -> Option<usize> {
    let items = list.items();
    let root = items.len().isqrt();
    let is_one_cell = |item: &Value| item.text().is_some_and(|text| text.len() <= 4);
    if root > LONGEST_ROW && root * root == items.len() && items.iter().all(is_one_cell) {
        return Some(root);
    }
    let is_square = items.len() > LONGEST_ROW
        && items.iter().all(|row| cells_of(row).is_ok_and(|cells| cells.len() == items.len()));
    // 81 puzzles of 81 cells make a square too.
    let is_puzzle = |row: &Value| read(row, None).is_ok();
    (is_square && !items.iter().any(is_puzzle)).then_some(items.len())
}

/// Whether items of 16 cells are 4×4 puzzles, and not the rows of a 16×16.
pub fn is_batch_of_small_puzzles(items: &[Value], expected: Option<Shape>) -> bool {
    let Some(small) =
        Shape::with_side(4).filter(|&small| expected.is_none_or(|shape| shape == small))
    else {
        return false;
    };
    let clues_of = |item: &Value| {
        let (cells, _) = in_one_list(item, Some(small)).ok()?;
        Some(grid_in(&cells, small).ok()?.filled_count())
    };
    let clues: Vec<usize> = items.iter().filter_map(clues_of).collect();
    clues.len() * 2 > items.len() && (items.len() != 16 || clues.len() == 16 && !clues.contains(&0))
}
