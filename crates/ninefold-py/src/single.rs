//! The calls on one puzzle, which comes as text.

use crate::checking::verdict_codes;
use crate::interrupt::on_this_thread;
use crate::logic::{Knowledge, View, listed_candidates};
use crate::rules::{MoreRules, bad_rule};
use crate::text::Text;
use crate::warn::{UNAPPLIED, warn};
use crate::{bad_value, failure, named, no_answer, option, to_json};
use ninefold::format::{AttemptFinder, CsvColumns, Format, Record};
use ninefold::json::Report;
use ninefold::logic::HintRequest;
use ninefold::photo::{PictureError, Reading, Sheet};
use ninefold::render::{Book, Figure};
use ninefold::{DigitSet, Error, Grid, ParseError, Status};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Puzzle>()
}

/// A grid in the format that its puzzle came in, as one line, and as values.
type Answer = (String, String, Vec<u8>);

#[pyclass(frozen, module = "ninefold._native")]
struct Puzzle {
    inner: ninefold::Puzzle,
    format: Format,
    /// What was read, if it came from a picture.
    reading: Option<Reading>,
    /// What is wrong with a solution that was stored beside it.
    solution_fault: Option<String>,
}

impl Puzzle {
    fn of_sheet(
        py: Python,
        sheet: Result<Sheet, PictureError>,
        rules: &MoreRules,
    ) -> PyResult<Self> {
        let reading = py.detach(|| sheet?.main_puzzle(&rules.of_whole_grid()));
        let reading = reading.map_err(|error| failure(error.status(), error))?;
        let inner = rules.add_to(reading.puzzle().clone()).map_err(bad_rule)?;
        Ok(Self { inner, format: Format::Line, reading: Some(reading), solution_fault: None })
    }

    fn answer(&self, grid: &Grid) -> Answer {
        // A table's row or an XML element is nothing without the rest of its file.
        let text = match self.format {
            Format::Line | Format::Csv | Format::OpenSudoku => grid.to_string(),
            format => format.write(&Record::new(grid.clone().into())).trim_end().to_owned(),
        };
        (text, grid.to_string(), grid.values().to_vec())
    }

    /// The puzzle with an attempt's pencil marks, and that attempt's digits.
    fn played_in(
        &self,
        py: Python,
        text: &Text,
        is_users_text: bool,
    ) -> PyResult<(ninefold::Puzzle, Grid)> {
        let mut doubts = Vec::new();
        let attempt =
            py.detach(|| text.attempt_at(&self.inner, |reading| doubts = reading.warnings()));
        let attempt = attempt.map_err(|error| {
            let cause = message_of(&error, is_users_text);
            failure(error.status(), format!("the attempt is malformed: {cause}"))
        })?;
        if !doubts.is_empty() {
            warn(py, &doubts.join("; "), 2)?;
        }
        Ok((self.inner.as_played_in(&attempt).map_err(no_answer)?, attempt.position()))
    }

    fn own_attempt(&self) -> PyResult<Grid> {
        let record = Record::new(self.inner.clone());
        let attempt = AttemptFinder::new(None).in_record(&record, &self.inner);
        attempt.map_err(|error| {
            failure(Status::Malformed, format!("{error}; give one, or a puzzle with entries"))
        })
    }
}

fn sheet(figures: Vec<Figure>) -> Book {
    let mut book = Book::new();
    figures.into_iter().for_each(|figure| book.add(figure));
    book
}

/// A place in text that was made from a list would mean nothing to the caller.
fn message_of(error: &ParseError, is_users_text: bool) -> String {
    if is_users_text { error.message() } else { error.cause().to_owned() }
}

#[pymethods]
impl Puzzle {
    #[new]
    fn new(
        py: Python,
        text: Text,
        shape: Option<&str>,
        is_users_text: bool,
        rules: MoreRules,
    ) -> PyResult<Self> {
        let shape = option(shape)?;
        let record = match text.as_str() {
            Some(_) => text.record(shape, &[]),
            // It may be a picture, which takes a while.
            None => py.detach(|| text.record(shape, &rules.of_whole_grid())),
        };
        let puzzle = record.and_then(|record| {
            let format = record.format();
            let reading = record.reading().cloned();
            let solution_fault = record.solution_fault().map(str::to_owned);
            let inner = record.into_puzzle()?;
            // A variant's answer is a line, whichever editor's form the puzzle came in.
            let format = if inner.has_rules() { Format::Line } else { format };
            Ok(Self { inner, format, reading, solution_fault })
        });
        let puzzle =
            puzzle.map_err(|error| failure(error.status(), message_of(&error, is_users_text)))?;
        Ok(Self { inner: rules.add_to(puzzle.inner).map_err(bad_rule)?, ..puzzle })
    }

    /// Reads the main puzzle of a picture's file. `None` if it cannot be decoded as one.
    #[staticmethod]
    fn from_file(py: Python, bytes: PyBackedBytes, rules: MoreRules) -> PyResult<Option<Self>> {
        match py.detach(|| Sheet::of_file(&bytes)) {
            Err(PictureError::Damaged(_)) => Ok(None),
            sheet => Self::of_sheet(py, sheet, &rules).map(Some),
        }
    }

    /// Reads a picture that is decoded, with one to four bytes a pixel.
    #[staticmethod]
    fn from_pixels(
        py: Python,
        pixels: PyBackedBytes,
        width: usize,
        height: usize,
        rules: MoreRules,
    ) -> PyResult<Self> {
        Self::of_sheet(py, py.detach(|| Sheet::of_pixels(&pixels, width, height)), &rules)
    }

    fn with_rules(&self, rules: MoreRules) -> PyResult<Self> {
        let inner = rules.add_to(self.inner.clone()).map_err(bad_rule)?;
        Ok(Self { inner, format: self.format, reading: self.reading.clone(), solution_fault: None })
    }

    /// Warns if the puzzle came with prose or drawings.
    fn warn_of_unapplied(&self, py: Python, depth: i32) -> PyResult<()> {
        if self.inner.has_unapplied() { warn(py, UNAPPLIED, depth) } else { Ok(()) }
    }

    /// A sentence for each reason to think that this is not the puzzle that was meant.
    fn doubts(&self) -> Vec<String> {
        let of_picture = self.reading.iter().flat_map(Reading::warnings);
        of_picture.chain(self.solution_fault.clone()).collect()
    }

    /// The JSON of a puzzle that came from a picture, with its doubtful cells.
    fn reading(&self) -> Option<String> {
        let record = Record::from(self.reading.clone()?).with_puzzle(self.inner.clone());
        Some(Format::Json.write(&record))
    }

    fn givens(&self) -> Answer {
        self.answer(self.inner.givens())
    }

    /// Whether a format has a place for all that the puzzle holds. One that has none for its rules
    /// is an error.
    fn fits(&self, format: &str) -> PyResult<bool> {
        let format: Format = named(format)?;
        format.check(&self.inner).map_err(no_answer)?;
        Ok(format.keeps(&self.inner))
    }

    fn write(&self, format: &str) -> PyResult<String> {
        let format = named(format)?;
        let record = Record::new(self.inner.clone());
        let header = match format {
            Format::Csv => CsvColumns::new(&record, &[]).header(),
            _ => format.header().to_owned(),
        };
        Ok(header + &format.write(&record) + format.footer())
    }

    fn svg(&self) -> String {
        sheet(vec![Figure::new(self.inner.clone())]).to_svg()
    }

    fn png(&self, py: Python) -> PyResult<Vec<u8>> {
        py.detach(|| sheet(vec![Figure::new(self.inner.clone())]).to_png(None)).map_err(bad_value)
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

    fn candidates(&self, py: Python, view: View, timeout: Option<f64>) -> PyResult<Vec<Vec<u32>>> {
        let view = view.chosen()?;
        let sets =
            on_this_thread(py, timeout, |solver| listed_candidates(&solver, &self.inner, view))?;
        // A list of `u8` would reach Python as `bytes`.
        let digits_of = |set: DigitSet| set.iter().map(|digit| u32::from(digit.get())).collect();
        Ok(sets.map_err(no_answer)?.into_iter().map(digits_of).collect())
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
        let request = player.request(&self.inner);
        let hint = on_this_thread(py, timeout, |solver| solver.hint_on(&request))?;
        let hint = hint.map_err(no_answer)?;
        let played = request.played().map_err(no_answer)?;
        let report = to_json(&Report::of_hint_in(&hint, level, notation));
        Ok((report, sheet(Figure::of_hint(&played, &hint, level)).to_svg()))
    }

    /// Gives the explanation's report as JSON.
    fn explain(
        &self,
        py: Python,
        player: Player,
        path: &str,
        timeout: Option<f64>,
    ) -> PyResult<String> {
        let (request, path) = (player.request(&self.inner), named(path)?);
        let explanation = on_this_thread(py, timeout, |solver| solver.explain_on(&request, path))?;
        let explanation = explanation.map_err(no_answer)?;
        if !explanation.is_complete() {
            return Err(no_answer(Error::Stuck));
        }
        Ok(to_json(&Report::of_explanation(&explanation)))
    }

    /// Gives the report of the position's steps as JSON.
    fn steps(
        &self,
        py: Python,
        player: Player,
        up_to: Option<&str>,
        timeout: Option<f64>,
    ) -> PyResult<String> {
        let (request, most) = (player.request(&self.inner), option(up_to)?);
        let list = on_this_thread(py, timeout, |solver| solver.steps(&request, most))?;
        Ok(to_json(&Report::of_steps(&list.map_err(no_answer)?)))
    }

    /// Gives the rating's report as JSON.
    fn rate(&self, py: Python, timeout: Option<f64>) -> PyResult<String> {
        let grade = on_this_thread(py, timeout, |solver| solver.grade(&self.inner))?;
        Ok(to_json(&Report::of_grade(&grade.map_err(no_answer)?)))
    }

    /// Gives the check's report as JSON, and a code for each cell's verdict. An attempt comes with
    /// whether its text is the caller's own.
    fn check(
        &self,
        py: Python,
        attempt: Option<(Text, bool)>,
        ignore_marks: bool,
        timeout: Option<f64>,
    ) -> PyResult<(String, Vec<u8>)> {
        let (played, attempt) = match attempt {
            Some((text, is_users_text)) => self.played_in(py, &text, is_users_text)?,
            None => (self.inner.clone(), self.own_attempt()?),
        };
        let played = if ignore_marks { played.ignoring_marks() } else { played };
        let check = on_this_thread(py, timeout, |solver| solver.check(&played, &attempt))?;
        let check = check.map_err(no_answer)?;
        let codes = verdict_codes(&check.cell_verdicts(&played, &[]));
        Ok((to_json(&Report::of_check(&check, &attempt)), codes))
    }

    /// Gives the minimal puzzle's givens, and a string with its rules and boxes if those need telling.
    /// `known` is the shape that the caller has named.
    fn minimize(
        &self,
        py: Python,
        known: Option<&str>,
        timeout: Option<f64>,
    ) -> PyResult<(Answer, Option<String>)> {
        let minimal = on_this_thread(py, timeout, |solver| solver.minimize(&self.inner))?;
        let minimal = minimal.map_err(no_answer)?;
        let whole = minimal.to_plainest(option(known)?);
        let is_plain = whole == minimal.givens().to_string();
        Ok((self.answer(minimal.givens()), (!is_plain).then_some(whole)))
    }

    /// Gives the report of the givens that could each go, as JSON.
    fn redundant(&self, py: Python, timeout: Option<f64>) -> PyResult<String> {
        let cells = on_this_thread(py, timeout, |solver| solver.redundant_givens(&self.inner))?;
        Ok(to_json(&Report::of_redundant(&cells.map_err(no_answer)?)))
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
    knowledge: Knowledge,
}

impl Player<'_> {
    fn request(self, puzzle: &ninefold::Puzzle) -> HintRequest {
        let attempt = self.attempt.map(|attempt| attempt.inner.clone());
        self.knowledge.request(puzzle.clone(), attempt)
    }
}
