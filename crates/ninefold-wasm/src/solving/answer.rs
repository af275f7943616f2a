//! What a call gives back.

use super::options::Options;
use ninefold::format::{Format, Record};
use ninefold::json::Report;
use ninefold::play::Board;
use ninefold::{Error, Grid, ParseError, Puzzle};
use serde::Serialize;
use wasm_bindgen::JsError;

/// The program's JSON for a puzzle, with any grid in the forms that JavaScript gives back.
#[derive(Default, Serialize)]
pub struct Answer {
    pub report: Report,
    pub text: Option<String>,
    pub values: Option<Vec<u8>>,
    pub board: Option<Board>,
    pub warnings: Vec<String>,
}

/// Why a call has no answer.
pub enum Fault {
    /// The puzzle does not allow one. This becomes its status.
    Puzzle(Box<Report>),
    /// An option is wrong, whatever the puzzle.
    Option(JsError),
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self::Puzzle(Box::new(Report::of_error(&error)))
    }
}

impl From<ParseError> for Fault {
    fn from(error: ParseError) -> Self {
        Self::Puzzle(Box::new(Report::failure(error.status(), error.message())))
    }
}

impl From<JsError> for Fault {
    fn from(error: JsError) -> Self {
        Self::Option(error)
    }
}

impl From<Report> for Answer {
    fn from(report: Report) -> Self {
        Self { report, ..Self::default() }
    }
}

impl Answer {
    /// What `work` makes of a record's puzzle, with the options' rules added.
    pub fn of_record(
        record: Result<Record, ParseError>,
        options: &Options,
        work: impl FnOnce(&Puzzle, Format) -> Result<Self, Fault>,
    ) -> Result<Self, JsError> {
        let answer = record.map_err(Fault::from).and_then(|record| {
            let format = record.format();
            let solution_fault = record.solution_fault().map(str::to_owned);
            let puzzle = record.into_puzzle()?.with_rules(options.rules.iter().cloned());
            let failure =
                |error: ninefold::rules::RuleError| Report::failure(error.status(), error);
            let puzzle = puzzle.map_err(|error| Fault::Puzzle(Box::new(failure(error))))?;
            let mut answer = work(&puzzle, format)?;
            answer.warnings.extend(solution_fault);
            if puzzle.has_unapplied() {
                answer.warnings.push("rules in prose or drawings were not applied".into());
            }
            Ok(answer)
        });
        match answer {
            Ok(answer) => Ok(answer),
            Err(Fault::Puzzle(report)) => Ok((*report).into()),
            Err(Fault::Option(error)) => Err(error),
        }
    }

    /// A puzzle with all that it holds.
    pub fn of_puzzle(puzzle: &Puzzle) -> Self {
        let values = puzzle.givens().values().to_vec();
        Self { text: Some(puzzle.to_plainest(None)), values: Some(values), ..Self::default() }
    }

    /// A grid in the format that its puzzle came in, where that is one of a lone grid.
    pub fn of_grid(report: Report, grid: &Grid, format: Format) -> Self {
        let text = match format {
            Format::Rows | Format::Grid | Format::LeetCode | Format::Sdk | Format::Ss => {
                format.write(&Record::new(grid.clone().into())).trim_end().to_owned()
            }
            _ => grid.to_string(),
        };
        Self { text: Some(text), values: Some(grid.values().to_vec()), ..report.into() }
    }
}
