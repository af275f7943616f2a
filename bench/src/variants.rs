//! The rows of the main table for variant puzzles, beside Interactive Sudoku Solver (ISS).

use crate::Options;
use crate::corpora::print_row;
use crate::process::{Program, alternate, file_of};
use anyhow::{Context, Result, ensure};
use ninefold::{Limits, Solver, Status};
use std::path::Path;
use std::time::{Duration, Instant};

const LISTS: [&str; 8] = [
    "solo-x-9",
    "solo-jigsaw-9",
    "solo-killer-9",
    "tarek-killer",
    "wecoc-killer",
    "mathemagic-killer",
    "little-killer-snipes",
    "hard-mixed",
];

/// Either solver gives up on a puzzle after this long.
const LIMIT_SECONDS: u64 = 30;

/// A list that takes ISS longer than this is timed only once.
const LONGEST_REPEATED: f64 = 10.0;

/// ISS warms up before each run, which takes seconds.
const MOST_ROUNDS: u32 = 5;

/// Each puzzle's seconds and its solution, `none` or `multiple`, unless the solver gave up.
type Answers = Vec<Option<(f64, String)>>;

pub fn iss_in(folder: &Path) -> Program {
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("iss.mjs");
    let arguments =
        [script.display().to_string(), folder.display().to_string(), LIMIT_SECONDS.to_string()];
    Program::with_arguments("ISS", Path::new("node"), arguments)
}

pub fn run(options: &Options, iss_folder: &Path) -> Result<()> {
    let iss = iss_in(iss_folder);
    let mut wanted = LISTS.iter().filter(|list| options.wants(&title(list)));
    wanted.try_for_each(|list| measure(options, &iss, list))
}

/// The times are for the puzzles that ISS finishes: ours for the whole process, and those of ISS
/// from the text to the solution, once it is warm.
fn measure(options: &Options, iss: &Program, list: &str) -> Result<()> {
    let text = options.read(&format!("variants/lists/{list}.tsv"))?;
    let puzzles: Vec<&str> =
        text.lines().skip(1).filter_map(|row| row.split('\t').next()).collect();
    let theirs = answers_of_iss(iss, &puzzles)?;
    let ours = our_answers(&puzzles)?;
    let mut timed = Vec::new();
    for ((puzzle, theirs), ours) in puzzles.iter().zip(&theirs).zip(&ours) {
        let Some((_, expected)) = theirs else { continue };
        let (_, answer) = ours.as_ref().with_context(|| format!("only ISS finishes {puzzle}"))?;
        ensure!(answer == expected, "the answers differ on {puzzle}");
        timed.push(*puzzle);
    }

    let file = file_of(&timed)?;
    let program = options.ours("solve -j 1 {}").allowing_any_verdict();
    let is_long = total(&theirs) > LONGEST_REPEATED;
    let rounds = if is_long { 1 } else { options.rounds.min(MOST_ROUNDS) };
    let timings = alternate(2, rounds, |index| {
        let seconds = match index {
            0 => program.run(&file)?.0,
            _ if is_long => total(&theirs),
            _ => total(&answers_of_iss(iss, &timed)?),
        };
        Ok(seconds * 1e6 / timed.len() as f64)
    })?;
    print_row(&title(list), timed.len(), timings[0], None, Some(&("ISS".into(), timings[1])));
    Ok(())
}

fn title(list: &str) -> String {
    format!("`solve` {list}")
}

fn total(answers: &Answers) -> f64 {
    answers.iter().flatten().map(|(seconds, _)| seconds).sum()
}

pub fn answers_of_iss(iss: &Program, puzzles: &[&str]) -> Result<Answers> {
    let (_, output) = iss.run(&file_of(puzzles)?)?;
    let mut answers = Vec::new();
    for line in output.lines() {
        let (seconds, answer) = line.split_once('\t').context("ISS gave no answer")?;
        answers.push((answer != "limit").then_some((seconds.parse()?, answer.to_owned())));
    }
    ensure!(answers.len() == puzzles.len(), "ISS left out a puzzle");
    Ok(answers)
}

fn our_answers(puzzles: &[&str]) -> Result<Answers> {
    let solver = Solver::new().limits(Limits::new().timeout(Duration::from_secs(LIMIT_SECONDS)));
    let mut answers = Vec::new();
    for puzzle in puzzles {
        let started = Instant::now();
        let outcome = solver.solve(&puzzle.parse()?);
        let answer = match (outcome.status(), outcome.solution()) {
            (Status::Limit, _) => None,
            (Status::Multiple, _) => Some("multiple".to_owned()),
            (_, None) => Some("none".to_owned()),
            (_, Some(grid)) => {
                Some(grid.values().iter().map(u8::to_string).collect::<Vec<_>>().join(","))
            }
        };
        answers.push(answer.map(|answer| (started.elapsed().as_secs_f64(), answer)));
    }
    Ok(answers)
}
