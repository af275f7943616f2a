//! The options of every call. JavaScript's types say which call takes which.

use ninefold::logic::{HintRequest, Repertoire};
use ninefold::{Limits, Pattern, Puzzle, Recipe, Rule, Shape, Solver};
use serde::Deserialize;
use std::str::FromStr;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The target has no clock of its own.
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Options {
    r#box: Option<String>,
    pub rules: Vec<Rule>,
    timeout: Option<f64>,

    pub method: Option<String>,
    pub first: bool,
    pub limit: Option<u64>,
    pub exact: bool,
    pub after: Option<String>,
    pub before: Option<String>,

    pub attempt: Option<String>,
    ignore_marks: bool,
    techniques: Vec<String>,
    without: Vec<String>,
    pub level: Option<String>,
    pub notation: Option<String>,
    pub path: Option<String>,
    pub up_to: Option<f64>,

    pub format: Option<String>,
    pub column: Option<String>,
    pub encoding: Option<String>,

    pub seed: u64,
    pub skip: u64,
    pub copy: u64,
    difficulty: Option<String>,
    rating: Option<[f64; 2]>,
    needs: Option<String>,
    symmetry: Option<String>,
    clues: Option<[usize; 2]>,
    variant: Option<String>,
    pattern: Option<String>,
    spread: bool,
}

/// Reads an option that is given by name, such as a method or a box.
pub fn parsed<T: FromStr<Err: ToString>>(text: &Option<String>) -> Result<Option<T>, JsError> {
    let parsed = text.as_deref().map(str::parse).transpose();
    parsed.map_err(|error: T::Err| JsError::new(&error.to_string()))
}

impl Options {
    pub fn shape(&self) -> Result<Option<Shape>, JsError> {
        parsed(&self.r#box)
    }

    /// Its timeout runs from now.
    pub fn solver(&self) -> Solver {
        let Some(seconds) = self.timeout else { return Solver::new() };
        let deadline = milliseconds() + 1000.0 * seconds;
        Solver::new().limits(Limits::new().stop_when(move |_| milliseconds() > deadline))
    }

    pub fn request(
        &self,
        puzzle: &Puzzle,
        attempt: Option<Puzzle>,
    ) -> Result<HintRequest, JsError> {
        let repertoire = Repertoire::from_names(&self.techniques, &self.without)?;
        let request = HintRequest::new(puzzle.clone(), attempt).using(repertoire);
        Ok(if self.ignore_marks { request.ignoring_marks() } else { request })
    }

    pub fn recipe(&self) -> Result<Recipe, JsError> {
        let pattern: Option<Pattern> = parsed(&self.pattern)?;
        let shape = self.shape()?.or(pattern.as_ref().map(Pattern::shape));
        let mut recipe = Recipe::new(self.seed)
            .shape(shape.unwrap_or_default())
            .persistent(self.timeout.is_some())
            .rules(self.rules.iter().cloned())
            .spread(self.spread);
        if let Some(symmetry) = parsed(&self.symmetry)? {
            recipe = recipe.symmetry(symmetry);
        }
        if let Some(level) = parsed(&self.difficulty)? {
            recipe = recipe.level(level);
        }
        if let Some(technique) = parsed(&self.needs)? {
            recipe = recipe.needs(technique);
        }
        if let Some(variant) = parsed(&self.variant)? {
            recipe = recipe.variant(variant);
        }
        if let Some(pattern) = pattern {
            recipe = recipe.pattern(pattern);
        }
        if let Some([low, high]) = self.clues {
            recipe = recipe.clues(low..=high);
        }
        if let Some([low, high]) = self.rating {
            recipe = recipe.rating(low.to_string().parse()?..=high.to_string().parse()?);
        }
        Ok(recipe)
    }
}
