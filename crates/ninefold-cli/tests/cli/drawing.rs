//! Every board and picture of a variant shows its rules.

use crate::support::*;

const KILLER: &str = r#"{"puzzle": ".2.4.4.221434321", "rules": [
    {"rule": "cage", "sum": 3, "cells": ["r1c1", "r1c2"]}]}"#;

#[test]
fn each_commands_board_has_the_cages() {
    for command in ["solve", "count", "count --list", "convert", "candidates", "minimize"] {
        let run = run(&format!("{command} --to grid"), KILLER);
        assert!(run.out.starts_with("Variant: cage\n┏3━"), "{command}: {run:?}");
    }
}

#[test]
fn each_commands_picture_has_the_cages() {
    for command in ["solve", "convert"] {
        let run = run(&format!("{command} --to svg"), KILLER);
        let has_cage = run.out.contains("stroke-dasharray") && run.out.contains("Digits in a cage");
        assert!(has_cage, "{command}: {run:?}");
    }
}

#[test]
fn converting_to_a_board_warns_that_it_does_not_read_back() {
    let board = run("convert --to grid", KILLER);
    assert!(board.err.contains("does not read back"), "{board:?}");
    assert_eq!(run("solve", board.out).lines(), ["-\tunsupported"]);
}
