//! Keeping users' text as text, wherever it is written.

use std::borrow::Cow;

/// Controls, and the marks that reorder the text around them.
fn is_unprintable(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}')
}

/// The text with its control characters spelled out, so that a terminal shows them and does not
/// obey them.
///
/// ```
/// assert_eq!(ninefold::format::printable("a\u{1b}[2J"), "a\\u{1b}[2J");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    spell_out(text, is_unprintable)
}

fn spell_out(text: &str, is_unsafe: impl Fn(char) -> bool) -> Cow<'_, str> {
    if !text.contains(&is_unsafe) {
        return Cow::Borrowed(text);
    }
    let shown = |c: char| if is_unsafe(c) { c.escape_default().collect() } else { String::from(c) };
    Cow::Owned(text.chars().map(shown).collect())
}

/// For an element's text or a quoted attribute. XML 1.0 has no way to hold other controls.
pub fn xml_text(text: &str) -> String {
    let text = spell_out(text, |c| is_unprintable(c) && !matches!(c, '\t' | '\n' | '\r'));
    let escaped = |c: char| match c {
        '&' => "&amp;".to_owned(),
        '<' => "&lt;".to_owned(),
        '>' => "&gt;".to_owned(),
        '"' => "&quot;".to_owned(),
        '\t' | '\n' | '\r' => format!("&#{};", c as u32),
        _ => c.to_string(),
    };
    text.chars().map(escaped).collect()
}

pub(crate) fn json_text(text: &str) -> String {
    printable_json(serde_json::Value::from(text).to_string())
}

/// JSON itself lets some controls through in a string. Between its values, only tabs and line
/// breaks can stand, and those become spaces.
pub(crate) fn printable_json(json: String) -> String {
    // With no early exit, this test becomes vector code.
    if json.bytes().fold(true, |all, byte| all & (b' '..=b'~').contains(&byte)) {
        return json;
    }
    let mut text = String::with_capacity(json.len());
    for c in json.chars() {
        match c {
            '\t' | '\n' | '\r' => text.push(' '),
            _ if is_unprintable(c) => text += &format!("\\u{:04x}", c as u32),
            _ => text.push(c),
        }
    }
    text
}

/// Whether a spreadsheet would evaluate the text once any apostrophes before it were gone.
fn is_formula(text: &str) -> bool {
    let text = text.trim_start_matches('\'');
    let is_number = text.len() < 16 && text.parse::<f64>().is_ok_and(f64::is_finite);
    (text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']))
        && !is_number
}

/// A CSV field. An apostrophe keeps a spreadsheet from evaluating it, and the reader takes it off.
pub(crate) fn push_csv_field(text: &str, out: &mut Vec<u8>) {
    // Most fields are digits and dots. With no early exit, this test becomes vector code.
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() | (byte == b'.');
    if text.bytes().fold(true, |all, byte| all & is_plain(byte)) {
        return out.extend_from_slice(text.as_bytes());
    }
    let text = with_line_breaks(text);
    let guard = if is_formula(&text) { "'" } else { "" };
    if text.contains([',', ';', '"', '\n', '\t']) {
        out.extend(["\"", guard, &text.replace('"', "\"\""), "\""].concat().bytes());
    } else {
        out.extend_from_slice(guard.as_bytes());
        out.extend_from_slice(text.as_bytes());
    }
}

/// Spells controls out, but for tabs and line breaks. A CR alone would let a terminal overwrite
/// what is before it, so it becomes an LF.
fn with_line_breaks(text: &str) -> Cow<'_, str> {
    let text = spell_out(text, |c| is_unprintable(c) && !matches!(c, '\t' | '\n' | '\r'));
    if !text.contains('\r') {
        return text;
    }
    let parts: Vec<String> = text.split("\r\n").map(|part| part.replace('\r', "\n")).collect();
    Cow::Owned(parts.join("\r\n"))
}

pub(crate) fn without_formula_guard(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(text)
}

/// A piece of the user's text, short enough for a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    let ellipsis = if text.chars().count() > LONGEST { "…" } else { "" };
    format!("'{}{ellipsis}'", text.chars().take(LONGEST).collect::<String>())
}

/// A value as JSON on one line, with no raw control character.
pub fn to_json(value: &impl serde::Serialize) -> String {
    printable_json(serde_json::to_string(value).expect("our JSON has only text for keys"))
}
