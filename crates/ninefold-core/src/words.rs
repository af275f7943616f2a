//! Small helpers for writing sentences.

use std::fmt::{Display, Write};

/// `a`, `a and b`, `a, b and c`.
pub fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let mut text = String::with_capacity(32);
    let mut items = items.into_iter().enumerate().peekable();
    while let Some((index, item)) = items.next() {
        match (index, items.peek()) {
            (0, _) => {}
            (_, Some(_)) => text += ", ",
            (_, None) => text.extend([" ", conjunction, " "]),
        }
        write!(text, "{item}").expect("a string takes any text");
    }
    text
}

/// `1 cell`, `2 cells`.
pub fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Breaks a paragraph into lines of at most `width`: at spaces, or inside a word that is too long
/// for a line. `advance` gives the width of a character.
pub fn wrap(text: &str, width: f32, advance: impl Fn(char) -> f32) -> Vec<String> {
    let mut lines = Vec::new();
    let mut line = String::new();
    let mut used = 0.0;
    for word in text.split_whitespace() {
        let word_width: f32 = word.chars().map(&advance).sum();
        if !line.is_empty() && used + advance(' ') + word_width > width {
            lines.push(std::mem::take(&mut line));
            used = 0.0;
        }
        let space = if line.is_empty() { "" } else { " " };
        for c in space.chars().chain(word.chars()) {
            if !line.is_empty() && word_width > width && used + advance(c) > width {
                lines.push(std::mem::take(&mut line));
                used = 0.0;
            }
            line.push(c);
            used += advance(c);
        }
    }
    if !line.is_empty() {
        lines.push(line);
    }
    lines
}
