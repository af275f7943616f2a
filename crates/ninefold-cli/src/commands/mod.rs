//! The commands, a file to each.

mod candidates;
mod canonical;
mod check;
mod compare;
mod convert;
mod count;
mod dedupe;
mod explain;
mod generate;
mod hint;
mod minimize;
mod rate;
mod shuffle;
mod solve;
mod watch;

use crate::destination::Destination;
use anyhow::Result;
use clap::CommandFactory;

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
    /// Rate puzzles on the scale of Sudoku Explainer 1.2.1
    Rate(rate::Args),
    /// Make new puzzles, each with exactly one solution
    Generate(generate::Args),
    /// Drop redundant clues, until every one that is left is needed
    Minimize(minimize::Args),
    /// Give the smallest equivalent of each 9×9 grid (minlex, blanks lowest)
    Canonical(canonical::Args),
    /// Keep the first of each set of equivalent 9×9 puzzles
    Dedupe(dedupe::Args),
    /// Make random equivalents. Other grids of a record, such as its solution, move with the puzzle
    Shuffle(shuffle::Args),
    /// Print a completion script for a shell
    #[command(
        after_help = "Example:\n  ninefold completions bash > ~/.local/share/bash-completion/completions/ninefold"
    )]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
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
            Self::Rate(args) => rate::run(&args),
            Self::Generate(args) => generate::run(&args),
            Self::Minimize(args) => minimize::run(&args),
            Self::Canonical(args) => canonical::run(&args),
            Self::Dedupe(args) => dedupe::run(&args),
            Self::Shuffle(args) => shuffle::run(&args),
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(
                    shell,
                    &mut crate::args::Cli::command(),
                    "ninefold",
                    &mut script,
                );
                Destination::open(None)?.write(&script).map(|()| 0)
            }
        }
    }
}
