//! The program, end to end.

mod checking;
mod files;
mod logic;
mod making;
#[cfg(unix)]
mod progress;
mod solving;
#[path = "../support/mod.rs"]
mod support;
#[cfg(unix)]
mod terminal;
