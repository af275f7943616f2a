use crate::exit::exit_code;
use crate::options::Common;
use crate::output::page::{Page, needs_message};
use crate::pipeline::{self, Batch, Command, Plan};
use anyhow::Result;
use ninefold::format::{Format, Record};
use ninefold::json::{MethodJson, Report};
use ninefold::{Method, Outcome, Solver};
use std::time::{Duration, Instant};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold compare examples/leetcode.json
  ninefold compare --timeout 1 --to csv puzzles.txt")]
pub struct Args {
    #[command(flatten)]
    common: Common,
}

struct Compare(Solver);

struct Trial {
    method: Method,
    outcome: Outcome,
    time: Duration,
}

/// In the order of [`Method::ALL`].
const COLUMNS: &[&str] = &[
    "fast_status",
    "fast_placements",
    "fast_backtracks",
    "fast_seconds",
    "brute_force_status",
    "brute_force_placements",
    "brute_force_backtracks",
    "brute_force_seconds",
    "one_pass_status",
    "one_pass_placements",
    "one_pass_backtracks",
    "one_pass_seconds",
    "elimination_status",
    "elimination_placements",
    "elimination_backtracks",
    "elimination_seconds",
];

pub fn run(args: &Args) -> Result<u8> {
    pipeline::run(&Compare(args.common.work.solver().repeatable_stats(true)), &args.common)
}

impl Command for Compare {
    fn plan(&self) -> Plan {
        Plan { work_unit: "placements", ..Plan::report(COLUMNS) }
    }

    fn work(&self, batch: &Batch, page: &mut Page) {
        for record in &batch.records {
            let Some(puzzle) = page.readable(record) else { continue };
            let try_method = |&method: &Method| {
                let (solver, started) = (self.0.clone().method(method), Instant::now());
                Trial { method, outcome: solver.solve(puzzle), time: started.elapsed() }
            };
            let trials: Vec<Trial> = Method::ALL.iter().map(try_method).collect();
            // The fast method speaks for the puzzle. That another sticks is a finding, not a failure.
            match trials[0].outcome.result() {
                Err(error) if needs_message(error.status()) => page.failed(record, &error),
                _ => write(record, &trials, page),
            }
        }
    }
}

fn write(record: &Record, trials: &[Trial], page: &mut Page) {
    let status = trials[0].outcome.status();
    page.raise_exit_code(exit_code(status));
    let cells = |trial: &Trial, time: String| {
        let stats = trial.outcome.stats();
        [
            trial.outcome.status().to_string(),
            stats.placements.to_string(),
            stats.backtracks.to_string(),
            time,
        ]
    };
    match page.format() {
        Format::Json => {
            let method = |trial: &Trial| MethodJson::new(trial.method, &trial.outcome, trial.time);
            let mut report = Report::new(status);
            report.methods = Some(trials.iter().map(method).collect());
            page.json(record, &report);
        }
        Format::Csv => {
            let values: Vec<String> = trials
                .iter()
                .flat_map(|t| cells(t, format!("{:.7}", t.time.as_secs_f64())))
                .collect();
            page.csv(
                record,
                &values.iter().map(String::as_str).collect::<Vec<_>>(),
                status.name(),
                "",
            );
        }
        _ => {
            let row = |method: &str, [outcome, placements, backtracks, time]: [String; 4]| {
                format!("{method:<13}{outcome:<11}{placements:>13}{backtracks:>13}{time:>11}\n")
            };
            let mut table =
                row("method", ["outcome", "placements", "backtracks", "time"].map(String::from));
            table.extend(trials.iter().map(|trial| {
                row(trial.method.name(), cells(trial, format!("{:.1?}", trial.time)))
            }));
            page.titled(record, &table);
        }
    }
}
