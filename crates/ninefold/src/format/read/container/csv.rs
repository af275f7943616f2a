//! Data sets: delimited records under a header, with the puzzle in one column.

use super::Progress;
use crate::format::error::{
    MAX_RECORD_BYTES, ParseError, ParseErrorKind, Place, ReadError, excerpt,
};
use crate::format::escape::without_formula_guard;
use crate::format::kinds::Format;
use crate::format::loss::Loss;
use crate::format::read::beside::{self, solution::solves_classic};
use crate::format::read::dataset::{Fields, bears_on_puzzle, or_as_rules, read_with_rules};
use crate::format::read::decode::is_binary;
use crate::format::read::notation::is_plausible;
use crate::format::read::notation::plain::{
    self, SPREADSHEET_ADVICE, seems_a_number, seems_damaged, seems_rounded,
};
use crate::format::read::notation::variant::{iss, stated::Origin, stated::Stated};
use crate::format::read::queue::Queue;
use crate::format::read::settings::Settings;
use crate::format::read::source::Source;
use crate::format::read::syntax::delimited::{Split, split, split_to_text, unquote};
use crate::format::read::{column, field, names};
use crate::format::record::{Record, find_column};
use crate::grid::{Grid, Shape};
use crate::puzzle::Puzzle;
use std::ops::Range;
use std::sync::Arc;

const DELIMITERS: [u8; 4] = [b'|', b'\t', b';', b','];
/// How far a row is followed before its table is known.
const LONGEST_FIRST_ROW: usize = 64 << 10;

pub struct Csv {
    delimiter: u8,
    names: Arc<[String]>,
    puzzle_column: usize,
    /// Whether a column such as `box` or `rules` must be looked at in every row.
    has_telling_column: bool,
    /// The column that holds the solutions.
    solution_column: Option<usize>,
    /// Whether no name, but only its first row, says which column has the puzzles.
    is_column_guessed: bool,
    /// The shape of the puzzles so far.
    shape: Option<Shape>,
    /// Where the fields of the row in hand are.
    fields: Vec<Range<usize>>,
    /// Binary data has been reported, and no puzzle has come since.
    is_in_junk: bool,
}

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

    /// Appends the values of the buffered rows that have no quotes and 81 plain cells.
    #[inline]
    pub fn take_plain_rows(&self, source: &mut Source, values: &mut Vec<u8>, most: usize) {
        if self.shape != Some(Shape::CLASSIC) || self.has_telling_column || self.is_in_junk {
            return;
        }
        for _ in 0..most {
            let Some((puzzle, len)) = self.plain_row(source.buffered()) else { break };
            values.extend_from_slice(&puzzle);
            source.end_line(len);
        }
    }

    #[inline]
    fn plain_row(&self, text: &[u8]) -> Option<([u8; 81], usize)> {
        let len = memchr::memchr3(b'\n', b'\r', b'"', text).filter(|&at| text[at] != b'"')?;
        let mut rest = text.get(..len).filter(|_| len <= MAX_RECORD_BYTES)?;
        let (mut givens, mut solution) = (None, None);
        for column in 0.. {
            let is_grid = column == self.puzzle_column || Some(column) == self.solution_column;
            let end = match is_grid {
                true => 81,
                false => rest.iter().position(|&byte| byte == self.delimiter).unwrap_or(rest.len()),
            };
            let (field, after) = rest.split_at_checked(end)?;
            if column == self.puzzle_column {
                givens = plain::values(field.try_into().ok()?).filter(|_| !seems_rounded(field));
            } else if is_grid {
                solution = field.try_into().ok();
            } else if beside::may_be_data(field) || self.is_column_guessed && has_blanks(field) {
                return None;
            }
            match after {
                [] => break,
                [first, after @ ..] if *first == self.delimiter => rest = after,
                _ => return None,
            }
        }
        let givens = givens?;
        solution.is_none_or(|text| solves_classic(text, &givens)).then_some((givens, len))
    }

    /// Reads one row.
    #[inline]
    pub fn step(
        &mut self,
        source: &mut Source,
        settings: &Settings,
        queue: &mut Queue,
    ) -> Result<Progress, ReadError> {
        source.skip_refused_line()?;
        let len = source.line_len()?;
        let place = source.place();
        if source.buffered().is_empty() || source.buffered().starts_with(b"```") {
            return Ok(Progress::Done);
        }
        if len > MAX_RECORD_BYTES {
            queue.push_as_it_is(Record::failed(Format::Csv, place.too_long()));
            source.refuse_line();
            return Ok(Progress::More);
        }
        let row_len = self.split_row(source, len)?;
        let row = &source.buffered()[..row_len.unwrap_or(len)];
        let record = match row_len {
            Some(_) => self.record_of(row, place, settings, queue),
            None => Some(Record::failed(Format::Csv, place.error(QUOTE_FAULT))),
        };
        if let Some(record) = record {
            let was_in_junk = self.is_in_junk;
            self.is_in_junk = record.puzzle().is_err() && (was_in_junk || is_binary(row));
            if !(was_in_junk && self.is_in_junk) {
                queue.push_as_it_is(record);
            }
        }
        if row.len() > len {
            source.advance_over_lines(row.len());
            source.end_line(0);
        } else {
            source.end_line(len);
        }
        Ok(Progress::More)
    }

    /// Finds the fields of the row whose first line is `len` bytes long, and gives its length. A
    /// quoted field may hold line breaks.
    #[inline]
    fn split_row(&mut self, source: &mut Source, len: usize) -> Result<Option<usize>, ReadError> {
        let mut outcome = split(&source.buffered()[..len], self.delimiter, true, &mut self.fields);
        let mut has_more = true;
        while outcome == Split::OpenQuote {
            let text = source.buffered();
            let allowed = &text[..text.len().min(MAX_RECORD_BYTES)];
            outcome = split(allowed, self.delimiter, !has_more, &mut self.fields);
            if outcome != Split::OpenQuote || !has_more || text.len() > MAX_RECORD_BYTES {
                break;
            }
            has_more = source.fill()?;
        }
        Ok(if let Split::Done(len) = outcome { Some(len) } else { None })
    }

    /// An empty row, a comment or a repeat of the header gives no record.
    #[inline]
    fn record_of(
        &mut self,
        row: &[u8],
        place: Place,
        settings: &Settings,
        queue: &mut Queue,
    ) -> Option<Record> {
        let quick = self.plain_puzzle(row, settings).or_else(|| self.plain_chain(row));
        let quick = quick.filter(|puzzle| self.has_nothing_beside(row, puzzle));
        if !settings.keep_notes && self.has_other_values() {
            queue.lose(Loss::RecordText);
        }
        let needs_values = settings.keep_notes || quick.is_none();
        let values = if needs_values { self.values(row) } else { Vec::new() };
        let mut rules = Stated::default();
        let puzzle = match quick {
            Some(puzzle) => Ok(puzzle),
            None if self.is_filler(row, &values) => return None,
            None => {
                let fields = Fields { names: &self.names, values: &values };
                if !settings.is_attempts {
                    rules = fields.rules(Some(self.puzzle_column));
                }
                if rules.has_prose {
                    queue.lose(Loss::ProseRules);
                }
                // Among variants, one row's size says nothing of the next.
                let usual = self.shape.filter(|_| rules.is_empty());
                let shape = fields.shape().or(settings.shape);
                let read = |shape| self.read_in_any_size(row, &fields, place, shape, usual);
                let place_of = |origin: Origin| self.place_of(origin.field, row, place);
                let text = || fields.value(self.puzzle_column).to_owned();
                let puzzle = read_with_rules(&read, shape, &rules, place, &place_of);
                let puzzle = or_as_rules(puzzle, text, &rules, place);
                puzzle.and_then(|puzzle| self.without_rival(puzzle, &fields, place))
            }
        };
        match &puzzle {
            Ok(puzzle) if puzzle.has_rules() => {}
            Ok(puzzle) => self.shape = Some(puzzle.shape()),
            Err(_) if self.is_comment(row, &values) => {
                queue.lose(Loss::LooseText);
                return None;
            }
            Err(_) => {}
        }
        let shape = puzzle.as_ref().ok().map(Puzzle::shape);
        let mut record = Record::read(place.line, Format::Csv, puzzle);
        if needs_values {
            let texts = record.texts_mut();
            texts.names = self.names.clone();
            texts.values = values;
            texts.puzzle_field = Some(self.puzzle_column);
            texts.rules_field = rules.list_field;
            texts.stored_solution = shape.and_then(|shape| rules.stored_solution(shape));
        }
        Some(record)
    }

    /// Whether the other fields are plain at a glance, and any solution is the puzzle's.
    #[inline]
    fn has_nothing_beside(&self, row: &[u8], puzzle: &Puzzle) -> bool {
        let is_plain = |(column, field): (usize, &Range<usize>)| {
            let field = &row[field.clone()];
            let text = if let [b'"', inner @ .., b'"'] = field { inner } else { field };
            if Some(column) != self.solution_column || text.len() < 16 {
                return column == self.puzzle_column || !beside::may_be_data(text);
            }
            let both = text.try_into().ok().zip(puzzle.givens().as_classic());
            !puzzle.has_rules() && both.is_some_and(|(text, givens)| solves_classic(text, givens))
        };
        let has_second_puzzle = || {
            let is_puzzle = |field: &&Range<usize>| has_blanks(&row[(*field).clone()]);
            self.is_column_guessed && self.fields.iter().filter(is_puzzle).count() > 1
        };
        self.fields.iter().enumerate().all(is_plain) && !has_second_puzzle()
    }

    /// Where no name says which column has the puzzle, a second puzzle must not be dropped.
    fn without_rival(
        &self,
        puzzle: Puzzle,
        fields: &Fields,
        place: Place,
    ) -> Result<Puzzle, ParseError> {
        let is_rival = |(name, text): &(&String, &String)| {
            let other = field::read_attempt(text, Some(puzzle.shape()));
            let is_other = |other: &Grid| {
                !other.is_full()
                    && !other.extends(puzzle.givens())
                    && !puzzle.givens().extends(other)
            };
            let is_named = names::is_solution(name) || names::is_about_play(name);
            !is_named && other.is_ok_and(|other| is_plausible(&other) && is_other(other.givens()))
        };
        let columns = fields.names.iter().zip(fields.values).filter(|_| self.is_column_guessed);
        match columns.filter(|(_, text)| text.len() >= 16).find(is_rival) {
            None => Ok(puzzle),
            Some((name, _)) => {
                let own = excerpt(&self.names[self.puzzle_column]);
                let cause =
                    format!("columns {own} and {} hold two different puzzles", excerpt(name));
                Err(place.error_of(ParseErrorKind::TwoPuzzles, cause))
            }
        }
    }

    /// A puzzle of another size than the `usual` one must be more than the start of one of those.
    fn read_in_any_size(
        &self,
        row: &[u8],
        fields: &Fields,
        place: Place,
        shape: Option<Shape>,
        usual: Option<Shape>,
    ) -> Result<Puzzle, ParseError> {
        self.read_puzzle(row, fields, place, shape.or(usual)).or_else(|error| {
            let text = fields.value(self.puzzle_column);
            let is_whole = |puzzle: &Puzzle| {
                let is_larger = usual.is_some_and(|usual| puzzle.shape().side() > usual.side());
                is_plausible(puzzle) || is_larger || text.starts_with(['{', '['])
            };
            let own = (shape.is_none() && usual.is_some()).then(|| field::read(text, None).ok());
            own.flatten().filter(is_whole).ok_or(error)
        })
    }

    #[inline]
    fn has_other_values(&self) -> bool {
        let mut fields = self.fields.iter().enumerate();
        fields.any(|(column, field)| column != self.puzzle_column && !field.is_empty())
    }

    #[inline]
    fn plain_puzzle(&self, row: &[u8], settings: &Settings) -> Option<Puzzle> {
        let field = &row[self.fields.get(self.puzzle_column)?.clone()];
        let text = if let [b'"', inner @ .., b'"'] = field { inner } else { field };
        let is_classic = settings.shape.or(self.shape).is_none_or(|shape| shape == Shape::CLASSIC);
        if !is_classic || self.has_telling_column || seems_rounded(text) {
            return None;
        }
        plain::puzzle(text.try_into().ok()?)
    }

    /// The same for ISS's text.
    fn plain_chain(&self, row: &[u8]) -> Option<Puzzle> {
        let text = str::from_utf8(&row[self.fields.get(self.puzzle_column)?.clone()]).ok()?;
        if self.has_telling_column || !iss::is_chain(text) {
            return None;
        }
        iss::read(text, Place::line(1), &[]).ok()
    }

    /// Where a field's text starts, in a row that starts at `place`.
    fn place_of(&self, column: usize, row: &[u8], place: Place) -> Place {
        let start = self.fields.get(column).map_or(0, |field| field.start);
        let quotes = usize::from(row[start..].starts_with(b"\""));
        place.right(String::from_utf8_lossy(&row[..start]).chars().count() + quotes)
    }

    /// The row's values, with at least one for each name.
    fn values(&self, row: &[u8]) -> Vec<String> {
        let value =
            |field: &Range<usize>| without_formula_guard(&unquote(&row[field.clone()])).to_owned();
        let mut values: Vec<String> = self.fields.iter().map(value).collect();
        values.resize(values.len().max(self.names.len()), String::new());
        values
    }

    fn is_filler(&self, row: &[u8], values: &[String]) -> bool {
        let is_empty_or_border =
            row.iter().all(|&byte| byte == self.delimiter || b" \t\"-:\x1a".contains(&byte));
        // This is how a table of one column writes a missing value.
        let is_missing_value = self.names.len() == 1 && row == b"\"\"";
        let is_header = values[self.puzzle_column].trim() == self.names[self.puzzle_column];
        is_empty_or_border && !is_missing_value || is_header
    }

    /// Tells `# a remark` from a bad row whose id is `#2`.
    fn is_comment(&self, row: &[u8], values: &[String]) -> bool {
        let has_id = self.fields.len() == self.names.len() && !values[0].contains(' ');
        let is_row =
            self.puzzle_column > 0 && (has_id || seems_damaged(&values[self.puzzle_column]));
        row.starts_with(b"#") && !is_row
    }

    fn read_puzzle(
        &self,
        row: &[u8],
        fields: &Fields,
        place: Place,
        shape: Option<Shape>,
    ) -> Result<Puzzle, ParseError> {
        let origin = self.place_of(self.puzzle_column, row, place);
        let name = excerpt(&self.names[self.puzzle_column]);
        let text = &fields.values[self.puzzle_column];
        let trimmed = text.trim();
        if trimmed.is_empty() {
            return Err(origin.error(format!("the row has nothing in column {name}")));
        }
        let puzzle = field::read(text, shape).map_err(|error| error.within(origin));
        let cells = shape.unwrap_or_default().cell_count();
        if puzzle.is_ok() && !seems_rounded(trimmed.as_bytes()) || !seems_a_number(trimmed, cells) {
            return puzzle;
        }
        let problem = match trimmed.len() {
            len if len < cells && !trimmed.contains(['e', 'E']) => {
                format!("has {len} digits, not {cells}")
            }
            _ => format!("holds {}", excerpt(trimmed)),
        };
        Err(origin.error(format!("column {name} {problem}: {SPREADSHEET_ADVICE}")))
    }
}

/// Whether a field may be a 9×9 puzzle.
#[inline]
fn has_blanks(field: &[u8]) -> bool {
    field.len() >= 81 && memchr::memchr2(b'0', b'.', field).is_some()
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

const QUOTE_FAULT: &str = "a quotation mark is never closed, or text follows the closing one (a record has at most 1 MiB)";
