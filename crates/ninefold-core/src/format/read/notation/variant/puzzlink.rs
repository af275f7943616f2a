//! The addresses of puzz.link and of the other copies of its editor: `p?sudoku/9/9/4g1g67i8…`.

use super::address::Address;
use super::fault::{Fault, damaged, unsupported};
use crate::format::error::excerpt;
use crate::grid::{Grid, Shape};
use crate::puzzle::Puzzle;

/// The query is the kind of puzzle, perhaps some flags, the columns, the rows and the cells.
pub fn read(address: &Address) -> Option<Result<Puzzle, Fault>> {
    let (kind, rest) = address.query().split_once('/')?;
    let mut parts = rest.split('/').skip_while(|part| part.parse::<usize>().is_err());
    let columns: usize = parts.next()?.parse().ok()?;
    let rows: usize = parts.next()?.parse().ok()?;
    if !kind.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_') {
        return None;
    }
    // The editor draws boxes for other sides too, but they are not those of a Sudoku.
    let has_boxes = rows == columns && [4, 6, 9, 16, 25].contains(&rows);
    Some(match Shape::with_side(rows).filter(|_| has_boxes) {
        _ if !matches!(kind, "sudoku" | "sudoku_edit") => {
            unsupported(format!("the kind of puzzle {}", excerpt(kind)))
        }
        Some(shape) => givens(parts.next().unwrap_or_default(), shape).map(Puzzle::new),
        None => unsupported(format!("this editor's grid of {columns}×{rows}")),
    })
}

/// A digit is in hexadecimal, with `-` before one of two places. `g` to `z` skip 1 to 20 cells.
fn givens(mut text: &str, shape: Shape) -> Result<Grid, Fault> {
    let mut values = Vec::new();
    while let Some(sign) = text.chars().next() {
        let places = if sign == '-' { 1..3 } else { 0..1 };
        let digit = text.get(places.clone()).and_then(|hex| u8::from_str_radix(hex, 16).ok());
        match (sign, digit) {
            ('g'..='z', _) => values.resize(values.len() + usize::from(sign as u8 - b'f'), 0),
            (_, Some(digit)) if digit > 0 => values.push(digit),
            _ => return damaged(format!("the link has '{sign}' where a digit or a gap should be")),
        }
        text = &text[places.end..];
    }
    if values.is_empty() {
        return Ok(Grid::new(shape));
    }
    Grid::from_values(shape, &values).or_else(|error| damaged(format!("in this link, {error}")))
}
