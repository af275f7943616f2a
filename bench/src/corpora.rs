//! The main table: every solver on every corpus.

use crate::Options;
use crate::process::{Program, Timing, alternate, figure, file_of};
use anyhow::{Result, ensure};

const CORPORA: [&str; 7] =
    ["easy", "minimal", "17-clue", "multi-solution", "top1465", "hard-11plus", "hardest-1106"];
/// A solver that would need longer for a corpus is timed on an even sample of it.
const LONGEST_RUN: f64 = 0.5;

pub struct Row {
    pub corpus: &'static str,
    /// Microseconds a puzzle for each solver, ninefold first and the crate second.
    pub timings: Vec<(String, Timing)>,
}

pub fn measure(options: &Options) -> Result<Vec<Row>> {
    CORPORA.iter().map(|corpus| measure_corpus(options, corpus)).collect()
}

fn measure_corpus(options: &Options, corpus: &'static str) -> Result<Row> {
    let text = options.corpus(corpus)?;
    let (puzzles, is_ambiguous) = (text.lines().collect::<Vec<_>>(), corpus == "multi-solution");
    let backend =
        options.backend.as_ref().map_or(String::new(), |name| format!("--backend {name}"));
    let (ours, theirs) =
        if is_ambiguous { ("count --limit 2", "count 2 {}") } else { ("solve", "solve {}") };
    let mut programs =
        vec![options.ours(&format!("{ours} -j 1 {backend} {{}}")), Program::baseline(theirs)?];
    for peer in if is_ambiguous { &options.peer_count } else { &options.peer } {
        programs.push(Program::parse(peer)?);
    }

    let sample = |size: usize| {
        puzzles.iter().copied().step_by(puzzles.len().div_ceil(size.max(1))).collect::<Vec<_>>()
    };
    let mut inputs = Vec::new();
    for program in &programs {
        let probe = sample(200);
        let seconds_each = program.run(&file_of(&probe)?)?.0 / probe.len() as f64;
        let share = sample(if inputs.len() < 2 {
            puzzles.len()
        } else {
            (LONGEST_RUN / seconds_each) as usize
        });
        inputs.push((file_of(&share)?, share));
    }
    let timings = alternate(programs.len(), options.rounds, |index| {
        let ((file, puzzles), program) = (&inputs[index], &programs[index]);
        let (seconds, output) = program.run(file)?;
        ensure!(
            is_right(puzzles, &output, is_ambiguous),
            "{} gave a wrong answer on {corpus}",
            program.name
        );
        Ok(seconds * 1e6 / puzzles.len() as f64)
    })?;
    Ok(Row {
        corpus,
        timings: programs.into_iter().map(|program| program.name).zip(timings).collect(),
    })
}

fn is_right(puzzles: &[&str], output: &str, is_ambiguous: bool) -> bool {
    if is_ambiguous {
        return output
            .lines()
            .map(|line| line.trim_end_matches('+'))
            .eq(puzzles.iter().map(|_| "2"));
    }
    let solutions: Vec<&str> =
        output.split(|c| !('1'..='9').contains(&c)).filter(|run| run.len() == 81).collect();
    solutions.len() == puzzles.len()
        && puzzles.iter().zip(solutions).all(|(p, s)| solves(p.as_bytes(), s.as_bytes()))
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

pub fn print(rows: &[Row]) {
    let names: Vec<&str> = rows[0].timings.iter().map(|(name, _)| name.as_str()).collect();
    println!("Microseconds a puzzle, best (median), and how many times faster ninefold is:\n");
    println!("| Corpus | {} | Over the crate | Over the best peer |", names.join(" | "));
    println!("|---|{}", "--:|".repeat(names.len() + 2));
    for Row { corpus, timings } in rows {
        let cell = |name: &&str| match timings.iter().find(|(own, _)| own == name) {
            Some((_, timing)) => format!("{} ({})", figure(timing.best), figure(timing.median)),
            None => "–".into(),
        };
        let ours = timings[0].1;
        let ratio = |peer: Timing| {
            format!("{:.1}× ({:.1}×)", peer.best / ours.best, peer.median / ours.median)
        };
        let best_peer =
            timings[1..].iter().map(|(_, timing)| *timing).min_by(|a, b| a.best.total_cmp(&b.best));
        let cells: Vec<String> = names.iter().map(cell).collect();
        println!(
            "| {corpus} | {} | {} | {} |",
            cells.join(" | "),
            ratio(timings[1].1),
            best_peer.map(ratio).unwrap_or_default()
        );
    }
}
