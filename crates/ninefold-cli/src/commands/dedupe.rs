use crate::input::Inputs;
use crate::lock::lock;
use crate::options::Common;
use crate::output::page::{Layout, Page};
use crate::pipeline::{self, Batch, Command, Plan};
use anyhow::{Context, Result};
use ninefold::format::Record;
use ninefold::{Canonical, Error, Solver};
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::ffi::OsString;
use std::sync::Mutex;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold dedupe puzzles.txt
  ninefold dedupe test.csv --against train.csv -o clean.csv")]
pub struct Args {
    /// Also drop the puzzles that this file has. May be given more than once
    #[arg(long, value_name = "FILE")]
    against: Vec<OsString>,
    #[command(flatten)]
    common: Common,
}

#[derive(Default)]
struct Seen {
    /// For each class: whether it came from `--against`.
    classes: HashMap<Canonical, bool>,
    kept: u64,
    repeats: u64,
    overlap: u64,
}

struct Deduper<'a> {
    args: &'a Args,
    seen: Mutex<Seen>,
}

pub fn run(args: &Args) -> Result<u8> {
    pipeline::run(&Deduper { args, seen: Mutex::default() }, &args.common)
}

/// A bad record here is an error for the whole run, since it could hide an overlap.
fn load(mut inputs: Inputs, threads: usize, seen: &mut Seen) -> Result<()> {
    let mut records = Vec::new();
    loop {
        records.clear();
        inputs.read_exactly(&mut records, 1 << 14)?;
        let name = || inputs.name.to_string();
        let puzzles = records
            .iter()
            .map(|record| record.puzzle().map_err(Clone::clone))
            .collect::<Result<Vec<_>, _>>()
            .with_context(name)?;
        for (class, record) in
            Solver::new().threads(threads).canonical_many(puzzles).into_iter().zip(&records)
        {
            seen.classes.insert(
                class.with_context(|| format!("{}: line {}", name(), record.line()))?,
                true,
            );
        }
        if records.is_empty() {
            return Ok(());
        }
    }
}

impl Command for Deduper<'_> {
    fn plan(&self) -> Plan {
        Plan::of_records()
    }

    fn side_inputs(&self) -> &[OsString] {
        &self.args.against
    }

    fn start(&self) -> Result<()> {
        let common = &self.args.common;
        for file in &self.args.against {
            let inputs = Inputs::beside(&common.input, file, None, false)?;
            load(inputs, common.work.threads(), &mut lock(&self.seen))?;
        }
        Ok(())
    }

    fn work(&self, batch: &Batch, page: &mut Page) {
        let classes = Solver::new()
            .canonical_many(batch.records.iter().filter_map(|record| record.puzzle().ok()));
        // Which of two is first can only be settled in order.
        page.take_turn();
        let mut seen = lock(&self.seen);
        let mut classes = classes.into_iter();
        page.for_each_puzzle(&batch.records, |page, record, _| {
            match seen.classes.entry(classes.next().unwrap_or(Err(Error::NotClassic))?) {
                Entry::Occupied(class) if *class.get() => seen.overlap += 1,
                Entry::Occupied(_) => seen.repeats += 1,
                Entry::Vacant(class) => {
                    class.insert(false);
                    seen.kept += 1;
                    page.puzzle(record);
                }
            }
            Ok(())
        });
    }

    fn summary(&self, _: Option<&Record>, _: &Layout) -> String {
        let Seen { kept, repeats, overlap, ref classes } = *lock(&self.seen);
        let overlap = if classes.len() as u64 > kept {
            format!(", and {overlap} that --against has")
        } else {
            String::new()
        };
        format!("Kept {kept}. Dropped {repeats} as repeats{overlap}.\n")
    }
}
