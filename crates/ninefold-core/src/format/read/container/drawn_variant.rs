//! Our own board of a variant. It is for people, and must not be read as the classic puzzle that its
//! digits alone would make.

use crate::format::error::{MAX_RECORD_BYTES, ReadError};
use crate::format::kinds::VARIANT_HEADING;
use crate::format::read::source::Source;
use crate::grid::Shape;
use crate::rules::Rule;

/// If `heading` begins such a board, this skips to the next empty line and gives the first rule.
pub fn skip(heading: &str, source: &mut Source) -> Result<Option<&'static str>, ReadError> {
    let names = heading.trim().strip_prefix(VARIANT_HEADING);
    let first = names.and_then(|names| names.split_whitespace().next());
    let mut known = Rule::NAMES.iter().copied().chain(Shape::OWN_RULES);
    let Some(rule) = known.find(|&name| Some(name) == first) else {
        return Ok(None);
    };
    loop {
        let len = source.line_len()?;
        if len > MAX_RECORD_BYTES || source.text(len).trim().is_empty() {
            return Ok(Some(rule));
        }
        source.end_line(len);
    }
}
