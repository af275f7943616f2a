//! Picking and ordering the rows of a batch.

use crate::batch::Column;
use crate::interrupt::in_background;
use crate::rows::Input;
use crate::{Request, bad_value};
use ninefold::jobs::Select;
use numpy::IntoPyArray;
use pyo3::prelude::*;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(filter, module)?)
}

/// Gives the indices of the rows to keep, in order, and why some others could not be judged.
#[pyfunction]
fn filter<'py>(
    py: Python<'py>,
    input: Input<'py>,
    request: Request<Select>,
    threads: usize,
    timeout: Option<f64>,
) -> PyResult<(Column<'py, isize>, Vec<String>)> {
    let rows = input.rows()?;
    let puzzles = (0..rows.len()).map(|index| rows.puzzle_or_failure(index));
    let selected = in_background(py, threads, timeout, |job| request.0.run(&job.solver, puzzles))?;
    let selected = selected.map_err(bad_value)?;
    input.warn_of_doubts(py)?;
    let indices: Vec<isize> = selected.rows.into_iter().map(|row| row as isize).collect();
    Ok((indices.into_pyarray(py), selected.warnings.iter().map(ToString::to_string).collect()))
}
