//! Finding the attempt at a puzzle: in which field it is, and where in a model's prose.

use super::error::{ParseError, ParseErrorKind, Place};
use super::in_text::{Spotted, grids_in};
use super::kinds::Format;
use super::legible::Legible;
use super::moves::moves_in;
use super::read::Reader;
use super::record::Record;
use super::response::{blanked, has_thinking, in_answer_tags, without_thinking};
use super::some_rows;
use crate::escape::printable;
use crate::grid::{Grid, House};
use crate::puzzle::Puzzle;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

/// The columns that are tried when none is named.
const ATTEMPT_COLUMNS: [&str; 15] = [
    "attempt",
    "attempts",
    "prediction",
    "predictions",
    "response",
    "responses",
    "reply",
    "replies",
    "completion",
    "completions",
    "generation",
    "generations",
    "model_output",
    "model_answer",
    "model_response",
];
/// These are tried next. In a data set they often hold the right answer, and not an attempt.
const ANSWER_COLUMNS: [&str; 5] = ["output", "answer", "answers", "solution", "solutions"];

/// What comes before an answer, in lower case.
const LABELS: [&str; 8] = ["solution", "answer", "solved", "output", "result", "final", "->", "=>"];
/// Each try reads the rest of the text, so only the last few labels get one.
const MOST_TRIES: usize = 8;
/// A model's first replies may have no grid, so this many records are searched for a second column.
const RECORDS_SEARCHED_FOR_RIVALS: usize = 1000;

impl Puzzle {
    /// Reads an attempt at this puzzle, in any form. In prose, the attempt is the last grid that is
    /// not the puzzle again. Without one, it is the rows and the moves, such as `r1c3=4`, that the
    /// text has. Thinking in `<think>` tags never counts, and if there are `<answer>` tags, only
    /// what is in them does.
    ///
    /// ```
    /// use ninefold::Puzzle;
    ///
    /// let puzzle: Puzzle = "...31...2......4".parse()?;
    /// let attempt = puzzle.read_attempt("Given ...31...2......4, the answer is 4213134224313124")?;
    /// assert_eq!(attempt.to_string(), "4213134224313124");
    /// # Ok::<(), ninefold::ParseError>(())
    /// ```
    pub fn read_attempt(&self, text: &str) -> Result<Grid, ParseError> {
        if let Some(symbols) = self.symbols() {
            let grid = self.without_symbols().read_attempt(&symbols.in_digits(text))?;
            return Ok(grid.with_alphabet(self.givens().alphabet()));
        }
        let is_bare =
            text.len() == self.shape().cell_count() && !text.contains(' ') && !text.contains('\n');
        if is_bare && !has_thinking(text) {
            let line = Reader::attempt_in_field(text, self.shape());
            return line
                .map(|line| line.position())
                .or_else(|error| self.part_in(text).ok_or(error));
        }
        let spoken = without_thinking(text);
        if spoken.trim().is_empty() && has_thinking(text) {
            let cause = "there is only thinking, and no answer after it";
            return Err(Place::line(1).error_of(ParseErrorKind::NoPuzzle, cause));
        }
        let Some(tagged) = in_answer_tags(&spoken) else { return self.answer_in(&spoken) };
        match self.answer_in(tagged.text) {
            Err(error) if error.kind() == ParseErrorKind::NoPuzzle && !tagged.ends_the_text => {
                self.answer_in(&spoken)
            }
            answer => answer,
        }
    }

    /// [`Puzzle::read_attempt`], with the attempt's pencil marks if it has any.
    pub fn read_attempt_with_marks(&self, text: &str) -> Result<Self, ParseError> {
        let grid = self.read_attempt(text)?;
        let may_have_marks = text.len() > self.shape().cell_count() && !grid.is_full();
        if may_have_marks
            && let Ok(marked) = self.attempt_in(&without_thinking(text))
            && marked.position() == grid
        {
            return Ok(marked);
        }
        Ok(grid.into())
    }

    fn attempt_in(&self, text: &str) -> Result<Self, ParseError> {
        let attempt = Reader::attempt_in_field(text, self.shape())?;
        Ok(if attempt.sukaku().is_some() { self.with_its_givens_in(attempt) } else { attempt })
    }

    /// On a board of marks, a lone digit is only a mark while another cell of its usual box lists
    /// it. But that mark may be stale, or the regions a jigsaw's, and a given is placed anyway.
    fn with_its_givens_in(&self, attempt: Self) -> Self {
        if attempt.shape() != self.shape() || attempt.entries().is_some() {
            return attempt;
        }
        let (mut placed, marks) = (attempt.givens().clone(), attempt.candidates());
        for (cell, digit) in self.givens().filled() {
            if placed.get(cell).is_none() && marks.get(cell).single() == Some(digit) {
                placed.set(cell, Some(digit));
            }
        }
        if placed == *attempt.givens() { attempt } else { attempt.with_givens(placed) }
    }

    fn answer_in(&self, text: &str) -> Result<Grid, ParseError> {
        // Where digits start at 0, a row of marks such as `012345` can pass for a whole grid.
        if !self.shape().is_ordinary()
            && let Ok(only) =
                Reader::from_text(text).shape(self.shape()).attempts(true).only_record()
            && let (Format::Marks, Ok(marks)) = (only.format(), only.puzzle())
        {
            return Ok(self.with_its_givens_in(marks.clone()).position());
        }
        let whole = self.final_grid(text);
        // The digits of a list of moves can pass for a grid, but not for one that has the givens.
        let is_sure = |grid: &Grid| grid != self.givens() && self.is_mostly_kept_in(grid);
        let has_marks = || {
            Reader::attempt_in_field(text, self.shape()).is_ok_and(|read| read.marks().is_some())
        };
        if whole.as_ref().is_ok_and(|grid| is_sure(grid) || has_marks()) {
            return whole;
        }
        match (self.part_in(text), whole) {
            (Some(part), _) => Ok(part),
            (None, Err(error)) if error.kind() == ParseErrorKind::NoPuzzle => {
                Err(Place::line(1).error_of(error.kind(), "it has no grid, and no rows or moves"))
            }
            (None, whole) => whole,
        }
    }

    fn is_mostly_kept_in(&self, grid: &Grid) -> bool {
        let givens = self.givens();
        let kept = givens.filled().filter(|&(cell, digit)| grid.get(cell) == Some(digit)).count();
        kept * 2 >= givens.filled_count()
    }

    /// The givens with the rows and the moves that a text has. Beside a grid, even a damaged one,
    /// those are scratch work.
    fn part_in(&self, text: &str) -> Option<Grid> {
        let givens = self.givens();
        let moves = moves_in(text, givens);
        let rest = blanked(text, moves.iter().map(|made| made.span.clone()));
        let mut grids = grids_in(&rest, self.shape());
        grids.retain(|spotted| !self.is_quoted_in(spotted, &rest));
        let mut attempt = match grids.last() {
            Some(last) => some_rows::in_short_grid(last, &rest, givens)?,
            None => some_rows::in_text(&rest, givens),
        };
        for made in moves.iter().filter(|_| grids.is_empty()) {
            attempt.set(made.cell, Some(made.digit));
        }
        // A row with a bad symbol is not spotted, and would seem to be missing.
        let has_bad_symbol = Legible::of_text(text, self.shape())
            .is_some_and(|legible| moves.is_empty() && self.is_mostly_kept_in(legible.grid()));
        (attempt != *givens && !has_bad_symbol).then_some(attempt)
    }

    fn final_grid(&self, text: &str) -> Result<Grid, ParseError> {
        // The reader knows every form, but only one grid at a time.
        let read = |text: &str| self.attempt_in(text);
        let is_new = |read: &Puzzle| read.position().values() != self.givens().values();
        let (quotes, mut answers): (Vec<_>, Vec<_>) = grids_in(text, self.shape())
            .into_iter()
            .partition(|spotted| self.is_quoted_in(spotted, text));
        drop_verifications(&mut answers);
        let whole = read(text);
        if let Ok(only) = &whole
            && (only.marks().is_some()
                || is_new(only) && answers.len() + quotes.len() <= 1
                || only.entries().is_some())
        {
            return Ok(only.position());
        }
        let last = answers.pop();
        // An answer in a rarer form may follow the last grid that was spotted.
        let spotted_end =
            last.as_ref().and_then(|last| last.grid.as_ref().ok().and(last.cells.last()));
        let starts = label_ends(text)
            .into_iter()
            .filter(|&start| spotted_end.is_none_or(|end| start > end.end));
        let starts = starts.filter(|&start| {
            last.as_ref().is_none_or(|last| {
                last.grid.is_ok() || answers.iter().all(|earlier| earlier.cells[0].start < start)
            })
        });
        let mut labelled =
            starts.rev().take(MOST_TRIES).filter_map(|start| read(&text[start..]).ok());
        if let Some(answer) = labelled.find(|read| {
            is_new(read) && read.givens().filled_count() > self.givens().filled_count()
        }) {
            return Ok(answer.position());
        }
        match (last, whole) {
            (Some(last), _) => last.grid,
            (None, Ok(only)) => Ok(only.position()),
            (None, Err(error)) => {
                quotes.into_iter().rev().find_map(|quote| quote.grid.ok()).ok_or(error)
            }
        }
    }

    /// Whether a grid is this puzzle again, even if it was copied with a slip.
    fn is_quoted_in(&self, spotted: &Spotted, text: &str) -> bool {
        let givens = self.givens();
        let Ok(grid) = &spotted.grid else {
            let blanks = self.shape().cell_count() - givens.filled_count();
            return spotted.blanks(text) * 4 > blanks * 3;
        };
        grid.filled_count() <= givens.filled_count() && self.is_mostly_kept_in(grid)
    }
}

/// Drops the last grids if they only go through an earlier one to check it: by listing its columns
/// or its boxes, or the same digits for every row.
fn drop_verifications(answers: &mut Vec<Spotted>) {
    let lists_houses = |list: &Grid, answer: &Grid, house: fn(usize) -> House| {
        let shape = answer.shape();
        let cells = (0..shape.side()).flat_map(|index| shape.cells_of(house(index)));
        cells.zip(shape.cells()).all(|(own, listed)| answer.get(own) == list.get(listed))
    };
    let verifies = |list: &Grid, answer: &Grid| {
        let mut rows = list.values().chunks(list.shape().side());
        let is_one_row_again = rows.all(|row| list.values().starts_with(row));
        is_one_row_again
            || lists_houses(list, answer, House::Column)
            || lists_houses(list, answer, House::Box)
    };
    while let Some((Spotted { grid: Ok(last), .. }, earlier)) = answers.split_last()
        && earlier
            .iter()
            .rev()
            .take(4)
            .flat_map(|spotted| &spotted.grid)
            .any(|grid| verifies(last, grid))
    {
        answers.pop();
    }
}

fn label_ends(text: &str) -> Vec<usize> {
    let lower = text.to_ascii_lowercase();
    let ends = |label| lower.match_indices(label).map(|(at, label)| at + label.len());
    let mut ends: Vec<usize> = LABELS.into_iter().flat_map(ends).collect();
    ends.sort_unstable();
    ends
}

/// Why there is no attempt to judge.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AttemptError {
    /// The records lack the column that was named.
    #[error("there is no column '{}'; the columns are {}", printable(wanted), printable(found))]
    #[non_exhaustive]
    NoSuchColumn {
        /// The name that was asked for.
        wanted: String,
        /// The names that there are.
        found: String,
    },
    /// One column may hold the right answers, and another holds grids too.
    #[error("the attempt could be in column '{answers}' or '{}'", printable(other))]
    #[non_exhaustive]
    TwoColumns {
        /// The one with a usual name.
        answers: &'static str,
        /// The other.
        other: String,
    },
    /// The record has no place for an attempt.
    #[error("there is no attempt")]
    Missing,
    /// The attempt is no grid.
    #[error("the attempt is malformed: {}", .0.cause())]
    Malformed(#[from] ParseError),
}

/// Finds the attempt that goes with each record of one input.
///
/// ```
/// use ninefold::format::{AttemptFinder, Reader};
///
/// let record = Reader::from_text("quiz,response\n...31...2......4,It is 4213134224313124").only_record()?;
/// let attempt = AttemptFinder::new(None).in_record(&record, record.puzzle().unwrap())?;
/// assert!(attempt.is_full());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct AttemptFinder {
    named: Option<String>,
    /// The column that the first record has its attempt in, if it is a usual one.
    usual: OnceLock<Option<&'static str>>,
    /// How many records [`AttemptFinder::settle`] has been shown.
    shown: AtomicUsize,
}

impl AttemptFinder {
    /// Without a `column`, the attempt is a puzzle's entries, a column with a usual name, or a grid
    /// after the puzzle on its line.
    pub const fn new(column: Option<String>) -> Self {
        Self { named: column, usual: OnceLock::new(), shown: AtomicUsize::new(0) }
    }

    /// The column that was taken without being named.
    pub fn chosen(&self) -> Option<&'static str> {
        *self.usual.get()?
    }

    /// Settles the column by the first record that has a puzzle. Show it every batch, in order.
    pub fn settle(&self, records: &[Record]) -> Result<(), AttemptError> {
        let first = records.iter().find_map(|record| Some((record, record.puzzle().ok()?)));
        if let Some((record, puzzle)) = first.filter(|_| self.usual.get().is_none()) {
            if let Some(wanted) = self.named.clone().filter(|name| record.field(name).is_none()) {
                let found = record.fields().map(|(name, _)| name).collect::<Vec<_>>().join(", ");
                return Err(AttemptError::NoSuchColumn { wanted, found });
            }
            let is_open = self.named.is_none() && puzzle.entries().is_none();
            self.usual.get_or_init(|| usual_column(record, true).filter(|_| is_open));
        }
        let Some(answers) = self.chosen().filter(|name| ANSWER_COLUMNS.contains(name)) else {
            return Ok(());
        };
        let before = self.shown.fetch_add(records.len(), Ordering::Relaxed);
        let mut searched = records.iter().take(RECORDS_SEARCHED_FOR_RIVALS.saturating_sub(before));
        match searched.find_map(|record| rival_of(answers, record)) {
            Some(other) => Err(AttemptError::TwoColumns { answers, other: other.to_owned() }),
            None => Ok(()),
        }
    }

    /// The attempt that is in the same record as its puzzle.
    pub fn in_record(&self, record: &Record, puzzle: &Puzzle) -> Result<Grid, AttemptError> {
        if let Some(column) = &self.named {
            return Ok(puzzle.read_attempt(record.field(column).unwrap_or_default())?);
        }
        if puzzle.entries().is_some() {
            return Ok(puzzle.position());
        }
        // Where attempts have a column, a record without it must not be scored by its answer.
        let takes_answers = self.chosen().is_none_or(|name| ANSWER_COLUMNS.contains(&name));
        let column = usual_column(record, takes_answers).and_then(|name| record.field(name));
        match column {
            Some(text) => Ok(puzzle.read_attempt(text)?),
            None if puzzle.notes().is_some() => Ok(puzzle.position()),
            None if record.comment().is_none() && is_its_own_attempt(puzzle) => {
                Ok(puzzle.position())
            }
            None => Ok(puzzle.read_attempt(record.comment().ok_or(AttemptError::Missing)?)?),
        }
    }

    /// Whether a file of attempts for just one puzzle is all about one attempt, as prose, some rows
    /// or a list of moves are, and not a list of grids or a data set.
    pub fn is_response(&self, text: &str) -> bool {
        let is_word =
            |word: &str| word.chars().filter(|&c| c.is_lowercase() && c != 'x').count() > 3;
        let has_words = text.split(|c: char| !c.is_alphabetic()).any(is_word);
        if self.named.is_some() {
            return false;
        }
        if !has_words {
            return !Reader::from_text(text)
                .attempts(true)
                .flatten()
                .any(|record| record.puzzle().is_ok());
        }
        let first = Reader::from_text(text).attempts(true).flatten().next();
        let starts_the_file = |record: &Record| {
            record.format() == Format::Csv || text.trim_start().starts_with(['{', '['])
        };
        let is_data_set =
            first.filter(starts_the_file).is_some_and(|record| record.fields().next().is_some());
        !is_data_set
    }

    /// The attempt in a record of a file of attempts, with any pencil marks that it has.
    pub fn in_other_record(&self, other: &Record, puzzle: &Puzzle) -> Result<Puzzle, AttemptError> {
        if let Some(line) = line_with_thinking(other) {
            return Ok(puzzle.read_attempt(&line)?.into());
        }
        let named = self.named.as_deref().or_else(|| usual_column(other, false));
        let is_prose = other.puzzle().is_err() || other.text_around_puzzle().is_some();
        let prose = match (named.and_then(|name| other.field(name)), other.format()) {
            (Some(text), Format::Csv | Format::Json)
                if is_prose || Some(text) != other.puzzle_text() =>
            {
                Some(text)
            }
            _ if is_prose => other.puzzle_text(),
            _ => other.comment().filter(|comment| comment.to_lowercase().contains("final")),
        };
        if let Some(answer) = prose.map(|text| puzzle.read_attempt(text))
            && (answer.is_ok() || other.format() != Format::Line)
        {
            return Ok(answer?.into());
        }
        let attempt = other.puzzle().map_err(Clone::clone)?;
        if matches!(other.format(), Format::Marks | Format::Sukaku) {
            return Ok(puzzle.with_its_givens_in(attempt.clone()));
        }
        // A file of attempts may repeat each puzzle, with the attempt beside it.
        if attempt.position() != *puzzle.givens() || attempt.marks().is_some() {
            return Ok(attempt.clone());
        }
        match self.in_record(other, puzzle) {
            Err(AttemptError::Missing) => Ok(attempt.clone()),
            Err(_) if other.fields().next().is_none() => Ok(attempt.clone()),
            beside => Ok(beside?.into()),
        }
    }
}

/// Another field than that of the `answers` which may be the attempt.
fn rival_of<'a>(answers: &str, record: &'a Record) -> Option<&'a str> {
    let puzzle = record.puzzle().ok()?;
    let goes_further = |grid: Grid| grid.filled_count() > puzzle.givens().filled_count();
    // A few moves may be a hint, or a variant's cells.
    let halfway = puzzle.givens().filled_count().midpoint(puzzle.shape().cell_count());
    let goes_far = |grid: Grid| grid.filled_count() > halfway;
    let is_rival = |&(name, text): &(&str, &str)| {
        // Our own results are no one's attempt, and nor is a nested copy of the answers.
        !name.trim().eq_ignore_ascii_case(answers)
            && !name.starts_with("ninefold_")
            && !name.eq_ignore_ascii_case("metadata")
            && text.len() >= puzzle.shape().cell_count()
            && (has_thinking(text)
                || puzzle.final_grid(text).is_ok_and(goes_further)
                || puzzle.read_attempt(text).is_ok_and(goes_far))
    };
    record.fields().find(is_rival).map(|(name, _)| name)
}

/// The reader takes the words around a grid for its id and its comment, even if they make it thinking.
fn line_with_thinking(record: &Record) -> Option<String> {
    let words = [record.id(), record.comment()].map(Option::unwrap_or_default);
    if record.format() != Format::Line || !words.into_iter().any(has_thinking) {
        return None;
    }
    let [before, after] = words;
    Some(format!("{before} {} {after}", record.puzzle().ok()?.position()))
}

/// A variant's grid can be judged with no attempt beside it, if it is full or already at fault.
fn is_its_own_attempt(puzzle: &Puzzle) -> bool {
    let rules = puzzle.rules();
    !rules.is_classic() && (puzzle.givens().is_full() || rules.check(puzzle.givens()).is_err())
}

fn usual_column(record: &Record, takes_answers: bool) -> Option<&'static str> {
    let answers = ANSWER_COLUMNS.into_iter().filter(|_| takes_answers);
    ATTEMPT_COLUMNS.into_iter().chain(answers).find(|name| record.field(name).is_some())
}
