//! A parsed literal, and the puzzle in it.

use super::fields::notes_of;
use crate::format::read::error::{Place, excerpt};
use crate::format::read::line::LONGEST_ROW;
use crate::format::read::plain::seems_damaged;
use crate::format::read::symbols::grid_of;
use crate::format::read::table::{names_a_solution, puzzle_name_rank};
use crate::format::read::text::{Token, is_cell, normalise};
use crate::format::read::{ParseError, Settings, in_field};
use crate::format::{Format, Record};
use crate::words::plural;
use crate::{DigitSet, Puzzle, Shape};

#[derive(Debug)]
pub(super) struct Value {
    pub place: Place,
    pub key: Option<String>,
    pub data: Data,
}

#[derive(Debug)]
pub(super) enum Data {
    Word(String),
    Quoted(String),
    /// An array, or an object if the items have keys.
    List(Vec<Value>),
    Bad(ParseError),
}

impl Value {
    pub fn text(&self) -> Option<&str> {
        match &self.data {
            Data::Word(text) | Data::Quoted(text) => Some(text),
            _ => None,
        }
    }

    pub fn items(&self) -> &[Value] {
        if let Data::List(items) = &self.data { items } else { &[] }
    }

    pub fn is_object(&self) -> bool {
        self.items().iter().any(|item| item.key.is_some())
    }

    /// Whether this is too much to be a cell or a row, so that a list of such is a batch.
    pub fn is_beyond_a_row(&self) -> bool {
        match &self.data {
            Data::Word(text) | Data::Quoted(text) => {
                text.len() > LONGEST_ROW
                    && text.chars().filter(|&c| !" ,|".contains(c)).count() > LONGEST_ROW + 16
                    || text.len() > LONGEST_ROW && !text.contains([' ', ',', '|'])
            }
            Data::List(items) => {
                items.len() > LONGEST_ROW
                    || self.is_object()
                    || items.iter().any(|item| {
                        item.text().is_none_or(|text| {
                            text.len() > 3 && matches!(item.data, Data::Quoted(_))
                        })
                    })
            }
            Data::Bad(_) => false,
        }
    }

    fn seems_cells(&self) -> bool {
        match self.text() {
            Some(text) => {
                text.len() > LONGEST_ROW
                    && text.chars().filter(|&c| is_cell(c)).count() * 10 >= text.len() * 9
            }
            None => self.is_beyond_a_row() && !self.is_object(),
        }
    }

    /// Whether an object is a collection by name, such as `{"easy": ..., "hard": ...}`.
    pub fn is_batch_by_name(&self, settings: &Settings) -> bool {
        let is_named = |item: &Value| item.key.as_deref().and_then(puzzle_name_rank).is_some();
        if !self.is_object() || settings.column.is_some() || self.items().iter().any(is_named) {
            return false;
        }
        let grids: Vec<_> =
            self.items().iter().filter_map(|item| item.as_named_puzzle(settings)).collect();
        let sparsest = grids.iter().map(Puzzle::givens).min_by_key(|grid| grid.filled_count());
        grids
            .iter()
            .map(Puzzle::givens)
            .any(|grid| !grid.is_full() && sparsest.is_some_and(|sparsest| !grid.extends(sparsest)))
    }

    /// The puzzle that an item of a collection holds, if it holds one.
    pub fn as_named_puzzle(&self, settings: &Settings) -> Option<Puzzle> {
        let is_candidate =
            !self.key.as_deref().is_some_and(names_a_solution) && self.is_beyond_a_row();
        is_candidate.then(|| self.puzzle(settings.shape, settings).ok())?
    }

    /// The records among the items of a collection, with their keys for titles.
    pub fn records_among(items: &[Self], settings: &Settings) -> impl Iterator<Item = Record> {
        let is_record = |item: &&Self| {
            item.as_named_puzzle(settings).is_some() || item.text().is_some() && item.seems_cells()
        };
        let titled = |item: &Self| item.key.iter().fold(item.record(settings), Record::with_title);
        items
            .iter()
            .filter(is_record)
            .filter(|item| !item.key.as_deref().is_some_and(names_a_solution))
            .map(titled)
    }

    /// The cells of a row or a flat list: its items, or the symbols of a string.
    fn cells(&self) -> Result<Vec<(Vec<char>, Place)>, ParseError> {
        let chars = |text: &str| text.chars().map(normalise).collect::<Vec<char>>();
        match &self.data {
            Data::Bad(error) => Err(error.clone()),
            Data::Word(text) | Data::Quoted(text) => {
                let chars = chars(text);
                let row = Token {
                    chars: &chars,
                    place: Place { column: self.place.column + 1, ..self.place },
                };
                let has_only_spaces_for_blanks =
                    chars.iter().all(|c| matches!(c, '1'..='9' | ' ')) && chars.len() == 9;
                let cells: Vec<Token> = match has_only_spaces_for_blanks {
                    true => row.singles().map(|cell| cell.trim(|c| c == ' ')).collect(),
                    false if row.words().count() > 9 => row.words().collect(),
                    false => row.words().flat_map(Token::singles).collect(),
                };
                Ok(cells.iter().map(|cell| (cell.chars.to_vec(), cell.place)).collect())
            }
            Data::List(items) => items
                .iter()
                .map(|item| match (&item.data, item.text()) {
                    (Data::Bad(error), _) => Err(error.clone()),
                    (_, Some(text)) => Ok((chars(text.trim()), item.place)),
                    (_, None) => Err(item.place.error("a list stands where one cell should")),
                })
                .collect(),
        }
    }

    /// Whether a list of 16-cell items is a batch of 4×4 puzzles, and not the rows of a 16×16.
    pub fn is_batch_of_small_puzzles(&self, shape: Option<Shape>) -> bool {
        let small = Shape::with_side(4);
        let read = |item: &Value| {
            item.puzzle(small, &Settings::default()).map(|puzzle| puzzle.givens().filled_count())
        };
        let clues: Vec<usize> = self.items().iter().filter_map(|item| read(item).ok()).collect();
        shape.is_none_or(|shape| Some(shape) == small)
            && !self.is_object()
            && clues.len() * 2 > self.items().len()
            && (self.items().len() != 16 || clues.len() == 16 && !clues.contains(&0))
    }

    pub fn puzzle(&self, shape: Option<Shape>, settings: &Settings) -> Result<Puzzle, ParseError> {
        match &self.data {
            Data::Bad(error) => Err(error.clone()),
            Data::Word(text) | Data::Quoted(text) => {
                let origin = Place { column: self.place.column + 1, ..self.place };
                in_field(text, shape, None).map_err(|error| match error.line() {
                    1 => error.within(origin),
                    _ => self.place.error(error.cause()),
                })
            }
            Data::List(_) if self.is_object() => self.in_object(shape, settings).1,
            Data::List(items) => self.in_list(items, shape),
        }
    }

    fn in_list(&self, items: &[Value], expected: Option<Shape>) -> Result<Puzzle, ParseError> {
        let is_row = |item: &&Value| {
            item.text().is_none_or(|text| text.len() > 3 && !text.starts_with(['n', 'N', 'u']))
        };
        let has_rows =
            items.len() <= LONGEST_ROW && items.iter().filter(is_row).count() * 2 > items.len();
        let (cells, shape) = if has_rows {
            let rows = items.iter().map(Value::cells).collect::<Result<Vec<_>, _>>()?;
            let votes = |&width: &usize| {
                (rows.iter().filter(|row| row.len() == width).count(), width == rows.len())
            };
            let side = expected
                .map(Shape::side)
                .or_else(|| rows.iter().map(Vec::len).max_by_key(votes))
                .unwrap_or(0);
            if let Some(index) = rows.iter().position(|row| row.len() != side) {
                let cause = format!(
                    "row {} has {}, not {side}",
                    index + 1,
                    plural(rows[index].len(), "cell")
                );
                return Err(items[index].place.error(cause));
            }
            let shape = expected.or_else(|| Shape::with_side(side)).filter(|_| rows.len() == side);
            let cause = match Shape::with_side(side) {
                Some(_) => format!("the grid has {}, not {side}", plural(rows.len(), "row")),
                None => format!(
                    "{} of {} do not make a grid",
                    plural(rows.len(), "row"),
                    plural(side, "cell")
                ),
            };
            (rows.concat(), shape.ok_or_else(|| self.place.error(cause))?)
        } else {
            let cells = self.cells()?;
            let shape =
                expected.or_else(|| Shape::with_cell_count(cells.len())).unwrap_or_default();
            if shape.cell_count() != cells.len() {
                let cause = format!(
                    "the list has {}, not {}",
                    plural(cells.len(), "cell"),
                    shape.cell_count()
                );
                return Err(self.place.error(cause));
            }
            (cells, shape)
        };
        let cells: Vec<Token> =
            cells.iter().map(|(chars, place)| Token { chars, place: *place }).collect();
        grid_of(&cells, shape).map(Puzzle::new)
    }

    /// The puzzle in an object, with the index of its item: by key, else by content.
    fn in_object(
        &self,
        shape: Option<Shape>,
        settings: &Settings,
    ) -> (Option<usize>, Result<Puzzle, ParseError>) {
        let items = self.items();
        if let Some(Data::Bad(error)) =
            items.iter().map(|item| &item.data).find(|data| matches!(data, Data::Bad(_)))
        {
            return (None, Err(error.clone()));
        }
        let key = |index: usize| items[index].key.as_deref().unwrap_or_default();
        let find =
            |name: &str| (0..items.len()).find(|&index| key(index).eq_ignore_ascii_case(name));
        let shape = find("box").and_then(|index| items[index].text()?.parse().ok()).or(shape);
        let read = |index: usize| items[index].puzzle(shape, settings);
        let by_content = || {
            let readable = (0..items.len()).filter(|&index| !names_a_solution(key(index)));
            let readable = readable
                .filter_map(|index| Some((read(index).ok()?.givens().filled_count(), index)));
            let (_, best) = readable.min()?;
            // A full grid must not stand in for a damaged puzzle beside it.
            let is_damaged = |&index: &usize| {
                (items[index].seems_cells() || items[index].text().is_some_and(seems_damaged))
                    && read(index).is_err()
            };
            (0..items.len())
                .find(is_damaged)
                .filter(|_| read(best).is_ok_and(|p| p.givens().is_full()))
                .or(Some(best))
        };
        let is_number = |index: &usize| matches!(&items[*index].data, Data::Word(word) if word.len() < 8 && word.parse::<u32>().is_ok());
        let index = match &settings.column {
            Some(wanted) => find(wanted),
            None => {
                let named = (0..items.len())
                    .filter(|i| !is_number(i))
                    .filter_map(|i| Some((puzzle_name_rank(key(i))?, i)));
                named.min().map(|(_, index)| index).or_else(by_content)
            }
        };
        let Some(index) = index else {
            let cause = match &settings.column {
                Some(wanted) => format!("the object has no key {}", excerpt(wanted)),
                None => "the object holds no puzzle; name its key with --column".to_owned(),
            };
            return (None, Err(self.place.error(cause)));
        };
        let marks =
            find("marks").map(|index| &items[index]).filter(|marks| !marks.items().is_empty());
        let entries = find("entries").map(|index| &items[index]).filter(|entries| {
            entries.is_beyond_a_row() || entries.text().is_some_and(|t| t.len() == 16)
        });
        (
            Some(index),
            read(index).and_then(|puzzle| with_player_state(puzzle, entries, marks, settings)),
        )
    }

    pub fn record(&self, settings: &Settings) -> Record {
        if !self.is_object() {
            let format = if self.text().is_some() { Format::Line } else { Format::LeetCode };
            return Record::read(self.place.line, format, self.puzzle(settings.shape, settings));
        }
        let (index, puzzle) = self.in_object(settings.shape, settings);
        let mut record = Record::read(self.place.line, Format::Json, puzzle);
        if settings.keep_notes {
            *record.notes_mut() = notes_of(self, index);
        }
        record
    }
}

/// Adds the `entries` and `marks` of our own JSON.
fn with_player_state(
    puzzle: Puzzle,
    entries: Option<&Value>,
    marks: Option<&Value>,
    settings: &Settings,
) -> Result<Puzzle, ParseError> {
    let shape = puzzle.shape();
    let entries = entries.map(|entries| entries.puzzle(Some(shape), settings)).transpose()?;
    let mut sets = Vec::new();
    if let Some(marks) = marks {
        let digit = |mark: &Value| {
            crate::Digit::new(mark.text()?.parse().ok()?).filter(|&d| shape.digits().contains(d))
        };
        let set = |cell: &Value| {
            cell.items()
                .iter()
                .map(digit)
                .collect::<Option<DigitSet>>()
                .filter(|_| cell.text().is_none())
        };
        let read = marks.items().iter().map(set).collect::<Option<Vec<_>>>();
        let cause = "'marks' must be a list of digits for each cell";
        sets = read
            .filter(|sets| sets.len() == shape.cell_count())
            .ok_or_else(|| marks.place.error(cause))?;
    }
    let mut puzzle = puzzle;
    if let Some(entries) = entries {
        puzzle = puzzle.and_entries(entries.givens());
    }
    Ok(if sets.is_empty() { puzzle } else { puzzle.and_unlabelled_marks(&sets) })
}
