//! The links and the JSON of f-puzzles, SudokuPad and SudokuMaker.

mod meanings;

use super::*;
use ninefold::format::{Loss, ParseErrorKind};
use ninefold::rules::Unapplied;
use proptest::prelude::*;
use serde_json::{Value, json};

fn with(mut object: Value, keys: Value) -> Value {
    object.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    object
}

fn packed(text: impl ToString) -> String {
    lz_str::compress_to_base64(text.to_string().as_str())
}

/// A 4×4 with a given 1 in r1c1, and a player's 2 beside it.
fn fpuzzles_json(keys: Value) -> Value {
    let mut grid = vec![vec![json!({}); 4]; 4];
    grid[0][0] = json!({"value": 1, "given": true});
    grid[0][1] = json!({"value": 2});
    with(json!({"size": 4, "grid": grid}), keys)
}

fn fpuzzles(keys: Value) -> String {
    format!("https://www.f-puzzles.com/?load={}", packed(fpuzzles_json(keys)))
}

/// A 4×4 with its boxes and these rules.
fn sudokumaker(rules: Value) -> String {
    let boxes = json!({"type": 1, "regions": [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3]});
    let rules = [&[json!({"type": 0}), boxes], &rules.as_array().unwrap()[..]].concat();
    let puzzle = json!({"size": 4, "cells": [{"value": 1, "given": true}], "constraints": rules});
    let json = json!({"formatVersion": "1.5.0", "puzzle": puzzle}).to_string();
    format!("https://sudokumaker.app/?puzzle={}", lz_str::compress_to_encoded_uri_component(&json))
}

fn unapplied(text: &str) -> Vec<Unapplied> {
    puzzle(text).rules().unapplied().cloned().collect()
}

#[test]
fn every_way_to_carry_fpuzzles_json_gives_one_puzzle() {
    let json = fpuzzles_json(json!({"killercage": [{"cells": ["R2C1", "R2C2"], "value": "7"}]}));
    let payload = packed(&json);
    for text in [
        format!("{json}"),
        format!("{json:#}"),
        format!("f-puzzles.com/?load={payload}"),
        format!("https://f-puzzles.com/?load={}", payload.replace('+', " ")),
        format!("https://sudokupad.app/fpuz{}", payload.replace('/', "%2F")),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{payload}"),
    ] {
        assert_rules(&text, json!([{"rule": "cage", "sum": 7, "cells": ["r2c1", "r2c2"]}]));
        assert_eq!(puzzle(&text).givens().to_string(), "1...............");
    }
}

#[test]
fn an_arrows_line_starts_on_its_circle() {
    let link =
        fpuzzles(json!({"arrow": [{"cells": ["R2C1"], "lines": [["R2C1", "R3C2", "R3C3"]]}]}));
    assert_rules(&link, json!([{"rule": "arrow", "circle": ["r2c1"], "shaft": ["r3c2", "r3c3"]}]));
}

#[test]
fn an_outside_clue_looks_inwards() {
    let link = fpuzzles(json!({"xsum": [{"cell": "R5C2", "value": "6"}]}));
    let cells = ["r4c2", "r3c2", "r2c2", "r1c2"];
    assert_rules(&link, json!([{"rule": "x-sum", "sum": 6, "cells": cells}]));
}

#[test]
fn non_consecutive_with_dots_is_their_negative() {
    assert_rules(&fpuzzles(json!({"nonconsecutive": true})), json!(["non-consecutive"]));
    assert_rules(
        &fpuzzles(json!({"nonconsecutive": true, "difference": [{"cells": ["R1C1", "R1C2"]}]})),
        json!([
            {"rule": "white-dot", "cells": ["r1c1", "r1c2"]},
            {"rule": "negative-kropki", "ratios": []},
        ]),
    );
}

#[test]
fn an_unknown_key_is_unsupported_by_name() {
    assert_unsupported(&fpuzzles(json!({"fortress": [{"cell": "R1C1"}]})), "'fortress'");
    assert_unsupported(&fpuzzles(json!({"antiqueen": true})), "'antiqueen'");
}

#[test]
fn a_cell_outside_the_grid_is_malformed() {
    assert_malformed(&fpuzzles(json!({"odd": [{"cell": "R5C1"}]})), "r5c1 is outside the 4×4 grid");
    assert_malformed(&sudokumaker(json!([{"type": 101, "cells": [16]}])), "r5c1 is outside");
}

#[test]
fn prose_is_kept_as_unapplied_with_the_stored_solution() {
    let solution = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];
    let link = fpuzzles(json!({"ruleset": "Corners are odd.", "solution": solution}));
    let prose = "Corners are odd.".to_owned();
    assert_eq!(unapplied(&link), [Unapplied { prose, drawings: false, solution: solution.into() }]);
    let mut reader = Reader::from_text(&link);
    assert_eq!(reader.by_ref().count(), 1);
    assert_eq!(reader.losses(), [Loss::UnappliedRules]);
}

#[test]
fn prose_that_states_only_the_classic_rules_is_applied() {
    assert_eq!(unapplied(&fpuzzles(json!({"ruleset": "Normal sudoku rules apply."}))), []);
    assert_ne!(unapplied(&fpuzzles(json!({"ruleset": "Normal sudoku rules do not apply."}))), []);
}

#[test]
fn a_drawing_is_unapplied_unless_it_shows_a_stated_rule() {
    let line = json!([{"lines": [["R2C1", "R2C2"]]}]);
    assert!(unapplied(&fpuzzles(json!({"line": line})))[0].drawings);
    assert_eq!(unapplied(&fpuzzles(json!({"line": line, "renban": line}))), []);
}

#[test]
fn a_short_id_is_unsupported() {
    assert_unsupported("https://sudokupad.app/sclabc1234", "short id 'sclabc1234'");
    assert_unsupported("https://f-puzzles.com/?id=y2abcdef", "short id 'y2abcdef'");
}

#[test]
fn a_link_that_is_cut_short_is_malformed() {
    let link = fpuzzles(json!({"antiking": true}));
    assert_malformed(&link[..link.len() - 20], "cut short");
}

#[test]
fn a_link_has_the_limit_of_a_record_once_unpacked() {
    let link = fpuzzles(json!({"title": "a".repeat(1 << 20)}));
    assert!(link.len() < 4000);
    assert_eq!(link.parse::<Puzzle>().unwrap_err().kind(), ParseErrorKind::TooLarge);
}

#[test]
fn sudokupads_own_form_states_regions_and_cages() {
    let row = |row: u32| json!([[row, 0], [row, 1], [row, 2], [row, 3]]);
    let regions = json!([row(0), row(1), row(2), row(3)]);
    let mut cells = vec![vec![json!({}); 4]; 4];
    cells[0][1] = json!({"value": 3});
    let cages = json!([{"cells": [[1, 0], [1, 1]], "value": "7"}]);
    let long = json!({"cells": cells, "regions": regions, "cages": cages}).to_string();
    let short = format!(
        "{{ce:[[,{{v:3}},,],[,,,],[,,,],[,,,]],re:{regions},ca:[{{ce:[[1,0],[1,1]],v:'7'}}]}}"
    );
    for text in [long, short] {
        let link = format!("https://sudokupad.app/scl{}", packed(text));
        assert_eq!(rule_names(Reader::from_text(&link)), ["jigsaw cage"]);
        assert_eq!(puzzle(&link).givens().to_string(), ".3..............");
    }
}

#[test]
fn sudokupads_lines_are_only_drawings() {
    let lines = json!([{"wayPoints": [[0.5, 0.5], [0.5, 1.5]]}]);
    let json = json!({"cells": vec![vec![json!({}); 4]; 4], "lines": lines});
    assert!(unapplied(&format!("https://sudokupad.app/scl{}", packed(json)))[0].drawings);
}

#[test]
fn sudokumaker_numbers_its_edges_corners_and_outer_cells() {
    assert_rules(
        &sudokumaker(json!([
            {"type": 202, "clues": [{"edge": 9, "value": 5}, {"edge": 13, "value": 5}]},
            {"type": 303, "clues": [{"corner": 12, "digits": [4]}]},
            {"type": 500, "clues": [{"outerCell": 3, "diagonal": 1, "value": 5}]},
        ])),
        json!([
            {"rule": "xv", "sum": 5, "cells": ["r2c1", "r2c2"]},
            {"rule": "xv", "sum": 5, "cells": ["r2c2", "r3c2"]},
            {"rule": "quadruple", "digits": [4], "cells": ["r2c2", "r2c3", "r3c2", "r3c3"]},
            {"rule": "little-killer", "sum": 5, "cells": ["r1c2", "r2c1"]},
        ]),
    );
}

#[test]
fn sudokumakers_disabled_rules_are_skipped() {
    let link = sudokumaker(json!([{"type": 12, "disabled": true}, {"type": 13}]));
    assert_rules(&link, json!(["anti-knight"]));
}

#[test]
fn sudokumakers_rare_rules_are_read() {
    let cases = [
        (json!({"type": 16, "groups": [2, 12, 16]}), json!("global-entropy")),
        (json!({"type": 16, "groups": [18, 4, 8]}), json!("global-modulus")),
        (
            json!({"type": 304, "cages": [{"value": "12", "cells": [1, 2]}]}),
            json!({"rule": "look-and-say", "clue": "12", "cells": ["r1c2", "r1c3"]}),
        ),
        (
            json!({"type": 306, "cells": [1, 6]}),
            json!({"rule": "counting-circles", "cells": ["r1c2", "r2c3"]}),
        ),
        (
            json!({"type": 405, "lines": [[0, 1, 2]]}),
            json!({"rule": "formula", "formula": "b - a == c - b", "cells": ["r1c1", "r1c2", "r1c3"]}),
        ),
        (
            json!({"type": 504, "clues": [{"value": 3, "outerCell": 12}]}),
            json!({"rule": "numbered-room", "digit": 3, "cells": ["r2c1", "r2c2", "r2c3", "r2c4"]}),
        ),
    ];
    for (theirs, ours) in cases {
        assert_rules(&sudokumaker(json!([theirs])), json!([ours]));
    }
    // Every square has a 1 or a 2. The first is its box, so the two middle cells of the top rows decide.
    let own_groups = puzzle(&sudokumaker(json!([{"type": 16, "groups": [6]}])));
    let breaks = |grid: &str| !own_groups.rules().violations(&grid.parse().unwrap()).is_empty();
    assert!(breaks("1342243131244213") && !breaks("1324423113424231"));
}

#[test]
fn sudokumakers_other_rules_are_unsupported_by_name() {
    let custom = json!([{"type": 1000, "definition": {"name": "Chess"}}]);
    assert_unsupported(&sudokumaker(custom), "custom code 'Chess'");
    assert_unsupported(&sudokumaker(json!([{"type": 306}])), "'counting circles'");
    assert_unsupported(&sudokumaker(json!([{"type": 777}])), "'type 777'");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_link_unpacks_to_what_was_packed(title in "[abé€😀]{1,300}") {
        let link = fpuzzles(json!({"title": title}));
        let record = Reader::from_text(&link).only_record()?;
        prop_assert_eq!(record.title(), Some(&*title));
    }
}
