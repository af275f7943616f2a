//! The `ninefold` command.

mod args;
mod attempts;
mod blocks;
mod commands;
mod destination;
mod input;
mod page;
mod picture;
mod pipeline;
mod progress;
mod prompt;
mod style;

use clap::Parser;
use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

/// The exit code for a usage error, an I/O error or a malformed record.
const TROUBLE: u8 = 2;

fn main() -> ExitCode {
    ExitCode::from(
        args::Cli::parse_from(std::env::args_os().map(protect_puzzle))
            .command
            .run()
            .unwrap_or_else(|error| report(&error)),
    )
}

/// A puzzle with dashes for blanks would pass for an option, but not with a space before it.
fn protect_puzzle(argument: OsString) -> OsString {
    let is_dashed = |text: &&str| {
        text.len() >= 16 && text.starts_with('-') && !text.contains(char::is_lowercase)
    };
    argument.to_str().filter(is_dashed).map_or(argument.clone(), |text| format!(" {text}").into())
}

/// Says why the run ends, and gives its exit code. A closed pipe is the reader's choice, not a fault.
fn report(error: &anyhow::Error) -> u8 {
    let kind = error.downcast_ref::<std::io::Error>().map(std::io::Error::kind);
    if kind == Some(std::io::ErrorKind::BrokenPipe) {
        return 0;
    }
    say(&format!("ninefold: {}\n", ninefold::format::printable(&format!("{error:#}"))));
    TROUBLE
}

/// Writes to standard error. If that fails there is nowhere left to say so.
fn say(text: &str) {
    let _ = anstream::stderr().write_all(text.as_bytes());
}
