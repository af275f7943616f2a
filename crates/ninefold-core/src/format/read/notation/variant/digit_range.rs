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
    /// A lone number may count the digits from 1, but data sets also count their givens so.
    pub is_lone_number: bool,
}

pub fn is_digits(name: &str) -> bool {
    name.trim().eq_ignore_ascii_case("digits")
}

/// The numbers in a short text, if they rise. One word such as `0123` has one for each character.
fn rising_numbers(text: &str) -> Option<Vec<u32>> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric());
    let words: Vec<&str> =
        words.filter(|word| word.starts_with(char::is_numeric)).take(32).collect();
    let numbers: Vec<u32> = match words[..] {
        [word] if word.len() >= 4 => word.chars().map(|c| c.to_digit(36)).collect::<Option<_>>()?,
        _ => words.iter().map(|word| word.parse().ok()).collect::<Option<_>>()?,
    };
    (text.len() <= 160 && numbers.is_sorted_by(|a, b| a < b)).then_some(numbers)
}

/// Whether a field lists digits with gaps between them, which no board of ours has.
pub fn lists_digits_with_gaps(name: &str, text: &str) -> bool {
    let has_gaps = |numbers: Vec<u32>| numbers.len() >= 4 && !is_run(&numbers);
    is_digits(name) && rising_numbers(text).is_some_and(has_gaps)
}

fn is_run(numbers: &[u32]) -> bool {
    numbers.windows(2).all(|pair| pair[0] + 1 == pair[1])
}

impl DigitRange {
    /// Two ends in any form, a list of all the digits, or how many there are.
    pub fn of_field(name: &str, text: &str) -> Option<Self> {
        let text = Some(text.trim().trim_end_matches(".0")).filter(|_| is_digits(name))?;
        let numbers = rising_numbers(text)?;
        let (least, largest) = match numbers[..] {
            [count @ 5..=16] => (1, count),
            [least, largest] if text.parse::<f64>().is_err() => (least, largest),
            [least, _, _, .., largest] if is_run(&numbers) => (least, largest),
            _ => return None,
        };
        (least <= 9).then_some(Self { least, largest, is_lone_number: numbers.len() == 1 })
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
        let sides = (4..=Rules::LARGEST_SIDE)
            .filter(move |_| !self.is_lone_number && known.is_none_or(Shape::is_ordinary));
        sides.filter_map(of_side).filter(|shape| !shape.is_ordinary())
    }

    pub fn apply(self, puzzle: Puzzle) -> Result<Puzzle, Fault> {
        let Self { least, largest, is_lone_number } = self;
        let (shape, givens) = (puzzle.shape(), puzzle.givens());
        if is_lone_number {
            let (number, filled) = (largest as usize, givens.filled_count());
            let counts_cells = [filled, shape.cell_count() - filled].contains(&number);
            return match number <= shape.digit_count() || counts_cells {
                true => Ok(puzzle),
                false => Err(Fault::Damaged(format!(
                    "'digits' is {number}, which the grid does not show; write \"1..{number}\" \
                     for a board with those digits"
                ))),
            };
        }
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
