//! A puzzle with a player's progress, which programs save in many ways.

use crate::format::kinds::Format;
use crate::format::read::names;
use crate::format::record::Record;
use crate::grid::{Digit, DigitSet, Grid, Shape};
use crate::puzzle::{Candidates, Puzzle};

/// A board that is being played.
pub struct Play {
    pub givens: Grid,
    /// The givens and the entries.
    pub position: Grid,
    /// A set for each cell, which is empty where the player has no marks.
    pub notes: Vec<DigitSet>,
}

impl Play {
    /// `is_entry` takes a cell's index.
    pub fn new(position: Grid, is_entry: impl Fn(usize) -> bool) -> Self {
        let mut givens = position.clone();
        for (index, value) in givens.values_mut().iter_mut().enumerate() {
            if is_entry(index) {
                *value = 0;
            }
        }
        Self { notes: vec![DigitSet::new(); givens.values().len()], givens, position }
    }

    /// Rules a digit out, on a board whose program marks every candidate.
    pub fn delete(&mut self, index: usize, digit: Digit) {
        if self.notes.iter().all(|set| set.is_empty()) {
            self.notes = Candidates::new(self.position.clone()).sets().to_vec();
        }
        // No notes would pass for all of them, so a cell that has lost its last keeps those that cannot be.
        if self.notes[index].remove(digit) && self.notes[index].is_empty() {
            let allowed = Candidates::new(self.position.clone()).sets()[index];
            self.notes[index] = self.position.shape().digits().difference(allowed);
        }
    }

    /// Takes a board that shows a filled cell as its digit alone, which is no note.
    pub fn mark(&mut self, sets: &[DigitSet]) {
        let note =
            |(&set, &value): (&DigitSet, &u8)| if value == 0 { set } else { DigitSet::new() };
        self.notes = sets.iter().zip(self.position.values()).map(note).collect();
    }

    pub fn into_puzzle(self) -> Puzzle {
        let has_givens = self.givens.filled_count() > 0;
        let puzzle = Puzzle::new(self.givens).and_entries(&self.position);
        // Without a single given, the marks may be the puzzle.
        if has_givens {
            puzzle.and_notes(&self.notes)
        } else {
            puzzle.and_unlabelled_marks(&self.notes)
        }
    }
}

/// A line of Simple Sudoku's list of moves, with the cell's index.
pub enum Move {
    Enter(usize, Digit),
    Delete(usize, Digit),
}

/// A grid of rows, and the grids and moves after it that show it being played.
pub struct Game {
    first: Record,
    /// A grid that goes on from the first, while it could as well be a puzzle of its own.
    second: Option<Record>,
    play: Option<Play>,
    has_marks: bool,
    /// Simple Sudoku's frame, in which a second grid is always the position.
    has_starred_frame: bool,
}

impl Game {
    /// The label of the section in which an `.sdk` file has the position.
    pub const SDK_STATE: &str = "[State]";

    pub const fn new(first: Record, has_starred_frame: bool) -> Self {
        Self { first, second: None, play: None, has_marks: false, has_starred_frame }
    }

    /// Whether it is only rows, with neither a frame nor a title. Nothing joins such a grid.
    pub fn is_bare(&self) -> bool {
        self.first.format() != Format::Grid && self.first.title().is_none()
    }

    /// Takes the next grid if it shows this puzzle again, and says whether it did.
    pub fn join(&mut self, next: &Record, label: Option<&str>, has_starred_frame: bool) -> bool {
        let (Ok(first), Ok(shown)) = (self.first.puzzle(), next.puzzle()) else { return false };
        let is_open =
            !self.has_marks && self.first.format() != Format::Marks && first.entries().is_none();
        if !is_open || first.shape() != shown.shape() || !label.is_none_or(names::mentions_progress)
        {
            return false;
        }
        let givens = first.givens().clone();
        let second =
            self.second.as_ref().and_then(|second| second.puzzle().ok()).map(Puzzle::position);
        let known = self.play.as_ref().map(|play| play.position.clone()).or(second);
        if next.format() == Format::Marks {
            let sets: Vec<DigitSet> =
                shown.candidates().masks().into_iter().map(DigitSet::from_bits).collect();
            let base = known.as_ref().unwrap_or(&givens);
            let agrees =
                base.filled().all(|(cell, digit)| sets[base.shape().index(cell)] == digit.into());
            self.has_marks = agrees && givens.filled_count() > 0;
            if self.has_marks {
                self.second = None;
                let mut play =
                    Play { givens, ..Play::new(known.unwrap_or(shown.position()), |_| false) };
                play.mark(&sets);
                self.play = Some(play);
            }
            return self.has_marks;
        }
        let position = shown.position();
        if known.is_some() || !position.extends(&givens) && label != Some(Self::SDK_STATE) {
            return false;
        }
        if label.is_some() || self.has_starred_frame && has_starred_frame {
            self.play = Some(Play { givens, ..Play::new(position, |_| false) });
        } else {
            self.second = Some(next.clone());
        }
        true
    }

    /// `I` or `E`, the cell's index in two digits, and a digit to insert or to exclude.
    pub fn parse_move(text: &str) -> Option<Move> {
        let is_move =
            matches!((text.as_bytes().first(), text.len()), (Some(b'I'), 4) | (Some(b'E'), 6));
        if !is_move || !text.bytes().skip(1).all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let index = text[1..3].parse().ok().filter(|&index| index < 81)?;
        let digit = Digit::new(text[3..].parse().ok().filter(|&digit| digit <= 9)?)?;
        Some(if text.starts_with('I') {
            Move::Enter(index, digit)
        } else {
            Move::Delete(index, digit)
        })
    }

    /// Makes a move, and says whether this is a 9×9 that it can be made on.
    pub fn play(&mut self, played: Move) -> bool {
        let Some(first) = self.first.puzzle().ok().filter(|first| first.shape() == Shape::CLASSIC)
        else {
            return false;
        };
        let play = self.play.get_or_insert_with(|| Play::new(first.givens().clone(), |_| false));
        match played {
            Move::Enter(index, digit) => play.position.values_mut()[index] = digit.get(),
            Move::Delete(index, digit) => play.delete(index, digit),
        }
        true
    }

    pub fn into_records(self) -> impl Iterator<Item = Record> {
        let first = match self.play {
            Some(play) => self.first.with_puzzle(play.into_puzzle()),
            None => self.first,
        };
        [first].into_iter().chain(self.second)
    }
}
