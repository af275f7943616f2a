//! Where a record's attempt is: in a file of its own, in a column, or beside the puzzle.

use crate::input::Inputs;
use crate::lock::lock;
use crate::options::Common;
use crate::pipeline::Batch;
use anyhow::{Result, bail, ensure};
use ninefold::format::{Record, printable};
use ninefold::{Grid, Puzzle};
use std::ffi::OsString;
use std::sync::{Mutex, OnceLock};

/// The columns that are tried when none is named.
const ATTEMPT_COLUMNS: [&str; 8] = [
    "attempt",
    "attempts",
    "prediction",
    "predictions",
    "response",
    "completion",
    "model_output",
    "model_answer",
];
/// These are tried next. In a data set they often hold the right answer, and not an attempt.
const ANSWER_COLUMNS: [&str; 5] = ["output", "answer", "answers", "solution", "solutions"];

/// Attempts from a file of their own, read in step with the puzzles.
pub struct AttemptFile {
    inputs: Mutex<Inputs>,
    name: OsString,
}

impl AttemptFile {
    pub fn open(
        common: &Common,
        file: Option<&OsString>,
        column: Option<String>,
    ) -> Result<Option<Self>> {
        let Some(file) = file else { return Ok(None) };
        let inputs = Inputs::beside(&common.input, file, column, true)?;
        Ok(Some(Self { inputs: Mutex::new(inputs), name: file.clone() }))
    }

    /// The file as a command's side inputs.
    pub const fn as_side_inputs(&self) -> &[OsString] {
        std::slice::from_ref(&self.name)
    }

    pub fn read_for(&self, batch: &mut Batch) -> Result<()> {
        let (mut inputs, wanted) = (lock(&self.inputs), batch.records.len());
        inputs.read_exactly(&mut batch.companions, wanted.max(1))?;
        let (name, puzzles) = (&inputs.name, batch.first_index);
        ensure!(
            batch.companions.len() <= wanted,
            "{name} has more attempts than the {puzzles} puzzles"
        );
        Ok(())
    }

    /// The attempt for a record of the batch, or what is wrong with it.
    pub fn get<'a>(&self, batch: &'a Batch, index: usize) -> Result<&'a Puzzle, String> {
        let name = || lock(&self.inputs).name.clone();
        let attempt = batch.companions.get(index).ok_or_else(|| {
            format!(
                "{} has no attempt left for this puzzle. If its first line is a failed attempt and \
                 no title, every attempt is one place out: add --from line",
                name()
            )
        })?;
        attempt.puzzle().map_err(|error| format!("the attempt is malformed: {}: {error}", name()))
    }
}

/// Finds the attempt that is in the same record as its puzzle.
pub struct AttemptColumn {
    named: Option<String>,
    /// The column that the first record has its attempt in, if it is a usual one.
    usual: OnceLock<Option<&'static str>>,
}

impl AttemptColumn {
    pub const fn new(named: Option<String>) -> Self {
        Self { named, usual: OnceLock::new() }
    }

    /// The column that was taken without being named.
    pub fn chosen(&self) -> Option<&'static str> {
        *self.usual.get()?
    }

    /// Settles the column by the first of all the records that has a puzzle.
    pub fn settle(&self, records: &[Record]) -> Result<()> {
        let mut readable =
            records.iter().filter_map(|record| Some((record, record.puzzle().ok()?)));
        let (Some((record, puzzle)), None) = (readable.next(), self.usual.get()) else {
            return Ok(());
        };
        if let Some(column) = &self.named {
            let names = record.fields().map(|(name, _)| name).collect::<Vec<_>>().join(", ");
            let (shown, names) = (printable(column), printable(&names));
            ensure!(
                record.field(column).is_some(),
                "there is no column '{shown}'; the columns are {names}"
            );
        }
        let is_open = self.named.is_none() && puzzle.entries().is_none();
        let usual = *self.usual.get_or_init(|| usual_column(record, true).filter(|_| is_open));
        let Some(answer) = usual.filter(|name| ANSWER_COLUMNS.contains(name)) else {
            return Ok(());
        };
        let is_rival = |(name, text): &(&str, &str)| {
            // Our own results are no one's attempt.
            !name.trim().eq_ignore_ascii_case(answer)
                && !name.starts_with("ninefold_")
                && text.len() >= puzzle.shape().cell_count()
                && puzzle
                    .read_attempt(text)
                    .is_ok_and(|grid| grid.filled_count() > puzzle.givens().filled_count())
        };
        if let Some((other, _)) = record.fields().find(is_rival) {
            bail!(
                "the attempt could be in column '{answer}' or '{}'; name it with --attempt-column",
                printable(other)
            );
        }
        Ok(())
    }

    /// The record's attempt at `puzzle`, or `None` if it has no place for one.
    pub fn find(&self, record: &Record, puzzle: &Puzzle) -> Option<Result<Grid, String>> {
        let text = match &self.named {
            Some(column) => record.field(column).unwrap_or_default(),
            None if puzzle.entries().is_some() => return Some(Ok(puzzle.position())),
            None => {
                // Where attempts have a column, a record without it must not be scored by its answer.
                let takes_answers = self.chosen().is_none_or(|name| ANSWER_COLUMNS.contains(&name));
                let column = usual_column(record, takes_answers);
                column.and_then(|name| record.field(name)).or(record.comment())?
            }
        };
        let attempt = puzzle.read_attempt(text);
        Some(attempt.map_err(|error| format!("the attempt is malformed: {}", error.cause())))
    }
}

fn usual_column(record: &Record, takes_answers: bool) -> Option<&'static str> {
    let answers = ANSWER_COLUMNS.into_iter().filter(|_| takes_answers);
    ATTEMPT_COLUMNS.into_iter().chain(answers).find(|name| record.field(name).is_some())
}
