//! Every call on a variant: it honours the rules, or refuses them by name.

mod against_enumeration;
mod general;
mod honouring;
mod refusing;
mod unapplied;

use crate::support::puzzle;
use ninefold::{Cell, Puzzle, Rule};

/// It has two solutions as a classic puzzle, and [`CAGE`] leaves [`SOLVED`].
const AMBIGUOUS: &str = ".2.4.4.221434321";
const SOLVED: &str = "1234341221434321";
const OTHER_SOLUTION: &str = "3214143221434321";
const CAGE: &str = r#"{"rule": "cage", "sum": 3, "cells": ["r1c1", "r1c2"]}"#;

/// Each row is a region, so that any Latin square is a solution.
const ROWS_AS_REGIONS: &str = r#"{"rule": "jigsaw", "regions": [
    ["r1c1", "r1c2", "r1c3", "r1c4"], ["r2c1", "r2c2", "r2c3", "r2c4"],
    ["r3c1", "r3c2", "r3c3", "r3c4"], ["r4c1", "r4c2", "r4c3", "r4c4"]]}"#;
/// A Latin square with a digit twice in every box.
const CYCLIC: &str = "1234234134124123";

fn rule(text: &str) -> Rule {
    text.parse().unwrap()
}

fn variant(givens: &str, rules: &[&str]) -> Puzzle {
    puzzle(givens).with_rules(rules.iter().map(|text| rule(text))).unwrap()
}

fn names(cells: &[Cell]) -> String {
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}
