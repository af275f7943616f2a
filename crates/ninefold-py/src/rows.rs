//! A batch of puzzles on its way in, and of grids on its way out.

use ninefold::format::Reader;
use ninefold::{Grid, Puzzle, Shape};
use numpy::{IntoPyArray, PyReadonlyArray1};
use pyo3::prelude::*;
use std::ops::Range;

/// Fills the row of something that is no puzzle. No grid has it, so the row stays malformed.
pub const UNREADABLE: u8 = u8::MAX;

/// What Python hands over: every cell in one flat array with its box, or a string for each row.
#[derive(FromPyObject)]
pub enum Input<'py> {
    Values(PyReadonlyArray1<'py, u8>, String),
    Texts(Vec<Option<String>>, Option<String>),
}

/// The same, in a form that needs no GIL.
#[derive(Clone, Copy)]
pub enum Rows<'a> {
    Values(&'a [u8], Shape),
    Texts(&'a [Option<String>], Option<Shape>),
}

impl Input<'_> {
    pub fn rows(&self) -> PyResult<Rows<'_>> {
        Ok(match self {
            Self::Values(array, shape) => {
                Rows::Values(array.as_slice()?, crate::option(Some(shape))?.unwrap_or_default())
            }
            Self::Texts(texts, shape) => Rows::Texts(texts, crate::option(shape.as_deref())?),
        })
    }
}

impl Rows<'_> {
    pub fn len(self) -> usize {
        match self {
            Self::Values(values, shape) => values.len() / shape.cell_count(),
            Self::Texts(texts, _) => texts.len(),
        }
    }

    /// A malformed row gives `None`.
    pub fn puzzles(self, range: Range<usize>) -> Vec<Option<Puzzle>> {
        match self {
            Self::Values(values, shape) => {
                let rows = values.chunks(shape.cell_count()).skip(range.start).take(range.len());
                rows.map(|row| Some(Grid::from_values(shape, row).ok()?.into())).collect()
            }
            Self::Texts(texts, shape) => {
                let read = |text: &str| match shape.or((text.len() == 81).then_some(Shape::CLASSIC))
                {
                    Some(shape) => Reader::field(text, shape).ok(),
                    None => text.parse().ok(),
                };
                texts[range].iter().map(|text| read(text.as_deref()?)).collect()
            }
        }
    }

    /// Each row as an attempt at its puzzle, unless either is malformed.
    pub fn attempts(self, range: Range<usize>, puzzles: &[Option<Puzzle>]) -> Vec<Option<Grid>> {
        match self {
            Self::Values(..) => {
                let rows = self.puzzles(range).into_iter().zip(puzzles);
                rows.map(|(row, puzzle)| {
                    Grid::from_values(puzzle.as_ref()?.shape(), row?.givens().values()).ok()
                })
                .collect()
            }
            Self::Texts(texts, _) => {
                let rows = texts[range].iter().zip(puzzles);
                rows.map(|(text, puzzle)| puzzle.as_ref()?.read_attempt(text.as_deref()?).ok())
                    .collect()
            }
        }
    }

    pub fn empty_output(self) -> Grids {
        match self {
            Self::Values(_, shape) => Grids::Values(Vec::new(), shape),
            Self::Texts(..) => Grids::Texts(Vec::new()),
        }
    }
}

/// Grids in the form that the rows came in.
pub enum Grids {
    Values(Vec<u8>, Shape),
    Texts(Vec<Option<String>>),
}

impl Grids {
    /// A row without a puzzle stays malformed for the next call.
    pub fn push(&mut self, puzzle: Option<&Grid>) {
        self.push_or(puzzle, UNREADABLE);
    }

    /// A row without a grid is all `filler`, or `None`.
    pub fn push_or(&mut self, grid: Option<&Grid>, filler: u8) {
        match (self, grid) {
            (Self::Values(values, _), Some(grid)) => values.extend_from_slice(grid.values()),
            (Self::Values(values, shape), None) => {
                values.resize(values.len() + shape.cell_count(), filler)
            }
            (Self::Texts(texts), grid) => texts.push(grid.map(Grid::to_string)),
        }
    }
}

impl<'py> IntoPyObject<'py> for Grids {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        match self {
            Self::Values(values, _) => Ok(values.into_pyarray(py).into_any()),
            Self::Texts(texts) => texts.into_pyobject(py),
        }
    }
}

/// Gives `work` the rows that are puzzles, and puts its results back among the rows that are not.
pub fn spread<T, R>(rows: &[Option<T>], work: impl FnOnce(Vec<&T>) -> Vec<R>) -> Vec<Option<R>> {
    let mut results = work(rows.iter().flatten().collect()).into_iter();
    rows.iter().map(|row| row.as_ref().and_then(|_| results.next())).collect()
}
