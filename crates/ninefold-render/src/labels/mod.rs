//! The words of a book, in each language.

mod table;

use super::BookError;
use ninefold_core::named::named_enum;
use ninefold_core::puzzle::Puzzle;
use ninefold_logic::Level;
use serde_json::{Map, Value};
use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::Read;
use table::{AIM_IN_DIGITS, AIM_IN_NUMBERS, AIM_IN_SYMBOLS, DATE, MONTHS, TABLE, WEEKDAYS};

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
            let words = english.split(',').count();
            if [WEEKDAYS, MONTHS].contains(&english.as_str()) && label.split(',').count() != words {
                return Err(fault(&format_args!("{label:?} must be {words} words with commas")));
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

    /// The translation of a sentence, whose key may have `{}` for each of its numbers.
    pub(super) fn sentence(&self, english: &str) -> String {
        let pieces =
            || english.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
        let pieces = || pieces().map(String::from_utf8_lossy);
        let is_number = |piece: &str| piece.starts_with(|c: char| c.is_ascii_digit());
        let key: String =
            pieces().map(|own| if is_number(&own) { "{}".into() } else { own }).collect();
        if self.get(english) != english || self.get(&key) == key {
            return self.get(english).to_owned();
        }
        let numbers = pieces().filter(|piece| is_number(piece));
        numbers.fold(self.get(&key).to_owned(), |text, number| text.replacen("{}", &number, 1))
    }

    /// What every puzzle like this one asks of the player.
    pub(super) fn aim(&self, puzzle: &Puzzle) -> String {
        let count = puzzle.shape().digit_count();
        let rules = puzzle.rules();
        let form = usize::from(rules.regions().is_empty() && !rules.has_boxes());
        let shape = puzzle.shape();
        let alphabet = rules.alphabet(puzzle.givens().alphabet());
        let highest = shape.digits().iter().last().map(|digit| alphabet.label(digit));
        let [in_numbers, in_digits] = [AIM_IN_NUMBERS[form], AIM_IN_DIGITS[form]];
        // A table of one's own may have only the one sentence, and must not mix two languages.
        let lacks_numbers = self.own.contains_key(in_digits) && !self.own.contains_key(in_numbers);
        match puzzle.symbols() {
            Some(_) => self.with(AIM_IN_SYMBOLS[form], count),
            None if highest == Some(count.to_string()) && !lacks_numbers => {
                self.with(in_numbers, count)
            }
            None if highest == Some(count.to_string()) => self.with(in_digits, count),
            None => {
                let labels = shape.digits().iter().map(|digit| alphabet.label(digit));
                let listed = in_runs(&labels.collect::<Vec<_>>());
                format!("{} ({listed})", self.with(in_digits, count))
            }
        }
    }

    /// A short date. Monday is weekday 1, and January month 1.
    ///
    /// ```
    /// assert_eq!(ninefold::render::Labels::default().date(1, 4, 1, 2027), "Mon 4 Jan 2027");
    /// ```
    pub fn date(&self, weekday: usize, day: usize, month: usize, year: i32) -> String {
        let word = |list: &'static str, place: usize| {
            self.get(list).split(',').nth(place.wrapping_sub(1)).unwrap_or_default().trim()
        };
        let text = self.get(DATE).replace("{weekday}", word(WEEKDAYS, weekday));
        let text = text.replace("{day}", &day.to_string()).replace("{month}", word(MONTHS, month));
        text.replace("{year}", &year.to_string())
    }

    /// The label of something that has a name in lower case, such as a level.
    pub(super) fn key_of(name: &'static str) -> &'static str {
        let mut keys = TABLE.iter().map(|row| row[0]);
        keys.find(|key| key.eq_ignore_ascii_case(name)).unwrap_or(name)
    }

    pub(super) fn of_level(&self, level: Level) -> &str {
        self.get(Self::key_of(level.name()))
    }

    /// Such as "Easy – Hard". It is empty if there are no levels.
    pub(super) fn of_levels(&self, levels: impl Iterator<Item = Level> + Clone) -> String {
        match levels.clone().min().zip(levels.max()) {
            Some((low, high)) if low < high => {
                format!("{} – {}", self.of_level(low), self.of_level(high))
            }
            Some((only, _)) => self.of_level(only).to_owned(),
            None => String::new(),
        }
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

/// Such as `1–9, A–G`, which needs no translation.
fn in_runs(labels: &[String]) -> String {
    let rank = |label: &String| label.parse().ok().or_else(|| label.chars().next().map(u32::from));
    let follows = |first: &String, next: &String| rank(first).map(|own| own + 1) == rank(next);
    let run = |labels: &[String]| match labels {
        [first, _, .., last] => format!("{first}–{last}"),
        few => few.join(", "),
    };
    labels.chunk_by(follows).map(run).collect::<Vec<_>>().join(", ")
}
