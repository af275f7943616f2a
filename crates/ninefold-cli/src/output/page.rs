//! The output of one batch, built on the thread that did its work.

use crate::advice;
use crate::exit::exit_code;
use crate::output::picture::Picture;
use crate::output::style::{Painter, sentence};
use ninefold::format::{
    CsvColumns, Format, Loss, Reader, Record, draw_grid_under, list_rules, printable,
};
use ninefold::json::Report;
use ninefold::photo::Reading;
use ninefold::render::Figure;
use ninefold::{Error, Puzzle, Status};
use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

/// What all the pages of a run share.
pub struct Layout {
    /// It is `line` if there is a picture.
    pub format: Format,
    pub picture: Option<Picture>,
    pub painter: Painter,
    pub is_quiet: bool,
    /// Whether the output stands for the records themselves, and is not a result about them.
    pub stands_for_records: bool,
    /// Whether the output has other puzzles, which the records' fields say nothing about.
    pub drops_fields: bool,
    /// Whether CSV has tabs for commas.
    pub is_tab_separated: bool,
    /// The command's own CSV columns. `status` and `error` follow them unless there are none.
    pub result_columns: &'static [&'static str],
    /// Results that go after `error`, so that the columns of earlier releases keep their places.
    pub added_columns: &'static [&'static str],
    /// Set by the first record.
    pub csv: OnceLock<CsvColumns>,
}

/// Ends a run that would write text which it could not decode.
#[derive(Debug)]
pub struct Undecodable(String);

impl std::fmt::Display for Undecodable {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}{}", self.0, advice::NAME_ENCODING)
    }
}

impl std::error::Error for Undecodable {}

impl Layout {
    pub fn check_decoded(&self, records: &[Record], input: &str) -> Result<(), Undecodable> {
        // A picture has the text that a board has.
        let format = if self.picture.is_some() { Format::Grid } else { self.format };
        for record in records {
            if let Some(text) = record.undecodable_text(format) {
                let line = record.line();
                return Err(Undecodable(format!(
                    "{input}: line {line}: the text {text} cannot be decoded"
                )));
            }
        }
        Ok(())
    }

    /// Settles the columns of a CSV output, given its first record and all its files.
    pub fn set_csv_columns(&self, first: &Record, files: impl Iterator<Item = Reader<'static>>) {
        let mut columns = self.csv_columns_for(first);
        // A picture has no fields, and is slow to read.
        if self.format == Format::Csv && !self.drops_fields && first.reading().is_none() {
            files.for_each(|file| columns.widen_for(file));
        }
        self.csv.get_or_init(|| columns);
    }

    pub fn csv_columns(&self, first: &Record) -> &CsvColumns {
        self.csv.get_or_init(|| self.csv_columns_for(first))
    }

    fn csv_columns_for(&self, first: &Record) -> CsvColumns {
        let bare = first.puzzle().ok().filter(|_| self.drops_fields).cloned().map(Record::new);
        let first = bare.as_ref().unwrap_or(first);
        let columns = match self.result_columns {
            [] => CsvColumns::new(first, &[]),
            own => {
                CsvColumns::new(first, &[own, &["status", "error"], self.added_columns].concat())
            }
        };
        if self.is_tab_separated { columns.tab_separated() } else { columns }
    }
}

#[derive(Default)]
pub struct Content {
    pub bytes: Vec<u8>,
    /// The bytes for each of [`Plan::parts`](crate::pipeline::Plan::parts).
    pub parts: BTreeMap<usize, Vec<u8>>,
    pub figures: Vec<Figure>,
    /// Messages that come before the results, so that those are what stays on the screen.
    pub preface: String,
    pub messages: String,
    /// Said once in a run, however many records it holds for.
    pub warnings: Vec<&'static str>,
    /// Whether some of what was read is missing, so that the output may not replace an input.
    pub is_lossy: bool,
    /// Whether the next page may be long in coming, so that this one must not wait in a buffer.
    pub is_slow: bool,
    pub exit_code: u8,
    /// Ends the run once all before it is written.
    pub failure: Option<anyhow::Error>,
}

pub struct Page<'a> {
    pub layout: &'a Layout,
    pub content: Content,
    /// What messages call the input.
    pub input: Arc<str>,
    /// Waits until all earlier pages are written, then writes the content so far.
    pub write_now: &'a dyn Fn(&mut Content),
}

impl Content {
    /// Notes what the output lacks of the input. A result about a record is not expected to hold
    /// all of it, so only the commands that write the records themselves warn.
    pub fn note_loss(&mut self, loss: Loss, layout: &Layout) {
        let is_doubt = loss.is_doubt();
        self.is_lossy |= !is_doubt;
        if is_doubt || layout.stands_for_records && layout.picture.is_none() {
            self.warn(loss.message());
        }
    }

    /// Shows what was read from a picture. Even `-q` does not hide its doubts.
    pub fn note_reading(&mut self, input: &str, reading: &Reading, layout: &Layout) {
        self.is_lossy = true;
        if !layout.is_quiet {
            let key = match reading.puzzle().entries() {
                Some(_) => ", with the player's digits in brackets",
                None => "",
            };
            self.preface += &format!("Read from {input}{key}:\n");
            let puzzle = reading.puzzle();
            if puzzle.entries().is_some() || !puzzle.has_rules() {
                self.preface += &format!("{}\n", reading.board());
            }
            if puzzle.has_rules() {
                let rules = puzzle.rules();
                let board = draw_grid_under(puzzle.givens(), &rules, |_, text| text.to_owned());
                self.preface += &format!("{board}{}\n", list_rules(&rules));
            }
        }
        for warning in reading.warnings() {
            self.messages += &format!("ninefold: warning: {input}: {warning}\n");
        }
    }

    fn warn(&mut self, warning: &'static str) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}

/// Whether a status alone would leave the user guessing at the cell or the rule.
pub const fn needs_message(status: Status) -> bool {
    matches!(status, Status::Invalid | Status::Malformed | Status::Unsupported)
}

impl Page<'_> {
    pub const fn format(&self) -> Format {
        self.layout.format
    }

    pub fn raise_exit_code(&mut self, code: u8) {
        self.content.exit_code = self.content.exit_code.max(code);
    }

    /// Adds one record's result.
    pub fn text(&mut self, text: &str) {
        let separator = self.format().separator();
        self.content.bytes.extend_from_slice(separator.as_bytes());
        self.content.bytes.extend_from_slice(text.as_bytes());
    }

    /// Adds a result for people to read, under the record's title.
    pub fn titled(&mut self, record: &Record, text: &str) {
        let title = record.title().or(record.id()).map(|title| format!("{}\n", printable(title)));
        self.text(&(title.unwrap_or_default() + text));
    }

    pub fn json(&mut self, record: &Record, report: &Report) {
        self.text(&(record.json_with(report) + "\n"));
    }

    /// Adds a CSV row. `own` has the result columns, then the added ones. Any that it lacks are empty.
    pub fn csv(&mut self, record: &Record, own: &[&str], status: &str, error: &str) {
        let own_count = self.layout.result_columns.len();
        let results = own.iter().copied().chain(std::iter::repeat(""));
        let added = results.clone().skip(own_count).take(self.layout.added_columns.len());
        let own = results.take(own_count);
        let outcome = [status, error].into_iter().filter(|_| own_count > 0);
        let columns = self.layout.csv_columns(record);
        if !columns.write_row(record, own.chain(outcome).chain(added), &mut self.content.bytes) {
            self.lose(Loss::Fields);
        }
    }

    /// Adds a record whose puzzle is the result.
    pub fn puzzle(&mut self, record: &Record) {
        let Ok(puzzle) = record.puzzle() else { return };
        if let Err(error) = self.format().check(puzzle) {
            return self.failed(record, &error);
        }
        for loss in self.format().losses(record).filter(|&loss| loss != Loss::RecordText) {
            self.lose(loss);
        }
        // Among pencil marks, a given looks the same as a cell that has one digit left.
        let has_only_marks = matches!(self.format(), Format::Marks | Format::Sukaku);
        self.content.is_lossy |= has_only_marks && puzzle.sukaku().is_none();
        // Nothing reads a prompt back.
        self.content.is_lossy |= self.format() == Format::Prompt;
        match self.format() {
            Format::Line if !puzzle.is_variant() => {
                puzzle.givens().write_line(&mut self.content.bytes);
                self.content.bytes.push(b'\n');
            }
            Format::Grid => {
                self.titled(record, &self.layout.painter.board(puzzle.givens(), puzzle, &[]))
            }
            Format::Csv => self.csv(record, &[], "", ""),
            format => self.text(&format.write(record)),
        }
    }

    /// The same, for the file of one part.
    pub fn puzzle_in_part(&mut self, record: &Record, part: usize) {
        let start = self.content.bytes.len();
        self.puzzle(record);
        self.content.parts.entry(part).or_default().extend(self.content.bytes.drain(start..));
    }

    /// The record's puzzle. If it is malformed, that is reported as its result.
    #[inline]
    pub fn readable<'r>(&mut self, record: &'r Record) -> Option<&'r Puzzle> {
        for loss in self.format().losses(record) {
            // A board has its title above it, so it holds what an `.sdk` without a comment does.
            let is_shown = self.format() == Format::Grid
                && loss == Loss::RecordText
                && record.comment().is_none()
                && !Format::Sdk.losses(record).any(|own| own == loss);
            if !is_shown {
                self.content.note_loss(loss, self.layout);
            }
        }
        record.puzzle().inspect_err(|error| self.malformed(record, error)).ok()
    }

    /// Gives `work` each record that has a puzzle, and reports the others and its errors.
    pub fn for_each_puzzle(
        &mut self,
        records: &[Record],
        mut work: impl FnMut(&mut Self, &Record, &Puzzle) -> Result<(), Error>,
    ) {
        for record in records {
            if let Some(Err(error)) = self.readable(record).map(|puzzle| work(self, record, puzzle))
            {
                self.failed(record, &error);
            }
        }
    }

    /// Adds a puzzle that was made from the record's. JSON and CSV have it as `grid`.
    pub fn derived(&mut self, record: &Record, result: Puzzle, status: impl FnOnce() -> Status) {
        match self.format() {
            Format::Json => self.json(record, &Report::of_grid(status(), result.givens())),
            Format::Csv => self.csv(record, &[&result.givens().to_string()], status().name(), ""),
            _ => self.puzzle(&record.clone().with_puzzle(result)),
        }
    }

    fn malformed(&mut self, record: &Record, error: &ninefold::ParseError) {
        let message = self.tell_unreadable(error);
        self.no_result(record, error.status(), &message);
    }

    /// Says on standard error why a record cannot be read, and gives that cause.
    pub fn tell_unreadable(&mut self, error: &ninefold::ParseError) -> String {
        let cause = advice::about_record(error);
        self.content.messages += &format!("ninefold: {}: {cause}\n", self.input);
        cause
    }

    /// Reports that what goes with a record, such as its attempt, cannot be read.
    pub fn refuse(&mut self, record: &Record, cause: &str) {
        self.message(record, &cause);
        self.no_result(record, Status::Malformed, cause);
    }

    /// Reports why a puzzle has no result.
    pub fn failed(&mut self, record: &Record, error: &Error) {
        let says_more = needs_message(error.status()) || matches!(error, Error::Unused(_));
        // Such an output has no column for the status, or no row for the record.
        let has_no_place = self.layout.result_columns.is_empty() || self.layout.picture.is_some();
        if says_more || has_no_place {
            self.message(record, error);
        }
        self.write_missing(record, error.status(), &Report::of_error(error));
    }

    pub fn no_result(&mut self, record: &Record, status: Status, error: &str) {
        self.write_missing(record, status, &Report::failure(status, error));
    }

    fn write_missing(&mut self, record: &Record, status: Status, report: &Report) {
        let error = report.error.as_deref().unwrap_or_default();
        self.raise_exit_code(exit_code(status));
        self.content.is_lossy |= !self.keeps_without_result(record);
        let painter = self.layout.painter;
        match (self.format(), record.puzzle()) {
            _ if self.layout.picture.is_some() => {}
            (Format::Json, _) => self.json(record, report),
            (Format::Csv, _) => self.csv(record, &[], status.name(), error),
            (Format::Grid, Ok(puzzle)) if painter.is_on => {
                let clashes = puzzle.rules().cells_at_fault(puzzle.givens());
                let board = painter.board(puzzle.givens(), puzzle, &clashes);
                self.titled(
                    record,
                    &format!("{board}{}\n", sentence(format!("{status}: {error}"))),
                );
            }
            (format, _) => self.text(&format.write_missing(status)),
        }
    }

    /// Whether a record that has no result is still in the output.
    fn keeps_without_result(&self, record: &Record) -> bool {
        let is_readable = record.puzzle().is_ok();
        let has_fields = record.fields().next().is_some();
        match self.format() {
            Format::Json => is_readable || has_fields,
            Format::Csv if is_readable => true,
            Format::Csv => has_fields && self.layout.csv_columns(record).fits(record),
            _ => false,
        }
    }

    /// Says something about a record on standard error.
    pub fn message(&mut self, record: &Record, text: &dyn std::fmt::Display) {
        self.content.messages +=
            &format!("ninefold: {}: line {}: {text}\n", self.input, record.line());
    }

    /// Warns that the output lacks some of what was read. It will then replace no input.
    pub fn lose(&mut self, loss: Loss) {
        self.content.is_lossy = true;
        self.warn(loss.message());
    }

    /// Gives a warning once in a run, which even `-q` does not hide.
    pub fn warn(&mut self, warning: &'static str) {
        self.content.warn(warning);
    }

    /// Returns once every earlier page is written, and writes this one so far.
    pub fn take_turn(&mut self) {
        (self.write_now)(&mut self.content);
    }

    /// Ends the process after the earlier pages, and replaces no file.
    pub fn end_run(&mut self, failure: anyhow::Error) {
        self.content.failure = Some(failure);
        self.take_turn();
    }

    /// Keeps memory bounded while one record gives many results.
    pub fn write_if_large(&mut self) {
        if self.content.bytes.len() > 1 << 16 {
            self.take_turn();
        }
    }
}
