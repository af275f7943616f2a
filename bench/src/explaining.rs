//! Explanations and hints for puzzles that need chains.

use crate::Options;
use crate::process::{Program, alternate, figure, file_of};
use anyhow::{Result, ensure};
use ninefold::logic::Explanation;
use ninefold::{Puzzle, Solver};
use std::time::Instant;

const PUZZLES: usize = 1000;

/// A peer gets a part of them, but enough that starting it does not count.
const RACED: usize = 400;

pub fn run(options: &Options) -> Result<()> {
    let seed = options.shuffle.unwrap_or(1);
    let generate = format!("generate {PUZZLES} --rating 6.5..9.0 --seed {seed}");
    let text = options.ours(&generate).run(&file_of(&[""])?)?.1;
    let lines: Vec<&str> = text.lines().collect();

    let (mut unforced, mut hard_steps, mut hints) = (0, 0, Vec::new());
    for line in &lines {
        let explanation = Solver::new().explain(&line.parse()?)?;
        ensure!(explanation.is_complete(), "stuck on {line}");
        let techniques = || explanation.steps().iter().map(|step| step.technique());
        unforced += usize::from(!techniques().any(|technique| technique.is_forcing()));
        hard_steps += techniques().filter(|technique| !technique.is_basic()).count();
        hints.push(time_hardest_hint(&explanation)?);
    }
    hints.sort_by(f64::total_cmp);
    println!("No forcing chain or net: {unforced} of {PUZZLES}");
    println!("Steps beyond subsets: {:.2} a puzzle", hard_steps as f64 / PUZZLES as f64);
    let [median, worst] = [PUZZLES / 2, PUZZLES - 1].map(|index| figure(hints[index] * 1e3));
    println!("The hint before the hardest step: {median} ms at the median, {worst} ms at worst");

    let mut programs = vec![options.ours("explain -j 1 {}")];
    programs.extend(options.peer_explainer.as_deref().map(Program::parse).transpose()?);
    let file = file_of(&lines[..RACED])?;
    let timings = alternate(programs.len(), options.rounds, |i| Ok(programs[i].run(&file)?.0))?;
    for (program, timing) in programs.iter().zip(timings) {
        let each = |seconds: f64| figure(seconds * 1e3 / RACED as f64);
        println!("{}: {} ({}) ms a puzzle", program.name, each(timing.best), each(timing.median));
    }
    Ok(())
}

/// The player has the digits before the hardest step, and no pencil marks.
fn time_hardest_hint(explanation: &Explanation) -> Result<f64> {
    let hardest = explanation.steps().iter().map(|step| step.rating()).max();
    let mut position = explanation.start().clone();
    let earlier = explanation.steps().iter().take_while(|step| Some(step.rating()) < hardest);
    earlier.for_each(|step| step.apply(&mut position));
    let puzzle = Puzzle::new(explanation.start().grid().clone()).with_entries(position.grid())?;
    let started = Instant::now();
    Solver::new().hint(&puzzle)?;
    Ok(started.elapsed().as_secs_f64())
}
