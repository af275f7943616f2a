//! Which arrangement of 9×9 grids some rows show, when nobody has said.

use super::form::{Form, misfit, uneven_rows};
use super::row::Row;
use crate::format::error::ParseError;
use crate::grid::{Cell, DigitSet, Grid, Layout, Shape};
use crate::words::list;
use std::collections::BTreeSet;
use std::sync::LazyLock;

const BOX: usize = 3;
const SIDE: usize = 9;

/// The named layouts, and the two of them that differ from their mirror images, mirrored.
static KNOWN: LazyLock<Vec<(String, Shape)>> = LazyLock::new(|| {
    let named = Layout::ALL.iter().map(|layout| (layout.to_string(), layout.shape()));
    let mirrored = [Layout::Twin, Layout::Windmill]
        .map(|layout| (format!("mirrored {layout}"), mirror_image(layout.shape())));
    named.chain(mirrored).collect()
});

fn mirror_image(shape: Shape) -> Shape {
    let image = |corner: &Cell| Cell::new(corner.row(), shape.columns() - SIDE - corner.column());
    let mut corners: Vec<Cell> = shape.grid_corners().iter().map(image).collect();
    corners.sort_unstable();
    Shape::of_known_grids(&corners)
}

/// Whether these rows are all of a known layout, and could not be the start of a taller one.
pub fn is_whole(rows: &[Row]) -> bool {
    let is_last = |shape: Shape| match Form::of(rows, shape) {
        Some(Form::Cells) => true,
        Some(Form::Rectangle) => shape.layout() != Some(Layout::Gattai8),
        _ => false,
    };
    KNOWN.iter().any(|&(_, shape)| shape.rows() == rows.len() && is_last(shape))
}

/// Whether these rows are some whole bands of a known layout, with more to come.
pub fn is_start(rows: &[Row]) -> bool {
    let goes_on =
        |shape| uneven_rows(rows, shape).first().is_some_and(|&(index, _)| index == rows.len());
    rows.len().is_multiple_of(BOX) && KNOWN.iter().any(|&(_, shape)| goes_on(shape))
}

/// `None` if they were not meant as overlapping grids.
pub fn board_in(rows: &[Row]) -> Option<Result<Grid, ParseError>> {
    if rows.len() > 1 && rows.iter().any(|row| row.len() != rows[0].len()) {
        return with_gaps(rows);
    }
    let mut readings = Vec::new();
    let mut error = None;
    for (name, shape) in KNOWN.iter() {
        let Some(form) = Form::of(rows, *shape) else { continue };
        // Nothing tells a line of cells from its mirror image, nor rows of grids from puzzles.
        let is_line = rows.len() == 1;
        if form == Form::Cells && shape.layout().is_none() || form == Form::Grids && !is_line {
            continue;
        }
        match form.read(rows, *shape) {
            Ok(grid) if is_likely(&grid, form, rows) => readings.push((name, grid)),
            Err(found) if form == Form::Cells && !is_also_one_grid(*shape) => error = Some(found),
            Err(_) if form == Form::Rectangle && !is_line => {
                error = Some(rows[0].place.error(
                    "the givens lie in the holes of every layout of this size that has a name; leave \
                     spaces in the holes, or give the corners under \"grids\" in JSON",
                ));
            }
            _ => {}
        }
    }
    if readings.len() > 1 {
        let names = list(readings.iter().map(|(name, _)| format!("a {name}")), "or");
        let cause =
            format!("this could be {names}; say which with --layout, or \"layout\" in JSON");
        return Some(Err(rows[0].place.error(cause)));
    }
    readings.pop().map(|(_, grid)| Ok(grid)).or(error.map(Err))
}

/// A butterfly has the cells of a 12×12 grid.
fn is_also_one_grid(shape: Shape) -> bool {
    Shape::with_cell_count(shape.cell_count()).is_some()
}

fn is_likely(grid: &Grid, form: Form, rows: &[Row]) -> bool {
    const FEWEST_GIVENS_OF_A_BUTTERFLY: usize = 20;
    let shape = grid.shape();
    if is_also_one_grid(shape) {
        // With no digit above 9 a 12×12 grid has many solutions, so that is hardly what was meant.
        let digits: DigitSet = grid.filled().map(|(_, digit)| digit).collect();
        return grid.filled_count() >= FEWEST_GIVENS_OF_A_BUTTERFLY
            && digits.len() >= SIDE - 1
            && grid.clashes().is_empty();
    }
    if form != Form::Grids {
        return true;
    }
    // Puzzles that merely share a line would not have the same givens in their shared boxes.
    let written = rows[0].cells.iter().filter(|cell| cell.is_given()).count();
    let filled_from = |&corner: &Cell| {
        Shape::CLASSIC.cells().filter(|cell| grid.get(cell.counted_from(corner)).is_some()).count()
    };
    let in_grids: usize = shape.grid_corners().iter().map(filled_from).sum();
    in_grids == written && written > grid.filled_count()
}

/// Rows that leave the holes empty.
fn with_gaps(rows: &[Row]) -> Option<Result<Grid, ParseError>> {
    let read = |shape| Form::Cells.read(rows, shape);
    let cells = places_of(rows);
    let has_these_cells = |shape: &Shape| shape.cells().eq(cells.iter().copied());
    if let Some(shape) = KNOWN.iter().map(|(_, shape)| *shape).find(has_these_cells) {
        return Some(read(shape));
    }
    if let Some(corners) = grids_covering(&cells.into_iter().collect()) {
        let shape = match corners.iter().find(|&&corner| is_needless(corner, &corners)) {
            None => Shape::overlapping(Shape::CLASSIC, &corners).map_err(|error| error.to_string()),
            Some(corner) => Err(format!(
                "the cells do not show whether a grid starts at {corner}; give the corners under \
                 \"grids\" in JSON"
            )),
        };
        return Some(shape.map_err(|cause| rows[0].place.error(cause)).and_then(read));
    }
    // The spaces may have been lost, or a cell or a row.
    let faults = |shape: &Shape| match rows.len().abs_diff(shape.rows()) {
        0 => uneven_rows(rows, *shape).len(),
        1 if rows.iter().map(Row::len).sum::<usize>().abs_diff(shape.cell_count())
            <= shape.columns() =>
        {
            2
        }
        _ => usize::MAX,
    };
    let named = Layout::ALL.iter().map(|layout| layout.shape());
    let nearest = named.filter(|&shape| !is_also_one_grid(shape)).min_by_key(faults)?;
    match faults(&nearest) {
        0 => Some(read(nearest)),
        1..=2 => Some(Err(misfit(rows, nearest))),
        _ => None,
    }
}

/// The cells in reading order. Whatever stands between them, a column is where some row has one.
fn places_of(rows: &[Row]) -> Vec<Cell> {
    let mut offsets: Vec<usize> = Vec::new();
    for cell in rows.iter().flat_map(|row| &row.cells) {
        match offsets.binary_search(&cell.offset) {
            Err(_) if rows.len().max(offsets.len() + 1) > u8::MAX.into() => return Vec::new(),
            Err(column) => offsets.insert(column, cell.offset),
            Ok(_) => {}
        }
    }
    let mut places = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let columns = row.cells.iter().filter_map(|cell| offsets.binary_search(&cell.offset).ok());
        places.extend(columns.map(|column| Cell::new(index, column)));
    }
    places
}

fn cells_from(corner: Cell) -> impl Iterator<Item = Cell> {
    Shape::CLASSIC.cells().map(move |cell| cell.counted_from(corner))
}

/// The corners of all the grids that fit, if they overlap and leave no cell over.
fn grids_covering(cells: &BTreeSet<Cell>) -> Option<Vec<Cell>> {
    let starts_grid = |&corner: &Cell| {
        let along = [corner.row(), corner.column()];
        along.iter().all(|index| index.is_multiple_of(BOX) && index + SIDE <= u8::MAX.into())
            && cells_from(corner).all(|cell| cells.contains(&cell))
    };
    let corners: Vec<Cell> = cells.iter().copied().filter(starts_grid).collect();
    let covered: BTreeSet<Cell> = corners.iter().copied().flat_map(cells_from).collect();
    (covered == *cells && cells.len() < corners.len() * SIDE * SIDE).then_some(corners)
}

/// Whether the other grids have all its cells, so that it may not have been meant.
fn is_needless(corner: Cell, corners: &[Cell]) -> bool {
    let others = corners.iter().copied().filter(|&other| other != corner);
    let covered: BTreeSet<Cell> = others.flat_map(cells_from).collect();
    cells_from(corner).all(|cell| covered.contains(&cell))
}
