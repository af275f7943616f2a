use super::counts;
use crate::options::Common;
use crate::output::page::Page;
use crate::pipeline::{self, Batch, Command, Plan};
use anyhow::Result;
use ninefold::format::{Format, Record};
use ninefold::jobs::Warning;
use ninefold::json::Report;
use ninefold::{CandidateCounts, Cell, Puzzle, Status};

#[derive(clap::Args)]
#[command(after_help = "\
Each line is a given, a tab, and the number of solutions that it leaves.

Examples:
  ninefold suggest draft.json
  ninefold suggest --top 0 --limit 100 draft.json")]
pub struct Args {
    /// How many givens to list, or 0 for all. All that tie for the fewest are always listed
    #[arg(long, value_name = "N", default_value_t = CandidateCounts::USUAL_TOP)]
    top: usize,
    /// Stop each count at this many solutions, and print N+. 0 for no limit
    #[arg(long, value_name = "N", default_value_t = CandidateCounts::USUAL_LIMIT)]
    limit: u64,
    #[command(flatten)]
    common: Common,
}

pub fn run(args: &Args) -> Result<u8> {
    pipeline::run(args, &args.common)
}

impl Command for Args {
    fn plan(&self) -> Plan {
        Plan { work_unit: "guesses", ..Plan::report(&["suggestions"]) }
    }

    fn work(&self, batch: &Batch, page: &mut Page) {
        let solver = self.common.work.solver_for(batch.len);
        page.for_each_puzzle(&batch.records, |page, record, puzzle| {
            write(record, puzzle, &solver.suggest(puzzle, self.top, self.limit)?, page);
            Ok(())
        });
    }
}

fn write(record: &Record, puzzle: &Puzzle, suggested: &CandidateCounts, page: &mut Page) {
    if let Some(warning) = Warning::about_suggestions(suggested) {
        page.message(record, &warning);
    }
    let status = suggested.status();
    match page.format() {
        Format::Json => page.json(record, &Report::of_suggestions(suggested)),
        Format::Csv => page.csv(record, &[&counts::field(suggested)], status.name(), ""),
        Format::Grid => {
            let board = page.layout.painter.board(puzzle.givens(), puzzle, &best_cells(suggested));
            page.titled(record, &(board + &in_words(suggested)));
        }
        format if suggested.counts().is_empty() => page.text(&format.write_missing(status)),
        _ => page.text(&counts::lines(suggested)),
    }
}

/// The cells in which a given would leave one solution.
fn best_cells(suggested: &CandidateCounts) -> Vec<Cell> {
    let best = suggested.counts().iter().filter(|count| count.is_exact() && count.solutions() == 1);
    best.map(|count| count.cell()).collect()
}

fn in_words(suggested: &CandidateCounts) -> String {
    if suggested.status() == Status::Unique {
        return "It has one solution, and needs no further given.\n".to_owned();
    }
    if suggested.counts().is_empty() {
        return "Its solutions differ only in their variables, so no given would help.\n"
            .to_owned();
    }
    let mut text = String::new();
    for alike in suggested.counts().chunk_by(|a, b| a.solutions() == b.solutions()) {
        let givens: Vec<String> = alike.iter().map(|&own| counts::given(suggested, own)).collect();
        let left = match alike[0].solutions() {
            number if !alike[0].is_exact() => format!("{number} or more solutions"),
            1 => "1 solution".to_owned(),
            number => format!("{number} solutions"),
        };
        text += &format!("For {left}: {}\n", givens.join(", "));
    }
    text
}
