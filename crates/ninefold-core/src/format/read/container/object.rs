//! One record of a literal: a string, a list, or an object with its keys as fields.

use super::collection::is_killer;
use super::data_frame;
use crate::format::error::{ParseError, ParseErrorKind, Place, excerpt};
use crate::format::kinds::Format;
use crate::format::loss::Loss;
use crate::format::puzzle_json::sets_of;
use crate::format::read::beside::{self, Likeness, Part};
use crate::format::read::dataset::{Fields, has_blanks, or_as_rules, read_with_rules};
use crate::format::read::notation::list;
use crate::format::read::notation::variant::{self, stated::Origin, stated::Stated};
use crate::format::read::queue::Queue;
use crate::format::read::settings::Settings;
use crate::format::read::syntax::parser::unpack;
use crate::format::read::syntax::value::{Data, Value};
use crate::format::read::{column, field, names};
use crate::format::record::{Record, Texts};
use crate::grid::Shape;
use crate::puzzle::Puzzle;
use serde_json::value::RawValue;
use std::cell::RefCell;
use std::collections::{HashMap, HashSet};

pub fn record_of(value: &Value, settings: &Settings, queue: &mut Queue) -> Record {
    let column = column::for_record(value, settings);
    if let Some(text) = value.text().filter(|_| settings.is_attempts) {
        // Its words say whether a grid in it is the answer.
        let attempt = field::read_attempt(text, settings.shape).map_err(|e| e.at(value.place));
        let mut record = Record::read(value.place.line, Format::Json, attempt);
        *record.texts_mut() =
            Texts { values: vec![text.into()], puzzle_field: Some(0), ..Texts::default() };
        return record;
    }
    if !value.is_object() || beside::keyed_by_cell(value, settings.shape).is_some() {
        let format = if value.text().is_some() { Format::Line } else { Format::LeetCode };
        let puzzle = puzzle_in(value, settings.shape, column);
        let puzzle = or_as_rules(puzzle, || value.to_field(), &Stated::default(), value.place);
        return Record::read(value.place.line, format, puzzle);
    }
    let mut texts = texts_of(value);
    let (puzzle, rules) = in_object(value, &mut texts, settings.shape, column, settings);
    if rules.has_prose {
        queue.lose(Loss::ProseRules);
    }
    texts.stored_solution = puzzle.as_ref().ok().and_then(|own| rules.stored_solution(own.shape()));
    let mut record = Record::read(value.place.line, Format::Json, puzzle);
    *record.texts_mut() = texts;
    record
}

pub fn puzzle_in(
    value: &Value,
    shape: Option<Shape>,
    column: Option<&str>,
) -> Result<Puzzle, ParseError> {
    if let Some(list) = unpack(value) {
        return puzzle_in(&list, shape, column);
    }
    if let Some(prompt) = value.prompt_in_dialogue() {
        return puzzle_in(prompt, shape, None);
    }
    match value.text() {
        Some(text) => field::read(text, shape).map_err(|error| match error.line() {
            1 => error.within(value.place.right(1)),
            // The lines of a string are not lines of the input.
            _ => error.at(value.place),
        }),
        None if value.is_object() => {
            if let Some(reading) = variant::in_object(value) {
                return Ok(reading?.puzzle);
            }
            if let Some(givens) = beside::keyed_by_cell(value, shape) {
                return Ok(givens?.into());
            }
            if let Some(rows) = data_frame::as_rows(value) {
                return list::read(&rows?, shape);
            }
            in_object(value, &mut texts_of(value), shape, column, &Settings::default()).0
        }
        None => list::read(value, shape),
    }
}

/// Reads an object's puzzle, with what its other keys state, and notes in `texts` which held it.
fn in_object(
    object: &Value,
    texts: &mut Texts,
    shape: Option<Shape>,
    column: Option<&str>,
    settings: &Settings,
) -> (Result<Puzzle, ParseError>, Stated) {
    let (items, _) = own_and_carried(object);
    if let Some(bad) = items.iter().find(|item| matches!(item.data, Data::Bad(_))) {
        return (list::read(bad, shape), Stated::default());
    }
    let keys: Vec<String> = items.iter().map(|item| item.key().to_owned()).collect();
    let fields = Fields { names: &keys, values: &texts.values };
    let shape = fields.shape().or(shape);
    let are_ours = fields.are_ours();
    let readings = Readings { items, kept: RefCell::default() };
    let read = |index: usize, shape| readings.of(index, shape);
    let is_candidate = |&index: &usize| !names::is_solution(&keys[index]);
    let is_beside_a_killer = |key: &str| names::is_of_a_player(key) && is_killer(object);
    let read_unless_rules = |index: usize| {
        let is_other = variant::holds_rules(&keys[index]) || is_beside_a_killer(&keys[index]);
        (!is_other).then(|| read(index, shape).ok())?
    };
    let index = match column {
        Some(wanted) => keys.iter().position(|key| key.eq_ignore_ascii_case(wanted)),
        None => fields
            .named_puzzle()
            .filter(|&index| !fields.value(index).is_empty() || !has_cells_instead(items))
            .or_else(|| fields.puzzle_by_content(read_unless_rules).filter(is_candidate)),
    };
    let stating = if settings.is_attempts { &[][..] } else { &texts.values };
    let rules = Fields { names: &texts.names, values: stating }
        .rules(index, settings.attempt_column.as_deref());
    texts.puzzle_field = index;
    texts.rules_field = rules.list_field;
    let place_of = |origin: Origin| match items.get(origin.field) {
        Some(list) => place_of_item(list, origin.item),
        None => object.place,
    };
    let puzzle = match index {
        Some(index) => {
            let read = |shape| read(index, shape);
            let puzzle = read_with_rules(&read, shape, &rules, object.place, &place_of);
            match puzzle {
                // Our own JSON means its givens, even where they repeat as a map's labels do.
                Ok(puzzle) if are_ours => Ok(puzzle),
                _ => or_as_rules(puzzle, || texts.values[index].clone(), &rules, object.place),
            }
        }
        None => without_givens(object, &rules, shape, column, &place_of),
    };
    (puzzle.and_then(|puzzle| with_play(puzzle, object)), rules)
}

/// The puzzles in an object's items. An item is read to choose it and again to take it, which would
/// double the time for each object within another. So the readings of objects are kept.
struct Readings<'a> {
    items: &'a [Value],
    kept: RefCell<HashMap<(usize, Option<Shape>), Reading>>,
}

type Reading = Result<Puzzle, ParseError>;

impl Readings<'_> {
    fn of(&self, index: usize, shape: Option<Shape>) -> Reading {
        let item = &self.items[index];
        let read = || puzzle_in(item, shape, None);
        match item.is_object() {
            true => self.kept.borrow_mut().entry((index, shape)).or_insert_with(read).clone(),
            false => read(),
        }
    }
}

fn has_cells_instead(items: &[Value]) -> bool {
    beside::shape_of(&items.iter().cloned().map(Part::unnamed).collect::<Vec<_>>()).is_some()
}

/// A killer has no givens to write down.
fn without_givens(
    object: &Value,
    rules: &Stated,
    shape: Option<Shape>,
    column: Option<&str>,
    place_of: &dyn Fn(Origin) -> Place,
) -> Result<Puzzle, ParseError> {
    rules.check(place_of)?;
    let (items, _) = own_and_carried(object);
    let has_cells = rules.list_field.is_some() || rules.has_sure_part;
    if has_cells && column.is_none() {
        let side = ["size", "rows"].iter().find_map(|key| object.get(key)?.text()?.parse().ok());
        let shape = shape.or(side.and_then(Shape::for_variant));
        // Givens of a size that has no boxes read only once the rules have told that size.
        let shape = shape.or_else(|| rules.shape());
        let mut meant = items.iter().filter(|item| may_be_givens(item, rules));
        let Some(givens) = meant.next() else {
            return rules.apply_alone(shape, object.place, place_of);
        };
        let puzzle = puzzle_in(givens, shape, None);
        let puzzle = puzzle.and_then(|puzzle| rules.apply(puzzle, object.place, place_of));
        return or_as_rules(puzzle, || givens.to_field(), rules, object.place);
    }
    rules.check_kinds(object.place)?;
    let cause = match column {
        Some(wanted) => format!("the object has no key {}", excerpt(wanted)),
        None => "the object holds no puzzle".to_owned(),
    };
    Err(object.place.error_of(ParseErrorKind::NoPuzzleKey, cause))
}

/// Whether something may have been meant as the givens, though it does not read.
fn may_be_givens(item: &Value, rules: &Stated) -> bool {
    let is_rules = || {
        variant::holds_rules(item.key())
            || Part::unnamed(item.clone()).likeness(None) == Likeness::Sure
    };
    let has_rows = item.items().len() >= 4
        && !item.is_object()
        && item.items().iter().all(|row| {
            !row.is_object()
                && (row.items().len() >= 4 || row.text().is_some_and(|text| text.len() >= 4))
        });
    let cells = rules.shape().unwrap_or_default().cell_count();
    let is_flat =
        item.items().len() + 4 > cells || item.text().is_some_and(|text| has_blanks(text, cells));
    let is_grid = item.is_line_of_cells() || has_rows || is_flat;
    is_grid && !names::is_of_a_player(item.key()) && !names::is_solution(item.key()) && !is_rules()
}

fn place_of_item(list: &Value, index: usize) -> Place {
    let Data::Packed(text) = &list.data else {
        let item = list.items().get(index).filter(|_| !list.is_object());
        return item.unwrap_or(list).place;
    };
    let items: Vec<&RawValue> = serde_json::from_str(text).unwrap_or_default();
    let offset = |item: &&RawValue| item.get().as_ptr().addr() - text.as_ptr().addr();
    list.place.right(items.get(index).map_or(0, offset))
}

/// Adds the `entries`, `marks` and `notes` that our own JSON has beside a puzzle.
fn with_play(mut puzzle: Puzzle, object: &Value) -> Result<Puzzle, ParseError> {
    let shape = puzzle.shape();
    let is_line = |text: &str| text.len() == 16 || text.len() == shape.cell_count();
    let is_grid = |value: &&Value| value.is_beyond_a_row() || value.text().is_some_and(is_line);
    if let Some(entries) = object.get("entries").filter(is_grid) {
        puzzle = puzzle.and_entries(puzzle_in(entries, Some(shape), None)?.givens());
    }
    if let Some(doubtful) = object.get("doubtful") {
        puzzle = super::picture::with_doubts(puzzle, &doubtful.to_json());
    }
    let sets = |value: &Value| {
        // A digit may come in quotes.
        let lists: Vec<Vec<u8>> = serde_json::from_str(&value.to_json().replace('"', "")).ok()?;
        sets_of(&lists, shape)
    };
    let notes = object.get("notes").and_then(sets);
    let is_sukaku = object.get("sukaku").and_then(Value::text) == Some("true");
    let is_list = |value: &&Value| value.text().is_none() && value.to_json() != "[]";
    if let Some(marks) = object.get("marks").filter(is_list) {
        let cause = "'marks' must be a list of digits for each cell";
        let marks = sets(marks).ok_or_else(|| marks.place.error(cause))?;
        if is_sukaku {
            puzzle = puzzle.and_sukaku(&marks);
        } else if notes.is_none() {
            puzzle = puzzle.and_unlabelled_marks(&marks);
        }
    }
    Ok(match notes {
        Some(notes) => puzzle.and_notes(&notes),
        None => puzzle,
    })
}

/// An object's own items, and those that our JSON carries along under `fields`.
fn own_and_carried(object: &Value) -> (&[Value], &[Value]) {
    match object.items() {
        [first, .., last]
            if first.key() == "line"
                && last.key() == "fields"
                && last.is_object()
                && object.get("puzzle").is_some() =>
        {
            (&object.items()[..object.items().len() - 1], last.items())
        }
        items => (items, &[]),
    }
}

/// The carried fields become the record's again. As in CSV, they keep their names, and a result
/// whose name is taken gets `ninefold_` before it.
fn texts_of(object: &Value) -> Texts {
    let (own, carried) = own_and_carried(object);
    let taken: HashSet<&str> = carried.iter().map(Value::key).collect();
    let free_name = |item: &Value| {
        let mut name = item.key().to_owned();
        while name != "line" && taken.contains(name.as_str()) {
            name.insert_str(0, "ninefold_");
        }
        name
    };
    let carried_names = carried.iter().map(|item| item.key().to_owned());
    let items = || own.iter().chain(carried);
    Texts {
        names: own.iter().map(free_name).chain(carried_names).collect(),
        values: items().map(Value::to_field).collect(),
        are_json: items().map(|item| !matches!(item.data, Data::Quoted(_))).collect(),
        ..Texts::default()
    }
}
