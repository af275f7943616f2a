//! The notations of variants. They read a line as it was typed, since its punctuation is data.

mod address;
pub mod digit_range;
mod document;
mod draft;
mod fault;
mod fpuzzles;
pub mod iss;
pub mod jigsaw;
mod killer;
mod link;
mod prose;
mod puzzlink;
pub mod rule_names;
pub mod solo;
pub mod stated;
mod sudokumaker;
mod sudokupad;
mod sudokupad_short;
mod sudokuwiki;
mod sudokuwiki_shapes;

pub use document::{holds_rules, in_object};
pub use draft::{Draft, areas};
pub use fault::Fault;
pub use prose::attach_doubts;

use super::plain;
use crate::format::error::{ParseError, Place};
use crate::format::kinds::Format;
use crate::format::read::beside::solution::Stored;
use crate::format::record::Record;
use crate::grid::Grid;
use crate::puzzle::Puzzle;
use address::Address;
use std::ops::Range;

/// A variant, with the text that its format has beside it.
pub struct Reading {
    pub puzzle: Puzzle,
    title: Option<String>,
    author: Option<String>,
    /// The solution that was stored with it, if the puzzle does not hold that.
    pub solution: Option<Grid>,
}

impl From<Puzzle> for Reading {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, title: None, author: None, solution: None }
    }
}

impl Reading {
    pub fn into_record(self, line: u64, format: Format) -> Record {
        let mut record = Record::read(line, format, Ok(self.puzzle));
        if let Some(title) = self.title {
            record = record.with_title(title);
        }
        if let Some(grid) = self.solution.filter(Grid::is_full) {
            record.texts_mut().stored_solution = Some(Stored { grid, is_claimed: true });
        }
        if let Some(author) = self.author {
            let texts = record.texts_mut();
            texts.names = ["author".to_owned()].into();
            texts.values = vec![author];
        }
        record
    }
}

/// A variant on a line, or what was clearly meant as one.
pub struct Found {
    /// Its bytes. What stands before them is an id, and what stands after a comment.
    pub range: Range<usize>,
    pub reading: Result<Reading, ParseError>,
}

/// The pieces of text between separators, each with its offset.
fn pieces<'a>(text: &'a str, separators: &'a [char]) -> impl Iterator<Item = (usize, &'a str)> {
    let pieces = text.split(|c: char| c.is_whitespace() || separators.contains(&c));
    let offset = |piece: &str| piece.as_ptr().addr() - text.as_ptr().addr();
    pieces.filter(|piece| !piece.is_empty()).map(move |piece| (offset(piece), piece))
}

/// The variant on a line that starts at `start`, if it holds one.
pub fn in_line(text: &str, start: Place) -> Option<Found> {
    let place_of = |offset: usize| start.right(text[..offset].chars().count());
    link_in(text, &place_of)
        .or_else(|| chain_in(text, &place_of))
        .or_else(|| killer_in(text, &place_of))
        .or_else(|| jigsaw_in(text, &place_of))
        .or_else(|| stray_rules_in(text, &place_of))
}

type PlaceOf<'a> = &'a dyn Fn(usize) -> Place;

const DELIMITERS: [char; 4] = [',', ';', '|', '"'];

/// The first classic puzzle among the words.
fn classic_in(text: &str) -> Option<(usize, Puzzle)> {
    let read = |word: &str| plain::puzzle(word.as_bytes().try_into().ok()?);
    let mut grids = pieces(text, &DELIMITERS).filter_map(|(at, word)| Some((at, read(word)?)));
    grids.find(|(_, puzzle)| !puzzle.givens().is_full())
}

fn link_in(text: &str, place_of: PlaceOf) -> Option<Found> {
    if !text.contains(['/', '=']) {
        return None;
    }
    let words = pieces(text, &['"', '<', '>', '[', ']', '|', '`', '\'']);
    let (offset, word) = words.into_iter().find(|(_, word)| {
        word.contains("://") || word.contains("bd=") || link::is_of_editor(&Address::new(word))
    })?;
    // An id and a delimiter may come straight before it, and a comment straight after.
    let head = &word[..word.find(['/', '=', '?']).unwrap_or(0)];
    let start = offset + head.rfind([',', ';', '(']).map_or(0, |at| at + 1);
    let word_end = offset + word.len();
    let is_end = |c: char| ",;)".contains(c) && !word.contains("bd=");
    let end = text[start..word_end].find(is_end).map_or(word_end, |len| start + len);
    let end = start + text[start..end].trim_end_matches(['.', ',', ';', ')']).len();
    // A link after a puzzle is only its comment.
    if classic_in(&text[..start]).is_some() {
        return None;
    }
    let read = |end: usize| link::read(&text[start..end], place_of(start));
    let reading = read(end)?;
    // Some programs turn each `+` of a packed puzzle into a space.
    let line_end = text[end..].find(['\t', ',', ';', '"']).map_or(text.len(), |len| end + len);
    if reading.is_err()
        && line_end > end
        && link::is_of_editor(&Address::new(word))
        && let Some(reading @ Ok(_)) = read(line_end)
    {
        return Some(Found { range: start..line_end, reading });
    }
    Some(Found { range: start..end, reading })
}

fn chain_in(text: &str, place_of: PlaceOf) -> Option<Found> {
    if !text.contains(['~', 'A', 'D', 'N', 'S', 'W']) {
        return None;
    }
    let is_flag = |word: &str| {
        [".Anti", ".Disjoint", ".NoBoxes", ".Strict", ".Windoku"]
            .iter()
            .any(|f| word.starts_with(f))
    };
    let has_cells = |word: &str| {
        let is_cell = |part: &[u8]| matches!(part, [b'~', b'R' | b'r', _, b'C' | b'c']);
        word.as_bytes().windows(4).any(is_cell)
    };
    let (start, word) =
        pieces(text, &[',', ';', '|', '"', '`', '\'', ':']).find(|&(at, word)| {
            iss::starts_chain(word) && (at == 0 || word.contains('~') || is_flag(word))
                || has_cells(word)
        })?;
    let quote = text[..start].chars().next_back().filter(|c| "`'".contains(*c));
    let rest = quote.and_then(|quote| text[start..].split(quote).next()).unwrap_or(&text[start..]);
    let end = start + iss::chain_len(rest);
    if !iss::starts_chain(word) {
        let error = place_of(start).error("ISS's text must start with a dot, as in '.Cage~3~R1C1'");
        return Some(Found { range: start..end, reading: Err(error) });
    }
    // A classic grid before the rules is their givens.
    let (first, parts) = match classic_in(&text[..start]) {
        Some((at, grid)) => (at, vec![grid]),
        None => (start, Vec::new()),
    };
    let puzzle = iss::read(&text[start..end], place_of(start), &parts);
    Some(Found { range: first..end, reading: puzzle.map(Reading::from) })
}

fn killer_in(text: &str, place_of: PlaceOf) -> Option<Found> {
    if !text.contains(['<', '>', '^', '`', 'k', 'V']) {
        return None;
    }
    let found = |offset: usize, word: &str, puzzle: Result<Puzzle, Fault>| Found {
        range: offset..offset + word.len(),
        reading: puzzle.map(Reading::from).map_err(|fault| fault.at(place_of(offset))),
    };
    let with_prefix = pieces(text, &DELIMITERS).find_map(|(offset, word)| {
        Some(found(offset, word, killer::long(word).or_else(|| killer::sumocue(word))?))
    });
    // A comma is one of the short form's pointers.
    let mut words = pieces(text, &[';', '|', '"']);
    with_prefix.or_else(|| words.find_map(|(at, word)| Some(found(at, word, killer::short(word)?))))
}

/// Our JSON's rules in a table that has lost its header would pass for a comment.
fn stray_rules_in(text: &str, place_of: PlaceOf) -> Option<Found> {
    let key = "\"rule\"";
    let start = text.find(key)?;
    let is_key = text[start + key.len()..].trim_start_matches(['"', ' ']).starts_with(':');
    let cause =
        "a list of rules needs the key 'rules', or a header that gives its column that name";
    is_key.then(|| Found { range: 0..text.len(), reading: Err(place_of(start).error(cause)) })
}

fn jigsaw_in(text: &str, place_of: PlaceOf) -> Option<Found> {
    let mut before: Option<(usize, &str)> = None;
    for (offset, word) in pieces(text, &DELIMITERS) {
        let end = offset + word.len();
        let (half, labels) = word.split_at_checked(word.len() / 2).unwrap_or((word, ""));
        let alone = jigsaw::shape_of_layout(word.as_bytes());
        let givens = before.filter(|(_, givens)| givens.len().abs_diff(word.len()) < 5);
        let (start, puzzle) = match (jigsaw::shape_of_layout(labels.as_bytes()), alone, givens) {
            (Some(shape), ..) => (offset, jigsaw::read(half, labels.as_bytes(), shape)),
            (_, Some(shape), Some((at, givens))) => {
                (at, jigsaw::read(givens, word.as_bytes(), shape))
            }
            // Digits alone are a classic grid, however wrong.
            (_, Some(shape), None) if shape.side() <= 9 && word.contains(char::is_alphabetic) => {
                (offset, jigsaw::read("", word.as_bytes(), shape))
            }
            _ => {
                before = Some((offset, word));
                continue;
            }
        };
        let reading = puzzle.map(Reading::from).map_err(|fault| fault.at(place_of(start)));
        return Some(Found { range: start..end, reading });
    }
    None
}
