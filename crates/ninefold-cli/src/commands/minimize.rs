use crate::options::Common;
use crate::output::page::Page;
use crate::output::style::cell_list;
use crate::pipeline::{self, Batch, Command, Plan};
use anyhow::Result;
use ninefold::format::{Format, Record};
use ninefold::json::Report;
use ninefold::{Cell, Puzzle, Solver, Status};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold minimize examples/leetcode.json
  ninefold minimize --list examples/leetcode.json")]
pub struct Args {
    /// Only list the clues that could each go on its own
    #[arg(long)]
    list: bool,
    #[command(flatten)]
    common: Common,
}

struct Minimizer {
    solver: Solver,
    only_lists: bool,
}

pub fn run(args: &Args) -> Result<u8> {
    pipeline::run(
        &Minimizer { solver: args.common.work.solver(), only_lists: args.list },
        &args.common,
    )
}

impl Command for Minimizer {
    fn plan(&self) -> Plan {
        if self.only_lists { Plan::report(&["redundant"]) } else { Plan::of_puzzles(&["grid"]) }
    }

    fn work(&self, batch: &Batch, page: &mut Page) {
        page.for_each_puzzle(&batch.records, |page, record, puzzle| {
            if self.only_lists {
                write_list(record, puzzle, &self.solver.redundant_givens(puzzle)?, page);
            } else {
                page.derived(record, self.solver.minimize(puzzle)?, || Status::Unique);
            }
            Ok(())
        });
    }
}

fn write_list(record: &Record, puzzle: &Puzzle, cells: &[Cell], page: &mut Page) {
    match page.format() {
        Format::Json => page.json(record, &Report::of_redundant(cells)),
        Format::Csv => page.csv(record, &[&cell_list(cells, " ")], "unique", ""),
        Format::Grid => {
            let board = page.layout.painter.board(puzzle.givens(), puzzle, cells);
            let verdict = if cells.is_empty() {
                let clue = if puzzle.rules().is_classic() { "clue" } else { "given" };
                format!("Minimal: every {clue} is needed")
            } else {
                format!("Each of these could go: {}", cell_list(cells, ", "))
            };
            page.titled(record, &format!("{board}{verdict}.\n"));
        }
        _ => page.text(&(cell_list(cells, " ") + "\n")),
    }
}
