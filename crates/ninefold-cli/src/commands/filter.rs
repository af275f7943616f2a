use crate::exit::exit_code;
use crate::lock::lock;
use crate::options::{Common, one_of};
use crate::output::page::{Layout, Page};
use crate::pipeline::{self, Batch, Command, Plan};
use anyhow::Result;
use ninefold::format::Record;
use ninefold::jobs::{Select, Span, Warning};
use ninefold::{Effort, Filter, Level, Rating, Solver, SortKey, Status, Technique};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

#[derive(clap::Args)]
#[command(after_help = "\
A record is kept if it passes every option, and keeps all its columns. Only --sort holds the records in memory.

Examples:
  ninefold filter puzzles.csv --status unique -o clean.csv
  ninefold filter puzzles.txt --difficulty hard,expert --clues ..26 --sort rating")]
pub struct Args {
    /// Any of these statuses
    #[arg(long, value_name = "STATUS,…", value_delimiter = ',', value_parser = one_of(Status::ALL, Status::name))]
    status: Vec<Status>,
    /// Any of these levels
    #[arg(long, alias = "level", value_name = "LEVEL,…", value_delimiter = ',', value_parser = one_of(Level::ALL, Level::name))]
    difficulty: Vec<Level>,
    /// The rating, both ends included
    #[arg(long, value_name = "LOW..HIGH")]
    rating: Option<Span<Rating>>,
    /// The effort that `rate` gives, both ends included
    #[arg(long, value_name = "LOW..HIGH")]
    effort: Option<Span<Effort>>,
    /// Only puzzles with one solution, and no given that could go
    #[arg(long)]
    minimal: bool,
    /// The number of clues, both ends included
    #[arg(long, value_name = "LOW..HIGH")]
    clues: Option<Span<usize>>,
    /// The depth of trial and error that `classify` gives, both ends included
    #[arg(long, value_name = "LOW..HIGH")]
    depth: Option<Span<usize>>,
    /// The same for the size of the backdoor
    #[arg(long, value_name = "LOW..HIGH")]
    backdoor: Option<Span<usize>>,
    /// The same for the number of automorphisms
    #[arg(long, value_name = "LOW..HIGH")]
    automorphisms: Option<Span<usize>>,
    /// Techniques that the logical path must all use
    #[arg(long, value_name = "TECHNIQUE,…", value_delimiter = ',')]
    needs: Vec<Technique>,
    /// Put the records in ascending order. Equal ones keep theirs
    #[arg(long, value_parser = one_of(SortKey::ALL, SortKey::name))]
    sort: Option<SortKey>,
    #[command(flatten)]
    common: Common,
}

struct Filterer {
    request: Select,
    filter: Filter,
    solver: Solver,
    /// The records that wait to be sorted, each with its rank and its place in the input.
    held: Mutex<Vec<((usize, u64), Record)>>,
    seen: AtomicU64,
    kept: AtomicU64,
}

pub fn run(args: &Args) -> Result<u8> {
    let request = Select {
        status: args.status.clone(),
        difficulty: args.difficulty.clone(),
        rating: args.rating,
        effort: args.effort,
        clues: args.clues,
        minimal: args.minimal,
        depth: args.depth,
        backdoor: args.backdoor,
        automorphisms: args.automorphisms,
        needs: args.needs.clone(),
        sort: args.sort,
    };
    let filterer = Filterer {
        filter: request.filter()?,
        request,
        solver: args.common.work.solver(),
        held: Mutex::default(),
        seen: AtomicU64::new(0),
        kept: AtomicU64::new(0),
    };
    pipeline::run(&filterer, &args.common)
}

impl Command for Filterer {
    fn plan(&self) -> Plan {
        Plan::of_records()
    }

    fn work(&self, batch: &Batch, page: &mut Page) {
        self.seen.fetch_add(batch.len as u64, Relaxed);
        for (place, record) in (batch.first_index..).zip(&batch.records) {
            let Some(rank) = self.rank_if_kept(record, page) else { continue };
            self.kept.fetch_add(1, Relaxed);
            if self.request.sort.is_none() {
                write(record, page);
                continue;
            }
            lock(&self.held).push(((rank, place), record.clone()));
        }
    }

    fn finish(&self, page: &mut Page) {
        page.take_turn();
        // To keep nothing is far likelier a wrong option than a wish.
        page.content.is_lossy |= self.kept.load(Relaxed) == 0;
        let mut held = std::mem::take(&mut *lock(&self.held));
        held.sort_unstable_by_key(|&(order, _)| order);
        for (_, record) in held {
            write(&record, page);
            page.write_if_large();
        }
    }

    fn summary(&self, _: Option<&Record>, _: &Layout) -> String {
        format!("Kept {} of {}.\n", self.kept.load(Relaxed), self.seen.load(Relaxed))
    }
}

impl Filterer {
    /// A record that cannot be judged is left out with a message, so the output replaces no input.
    fn rank_if_kept(&self, record: &Record, page: &mut Page) -> Option<usize> {
        let judge = |puzzle| self.request.rank_if_kept(&self.solver, &self.filter, puzzle);
        let status = match record.puzzle().map(judge) {
            Ok(Ok(rank)) => return rank,
            Ok(Err(error)) => {
                page.message(record, &Warning::LeftOut(error.to_string()));
                error.status()
            }
            Err(error) if self.filter.keeps_unreadable(error.status()) => {
                return Some(self.request.rank_of_unreadable());
            }
            Err(error) => {
                page.tell_unreadable(error);
                // Sifting out such records is what `--status` is for.
                if self.filter.names_statuses() { Status::Unique } else { error.status() }
            }
        };
        page.content.is_lossy = true;
        page.raise_exit_code(exit_code(status));
        None
    }
}

fn write(record: &Record, page: &mut Page) {
    if page.readable(record).is_some() {
        page.puzzle(record);
    }
}
