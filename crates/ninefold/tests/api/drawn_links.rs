//! SudokuPad links for the puzzles that f-puzzles cannot state: drawn, told, and read back.

use crate::drawing::svg;
use crate::support::puzzle;
use ninefold::format::{Format, Reader, Record};
use ninefold::{Puzzle, Status};
use serde_json::{Value, json};

const START: &str = "https://sudokupad.app/scl";

fn table(name: &str, cells: &[&str]) -> Value {
    json!({"rule": "pair-table", "name": name, "allowed": [[4, 2], [1, 3]], "cells": cells})
}

/// A puzzle with these rules, and one that f-puzzles lacks.
fn variant(givens: &str, mut rules: Vec<Value>) -> Puzzle {
    rules.push(table("halves", &["r1c1", "r1c2"]));
    puzzle(&json!({"puzzle": givens, "rules": rules}).to_string())
}

/// The document in a puzzle's link, which must read back as the same puzzle.
#[track_caller]
fn drawn(original: &Puzzle) -> Value {
    let link = Format::SudokuPad.write(&Record::new(original.clone()));
    assert_eq!(&puzzle(&link), original);
    let packed = link.trim().strip_prefix(START).unwrap().replace("%2B", "+").replace("%2F", "/");
    let text = String::from_utf16(&lz_str::decompress_from_base64(&packed).unwrap()).unwrap();
    serde_json::from_str(&text).unwrap()
}

fn rules_text(document: &Value) -> &str {
    document["metadata"]["rules"].as_str().unwrap()
}

#[test]
fn a_rule_goes_as_its_drawing_and_its_sentence() {
    let original = variant("...31...2......4", Vec::new());
    let document = drawn(&original);
    assert!(rules_text(&document).starts_with(&original.rules().sentences()[0]));
    assert_eq!(document["lines"][0]["wayPoints"][0], json!([0.5, 0.5]));
    assert_eq!(document["cells"][0][3], json!({"value": "3"}));
    assert_eq!(document["regions"][1], json!([[0, 2], [0, 3], [1, 2], [1, 3]]));
    assert_eq!(document["metadata"]["solution"], "4213134224313124");
    assert_eq!(drawn(&variant(&".".repeat(16), Vec::new()))["metadata"]["solution"], Value::Null);
}

#[test]
fn every_example_in_the_manual_can_be_published() {
    for (name, example) in crate::drawing::manual::examples() {
        let link = Format::SudokuPad.write(&Record::new(example.clone()));
        assert!(link.starts_with("https://sudokupad.app/"), "{name:?}: {link}");
        let foreign = ninefold::Rule::from_json(&table("halves", &["r1c1", "r1c2"])).unwrap();
        drawn(&example.with_rules([foreign]).unwrap());
    }
}

#[test]
fn the_text_says_which_drawing_is_which() {
    let whisper = json!({"rule": "whisper", "difference": 2, "cells": ["r3c1", "r3c2"]});
    let rules = vec![whisper, table("others", &["r2c1", "r2c2"])];
    let document = drawn(&variant(&".".repeat(16), rules));
    let endings = ["Such lines are green.", "Where: r2c1 r2c2.", "Where: r1c1 r1c2."];
    let lines: Vec<&str> = rules_text(&document).lines().collect();
    assert!(lines.iter().zip(endings).all(|(line, ending)| line.ends_with(ending)), "{lines:?}");
}

#[test]
fn a_setters_sentence_for_a_formula_gets_its_cells_beside_another_shade() {
    let formula =
        |text, sentence| json!({"rule": "formula", "formula": text, "sentence": sentence});
    let rules = vec![formula("r3c1 < r4c3", "Less."), formula("r3c2 > r4c4", "More.")];
    let document = drawn(&variant(&".".repeat(16), rules));
    assert!(rules_text(&document).contains("Less. Where: r3c1 r4c3."), "{document}");
}

#[test]
fn what_a_drawing_leaves_open_is_told() {
    for (items, told) in [
        ("Thermo~R1C1~R1C3", "r1c1 r1c3"),
        ("Thermo~R1C1~R1C3.~R1C1_1_3", "r1c1"),
        ("Cage~3~R1C1~R1C2.Cage~4~R1C1~R2C1", "3: r1c1 r1c2; 4: r1c1 r2c1"),
        ("RegionSumLine~R1C2~R1C3~R2C3~R2C2~R1C2", "r1c2 r1c3 r2c3 r2c2 r1c2"),
    ] {
        let document = drawn(&puzzle(&format!(".Shape~4x4.{items}")));
        assert!(rules_text(&document).contains(&format!("To be clear: {told}.")), "{document}");
    }
    let clues = drawn(&puzzle(".Shape~4x4.XSum~R1~7~.Skyscraper~R1~2~"));
    assert_ne!(clues["overlays"][0]["center"], clues["overlays"][1]["center"]);
}

#[test]
fn spare_digits_and_a_sukaku_are_published() {
    let spare =
        drawn(&puzzle(&json!({"puzzle": "6...............", "digits": "1..6"}).to_string()));
    assert!(rules_text(&spare).contains("1 to 6"));
    let mut marks = [ninefold::Shape::new(2, 2).unwrap().digits(); 16];
    marks[5].remove(ninefold::Digit::new(2).unwrap());
    let sukaku = variant(&".".repeat(16), Vec::new()).with_sukaku(&marks).unwrap();
    assert_eq!(drawn(&sukaku)["cells"][1][1], json!({"centremarks": ["1", "3", "4"]}));
}

#[test]
fn a_link_that_was_changed_is_refused() {
    let original = drawn(&variant("...31...2......4", Vec::new()));
    let changes: [fn(&mut Value); 4] = [
        |document| document["cells"][0][0] = json!({"value": "4"}),
        |document| document["lines"] = json!([]),
        |document| document["metadata"]["rules"] = "Normal rules apply.".into(),
        |document| document["ninefoldPuzzle"] = Value::Null,
    ];
    for change in changes {
        let mut document = original.clone();
        change(&mut document);
        let link = format!("{START}{}", lz_str::compress_to_base64(document.to_string().as_str()));
        assert_eq!(link.parse::<Puzzle>().unwrap_err().status(), Status::Unsupported);
    }
}

#[test]
fn the_title_comes_back() {
    let record = Record::new(variant(&".".repeat(16), Vec::new())).with_title("Halves");
    let link = Format::SudokuPad.write(&record);
    assert_eq!(Reader::from_text(&link).only_record().unwrap().title(), Some("Halves"));
}

#[test]
fn a_setters_own_sentence_and_colour_are_published() {
    let rule = json!({"rule": "renban", "cells": ["r1c1", "r1c2"], "sentence": "Runs.", "colour": "#ff0000"});
    let document = drawn(&puzzle(&json!({"puzzle": ".".repeat(16), "rules": [rule]}).to_string()));
    assert_eq!(rules_text(&document), "Runs. Such lines are red.");
    assert_eq!(document["lines"][0]["color"], "#ff0000");
}

#[test]
fn overlapping_grids_keep_their_holes_and_their_own_rows() {
    let twin = puzzle(&json!({"puzzle": ".".repeat(153), "grids": ["r1c1", "r7c7"]}).to_string());
    let full = ninefold::Solver::new().first(true).solve(&twin).solution().unwrap().clone();
    let document = drawn(&full.into());
    assert_eq!(&document["metadata"]["solution"].as_str().unwrap()[9..15], "......");
    let houses = document["cages"].as_array().unwrap();
    assert_eq!(houses.len(), 36);
    assert!(houses.iter().all(|house| house["cells"].as_array().unwrap().len() == 9));
}

#[test]
fn shaded_rules_with_one_sentence_show_which_cells_go_together() {
    let with = |formulas: [&str; 2]| {
        let rule = |own| json!({"rule": "formula", "formula": own, "sentence": "Pairs make 5."});
        variant("................", formulas.map(rule).to_vec())
    };
    let across = with(["r2c1 + r2c2 == 5", "r3c1 + r3c2 == 5"]);
    let down = with(["r2c1 + r3c1 == 5", "r2c2 + r3c2 == 5"]);
    assert_ne!(svg(&across), svg(&down));
    assert_ne!(drawn(&across)["overlays"], drawn(&down)["overlays"]);
    assert!(ninefold::format::list_rules(&down.rules()).contains("r2c1 r3c1"));

    let apart = with(["r2c1 + r2c2 == 5", "r4c1 + r4c2 == 5"]);
    assert!(!svg(&apart).contains("small letter"));
}

#[test]
fn the_members_of_an_all_of_are_told_one_by_one() {
    let members = vec![
        json!({"rule": "thermometer", "cells": ["r2c1", "r2c2"]}),
        json!({"rule": "white-dot", "cells": ["r3c1", "r3c2"]}),
    ];
    let together = variant("................", vec![json!({"rule": "all-of", "rules": members})]);
    let apart = variant("................", members);
    assert_eq!(rules_text(&drawn(&together)), rules_text(&drawn(&apart)));
    assert_eq!(svg(&together), svg(&apart));
}
