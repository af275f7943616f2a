use super::attempts::{AttemptColumn, AttemptFile};
use crate::lock::lock;
use crate::options::Common;
use crate::output::page::{Layout, Page, cells_json};
use crate::output::style::{cell_list, sentence};
use crate::pipeline::{self, Batch, Command, Plan};
use anyhow::Result;
use ninefold::format::{Format, Record};
use ninefold::{Check, Grid, Puzzle, Solver, Verdict};
use std::ffi::OsString;
use std::sync::Mutex;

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

#[derive(Default)]
struct Score {
    puzzles: u64,
    puzzles_right: u64,
    cells: u64,
    cells_right: u64,
}

struct Checker {
    solver: Solver,
    file: Option<AttemptFile>,
    column: AttemptColumn,
    score: Mutex<Score>,
}

pub fn run(args: &Args) -> Result<u8> {
    let file = AttemptFile::open(&args.common, args.attempt.as_ref(), args.attempt_column.clone())?;
    let column = AttemptColumn::new(args.attempt_column.clone());
    pipeline::run(
        &Checker { solver: args.common.work.solver(), file, column, score: Mutex::default() },
        &args.common,
    )
}

impl Command for Checker {
    fn plan(&self) -> Plan {
        Plan { needs_notes: true, ..Plan::report(&["verdict", "cells"]) }
    }

    fn side_inputs(&self) -> &[OsString] {
        self.file.as_ref().map_or(&[], AttemptFile::as_side_inputs)
    }

    fn prepare(&self, batch: &mut Batch) -> Result<()> {
        match &self.file {
            Some(file) => file.read_for(batch),
            None => self.column.settle(&batch.records),
        }
    }

    fn work(&self, batch: &Batch, page: &mut Page) {
        let attempt_for = |(index, record): (usize, &Record)| {
            Some(self.attempt(batch, index, record.puzzle().ok()?))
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
        let source = self.column.chosen().map(|name| format!("The attempts are column '{name}'. "));
        if score.puzzles > 1 {
            format!(
                "{}Puzzles right: {puzzles}. Cells right, givens aside: {cells}.\n",
                source.unwrap_or_default()
            )
        } else {
            String::new()
        }
    }
}

impl Checker {
    fn attempt(&self, batch: &Batch, index: usize, puzzle: &Puzzle) -> Result<Grid, String> {
        let Some(file) = &self.file else {
            let missing = "there is no attempt; name one with --attempt or --attempt-column";
            return self.column.find(&batch.records[index], puzzle).unwrap_or(Err(missing.into()));
        };
        // A file of attempts may repeat each puzzle, with the attempt beside it.
        let grid = file.get(batch, index)?.position();
        let beside =
            (grid == *puzzle.givens()).then(|| self.column.find(&batch.companions[index], puzzle));
        beside.flatten().unwrap_or(Ok(grid))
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
