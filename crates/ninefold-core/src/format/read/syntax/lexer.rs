//! The tokens that array literals share across JSON, Python, NumPy, C, Java, Rust, R and MATLAB.

use super::text::normalise;
use crate::format::error::{MAX_RECORD_BYTES, ReadError};
use crate::format::read::source::Source;

#[derive(Debug, PartialEq)]
pub(super) enum Lexeme {
    Open(u8),
    Close(u8),
    Comma,
    Semicolon,
    /// `:` or `=`.
    Assign,
    Word(String),
    Quoted(String),
    /// A string that its line does not close.
    OpenQuote,
    TooLarge,
    LineEnd,
    Space,
    End,
}

fn is_word_byte(byte: u8) -> bool {
    !b"[]{}(),;:=\"'#/".contains(&byte) && !byte.is_ascii_whitespace()
}

pub(super) fn next(source: &mut Source) -> Result<Lexeme, ReadError> {
    let Some(byte) = source.peek(0)? else { return Ok(Lexeme::End) };
    let (len, lexeme) = match byte {
        b'\n' | b'\r' => {
            source.end_line(0);
            return Ok(Lexeme::LineEnd);
        }
        b'[' | b'{' | b'(' => (1, Lexeme::Open(byte)),
        b']' | b'}' | b')' => (1, Lexeme::Close(byte)),
        b',' => (1, Lexeme::Comma),
        b';' => (1, Lexeme::Semicolon),
        b':' | b'=' => (1, Lexeme::Assign),
        b'"' | b'\'' => quoted(source, byte)?,
        b'/' if source.peek(1)? == Some(b'*') => return block_comment(source),
        b'#' if source.peek(1)? == Some(b'(') => (1, Lexeme::Space),
        b'#' | b'/' | b'%' => (source.line_len()?, Lexeme::Space),
        _ if byte.is_ascii_whitespace() => (1, Lexeme::Space),
        _ => word(source)?,
    };
    source.advance(len);
    Ok(if len > MAX_RECORD_BYTES { Lexeme::TooLarge } else { lexeme })
}

fn word(source: &mut Source) -> Result<(usize, Lexeme), ReadError> {
    let len = source.run_end(0, is_word_byte)?;
    // A word processor turns quotes curly and spaces unbreakable, and then they come as part of a word.
    let text: String = source.text(len).chars().map(normalise).collect();
    let lexeme = match text.trim_matches([' ', '|', '\u{feff}']) {
        "" => Lexeme::Space,
        text if text.starts_with(['"', '\'']) => {
            Lexeme::Quoted(text.trim_matches(['"', '\'']).to_owned())
        }
        text => Lexeme::Word(text.to_owned()),
    };
    Ok((len, lexeme))
}

fn quoted(source: &mut Source, quote: u8) -> Result<(usize, Lexeme), ReadError> {
    let mut end = 1;
    loop {
        end =
            source.run_end(end, |byte| byte != quote && !matches!(byte, b'\\' | b'\n' | b'\r'))?;
        match source.peek(end)? {
            _ if end > MAX_RECORD_BYTES => return Ok((end, Lexeme::TooLarge)),
            Some(b'\\') => {
                end +=
                    if matches!(source.peek(end + 1)?, None | Some(b'\n' | b'\r')) { 1 } else { 2 }
            }
            Some(byte) if byte == quote => break,
            _ => return Ok((end, Lexeme::OpenQuote)),
        }
    }
    let text = String::from_utf8_lossy(&source.buffered()[1..end]);
    let unescaped =
        text.contains('\\').then(|| serde_json::from_str(&format!("\"{text}\"")).ok()).flatten();
    Ok((end + 1, Lexeme::Quoted(unescaped.unwrap_or_else(|| text.into_owned()))))
}

fn block_comment(source: &mut Source) -> Result<Lexeme, ReadError> {
    let mut len = 2;
    while len <= MAX_RECORD_BYTES
        && source.peek(len)?.is_some()
        && !source.buffered()[2..len].ends_with(b"*/")
    {
        len += 1;
    }
    source.advance_over_lines(len);
    Ok(if len > MAX_RECORD_BYTES { Lexeme::TooLarge } else { Lexeme::Space })
}
