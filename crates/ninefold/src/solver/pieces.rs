//! Whether the lines of a list are really the pieces of one puzzle.

use super::Solver;
use ninefold_core::format::{Format, Reader, Record};
use ninefold_core::status::Status;

impl Solver {
    /// Whether these lines, some of which have rules, have exactly one solution together.
    /// [`Format::Iss`] reads them so.
    pub fn are_one_puzzle(&self, records: &[Record]) -> bool {
        let is_line = |record: &Record| record.format() == Format::Line && record.puzzle().is_ok();
        let is_variant = |record: &Record| record.puzzle().is_ok_and(|puzzle| puzzle.is_variant());
        if records.len() < 2 || !records.iter().all(is_line) || !records.iter().any(is_variant) {
            return false;
        }
        // A piece that states no size is taken for a 9×9, so that size gives way to any other.
        let as_piece = |record| Format::Iss.write(record).trim_end().replace(".Shape~9x9", "");
        let text: String = records.iter().map(as_piece).collect();
        let whole = Reader::from_text(&text).format(Format::Iss).only_record();
        let whole = whole.and_then(Record::into_puzzle);
        whole.is_ok_and(|puzzle| self.count(&puzzle, 2).status() == Status::Unique)
    }
}
