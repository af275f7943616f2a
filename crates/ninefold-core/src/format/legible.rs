//! What can still be read of an attempt that has a bad symbol in some cells.

use super::error::Place;
use super::in_text::grids_in;
use super::read::notation::symbols::legible_grid_of;
use super::read::syntax::text::Token;
use super::response::{in_answer_tags, without_thinking};
use crate::grid::{Cell, Grid, Shape};
use crate::puzzle::Puzzle;

/// What may stand between the cells of a list, a table or a framed grid.
const SEPARATORS: &str = ",;|[](){}\"'`";

/// An attempt in which the cells that cannot be read are left empty, so that the rest can be scored.
///
/// ```
/// use ninefold::{Cell, Puzzle, format::Legible};
///
/// let puzzle: Puzzle = "...31...2......4".parse()?;
/// assert!(puzzle.read_attempt("42#3134224313124").is_err());
/// let legible = Legible::in_text("42#3134224313124", &puzzle, None).unwrap();
/// assert_eq!(legible.grid().to_string(), "42.3134224313124");
/// assert_eq!(legible.unreadable(), [Cell::new(0, 2)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Legible {
    grid: Grid,
    unreadable: Vec<Cell>,
}

impl Legible {
    /// From a value for each cell. `None` if their number is wrong, or if none is too large.
    pub fn in_values(values: &[u8], shape: Shape) -> Option<Self> {
        let fits = |value: u8| usize::from(value) <= shape.digit_count();
        if values.iter().all(|&value| fits(value)) {
            return None;
        }
        let kept: Vec<u8> = values.iter().map(|&own| if fits(own) { own } else { 0 }).collect();
        let grid = Grid::from_values(shape, &kept).ok()?;
        let unreadable = shape.cells().filter(|&cell| !fits(values[shape.index(cell)])).collect();
        Some(Self { grid, unreadable })
    }

    /// From a line, rows or a list, or the last grid in prose. `None` unless there is a symbol for
    /// each cell, and some of them are bad but most are not: a missing one would shift the rest.
    ///
    /// `read` is what [`Puzzle::read_attempt_with_marks`] made of the text, if anything. It is `None`
    /// too if that is the likelier reading.
    pub fn in_text(text: &str, puzzle: &Puzzle, read: Option<&Puzzle>) -> Option<Self> {
        let Some(read) = read else { return Self::of_text(text, puzzle.shape()) };
        let givens = puzzle.givens();
        let givens_kept = |grid: &Grid| {
            givens.filled().filter(|&(cell, digit)| grid.get(cell) == Some(digit)).count()
        };
        let position = read.position();
        let is_bare = text.len() == puzzle.shape().cell_count();
        let is_quotation = position == *givens;
        let is_shifted = givens_kept(&position) < givens.filled_count();
        if is_bare || !(is_quotation || is_shifted || read.marks().is_some()) {
            return None;
        }
        Self::of_text(text, puzzle.shape()).filter(|legible| match read.marks() {
            // Nobody pencils several digits into the only cell that is left.
            Some(_) => legible.grid.filled_count() + 1 == puzzle.shape().cell_count(),
            // In prose, the reader may have passed over the bad grid, or taken a piece of it.
            None => is_quotation || givens_kept(&legible.grid) > givens_kept(&position),
        })
    }

    pub(super) fn of_text(text: &str, shape: Shape) -> Option<Self> {
        let spoken = without_thinking(text);
        let text = in_answer_tags(&spoken).map_or(&*spoken, |tagged| tagged.text).trim();
        let words = words_of(text);
        let cuts = [
            characters_of(text),
            words.clone(),
            words.iter().flat_map(|word| characters_of(word)).collect(),
        ];
        let as_a_whole = cuts.iter().find_map(|cells| Self::of_cells(cells, shape));
        as_a_whole.or_else(|| Self::in_prose(text, &words, shape))
    }

    fn in_prose(text: &str, words: &[&str], shape: Shape) -> Option<Self> {
        let is_long = |word: &&&str| word.len() >= shape.cell_count();
        let as_line = words.iter().rfind(is_long).and_then(|word| {
            // Emphasis or a full stop may touch the grid.
            let forms = [word, word.trim_matches(['*', '_', '.'])];
            forms.iter().find_map(|form| Self::of_cells(&characters_of(form), shape))
        });
        as_line.or_else(|| {
            let spotted = grids_in(text, shape).pop()?;
            let cells: Vec<&str> = spotted.cells.into_iter().map(|cell| &text[cell]).collect();
            Self::of_cells(&cells, shape)
        })
    }

    fn of_cells(cells: &[&str], shape: Shape) -> Option<Self> {
        if cells.len() != shape.cell_count() {
            return None;
        }
        let texts: Vec<Vec<char>> = cells.iter().map(|cell| cell.chars().collect()).collect();
        let place = Place::line(1);
        let tokens: Vec<Token> = texts.iter().map(|chars| Token { chars, place }).collect();
        let (grid, bad) = legible_grid_of(&tokens, shape);
        let is_damaged_grid = !bad.is_empty() && 2 * bad.len() < cells.len();
        let unreadable = bad.into_iter().map(|index| shape.cell(index)).collect();
        is_damaged_grid.then_some(Self { grid, unreadable })
    }

    /// The cells that could be read.
    pub const fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The others, in reading order.
    pub fn unreadable(&self) -> &[Cell] {
        &self.unreadable
    }
}

fn characters_of(text: &str) -> Vec<&str> {
    text.split_inclusive(|_| true).collect()
}

fn words_of(text: &str) -> Vec<&str> {
    let is_border = |line: &&str| line.contains("--") && line.chars().all(|c| "-+=|: ".contains(c));
    let is_separator = |c: char| c.is_whitespace() || SEPARATORS.contains(c);
    let lines = text.lines().filter(|line| !is_border(line));
    lines.flat_map(|line| line.split(is_separator)).filter(|word| !word.is_empty()).collect()
}
