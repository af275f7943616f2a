//! Pictures of variants, which are never answered as classics.

use crate::photos::{drawn, file_of, photographed};
use crate::support::*;
use image::{ImageFormat, RgbImage, imageops};
use serde_json::{Value, json};

fn generated(options: &str) -> Value {
    run(&format!("generate --seed 1 --to json {options}"), "").json().remove(0)
}

/// As a screenshot, as a dark one, and as a photo.
fn files_of(puzzle: &Value) -> [Vec<u8>; 3] {
    let page = drawn(&puzzle.to_string());
    let mut dark = page.clone();
    imageops::invert(&mut dark);
    // A sheet with rules under it is tall, and a photo takes a square.
    let side = page.width().max(page.height());
    let mut square = RgbImage::from_pixel(side, side, image::Rgb([255; 3]));
    imageops::overlay(&mut square, &page, 0, 0);
    let photo = file_of(&photographed(&square, 8.0), ImageFormat::Jpeg);
    [file_of(&page, ImageFormat::Png), file_of(&dark, ImageFormat::Png), photo]
}

#[track_caller]
fn assert_unsupported(puzzle: &Value, seen: &str) {
    for file in files_of(puzzle) {
        let answer = run("solve", file);
        assert_eq!(
            (answer.code, answer.lines()),
            (2, vec!["-\tunsupported"]),
            "{seen}: {answer:?}"
        );
        assert!(answer.err.contains(seen) && answer.err.contains("as JSON"), "{answer:?}");
    }
}

#[test]
fn each_kind_of_mark_is_named() {
    let cases = [
        ("--variant jigsaw", "a jigsaw's regions"),
        ("--variant thermo", "lines from cell to cell"),
        ("--variant arrow", "lines from cell to cell"),
        ("--variant kropki", "dots or signs"),
        ("--variant xv", "dots or signs"),
        ("--variant greater-than", "dots or signs"),
        ("--variant sandwich", "clues outside"),
        ("--rules diagonal", "both diagonals"),
        ("--rules windoku", "shaded cells"),
    ];
    for (options, seen) in cases {
        assert_unsupported(&generated(options), seen);
    }
}

#[test]
fn a_killer_is_named() {
    let [file, ..] = files_of(&generated("--variant killer"));
    let answer = run("solve", file);
    assert!(answer.lines() == ["-\tunsupported"] && answer.err.contains("cages"), "{answer:?}");
}

#[test]
fn one_mark_is_enough_if_the_digits_need_it() {
    let givens = ".".repeat(18) + &LEETCODE[18..];
    let cases = [
        (json!({"rule": "black-dot", "cells": ["r1c2", "r2c2"]}), "dots or signs"),
        (
            json!({"rule": "thermometer", "cells": ["r1c2", "r1c3", "r2c4"]}),
            "lines from cell to cell",
        ),
        (json!({"rule": "diagonal", "direction": "rising"}), "the rising diagonal"),
    ];
    for (rule, seen) in cases {
        assert_unsupported(&json!({"puzzle": givens, "rules": [rule]}), seen);
    }
}

#[test]
fn a_rule_of_the_whole_grid_is_honoured() {
    for rule in ["diagonal", "windoku", "anti-knight"] {
        let puzzle = generated(&format!("--rules {rule}"));
        for file in files_of(&puzzle) {
            let read = run(&format!("solve --to json --rules {rule}"), file).json().remove(0);
            for key in ["puzzle", "rules", "solution"] {
                assert_eq!(read[key], puzzle[key], "{rule}");
            }
        }
    }
}

#[test]
fn the_option_that_states_a_rule_is_named() {
    let [file, ..] = files_of(&generated("--rules diagonal"));
    assert!(run("solve", file).err.contains("'diagonal'; give that with --rules"));
}

#[test]
fn a_rule_does_not_excuse_other_marks() {
    let [file, ..] = files_of(&generated("--variant arrow --rules diagonal"));
    assert_eq!(run("solve --rules diagonal", file).lines(), ["-\tunsupported"]);
}

#[test]
fn a_rule_that_is_not_drawn_leaves_the_givens_as_they_are() {
    let puzzle = generated("--rules anti-knight");
    for file in files_of(&puzzle) {
        let read = run("solve --to json", file).json().remove(0);
        assert_eq!((&read["puzzle"], &read["status"]), (&puzzle["puzzle"], &json!("multiple")));
    }
}
