//! A grid that is an HTML table.

use super::error::Place;
use super::{MAX_RECORD_BYTES, Settings, in_field};
use crate::format::{Format, Record};

/// Elements that HTML never closes.
pub(super) const VOID_ELEMENTS: [&str; 7] = ["br", "col", "hr", "img", "input", "link", "meta"];

pub(super) struct HtmlTable {
    place: Place,
    /// The text of each `td`. A `th` is a label.
    rows: Vec<Vec<String>>,
    is_in_cell: bool,
    bytes: usize,
}

impl HtmlTable {
    pub const fn new(place: Place) -> Self {
        Self { place, rows: Vec::new(), is_in_cell: false, bytes: 0 }
    }

    pub fn tag(&mut self, name: &str, attributes: &[(String, String)]) {
        match name {
            "tr" | "td" if !self.has_room_for(size_of::<String>()) => {}
            "tr" => {
                self.rows.push(Vec::new());
                self.is_in_cell = false;
            }
            "td" => {
                self.rows.last_mut().into_iter().for_each(|row| row.push(String::new()));
                self.is_in_cell = true;
            }
            "th" | "/td" | "/tr" => self.is_in_cell = false,
            "input" | "img" => {
                let values = attributes
                    .iter()
                    .filter(|(key, value)| key == "value" || key == "alt" && value.len() <= 2);
                values.for_each(|(_, value)| self.text(value));
            }
            _ => {}
        }
    }

    pub fn text(&mut self, text: &str) {
        if self.is_in_cell
            && self.has_room_for(text.len())
            && let Some(cell) = self.rows.last_mut().and_then(|row| row.last_mut())
        {
            cell.extend(text.split_whitespace());
        }
    }

    fn has_room_for(&mut self, bytes: usize) -> bool {
        self.bytes = self.bytes.saturating_add(bytes);
        self.bytes <= MAX_RECORD_BYTES
    }

    /// `None` for a table that lays out something else.
    pub fn into_record(mut self, settings: &Settings) -> Option<Record> {
        self.rows.retain(|row| !row.is_empty());
        let cells = || self.rows.iter().flatten();
        let words = cells().filter(|cell| cell.len() > 2 && cell.contains(char::is_lowercase));
        if self.rows.len() < 4 || cells().count() < 15 || words.count() * 4 > cells().count() {
            return None;
        }
        let line = |row: &Vec<String>| {
            let cells = row.iter().map(|cell| if cell.is_empty() { "." } else { cell });
            cells.collect::<Vec<_>>().join(" ")
        };
        let puzzle = if self.bytes > MAX_RECORD_BYTES {
            Err(self.place.too_large())
        } else if cells().all(String::is_empty) {
            Err(self
                .place
                .error("this table has no digits as text; pictures or a script may supply them"))
        } else {
            let text = self.rows.iter().map(line).collect::<Vec<_>>().join("\n");
            in_field(&text, settings.shape, None)
                .map_err(|error| self.place.error(format!("in this table, {}", error.cause())))
        };
        Some(Record::read(self.place.line, Format::Rows, puzzle))
    }
}
