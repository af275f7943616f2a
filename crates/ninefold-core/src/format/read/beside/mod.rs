//! Accounting for what stands beside the givens: other keys, columns, elements or lines.
//!
//! Each becomes a [`Part`], whatever it was cut from. `likeness` says whether a part could be a
//! rule. `groups` and `layer` find the groups of cells in it, `sums` their numbers, and `settle` the
//! one reading as cages or regions. A part that is surely a rule, and has no such reading, makes its
//! record `unsupported`. So nothing here needs to know what any program calls its keys.

mod atoms;
mod givens;
mod groups;
pub mod layer;
pub mod likeness;
mod settle;
pub mod solution;
mod sums;

pub use givens::keyed_by_cell;
pub use likeness::{Likeness, may_be_data};
pub use settle::may_allow_repeats;

use super::field;
use super::notation::cells;
use super::notation::variant::Fault;
use super::notation::variant::rule_names::mentions_rule;
use super::notation::variant::stated::Origin;
use super::source::Source;
use super::syntax::parser;
use super::syntax::value::{Data, Value};
use crate::format::error::{ParseError, ParseErrorKind, Place, excerpt};
use crate::grid::{Grid, Shape};
use crate::puzzle::Puzzle;
use crate::rules::{Rule, Rules};

/// More parts than this are not searched for sums, which would take quadratic time.
const MOST_PARTS: usize = 64;

const HOW_TO_STATE: &str = "state it in JSON under \"rules\", as in {\"rule\": \"thermometer\", \
    \"cells\": [\"r1c1\", \"r1c2\"]}, or remove it if it is no rule";
const HOW_TO_SETTLE: &str = "name the cells as r1c2 and the sums by label, or add the solution";

#[derive(Clone)]
pub struct Part {
    /// Its key or its heading, if it has one.
    pub name: String,
    pub value: Value,
    pub origin: Origin,
    pub standing: Standing,
}

/// What is known of a part apart from its structure.
#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    Unknown,
    /// Its name or its place says that it is a rule.
    Rule,
    /// Its name says that it is about playing, as `moves` does. It is used only if it adds up.
    Play,
    /// Its name hints at a rule, whatever its structure.
    Suspect,
}

/// What the parts make of a puzzle.
pub struct Applied {
    pub puzzle: Puzzle,
    /// For each part, whether it became rules.
    pub is_used: Vec<bool>,
    /// The text of the other parts that may be rules: those that are words, and those that are data.
    pub doubtful_words: String,
    pub doubtful_data: String,
}

/// A literal in any language if the text is just one, and otherwise the text as it is.
pub fn value_of(text: &str) -> Value {
    let mut source = Source::from_text(text);
    let is_literal = text.starts_with(['[', '{', '(']);
    let parsed = is_literal.then(|| parser::parse(&mut source).ok()).flatten().flatten();
    let is_whole = |value: &Value| {
        value.fault().is_none() && !source.buffered().iter().any(u8::is_ascii_alphanumeric)
    };
    parsed.filter(is_whole).unwrap_or_else(|| Value::new(Place::line(1), Data::Quoted(text.into())))
}

impl Part {
    pub fn unnamed(value: Value) -> Self {
        Self { name: String::new(), value, origin: Origin::default(), standing: Standing::Unknown }
    }

    /// `side` is the grid's, if it is known.
    pub fn likeness(&self, side: Option<usize>) -> Likeness {
        match self.standing {
            Standing::Rule => Likeness::Sure,
            Standing::Suspect => likeness::of_value(&self.value, side).max(Likeness::Possible),
            _ => likeness::of_value(&self.value, side),
        }
    }

    /// Whether it is a field that reads as these givens and no rule, as a prompt or a list of cells may.
    fn holds_only(&self, givens: &Grid) -> bool {
        let is_field = self.standing == Standing::Unknown;
        let is_same = |read: Puzzle| !read.has_rules() && read.givens() == givens;
        if is_field && self.value.items().iter().any(cells::is_cell_or_row) {
            let read = cells::in_list(&self.value, Some(givens.shape()));
            return read.is_ok_and(|read| !read.has_unapplied() && is_same(read));
        }
        // For loose lines, or with no given, reading it would lead back here with the same text.
        let is_other_text = is_field && givens.filled_count() > 0;
        let Some(text) = self.value.text().filter(|_| is_other_text) else { return false };
        [Some(givens.shape()), None]
            .into_iter()
            .any(|shape| field::read(text, shape).is_ok_and(is_same))
    }

    /// Whether it is a game's state as our own JSON has it. A few entries look like a mask, and the
    /// marks of a board that is no square like lists of cells.
    fn is_our_play_on(&self, shape: Shape) -> bool {
        match (self.name.as_str(), self.value.text()) {
            ("entries", Some(text)) => field::read(text, Some(shape)).is_ok(),
            ("marks" | "notes", None) => {
                !shape.is_one_square() && self.value.items().len() == shape.cell_count()
            }
            _ => false,
        }
    }

    /// The error for a part that is not applied.
    pub fn refusal(&self, cause: &str, place: Place) -> ParseError {
        let what = match self.name.as_str() {
            "" => excerpt(self.value.to_field().trim().lines().next().unwrap_or_default()),
            name => excerpt(name),
        };
        let cause = match cause {
            "" => {
                format!("{what} could be a rule, and is not supported in this form; {HOW_TO_STATE}")
            }
            _ => format!("{what} could be a rule, but {cause}"),
        };
        place.error_of(ParseErrorKind::Unsupported, cause)
    }
}

/// The shapes that a variant may have, with the commonest first.
fn shapes() -> impl Iterator<Item = Shape> {
    let others = (4..=Rules::LARGEST_SIDE).filter(|&side| side != 9);
    [9].into_iter().chain(others).filter_map(Shape::for_variant)
}

/// The whole numbers in a text, in order.
pub fn numbers_in(text: &str) -> impl Iterator<Item = u32> + use<> {
    atoms::in_text(text).into_iter().filter_map(|atom| atom.number())
}

/// Whether a text is all the cages of a killer, with their sums.
pub fn is_killer(text: &str) -> bool {
    have_killer(&[Part::unnamed(value_of(text))])
}

/// What keeps a text from being all the cages of a 9×9 killer, if it comes close.
pub fn fault_of_cages(text: &str) -> Option<String> {
    let part = Part { standing: Standing::Rule, ..Part::unnamed(value_of(text)) };
    settle::readings(&[part], 0, Shape::CLASSIC, None).err()
}

/// Whether the parts have all the cages of a killer, with their sums.
pub fn have_killer(parts: &[Part]) -> bool {
    let Some(shape) = shape_of(parts) else { return false };
    let has_cages = |readings: Vec<_>| readings.iter().any(settle::Reading::has_cages);
    (0..parts.len()).any(|index| settle::readings(parts, index, shape, None).is_ok_and(has_cages))
}

/// The shape of the grid that the parts divide up, for a puzzle that comes without givens.
pub fn shape_of(parts: &[Part]) -> Option<Shape> {
    let parts = &parts[..parts.len().min(MOST_PARTS)];
    let of_part = |part: &Part| {
        let is_long = part.value.text().is_none_or(|text| text.len() >= 16);
        let map = is_long.then(|| layer::Layer::of(&part.value)).flatten();
        let map = map.filter(layer::Layer::is_map);
        groups::divided_shapes(&part.value, shapes()).into_iter().chain(map.map(|map| map.shape))
    };
    let divided: Vec<Shape> = parts.iter().flat_map(of_part).collect();
    shapes().find(|shape| divided.contains(shape))
}

/// Adds the cages and the regions in the parts, and refuses any other rule.
pub fn apply(
    parts: &[Part],
    mut puzzle: Puzzle,
    solution: Option<&Grid>,
    place_of: &dyn Fn(Origin) -> Place,
) -> Result<Applied, ParseError> {
    let side = puzzle.shape().side();
    let likenesses: Vec<Likeness> = parts.iter().map(|part| part.likeness(Some(side))).collect();
    let mut is_used = vec![false; parts.len()];
    let mut faults = vec![String::new(); parts.len()];
    let mut has_cages = puzzle.rules().iter().any(|rule| matches!(rule, Rule::Cage(_)));
    let mut doubtful_data = String::new();
    let searched = &parts[..parts.len().min(MOST_PARTS)];
    // A list of numbers in text shows itself to be cages only by its arithmetic.
    let is_worth_trying = |&index: &usize| likenesses[index] > Likeness::Plain;
    // Other programs' cages and regions are recognised by how they divide an ordinary grid.
    let may_be_divided = puzzle.shape().is_ordinary() && side <= Rules::LARGEST_SIDE;
    for index in (0..searched.len()).filter(is_worth_trying).filter(|_| may_be_divided) {
        let (part, place) = (&parts[index], place_of(parts[index].origin));
        let readings = match settle::readings(searched, index, puzzle.shape(), solution) {
            Ok(readings) if readings.is_empty() => continue,
            Ok(readings) => readings,
            Err(cause) => {
                faults[index] = cause;
                continue;
            }
        };
        let reading = settle::choose(readings, &puzzle, solution)
            .map_err(|cause| part.refusal(&format!("{cause}; {HOW_TO_SETTLE}"), place))?;
        if puzzle.sukaku().is_some() && !reading.has_cages() {
            return Err(part.refusal("the pencil marks were read with the usual boxes", place));
        }
        let before = puzzle.rules().as_slice().len();
        let has_regions = puzzle.rules().iter().any(|rule| matches!(rule, Rule::Jigsaw(_)));
        puzzle =
            reading.add_to(puzzle).map_err(|error| match has_regions && !reading.has_cages() {
                true => part.refusal("it is a second set of regions", place),
                false => Fault::from(error).at(place),
            })?;
        let is_news = puzzle.rules().as_slice().len() > before;
        if reading.has_cages() && std::mem::replace(&mut has_cages, true) && is_news {
            return Err(part.refusal("it is a second set of cages", place));
        }
        is_used[index] = true;
        if let Some(sums_part) = reading.sums_part {
            is_used[sums_part] = true;
        }
        if puzzle.givens().filled_count() == 0
            && let Some(givens) = givens::in_cages(&part.value, puzzle.shape())
        {
            puzzle = puzzle.with_givens(givens);
        }
        if let Some(key) = groups::second_list(&part.value) {
            doubtful_data += &format!("{key}, in {}\n", part.name);
        }
    }
    for (index, part) in searched.iter().enumerate() {
        if has_cages && !is_used[index] && puzzle.givens().filled_count() == 0 {
            let grids = givens::listed(part, puzzle.shape());
            let Some(givens) = settle::choose_givens(grids, &puzzle, solution) else { continue };
            puzzle = puzzle.with_givens(givens);
            is_used[index] = true;
        }
    }
    let is_left = |&index: &usize| {
        !is_used[index]
            && parts[index].standing != Standing::Play
            && likenesses[index] > Likeness::Plain
            && !likeness::repeats_givens(&parts[index].value, puzzle.givens())
            && !settle::repeats_cages(&parts[index].value, &puzzle)
            && !parts[index].holds_only(puzzle.givens())
            && !parts[index].is_our_play_on(puzzle.shape())
    };
    let left: Vec<usize> = (0..parts.len()).filter(is_left).collect();
    let with_fault = left.iter().find(|&&index| !faults[index].is_empty());
    // Beside a variant, a key such as `cageColours` is about the rules that it has.
    let is_named_rule =
        |part: &Part| mentions_rule(&part.name) && part.standing == Standing::Suspect;
    let sure = left.iter().find(|&&index| {
        likenesses[index] == Likeness::Sure || is_named_rule(&parts[index]) && !puzzle.has_rules()
    });
    if let Some(&index) = with_fault.or(sure) {
        return Err(parts[index].refusal(&faults[index], place_of(parts[index].origin)));
    }
    let mut doubtful_words = String::new();
    for Part { name, value, .. } in left.into_iter().map(|index| &parts[index]) {
        let doubts = if value.text().is_some() { &mut doubtful_words } else { &mut doubtful_data };
        let colon = if name.is_empty() { "" } else { ": " };
        *doubts += &format!("{name}{colon}{}\n", value.to_field());
    }
    Ok(Applied { puzzle, is_used, doubtful_words, doubtful_data })
}

/// Whether digits that were read as givens are rather a map of regions.
#[inline]
pub fn is_map(digits: &Grid) -> bool {
    let values = digits.values();
    let is_repeat = |(a, b): (&u8, &u8)| usize::from(a == b && *a > 0);
    let repeats = |step: usize| values.iter().zip(&values[step..]).map(is_repeat).sum::<usize>();
    if (repeats(1) + repeats(digits.shape().side())) * 4 < values.len() {
        return false;
    }
    digits.shape().is_one_square()
        && layer::Layer::of_digits(digits).is_some_and(|layer| layer.is_map())
}

/// Whether a value is an object such as `{"row": 1, "column": 2}`.
pub fn is_cell(value: &Value) -> bool {
    super::notation::cells::row_and_column(value).is_some()
}
