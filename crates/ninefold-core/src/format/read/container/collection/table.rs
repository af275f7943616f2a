//! Tables in a literal: an object of columns, or pandas' `split` layout. Each row becomes a record.

use super::judging::{
    givens_in, has_rivals, is_cages, is_column_of_puzzles, is_killer, is_map, named_item,
};
use crate::format::read::container::object::record_of;
use crate::format::read::queue::Queue;
use crate::format::read::settings::Settings;
use crate::format::read::syntax::value::{Data, Value};

pub(super) fn is_split(value: &Value) -> bool {
    value.get("data").is_some_and(|data| is_split_data(data.items(), value.items()))
}

/// Whether these are the rows of pandas' `split` layout, whose names are among its other `parts`.
pub fn is_split_data(rows: &[Value], parts: &[Value]) -> bool {
    let names = parts.iter().take(3).find(|part| part.key() == "columns").map(Value::items);
    let is_record =
        |row: &Value| row.is_beyond_a_row() && !row.is_object() && row.items().len() < 64;
    names.is_some_and(|names| !names.is_empty() && names.iter().all(|name| name.text().is_some()))
        && rows.last().is_some_and(is_record)
}

/// Queues row `number` of pandas' `split` layout, whose other parts are `parts`.
pub fn push_split_row(
    row: Value,
    number: usize,
    parts: &[Value],
    settings: &Settings,
    queue: &mut Queue,
) {
    let part =
        |key: &str| parts.iter().find(|part| part.key() == key).map_or(&[][..], Value::items);
    let names = part("columns").iter().map(Value::to_field);
    let label = part("index").get(number).map(Value::to_field);
    push_row(row, names, label.filter(|label| *label != number.to_string()), settings, queue);
}

/// Queues a list as the object that these names make of it.
pub(super) fn push_row(
    row: Value,
    names: impl Iterator<Item = String>,
    label: Option<String>,
    settings: &Settings,
    queue: &mut Queue,
) {
    let place = row.place;
    let names = names.chain(std::iter::repeat(String::new()));
    let fields = row.into_items().into_iter().zip(names).map(|(item, name)| item.with_key(&name));
    let record = record_of(&Value::new(place, Data::List(fields.collect())), settings, queue);
    queue.push(match label {
        Some(label) => record.with_title(label),
        None => record,
    });
}

/// The number of rows, if the object is a table with a list or an object for each column.
pub(super) fn column_length(object: &Value, settings: &Settings) -> Option<usize> {
    let is_puzzles = |item: &&Value| is_column_of_puzzles(item, settings);
    let named = named_item(object, settings);
    let puzzles = named.filter(is_puzzles).or_else(|| object.items().iter().find(is_puzzles))?;
    let rows = puzzles.items().len();
    let columns = object.items().iter().filter(|item| is_column(item, rows));
    let first_row = columns.clone().filter_map(|column| givens_in(&column.items()[0], settings));
    // Lists such as `easy` and `hard` may happen to be equally long.
    let is_whole =
        |item: &Value| item.is_object() && named_item(item, settings).is_some() || is_killer(item);
    let whole = columns
        .clone()
        .map(|column| &column.items()[0])
        .filter(|own| is_whole(own) || is_cages(own));
    let is_one_puzzle_a_row =
        whole.count() < 2 && (named.is_some() || !has_rivals(&first_row.collect::<Vec<_>>()));
    // A whole record has its own rules, or else says which of some others are its own.
    let is_rules = |column: &Value| is_map(&column.items()[0]) || is_cages(&column.items()[0]);
    let has_other_killers = named.is_none()
        && columns.clone().any(|column| column.key != puzzles.key && is_killer(&column.items()[0]));
    if has_other_killers || is_whole(&puzzles.items()[0]) && columns.clone().any(is_rules) {
        return None;
    }
    let has_same_labels =
        columns.clone().all(|column| column.items()[0].key == puzzles.items()[0].key);
    (columns.count() > 1 && is_one_puzzle_a_row && has_same_labels).then_some(rows)
}

/// The rows that an object's columns make.
pub struct Table {
    names: Vec<String>,
    columns: Vec<std::vec::IntoIter<Value>>,
    next_row: usize,
}

impl Table {
    pub(super) fn new(columns: Vec<Value>) -> Self {
        Self {
            names: columns.iter().map(|column| column.key().to_owned()).collect(),
            columns: columns.into_iter().map(|column| column.into_items().into_iter()).collect(),
            next_row: 0,
        }
    }

    /// Says whether there was one.
    pub fn push_next_row(&mut self, settings: &Settings, queue: &mut Queue) -> bool {
        let fields: Vec<Value> = self.columns.iter_mut().filter_map(Iterator::next).collect();
        let Some(first) = fields.first() else { return false };
        let number = self.next_row.to_string();
        self.next_row += 1;
        let label = first.key.as_deref().filter(|label| *label != number).map(str::to_owned);
        let is_in_step = fields.iter().all(|field| field.key == first.key);
        let row = Value::new(first.place, Data::List(fields));
        if is_in_step {
            push_row(row, self.names.iter().cloned(), label, settings, queue);
        } else {
            queue.push_error(row.place.error("the columns have different labels in this row"));
        }
        true
    }
}

/// A list of rules for all the puzzles is no column, though it may happen to be as long as one.
pub(super) fn is_column(item: &Value, rows: usize) -> bool {
    let is_rule = |rule: &Value| rule.get("rule").is_some() || rule.text().is_some_and(is_name);
    let is_for_all = item.key() == "rules" && !item.is_object() && item.items().iter().all(is_rule);
    item.items().len() == rows && !is_for_all
}

fn is_name(text: &str) -> bool {
    text.parse::<crate::rules::GridRule>().is_ok()
}
