//! What a player asks for help on.

use crate::Repertoire;
use ninefold_core::Error;
use ninefold_core::grid::Grid;
use ninefold_core::puzzle::Puzzle;

/// What a hint, an explanation or a list of steps starts from: a puzzle, the player's attempt if
/// that is kept apart from it, and the techniques that they know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HintRequest {
    puzzle: Puzzle,
    attempt: Option<Puzzle>,
    repertoire: Repertoire,
    takes_drafts: bool,
}

impl HintRequest {
    /// Without an attempt, the hint is from the puzzle's own entries and pencil marks.
    pub const fn new(puzzle: Puzzle, attempt: Option<Puzzle>) -> Self {
        Self { puzzle, attempt, repertoire: Repertoire::ALL, takes_drafts: false }
    }

    /// Keeps to these techniques.
    #[must_use]
    pub fn using(self, repertoire: Repertoire) -> Self {
        Self { repertoire, ..self }
    }

    /// Lets a hint or a short path take a draft, which has several solutions. Logic goes as far as
    /// it can there, and uses no technique that rests on uniqueness.
    #[must_use]
    pub fn allowing_drafts(self) -> Self {
        Self { takes_drafts: true, ..self }
    }

    pub(crate) const fn takes_drafts(&self) -> bool {
        self.takes_drafts
    }

    pub(crate) const fn repertoire(&self) -> &Repertoire {
        &self.repertoire
    }

    pub(crate) const fn has_attempt(&self) -> bool {
        self.attempt.is_some()
    }

    /// Takes the player's pencil marks as reminders, and not as lists of all that a cell allows.
    #[must_use]
    pub fn ignoring_marks(self) -> Self {
        Self {
            puzzle: self.puzzle.ignoring_marks(),
            attempt: self.attempt.map(|attempt| {
                let digits = Puzzle::new(attempt.position()).under(attempt.rules());
                digits.with_doubtful(attempt.doubtful().iter().copied())
            }),
            ..self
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
