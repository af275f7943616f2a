//! The game IDs of Solo's variants: givens, then a jigsaw's walls, then a killer's walls and sums.

use super::draft::{Draft, areas, number};
use super::fault::{Fault, damaged, unsupported};
use super::killer::add_outlined_cages;
use crate::grid::{Cell, Shape};
use crate::puzzle::Puzzle;
use crate::rules::Diagonal;

/// `size` is the box, or the side of a jigsaw. `flags` may have `j`, `x` and `k`.
pub fn read(size: &str, flags: &str, description: &str) -> Result<Puzzle, Fault> {
    let mut draft = match (size.parse(), size.split_once('x')) {
        (Ok(shape), _) if !flags.contains('j') => Draft::new(shape),
        (_, Some((rows, columns))) if flags.contains('j') => {
            Draft::with_side(number(rows)?.saturating_mul(number(columns)?) as usize)?
        }
        (_, None) => Draft::with_side(number(size)? as usize)?,
        _ => return unsupported(format!("a variant with {size} boxes")),
    };
    let shape = draft.shape();
    let mut parts = description.split(',');
    let mut part = |what: &str| match parts.next() {
        Some(part) => Ok(part),
        None => damaged(format!("this Solo game ID lacks its {what}")),
    };
    for (cell, given) in shape.cells().zip(numbers(part("givens")?, shape)?) {
        if given > 0 {
            draft.allow(cell, draft.digit(given)?.into());
        }
    }
    if flags.contains('j') {
        let regions = walled_areas(part("regions")?, shape)?;
        if let Some(region) = regions.iter().find(|region| region.len() != shape.side()) {
            let (first, count, side) = (region[0], region.len(), shape.side());
            return damaged(format!("the region at {first} has {count} cells, not {side}"));
        }
        draft.set_regions(regions);
    }
    if flags.contains('x') {
        draft.add(Diagonal::default());
    }
    if flags.contains('k') {
        let cages = walled_areas(part("cages")?, shape)?;
        add_outlined_cages(&mut draft, cages, &numbers(part("sums")?, shape)?)?;
    }
    match parts.next() {
        Some(_) => damaged("this Solo game ID has more parts than its options call for"),
        None => draft.finish(),
    }
}

/// A number for each cell. The letters `a` to `z` skip 1 to 26 cells, and `_` parts two numbers.
fn numbers(text: &str, shape: Shape) -> Result<Vec<u32>, Fault> {
    let mut numbers = Vec::new();
    for run in text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        match run[0] {
            b'_' => {}
            letter @ b'a'..=b'z' => numbers.extend((b'a'..=letter).map(|_| 0)),
            _ => numbers.push(number(&String::from_utf8_lossy(run))?),
        }
        if numbers.len() > 2 * shape.cell_count() {
            return damaged(format!("this Solo game ID has over {} cells", shape.cell_count()));
        }
    }
    let (found, cells) = (numbers.len(), shape.cell_count());
    if found != cells {
        return damaged(format!("this Solo game ID has {found} cells, not {cells}"));
    }
    Ok(numbers)
}

/// The walls are listed between the cells of each row, then of each column, with one to close.
fn walled_areas(text: &str, shape: Shape) -> Result<Vec<Vec<Cell>>, Fault> {
    let gaps = shape.side() - 1;
    let edges_in_rows = shape.side() * gaps;
    // Solo writes `z` for 25 open edges, and reads it as 26.
    let Some(is_wall) =
        [25, 26].into_iter().find_map(|run| walls(text, run, 2 * edges_in_rows + 1))
    else {
        return damaged("the walls of this Solo game ID do not fit its grid");
    };
    Ok(areas(shape, &|a, b| {
        let first = a.min(b);
        let edge = match a.row() == b.row() {
            true => first.row() * gaps + first.column(),
            false => edges_in_rows + first.column() * gaps + first.row(),
        };
        !is_wall[edge]
    }))
}

/// `_` is a wall, and `a` to `y` are 1 to 25 open edges and then a wall.
fn walls(text: &str, run_of_z: u8, count: usize) -> Option<Vec<bool>> {
    let mut is_wall = Vec::with_capacity(count);
    for symbol in text.bytes().take(count + 1) {
        let open = match symbol {
            b'_' => 0,
            b'a'..=b'y' => symbol - b'a' + 1,
            b'z' => run_of_z,
            _ => return None,
        };
        is_wall.resize(is_wall.len() + usize::from(open), false);
        if symbol != b'z' {
            is_wall.push(true);
        }
    }
    (is_wall.len() == count).then_some(is_wall)
}
