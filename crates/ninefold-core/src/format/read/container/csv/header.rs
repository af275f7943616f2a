//! Whether two lines begin a data set, and if so its delimiter and the column of its puzzles.

use super::Csv;
use crate::escape::without_formula_guard;
use crate::format::error::ReadError;
use crate::format::kinds::Format;
use crate::format::read::dataset::{Fields, bears_on_puzzle};
use crate::format::read::notation::plain::seems_damaged;
use crate::format::read::queue::Queue;
use crate::format::read::settings::Settings;
use crate::format::read::source::Source;
use crate::format::read::syntax::delimited::{Split, split, split_to_text};
use crate::format::read::{column, field, names};
use crate::format::record::find_column;

const DELIMITERS: [u8; 4] = [b'|', b'\t', b';', b','];
/// How far a row is followed before its table is known.
const LONGEST_FIRST_ROW: usize = 64 << 10;

impl Csv {
    /// The data set whose header starts the source and has a line break in it, with the length of
    /// that header.
    pub fn under_long_header(
        source: &mut Source,
        settings: &Settings,
        queue: &Queue,
    ) -> Result<Option<(Self, usize)>, ReadError> {
        let line_len = source.line_len()?;
        let may_be_header = source.place().column == 1 && settings.allows(&[Format::Csv]);
        let is_first = source.place().line < 20 && (!queue.has_begun() || queue.sheet.is_some());
        if !may_be_header || !is_first {
            return Ok(None);
        }
        let len = Self::row_len(source, line_len)?;
        if len == line_len {
            return Ok(None);
        }
        let header = source.text(len).into_owned();
        let start = source.run_end(len, |byte| matches!(byte, b'\n' | b'\r'))?;
        let end = record_end(source, start)?.unwrap_or(start);
        let row = &source.buffered()[start..end];
        let csv = Self::under(&header, row, settings)?.filter(|csv| csv.names.len() > 1);
        let is_data = |name: &String| seems_damaged(name) || field::read(name, None).is_ok();
        Ok(csv.filter(|csv| !csv.names.iter().any(is_data)).map(|csv| (csv, len)))
    }

    /// The length of the row that starts the source, whose first line is `line_len` bytes long.
    pub fn row_len(source: &mut Source, line_len: usize) -> Result<usize, ReadError> {
        let line = &source.buffered()[..line_len];
        let is_open =
            |&delimiter: &u8| split(line, delimiter, true, &mut Vec::new()) == Split::OpenQuote;
        match line.contains(&b'"') && DELIMITERS.iter().any(is_open) {
            true => Ok(record_end(source, 0)?.unwrap_or(line_len)),
            false => Ok(line_len),
        }
    }

    /// The data set that `header` and the line after it begin, if they begin one.
    pub fn under(header: &str, row: &[u8], settings: &Settings) -> Result<Option<Self>, ReadError> {
        let fit = |&delimiter: &u8| {
            let (names, are_quotes_right) = split_to_text(header.as_bytes(), delimiter);
            let is_in_step =
                names.len() > 1 && split_to_text(row, delimiter).0.len() == names.len();
            (row.contains(&delimiter), are_quotes_right, is_in_step, names.len())
        };
        let delimiter = DELIMITERS.into_iter().max_by_key(fit).unwrap_or(b',');
        let (names, _) = split_to_text(header.as_bytes(), delimiter);
        let names: Vec<String> =
            names.iter().map(|name| without_formula_guard(name.trim()).to_owned()).collect();
        let (values, is_closed) = split_to_text(row, delimiter);
        let fields = Fields { names: &names, values: &values };

        let any_named = names.iter().position(|name| names::puzzle_rank(name).is_some());
        let by_content = fields.puzzle_by_content(|i| field::read(&values[i], settings.shape).ok());
        let is_solution = |&index: &usize| names::is_solution(&names[index]);
        let by_content = by_content
            .filter(|index| !is_solution(index))
            .or_else(|| fields.beside_groups())
            .or(by_content);
        let has_long_field = !is_closed
            || by_content.is_some()
            || values.iter().any(|value| value.len() > 5 && !value.trim().contains(' '));
        let is_aligned = names.len() > 1
            && values.len() > 1
            && (values.len() == names.len() || any_named.is_some());
        let column = column::for_table(&fields, settings);
        let is_table = if settings.format == Some(Format::Csv) || column.is_some() {
            has_long_field && (is_aligned || names.len() == 1 && values.len() == 1)
        } else if any_named.is_none() {
            is_aligned && by_content.is_some()
        } else if names.len() == 1 {
            // A capital would make it a title.
            let puzzle = field::read(&values[0], settings.shape);
            // Sixteen cells may be the first row of a large grid.
            let is_whole =
                puzzle.is_ok_and(|puzzle| row.len() > 16 || puzzle.givens().filled_count() > 0);
            let is_one_word = !row.contains(&b' ') && values.len() == 1;
            is_whole && is_one_word && !header.contains(char::is_uppercase)
        } else {
            !is_closed || is_aligned && (has_long_field || values.len() < 4)
        };
        if !is_table {
            return Ok(None);
        }
        let puzzle_column = match column {
            None => fields.named_puzzle().or(by_content).or(any_named).unwrap_or(0),
            Some(wanted) => {
                find_column(&names, wanted).filter(|&i| i < names.len()).ok_or_else(|| {
                    ReadError::NoSuchColumn { wanted: wanted.to_owned(), found: names.join(", ") }
                })?
            }
        };
        let claims = |index: &usize| names::claims_solution(&names[*index]);
        let solutions =
            (0..names.len()).filter(|&index| index != puzzle_column).filter(is_solution);
        Ok(Some(Self {
            delimiter,
            solution_column: solutions.clone().find(claims).or(solutions.clone().next()),
            is_column_guessed: column.is_none() && any_named.is_none(),
            has_telling_column: names.iter().any(|name| bears_on_puzzle(name)),
            names: names.into(),
            puzzle_column,
            shape: None,
            fields: Vec::new(),
            is_in_junk: false,
        }))
    }
}

/// Where the row ends that starts `start` bytes on, if its quotes are closed.
fn record_end(source: &mut Source, start: usize) -> Result<Option<usize>, ReadError> {
    let mut is_in_quotes = false;
    for at in start..start + LONGEST_FIRST_ROW {
        match source.peek(at)? {
            None | Some(b'\n' | b'\r') if !is_in_quotes => return Ok(Some(at)),
            None => break,
            Some(byte) => is_in_quotes ^= byte == b'"',
        }
    }
    Ok(None)
}
