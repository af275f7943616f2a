//! Telling a line on which a literal begins from one that merely has brackets.

use super::symbols::Symbol;
use crate::format::error::Place;
use crate::format::read::source::Source;
use crate::format::read::syntax::text::{Line, Token};
use crate::format::read::syntax::value::LONGEST_ROW;

/// How much of a line is looked at. A line of a million puzzles shows what it is long before this.
const LOOKAHEAD: usize = 512;

/// The offset of the bracket that opens a literal.
pub fn find(line: &[u8]) -> Option<usize> {
    let head = &line[..line.len().min(LOOKAHEAD)];
    let starts_with = |prefix: &str| head.trim_ascii_start().starts_with(prefix.as_bytes());
    // Whatever its first key or its first item is, this is how JSON begins.
    let start = head.len() - head.trim_ascii_start().len();
    let is_open_list =
        starts_with("[") && head.trim_ascii_end().ends_with(b",") && !head.contains(&b']');
    if starts_with("{\"") || is_open_list {
        return Some(start);
    }
    let is_lisp_array = ["#(", "#2A(", "#2a("].into_iter().any(starts_with);
    let is_comment = starts_with("#") && !is_lisp_array || starts_with("//");
    let mut openers = memchr::memchr3_iter(b'[', b'{', b'(', head).filter(|_| !is_comment);
    // In a declaration, brackets before the equals sign belong to the type.
    let is_declaration = |sign: &usize| {
        head[..*sign].iter().filter(|byte| byte.is_ascii_digit()).count() < 8
            && !head[..*sign].contains(&b'"')
    };
    let value_start = memchr::memchr(b'=', head)
        .filter(is_declaration)
        .filter(|_| head.trim_ascii_start().first().is_some_and(u8::is_ascii_alphabetic));
    let at = openers.find(|&at| {
        at >= value_start.unwrap_or(0) && opens_literal(&head[..at], head[at], &head[at + 1..])
    })?;
    // Brackets after a puzzle are part of its comment.
    let mut runs = head[..at].split(|byte| !byte.is_ascii_digit() && !b".-*_".contains(byte));
    runs.all(|run| run.len() < 16).then_some(at)
}

/// Consumes what comes before the bracket, and gives it as the literal's label.
pub fn skip_to(source: &mut Source, bracket: usize) -> String {
    let label = source.text(bracket).trim().trim_end_matches([':', '=', ' ']).to_owned();
    source.advance(bracket);
    label
}

fn opens_literal(before: &[u8], opener: u8, after: &[u8]) -> bool {
    // Scheme writes a vector as `#(`.
    let after = if after.starts_with(b"#(") { &after[1..] } else { after };
    let code =
        after.split(|&byte| byte == b'#' || byte == b'/').next().unwrap_or_default().trim_ascii();
    match code.first() {
        // A brace after a name or a parenthesis opens a block of code.
        None => {
            opener != b'{'
                || before.trim_ascii_end().last().is_none_or(|byte| b"=]:,(".contains(byte))
        }
        Some(b'[' | b'{' | b'(') => true,
        Some(b'"' | b'\'') if opener == b'{' && code.contains(&b':') => true,
        Some(_) => {
            let close = after.iter().position(|byte| b"]})".contains(byte));
            let inner = &after[..close.unwrap_or(after.len())];
            let line = Line::new(&String::from_utf8_lossy(inner), Place::line(1));
            let words: Vec<Token> = line.whole().words().collect();
            let is_cell = |word: &&Token| Symbol::of(word.chars) != Symbol::Unknown;
            let is_cells = |word: &&Token| {
                word.chars.len() >= 4
                    && word.singles().all(|c| is_cell(&&c))
                    && word.chars.iter().any(|c| !c.is_alphabetic())
            };
            let cells = words.iter().filter(is_cell).count();
            let strings = words.iter().filter(is_cells).count();
            let is_nested = inner.iter().any(|byte| b"[{(".contains(byte));
            let has_key = opener == b'{' && inner.contains(&b':') && strings > 0;
            // One short list on a line of its own is a row, as a loop prints them.
            let is_list = cells >= 4 && (is_nested || close.is_none() || cells > LONGEST_ROW);
            // A curly quote starts with that byte.
            let is_strings = matches!(code[0], b'"' | b'\'' | 0xe2)
                && (strings >= 4 || strings > 0 && (close.is_none() || inner.len() > 16));
            has_key || is_list || is_strings || opener == b'(' && code.ends_with(b"[")
        }
    }
}
