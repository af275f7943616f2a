//! The command line, and the command that it selects.

use crate::commands::{
    book, candidates, canonical, check, classify, compare, convert, count, dedupe, explain, filter,
    generate, hint, manual, minimize, neighbours, rate, shuffle, solve, split, steps, suggest,
};
use crate::output::destination::Destination;
use anyhow::Result;
use clap::{CommandFactory, Parser};
use ninefold::render::{Labels, Language};
use std::path::PathBuf;

/// A very fast Sudoku solver, with hints, ratings and a generator
#[derive(Parser)]
#[command(
    name = "ninefold",
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  ninefold solve                             Type or paste a puzzle
  ninefold solve puzzles.csv -o solved.csv   Solve a data set
  ninefold help solve                        More about one command

Exit status: 0 if all went well, 1 if a puzzle needed exactly one solution and lacked it or a limit
was reached, 2 for input that is not a puzzle, a usage error or an I/O error."
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Subcommand,
}

// Deferring builds only the options of the command that runs, which shortens start-up.
#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Subcommand {
    /// Solve puzzles, and prove each solution unique
    Solve(solve::Args),
    /// Count solutions
    Count(count::Args),
    /// Show the digits that each empty cell allows
    Candidates(candidates::Args),
    /// Run every method on the same puzzles: outcome, placements, backtracks and time
    Compare(compare::Args),
    /// Judge attempts against their puzzles
    Check(check::Args),
    /// Rewrite puzzles in another format, or print them
    Convert(convert::Args),
    /// Give the next step, revealed by degrees, or point out a mistake
    Hint(hint::Args),
    /// Show the whole logical path to the solution
    Explain(explain::Args),
    /// List every step that a position allows, easiest first
    Steps(steps::Args),
    /// Rate puzzles on the scale of Sudoku Explainer 1.2.1, and give variants a level
    Rate(rate::Args),
    /// Find the depth of trial and error, the backdoor, whether a puzzle is minimal, and its automorphisms
    Classify(classify::Args),
    /// Find the minimal puzzles that come of dropping some givens and adding others
    #[command(alias = "neighbors")]
    Neighbours(neighbours::Args),
    /// Make new puzzles, each with exactly one solution
    Generate(generate::Args),
    /// Make a whole book and its cover from a plan
    Book(book::Args),
    /// Keep the records whose puzzles meet conditions, and sort them
    Filter(filter::Args),
    /// Drop redundant clues, until every one that is left is needed
    Minimize(minimize::Args),
    /// For a draft with several solutions, list the givens that would leave the fewest
    Suggest(suggest::Args),
    /// Give the smallest equivalent of each 4×4, 6×6 or 9×9 grid (minlex, blanks lowest)
    Canonical(canonical::Args),
    /// Keep the first of each set of equivalent puzzles, or of those with equivalent solutions
    Dedupe(dedupe::Args),
    /// Deal records out to parts, so that no two parts have equivalent puzzles or solutions
    Split(split::Args),
    /// Make random equivalents. Other grids of a record, such as its solution, move with the puzzle
    Shuffle(shuffle::Args),
    /// Print the labels of a book as a table, to be edited and given to --labels
    Labels {
        /// The language to start from: en, de, fr or es
        #[arg(long, default_value = "en")]
        language: Language,
    },
    /// Print a completion script for a shell
    #[command(
        after_help = "Example:\n  ninefold completions bash > ~/.local/share/bash-completion/completions/ninefold"
    )]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Write a manual page for the program, and one for each command
    #[command(after_help = "Example:\n  ninefold manual ~/.local/share/man/man1")]
    Manual {
        /// Where to put them. It is made if it does not exist
        folder: PathBuf,
    },
}

impl Subcommand {
    /// Gives the exit code.
    pub fn run(self) -> Result<u8> {
        match self {
            Self::Solve(args) => solve::run(&args),
            Self::Count(args) => count::run(&args),
            Self::Candidates(args) => candidates::run(&args),
            Self::Compare(args) => compare::run(&args),
            Self::Check(args) => check::run(&args),
            Self::Convert(args) => convert::run(&args),
            Self::Hint(args) => hint::run(&args),
            Self::Explain(args) => explain::run(&args),
            Self::Steps(args) => steps::run(&args),
            Self::Rate(args) => rate::run(&args),
            Self::Classify(args) => classify::run(&args),
            Self::Neighbours(args) => neighbours::run(&args),
            Self::Generate(args) => generate::run(&args),
            Self::Book(args) => book::run(&args),
            Self::Filter(args) => filter::run(&args),
            Self::Minimize(args) => minimize::run(&args),
            Self::Suggest(args) => suggest::run(&args),
            Self::Canonical(args) => canonical::run(&args),
            Self::Dedupe(args) => dedupe::run(&args),
            Self::Split(args) => split::run(&args),
            Self::Shuffle(args) => shuffle::run(&args),
            Self::Labels { language } => Destination::open(None)?
                .write(Labels::new(language).to_json().as_bytes())
                .map(|()| 0),
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Cli::command(), "ninefold", &mut script);
                Destination::open(None)?.write(&script).map(|()| 0)
            }
            Self::Manual { folder } => manual::write(Cli::command(), &folder).map(|()| 0),
        }
    }
}
