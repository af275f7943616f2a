//! The calls that give a batch: generating, and reading a file.

use crate::interrupt::in_background;
use crate::rows::{Grids, Input, UNREADABLE};
use crate::{failure, option};
use ninefold::format::{ReadError, Reader};
use ninefold::{GenerateError, Recipe, Shape, Status};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use std::path::PathBuf;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(generate, module)?)?;
    module.add_function(wrap_pyfunction!(read, module)?)?;
    module.add_function(wrap_pyfunction!(usual_box, module)?)?;
    module.add_function(wrap_pyfunction!(to_lines, module)?)
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Order {
    seed: u64,
    shape: String,
    symmetry: String,
    difficulty: Option<String>,
    needs: Option<String>,
    rating: Option<(String, String)>,
    clues: Option<(usize, usize)>,
}

impl Order {
    fn recipe(&self, shape: Shape) -> PyResult<Recipe> {
        let recipe = Recipe::new(self.seed)
            .shape(shape)
            .symmetry(option(Some(&self.symmetry))?.unwrap_or_default());
        let recipe = option(self.difficulty.as_deref())?.into_iter().fold(recipe, Recipe::level);
        let recipe = option(self.needs.as_deref())?.into_iter().fold(recipe, Recipe::needs);
        let recipe =
            self.clues.into_iter().fold(recipe, |recipe, (low, high)| recipe.clues(low..=high));
        let (low, high) =
            self.rating.as_ref().map(|(low, high)| (low.as_str(), high.as_str())).unzip();
        Ok(option(low)?
            .zip(option(high)?)
            .into_iter()
            .fold(recipe, |recipe, (low, high)| recipe.rating(low..=high)))
    }
}

/// Gives the puzzles and the cells in each.
#[pyfunction]
fn generate(
    py: Python,
    order: Order,
    first: u64,
    end: u64,
    threads: usize,
    timeout: Option<f64>,
) -> PyResult<(Grids, usize)> {
    let shape = option(Some(&order.shape))?.unwrap_or_default();
    let (recipe, mut grids) = (order.recipe(shape)?, Grids::Values(Vec::new(), shape));
    let puzzles =
        in_background(py, threads, timeout, |job| job.solver.generate(&recipe, first..end))?;
    match puzzles {
        Ok(made) | Err(GenerateError::Limit { made, .. }) => {
            made.iter().for_each(|puzzle| grids.push(Some(puzzle.givens())))
        }
        Err(error) => return Err(PyValueError::new_err(error.to_string())),
    }
    Ok((grids, shape.cell_count()))
}

/// Gives the puzzles, the cells in each, and what could not be put in the array.
#[pyfunction]
fn read(
    py: Python,
    path: PathBuf,
    format: Option<&str>,
    shape: Option<&str>,
    column: Option<String>,
) -> PyResult<(Grids, usize, Vec<String>)> {
    let named = |error: std::io::Error| {
        std::io::Error::new(error.kind(), format!("{}: {error}", path.display()))
    };
    let asked: Option<Shape> = option(shape)?;
    let reader = Reader::new(std::fs::File::open(&path).map_err(named)?)
        .format(option(format)?)
        .shape(asked)
        .keep_notes(false);
    let mut reader = column.into_iter().fold(reader, Reader::column);
    let (mut values, mut rows, mut shape, mut problems) = (Vec::new(), 0, asked, Vec::new());
    let outcome = in_background(py, 1, None, |job| {
        let mut records = Vec::new();
        for _ in job.chunks(usize::MAX / 2, 1) {
            if reader.read_batch(&mut records, 1024)? == 0 {
                break;
            }
            for record in records.drain(..) {
                match record.puzzle() {
                    Ok(puzzle) if *shape.get_or_insert(puzzle.shape()) != puzzle.shape() => {
                        problems
                            .push(format!("line {}: the puzzle has another size", record.line()))
                    }
                    Ok(puzzle) => {
                        values.resize(rows * puzzle.shape().cell_count(), UNREADABLE);
                        values.extend_from_slice(puzzle.givens().values());
                        problems.extend(puzzle.marks().map(|_| {
                            format!(
                                "line {}: an array has no place for pencil marks",
                                record.line()
                            )
                        }));
                    }
                    Err(error) => problems.push(error.to_string()),
                }
                rows += 1;
            }
        }
        Ok(())
    })?;
    match outcome {
        Err(ReadError::Io(error)) => Err(named(error).into()),
        Err(error) => Err(failure(Status::Malformed, format!("{}: {error}", path.display()))),
        Ok(()) => {
            let shape = shape.unwrap_or_default();
            if asked.is_none() && Shape::with_side(shape.side()) != Some(shape) {
                problems.insert(
                    0,
                    format!(
                        "an array has no place for the boxes, so give box=\"{shape}\" to each call"
                    ),
                );
            }
            values.resize(rows * shape.cell_count(), UNREADABLE);
            Ok((Grids::Values(values, shape), shape.cell_count(), problems))
        }
    }
}

/// The box for rows of this many cells: the one that is asked for, if it fits, or the usual one.
#[pyfunction]
fn usual_box(cells: usize, asked: Option<&str>) -> PyResult<String> {
    let shape = option(asked)?
        .or_else(|| Shape::with_cell_count(cells))
        .filter(|shape: &Shape| shape.cell_count() == cells);
    shape
        .map(|shape| shape.to_string())
        .ok_or_else(|| PyValueError::new_err(format!("rows of {cells} cells do not fit the grid")))
}

#[pyfunction]
fn to_lines(input: Input) -> PyResult<Vec<Option<String>>> {
    let rows = input.rows()?;
    Ok(rows
        .puzzles(0..rows.len())
        .iter()
        .map(|puzzle| Some(puzzle.as_ref()?.givens().to_string()))
        .collect())
}
