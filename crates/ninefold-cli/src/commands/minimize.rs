use crate::options::Common;
use crate::output::page::Page;
use crate::output::style::cell_list;
use crate::pipeline::{self, Batch, Command, Plan};
use anyhow::Result;
use ninefold::format::{Format, Record, printable};
use ninefold::json::Report;
use ninefold::{Puzzle, Redundant, Solver, Status};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold minimize examples/leetcode.json
  ninefold minimize --list examples/leetcode.json")]
pub struct Args {
    /// Only list the givens and the rules that could each go on its own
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
        match self.only_lists {
            true => Plan { added_columns: &["redundant_rules"], ..Plan::report(&["redundant"]) },
            false => Plan::of_puzzles(&["grid"]),
        }
    }

    fn work(&self, batch: &Batch, page: &mut Page) {
        page.for_each_puzzle(&batch.records, |page, record, puzzle| {
            if self.only_lists {
                write_list(record, puzzle, &self.solver.redundant(puzzle)?, page);
            } else {
                page.derived(record, self.solver.minimize(puzzle)?, || Status::Unique);
            }
            Ok(())
        });
    }
}

fn write_list(record: &Record, puzzle: &Puzzle, redundant: &Redundant, page: &mut Page) {
    let cells = cell_list(&redundant.givens, " ");
    let rules = puzzle.rules();
    let phrase = |&index: &usize| printable(&rules.as_slice()[index].to_string()).into_owned();
    let phrases: Vec<String> = redundant.rules.iter().map(phrase).collect();
    match page.format() {
        Format::Json => page.json(record, &Report::of_redundant(redundant)),
        Format::Csv => {
            let indices: Vec<String> = redundant.rules.iter().map(usize::to_string).collect();
            page.csv(record, &[&cells, &indices.join(" ")], "unique", "");
        }
        Format::Grid => {
            let board = page.layout.painter.board(puzzle.givens(), puzzle, &redundant.givens);
            page.titled(record, &(board + &in_words(redundant, &phrases, rules.is_classic())));
        }
        _ if phrases.is_empty() => page.text(&(cells + "\n")),
        _ => page.text(&format!("{cells}\t{}\n", phrases.join("; "))),
    }
}

fn in_words(redundant: &Redundant, rule_phrases: &[String], is_classic: bool) -> String {
    let mut text = match cell_list(&redundant.givens, ", ") {
        cells if !cells.is_empty() => format!("Each of these could go: {cells}.\n"),
        _ if is_classic => "Minimal: every clue is needed.\n".to_owned(),
        _ if rule_phrases.is_empty() => {
            "Minimal: every given is needed, and every rule.\n".to_owned()
        }
        _ => String::new(),
    };
    if !rule_phrases.is_empty() {
        text += "Each of these rules could go:\n";
        text.extend(rule_phrases.iter().map(|phrase| format!("    {phrase}\n")));
    }
    text
}
