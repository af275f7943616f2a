//! Cutting a row of CSV into fields. It is our own, so that it can name a stray quote.

use std::borrow::Cow;
use std::ops::Range;

#[derive(PartialEq)]
pub enum Split {
    /// The length of the record.
    Done(usize),
    OpenQuote,
    StrayQuote,
}

/// The values on one line, and whether its quotes are in order.
pub fn split_to_text(line: &[u8], delimiter: u8) -> (Vec<String>, bool) {
    let mut fields = Vec::new();
    let is_closed = matches!(split(line, delimiter, true, &mut fields), Split::Done(_));
    (fields.into_iter().map(|field| unquote(&line[field]).into_owned()).collect(), is_closed)
}

/// Cuts one record into fields, quotes included. Unless `is_all`, more text may follow.
#[inline]
pub fn split(text: &[u8], delimiter: u8, is_all: bool, fields: &mut Vec<Range<usize>>) -> Split {
    fields.clear();
    let mut start = 0;
    loop {
        let mut from = start + text[start..].iter().take_while(|&&byte| byte == b' ').count();
        let is_quoted = text.get(from) == Some(&b'"');
        while text.get(from) == Some(&b'"') {
            let Some(found) = memchr::memchr(b'"', &text[from + 1..]) else {
                return Split::OpenQuote;
            };
            from += found + 2;
        }
        let end = memchr::memchr3(delimiter, b'\n', b'\r', &text[from..])
            .map_or(text.len(), |found| from + found);
        if is_quoted && !text[from..end].trim_ascii().is_empty() {
            return Split::StrayQuote;
        }
        fields.push(start..end);
        match text.get(end) {
            Some(&byte) if byte == delimiter => start = end + 1,
            None if !is_all => return Split::OpenQuote,
            _ => return Split::Done(end),
        }
    }
}

pub fn unquote(field: &[u8]) -> Cow<'_, str> {
    match field.trim_ascii() {
        [b'"', inner @ .., b'"'] => {
            Cow::Owned(String::from_utf8_lossy(inner).replace("\"\"", "\""))
        }
        // The strict test is several times faster than the lossy one.
        _ => str::from_utf8(field).map_or_else(|_| String::from_utf8_lossy(field), Cow::Borrowed),
    }
}
