//! Rows that need no second look: a plain puzzle, perhaps its solution, and no field that may be a rule.

use super::Csv;
use crate::format::error::{MAX_RECORD_BYTES, Place};
use crate::format::read::beside::{self, solution::solves_classic};
use crate::format::read::names::claims_solution;
use crate::format::read::notation::plain::{self, seems_rounded};
use crate::format::read::notation::variant::iss;
use crate::format::read::settings::Settings;
use crate::format::read::source::Source;
use crate::grid::Shape;
use crate::puzzle::Puzzle;
use std::ops::Range;

struct PlainRow<'a> {
    givens: [u8; 81],
    /// The text in the place of the stored solution.
    solution: Option<&'a [u8; 81]>,
    len: usize,
}

impl Csv {
    /// Appends the values of the buffered rows that have no quotes and 81 plain cells. A stored
    /// solution is checked here, unless there is `unchecked` to append it to.
    #[inline]
    pub fn take_plain_rows(
        &self,
        source: &mut Source,
        values: &mut Vec<u8>,
        unchecked: Option<&mut Vec<u8>>,
        most: usize,
    ) {
        if self.shape != Some(Shape::CLASSIC) || self.has_telling_column || self.is_in_junk {
            return;
        }
        let name = self.solution_column.and_then(|column| self.names.get(column));
        let mut unchecked = unchecked.filter(|_| name.is_some_and(|name| claims_solution(name)));
        for _ in 0..most {
            let Some(PlainRow { givens, solution, len }) = self.plain_row(source.buffered()) else {
                break;
            };
            match (solution, &mut unchecked) {
                (Some(text), Some(unchecked)) if is_full(text) => unchecked.extend_from_slice(text),
                (Some(text), None) if solves_classic(text, &givens) => {}
                (None, None) => {}
                _ => break,
            }
            values.extend_from_slice(&givens);
            source.end_line(len);
        }
    }

    #[inline]
    fn plain_row<'a>(&self, text: &'a [u8]) -> Option<PlainRow<'a>> {
        let len = memchr::memchr3(b'\n', b'\r', b'"', text).filter(|&at| text[at] != b'"')?;
        let mut rest = text.get(..len).filter(|_| len <= MAX_RECORD_BYTES)?;
        let (mut givens, mut solution) = (None, None);
        for column in 0.. {
            let is_grid = column == self.puzzle_column || Some(column) == self.solution_column;
            let end = match is_grid {
                true => 81,
                false => rest.iter().position(|&byte| byte == self.delimiter).unwrap_or(rest.len()),
            };
            let (field, after) = rest.split_at_checked(end)?;
            if column == self.puzzle_column {
                givens = plain::values(field.try_into().ok()?).filter(|_| !seems_rounded(field));
            } else if is_grid {
                solution = field.try_into().ok();
            } else if beside::may_be_data(field) || self.is_column_guessed && has_blanks(field) {
                return None;
            }
            match after {
                [] => break,
                [first, after @ ..] if *first == self.delimiter => rest = after,
                _ => return None,
            }
        }
        Some(PlainRow { givens: givens?, solution, len })
    }

    /// Whether the other fields are plain at a glance, and any solution is the puzzle's.
    #[inline]
    pub(super) fn has_nothing_beside(&self, row: &[u8], puzzle: &Puzzle) -> bool {
        let is_plain = |(column, field): (usize, &Range<usize>)| {
            let field = &row[field.clone()];
            let text = if let [b'"', inner @ .., b'"'] = field { inner } else { field };
            if Some(column) != self.solution_column || text.len() < 16 {
                return column == self.puzzle_column || !beside::may_be_data(text);
            }
            let both = text.try_into().ok().zip(puzzle.givens().as_classic());
            !puzzle.has_rules() && both.is_some_and(|(text, givens)| solves_classic(text, givens))
        };
        let has_second_puzzle = || {
            let is_puzzle = |field: &&Range<usize>| has_blanks(&row[(*field).clone()]);
            self.is_column_guessed && self.fields.iter().filter(is_puzzle).count() > 1
        };
        self.fields.iter().enumerate().all(is_plain) && !has_second_puzzle()
    }

    #[inline]
    pub(super) fn plain_puzzle(&self, row: &[u8], settings: &Settings) -> Option<Puzzle> {
        let field = &row[self.fields.get(self.puzzle_column)?.clone()];
        let text = if let [b'"', inner @ .., b'"'] = field { inner } else { field };
        let is_classic = settings.shape.or(self.shape).is_none_or(|shape| shape == Shape::CLASSIC);
        if !is_classic || self.has_telling_column || seems_rounded(text) {
            return None;
        }
        plain::puzzle(text.try_into().ok()?)
    }

    /// The same for ISS's text.
    pub(super) fn plain_chain(&self, row: &[u8]) -> Option<Puzzle> {
        let text = str::from_utf8(&row[self.fields.get(self.puzzle_column)?.clone()]).ok()?;
        if self.has_telling_column || !iss::is_chain(text) {
            return None;
        }
        iss::read(text, Place::line(1), &[]).ok()
    }
}

/// With no early exit, this test becomes vector code.
#[inline]
fn is_full(text: &[u8; 81]) -> bool {
    text.iter().fold(true, |all, byte| all & (b'1'..=b'9').contains(byte))
}

/// Whether a field may be a 9×9 puzzle.
#[inline]
fn has_blanks(field: &[u8]) -> bool {
    field.len() >= 81 && memchr::memchr2(b'0', b'.', field).is_some()
}
