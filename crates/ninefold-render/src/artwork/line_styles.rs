//! Telling kinds of line apart without colour. Of the kinds in a puzzle that have the same ends,
//! the first is plain, and each other has a pattern along it or a letter on it.

use super::Item;
use ninefold_core::ink::{Colour, Pen, WHITE};
use ninefold_core::rules::decoration::{Decoration, Line};
use std::collections::HashMap;
use std::mem::discriminant;

/// A line this wide has room for a pattern.
pub(super) const BROAD: f32 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Style {
    Plain,
    Patterned { pattern: Pattern, is_dark: bool },
    Lettered(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Pattern {
    Stripe,
    Dots,
    Dashes,
}

const PATTERNS: [Pattern; 3] = [Pattern::Stripe, Pattern::Dots, Pattern::Dashes];

impl Style {
    /// The pen that draws the pattern over a line.
    pub fn overlay(self, line: Pen) -> Option<Pen> {
        let Self::Patterned { pattern, is_dark } = self else { return None };
        let colour = if is_dark { darker(line.colour) } else { WHITE };
        Some(match pattern {
            Pattern::Stripe => Pen::new(0.22 * line.width, colour),
            Pattern::Dots => Pen::new(0.42 * line.width, colour).dotted(0.25),
            Pattern::Dashes => Pen::new(0.26 * line.width, colour).dashed(0.2, 0.133),
        })
    }
}

fn darker(colour: Colour) -> Colour {
    colour.map(|channel| channel - channel / 3)
}

/// The style of each kind of line, by its sentence.
pub(super) struct Styles<'a>(HashMap<&'a str, Style>);

impl<'a> Styles<'a> {
    pub fn of(items: &'a [Item]) -> Self {
        let mut styles = HashMap::new();
        let mut kinds: Vec<&Line> = Vec::new();
        let mut numbers = 1..;
        for item in items {
            let Decoration::Line(line) = &item.decoration else { continue };
            if styles.contains_key(item.sentence.as_str()) {
                continue;
            }
            let style = match kinds.iter().filter(|other| look_alike(line, other)).count() {
                0 => Style::Plain,
                earlier if line.pen.width >= BROAD && earlier <= 2 * PATTERNS.len() => {
                    let pattern = PATTERNS[(earlier - 1) % PATTERNS.len()];
                    Style::Patterned { pattern, is_dark: earlier > PATTERNS.len() }
                }
                _ => Style::Lettered(numbers.next().unwrap_or_default()),
            };
            styles.insert(item.sentence.as_str(), style);
            kinds.push(line);
        }
        Self(styles)
    }

    pub fn of_item(&self, item: &Item) -> Style {
        self.0.get(item.sentence.as_str()).copied().unwrap_or(Style::Plain)
    }
}

fn look_alike(a: &Line, b: &Line) -> bool {
    let ends = |line: &Line| line.ends.each_ref().map(discriminant);
    ends(a) == ends(b) && a.pen.dashes == b.pen.dashes
}
