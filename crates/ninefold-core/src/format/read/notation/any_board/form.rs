//! The ways in which rows of text hold the cells of a known board.

use super::row::{Row, RowCell};
use crate::format::error::{ParseError, Place};
use crate::format::read::notation::symbols::grid_of;
use crate::format::read::syntax::text::Token;
use crate::grid::{Cell, Grid, Shape};
use crate::words::plural;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// The cells that exist: a row of the board on each row, or all of them on one.
    Cells,
    /// The rectangle around overlapping grids, with blanks in its holes.
    Rectangle,
    /// Overlapping grids one after another, each with the cells that it shares.
    Grids,
}

impl Form {
    /// The form in which these rows have just the right number of cells.
    pub fn of(rows: &[Row], shape: Shape) -> Option<Self> {
        let total: usize = rows.iter().map(Row::len).sum();
        let are_all = |len: usize| rows.len() == 1 || rows.iter().all(|row| row.len() == len);
        let grid = shape.one_grid();
        if total == shape.cell_count() && (rows.len() == 1 || uneven_rows(rows, shape).is_empty()) {
            Some(Self::Cells)
        } else if total == shape.rows() * shape.columns() && are_all(shape.columns()) {
            Some(Self::Rectangle)
        } else if total == shape.grid_corners().len() * grid.cell_count()
            && (are_all(grid.columns()) || are_all(grid.cell_count()))
        {
            Some(Self::Grids)
        } else {
            None
        }
    }

    /// For rows that have this form.
    pub fn read(self, rows: &[Row], shape: Shape) -> Result<Grid, ParseError> {
        let cells: Vec<RowCell> = rows.iter().flat_map(|row| &row.cells).copied().collect();
        let cells = match self {
            Self::Cells => cells,
            Self::Rectangle => without_holes(cells, shape)?,
            Self::Grids => joined(&cells, shape)?,
        };
        let tokens: Vec<Token> = cells.iter().map(token_of).collect();
        grid_of(&tokens, shape)
    }
}

fn token_of(cell: &RowCell) -> Token<'_> {
    Token { chars: std::slice::from_ref(&cell.symbol), place: cell.place }
}

/// Each row that has another number of cells than the board's row: its index, and that number.
pub fn uneven_rows(rows: &[Row], shape: Shape) -> Vec<(usize, usize)> {
    let mut lengths = vec![0; shape.rows().max(rows.len())];
    shape.cells().for_each(|cell| lengths[cell.row()] += 1);
    let is_uneven = |&(index, len): &(usize, usize)| rows.get(index).map_or(0, Row::len) != len;
    lengths.into_iter().enumerate().filter(is_uneven).collect()
}

/// Why some rows are in no form.
pub fn misfit(rows: &[Row], shape: Shape) -> ParseError {
    let start = rows.first().map_or(Place::line(1), |row| row.place);
    if let [line] = rows {
        let (found, wanted) = (plural(line.len(), "cell"), shape.cell_count());
        return start.error(format!("the line has {found}, not {wanted}"));
    }
    let most_are = |len: usize| 2 * rows.iter().filter(|row| row.len() == len).count() > rows.len();
    let grid = shape.one_grid();
    let grids = shape.grid_corners().len();
    let even = |count: usize, len: usize| {
        let uneven = rows.iter().position(|row| row.len() != len);
        (count, uneven.map(|index| (index, len)))
    };
    let uneven = uneven_rows(rows, shape);
    let (count, first_uneven) = match uneven.len() {
        few if 4 * few <= shape.rows() => (shape.rows(), uneven.first().copied()),
        _ if most_are(shape.columns()) => even(shape.rows(), shape.columns()),
        _ if most_are(grid.columns()) => even(grids * grid.rows(), grid.columns()),
        _ if most_are(grid.cell_count()) => even(grids, grid.cell_count()),
        _ => (shape.rows(), uneven.first().copied()),
    };
    match first_uneven.filter(|_| rows.len() == count) {
        Some((index, len)) => rows[index].place.wrong_row_length(index, rows[index].len(), len),
        None => start.error(format!("the board has {}, not {count}", plural(rows.len(), "row"))),
    }
}

fn without_holes(cells: Vec<RowCell>, shape: Shape) -> Result<Vec<RowCell>, ParseError> {
    let mut kept = Vec::with_capacity(shape.cell_count());
    for (index, cell) in cells.into_iter().enumerate() {
        let at = Cell::new(index / shape.columns(), index % shape.columns());
        if shape.contains(at) {
            kept.push(cell);
        } else if cell.is_given() {
            return Err(cell.place.error(format!("{at} has a digit, but is in none of the grids")));
        }
    }
    Ok(kept)
}

/// The grids are usually in reading order, but the middle one of five may come last or first. The
/// order is the one in which the shared cells agree best.
fn joined(cells: &[RowCell], shape: Shape) -> Result<Vec<RowCell>, ParseError> {
    let in_reading_order: Vec<usize> = (0..shape.grid_corners().len()).collect();
    let mut joined = joined_in(&in_reading_order, cells, shape);
    let mut agreements = joined.as_ref().map_or(0, |(count, _)| *count);
    if in_reading_order.len() == 5 {
        for order in [[0, 1, 3, 4, 2], [2, 0, 1, 3, 4]] {
            match joined_in(&order, cells, shape) {
                Ok((count, board)) if count > agreements => {
                    (agreements, joined) = (count, Ok((count, board)));
                }
                _ => {}
            }
        }
    }
    joined.map(|(_, board)| board)
}

/// The board's cells, and the number of givens that two grids both have.
fn joined_in(
    order: &[usize],
    cells: &[RowCell],
    shape: Shape,
) -> Result<(usize, Vec<RowCell>), ParseError> {
    let mut board: Vec<Option<RowCell>> = vec![None; shape.cell_count()];
    let mut agreements = 0;
    let one_grid = shape.one_grid();
    for (&grid, cells) in order.iter().zip(cells.chunks(one_grid.cell_count())) {
        for (own, &cell) in one_grid.cells().zip(cells) {
            let known = &mut board[shape.index(own.counted_from(shape.grid_corners()[grid]))];
            match known.filter(|known| known.is_given()) {
                None => *known = Some(cell),
                Some(known) if known.symbol == cell.symbol => agreements += 1,
                Some(_) if !cell.is_given() => {}
                Some(known) => {
                    let (name, here, there) = (shape.grid_name(grid), cell.symbol, known.symbol);
                    return Err(cell.place.error(format!(
                        "{own} of {name} is {here}, but a grid that shares the cell has {there}"
                    )));
                }
            }
        }
    }
    Ok((agreements, board.into_iter().flatten().collect()))
}
