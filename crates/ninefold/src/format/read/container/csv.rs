//! Data sets: delimited records under a header, with the puzzle in one column.

use super::Progress;
use crate::format::error::{MAX_RECORD_BYTES, ParseError, Place, ReadError, excerpt};
use crate::format::escape::without_formula_guard;
use crate::format::kinds::Format;
use crate::format::loss::Loss;
use crate::format::read::dataset::{Fields, bears_on_puzzle, read_with_rules};
use crate::format::read::decode::is_binary;
use crate::format::read::notation::plain::{
    self, SPREADSHEET_ADVICE, seems_a_number, seems_damaged, seems_rounded,
};
use crate::format::read::notation::variant::{iss, stated::Origin, stated::Stated};
use crate::format::read::queue::Queue;
use crate::format::read::settings::Settings;
use crate::format::read::source::Source;
use crate::format::read::syntax::delimited::{Split, split, split_to_text, unquote};
use crate::format::read::{column, field, names};
use crate::format::record::{Record, find_column};
use crate::grid::Shape;
use crate::puzzle::Puzzle;
use std::ops::Range;
use std::sync::Arc;

pub struct Csv {
    delimiter: u8,
    names: Arc<[String]>,
    puzzle_column: usize,
    /// Whether a column such as `box` or `rules` must be looked at in every row.
    has_telling_column: bool,
    /// The shape of the puzzles so far.
    shape: Option<Shape>,
    /// Where the fields of the row in hand are.
    fields: Vec<Range<usize>>,
    /// Binary data has been reported, and no puzzle has come since.
    is_in_junk: bool,
}

impl Csv {
    /// The data set that `header` and the line after it begin, if they begin one.
    pub fn under(header: &str, row: &[u8], settings: &Settings) -> Result<Option<Self>, ReadError> {
        let fit = |&delimiter: &u8| {
            (row.contains(&delimiter), split_to_text(header.as_bytes(), delimiter).0.len())
        };
        let delimiter = [b'|', b'\t', b';', b','].into_iter().max_by_key(fit).unwrap_or(b',');
        let (names, _) = split_to_text(header.as_bytes(), delimiter);
        let names: Vec<String> =
            names.iter().map(|name| without_formula_guard(name.trim()).to_owned()).collect();
        let (values, is_closed) = split_to_text(row, delimiter);
        let fields = Fields { names: &names, values: &values };

        let any_named = names.iter().position(|name| names::puzzle_rank(name).is_some());
        let by_content = fields.puzzle_by_content(|i| field::read(&values[i], settings.shape).ok());
        let has_long_field = !is_closed
            || by_content.is_some()
            || values.iter().any(|value| value.len() > 5 && !value.trim().contains(' '));
        let is_aligned = names.len() > 1
            && values.len() > 1
            && (values.len() == names.len() || any_named.is_some());
        let column = column::for_table(&fields, settings);
        let is_table = if settings.format == Some(Format::Csv) || column.is_some() {
            has_long_field && (is_aligned || names.len() == 1 && values.len() == 1)
        } else if any_named.is_none() {
            is_aligned && by_content.is_some()
        } else if names.len() == 1 {
            // A capital would make it a title.
            by_content.is_some() && row.len() == 81 && !header.contains(char::is_uppercase)
        } else {
            !is_closed || is_aligned && (has_long_field || values.len() < 4)
        };
        if !is_table {
            return Ok(None);
        }
        let puzzle_column = match column {
            None => fields.named_puzzle().or(by_content).or(any_named).unwrap_or(0),
            Some(wanted) => {
                find_column(&names, wanted).filter(|&i| i < names.len()).ok_or_else(|| {
                    ReadError::NoSuchColumn { wanted: wanted.to_owned(), found: names.join(", ") }
                })?
            }
        };
        Ok(Some(Self {
            delimiter,
            has_telling_column: names.iter().any(|name| bears_on_puzzle(name)),
            names: names.into(),
            puzzle_column,
            shape: None,
            fields: Vec::new(),
            is_in_junk: false,
        }))
    }

    /// Appends the values of the buffered rows that have no quotes and 81 plain cells.
    #[inline]
    pub fn take_plain_rows(&self, source: &mut Source, values: &mut Vec<u8>, most: usize) {
        if self.shape != Some(Shape::CLASSIC) || self.has_telling_column || self.is_in_junk {
            return;
        }
        for _ in 0..most {
            let Some((puzzle, len)) = self.plain_row(source.buffered()) else { break };
            values.extend_from_slice(&puzzle);
            source.end_line(len);
        }
    }

    #[inline]
    fn plain_row(&self, text: &[u8]) -> Option<([u8; 81], usize)> {
        let len = memchr::memchr3(b'\n', b'\r', b'"', text).filter(|&at| text[at] != b'"')?;
        let start = match self.puzzle_column {
            0 => 0,
            column => memchr::memchr_iter(self.delimiter, &text[..len]).nth(column - 1)? + 1,
        };
        let (field, rest) = text[start..len].split_first_chunk()?;
        let is_whole_field = rest.first().is_none_or(|&byte| byte == self.delimiter);
        if !is_whole_field || seems_rounded(field) || len > MAX_RECORD_BYTES {
            return None;
        }
        Some((plain::values(field)?, len))
    }

    /// Reads one row.
    #[inline]
    pub fn step(
        &mut self,
        source: &mut Source,
        settings: &Settings,
        queue: &mut Queue,
    ) -> Result<Progress, ReadError> {
        source.skip_refused_line()?;
        let len = source.line_len()?;
        let place = source.place();
        if source.buffered().is_empty() || source.buffered().starts_with(b"```") {
            return Ok(Progress::Done);
        }
        if len > MAX_RECORD_BYTES {
            queue.push_as_it_is(Record::failed(Format::Csv, place.too_long()));
            source.refuse_line();
            return Ok(Progress::More);
        }
        let row_len = self.split_row(source, len)?;
        let row = &source.buffered()[..row_len.unwrap_or(len)];
        let record = match row_len {
            Some(_) => self.record_of(row, place, settings, queue),
            None => Some(Record::failed(Format::Csv, place.error(QUOTE_FAULT))),
        };
        if let Some(record) = record {
            let was_in_junk = self.is_in_junk;
            self.is_in_junk = record.puzzle().is_err() && (was_in_junk || is_binary(row));
            if !(was_in_junk && self.is_in_junk) {
                queue.push_as_it_is(record);
            }
        }
        if row.len() > len {
            source.advance_over_lines(row.len());
            source.end_line(0);
        } else {
            source.end_line(len);
        }
        Ok(Progress::More)
    }

    /// Finds the fields of the row whose first line is `len` bytes long, and gives its length. A
    /// quoted field may hold line breaks.
    #[inline]
    fn split_row(&mut self, source: &mut Source, len: usize) -> Result<Option<usize>, ReadError> {
        let mut outcome = split(&source.buffered()[..len], self.delimiter, true, &mut self.fields);
        let mut has_more = true;
        while outcome == Split::OpenQuote {
            let text = source.buffered();
            let allowed = &text[..text.len().min(MAX_RECORD_BYTES)];
            outcome = split(allowed, self.delimiter, !has_more, &mut self.fields);
            if outcome != Split::OpenQuote || !has_more || text.len() > MAX_RECORD_BYTES {
                break;
            }
            has_more = source.fill()?;
        }
        Ok(if let Split::Done(len) = outcome { Some(len) } else { None })
    }

    /// An empty row, a comment or a repeat of the header gives no record.
    #[inline]
    fn record_of(
        &mut self,
        row: &[u8],
        place: Place,
        settings: &Settings,
        queue: &mut Queue,
    ) -> Option<Record> {
        let quick = self.plain_puzzle(row, settings).or_else(|| self.plain_chain(row));
        if !settings.keep_notes && self.has_other_values() {
            queue.lose(Loss::RecordText);
        }
        let needs_values = settings.keep_notes || quick.is_none();
        let values = if needs_values { self.values(row) } else { Vec::new() };
        let mut rules = Stated::default();
        let puzzle = match quick {
            Some(puzzle) => Ok(puzzle),
            None if self.is_filler(row, &values) => return None,
            None => {
                let fields = Fields { names: &self.names, values: &values };
                if self.has_telling_column {
                    rules = fields.rules();
                }
                if rules.has_prose {
                    queue.lose(Loss::ProseRules);
                }
                // Among variants, one row's size says nothing of the next.
                let usual = self.shape.filter(|_| rules.is_empty());
                let shape = fields.shape().or(settings.shape).or(usual);
                let read = |shape| self.read_puzzle(row, &fields, place, shape);
                let place_of = |origin: Origin| self.place_of(origin.field, row, place);
                read_with_rules(&read, shape, &rules, place, &place_of)
            }
        };
        match &puzzle {
            Ok(puzzle) if puzzle.has_rules() => {}
            Ok(puzzle) => self.shape = Some(puzzle.shape()),
            Err(_) if self.is_comment(row, &values) => {
                queue.lose(Loss::LooseText);
                return None;
            }
            Err(_) => {}
        }
        let mut record = Record::read(place.line, Format::Csv, puzzle);
        if needs_values {
            let texts = record.texts_mut();
            texts.names = self.names.clone();
            texts.values = values;
            texts.puzzle_field = Some(self.puzzle_column);
            texts.rules_field = rules.list_field;
        }
        Some(record)
    }

    #[inline]
    fn has_other_values(&self) -> bool {
        let mut fields = self.fields.iter().enumerate();
        fields.any(|(column, field)| column != self.puzzle_column && !field.is_empty())
    }

    #[inline]
    fn plain_puzzle(&self, row: &[u8], settings: &Settings) -> Option<Puzzle> {
        let field = &row[self.fields.get(self.puzzle_column)?.clone()];
        let text = if let [b'"', inner @ .., b'"'] = field { inner } else { field };
        let is_classic = settings.shape.or(self.shape).is_none_or(|shape| shape == Shape::CLASSIC);
        if !is_classic || self.has_telling_column || seems_rounded(text) {
            return None;
        }
        plain::puzzle(text.try_into().ok()?)
    }

    /// The same for ISS's text.
    fn plain_chain(&self, row: &[u8]) -> Option<Puzzle> {
        let text = str::from_utf8(&row[self.fields.get(self.puzzle_column)?.clone()]).ok()?;
        if self.has_telling_column || !iss::is_chain(text) {
            return None;
        }
        iss::read(text, Place::line(1), &[]).ok()
    }

    /// Where a field's text starts, in a row that starts at `place`.
    fn place_of(&self, column: usize, row: &[u8], place: Place) -> Place {
        let start = self.fields.get(column).map_or(0, |field| field.start);
        let quotes = usize::from(row[start..].starts_with(b"\""));
        place.right(String::from_utf8_lossy(&row[..start]).chars().count() + quotes)
    }

    /// The row's values, with at least one for each name.
    fn values(&self, row: &[u8]) -> Vec<String> {
        let value =
            |field: &Range<usize>| without_formula_guard(&unquote(&row[field.clone()])).to_owned();
        let mut values: Vec<String> = self.fields.iter().map(value).collect();
        values.resize(values.len().max(self.names.len()), String::new());
        values
    }

    fn is_filler(&self, row: &[u8], values: &[String]) -> bool {
        let is_empty_or_border =
            row.iter().all(|&byte| byte == self.delimiter || b" \t\"-:\x1a".contains(&byte));
        // This is how a table of one column writes a missing value.
        let is_missing_value = self.names.len() == 1 && row == b"\"\"";
        let is_header = values[self.puzzle_column].trim() == self.names[self.puzzle_column];
        is_empty_or_border && !is_missing_value || is_header
    }

    /// Tells `# a remark` from a bad row whose id is `#2`.
    fn is_comment(&self, row: &[u8], values: &[String]) -> bool {
        let has_id = self.fields.len() == self.names.len() && !values[0].contains(' ');
        let is_row =
            self.puzzle_column > 0 && (has_id || seems_damaged(&values[self.puzzle_column]));
        row.starts_with(b"#") && !is_row
    }

    fn read_puzzle(
        &self,
        row: &[u8],
        fields: &Fields,
        place: Place,
        shape: Option<Shape>,
    ) -> Result<Puzzle, ParseError> {
        let origin = self.place_of(self.puzzle_column, row, place);
        let name = excerpt(&self.names[self.puzzle_column]);
        let text = &fields.values[self.puzzle_column];
        let trimmed = text.trim();
        if trimmed.is_empty() {
            return Err(origin.error(format!("the row has nothing in column {name}")));
        }
        let puzzle = field::read(text, shape).map_err(|error| error.within(origin));
        let cells = shape.unwrap_or_default().cell_count();
        if puzzle.is_ok() && !seems_rounded(trimmed.as_bytes()) || !seems_a_number(trimmed, cells) {
            return puzzle;
        }
        let problem = match trimmed.len() {
            len if len < cells && !trimmed.contains(['e', 'E']) => {
                format!("has {len} digits, not {cells}")
            }
            _ => format!("holds {}", excerpt(trimmed)),
        };
        Err(origin.error(format!("column {name} {problem}: {SPREADSHEET_ADVICE}")))
    }
}

const QUOTE_FAULT: &str = "a quotation mark is never closed, or text follows the closing one (a record has at most 1 MiB)";
