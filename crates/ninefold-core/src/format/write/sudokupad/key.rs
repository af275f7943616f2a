//! Saying which drawing a sentence speaks of. A printed page has a sample beside each sentence, but
//! a link has only words: a colour where that is enough, and otherwise the cells.

use super::Item;
use crate::format::telling::Telling;
use crate::ink::Colour;
use crate::rules::decoration::{Decoration, End, Frame};
use crate::rules::{Rule, Rules};
use std::collections::BTreeMap;

/// All that a player could be told of a decoration's look.
#[derive(Clone, Copy, PartialEq)]
enum Look {
    /// Its colour, and what it starts with.
    Line(&'static str, &'static str),
    Shade(&'static str),
    /// Its colour is whichever is free.
    Area,
    Cage,
    Diagonal,
    Outside(&'static str),
}

impl Look {
    /// A symbol has none, since its own sentence describes it.
    fn of(decoration: &Decoration) -> Option<Self> {
        Some(match decoration {
            Decoration::Line(line) => {
                Self::Line(colour_name(line.pen.colour), start_name(&line.ends[0]))
            }
            Decoration::Shade { colour, .. } => Self::Shade(colour_name(*colour)),
            Decoration::Area(_) => Self::Area,
            Decoration::Cage { .. } => Self::Cage,
            Decoration::Outside { step, .. } if step.0 != 0 && step.1 != 0 => Self::Diagonal,
            Decoration::Outside { frame, .. } => Self::Outside(framing(*frame)),
            _ => return None,
        })
    }

    fn could_pass_for(self, other: Self) -> bool {
        self == other
            || matches!((self, other), (Self::Area, Self::Shade(_)) | (Self::Shade(_), Self::Area))
    }

    fn in_words(self) -> Option<String> {
        match self {
            Self::Line(colour, start) => Some(format!("Such lines are {colour}{start}.")),
            Self::Shade(colour) => Some(format!("Such cells are {colour}.")),
            Self::Outside(framing) => Some(format!("Such numbers {framing}.")),
            _ => None,
        }
    }
}

/// What to add to each sentence that needs it. The cells of `unclear` rules are always named.
pub(super) fn of(items: &[Item], unclear: &[&Rule], rules: &Rules) -> BTreeMap<String, String> {
    let mut looks: Vec<(String, Look)> = Vec::new();
    for item in items {
        let look = Look::of(&item.decoration).map(|look| (Telling::sentence(item.rule), look));
        looks.extend(look.filter(|look| !looks.contains(look)));
    }
    let mut additions: BTreeMap<String, Vec<String>> = BTreeMap::new();
    let mut confusable = Vec::new();
    for (sentence, look) in &looks {
        let mut others = looks.iter().filter(|(own, _)| own != sentence);
        if others.any(|(_, other)| look.could_pass_for(*other)) {
            confusable.push(sentence);
        } else {
            additions.entry(sentence.clone()).or_default().extend(look.in_words());
        }
    }

    let mut listings: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for rule in rules.as_shown() {
        let sentence = Telling::sentence(rule);
        if confusable.contains(&&sentence) || unclear.contains(&rule) {
            listings.entry(sentence).or_default().extend(Telling::places(rule, rules));
        }
    }
    for (sentence, places) in listings.into_iter().filter(|(_, places)| !places.is_empty()) {
        let lead = if confusable.contains(&&sentence) { "Where" } else { "To be clear" };
        let text = Telling::paragraph(&format!("{lead}: {}.", places.join("; ")));
        additions.entry(sentence).or_default().push(text);
    }
    additions.retain(|_, texts| !texts.is_empty());
    additions.into_iter().map(|(sentence, texts)| (sentence, texts.join(" "))).collect()
}

const fn framing(frame: Frame) -> &'static str {
    match frame {
        Frame::None => "have no frame",
        Frame::Circle => "are in circles",
        Frame::Square => "are in squares",
        Frame::DashedSquare => "are in dashed squares",
        Frame::Diamond => "are in diamonds",
        Frame::Hexagon => "are in hexagons",
    }
}

const fn start_name(start: &End) -> &'static str {
    match start {
        End::Plain | End::Arrowhead => "",
        End::Bulb => ", with a bulb",
        End::HollowBulb => ", with a hollow bulb",
        End::Circle | End::BarbedCircle => ", with a circle",
        End::Diamond => ", with diamonds",
        End::Pill(_) => ", with a pill",
    }
}

/// By its hue, so that a pale colour has the name of the strong one.
fn colour_name(colour: Colour) -> &'static str {
    /// Each name, with the hue in degrees at which the next one starts.
    const HUES: [(&str, f32); 8] = [
        ("red", 15.0),
        ("orange", 40.0),
        ("yellow", 70.0),
        ("green", 160.0),
        ("teal", 190.0),
        ("blue", 250.0),
        ("purple", 295.0),
        ("pink", 345.0),
    ];
    /// The least spread of red, green and blue that is seen as a colour.
    const LEAST_CHROMA: f32 = 20.0;
    let [red, green, blue] = colour.map(f32::from);
    if red.max(green).max(blue) - red.min(green).min(blue) <= LEAST_CHROMA {
        return "grey";
    }
    let angle = (3_f32.sqrt() * (green - blue)).atan2(2.0 * red - green - blue);
    let hue = angle.to_degrees().rem_euclid(360.0);
    HUES.iter().find(|&&(_, end)| hue < end).map_or("red", |&(name, _)| name)
}
