use crate::lock::lock;
use crate::options::{OutputArgs, WorkArgs, one_of, seed_or_random, tell_seed};
use crate::output::page::Page;
use crate::output::picture::{Picture, Printing};
use crate::pipeline::{self, Batch, Command, Plan};
use crate::print_options::PrintArgs;
use anyhow::{Context, Result, anyhow};
use ninefold::format::{Format, Record};
use ninefold::jobs::{Generate, Span, Warning};
use ninefold::json::Report;
use ninefold::render::{Figure, Repeat, Repeats};
use ninefold::rules::GridRule;
use ninefold::{
    GenerateError, Layout, Level, Pattern, Puzzle, Rating, Recipe, Shape, Solver, Symbols,
    Symmetry, Technique, Variant, WordPlace,
};
use std::ffi::{OsStr, OsString};
use std::ops::Range;
use std::path::Path;
use std::sync::Mutex;

/// After this many repeats in a row, a recipe is taken to have no more puzzles for a book.
const MOST_REPEATS: u32 = 5000;

#[derive(clap::Args)]
#[command(after_help = "\
Puzzle k depends only on the options, the seed and k. Other options give unrelated puzzles.
A request that no attempt meets is given up, unless --timeout says how long to search.

Examples:
  ninefold generate 10 --difficulty hard --symmetry rotate180
  ninefold generate 500 --seed 7 --skip 500 --needs x-wing -o part2.csv
  ninefold generate 10 --variant killer --rules diagonal -o 'killer-{}.png'
  ninefold generate 12 --layout samurai --difficulty medium -o samurai.pdf
  ninefold generate 40 --difficulty easy,medium,hard --paper 6x9in --title 'Winter Sudoku' -o book.pdf")]
pub struct Args {
    /// How many, of each level
    #[arg(value_name = "N", default_value_t = 1)]
    count: u64,
    /// Makes the run repeatable [default: a random one, which is printed]
    #[arg(long)]
    seed: Option<u64>,
    /// Start with puzzle K of the seed, to split a job
    #[arg(long, value_name = "K", default_value_t = 0)]
    skip: u64,
    /// The level. Several come in the order given, with N puzzles for each. Ascending ones give a book sections
    #[arg(long, alias = "level", value_name = "LEVEL,…", value_delimiter = ',', value_parser = one_of(Level::ALL, Level::name))]
    difficulty: Vec<Level>,
    /// The rating, both ends included
    #[arg(long, value_name = "LOW..HIGH")]
    rating: Option<Span<Rating>>,
    /// A technique that the puzzle must need. Without a level or rating, also a classic's hardest
    #[arg(long, value_name = "TECHNIQUE")]
    needs: Option<Technique>,
    /// The symmetry of the clues, and of cages, regions and lines
    #[arg(long, default_value = "none", value_parser = one_of(Symmetry::ALL, Symmetry::name))]
    symmetry: Symmetry,
    /// The number of clues, both ends included
    #[arg(long, value_name = "LOW..HIGH")]
    clues: Option<Span<usize>>,
    /// Make each number in --clues equally common
    #[arg(long, requires = "clues", conflicts_with = "pattern")]
    spread: bool,
    /// The cells that have clues, as a grid or a file: . or 0 for a blank, and any other symbol for a clue
    #[arg(long, value_name = "GRID", allow_hyphen_values = true)]
    pattern: Option<OsString>,
    /// The rows and columns of a box [default: 3x3, or those of the pattern]
    #[arg(long = "box", value_name = "RxC")]
    shape: Option<Shape>,
    /// Overlapping 9×9 grids, such as a samurai
    #[arg(long, value_name = "NAME", value_parser = one_of(Layout::ALL, Layout::name))]
    layout: Option<Layout>,
    /// Cages, regions or marks, made anew for each puzzle
    #[arg(long, value_parser = one_of(Variant::ALL, Variant::name))]
    variant: Option<Variant>,
    /// Rules for the whole grid
    #[arg(long, value_name = "NAME,…", value_delimiter = ',', value_parser = one_of(GridRule::ALL, GridRule::name))]
    rules: Vec<GridRule>,
    /// Letters or other symbols in place of the digits, such as SPHERICAL
    #[arg(long, value_name = "TEXT")]
    symbols: Option<Symbols>,
    /// Make this line of each solution spell the symbols
    #[arg(long, value_name = "PLACE", requires = "symbols", value_parser = one_of(WordPlace::ALL, WordPlace::name))]
    hidden_word: Option<WordPlace>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    print: PrintArgs,
    #[command(flatten)]
    work: WorkArgs,
}

impl Args {
    fn request(&self) -> Result<Generate> {
        Ok(Generate {
            count: self.count,
            seed: seed_or_random(self.seed),
            skip: self.skip,
            difficulty: self.difficulty.clone(),
            rating: self.rating,
            needs: self.needs,
            symmetry: Some(self.symmetry),
            clues: self.clues,
            spread: self.spread,
            pattern: self.pattern.as_deref().map(read_pattern).transpose()?,
            shape: self.shape,
            layout: self.layout,
            variant: self.variant,
            rules: self.rules.iter().map(|&rule| rule.into()).collect(),
            symbols: self.symbols,
            hidden_word: self.hidden_word,
            entry: None,
        })
    }
}

fn read_pattern(argument: &OsStr) -> Result<Pattern> {
    let path = Path::new(argument);
    if !path.is_file() {
        return argument.to_string_lossy().parse().context("--pattern is no file, and no grid");
    }
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Pattern::from_file(&bytes).with_context(|| path.display().to_string())
}

fn refusal(error: GenerateError) -> anyhow::Error {
    match &error {
        GenerateError::Impossible(cause) if cause.is_unsupported() => {
            anyhow!("unsupported: {error}")
        }
        GenerateError::NotFound { .. } => {
            anyhow!("{error}; ask for less, or search for longer with --timeout SECONDS")
        }
        _ => error.into(),
    }
}

struct Generator<'a> {
    args: &'a Args,
    recipes: Vec<Recipe>,
    printing: Printing,
    solver: Solver,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    is_over: bool,
    /// The puzzles of a book, which takes none twice.
    printed: Repeats,
    printed_count: u64,
    repeats_in_a_row: u32,
}

pub fn run(args: &Args) -> Result<u8> {
    let request = args.request()?;
    let solver = args.work.solver();
    let recipes = request.recipes(&solver).map_err(refusal)?;
    tell_seed(args.seed, request.seed);
    let total = args.count * recipes.len() as u64;
    let generator = Generator {
        args,
        printing: args.print.printing(request.has_ascending_levels())?,
        recipes,
        solver,
        state: Mutex::default(),
    };
    pipeline::run_counted(&generator, &args.output, &args.work, total)
}

impl Command for Generator<'_> {
    fn plan(&self) -> Plan {
        let usual = Plan::of_puzzles(&["solution", "clues", "er", "level"]);
        let usual = Plan { added_columns: &["effort"], ..usual };
        // Each puzzle of a batch keeps one lane busy, and the usual time makes only about twenty.
        // The digs of a batch's round share a timeout, though.
        let stretch = if self.args.work.timeout.is_some() { 1 } else { 10 };
        Plan {
            batch_time: stretch * usual.batch_time,
            pictures: Picture::ALL,
            printing: self.printing.clone(),
            work_unit: "trials",
            ..usual
        }
    }

    fn side_inputs(&self) -> &[OsString] {
        self.args.pattern.as_slice()
    }

    fn is_over(&self) -> bool {
        lock(&self.state).is_over
    }

    fn work(&self, batch: &Batch, page: &mut Page) {
        let Args { count, skip, .. } = *self.args;
        let end = batch.first_index + batch.len as u64;
        for level in batch.first_index / count..end.div_ceil(count) {
            let before = level * count;
            let own = batch.first_index.saturating_sub(before)..count.min(end - before);
            self.make(level, skip + own.start..skip + own.end, page);
            if page.layout.picture.is_some() && own.end == count {
                self.make_up_for_repeats(level, page);
            }
        }
    }
}

impl Generator<'_> {
    /// `level` is the index of a recipe.
    fn make(&self, level: u64, indices: Range<u64>, page: &mut Page) {
        let recipe = &self.recipes[level as usize];
        let puzzles = match self.solver.generate(recipe, indices.clone()) {
            Ok(puzzles) | Err(GenerateError::Limit { made: puzzles, .. }) => puzzles,
            Err(error) => return page.end_run(refusal(error)),
        };
        let pictured = puzzles.iter().filter(|_| page.layout.picture.is_some());
        let figures: Vec<Figure> = pictured.map(|p| self.solver.figure_of(p, true).0).collect();
        // Nothing may follow a gap, or the puzzles would lose their numbers.
        if self.args.work.timeout.is_some() || page.layout.picture.is_some() {
            page.take_turn();
        }
        let mut figures = figures.into_iter();
        for (index, puzzle) in indices.clone().zip(&puzzles).take_while(|_| !self.is_over()) {
            match figures.next() {
                Some(figure) => self.print(figure, recipe, page),
                None => self.write(Record::new(puzzle.clone()).with_line(index + 1), puzzle, page),
            }
        }

        let next = indices.start + puzzles.len() as u64;
        if next < indices.end && !std::mem::replace(&mut lock(&self.state).is_over, true) {
            let Args { count, skip, .. } = *self.args;
            let made = level * count + (next - skip).min(count);
            let wanted = self.recipes.len() as u64 * count;
            page.content.messages +=
                &format!("ninefold: limit: {}\n", Warning::Timeout { made, wanted });
            page.raise_exit_code(1);
        }
    }

    /// Goes on past a level's last index until the book has enough of that level.
    fn make_up_for_repeats(&self, level: u64, page: &mut Page) {
        let wanted = (level + 1) * self.args.count;
        let mut index = self.args.skip + self.args.count;
        while !self.is_over() && lock(&self.state).printed_count < wanted && index < u64::MAX {
            self.make(level, index..index + 1, page);
            index += 1;
        }
    }

    fn write(&self, record: Record, puzzle: &Puzzle, page: &mut Page) {
        if !matches!(page.format(), Format::Json | Format::Csv) {
            return page.puzzle(&record);
        }
        let outcome = self.solver.solve(puzzle);
        let grade = self.solver.grade(puzzle).ok();
        let report = Report::of_new_puzzle(puzzle.givens(), outcome.solution(), grade);
        if page.format() == Format::Json {
            return page.json(&record, &report);
        }
        let solution = report.solution.unwrap_or_default();
        let clues = puzzle.givens().filled_count().to_string();
        let difficulty = grade.and_then(|grade| grade.difficulty());
        let er = difficulty.map(|difficulty| difficulty.er().to_string()).unwrap_or_default();
        let effort = grade.map(|grade| grade.effort().to_string()).unwrap_or_default();
        page.csv(
            &record,
            &[&solution, &clues, &er, report.level.unwrap_or_default(), &effort],
            "unique",
            "",
        );
    }

    fn print(&self, figure: Figure, recipe: &Recipe, page: &mut Page) {
        let mut state = lock(&self.state);
        // A 4×4 has only 288 solutions, and far more puzzles.
        let may_share = self.recipes.len() == 1 && !recipe.is_variant();
        match state.printed.find(figure.puzzle(), figure.solution()) {
            None => {}
            Some(Repeat::Solution(_)) if may_share => {
                page.warn("some puzzles share a solution; a larger grid has more to choose from");
            }
            Some(_) if state.repeats_in_a_row < MOST_REPEATS => {
                state.repeats_in_a_row += 1;
                return;
            }
            Some(_) => {
                page.content.messages += &format!(
                    "ninefold: only {} different puzzles turned up\n",
                    state.printed_count
                );
                page.raise_exit_code(1);
                state.is_over = true;
                return;
            }
        }
        state.repeats_in_a_row = 0;
        state.printed_count += 1;
        let number = state.printed_count;
        state.printed.add(number, figure.puzzle(), figure.solution());
        page.content.figures.push(figure);
    }
}
