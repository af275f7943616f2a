//! The calls on batches. Each gives one column for each thing that it finds.

use crate::code;
use crate::interrupt::{in_background, on_this_thread};
use crate::rows::{Grids, Input, Rows, spread};
use ninefold::{Error, Grid, Shape, Solver, Status};
use numpy::{IntoPyArray, PyArray1, PyArrayMethods};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use std::ops::Range;

type Column<'py, T> = Bound<'py, PyArray1<T>>;

/// Rows between two looks at whether the job is still wanted.
const CHUNK: usize = 4096;
/// The same on the kernel's fastest path, where starting threads more often would show.
const LARGE_CHUNK: usize = 1 << 16;
/// The same when the calling thread does the work, and must take the GIL to look.
const OWN_CHUNK: usize = 1 << 14;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(solve_many, module)?)?;
    module.add_function(wrap_pyfunction!(count_many, module)?)?;
    module.add_function(wrap_pyfunction!(check_many, module)?)?;
    module.add_function(wrap_pyfunction!(rate_many, module)?)?;
    module.add_function(wrap_pyfunction!(canonical_many, module)?)?;
    module.add_function(wrap_pyfunction!(shuffle_many, module)?)
}

fn status_of<T>(result: &Option<Result<T, Error>>, of_success: impl Fn(&T) -> Status) -> u8 {
    code(
        result.as_ref().map_or(Status::Malformed, |result| {
            result.as_ref().map_or_else(Error::status, of_success)
        }),
    )
}

#[pyfunction]
fn solve_many<'py>(
    py: Python<'py>,
    input: Input<'py>,
    first: bool,
    threads: usize,
    timeout: Option<f64>,
) -> PyResult<(Bound<'py, PyAny>, Column<'py, u8>)> {
    let (rows, mut codes) = (input.rows()?, Vec::new());
    if let Rows::Values(values, shape @ Shape::CLASSIC) = rows {
        // Every row is written, and clearing them first would show on easy puzzles.
        let array = py.import("numpy")?.call_method1("empty", (values.len(), "uint8"))?;
        let array = array.cast_into::<PyArray1<u8>>()?;
        let mut borrowed = array.readwrite();
        let solutions = borrowed.as_slice_mut()?;
        let mut solve = |solver: &Solver, cells: Range<usize>| {
            let solved = solver.solve_values(shape, &values[cells.clone()], &mut solutions[cells]);
            solved.map(|statuses| codes.extend(statuses.into_iter().map(code)))
        };
        if threads == 1 {
            // Handing the work to another thread would cost about 5%.
            for start in (0..values.len()).step_by(81 * OWN_CHUNK) {
                let cells = start..values.len().min(start + 81 * OWN_CHUNK);
                on_this_thread(py, timeout, |solver| solve(&solver.first(first), cells))?
                    .map_err(crate::no_answer)?;
                py.check_signals()?;
            }
        } else {
            in_background(py, threads, timeout, |job| {
                let solver = job.solver.clone().first(first);
                job.chunks(values.len(), 81 * LARGE_CHUNK)
                    .try_for_each(|cells| solve(&solver, cells))
            })?
            .map_err(crate::no_answer)?;
        }
        drop(borrowed);
        return Ok((array.into_any(), codes.into_pyarray(py)));
    }
    let mut solutions = rows.empty_output();
    in_background(py, threads, timeout, |job| {
        let solver = job.solver.clone().first(first);
        for range in job.chunks(rows.len(), CHUNK) {
            for outcome in spread(&rows.puzzles(range), |puzzles| solver.solve_many(puzzles)) {
                solutions.push_or(outcome.as_ref().and_then(|outcome| outcome.solution()), 0);
                codes.push(code(outcome.map_or(Status::Malformed, |outcome| outcome.status())));
            }
        }
    })?;
    Ok((solutions.into_pyobject(py)?, codes.into_pyarray(py)))
}

#[pyfunction]
fn count_many<'py>(
    py: Python<'py>,
    input: Input<'py>,
    limit: u64,
    threads: usize,
    timeout: Option<f64>,
) -> PyResult<(Column<'py, u64>, Column<'py, bool>, Column<'py, u8>)> {
    let (rows, mut columns) = (input.rows()?, <(Vec<_>, Vec<_>, Vec<_>)>::default());
    in_background(py, threads, timeout, |job| {
        // A row can take milliseconds before the solver first asks whether to stop.
        for range in job.chunks(rows.len(), if (1..=100).contains(&limit) { CHUNK } else { 128 }) {
            let counts =
                spread(&rows.puzzles(range), |puzzles| job.solver.count_many(puzzles, limit))
                    .into_iter();
            columns.extend(counts.map(|count| {
                count.map_or((0, false, code(Status::Malformed)), |c| {
                    (c.solutions(), c.is_exact(), code(c.status()))
                })
            }));
        }
    })?;
    Ok((columns.0.into_pyarray(py), columns.1.into_pyarray(py), columns.2.into_pyarray(py)))
}

/// The verdicts, the cells right, the cells to fill, and the puzzles' statuses.
type Checks<'py> = (Vec<&'static str>, Column<'py, u32>, Column<'py, u32>, Column<'py, u8>);

#[pyfunction]
fn check_many<'py>(
    py: Python<'py>,
    puzzles: Input<'py>,
    attempts: Input<'py>,
    threads: usize,
    timeout: Option<f64>,
) -> PyResult<Checks<'py>> {
    let (puzzles, attempts, mut columns) =
        (puzzles.rows()?, attempts.rows()?, <(Vec<_>, Vec<_>, Vec<_>, Vec<_>)>::default());
    if puzzles.len() != attempts.len() {
        return Err(PyValueError::new_err(format!(
            "{} puzzles, but {} attempts",
            puzzles.len(),
            attempts.len()
        )));
    }
    in_background(py, threads, timeout, |job| {
        for range in job.chunks(puzzles.len(), CHUNK) {
            let puzzles = puzzles.puzzles(range.clone());
            let attempts = attempts.attempts(range, &puzzles);
            // In place of a malformed attempt the givens are judged, for the puzzle's status.
            let pairs: Vec<Option<(_, &Grid)>> = puzzles
                .iter()
                .zip(&attempts)
                .map(|(puzzle, attempt)| {
                    puzzle
                        .as_ref()
                        .map(|puzzle| (puzzle, attempt.as_ref().unwrap_or(puzzle.givens())))
                })
                .collect();
            let checks = spread(&pairs, |pairs| job.solver.check_many(pairs.into_iter().copied()));
            columns.extend(puzzles.iter().zip(&attempts).zip(checks).map(
                |((puzzle, attempt), check)| {
                    let blanks = puzzle.as_ref().map_or(0, |puzzle| {
                        puzzle.shape().cell_count() - puzzle.givens().filled_count()
                    });
                    let status = status_of(&check, |check| check.status());
                    let check = check.and_then(Result::ok).filter(|_| attempt.is_some());
                    let verdict = match &check {
                        Some(check) => check.verdict().name(),
                        None if attempt.is_none() => Status::Malformed.name(),
                        None => Status::ALL[usize::from(status)].name(),
                    };
                    (
                        verdict,
                        check.map_or(0, |check| check.cells_right()) as u32,
                        blanks as u32,
                        status,
                    )
                },
            ));
        }
    })?;
    Ok((
        columns.0,
        columns.1.into_pyarray(py),
        columns.2.into_pyarray(py),
        columns.3.into_pyarray(py),
    ))
}

/// ER, EP and ED for each row in turn, the levels, the techniques, and the statuses.
type Ratings<'py> = (Column<'py, f64>, Vec<&'static str>, Vec<&'static str>, Column<'py, u8>);

#[pyfunction]
fn rate_many<'py>(
    py: Python<'py>,
    input: Input<'py>,
    threads: usize,
    timeout: Option<f64>,
) -> PyResult<Ratings<'py>> {
    let (rows, mut columns) = (input.rows()?, <(Vec<[f64; 3]>, Vec<_>, Vec<_>, Vec<_>)>::default());
    in_background(py, threads, timeout, |job| {
        for range in job.chunks(rows.len(), CHUNK) {
            columns.extend(
                spread(&rows.puzzles(range), |puzzles| job.solver.rate_many(puzzles))
                    .into_iter()
                    .map(|result| {
                        let (status, rated) =
                            (status_of(&result, |_| Status::Unique), result.and_then(Result::ok));
                        let ratings = rated.map_or([f64::NAN; 3], |rated| {
                            [rated.er(), rated.ep(), rated.ed()].map(|rating| rating.to_f64())
                        });
                        let technique = rated
                            .and_then(|rated| rated.technique())
                            .map_or("", |technique| technique.name());
                        (ratings, rated.map_or("", |rated| rated.level().name()), technique, status)
                    }),
            );
        }
    })?;
    Ok((
        columns.0.into_flattened().into_pyarray(py),
        columns.1,
        columns.2,
        columns.3.into_pyarray(py),
    ))
}

/// The second column says which rows have a result.
#[pyfunction]
fn canonical_many<'py>(
    py: Python<'py>,
    input: Input<'py>,
    threads: usize,
) -> PyResult<(Grids, Column<'py, bool>)> {
    let rows = input.rows()?;
    let (mut grids, mut are_made) = (rows.empty_output(), Vec::new());
    in_background(py, threads, None, |job| {
        for range in job.chunks(rows.len(), CHUNK / 4) {
            for form in spread(&rows.puzzles(range), |puzzles| job.solver.canonical_many(puzzles)) {
                let grid = form.and_then(Result::ok).map(|form| form.grid());
                grids.push(grid.as_ref());
                are_made.push(grid.is_some());
            }
        }
    })?;
    Ok((grids, are_made.into_pyarray(py)))
}

/// Row `i` gets the rearrangements of puzzle `skip + i`, whatever it holds, so a second call moves
/// the solutions in the same way.
#[pyfunction]
fn shuffle_many<'py>(
    py: Python<'py>,
    input: Input<'py>,
    seed: u64,
    copies: usize,
    skip: u64,
    threads: usize,
) -> PyResult<(Grids, Column<'py, bool>)> {
    let rows = input.rows()?;
    let (mut grids, mut are_made) = (rows.empty_output(), Vec::new());
    in_background(py, threads, None, |job| {
        for range in job.chunks(rows.len(), (4 * CHUNK).div_ceil(copies.max(1))) {
            let numbered: Vec<_> = (skip.saturating_add(range.start as u64)..)
                .zip(rows.puzzles(range))
                .map(|(index, puzzle)| Some((index, puzzle?)))
                .collect();
            for moved in spread(&numbered, |puzzles| {
                job.solver.shuffle_many(
                    puzzles.into_iter().map(|(index, puzzle)| (*index, puzzle)),
                    seed,
                    copies,
                )
            }) {
                (0..copies)
                    .for_each(|copy| grids.push(moved.as_ref().map(|moved| moved[copy].givens())));
                are_made.extend(std::iter::repeat_n(moved.is_some(), copies));
            }
        }
    })?;
    Ok((grids, are_made.into_pyarray(py)))
}
