use super::Searcher;
use crate::error::Error;
use crate::grid::{Cell, Grid, GridError, Shape};

/// Fills a LeetCode-style board in place: nine rows of nine characters, with `'.'` for a blank.
///
/// A board with several solutions gets one of them. On an error the board is untouched.
///
/// ```
/// let rows = ["53..7....", "6..195...", ".98....6.", "8...6...3", "4..8.3..1",
///             "7...2...6", ".6....28.", "...419..5", "....8..79"];
/// let mut board: Vec<Vec<char>> = rows.iter().map(|row| row.chars().collect()).collect();
/// ninefold::solve_board(&mut board)?;
/// assert_eq!(String::from_iter(&board[0]), "534678912");
/// # Ok::<(), ninefold::Error>(())
/// ```
pub fn solve_board(board: &mut [Vec<char>]) -> Result<(), Error> {
    if board.len() != 9 {
        return Err(GridError::RowCount { found: board.len(), expected: 9 }.into());
    }
    let mut values = [0; 81];
    for (row, symbols) in board.iter().enumerate() {
        if symbols.len() != 9 {
            return Err(GridError::RowLength { row, found: symbols.len(), expected: 9 }.into());
        }
        for (column, &symbol) in symbols.iter().enumerate() {
            values[9 * row + column] = match symbol {
                '.' => 0,
                '1'..='9' => symbol as u8 - b'0',
                _ => {
                    let (cell, value) = (Cell::new(row, column), format!("{symbol:?}"));
                    return Err(GridError::BadValue { cell, value, side: 9 }.into());
                }
            };
        }
    }
    let outcome =
        Searcher::new().first(true).solve(&Grid::from_values(Shape::CLASSIC, &values)?.into());
    for (symbol, value) in board.iter_mut().flatten().zip(outcome.result()?.values()) {
        *symbol = char::from(b'0' + value);
    }
    Ok(())
}
