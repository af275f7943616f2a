//! The moves of a textbook method, a batch at a time.

use super::PlayError;
use super::board::{Board, Position};
use crate::Solver;
use ninefold_core::Error;
use ninefold_core::solve::{Method, Move};
use ninefold_core::status::Status;
use serde::Serialize;
use std::ops::ControlFlow;

/// Some of a method's moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Moves {
    /// A cell and a digit for each move in turn, with 0 for a digit rubbed out. The list is flat
    /// because there may be millions.
    pub moves: Vec<usize>,
    /// A status by name: `limit` if there are more moves.
    pub status: &'static str,
    /// Why the method ends without a solution.
    pub error: Option<String>,
    /// Where the method is stuck, if it is.
    pub stuck: Option<Position>,
    /// For elimination, the allowed sets before each of these moves, and after the last of all.
    pub sets: Vec<Position>,
}

/// Up to `take` moves of a method, after its first `skip`.
pub fn moves(board: &Board, method: Method, skip: u64, take: usize) -> Result<Moves, PlayError> {
    let puzzle = board.to_puzzle()?;
    let shape = puzzle.shape();
    let mut skipped = 0;
    let mut pairs = Vec::new();
    let mut table = (method == Method::Elimination).then(|| puzzle.problem());
    let mut sets = Vec::new();
    let outcome = Solver::new().method(method).replay(&puzzle, |change| {
        if let (Some(table), Move::Place(cell, digit)) = (&mut table, change) {
            if skipped == skip && pairs.len() < take {
                sets.push(Position::from(&*table));
            }
            table.place(cell, digit);
        }
        if skipped < skip {
            skipped += 1;
            return ControlFlow::Continue(());
        }
        if pairs.len() == take {
            return ControlFlow::Break(());
        }
        pairs.push(match change {
            Move::Place(cell, digit) => [shape.index(cell), digit.get().into()],
            Move::Undo(cell) => [shape.index(cell), 0],
            _ => return ControlFlow::Continue(()),
        });
        ControlFlow::Continue(())
    });
    sets.extend(table.as_ref().filter(|_| outcome.status() != Status::Limit).map(Position::from));
    let error = match outcome.result() {
        Ok(_) | Err(Error::Limit) => None,
        Err(error) => Some(error.to_string()),
    };
    Ok(Moves {
        moves: pairs.into_flattened(),
        status: outcome.status().name(),
        error,
        stuck: outcome.stuck_at().map(Position::from),
        sets,
    })
}
