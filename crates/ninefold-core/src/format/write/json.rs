use crate::escape::to_json;
use crate::escape::{json_text, printable_json};
use crate::format::puzzle_json::PuzzleJson;
use crate::format::record::Record;
use crate::photo::Doubt;
use std::collections::HashSet;

impl Record {
    /// The record as a JSON object on one line: `line`, `puzzle` (`null` if it cannot be read), the
    /// keys of `report`, such as a `json::Report`, then the text that came with it. Other fields go in `fields`.
    ///
    /// ```
    /// use ninefold::{Status, format::Record, json::Report};
    ///
    /// let json = Record::new("...31...2......4".parse()?).json_with(&Report::new(Status::Unique));
    /// assert_eq!(json, r#"{"line":1,"puzzle":"...31...2......4","status":"unique"}"#);
    /// # Ok::<(), ninefold::ParseError>(())
    /// ```
    pub fn json_with(&self, report: &impl serde::Serialize) -> String {
        self.json_around(vec![without_braces(&to_json(report))])
    }

    /// [`Record::json_with`] for results of your own. Each is a key, and a value that is JSON already.
    pub fn to_json(&self, results: &[(&str, String)]) -> String {
        self.json_around(
            results.iter().map(|(key, value)| entry(key, &printable_json(value.clone()))).collect(),
        )
    }

    fn json_around(&self, results: Vec<String>) -> String {
        let puzzle = self.puzzle().map(PuzzleJson::from).unwrap_or_default();
        let mut entries =
            vec![format!("\"line\":{}", self.line()), without_braces(&to_json(&puzzle))];
        if let Some(reading) = self.reading() {
            let cells = |is_wanted: fn(&&Doubt) -> bool| {
                let wanted = reading.doubts().iter().filter(is_wanted);
                to_json(&wanted.map(|doubt| doubt.cell).collect::<Vec<_>>())
            };
            // The puzzle has the key only if it lists a cell, but a picture always does.
            if !self.puzzle().is_ok_and(|puzzle| !puzzle.doubtful().is_empty()) {
                entries.push(entry("doubtful", &cells(|_| true)));
            }
            entries.push(entry("repaired", &cells(|doubt| doubt.is_repaired)));
        }
        entries.extend(results.into_iter().filter(|result| !result.is_empty()));
        for (key, text) in [("id", self.id()), ("title", self.title()), ("comment", self.comment())]
        {
            let Some(text) = text else { continue };
            let index = self.fields().position(|field| field == (key, text));
            entries.push(entry(key, &self.field_json(index, text)));
        }
        let fields = self.carried_fields();
        if !fields.is_empty() {
            entries.push(format!("\"fields\":{{{}}}", fields.join(",")));
        }
        format!("{{{}}}", entries.join(","))
    }

    /// A value whose name is missing or taken is named by its column's number, so that none is lost.
    fn carried_fields(&self) -> Vec<String> {
        let Some(texts) = self.texts().filter(|texts| !texts.names.is_empty()) else {
            return Vec::new();
        };
        let unnamed = texts.values.iter().enumerate().skip(texts.names.len());
        let unnamed = unnamed.filter(|(_, value)| !value.is_empty());
        let unnamed = unnamed.map(|(index, value)| (index, "column", value.as_str()));
        // A Markdown table has a column with no name and no values at each edge.
        let is_edge = |index, name: &str, value: &str| {
            index > 0 && name.is_empty() && value.is_empty() && texts.names[0].is_empty()
        };
        let fields =
            self.other_fields().filter(|&(index, name, value)| !is_edge(index, name, value));
        let mut taken = HashSet::new();
        let field = |(index, name, value)| {
            let json = self.field_json(Some(index), value);
            match index < texts.names.len() && taken.insert(name) {
                true => entry(name, &json),
                false => entry(&format!("{name}_{}", index + 1), &json),
            }
        };
        fields.chain(unnamed).map(field).collect()
    }

    /// A value that came from JSON keeps its type, and any other is a string.
    fn field_json(&self, index: Option<usize>, text: &str) -> String {
        let was_json = index.and_then(|index| self.texts()?.are_json.get(index)) == Some(&true);
        match text {
            "" if was_json => "null".to_owned(),
            _ if was_json && serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok() => {
                printable_json(text.to_owned())
            }
            _ => json_text(text),
        }
    }
}

fn entry(key: &str, json: &str) -> String {
    format!("{}:{json}", json_text(key))
}

fn without_braces(object: &str) -> String {
    object[1..object.len() - 1].to_owned()
}
