//! A parsed literal.

use super::text::is_cell;
use crate::format::error::{ParseError, Place};
use crate::grid::Shape;
use std::collections::HashSet;

/// Anything with more cells than this is not a row.
pub const LONGEST_ROW: usize = Shape::MAX_SIDE;

#[derive(Clone, Debug)]
pub struct Value {
    pub place: Place,
    pub key: Option<Box<str>>,
    pub data: Data,
}

#[derive(Clone, Debug)]
pub enum Data {
    Word(String),
    Quoted(String),
    /// An array, or an object if the items have keys.
    List(Vec<Value>),
    /// A list as JSON text, which takes a fraction of the memory.
    Packed(String),
    /// A list whose items were given out as they came.
    Taken,
    Bad(ParseError),
}

impl Value {
    pub const fn new(place: Place, data: Data) -> Self {
        Self { place, key: None, data }
    }

    pub fn with_key(self, key: &str) -> Self {
        Self { key: Some(key.into()), ..self }
    }

    /// Empty for an item of an array.
    pub fn key(&self) -> &str {
        self.key.as_deref().unwrap_or_default()
    }

    pub fn text(&self) -> Option<&str> {
        match &self.data {
            Data::Word(text) | Data::Quoted(text) => Some(text),
            _ => None,
        }
    }

    pub fn items(&self) -> &[Self] {
        if let Data::List(items) = &self.data { items } else { &[] }
    }

    pub fn into_items(self) -> Vec<Self> {
        if let Data::List(items) = self.data { items } else { Vec::new() }
    }

    /// An object's item by its key, in any case.
    pub fn get(&self, key: &str) -> Option<&Self> {
        self.items().iter().find(|item| item.key().eq_ignore_ascii_case(key))
    }

    pub fn is_object(&self) -> bool {
        self.items().iter().any(|item| item.key.is_some())
    }

    /// Who speaks, if this is a turn of a dialogue with a language model.
    pub fn speaker(&self) -> Option<&str> {
        let speaker = self.get("role").or(self.get("from"))?.text()?;
        ["system", "user", "human"].contains(&speaker).then_some(speaker)
    }

    /// What the user said first, if this is such a dialogue.
    pub fn prompt_in_dialogue(&self) -> Option<&Self> {
        let is_users = |turn: &&Self| turn.speaker().is_some_and(|speaker| speaker != "system");
        let turn = self.items().iter().take(2).find(is_users)?;
        turn.get("content").or(turn.get("value"))
    }

    /// Roughly the bytes that it takes. A long list has been counted item by item as it grew.
    pub fn memory(&self) -> usize {
        const ALLOCATION: usize = 32;
        let own = match &self.data {
            Data::Word(text) | Data::Quoted(text) | Data::Packed(text) => text.len(),
            Data::List(items) if self.key.is_none() => items.iter().map(Self::memory).sum(),
            _ => 0,
        };
        size_of::<Self>() + 2 * ALLOCATION + self.key().len() + own
    }

    /// The first fault of syntax, at any depth.
    pub fn fault(&self) -> Option<&ParseError> {
        match &self.data {
            Data::Bad(error) => Some(error),
            _ => self.items().iter().find_map(Self::fault),
        }
    }

    /// A key that one object has twice, at any depth. [`Value::to_serde`] would keep only the last.
    pub fn repeated_key(&self) -> Option<&str> {
        let mut seen = HashSet::new();
        let mut keys = self.items().iter().filter_map(|item| item.key.as_deref());
        keys.find(|&key| !seen.insert(key))
            .or_else(|| self.items().iter().find_map(Self::repeated_key))
    }

    /// Whether this is too much to be a cell or a row, so that a list of such is a batch.
    pub fn is_beyond_a_row(&self) -> bool {
        let is_beyond_a_cell = |item: &Self| match &item.data {
            Data::Word(_) => false,
            Data::Quoted(text) => text.len() > 3,
            _ => true,
        };
        match &self.data {
            Data::Word(text) | Data::Quoted(text) => {
                let symbols = text.chars().filter(|&c| !" ,|".contains(c)).count();
                // A row of 25 numbers has 16 more digits than cells.
                symbols > LONGEST_ROW + 16
                    || text.len() > LONGEST_ROW && !text.contains([' ', ',', '|'])
            }
            Data::List(items) => {
                items.len() > LONGEST_ROW || self.is_object() || items.iter().any(is_beyond_a_cell)
            }
            Data::Packed(_) => true,
            Data::Taken | Data::Bad(_) => false,
        }
    }

    /// Whether this is a string that is nearly all cells.
    pub fn is_line_of_cells(&self) -> bool {
        let cells = |text: &str| text.chars().filter(|&c| is_cell(c)).count();
        self.text()
            .is_some_and(|text| text.len() > LONGEST_ROW && cells(text) * 10 >= text.len() * 9)
    }

    /// Brackets around a few words.
    pub fn is_prose(&self) -> bool {
        matches!(&self.data, Data::List(items) if items.len() < 4) && !self.is_beyond_a_row()
    }

    /// As a record's field has it: a string's own text, nothing for `null`, and otherwise JSON.
    pub fn to_field(&self) -> String {
        match &self.data {
            Data::Word(word) if word == "null" => String::new(),
            Data::Quoted(text) => text.clone(),
            _ => self.to_json(),
        }
    }

    /// As serde has it. Python's `True` and `None` count as JSON's words, and any other as a string.
    pub fn to_serde(&self) -> serde_json::Value {
        match &self.data {
            Data::Word(word) if word == "None" => serde_json::Value::Null,
            Data::Word(word) => {
                word.to_lowercase().parse().unwrap_or_else(|_| word.as_str().into())
            }
            Data::Packed(text) => text.parse().unwrap_or_default(),
            Data::Quoted(text) => text.as_str().into(),
            Data::List(items) if self.is_object() => {
                items.iter().map(|item| (item.key(), item.to_serde())).collect()
            }
            Data::List(items) => items.iter().map(Self::to_serde).collect(),
            Data::Taken | Data::Bad(_) => serde_json::Value::Null,
        }
    }

    pub fn to_json(&self) -> String {
        let quoted = |text: &str| serde_json::Value::from(text).to_string();
        let entry = |item: &Self| match &item.key {
            Some(key) => format!("{}:{}", quoted(key), item.to_json()),
            None => item.to_json(),
        };
        let inner = || self.items().iter().map(entry).collect::<Vec<_>>().join(",");
        match &self.data {
            Data::Word(text) | Data::Packed(text) => text.clone(),
            Data::Quoted(text) => quoted(text),
            Data::List(_) if self.is_object() => format!("{{{}}}", inner()),
            Data::List(_) => format!("[{}]", inner()),
            Data::Taken | Data::Bad(_) => "null".to_owned(),
        }
    }
}
