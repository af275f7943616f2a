//! The second stage: which container begins at a line of prose. It then reads to its own end.

use super::container::csv::Csv;
use super::container::own_json;
use super::notation::literal_start;
use super::settings::Settings;
use crate::format::error::{MAX_RECORD_BYTES, ReadError};
use crate::format::kinds::Format;

pub(super) enum Opening {
    /// The line is the first row, and the heading before it was the header.
    Csv(Csv),
    Xml,
    Html,
    /// The line may be a record that we wrote.
    OwnJson,
    /// The offset of the opening bracket.
    Literal(usize),
}

const HTML_STARTS: [&str; 6] = ["<!doctype html", "<html", "<head", "<body", "<table", "<div"];
const XML_STARTS: [&str; 11] = [
    "<?xml",
    "<!--",
    "<!doctype",
    "<opensudoku",
    "<ksudoku",
    "<game",
    "<sudoku",
    "<puzzle",
    "<board",
    "<grid",
    "<cells",
];

/// `heading` is the text above the line, if no record has come since.
pub(super) fn opening(
    line: &[u8],
    heading: Option<&str>,
    settings: &Settings,
) -> Result<Option<Opening>, ReadError> {
    if let Some(header) = heading
        && settings.allows(&[Format::Csv])
        && line.len() <= MAX_RECORD_BYTES
        && let Some(csv) = Csv::under(header, line, settings)?
    {
        return Ok(Some(Opening::Csv(csv)));
    }
    if settings.allows(&[Format::OpenSudoku]) {
        if starts_html(line) {
            return Ok(Some(Opening::Html));
        }
        if starts_with_any(line, &XML_STARTS) {
            return Ok(Some(Opening::Xml));
        }
    }
    if !settings.allows(&[Format::Json, Format::LeetCode]) {
        return Ok(None);
    }
    if line.starts_with(own_json::START) && line.len() <= MAX_RECORD_BYTES {
        return Ok(Some(Opening::OwnJson));
    }
    Ok(literal_start::find(line).map(Opening::Literal))
}

fn starts_html(line: &[u8]) -> bool {
    starts_with_any(line, &HTML_STARTS)
}

fn starts_with_any(line: &[u8], starts: &[&str]) -> bool {
    let line = line.trim_ascii_start();
    starts.iter().any(|start| {
        line.get(..start.len()).is_some_and(|own| own.eq_ignore_ascii_case(start.as_bytes()))
    })
}
