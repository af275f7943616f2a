use super::escape::{json_text, printable_json};
use crate::format::{Format, Record};
use crate::{Digit, DigitSet, Shape};
use std::fmt::Write;

impl Record {
    /// The record as a JSON object on one line: `line`, `puzzle` (`null` if it is malformed), then
    /// `results`, whose values must be JSON already, then its notes. Other fields go in `fields`.
    #[doc(hidden)]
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
            let index = self.fields().position(|(name, value)| name == key && Some(value) == note);
            note.inspect(|text| add(key, &self.field_json(index, text)));
        }
        let pair = |(index, (name, value)): (usize, (&str, &str))| {
            format!("{}:{}", json_text(name), self.field_json(Some(index), value))
        };
        let fields = self.fields().enumerate();
        let fields: Vec<String> =
            fields.filter(|&(index, (name, _))| !self.has_own_key(index, name)).map(pair).collect();
        if !fields.is_empty() {
            add("fields", &format!("{{{}}}", fields.join(",")));
        }
        json + "}"
    }

    /// Whether a field is written already, outside `fields`.
    fn has_own_key(&self, index: usize, name: &str) -> bool {
        let (puzzle, is_json) = (self.puzzle().ok(), self.format() == Format::Json);
        match name {
            "id" | "title" | "comment" => true,
            "line" => {
                is_json && index == 0 && self.field(name).is_some_and(|n| n.parse::<u64>().is_ok())
            }
            "box" => {
                puzzle.is_some()
                    && self.field(name).is_some_and(|text| text.parse::<Shape>().is_ok())
            }
            "entries" => is_json && puzzle.is_some_and(|puzzle| puzzle.entries().is_some()),
            "marks" => is_json && puzzle.is_some_and(|puzzle| puzzle.marks().is_some()),
            _ => puzzle.is_some() && self.notes().is_some_and(|n| n.puzzle_field == Some(index)),
        }
    }

    /// A value that came from JSON keeps its type, and any other is a string.
    fn field_json(&self, index: Option<usize>, text: &str) -> String {
        let was_json = index.and_then(|index| self.notes()?.are_json.get(index)) == Some(&true);
        match text {
            "" if was_json => "null".to_owned(),
            _ if was_json && text.parse::<serde_json::Value>().is_ok() => printable_json(text),
            _ => json_text(text),
        }
    }
}

fn sets_json(sets: &[DigitSet]) -> String {
    let lists: Vec<Vec<u8>> = sets.iter().map(|set| set.iter().map(Digit::get).collect()).collect();
    serde_json::Value::from(lists).to_string()
}
