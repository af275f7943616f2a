//! The main table: each job beside its peers, and beside the last release.

use crate::Options;
use crate::jobs::{Job, Task, all_jobs};
use crate::process::{Program, Timing, alternate, figure, file_of};
use anyhow::{Result, ensure};

/// A job whose slowest program needs more seconds than this takes fewer rounds.
const LONGEST_RUN: f64 = 0.25;
const FEWEST_ROUNDS: u32 = 3;

/// Microseconds a puzzle.
pub struct Row {
    pub job: Job,
    pub ours: Timing,
    pub old: Option<Timing>,
    /// The fastest first.
    pub peers: Vec<(String, Timing)>,
}

pub fn measure(options: &Options) -> Result<Vec<Row>> {
    let (heading, rule) =
        options.old.as_ref().map_or(("", ""), |_| (" Over the last release |", "--:|"));
    println!("| Job | Puzzles | ninefold | Best peer | Its time | Over it |{heading}");
    println!("|---|--:|--:|---|--:|--:|{rule}");
    let jobs = all_jobs(options)?.into_iter();
    let wanted = jobs.filter(|job| options.wants(&job.title()));
    wanted.map(|job| measure_job(options, job).inspect(print)).collect()
}

fn measure_job(options: &Options, job: Job) -> Result<Row> {
    let backend =
        options.backend.as_ref().map_or(String::new(), |name| format!("--backend {name}"));
    let arguments = format!("{} -j 1 {backend} {{}}", job.task.command());
    let mut programs = vec![options.ours(&arguments)];
    programs.extend(
        options.old.as_ref().map(|path| Program::new("the last release", path, &arguments)),
    );
    let first_peer = programs.len();
    programs.extend(job.task.peers(options)?);

    let file = file_of(&job.puzzles)?;
    let (mut slowest, mut expected) = (0.0_f64, None);
    for (index, program) in programs.iter().enumerate() {
        let (seconds, output) = program.run(&file)?;
        let expected = expected.get_or_insert_with(|| output.clone());
        let is_right =
            job.accepts(&output, expected) && (index >= first_peer || output == *expected);
        ensure!(is_right, "{} gave a wrong answer: {}", program.name, job.title());
        slowest = slowest.max(seconds);
    }
    let rounds = (f64::from(options.rounds) * (LONGEST_RUN / slowest).min(1.0)) as u32;
    let timings = alternate(programs.len(), rounds.max(FEWEST_ROUNDS), |index| {
        Ok(programs[index].run(&file)?.0 * 1e6 / job.puzzles.len() as f64)
    })?;
    let names = programs.into_iter().map(|program| program.name);
    let mut peers: Vec<_> = names.zip(timings.iter().copied()).skip(first_peer).collect();
    peers.sort_by(|a, b| a.1.median.total_cmp(&b.1.median));
    Ok(Row { job, ours: timings[0], old: options.old.as_ref().map(|_| timings[1]), peers })
}

fn print(Row { job, ours, old, peers }: &Row) {
    print_row(&job.title(), job.puzzles.len(), *ours, *old, peers.first());
}

pub fn print_row(
    title: &str,
    puzzles: usize,
    ours: Timing,
    old: Option<Timing>,
    peer: Option<&(String, Timing)>,
) {
    let time = |timing: &Timing| format!("{} ({})", figure(timing.best), figure(timing.median));
    let ratio = |other: &Timing| {
        format!("{:.2}× ({:.2}×)", other.best / ours.best, other.median / ours.median)
    };
    let old = old.as_ref().map_or(String::new(), |old| format!(" {} |", ratio(old)));
    let peer = peer.map(|(name, timing)| format!("{name} | {} | {}", time(timing), ratio(timing)));
    let peer = peer.unwrap_or("– | – | –".into());
    println!("| {title} | {puzzles} | {} | {peer} |{old}", time(&ours));
}

impl Row {
    /// Whether it is the solving of a 9×9 corpus.
    pub const fn is_for_the_chart(&self) -> bool {
        matches!(self.job.task, Task::Solve | Task::Count(2))
    }
}
