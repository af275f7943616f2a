//! The calls on one puzzle, which comes as text.

use crate::interrupt::on_this_thread;
use crate::rules::{MoreRules, bad_rule, warn_of_unapplied};
use crate::text::Text;
use crate::{failure, named, no_answer, option};
use ninefold::format::{CsvColumns, Format, Record};
use ninefold::json::Report;
use ninefold::logic::{CandidateView, HintRequest, Repertoire};
use ninefold::render::{Book, Figure};
use ninefold::{Cell, Error, Grid};
use pyo3::exceptions::PyValueError;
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
        let text = match self.format {
            Format::Line | Format::Csv | Format::OpenSudoku => grid.to_string(),
            format => format.write(&Record::new(grid.clone().into())).trim_end().to_owned(),
        };
        (text, grid.to_string(), grid.values().to_vec())
    }
}

fn svg(figures: Vec<Figure>) -> String {
    let mut book = Book::new();
    figures.into_iter().for_each(|figure| book.add(figure));
    book.to_svg()
}

fn to_json(report: &Report) -> PyResult<String> {
    serde_json::to_string(report).map_err(|error| PyValueError::new_err(error.to_string()))
}

#[pymethods]
impl Puzzle {
    #[new]
    fn new(text: Text, shape: Option<&str>, is_users_text: bool) -> PyResult<Self> {
        let puzzle = text.record(option(shape)?).and_then(|record| {
            let format = record.format();
            let inner = record.into_puzzle()?;
            // A variant's answer is a line, whichever editor's form the puzzle came in.
            let format = if inner.has_rules() { Format::Line } else { format };
            Ok(Self { inner, format })
        });
        puzzle.map_err(|error| {
            // A place in text that was made from a list would mean nothing to the caller.
            let message = if is_users_text { error.message() } else { error.cause().to_owned() };
            failure(error.status(), message)
        })
    }

    fn with_rules(&self, rules: MoreRules) -> PyResult<Self> {
        let inner = rules.add_to(self.inner.clone()).map_err(bad_rule)?;
        Ok(Self { inner, format: self.format })
    }

    /// Warns if the puzzle came with prose or drawings.
    fn warn_of_unapplied(&self, py: Python) -> PyResult<()> {
        if self.inner.has_unapplied() { warn_of_unapplied(py, 3) } else { Ok(()) }
    }

    fn givens(&self) -> Answer {
        self.answer(self.inner.givens())
    }

    /// Whether a format has a place for all that the puzzle holds.
    fn fits(&self, format: &str) -> PyResult<bool> {
        Ok(format == "svg" || named::<Format>(format)?.keeps(&self.inner))
    }

    fn write(&self, format: &str) -> PyResult<String> {
        if format == "svg" {
            return Ok(self.svg());
        }
        let format = named(format)?;
        let record = Record::new(self.inner.clone());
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
        let method = named(method)?;
        let outcome = on_this_thread(py, timeout, |solver| {
            solver.method(method).first(first).solve(&self.inner)
        })?;
        Ok(self.answer(outcome.result().map_err(no_answer)?))
    }

    fn count(&self, py: Python, limit: u64, timeout: Option<f64>) -> PyResult<u64> {
        let count = on_this_thread(py, timeout, |solver| solver.count(&self.inner, limit))?;
        match count.error(&self.inner) {
            // Having no solution is an exact count.
            Some(error) if !count.is_exact() => Err(no_answer(error)),
            _ => Ok(count.solutions()),
        }
    }

    fn candidates(
        &self,
        py: Python,
        exact: bool,
        after: Option<&str>,
        before: Option<&str>,
        timeout: Option<f64>,
    ) -> PyResult<Vec<Vec<u32>>> {
        let view = match (option(after)?, option(before)?) {
            _ if exact => CandidateView::Exact,
            (Some(technique), _) => CandidateView::After(technique),
            (_, Some(technique)) => CandidateView::Before(technique),
            _ => CandidateView::Allowed,
        };
        let candidates =
            on_this_thread(py, timeout, |solver| solver.candidates(&self.inner, view))?;
        let candidates = candidates.map_err(no_answer)?;
        let position = self.inner.position();
        let digits_of = |cell: Cell| {
            let set = match candidates.grid().get(cell) {
                // These lists come without a grid, so a cell that a technique filled lists its digit.
                Some(digit) if position.get(cell).is_none() => digit.into(),
                _ => candidates.get(cell),
            };
            // A list of `u8` would reach Python as `bytes`.
            set.iter().map(|digit| u32::from(digit.get())).collect()
        };
        Ok(position.shape().cells().map(digits_of).collect())
    }

    /// Gives the hint's report as JSON, and a picture.
    fn hint(
        &self,
        py: Python,
        player: Player,
        level: &str,
        notation: &str,
        timeout: Option<f64>,
    ) -> PyResult<(String, String)> {
        let (level, notation) = (named(level)?, named(notation)?);
        let request = player.request(&self.inner)?;
        let hint = on_this_thread(py, timeout, |solver| solver.hint_on(&request))?;
        let hint = hint.map_err(no_answer)?;
        let played = request.played().map_err(no_answer)?;
        let report = to_json(&Report::of_hint_in(&hint, level, notation))?;
        Ok((report, svg(Figure::of_hint(&played, &hint, level))))
    }

    /// Gives the explanation's report as JSON.
    fn explain(
        &self,
        py: Python,
        player: Player,
        path: &str,
        timeout: Option<f64>,
    ) -> PyResult<String> {
        let (request, path) = (player.request(&self.inner)?, named(path)?);
        let explanation = on_this_thread(py, timeout, |solver| solver.explain_on(&request, path))?;
        let explanation = explanation.map_err(no_answer)?;
        if !explanation.is_complete() {
            return Err(no_answer(Error::Stuck));
        }
        to_json(&Report::of_explanation(&explanation))
    }

    /// Gives the report of the position's steps as JSON.
    fn steps(
        &self,
        py: Python,
        player: Player,
        up_to: Option<&str>,
        timeout: Option<f64>,
    ) -> PyResult<String> {
        let (request, most) = (player.request(&self.inner)?, option(up_to)?);
        let list = on_this_thread(py, timeout, |solver| solver.steps(&request, most))?;
        to_json(&Report::of_steps(&list.map_err(no_answer)?))
    }

    /// Gives the rating's report as JSON.
    fn rate(&self, py: Python, timeout: Option<f64>) -> PyResult<String> {
        let grade = on_this_thread(py, timeout, |solver| solver.grade(&self.inner))?;
        to_json(&Report::of_grade(&grade.map_err(no_answer)?))
    }

    fn canonical(&self, py: Python, timeout: Option<f64>) -> PyResult<Answer> {
        let form = on_this_thread(py, timeout, |solver| solver.canonical(&self.inner))?;
        Ok(self.answer(&form.map_err(no_answer)?.grid()))
    }
}

/// A player's attempt, and what they know.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Player<'py> {
    attempt: Option<PyRef<'py, Puzzle>>,
    ignore_marks: bool,
    techniques: Vec<String>,
    without: Vec<String>,
}

impl Player<'_> {
    fn request(self, puzzle: &ninefold::Puzzle) -> PyResult<HintRequest> {
        let repertoire = Repertoire::from_names(&self.techniques, &self.without)
            .map_err(|error| PyValueError::new_err(error.to_string()))?;
        let attempt = self.attempt.map(|attempt| attempt.inner.clone());
        let request = HintRequest::new(puzzle.clone(), attempt).using(repertoire);
        Ok(if self.ignore_marks { request.ignoring_marks() } else { request })
    }
}
