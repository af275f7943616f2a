//! Givens that come cell by cell, and not as a grid.

use super::groups::{self, Fit, Layout};
use super::{Part, sums};
use crate::format::read::names;
use crate::format::read::notation::cells;
use crate::format::read::syntax::value::{Data, Value};
use crate::grid::{Grid, Shape};

/// Each way to read a part that is called the givens, such as `[[0, 7, 9]]` or `{"r1c8": 9}`.
pub fn listed(part: &Part, shape: Shape) -> Vec<(Grid, Fit)> {
    if !names::is_about_givens(&part.name) {
        return Vec::new();
    }
    let with_key = |item: &Value| match item.text().filter(|_| item.key.is_some()) {
        Some(digit) => Value::new(item.place, Data::Quoted(format!("{} {digit}", item.key()))),
        None => item.clone(),
    };
    let list = Data::List(part.value.items().iter().map(with_key).collect());
    let layouts = groups::layouts(&Value::new(part.value.place, list), shape);
    let grids_of = |layout: &Layout| -> Vec<(Grid, Fit)> {
        let lists = sums::own(layout);
        lists.iter().filter_map(|digits| Some((grid_of(layout, digits)?, layout.fit))).collect()
    };
    let is_cell_and_digit =
        |layout: &&Layout| layout.groups.iter().all(|own| own.cells.len() + own.numbers.len() == 2);
    layouts.iter().filter(is_cell_and_digit).flat_map(grids_of).collect()
}

/// A classic puzzle as an object with a key for each given, such as `{"A1": 5}` or `{"1,1": 5}`.
/// Only the keys' order tells rows from columns, so it must be reading order.
pub fn keyed_by_cell(object: &Value, shape: Option<Shape>) -> Option<Grid> {
    const FEWEST_GIVENS: usize = 17;
    let shape = shape.unwrap_or_default();
    let is_symbol =
        |item: &Value| item.key.is_some() && item.text().is_some_and(|own| own.len() < 2);
    let items = object.items();
    if items.len() < FEWEST_GIVENS.min(shape.cell_count()) || !items.iter().all(is_symbol) {
        return None;
    }
    let keys = items.iter().map(|item| Value::new(item.place, Data::Quoted(item.key().into())));
    let layouts = groups::layouts(&Value::new(object.place, Data::List(keys.collect())), shape);
    let is_of_whole_keys = |layout: &&Layout| {
        layout.groups.iter().all(|own| own.cells.len() == 1 && own.numbers.is_empty())
    };
    let read = |layout: &Layout| {
        let mut grid = Grid::new(shape);
        for (group, item) in layout.groups.iter().zip(items) {
            let text = item.text().filter(|&text| !["", ".", "0"].contains(&text));
            let Some(text) = text else { continue };
            grid.set(group.cells[0], Some(shape.digit_of(text.parse().ok()?)?));
        }
        Some(grid).filter(|grid| !super::is_map(grid))
    };
    let evident = layouts.iter().filter(|own| own.fit == Fit::Evident).filter(is_of_whole_keys);
    let mut grids = evident.filter_map(read);
    let first = grids.next()?;
    grids.all(|other| other == first).then_some(first)
}

fn grid_of(layout: &Layout, digits: &[u32]) -> Option<Grid> {
    let mut grid = Grid::new(layout.shape);
    for (group, &number) in layout.groups.iter().zip(digits) {
        grid.set(group.cells[0], Some(layout.shape.digit_of(number)?));
    }
    Some(grid)
}

/// Those in cages whose cells are objects with a digit. If every cell has one, it is the solution.
pub fn in_cages(cages: &Value, shape: Shape) -> Option<Grid> {
    let list = Value::new(cages.place, Data::List(cells_with_digits(cages)));
    let board = cells::in_list(&list, Some(shape)).ok()?;
    Some(board.givens().clone()).filter(|givens| !givens.is_full())
}

fn cells_with_digits(value: &Value) -> Vec<Value> {
    match super::is_cell(value) && cells::has_digit(value) {
        true => vec![Value::new(value.place, value.data.clone())],
        false => value.items().iter().flat_map(cells_with_digits).collect(),
    }
}
