//! A line of text, with the many ways to type a character brought down to one.

use super::markup;
use crate::format::error::Place;
use std::ops::Range;

#[derive(Clone, Debug)]
pub struct Line {
    pub start: Place,
    /// As typed, for titles, comments and messages.
    typed: Vec<char>,
    /// The same number of characters, normalised.
    pub chars: Vec<char>,
}

/// Part of a line.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub chars: &'a [char],
    pub place: Place,
}

impl Line {
    pub fn new(text: &str, start: Place) -> Self {
        // How NumPy saves a whole number.
        let text = text.replace(".000000000000000000e+00", "");
        let typed: Vec<char> = text.chars().filter(|&c| !is_invisible(c)).collect();
        let mut chars: Vec<char> = typed.iter().map(|&c| normalise(c)).collect();
        markup::blank_out(&mut chars);
        Self { start, typed, chars }
    }

    pub fn token(&self, range: Range<usize>) -> Token<'_> {
        let place = self.start.right(range.start);
        Token { chars: &self.chars[range], place }
    }

    pub fn whole(&self) -> Token<'_> {
        self.token(0..self.chars.len())
    }

    /// What separates the line's fields, if it has any.
    pub fn delimiter(&self) -> Option<char> {
        DELIMITERS.into_iter().find(|delimiter| self.chars.contains(delimiter))
    }

    pub fn range_of(&self, token: Token) -> Range<usize> {
        let start = token.place.column - self.start.column;
        start..start + token.chars.len()
    }

    /// The text as typed, without the separators around it, unless nothing is left.
    pub fn note(&self, range: Range<usize>) -> Option<String> {
        let text: String = self.typed[range].iter().collect();
        let is_padding = |c: char| c.is_whitespace() || ",;|\"".contains(c);
        let text =
            text.trim_matches(is_padding).trim_start_matches('#').trim_end_matches(':').trim();
        text.contains(|c: char| !is_separator(c)).then(|| text.to_owned())
    }

    pub fn truncate(&mut self, len: usize) {
        self.typed.truncate(len);
        self.chars.truncate(len);
    }

    /// Whether a cell has the `+` or the `u` before it with which programs mark a player's entry.
    pub fn marks_as_entry(&self, cell: Token) -> bool {
        let before = self.range_of(cell).start.checked_sub(1).and_then(|at| self.typed.get(at));
        matches!(before, Some('+' | 'u')) && matches!(cell.chars, ['1'..='9'])
    }
}

impl<'a> Token<'a> {
    pub fn text(self) -> String {
        self.chars.iter().collect()
    }

    pub fn slice(self, range: Range<usize>) -> Self {
        let place = self.place.right(range.start);
        Self { chars: &self.chars[range], place }
    }

    /// Each character as a token of its own.
    pub fn singles(self) -> impl Iterator<Item = Token<'a>> {
        (0..self.chars.len()).map(move |i| self.slice(i..i + 1))
    }

    /// The pieces between separators, empty ones included.
    pub fn split(
        self,
        is_separator: impl Fn(char) -> bool + 'a,
    ) -> impl Iterator<Item = Token<'a>> {
        let mut start = 0;
        self.chars.split(move |&c| is_separator(c)).map(move |piece| {
            start += piece.len() + 1;
            self.slice(start - piece.len() - 1..start - 1)
        })
    }

    /// The pieces between the usual separators, without empty ones.
    pub fn words(self) -> impl Iterator<Item = Token<'a>> {
        self.split(is_separator).filter(|word| !word.chars.is_empty())
    }

    pub fn trim(self, is_padding: impl Fn(char) -> bool) -> Self {
        let end = self.chars.iter().rposition(|&c| !is_padding(c)).map_or(0, |last| last + 1);
        let start = self.chars[..end].iter().position(|&c| !is_padding(c)).unwrap_or(0);
        self.slice(start..end)
    }

    /// The fields between delimiters, without spaces and quotes around them.
    pub fn fields(self, delimiter: char) -> impl Iterator<Item = Token<'a>> {
        let fields = self.split(move |c| c == delimiter);
        fields.map(|field| field.trim(|c| matches!(c, ' ' | '"' | '\'' | '[' | ']')))
    }

    pub fn starts_with(self, prefix: &str) -> bool {
        prefix.chars().enumerate().all(|(i, c)| self.chars.get(i) == Some(&c))
    }
}

pub const DELIMITERS: [char; 3] = ['\t', ';', ','];

pub fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';' | ':' | '"' | '\'' | '`' | '+' | '=' | '/' | '\\' | '#')
        || matches!(c, '[' | ']' | '(' | ')' | '{' | '}')
        || is_bar(c)
}

pub const fn is_bar(c: char) -> bool {
    matches!(c, '|' | '!')
}

/// A character that may stand for an empty cell, other than `0`.
pub const fn is_blank(c: char) -> bool {
    matches!(c, '.' | '_' | '-' | '*' | 'x' | 'X' | '?')
}

pub const fn is_cell(c: char) -> bool {
    c.is_ascii_digit() || is_blank(c)
}

const fn is_invisible(c: char) -> bool {
    // The last is the end-of-file mark of DOS.
    matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\u{1a}')
}

pub fn normalise(c: char) -> char {
    match c {
        '\u{c}' => ' ',
        _ if c.is_ascii() => c,
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8),
        '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' | '○' | '◦' => '.',
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '×' => 'x',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
        // Any other piece of a frame makes its line a border.
        '\u{2500}'..='\u{257f}' => '=',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}
