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

#[derive(clap::Subcommand)]
pub enum Subcommand {
    Solve(solve::Args),
    Count(count::Args),
    Candidates(candidates::Args),
    Compare(compare::Args),
    Check(check::Args),
    Convert(convert::Args),
    Hint(hint::Args),
    Explain(explain::Args),
    Rate(rate::Args),
    Generate(generate::Args),
    Minimize(minimize::Args),
    Canonical(canonical::Args),
    Dedupe(dedupe::Args),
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
