use crate::advice;
use crate::lock::lock;
use crate::options::Common;
use crate::output::page::Page;
use crate::output::picture::{Picture, Printing};
use crate::pipeline::{self, Batch, Command, Plan};
use crate::print_options::PrintArgs;
use anyhow::Result;
use ninefold::format::Record;
use ninefold::render::{Figure, Repeat, Repeats};
use ninefold::{Error, Solver};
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

struct Converter {
    printing: Printing,
    solver: Solver,
    /// The puzzles of a book, which takes none twice, by their lines.
    printed: Mutex<Repeats>,
}

pub fn run(args: &Args) -> Result<u8> {
    let printing = args.print.printing(false)?;
    let solver = args.common.work.solver();
    pipeline::run(&Converter { printing, solver, printed: Mutex::default() }, &args.common)
}

impl Command for Converter {
    fn plan(&self) -> Plan {
        Plan { pictures: Picture::ALL, printing: self.printing.clone(), ..Plan::of_records() }
    }

    fn work(&self, batch: &Batch, page: &mut Page) {
        let Some(picture) = page.layout.picture else {
            return page.for_each_puzzle(&batch.records, |page, record, _| {
                page.puzzle(record);
                Ok(())
            });
        };
        let figure_of = |record: &Record| Some(self.solver.figure_of(record.puzzle().ok()?, true));
        let figures: Vec<_> = batch.records.iter().map(figure_of).collect();
        page.take_turn();
        for (record, figure) in batch.records.iter().zip(figures) {
            let Some((figure, fault)) = page.readable(record).and(figure) else { continue };
            if picture != Picture::Pdf || self.is_for_the_book(record, &figure, fault, page) {
                let figure = self.with_title(figure, record, page);
                page.content.figures.push(figure);
            }
        }
    }
}

impl Converter {
    fn is_for_the_book(
        &self,
        record: &Record,
        figure: &Figure,
        fault: Option<Error>,
        page: &mut Page,
    ) -> bool {
        let mut printed = lock(&self.printed);
        match printed.find(figure.puzzle(), figure.solution()) {
            None => {}
            Some(Repeat::Solution(line)) => page.message(
                record,
                &format_args!("warning: it has the same solution as the puzzle on line {line}"),
            ),
            Some(_) => {
                page.message(record, &"left out, since the book has this puzzle already");
                return false;
            }
        }
        printed.add(record.line(), figure.puzzle(), figure.solution());
        if let Some(fault) = fault {
            page.message(record, &format_args!("printed without a level or an answer: {fault}"));
            page.raise_exit_code(1);
        }
        true
    }

    fn with_title(&self, figure: Figure, record: &Record, page: &mut Page) -> Figure {
        let Some(title) = record.title() else { return figure };
        let titled = figure.clone().title(title);
        match self.printing.book.check_figure(&titled) {
            // The viewer of an SVG has fonts of its own.
            Err(error) if page.layout.picture != Some(Picture::Svg) => {
                let cause = advice::about_book(&error);
                page.message(record, &format_args!("printed without its title: {cause}"));
                page.raise_exit_code(1);
                figure
            }
            _ => titled,
        }
    }
}
