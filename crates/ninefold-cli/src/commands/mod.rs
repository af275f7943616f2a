//! The commands, a file to each.

mod candidates;
mod check;
mod compare;
mod convert;
mod count;
mod explain;
mod hint;
mod rate;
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
