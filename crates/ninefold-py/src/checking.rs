//! Judging a batch of attempts.

use crate::batch::{CHUNK, Column};
use crate::code;
use crate::interrupt::in_background;
use crate::rows::{Input, Row, Rows, flatten, spread};
use ninefold::{Cell, CellVerdict, Check, Grid, Puzzle, Status};
use numpy::IntoPyArray;
use pyo3::prelude::*;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let names: Vec<&str> = CellVerdict::ALL.iter().map(|verdict| verdict.name()).collect();
    module.add("CELL_VERDICTS", names)?;
    module.add_function(wrap_pyfunction!(check_many, module)?)
}

/// Indices into `CELL_VERDICTS`.
pub fn verdict_codes(verdicts: &[CellVerdict]) -> Vec<u8> {
    verdicts.iter().map(|&verdict| verdict as u8).collect()
}

/// A puzzle with the notes of an attempt at it, and as much of that attempt as can be read.
struct Played {
    puzzle: Puzzle,
    attempt: Grid,
    unreadable: Vec<Cell>,
    /// Why not all of it can be read.
    fault: Option<Status>,
}

impl Played {
    fn read(puzzles: Rows, attempts: Rows, index: usize, ignore_marks: bool) -> Row<Self> {
        let mut puzzle = puzzles.puzzle(index, puzzles.shape())?;
        let attempt = attempts.attempt(index, &puzzle);
        if let Some(legible) = attempts.legible(index, &puzzle, attempt.as_ref().ok()) {
            let attempt = legible.grid().clone();
            let unreadable = legible.unreadable().to_vec();
            return Ok(Self { puzzle, attempt, unreadable, fault: Some(Status::Malformed) });
        }
        let attempt = match attempt {
            Ok(attempt) => attempt,
            Err(status) => return Ok(Self::without_attempt(puzzle, status)),
        };
        if attempt.marks().is_some() || !attempt.doubtful().is_empty() {
            puzzle = puzzle.as_played_in(&attempt).map_err(|_| Status::Malformed)?;
        }
        if ignore_marks {
            puzzle = puzzle.ignoring_marks();
        }
        Ok(Self { puzzle, attempt: attempt.position(), unreadable: Vec::new(), fault: None })
    }

    /// The givens are judged in the attempt's place, for the puzzle's status.
    fn without_attempt(puzzle: Puzzle, fault: Status) -> Self {
        let attempt = puzzle.givens().clone();
        let unreadable = puzzle.shape().cells().filter(|&cell| attempt.get(cell).is_none());
        Self { unreadable: unreadable.collect(), puzzle, attempt, fault: Some(fault) }
    }

    const fn pair(&self) -> (&Puzzle, &Grid) {
        (&self.puzzle, &self.attempt)
    }

    fn cells_to_fill(&self) -> usize {
        self.puzzle.shape().cell_count() - self.puzzle.givens().filled_count()
    }
}

/// A value for each row, but for `cell_codes`, which has the cells of each row in turn.
#[derive(Default)]
struct Scores {
    verdicts: Vec<&'static str>,
    cells_right: Vec<u32>,
    cells_to_fill: Vec<u32>,
    codes: Vec<u8>,
    cell_codes: Vec<u8>,
    /// How many of those each row has: none if there was nothing to judge.
    cell_counts: Vec<u32>,
}

impl Scores {
    fn push(&mut self, row: &Row<Played>, check: &Row<Check>) {
        let played = row.as_ref().ok();
        let verdict = match (played.and_then(|played| played.fault), check) {
            (Some(status), _) | (None, &Err(status)) => status.name(),
            (None, Ok(check)) => check.verdict().name(),
        };
        let cells = match (played, check) {
            (Some(played), Ok(check)) => check.cell_verdicts(&played.puzzle, &played.unreadable),
            _ => Vec::new(),
        };
        self.verdicts.push(verdict);
        self.cells_right.push(check.as_ref().map_or(0, Check::cells_right) as u32);
        self.cells_to_fill.push(played.map_or(0, Played::cells_to_fill) as u32);
        self.codes.push(code(check.as_ref().map_or_else(|&status| status, Check::status)));
        self.cell_codes.extend(verdict_codes(&cells));
        self.cell_counts.push(cells.len() as u32);
    }
}

/// [`Scores`] as Python gets them.
#[derive(IntoPyObject)]
struct Columns<'py> {
    verdicts: Vec<&'static str>,
    cells_right: Column<'py, u32>,
    cells_to_fill: Column<'py, u32>,
    codes: Column<'py, u8>,
    cell_codes: Column<'py, u8>,
    cell_counts: Column<'py, u32>,
}

#[pyfunction]
fn check_many<'py>(
    py: Python<'py>,
    input: Input<'py>,
    attempt_input: Input<'py>,
    ignore_marks: bool,
    threads: usize,
    timeout: Option<f64>,
) -> PyResult<Columns<'py>> {
    let puzzles = input.rows()?;
    let attempts = attempt_input.attempts_at(puzzles)?;
    let mut scores = Scores::default();
    in_background(py, threads, timeout, |job| {
        for range in job.chunks(puzzles.len(), CHUNK) {
            let read = |index| Played::read(puzzles, attempts, index, ignore_marks);
            let rows: Vec<_> = range.map(read).collect();
            let checks =
                spread(&rows, |rows| job.solver.check_many(rows.into_iter().map(Played::pair)));
            for (row, check) in rows.iter().zip(checks) {
                scores.push(row, &flatten(check));
            }
        }
    })?;
    input.warn_of_doubts(py)?;
    attempt_input.warn_of_pictures(py)?;
    Ok(Columns {
        verdicts: scores.verdicts,
        cells_right: scores.cells_right.into_pyarray(py),
        cells_to_fill: scores.cells_to_fill.into_pyarray(py),
        codes: scores.codes.into_pyarray(py),
        cell_codes: scores.cell_codes.into_pyarray(py),
        cell_counts: scores.cell_counts.into_pyarray(py),
    })
}
