//! JSON, and literals in other languages, as a stream.
//!
//! A list is held only until it shows itself to be a batch. From then on each item is given out as
//! it ends, so an array of a million puzzles takes no more memory than one.

use super::backlog::Backlog;
use super::collection::{self, Contents};
use super::{Progress, data_frame, object};
use crate::format::error::{ParseError, ReadError};
use crate::format::kinds::Format;
use crate::format::read::beside::{Likeness, Part, layer::Layer};
use crate::format::read::gathering::Kind;
use crate::format::read::notation::{cells, is_plausible, literal_start, variant};
use crate::format::read::queue::Queue;
use crate::format::read::settings::Settings;
use crate::format::read::source::Source;
use crate::format::read::syntax::parser::{Event, OpenList, Parser};
use crate::format::read::syntax::value::{Data, LONGEST_ROW, Value};
use crate::format::read::{column, names};
use crate::format::record::Record;
use crate::rules::Rules;

/// A list with more items than this is no grid, not even one that is too large.
const MOST_ROWS: usize = 256;

/// A list of records inside an object is held up to this much memory, since a rule for them all may
/// follow it.
const MOST_HELD_FOR_RULES: u64 = 32 << 20;

pub struct Json {
    parser: Parser,
    /// What stands before the literal on its line, such as `cages =`.
    label: String,
    backlog: Backlog,
    /// What to report once the backlog is done.
    cut_short: Option<ParseError>,
    has_ended: bool,
    /// How many items of batches have been given out.
    taken: usize,
}

impl Json {
    /// `start` is the offset of the opening bracket.
    pub fn new(source: &mut Source, start: usize, queue: &mut Queue) -> Self {
        let label = literal_start::skip_to(source, start);
        if names::is_solution(&label) {
            queue.set_title(Some(label.clone()));
        }
        let (parser, backlog) = (Parser::new(source), Backlog::default());
        Self { parser, label, backlog, cut_short: None, has_ended: false, taken: 0 }
    }

    pub fn step(
        &mut self,
        source: &mut Source,
        settings: &Settings,
        queue: &mut Queue,
    ) -> Result<Progress, ReadError> {
        while !queue.has_ready() {
            if self.backlog.step(settings, queue) {
                continue;
            }
            if let Some(error) = self.cut_short.take() {
                queue.push(Record::failed(Format::Json, error));
            }
            if self.has_ended {
                return Ok(Progress::Done);
            }
            match self.parser.next(source)? {
                Event::Item => self.take_items(settings, queue),
                Event::Refused(error) => {
                    queue.push(Record::failed(Format::Json, error));
                    queue.release();
                }
                Event::CutShort(whole_parts, error) => {
                    let contents = collection::salvage(whole_parts, settings, queue);
                    self.backlog.add_contents(contents, queue);
                    self.cut_short = Some(error);
                }
                Event::Ended(value) => {
                    self.has_ended = true;
                    let value = value.filter(|value| !value.is_prose() || holds_batch(value));
                    let label = std::mem::take(&mut self.label);
                    if let Some(value) = value.and_then(|v| unless_rules(v, label, settings, queue))
                    {
                        self.backlog.add(value, settings, queue);
                    }
                }
            }
        }
        Ok(Progress::More)
    }

    fn take_items(&mut self, settings: &Settings, queue: &mut Queue) {
        let may_wait = self.parser.held_bytes() < MOST_HELD_FOR_RULES;
        let Some((list, outer)) = self.parser.open.split_last_mut() else { return };
        let is_split = outer.last().filter(|parent| is_split_data(list, parent));
        if !list.is_batch && is_split.is_none() && !starts_batch(list, outer, may_wait, settings) {
            return pack_last(list);
        }
        if !list.is_batch {
            let stated =
                outer.iter().map(|parent| collection::rules_so_far(&parent.items, settings));
            queue.rules = stated.fold(Default::default(), |outer, inner| outer.and(inner));
        }
        list.is_batch = true;
        let items = std::mem::take(&mut list.items);
        let Some(parent) = is_split else {
            return self.backlog.add_contents(Contents { items, ..Contents::default() }, queue);
        };
        for item in items {
            collection::push_split_row(item, self.taken, &parent.items, settings, queue);
            queue.release_record();
            self.taken += 1;
        }
    }
}

/// Gives a literal back, unless it holds no puzzle and may be rules of the one beside it.
pub fn unless_rules(
    value: Value,
    label: String,
    settings: &Settings,
    queue: &mut Queue,
) -> Option<Value> {
    // An object at the start of a line is a record, and speaks for itself.
    let is_record = value.is_object() && label.is_empty() || value.items().len() > MOST_ROWS;
    let is_read = matches!(value.data, Data::Taken) || holds_batch(&value);
    if is_record || !settings.gathers_rules() || value.fault().is_some() || is_read {
        return Some(value);
    }
    let layer = Layer::of(&value);
    let kind = layer.as_ref().map_or(Kind::Other, Kind::of_layer);
    let holds_puzzle = |value: &Value| {
        value.is_beyond_a_row() && object::puzzle_in(value, settings.shape, None).is_ok()
            || value.items().iter().any(|item| names::puzzle_rank(item.key()).is_some())
    };
    let is_puzzles = || {
        let mut items = value.items().iter();
        holds_puzzle(&value)
            || items.any(|item| {
                holds_puzzle(item)
                    || item.items().iter().any(holds_puzzle)
                    || collection::is_cages(item)
            })
    };
    let is_rules = match kind {
        Kind::Regions | Kind::CageMap => true,
        Kind::SumGrid if queue.gathering.wants_sums() => true,
        _ if collection::is_cages(&value) => true,
        _ if is_puzzles() => false,
        _ => {
            let likeness = Part::unnamed(value.clone()).likeness(None);
            let is_called_so = variant::rule_names::mentions_rule(&label) || label.contains("sum");
            likeness == Likeness::Sure
                || kind != Kind::Givens && (is_called_so || queue.gathering.wants_sums())
        }
    };
    if !is_rules {
        return Some(value);
    }
    let kind = if kind == Kind::Givens { Kind::Other } else { kind };
    let mut piece = queue.piece(value.to_json(), value.place, kind);
    if let Some(name) = label.split_whitespace().last() {
        piece.name = name.to_owned();
    }
    queue.gathering.add_piece(piece);
    None
}

fn holds_batch(value: &Value) -> bool {
    value.items().iter().any(|item| matches!(item.data, Data::Taken))
}

/// The rows of pandas' `split` layout, whose names came before them.
fn is_split_data(list: &OpenList, parent: &OpenList) -> bool {
    let has_names = parent.items.iter().take(3).any(|item| item.key() == "columns");
    list.key.as_deref() == Some("data")
        && !list.items.last().is_some_and(Value::is_object)
        && (list.is_batch && has_names || collection::is_split_data(&list.items, &parent.items))
}

/// Whether the newest item shows that the list is a batch.
fn starts_batch(list: &OpenList, outer: &[OpenList], may_wait: bool, settings: &Settings) -> bool {
    let Some(item) = list.items.last() else { return false };
    let is_long = list.items.len() > MOST_ROWS;
    let may_be_puzzle = item.is_beyond_a_row()
        || list.items.len() > LONGEST_ROW && item.text().is_none_or(|text| text.len() >= 16);
    if !may_be_puzzle || list.opener == b'(' || cells::is_cell_or_row(item) {
        return false;
    }
    if data_frame::may_begin_with(&list.items) {
        return false;
    }
    let is_read = || object::puzzle_in(item, settings.shape, column::for_record(item, settings));
    let is_in_object =
        item.key.is_some() || list.key.is_some() || outer.iter().any(|l| l.key.is_some());
    if is_in_object {
        // Anything but an object may be in a column, and an object with many keys is one.
        let is_candidate = item.is_object() && item.items().len() <= MOST_ROWS && !may_wait;
        return is_candidate && !belongs_to_record(list, outer) && is_read().is_ok();
    }
    // A short list may be a puzzle with its solution.
    let is_no_pair =
        outer.is_empty() && list.items.len() > 1 && !collection::is_pair(&list.items, settings);
    // An object that has no puzzle may be a cage or a cell, and the list the rules of one.
    let has_puzzle = || {
        let is_puzzle =
            |field: &Value| names::puzzle_rank(field.key()).is_some() || field.is_line_of_cells();
        item.items().iter().any(is_puzzle) || is_read().is_ok()
    };
    // A cage's few cells, each with a digit, would read as a small grid.
    let is_few_cells = |field: &Value| {
        field.items().len() <= Rules::LARGEST_SIDE && field.items().iter().any(cells::has_digit)
    };
    if !is_long && item.is_object() && item.items().iter().any(is_few_cells) {
        return false;
    }
    is_long
        || outer.is_empty() && item.is_object() && has_puzzle()
        || (is_no_pair || item.is_object()) && is_read().is_ok_and(|p| is_plausible(&p))
}

/// A list under a key for solutions, or beside a puzzle, is a part of that record.
fn belongs_to_record(list: &OpenList, outer: &[OpenList]) -> bool {
    let mut keys = outer.iter().chain([list]).filter_map(|list| list.key.as_deref());
    let is_puzzle = |item: &Value| {
        let is_grid = item.is_beyond_a_row() || item.text().is_some_and(|text| text.len() == 16);
        names::puzzle_rank(item.key()).is_some() && is_grid
    };
    let mut siblings = outer.iter().flat_map(|list| list.items.iter().take(MOST_ROWS));
    list.items.first().is_some_and(|first| first.speaker().is_some())
        || keys.any(|key| names::is_solution(key) || variant::holds_rules(key))
        || siblings.any(is_puzzle)
}

/// Keeps a long column of grids small.
fn pack_last(list: &mut OpenList) {
    if list.items.len() > MOST_ROWS
        && let Some(item) = list.items.last_mut()
        && matches!(item.data, Data::List(_))
        && item.is_beyond_a_row()
        && !item.is_object()
        && item.fault().is_none()
    {
        item.data = Data::Packed(item.to_json());
    }
}
