//! A batch of puzzles on its way in, and of grids on its way out.

use crate::rules::{MoreRules, warn_of_unapplied};
use crate::text::{Text, to_one_line};
use crate::{named, option};
use ninefold::{Error, Grid, Puzzle, Shape, Status};
use numpy::{IntoPyArray, PyReadonlyArray1};
use pyo3::prelude::*;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Fills the row of something that is no puzzle. No grid has it, so the row stays malformed.
pub const UNREADABLE: u8 = u8::MAX;

/// What a row holds, or the status that says why it holds nothing.
pub type Row<T> = Result<T, Status>;

/// Every cell in one flat array with its box, or a text for each row.
#[derive(FromPyObject)]
enum Source<'py> {
    Values(PyReadonlyArray1<'py, u8>, String),
    Texts(Vec<Option<Text>>, Option<String>),
}

/// What Python hands over: the rows, and the rules to add to each.
pub struct Input<'py> {
    source: Source<'py>,
    rules: MoreRules,
    /// Whether a row that has been read came with prose or drawings.
    has_unapplied: AtomicBool,
}

impl<'py> FromPyObject<'_, 'py> for Input<'py> {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let (source, rules) = object.extract()?;
        Ok(Self { source, rules, has_unapplied: AtomicBool::new(false) })
    }
}

/// The same, in a form that needs no GIL.
#[derive(Clone, Copy)]
pub struct Rows<'a> {
    cells: Cells<'a>,
    rules: &'a MoreRules,
    has_unapplied: &'a AtomicBool,
}

#[derive(Clone, Copy)]
enum Cells<'a> {
    Values(&'a [u8], Shape),
    Texts(&'a [Option<Text>], Option<Shape>),
}

impl Input<'_> {
    pub fn rows(&self) -> PyResult<Rows<'_>> {
        let cells = match &self.source {
            Source::Values(array, shape) => Cells::Values(array.as_slice()?, named(shape)?),
            Source::Texts(texts, shape) => Cells::Texts(texts, option(shape.as_deref())?),
        };
        Ok(Rows { cells, rules: &self.rules, has_unapplied: &self.has_unapplied })
    }

    /// Call it once the rows have been worked on.
    pub fn warn_of_unapplied(&self, py: Python) -> PyResult<()> {
        if self.has_unapplied.load(Relaxed) { warn_of_unapplied(py, 2) } else { Ok(()) }
    }
}

impl<'a> Rows<'a> {
    pub fn len(self) -> usize {
        match self.cells {
            Cells::Values(values, shape) => values.len() / shape.cell_count(),
            Cells::Texts(texts, _) => texts.len(),
        }
    }

    /// The shape that the caller has named, or that their array has.
    pub fn shape(self) -> Option<Shape> {
        match self.cells {
            Cells::Values(_, shape) => Some(shape),
            Cells::Texts(_, shape) => shape,
        }
    }

    /// The array, if it is of 9×9 puzzles and there are no rules to add.
    pub fn classic_values(self) -> Option<&'a [u8]> {
        match self.cells {
            Cells::Values(values, Shape::CLASSIC) if self.rules.is_empty() => Some(values),
            _ => None,
        }
    }

    pub fn puzzles(self, range: Range<usize>) -> Vec<Row<Puzzle>> {
        range.map(|index| self.puzzle(index, self.shape())).collect()
    }

    /// One row, as a puzzle of `shape` if that is known.
    pub fn puzzle(self, index: usize, shape: Option<Shape>) -> Row<Puzzle> {
        let puzzle = self.as_given(index, shape)?;
        if puzzle.has_unapplied() {
            self.has_unapplied.store(true, Relaxed);
        }
        self.rules.add_to(puzzle).map_err(|error| error.status())
    }

    fn as_given(self, index: usize, shape: Option<Shape>) -> Row<Puzzle> {
        match self.cells {
            Cells::Values(values, own_shape) => {
                let cells = own_shape.cell_count();
                let row = &values[index * cells..][..cells];
                let grid = Grid::from_values(shape.unwrap_or(own_shape), row);
                grid.map(Puzzle::new).map_err(|_| Status::Malformed)
            }
            Cells::Texts(texts, _) => {
                let text = texts[index].as_ref().ok_or(Status::Malformed)?;
                text.puzzle(shape).map_err(|error| error.status())
            }
        }
    }

    /// One row, as an attempt at `puzzle`.
    pub fn attempt(self, index: usize, puzzle: &Puzzle) -> Row<Puzzle> {
        match self.cells {
            Cells::Values(..) => self.puzzle(index, Some(puzzle.shape())),
            Cells::Texts(texts, _) => {
                let text = texts[index].as_ref().ok_or(Status::Malformed)?;
                text.attempt_at(puzzle).map_err(|error| error.status())
            }
        }
    }

    pub fn empty_output(self) -> Grids {
        match self.cells {
            Cells::Values(_, shape) => Grids::Values(Vec::new(), shape),
            Cells::Texts(..) => Grids::Texts(Vec::new()),
        }
    }
}

/// Grids in the form that the rows came in.
pub enum Grids {
    Values(Vec<u8>, Shape),
    Texts(Vec<Option<String>>),
}

impl Grids {
    /// Adds a puzzle with all that it came with. A row without one stays malformed for the next
    /// call. `known` is the shape that the caller has already.
    pub fn push_puzzle(&mut self, puzzle: Option<&Puzzle>, known: Option<Shape>) {
        match self {
            Self::Values(..) => self.push_grid(puzzle.map(Puzzle::givens), UNREADABLE),
            Self::Texts(texts) => texts.push(puzzle.map(|puzzle| to_one_line(puzzle, known))),
        }
    }

    /// A row without a grid is all `filler`, or `None`.
    pub fn push_grid(&mut self, grid: Option<&Grid>, filler: u8) {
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

/// Gives `work` the rows that hold something, and puts its results back among those that do not.
pub fn spread<T, R>(rows: &[Row<T>], work: impl FnOnce(Vec<&T>) -> Vec<R>) -> Vec<Row<R>> {
    let mut results = work(rows.iter().flatten().collect()).into_iter();
    let result_of = |row: &Row<T>| match row {
        Ok(_) => Ok(results.next().expect("the library gives a result for each puzzle")),
        Err(status) => Err(*status),
    };
    rows.iter().map(result_of).collect()
}

/// Gives a row on which the library failed the status of that failure.
pub fn flatten<T>(row: Row<Result<T, Error>>) -> Row<T> {
    row?.map_err(|error| error.status())
}
