use crate::lock::lock;
use crate::options::{Common, PrintArgs};
use crate::output::page::Page;
use crate::output::picture::Picture;
use crate::pipeline::{self, Batch, Command, Plan};
use anyhow::Result;
use ninefold::Solver;
use ninefold::format::{Format, Record};
use std::collections::HashSet;
use std::sync::Mutex;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold convert puzzle.sdk --to leetcode
  ninefold convert puzzles.csv -o puzzles.opensudoku
  ninefold convert puzzles.txt --title 'Our puzzles' --per-page 6 -o book.pdf")]
pub struct Args {
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    print: PrintArgs,
}

struct Converter<'a> {
    args: &'a Args,
    solver: Solver,
    /// The puzzles of a book, which takes none twice.
    printed: Mutex<HashSet<String>>,
}

pub fn run(args: &Args) -> Result<u8> {
    pipeline::run(
        &Converter { args, solver: args.common.work.solver(), printed: Mutex::default() },
        &args.common,
    )
}

/// What two records of one puzzle have in common.
fn identity(record: &Record) -> String {
    match record.puzzle() {
        Ok(puzzle) if puzzle.is_variant() => puzzle.to_line(),
        _ => Format::Sukaku.write(record),
    }
}

impl Command for Converter<'_> {
    fn plan(&self) -> Plan {
        Plan { pictures: Picture::BOTH, book: self.args.print.book(), ..Plan::of_records() }
    }

    fn work(&self, batch: &Batch, page: &mut Page) {
        let Some(picture) = page.layout.picture else {
            return page.for_each_puzzle(&batch.records, |page, record, _| {
                page.puzzle(record);
                Ok(())
            });
        };
        let figure_of =
            |record: &Record| Some(self.args.print.figure(&self.solver, record.puzzle().ok()?));
        let figures: Vec<_> = batch.records.iter().map(figure_of).collect();
        page.take_turn();
        for (record, figure) in batch.records.iter().zip(figures) {
            let Some((figure, fault)) = page.readable(record).and(figure) else { continue };
            if picture == Picture::Pdf && !lock(&self.printed).insert(identity(record)) {
                page.message(record, &"left out, since the book has this puzzle already");
                continue;
            }
            if let Some(fault) = fault.filter(|_| picture == Picture::Pdf) {
                page.message(
                    record,
                    &format_args!("printed without a level or an answer: {fault}"),
                );
                page.raise_exit_code(1);
            }
            page.content.figures.push(figure);
        }
    }
}
