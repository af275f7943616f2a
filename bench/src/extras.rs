//! Everything but the main table. Each row compares with something that ran beside it.

use crate::Options;
use crate::process::{Program, Timing, alternate, figure, file_of};
use anyhow::{Result, ensure};
use ninefold::{Limits, Puzzle, Shuffle, Solver, Status};
use std::collections::HashSet;
use std::time::{Duration, Instant};
use sudoku::Sudoku;

pub fn run(options: &Options) -> Result<()> {
    println!("| Task | ninefold | Beside it | Its time | Ratio |\n|---|--:|---|--:|--:|");
    single_calls(options)?;
    one_long_job(options)?;
    threads(options)?;
    files(options)?;
    making(options)?;
    println!("\n| Task | Mean | Worst |\n|---|--:|--:|");
    worst_cases(options)
}

fn print_row(task: &str, other: &str, items: usize, [ours, theirs]: [Timing; 2]) {
    let each = |seconds: f64| figure(seconds * 1e6 / items as f64);
    println!(
        "| {task} | {} µs | {other} | {} µs | {:.2}× ({:.2}×) |",
        each(ours.best),
        each(theirs.best),
        theirs.best / ours.best,
        theirs.median / ours.median
    );
}

/// Times two programs, each on its own input, and checks their outputs.
fn race(
    options: &Options,
    task: &str,
    items: usize,
    runs: [(Program, &[&str]); 2],
    check: impl Fn(&str, &str) -> bool,
) -> Result<()> {
    let (files, mut outputs) =
        ([file_of(runs[0].1)?, file_of(runs[1].1)?], [String::new(), String::new()]);
    let timings = alternate(2, options.rounds, |index| {
        let seconds;
        (seconds, outputs[index]) = runs[index].0.run(&files[index])?;
        Ok(seconds)
    })?;
    ensure!(check(&outputs[0], &outputs[1]), "wrong answers in: {task}");
    print_row(task, &runs[1].0.name, items, [timings[0], timings[1]]);
    Ok(())
}

fn renamed(mut program: Program, name: &str) -> Program {
    program.name = name.into();
    program
}

fn single_calls(options: &Options) -> Result<()> {
    for (corpus, step) in [("17-clue", 10), ("hard-11plus", 20)] {
        let text = options.corpus(corpus)?;
        let ours: Vec<Puzzle> =
            text.lines().step_by(step).map(str::parse).collect::<Result<_, _>>()?;
        let theirs: Vec<Sudoku> = text
            .lines()
            .step_by(step)
            .filter_map(|line| Sudoku::from_str_line(line).ok())
            .collect();
        let timings = alternate(2, options.rounds, |index| {
            let started = Instant::now();
            let unique = match index {
                0 => ours
                    .iter()
                    .filter(|puzzle| Solver::new().solve(puzzle).status() == Status::Unique)
                    .count(),
                _ => theirs.iter().filter_map(|puzzle| puzzle.solution()).count(),
            };
            ensure!(unique == ours.len(), "wrong answers on {corpus}");
            Ok(started.elapsed().as_secs_f64())
        })?;
        print_row(
            &format!("One library call a puzzle, {corpus}"),
            "sudoku crate",
            ours.len(),
            [timings[0], timings[1]],
        );
    }
    Ok(())
}

fn one_long_job(options: &Options) -> Result<()> {
    let empty = ".".repeat(81);
    let [two, one] =
        [2, 1].map(|threads| options.ours(&format!("count --limit 3000000 -j {threads}")));
    race(
        options,
        "One count to 3,000,000, two threads",
        1,
        [(two, &[&empty]), (renamed(one, "one thread"), &[&empty])],
        str::eq,
    )?;

    let hard = options.corpus("hard-11plus")?;
    let hard: Vec<&str> = hard.lines().take(1).collect();
    let [two, one] = [2, 1].map(|threads| options.ours(&format!("rate -j {threads}")));
    let runs = [(two, &hard[..]), (renamed(one, "one thread"), &hard)];
    race(options, "Rate one puzzle of hard-11plus, two threads", 1, runs, str::eq)
}

/// Two processes with half a file each share nothing, so they show what the machine allows.
fn threads(options: &Options) -> Result<()> {
    let [hard, easy] = [options.corpus("hard-11plus")?, options.corpus("easy")?.repeat(25)];
    let [two, one] = [2, 1].map(|threads| options.ours(&format!("solve -j {threads}")));
    for (name, text) in [("hard-11plus", &hard), ("500,000 easy", &easy)] {
        let lines: Vec<&str> = text.lines().collect();
        let (whole, (first, second)) = (file_of(&lines)?, lines.split_at(lines.len() / 2));
        let (halves, expected) = ([file_of(first)?, file_of(second)?], one.run(&whole)?.1);
        // Both cores are seldom quiet at once, so this takes more rounds than the rest.
        let timings = alternate(3, 10 * options.rounds, |index| {
            let (seconds, output) = match index {
                0 => two.run(&whole)?,
                1 => one.run(&whole)?,
                _ => one.run_together(&halves)?,
            };
            ensure!(output == expected, "wrong answers on {name}");
            Ok(seconds)
        })?;
        for (other, timing) in [("one thread", timings[1]), ("two processes", timings[2])] {
            let task = format!("Solve {name}, two threads");
            print_row(&task, other, lines.len(), [timings[0], timing]);
        }
    }
    Ok(())
}

fn files(options: &Options) -> Result<()> {
    let [hard, easy] = [options.corpus("hard-11plus")?, options.corpus("easy")?.repeat(25)];
    let lines: Vec<&str> = hard.lines().step_by(4).collect();
    for backend in &ninefold::Backend::available()[1..] {
        let other =
            renamed(options.ours(&format!("solve -j 1 --backend {backend}")), backend.name());
        race(
            options,
            "Solve hard-11plus, default back end",
            lines.len(),
            [(options.ours("solve -j 1"), &lines), (other, &lines)],
            str::eq,
        )?;
    }
    let lines: Vec<&str> = easy.lines().collect();
    let solutions = options.ours("solve").run(&file_of(&lines)?)?.1;
    let rows: Vec<String> = lines
        .iter()
        .zip(solutions.lines())
        .map(|(puzzle, solution)| format!("{puzzle},{solution}"))
        .collect();
    let table: Vec<&str> =
        ["puzzle,solution"].into_iter().chain(rows.iter().map(String::as_str)).collect();
    let runs = [
        (options.ours("solve -j 1"), &table[..]),
        (renamed(options.ours("solve -j 1"), "plain lines"), &lines),
    ];
    race(options, "Solve 500,000 easy from a CSV", lines.len(), runs, str::eq)
}

fn is_minimal(line: &str) -> bool {
    let is_unique =
        |line: &str| Sudoku::from_str_line(line).is_ok_and(Sudoku::is_uniquely_solvable);
    is_unique(line)
        && line
            .match_indices(|c| c != '.')
            .all(|(at, _)| !is_unique(&format!("{}.{}", &line[..at], &line[at + 1..])))
}

fn making(options: &Options) -> Result<()> {
    let runs = [
        (options.ours("generate 10000 --seed 1 -j 1"), &[""][..]),
        (Program::baseline("generate 10000")?, &[""]),
    ];
    race(options, "Generate a minimal puzzle", 10_000, runs, |ours, _| {
        ours.lines().filter(|line| is_minimal(line)).count() == 10_000
    })
}

/// Prints the mean and the worst of each item's best time in five passes over them all.
fn time_each<T>(task: &str, items: &[T], work: impl Fn(&T) -> Result<bool>) -> Result<()> {
    let timings = alternate(items.len(), 5, |index| {
        let started = Instant::now();
        ensure!(work(&items[index])?, "wrong answer in: {task}");
        Ok(started.elapsed().as_secs_f64() * 1e3)
    })?;
    let times: Vec<f64> = timings.iter().map(|timing| timing.best).collect();
    let (mean, worst) =
        (times.iter().sum::<f64>() / times.len() as f64, times.iter().copied().fold(0.0, f64::max));
    println!("| {task} | {} ms | {} ms |", figure(mean), figure(worst));
    Ok(())
}

fn worst_cases(options: &Options) -> Result<()> {
    let solver = Solver::new();
    let mut heavy = Vec::new();
    for line in options.read("cases/heavy-tail.tsv")?.lines().skip(1) {
        let puzzle: Puzzle = line[..81].parse()?;
        for copy in 0..40 {
            heavy.push(Shuffle::new(puzzle.shape(), 1, 0, copy).puzzle(&puzzle)?);
        }
        heavy.push(puzzle);
    }
    time_each("Refute heavy-tail.tsv and 40 equivalents of each", &heavy, |puzzle| {
        Ok(solver.solve(puzzle).status() == Status::Unsolvable)
    })?;

    let sizes = options.read("cases/sizes.tsv")?;
    let rows = sizes.lines().filter_map(|line| line.strip_prefix("5x5")?.split_whitespace().next());
    let puzzles: Vec<Puzzle> = rows.map(str::parse).collect::<Result<_, _>>()?;
    time_each("Solve the 25×25 puzzles of sizes.tsv", &puzzles, |puzzle| {
        Ok(solver.solve(puzzle).status() == Status::Unique)
    })?;

    let nothing = file_of(&[""])?;
    time_each("Generate 100 symmetric puzzles of one level", ninefold::Level::ALL, |level| {
        let made = options
            .ours(&format!("generate 100 --seed 1 -j 1 --symmetry rotate180 --difficulty {level}"))
            .run(&nothing)?;
        Ok(made.1.lines().collect::<HashSet<_>>().len() == 100)
    })?;
    let empty = file_of(&[".".repeat(256)])?;
    time_each("Count an empty 16×16 to 1,000,000", &[empty], |file| {
        Ok(options.ours("count -j 1").run(file)?.1 == "1000000+\n")
    })?;

    let hard: Vec<Puzzle> =
        options.read("cases/25x25-hard.txt")?.lines().map(str::parse).collect::<Result<_, _>>()?;
    let patient = solver.limits(Limits::new().timeout(Duration::from_secs(10))).threads(0);
    let finished = patient
        .solve_many(&hard)
        .iter()
        .filter(|outcome| outcome.status() != Status::Limit)
        .count();
    println!("\n{finished} of the {} puzzles of 25x25-hard.txt finish in 10 s.", hard.len());
    Ok(())
}
