//! One row of a board, as its cells and where they stand.

use crate::format::error::Place;
use crate::format::read::notation::symbols::Symbol;
use crate::format::read::syntax::text::{Token, is_bar, is_cell};
use crate::grid::Shape;

/// Each cell is one character.
#[derive(Clone)]
pub struct Row {
    pub place: Place,
    pub cells: Vec<RowCell>,
}

#[derive(Clone, Copy)]
pub struct RowCell {
    pub symbol: char,
    /// From the start of the row, in characters, or in fields if it has commas or tabs.
    pub offset: usize,
    pub place: Place,
}

impl RowCell {
    pub fn is_given(self) -> bool {
        !matches!(Symbol::of(&[self.symbol]), Symbol::Blank | Symbol::Zero)
            && !matches!(self.symbol, 'x' | 'X')
    }
}

impl Row {
    /// A border or an empty line is a row with no cells, and other text is none. Letters are cells
    /// only if `shape` has digits beyond 9.
    pub fn of(text: Token, shape: Option<Shape>) -> Option<Self> {
        let mut row = Self { place: text.place, cells: Vec::new() };
        let is_drawn = text.chars.iter().all(|&c| " \t-=+".contains(c) || is_bar(c));
        // Dashes that stand apart are blanks.
        let has_blanks = text.words().all(|word| word.chars == ['-'])
            && !text.chars.iter().any(|c| matches!(c, '+' | '='));
        if is_drawn && !has_blanks {
            return Some(row);
        }
        let has_letters = shape.is_some_and(Shape::has_digits_above_nine);
        let is_delimiter = |c: &char| matches!(c, ',' | ';' | '\t');
        let has_fields = text.chars.iter().any(is_delimiter);
        let mut field = 0;
        for (index, &symbol) in text.chars.iter().enumerate() {
            if is_cell(symbol) || has_letters && symbol.is_ascii_alphabetic() {
                let offset = if has_fields { field } else { index };
                row.cells.push(RowCell { symbol, offset, place: text.place.right(index) });
            } else if is_delimiter(&symbol) {
                field += 1;
            } else if symbol != ' ' && !is_bar(symbol) {
                return None;
            }
        }
        // A field of several characters is a number, or a whole puzzle.
        let are_apart = row.cells.windows(2).all(|pair| pair[0].offset < pair[1].offset);
        are_apart.then_some(row)
    }

    /// Its runs of symbols with no space between them.
    pub fn words(&self) -> impl Iterator<Item = &[RowCell]> {
        self.cells.chunk_by(|a, b| b.place.column == a.place.column + 1)
    }

    pub const fn len(&self) -> usize {
        self.cells.len()
    }

    pub const fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }
}
