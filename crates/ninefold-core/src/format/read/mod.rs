//! The streaming reader, in stages. Each uses only those after it:
//!
//! 1. `decode` turns bytes into text.
//! 2. `sniff` sees which container begins.
//! 3. A `container` cuts its text into items, each with its place and its other fields.
//! 4. A `notation` turns an item into a puzzle, or says how it is damaged.
//! 5. The `queue` gives each record its title, and joins those that show one puzzle.
//! 6. `beside` accounts for the fields and lines that came with it: each is harmless, or is applied
//!    as a rule, or makes the record `unsupported`.
//!
//! A slow pipe reads just as a file does, with one exception. A puzzle is given out when the pipe
//! pauses after it, since the sender may be waiting, so rules that come only then are reported.

pub(super) mod beside;
mod board_keys;
mod column;
mod container;
mod dataset;
mod decode;
mod fast_path;
pub(super) mod field;
mod file_parts;
mod gathering;
pub(super) mod names;
pub(super) mod notation;
mod queue;
mod settings;
mod sniff;
mod source;
mod spelling;
mod stages;
pub(super) mod syntax;

pub use decode::Encoding;
pub use file_parts::FilePart;

use super::error::{ParseError, ParseErrorKind, Place, ReadError};
use super::kinds::Format;
use super::loss::Loss;
use super::record::Record;
use crate::grid::{Shape, Symbols};
use crate::puzzle::Puzzle;
use crate::rules::GridRule;
use beside::solution;
use container::prose::Prose;
use container::workbook;
use file_parts::SharedFile;
use notation::variant::stated::Stated;
use queue::Queue;
use settings::Settings;
use source::Source;
use stages::Stage;
use std::collections::VecDeque;
use std::io::Read;

/// A batch ends after this much input, so that its records take bounded memory.
const BATCH_BYTES: u64 = 256 << 10;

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
    settings: Settings,
    encoding: Option<Encoding>,
    /// Whether the bytes are not UTF-8, so that a U+FFFD in the text is the decoder's.
    is_transcoded: bool,
    stage: Stage<'a>,
    source: Source<'a>,
    /// The input, if it is a file whose bytes are the text.
    file: Option<SharedFile>,
    /// The sheets of a workbook that are still to be read.
    sheets: VecDeque<workbook::Sheet>,
    prose: Prose,
    queue: Queue,
    failure: Option<ReadError>,
}

impl<'a> Reader<'a> {
    /// Reads bytes, which may be gzipped, and are UTF-8 unless they have a byte-order mark; or with the feature
    /// `workbook` an `.xlsx` or `.ods` file, or with `photos` a JPEG, PNG, WebP or GIF picture. It does its own buffering.
    pub fn new(input: impl Read + Send + 'a) -> Self {
        Self { stage: Stage::Undecoded(Box::new(input)), ..Self::from_text("") }
    }

    /// Reads text that is in memory.
    pub fn from_text(text: &str) -> Self {
        Self {
            settings: Settings { keep_notes: true, ..Settings::default() },
            encoding: None,
            is_transcoded: false,
            stage: Stage::Prose,
            source: Source::from_text(text),
            file: None,
            sheets: VecDeque::new(),
            prose: Prose::default(),
            queue: Queue::default(),
            failure: None,
        }
    }

    /// Takes the input to be in this format, instead of detecting it.
    #[must_use]
    pub fn format(mut self, format: impl Into<Option<Format>>) -> Self {
        // A prompt is prose, in which a grid is found as in any other.
        self.settings.format = format.into().filter(|&format| format != Format::Prompt);
        self
    }

    /// Takes every puzzle to have this shape, instead of detecting it.
    #[must_use]
    pub fn shape(mut self, shape: impl Into<Option<Shape>>) -> Self {
        self.settings.shape = shape.into();
        self
    }

    /// Adds these rules to every puzzle that does not have them yet.
    ///
    /// ```
    /// use ninefold::{format::Reader, rules::GridRule};
    ///
    /// let record = Reader::from_text("...31...2......4").rules([GridRule::AntiKing]).only_record()?;
    /// assert_eq!(record.into_puzzle()?.rules().as_slice(), [GridRule::AntiKing.into()]);
    /// # Ok::<(), ninefold::ParseError>(())
    /// ```
    #[must_use]
    pub fn rules(mut self, rules: impl IntoIterator<Item = GridRule>) -> Self {
        self.settings.rules.extend(rules);
        self
    }

    /// Takes grids in these symbols as well as in digits, and gives every puzzle the symbols.
    ///
    /// ```
    /// use ninefold::{Symbols, format::Reader};
    ///
    /// let reader = Reader::from_text("...RW...O......D").symbols("WORD".parse::<Symbols>()?);
    /// assert_eq!(reader.only_record()?.into_puzzle()?, "...31...2......4".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn symbols(mut self, symbols: impl Into<Option<Symbols>>) -> Self {
        self.settings.symbols = symbols.into();
        if let Some(symbols) = self.settings.symbols {
            let is_complete = self.source.is_complete;
            let text = symbols.in_digits(&self.source.text(self.source.buffered().len()));
            self.source = Source::from_text(&text);
            self.source.is_complete = is_complete;
        }
        self
    }

    /// Takes the puzzle from this column or key: a name in any case, or a number from 1.
    #[must_use]
    pub fn column(mut self, column: impl Into<String>) -> Self {
        self.settings.column = Some(column.into());
        self.settings.is_column_optional = false;
        self
    }

    /// Like [`Reader::column`], but where a table or an object lacks the column, its puzzle is found
    /// as usual. A number counts only if that column holds a puzzle.
    /// [`Record::is_from_column`] tells which happened.
    #[must_use]
    pub fn preferred_column(mut self, column: impl Into<String>) -> Self {
        self.settings.column = Some(column.into());
        self.settings.is_column_optional = true;
        self
    }

    /// Takes the bytes to be in this encoding, unless they start with a byte-order mark.
    #[must_use]
    pub fn encoding(mut self, encoding: impl Into<Option<Encoding>>) -> Self {
        self.encoding = encoding.into();
        self
    }

    /// Says that all the input is there already, as in a file. By default it may be a pipe whose
    /// sender waits for each answer, so a puzzle is given out when no more has arrived. Cages that
    /// follow only then are reported, and are not applied.
    #[must_use]
    pub fn complete(mut self, is_complete: bool) -> Self {
        self.source.is_complete = is_complete;
        self
    }

    /// Says that the input is attempts at puzzles, so that cells which it names are never rules.
    #[must_use]
    pub fn attempts(mut self, is_attempts: bool) -> Self {
        self.settings.is_attempts = is_attempts;
        self.settings.checks_solutions |= is_attempts;
        self
    }

    /// Says the same of one column or key of each record.
    #[must_use]
    pub fn attempt_column(mut self, name: Option<&str>) -> Self {
        self.settings.attempt_column = name.map(str::to_owned);
        self
    }

    /// Says that the caller checks any solution that is stored beside a puzzle. By default, one
    /// that shows the puzzle to have rules which were not read makes its record `unsupported`.
    #[must_use]
    pub fn caller_checks_solutions(mut self, checks: bool) -> Self {
        self.settings.checks_solutions |= checks;
        self
    }

    /// Whether records keep their ids, titles, comments and fields, as they do by default.
    /// Data sets are read faster without, and give the same puzzles.
    #[must_use]
    pub fn keep_notes(mut self, keep: bool) -> Self {
        self.settings.keep_notes = keep;
        self
    }

    /// What the input has had so far that its records do not hold.
    pub fn losses(&self) -> &[Loss] {
        &self.queue.losses
    }

    /// Reads an input that must hold exactly one record.
    pub fn only_record(mut self) -> Result<Record, ParseError> {
        self.read_only_record()
    }

    /// The same, with the input's [losses](Reader::losses).
    pub fn only_record_with_losses(mut self) -> Result<(Record, Vec<Loss>), ParseError> {
        Ok((self.read_only_record()?, self.queue.losses))
    }

    fn read_only_record(&mut self) -> Result<Record, ParseError> {
        self.source.is_complete = true;
        let first = match self.next().unwrap_or(Err(ReadError::NoPuzzle)) {
            Ok(record) => record,
            Err(error @ ReadError::NoPuzzle) => {
                return Err(Place::line(1).error_of(ParseErrorKind::NoPuzzle, error.to_string()));
            }
            Err(error) => return Err(Place::line(1).error(error.to_string())),
        };
        match self.next().transpose() {
            Ok(second) => field::only(first, second),
            Err(_) if first.puzzle().is_err() => Ok(first),
            Err(error) => Err(self.source.place().error(error.to_string())),
        }
    }

    /// Reads the one puzzle of a known shape in a piece of text, such as a value of a column.
    ///
    /// ```
    /// use ninefold::{Shape, format::Reader};
    ///
    /// let puzzle = Reader::field("Solve ...31...2......4 please", Shape::new(2, 2)?)?;
    /// assert_eq!(puzzle.givens().filled_count(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn field(text: &str, shape: Shape) -> Result<Puzzle, ParseError> {
        // An object has keys beside its puzzle, which only its container understands.
        if text.trim_start().starts_with('{') {
            return Reader::from_text(text).shape(shape).only_record()?.into_puzzle();
        }
        field::read(text, Some(shape))
    }

    /// The same for someone's answer, in which cells that are named are never rules.
    pub(super) fn attempt_in_field(text: &str, shape: Shape) -> Result<Puzzle, ParseError> {
        if text.trim_start().starts_with('{') {
            return Reader::from_text(text)
                .shape(shape)
                .attempts(true)
                .only_record()?
                .into_puzzle();
        }
        field::read_attempt(text, Some(shape))
    }

    /// Whether a column of this name, such as `box` or `variant`, can change the rules of its row's
    /// puzzle. It is for a table that another library reads.
    pub fn is_rule_column(name: &str) -> bool {
        dataset::bears_on_puzzle(name)
    }

    /// Whether a value of any other column could be a rule, as a list of cells or a map could.
    pub fn may_be_rule(name: &str, value: &str) -> bool {
        Stated::of([(name, value)].into_iter()).may_apply()
    }

    /// Appends up to `most` records, and returns how many: 0 only at the end of the input. It
    /// returns early rather than wait on a slow pipe with records in hand.
    pub fn read_batch(
        &mut self,
        records: &mut Vec<Record>,
        most: usize,
    ) -> Result<usize, ReadError> {
        self.queue.takes_maps = self.settings.gathers_rules();
        let before = records.len();
        let goal = before.saturating_add(most.max(1));
        let start = self.source.offset();
        loop {
            let fresh = records.len();
            self.release_before_plain_line();
            self.hand_over(records, goal);
            let has_read_plain_lines = self.read_plain_lines(records, goal);
            if self.settings.changes_records() {
                let read = records.split_off(fresh);
                records.extend(read.into_iter().map(|record| self.settings.change(record)));
            }
            let count = records.len() - before;
            let has_ended = matches!(self.stage, Stage::Ended);
            let is_enough =
                || self.source.is_drained() || self.source.offset() > start + BATCH_BYTES;
            if records.len() == goal || count > 0 && (has_ended || is_enough()) {
                return Ok(count);
            }
            if has_ended {
                return self.failure.take().map_or(Ok(0), Err);
            }
            if !has_read_plain_lines && let Err(error) = self.step() {
                self.fail(error);
            }
        }
    }

    /// Moves the records that are ready to `records`, until it has `goal` of them.
    #[inline]
    fn hand_over(&mut self, records: &mut Vec<Record>, goal: usize) {
        while records.len() < goal
            && let Some(mut record) = self.queue.pop()
        {
            if record.texts().is_some_and(|texts| texts.stored_solution.is_some()) {
                record = solution::weigh(record, !self.settings.checks_solutions);
            }
            if self.source.has_undecodable() {
                record = record.beside_undecodable().map_error(ParseError::beside_undecodable);
            } else if self.is_transcoded {
                record = record.beside_undecodable();
            }
            if !self.settings.keep_notes && record.drop_texts() {
                self.queue.lose(Loss::RecordText);
            }
            records.push(record);
        }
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
