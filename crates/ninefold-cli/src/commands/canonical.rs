use crate::options::Common;
use crate::output::page::Page;
use crate::pipeline::{self, Batch, Command, Plan};
use anyhow::Result;
use ninefold::Solver;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  ninefold canonical examples/leetcode.json")]
pub struct Args {
    #[command(flatten)]
    common: Common,
}

struct Canonicalizer(Solver);

pub fn run(args: &Args) -> Result<u8> {
    pipeline::run(&Canonicalizer(args.common.work.solver()), &args.common)
}

impl Command for Canonicalizer {
    fn plan(&self) -> Plan {
        Plan::of_puzzles(&["grid"])
    }

    fn work(&self, batch: &Batch, page: &mut Page) {
        page.for_each_puzzle(&batch.records, |page, record, puzzle| {
            let form = self.0.canonical(puzzle)?;
            page.derived(record, form.grid().into(), || self.0.solve(puzzle).status());
            Ok(())
        });
    }
}
