//! The calls on batches that give a puzzle for each: an equivalent one, or a minimal one.

use crate::batch::{CHUNK, Column, SMALL_CHUNK};
use crate::code_of;
use crate::interrupt::in_background;
use crate::rows::{Grids, Input, Row, Rows, UNREADABLE, flatten, map_rows, spread};
use ninefold::{Puzzle, Solver};
use numpy::IntoPyArray;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(canonical_many, module)?)?;
    module.add_function(wrap_pyfunction!(minimize_many, module)?)?;
    module.add_function(wrap_pyfunction!(shuffle_many, module)?)
}

#[pyfunction]
fn canonical_many<'py>(
    py: Python<'py>,
    input: Input<'py>,
    threads: usize,
    timeout: Option<f64>,
) -> PyResult<(Grids, Column<'py, u8>)> {
    let rows = input.rows()?;
    let mut grids = rows.empty_output();
    let mut codes = Vec::new();
    in_background(py, threads, timeout, |job| {
        for range in job.chunks(rows.len(), CHUNK / 4) {
            for form in spread(&rows.puzzles(range), |puzzles| job.solver.canonical_many(puzzles)) {
                let grid = flatten(form).map(|form| form.grid());
                codes.push(code_of(&grid));
                grids.push_grid(grid.as_ref().ok(), UNREADABLE);
            }
        }
    })?;
    input.warn_of_doubts(py)?;
    Ok((grids, codes.into_pyarray(py)))
}

#[pyfunction]
fn minimize_many<'py>(
    py: Python<'py>,
    input: Input<'py>,
    threads: usize,
    timeout: Option<f64>,
) -> PyResult<(Grids, Column<'py, u8>)> {
    let rows = input.rows()?;
    let mut grids = rows.empty_output();
    let mut codes = Vec::new();
    in_background(py, threads, timeout, |job| {
        for range in job.chunks(rows.len(), SMALL_CHUNK) {
            for minimal in map_rows(&job.solver, &rows.puzzles(range), Solver::minimize) {
                codes.push(code_of(&minimal));
                grids.push_puzzle(minimal.as_ref().ok(), rows.shape());
            }
        }
    })?;
    input.warn_of_doubts(py)?;
    Ok((grids, codes.into_pyarray(py)))
}

/// Which rearrangements to make. Row `i` gets those of puzzle `skip + i`, whatever it holds.
#[derive(Clone, Copy, FromPyObject)]
#[pyo3(from_item_all)]
struct Shuffling {
    seed: u64,
    copies: usize,
    skip: u64,
}

impl Shuffling {
    /// The copies of each row in turn. `start` is the first row's place in the batch.
    fn apply(self, solver: &Solver, start: usize, rows: Vec<Row<Puzzle>>) -> Vec<Row<Puzzle>> {
        let numbers = self.skip.saturating_add(start as u64)..;
        let numbered: Vec<_> = numbers.zip(rows).map(|(number, row)| Ok((number, row?))).collect();
        let shuffled = spread(&numbered, |puzzles| {
            let puzzles = puzzles.into_iter().map(|(number, puzzle)| (*number, puzzle));
            solver.try_shuffle_many(puzzles, self.seed, self.copies)
        });
        let mut copies = Vec::new();
        for row in shuffled {
            match flatten(row) {
                Ok(puzzles) => copies.extend(puzzles.into_iter().map(Ok)),
                Err(status) => copies.extend(std::iter::repeat_n(Err(status), self.copies)),
            }
        }
        copies
    }
}

/// Each solution with its puzzle's boxes, without which it would be moved in another way.
fn solutions_of(puzzles: &[Row<Puzzle>], solutions: Rows, start: usize) -> Vec<Row<Puzzle>> {
    let read = |(index, puzzle): (usize, &Row<Puzzle>)| match puzzle {
        Ok(puzzle) => solutions.puzzle(index, Some(puzzle.shape())),
        Err(_) => solutions.puzzle(index, solutions.shape()),
    };
    (start..).zip(puzzles).map(read).collect()
}

/// Gives the puzzles, the solutions if there are any, and the statuses.
#[pyfunction]
fn shuffle_many<'py>(
    py: Python<'py>,
    input: Input<'py>,
    solutions: Option<Input<'py>>,
    shuffling: Shuffling,
    threads: usize,
) -> PyResult<(Grids, Option<Grids>, Column<'py, u8>)> {
    let puzzles = input.rows()?;
    let given_solutions = solutions;
    let solutions = given_solutions.as_ref().map(Input::rows).transpose()?;
    if solutions.is_some_and(|solutions| solutions.len() != puzzles.len()) {
        return Err(PyValueError::new_err("there must be one solution for each puzzle"));
    }
    let mut new_puzzles = puzzles.empty_output();
    let mut new_solutions = solutions.map(Rows::empty_output);
    let mut codes = Vec::new();
    in_background(py, threads, None, |job| {
        for range in job.chunks(puzzles.len(), (4 * CHUNK).div_ceil(shuffling.copies.max(1))) {
            let start = range.start;
            let rows = puzzles.puzzles(range);
            let solved = solutions.map(|solutions| solutions_of(&rows, solutions, start));
            let solved = solved.map(|solved| shuffling.apply(&job.solver, start, solved));
            for (index, row) in shuffling.apply(&job.solver, start, rows).iter().enumerate() {
                new_puzzles.push_puzzle(row.as_ref().ok(), puzzles.shape());
                let mut code = code_of(row);
                if let (Some(solved), Some(output)) = (&solved, &mut new_solutions) {
                    let solution = solved[index].as_ref().ok();
                    output.push_puzzle(solution, solution.map(Puzzle::shape));
                    if row.is_ok() {
                        code = code_of(&solved[index]);
                    }
                }
                codes.push(code);
            }
        }
    })?;
    input.warn_of_doubts(py)?;
    if let Some(solutions) = &given_solutions {
        solutions.warn_of_pictures(py)?;
    }
    Ok((new_puzzles, new_solutions, codes.into_pyarray(py)))
}
