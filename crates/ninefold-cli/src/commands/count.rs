use super::pieces::Pieces;
use crate::options::Common;
use crate::output::page::{Layout, Page};
use crate::pipeline::{self, Batch, Command, Plan};
use anyhow::Result;
use ninefold::format::{Format, Record};
use ninefold::json::Report;
use ninefold::{Count, Error, Grid, Puzzle, Shape, Solver, Status};
use std::ops::ControlFlow;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold count --limit 2 puzzles.txt     0, 1 or 2+ for each puzzle
  ninefold count --limit 0 puzzle.txt      The exact number, however large
  ninefold count --list --limit 10 puzzle.txt")]
pub struct Args {
    /// Stop at this many solutions, and print N+. 0 for no limit
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    limit: u64,
    /// Print the solutions instead of their number
    #[arg(long)]
    list: bool,
    #[command(flatten)]
    common: Common,
}

struct Counter<'a> {
    args: &'a Args,
    solver: Solver,
    pieces: Pieces,
}

pub fn run(args: &Args) -> Result<u8> {
    let work = &args.common.work;
    let pieces = Pieces::default();
    let counter = Counter { args, solver: work.solver(), pieces };
    pipeline::run(&counter, &args.common)
}

impl Command for Counter<'_> {
    fn plan(&self) -> Plan {
        let plan =
            if self.args.list { Plan::of_puzzles(&["solution"]) } else { Plan::report(&["count"]) };
        Plan { work_unit: "guesses", ..plan }
    }

    fn takes_values(&self, layout: &Layout) -> bool {
        layout.format == Format::Line && !self.args.list
    }

    fn work(&self, batch: &Batch, page: &mut Page) {
        let solver = self.args.common.work.solver_for(batch.len);
        if !batch.values.is_empty() {
            self.pieces.rule_out();
            return count_values(&solver, batch, self.args.limit, page);
        }
        let puzzles = batch.records.iter().filter_map(|record| record.puzzle().ok());
        let counts = solver.count_many(puzzles.filter(|_| !self.args.list), self.args.limit);
        self.pieces.add(&batch.records, counts.iter().map(|count| count.status()));
        let mut counts = counts.into_iter();
        for record in &batch.records {
            let Some(puzzle) = page.readable(record) else { continue };
            match counts.next() {
                Some(count) => write_count(record, puzzle, count, page),
                None => self.list(record, puzzle, page),
            }
        }
    }

    fn summary(&self, _: Option<&Record>, _: &Layout) -> String {
        self.pieces.advice(&self.solver.clone().limits(self.args.common.work.limits_for_help()))
    }
}

/// The tuned path: plain lines in, plain lines out.
fn count_values(solver: &Solver, batch: &Batch, limit: u64, page: &mut Page) {
    let counts = solver.count_values(Shape::CLASSIC, &batch.values, limit).unwrap_or_default();
    // Neighbours nearly always have the same count, and formatting takes longer than comparing.
    let mut index = 0;
    for run in counts.chunk_by(Count::eq) {
        if matches!(run[0].status(), Status::Invalid | Status::Limit) {
            for record in
                (index..index + run.len()).filter_map(|index| batch.record_of_values(index))
            {
                record
                    .puzzle()
                    .iter()
                    .for_each(|puzzle| write_count(&record, puzzle, run[0], page));
            }
        } else {
            page.text(&format!("{}\n", run[0]).repeat(run.len()));
        }
        index += run.len();
    }
}

fn write_count(record: &Record, puzzle: &Puzzle, count: Count, page: &mut Page) {
    let status = count.status();
    if status == Status::Limit {
        return page.no_result(
            record,
            status,
            &format!("{}; it has at least {} solutions", Error::Limit, count.solutions()),
        );
    }
    // That there is no solution is the answer, but givens that clash or break a rule are named.
    let error = count.error(puzzle).filter(|_| status != Status::Unsolvable);
    match &error {
        Some(error) if status == Status::Unsupported => return page.failed(record, error),
        Some(error) => page.message(record, error),
        None => {}
    }
    match page.format() {
        Format::Json => {
            let mut report = Report::of_count(count);
            if let Some(fault) = error.as_ref().map(Report::of_error) {
                report.error = fault.error;
                report.violations = fault.violations;
            }
            page.json(record, &report);
        }
        Format::Csv => {
            let error = error.map(|error| error.to_string()).unwrap_or_default();
            page.csv(record, &[&count.to_string()], status.name(), &error);
        }
        Format::Grid => {
            let board = page.layout.painter.board(puzzle.givens(), puzzle, &[]);
            let (number, ending) =
                (count.solutions(), if count.solutions() == 1 { "" } else { "s" });
            let start = if count.is_exact() { "" } else { "At least " };
            page.titled(record, &format!("{board}{start}{number} solution{ending}.\n"));
        }
        _ => _ = std::io::Write::write_fmt(&mut page.content.bytes, format_args!("{count}\n")),
    }
}

impl Counter<'_> {
    fn list(&self, record: &Record, puzzle: &Puzzle, page: &mut Page) {
        // JSON and CSV give the puzzle's status with each solution.
        let status = self.solver.count(puzzle, 2).status();
        let count = self.solver.for_each_solution(puzzle, self.args.limit, |solution| {
            write_solution(record, puzzle, solution, status, page);
            page.write_if_large();
            ControlFlow::Continue(())
        });
        match count.error(puzzle) {
            Some(error) if count.is_exact() => {
                // Any count is a success, so this leaves the exit code alone.
                let exit_code = page.content.exit_code;
                page.failed(record, &error);
                page.content.exit_code = exit_code;
            }
            Some(error) => page.failed(record, &error),
            None if count.is_exact() => {}
            None => page.warn("some lists stop at the limit; --limit 0 lists every solution"),
        }
    }
}

fn write_solution(
    record: &Record,
    puzzle: &Puzzle,
    solution: &Grid,
    status: Status,
    page: &mut Page,
) {
    match page.format() {
        Format::Json => page.json(record, &Report::of_solution(status, solution)),
        Format::Csv => page.csv(record, &[&solution.to_string()], status.name(), ""),
        Format::Grid if puzzle.is_variant() => {
            page.text(&page.layout.painter.board_alone(solution, puzzle, &[]));
        }
        format => page.puzzle(&Record::new(format.solution_of(puzzle, solution))),
    }
}
