use crate::options::{Common, technique};
use crate::output::page::{Page, sets_json};
use crate::pipeline::{self, Batch, Command, Plan};
use anyhow::Result;
use ninefold::format::{Format, Record};
use ninefold::{Candidates, Error, Puzzle, Solver, Technique};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold candidates examples/newspaper.txt
  ninefold candidates --after naked-pair examples/newspaper.txt
  ninefold candidates --exact --to json puzzle.txt")]
pub struct Args {
    /// Only the digits that occur in some solution
    #[arg(long)]
    exact: bool,
    /// What is left when this technique and all easier ones find nothing more: singles, pointing, x-wing, ...
    #[arg(long, value_name = "TECHNIQUE", value_parser = technique, conflicts_with = "exact")]
    after: Option<Technique>,
    #[command(flatten)]
    common: Common,
}

struct Lister<'a> {
    args: &'a Args,
    solver: Solver,
}

pub fn run(args: &Args) -> Result<u8> {
    pipeline::run(&Lister { args, solver: args.common.work.solver() }, &args.common)
}

impl Command for Lister<'_> {
    fn plan(&self) -> Plan {
        let formats =
            &[Format::Marks, Format::Grid, Format::Sukaku, Format::Line, Format::Json, Format::Csv];
        Plan {
            formats,
            default_format: Some(Format::Marks),
            text_holds_puzzles: true,
            ..Plan::report(&["candidates"])
        }
    }

    fn work(&self, batch: &Batch, page: &mut Page) {
        page.for_each_puzzle(&batch.records, |page, record, puzzle| {
            self.write(record, puzzle, self.candidates(puzzle)?, page);
            Ok(())
        });
    }
}

impl Lister<'_> {
    fn candidates(&self, puzzle: &Puzzle) -> Result<Candidates, Error> {
        if let Some(&clash) = puzzle.position().clashes().first() {
            return Err(Error::Invalid(clash));
        }
        match self.args.after {
            Some(technique) => self.solver.candidates_after(puzzle, technique),
            None if self.args.exact => self.solver.exact_candidates(puzzle),
            None => Ok(puzzle.candidates()),
        }
    }

    fn write(&self, record: &Record, puzzle: &Puzzle, candidates: Candidates, page: &mut Page) {
        let sukaku = || Format::Sukaku.write(&Record::new(candidates.clone().into()));
        let status = || self.solver.solve(puzzle).status().name();
        match page.format() {
            Format::Json => page.json(
                record,
                [
                    ("status", status().into()),
                    ("grid", candidates.grid().to_string().into()),
                    ("candidates", sets_json(&candidates)),
                ],
            ),
            Format::Csv => page.csv(record, &[sukaku().trim_end()], status(), ""),
            Format::Line | Format::Sukaku => page.text(&sukaku()),
            _ => page.text(&page.layout.painter.marks(&candidates)),
        }
    }
}
