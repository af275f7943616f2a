//! An object's keys and values as a record's fields.

use super::value::{Data, Value};
use crate::format::record::Notes;
use std::collections::HashSet;

/// The `fields` of our own JSON become the record's again. As in CSV, they keep their names, and
/// a result whose name is taken gets `ninefold_` before it.
pub(super) fn notes_of(object: &Value, puzzle_field: Option<usize>) -> Notes {
    let (outer, inner) = match object.items() {
        [first, .., last]
            if key_of(first) == "line"
                && key_of(last) == "fields"
                && last.is_object()
                && puzzle_field != Some(object.items().len() - 1) =>
        {
            (&object.items()[..object.items().len() - 1], last.items())
        }
        items => (items, &[][..]),
    };
    let taken: HashSet<&str> = inner.iter().map(key_of).collect();
    let free_name = |item: &Value| {
        let mut name = key_of(item).to_owned();
        while name != "line" && taken.contains(name.as_str()) {
            name.insert_str(0, "ninefold_");
        }
        name
    };
    let items = || outer.iter().chain(inner);
    Notes {
        names: outer.iter().map(free_name).chain(inner.iter().map(|i| key_of(i).into())).collect(),
        values: items().map(as_field).collect(),
        are_json: items().map(|item| !matches!(item.data, Data::Quoted(_))).collect(),
        puzzle_field,
        ..Notes::default()
    }
}

fn key_of(item: &Value) -> &str {
    item.key.as_deref().unwrap_or_default()
}

fn as_field(value: &Value) -> String {
    match &value.data {
        Data::Word(word) if word == "null" => String::new(),
        Data::Quoted(text) => text.clone(),
        _ => as_json(value),
    }
}

fn as_json(value: &Value) -> String {
    let quote = |text: &str| serde_json::Value::from(text).to_string();
    let entry = |item: &Value| {
        item.key.iter().map(|key| quote(key) + ":").collect::<String>() + &as_json(item)
    };
    let inner = || value.items().iter().map(entry).collect::<Vec<_>>().join(",");
    match &value.data {
        Data::Word(word) => word.clone(),
        Data::Quoted(text) => quote(text),
        Data::List(_) if value.is_object() => format!("{{{}}}", inner()),
        Data::List(_) => format!("[{}]", inner()),
        Data::Bad(_) => "null".to_owned(),
    }
}
