//! Pictures of variants, which are read with their rules or refused.

use crate::photos::{drawn, file_of, photographed};
use crate::photos_of_pages::grid_of;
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
        ("--variant thermo", "lines from cell to cell"),
        ("--variant arrow", "lines from cell to cell"),
        ("--variant kropki", "dots or signs"),
        ("--variant xv", "dots or signs"),
        ("--variant greater-than", "dots or signs"),
        ("--variant sandwich", "clues outside"),
    ];
    for (options, seen) in cases {
        assert_unsupported(&generated(options), seen);
    }
}

#[test]
fn cages_regions_diagonals_and_windows_are_read() {
    let kinds = ["--variant killer", "--variant jigsaw", "--rules diagonal", "--rules windoku"];
    for options in kinds.into_iter().chain(["--variant jigsaw --rules diagonal"]) {
        let puzzle = generated(options);
        for file in files_of(&puzzle) {
            let read = run("solve --to json", file).json().remove(0);
            for key in ["puzzle", "rules", "solution"] {
                assert_eq!(read[key], puzzle[key], "{options}");
            }
        }
    }
}

#[test]
fn a_lone_cage_far_from_the_walls_of_the_boxes_is_seen() {
    for cells in [["r2c2", "r2c3"], ["r8c8", "r9c8"]] {
        let cage = json!({"rule": "cage", "sum": 10, "cells": cells});
        let puzzle = json!({"puzzle": format!("{:.<81}", &LEETCODE[..9]), "rules": [cage]});
        let [screenshot, ..] = files_of(&puzzle);
        let answer = run("solve", screenshot);
        assert!(answer.code == 2 && answer.err.contains("seems to have cages"), "{answer:?}");
    }
}

/// A killer with no outlines: each cage has a tint of its own, and a sum in its first cell.
fn in_colours(cages: &[Value]) -> RgbImage {
    let plain = |line: &str| imageops::resize(&grid_of(line), 900, 900, imageops::Triangle);
    let digits =
        plain(&json!({"digits": "0..8", "puzzle": format!("{:.<81}", "012345678")}).to_string());
    let nine = plain(&format!("{:.<81}", "9"));
    let mut picture = plain(&".".repeat(81));
    for (number, cage) in (0..).zip(cages) {
        let corner = |cell: &Value| {
            ["column", "row"].map(|key| 100 * (cell[key].as_u64().unwrap() as u32 - 1))
        };
        let cells = cage["cells"].as_array().unwrap();
        let [left, top] = corner(&cells[0]);
        for (place, digit) in (0..).zip(cage["sum"].to_string().chars()) {
            let digit = digit.to_digit(10).unwrap();
            let source = if digit == 9 { &nine } else { &digits };
            let glyph = imageops::crop_imm(source, 100 * (digit % 9) + 28, 20, 46, 64).to_image();
            let small = imageops::resize(&glyph, 16, 23, imageops::Triangle);
            imageops::overlay(
                &mut picture,
                &small,
                (left + 9 + 15 * place).into(),
                (top + 9).into(),
            );
        }
        let tint = [number % 4, number / 4 % 4, number / 16].map(|step| 255 - 28 * step);
        for [left, top] in cells.iter().map(corner) {
            for (x, y) in (0..100 * 100).map(|at| (left + at % 100, top + at / 100)) {
                let pixel = picture.get_pixel_mut(x, y);
                pixel.0 = [0, 1, 2].map(|own| (u32::from(pixel[own]) * tint[own] / 255) as u8);
            }
        }
    }
    picture
}

#[test]
fn a_killer_with_only_colours_and_no_digit_is_read_the_right_way_up() {
    let killer = generated("--variant killer");
    let picture = in_colours(killer["rules"].as_array().unwrap());
    let read = run("convert --to json", file_of(&picture, ImageFormat::Png));
    assert_eq!(read.json()[0]["rules"], killer["rules"], "{read:?}");
}

#[test]
fn a_screenshot_of_a_small_killer_is_read() {
    let puzzle = generated("--variant killer --box 2x3");
    let [light, dark, _] = files_of(&puzzle);
    for file in [light, dark] {
        assert_eq!(run("convert --to json", file).json()[0]["rules"], puzzle["rules"]);
    }
}

#[test]
fn the_example_of_a_killer_is_its_json() {
    let example = |name: &str| {
        std::fs::read(format!("{}/../../examples/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
    };
    let [photo, typed] =
        ["killer.jpg", "killer.json"].map(|name| run("convert --to json", example(name)));
    assert_eq!(photo.json()[0]["rules"], typed.json()[0]["rules"]);
    assert!(photo.err.contains("Digits in a cage"), "{photo:?}");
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
    let cells = ["r1c2", "r1c5", "r1c8", "r2c3", "r2c7", "r3c1", "r3c5", "r3c9"];
    let odd = json!({"rule": "extra-region", "cells": cells});
    let [file, ..] = files_of(&json!({"puzzle": ".".repeat(27) + &LEETCODE[27..], "rules": [odd]}));
    assert!(run("solve", file).err.contains("'disjoint-groups'; give that with --rules"));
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

/// A jigsaw with thin lines of one grey, and a colour for each region by its number.
fn tinted(puzzle: &Value, line: u8, ground_of: impl Fn(usize) -> [usize; 3]) -> RgbImage {
    const CELL: u32 = 45;
    let regions = puzzle["rules"][0]["regions"].as_array().unwrap();
    let printed = drawn(puzzle["puzzle"].as_str().unwrap());
    RgbImage::from_fn(11 * CELL, 11 * CELL, |x, y| {
        let cell = json!({"row": y / CELL, "column": x / CELL});
        let region = regions.iter().position(|own| own.as_array().unwrap().contains(&cell));
        let is_inside = [x, y].iter().all(|at| (CELL..=10 * CELL).contains(at));
        let is_near_the_middle = [x, y].iter().all(|at| (6..CELL - 6).contains(&(at % CELL)));
        match region {
            _ if is_inside && (x % CELL == 0 || y % CELL == 0) => image::Rgb([line; 3]),
            None => image::Rgb([255; 3]),
            Some(region) => {
                let ink = printed.get_pixel(x + 22 - CELL, y + 22 - CELL)[0];
                let light = if is_near_the_middle { usize::from(ink) } else { 255 };
                image::Rgb(ground_of(region).map(|channel| (channel * light / 255) as u8))
            }
        }
    })
}

#[test]
fn regions_that_only_their_colours_show_are_read() {
    let puzzle = generated("--variant jigsaw");
    let pale = |region: usize| [255 - 30 * (region % 3), 255 - 30 * (region / 3), 215];
    let screen = tinted(&puzzle, 60, pale);
    let photo = file_of(&photographed(&screen, 8.0), ImageFormat::Jpeg);
    for file in [file_of(&screen, ImageFormat::Png), photo] {
        let read = run("convert --to json", file).json().remove(0);
        assert_eq!((&read["puzzle"], &read["rules"]), (&puzzle["puzzle"], &puzzle["rules"]));
    }
}

#[test]
fn grey_lines_are_found_between_colours_that_are_just_as_bright() {
    let puzzle = generated("--variant jigsaw");
    // Green makes up for the red, so that each colour has the lines' grey of 150.
    let strong = |region: usize| [30 * region, (12_200 - 900 * region) / 59, 255];
    let screen = tinted(&puzzle, 150, strong);
    let read = run("convert --to json", file_of(&screen, ImageFormat::Png)).json().remove(0);
    assert_eq!((&read["puzzle"], &read["rules"]), (&puzzle["puzzle"], &puzzle["rules"]));
}
