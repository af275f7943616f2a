//! Runs of plain 9×9 lines or rows, which are most of all input, and skip the stages.
//!
//! A line is taken here only if no rules can belong to it. The general reader owns every message,
//! and a property test holds the two equal.

use super::notation::plain;
use super::stages::Stage;
use super::{Reader, beside};
use crate::format::error::ReadError;
use crate::format::kinds::Format;
use crate::format::record::Record;
use crate::grid::Grid;
use ninefold_kernel::Backend;
use std::ops::Range;

impl Reader<'_> {
    /// The values of lines of 81 digits or dots that follow each other with no line endings. A line
    /// of anything else gets values that are no digits.
    pub fn values_of_joined_lines(text: &[u8]) -> Vec<u8> {
        let mut grids = vec![[0; 81]; text.len() / 81];
        let mut done = 0;
        while done < grids.len() {
            done += Backend::best().read_lines(&text[81 * done..], b"", &mut grids[done..]);
            if let Some(other) = grids.get_mut(done) {
                other.fill(u8::MAX);
                done += 1;
            }
        }
        grids.into_flattened()
    }

    /// The fastest way in, for `Solver::solve_values`. While the input
    /// is 9×9 puzzles of digits and dots, a line each, it appends up to `most` of them as 81 values
    /// with 0 for a blank, and returns their lines. Other columns of a table are dropped.
    ///
    /// It takes nothing if the next record is the first, or of any other kind, or is to have rules:
    /// read that one with [`Reader::read_batch`], and try again.
    pub fn read_values(&mut self, values: &mut Vec<u8>, most: usize) -> Range<u64> {
        self.take_values(values, None, most)
    }

    /// The same for a caller that solves them. A table's stored solutions are then appended to
    /// `stored`, 81 characters each, since comparing those costs far less than checking them. Give
    /// any that is not the solution that you find to [`Record::beside_solution`].
    pub fn read_values_to_solve(
        &mut self,
        values: &mut Vec<u8>,
        stored: &mut Vec<u8>,
        most: usize,
    ) -> Range<u64> {
        self.take_values(values, Some(stored), most)
    }

    fn take_values(
        &mut self,
        values: &mut Vec<u8>,
        stored: Option<&mut Vec<u8>>,
        most: usize,
    ) -> Range<u64> {
        let is_in_table = matches!(self.stage, Stage::Csv(_)) && self.queue.is_empty();
        let is_open =
            (is_in_table || self.is_between_plain_lines()) && !self.settings.changes_records();
        if is_open && let Err(error) = self.source.line_len().and_then(|_| self.look_ahead()) {
            self.fail(error);
        }
        let first = self.source.place().line;
        match &self.stage {
            Stage::Csv(csv) if is_open => {
                csv.take_plain_rows(&mut self.source, values, stored, most)
            }
            Stage::Prose if is_open => {
                if let Some(ending) = plain::take_lines(&mut self.source, values, most) {
                    self.queue.last_givens = values.last_chunk().copied().map(Grid::classic);
                    self.offer_parts(ending);
                }
            }
            _ => {}
        }
        first..self.source.place().line
    }

    #[inline]
    pub(super) fn is_between_plain_lines(&self) -> bool {
        matches!(self.stage, Stage::Prose)
            && self.prose.expects_plain_line()
            && self.queue.is_empty()
            && !self.queue.gathering.has_had_rules
    }

    /// A puzzle line that another follows has no rules to wait for, so the fast path can go on.
    #[inline]
    pub(super) fn release_before_plain_line(&mut self) {
        let is_in_list = matches!(self.stage, Stage::Prose)
            && self.prose.expects_plain_line()
            && !self.queue.gathering.has_had_rules;
        if is_in_list
            && self.queue.gathering.has_record()
            && let Some(next) = plain::line(self.source.buffered())
            && (self.queue.puzzle_lines >= 2 || !beside::is_map(next.givens()))
        {
            self.queue.puzzle_lines = 2;
            self.queue.release();
        }
    }

    /// Buffers a plain line and the one after it, if that cannot mean waiting.
    #[inline]
    fn look_ahead(&mut self) -> Result<(), ReadError> {
        if self.source.is_complete {
            self.source.peek(plain::TWO_LINES)?;
        }
        Ok(())
    }

    /// Takes the plain lines that are buffered, and says whether there were any.
    #[inline]
    pub(super) fn read_plain_lines(&mut self, records: &mut Vec<Record>, goal: usize) -> bool {
        if !self.is_between_plain_lines() {
            return false;
        }
        if let Err(error) = self.look_ahead() {
            self.fail(error);
            return false;
        }
        let before = records.len();
        while records.len() < goal
            && let Some(puzzle) = plain::line(self.source.buffered())
            && plain::needs_no_rules(&self.source, 81)
        {
            records.push(Record::read(self.source.place().line, Format::Line, Ok(puzzle)));
            self.source.end_line(81);
        }
        if let Some(Ok(last)) = records[before..].last().map(Record::puzzle) {
            self.queue.last_givens = Some(last.givens().clone());
        }
        records.len() > before
    }
}
