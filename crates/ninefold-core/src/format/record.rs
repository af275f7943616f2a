use super::error::{ParseError, excerpt};
use super::kinds::Format;
use super::read::beside::solution::Stored;
use crate::grid::Shape;
use crate::photo::Reading;
use crate::puzzle::Puzzle;
use std::sync::Arc;

/// One puzzle of an input, or the reason that it could not be read, with the text that came with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    line: u64,
    format: Format,
    puzzle: Result<Puzzle, ParseError>,
    /// Boxed, because millions of records have none of it.
    texts: Option<Box<Texts>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Texts {
    pub id: Option<String>,
    pub title: Option<String>,
    pub comment: Option<String>,
    /// Empty for a table without a header.
    pub names: Arc<[String]>,
    pub values: Vec<String>,
    /// Which values were JSON other than a string. Empty for a table.
    pub are_json: Vec<bool>,
    pub puzzle_field: Option<usize>,
    /// The field that is a list of rules, all of which the puzzle has.
    pub rules_field: Option<usize>,
    /// The field that the caller chose by number, on a line without a header.
    pub chosen_field: Option<usize>,
    pub reading: Option<Box<Reading>>,
    /// Until the reader has held the puzzle to it.
    pub stored_solution: Option<Stored>,
    pub solution_fault: Option<String>,
    /// Whether each U+FFFD in it stands for bytes that could not be decoded.
    pub is_undecodable: bool,
}

impl From<Reading> for Record {
    fn from(reading: Reading) -> Self {
        let mut record = Self::new(reading.puzzle().clone());
        record.texts_mut().reading = Some(Box::new(reading));
        record
    }
}

impl Record {
    #[inline]
    pub(super) const fn read(
        line: u64,
        format: Format,
        puzzle: Result<Puzzle, ParseError>,
    ) -> Self {
        Self { line, format, puzzle, texts: None }
    }

    pub(super) fn failed(format: Format, error: ParseError) -> Self {
        Self::read(error.line(), format, Err(error))
    }

    /// A record to write, which comes from no input.
    pub const fn new(puzzle: Puzzle) -> Self {
        Self::read(1, Format::Line, Ok(puzzle))
    }

    /// The same record with another puzzle.
    #[must_use]
    pub fn with_puzzle(mut self, puzzle: Puzzle) -> Self {
        if let Some(texts) = &mut self.texts
            && let Some(index) = texts.puzzle_field
        {
            texts.values[index] = super::write::field_text(&puzzle);
            // That text holds the rules.
            if let Some(rules) = texts.rules_field {
                texts.values[rules].clear();
            }
            if let Some(is_json) = texts.are_json.get_mut(index) {
                *is_json = false;
            }
        }
        Self { puzzle: Ok(puzzle), ..self }
    }

    /// What was read from the picture, if the record came from one.
    #[inline]
    pub fn reading(&self) -> Option<&Reading> {
        self.texts.as_ref()?.reading.as_deref()
    }

    /// The same record with another line number.
    #[must_use]
    pub fn with_line(self, line: u64) -> Self {
        Self { line, ..self }
    }

    /// The same record with another title.
    #[must_use]
    pub fn with_title(mut self, title: impl Into<String>) -> Self {
        self.texts_mut().title = Some(title.into());
        self
    }

    /// The same record with another comment.
    #[must_use]
    pub fn with_comment(mut self, comment: impl Into<String>) -> Self {
        self.texts_mut().comment = Some(comment.into());
        self
    }

    /// The same record with `change` applied to its id, its comment and every field but the
    /// puzzle's. Where it gives `None`, the text stays.
    #[must_use]
    pub fn map_fields(mut self, mut change: impl FnMut(&str) -> Option<String>) -> Self {
        let Some(texts) = &mut self.texts else { return self };
        let fields = texts.values.iter_mut().enumerate();
        let others = fields.filter(|(index, _)| Some(*index) != texts.puzzle_field);
        for text in others.map(|(_, value)| value).chain(&mut texts.id).chain(&mut texts.comment) {
            if let Some(changed) = change(text) {
                *text = changed;
            }
        }
        self
    }

    pub(super) fn map_error(self, change: impl FnOnce(ParseError) -> ParseError) -> Self {
        Self { puzzle: self.puzzle.map_err(change), ..self }
    }

    /// Drops all but the puzzle, and says whether that was anything.
    #[inline]
    pub(super) fn drop_texts(&mut self) -> bool {
        let had_text = self.has_other_text();
        if let Some(texts) = self.texts.take()
            && (texts.reading.is_some() || texts.solution_fault.is_some())
        {
            let Texts { reading, solution_fault, .. } = *texts;
            *self.texts_mut() = Texts { reading, solution_fault, ..Texts::default() };
        }
        had_text
    }

    /// Notes that the input has bytes which cannot be decoded, in case they are in this record.
    pub(super) fn beside_undecodable(mut self) -> Self {
        if self.texts.is_some() || self.puzzle().is_ok_and(Puzzle::has_unapplied) {
            self.texts_mut().is_undecodable = true;
        }
        self
    }

    /// Text of this record that could not be decoded, if a format would write it.
    /// [`Reader::encoding`](super::Reader::encoding) names the encoding that it is in.
    pub fn undecodable_text(&self, format: Format) -> Option<String> {
        use Format::*;
        let texts = self.texts().filter(|texts| texts.is_undecodable)?;
        let rules = self.puzzle().map(|puzzle| puzzle.rules().sentences()).unwrap_or_default();
        let mut written: Vec<&str> = Vec::new();
        if matches!(format, Json | Csv | Sdk | OpenSudoku | FPuzzles | SudokuPad | Grid) {
            written.extend([self.id(), self.title()].into_iter().flatten());
            written.extend(rules.iter().map(String::as_str));
        }
        match format {
            Json | Csv => written.extend(
                texts.names.iter().chain(&texts.values).chain(&texts.comment).map(String::as_str),
            ),
            Sdk | OpenSudoku => written.extend(self.comment()),
            FPuzzles | SudokuPad => written.extend(self.field("author")),
            _ => {}
        }
        written.into_iter().find(|text| text.contains(char::REPLACEMENT_CHARACTER)).map(excerpt)
    }

    /// What is wrong with the solution that is stored beside the puzzle, if it is no solution of it.
    #[inline]
    pub fn solution_fault(&self) -> Option<&str> {
        self.texts()?.solution_fault.as_deref()
    }

    pub(super) fn take_stored_solution(&mut self) -> Option<Stored> {
        let stored = self.texts.as_mut()?.stored_solution.take()?;
        self.texts.take_if(|texts| **texts == Texts::default());
        Some(stored)
    }

    /// The same text, which has turned out to mean another puzzle, or none.
    pub(super) fn with_reread_puzzle(self, puzzle: Result<Puzzle, ParseError>) -> Self {
        Self { puzzle, ..self }
    }

    /// The same text, with more rules for its puzzle or an error in its place.
    pub(super) fn with_more_rules(
        self,
        add: impl FnOnce(Puzzle) -> Result<Puzzle, ParseError>,
    ) -> Self {
        let Ok(puzzle) = &self.puzzle else { return self };
        match add(puzzle.clone()) {
            Ok(changed) if changed == *puzzle => self,
            Ok(changed) => self.with_puzzle(changed),
            Err(error) => Self { puzzle: Err(error), ..self },
        }
    }

    /// Whether it has anything beside its puzzle.
    #[inline]
    pub(super) fn has_other_text(&self) -> bool {
        self.texts.is_some()
            && (self.id().or(self.title()).or(self.comment()).is_some() || self.has_other_fields())
    }

    /// Whether any of [`Record::other_fields`] has a value.
    pub(super) fn has_other_fields(&self) -> bool {
        self.other_fields().any(|(.., value)| !value.is_empty())
    }

    /// The index, name and value of each field that says more than the puzzle, the line number, the
    /// id, the title and the comment do.
    pub(super) fn other_fields(&self) -> impl Iterator<Item = (usize, &str, &str)> {
        let fields = self.fields().enumerate().map(|(index, (name, value))| (index, name, value));
        fields.filter(|&(index, name, value)| !self.is_known(index, name, value))
    }

    fn is_known(&self, index: usize, name: &str, value: &str) -> bool {
        const OWN_NAMES: [&str; 14] = [
            "id", "title", "comment", "line", "box", "entries", "marks", "notes", "sukaku",
            "doubtful", "digits", "rows", "columns", "grids",
        ];
        let is_json = self.format == Format::Json;
        let is_first = || self.fields().position(|(own, _)| own == name) == Some(index);
        let is_puzzle_field = self.texts().is_some_and(|texts| texts.puzzle_field == Some(index));
        match (name, &self.puzzle) {
            (_, Ok(_)) if is_puzzle_field => self.text_around_puzzle().is_none(),
            (_, Ok(_)) if self.is_rules_field(index) => true,
            _ if is_puzzle_field || !OWN_NAMES.contains(&name) || !is_first() => false,
            ("id" | "title" | "comment", _) => true,
            ("line", _) => is_json && index == 0 && value.parse::<u64>().is_ok(),
            ("box", Ok(puzzle)) => {
                value.parse::<Shape>().is_ok() || value == puzzle.shape().to_string()
            }
            ("digits" | "rows" | "columns" | "grids", Ok(puzzle)) => {
                is_json && !puzzle.shape().is_ordinary()
            }
            ("entries", Ok(puzzle)) => is_json && puzzle.entries().is_some(),
            ("marks" | "notes", Ok(puzzle)) => {
                is_json && value.starts_with("[[") && puzzle.marks().or(puzzle.notes()).is_some()
            }
            ("doubtful", Ok(puzzle)) => is_json && !puzzle.doubtful().is_empty(),
            ("sukaku", Ok(puzzle)) => is_json && value == "true" && puzzle.sukaku().is_some(),
            _ => false,
        }
    }

    pub(super) fn is_rules_field(&self, index: usize) -> bool {
        self.texts().is_some_and(|texts| texts.rules_field == Some(index))
    }

    /// The text that the puzzle was read from, if it is one field.
    pub(super) fn puzzle_text(&self) -> Option<&str> {
        let texts = self.texts()?;
        texts.values.get(texts.puzzle_field?).map(String::as_str)
    }

    /// The same, if it has words too, as a prompt for a model does.
    pub(super) fn text_around_puzzle(&self) -> Option<&str> {
        let puzzle = self.puzzle.as_ref().ok()?;
        let shape = puzzle.shape();
        let text = self.puzzle_text().filter(|text| text.len() > shape.cell_count())?;
        // The words of a variant's own text are its rules.
        let is_own_json = text.starts_with('{') && text == super::write::field_text(puzzle);
        if is_own_json || super::read::notation::variant::iss::is_chain(text) {
            return None;
        }
        let is_word = |word: &str| {
            let is_cells = match shape.digit_range().end() {
                ..=9 => word.chars().all(|c| c.is_ascii_digit() || c == 'x' || c == 'X'),
                _ => word.len() < 3 || !word.contains(|c: char| c.is_lowercase() && c != 'x'),
            };
            !is_cells && !["null", "None", "NaN", "nan"].contains(&word)
        };
        text.split(|c: char| !c.is_alphanumeric()).any(is_word).then_some(text)
    }

    pub(super) fn texts(&self) -> Option<&Texts> {
        self.texts.as_deref()
    }

    pub(super) fn texts_mut(&mut self) -> &mut Texts {
        self.texts.get_or_insert_default()
    }

    /// The line of the input on which it starts, from 1.
    pub const fn line(&self) -> u64 {
        self.line
    }

    /// The format that comes closest to how it was written.
    pub const fn format(&self) -> Format {
        self.format
    }

    /// The puzzle, or why this record is malformed.
    #[inline]
    pub const fn puzzle(&self) -> Result<&Puzzle, &ParseError> {
        self.puzzle.as_ref()
    }

    /// The puzzle, or why this record is malformed.
    pub fn into_puzzle(self) -> Result<Puzzle, ParseError> {
        self.puzzle
    }

    /// What came before the puzzle on its line, or its `id` field.
    pub fn id(&self) -> Option<&str> {
        self.label(|texts| &texts.id, "id")
    }

    /// The heading above the puzzle, or its `title` field.
    pub fn title(&self) -> Option<&str> {
        self.label(|texts| &texts.title, "title")
    }

    /// What came after the puzzle on its line, or its `comment` field.
    pub fn comment(&self) -> Option<&str> {
        self.label(|texts| &texts.comment, "comment")
    }

    fn label(&self, own: impl Fn(&Texts) -> &Option<String>, name: &str) -> Option<&str> {
        own(self.texts()?).as_deref().or_else(|| self.field(name)).filter(|text| !text.is_empty())
    }

    /// The names and values of a table's row or a JSON object, in order.
    pub fn fields(&self) -> impl Iterator<Item = (&str, &str)> {
        let pairs =
            self.texts().into_iter().flat_map(|texts| texts.names.iter().zip(&texts.values));
        pairs.map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// A field by its name in any case, or by its number from 1.
    pub fn field(&self, name: &str) -> Option<&str> {
        let texts = self.texts()?;
        texts.values.get(find_column(&texts.names, name)?).map(String::as_str)
    }

    /// Whether the puzzle came from this field. Never, if the reader kept no notes.
    pub fn is_from_column(&self, name: &str) -> bool {
        let Some(texts) = self.texts() else { return false };
        match texts.puzzle_field {
            Some(index) => find_column(&texts.names, name) == Some(index),
            None => texts.chosen_field.is_some() && texts.chosen_field == find_column(&[], name),
        }
    }
}

pub(super) fn find_column(names: &[String], wanted: &str) -> Option<usize> {
    let exact = names.iter().position(|name| name == wanted);
    let bare = wanted.trim();
    // The lengths rule most names out, and cost less than trimming them.
    let is_like =
        |name: &String| name.len() >= bare.len() && name.trim().eq_ignore_ascii_case(bare);
    let any_case = || names.iter().position(is_like);
    exact.or_else(any_case).or_else(|| wanted.parse::<usize>().ok()?.checked_sub(1))
}
