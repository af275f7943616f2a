//! A line of our own JSON, which serde reads exactly and quickly.

use super::object::record_of;
use crate::format::error::Place;
use crate::format::read::queue::Queue;
use crate::format::read::settings::Settings;
use crate::format::read::source::Source;
use crate::format::read::syntax::value::{Data, Value};
use serde::Deserializer;
use serde::de::{MapAccess, Visitor};
use serde_json::value::RawValue;

pub const START: &[u8] = b"{\"line\":";

/// Reads the line that starts the source, unless it turns out not to be one of our records.
pub fn read(source: &mut Source, len: usize, settings: &Settings, queue: &mut Queue) -> bool {
    let line = source.text(len);
    let Some(object) = object_of(&line, &line, source.place()) else { return false };
    if object.items().get(1).is_none_or(|item| item.key() != "puzzle" || item.text().is_none()) {
        return false;
    }
    let record = record_of(&object, settings, queue);
    queue.push(record);
    source.end_line(len);
    true
}

/// `text` is a part of `line`, which starts at `start`.
fn object_of(text: &str, line: &str, start: Place) -> Option<Value> {
    let mut parser = serde_json::Deserializer::from_str(text);
    let entries = parser.deserialize_map(Entries).ok()?;
    parser.end().ok()?;
    let mut items = Vec::with_capacity(entries.len());
    for (key, raw) in entries {
        let json = raw.get();
        let data = match json.as_bytes()[0] {
            b'"' => Data::Quoted(serde_json::from_str(json).ok()?),
            b'{' if key == "fields" && text.len() == line.len() => {
                object_of(json, line, start)?.data
            }
            b'{' | b'[' => Data::Packed(json.to_owned()),
            _ => Data::Word(json.to_owned()),
        };
        let offset = json.as_ptr().addr() - line.as_ptr().addr();
        items.push(Value::new(start.right(offset), data).with_key(&key));
    }
    Some(Value::new(start, Data::List(items)))
}

/// An object's keys in order, each with its value as it was written.
struct Entries;

impl<'de> Visitor<'de> for Entries {
    type Value = Vec<(String, &'de RawValue)>;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<Self::Value, M::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}
