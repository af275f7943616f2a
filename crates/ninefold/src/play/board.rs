//! The player's board, and the puzzle that it stands for.

use super::PlayError;
use crate::json::digit_lists;
use ninefold_core::grid::{Alphabet, Cell, Digit, DigitSet, Grid, Shape};
use ninefold_core::puzzle::{Candidates, Puzzle};
use ninefold_core::rules::Rule;
use serde::{Deserialize, Serialize};

/// Everything on a player's board. Browsers store these, so a new field must be optional.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Board {
    /// What its source calls it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// The height of a box.
    pub box_rows: usize,
    /// The width of a box.
    pub box_columns: usize,
    /// All about a board that is not ordinary, as its address has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shape: Option<String>,
    /// The character of each digit.
    pub symbols: String,
    /// The printed digits.
    pub givens: Vec<u8>,
    /// The player's digits.
    pub entries: Vec<u8>,
    /// The player's pencil marks. They never change the puzzle's solutions.
    pub marks: Vec<Vec<u8>>,
    /// The player's marks in the corners, which nothing judges.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub corners: Option<Vec<Vec<u8>>>,
    /// The player's colour for each cell, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub colours: Option<Vec<u8>>,
    /// The marks that entries have taken away. They come back if their entry goes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub displaced: Option<Vec<Displaced>>,
    /// A sukaku's marks, which are part of the puzzle. They show where the player has made none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sukaku: Option<Vec<Vec<u8>>>,
    /// A variant's rules, as our JSON has them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<super::typescript::RuleJson>>"))]
    pub rules: Vec<Rule>,
    /// The cells of a picture that the player has not confirmed, and is not to be blamed for. Only
    /// the page knows which those are, so no board comes with any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub doubtful: Option<Vec<usize>>,
}

/// The cell of an entry, that of a mark of the same digit, and whether that was in a corner.
pub type Displaced = (usize, usize, bool);

impl From<&Puzzle> for Board {
    fn from(puzzle: &Puzzle) -> Self {
        let shape = puzzle.shape();
        let no_entries = Grid::new(shape);
        let no_notes = vec![DigitSet::new(); shape.cell_count()];
        Self {
            title: None,
            box_rows: shape.box_rows(),
            box_columns: shape.box_columns(),
            shape: (!shape.is_ordinary()).then(|| shape.full_text()),
            symbols: puzzle.givens().alphabet().symbols(shape.digits()),
            givens: puzzle.givens().values().to_vec(),
            entries: puzzle.entries().unwrap_or(&no_entries).values().to_vec(),
            marks: digit_lists(puzzle.notes().unwrap_or(&no_notes)),
            corners: None,
            colours: None,
            displaced: None,
            sukaku: puzzle.sukaku().map(digit_lists),
            rules: puzzle.rules().as_stated().to_vec(),
            doubtful: None,
        }
    }
}

impl Board {
    /// The puzzle, with the player's entries and notes.
    pub fn to_puzzle(&self) -> Result<Puzzle, PlayError> {
        // Only the text of a shape can say that it has no boxes.
        let boxes = format!("{}x{}", self.box_rows, self.box_columns);
        let shape = Shape::from_full_text(self.shape.as_ref().unwrap_or(&boxes))?;
        let alphabet = Alphabet::starting_with(&self.symbols);
        let puzzle = Puzzle::new(Grid::from_values(shape, &self.givens)?.with_alphabet(alphabet))
            .with_rules(self.rules.iter().cloned())?
            .with_entries(&Grid::from_values(shape, &self.entries)?)?
            .with_notes(&digit_sets(&self.marks))?;
        match &self.sukaku {
            Some(sukaku) => Ok(puzzle.with_sukaku(&digit_sets(sukaku))?),
            None => Ok(puzzle),
        }
    }

    /// How each digit is shown: as its symbol, or as a number if a rule depends on its value.
    pub fn labels(&self) -> Result<Vec<String>, PlayError> {
        let puzzle = self.to_puzzle()?;
        let alphabet = puzzle.rules().alphabet(puzzle.givens().alphabet());
        Ok(puzzle.shape().digits().iter().map(|digit| alphabet.label(digit)).collect())
    }

    /// The puzzle that hints and checks judge. Many players pencil in only a few digits as
    /// reminders, so notes count only if every empty cell shows marks, as a sukaku's always do.
    /// The player is not to be blamed for the marks that a wrong entry took away.
    pub(super) fn to_judged_puzzle(&self) -> Result<Puzzle, PlayError> {
        let mut board = self.clone();
        board.bring_back_marks(|_| true);
        let puzzle = board.to_puzzle()?;
        let shape = puzzle.shape();
        let doubtful = self.doubtful.iter().flatten().filter_map(|&index| shape.cells().nth(index));
        let puzzle = puzzle.with_doubtful(doubtful);
        if puzzle.has_notes_everywhere() || puzzle.sukaku().is_some() {
            Ok(puzzle)
        } else {
            Ok(puzzle.without_notes())
        }
    }
}

fn digit_sets(lists: &[Vec<u8>]) -> Vec<DigitSet> {
    lists.iter().map(|list| list.iter().copied().filter_map(Digit::new).collect()).collect()
}

/// Digits and pencil marks to draw in place of the player's own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Position {
    /// Each cell's digit.
    pub values: Vec<u8>,
    /// Each cell's candidates.
    pub marks: Vec<Vec<u8>>,
}

impl From<&Candidates> for Position {
    fn from(candidates: &Candidates) -> Self {
        Self { values: candidates.grid().values().to_vec(), marks: digit_lists(candidates.sets()) }
    }
}

/// The cells as a board numbers them.
pub(super) fn indices(shape: Shape, cells: &[Cell]) -> Vec<usize> {
    cells.iter().map(|&cell| shape.index(cell)).collect()
}
