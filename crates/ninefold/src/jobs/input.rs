//! One puzzle as a user brought it.

use super::Warning;
use ninefold_core::format::{Format, Loss, ParseError, Reader, Record};
use ninefold_core::grid::Grid;
use ninefold_core::photo::Reading;
use ninefold_core::puzzle::Puzzle;
use ninefold_core::rules::{Rule, RuleError};

/// A puzzle, with the form that it came in and any doubt that it is the one that was meant.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Input {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its title, if it came with one.
    pub title: Option<String>,
    /// What was read, if it came from a picture.
    pub reading: Option<Reading>,
    /// What its reading gave cause to say.
    pub warnings: Vec<Warning>,
    /// The format of an answer.
    format: Format,
}

impl Input {
    /// Reads an input that must hold exactly one puzzle.
    pub fn read(reader: Reader) -> Result<Self, ParseError> {
        let (record, losses) = reader.only_record_with_losses()?;
        let mut input = Self::of_record(record)?;
        // Prose that the puzzle holds is told of by each job on it.
        if losses.contains(&Loss::ProseRules) && !input.puzzle.has_unapplied() {
            input.warnings.push(Warning::Reader(Loss::ProseRules));
        }
        Ok(input)
    }

    /// A record's puzzle.
    pub fn of_record(record: Record) -> Result<Self, ParseError> {
        let reading = record.reading().cloned();
        let of_picture = reading.iter().flat_map(Reading::warnings).map(Warning::Picture);
        let of_solution =
            record.solution_fault().map(|fault| Warning::StoredSolution(fault.into()));
        let warnings = of_picture.chain(of_solution).collect();
        let title = record.title().map(str::to_owned);
        let format = match record.format() {
            // A table's row or an XML element is nothing without the rest of its file.
            Format::Csv | Format::OpenSudoku => Format::Line,
            // A variant's answer is a line, whichever editor's form the puzzle came in.
            _ if record.puzzle().is_ok_and(Puzzle::has_rules) => Format::Line,
            format => format,
        };
        Ok(Self { puzzle: record.into_puzzle()?, title, reading, warnings, format })
    }

    /// The same, with those of the rules that its puzzle lacks.
    pub fn with_rules(self, rules: &[Rule]) -> Result<Self, RuleError> {
        Ok(Self { puzzle: self.puzzle.with_missing_rules(rules)?, ..self })
    }

    /// A grid in the form that the puzzle came in.
    pub fn write_alike(&self, grid: &Grid) -> String {
        match self.format {
            Format::Line => grid.to_string(),
            format => format.write(&Record::new(grid.clone().into())).trim_end().to_owned(),
        }
    }
}
