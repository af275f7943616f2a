//! What we write for another program is the same puzzle there, to its players and to its solver.

use crate::support::puzzle;
use ninefold::format::{Format, Record};
use ninefold::{Puzzle, Solver, Status};
use serde_json::{Value, json};

fn variant(rules: Value) -> Puzzle {
    puzzle(&json!({"puzzle": ".".repeat(16), "rules": rules}).to_string())
}

fn written(format: Format, puzzle: &Puzzle) -> String {
    format.write(&Record::new(puzzle.clone()))
}

/// The JSON in a puzzle's link, which must read back with nothing unapplied and as many solutions.
#[track_caller]
fn linked(original: &Puzzle) -> Value {
    let link = written(Format::FPuzzles, original);
    let again = puzzle(&link);
    assert!(!again.has_unapplied(), "{again:?}");
    let count = |puzzle| Solver::new().count(puzzle, 300).solutions();
    assert_eq!(count(&again), count(original));
    let packed = link.trim().split_once("load=").unwrap().1;
    let text = String::from_utf16(&lz_str::decompress_from_base64(packed).unwrap()).unwrap();
    serde_json::from_str(&text).unwrap()
}

/// The value of a key in each item of a list.
fn each(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[key].clone()).collect()
}

/// Each text with its first cell, as in `R1C1 a`.
fn texts(json: &Value) -> Vec<String> {
    let describe = |text: &Value| {
        let [cell, value] = [&text["cells"][0], &text["value"]].map(|part| part.as_str().unwrap());
        format!("{cell} {}", value.trim())
    };
    json["text"].as_array().unwrap().iter().map(describe).collect()
}

fn says(json: &Value, sentence: &str) -> bool {
    json["ruleset"].as_str().unwrap().lines().any(|line| line == sentence)
}

#[track_caller]
fn assert_refused(format: Format, text: &str, rule: &str) {
    let error = format.check(&puzzle(text)).unwrap_err();
    assert!(error.to_string().contains(&format!("'{rule}'")), "{error}");
}

#[test]
fn greater_than_signs_are_drawn_as_signs() {
    let items = ["R1C1~R1C2", "R1C3~R1C2", "R1C2~R2C2", "R3C2~R2C2"];
    let signs = puzzle(&format!(".Shape~4x4.GreaterThan~{}", items.join(".GreaterThan~")));
    let json = linked(&signs);
    assert_eq!(each(&json["text"], "value"), json!([">", "<", "∨", "∧"]));
    assert_eq!(json["text"][0]["cells"], json!(["R1C1", "R1C2"]));
    assert_eq!(json["slowthermometer"][0]["lines"], json!([["R1C2", "R1C1"]]));
    assert!(["thermometer", "line", "circle"].iter().all(|&key| json[key].is_null()));
    assert_eq!(puzzle(&written(Format::SudokuPad, &signs)), signs);
}

#[test]
fn a_link_has_the_solution_if_there_is_just_one() {
    assert_eq!(
        linked(&puzzle("...31...2......4"))["solution"],
        json!([4, 2, 1, 3, 1, 3, 4, 2, 2, 4, 3, 1, 3, 1, 2, 4])
    );
    assert_eq!(linked(&puzzle("...31...2......."))["solution"], Value::Null);
}

#[test]
fn a_sign_does_not_pass_for_a_v() {
    let json = linked(&puzzle(".Shape~4x4.GreaterThan~R1C1~R2C1.V~R1C2~R2C2"));
    assert_eq!(each(&json["circle"], "cells"), json!([["R1C1", "R2C1"]]));
}

#[test]
fn a_thermometers_branch_has_no_bulb_of_its_own() {
    let json = linked(&puzzle(".Shape~4x4.Thermo~R2C2~R3C2.Thermo~R2C1~R2C2~R2C3"));
    let lines = json!([[["R2C1", "R2C2", "R3C2"]], [["R2C1", "R2C2", "R2C3"]]]);
    assert_eq!(each(&json["thermometer"], "lines"), lines);
}

#[test]
fn allowed_digits_are_shown_as_their_sentence_says() {
    let allowed = |cell, digits| json!({"rule": "allowed-digits", "cell": cell, "digits": digits});
    let json = linked(&variant(json!([allowed("r1c1", [1, 2]), allowed("r1c2", [3, 1])])));
    let marks = json!({"givenPencilMarks": [1, 2], "centerPencilMarks": [1, 2]});
    assert_eq!(json["grid"][0][0], marks);
    assert_eq!(json["odd"], json!([{"cell": "R1C2"}]));
}

#[test]
fn each_kind_of_outside_clue_has_its_own_look_and_place() {
    let json = linked(&puzzle(".Shape~4x4.Sandwich~0~R1.XSum~R1~7~.Skyscraper~R2~2~"));
    assert_eq!(each(&json["circle"], "cells"), json!([["R1C0"]]));
    assert_eq!(each(&json["rectangle"], "cells"), json!([["R2C0"]]));
    assert_eq!(json["sandwichsum"][0]["cell"], "R1C5");
    assert!(says(&json, "X-sums are in circles."));
    assert!(says(&json, "Skyscraper numbers are in squares."));
}

#[test]
fn lines_can_be_told_apart() {
    let json = linked(&puzzle(".Shape~4x4.Whisper~2~R1C1~R1C2.Whisper~3~R3C1~R3C2"));
    assert_eq!(each(&json["line"], "outlineC"), json!(["#67F067", "#FF9A00"]));
    assert!(says(&json, "Whisper lines of 3 or more are orange."));
    for other in ["Renban~R1C2~R2C2", "Zipper~R1C2~R1C1"] {
        let json = linked(&puzzle(&format!(".Shape~4x4.Renban~R1C1~R1C2.{other}")));
        assert_eq!(each(&json["line"], "width"), json!([0.4, 0.27]));
    }
}

#[test]
fn a_lockout_has_diamonds_and_the_difference_that_solvers_give_it() {
    let json = linked(&puzzle(".Shape~6x6.Lockout~3~R1C1~R1C2~R1C3"));
    assert_eq!(each(&json["rectangle"], "angle"), json!([45, 45]));
    assert_refused(Format::FPuzzles, ".Shape~6x6.Lockout~2~R1C1~R1C2~R1C3", "lockout");
}

#[test]
fn notes_say_what_an_outline_or_a_shade_cannot() {
    let notes = |rules: Value| texts(&linked(&variant(rules)));
    let clone = json!({"rule": "clone", "cells": ["r1c1"], "copy": ["r3c3"]});
    assert_eq!(notes(json!([clone])), ["R1C1 A", "R3C3 A"]);
    assert_eq!(notes(json!([clone, {"rule": "odd", "cell": "r1c1"}]))[0], "R1C1 A,odd");
    let cage = json!({"rule": "cage", "sum": 5, "cells": ["r1c1", "r3c3"]});
    assert_eq!(notes(json!([cage])), ["R1C1 a", "R3C3 a"]);
    let pill = json!({"rule": "arrow", "circle": ["r1c2", "r2c1"], "shaft": ["r3c1"]});
    assert_eq!(notes(json!([pill])), ["R1C2 ×10", "R2C1 ×1"]);
}

#[test]
fn a_small_extra_region_is_a_cage_with_no_sum() {
    let json = linked(&puzzle(".Shape~4x4.AllDifferent~R2C2~R2C3~R3C3"));
    assert_eq!(json["killercage"], json!([{"cells": ["R2C2", "R2C3", "R3C3"]}]));
}

#[test]
fn a_grid_without_boxes_has_no_regions() {
    let json = linked(&puzzle(".Shape~5x5.~R1C1_1"));
    assert_eq!(json["grid"][1][1], json!({"region": null}));
}

#[test]
fn f_puzzles_refuses_what_would_look_like_another_puzzle() {
    for (items, rule) in [
        ("Thermo~R1C1~R1C3", "thermometer"),
        ("WhiteDot~R1C1~R1C2.BlackDot~R1C2~R1C1", "black-dot"),
        ("XSum~R1~7~.Skyscraper~R1~2~", "skyscraper"),
        ("Cage~3~R1C1~R1C2.Cage~4~R1C1~R2C1", "cage"),
        ("RegionSumLine~R1C2~R1C3~R2C3~R2C2~R1C2", "region-sum"),
    ] {
        assert_refused(Format::FPuzzles, &format!(".Shape~4x4.{items}"), rule);
    }
    linked(&puzzle(".Shape~4x4.Thermo~R1C1~R2C3.Renban~R4C2~R4C1~R4C3"));
}

#[test]
fn the_quadruples_of_a_corner_become_one() {
    let two = puzzle(".Shape~4x4.Quad~R2C1~1~2.Quad~R2C1~2~2~3");
    assert_eq!(written(Format::Iss, &two), ".Shape~4x4.Quad~R2C1~1~2~2~3\n");
    assert_eq!(each(&linked(&two)["quadruple"], "values"), json!([[1, 2, 2, 3]]));
    assert_refused(Format::Iss, ".Quad~R2C1~1~2~3.Quad~R2C1~4~5", "quadruple");
}

#[test]
fn iss_is_given_no_clue_that_would_replace_another() {
    let both = |first: &str, second: &str| {
        puzzle(first).with_rules(puzzle(second).rules().iter().cloned()).unwrap()
    };
    let killers = both(".Shape~4x4.LittleKiller~4~R3C1", ".Shape~4x4.LittleKiller~5~R3C1");
    assert_eq!(written(Format::Iss, &killers), ".Shape~4x4.LittleKiller~4~R3C1.Sum~5~R3C1~R4C2\n");
    assert!(Format::Iss.check(&both(".Sandwich~5~R1", ".Sandwich~6~R1")).is_err());
    assert!(Format::Iss.check(&both(".XSum~R1~7~", ".XSum~R1~8~")).is_err());
}

#[test]
fn prose_that_a_puzzle_needs_is_never_dropped() {
    let rules = json!([{"rule": "unapplied", "prose": "Corners are odd."}]);
    let needless = puzzle(&json!({"puzzle": "...31...2......4", "rules": rules}).to_string());
    let needed = variant(rules);
    for format in [Format::Iss, Format::Line, Format::Rows] {
        assert_eq!(format.check(&needed).unwrap_err().status(), Status::Unsupported);
        assert_eq!(written(format, &needed), "-\tunsupported\n");
        assert_eq!(puzzle(&written(format, &needless)).givens(), needless.givens());
    }
}

#[test]
fn no_format_writes_a_control_character_raw() {
    let text: String = ('\0'..='\u{9f}').filter(|c| c.is_control()).chain(['\u{202e}']).collect();
    let table =
        json!({"rule": "pair-table", "name": text, "allowed": [[1, 2]], "cells": ["r1c1", "r1c2"]});
    for rule in [table, json!({"rule": "unapplied", "prose": text})] {
        let original = variant(json!([rule]));
        let record = Record::new(original.clone()).with_title(&text).with_comment(&text);
        let outputs = Format::ALL.iter().map(|format| format.write(&record));
        for output in outputs.chain([original.to_line(), original.to_plainest(None)]) {
            let is_raw = |c: char| text.contains(c) && !matches!(c, '\n' | '\t');
            assert!(!output.contains(is_raw), "{output:?}");
        }
        assert_eq!(puzzle(&Format::Json.write(&record)), original);
    }
}
