use crate::args::Common;
use crate::page::Page;
use crate::pipeline::{self, Batch, Command, Plan};
use anyhow::Result;

/// Rewrite puzzles in another format
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold convert puzzle.sdk --to leetcode
  ninefold convert puzzles.csv -o puzzles.opensudoku")]
pub struct Args {
    #[command(flatten)]
    common: Common,
}

struct Convert;

pub fn run(args: &Args) -> Result<u8> {
    pipeline::run(&Convert, &args.common)
}

impl Command for Convert {
    fn plan(&self) -> Plan {
        Plan::PUZZLES
    }

    fn work(&self, batch: &Batch, page: &mut Page) {
        for record in &batch.records {
            if page.readable(record).is_some() {
                page.puzzle(record);
            }
        }
    }
}
