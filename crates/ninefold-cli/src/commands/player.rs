//! What `hint`, `explain` and `steps` share: a player's position, and what they know.

use super::attempts::AttemptFile;
use crate::exit::exit_code;
use crate::options::{Common, one_of};
use crate::output::page::Page;
use crate::output::style::{GIVEN, Painter};
use crate::pipeline::Batch;
use anyhow::Result;
use ninefold::format::{Format, Record};
use ninefold::jobs::{self, Warning};
use ninefold::logic::{HintRequest, Mistake, Notation, Repertoire};
use ninefold::{Candidates, Error, Status, Step};
use std::ffi::OsString;

#[derive(clap::Args)]
pub struct PlayerArgs {
    /// Your grid so far, or your pencil marks
    #[arg(long, value_name = "FILE")]
    attempt: Option<OsString>,
    /// Take pencil marks as reminders, and not as lists of all that a cell allows
    #[arg(long)]
    ignore_marks: bool,
    /// Use only these techniques or kinds: singles,subsets,x-wing,...
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    techniques: Vec<String>,
    /// Do not use these techniques or kinds: uniqueness,als,...
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    without: Vec<String>,
    /// Tell steps in words, or on one line as experts do
    #[arg(long, default_value = "words", value_parser = one_of(Notation::ALL, Notation::name))]
    notation: Notation,
}

impl PlayerArgs {
    pub const fn names_techniques(&self) -> bool {
        !self.techniques.is_empty()
    }
}

pub struct Player {
    pub notation: Notation,
    knowledge: jobs::Player,
    attempts: Option<AttemptFile>,
}

impl Player {
    pub fn new(args: &PlayerArgs, common: &Common) -> Result<Self> {
        Ok(Self {
            notation: args.notation,
            knowledge: jobs::Player {
                repertoire: Repertoire::from_names(&args.techniques, &args.without)?,
                ignore_marks: args.ignore_marks,
            },
            attempts: AttemptFile::open(common, args.attempt.as_ref(), None)?,
        })
    }

    pub fn knows_everything(&self) -> bool {
        self.knowledge.repertoire == Repertoire::ALL
    }

    pub const fn has_attempts(&self) -> bool {
        self.attempts.is_some()
    }

    pub fn side_inputs(&self) -> &[OsString] {
        self.attempts.as_ref().map_or(&[], AttemptFile::as_side_inputs)
    }

    pub fn prepare(&self, batch: &mut Batch) -> Result<()> {
        self.attempts.iter().try_for_each(|attempts| attempts.read_for(batch))
    }

    /// Gives `answer` each record's request, and reports the records that fail.
    pub fn for_each_request(
        &self,
        batch: &Batch,
        page: &mut Page,
        answer: impl Fn(&mut Page, &Record, &HintRequest) -> Result<(), Error>,
    ) {
        for (index, record) in batch.records.iter().enumerate() {
            let Some(puzzle) = page.readable(record) else { continue };
            let attempt = self.attempts.as_ref().map(|file| file.get(batch, index, puzzle));
            let attempt = match attempt.transpose() {
                Ok(attempt) => attempt,
                Err(cause) => {
                    page.refuse(record, &cause);
                    continue;
                }
            };
            let request = self.knowledge.request(puzzle.clone(), attempt);
            if let Err(error) = answer(page, record, &request) {
                page.failed(record, &error);
            }
            page.write_if_large();
        }
    }

    /// A numbered step. The scale is for classic puzzles, so a variant's steps show no rating.
    pub fn line(
        &self,
        number: usize,
        step: &Step,
        position: &Candidates,
        painter: Option<Painter>,
    ) -> String {
        let mut title = format!("{number}. {}", step.technique().title());
        if position.rules().is_classic() {
            title += &format!(" ({})", step.rating());
        }
        format!("{} {}\n", heading(&title, painter), step.text_in(self.notation))
    }
}

pub fn heading(title: &str, painter: Option<Painter>) -> String {
    let text = format!("{title}:");
    painter.map_or(text.clone(), |painter| painter.paint(GIVEN, &text))
}

/// What comes before steps that do not start from quite the player's position.
pub fn preface(mistake: Option<&Mistake>) -> String {
    let line = |mistake: &Mistake| format!("{}\n", Warning::Mistake(mistake.text().to_owned()));
    mistake.map(line).unwrap_or_default()
}

/// Ends the text of a hint or an explanation for a draft.
pub const ON_A_DRAFT: &str =
    "The puzzle has more than one solution, so logic alone cannot finish it.";

/// Gives the record the exit code of its status, and the words for its `error` column. A picture or
/// a pipe may hide that the puzzle is a draft, so standard error says so too.
pub fn note_status(status: Status, record: &Record, page: &mut Page) -> String {
    page.raise_exit_code(exit_code(status));
    if status != Status::Multiple {
        return String::new();
    }
    if page.layout.picture.is_some() || page.format() == Format::Line {
        page.message(record, &Error::Multiple);
    }
    Error::Multiple.to_string()
}
