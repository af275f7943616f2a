//! Which random numbers a recipe gets. Each request has a stream of its own, or two sets made from
//! one seed, such as a training set and a test set, would share their solutions.

use super::{Recipe, Symmetry};
use ninefold_core::grid::Shape;
use ninefold_core::random::{Purpose, Random};
use ninefold_core::sorting::SharedSort;
use std::collections::HashMap;

pub(super) struct Streams {
    seed: u64,
    number: u64,
}

impl Streams {
    pub fn of(recipe: &Recipe) -> Self {
        let options = options_of(recipe);
        // People store the seeds of plain puzzles, whose stream must never change.
        let number = match options.is_empty() {
            true => 0,
            false => hash(&format!("box {}; {}", recipe.shape, options.join("; "))),
        };
        Self { seed: recipe.seed, number }
    }

    pub fn random(&self, purpose: Purpose, index: u64, attempt: u64) -> Random {
        Random::new(purpose, self.seed, index, attempt).in_stream(self.number)
    }
}

/// How often each stream has been asked for.
#[derive(Default)]
pub(crate) struct TakenStreams(HashMap<(Shape, u64), usize>);

impl TakenStreams {
    /// The recipe, with other puzzles than any that was here before.
    pub fn apart(&mut self, recipe: Recipe) -> Recipe {
        let count = self.0.entry((recipe.shape, Streams::of(&recipe).number)).or_default();
        *count += 1;
        Recipe { repeat: *count - 1, ..recipe }
    }
}

/// All that a recipe asks for besides a size, in words that are the same on every machine.
fn options_of(recipe: &Recipe) -> Vec<String> {
    // Naming every field makes a new one an error here, until it has its words.
    let Recipe {
        seed: _,
        shape,
        is_persistent: _,
        grid_search: _,
        symmetry,
        clues,
        ratings,
        technique,
        rules,
        variant,
        pattern,
        symbols,
        word_place,
        repeat,
        is_spread,
    } = recipe;
    let mut options = Vec::new();
    if shape.is_overlapping() {
        let corners: String = shape.grid_corners().iter().map(ToString::to_string).collect();
        options.push(format!("grids {corners}"));
    }
    if *symmetry != Symmetry::None {
        options.push(format!("symmetry {symmetry}"));
    }
    if *clues.start() > 0 {
        options.push(format!("clues from {}", clues.start()));
    }
    if *clues.end() < usize::MAX {
        options.push(format!("clues to {}", clues.end()));
    }
    if let Some(ratings) = ratings {
        options.push(format!("rating {} to {}", ratings.start(), ratings.end()));
    }
    options.extend(technique.map(|technique| format!("needs {technique}")));
    options.extend(variant.map(|variant| format!("variant {variant}")));
    options.extend(is_spread.then(|| "spread".to_owned()));
    options.extend((*repeat > 0).then(|| format!("repeat {repeat}")));
    if let (Some(word), Some(place)) = (symbols, word_place) {
        options.push(format!("word {word} in {place}"));
    }
    if let Some(pattern) = pattern {
        let cells: String = pattern.cells().iter().map(ToString::to_string).collect();
        options.push(format!("pattern {cells}"));
    }
    for rule in rules {
        options.push(serde_json::to_string(rule).expect("our JSON has only text for keys"));
    }
    // The order in which rules are named is no part of a request.
    options.order();
    options
}

/// FNV-1a. The standard library's hashes may change between releases.
pub(crate) fn hash(text: &str) -> u64 {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x0100_0000_01b3;
    text.bytes().fold(OFFSET_BASIS, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME))
}
