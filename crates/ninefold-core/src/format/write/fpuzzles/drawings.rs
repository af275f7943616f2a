//! The drawings that go with a link's rules. SudokuPad shows nothing for a key that only a user
//! script knows, and neither does f-puzzles without that script.

use super::places::{names, outside, path};
use crate::format::fpuzzles_keys::OWN_TAG;
use crate::grid::Cell;
use crate::ink::Colour;
use crate::rules::geometry::offset;
use crate::rules::{Axis, Rule, Rules, Thermometer};
use serde_json::{Value, json};

/// Lines that meet have different ones.
const WIDTHS: [f64; 4] = [0.4, 0.27, 0.17, 0.09];
/// One for each difference that a puzzle's whispers have.
const WHISPER_COLOURS: [(&str, Colour); 4] = [
    ("green", [0x67, 0xf0, 0x67]),
    ("orange", [0xff, 0x9a, 0x00]),
    ("red", [0xf0, 0x50, 0x50]),
    ("brown", [0xa0, 0x70, 0x40]),
];

struct Stroke {
    colour: Colour,
    cells: Vec<Cell>,
    level: usize,
}

#[derive(Default)]
pub(super) struct Drawings {
    /// Each with the key of the list that it belongs in.
    pub items: Vec<(&'static str, Value)>,
    /// The sentences that say which drawing is which.
    pub legend: Vec<String>,
    strokes: Vec<Stroke>,
    whisper_differences: Vec<u32>,
}

impl Drawings {
    /// The error is the name of a rule that could not be told from the others.
    pub fn of(rules: &Rules) -> Result<Self, &'static str> {
        let has_xv = rules.iter().any(|rule| matches!(rule, Rule::Xv(_) | Rule::NegativeXv(_)));
        let mut drawings = Self::default();
        for rule in rules {
            drawings.line(rule).ok_or(rule.name())?;
            drawings.symbols(rule, has_xv);
        }
        // The narrower a line is, the later it must be drawn.
        let level_of = |item: &Value| WIDTHS.iter().position(|&width| item["width"] == width);
        drawings.items.sort_by_key(|(_, item)| level_of(item));
        Ok(drawings)
    }

    pub fn explain(&mut self, sentence: &str) {
        if !self.legend.iter().any(|known| known == sentence) {
            self.legend.push(sentence.to_owned());
        }
    }

    fn add(&mut self, list: &'static str, tag: &str, mut item: Value) {
        item["fromConstraint"] = tag.into();
        self.items.push((list, item));
    }

    pub fn text(&mut self, tag: &str, cells: Value, text: String, size: f64) {
        self.add(
            "text",
            tag,
            json!({"cells": cells, "value": text, "fontC": "#000000", "size": size}),
        );
    }

    fn line(&mut self, rule: &Rule) -> Option<()> {
        let whispers;
        let (kind, (colour_name, colour)) = match rule {
            Rule::Whisper(line) => {
                whispers = format!("Whisper lines of {} or more", line.difference);
                (whispers.as_str(), self.whisper_colour(line.difference)?)
            }
            Rule::Renban(_) => ("Renban lines", ("purple", [0xd0, 0x67, 0xf0])),
            Rule::Nabner(_) => ("Nabner lines", ("yellow", [0xe6, 0xc8, 0x4b])),
            Rule::RegionSum(_) => ("Region-sum lines", ("blue", [0x2e, 0xcb, 0xff])),
            Rule::Zipper(_) => ("Zipper lines", ("lavender", [0xc9, 0xb3, 0xff])),
            Rule::Entropic(_) => ("Entropic lines", ("peach", [0xff, 0xcc, 0xaa])),
            Rule::Modular(_) => ("Modular lines", ("teal", [0x33, 0xbb, 0xaa])),
            Rule::Palindrome(_) => ("Palindrome lines", ("dark grey", [0x99; 3])),
            Rule::DoubleArrow(_) => ("Double arrows", ("pink", [0xff, 0x8f, 0xbf])),
            Rule::Lockout(_) => ("Lockout lines", ("pale blue", [0xaa, 0xbe, 0xef])),
            Rule::Thermometer(Thermometer { slow: true, .. }) => {
                ("Slow thermometers", ("sea green", [0xa8, 0xd8, 0xc0]))
            }
            _ => return Some(()),
        };
        self.explain(&format!("{kind} are {colour_name}."));
        self.stroke(rule, colour)?;
        let cells = path(rule);
        let ends = [cells[0], cells[cells.len() - 1]];
        let (list, size, angle, ends) = match rule {
            Rule::DoubleArrow(_) => ("circle", 0.8, 0, &ends[..]),
            Rule::Lockout(_) => ("rectangle", 0.6, 45, &ends[..]),
            Rule::Thermometer(_) => ("circle", 0.8, 0, &ends[..1]),
            _ => return Some(()),
        };
        for &cell in ends {
            let mut shape = shape(names(&[cell]), size, "#FFFFFF", &hex(colour));
            shape["angle"] = angle.into();
            self.add(list, tag(rule), shape);
        }
        Some(())
    }

    fn whisper_colour(&mut self, difference: u32) -> Option<(&'static str, Colour)> {
        if !self.whisper_differences.contains(&difference) {
            self.whisper_differences.push(difference);
        }
        let index = self.whisper_differences.iter().position(|&known| known == difference)?;
        WHISPER_COLOURS.get(index).copied()
    }

    /// A line must not cover one of another kind, nor run into one of its own as if it went on.
    fn stroke(&mut self, rule: &Rule, colour: Colour) -> Option<()> {
        let cells = path(rule);
        let may_join = matches!(
            rule,
            Rule::Whisper(_) | Rule::Thermometer(_) | Rule::DoubleArrow(_) | Rule::Lockout(_)
        );
        let runs_into = |other: &Stroke| {
            other.colour == colour && !may_join && cells.iter().any(|c| other.cells.contains(c))
        };
        let covers = |other: &Stroke| other.colour != colour && share_a_step(&cells, &other.cells);
        let is_taken = |level: usize| {
            let mut others = self.strokes.iter().filter(|other| other.level == level);
            others.any(|other| runs_into(other) || covers(other))
        };
        let level = (0..WIDTHS.len()).find(|&level| !is_taken(level))?;
        let mut shade = colour;
        if self.strokes.iter().any(runs_into) {
            shade = colour.map(|part| part - part / 6 * level as u8);
            self.explain("Lines of different widths are separate, even where they meet.");
        }
        let line =
            json!({"lines": [names(&cells)], "outlineC": hex(shade), "width": WIDTHS[level]});
        self.add("line", tag(rule), line);
        self.strokes.push(Stroke { colour, cells, level });
        Some(())
    }

    fn symbols(&mut self, rule: &Rule, has_xv: bool) {
        let cells = rule.cells();
        match rule {
            Rule::XSum(clue) => {
                self.framed(rule, "circle", clue.sum);
                self.explain("X-sums are in circles.");
            }
            Rule::Skyscraper(clue) => {
                self.framed(rule, "rectangle", clue.count);
                self.explain("Skyscraper numbers are in squares.");
            }
            Rule::GreaterThan(_) => {
                let sign = match offset(cells[0], cells[1]) {
                    (0, 1) => ">",
                    (0, _) => "<",
                    (1, _) => "∨",
                    _ => "∧",
                };
                if has_xv {
                    self.add("circle", tag(rule), shape(names(&cells), 0.45, "#FFFFFF", "#000000"));
                    self.explain("Greater-than signs are in circles, and a V is not.");
                }
                self.text(tag(rule), names(&cells), sign.to_owned(), 0.8);
            }
            // The tints let lines show through, and each other.
            Rule::Indexing(mark) => {
                let (size, tint) = match mark.gives {
                    Axis::Column => (0.9, "#FF000030"),
                    Axis::Row => (0.7, "#0000FF30"),
                };
                self.add("rectangle", tag(rule), shape(names(&cells), size, tint, tint));
            }
            _ => {}
        }
    }

    fn framed(&mut self, rule: &Rule, frame: &'static str, number: u32) {
        let place = json!([outside(rule)]);
        self.add(frame, tag(rule), shape(place.clone(), 0.75, "#FFFFFF", "#000000"));
        self.text(tag(rule), place, number.to_string(), 0.7);
    }
}

/// The key of the scripted rule that a drawing is the twin of.
fn tag(rule: &Rule) -> &'static str {
    super::script_key(rule).unwrap_or(OWN_TAG)
}

fn share_a_step(first: &[Cell], second: &[Cell]) -> bool {
    let is_same = |a: &[Cell], b: &[Cell]| a == b || (a[0], a[1]) == (b[1], b[0]);
    first.windows(2).any(|a| second.windows(2).any(|b| is_same(a, b)))
}

fn shape(cells: Value, size: f64, fill: &str, outline: &str) -> Value {
    json!({"cells": cells, "baseC": fill, "outlineC": outline, "width": size, "height": size})
}

fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02X}{green:02X}{blue:02X}")
}
