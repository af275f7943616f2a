//! Generating.

use crate::filter::Span;
use crate::interrupt::in_background;
use crate::rows::Grids;
use crate::rules::MoreRules;
use crate::{bad_value, each_named, failure, named, option};
use ninefold::{GenerateError, Level, Pattern, Recipe, Shape, Status};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(generate, module)?)?;
    module.add_function(wrap_pyfunction!(levels_in_order, module)?)
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Order {
    seed: u64,
    shape: Option<String>,
    symmetry: String,
    levels: Vec<String>,
    needs: Option<String>,
    rating: Option<Span<String>>,
    clues: Option<Span<usize>>,
    spread: bool,
    /// As a file of it would be.
    pattern: Option<PyBackedBytes>,
    variant: Option<String>,
    rules: MoreRules,
}

impl Order {
    /// The recipe without its levels, and the shape of its puzzles.
    fn recipe(&self) -> PyResult<(Recipe, Shape)> {
        let pattern = self.pattern.as_deref().map(Pattern::from_file);
        let pattern = pattern.transpose().map_err(bad_value)?;
        let named_shape = option(self.shape.as_deref())?;
        let shape = named_shape.or(pattern.as_ref().map(Pattern::shape)).unwrap_or_default();

        let mut recipe = Recipe::new(self.seed).shape(shape).symmetry(named(&self.symmetry)?);
        if let Some(technique) = &self.needs {
            recipe = recipe.needs(named(technique)?);
        }
        if let Some(clues) = &self.clues {
            recipe = recipe.clues(clues.counts());
        }
        if let Some(rating) = &self.rating {
            recipe = recipe.rating(rating.ratings()?);
        }
        if let Some(pattern) = pattern {
            recipe = recipe.pattern(pattern);
        }
        if let Some(variant) = &self.variant {
            recipe = recipe.variant(named(variant)?);
        }
        Ok((recipe.rules(self.rules.iter().cloned()).spread(self.spread), shape))
    }
}

/// Gives the puzzles of each level in turn, the cells in each, and the number of levels. An array
/// has no place for rules, so variants are strings.
#[pyfunction]
fn generate(
    py: Python,
    order: Order,
    first: u64,
    end: u64,
    threads: usize,
    timeout: Option<f64>,
) -> PyResult<(Grids, usize, usize)> {
    let (recipe, shape) = order.recipe()?;
    // A pattern can bring unusual boxes that the caller has not named.
    let is_shape_known = order.shape.is_some() || Shape::with_side(shape.side()) == Some(shape);
    let mut grids = match recipe.is_variant() || !is_shape_known {
        true => Grids::Texts(Vec::new()),
        false => Grids::Values(Vec::new(), shape),
    };
    let recipes = recipe.persistent(timeout.is_some()).for_levels(&each_named(&order.levels)?);
    for recipe in &recipes {
        // Asking for no puzzle checks the recipe, within the timeout and open to Ctrl-C.
        in_background(py, threads, timeout, |job| job.solver.generate(recipe, 0..0))?
            .map_err(refusal)?;
    }
    for recipe in &recipes {
        let result =
            in_background(py, threads, timeout, |job| job.solver.generate(recipe, first..end))?;
        let is_cut_short = result.is_err();
        let made = match result {
            Ok(made) | Err(GenerateError::Limit { made, .. }) => made,
            Err(error) => return Err(refusal(error)),
        };
        made.iter().for_each(|puzzle| grids.push_puzzle(Some(puzzle), None));
        // Nothing may follow a gap, or the puzzles would lose their numbers.
        if is_cut_short {
            break;
        }
    }
    Ok((grids, shape.cell_count(), recipes.len()))
}

fn refusal(error: GenerateError) -> PyErr {
    match &error {
        GenerateError::Impossible(cause) if cause.is_unsupported() => {
            failure(Status::Unsupported, error)
        }
        GenerateError::NotFound { .. } => {
            bad_value(format!("{error}; ask for less, or search for longer with timeout="))
        }
        _ => bad_value(error),
    }
}

/// The levels as `generate` takes them: each once, and the easiest first.
#[pyfunction]
fn levels_in_order(names: Vec<String>) -> PyResult<Vec<&'static str>> {
    let wanted: Vec<Level> = each_named(&names)?;
    Ok(Level::ALL.iter().filter(|level| wanted.contains(level)).map(|level| level.name()).collect())
}
