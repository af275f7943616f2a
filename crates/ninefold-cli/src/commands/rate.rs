use crate::lock::lock;
use crate::options::{Common, WorkArgs};
use crate::output::page::{Layout, Page};
use crate::pipeline::{self, Batch, Command, KeepsPuzzles, Plan};
use anyhow::Result;
use ninefold::format::{Format, Record};
use ninefold::json::Report;
use ninefold::logic::Grade;
use ninefold::{Difficulty, Level, Puzzle, Rating, Technique};
use std::collections::BTreeMap;
use std::io::IsTerminal;
use std::sync::Mutex;

const LONGEST_BAR: u64 = 40;

#[derive(clap::Args)]
#[command(after_help = "\
ED=ER/EP/ED is the hardest step, the hardest up to the first placement, and the first step.
The levels are easy (to 1.5), medium (2.5), hard (4.4), expert (7.0) and extreme.
A variant gets a level, and no rating. The effort grows with the time that a person needs;
it is in JSON and CSV, and beside the board.

Examples:
  ninefold rate examples/newspaper.txt
  ninefold rate puzzles.csv --timeout 10 -o rated.csv")]
pub struct Args {
    #[command(flatten)]
    common: Common,
}

struct Rater<'a> {
    work: &'a WorkArgs,
    histogram: Mutex<BTreeMap<Rating, u64>>,
}

pub fn run(args: &Args) -> Result<u8> {
    pipeline::run(&Rater { work: &args.common.work, histogram: Mutex::default() }, &args.common)
}

impl Command for Rater<'_> {
    fn plan(&self) -> Plan {
        Plan {
            keeps_puzzles: KeepsPuzzles::InText,
            added_columns: &["effort"],
            ..Plan::report(&["er", "ep", "ed", "level", "technique"])
        }
    }

    fn work(&self, batch: &Batch, page: &mut Page) {
        let solver = self.work.solver_for(batch.len);
        page.for_each_puzzle(&batch.records, |page, record, puzzle| {
            // A line has no effort, and is quicker without.
            let difficulty = if page.format() == Format::Line && !puzzle.is_variant() {
                let difficulty = solver.rate(puzzle)?;
                page.text(&line_of(puzzle, difficulty));
                Some(difficulty)
            } else {
                let grade = solver.grade(puzzle)?;
                write(record, puzzle, &grade, page);
                grade.difficulty()
            };
            if let Some(difficulty) = difficulty {
                *lock(&self.histogram).entry(difficulty.er()).or_default() += 1;
            }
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

fn line_of(puzzle: &Puzzle, difficulty: Difficulty) -> String {
    format!("{} ED={difficulty}\n", puzzle.givens())
}

fn write(record: &Record, puzzle: &Puzzle, grade: &Grade, page: &mut Page) {
    let (level, difficulty) = (grade.level().name(), grade.difficulty());
    match page.format() {
        Format::Json => page.json(record, &Report::of_grade(grade)),
        Format::Csv => {
            let ratings = difficulty.map(|d| [d.er(), d.ep(), d.ed()].map(|r| r.to_string()));
            let [er, ep, ed] = ratings.unwrap_or_default();
            let technique = grade.technique().map_or("", Technique::name);
            let effort = grade.effort().to_string();
            page.csv(record, &[&er, &ep, &ed, level, technique, &effort], "unique", "");
        }
        Format::Grid => {
            let mut text = page.layout.painter.board(puzzle.givens(), puzzle, &[]);
            text += &match difficulty {
                Some(rated) => format!("Rated {}, {level} (ED={rated}).", rated.er()),
                None => format!("Level: {level}."),
            };
            text.extend(grade.technique().map(|t| format!(" Hardest technique: {}.", t.title())));
            page.titled(record, &format!("{text} Effort: {}.\n", grade.effort()));
        }
        _ => match difficulty {
            Some(difficulty) => page.text(&line_of(puzzle, difficulty)),
            None => page.text(&format!("{}\t{level}\n", puzzle.to_line())),
        },
    }
}
