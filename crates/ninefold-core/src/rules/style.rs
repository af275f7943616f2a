//! A setter's own words and colour for a rule.

use super::decoration::Decoration;
use super::error::RuleError;
use super::geometry;
use super::rule::Rule;
use super::set::Rules;
use crate::grid::Cell;
use crate::ink::{Colour, hex};
use serde::Serialize;
use serde_json::Value;

const COLOURS: [(&str, Colour); 11] = [
    ("red", [0xf2, 0x7c, 0x75]),
    ("orange", [0xff, 0xb3, 0x5c]),
    ("yellow", [0xf3, 0xd6, 0x5c]),
    ("green", [0x7f, 0xdf, 0x86]),
    ("teal", [0x7f, 0xd6, 0xcf]),
    ("blue", [0x7f, 0xb8, 0xf5]),
    ("purple", [0xc0, 0x9a, 0xf0]),
    ("pink", [0xf7, 0xa8, 0xd0]),
    ("brown", [0xc2, 0x95, 0x6b]),
    ("grey", [0xb4, 0xb4, 0xb4]),
    ("gray", [0xb4, 0xb4, 0xb4]),
];

/// A rule with the setter's own sentence or colour, in place of ours. In JSON these are two more
/// keys of the rule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Styled {
    /// The rule.
    #[serde(flatten, serialize_with = "as_value")]
    pub rule: Box<Rule>,
    /// What players are told.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sentence: Option<String>,
    /// Its red, green and blue.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "as_hex")]
    pub colour: Option<[u8; 3]>,
}

/// Flattening a rule into itself directly would give its serialiser a type without end.
fn as_value<S: serde::Serializer>(rule: &Rule, serializer: S) -> Result<S::Ok, S::Error> {
    serde_json::to_value(rule).map_err(serde::ser::Error::custom)?.serialize(serializer)
}

fn as_hex<S: serde::Serializer>(colour: &Option<Colour>, serializer: S) -> Result<S::Ok, S::Error> {
    colour.map(hex).serialize(serializer)
}

impl Styled {
    /// A rule with the values of its keys `sentence` and `colour`, either of which may be null.
    pub(super) fn from_json(
        rule: Rule,
        sentence: &Value,
        colour: &Value,
    ) -> Result<Rule, RuleError> {
        let fault = |cause: String| RuleError::malformed(rule.name(), cause);
        let sentence = match sentence {
            Value::Null => None,
            Value::String(text) if !text.trim().is_empty() => Some(text.clone()),
            _ => return Err(fault("the sentence must be a text, and not an empty one".into())),
        };
        let colour = match colour {
            Value::Null => None,
            value => Some(value.as_str().and_then(colour_named).ok_or_else(|| {
                let names: Vec<&str> = COLOURS.iter().map(|&(name, _)| name).collect();
                fault(format!("the colour must be like #ff8800, or one of {}", names.join(", ")))
            })?),
        };
        Ok(match (&sentence, colour) {
            (None, None) => rule,
            (None, Some(_)) if matches!(rule, Rule::Indexing(_)) => {
                return Err(fault("our sentence names its colour, so give a sentence too".into()));
            }
            _ => Rule::Styled(Self { rule: Box::new(rule), sentence, colour }),
        })
    }

    /// Lines and shades take the colour. If there are none, the rule's cells are tinted with it.
    /// Our remarks go with our sentence.
    pub(super) fn paint(&self, decorations: &mut Vec<Decoration>) {
        if self.sentence.is_some() {
            decorations.retain(|decoration| !matches!(decoration, Decoration::Remark(_)));
        }
        let Some(colour) = self.colour else { return };
        let shade = |cells: Vec<Cell>| Decoration::Shade { cells, colour: tint(colour) };
        let mut is_shown = false;
        for decoration in decorations.iter_mut() {
            match decoration {
                Decoration::Line(line) => line.pen.colour = colour,
                Decoration::Guide { pen, .. } => pen.colour = colour,
                Decoration::Shade { cells, .. } | Decoration::Area(cells) => {
                    *decoration = shade(std::mem::take(cells));
                }
                _ => continue,
            }
            is_shown = true;
        }
        if !is_shown && !self.rule.cells().is_empty() {
            decorations.push(shade(self.rule.cells()));
        }
    }

    /// A rule that is only a shade gets a small letter if its cells could pass for those of another
    /// with its sentence. Our own sentences name the cells, but a setter's need not.
    pub(super) fn part_from_its_like(&self, decorations: &mut Vec<Decoration>, rules: &Rules) {
        let shaded = |decoration: &Decoration| match decoration {
            Decoration::Shade { cells, .. } => Some(cells.clone()),
            _ => None,
        };
        let is_about_each_cell = matches!(*self.rule, Rule::Indexing(_));
        let own: Option<Vec<Vec<Cell>>> = decorations.iter().map(shaded).collect();
        let Some(own) = own.filter(|_| self.sentence.is_some() && !is_about_each_cell) else {
            return;
        };
        let is_alike = |other: &&Rule| match other {
            Rule::Styled(other) => other.sentence == self.sentence && other != self,
            _ => false,
        };
        let mut groups = own.clone();
        groups.extend(rules.as_stated().iter().filter(is_alike).map(Rule::cells));
        for (index, cells) in own.into_iter().enumerate().filter(|(_, cells)| cells.len() > 1) {
            let mut others = groups.iter().enumerate().filter(|&(other, _)| other != index);
            let is_in_pieces = geometry::pieces(&cells).len() > 1;
            if others.any(|(_, other)| is_in_pieces || geometry::meet(&cells, other)) {
                decorations.push(Decoration::Group(cells));
            }
        }
    }
}

/// Light enough that digits can be read on it.
fn tint(colour: Colour) -> Colour {
    colour.map(|part| u8::MAX - (u8::MAX - part) / 2)
}

fn colour_named(name: &str) -> Option<Colour> {
    let Some(digits) = name.strip_prefix('#') else {
        return COLOURS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|own| own.1);
    };
    let values = digits.chars().map(|c| c.to_digit(16).map(|value| value as u8));
    match values.collect::<Option<Vec<u8>>>()?[..] {
        [red, green, blue] => Some([red, green, blue].map(|part| 17 * part)),
        [a, b, c, d, e, f] => Some([16 * a + b, 16 * c + d, 16 * e + f]),
        _ => None,
    }
}
