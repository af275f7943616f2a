//! What the main table times, with whom, and what counts as a right answer.

use crate::Options;
use crate::process::Program;
use anyhow::Result;
use std::collections::HashSet;

#[derive(Clone, Copy)]
pub enum Task {
    Solve,
    SolveLarge,
    Count(u64),
    Rate,
    Canonical,
    Dedupe,
}

pub struct Job {
    pub task: Task,
    pub corpus: &'static str,
    pub puzzles: Vec<String>,
}

pub fn all_jobs(options: &Options) -> Result<Vec<Job>> {
    let job = |task, corpus, step: usize| -> Result<Job> {
        let puzzles = options.corpus(corpus)?.lines().step_by(step).map(String::from).collect();
        Ok(Job { task, corpus, puzzles })
    };
    // Enough copies that starting the process does not count.
    let large_job = |task, corpus, copies: usize| -> Result<Job> {
        let text = options.read(&format!("corpora/{corpus}.txt"))?.repeat(copies);
        let puzzles = options.shuffled(text)?.lines().map(String::from).collect();
        Ok(Job { task, corpus, puzzles })
    };
    let mut sixteen_clues = Job { corpus: "16-clue", ..job(Task::Count(50_000), "17-clue", 1000)? };
    for puzzle in &mut sixteen_clues.puzzles {
        *puzzle = puzzle.replacen(|cell| cell != '.', ".", 1);
    }
    let sizes = options.read("cases/sizes.tsv")?;
    let large = sizes.lines().filter_map(|row| row.strip_prefix("4x4")?.split_whitespace().next());
    let large = options.shuffled(large.collect::<Vec<_>>().join("\n"))?;
    Ok(vec![
        large_job(Task::Solve, "easy", 10)?,
        large_job(Task::Solve, "minimal", 5)?,
        large_job(Task::Solve, "17-clue", 2)?,
        large_job(Task::Solve, "top1465", 20)?,
        job(Task::Solve, "hard-11plus", 1)?,
        large_job(Task::Solve, "hardest-1106", 10)?,
        large_job(Task::Count(2), "multi-solution", 6)?,
        sixteen_clues,
        Job {
            task: Task::SolveLarge,
            corpus: "16×16",
            puzzles: large.lines().map(String::from).collect(),
        },
        job(Task::Rate, "minimal", 20)?,
        job(Task::Rate, "hard-11plus", 2000)?,
        job(Task::Canonical, "minimal", 1)?,
        job(Task::Dedupe, "17-clue", 1)?,
    ])
}

impl Task {
    pub fn command(self) -> String {
        match self {
            Self::Solve | Self::SolveLarge => "solve".into(),
            Self::Count(limit) => format!("count --limit {limit}"),
            Self::Rate => "rate".into(),
            Self::Canonical => "canonical".into(),
            Self::Dedupe => "dedupe".into(),
        }
    }

    pub fn peers(self, options: &Options) -> Result<Vec<Program>> {
        let (baseline, named) = match self {
            Self::Solve => (Some("solve {}".into()), options.peer.clone()),
            Self::Count(limit) => {
                let with_limit = |peer: &String| peer.replace("{limit}", &limit.to_string());
                (
                    Some(format!("count {limit} {{}}")),
                    options.peer_count.iter().map(with_limit).collect(),
                )
            }
            Self::Rate => (None, options.peer_rater.clone()),
            Self::Canonical | Self::Dedupe => (None, options.peer_canonical.clone()),
            Self::SolveLarge => (None, Vec::new()),
        };
        let baseline = baseline.map(|arguments: String| Program::baseline(&arguments));
        baseline.into_iter().chain(named.iter().map(|peer| Program::parse(peer))).collect()
    }
}

impl Job {
    pub fn title(&self) -> String {
        format!("`{}` {}", self.task.command(), self.corpus)
    }

    /// `ours` is what ninefold gave.
    pub fn accepts(&self, output: &str, ours: &str) -> bool {
        match self.task {
            Task::Solve => {
                let runs = output.split(|c| !('1'..='9').contains(&c));
                let solutions: Vec<&str> = runs.filter(|run| run.len() == 81).collect();
                let is_solved = |(puzzle, solution): (&String, &str)| {
                    solves(puzzle.as_bytes(), solution.as_bytes())
                };
                solutions.len() == self.puzzles.len()
                    && self.puzzles.iter().zip(solutions).all(is_solved)
            }
            Task::Count(_) | Task::SolveLarge => output.replace('+', "") == ours.replace('+', ""),
            // Raters differ a little, and so only the number of answers is held against a peer.
            Task::Rate => output.matches("ED=").count() == self.puzzles.len(),
            // Each tool has its own canonical form, but all must find as many classes.
            Task::Canonical | Task::Dedupe => distinct_lines(output) == distinct_lines(ours),
        }
    }
}

fn distinct_lines(text: &str) -> usize {
    text.lines().collect::<HashSet<_>>().len()
}

fn solves(puzzle: &[u8], solution: &[u8]) -> bool {
    let mut houses = [0u16; 27];
    for (index, digit) in solution.iter().enumerate() {
        for house in [index / 9, 9 + index % 9, 18 + index / 27 * 3 + index % 9 / 3] {
            houses[house] |= 1 << (digit - b'1');
        }
    }
    houses == [0x1ff; 27]
        && puzzle.iter().zip(solution).all(|(given, digit)| *given <= b'0' || given == digit)
}
