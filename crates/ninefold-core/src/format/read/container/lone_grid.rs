//! A sheet's only grid, wherever it lies and whatever notes stand around it. A file has no trace of
//! empty cells, so a grid with an empty edge may lie in several places, and its boxes must decide.

use crate::format::read::field;
use crate::format::read::notation::plain::seems_damaged;
use crate::format::read::notation::symbols::Symbol;
use crate::grid::Shape;
use std::collections::BTreeMap;
use std::ops::Range;

/// A row and a column, from 0.
type At = (usize, usize);

/// With more empty rows or columns at its edges than this, a grid cannot be placed.
const MOST_EMPTY_LINES: usize = 2;

pub struct LoneGrid {
    /// As CSV, on the lines of its rows.
    pub text: String,
    pub has_notes: bool,
}

#[derive(Default)]
struct Contents {
    /// Written blanks are 0.
    digits: BTreeMap<At, u8>,
    notes: Vec<At>,
}

/// `used` has the text of each cell that is not empty.
pub fn find(used: impl Iterator<Item = (At, String)>) -> Option<LoneGrid> {
    let contents = Contents::of(used)?;
    let rows = span(contents.digits.keys().map(|at| at.0))?;
    let columns = span(contents.digits.keys().map(|at| at.1))?;
    let side = contents.side(rows.len(), columns.len())?;
    let starts = |used: &Range<usize>| used.end.saturating_sub(side)..=used.start;
    let corners = starts(&rows).flat_map(|top| starts(&columns).map(move |left| (top, left)));
    let free = corners.filter(|&corner| !contents.has_note_inside(corner, side));
    let mut texts: Vec<String> = free.map(|corner| contents.as_csv(corner, side)).collect();
    if texts.len() > 1 {
        texts.retain(|text| is_sound_grid(text));
    }
    let [text] = texts.try_into().ok()?;
    Some(LoneGrid { text, has_notes: !contents.notes.is_empty() })
}

/// Whether text is one grid whose digits do not clash.
pub fn is_sound_grid(text: &str) -> bool {
    field::read(text, None).is_ok_and(|puzzle| puzzle.givens().clashes().is_empty())
}

fn span(lines: impl Iterator<Item = usize> + Clone) -> Option<Range<usize>> {
    Some(lines.clone().min()?..lines.max()? + 1)
}

impl Contents {
    /// `None` if the sheet has something that is neither a cell nor a note.
    fn of(used: impl Iterator<Item = (At, String)>) -> Option<Self> {
        let mut contents = Self::default();
        for (at, text) in used {
            let chars: Vec<char> = text.trim().chars().collect();
            let digit = match Symbol::of(&chars) {
                Symbol::Number(number) => number,
                Symbol::Blank | Symbol::Zero => 0,
                Symbol::Unknown if is_note(&text) => {
                    contents.notes.push(at);
                    continue;
                }
                _ => return None,
            };
            contents.digits.insert(at, digit);
        }
        Some(contents)
    }

    /// The side of the grid whose digits span this many rows and columns.
    fn side(&self, height: usize, width: usize) -> Option<usize> {
        let largest = usize::from(*self.digits.values().max()?);
        // An 8×8 is far rarer than a 9×9 that has no 9 and an empty edge.
        let is_likely = |&side: &usize| {
            Shape::with_side(side).is_some() && (side != 8 || (height, width) == (8, 8))
        };
        let side = (largest.max(height).max(width)..=Shape::MAX_SIDE).find(is_likely)?;
        // Where blanks are written, a grid that is too small has lost something.
        let has_written_blanks = self.digits.values().any(|&digit| digit == 0);
        let most_empty = if has_written_blanks { 0 } else { MOST_EMPTY_LINES };
        let is_filled = height.min(width) + most_empty >= side && largest + 1 >= side;
        is_filled.then_some(side)
    }

    fn has_note_inside(&self, (top, left): At, side: usize) -> bool {
        let rows = top..top + side;
        let columns = left..left + side;
        self.notes.iter().any(|(row, column)| rows.contains(row) && columns.contains(column))
    }

    fn as_csv(&self, (top, left): At, side: usize) -> String {
        let mut text = "\n".repeat(top);
        for row in top..top + side {
            let cell = |column| match self.digits.get(&(row, column)) {
                None => ".".to_owned(),
                Some(digit) => digit.to_string(),
            };
            text += &(left..left + side).map(cell).collect::<Vec<_>>().join(",");
            text.push('\n');
        }
        text
    }
}

/// Bare digits may be pencil marks, and a puzzle must not be dropped as a note.
pub fn is_note(text: &str) -> bool {
    let is_digits = text.trim().chars().all(|c| c.is_ascii_digit());
    !is_digits && !seems_damaged(text) && field::read(text, None).is_err()
}
