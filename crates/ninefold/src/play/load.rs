//! Where boards come from: files and pasted text.

use super::address::open_link_in_any_form;
use super::board::Board;
use crate::Solver;
use ninefold_core::format::address::fragments_in;
use ninefold_core::format::{Format, Reader, Record};
use ninefold_core::grid::DigitSet;
use ninefold_core::limits::Limits;
use ninefold_core::puzzle::{Candidates, Puzzle};
use ninefold_core::status::Status;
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
    /// The number of each among the file's records, from 1. A bad record has a number too.
    pub numbers: Vec<usize>,
    /// What is wrong with its other records, and what the player should know of these.
    pub errors: Vec<String>,
    /// Whether it goes on after those.
    pub has_more: bool,
}

impl Loaded {
    fn add(&mut self, record: Record, number: usize) {
        let line = record.line();
        let title = record.title().map(str::to_owned);
        let is_all_marks = matches!(record.format(), Format::Marks | Format::Sukaku);
        let mut puzzle = match record.into_puzzle() {
            Ok(puzzle) => puzzle,
            Err(error) => return self.errors.push(error.to_string()),
        };
        if puzzle.has_unapplied() && !does_without_unapplied(&puzzle) {
            // Without its drawings it would be another puzzle to the eye too.
            if puzzle.rules().unapplied().any(|own| own.drawings) {
                let cause =
                    "it has drawings that cannot be shown here; play it where it was published";
                return self.errors.push(format!("line {line}: {cause}"));
            }
            let note = "some of its rules are only in words, so it can be played, but help is off";
            self.errors.push(format!("line {line}: {note}"));
        }
        // A puzzle does not keep marks that say no more than its givens, but they were on show.
        if is_all_marks && puzzle.sukaku().is_none() && puzzle.notes().is_none() {
            let candidates = puzzle.candidates();
            puzzle = puzzle.and_notes(candidates.sets());
        }
        self.boards.push(Board { title, ..Board::from(&ready_to_play(puzzle)) });
        self.numbers.push(number);
    }
}

/// Whether the rules that we apply settle it, so that its prose and drawings say no more.
fn does_without_unapplied(puzzle: &Puzzle) -> bool {
    const MOST_WORK: u64 = 2_000_000;
    let solver = Solver::new().limits(Limits::new().stop_when(|work| work > MOST_WORK));
    solver.solve(puzzle).status() == Status::Unique
}

/// Reads the first thousand records of a file or of pasted text, which may have a link to the page.
pub fn read(bytes: &[u8]) -> Loaded {
    let loaded = read_records(bytes);
    match only_link(bytes).filter(|_| loaded.boards.len() <= 1).and_then(open_link_in_any_form) {
        // The text has a puzzle of its own, and the link is only a mention.
        Some(linked) if is_other_puzzle(&loaded, &linked) => loaded,
        Some(linked) => linked,
        None => loaded,
    }
}

fn is_other_puzzle(loaded: &Loaded, linked: &Loaded) -> bool {
    let mut pairs = loaded.boards.iter().zip(&linked.boards);
    pairs.any(|(own, linked)| own.givens != linked.givens)
}

fn only_link(bytes: &[u8]) -> Option<&str> {
    let mut fragments = fragments_in(str::from_utf8(bytes).ok()?);
    fragments.next().filter(|first| fragments.all(|other| other == *first))
}

fn read_records(bytes: &[u8]) -> Loaded {
    let mut loaded = Loaded::default();
    let mut records = Reader::new(bytes).complete(true);
    for (number, record) in (1..=MOST_PUZZLES).zip(records.by_ref()) {
        match record {
            Ok(record) => loaded.add(record, number),
            Err(error) => loaded.errors.push(error.to_string()),
        }
    }
    loaded.has_more = records.next().is_some();
    loaded
}

/// Sorts a file's pencil marks into those that the puzzle needs and those of a player.
pub(super) fn ready_to_play(puzzle: Puzzle) -> Puzzle {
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
