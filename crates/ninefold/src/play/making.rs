//! New boards: empty or generated.

use super::PlayError;
use super::board::Board;
use super::tools::{TOOLS, Tool};
use crate::Solver;
use crate::generate::{Recipe, Symmetry, Variant};
use ninefold_core::grid::{Grid, Layout, Shape};
use ninefold_core::puzzle::Puzzle;
use ninefold_core::rules::GridRule;
use ninefold_logic::Level;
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
    pub tools: &'static [Tool],
    /// The title and the [full text](Shape::full_text) of each usual board.
    pub boards: Vec<(String, String)>,
}

/// The choices.
pub fn menu() -> Menu {
    let shape_of = |side| Shape::with_side(side).or_else(|| Shape::for_variant(side));
    let squares = (4..=Shape::MAX_SIDE).filter_map(shape_of);
    let squares = squares.map(|shape| (format!("{0}×{0}", shape.side()), shape));
    let layouts = Layout::ALL.iter().map(|layout| (layout.name().to_owned(), layout.shape()));
    Menu {
        levels: Level::ALL.iter().map(|level| level.name()).collect(),
        variants: Variant::ALL.iter().map(|variant| variant.name()).collect(),
        grid_rules: GridRule::ALL.iter().map(|rule| rule.name()).collect(),
        tools: TOOLS,
        boards: squares.chain(layouts).map(|(title, shape)| (title, shape.full_text())).collect(),
    }
}

/// An empty board.
pub fn blank(shape: Shape) -> Board {
    Board::from(&Puzzle::new(Grid::new(shape)))
}

/// A new symmetric puzzle. `kind` names a variant or a rule for the whole grid.
pub fn generate(
    shape: Shape,
    level: Level,
    kind: Option<&str>,
    seed: u64,
) -> Result<Board, PlayError> {
    let mut recipe = Recipe::new(seed).shape(shape).level(level).symmetry(Symmetry::Rotate180);
    if let Some(kind) = kind {
        recipe = match kind.parse::<GridRule>() {
            Ok(rule) => recipe.rules([rule]),
            Err(_) => recipe.variant(kind.parse()?),
        };
    }
    Ok(Board::from(&Solver::new().generate(&recipe, 0..1)?[0]))
}

/// The level of the daily puzzle, whose seed is its day, counted from 1 January 1970. As in a
/// newspaper, it rises from Monday to Sunday.
pub fn level_of_day(day: u32) -> Level {
    use Level::{Easy, Expert, Hard, Medium};
    // That first day was a Thursday.
    [Easy, Easy, Medium, Medium, Hard, Hard, Expert][(day as usize + 3) % 7]
}
