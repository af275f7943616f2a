//! The words of a book, in each language.

mod table;

use super::BookError;
use ninefold_core::named::named_enum;
use ninefold_logic::Level;
use serde_json::{Map, Value};
use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::Read;
use table::TABLE;

const NAMES: &[(&str, Language)] = &[
    ("english", Language::English),
    ("german", Language::German),
    ("deutsch", Language::German),
    ("french", Language::French),
    ("français", Language::French),
    ("spanish", Language::Spanish),
    ("español", Language::Spanish),
];

named_enum! {
    /// A language whose labels are built in.
    #[derive(Default)]
    Language as "language" or NAMES {
        /// English.
        #[default]
        English = "en",
        /// German.
        German = "de",
        /// French.
        French = "fr",
        /// Spanish.
        Spanish = "es",
    }
}

/// What a book prints for each of its English labels. `{}` stands for a number.
///
/// ```
/// use ninefold::render::{Labels, Language};
///
/// let polish = r#"{"Answers": "Rozwiązania"}"#.as_bytes();
/// let labels = Labels::new(Language::German).with_json(polish)?;
/// assert_eq!([labels.get("Answers"), labels.get("Easy")], ["Rozwiązania", "Leicht"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Labels {
    language: Language,
    own: BTreeMap<String, String>,
}

impl Labels {
    /// The built-in labels of a language.
    pub const fn new(language: Language) -> Self {
        Self { language, own: BTreeMap::new() }
    }

    /// Replaces labels by those of a JSON object, whose keys are the English ones. The sentence of
    /// any rule may be a key too.
    pub fn with_json(mut self, json: &[u8]) -> Result<Self, BookError> {
        let fault = |error: &dyn Display| BookError::Labels(error.to_string());
        let mut text = String::new();
        let mut decoding = encoding_rs_io::DecodeReaderBytes::new(json);
        decoding.read_to_string(&mut text).map_err(|_| fault(&"save the file as UTF-8"))?;
        let own: BTreeMap<String, String> = serde_json::from_str(&text).map_err(|e| fault(&e))?;
        for (english, label) in &own {
            let is_sentence = english.ends_with('.');
            if !is_sentence && !TABLE.iter().any(|row| row[0] == english) {
                return Err(fault(&format_args!("there is no label {english:?}")));
            }
            if label.matches("{}").count() != english.matches("{}").count() {
                return Err(fault(&format_args!("{label:?} must have each {{}} of {english:?}")));
            }
        }
        self.own.extend(own);
        Ok(self)
    }

    /// The whole table, as [`Labels::with_json`] reads it.
    pub fn to_json(&self) -> String {
        let keys = TABLE.iter().map(|row| row[0]).chain(self.own.keys().map(String::as_str));
        let table: Map<String, Value> =
            keys.map(|key| (key.into(), self.get(key).into())).collect();
        format!("{:#}\n", Value::Object(table))
    }

    /// The translation of a label, or the label itself if it has none.
    pub fn get<'a>(&'a self, english: &'a str) -> &'a str {
        if let Some(own) = self.own.get(english) {
            return own;
        }
        let row = TABLE.iter().find(|row| row[0] == english);
        row.map_or(english, |row| row[self.language as usize])
    }

    /// A label with a number in it.
    pub(super) fn with(&self, english: &str, number: impl Display) -> String {
        self.get(english).replace("{}", &number.to_string())
    }

    pub(super) fn of_level(&self, level: Level) -> &str {
        let mut labels = TABLE.iter().map(|row| row[0]);
        self.get(
            labels.find(|label| label.eq_ignore_ascii_case(level.name())).unwrap_or(level.name()),
        )
    }

    pub(super) fn of_count(&self, puzzles: usize) -> String {
        self.with(if puzzles == 1 { "{} puzzle" } else { "{} puzzles" }, puzzles)
    }

    pub(super) fn own_texts(&self) -> impl Iterator<Item = &str> {
        self.own.values().map(String::as_str)
    }

    /// The language's tag, unless the user's labels may be in another.
    pub(super) fn tag(&self) -> Option<&'static str> {
        self.own.is_empty().then(|| self.language.name())
    }
}

pub(super) use table::{RULE_OF_BOXES, RULE_OF_LINES};
