//! Moving from one container to the next, a step at a time.

use super::Reader;
use super::container::csv::Csv;
use super::container::json::Json;
use super::container::xml::Xml;
use super::container::{Progress, html, own_json, picture, workbook};
use super::decode::{self, Decoded, Input};
use super::sniff::{self, Opening};
use super::source::Source;
use super::spelling::InDigits;
use crate::format::error::ReadError;
use crate::format::loss::Loss;

pub(super) enum Stage<'a> {
    Undecoded(Input<'a>),
    /// Lines, rows and headings, among which any other container may begin.
    Prose,
    Csv(Csv),
    Json(Box<Json>),
    Xml(Xml),
    Ended,
}

impl Reader<'_> {
    /// Reads a little: a line, a row, an item or a tag.
    pub(super) fn step(&mut self) -> Result<(), ReadError> {
        let progress = match &mut self.stage {
            Stage::Undecoded(_) => return self.decode(),
            Stage::Prose => return self.step_in_prose(),
            Stage::Csv(csv) => csv.step(&mut self.source, &self.settings, &mut self.queue)?,
            Stage::Json(json) => json.step(&mut self.source, &self.settings, &mut self.queue)?,
            Stage::Xml(xml) => xml.step(&mut self.source, &self.settings, &mut self.queue)?,
            Stage::Ended => return Ok(()),
        };
        match progress {
            Progress::More => {}
            Progress::Done => {
                self.queue.rules = Default::default();
                self.stage = Stage::Prose;
            }
            Progress::Broken => {
                self.queue.release();
                self.stage = Stage::Ended;
            }
        }
        Ok(())
    }

    fn decode(&mut self) -> Result<(), ReadError> {
        if let Stage::Undecoded(input) = std::mem::replace(&mut self.stage, Stage::Prose) {
            let file = self.file.take();
            match decode::open(input, self.encoding)? {
                Decoded::Text { text, is_transcoded, is_as_stored } => {
                    self.file = file.filter(|_| is_as_stored);
                    self.source.open(match self.settings.symbols {
                        Some(symbols) => InDigits::open(text, symbols),
                        None => text,
                    });
                    self.is_transcoded = is_transcoded;
                }
                Decoded::Zip(bytes) => self.sheets = workbook::sheets(bytes)?,
                Decoded::Picture(bytes, kind) => {
                    for record in picture::records(bytes, kind, &self.settings)? {
                        self.queue.push_as_it_is(record);
                    }
                }
            }
        }
        Ok(())
    }

    fn step_in_prose(&mut self) -> Result<(), ReadError> {
        let gathering = &self.queue.gathering;
        let may_get_rules = gathering.has_had_rules || self.prose.has_rows_in_hand();
        if gathering.has_record() && !may_get_rules && self.source.may_pause_at_record() {
            self.queue.gathering.release();
            return Ok(());
        }
        self.source.skip_refused_line()?;
        if self.source.peek(0)?.is_none() {
            return self.end_text();
        }
        if let Some((csv, len)) =
            Csv::under_long_header(&mut self.source, &self.settings, &self.queue)?
        {
            self.prose.pause(&self.settings, &mut self.queue);
            self.queue.set_title(None);
            self.source.advance_over_lines(len);
            self.source.end_line(0);
            self.stage = Stage::Csv(csv);
            return Ok(());
        }
        let len = self.source.line_len()?;
        let row_len = match self.queue.heading {
            Some(_) => Csv::row_len(&mut self.source, len)?,
            None => len,
        };
        let row = &self.source.buffered()[..row_len];
        let line = &row[..len];
        let opening = match self.prose.is_in_junk() {
            true => None,
            false if self.source.place().line == 1 && sniff::is_root(line, &self.settings) => {
                Some(Opening::Xml)
            }
            false => sniff::opening(line, row, self.queue.heading.as_deref(), &self.settings)?,
        };
        match opening {
            Some(opening) => self.begin(opening, len),
            None => self.prose.read_line(&mut self.source, len, &self.settings, &mut self.queue),
        }
    }

    fn begin(&mut self, opening: Opening, line_len: usize) -> Result<(), ReadError> {
        let Self { source, settings, prose, queue, .. } = self;
        if matches!(opening, Opening::Csv(_)) {
            prose.give_up_header(queue);
        }
        prose.pause(settings, queue);
        match opening {
            Opening::Csv(csv) => self.stage = Stage::Csv(csv),
            Opening::Xml => self.stage = Stage::Xml(Xml::default()),
            Opening::Html => html::read(source, settings, queue)?,
            Opening::OwnJson if own_json::read(source, line_len, settings, queue) => {}
            Opening::OwnJson => self.stage = Stage::Json(Json::new(source, 0, queue).into()),
            Opening::Literal(at) => self.stage = Stage::Json(Json::new(source, at, queue).into()),
        }
        Ok(())
    }

    /// Ends the input, or goes on to a workbook's next sheet.
    fn end_text(&mut self) -> Result<(), ReadError> {
        std::mem::take(&mut self.prose).end(&self.settings, &mut self.queue);
        if let Some(sheet) = self.sheets.pop_front() {
            let in_digits = self.settings.symbols.map(|symbols| symbols.in_digits(&sheet.text));
            self.source = Source::from_text(in_digits.as_ref().unwrap_or(&sheet.text));
            self.queue.sheet = sheet.name;
            if sheet.has_lost_notes {
                self.queue.lose(Loss::LooseText);
            }
            return Ok(());
        }
        self.queue.release();
        self.stage = Stage::Ended;
        match self.queue.has_begun() || self.queue.has_ready() {
            true => Ok(()),
            false if self.source.has_undecodable() => Err(ReadError::Undecodable),
            false => Err(ReadError::NoPuzzle),
        }
    }

    pub(super) fn fail(&mut self, error: ReadError) {
        self.prose.end(&self.settings, &mut self.queue);
        self.queue.release();
        self.stage = Stage::Ended;
        self.failure = Some(error);
    }
}
