//! The cells of a puzzle that may have been misread from a picture.

use super::Puzzle;
use crate::grid::Cell;

impl Puzzle {
    /// The cells that may have been misread from a picture, in reading order. Hints and checks never
    /// call one of them the player's mistake.
    pub fn doubtful(&self) -> &[Cell] {
        self.extras.as_ref().map_or(&[], |extras| &extras.doubtful)
    }

    /// The same puzzle with these as its [doubtful](Puzzle::doubtful) cells, if they are in the grid.
    #[must_use]
    pub fn with_doubtful(self, cells: impl IntoIterator<Item = Cell>) -> Self {
        let listed: Vec<Cell> = cells.into_iter().collect();
        if listed == self.doubtful() {
            return self;
        }
        let doubtful = self.shape().cells().filter(|cell| listed.contains(cell)).collect();
        self.edited(|extras| extras.doubtful = doubtful)
    }

    /// What is doubtful once an attempt has taken the place of the puzzle's own entries.
    pub(crate) fn doubtful_with(&self, attempt: &Self) -> Vec<Cell> {
        let givens = self.doubtful().iter().filter(|&&cell| self.givens.get(cell).is_some());
        givens.chain(attempt.doubtful()).copied().collect()
    }
}
