//! New boards: empty, generated, or set up for practice.

use super::PlayError;
use super::board::Board;
use super::setting::Tool;
use super::steps::steps;
use crate::Solver;
use crate::generate::{Recipe, Symmetry, Variant};
use ninefold_core::grid::{Grid, Shape};
use ninefold_core::puzzle::Puzzle;
use ninefold_core::rules::GridRule;
use ninefold_logic::{Level, Technique};
use serde::Serialize;

/// What a player can choose from, each by its name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Menu {
    /// The levels, easiest first.
    pub levels: Vec<&'static str>,
    /// The variants that [`generate`] makes, beside those of a rule for the whole grid.
    pub variants: Vec<&'static str>,
    /// The rules for the whole grid.
    pub grid_rules: Vec<&'static str>,
    /// What a setter can draw.
    pub tools: Vec<&'static str>,
    /// The side and the boxes of each empty board.
    pub sizes: Vec<(usize, String)>,
    /// The name and the title of each technique that can be practised, easiest first.
    pub techniques: Vec<(&'static str, &'static str)>,
}

/// The choices.
pub fn menu() -> Menu {
    let can_be_practised = |technique: &&Technique| {
        let is_pattern = !technique.is_forcing() && !technique.is_for_variants();
        is_pattern && !technique.name().starts_with("direct")
    };
    let mut techniques: Vec<&Technique> = Technique::ALL.iter().filter(can_be_practised).collect();
    techniques.sort_by_key(|technique| technique.lowest_rating());
    let shape_of = |side| Shape::with_side(side).or_else(|| Shape::for_variant(side));
    let shapes = (4..=Shape::MAX_SIDE).filter_map(shape_of);
    Menu {
        levels: Level::ALL.iter().map(|level| level.name()).collect(),
        variants: Variant::ALL.iter().map(|variant| variant.name()).collect(),
        grid_rules: GridRule::ALL.iter().map(|rule| rule.name()).collect(),
        tools: Tool::ALL.iter().map(|tool| tool.name()).collect(),
        sizes: shapes.map(|shape| (shape.side(), shape.to_string())).collect(),
        techniques: techniques.iter().map(|own| (own.name(), own.title())).collect(),
    }
}

/// An empty board.
pub fn blank(shape: Shape) -> Board {
    Board::from(&Puzzle::new(Grid::new(shape)))
}

/// A new symmetric 9×9 puzzle. `kind` names a variant or a rule for the whole grid.
pub fn generate(level: Level, kind: Option<&str>, seed: u64) -> Result<Board, PlayError> {
    let mut recipe = Recipe::new(seed).level(level).symmetry(Symmetry::Rotate180);
    if let Some(kind) = kind {
        recipe = match kind.parse::<GridRule>() {
            Ok(rule) => recipe.rules([rule]),
            Err(_) => recipe.variant(kind.parse()?),
        };
    }
    Ok(Board::from(&Solver::new().generate(&recipe, 0..1)?[0]))
}

/// A new puzzle, played up to where it needs the technique, with every pencil mark filled in.
pub fn practice(technique: Technique, seed: u64) -> Result<Board, PlayError> {
    let solver = Solver::new();
    let recipe = Recipe::new(seed).needs(technique);
    let mut index = 0;
    loop {
        let puzzle = solver.generate(&recipe, index..index + 1)?.remove(0);
        let position = solver.candidates_before(&puzzle, technique)?;
        let board = Board::from(&puzzle.and_entries(position.grid()).and_notes(position.sets()));
        // The path behind a rating may call a pattern by another name than a list of steps does.
        if !steps(&board, Some(technique))?.steps.is_empty() {
            return Ok(board);
        }
        index += 1;
    }
}
