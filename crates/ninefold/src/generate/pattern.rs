//! Clues in given cells.

use encoding_rs_io::DecodeReaderBytes;
use ninefold_core::Error;
use ninefold_core::format::Reader;
use ninefold_core::grid::{Cell, Grid, Shape};
use ninefold_core::limits::Meter;
use ninefold_core::puzzle::Puzzle;
use ninefold_core::random::Random;
use ninefold_core::solve::Searcher;
use ninefold_core::status::Status;
use std::io::Read;
use std::str::FromStr;

const BLANKS: [char; 6] = ['.', '0', '_', '-', '·', '?'];
/// A climb that has not arrived after this many steps for each clue starts again.
const STEPS_PER_CLUE: usize = 60;
/// A step may multiply the solutions by up to this, which lets the climb leave a dead end.
const MOST_SETBACK: u64 = 3;

/// The cells that have clues.
///
/// In its text, `.`, `0`, `_` or `-` is a blank, and any other symbol is a clue. The givens of any
/// puzzle serve too.
///
/// ```
/// let pattern: ninefold::Pattern = "x..x .xx. .xx. x..x".parse()?;
/// assert_eq!((pattern.shape().side(), pattern.cells().len()), (4, 8));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    shape: Shape,
    cells: Vec<Cell>,
}

/// Text that is not a pattern.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a pattern has a symbol for each cell, such as x for a clue and . for a blank, but {0} symbols fill no grid"
)]
#[non_exhaustive]
pub struct ParsePatternError(usize);

impl Pattern {
    /// Reads the bytes of a file: a pattern's text, or a puzzle in any form.
    pub fn from_file(bytes: &[u8]) -> Result<Self, ParsePatternError> {
        let mut text = String::new();
        // Bytes that are no text may still be a workbook, or in another encoding.
        let _ = DecodeReaderBytes::new(bytes).read_to_string(&mut text);
        text.parse().or_else(|error| {
            let record = Reader::new(bytes).next().and_then(Result::ok);
            let puzzle = record.and_then(|record| record.into_puzzle().ok()).ok_or(error)?;
            Ok(puzzle.givens().into())
        })
    }

    /// The usual shape of its size, or that of the puzzle that it came from.
    pub const fn shape(&self) -> Shape {
        self.shape
    }

    /// The cells with clues, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub(super) fn applied_to(&self, solved: &Puzzle) -> Puzzle {
        let mut givens = Grid::new(solved.shape());
        self.cells.iter().for_each(|&cell| givens.set(cell, solved.givens().get(cell)));
        solved.with_givens(givens)
    }
}

impl From<&Grid> for Pattern {
    fn from(grid: &Grid) -> Self {
        Self { shape: grid.shape(), cells: grid.filled().map(|(cell, _)| cell).collect() }
    }
}

impl FromStr for Pattern {
    type Err = ParsePatternError;

    fn from_str(text: &str) -> Result<Self, ParsePatternError> {
        let is_border = |line: &&str| line.contains("--") && line.contains(['+', '|', '*']);
        let lines = text.trim_start_matches('\u{feff}').lines().filter(|line| !is_border(line));
        let is_symbol = |c: &char| !c.is_whitespace() && !['|', ',', '/'].contains(c);
        let symbols: Vec<char> = lines.flat_map(str::chars).filter(is_symbol).collect();
        let side = symbols.len().isqrt();
        let shape = Shape::with_side(side).or(Shape::for_variant(side));
        let Some(shape) = shape.filter(|shape| shape.cell_count() == symbols.len()) else {
            let puzzle = text.parse::<Puzzle>().map_err(|_| ParsePatternError(symbols.len()))?;
            return Ok(puzzle.givens().into());
        };
        // A large grid may have 0 for a digit, and then has another symbol for a blank.
        let has_zero_digit = side > 9 && symbols.contains(&'.');
        let is_clue = |c: char| !BLANKS.contains(&c) || c == '0' && has_zero_digit;
        let clues = shape.cells().zip(symbols).filter(|&(_, symbol)| is_clue(symbol));
        Ok(Self { shape, cells: clues.map(|(cell, _)| cell).collect() })
    }
}

/// Changes one clue at a time towards fewer solutions. Few clues hardly ever make a unique puzzle
/// by chance. The result has a solution, and may still have several.
pub(super) fn climb(
    searcher: &Searcher,
    mut puzzle: Puzzle,
    random: &mut Random,
    meter: &Meter,
) -> Result<Puzzle, Error> {
    // Counts above this are all alike. Only the 9×9 kernel counts fast enough for a high one.
    let most = if puzzle.shape() == Shape::CLASSIC && !puzzle.has_rules() { 20_000 } else { 200 };
    let clues: Vec<Cell> = puzzle.givens().filled().map(|(cell, _)| cell).collect();
    let mut solutions = counts(searcher, std::slice::from_ref(&puzzle), most, meter)?[0];
    for _ in 0..STEPS_PER_CLUE * clues.len() {
        if solutions == 1 {
            break;
        }
        meter.spend(1)?;
        let others = with_other_digits(&puzzle, clues[random.below(clues.len())]);
        // Mostly little or no setback: the product of two shares is small.
        let share = (random.below(101) * random.below(101)) as u64;
        let allowed = solutions + solutions * (MOST_SETBACK - 1) * share / 10_000;
        let counted =
            counts(searcher, &others, most.min(allowed + 1), meter)?.into_iter().zip(others);
        let taken = counted.filter(|(count, _)| (1..=allowed).contains(count));
        if let Some(best) = taken.min_by_key(|&(count, _)| count) {
            (solutions, puzzle) = best;
        }
    }
    Ok(puzzle)
}

fn with_other_digits(puzzle: &Puzzle, cell: Cell) -> Vec<Puzzle> {
    let rules = puzzle.rules();
    let mut givens = puzzle.givens().clone();
    givens.set(cell, None);
    let mut others = Vec::new();
    for digit in puzzle.shape().digits() {
        if puzzle.givens().get(cell) != Some(digit) && rules.allows(&givens, cell, digit) {
            let mut changed = givens.clone();
            changed.set(cell, Some(digit));
            others.push(puzzle.with_givens(changed));
        }
    }
    others
}

fn counts(
    searcher: &Searcher,
    puzzles: &[Puzzle],
    limit: u64,
    meter: &Meter,
) -> Result<Vec<u64>, Error> {
    let mut counts = Vec::new();
    // Each count has the limits to itself, so one that may be slow is not batched with others.
    let is_quick = |puzzle: &Puzzle| puzzle.shape() == Shape::CLASSIC && !puzzle.has_rules();
    let batch_len = if puzzles.iter().all(is_quick) { Shape::CLASSIC.side() } else { 1 };
    for batch in puzzles.chunks(batch_len) {
        meter.spend(0)?;
        counts.extend(searcher.count_many(batch, limit));
    }
    if counts.iter().any(|count| count.status() == Status::Limit) {
        return Err(Error::Limit);
    }
    Ok(counts.iter().map(|count| count.solutions()).collect())
}

impl<'de> serde::Deserialize<'de> for Pattern {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        ninefold_core::named::deserialize_text(deserializer)
    }
}
