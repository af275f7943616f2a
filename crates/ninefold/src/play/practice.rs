//! Positions in which to try a technique, and the judgement on an attempt.

use super::PlayError;
use super::board::Board;
use super::steps::steps;
use super::writing::fill_in_marks;
use crate::Solver;
use crate::generate::Recipe;
use crate::json::CandidateJson;
use ninefold_core::grid::{Cell, Digit};
use ninefold_core::shuffle::Shuffle;
use ninefold_core::words::{list, plural};
use ninefold_logic::Technique;
use serde::Serialize;

/// A new puzzle, played up to where it needs the technique, with every pencil mark filled in. For a
/// rare technique it takes long.
pub fn practice(technique: Technique, seed: u64) -> Result<Board, PlayError> {
    let solver = Solver::new();
    let recipe = Recipe::new(seed).needs(technique);
    let mut index = 0;
    loop {
        let puzzle = solver.generate(&recipe, index..index + 1)?.remove(0);
        let position = solver.candidates_before(&puzzle, technique)?;
        let board =
            Board::from(&puzzle.with_givens(position.grid().clone()).and_notes(position.sets()));
        // The path behind a rating may call a pattern by another name than a list of steps does.
        if !steps(&board, Some(technique))?.steps.is_empty() {
            return Ok(board);
        }
        index += 1;
    }
}

/// A lesson's example to practise on at once. A classic one is moved and relabelled beyond recognition.
pub fn disguised(example: &Board, seed: u64) -> Result<Board, PlayError> {
    let puzzle = example.to_puzzle()?;
    if puzzle.has_rules() {
        return fill_in_marks(example);
    }
    fill_in_marks(&Board::from(&Shuffle::new(puzzle.shape(), seed, 0, 0).puzzle(&puzzle)?))
}

/// The judgement on an attempt to use a technique.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Judged {
    /// `other` is true, but not the technique's work.
    #[cfg_attr(
        feature = "typescript",
        ts(type = r#""nothing" | "wrong" | "other" | "part" | "right""#)
    )]
    pub verdict: &'static str,
    /// The same in sentences.
    pub text: String,
    /// The cells that are wrong.
    pub cells: Vec<usize>,
}

/// Judges what a learner has changed since the `start`: the digits placed and the marks removed.
pub fn judge(start: &Board, attempt: &Board, technique: Technique) -> Result<Judged, PlayError> {
    let puzzle = start.to_judged_puzzle()?;
    let shape = puzzle.shape();
    if attempt.to_puzzle()?.shape() != shape {
        return Err(PlayError::OffBoard);
    }
    let mut attempt = attempt.clone();
    attempt.bring_back_marks(|_| true);
    let placed =
        |cell: usize| Some(attempt.entries[cell]).filter(|&digit| digit != start.entries[cell]);
    let is_gone = |cell: usize, digit: u8| match placed(cell) {
        Some(own) => own != digit,
        None => !attempt.marks[cell].contains(&digit),
    };
    let gone_from =
        |cell: usize| start.marks[cell].iter().filter(move |&&digit| is_gone(cell, digit));
    let is_changed = |&cell: &usize| placed(cell).is_some() || gone_from(cell).next().is_some();
    let changed: Vec<usize> = (0..shape.cell_count()).filter(is_changed).collect();
    let judged = |verdict, text: String| Ok(Judged { verdict, text, cells: Vec::new() });
    if changed.is_empty() {
        return judged("nothing", "No digit is placed yet, and no mark is removed.".into());
    }

    let possible = Solver::new().exact_candidates(&puzzle)?;
    let is_wrong = |&cell: &usize| {
        let mut digits =
            possible.get(shape.cell(cell)).iter().chain(possible.grid().get(shape.cell(cell)));
        digits.any(|digit: Digit| is_gone(cell, digit.get()))
    };
    let cells: Vec<usize> = changed.into_iter().filter(is_wrong).collect();
    if !cells.is_empty() {
        let names = list(cells.iter().map(|&cell| shape.cell(cell)), "and");
        return Ok(Judged {
            verdict: "wrong",
            text: format!("What you did at {names} does not follow."),
            cells,
        });
    }

    let index = |own: &CandidateJson| shape.index(Cell::new(own.cell.row - 1, own.cell.column - 1));
    // For each step: how many of its effects the learner has, and how many they lack.
    let tallies = steps(start, Some(technique))?.steps.into_iter().map(|own| {
        let done: Vec<bool> = match &own.step.placements[..] {
            [] => own.step.eliminations.iter().map(|own| is_gone(index(own), own.digit)).collect(),
            placements => {
                placements.iter().map(|own| placed(index(own)) == Some(own.digit)).collect()
            }
        };
        let found = done.iter().filter(|&&is_done| is_done).count();
        (found, done.len() - found)
    });
    let title = technique.title();
    match tallies.filter(|&(found, _)| found > 0).map(|(_, lacking)| lacking).min() {
        Some(0) => judged("right", format!("That is what the {title} gives.")),
        Some(lacking) => judged(
            "part",
            format!("The {title} gives that, and removes {} too.", plural(lacking, "more mark")),
        ),
        None => judged("other", format!("That is true, but no {title} here gives it.")),
    }
}
