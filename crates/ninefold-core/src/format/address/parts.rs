//! Finding an address in text, and reading its parts.

use super::{AddressError, FULL_START, PLAIN_START, rules};
use crate::grid::{Alphabet, Digit, DigitSet, Grid, Shape};
use crate::puzzle::Puzzle;
use percent_encoding::percent_decode_str;

/// The fragments of the links to the page in some text, without the brackets, quotes and marks of
/// the sentence around them. Dots and commas may be a link's own, and stay.
pub fn fragments_in(text: &str) -> impl Iterator<Item = &str> {
    let rests = text.match_indices('#').map(|(start, _)| &text[start..]);
    let rests = rests.filter(|rest| rest.starts_with(PLAIN_START) || rest.starts_with(FULL_START));
    let ends_link = |c: char| c.is_whitespace() || "()[]<>\"'!?…”’»".contains(c);
    let links = rests.filter_map(move |rest| rest.split(ends_link).next());
    links.map(|link| without_emphasis(link.trim_end_matches([':', ';'])))
}

/// Chat and Markdown put a link between marks. One that is inside it too stands for a blank.
fn without_emphasis(link: &str) -> &str {
    let bare = link.trim_end_matches(['.', ',']).trim_end_matches(['*', '_', '~', '`']);
    let mut marks = link[bare.len()..].chars().filter(|mark| !['.', ','].contains(mark)).peekable();
    if marks.peek().is_some() && marks.all(|mark| !bare.contains(mark)) { bare } else { link }
}

/// The parts of a fragment, with their escapes undone.
#[derive(Clone)]
pub struct Address {
    pub givens: String,
    pub shape: Option<String>,
    pub entries: Option<String>,
    alphabet: Option<String>,
    rules: Option<String>,
    marks: Option<String>,
    sukaku: Option<String>,
    /// Says that `marks` are the player's, even if they look like a sukaku's.
    are_marks_notes: bool,
    /// The name of the part at the end, which is where a link gets damaged.
    last: String,
}

impl Address {
    /// The parts may come in any order, and unknown ones are skipped. Only `p=` is required.
    pub fn parse(fragment: &str) -> Option<Result<Self, AddressError>> {
        let parts = fragment.trim_start_matches('#').split('&');
        // A link that was copied from HTML has `&amp;`.
        let parts = parts.filter_map(|part| part.trim_start_matches("amp;").split_once('='));
        let part = |name: &str| {
            parts.clone().find(|(own, _)| *own == name).map(|(_, value)| unescape(value))
        };
        let Some(givens) = part("p") else {
            let is_ours = fragment.starts_with(FULL_START);
            return is_ours.then(|| Err(AddressError::new("the address has lost its end")));
        };
        let address = Self {
            givens,
            shape: part("box"),
            entries: part("e"),
            alphabet: part("a"),
            rules: part("r"),
            marks: part("m"),
            sukaku: part("sukaku"),
            are_marks_notes: part("notes").is_some(),
            last: parts.clone().next_back()?.0.to_owned(),
        };
        Some(Ok(address.without_full_stop()))
    }

    /// The text of the last part if that lists cells, with the character that makes it a cell longer.
    fn end(&mut self) -> Option<(&mut String, char)> {
        match self.last.as_str() {
            "p" => Some((&mut self.givens, '.')),
            "e" => Some((self.entries.as_mut()?, '.')),
            "m" => Some((self.marks.as_mut()?, ',')),
            "sukaku" => Some((self.sukaku.as_mut()?, ',')),
            _ => None,
        }
    }

    /// Drops the full stop or the comma of the sentence that the link stood in.
    fn without_full_stop(mut self) -> Self {
        let stated = self.shape.as_ref().and_then(|text| Shape::from_full_text(text).ok());
        let is_givens = self.last == "p";
        let of_givens = Shape::with_cell_count(self.givens.chars().count());
        let expected = stated.or(of_givens).map(Shape::cell_count);
        if let Some((text, blank)) = self.end()
            && let Some(shorter) = text.strip_suffix(['.', ','])
        {
            let cells = cell_count(shorter, blank);
            let is_whole = match expected {
                Some(expected) => cells == expected,
                None => is_givens && Shape::with_cell_count(cells).is_some(),
            };
            if is_whole {
                text.pop();
            }
        }
        if self.last == "box" {
            self.shape = self.shape.map(|text| text.trim_end_matches(['.', ',']).to_owned());
        }
        self
    }

    /// Stored addresses may end in dots or commas, and programs that find links in text
    /// drop those. This puts them back, and says how many.
    pub fn padded(&self) -> Option<(Self, usize)> {
        let expected = self.shape().ok()?.cell_count();
        let mut padded = self.clone();
        let is_givens = self.last == "p";
        let (text, blank) = padded.end()?;
        // Today's addresses have zeros for blanks, so a short one has really been cut.
        if text.contains('0') || is_givens && !text.contains(blank) {
            return None;
        }
        let missing = expected.checked_sub(cell_count(text, blank)).filter(|&count| count > 0)?;
        text.extend(std::iter::repeat_n(blank, missing));
        Some((padded, missing))
    }

    fn shape(&self) -> Result<Shape, AddressError> {
        match &self.shape {
            Some(text) => Shape::from_full_text(text).map_err(AddressError::new),
            None => Ok(Shape::with_cell_count(self.givens.chars().count()).unwrap_or_default()),
        }
    }

    /// All that it holds, if its givens and entries are lines such as the page writes.
    pub fn puzzle(&self) -> Result<Puzzle, AddressError> {
        let shape = self.shape()?;
        let alphabet = Alphabet::starting_with(self.alphabet.as_deref().unwrap_or_default());
        let mut puzzle =
            Puzzle::new(grid_of(&self.givens, shape, "givens")?.with_alphabet(alphabet));
        if let Some(entries) = &self.entries {
            puzzle = puzzle.and_entries(&grid_of(entries, shape, "entries")?);
        }
        self.add_rules_and_marks(puzzle)
    }

    pub fn add_rules_and_marks(&self, mut puzzle: Puzzle) -> Result<Puzzle, AddressError> {
        if let Some(packed) = &self.rules {
            puzzle = puzzle.with_rules(rules::unpack(packed)?).map_err(AddressError::new)?;
        }
        self.add_marks(puzzle)
    }

    /// Adds the pencil marks of both kinds.
    fn add_marks(&self, mut puzzle: Puzzle) -> Result<Puzzle, AddressError> {
        let shape = puzzle.shape();
        if let Some(sukaku) = &self.sukaku {
            puzzle = puzzle.and_sukaku(&sets_of(sukaku, shape)?);
        }
        let Some(marks) = &self.marks else { return Ok(puzzle) };
        let marks = sets_of(marks, shape)?;
        if self.sukaku.is_none() && !self.are_marks_notes {
            // A stored address may have either kind of marks as `m=`.
            puzzle = puzzle.and_unlabelled_marks(&marks);
        }
        // A sukaku's marks are tidied, so notes hold whatever else was written.
        if puzzle.sukaku() != Some(&marks) {
            puzzle = puzzle.and_notes(&marks);
        }
        Ok(puzzle)
    }
}

/// Of a line, whose `blank` is a dot, or of pencil marks, which have commas between cells.
fn cell_count(text: &str, blank: char) -> usize {
    if blank == ',' { text.split(',').count() } else { text.chars().count() }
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
