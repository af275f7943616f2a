//! Givens that come cell by cell, and not as a grid.

use super::atoms::whole_number;
use super::groups::{self, Fit, Group, Layout};
use super::layer::is_blank;
use super::{Part, sums};
use crate::format::error::ParseError;
use crate::format::read::names;
use crate::format::read::notation::cells;
use crate::format::read::syntax::value::{Data, Value};
use crate::grid::{Digit, Grid, Shape};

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
pub fn keyed_by_cell(object: &Value, shape: Option<Shape>) -> Option<Result<Grid, ParseError>> {
    const FEWEST_GIVENS: usize = 17;
    let (shape, items) = (shape.unwrap_or_default(), object.items());
    // Plain numbers are likelier the labels of a table's rows.
    let may_be_cell = |item: &Value| item.key().len() <= 8 && item.key().parse::<u32>().is_err();
    if items.len() < FEWEST_GIVENS.min(shape.cell_count()) || !items.iter().all(may_be_cell) {
        return None;
    }
    let digit_in = |item: &Value| match item.text()? {
        blank if is_blank(blank) || whole_number(blank) == Some(0) => Some(None),
        number => shape.digit_of(whole_number(number)?).map(Some),
    };
    let digits: Vec<Option<Digit>> = items.iter().map(digit_in).collect::<Option<_>>()?;
    let keys = items.iter().map(|item| Value::new(item.place, Data::Quoted(item.key().into())));
    let mut layouts = groups::layouts(&Value::new(object.place, Data::List(keys.collect())), shape);
    layouts
        .retain(|own| own.groups.iter().all(|key| key.cells.len() == 1 && key.numbers.is_empty()));
    let best = layouts.iter().map(|layout| layout.fit).max()?;
    let read = |layout: &Layout| {
        let mut grid = Grid::new(shape);
        layout.groups.iter().zip(&digits).for_each(|(key, &digit)| grid.set(key.cells[0], digit));
        grid
    };
    let mut grids = layouts.iter().filter(|layout| layout.fit == best).map(read);
    let first = grids.next().filter(|grid| !super::is_map(grid))?;
    // The keys of a smaller grid would pass for a corner of this one.
    let is_on_far_edge =
        |key: &Group| key.cells[0].row().max(key.cells[0].column()) + 1 == shape.side();
    layouts.iter().find(|layout| layout.groups.iter().any(is_on_far_edge))?;
    let cause = "the keys are cells, but they read in two ways; name each as r1c2";
    Some(if grids.all(|other| other == first) { Ok(first) } else { Err(object.place.error(cause)) })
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
