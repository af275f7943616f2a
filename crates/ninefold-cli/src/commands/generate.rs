use crate::lock::lock;
use crate::options::{OutputArgs, PrintArgs, WorkArgs, one_of, range, seed_or_random};
use crate::output::page::Page;
use crate::output::picture::Picture;
use crate::pipeline::{self, Batch, Command, Plan};
use anyhow::{Context, Result, bail};
use ninefold::format::{Format, Record};
use ninefold::json::Report;
use ninefold::render::Figure;
use ninefold::rules::GridRule;
use ninefold::{
    GenerateError, Grid, Level, Puzzle, Rating, Recipe, Shape, Solver, Symmetry, Technique,
};
use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::sync::Mutex;

/// After this many repeats in a row, a recipe is taken to have no more puzzles for a book.
const MOST_REPEATS: u32 = 5000;

#[derive(clap::Args)]
#[command(after_help = "\
Puzzle k depends only on the options, the seed and k, in every release.

Examples:
  ninefold generate 10 --difficulty hard --symmetry rotate180
  ninefold generate 500 --seed 7 --skip 500 --needs x-wing -o part2.csv
  ninefold generate 100 --seed 1 --title 'Winter Sudoku' -o book.pdf")]
pub struct Args {
    /// How many
    #[arg(value_name = "N", default_value_t = 1)]
    count: u64,
    /// Makes the run repeatable [default: a random one, which is printed]
    #[arg(long)]
    seed: Option<u64>,
    /// Start with puzzle K of the seed, to split a job
    #[arg(long, value_name = "K", default_value_t = 0)]
    skip: u64,
    /// The level
    #[arg(long, alias = "level", ignore_case = true, value_parser = one_of(Level::ALL, Level::name))]
    difficulty: Option<Level>,
    /// The rating, both ends included
    #[arg(long, value_name = "LOW..HIGH", value_parser = |text: &str| range(text, Rating::default()..=Rating::MAX))]
    rating: Option<RangeInclusive<Rating>>,
    /// A technique that the puzzle must need. Without a level or rating, also its hardest
    #[arg(long, value_name = "TECHNIQUE")]
    needs: Option<Technique>,
    /// The symmetry of the clues
    #[arg(long, default_value = "none", value_parser = one_of(Symmetry::ALL, Symmetry::name))]
    symmetry: Symmetry,
    /// The number of clues, both ends included
    #[arg(long, value_name = "LOW..HIGH", value_parser = |text: &str| range(text, 0..=usize::MAX))]
    clues: Option<RangeInclusive<usize>>,
    /// The rows and columns of a box
    #[arg(long = "box", value_name = "RxC", default_value = "3x3")]
    shape: Shape,
    /// Variants cannot be made, so this is only refused
    #[arg(long, hide = true, value_delimiter = ',')]
    rules: Vec<GridRule>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    print: PrintArgs,
    #[command(flatten)]
    work: WorkArgs,
}

struct Generator<'a> {
    args: &'a Args,
    recipe: Recipe,
    solver: Solver,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    is_over: bool,
    /// The puzzles of a book, which takes none twice.
    printed: HashSet<Grid>,
    repeats: u32,
}

pub fn run(args: &Args) -> Result<u8> {
    let recipe = |seed| {
        let recipe = Recipe::new(seed).shape(args.shape).symmetry(args.symmetry);
        let recipe = recipe.rules(args.rules.iter().copied());
        let recipe = args
            .rating
            .iter()
            .cloned()
            .fold(args.difficulty.into_iter().fold(recipe, Recipe::level), Recipe::rating);
        args.clues
            .iter()
            .cloned()
            .fold(args.needs.into_iter().fold(recipe, Recipe::needs), Recipe::clues)
    };
    match recipe(0).check() {
        Err(error) if error.is_unsupported() => bail!("unsupported: {error}"),
        checked => checked?,
    }
    args.skip.checked_add(args.count).context("--skip and N add up to more than 2^64")?;
    let generator = Generator {
        args,
        recipe: recipe(seed_or_random(args.seed)),
        solver: args.work.solver(),
        state: Mutex::default(),
    };
    pipeline::run_counted(&generator, &args.output, &args.work, args.count)
}

impl Command for Generator<'_> {
    fn plan(&self) -> Plan {
        let usual = Plan::of_puzzles(&["solution", "clues", "er", "level"]);
        // Each puzzle of a batch keeps one lane busy, and the usual time makes only about twenty.
        // A batch's first attempts share a timeout, though.
        let stretch = if self.args.work.timeout.is_some() { 1 } else { 10 };
        Plan {
            batch_time: stretch * usual.batch_time,
            pictures: Picture::BOTH,
            book: self.args.print.book(),
            work_unit: "trials",
            ..usual
        }
    }

    fn is_over(&self) -> bool {
        lock(&self.state).is_over
    }

    fn work(&self, batch: &Batch, page: &mut Page) {
        let first = self.args.skip.saturating_add(batch.first_index);
        let indices = first..first.saturating_add(batch.len as u64);
        let (Ok(puzzles) | Err(GenerateError::Limit { made: puzzles, .. })) =
            self.solver.generate(&self.recipe, indices)
        else {
            // The recipe was checked before the run began.
            return;
        };
        let figures: Vec<_> = puzzles
            .iter()
            .filter(|_| page.layout.picture.is_some())
            .map(|p| self.args.print.figure(&self.solver, p).0)
            .collect();
        // Nothing may follow a gap, or the puzzles would lose their numbers.
        if self.args.work.timeout.is_some() || page.layout.picture.is_some() {
            page.take_turn();
        }
        let mut figures = figures.into_iter();
        for (number, puzzle) in
            (first.saturating_add(1)..).zip(&puzzles).take_while(|_| !self.is_over())
        {
            match figures.next() {
                Some(figure) => self.print(puzzle, figure, page),
                None => self.write(Record::new(puzzle.clone()).with_line(number), puzzle, page),
            }
        }
        if puzzles.len() < batch.len && !std::mem::replace(&mut lock(&self.state).is_over, true) {
            let made = batch.first_index + puzzles.len() as u64;
            page.content.messages += &format!(
                "ninefold: limit: the timeout ended the run after {made} of {} puzzles\n",
                self.args.count
            );
            page.raise_exit_code(1);
        }
    }
}

impl Generator<'_> {
    fn write(&self, record: Record, puzzle: &Puzzle, page: &mut Page) {
        if !matches!(page.format(), Format::Json | Format::Csv) {
            return page.puzzle(&record);
        }
        let outcome = self.solver.solve(puzzle);
        let rating = self.solver.rate(puzzle).ok().map(|difficulty| difficulty.er());
        let report = Report::of_new_puzzle(puzzle.givens(), outcome.solution(), rating);
        if page.format() == Format::Json {
            return page.json(&record, &report);
        }
        let solution = report.solution.unwrap_or_default();
        let clues = puzzle.givens().filled_count().to_string();
        let er = rating.map(|rating| rating.to_string()).unwrap_or_default();
        page.csv(
            &record,
            &[&solution, &clues, &er, report.level.unwrap_or_default()],
            "unique",
            "",
        );
    }

    fn print(&self, puzzle: &Puzzle, figure: Figure, page: &mut Page) {
        let mut state = lock(&self.state);
        if state.printed.insert(puzzle.givens().clone()) {
            page.content.figures.push(figure);
            (state.repeats, state.is_over) = (0, state.printed.len() as u64 == self.args.count);
        } else if state.repeats < MOST_REPEATS {
            state.repeats += 1;
        } else {
            page.content.messages +=
                &format!("ninefold: only {} different puzzles turned up\n", state.printed.len());
            page.raise_exit_code(1);
            state.is_over = true;
        }
    }
}
