//! The streaming reader. It decides at the start of each line which of the general readers goes on.

mod attempt;
mod decode;
mod document;
mod error;
mod html;
mod line;
mod link;
mod literal;
mod markup;
mod plain;
mod rows;
mod source;
pub(super) mod symbols;
mod table;
mod text;
mod xml;

pub use error::{ParseError, ReadError};

use super::{Format, Record};
use crate::{Puzzle, Shape};
use decode::text_of;
use document::Document;
use error::{Place, excerpt};
use literal::Literal;
use source::Source;
use std::io::Read;
use std::ops::Range;
use table::Table;
use xml::Xml;

/// A longer record is malformed. An input as a whole has no limit.
pub const MAX_RECORD_BYTES: usize = 1 << 20;

/// A record whose brackets or elements nest deeper is malformed.
pub const MAX_NESTING: usize = 32;

/// A batch ends after this much input, so that its records take bounded memory.
const BATCH_BYTES: u64 = 256 << 10;

#[derive(Clone, Default)]
struct Settings {
    format: Option<Format>,
    shape: Option<Shape>,
    column: Option<String>,
    keep_notes: bool,
    /// The text is one field of a record, so it holds neither a table nor XML.
    is_field: bool,
}

enum Mode {
    Lines,
    Table(Table),
    Literal(Literal),
    Xml(Xml),
    /// In the middle of a line that was refused.
    Skipping,
    Ended,
}

/// Reads puzzles in any form that `docs/formats.md` lists, detected from the content, in bounded
/// memory. A malformed record costs only itself; a [`ReadError`] ends the input.
///
/// ```
/// use ninefold::format::Reader;
///
/// let csv = "id,puzzle\n7,...31...2......4\n8,...31...2.....\n";
/// let records: Vec<_> = Reader::new(csv.as_bytes()).collect::<Result<_, _>>()?;
/// assert_eq!(records[0].id(), Some("7"));
/// assert_eq!(records[0].puzzle().unwrap().shape().side(), 4);
/// assert_eq!(records[1].puzzle().unwrap_err().line(), 3);
/// # Ok::<(), ninefold::format::ReadError>(())
/// ```
pub struct Reader<'a> {
    source: Source<'a>,
    settings: Settings,
    mode: Mode,
    /// The table to go back to after a line that is skipped.
    interrupted_table: Option<Table>,
    document: Document,
    has_given_record: bool,
    /// Binary data has been reported, and no puzzle has come since.
    is_in_junk: bool,
    failure: Option<ReadError>,
}

impl<'a> Reader<'a> {
    /// Reads bytes, which may be gzipped, UTF-8, UTF-16 or Windows-1252. It does its own buffering.
    pub fn new(input: impl Read + Send + 'a) -> Self {
        Self::of_source(Source::new(Box::new(input)))
    }

    /// Reads text that is in memory.
    pub fn from_text(text: &str) -> Self {
        Self::of_source(Source::from_text(text.trim_start_matches('\u{feff}')))
    }

    fn of_source(source: Source<'a>) -> Self {
        Self {
            source,
            settings: Settings { keep_notes: true, ..Settings::default() },
            mode: Mode::Lines,
            interrupted_table: None,
            document: Document::default(),
            has_given_record: false,
            is_in_junk: false,
            failure: None,
        }
    }

    /// Takes the input to be in this format, instead of detecting it.
    #[must_use]
    pub fn format(mut self, format: impl Into<Option<Format>>) -> Self {
        self.settings.format = format.into();
        self
    }

    /// Takes every puzzle to have this shape, instead of detecting it.
    #[must_use]
    pub fn shape(mut self, shape: impl Into<Option<Shape>>) -> Self {
        self.settings.shape = shape.into();
        self
    }

    /// Takes the puzzle from this column or key: a name in any case, or a number from 1.
    #[must_use]
    pub fn column(mut self, column: impl Into<String>) -> Self {
        self.settings.column = Some(column.into());
        self
    }

    /// Whether records keep their ids, titles, comments and fields, as they do by default.
    /// Data sets are read faster without.
    #[must_use]
    pub fn keep_notes(mut self, keep: bool) -> Self {
        self.settings.keep_notes = keep;
        self
    }

    /// Reads an input that must hold exactly one record.
    pub fn only_record(mut self) -> Result<Record, ParseError> {
        let first = self.next().unwrap_or(Err(ReadError::NoPuzzle));
        let first = first.map_err(|error| Place::line(1).error(error.to_string()))?;
        match self.next() {
            Some(Ok(second)) if first.puzzle().is_ok() => match second.puzzle() {
                Ok(_) => Err(Place::line(second.line()).error("there is more than one puzzle")),
                Err(error) => Err(error.clone()),
            },
            Some(Err(error)) if first.puzzle().is_ok() => {
                Err(self.source.place().error(error.to_string()))
            }
            _ => Ok(first),
        }
    }

    /// Reads one field of a record, such as an attempt, as a puzzle of a known shape.
    #[doc(hidden)]
    pub fn field(text: &str, shape: Shape) -> Result<Puzzle, ParseError> {
        in_field(text, Some(shape), None)
    }

    /// Appends up to `most` records, and returns how many: 0 only at the end of the input. It
    /// returns early rather than wait on a slow pipe with records in hand.
    pub fn read_batch(
        &mut self,
        records: &mut Vec<Record>,
        most: usize,
    ) -> Result<usize, ReadError> {
        let (before, offset) = (records.len(), self.source.offset());
        let goal = before.saturating_add(most.max(1));
        loop {
            let ready = self.document.ready.len().min(goal - records.len());
            records.extend(self.document.ready.drain(..ready));
            if self.document.ready.is_empty() {
                self.read_quickly(records, goal);
            }
            let count = records.len() - before;
            self.has_given_record |= count > 0;
            let should_pause =
                self.source.is_drained() || self.source.offset() - offset > BATCH_BYTES;
            match self.mode {
                _ if records.len() == goal => return Ok(count),
                Mode::Ended | Mode::Skipping if count > 0 => return Ok(count),
                _ if count > 0 && should_pause => return Ok(count),
                Mode::Ended => return self.failure.take().map_or(Ok(0), Err),
                _ => {}
            }
            if let Err(error) = self.step() {
                self.document.flush(&self.settings);
                (self.mode, self.failure) = (Mode::Ended, Some(error));
            }
        }
    }

    /// The fastest way in, for [`Solver::solve_values`](crate::Solver::solve_values). While the input
    /// is 9×9 puzzles of digits and dots, a line each, it appends up to `most` of them as 81 values
    /// with 0 for a blank, and returns their lines. Other columns of a table are dropped.
    ///
    /// It takes nothing if the next record is the first, or of any other kind: read that one with
    /// [`Reader::read_batch`], and try again.
    #[doc(hidden)]
    pub fn read_values(&mut self, values: &mut Vec<u8>, most: usize) -> Range<u64> {
        let is_between_lines =
            matches!(self.mode, Mode::Lines) && self.document.is_between_plain_lines();
        let is_open = self.document.ready.is_empty()
            && !self.is_in_junk
            && (is_between_lines || matches!(self.mode, Mode::Table(_)));
        if is_open && let Err(error) = self.source.line_len() {
            (self.mode, self.failure) = (Mode::Ended, Some(error));
        }
        let first = self.source.place().line;
        match &self.mode {
            Mode::Lines if is_open => plain::take_lines(&mut self.source, values, most),
            Mode::Table(table) if is_open => {
                for _ in 0..most {
                    let Some((puzzle, len)) = table.plain_row(self.source.buffered()) else {
                        break;
                    };
                    values.extend_from_slice(&puzzle);
                    self.source.end_line(len);
                }
            }
            _ => {}
        }
        first..self.source.place().line
    }

    /// Takes the plain lines that are buffered.
    #[inline]
    fn read_quickly(&mut self, records: &mut Vec<Record>, goal: usize) {
        if !matches!(self.mode, Mode::Lines) || !self.document.is_between_plain_lines() {
            return;
        }
        while records.len() < goal
            && let Some((text, [b'\n' | b'\r', ..])) = self.source.buffered().split_first_chunk()
            && let Some(puzzle) = plain::puzzle(text)
        {
            records.push(Record::read(self.source.place().line, Format::Line, Ok(puzzle)));
            self.source.end_line(text.len());
        }
    }

    fn step(&mut self) -> Result<(), ReadError> {
        let (source, settings) = (&mut self.source, &self.settings);
        match &mut self.mode {
            Mode::Lines | Mode::Table(_) => return self.step_line(),
            Mode::Literal(literal) => {
                let mut records = Vec::new();
                let has_ended = literal.read(source, settings, &mut records)?;
                records.into_iter().for_each(|record| self.document.push(record, settings));
                if has_ended {
                    self.mode = if literal.was_too_large() { Mode::Skipping } else { Mode::Lines };
                }
            }
            Mode::Xml(xml) => {
                let record = match xml.step(source, settings)? {
                    xml::Step::More(record) => record,
                    xml::Step::Done(record) => {
                        self.mode = Mode::Lines;
                        record
                    }
                    xml::Step::Broken(record) => {
                        self.mode = Mode::Ended;
                        Some(record)
                    }
                };
                self.document.ready.extend(record);
            }
            Mode::Skipping => {
                source.skip_line()?;
                self.mode = self.interrupted_table.take().map_or(Mode::Lines, Mode::Table);
            }
            Mode::Ended => {}
        }
        Ok(())
    }

    fn step_line(&mut self) -> Result<(), ReadError> {
        let (source, settings, document) = (&mut self.source, &self.settings, &mut self.document);
        if source.is_paused() {
            document.flush_whole_grids(settings);
            if !document.ready.is_empty() {
                return Ok(());
            }
        }
        if source.peek(0)?.is_none() {
            document.flush(settings);
            self.mode = Mode::Ended;
            let is_empty = !self.has_given_record && document.ready.is_empty();
            return if is_empty { Err(ReadError::NoPuzzle) } else { Ok(()) };
        }
        let (len, place) = (source.line_len()?, source.place());
        if source.buffered().starts_with(b"```") {
            self.mode = Mode::Lines;
        }
        if let Mode::Table(table) = &mut self.mode
            && len <= MAX_RECORD_BYTES
        {
            let is_junk = self.is_in_junk;
            if let Some(record) = table.read(source, len, settings)? {
                self.is_in_junk = record.puzzle().is_err()
                    && (is_junk
                        || decode::is_binary(
                            &source.buffered()[..source.buffered().len().min(1024)],
                        ));
                if !(is_junk && self.is_in_junk) {
                    document.ready.push_back(record);
                }
            }
            return Ok(());
        }
        if matches!(self.mode, Mode::Lines) && self.begin_structure(len)? {
            return Ok(());
        }
        self.read_text_line(len, place);
        Ok(())
    }

    /// Sees whether a table, XML or a literal begins on this line.
    fn begin_structure(&mut self, len: usize) -> Result<bool, ReadError> {
        let (source, settings, document) = (&mut self.source, &self.settings, &mut self.document);
        let line = &source.buffered()[..len];
        let allows = |formats: &[Format]| {
            settings.format.is_none_or(|format| formats.contains(&format)) && !self.is_in_junk
        };
        if let Some(header) = &document.heading
            && allows(&[Format::Csv])
            && !settings.is_field
            && len <= MAX_RECORD_BYTES
            && let Some(table) = Table::detect(header, line, settings)?
        {
            document.begin_table(settings);
            self.mode = Mode::Table(table);
        } else if allows(&[Format::OpenSudoku]) && !settings.is_field && xml::starts(line) {
            document.flush(settings);
            self.mode = Mode::Xml(Xml::default());
        } else if allows(&[Format::Json, Format::LeetCode])
            && let Some(at) = literal::find_start(line)
        {
            document.begin_literal(&text_of(&line[..at]), settings);
            source.advance(at);
            self.mode = Mode::Literal(Literal::new(source));
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn read_text_line(&mut self, len: usize, place: Place) {
        let (source, settings, document) = (&mut self.source, &self.settings, &mut self.document);
        let mut refuse = |error: ParseError| {
            document.flush(settings);
            document.ready.push_back(Record::read(place.line, Format::Line, Err(error)));
        };
        if len > MAX_RECORD_BYTES {
            refuse(place.too_large());
            if let Mode::Table(table) = std::mem::replace(&mut self.mode, Mode::Skipping) {
                self.interrupted_table = Some(table);
            }
            return;
        }
        let line = &source.buffered()[..len];
        if self.is_in_junk {
            self.is_in_junk = in_field(&text_of(line), settings.shape, None).is_err()
                && rows::kind_of(&text::Line::new(&text_of(line), place)) != rows::Kind::Row
                || len < 9;
        }
        if !self.is_in_junk && decode::is_binary(line) {
            refuse(place.error("binary data begins here, and is skipped up to the next puzzle"));
            self.is_in_junk = true;
        }
        // What follows a literal on its line, such as `;` or `, dtype=int)`, is code.
        if !self.is_in_junk && place.column == 1 {
            document.read(&text_of(line), place, source.buffered(), settings);
        }
        source.end_line(len);
    }
}

impl std::fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Reader").field("line", &self.source.place().line).finish_non_exhaustive()
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut records = Vec::new();
        self.read_batch(&mut records, 1).map(|_| records.pop()).transpose()
    }
}

/// Reads the puzzle in a field of a record. `shape` is certain, and `usual` is that of the batch.
fn in_field(text: &str, shape: Option<Shape>, usual: Option<Shape>) -> Result<Puzzle, ParseError> {
    let shape = shape.or(usual);
    let is_classic = shape.is_none_or(|shape| shape == Shape::CLASSIC);
    if let Some(puzzle) =
        text.as_bytes().try_into().ok().filter(|_| is_classic).and_then(plain::puzzle)
    {
        return Ok(puzzle);
    }
    let mut reader = Reader::from_text(text);
    reader.settings = Settings { shape, is_field: true, ..Settings::default() };
    if !text.contains(['\n', '[', '{', '(']) {
        reader.settings.format = Some(Format::Line);
    }
    let no_puzzle = |error: ParseError| match error.cause() == ReadError::NoPuzzle.to_string() {
        true => Place::line(1).error(format!("{} is not a puzzle", excerpt(text))),
        false => error,
    };
    reader.only_record().map_err(no_puzzle)?.into_puzzle()
}
