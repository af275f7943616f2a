//! Where boards come from: files, pasted text, addresses and the generator.

use super::board::{Board, PLAYING};
use crate::format::address::Address;
use crate::format::{AddressError, Reader, Record};
use crate::generate::{GenerateError, Recipe, Symmetry};
use crate::grid::{DigitSet, Grid, Shape};
use crate::logic::Level;
use crate::puzzle::{Candidates, Puzzle};
use crate::solve::Solver;
use crate::status::{Error, Status};
use serde::Serialize;

/// A file may hold millions of puzzles, and a player is offered this many of them.
const MOST_PUZZLES: usize = 1000;

/// What a file or some pasted text holds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Loaded {
    /// Its puzzles.
    pub boards: Vec<Board>,
    /// What is wrong with its other records, and what the boards leave out.
    pub errors: Vec<String>,
    /// Whether it goes on after those.
    pub has_more: bool,
    /// Whether any of those records is a variant, which a board cannot hold.
    pub has_variants: bool,
}

impl Loaded {
    fn add(&mut self, record: Record) {
        let line = record.line();
        let puzzle = match record.into_puzzle() {
            Ok(puzzle) => puzzle,
            Err(error) => return self.refuse(error.status(), error.message()),
        };
        let unapplied = puzzle.has_unapplied().then(|| puzzle.rules().what_is_unapplied());
        match for_a_board(puzzle) {
            Ok(puzzle) => self.boards.push(Board::from(&ready_to_play(puzzle))),
            Err(error) => return self.refuse(error.status(), format!("line {line}: {error}")),
        }
        if let Some(what) = unapplied {
            self.errors.push(format!("line {line}: its {what} are not shown, and are not needed"));
        }
    }

    fn refuse(&mut self, status: Status, message: String) {
        self.has_variants |= status == Status::Unsupported;
        self.errors.push(message);
    }
}

/// The puzzle without any prose or drawings, if a board can hold all that it needs.
fn for_a_board(puzzle: Puzzle) -> Result<Puzzle, Error> {
    Solver::new().require_classic(&puzzle, PLAYING)?;
    let rules = puzzle.rules().applied();
    Ok(puzzle.under(rules))
}

/// Reads the first thousand records of a file or of pasted text, which may be an address.
pub fn read(bytes: &[u8]) -> Loaded {
    let mut loaded = Loaded::default();
    if let Some(opened) = lone_fragment(bytes).and_then(open_address) {
        match opened {
            Ok(board) => loaded.boards.push(board),
            Err(error) => loaded.errors.push(error.to_string()),
        }
        return loaded;
    }
    let mut records = Reader::new(bytes);
    for record in records.by_ref().take(MOST_PUZZLES) {
        match record {
            Ok(record) => loaded.add(record),
            Err(error) => loaded.errors.push(error.to_string()),
        }
    }
    loaded.has_more = records.next().is_some();
    loaded
}

/// The fragment, if the text is one link to the page and nothing else.
fn lone_fragment(bytes: &[u8]) -> Option<&str> {
    let text = str::from_utf8(bytes).ok()?.trim();
    if text.contains(char::is_whitespace) {
        return None;
    }
    Some(&text[text.find("#p=")?..])
}

/// Sorts a file's pencil marks into those that the puzzle needs and those of a player.
fn ready_to_play(puzzle: Puzzle) -> Puzzle {
    if puzzle.sukaku().is_some() {
        // Other programs save a player's position as a board of marks, just as they do a sukaku.
        let bare = puzzle.clone().ignoring_marks();
        return match bare.sukaku() {
            Some(_) => puzzle,
            None => bare.and_notes(puzzle.candidates().sets()),
        };
    }
    match notes_to_show(&puzzle) {
        Some(notes) => puzzle.and_notes(&notes),
        None => puzzle,
    }
}

/// Files list every digit for a cell that the player has not touched, which no player would write.
fn notes_to_show(puzzle: &Puzzle) -> Option<Vec<DigitSet>> {
    let all = puzzle.shape().digits();
    let plain = Candidates::new(puzzle.position());
    let cells = puzzle.notes()?.iter().zip(plain.sets());
    // Some programs show every candidate, and save only those that the player has deleted.
    let has_only_deletions =
        cells.clone().all(|(note, allowed)| allowed.is_empty() || note.union(*allowed) == all);
    if has_only_deletions && puzzle.candidates() != plain {
        return Some(puzzle.candidates().sets().to_vec());
    }
    let shown = |(&note, &allowed): (&DigitSet, &DigitSet)| {
        if note == all && allowed != all { DigitSet::new() } else { note }
    };
    Some(cells.map(shown).collect())
}

/// The board in the fragment of the page's address, or `None` if that has no `p=`. Unlike
/// [`Puzzle::from_address`], it takes givens in any form that [`Reader`] knows.
pub fn open_address(fragment: &str) -> Option<Result<Board, AddressError>> {
    let address = Address::parse(fragment)?;
    let digits = address.digits().or_else(|_| digits_in_any_form(&address));
    let puzzle = digits.and_then(|puzzle| address.add_marks(puzzle));
    let refusal = |error: Error| AddressError::new(error.to_string());
    let puzzle = puzzle.and_then(|puzzle| for_a_board(puzzle).map_err(refusal));
    Some(puzzle.map(|puzzle| Board::from(&puzzle)))
}

/// People also write addresses by hand, with other blanks, alphabets or separators.
fn digits_in_any_form(address: &Address) -> Result<Puzzle, AddressError> {
    let mut record = serde_json::json!({ "puzzle": address.givens });
    if let Some(shape) = &address.shape {
        record["box"] = shape.as_str().into();
    }
    if let Some(entries) = &address.entries {
        record["entries"] = entries.as_str().into();
    }
    match record.to_string().parse::<Puzzle>() {
        Ok(puzzle) => Ok(ready_to_play(puzzle)),
        // A place in that record would mean nothing to the player.
        Err(error) => Err(AddressError::new(error.cause())),
    }
}

/// A new symmetric 9×9 puzzle of a level.
pub fn generate(level: Level, seed: u64) -> Result<Board, GenerateError> {
    let recipe = Recipe::new(seed).level(level).symmetry(Symmetry::Rotate180);
    let puzzles = Solver::new().generate(&recipe, 0..1)?;
    Ok(Board::from(&puzzles[0]))
}

/// An empty board.
pub fn blank(shape: Shape) -> Board {
    Board::from(&Puzzle::new(Grid::new(shape)))
}
