use super::counts;
use crate::options::Common;
use crate::output::page::Page;
use crate::pipeline::{self, Batch, Command, Plan};
use anyhow::Result;
use ninefold::format::{Format, Record, list_rules};
use ninefold::jobs::View;
use ninefold::json::Report;
use ninefold::logic::CandidateView;
use ninefold::{CandidateCount, CandidateCounts, Candidates, Puzzle, Solver, Technique};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold candidates examples/newspaper.txt
  ninefold candidates --after naked-pair examples/newspaper.txt
  ninefold candidates --before xy-wing puzzle.txt
  ninefold candidates --exact --to json puzzle.txt
  ninefold candidates --exact --counts draft.json")]
pub struct Args {
    /// Only the digits that occur in some solution
    #[arg(long)]
    exact: bool,
    /// Those digits, each with the number of solutions that have it
    #[arg(long, conflicts_with_all = ["after", "before"])]
    counts: bool,
    /// Stop each count at this many solutions, and print N+. 0 for no limit
    #[arg(long, value_name = "N", requires = "counts", default_value_t = CandidateCounts::USUAL_LIMIT)]
    limit: u64,
    /// What is left when this technique and all easier ones find nothing more: singles, pointing, x-wing, ...
    #[arg(long, value_name = "TECHNIQUE", conflicts_with = "exact")]
    after: Option<Technique>,
    /// The position in which `explain` first uses this technique, to practise it
    #[arg(long, value_name = "TECHNIQUE", conflicts_with_all = ["exact", "after"])]
    before: Option<Technique>,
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
        if self.args.counts {
            return Plan { work_unit: "guesses", ..Plan::report(&["counts"]) };
        }
        let formats =
            &[Format::Marks, Format::Grid, Format::Sukaku, Format::Line, Format::Json, Format::Csv];
        Plan { formats, default_format: Some(Format::Marks), ..Plan::report(&["candidates"]) }
    }

    fn work(&self, batch: &Batch, page: &mut Page) {
        page.for_each_puzzle(&batch.records, |page, record, puzzle| {
            if self.args.counts {
                write_counts(record, &self.solver.candidate_counts(puzzle, self.args.limit)?, page);
            } else {
                self.write(record, puzzle, &self.solver.candidates(puzzle, self.view())?, page);
            }
            Ok(())
        });
    }
}

impl Lister<'_> {
    fn view(&self) -> CandidateView {
        let Args { exact, after, before, .. } = *self.args;
        View { exact, after, before, ..View::default() }.into()
    }

    fn write(&self, record: &Record, puzzle: &Puzzle, candidates: &Candidates, page: &mut Page) {
        let status = || self.solver.solve(puzzle).status();
        match page.format() {
            Format::Json => page.json(record, &Report::of_candidates(status(), candidates)),
            Format::Csv => page.csv(record, &[&candidates.to_sukaku()], status().name(), ""),
            Format::Line | Format::Sukaku => page.text(&(candidates.to_sukaku() + "\n")),
            _ => {
                let board = page.layout.painter.marks(candidates);
                page.text(&(board + &list_rules(candidates.rules())));
            }
        }
    }
}

fn write_counts(record: &Record, counted: &CandidateCounts, page: &mut Page) {
    match page.format() {
        Format::Json => page.json(record, &Report::of_counts(counted)),
        Format::Csv => page.csv(record, &[&counts::field(counted)], counted.status().name(), ""),
        Format::Grid => {
            let mut text = page.layout.painter.marks(counted.candidates());
            for of_cell in counted.counts().chunk_by(|a, b| a.cell() == b.cell()) {
                let item =
                    |&own: &CandidateCount| format!("{} in {own}", counts::label(counted, own));
                let items: Vec<String> = of_cell.iter().map(item).collect();
                text += &format!("{}: {}\n", of_cell[0].cell(), items.join(", "));
            }
            page.titled(record, &text);
        }
        // A full grid has no candidates, but each record has a result.
        format if counted.counts().is_empty() => page.text(&format.write_missing(counted.status())),
        _ => page.text(&counts::lines(counted)),
    }
}
