//! What a setter's draft leaves open, and what would mend it.

use super::PlayError;
use super::board::{Board, Position, indices};
use crate::Solver;
use ninefold_core::grid::Grid;
use ninefold_core::puzzle::Puzzle;
use ninefold_core::rules::Rule;
use serde::Serialize;

/// A setter needs to know only that there are many.
const MOST_COUNTED: u64 = 1000;
const SUGGESTIONS: usize = 6;

/// How many solutions a setter's puzzle has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Counted {
    /// Up to 1,000.
    pub solutions: u32,
    /// Whether there are no more.
    pub is_exact: bool,
}

/// Counts the solutions. The player's entries and pencil marks play no part.
pub fn count(board: &Board) -> Result<Counted, PlayError> {
    let puzzle = board.to_puzzle()?;
    let count = Solver::new().count(&puzzle, MOST_COUNTED);
    match count.error(&puzzle) {
        Some(error) if !count.is_exact() => Err(error.into()),
        _ => Ok(Counted { solutions: count.solutions() as u32, is_exact: count.is_exact() }),
    }
}

/// The givens, with the digits that each other cell has in some solution.
pub fn true_candidates(board: &Board) -> Result<Position, PlayError> {
    Ok(Position::from(&Solver::new().exact_candidates(&board.to_puzzle()?)?))
}

/// A given that would leave few solutions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Suggestion {
    /// Where.
    pub cell: usize,
    /// Which.
    pub digit: u8,
    /// What it leaves.
    pub left: Counted,
}

/// The givens that would leave the fewest solutions, of a draft that has several.
pub fn suggest(board: &Board) -> Result<Vec<Suggestion>, PlayError> {
    let puzzle = board.to_puzzle()?;
    let suggested = Solver::new().suggest(&puzzle, SUGGESTIONS, MOST_COUNTED)?;
    let best = suggested.counts().iter().take(SUGGESTIONS).map(|own| Suggestion {
        cell: puzzle.shape().index(own.cell()),
        digit: own.digit().get(),
        left: Counted { solutions: own.solutions() as u32, is_exact: own.is_exact() },
    });
    Ok(best.collect())
}

/// Some of a board's givens and rules, by their indices.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Clues {
    /// The cells of the givens.
    pub givens: Vec<usize>,
    /// The rules.
    pub rules: Vec<usize>,
}

/// The clues that could each go, from a draft that has one solution.
pub fn redundant(board: &Board) -> Result<Clues, PlayError> {
    let puzzle = board.to_puzzle()?;
    let redundant = Solver::new().redundant(&puzzle)?;
    Ok(Clues { givens: indices(puzzle.shape(), &redundant.givens), rules: redundant.rules })
}

/// The rules that no grid could meet, even with no givens and no other clues.
pub fn impossible(board: &Board) -> Result<Vec<usize>, PlayError> {
    let blank = Puzzle::new(Grid::new(board.to_puzzle()?.shape()));
    let shapes_board = |rule: &&Rule| {
        use Rule::{Jigsaw, NoBoxes, NoHouses, Variables};
        matches!(rule.plain(), Jigsaw(_) | NoBoxes(_) | NoHouses(_) | Variables(_))
    };
    let frame: Vec<Rule> = board.rules.iter().filter(shapes_board).cloned().collect();
    let is_impossible = |&index: &usize| {
        let rule = std::slice::from_ref(&board.rules[index]);
        let alone =
            blank.clone().with_rules(frame.clone()).and_then(|own| own.with_missing_rules(rule));
        alone.is_ok_and(|alone| Solver::new().count(&alone, 1).solutions() == 0)
    };
    Ok((0..board.rules.len()).filter(is_impossible).collect())
}
