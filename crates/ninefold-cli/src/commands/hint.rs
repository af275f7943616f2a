use super::attempts::AttemptFile;
use crate::options::{Common, one_of};
use crate::output::page::{Layout, Page};
use crate::output::picture::Picture;
use crate::output::style::{GIVEN, Painter};
use crate::pipeline::{self, Batch, Command, Plan};
use anyhow::Result;
use ninefold::format::{Format, Record};
use ninefold::json::Report;
use ninefold::logic::HintRequest;
use ninefold::render::Figure;
use ninefold::{Grid, Hint, HintLevel, Puzzle, Solver};
use std::ffi::OsString;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold hint examples/newspaper.txt --level where
  ninefold hint examples/newspaper.txt --attempt my-grid.txt --level why
  ninefold hint examples/newspaper.txt --level digit -o hint.svg")]
pub struct Args {
    /// How much to reveal
    #[arg(long, default_value = "technique", value_parser = one_of(HintLevel::ALL, HintLevel::name))]
    level: HintLevel,
    /// Your grid so far, or your pencil marks
    #[arg(long, value_name = "FILE")]
    attempt: Option<OsString>,
    /// Take pencil marks as reminders, and not as lists of all that a cell allows
    #[arg(long)]
    ignore_marks: bool,
    #[command(flatten)]
    common: Common,
}

struct Hinter {
    solver: Solver,
    level: HintLevel,
    ignores_marks: bool,
    attempts: Option<AttemptFile>,
}

pub fn run(args: &Args) -> Result<u8> {
    let attempts = AttemptFile::open(&args.common, args.attempt.as_ref(), None)?;
    pipeline::run(
        &Hinter {
            solver: args.common.work.solver(),
            level: args.level,
            ignores_marks: args.ignore_marks,
            attempts,
        },
        &args.common,
    )
}

impl Command for Hinter {
    fn plan(&self) -> Plan {
        Plan {
            pictures: &[Picture::Svg],
            looks_for_second: self.attempts.is_some(),
            ..Plan::report(&["hint"])
        }
    }

    fn side_inputs(&self) -> &[OsString] {
        self.attempts.as_ref().map_or(&[], AttemptFile::as_side_inputs)
    }

    fn prepare(&self, batch: &mut Batch) -> Result<()> {
        self.attempts.iter().try_for_each(|attempts| attempts.read_for(batch))
    }

    fn work(&self, batch: &Batch, page: &mut Page) {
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
            let mut request = HintRequest::new(puzzle.clone(), attempt);
            if self.ignores_marks {
                request = request.ignoring_marks();
            }
            match self.solver.hint_on(&request) {
                Ok(hint) => self.write(record, request.puzzle(), &request.position(), &hint, page),
                Err(error) => page.failed(record, &error),
            }
        }
    }

    fn summary(&self, only: Option<&Record>, layout: &Layout) -> String {
        let next = HintLevel::ALL
            .iter()
            .find(|&&level| level > self.level)
            .filter(|_| only.is_some() && layout.painter.is_on);
        next.map(|level| format!("For more, add --level {level}.\n")).unwrap_or_default()
    }
}

impl Hinter {
    fn write(
        &self,
        record: &Record,
        puzzle: &Puzzle,
        position: &Grid,
        hint: &Hint,
        page: &mut Page,
    ) {
        let text = hint.text(self.level);
        page.raise_exit_code(u8::from(matches!(hint, Hint::Mistake(_))));
        match page.format() {
            _ if page.layout.picture.is_some() => {
                let state =
                    puzzle.clone().with_entries(position).unwrap_or_else(|_| puzzle.clone());
                page.content.figures.extend(Figure::of_hint(&state, hint, self.level));
            }
            Format::Json => page.json(record, &Report::of_hint(hint, self.level)),
            Format::Csv => page.csv(record, &[&text], "unique", ""),
            Format::Grid => {
                page.titled(record, &self.with_boards(puzzle, position, hint, page.layout.painter))
            }
            _ => page.text(&(text + "\n")),
        }
    }

    fn with_boards(
        &self,
        puzzle: &Puzzle,
        position: &Grid,
        hint: &Hint,
        painter: Painter,
    ) -> String {
        let route = match hint {
            Hint::Route(route) if self.level >= HintLevel::Why => route,
            Hint::Mistake(mistake) => {
                return painter.board(position, puzzle, mistake.cells())
                    + &hint.text(self.level)
                    + "\n";
            }
            _ => {
                return painter.board(position, puzzle, &[]) + &hint.text(self.level) + "\n";
            }
        };
        let mut text = hint.text(HintLevel::Where) + "\n";
        for shown in route.shown_at(self.level) {
            let step = shown.step();
            let title = painter.paint(GIVEN, &format!("{}:", step.technique().title()));
            text += &format!("\n{title} {}\n", step.text());
            text += &painter.shown_step(&shown);
        }
        text
    }
}
