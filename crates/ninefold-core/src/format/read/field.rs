//! The puzzle in a piece of text that a container has cut out: a field, a string or an element.
//! It may be prose around a grid or a literal, but never holds another table or document.

use super::beside::{Likeness, Part};
use super::container::prose::Prose;
use super::container::{json, object, rule_lines};
use super::notation::{list, literal_start, plain, variant};
use super::queue::Queue;
use super::settings::Settings;
use super::source::Source;
use super::syntax::parser;
use super::syntax::value::Value;
use super::{dataset, names};
use crate::format::error::{ParseError, Place, ReadError};
use crate::format::kinds::Format;
use crate::format::record::Record;
use crate::grid::Shape;
use crate::puzzle::Puzzle;

/// Reads text that must hold exactly one puzzle.
pub(in crate::format) fn read(text: &str, shape: Option<Shape>) -> Result<Puzzle, ParseError> {
    read_with(text, &Settings { shape, ..Settings::default() })
}

/// The same for someone's answer, in which cells that are named are never rules.
pub(in crate::format) fn read_attempt(
    text: &str,
    shape: Option<Shape>,
) -> Result<Puzzle, ParseError> {
    read_with(text, &Settings { shape, is_attempts: true, ..Settings::default() })
}

fn read_with(text: &str, settings: &Settings) -> Result<Puzzle, ParseError> {
    if settings.shape.is_none_or(|shape| shape == Shape::CLASSIC)
        && let Ok(cells) = text.as_bytes().try_into()
        && let Some(puzzle) = plain::puzzle(cells)
    {
        return Ok(puzzle);
    }
    if variant::iss::is_chain(text) {
        return variant::iss::read(text, Place::line(1), &[]);
    }
    let mut records = records_in(text, settings).into_iter();
    let first = records.next().ok_or_else(|| Place::line(1).not_a_puzzle(text))?;
    only(first, records.next())?.into_puzzle()
}

/// The first record, unless it is a puzzle and has company.
pub(super) fn only(first: Record, second: Option<Record>) -> Result<Record, ParseError> {
    let Some(second) = second.filter(|_| first.puzzle().is_ok()) else { return Ok(first) };
    let place = Place::line(second.line());
    Err(second.into_puzzle().err().unwrap_or_else(|| place.error("there is more than one puzzle")))
}

pub(in crate::format) fn read_all(text: &str, shape: Option<Shape>) -> Vec<Record> {
    records_in(text, &Settings { shape, ..Settings::default() })
}

fn records_in(text: &str, settings: &Settings) -> Vec<Record> {
    let is_one_line = !text.contains(['\n', '[', '{', '(']);
    let format = is_one_line.then_some(Format::Line);
    let settings = Settings { format, ..settings.clone() };
    let mut source = Source::from_text(text);
    let mut queue = Queue::default();
    queue.takes_maps = settings.gathers_rules();
    if let Err(error) = read_prose(&mut source, &settings, &mut queue) {
        queue.push_error(source.place().error(error.to_string()));
    }
    queue.release();
    std::iter::from_fn(|| queue.pop()).collect()
}

fn read_prose(
    source: &mut Source,
    settings: &Settings,
    queue: &mut Queue,
) -> Result<(), ReadError> {
    let mut prose = Prose::default();
    while source.peek(0)?.is_some() {
        let len = source.line_len()?;
        match rule_lines::literal_in(&source.buffered()[..len]) {
            None => prose.read_line(source, len, settings, queue)?,
            Some(at) => {
                prose.pause(settings, queue);
                let label = literal_start::skip_to(source, at);
                if names::is_solution(&label) {
                    queue.title = Some(label.clone());
                }
                let value = parser::parse(source)?.filter(|value| !value.is_prose());
                if let Some(value) =
                    value.and_then(|v| json::unless_rules(v, label, settings, queue))
                {
                    let puzzle = in_literal(&value, settings.shape);
                    queue.push(Record::read(value.place.line, Format::LeetCode, puzzle));
                }
            }
        }
        source.skip_refused_line()?;
    }
    prose.end(settings, queue);
    Ok(())
}

fn may_have_rules(item: &Value) -> bool {
    let is_data = || Part::unnamed(item.clone()).likeness(None) == Likeness::Sure;
    dataset::bears_on_puzzle(item.key())
        || matches!(item.key(), "size" | "formatVersion")
        || item.key.is_some() && is_data()
}

fn in_literal(value: &Value, shape: Option<Shape>) -> Result<Puzzle, ParseError> {
    let value = value.prompt_in_dialogue().unwrap_or(value);
    match (value.text(), value.items()) {
        (Some(text), _) => read(text, shape).map_err(|error| error.at(value.place)),
        (None, items) if items.iter().any(may_have_rules) => object::puzzle_in(value, shape, None),
        (None, [only]) => in_literal(only, shape),
        (None, items) if value.is_object() => {
            let rank = |item: &&Value| names::puzzle_rank(item.key()).unwrap_or(usize::MAX);
            let grids =
                items.iter().filter(|item| item.is_beyond_a_row() || rank(item) < usize::MAX);
            let best = grids.min_by_key(|item| (rank(item), names::is_solution(item.key())));
            in_literal(best.ok_or_else(|| value.place.not_a_puzzle(&value.to_json()))?, shape)
        }
        _ => list::read(value, shape),
    }
}
