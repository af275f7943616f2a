//! JSON, and literals in other languages, as a stream.
//!
//! A list is held only until it shows itself to be a batch. From then on each item is given out as
//! it ends, so an array of a million puzzles takes no more memory than one.

use super::{Progress, collection, data_frame, object};
use crate::format::error::ReadError;
use crate::format::kinds::Format;
use crate::format::read::notation::{cells, is_plausible, literal_start, variant};
use crate::format::read::queue::Queue;
use crate::format::read::settings::Settings;
use crate::format::read::source::Source;
use crate::format::read::syntax::parser::{Event, OpenList, Parser};
use crate::format::read::syntax::value::{Data, LONGEST_ROW, Value};
use crate::format::read::{column, names};
use crate::format::record::Record;

/// A list with more items than this is no grid, not even one that is too large.
const MOST_ROWS: usize = 256;

pub struct Json {
    parser: Parser,
    /// How many items of batches have been given out.
    taken: usize,
}

impl Json {
    /// `start` is the offset of the opening bracket.
    pub fn new(source: &mut Source, start: usize, queue: &mut Queue) -> Self {
        if let Some(label) = literal_start::skip_to(source, start) {
            queue.set_title(Some(label));
        }
        Self { parser: Parser::new(source), taken: 0 }
    }

    pub fn step(
        &mut self,
        source: &mut Source,
        settings: &Settings,
        queue: &mut Queue,
    ) -> Result<Progress, ReadError> {
        while queue.is_empty() {
            match self.parser.next(source)? {
                Event::Item => self.take_items(settings, queue),
                Event::Refused(error) => queue.push(Record::failed(Format::Json, error)),
                Event::CutShort(whole_parts, error) => {
                    collection::push_salvage(whole_parts, settings, queue);
                    queue.push(Record::failed(Format::Json, error));
                }
                Event::Ended(value) => {
                    if let Some(value) =
                        value.filter(|value| !value.is_prose() || holds_batch(value))
                    {
                        collection::push_item(value, settings, queue);
                    }
                    return Ok(Progress::Done);
                }
            }
        }
        Ok(Progress::More)
    }

    fn take_items(&mut self, settings: &Settings, queue: &mut Queue) {
        let Some((list, outer)) = self.parser.open.split_last_mut() else { return };
        let is_split = outer.last().filter(|parent| is_split_data(list, parent));
        if !list.is_batch && is_split.is_none() && !starts_batch(list, outer, settings) {
            return pack_last(list);
        }
        if !list.is_batch {
            let stated = outer.iter().map(|parent| collection::rules_in(&parent.items));
            queue.rules = stated.fold(Default::default(), |outer, inner| outer.and(inner));
        }
        list.is_batch = true;
        for item in list.items.drain(..) {
            match is_split {
                Some(parent) => {
                    collection::push_split_row(item, self.taken, &parent.items, settings, queue)
                }
                None => collection::push_item(item, settings, queue),
            }
            self.taken += 1;
        }
    }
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
fn starts_batch(list: &OpenList, outer: &[OpenList], settings: &Settings) -> bool {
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
        // Anything but objects may be a column, and a short object may be one record.
        let is_candidate = item.is_object() && (item.key.is_none() || is_long);
        return is_candidate && !belongs_to_record(list, outer) && is_read().is_ok();
    }
    // A short list may be a puzzle with its solution.
    let is_no_pair =
        outer.is_empty() && list.items.len() > 1 && !collection::is_pair(&list.items, settings);
    is_long
        || outer.is_empty() && item.is_object()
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
