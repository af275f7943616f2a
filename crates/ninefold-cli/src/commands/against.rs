//! The files whose puzzles a command keeps out of its output.

use crate::advice;
use crate::input::Inputs;
use crate::messages::say;
use crate::options::Common;
use anyhow::{Error, Result, anyhow};
use ninefold::format::printable;
use ninefold::jobs::Dedupe;
use ninefold::{Class, Status};
use std::ffi::{OsStr, OsString};

/// How many records are held at a time.
const RECORDS_AT_ONCE: usize = 1 << 14;

#[derive(clap::Args)]
pub struct Against {
    /// Leave out the puzzles that this file has. May be given more than once
    #[arg(long = "against", value_name = "FILE")]
    pub files: Vec<OsString>,
    /// The column or key that holds the puzzle in the --against files [default: --column, in those that have it]
    #[arg(long, value_name = "NAME", requires = "files")]
    against_column: Option<String>,
}

impl Against {
    /// Gives `add` the class of each puzzle. A bad record is an error for the whole run, since it
    /// could hide an overlap.
    pub fn load(&self, common: &Common, request: Dedupe, mut add: impl FnMut(Class)) -> Result<()> {
        self.files.iter().try_for_each(|file| self.load_file(file, common, request, &mut add))
    }

    fn load_file(
        &self,
        file: &OsStr,
        common: &Common,
        request: Dedupe,
        add: &mut dyn FnMut(Class),
    ) -> Result<()> {
        // `--column` describes the main input, so this file may lack it, and `--against-column` not.
        let preferred = common.input.column.as_deref().filter(|_| self.against_column.is_none());
        let mut inputs =
            Inputs::beside(&common.input, file, self.against_column.clone(), preferred.is_some())?;
        if let Some(column) = preferred {
            inputs.prefer_column(column);
        }
        let mut has_detected = false;
        let solver = common.work.solver().threads(common.work.threads());
        let mut records = Vec::new();
        loop {
            records.clear();
            inputs.read_exactly(&mut records, RECORDS_AT_ONCE)?;
            if records.is_empty() {
                break;
            }
            if let Some(column) = preferred {
                has_detected |= records.iter().any(|record| !record.is_from_column(column));
            }
            let puzzles = records.iter().map(|record| {
                record.puzzle().map_err(|error| anyhow!(advice::about_record(error)))
            });
            let puzzles = puzzles.collect::<Result<Vec<_>, _>>();
            let puzzles = puzzles.map_err(|error| stopped(&inputs.name, &error))?;
            let classes =
                solver.map_many(puzzles, |solver, puzzle| request.class_of(solver, puzzle));
            for (class, record) in classes.into_iter().zip(&records) {
                let class = class.map_err(|error| match error.status() {
                    Status::Unsupported => anyhow!("unsupported: {error}"),
                    _ => error.into(),
                });
                let place = || format!("{}: line {}", inputs.name, record.line());
                add(class.map_err(|error| stopped(&place(), &error))?);
            }
        }
        if let Some(column) = preferred
            && has_detected
            && !common.output.quiet
        {
            say(&format!(
                "ninefold: note: {}: puzzles without a column '{}' were found by detection; --against-column names another\n",
                inputs.name,
                printable(column)
            ));
        }
        Ok(())
    }
}

fn stopped(place: &str, cause: &Error) -> Error {
    anyhow!("{place}: {cause:#}; stopped, since a bad record in --against could hide an overlap")
}
