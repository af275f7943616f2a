//! An attempt at a known puzzle, in text that may quote the puzzle first, as a chat model's does.

use super::{ParseError, in_field};
use crate::{Grid, Puzzle};

/// What comes between a quoted puzzle and its answer, in lower case.
const LABELS: [&str; 7] = ["solution", "answer", "solved", "output", "result", "->", "=>"];
/// Each try reads the rest of the text, so only the last few labels get one.
const MOST_TRIES: usize = 8;

impl Puzzle {
    /// Reads an attempt at this puzzle, in any form. If the text quotes the puzzle and then gives
    /// a grid as its solution, the attempt is that grid.
    ///
    /// ```
    /// use ninefold::Puzzle;
    ///
    /// let puzzle: Puzzle = "...31...2......4".parse()?;
    /// let attempt = puzzle.read_attempt("Given ...31...2......4, the answer is 4213134224313124")?;
    /// assert_eq!(attempt.to_string(), "4213134224313124");
    /// # Ok::<(), ninefold::ParseError>(())
    /// ```
    pub fn read_attempt(&self, text: &str) -> Result<Grid, ParseError> {
        let read = |text| in_field(text, Some(self.shape()), None).map(|read| read.position());
        let is_new = |grid: &Grid| grid.values() != self.givens().values();
        let whole = read(text);
        if whole.as_ref().is_ok_and(is_new) {
            return whole;
        }
        let (lower, line) = (text.to_ascii_lowercase(), self.givens().to_string());
        let quoted = [line.replace('.', "0").to_ascii_lowercase(), line.to_ascii_lowercase()];
        let labels = LABELS.into_iter().chain(quoted.iter().map(String::as_str));
        let ends = |label| lower.match_indices(label).map(|(at, label)| at + label.len());
        let mut starts: Vec<usize> = labels.flat_map(ends).collect();
        starts.sort_unstable();
        let answers = starts.iter().rev().take(MOST_TRIES).map(|&start| read(&text[start..]));
        answers.flatten().find(is_new).map_or(whole, Ok)
    }
}
