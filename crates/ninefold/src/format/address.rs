//! The web page's address, which holds a whole board. `docs/web.md` lists its parts.
//!
//! People keep and share these, so an address must open in every later release.

use crate::grid::{Alphabet, Digit, DigitSet, Grid, Shape};
use crate::puzzle::Puzzle;
use percent_encoding::percent_decode_str;

/// Why an address does not hold a puzzle. It is written as the cause alone.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct AddressError {
    cause: String,
}

impl AddressError {
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self { cause: cause.into() }
    }
}

impl Puzzle {
    /// Reads a link to the web page, or its fragment from the `#` on, with the entries and pencil
    /// marks in it. Text without a `#p=` fragment gives `None`.
    ///
    /// ```
    /// use ninefold::Puzzle;
    ///
    /// let link = "https://example.org/#p=...31...2......4&e=4...............";
    /// let puzzle = Puzzle::from_address(link).unwrap()?;
    /// assert_eq!(puzzle.position().to_string(), "4..31...2......4");
    /// # Ok::<(), ninefold::format::AddressError>(())
    /// ```
    pub fn from_address(text: &str) -> Option<Result<Self, AddressError>> {
        let start = text.find("#p=")?;
        let fragment = text[start..].split(char::is_whitespace).next()?;
        let address = Address::parse(fragment)?;
        Some(address.digits().and_then(|puzzle| address.add_marks(puzzle)))
    }
}

/// The parts of a fragment, with their escapes undone.
pub(crate) struct Address {
    pub givens: String,
    pub shape: Option<String>,
    pub entries: Option<String>,
    marks: Option<String>,
    sukaku: Option<String>,
    /// Says that `marks` are the player's, even if they look like a sukaku's.
    are_marks_notes: bool,
}

impl Address {
    /// The parts may come in any order, and unknown ones are skipped. Only `p=` is required.
    pub fn parse(fragment: &str) -> Option<Self> {
        let part = |name: &str| {
            let mut parts = fragment.trim_start_matches('#').split('&');
            parts.find_map(|part| part.strip_prefix(name)?.strip_prefix('=')).map(unescape)
        };
        Some(Self {
            givens: part("p")?,
            shape: part("box"),
            entries: part("e"),
            marks: part("m"),
            sukaku: part("sukaku"),
            are_marks_notes: part("notes").is_some(),
        })
    }

    /// The givens and the entries, if they are lines such as the page writes.
    pub fn digits(&self) -> Result<Puzzle, AddressError> {
        let shape = match &self.shape {
            Some(text) => text.parse::<Shape>().map_err(|e| AddressError::new(e.to_string()))?,
            None => Shape::with_cell_count(self.givens.chars().count()).unwrap_or_default(),
        };
        let puzzle = Puzzle::new(grid_of(&self.givens, shape, "givens")?);
        match &self.entries {
            Some(entries) => Ok(puzzle.and_entries(&grid_of(entries, shape, "entries")?)),
            None => Ok(puzzle),
        }
    }

    /// Adds the pencil marks of both kinds.
    pub fn add_marks(&self, mut puzzle: Puzzle) -> Result<Puzzle, AddressError> {
        let shape = puzzle.shape();
        if let Some(sukaku) = &self.sukaku {
            puzzle = puzzle.and_sukaku(&sets_of(sukaku, shape)?);
        }
        let Some(marks) = &self.marks else { return Ok(puzzle) };
        let marks = sets_of(marks, shape)?;
        if self.sukaku.is_none() && !self.are_marks_notes {
            // Version 0.1 wrote both kinds of marks as `m=`.
            puzzle = puzzle.and_unlabelled_marks(&marks);
        }
        // A sukaku's marks are tidied, so notes hold whatever else was written.
        if puzzle.sukaku() != Some(&marks) {
            puzzle = puzzle.and_notes(&marks);
        }
        Ok(puzzle)
    }
}

/// One character a cell. `what` names the part in an error.
fn grid_of(line: &str, shape: Shape, what: &str) -> Result<Grid, AddressError> {
    let found = line.chars().count();
    let expected = shape.cell_count();
    if found != expected {
        let cause = format!("the {what} in the address have {found} cells, not {expected}");
        return Err(AddressError::new(cause));
    }
    // Beside dots, a large grid's zeros are digits of another alphabet, and must not vanish.
    let is_zero_blank = shape.side() <= 9 || !line.contains('.');
    let mut grid = Grid::new(shape);
    for (cell, symbol) in shape.cells().zip(line.chars()) {
        if symbol == '.' || (symbol == '0' && is_zero_blank) {
            continue;
        }
        let Some(digit) = digit_of(symbol, shape) else {
            let cause = format!(
                "the {what} in the address have {symbol:?} at {cell}, which is no digit of the grid"
            );
            return Err(AddressError::new(cause));
        };
        grid.set(cell, Some(digit));
    }
    Ok(grid)
}

/// Each cell's digits, with commas between cells.
fn sets_of(text: &str, shape: Shape) -> Result<Vec<DigitSet>, AddressError> {
    let set_of = |cell: &str| cell.chars().map(|symbol| digit_of(symbol, shape)).collect();
    match text.split(',').map(set_of).collect::<Option<Vec<DigitSet>>>() {
        Some(sets) if sets.len() == shape.cell_count() => Ok(sets),
        _ => Err(AddressError::new("the pencil marks in the address are damaged")),
    }
}

fn digit_of(symbol: char, shape: Shape) -> Option<Digit> {
    Alphabet::Standard.digit(symbol).filter(|&digit| shape.digits().contains(digit))
}

/// Undoes escapes as a browser does: `%2C` is a comma, `+` a space, and a stray `%` itself.
fn unescape(text: &str) -> String {
    // Spaces first, so that an escaped `+` stays one.
    let spaced = text.replace('+', " ");
    percent_decode_str(&spaced).decode_utf8_lossy().into_owned()
}
