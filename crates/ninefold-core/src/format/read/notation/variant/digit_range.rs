//! A field such as `"digits": "1..9"`, which says what the grid is filled with.

use super::fault::{Fault, unsupported};
use crate::grid::{Alphabet, Grid, Shape};
use crate::puzzle::Puzzle;
use crate::rules::Rules;
use std::ops::RangeInclusive;

#[derive(Clone, Copy)]
pub struct DigitRange {
    least: u32,
    largest: u32,
}

pub fn is_digits(name: &str) -> bool {
    name.trim().eq_ignore_ascii_case("digits")
}

impl DigitRange {
    /// Any other text under that name, such as a count of the givens, is no range.
    pub fn of_field(name: &str, text: &str) -> Option<Self> {
        let text = Some(text).filter(|_| is_digits(name))?;
        let (least, largest) = text.split_once("..").or(text.split_once(['-', '–']))?;
        let least = least.trim().parse().ok().filter(|&least| least <= 9)?;
        Some(Self { least, largest: largest.trim().parse().ok()? })
    }

    pub fn numbers(self) -> RangeInclusive<u32> {
        self.least..=self.largest
    }

    /// The square boards that are not ordinary with these digits, and have the boxes of `known`.
    /// Without rules, the digits `0..15` are only a way to write an ordinary 16×16 grid.
    pub fn shapes(self, known: Option<Shape>, has_rules: bool) -> impl Iterator<Item = Shape> {
        let of_side = move |side: usize| {
            let is_alphabet = side > 9 && self.least == 0 && self.largest as usize == side - 1;
            if is_alphabet && !has_rules {
                return None;
            }
            let box_size = known.map_or_else(|| usual_box(side, side), Shape::box_size);
            Shape::board(side, side, self.numbers(), box_size).ok()
        };
        let sides = (4..=Rules::LARGEST_SIDE).filter(move |_| known.is_none_or(Shape::is_ordinary));
        sides.filter_map(of_side).filter(|shape| !shape.is_ordinary())
    }

    pub fn apply(self, puzzle: Puzzle) -> Result<Puzzle, Fault> {
        let Self { least, largest } = self;
        let (shape, givens) = (puzzle.shape(), puzzle.givens());
        let is_written_so = givens.alphabet() == Alphabet::FromZero && !puzzle.has_rules();
        let as_written =
            if is_written_so { 0..=shape.digit_count() as u32 - 1 } else { shape.digit_range() };
        if self.numbers() == as_written {
            return Ok(puzzle);
        }
        // Rules and pencil marks were read for the digits that the grid had then, and 0 for a blank.
        let is_bare = puzzle == Puzzle::new(givens.clone());
        let keeps_meaning = is_bare && (least == 1 || givens.filled_count() == 0);
        let other = shape.altered(self.numbers(), shape.box_size()).filter(|_| keeps_meaning);
        match other.and_then(|shape| Grid::from_values(shape, givens.values()).ok()) {
            Some(givens) => Ok(givens.into()),
            None => {
                let (rows, columns) = (shape.rows(), shape.columns());
                unsupported(format!("this {rows}×{columns} grid with the digits {least}-{largest}"))
            }
        }
    }
}

/// The boxes of a grid that does not state them: as large as its longer side, as square as they can
/// be, and lying rather than standing. There are none if no such box tiles the grid.
pub fn usual_box(rows: usize, columns: usize) -> Option<(usize, usize)> {
    squarest_box(rows, columns, rows.max(columns).min(Shape::MAX_SIDE))
}

/// The squarest boxes of this many cells that tile the grid, wide ones first.
pub fn squarest_box(rows: usize, columns: usize, cells: usize) -> Option<(usize, usize)> {
    let heights =
        (2..=cells.isqrt().min(rows)).rev().filter(|&height| cells.is_multiple_of(height));
    let mut boxes = heights.flat_map(|short| [(short, cells / short), (cells / short, short)]);
    boxes.find(|&(height, width)| rows.is_multiple_of(height) && columns.is_multiple_of(width))
}
