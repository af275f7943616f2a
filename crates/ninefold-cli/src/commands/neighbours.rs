use super::against::Against;
use crate::exit::exit_code;
use crate::lock::lock;
use crate::options::Common;
use crate::output::page::{Layout, Page};
use crate::pipeline::{self, Batch, Command, KeepsPuzzles, Plan};
use anyhow::Result;
use ninefold::Class;
use ninefold::format::Record;
use ninefold::jobs::{Dedupe, Neighbours, Warning};
use std::collections::HashSet;
use std::ffi::OsString;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

#[derive(clap::Args)]
#[command(after_help = "\
Each result is minimal, has one solution, and is the first of its class. A minimal puzzle is among its
own neighbours, unless --against has it.

Example:
  ninefold neighbours known.txt --drop 1 --add 1 --against known.txt")]
pub struct Args {
    /// How many givens go
    #[arg(long, value_name = "N", default_value_t = Neighbours::default().drop)]
    drop: usize,
    /// The most that are added
    #[arg(long, value_name = "M", default_value_t = Neighbours::default().add)]
    add: usize,
    #[command(flatten)]
    against: Against,
    #[command(flatten)]
    common: Common,
}

struct Hunter<'a> {
    args: &'a Args,
    seen: Mutex<HashSet<Class>>,
    found: AtomicU64,
}

pub fn run(args: &Args) -> Result<u8> {
    pipeline::run(&Hunter { args, seen: Mutex::default(), found: AtomicU64::new(0) }, &args.common)
}

impl Command for Hunter<'_> {
    fn plan(&self) -> Plan {
        Plan { keeps_puzzles: KeepsPuzzles::Never, ..Plan::of_puzzles(&[]) }
    }

    fn side_inputs(&self) -> &[OsString] {
        &self.args.against.files
    }

    fn start(&self) -> Result<()> {
        let mut seen = lock(&self.seen);
        self.args.against.load(&self.args.common, Dedupe::default(), |class| _ = seen.insert(class))
    }

    fn work(&self, batch: &Batch, page: &mut Page) {
        let Args { drop, add, ref common, .. } = *self.args;
        let solver = common.work.solver_for(batch.len);
        let mut found = Vec::new();
        // No line of the output stands for a record, so only a message can tell of a bad one.
        for record in &batch.records {
            let status = match record.puzzle().map(|own| Neighbours { drop, add }.of(&solver, own))
            {
                Ok(Ok(near)) => {
                    found.extend(near.into_iter().map(|(class, own)| (class, own, record.line())));
                    continue;
                }
                Ok(Err(error)) => {
                    page.message(record, &Warning::LeftOut(error.to_string()));
                    error.status()
                }
                Err(error) => {
                    page.tell_unreadable(error);
                    error.status()
                }
            };
            page.raise_exit_code(exit_code(status));
        }
        // Which of two is first can only be settled in order.
        page.take_turn();
        page.content.is_slow = true;
        let mut seen = lock(&self.seen);
        for (_, puzzle, line) in found.into_iter().filter(|(class, ..)| seen.insert(*class)) {
            self.found.fetch_add(1, Relaxed);
            page.puzzle(&Record::new(puzzle).with_line(line));
        }
    }

    fn summary(&self, _: Option<&Record>, _: &Layout) -> String {
        format!("Found {}.\n", self.found.load(Relaxed))
    }
}
