//! OpenSudoku's XML, and any like it: a puzzle in an element's `data` attribute or its text, or
//! in an HTML table.

use super::decode::text_of;
use super::error::Place;
use super::html::{HtmlTable, VOID_ELEMENTS};
use super::source::Source;
use super::table::puzzle_name_rank;
use super::{MAX_NESTING, MAX_RECORD_BYTES, ReadError, Settings, in_field};
use crate::format::{Format, Record};

pub(super) fn starts(line: &[u8]) -> bool {
    let openings = [
        "<?xml",
        "<!--",
        "<!doctype",
        "<opensudoku",
        "<game",
        "<sudoku",
        "<puzzle",
        "<html",
        "<table",
    ];
    let line = line.trim_ascii_start();
    openings.iter().any(|opening| {
        line.get(..opening.len())
            .is_some_and(|start| start.eq_ignore_ascii_case(opening.as_bytes()))
    })
}

#[derive(Default)]
pub(super) struct Xml {
    open: Vec<String>,
    table: Option<HtmlTable>,
}

pub(super) enum Step {
    More(Option<Record>),
    /// The outermost element has ended, perhaps with a last record.
    Done(Option<Record>),
    /// Nothing after this can be trusted.
    Broken(Record),
}

impl Xml {
    /// Reads up to the end of the next tag.
    pub fn step(&mut self, source: &mut Source, settings: &Settings) -> Result<Step, ReadError> {
        let place = source.place();
        let broken =
            |error| Ok(Step::Broken(Record::read(place.line, Format::OpenSudoku, Err(error))));
        let text_len = source.run_end(0, |byte| byte != b'<')?;
        if text_len > MAX_RECORD_BYTES {
            return broken(place.too_large());
        }
        if text_len > 0 {
            let text = unescape(&text_of(&source.buffered()[..text_len]));
            source.advance_over_lines(text_len);
            self.table.iter_mut().for_each(|table| table.text(&text));
            let holds_puzzle =
                self.open.last().is_some_and(|name| is_puzzle_element(name) || name == "data");
            let is_long = text.trim().len() >= 16;
            return Ok(Step::More(
                (holds_puzzle && is_long).then(|| record(&text, place, &[], settings)),
            ));
        }
        let Some(len) = tag_len(source)? else {
            return match (source.buffered().len(), self.open.last()) {
                (0, None) => Ok(Step::Done(None)),
                (len, _) if len > MAX_RECORD_BYTES => broken(place.too_large()),
                _ => broken(place.error("the XML ends before its elements are closed")),
            };
        };
        let tag = text_of(&source.buffered()[1..len - 1]).into_owned();
        source.advance_over_lines(len);

        let found = self.read_tag(&tag, place, settings);
        if self.open.len() > MAX_NESTING {
            return broken(place.too_deep());
        }
        Ok(if self.open.is_empty() { Step::Done(found) } else { Step::More(found) })
    }

    fn read_tag(&mut self, tag: &str, place: Place, settings: &Settings) -> Option<Record> {
        let name = tag.split_whitespace().next()?.trim_end_matches('/').to_ascii_lowercase();
        let attributes = attributes(tag);
        self.table.iter_mut().for_each(|table| table.tag(&name, &attributes));
        if let Some(closed) = name.strip_prefix('/') {
            self.open.truncate(self.open.iter().rposition(|open| open == closed)?);
            return self.table.take_if(|_| closed == "table")?.into_record(settings);
        }
        if name.starts_with(['?', '!']) {
            return None;
        }
        let is_empty = tag.ends_with('/') || VOID_ELEMENTS.contains(&name.as_str());
        if name == "table" {
            self.table = Some(HtmlTable::new(place));
        }
        // Within a table, HTML lets closing tags be left out.
        if !is_empty && (name == "table" || self.table.is_none()) {
            self.open.push(name.clone());
        }
        match attributes.iter().find(|(key, _)| key == "data" || puzzle_name_rank(key).is_some()) {
            Some((_, text)) => Some(record(text, place, &attributes, settings)),
            None if name == "game" && is_empty => {
                let error = place.error("the game has no data attribute");
                Some(Record::read(place.line, Format::OpenSudoku, Err(error)))
            }
            None => None,
        }
    }
}

fn is_puzzle_element(name: &str) -> bool {
    name == "game" || puzzle_name_rank(name).is_some()
}

fn record(
    text: &str,
    place: Place,
    attributes: &[(String, String)],
    settings: &Settings,
) -> Record {
    let attribute =
        |name: &str| attributes.iter().find(|(key, _)| key == name).map(|(_, value)| value.clone());
    let shape = attribute("box").and_then(|text| text.parse().ok()).or(settings.shape);
    let puzzle = in_field(text, shape, None).map_err(|error| place.error(error.cause()));
    let mut record = Record::read(place.line, Format::OpenSudoku, puzzle);
    let (id, title, comment) = (attribute("id"), attribute("name"), attribute("note"));
    if settings.keep_notes && (id.is_some() || title.is_some() || comment.is_some()) {
        let notes = record.notes_mut();
        (notes.id, notes.title, notes.comment) = (id, title, comment);
    }
    record
}

/// The length of the tag or comment that starts the source, if it ends within the record limit.
fn tag_len(source: &mut Source) -> Result<Option<usize>, ReadError> {
    let is_comment = source.peek(1)? == Some(b'!') && source.peek(2)? == Some(b'-');
    let mut quote = None;
    for at in 1..=MAX_RECORD_BYTES {
        let Some(byte) = source.peek(at)? else { break };
        match (byte, quote) {
            (b'>', None) if !is_comment || source.buffered()[..at].ends_with(b"--") => {
                return Ok(Some(at + 1));
            }
            (b'"' | b'\'', None) if !is_comment => quote = Some(byte),
            _ if quote == Some(byte) => quote = None,
            _ => {}
        }
    }
    Ok(None)
}

fn attributes(mut tag: &str) -> Vec<(String, String)> {
    let mut found = Vec::new();
    while let Some((before, after)) = tag.split_once('=') {
        let after = after.trim_start();
        let value_and_rest = match after.chars().next() {
            Some(quote @ ('"' | '\'')) => after[1..].split_once(quote),
            // HTML needs no quotes round a single word.
            _ => after.split_once(char::is_whitespace).or(Some((after.trim_end_matches('/'), ""))),
        };
        let Some((value, rest)) = value_and_rest else { break };
        let name = before.split_whitespace().last().unwrap_or_default();
        found.push((name.to_ascii_lowercase(), unescape(value)));
        tag = rest;
    }
    found
}

/// Knows the entities that XML predefines, and HTML's blank. Those of a DTD stay as text, and are never expanded.
fn unescape(text: &str) -> String {
    let mut pieces = text.split('&');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let known = piece.split_once(';').and_then(|(name, rest)| Some((entity(name)?, rest)));
        let (first, rest) = known.unwrap_or(('&', piece));
        plain.push(first);
        plain.push_str(rest);
    }
    plain
}

fn entity(name: &str) -> Option<char> {
    let named =
        [("lt", '<'), ("gt", '>'), ("amp", '&'), ("quot", '"'), ("apos", '\''), ("nbsp", '\u{a0}')];
    named.iter().find(|(known, _)| *known == name).map(|&(_, c)| c).or_else(|| {
        let number = name.strip_prefix('#')?;
        let code =
            number.strip_prefix('x').map_or(number.parse(), |hex| u32::from_str_radix(hex, 16));
        char::from_u32(code.ok()?)
    })
}
