//! The cells of an `.ods` file, straight from its XML. calamine makes every repeat of a cell before
//! it gives the first, so nothing could be counted in time.

use super::archive::Archive;
use super::cells::{Allowance, Cells};
use super::layout::number_text;
use crate::format::error::{MAX_RECORD_BYTES, ReadError};
use crate::format::read::decode::ZIP_ARCHIVE;
use quick_xml::XmlVersion;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use std::io::{BufRead, BufReader, Read};

/// The part that has the sheets.
pub const CONTENT: &str = "content.xml";
const MEDIA_TYPE: &[u8] = b"application/vnd.oasis.opendocument.spreadsheet";

type Xml<R> = quick_xml::Reader<R>;

pub fn read(archive: &mut Archive, allowance: &mut Allowance) -> Result<Vec<Cells>, ReadError> {
    if !is_spreadsheet(archive) {
        return Err(ReadError::Binary(ZIP_ARCHIVE));
    }
    let content = archive.by_name(CONTENT).map_err(|_| ReadError::Binary(ZIP_ARCHIVE))?;
    let mut xml = Xml::from_reader(BufReader::new(content));
    xml.config_mut().expand_empty_elements = true;
    let mut sheets = Vec::new();
    let mut buffer = Vec::new();
    loop {
        buffer.clear();
        // A workbook with a password is no XML at all.
        match xml.read_event_into(&mut buffer).map_err(|_| ReadError::Binary(ZIP_ARCHIVE))? {
            Event::Start(tag) if tag.local_name().as_ref() == "table" => {
                let mut cells = Cells::new(attribute(&tag, "name").unwrap_or_default());
                read_sheet(&mut xml, &mut cells, allowance)?;
                sheets.extend((!cells.is_empty()).then_some(cells));
            }
            Event::Eof => return Ok(sheets),
            _ => {}
        }
    }
}

/// Text documents and slides have the same parts.
fn is_spreadsheet(archive: &mut Archive) -> bool {
    let mut start = [0; MEDIA_TYPE.len()];
    let part = archive.by_name("mimetype");
    part.is_ok_and(|mut part| part.read_exact(&mut start).is_ok()) && start == MEDIA_TYPE
}

fn read_sheet(
    xml: &mut Xml<impl BufRead>,
    cells: &mut Cells,
    allowance: &mut Allowance,
) -> Result<(), ReadError> {
    let mut row: u32 = 0;
    let mut column: u32 = 0;
    let mut height = 1;
    let mut buffer = Vec::new();
    loop {
        match next_event(xml, &mut buffer).map_err(|cause| cells.damage(cause))? {
            Event::Start(tag) => match tag.local_name().as_ref() {
                "table-row" => height = count(&tag, "number-rows-repeated"),
                "table-cell" | "covered-table-cell" => {
                    let width = count(&tag, "number-columns-repeated");
                    let shown = shown_text(xml).map_err(|cause| cells.damage(cause))?;
                    match stored_value(&tag).or(shown) {
                        Some(text) => {
                            cells.fill((row, column), (height, width), &text, allowance)?
                        }
                        None if attribute(&tag, "formula").is_some() => {
                            return Err(cells.formula_without_value((row, column)));
                        }
                        None => {}
                    }
                    column = column.saturating_add(width);
                }
                // A drawing may have a table of its own.
                "shapes" => _ = shown_text(xml).map_err(|cause| cells.damage(cause))?,
                _ => {}
            },
            Event::End(tag) if tag.local_name().as_ref() == "table-row" => {
                row = row.saturating_add(height);
                column = 0;
            }
            Event::End(tag) if tag.local_name().as_ref() == "table" => return Ok(()),
            _ => {}
        }
    }
}

/// A value that the cell's attributes hold. Its text may show that rounded.
fn stored_value(cell: &BytesStart) -> Option<String> {
    if let Some(number) = attribute(cell, "value").filter(|number| !number.is_empty()) {
        return Some(number.parse().map_or(number, number_text));
    }
    let others = ["string-value", "date-value", "time-value", "boolean-value"];
    // A formula that failed has an empty string here, and its error as its text.
    others.into_iter().find_map(|name| attribute(cell, name)).filter(|text| !text.is_empty())
}

/// Reads to the end of the element in hand, and gives its own paragraphs, if it has any. Those of
/// a comment or a drawing lie deeper.
fn shown_text(xml: &mut Xml<impl BufRead>) -> Result<Option<String>, String> {
    let mut paragraphs: Vec<String> = Vec::new();
    let mut is_in_paragraph = false;
    let mut depth = 0_usize;
    let mut len = 0;
    let mut buffer = Vec::new();
    loop {
        let piece = match next_event(xml, &mut buffer)? {
            Event::Start(tag) => {
                if depth == 0 {
                    is_in_paragraph = matches!(tag.local_name().as_ref(), "p" | "h");
                    paragraphs.extend(is_in_paragraph.then(String::new));
                }
                depth += 1;
                white_space_of(&tag)
            }
            Event::End(_) if depth == 0 => break,
            Event::End(_) => {
                depth -= 1;
                is_in_paragraph &= depth > 0;
                continue;
            }
            Event::Text(text) => text.xml10_content().into_owned(),
            Event::CData(text) => text.xml10_content().into_owned(),
            Event::GeneralRef(name) => {
                let reference = format!("&{};", &*name);
                unescape(&reference).map_err(|error| error.to_string())?.into_owned()
            }
            _ => continue,
        };
        if is_in_paragraph && let Some(paragraph) = paragraphs.last_mut() {
            *paragraph += &piece;
            len += piece.len();
        }
        if len + paragraphs.len() > MAX_RECORD_BYTES {
            return Err(format!("a cell has more than {} MiB of text", MAX_RECORD_BYTES >> 20));
        }
    }
    Ok((!paragraphs.is_empty()).then(|| paragraphs.join("\n")))
}

/// What an element stands for, since XML would not keep it.
fn white_space_of(tag: &BytesStart) -> String {
    match tag.local_name().as_ref() {
        "s" => " ".repeat((count(tag, "c") as usize).min(MAX_RECORD_BYTES)),
        "tab" => "\t".into(),
        "line-break" => "\n".into(),
        _ => String::new(),
    }
}

/// The next event inside an element.
fn next_event<'a>(
    xml: &mut Xml<impl BufRead>,
    buffer: &'a mut Vec<u8>,
) -> Result<Event<'a>, String> {
    buffer.clear();
    match xml.read_event_into(buffer) {
        Ok(Event::Eof) => Err("it ends too soon".into()),
        event => event.map_err(|error| error.to_string()),
    }
}

/// An attribute by its name without a prefix.
fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = tag.attributes();
    let mut readable = attributes.with_checks(false).map_while(Result::ok);
    let found = readable.find(|attribute| attribute.key.local_name().as_ref() == name)?;
    Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}

/// How often something is repeated. A number that is too large to hold is beyond every limit.
fn count(tag: &BytesStart, name: &str) -> u32 {
    attribute(tag, name).map_or(1, |number| number.trim().parse().unwrap_or(u32::MAX))
}
