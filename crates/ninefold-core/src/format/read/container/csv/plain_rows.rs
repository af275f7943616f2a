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
    puzzle: &'a [u8; 81],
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
        let mut end = values.len();
        values.resize(end + 81 * most.min(source.buffered().len() / 81), 0);
        for givens in values[end..].as_chunks_mut().0 {
            let Some(row) = self.plain_row(source.buffered()) else { break };
            if !plain::read_values(row.puzzle, givens) || seems_rounded(row.puzzle) {
                break;
            }
            match (row.solution, &mut unchecked) {
                (Some(text), Some(unchecked)) if is_full(text) => unchecked.extend_from_slice(text),
                (Some(text), None) if solves_classic(text, givens) => {}
                (None, None) => {}
                _ => break,
            }
            end += 81;
            source.end_line(row.len);
        }
        values.truncate(end);
    }

    /// Cuts a row on the guess that each grid is 81 digits or dots. The caller must check that,
    /// which also shows that no grid hides a quote or the end of the line.
    #[inline(always)]
    fn plain_row<'a>(&self, text: &'a [u8]) -> Option<PlainRow<'a>> {
        let (mut puzzle, mut solution) = (None, None);
        let mut rest = text;
        for column in 0.. {
            if column == self.puzzle_column {
                let (cells, after) = rest.split_first_chunk()?;
                (puzzle, rest) = (Some(cells), after);
            } else if Some(column) == self.solution_column {
                let (cells, after) = rest.split_first_chunk()?;
                (solution, rest) = (Some(cells), after);
            } else {
                rest = self.after_plain_field(rest)?;
            }
            match rest {
                [b'\n' | b'\r', ..] => break,
                [first, after @ ..] if *first == self.delimiter => rest = after,
                _ => return None,
            }
        }
        let len = text.len() - rest.len();
        (len <= MAX_RECORD_BYTES).then_some(PlainRow { puzzle: puzzle?, solution, len })
    }

    /// The text after its first field, unless that field could be a rule or another puzzle.
    #[inline(always)]
    fn after_plain_field<'a>(&self, text: &'a [u8]) -> Option<&'a [u8]> {
        let is_end = |byte: u8| byte == self.delimiter || matches!(byte, b'\n' | b'\r' | b'"');
        // Most are an id, a count or a rating, and far too short to be anything else.
        let number_len = text.first_chunk().map_or(0, |start| number_len(*start));
        if let rest @ [next, ..] = text.get(number_len..)?
            && is_end(*next)
        {
            return Some(rest);
        }
        let (field, rest) = text.split_at(text.iter().position(|&byte| is_end(byte))?);
        let may_be_puzzle = self.is_column_guessed && has_blanks(field);
        (!beside::may_be_data(field) && !may_be_puzzle).then_some(rest)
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

/// How many of the bytes at the start are digits, points or slashes. It tests all eight at once.
#[inline(always)]
const fn number_len(bytes: [u8; 8]) -> usize {
    const EACH: u64 = u64::from_le_bytes([1; 8]);
    let word = u64::from_le_bytes(bytes);
    // A byte's top bit ends up set if it is out of range. A carry spoils only the bytes after it.
    let too_low = word.wrapping_sub(EACH * b'.' as u64);
    let too_high = word.wrapping_add(EACH * (0x7f - b'9') as u64);
    ((word | too_low | too_high) & (EACH * 0x80)).trailing_zeros() as usize / 8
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
