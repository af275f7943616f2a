//! The calls on one puzzle, which comes as text.

use crate::interrupt::on_this_thread;
use crate::{failure, no_answer, option};
use ninefold::format::{CsvColumns, Format, Reader, Record};
use ninefold::render::{Book, Figure};
use ninefold::{Canonical, Digit, Error, Grid, Hint, HintLevel, Status, Step};
use pyo3::prelude::*;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Puzzle>()
}

/// A grid in the format that its puzzle came in, as one line, and as values.
type Answer = (String, String, Vec<u8>);

#[pyclass(frozen, module = "ninefold._native")]
struct Puzzle {
    inner: ninefold::Puzzle,
    format: Format,
}

impl Puzzle {
    fn answer(&self, grid: &Grid) -> Answer {
        // A table's row or an XML element is nothing without the rest of its file.
        let format = if matches!(self.format, Format::Csv | Format::OpenSudoku) {
            Format::Line
        } else {
            self.format
        };
        (
            format.write(&Record::new(grid.clone().into())).trim_end().to_owned(),
            grid.to_string(),
            grid.values().to_vec(),
        )
    }
}

fn svg(figures: Vec<Figure>) -> String {
    let mut book = Book::new();
    figures.into_iter().for_each(|figure| book.add(figure));
    book.to_svg()
}

#[pymethods]
impl Puzzle {
    #[new]
    fn new(text: &str, shape: Option<&str>, is_users_text: bool) -> PyResult<Self> {
        let record = Reader::from_text(text).shape(option(shape)?).only_record();
        let puzzle = record
            .and_then(|record| Ok(Self { format: record.format(), inner: record.into_puzzle()? }));
        // A place in text that was made from a list would mean nothing to the caller.
        puzzle.map_err(|error| match is_users_text {
            true => failure(Status::Malformed, error),
            false => failure(Status::Malformed, error.cause()),
        })
    }

    fn givens(&self) -> Answer {
        self.answer(self.inner.givens())
    }

    fn write(&self, format: &str) -> PyResult<String> {
        if format == "svg" {
            return Ok(self.svg());
        }
        let (format, record) =
            (option(Some(format))?.unwrap_or(Format::Line), Record::new(self.inner.clone()));
        let header = match format {
            Format::Csv => CsvColumns::new(&record, &[]).header(),
            _ => format.header().to_owned(),
        };
        Ok(header + &format.write(&record) + format.footer())
    }

    fn svg(&self) -> String {
        svg(vec![Figure::new(self.inner.clone())])
    }

    fn solve(
        &self,
        py: Python,
        method: &str,
        first: bool,
        timeout: Option<f64>,
    ) -> PyResult<Answer> {
        let method = option(Some(method))?.unwrap_or_default();
        let outcome = on_this_thread(py, timeout, |solver| {
            solver.method(method).first(first).solve(&self.inner)
        })?;
        Ok(self.answer(outcome.result().map_err(no_answer)?))
    }

    fn count(&self, py: Python, limit: u64, timeout: Option<f64>) -> PyResult<u64> {
        let count = on_this_thread(py, timeout, |solver| solver.count(&self.inner, limit))?;
        if count.status() == Status::Limit {
            Err(no_answer(Error::Limit))
        } else {
            Ok(count.solutions())
        }
    }

    fn candidates(
        &self,
        py: Python,
        exact: bool,
        after: Option<&str>,
        timeout: Option<f64>,
    ) -> PyResult<Vec<Vec<u32>>> {
        let (puzzle, after) = (&self.inner, option(after)?);
        let candidates = on_this_thread(py, timeout, |solver| {
            match (puzzle.position().clashes().first(), after) {
                (Some(&clash), _) => Err(Error::Invalid(clash)),
                (None, _) if exact => solver.exact_candidates(puzzle),
                (None, Some(technique)) => solver.candidates_after(puzzle, technique),
                (None, None) => Ok(puzzle.candidates()),
            }
        })?;
        let candidates = candidates.map_err(no_answer)?;
        // After a technique, a cell that it filled still shows its digit.
        let digits = |cell| {
            candidates
                .grid()
                .get(cell)
                .filter(|_| puzzle.position().get(cell).is_none())
                .map_or(candidates.get(cell), Into::into)
        };
        Ok(puzzle
            .shape()
            .cells()
            .map(|cell| digits(cell).iter().map(Digit::get).map(u32::from).collect())
            .collect())
    }

    /// Gives the hint as JSON, each step as JSON, and a picture.
    fn hint(
        &self,
        py: Python,
        attempt: Option<&Self>,
        level: &str,
        timeout: Option<f64>,
    ) -> PyResult<(String, Vec<String>, String)> {
        let level = option(Some(level))?.unwrap_or(HintLevel::Technique);
        let hint = on_this_thread(py, timeout, |solver| match attempt {
            Some(attempt) => solver.hint_for(&self.inner, &attempt.inner),
            None => solver.hint(&self.inner),
        })?;
        let hint = hint.map_err(no_answer)?;
        let steps = if let Hint::Route(route) = &hint { route.steps_at(level) } else { Vec::new() };
        let state = self
            .inner
            .clone()
            .with_entries(&attempt.unwrap_or(self).inner.position())
            .map_err(no_answer)?;
        Ok((
            hint.to_json(level),
            steps.iter().map(Step::to_json).collect(),
            svg(Figure::of_hint(&state, &hint, level)),
        ))
    }

    fn explain(&self, py: Python, timeout: Option<f64>) -> PyResult<Vec<String>> {
        let explanation = on_this_thread(py, timeout, |solver| solver.explain(&self.inner))?
            .map_err(no_answer)?;
        explanation
            .is_complete()
            .then(|| explanation.steps().iter().map(Step::to_json).collect())
            .ok_or_else(|| no_answer(Error::Stuck))
    }

    fn rate(
        &self,
        py: Python,
        timeout: Option<f64>,
    ) -> PyResult<(f64, f64, f64, &'static str, Option<&'static str>)> {
        let rated =
            on_this_thread(py, timeout, |solver| solver.rate(&self.inner))?.map_err(no_answer)?;
        let [er, ep, ed] = [rated.er(), rated.ep(), rated.ed()].map(|rating| rating.to_f64());
        Ok((er, ep, ed, rated.level().name(), rated.technique().map(|technique| technique.name())))
    }

    fn canonical(&self) -> PyResult<Answer> {
        Ok(self.answer(&Canonical::of(&self.inner).map_err(no_answer)?.grid()))
    }
}
