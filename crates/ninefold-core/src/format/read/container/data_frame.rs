//! One grid as a pandas table with a column for each of its columns, in the JSON layouts that have
//! an object for each row or column.

use crate::format::error::ParseError;
use crate::format::read::notation::cells;
use crate::format::read::notation::symbols::Symbol;
use crate::format::read::syntax::value::{Data, Value};
use crate::grid::Shape;

const UNCLEAR_AXES: &str = "this table's labels do not tell its rows from its columns; name the \
    columns, or have pandas write it with orient='values' or orient='records'";

/// The grid as a list of rows, if the value is such a table.
pub fn as_rows(value: &Value) -> Option<Result<Value, ParseError>> {
    let table = value.get("schema").and_then(|_| value.get("data")).unwrap_or(value);
    let objects = table.items();
    let lines: Vec<Vec<&Value>> = objects.iter().map(cells_of).collect::<Option<_>>()?;
    let first = lines.first()?;
    let has_same_labels = |line: &Vec<&Value>| {
        line.iter().map(|cell| cell.key()).eq(first.iter().map(|cell| cell.key()))
    };
    let is_square = lines.len() == first.len() && lines.iter().all(has_same_labels);
    if !is_square || !are_in_order(objects.iter()) {
        return None;
    }
    let outer = likeness_to_row(objects[0].key());
    let inner = likeness_to_row(first[0].key());
    let is_by_column = table.is_object() && outer <= inner;
    let is_mirrored =
        |row: usize| (0..row).all(|at| lines[row][at].text() == lines[at][row].text());
    if is_by_column && outer == inner && !(0..lines.len()).all(is_mirrored) {
        return Some(Err(value.place.error(UNCLEAR_AXES)));
    }
    let cell = |row: usize, column: usize| {
        let cell = if is_by_column { lines[column][row] } else { lines[row][column] };
        Value::new(cell.place, cell.data.clone())
    };
    let side = lines.len();
    let row = |row: usize| {
        let cells = (0..side).map(|column| cell(row, column));
        Value::new(objects[row].place, Data::List(cells.collect()))
    };
    Some(Ok(Value::new(value.place, Data::List((0..side).map(row).collect()))))
}

/// Whether these items of a list that is still open may be the first rows of such a table.
pub fn may_begin_with(items: &[Value]) -> bool {
    let fits = |item: &Value| cells_of(item).is_some_and(|cells| items.len() <= cells.len());
    items.iter().all(fits)
}

/// The cells of an object that is one row or column of a grid.
fn cells_of(object: &Value) -> Option<Vec<&Value>> {
    let is_cell = |item: &&Value| {
        let symbol = item.text().map(|text| Symbol::of(&text.chars().take(6).collect::<Vec<_>>()));
        item.key.is_some() && symbol.is_some_and(|symbol| symbol != Symbol::Unknown)
    };
    // The `table` layout puts the row's label among its cells.
    let items = object.items().iter().filter(|item| item.key() != "index");
    let cells: Vec<&Value> = items.map(|item| Some(item).filter(is_cell)).collect::<Option<_>>()?;
    let is_line = Shape::with_side(cells.len()).is_some() && are_in_order(cells.iter().copied());
    (is_line && !cells::is_cell_or_row(object)).then_some(cells)
}

/// Numbers that were sorted as text, with 10 before 2, would scramble the grid.
fn are_in_order<'a>(items: impl Iterator<Item = &'a Value>) -> bool {
    items.filter_map(|item| item.key().parse::<u32>().ok()).is_sorted()
}

/// `r1` is surely a row's label, a number may be, and any other name is likelier a column's.
fn likeness_to_row(label: &str) -> u8 {
    if label.starts_with(['r', 'R']) { 2 } else { u8::from(label.parse::<u32>().is_ok()) }
}
