//! The calls that give a batch: generating, and reading a file.

use crate::interrupt::in_background;
use crate::rows::{Grids, Input, UNREADABLE};
use crate::rules::MoreRules;
use crate::text::to_one_line;
use crate::{failure, named, option};
use ninefold::format::{Loss, ReadError, Reader, Record};
use ninefold::photo::Reading;
use ninefold::{GenerateError, Puzzle, Recipe, Shape, Solver, Status};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use std::path::PathBuf;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(generate, module)?)?;
    module.add_function(wrap_pyfunction!(read, module)?)?;
    module.add_function(wrap_pyfunction!(read_strings, module)?)?;
    module.add_function(wrap_pyfunction!(usual_box, module)?)?;
    module.add_function(wrap_pyfunction!(to_lines, module)?)
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Order {
    seed: u64,
    shape: String,
    symmetry: String,
    difficulty: Option<String>,
    needs: Option<String>,
    rating: Option<(String, String)>,
    clues: Option<(usize, usize)>,
    rules: MoreRules,
}

impl Order {
    fn recipe(&self, shape: Shape) -> PyResult<Recipe> {
        let mut recipe = Recipe::new(self.seed).shape(shape).symmetry(named(&self.symmetry)?);
        if let Some(level) = &self.difficulty {
            recipe = recipe.level(named(level)?);
        }
        if let Some(technique) = &self.needs {
            recipe = recipe.needs(named(technique)?);
        }
        if let Some((low, high)) = self.clues {
            recipe = recipe.clues(low..=high);
        }
        if let Some((low, high)) = &self.rating {
            recipe = recipe.rating(named(low)?..=named(high)?);
        }
        Ok(recipe.rules(self.rules.iter().cloned()))
    }
}

/// Gives the puzzles and the cells in each.
#[pyfunction]
fn generate(
    py: Python,
    order: Order,
    first: u64,
    end: u64,
    threads: usize,
    timeout: Option<f64>,
) -> PyResult<(Grids, usize)> {
    let shape = named(&order.shape)?;
    let recipe = order.recipe(shape)?;
    let mut grids = Grids::Values(Vec::new(), shape);
    let puzzles =
        in_background(py, threads, timeout, |job| job.solver.generate(&recipe, first..end))?;
    match puzzles {
        Ok(made) | Err(GenerateError::Limit { made, .. }) => {
            for puzzle in &made {
                grids.push_puzzle(Some(puzzle), Some(shape));
            }
        }
        Err(GenerateError::Impossible(error)) if error.is_unsupported() => {
            return Err(failure(Status::Unsupported, error));
        }
        Err(error) => return Err(PyValueError::new_err(error.to_string())),
    }
    Ok((grids, shape.cell_count()))
}

/// A file's records as the rows of one array.
struct Table {
    /// That of the first puzzle, unless the caller has named one.
    shape: Option<Shape>,
    values: Vec<u8>,
    rows: usize,
    /// What could not be put in the array.
    problems: Vec<String>,
}

impl Table {
    fn add(&mut self, record: &Record, solver: &Solver) {
        match record.puzzle() {
            Ok(puzzle) => self.add_puzzle(puzzle, record.line(), solver),
            Err(error) => self.problems.push(error.message()),
        }
        self.rows += 1;
    }

    fn add_puzzle(&mut self, puzzle: &Puzzle, line: u64, solver: &Solver) {
        let shape = *self.shape.get_or_insert(puzzle.shape());
        if puzzle.shape() != shape {
            self.problems.push(format!("line {line}: the puzzle has another size"));
            return;
        }
        // Its givens alone would pass for a classic puzzle.
        if puzzle.has_rules()
            && let Err(error) = solver.require_classic(puzzle, "an array")
        {
            self.problems.push(format!("line {line}: {error}; read_strings keeps rules"));
            return;
        }
        self.fill_bad_rows(shape);
        self.values.extend_from_slice(puzzle.givens().values());
        if puzzle.sukaku().is_some() || puzzle.notes().is_some() {
            self.problems.push(format!("line {line}: an array has no place for pencil marks"));
        }
        if puzzle.entries().is_some() {
            self.problems.push(format!("line {line}: an array has no place for entries"));
        }
    }

    /// Bad records get their rows late, since the width is not known before the first puzzle.
    fn fill_bad_rows(&mut self, shape: Shape) {
        self.values.resize(self.rows * shape.cell_count(), UNREADABLE);
    }
}

/// A file, and how to read it.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Source {
    path: PathBuf,
    format: Option<String>,
    shape: Option<String>,
    column: Option<String>,
    encoding: Option<String>,
}

impl Source {
    /// Shows `visit` each record. Gives the warning about rules in prose, if one is due.
    fn for_each_record(
        &self,
        py: Python,
        mut visit: impl FnMut(Record, &Solver) + Send,
    ) -> PyResult<Option<String>> {
        let path = self.path.display();
        let with_path =
            |error: std::io::Error| std::io::Error::new(error.kind(), format!("{path}: {error}"));
        let mut reader = Reader::new(std::fs::File::open(&self.path).map_err(with_path)?)
            .format(option(self.format.as_deref())?)
            .shape(option(self.shape.as_deref())?)
            .encoding(option(self.encoding.as_deref())?)
            .keep_notes(false);
        if let Some(column) = &self.column {
            reader = reader.column(column);
        }
        let mut doubts: Vec<String> = Vec::new();
        let outcome = in_background(py, 1, None, |job| {
            let mut records = Vec::new();
            while job.is_wanted() && reader.read_batch(&mut records, 1024)? > 0 {
                for record in records.drain(..) {
                    doubts.extend(record.reading().into_iter().flat_map(Reading::warnings));
                    visit(record, &job.solver);
                }
            }
            Ok(())
        })?;
        outcome.map_err(|error| match error {
            ReadError::Io(error) => with_path(error).into(),
            error => failure(Status::Malformed, format!("{path}: {error}")),
        })?;
        doubts.extend(reader.losses().iter().filter(|loss| loss.is_doubt()).map(Loss::to_string));
        Ok(doubts.into_iter().reduce(|first, next| format!("{first}; {next}")))
    }
}

/// Gives a string for each record, and what is wrong with those that have none.
#[pyfunction]
fn read_strings(
    py: Python,
    source: Source,
    rules: MoreRules,
) -> PyResult<(Vec<Option<String>>, Vec<String>)> {
    let string_of = |record: Record| {
        let line = record.line();
        let puzzle = record.into_puzzle().map_err(|error| error.message())?;
        let puzzle = rules.add_to(puzzle).map_err(|error| format!("line {line}: {error}"))?;
        Ok(to_one_line(&puzzle, None))
    };
    let mut strings = Vec::new();
    let mut problems: Vec<String> = Vec::new();
    let warning = source.for_each_record(py, |record, _| {
        strings.push(string_of(record).map_err(|problem| problems.push(problem)).ok());
    })?;
    problems.splice(0..0, warning);
    Ok((strings, problems))
}

/// Gives the puzzles, the cells in each, and what could not be put in the array.
#[pyfunction]
fn read(py: Python, source: Source) -> PyResult<(Grids, usize, Vec<String>)> {
    let asked: Option<Shape> = option(source.shape.as_deref())?;
    let mut table = Table { shape: asked, values: Vec::new(), rows: 0, problems: Vec::new() };
    let warning = source.for_each_record(py, |record, solver| table.add(&record, solver))?;
    table.problems.splice(0..0, warning);

    let shape = table.shape.unwrap_or_default();
    if asked.is_none() && Shape::with_side(shape.side()) != Some(shape) {
        let advice = format!("give box=\"{shape}\" to each call");
        table.problems.insert(0, format!("an array has no place for the boxes, so {advice}"));
    }
    table.fill_bad_rows(shape);
    Ok((Grids::Values(table.values, shape), shape.cell_count(), table.problems))
}

/// The box for rows of this many cells: the one that is asked for, if it fits, or the usual one.
#[pyfunction]
fn usual_box(cells: usize, asked: Option<&str>) -> PyResult<String> {
    let shape = option(asked)?
        .or_else(|| Shape::with_cell_count(cells))
        .filter(|shape: &Shape| shape.cell_count() == cells);
    shape
        .map(|shape| shape.to_string())
        .ok_or_else(|| PyValueError::new_err(format!("rows of {cells} cells do not fit the grid")))
}

#[pyfunction]
fn to_lines(input: Input) -> PyResult<Vec<Option<String>>> {
    let rows = input.rows()?;
    let line_of = |index| {
        let puzzle = rows.puzzle(index, rows.shape()).ok()?;
        Some(to_one_line(&puzzle, rows.shape()))
    };
    Ok((0..rows.len()).map(line_of).collect())
}
