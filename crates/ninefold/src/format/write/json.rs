use super::escape::json_text;
use crate::format::Record;
use crate::{Digit, DigitSet};
use std::fmt::Write;

const OWN_KEYS: [&str; 7] = ["line", "box", "entries", "marks", "id", "title", "comment"];

impl Record {
    /// The record as a JSON object on one line: `line`, `puzzle` (`null` if it is malformed), then
    /// `results`, whose values must be JSON already, then its notes. Other fields go in `fields`.
    pub fn to_json(&self, results: &[(&str, String)]) -> String {
        let mut json = format!("{{\"line\":{}", self.line());
        let mut add = |key: &str, value: &str| _ = write!(json, ",\"{key}\":{value}");
        match self.puzzle() {
            Err(_) => add("puzzle", "null"),
            Ok(puzzle) => {
                add("puzzle", &format!("\"{}\"", puzzle.givens()));
                if !puzzle.shape().is_usual() {
                    add("box", &format!("\"{}\"", puzzle.shape()));
                }
                puzzle.entries().inspect(|entries| add("entries", &format!("\"{entries}\"")));
                puzzle.marks().inspect(|marks| add("marks", &sets_json(marks)));
            }
        }
        results.iter().for_each(|(key, value)| add(key, value));
        for (key, note) in [("id", self.id()), ("title", self.title()), ("comment", self.comment())]
        {
            note.inspect(|text| add(key, &json_text(text)));
        }
        let fields = self.fields().enumerate().filter(|&(index, (name, _))| {
            let is_puzzle = self.puzzle().is_ok()
                && self.notes().is_some_and(|n| n.puzzle_field == Some(index));
            !is_puzzle && !OWN_KEYS.contains(&name)
        });
        let pair = |(_, (name, value)): (usize, (&str, &str))| {
            format!("{}:{}", json_text(name), json_text(value))
        };
        let fields: Vec<String> = fields.map(pair).collect();
        if !fields.is_empty() {
            add("fields", &format!("{{{}}}", fields.join(",")));
        }
        json + "}"
    }
}

fn sets_json(sets: &[DigitSet]) -> String {
    let lists: Vec<Vec<u8>> = sets.iter().map(|set| set.iter().map(Digit::get).collect()).collect();
    serde_json::Value::from(lists).to_string()
}
