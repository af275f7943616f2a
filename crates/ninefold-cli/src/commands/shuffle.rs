use crate::options::{Common, seed_or_random, tell_seed};
use crate::output::page::Page;
use crate::pipeline::{self, Batch, Command, KeepsPuzzles, Plan};
use anyhow::Result;
use ninefold::format::Format;
use ninefold::{Shuffle, Solver};

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  ninefold shuffle train.csv --copies 10 --seed 1 -o augmented.csv"
)]
pub struct Args {
    /// How many of each puzzle
    #[arg(long, value_name = "N", default_value_t = 1)]
    copies: u64,
    /// Makes the run repeatable [default: a random one, which is printed]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    common: Common,
}

struct Shuffler {
    solver: Solver,
    copies: u64,
    seed: u64,
}

pub fn run(args: &Args) -> Result<u8> {
    let solver = args.common.work.solver();
    let seed = seed_or_random(args.seed);
    tell_seed(args.seed, seed);
    pipeline::run(&Shuffler { solver, copies: args.copies, seed }, &args.common)
}

impl Command for Shuffler {
    fn plan(&self) -> Plan {
        Plan { keeps_puzzles: KeepsPuzzles::Never, ..Plan::of_records() }
    }

    fn work(&self, batch: &Batch, page: &mut Page) {
        for (index, record) in (batch.first_index..).zip(&batch.records) {
            page.for_each_puzzle(std::slice::from_ref(record), |page, record, puzzle| {
                self.solver.require_classic(puzzle, Shuffle::JOB)?;
                for copy in 0..self.copies {
                    let shuffle = Shuffle::new(puzzle.shape(), self.seed, index, copy);
                    let mut losses = Vec::new();
                    let moved = record.shuffled(&shuffle, &mut losses)?;
                    // Other formats have no place for fields at all, and say so.
                    if matches!(page.format(), Format::Csv | Format::Json) {
                        losses.into_iter().for_each(|loss| page.lose(loss));
                    }
                    page.puzzle(&moved);
                    page.write_if_large();
                }
                Ok(())
            });
        }
    }
}
