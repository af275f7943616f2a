//! The records in a parsed literal: itself, its items, or the rows that its columns make.

mod judging;
mod table;

pub use judging::{is_cages, is_killer, is_pair};
pub use table::{Table, is_split_data, push_split_row};

use super::data_frame;
use super::object::record_of;
use crate::format::kinds::Format;
use crate::format::loss::Loss;
use crate::format::read::names;
use crate::format::read::notation::variant::{self, stated::Stated};
use crate::format::read::queue::Queue;
use crate::format::read::settings::Settings;
use crate::format::read::syntax::parser::unpack;
use crate::format::read::syntax::value::{Data, Value};
use crate::format::record::Record;
use crate::rules::Rules;
use judging::{are_records, givens_in, has_taken_batch, is_batch, is_one_record};
use table::{column_length, is_column, is_split, push_row};

/// How many of a wrapper's other keys may state rules.
const MOST_KEYS: usize = 256;
/// No rule of a puzzle takes more text than this.
const LONGEST_RULE: usize = 64 << 10;

/// The records in a value that has several.
#[derive(Default)]
pub struct Contents {
    /// What holds for them all.
    pub rules: Stated,
    /// Its rows come first.
    pub table: Option<Table>,
    pub items: Vec<Value>,
}

/// Queues a value that is one record, with its key for a title. Otherwise gives what is in it.
pub fn open(value: Value, settings: &Settings, queue: &mut Queue) -> Option<Contents> {
    let value = unpack(&value).unwrap_or(value);
    if matches!(value.data, Data::Taken) {
        return None;
    }
    let is_batch = is_batch(&value, settings);
    if value.key.is_some() && !is_batch {
        queue.title = Some(value.key().to_owned());
    }
    if is_pair(value.items(), settings) {
        push_row(value, (1..).map(|number: usize| number.to_string()), None, settings, queue);
        return None;
    }
    let record = match (variant::in_object(&value), data_frame::as_rows(&value)) {
        (Some(Ok(reading)), _) => {
            if reading.solution.is_some() {
                queue.lose(Loss::LooseText);
            }
            reading.into_record(value.place.line, Format::Json)
        }
        (Some(Err(error)), _) | (None, Some(Err(error))) => Record::failed(Format::Json, error),
        (None, Some(Ok(rows))) => record_of(&rows, settings, queue),
        (None, None) if is_batch => {
            return Some(Contents { items: value.into_items(), ..Contents::default() });
        }
        (None, None) if is_split(&value) => {
            let rows = value.get("data").map_or(&[][..], Value::items);
            for (number, row) in rows.iter().enumerate() {
                let row = unpack(row).unwrap_or_else(|| row.clone());
                push_split_row(row, number, value.items(), settings, queue);
            }
            return None;
        }
        (None, None) if !value.is_object() || is_one_record(&value, settings) => {
            record_of(&value, settings, queue)
        }
        (None, None) => return Some(in_object(value, settings, queue)),
    };
    queue.push(record);
    None
}

/// The records in a table of columns, or in an object such as `{"easy": ..., "hard": ...}`.
fn in_object(object: Value, settings: &Settings, queue: &mut Queue) -> Contents {
    let rows = column_length(&object, settings);
    let (place, has_taken_batch) = (object.place, has_taken_batch(&object));
    let is_in_table = |item: &Value| rows.is_some_and(|rows| is_column(item, rows));
    let (columns, others): (Vec<Value>, Vec<Value>) =
        object.into_items().into_iter().partition(is_in_table);
    let is_split =
        others.iter().any(|item| item.key() == "data" && matches!(item.data, Data::Taken));
    let are_records = are_records(&others, settings);
    let mut are_records = are_records.into_iter();
    let (items, mut rest): (Vec<Value>, Vec<Value>) =
        others.into_iter().partition(|_| are_records.next() == Some(true));
    rest.retain(|item| !is_split || !matches!(item.key(), "columns" | "index" | "schema"));
    let rules = rules_in(&rest);
    if rest.iter().any(|item| !variant::holds_rules(item.key()) || rules.is_empty()) {
        queue.lose(Loss::LooseText);
    }
    if !rules.is_empty() && queue.rules.is_empty() && has_taken_batch {
        let name = crate::format::error::excerpt(rules.first_name());
        let late = format!("the rule {name}, which is stated only after the puzzles above,");
        queue.push_error(place.unsupported(&late));
    }
    Contents { rules, table: rows.map(|_| Table::new(columns)), items }
}

/// The rules that an object's items state.
pub fn rules_in(items: &[Value]) -> Stated {
    let is_short = |item: &&Value| item.items().len() <= Rules::MOST && !has_taken_batch(item);
    let fields = items.iter().take(MOST_KEYS).filter(is_short).map(|i| (i.key(), i.to_field()));
    let is_stating = |(name, text): &(&str, String)| {
        !names::is_solution(name) && (text.len() <= LONGEST_RULE || variant::holds_rules(name))
    };
    let fields: Vec<_> = fields.filter(is_stating).collect();
    Stated::of(fields.iter().map(|(name, value)| (*name, value.as_str())))
}

/// The same for an object that is still open, some of whose items may be puzzles.
pub fn rules_so_far(items: &[Value], settings: &Settings) -> Stated {
    let items = &items[..items.len().min(MOST_KEYS)];
    let is_other = |(item, is_record): &(&Value, bool)| {
        !is_record && !matches!(item.key(), "columns" | "index" | "schema")
    };
    let others = items.iter().zip(are_records(items, settings)).filter(is_other);
    rules_in(&others.map(|(item, _)| item.clone()).collect::<Vec<_>>())
}

/// The puzzles in what is whole of a value that was cut short, unless it was one record.
pub fn salvage(value: Value, settings: &Settings, queue: &mut Queue) -> Contents {
    if !value.is_object() {
        let is_puzzle =
            |item: &Value| item.is_beyond_a_row() && givens_in(item, settings).is_some();
        let items = value.into_items().into_iter().filter(is_puzzle).take(1).collect();
        Contents { items, ..Contents::default() }
    } else if is_one_record(&value, settings) {
        Contents::default()
    } else {
        in_object(value, settings, queue)
    }
}
