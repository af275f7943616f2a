//! Keeping a file of attempts in step with its puzzles.
//!
//! The reader passes over an empty line, and takes a first line of words for a title. Either may
//! be where a model gave no answer, and then every later attempt would be judged against the wrong
//! puzzle. The givens tell which it is.

use super::error::{ParseErrorKind, Place};
use super::kinds::Format;
use super::record::Record;
use std::collections::VecDeque;

/// The attempts that have been read from a file, and wait for their puzzles.
#[derive(Debug, Default)]
pub struct AttemptQueue {
    waiting: VecDeque<Record>,
    /// The last line that has been given to a puzzle.
    line: u64,
    /// Whether the first that waits has been kept from a puzzle, as not being for it.
    is_first_in_doubt: bool,
}

impl AttemptQueue {
    /// How many are certainly for puzzles that are still to come.
    pub fn surplus(&self) -> usize {
        self.waiting.len() - usize::from(self.is_first_in_doubt)
    }

    /// Adds the file's next records.
    pub fn add(&mut self, attempts: impl IntoIterator<Item = Record>) {
        self.waiting.extend(attempts);
    }

    /// The attempt at the next puzzle, which is a malformed record if its line has none.
    pub fn next_for(&mut self, puzzle: &Record) -> Option<Record> {
        let first = self.waiting.front()?;
        let is_for_another = first.format() == Format::Line && contradicts(first, puzzle);
        if is_for_another && first.line() > self.line + 1 {
            self.line += 1;
            self.is_first_in_doubt = true;
            let cause = "the line has no grid, and the next one lacks this puzzle's givens";
            let error = Place::line(self.line).error_of(ParseErrorKind::NoPuzzle, cause);
            return Some(Record::failed(Format::Line, error));
        }
        let first = self.waiting.pop_front()?;
        self.line = first.line();
        let was_in_doubt = std::mem::take(&mut self.is_first_in_doubt);
        // If it is not for this puzzle either, it was a bad attempt at the last one.
        if was_in_doubt && is_for_another { self.next_for(puzzle) } else { Some(first) }
    }
}

/// Whether an attempt has other digits in place of most of the givens.
fn contradicts(attempt: &Record, puzzle: &Record) -> bool {
    let (Ok(attempt), Ok(puzzle)) = (attempt.puzzle(), puzzle.puzzle()) else { return false };
    let pairs = puzzle.givens().values().iter().zip(attempt.givens().values());
    let changed = pairs.filter(|&(&given, &own)| given != 0 && own != 0 && own != given).count();
    changed * 2 > puzzle.givens().filled_count()
}
