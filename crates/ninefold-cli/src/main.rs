//! The `ninefold` command.
//!
//! Imports run one way: `cli` → `commands` → `pipeline` → `input` → `options` → `output`. The other
//! modules are small helpers that any of these may use.

mod advice;
mod cli;
mod commands;
mod exit;
mod file_id;
mod input;
mod keyboard;
mod lock;
mod messages;
mod options;
mod output;
mod pipeline;
mod print_options;
#[cfg(target_os = "linux")]
mod seccomp;

use clap::Parser;
use std::ffi::OsString;
use std::process::ExitCode;

fn main() -> ExitCode {
    // Windows' shells leave a pattern such as *.txt for the program to expand.
    let cli = cli::Cli::parse_from(wild::args_os().map(protect_puzzle));
    ExitCode::from(cli.command.run().unwrap_or_else(|error| messages::report(&error)))
}

/// A puzzle with dashes for blanks would pass for an option, but not with a space before it.
fn protect_puzzle(argument: OsString) -> OsString {
    let Some(text) = argument.to_str() else { return argument };
    let is_puzzle = text.len() >= 16 && text.starts_with('-') && !text.contains(char::is_lowercase);
    if is_puzzle { format!(" {text}").into() } else { argument }
}
