//! The numbers, words and names of cells in a value, without its punctuation.

use crate::format::read::notation::cells;
use crate::format::read::syntax::value::Value;

#[derive(Clone, Debug, PartialEq)]
pub enum Atom {
    Number(u32),
    Word(String),
    /// A row and a column that say which is which: `r1c2`, or `{"row": 1, "col": 2}`.
    Cell(u32, u32),
    /// `B7`, with its letter counted from 1. Some mean the letter as the row, and some as the column.
    Square(u32, u32),
}

impl Atom {
    pub const fn number(&self) -> Option<u32> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    pub fn word(&self) -> Option<&str> {
        if let Self::Word(word) = self { Some(word) } else { None }
    }

    pub const fn is_cell(&self) -> bool {
        matches!(self, Self::Cell(..) | Self::Square(..))
    }
}

/// The atoms at any depth, in order. Keys are left out.
pub fn in_value(value: &Value) -> Vec<Atom> {
    if let Some(text) = value.text() {
        return in_text(text);
    }
    match cells::row_and_column(value) {
        Some((row, column)) => vec![Atom::Cell(row, column)],
        None => {
            // A cell's digit comes after its place, in whichever order the keys are.
            let is_digit =
                |item: &&Value| cells::names_digit(item.key()) && cells::has_index(value);
            let (digits, others): (Vec<_>, Vec<_>) = value.items().iter().partition(is_digit);
            others.into_iter().chain(digits).flat_map(in_value).collect()
        }
    }
}

pub fn in_text(text: &str) -> Vec<Atom> {
    let mut atoms = Vec::new();
    for word in text.split(|c: char| !c.is_alphanumeric() && c != '.') {
        let word = word.strip_suffix('.').unwrap_or(word);
        if let Some(number) = whole_number(word) {
            atoms.push(Atom::Number(number));
        } else if let Some(cells) = named_cells(word) {
            atoms.extend(cells);
        } else if !word.is_empty() {
            atoms.push(square(word).unwrap_or_else(|| Atom::Word(word.to_owned())));
        }
    }
    atoms
}

/// pandas writes 3 as `3.0`.
pub fn whole_number(word: &str) -> Option<u32> {
    word.strip_suffix(".0").unwrap_or(word).parse().ok()
}

/// `r1c2`, or several with nothing between them.
fn named_cells(word: &str) -> Option<Vec<Atom>> {
    let cell = |name: &str| {
        let (row, column) = name.trim_end_matches('.').split_once(['c', 'C'])?;
        Some(Atom::Cell(row.parse().ok()?, column.parse().ok()?))
    };
    word.strip_prefix(['r', 'R'])?.split(['r', 'R']).map(cell).collect()
}

fn square(word: &str) -> Option<Atom> {
    let (letter, number) = word.split_at_checked(1)?;
    let letter = letter.as_bytes()[0].to_ascii_lowercase();
    let number = number.parse().ok().filter(|&number| number <= 16)?;
    matches!(letter, b'a'..=b'p').then(|| Atom::Square(u32::from(letter - b'a') + 1, number))
}
