use crate::args::Common;
use crate::input::Inputs;
use crate::page::{Layout, Page, cells_json};
use crate::pipeline::{self, Batch, Command, Plan, lock};
use crate::style::{cell_list, sentence};
use anyhow::{Result, ensure};
use ninefold::format::{Format, Reader, Record};
use ninefold::{Check, Grid, Puzzle, Solver, Verdict};
use std::ffi::OsString;
use std::sync::Mutex;

/// The columns that are tried when none is named.
const ATTEMPT_COLUMNS: [&str; 9] = [
    "attempt",
    "attempts",
    "prediction",
    "response",
    "output",
    "answer",
    "answers",
    "solution",
    "solutions",
];

#[derive(clap::Args)]
#[command(after_help = "\
With neither option, the attempt is the puzzle's own entries, a column named attempt, prediction,
response, output, answer or solution, or a grid that follows the puzzle on its line.

Examples:
  ninefold check puzzle.txt --attempt my-grid.txt
  ninefold check answers.csv --attempt-column prediction -o marked.csv")]
pub struct Args {
    /// A file with an attempt for each puzzle, in the same order, or one grid
    #[arg(long, value_name = "FILE")]
    attempt: Option<OsString>,
    /// The column or key that holds the attempt, in the input or in the --attempt file
    #[arg(long, value_name = "NAME")]
    attempt_column: Option<String>,
    #[command(flatten)]
    common: Common,
}

/// Attempts from a file of their own, read in step with the puzzles.
pub struct AttemptFile(Mutex<Inputs>);

impl AttemptFile {
    pub fn open(
        common: &Common,
        file: Option<&OsString>,
        column: Option<String>,
    ) -> Result<Option<Self>> {
        let inputs = file.map(|file| Inputs::beside(&common.input, file, column)).transpose()?;
        Ok(inputs.map(|inputs| Self(Mutex::new(inputs))))
    }

    pub fn read_for(&self, batch: &mut Batch) -> Result<()> {
        let (mut inputs, wanted) = (lock(&self.0), batch.records.len());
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
        let name = || lock(&self.0).name.clone();
        let attempt = batch
            .companions
            .get(index)
            .ok_or_else(|| format!("{} has no attempt left for this puzzle", name()))?;
        attempt.puzzle().map_err(|error| format!("the attempt is malformed: {}: {error}", name()))
    }
}

#[derive(Default)]
struct Score {
    puzzles: u64,
    puzzles_right: u64,
    cells: u64,
    cells_right: u64,
}

struct Checker<'a> {
    args: &'a Args,
    solver: Solver,
    file: Option<AttemptFile>,
    score: Mutex<Score>,
}

pub fn run(args: &Args) -> Result<u8> {
    let file = AttemptFile::open(&args.common, args.attempt.as_ref(), args.attempt_column.clone())?;
    pipeline::run(
        &Checker { args, solver: args.common.work.solver(), file, score: Mutex::default() },
        &args.common,
    )
}

impl Command for Checker<'_> {
    fn plan(&self) -> Plan {
        Plan { needs_notes: true, ..Plan::report(&["verdict", "cells"]) }
    }

    fn prepare(&self, batch: &mut Batch) -> Result<()> {
        if let Some(file) = &self.file {
            return file.read_for(batch);
        }
        let first = batch
            .records
            .first()
            .filter(|record| batch.first_index == 0 && record.puzzle().is_ok());
        if let Some((column, record)) = self.args.attempt_column.as_ref().zip(first) {
            let names = record.fields().map(|(name, _)| name).collect::<Vec<_>>().join(", ");
            let (column, names) = (column.escape_debug(), ninefold::format::printable(&names));
            ensure!(
                record.field(&column.to_string()).is_some(),
                "there is no column '{column}'; the columns are {names}"
            );
        }
        Ok(())
    }

    fn work(&self, batch: &Batch, page: &mut Page) {
        let attempt_for = |(index, record): (usize, &Record)| {
            let puzzle = record.puzzle().ok()?;
            Some(self.file.as_ref().map_or_else(
                || self.own_attempt(record, puzzle),
                |file| file.get(batch, index).map(Puzzle::position),
            ))
        };
        let attempts: Vec<Option<Result<Grid, String>>> =
            batch.records.iter().enumerate().map(attempt_for).collect();
        let pairs = batch.records.iter().zip(&attempts);
        let readable = pairs.clone().filter_map(|(record, attempt)| {
            Some((record.puzzle().ok()?, attempt.as_ref()?.as_ref().ok()?))
        });
        let mut checks = self.solver.check_many(readable).into_iter();

        let mut score = Score { puzzles: batch.records.len() as u64, ..Score::default() };
        for (record, attempt) in pairs {
            let Some((puzzle, attempt)) = page.readable(record).zip(attempt.as_ref()) else {
                continue;
            };
            score.cells += (puzzle.shape().cell_count() - puzzle.givens().filled_count()) as u64;
            match attempt.as_ref().map(|attempt| (attempt, checks.next())) {
                Err(cause) => page.refuse(record, cause),
                Ok((attempt, Some(Ok(check)))) => {
                    score.puzzles_right += u64::from(check.verdict() == Verdict::Correct);
                    score.cells_right += check.cells_right() as u64;
                    write(record, puzzle, attempt, &check, page);
                }
                Ok((_, check)) => {
                    check.and_then(Result::err).iter().for_each(|error| page.failed(record, error))
                }
            }
        }
        let mut total = lock(&self.score);
        total.puzzles += score.puzzles;
        total.puzzles_right += score.puzzles_right;
        total.cells += score.cells;
        total.cells_right += score.cells_right;
    }

    fn summary(&self, _: Option<&Record>, _: &Layout) -> String {
        let score = lock(&self.score);
        let share = |right: u64, all: u64| {
            format!("{right} of {all} ({:.2}%)", 100.0 * right as f64 / all.max(1) as f64)
        };
        let (puzzles, cells) =
            (share(score.puzzles_right, score.puzzles), share(score.cells_right, score.cells));
        if score.puzzles > 1 {
            format!("Puzzles right: {puzzles}. Cells right, givens aside: {cells}.\n")
        } else {
            String::new()
        }
    }
}

impl Checker<'_> {
    fn own_attempt(&self, record: &Record, puzzle: &Puzzle) -> Result<Grid, String> {
        let text = match &self.args.attempt_column {
            Some(column) => Some(record.field(column).unwrap_or_default()),
            None if puzzle.entries().is_some() => return Ok(puzzle.position()),
            None => ATTEMPT_COLUMNS.iter().find_map(|name| record.field(name)).or(record.comment()),
        };
        let text =
            text.ok_or("there is no attempt; name one with --attempt or --attempt-column")?;
        let attempt = Reader::field(text, puzzle.shape());
        attempt
            .map(|attempt| attempt.position())
            .map_err(|error| format!("the attempt is malformed: {}", error.cause()))
    }
}

fn write(record: &Record, puzzle: &Puzzle, attempt: &Grid, check: &Check, page: &mut Page) {
    let (verdict, cells) = (check.verdict(), check.cells());
    let is_right = verdict == Verdict::Correct;
    page.raise_exit_code(u8::from(!is_right));
    let reason = (!is_right).then(|| check.to_string());
    match page.format() {
        Format::Json => page.json(
            record,
            [
                ("status", check.status().name().into()),
                ("attempt", attempt.to_string().into()),
                ("verdict", verdict.name().into()),
                ("cells", cells_json(&cells)),
                ("cells_right", check.cells_right().into()),
                ("cells_to_fill", check.cells_to_fill().into()),
                ("error", reason.into()),
            ],
        ),
        Format::Csv => page.csv(
            record,
            &[verdict.name(), &cell_list(&cells, " ")],
            check.status().name(),
            &reason.unwrap_or_default(),
        ),
        Format::Grid => {
            let faults = if verdict == Verdict::Incomplete {
                Vec::new()
            } else {
                [&cells, check.wrong_entries()].concat()
            };
            let board = page.layout.painter.board(attempt, puzzle.givens(), &faults);
            page.titled(record, &format!("{board}{}\n", sentence(check)));
        }
        _ if is_right => page.text("correct\n"),
        _ => page.text(&format!("{verdict}\t{}\n", cell_list(&cells, " "))),
    }
}
