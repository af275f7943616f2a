//! A board with an object or an element for each cell.

use super::game::Play;
use super::line::shape_for;
use super::symbols::{Symbol, grid_of};
use super::variant::attach_doubts;
use super::variant::rule_names::is_rule_name;
use crate::format::error::{ParseError, Place, excerpt};
use crate::format::read::beside::{self, Part, Standing};
use crate::format::read::syntax::text::{Token, normalise};
use crate::format::read::syntax::value::{Data, Value};
use crate::grid::{Digit, DigitSet, Shape};
use crate::puzzle::Puzzle;
use crate::words::plural;

// Each list is the names that programs give to one thing.
const DIGIT: &str = "value val digit number num v n text";
const ROW: &str = "row r rowindex rowidx rowid rownum rownumber y i";
const COLUMN: &str = "column col c columnindex colindex columnidx colidx columnid colid colnum \
                      columnnumber x j";
const POSITION: &str = "position pos index idx coords coordinates";
const NAME: &str = "cell id name";
const IS_GIVEN: &str = "given fixed clue locked readonly initial prefilled original preset disabled \
     visible shown revealed";
const IS_ENTRY: &str = "editable user entered hidden";
const EDGES: &str = "top right bottom left up down north east south west";
const NOTES: &str = "earmarks notes marks candidates pencilmarks centerpencilmarks";

/// What is said of one cell.
pub struct Described {
    place: Place,
    properties: Vec<(String, String)>,
}

impl Described {
    pub fn new<'a>(place: Place, properties: impl Iterator<Item = (&'a str, String)>) -> Self {
        let plain_name = |name: &str| {
            let name = name.trim_start_matches("data-").replace(['-', '_'], "").to_lowercase();
            name.strip_prefix("is").unwrap_or(&name).to_owned()
        };
        // Some programs write whole numbers with a point.
        Self {
            place,
            properties: properties
                .map(|(name, value)| (plain_name(name), value.replace(".0", "")))
                .collect(),
        }
    }

    fn of_value(value: &Value) -> Self {
        let own = value.text().map(|_| ("value", value.to_field()));
        let nested = value.items().iter().filter(|item| is_nested_position(item));
        let items = nested.flat_map(Value::items).chain(value.items());
        Self::new(value.place, items.map(|item| (item.key(), item.to_field())).chain(own))
    }

    fn get(&self, names: &str) -> Option<&str> {
        let value_of = |name| self.properties.iter().find(|(own, _)| own == name);
        names.split(' ').find_map(value_of).map(|(_, value)| value.trim())
    }

    fn numbers(&self, names: &str) -> Vec<usize> {
        let words = self.get(names).unwrap_or_default().split(|c: char| !c.is_ascii_digit());
        words.filter_map(|word| word.parse().ok()).collect()
    }

    fn flag(&self, names: &str) -> Option<bool> {
        let is_off =
            |value: &str| ["false", "0", "no", ""].contains(&value.to_lowercase().as_str());
        self.get(names).map(|value| !is_off(value))
    }

    pub fn has_digit(&self) -> bool {
        self.digit().is_some_and(|digit| !digit.is_empty())
    }

    /// Some programs keep only the solution, and say which of its cells are given.
    fn digit(&self) -> Option<&str> {
        let is_given = || self.flag(IS_GIVEN) == Some(true);
        self.get(DIGIT).or_else(|| self.get("solution answer").filter(|_| is_given()))
    }

    /// If it lacks a key for its digit, a key with a number that the first cell with a digit lacks.
    fn stray_key(&self, all: &[Self]) -> Option<&str> {
        let model = all.iter().find(|other| other.has_digit())?;
        let is_stray = |(key, value): &&(String, String)| {
            value.parse::<u8>().is_ok() && model.properties.iter().all(|(own, _)| own != key)
        };
        let (key, _) = self.properties.iter().find(is_stray).filter(|_| self.digit().is_none())?;
        Some(key)
    }

    /// A row and a column, or one index, or nothing.
    pub fn coordinates(&self) -> Vec<usize> {
        let both = [self.numbers(ROW), self.numbers(COLUMN)].concat();
        let name = self.get(NAME).unwrap_or_default().to_ascii_lowercase();
        let letters: String = name.chars().filter(char::is_ascii_alphabetic).collect();
        match both.len() {
            2 => both,
            _ if letters == "rc" => self.numbers(NAME),
            _ => self.numbers(POSITION),
        }
    }

    fn notes(&self, side: usize) -> DigitSet {
        // Up to 9×9, the digits need nothing between them.
        let singles = self.get(NOTES).unwrap_or_default().chars().filter_map(|c| c.to_digit(10));
        let digits = if side <= 9 {
            singles.map(|digit| digit as usize).collect()
        } else {
            self.numbers(NOTES)
        };
        digits
            .into_iter()
            .filter(|&digit| digit <= side)
            .filter_map(|digit| Digit::new(digit as u8))
            .collect()
    }
}

/// The row and the column of an object that has both as keys of its own.
pub fn row_and_column(value: &Value) -> Option<(u32, u32)> {
    let is_flat =
        value.items().len() <= 16 && value.items().iter().all(|item| item.text().is_some());
    let described = (value.is_object() && is_flat).then(|| Described::of_value(value))?;
    let number = |names| described.get(names)?.parse().ok();
    number(ROW).zip(number(COLUMN))
}

/// Whether an object has a key for its cell's digit.
pub fn has_digit(value: &Value) -> bool {
    value.is_object() && value.items().len() <= 16 && Described::of_value(value).digit().is_some()
}

/// Whether a key is that of a cell's digit.
pub fn names_digit(key: &str) -> bool {
    DIGIT.split(' ').any(|name| name == key)
}

/// Whether an object is just a cell's place as one number, and something else.
pub fn has_index(value: &Value) -> bool {
    let is_index =
        |item: &Value| POSITION.split(' ').any(|name| name == item.key()) && item.text().is_some();
    value.items().len() == 2 && value.items().iter().any(is_index)
}

/// As in `"position": {"row": 0, "col": 3}`.
fn is_nested_position(item: &Value) -> bool {
    item.is_object()
        && item.items().len() == 2
        && POSITION.split(' ').any(|name| name == item.key())
}

fn is_cell(value: &Value) -> bool {
    let is_short = |item: &Value| {
        item.text().is_none_or(|text| text.len() < 16) && !item.is_beyond_a_row()
            || is_nested_position(item)
    };
    if !value.is_object() || value.items().len() > 16 || !value.items().iter().all(is_short) {
        return false;
    }
    let described = Described::of_value(value);
    let digit: Option<Vec<char>> = described.digit().map(|text| text.chars().collect());
    digit.is_some_and(|digit| Symbol::of(&digit) != Symbol::Unknown)
}

/// Whether a value is an object for one cell, or a row that has some.
pub fn is_cell_or_row(value: &Value) -> bool {
    let is_row = !value.is_object() && value.items().len() <= Shape::MAX_SIDE;
    is_cell(value) || is_row && value.items().iter().any(is_cell)
}

/// Reads a list of such objects, or of rows of them.
pub fn in_list(list: &Value, expected: Option<Shape>) -> Result<Puzzle, ParseError> {
    let has_rows = !list.items().iter().any(is_cell);
    let cells: Vec<&Value> = match has_rows {
        true => list.items().iter().flat_map(Value::items).collect(),
        false => list.items().iter().collect(),
    };
    let side = list.items().len();
    if let Some(index) = list.items().iter().position(|row| has_rows && row.items().len() != side) {
        let row = &list.items()[index];
        return Err(row.place.wrong_row_length(index, row.items().len(), side));
    }
    read(cells.into_iter().map(Described::of_value).collect(), list.place, expected)
}

/// Cells without coordinates are in reading order, and then none may be missing.
pub fn read(
    cells: Vec<Described>,
    place: Place,
    expected: Option<Shape>,
) -> Result<Puzzle, ParseError> {
    let (shape, indices) = match cells.iter().all(|cell| !cell.coordinates().is_empty()) {
        true => place_by_coordinates(&cells, place, expected)?,
        false => {
            let cause = format!(
                "the board has {}, not {}",
                plural(cells.len(), "cell"),
                expected.unwrap_or_default().cell_count()
            );
            (
                shape_for(cells.len(), expected).ok_or_else(|| place.error(cause))?,
                (0..cells.len()).collect(),
            )
        }
    };
    let mut board: Vec<Option<&Described>> = vec![None; shape.cell_count()];
    for (cell, index) in cells.iter().zip(indices) {
        if board[index].replace(cell).is_some() {
            return Err(cell.place.error(format!("{} is described twice", shape.cell(index))));
        }
    }
    // Where empty cells are left out, one that is listed with a number of its own has a given.
    if cells.len() < board.len()
        && let Some((cell, key)) = cells.iter().find_map(|own| Some((own, own.stray_key(&cells)?)))
    {
        let cause = format!("the cell has no key for its digit, but has {}", excerpt(key));
        return Err(cell.place.error(cause));
    }
    let text_of = |cell: &Option<&Described>| -> Vec<char> {
        cell.and_then(Described::digit).unwrap_or_default().chars().map(normalise).collect()
    };
    let texts: Vec<Vec<char>> = board.iter().map(text_of).collect();
    let places = board.iter().map(|cell| cell.map_or(place, |cell| cell.place));
    let tokens: Vec<Token> =
        texts.iter().zip(places).map(|(chars, place)| Token { chars, place }).collect();
    // Where some cells say that they are givens, the others are not.
    let names_givens = cells.iter().any(|cell| cell.flag(IS_GIVEN) == Some(true));
    let is_entry = |cell: &Described| match cell.flag(IS_GIVEN) {
        Some(true) => false,
        _ => names_givens || cell.flag(IS_ENTRY) == Some(true),
    };
    let mut play = Play::new(grid_of(&tokens, shape)?, |index| board[index].is_some_and(is_entry));
    play.notes = board
        .iter()
        .map(|cell| cell.map(|cell| cell.notes(shape.side())).unwrap_or_default())
        .collect();
    let parts = other_properties(&board, place);
    let applied = beside::apply(&parts, play.into_puzzle(), None, &|_| place)?;
    let edges = parts.iter().filter(|part| is_about_an_edge(&part.name));
    let doubts: String = edges.map(|part| part.name.clone() + "\n").collect();
    Ok(attach_doubts(&doubts, "", applied.puzzle))
}

/// A wall or a sign lies there, if it is not just the side of a box.
fn is_about_an_edge(property: &str) -> bool {
    let is_side = EDGES.split(' ').any(|side| property == side);
    is_side || property.contains("border") || property.contains("wall")
}

/// A grid of labels for each other property of the cells, since one may be their cage or region.
fn other_properties(board: &[Option<&Described>], place: Place) -> Vec<Part> {
    const MOST: usize = 16;
    let known = [DIGIT, ROW, COLUMN, POSITION, NAME, IS_GIVEN, IS_ENTRY, NOTES, "class style"];
    let is_known = |name: &str| known.iter().any(|list| list.split(' ').any(|own| own == name));
    let mut names: Vec<&str> = Vec::new();
    for (name, _) in board.iter().flatten().flat_map(|cell| &cell.properties) {
        if names.len() < MOST && !names.contains(&name.as_str()) && !is_known(name) {
            names.push(name);
        }
    }
    let part = |name: &str| {
        let label = |cell: &Option<&Described>| {
            cell.and_then(|cell| cell.get(name)).unwrap_or("").to_owned()
        };
        let labels = board.iter().map(|cell| Value::new(place, Data::Quoted(label(cell))));
        let is_set = board.iter().flatten().any(|cell| cell.flag(name) == Some(true));
        let is_rule = is_rule_name(name) || name.contains("cage") || name.contains("region");
        let standing = if is_rule && is_set { Standing::Rule } else { Standing::Play };
        let value = Value::new(place, Data::List(labels.collect()));
        Part { name: name.to_owned(), standing, ..Part::unnamed(value) }
    };
    names.into_iter().map(part).collect()
}

/// The shape, and each cell's index. Empty cells may be left out.
fn place_by_coordinates(
    cells: &[Described],
    place: Place,
    expected: Option<Shape>,
) -> Result<(Shape, Vec<usize>), ParseError> {
    if expected.is_some_and(|shape| !shape.is_one_square()) {
        return Err(
            place.unsupported("a list of cells by position, on a board that is not one square,")
        );
    }
    let coordinates: Vec<Vec<usize>> = cells.iter().map(Described::coordinates).collect();
    let dimensions = coordinates.first().map_or(0, Vec::len);
    if dimensions > 2 || coordinates.iter().any(|own| own.len() != dimensions) {
        return Err(
            place.error("the cells' positions are not all a row and a column, or all an index")
        );
    }
    let first = usize::from(!coordinates.iter().flatten().any(|&number| number == 0));
    let span = coordinates.iter().flatten().max().map_or(0, |last| last.saturating_add(1) - first);
    let largest_digit = cells.iter().flat_map(|cell| cell.numbers(DIGIT)).max().unwrap_or(0);
    let extent = |shape: Shape| if dimensions == 2 { shape.side() } else { shape.cell_count() };
    let usual = [4, 6, 9, 12, 16, 25]
        .into_iter()
        .filter_map(Shape::with_side)
        .filter(|shape| shape.side() >= largest_digit);
    let shape = match expected {
        Some(shape) => Some(shape),
        None => Shape::with_cell_count(cells.len())
            .into_iter()
            .chain(usual)
            .find(|&shape| extent(shape) >= span),
    };
    let Some(shape) = shape.filter(|&shape| extent(shape) >= span) else {
        return Err(place.error("a cell's position or digit is outside the grid"));
    };
    if first == 1 && span < extent(shape) {
        return Err(
            place.error("it is unclear whether the cells' positions count from 0 or from 1")
        );
    }
    let index_of = |own: &Vec<usize>| {
        own.iter().fold(0, |index, number| index * shape.side() + number - first)
    };
    Ok((shape, coordinates.iter().map(index_of).collect()))
}
