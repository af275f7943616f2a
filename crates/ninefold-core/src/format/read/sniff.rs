//! The second stage: which container begins at a line of prose. It then reads to its own end.

use super::container::csv::Csv;
use super::container::{own_json, rule_lines};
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

/// Forums and language models put these in text that is no document.
const TAGS_IN_PROSE: &str =
    "answer b br center code final_answer hr p pre reasoning solution span think thinking tt";

/// `heading` is the text above the line, if no record has come since. `row` is the line with any
/// others that a quoted field of CSV goes on over.
pub(super) fn opening(
    line: &[u8],
    row: &[u8],
    heading: Option<&str>,
    settings: &Settings,
) -> Result<Option<Opening>, ReadError> {
    if let Some(header) = heading
        && settings.allows(&[Format::Csv])
        && line.len() <= MAX_RECORD_BYTES
        && let Some(csv) = Csv::under(header, row, settings)?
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
    if !settings.allows(&[Format::Json, Format::LeetCode, Format::FPuzzles, Format::SudokuPad]) {
        return Ok(None);
    }
    if line.starts_with(own_json::START) && line.len() <= MAX_RECORD_BYTES {
        return Ok(Some(Opening::OwnJson));
    }
    Ok(rule_lines::literal_in(line).map(Opening::Literal))
}

/// Whether an input's first line opens an XML document that has neither a declaration nor a name
/// that we know.
pub(super) fn is_root(line: &[u8], settings: &Settings) -> bool {
    let Some(tag) = line.trim_ascii().strip_prefix(b"<") else { return false };
    let Some(end) = tag.iter().position(|&byte| byte == b'>') else { return false };
    let name = tag[..end].split(|&byte| byte == b' ').next().unwrap_or_default();
    let is_name = name.first().is_some_and(u8::is_ascii_alphabetic)
        && name.iter().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(byte));
    let is_in_prose =
        TAGS_IN_PROSE.split(' ').any(|known| name.eq_ignore_ascii_case(known.as_bytes()));
    let holds_tags = tag.get(end + 1).is_none_or(|&byte| byte == b'<');
    is_name
        && holds_tags
        && !is_in_prose
        && !starts_html(line)
        && settings.allows(&[Format::OpenSudoku])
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
