//! From a sheet's cells to text for the reader, whose lines are the sheet's rows.

use super::cells::{Allowance, Cells, Filled};
use super::{Sheet, digit_grids};
use crate::format::error::ReadError;
use crate::format::read::container::lone_grid;
use crate::grid::Shape;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

/// This many empty rows or columns cannot be the blanks of a grid.
const WIDE_GAP: u32 = Shape::MAX_SIDE as u32 + 1;
/// A data set has a puzzle among its first cells.
const CELLS_SAMPLED: usize = 200;
/// A sheet with more is no single grid with notes.
const MOST_CELLS_AROUND_A_GRID: usize = 100_000;

pub fn sheet_of(mut cells: Cells, allowance: &mut Allowance) -> Result<Sheet, ReadError> {
    cells.filled.sort_by_key(|cell| (cell.row, cell.column));
    if cells.filled.windows(2).any(|two| (two[0].row, two[0].column) == (two[1].row, two[1].column))
    {
        return Err(cells.damage("a cell has two values"));
    }
    let mut sample = cells.filled.iter().copied().take(CELLS_SAMPLED);
    let first_puzzle = sample.find(|&cell| lone_grid::is_sound_grid(cells.text(cell)));
    let centre = first_puzzle.unwrap_or(cells.filled[cells.filled.len() / 2]);
    let had_stray_notes = drop_stray_notes(&mut cells, centre);
    // Every row down to the last cell is a line of the text, even if it is empty.
    allowance.take_bytes(cells.filled.last().map_or(0, |last| last.row.into()))?;

    let text = match digit_grids::text_of(&cells) {
        Some(text) => text,
        None => as_csv(&cells, first_puzzle.is_some(), allowance)?,
    };
    // The text comes first if it will do, since it keeps a title.
    let (text, has_notes) = match only_grid(&cells).filter(|_| !lone_grid::is_sound_grid(&text)) {
        Some(grid) => (grid.text, grid.has_notes),
        None => (text, false),
    };
    Ok(Sheet { name: Some(cells.sheet), text, has_lost_notes: has_notes || had_stray_notes })
}

fn only_grid(cells: &Cells) -> Option<lone_grid::LoneGrid> {
    if cells.filled.len() > MOST_CELLS_AROUND_A_GRID {
        return None;
    }
    let with_text =
        |&cell: &Filled| ((cell.row as usize, cell.column as usize), cells.text(cell).to_owned());
    lone_grid::find(cells.filled.iter().map(with_text))
}

/// Drops the rows that have only notes, far to the side of `centre`, and says if there were any.
fn drop_stray_notes(cells: &mut Cells, centre: Filled) -> bool {
    let near = columns_around(centre.column, &used_columns(cells));
    let is_stray =
        |&cell: &Filled| !near.contains(&cell.column) && lone_grid::is_note(cells.text(cell));
    let strays: BTreeSet<u32> =
        cells.rows().filter(|row| row.iter().all(is_stray)).map(|row| row[0].row).collect();
    cells.filled.retain(|cell| !strays.contains(&cell.row));
    !strays.is_empty()
}

fn used_columns(cells: &Cells) -> Vec<u32> {
    let mut columns = BTreeSet::new();
    // Collecting would first copy them all.
    columns.extend(cells.filled.iter().map(|cell| cell.column));
    columns.into_iter().collect()
}

/// Those that no wide gap divides from this one.
fn columns_around(column: u32, used: &[u32]) -> RangeInclusive<u32> {
    let blocks = used.chunk_by(|left, right| right - left <= WIDE_GAP);
    let mut spans = blocks.map(|block| block[0]..=block[block.len() - 1]);
    spans.find(|span| span.contains(&column)).unwrap_or(column..=column)
}

/// The field of each used column. A data set loses its wide gaps. Elsewhere one is only narrowed,
/// or a far digit could move into a grid's empty edge.
fn fields_of_columns(cells: &Cells, is_data_set: bool) -> BTreeMap<u32, usize> {
    let narrowed = if is_data_set { 0 } else { WIDE_GAP };
    let mut fields = BTreeMap::new();
    for column in used_columns(cells) {
        let field = fields.last_key_value().map_or(0, |(&before, &field): (&u32, &usize)| {
            let gap = column - before - 1;
            field + 1 + if gap < WIDE_GAP { gap } else { narrowed } as usize
        });
        fields.insert(column, field);
    }
    fields
}

fn as_csv(
    cells: &Cells,
    is_data_set: bool,
    allowance: &mut Allowance,
) -> Result<String, ReadError> {
    let fields = fields_of_columns(cells, is_data_set);
    let commas = fields.values().last().copied().unwrap_or(0);
    let mut text = String::new();
    let mut next_row = 0;
    for row in cells.rows() {
        let gap = row[0].row - next_row;
        // A few empty rows between others may be a grid's blanks, and so need their fields.
        let commas_in_gap = if text.is_empty() || gap >= WIDE_GAP { 0 } else { commas };
        allowance.take_bytes(commas as u64 + u64::from(gap) * commas_in_gap as u64)?;
        text += &(",".repeat(commas_in_gap) + "\n").repeat(gap as usize);
        let mut field = 0;
        for &cell in row {
            text.extend(std::iter::repeat_n(',', fields[&cell.column] - field));
            field = fields[&cell.column];
            push_field(cells.text(cell), &mut text);
        }
        text.extend(std::iter::repeat_n(',', commas - field));
        text.push('\n');
        next_row = row[0].row + 1;
    }
    Ok(text)
}

fn push_field(value: &str, text: &mut String) {
    if value.contains([',', '"', '\n', '\r']) {
        *text += &format!("\"{}\"", value.replace('"', "\"\""));
    } else {
        *text += value;
    }
}

/// As a spreadsheet shows it, so that the message about puzzles that became numbers applies.
pub fn number_text(number: f64) -> String {
    match number.abs() >= 1e15 {
        true => format!("{number:E}").replace('E', "E+"),
        false => number.to_string(),
    }
}
