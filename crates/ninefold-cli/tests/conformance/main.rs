//! Checks against public corpora and cases with known answers, in the folder that `NINEFOLD_DATA`
//! names. Without it they are skipped.

/// Declares tests that need the data.
macro_rules! with_data {
    ($(fn $name:ident() $body:block)*) => {$(
        #[test]
        #[cfg_attr(not(has_data), ignore = "NINEFOLD_DATA is not set")]
        fn $name() $body
    )*};
}

#[path = "../../../ninefold/tests/api/audit/mod.rs"]
mod audit;
mod editors;
mod formats;
mod hodoku;
mod logic;
mod making;
mod overlapping;
mod photos;
mod rare_rules;
mod solving;
#[path = "../support/mod.rs"]
mod support;
mod variants;

use std::path::PathBuf;

fn path(name: &str) -> PathBuf {
    // A relative path is meant from the project's root, not from this package.
    PathBuf::from(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))
        .join(std::env::var("NINEFOLD_DATA").unwrap())
        .join(name)
}

fn read(name: &str) -> String {
    String::from_utf8_lossy(&std::fs::read(path(name)).unwrap()).into_owned()
}

/// The rows of a tab-separated file, without its header.
fn table(name: &str) -> Vec<Vec<String>> {
    read(name).lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect()
}

fn column(table: &[Vec<String>], index: usize) -> String {
    table.iter().map(|row| row[index].clone() + "\n").collect()
}

/// Where a long test starts in its list, and how many it goes on by.
fn sample() -> (usize, usize) {
    let number = |name, usual| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let every = number("NINEFOLD_EVERY", 1);
    (number("NINEFOLD_OFFSET", 0) % every, every)
}
