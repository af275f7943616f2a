//! Explanations and candidates for a batch, and the options that they share with one puzzle's.

use crate::batch::{Column, SMALL_CHUNK};
use crate::interrupt::in_background;
use crate::rows::{Input, Row, map_rows};
use crate::{bad_value, code, code_of, named, option, to_json};
use ninefold::json::Report;
use ninefold::logic::{CandidateView, HintRequest, Repertoire};
use ninefold::{Cell, DigitSet, Error, Puzzle, Solver, Status};
use numpy::IntoPyArray;
use pyo3::prelude::*;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(explain_many, module)?)?;
    module.add_function(wrap_pyfunction!(candidates_many, module)?)
}

/// The techniques that a player knows, and whether their pencil marks are only reminders.
pub struct Knowledge {
    repertoire: Repertoire,
    ignore_marks: bool,
}

impl FromPyObject<'_, '_> for Knowledge {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let (techniques, without, ignore_marks): (Vec<String>, Vec<String>, _) =
            object.extract()?;
        let repertoire = Repertoire::from_names(&techniques, &without).map_err(bad_value)?;
        Ok(Self { repertoire, ignore_marks })
    }
}

impl Knowledge {
    pub fn request(&self, puzzle: Puzzle, attempt: Option<Puzzle>) -> HintRequest {
        let request = HintRequest::new(puzzle, attempt).using(self.repertoire.clone());
        if self.ignore_marks { request.ignoring_marks() } else { request }
    }
}

/// Gives each row's report as JSON, if it has one, and the statuses.
#[pyfunction]
fn explain_many<'py>(
    py: Python<'py>,
    input: Input<'py>,
    attempt_input: Option<Input<'py>>,
    knowledge: Knowledge,
    path: &str,
    threads: usize,
    timeout: Option<f64>,
) -> PyResult<(Vec<Option<String>>, Column<'py, u8>)> {
    let puzzles = input.rows()?;
    let attempts = attempt_input.as_ref().map(|input| input.attempts_at(puzzles)).transpose()?;
    let path = named(path)?;
    let request_of = |index| -> Row<HintRequest> {
        let puzzle = puzzles.puzzle(index, puzzles.shape())?;
        let attempt = attempts.map(|attempts| attempts.attempt(index, &puzzle)).transpose()?;
        Ok(knowledge.request(puzzle, attempt))
    };
    let explain = |solver: &Solver, request: &HintRequest| {
        let explanation = solver.explain_on(request, path)?;
        let status = if explanation.is_complete() { Status::Unique } else { Status::Stuck };
        Ok((to_json(&Report::of_explanation(&explanation)), status))
    };
    let mut reports = Vec::new();
    let mut codes = Vec::new();
    in_background(py, threads, timeout, |job| {
        for range in job.chunks(puzzles.len(), SMALL_CHUNK) {
            let requests: Vec<_> = range.map(request_of).collect();
            for row in map_rows(&job.solver, &requests, explain) {
                let (Ok((_, status)) | Err(status)) = &row;
                codes.push(code(*status));
                reports.push(row.ok().map(|(report, _)| report));
            }
        }
    })?;
    input.warn_of_doubts(py)?;
    if let Some(attempts) = &attempt_input {
        attempts.warn_of_pictures(py)?;
    }
    Ok((reports, codes.into_pyarray(py)))
}

/// Which candidates are asked for.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct View {
    exact: bool,
    after: Option<String>,
    before: Option<String>,
}

impl View {
    pub fn chosen(&self) -> PyResult<CandidateView> {
        Ok(match (option(self.after.as_deref())?, option(self.before.as_deref())?) {
            _ if self.exact => CandidateView::Exact,
            (Some(technique), _) => CandidateView::After(technique),
            (_, Some(technique)) => CandidateView::Before(technique),
            _ => CandidateView::Allowed,
        })
    }
}

/// A set for each cell. They come without a grid, so a cell that a technique filled has its digit.
pub fn listed_candidates(
    solver: &Solver,
    puzzle: &Puzzle,
    view: CandidateView,
) -> Result<Vec<DigitSet>, Error> {
    let candidates = solver.candidates(puzzle, view)?;
    let position = puzzle.position();
    let set_of = |cell: Cell| match candidates.grid().get(cell) {
        Some(digit) if position.get(cell).is_none() => digit.into(),
        _ => candidates.get(cell),
    };
    Ok(position.shape().cells().map(set_of).collect())
}

/// Gives a set of bits for the cells of each row in turn, how many each row has, and the statuses.
#[pyfunction]
fn candidates_many<'py>(
    py: Python<'py>,
    input: Input<'py>,
    view: View,
    threads: usize,
    timeout: Option<f64>,
) -> PyResult<(Column<'py, u32>, Column<'py, u32>, Column<'py, u8>)> {
    let rows = input.rows()?;
    let view = view.chosen()?;
    let list = |solver: &Solver, puzzle: &Puzzle| listed_candidates(solver, puzzle, view);
    let mut bits = Vec::new();
    let mut cell_counts = Vec::new();
    let mut codes = Vec::new();
    in_background(py, threads, timeout, |job| {
        for range in job.chunks(rows.len(), SMALL_CHUNK) {
            for row in map_rows(&job.solver, &rows.puzzles(range), list) {
                codes.push(code_of(&row));
                let sets = row.unwrap_or_default();
                cell_counts.push(sets.len() as u32);
                bits.extend(sets.into_iter().map(DigitSet::bits));
            }
        }
    })?;
    input.warn_of_doubts(py)?;
    Ok((bits.into_pyarray(py), cell_counts.into_pyarray(py), codes.into_pyarray(py)))
}
