//! Notations turn an item into a puzzle. Each is a pure function that gives no match, a puzzle, or
//! the cause of its damage.

pub mod any_board;
pub mod boards;
pub mod cells;
pub mod game;
mod line;
mod link;
pub mod list;
pub mod literal_start;
pub mod plain;
mod programs;
pub mod rows;
pub mod saved_games;
pub mod symbols;
pub mod variant;

use super::syntax::text::{Line, Token, is_cell};
use crate::format::error::ParseError;
use crate::format::kinds::Format;
use crate::format::record::Record;
use crate::grid::{DigitSet, Shape};
use crate::puzzle::Puzzle;
use std::ops::Range;

/// A puzzle on a line, or what was clearly meant as one.
struct Found {
    /// Its characters. What stands before them is an id, and what stands after a comment.
    range: Range<usize>,
    format: Format,
    puzzle: Result<Puzzle, ParseError>,
}

impl Found {
    fn new(line: &Line, text: Token, puzzle: Result<Puzzle, ParseError>) -> Self {
        Self { range: line.range_of(text), format: Format::Line, puzzle }
    }
}

/// Takes a line, its words, and the shape that was asked for or that the batch has.
type Notation = fn(&Line, &[Token], Option<Shape>) -> Option<Found>;

/// The first that matches wins, so the particular ones come before the general.
const ON_ONE_LINE: [Notation; 8] = [
    any_board::with_slashes,
    programs::hodoku_library,
    programs::solo,
    programs::sudokuwiki,
    link::read,
    programs::line_with_entries,
    line::in_best_word,
    line::in_run,
];

/// The record on a line, if it holds one. `column` may be the number of the puzzle's field.
pub(super) fn read_line(line: &Line, shape: Option<Shape>, column: Option<&str>) -> Option<Record> {
    let words: Vec<Token> = line.whole().words().collect();
    let delimiter = line.delimiter();
    let index = column.and_then(|column| column.parse::<usize>().ok()?.checked_sub(1));
    let chosen = index.zip(delimiter).and_then(|(index, d)| line.whole().fields(d).nth(index));
    // A line without a long word is a header or a title, whichever field is chosen.
    let has_grid = words.len() >= 16
        || words.iter().any(|word| {
            word.chars.len() > 12 && word.chars.iter().any(|&c| is_cell(c) && c != '_')
        });
    let chosen = chosen.filter(|_| has_grid);
    let found = match chosen {
        Some(field) => line::in_field(line, field, shape),
        None => ON_ONE_LINE.iter().find_map(|notation| notation(line, &words, shape))?,
    };
    let mut record = Record::read(line.start.line, found.format, found.puzzle);
    let id = line.note(0..found.range.start);
    let comment = line.note(found.range.end..line.chars.len());
    if id.is_some() || comment.is_some() {
        let texts = record.texts_mut();
        texts.id = id;
        texts.comment = comment;
        texts.chosen_field = chosen.and(index);
        texts.values = match delimiter {
            Some(delimiter) => line.whole().fields(delimiter).map(Token::text).collect(),
            None => words.iter().map(|word| word.text()).collect(),
        };
    }
    Some(record)
}

/// Reads a line that must be a puzzle, though it may be too short to pass for one on sight.
pub(super) fn read_short_line(line: &Line, shape: Option<Shape>) -> Record {
    let cells = line.whole().words().map(|word| word.chars.len()).sum();
    let shape = shape.or_else(|| Shape::with_cell_count(cells));
    read_line(line, shape.or(Shape::with_side(4)), None).unwrap_or_else(|| {
        Record::failed(Format::Line, line::wrong_length(line.whole(), cells, shape))
    })
}

/// Whether the givens could have just one solution, by tests that cost nothing. A piece of a larger
/// grid hardly ever passes them.
pub(in crate::format) fn is_plausible(puzzle: &Puzzle) -> bool {
    let givens = puzzle.givens();
    let digits: DigitSet = givens.filled().map(|(_, digit)| digit).collect();
    let has_enough_digits =
        digits.len() + 1 >= puzzle.shape().digit_count() || puzzle.sukaku().is_some();
    has_enough_digits && givens.clashes().is_empty()
}
