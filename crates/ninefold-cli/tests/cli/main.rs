//! The program, end to end.

mod checking;
mod files;
mod logic;
mod making;
mod solving;
#[path = "../support/mod.rs"]
mod support;
#[cfg(unix)]
mod terminal;
