//! The answer to a question about one puzzle. Python asks for the parts that its call gives back.

use crate::checking::verdict_codes;
use crate::single::Puzzle;
use crate::{bad_value, option, to_json};
use ninefold::format::Record;
use ninefold::jobs::{self, Input};
use ninefold::render::{Book, Figure};
use pyo3::prelude::*;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Answer>()
}

#[pyclass(frozen, module = "ninefold._native")]
pub struct Answer {
    pub inner: jobs::Answer,
    /// The puzzle that was asked about.
    pub asked: Py<Puzzle>,
    /// Its text, or else its grid in the form that the puzzle came in.
    #[pyo3(get)]
    pub text: String,
}

pub fn sheet(figures: Vec<Figure>) -> Book {
    let mut book = Book::new();
    figures.into_iter().for_each(|figure| book.add(figure));
    book
}

#[pymethods]
impl Answer {
    fn report(&self) -> String {
        to_json(&self.inner.report)
    }

    /// The status and the words for why there is no whole answer.
    fn failure(&self) -> Option<(&'static str, String)> {
        let failure = self.inner.failure.as_ref()?;
        Some((failure.status.name(), failure.message.clone()))
    }

    fn line(&self) -> String {
        self.inner.grid.as_ref().map(ToString::to_string).unwrap_or_default()
    }

    fn values(&self) -> &[u8] {
        self.inner.grid.as_ref().map_or(&[], |grid| grid.values())
    }

    /// The puzzle that was made, or else its grid under the rules that were applied.
    fn puzzle(&self) -> PyResult<Puzzle> {
        let asked = &self.asked.get().0.puzzle;
        let mut made = match (&self.inner.puzzle, &self.inner.grid) {
            (Some(made), _) => made.clone(),
            (None, grid) => {
                let grid = grid.clone().ok_or_else(|| bad_value("the answer has no grid"))?;
                let applied = asked.rules().applied().as_stated().to_vec();
                ninefold::Puzzle::new(grid).with_rules(applied).map_err(bad_value)?
            }
        };
        if let Some(symbols) = asked.symbols() {
            made = made.with_symbols(symbols).map_err(bad_value)?;
        }
        Input::of_record(Record::new(made)).map(Puzzle).map_err(bad_value)
    }

    /// A puzzle that was made, if its rules or boxes need telling. The caller has named `known`.
    fn whole(&self, known: Option<&str>) -> PyResult<Option<String>> {
        let known = option(known)?;
        let whole = self.inner.puzzle.as_ref().map(|puzzle| puzzle.to_plainest(known));
        Ok(whole.filter(|whole| *whole != self.line()))
    }

    fn candidates(&self) -> Vec<Vec<u32>> {
        // A list of `u8` would reach Python as `bytes`.
        let digits_of = |list: &Vec<u8>| list.iter().copied().map(u32::from).collect();
        self.inner.candidates.iter().map(digits_of).collect()
    }

    fn cell_verdicts(&self) -> Vec<u8> {
        verdict_codes(&self.inner.cell_verdicts)
    }

    fn svg(&self) -> String {
        let hint = self.inner.hint.iter();
        sheet(hint.flat_map(|(state, hint, level)| Figure::of_hint(state, hint, *level)).collect())
            .to_svg()
    }
}
