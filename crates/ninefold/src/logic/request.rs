//! What a player asks for a hint on.

use super::Hint;
use crate::grid::Grid;
use crate::puzzle::Puzzle;
use crate::solve::Solver;
use crate::status::Error;

/// A puzzle, and the player's attempt if that is kept apart from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HintRequest {
    puzzle: Puzzle,
    attempt: Option<Puzzle>,
}

impl HintRequest {
    /// Without an attempt, the hint is from the puzzle's own entries and pencil marks.
    pub const fn new(puzzle: Puzzle, attempt: Option<Puzzle>) -> Self {
        Self { puzzle, attempt }
    }

    /// Takes the player's pencil marks as reminders, and not as lists of all that a cell allows.
    #[must_use]
    pub fn ignoring_marks(self) -> Self {
        Self {
            puzzle: self.puzzle.ignoring_marks(),
            attempt: self
                .attempt
                .map(|attempt| Puzzle::new(attempt.position()).under(attempt.rules())),
        }
    }

    /// The puzzle, without any marks that are ignored.
    pub const fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The digits that the player has, even where they changed a given.
    pub fn position(&self) -> Grid {
        self.attempt.as_ref().unwrap_or(&self.puzzle).position()
    }

    /// The puzzle with the attempt's entries and marks.
    pub fn played(&self) -> Result<Puzzle, Error> {
        match &self.attempt {
            Some(attempt) => Ok(self.puzzle.as_played_in(attempt)?),
            None => Ok(self.puzzle.clone()),
        }
    }
}

impl Solver {
    /// [`Solver::hint_for`] if the request has an attempt, and otherwise [`Solver::hint`].
    pub fn hint_on(&self, request: &HintRequest) -> Result<Hint, Error> {
        match &request.attempt {
            Some(attempt) => self.hint_for(&request.puzzle, attempt),
            None => self.hint(&request.puzzle),
        }
    }
}
