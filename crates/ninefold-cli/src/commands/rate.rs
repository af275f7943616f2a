use crate::lock::lock;
use crate::options::Common;
use crate::output::page::{Layout, Page};
use crate::pipeline::{self, Batch, Command, Plan};
use anyhow::Result;
use ninefold::format::{Format, Record};
use ninefold::json::Report;
use ninefold::{Difficulty, Level, Puzzle, Rating, Solver, Technique};
use std::collections::BTreeMap;
use std::io::IsTerminal;
use std::sync::Mutex;

const LONGEST_BAR: u64 = 40;

#[derive(clap::Args)]
#[command(after_help = "\
ED=ER/EP/ED is the hardest step, the hardest up to the first placement, and the first step.
The levels are easy (to 1.5), medium (2.5), hard (4.4), expert (7.0) and extreme.

Examples:
  ninefold rate examples/newspaper.txt
  ninefold rate puzzles.csv --timeout 10 -o rated.csv")]
pub struct Args {
    #[command(flatten)]
    common: Common,
}

struct Rater {
    solver: Solver,
    histogram: Mutex<BTreeMap<Rating, u64>>,
}

pub fn run(args: &Args) -> Result<u8> {
    pipeline::run(
        &Rater { solver: args.common.work.solver(), histogram: Mutex::default() },
        &args.common,
    )
}

impl Command for Rater {
    fn plan(&self) -> Plan {
        Plan { text_holds_puzzles: true, ..Plan::report(&["er", "ep", "ed", "level", "technique"]) }
    }

    fn work(&self, batch: &Batch, page: &mut Page) {
        page.for_each_puzzle(&batch.records, |page, record, puzzle| {
            let difficulty = self.solver.rate(puzzle)?;
            *lock(&self.histogram).entry(difficulty.er()).or_default() += 1;
            write(record, puzzle, &difficulty, page);
            Ok(())
        });
    }

    fn summary(&self, only: Option<&Record>, _: &Layout) -> String {
        let histogram = lock(&self.histogram);
        let Some(&most) =
            histogram.values().max().filter(|_| only.is_none() && std::io::stderr().is_terminal())
        else {
            return String::new();
        };
        let mut text = String::new();
        for level in Level::ALL {
            let rows = histogram.range(level.ratings());
            let total: u64 = rows.clone().map(|(_, count)| count).sum();
            text.extend((total > 0).then(|| format!("{level}: {total}\n")));
            let bar = |count: u64| "█".repeat((count * LONGEST_BAR).div_ceil(most) as usize);
            text.extend(
                rows.map(|(rating, &count)| format!("{rating:>6} {count:>8} {}\n", bar(count))),
            );
        }
        text
    }
}

fn write(record: &Record, puzzle: &Puzzle, difficulty: &Difficulty, page: &mut Page) {
    let (ratings, level) =
        ([difficulty.er(), difficulty.ep(), difficulty.ed()], difficulty.level().name());
    let technique = difficulty.technique().map(Technique::name);
    match page.format() {
        Format::Json => page.json(record, &Report::of_difficulty(difficulty)),
        Format::Csv => {
            let [er, ep, ed] = ratings.map(|rating| rating.to_string());
            page.csv(record, &[&er, &ep, &ed, level, technique.unwrap_or_default()], "unique", "");
        }
        Format::Grid => {
            let board = page.layout.painter.board(puzzle.givens(), puzzle, &[]);
            let hardest = difficulty
                .technique()
                .map(|technique| format!(" Hardest technique: {}.", technique.title()));
            page.titled(
                record,
                &format!(
                    "{board}Rated {}, {level} (ED={difficulty}).{}\n",
                    difficulty.er(),
                    hardest.unwrap_or_default()
                ),
            );
        }
        _ => page.text(&format!("{} ED={difficulty}\n", puzzle.givens())),
    }
}
