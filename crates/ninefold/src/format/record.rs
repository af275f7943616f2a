use super::{Format, ParseError};
use crate::Puzzle;
use std::sync::Arc;

/// One puzzle of an input, or the reason that it could not be read, with the text that came with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    line: u64,
    format: Format,
    puzzle: Result<Puzzle, ParseError>,
    /// Boxed, because millions of records have none of it.
    notes: Option<Box<Notes>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Notes {
    pub id: Option<String>,
    pub title: Option<String>,
    pub comment: Option<String>,
    /// Empty for a table without a header.
    pub names: Arc<[String]>,
    pub values: Vec<String>,
    /// Which values were JSON other than a string. Empty for a table.
    pub are_json: Vec<bool>,
    pub puzzle_field: Option<usize>,
}

impl Record {
    #[inline]
    pub(super) const fn read(
        line: u64,
        format: Format,
        puzzle: Result<Puzzle, ParseError>,
    ) -> Self {
        Self { line, format, puzzle, notes: None }
    }

    /// A record to write, which comes from no input.
    pub const fn new(puzzle: Puzzle) -> Self {
        Self::read(1, Format::Line, Ok(puzzle))
    }

    /// The same record with another puzzle.
    #[must_use]
    pub fn with_puzzle(mut self, puzzle: Puzzle) -> Self {
        if let Some(notes) = &mut self.notes
            && let Some(index) = notes.puzzle_field
        {
            notes.values[index] = super::write::as_one_line(&puzzle);
        }
        Self { puzzle: Ok(puzzle), ..self }
    }

    /// The same record with another line number.
    #[must_use]
    pub fn with_line(self, line: u64) -> Self {
        Self { line, ..self }
    }

    /// The same record with another title.
    #[must_use]
    pub fn with_title(mut self, title: impl Into<String>) -> Self {
        self.notes_mut().title = Some(title.into());
        self
    }

    /// The same record with another comment.
    #[must_use]
    pub fn with_comment(mut self, comment: impl Into<String>) -> Self {
        self.notes_mut().comment = Some(comment.into());
        self
    }

    /// The same record with `change` applied to every field but the puzzle's.
    #[must_use]
    #[doc(hidden)]
    pub fn map_fields(mut self, mut change: impl FnMut(&str) -> Option<String>) -> Self {
        if let Some(notes) = &mut self.notes {
            let fields = notes.values.iter_mut().enumerate();
            let fields = fields.filter(|(index, _)| Some(*index) != notes.puzzle_field);
            for text in fields.map(|(_, value)| value).chain(&mut notes.comment) {
                if let Some(changed) = change(text) {
                    *text = changed;
                }
            }
        }
        self
    }

    pub(super) fn notes(&self) -> Option<&Notes> {
        self.notes.as_deref()
    }

    pub(super) fn notes_mut(&mut self) -> &mut Notes {
        self.notes.get_or_insert_default()
    }

    pub(super) fn puzzle_mut(&mut self) -> &mut Result<Puzzle, ParseError> {
        &mut self.puzzle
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
        self.note(|notes| &notes.id, "id")
    }

    /// The heading above the puzzle, or its `title` field.
    pub fn title(&self) -> Option<&str> {
        self.note(|notes| &notes.title, "title")
    }

    /// What came after the puzzle on its line, or its `comment` field.
    pub fn comment(&self) -> Option<&str> {
        self.note(|notes| &notes.comment, "comment")
    }

    fn note(&self, own: impl Fn(&Notes) -> &Option<String>, name: &str) -> Option<&str> {
        own(self.notes()?).as_deref().or_else(|| self.field(name)).filter(|text| !text.is_empty())
    }

    /// The names and values of a table's row or a JSON object, in order.
    pub fn fields(&self) -> impl Iterator<Item = (&str, &str)> {
        let pairs =
            self.notes().into_iter().flat_map(|notes| notes.names.iter().zip(&notes.values));
        pairs.map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// A field by its name in any case, or by its number from 1.
    pub fn field(&self, name: &str) -> Option<&str> {
        let notes = self.notes()?;
        notes.values.get(find_column(&notes.names, name)?).map(String::as_str)
    }
}

pub(super) fn find_column(names: &[String], wanted: &str) -> Option<usize> {
    let exact = names.iter().position(|name| name == wanted);
    let any_case = || names.iter().position(|name| name.trim().eq_ignore_ascii_case(wanted.trim()));
    exact.or_else(any_case).or_else(|| wanted.parse::<usize>().ok()?.checked_sub(1))
}
