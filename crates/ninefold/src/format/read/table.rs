//! Data sets: delimited records under a header, with the puzzle in one column.

use super::decode::text_of;
use super::error::{Place, excerpt};
use super::plain::{self, SPREADSHEET_ADVICE, seems_a_number, seems_damaged, seems_rounded};
use super::source::Source;
use super::{MAX_RECORD_BYTES, ParseError, ReadError, Settings, in_field};
use crate::format::record::find_column;
use crate::format::write::without_formula_guard;
use crate::format::{Format, Record};
use crate::{Puzzle, Shape};
use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

/// Names for the puzzle's column or key, likeliest first.
const PUZZLE_NAMES: [&str; 16] = [
    "puzzle",
    "puzzles",
    "quiz",
    "quizzes",
    "question",
    "questions",
    "givens",
    "problem",
    "sudoku",
    "board",
    "grid",
    "mission",
    "input",
    "inputs",
    "unsolved",
    "initial",
];

pub(super) fn puzzle_name_rank(name: &str) -> Option<usize> {
    PUZZLE_NAMES.iter().position(|known| name.trim().eq_ignore_ascii_case(known))
}

pub(super) fn names_a_solution(name: &str) -> bool {
    let name = name.trim().to_ascii_lowercase();
    ["solution", "answer", "solved", "output", "expected"].iter().any(|word| name.starts_with(word))
}

pub(super) struct Table {
    delimiter: u8,
    names: Arc<[String]>,
    puzzle_column: usize,
    box_column: Option<usize>,
    /// The shape of the puzzles so far.
    shape: Option<Shape>,
    fields: Vec<Range<usize>>,
}

enum Split {
    /// The length of the record.
    Done(usize),
    OpenQuote,
    StrayQuote,
}

impl Table {
    /// Sees whether `header` and the line after it begin a data set.
    pub fn detect(
        header: &str,
        row: &[u8],
        settings: &Settings,
    ) -> Result<Option<Self>, ReadError> {
        let cut = |text: &[u8], delimiter| {
            let mut fields = Vec::new();
            let is_closed = matches!(split(text, delimiter, true, &mut fields), Split::Done(_));
            (
                fields
                    .into_iter()
                    .map(|field| unquote(&text[field]).into_owned())
                    .collect::<Vec<_>>(),
                is_closed,
            )
        };
        let width =
            |&delimiter: &u8| (row.contains(&delimiter), cut(header.as_bytes(), delimiter).0.len());
        let delimiter = [b'|', b'\t', b';', b','].into_iter().max_by_key(width).unwrap_or(b',');
        let ((names, _), (values, is_closed)) =
            (cut(header.as_bytes(), delimiter), cut(row, delimiter));
        let names: Vec<String> =
            names.iter().map(|name| without_formula_guard(name.trim()).to_owned()).collect();

        let by_name = (0..names.len())
            .filter_map(|i| Some((puzzle_name_rank(&names[i])?, i)))
            .min()
            .map(|(_, i)| i);
        let filled = |i: usize| {
            Some((in_field(values.get(i)?, settings.shape, None).ok()?.givens().filled_count(), i))
        };
        let by_content = (0..names.len())
            .filter_map(filled)
            .min_by_key(|&(count, i)| (names_a_solution(&names[i]), count))
            .map(|(_, i)| i);
        let is_asked_for = settings.format == Some(Format::Csv) || settings.column.is_some();
        let has_long_field = !is_closed
            || values.iter().any(|value| value.len() > 5 && !value.trim().contains(' '))
            || by_content.is_some();
        let is_aligned = names.len() > 1
            && values.len() > 1
            && (values.len() == names.len() || by_name.is_some());
        let is_table = match (by_name, by_content) {
            _ if is_asked_for => {
                has_long_field && (is_aligned || names.len() == 1 && values.len() == 1)
            }
            // A capital would make it a title.
            (Some(_), Some(_)) if names.len() == 1 => {
                row.len() == 81 && !header.contains(char::is_uppercase)
            }
            (Some(_), _) => {
                is_aligned && (has_long_field || values.len() < 4) || names.len() > 1 && !is_closed
            }
            (None, content) => is_aligned && content.is_some(),
        };
        // A numbered `puzzle` column beside a `grid` column holds no puzzle.
        let is_number = |&i: &usize| {
            by_content.is_some()
                && values
                    .get(i)
                    .is_some_and(|v| (1..8).contains(&v.len()) && v.parse::<u32>().is_ok())
        };
        let puzzle_column = match &settings.column {
            _ if !is_table => return Ok(None),
            Some(wanted) => {
                find_column(&names, wanted).filter(|&i| i < names.len()).ok_or_else(|| {
                    ReadError::NoSuchColumn { wanted: wanted.clone(), found: names.join(", ") }
                })?
            }
            None => {
                let damaged = by_content.and_then(|i| damaged_beside(i, &names, &values, settings));
                by_name.filter(|i| !is_number(i)).or(damaged).or(by_content).unwrap_or(0)
            }
        };
        let box_column = find_column(&names, "box");
        Ok(Some(Self {
            delimiter,
            names: names.into(),
            puzzle_column,
            box_column,
            shape: None,
            fields: Vec::new(),
        }))
    }

    /// The puzzle and the length of a row that has no quotes and 81 plain cells in its column.
    #[inline]
    pub fn plain_row(&self, text: &[u8]) -> Option<([u8; 81], usize)> {
        let is_classic = self.shape == Some(Shape::CLASSIC) && self.box_column.is_none();
        let len = memchr::memchr3(b'\n', b'\r', b'"', text)
            .filter(|&at| text[at] != b'"' && is_classic)?;
        let start = match self.puzzle_column {
            0 => 0,
            column => memchr::memchr_iter(self.delimiter, &text[..len]).nth(column - 1)? + 1,
        };
        let (field, rest) = text[start..len].split_first_chunk()?;
        let is_plain =
            rest.first().is_none_or(|&byte| byte == self.delimiter) && !seems_rounded(field);
        plain::values(field).filter(|_| is_plain && len <= MAX_RECORD_BYTES).zip(Some(len))
    }

    /// Reads the row that starts the source, whose first line is `len` bytes long. An empty row, a
    /// comment or a repeat of the header gives no record.
    #[inline]
    pub fn read(
        &mut self,
        source: &mut Source,
        len: usize,
        settings: &Settings,
    ) -> Result<Option<Record>, ReadError> {
        let place = source.place();
        let mut outcome = split(&source.buffered()[..len], self.delimiter, true, &mut self.fields);
        // A quoted field may hold line breaks.
        let mut has_more = true;
        while matches!(outcome, Split::OpenQuote) {
            let text = source.buffered();
            outcome = split(
                &text[..text.len().min(MAX_RECORD_BYTES)],
                self.delimiter,
                !has_more,
                &mut self.fields,
            );
            if !matches!(outcome, Split::OpenQuote) || !has_more || text.len() > MAX_RECORD_BYTES {
                break;
            }
            has_more = source.fill()?;
        }
        let Split::Done(record_len) = outcome else {
            source.end_line(len);
            let error = place.error("a quotation mark is never closed, or text follows the closing one (a record has at most 1 MiB)");
            return Ok(Some(Record::read(place.line, Format::Csv, Err(error))));
        };
        let record = self.record_of(&source.buffered()[..record_len], place, settings);
        if record_len > len {
            source.advance_over_lines(record_len);
            source.end_line(0);
        } else {
            source.end_line(len);
        }
        Ok(record)
    }

    #[inline]
    fn record_of(&mut self, row: &[u8], place: Place, settings: &Settings) -> Option<Record> {
        let field = self.fields.get(self.puzzle_column).map(|field| &row[field.clone()]);
        let is_classic = self.box_column.is_none()
            && settings.shape.or(self.shape).is_none_or(|shape| shape == Shape::CLASSIC);
        let bare = field.map(|field| {
            field.strip_prefix(b"\"").and_then(|f| f.strip_suffix(b"\"")).unwrap_or(field)
        });
        let quick = bare
            .filter(|text| is_classic && !seems_rounded(text))
            .and_then(|text| plain::puzzle(text.try_into().ok()?));
        let puzzle = match quick {
            Some(puzzle) => Ok(puzzle),
            None => self.slow_puzzle(row, place, settings)?,
        };
        if let Ok(puzzle) = &puzzle {
            self.shape = Some(puzzle.shape());
        }
        let mut record = Record::read(place.line, Format::Csv, puzzle);
        if settings.keep_notes {
            let value = |field: &Range<usize>| {
                without_formula_guard(&unquote(&row[field.clone()])).to_owned()
            };
            let notes = record.notes_mut();
            notes.values = self.fields.iter().map(value).collect();
            notes.values.resize(notes.values.len().max(self.names.len()), String::new());
            (notes.names, notes.puzzle_field) = (self.names.clone(), Some(self.puzzle_column));
        }
        Some(record)
    }

    fn slow_puzzle(
        &self,
        row: &[u8],
        place: Place,
        settings: &Settings,
    ) -> Option<Result<Puzzle, ParseError>> {
        let value =
            |column: usize| self.fields.get(column).map(|field| unquote(&row[field.clone()]));
        let name = &self.names[self.puzzle_column];
        let is_empty_or_rule =
            row.iter().all(|&byte| byte == self.delimiter || b" \t\"-:\x1a".contains(&byte));
        // This is how a table of one column writes a missing value.
        let is_missing = self.names.len() == 1 && row == b"\"\"";
        if is_empty_or_rule && !is_missing
            || value(self.puzzle_column).is_some_and(|text| text.trim() == name)
        {
            return None;
        }
        let text = value(self.puzzle_column).unwrap_or_default();
        let offset = self
            .fields
            .get(self.puzzle_column)
            .map_or(0, |f| f.start + usize::from(row[f.clone()].starts_with(b"\"")));
        let origin = Place { column: 1 + text_of(&row[..offset]).chars().count(), ..place };
        let own_shape = self.box_column.and_then(value).and_then(|text| text.parse().ok());
        let shape = own_shape.or(settings.shape);
        let (trimmed, name) = (text.trim(), excerpt(name));
        let puzzle = if trimmed.is_empty() {
            Err(origin.error(format!("the row has nothing in column {name}")))
        } else {
            let puzzle = in_field(&text, shape, self.shape).map_err(|error| error.within(origin));
            let cells = shape.or(self.shape).unwrap_or_default().cell_count();
            match puzzle {
                Ok(_) if !seems_rounded(trimmed.as_bytes()) => puzzle,
                _ if seems_a_number(trimmed, cells) => {
                    let problem = match trimmed.len() {
                        len if len < cells && !trimmed.contains(['e', 'E']) => {
                            format!("has {len} digits, not {cells}")
                        }
                        _ => format!("holds {}", excerpt(trimmed)),
                    };
                    Err(origin.error(format!("column {name} {problem}: {SPREADSHEET_ADVICE}")))
                }
                _ => puzzle,
            }
        };
        (puzzle.is_ok() || !row.starts_with(b"#")).then_some(puzzle)
    }
}

/// The column of the puzzle that a full grid in column `found` is the solution of, when this row's
/// puzzle cannot be read. Otherwise one bad row would make the solutions pass for the puzzles.
fn damaged_beside(
    found: usize,
    names: &[String],
    values: &[String],
    settings: &Settings,
) -> Option<usize> {
    let read = |index: usize| in_field(&values[index], settings.shape, None);
    read(found).ok().filter(|puzzle| puzzle.givens().is_full())?;
    let mut others = (0..names.len().min(values.len())).filter(|&i| !names_a_solution(&names[i]));
    let is_missing = |&i: &usize| {
        values[i].trim().is_empty()
            && i < found
            && !names[i].is_empty()
            && names_a_solution(&names[found])
    };
    others
        .clone()
        .find(|&i| seems_damaged(&values[i]) && read(i).is_err())
        .or_else(|| others.find(is_missing))
}

/// Cuts one record into fields, quotes included. Unless `is_all`, more text may follow.
#[inline]
fn split(text: &[u8], delimiter: u8, is_all: bool, fields: &mut Vec<Range<usize>>) -> Split {
    fields.clear();
    let mut start = 0;
    loop {
        let mut from = start + text[start..].iter().take_while(|&&byte| byte == b' ').count();
        let is_quoted = text.get(from) == Some(&b'"');
        while text.get(from) == Some(&b'"') {
            let Some(found) = memchr::memchr(b'"', &text[from + 1..]) else {
                return Split::OpenQuote;
            };
            from += found + 2;
        }
        let end = memchr::memchr3(delimiter, b'\n', b'\r', &text[from..])
            .map_or(text.len(), |found| from + found);
        if is_quoted && !text[from..end].trim_ascii().is_empty() {
            return Split::StrayQuote;
        }
        fields.push(start..end);
        match text.get(end) {
            Some(&byte) if byte == delimiter => start = end + 1,
            None if !is_all => return Split::OpenQuote,
            _ => return Split::Done(end),
        }
    }
}

fn unquote(field: &[u8]) -> Cow<'_, str> {
    match field.trim_ascii() {
        [b'"', inner @ .., b'"'] => Cow::Owned(text_of(inner).replace("\"\"", "\"")),
        _ => text_of(field),
    }
}
