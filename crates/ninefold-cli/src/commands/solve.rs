use super::pieces::Pieces;
use super::watch;
use crate::exit::exit_code;
use crate::options::{Common, one_of};
use crate::output::page::{Layout, Page, needs_message};
use crate::output::picture::{Picture, Printing};
use crate::output::style::{Painter, sentence};
use crate::pipeline::{self, Batch, Command, Plan};
use crate::print_options::PrintArgs;
use anyhow::{Result, ensure};
use ninefold::format::{Format, Record};
use ninefold::json::Report;
use ninefold::render::Figure;
use ninefold::{Error, Method, Outcome, Puzzle, Shape, Solver, Stats, Status};
use std::sync::OnceLock;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold solve 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  ninefold solve puzzles.csv -o solved.csv
  ninefold solve --method elimination --to grid examples/newspaper.txt
  ninefold solve --method one-pass --watch examples/leetcode.json")]
pub struct Args {
    /// How to solve [default: fast, or brute-force with --watch]
    #[arg(long, value_parser = one_of(Method::ALL, Method::name))]
    method: Option<Method>,
    /// Stop at the first solution, without proving it unique
    #[arg(long)]
    first: bool,
    /// Report the placements, backtracks and guesses
    #[arg(long)]
    stats: bool,
    /// Replay a textbook method in the terminal, with keys to pause, step and change the speed
    #[arg(long)]
    watch: bool,
    /// The pause after each move of --watch [default: so that a replay takes a few seconds]
    #[arg(long, value_name = "MILLISECONDS", requires = "watch")]
    delay: Option<u32>,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    print: PrintArgs,
}

struct Solve<'a> {
    args: &'a Args,
    method: Method,
    solver: Solver,
    first_outcome: OnceLock<Outcome>,
    pieces: Pieces,
    printing: Printing,
}

pub fn run(args: &Args) -> Result<u8> {
    let method = args.method.unwrap_or(if args.watch { Method::BruteForce } else { Method::Fast });
    ensure!(
        !args.watch || method != Method::Fast,
        "--watch replays brute-force, one-pass or elimination, not fast"
    );
    let solver =
        args.common.work.solver().method(method).first(args.first).repeatable_stats(args.stats);
    let pieces = Pieces::default();
    let printing = args.print.printing(false)?;
    let solve = Solve { args, method, solver, first_outcome: OnceLock::new(), pieces, printing };
    pipeline::run(&solve, &args.common)
}

impl Command for Solve<'_> {
    fn plan(&self) -> Plan {
        let columns: &[&str] = match (self.method == Method::Elimination, self.args.stats) {
            (false, false) => &["solution"],
            (true, false) => &["solution", "grid"],
            (false, true) => &["solution", "placements", "backtracks", "guesses"],
            (true, true) => &["solution", "grid", "placements", "backtracks", "guesses"],
        };
        Plan {
            pictures: Picture::ALL,
            printing: self.printing.clone(),
            is_interactive: self.args.watch,
            work_unit: if self.method == Method::Fast { "guesses" } else { "placements" },
            ..Plan::of_puzzles(columns)
        }
    }

    fn compares_solutions(&self) -> bool {
        true
    }

    fn takes_values(&self, layout: &Layout) -> bool {
        layout.format == Format::Line
            && layout.picture.is_none()
            && self.method == Method::Fast
            && !self.args.stats
    }

    fn work(&self, batch: &Batch, page: &mut Page) {
        if !batch.values.is_empty() {
            self.pieces.rule_out();
            return self.solve_values(batch, page);
        }
        let puzzles = batch.records.iter().filter_map(|record| record.puzzle().ok());
        let outcomes = match self.args.watch {
            true => puzzles
                .map(|puzzle| watch::replay(&self.solver, self.method, puzzle, self.args.delay))
                .collect(),
            false => self.solver.solve_many(puzzles),
        };
        if let (0, Some(outcome)) = (batch.first_index, outcomes.first()) {
            self.first_outcome.get_or_init(|| outcome.clone());
        }
        self.pieces.add(&batch.records, outcomes.iter().map(Outcome::status));
        let mut outcomes = outcomes.iter();
        for record in &batch.records {
            if let Some((puzzle, outcome)) =
                page.readable(record).and_then(|p| Some((p, outcomes.next()?)))
            {
                self.write(record, puzzle, outcome, page);
            }
        }
    }

    fn summary(&self, only: Option<&Record>, layout: &Layout) -> String {
        let solver = self.solver.clone().limits(self.args.common.work.limits_for_help());
        let puzzle = only.and_then(|record| record.puzzle().ok());
        let Some((puzzle, outcome)) = puzzle.zip(self.first_outcome.get()) else {
            return self.pieces.advice(&solver);
        };
        match outcome.stuck_at() {
            Some(_) if matches!(layout.format, Format::Grid | Format::Marks | Format::Json) => {
                String::new()
            }
            Some(candidates) => format!(
                "Elimination is stuck. These digits are still allowed:\n{}",
                Painter { is_on: true }.marks(candidates)
            ),
            None => match solver.find_slip(puzzle, outcome.status()) {
                Ok(Some(slip)) => format!("{slip}\n"),
                _ => String::new(),
            },
        }
    }
}

impl Solve<'_> {
    /// The tuned path: plain lines in, plain lines out.
    fn solve_values(&self, batch: &Batch, page: &mut Page) {
        // The solutions land at the end of the room for their lines, and spread out from there.
        let bytes = &mut page.content.bytes;
        bytes.resize(82 * batch.len, 0);
        let statuses = self
            .solver
            .solve_values(Shape::CLASSIC, &batch.values, &mut bytes[batch.len..])
            .unwrap_or_default();
        // With no early exit, this becomes vector code.
        let are_solved = statuses.iter().fold(true, |all, status| all & status.is_success());
        if are_solved && agree(&batch.stored, &bytes[batch.len..]) {
            return spread_into_lines(bytes);
        }
        let solutions = bytes.split_off(batch.len);
        bytes.clear();
        for (index, (status, solution)) in
            statuses.into_iter().zip(solutions.as_chunks::<81>().0).enumerate()
        {
            if let Some(stored) = batch.stored.as_chunks::<81>().0.get(index)
                && !agree(stored, solution)
                && let Some(record) = batch.record_of_values(index)
            {
                let record = record.beside_solution(&String::from_utf8_lossy(stored));
                if let Some(puzzle) = page.readable(&record) {
                    self.write(&record, puzzle, &self.solver.solve(puzzle), page);
                }
                continue;
            }
            page.raise_exit_code(exit_code(status));
            if status.is_success() || status == Status::Multiple {
                page.content.bytes.extend_from_slice(&solution.map(|value| value + b'0'));
                end_line(status, &mut page.content.bytes);
            } else if let Some(record) = batch.record_of_values(index)
                && let Ok(puzzle) = record.puzzle()
            {
                let other = if status == Status::Limit { Error::Limit } else { Error::Unsolvable };
                let error = puzzle.rules().check(puzzle.givens()).err().unwrap_or(other);
                page.failed(&record, &error);
            }
        }
    }

    #[inline]
    fn write(&self, record: &Record, puzzle: &Puzzle, outcome: &Outcome, page: &mut Page) {
        let status = outcome.status();
        page.raise_exit_code(exit_code(status));
        let fault = record.solution_fault();
        if let Some(fault) = fault {
            page.message(record, &fault);
            page.raise_exit_code(exit_code(Status::Invalid));
        }
        let grid =
            outcome.solution().or_else(|| outcome.stuck_at().map(|candidates| candidates.grid()));
        match (page.format(), grid) {
            (_, Some(grid)) if page.layout.picture.is_some() => {
                page.content.figures.push(Figure::new(puzzle.clone()).filled_with(grid.clone()));
                outcome.result().err().iter().for_each(|error| page.message(record, error));
            }
            (Format::Line, Some(grid)) => {
                grid.write_line(&mut page.content.bytes);
                end_line(status, &mut page.content.bytes);
            }
            (Format::Json | Format::Csv, _) => {
                return self.write_fields(record, outcome, fault, page);
            }
            (_, None) => outcome.result().err().iter().for_each(|error| page.failed(record, error)),
            (Format::Grid, Some(grid)) => {
                let painter = page.layout.painter;
                let marks = outcome
                    .stuck_at()
                    .map(|candidates| painter.marks(candidates))
                    .unwrap_or_default();
                let board = painter.board(grid, puzzle, &[]);
                page.titled(record, &format!("{board}{}\n{marks}", describe(status)));
            }
            (format, Some(grid)) => {
                let result = outcome
                    .stuck_at()
                    .map_or_else(|| format.solution_of(puzzle, grid), |stuck| stuck.clone().into());
                page.text(&format.write(&record.clone().with_puzzle(result)));
                outcome.result().err().iter().for_each(|error| page.message(record, error));
            }
        }
        if self.args.stats {
            let Stats { placements, backtracks, guesses, .. } = outcome.stats();
            page.message(
                record,
                &format_args!(
                    "{placements} placements, {backtracks} backtracks, {guesses} guesses"
                ),
            );
        }
    }

    /// `fault` is that of the record's stored solution.
    fn write_fields(
        &self,
        record: &Record,
        outcome: &Outcome,
        fault: Option<&str>,
        page: &mut Page,
    ) {
        let status = outcome.status();
        let stats = outcome.stats();
        // Nearly every row of a data set is like this, and needs no report.
        if let Some(solution) = outcome.solution().filter(|_| status.is_success())
            && page.format() == Format::Csv
            && !self.args.stats
            && fault.is_none()
        {
            return page.csv(record, &[&solution.to_string()], status.name(), "");
        }
        let mut report = Report::of_outcome(outcome);
        if let Some(error) = report.error.as_ref().filter(|_| needs_message(status)) {
            page.message(record, error);
        }
        report.error = report.error.or_else(|| fault.map(str::to_owned));
        if page.format() == Format::Json {
            report.stats = self.args.stats.then(|| stats.into());
            return page.json(record, &report);
        }
        let mut results = vec![report.solution.unwrap_or_default()];
        if self.method == Method::Elimination {
            results.push(report.grid.unwrap_or_default());
        }
        if self.args.stats {
            results
                .extend([stats.placements, stats.backtracks, stats.guesses].map(|n| n.to_string()));
        }
        let results: Vec<&str> = results.iter().map(String::as_str).collect();
        page.csv(record, &results, status.name(), &report.error.unwrap_or_default());
    }
}

/// Whether stored characters, as far as they go, are these values.
fn agree(stored: &[u8], values: &[u8]) -> bool {
    stored.iter().zip(values).fold(true, |all, (&text, &value)| all & (text == value + b'0'))
}

/// Turns grids of 81 values, which come after one spare byte for each, into lines.
fn spread_into_lines(bytes: &mut [u8]) {
    let count = bytes.len() / 82;
    for index in 0..count {
        let mut line = [b'\n'; 82];
        for (digit, value) in line.iter_mut().zip(&bytes[count + 81 * index..][..81]) {
            *digit = value + b'0';
        }
        bytes[82 * index..][..82].copy_from_slice(&line);
    }
}

#[inline]
fn end_line(status: Status, bytes: &mut Vec<u8>) {
    if !status.is_success() {
        bytes.push(b'\t');
        bytes.extend(status.name().as_bytes());
    }
    bytes.push(b'\n');
}

fn describe(status: Status) -> String {
    sentence(match status {
        Status::Unique => "solved: the solution is unique",
        Status::Multiple => "multiple solutions: this is one of them",
        Status::Stuck => "stuck: no empty cell is down to one digit. These are still allowed",
        _ => "solved: whether there are other solutions was not checked",
    })
}
