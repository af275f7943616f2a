//! Rules that mean something else in an editor than their names suggest.

use super::*;
use ninefold::Solver;
use std::ops::ControlFlow;

fn solutions(text: &str) -> Vec<Vec<u8>> {
    let mut all = Vec::new();
    Solver::new().for_each_solution(&puzzle(text), 1000, |grid| {
        all.push(grid.values().to_vec());
        ControlFlow::Continue(())
    });
    all.sort_unstable();
    all
}

/// `holds` is given the digits in reading order, and must pick some of the grids but not all.
#[track_caller]
fn assert_means(rules: Value, holds: impl Fn(&[u8]) -> bool) {
    let mut expected = solutions(&sudokumaker(json!([])));
    expected.retain(|digits| holds(digits));
    assert!((1..72).contains(&expected.len()), "{}", expected.len());
    assert_eq!(solutions(&sudokumaker(rules)), expected);
}

fn maker_json(puzzle: Value) -> String {
    let empty = json!({"cells": [], "constraints": [{"type": 1}, {"type": 2003}]});
    json!({"formatVersion": "1.5.0", "puzzle": with(empty, puzzle)}).to_string()
}

/// A 4×4 with its boxes, in SudokuPad's own form.
fn scl(keys: Value) -> String {
    let square = |r: u32, c: u32| json!([[r, c], [r, c + 1], [r + 1, c], [r + 1, c + 1]]);
    let regions = [square(0, 0), square(0, 2), square(2, 0), square(2, 2)];
    let json = json!({"cells": vec![vec![json!({}); 4]; 4], "regions": regions});
    format!("https://sudokupad.app/scl{}", packed(with(json, keys)))
}

fn hidden_house(cells: Value) -> Value {
    json!({"cells": cells, "hidden": true, "unique": true, "type": "rowcol"})
}

#[test]
fn a_custom_grid_has_nine_digits_unless_it_says_otherwise() {
    let grid = json!({"type": "custom", "width": 6, "height": 6});
    assert_eq!(puzzle(&maker_json(grid.clone())).shape().digit_count(), 9);
    assert_eq!(puzzle(&maker_json(with(grid, json!({"maxDigit": 6})))).shape().digit_count(), 6);
    let oblong = json!({"type": "custom", "width": 6, "maxDigit": 6});
    assert_unsupported(&maker_json(oblong.clone()), "a 9×6 grid with the digits 1-6");
    let from_zero = puzzle(&maker_json(with(
        oblong,
        json!({"height": 4, "minDigit": 0, "constraints": [{"type": 2003}]}),
    )))
    .shape();
    assert_eq!((from_zero.rows(), from_zero.columns(), from_zero.digit_count()), (4, 6, 7));
}

#[test]
fn renban_lines_of_one_rule_are_one_where_they_meet() {
    let is_run = |mut digits: Vec<u8>| {
        digits.sort_unstable();
        digits.windows(2).all(|pair| pair[0] + 1 == pair[1])
    };
    let branch = json!([{"type": 400, "lines": [[4, 5, 6], [5, 9]]}]);
    assert_means(branch, |d| is_run(vec![d[4], d[5], d[6], d[9]]));
    let chain = json!([{"type": 400, "lines": [[5, 6], [14, 15], [6, 10]]}]);
    assert_means(chain, |d| is_run(vec![d[5], d[6], d[10]]) && is_run(vec![d[14], d[15]]));
    let apart = json!([{"type": 400, "lines": [[5, 6]]}, {"type": 400, "lines": [[6, 10]]}]);
    assert_means(apart, |d| is_run(vec![d[5], d[6]]) && is_run(vec![d[6], d[10]]));
}

#[test]
fn a_region_sum_line_may_loop_and_branch() {
    let lines = |lines: Value| json!([{"type": 404, "lines": lines}]);
    assert_means(lines(json!([[1, 2, 6, 5, 1]])), |d| d[1] + d[5] == d[2] + d[6]);
    assert_means(lines(json!([[7, 6, 5], [6, 10]])), |d| d[7] + d[6] == d[5] && d[5] == d[10]);
    assert_means(lines(json!([[1, 2], [5, 1], [2, 7]])), |d| d[5] + d[1] == d[2] + d[7]);
    let plain = json!([{"rule": "region-sum", "cells": ["r1c1", "r1c2", "r1c3", "r2c3", "r3c3"]}]);
    assert_rules(&sudokumaker(lines(json!([[0, 1, 2, 6, 10]]))), plain);
}

#[test]
fn a_region_sum_line_may_pool_its_visits() {
    let line = json!([{"type": 404, "lines": [[1, 2, 6, 5]], "singleRegionTotals": true}]);
    assert_means(line, |d| d[1] + d[5] == d[2] + d[6]);
}

#[test]
fn a_dot_excuses_its_edge_from_non_consecutive() {
    let white = json!({"type": 200, "clues": [{"edge": 1, "value": 1}]});
    assert_rules(
        &sudokumaker(json!([{"type": 15}, white])),
        json!([
            {"rule": "white-dot", "cells": ["r1c1", "r1c2"]},
            {"rule": "negative-kropki", "ratios": []},
        ]),
    );
    for overrides in [true, false] {
        let clues = json!([{"edge": 1, "value": 2}]);
        let black = json!({"type": 201, "clues": clues, "overrideNegativeDifferences": overrides});
        assert_rules(
            &sudokumaker(json!([black, {"type": 15}])),
            json!([
                {"rule": "black-dot", "cells": ["r1c1", "r1c2"]},
                {"rule": "negative-kropki", "ratios": [], "own_colour": !overrides},
            ]),
        );
    }
    assert_rules(&sudokumaker(json!([{"type": 15}])), json!(["non-consecutive"]));
}

#[test]
fn a_negative_is_not_lifted_by_the_marks_of_another_rule() {
    let marks = |edges: &[u32]| -> Vec<Value> {
        edges.iter().map(|edge| json!({"edge": edge, "value": 3})).collect()
    };
    let negative = json!({"type": 200, "clues": [], "negative": [3]});
    let dotted = json!({"type": 200, "clues": marks(&[1])});
    let together = with(dotted.clone(), json!({"negative": [3]}));
    let is_allowed = |rules: Value| {
        let grid = "14..............".parse().unwrap();
        puzzle(&sudokumaker(rules)).rules().violations(&grid).is_empty()
    };
    assert!(is_allowed(json!([together])));
    assert!(!is_allowed(json!([dotted, negative])));
    let v = json!({"type": 202, "clues": [{"edge": 1, "value": 5}]});
    assert!(is_allowed(json!([with(v.clone(), json!({"negative": [5]}))])));
    assert!(!is_allowed(json!([v, {"type": 202, "negative": [5]}])));
}

#[test]
fn a_lockouts_difference_is_half_the_digits_rounded_down() {
    for (side, difference) in [(4, 2), (6, 3), (7, 3), (9, 4)] {
        let rules = json!([{"type": 1}, {"type": 407, "lines": [[0, 1, 2]]}]);
        let cells = ["r1c1", "r1c2", "r1c3"];
        let expected = json!([{"rule": "lockout", "difference": difference, "cells": cells}]);
        assert_rules(&maker_json(json!({"size": side, "constraints": rules})), expected.clone());
        let grid = vec![vec![json!({}); side]; side];
        let json = json!({"size": side, "grid": grid, "lockout": [{"lines": [cells]}]});
        assert_rules(&json.to_string(), expected);
    }
}

#[test]
fn our_sentence_for_a_lockout_gives_its_difference() {
    let cells = ["r1c1", "r1c2", "r1c3"];
    let rule = json!({"rule": "lockout", "difference": 1, "cells": cells});
    let sentence = serde_json::from_value::<Rule>(rule.clone()).unwrap().sentence();
    let link = fpuzzles(json!({"lockout": [{"lines": [cells]}], "ruleset": sentence}));
    assert_rules(&link, json!([rule]));
}

#[test]
fn sudokumakers_whisper_is_german_on_any_grid() {
    let rule = json!({"rule": "whisper", "difference": 5, "cells": ["r1c1", "r1c2"]});
    assert_rules(&sudokumaker(json!([{"type": 401, "lines": [[0, 1]]}])), json!([rule]));
}

#[test]
fn a_rising_pill_is_read_as_its_editor_does() {
    let arrow = |circle: [&str; 2]| json!([{"rule": "arrow", "circle": circle, "shaft": ["r3c1"]}]);
    for bulb in [[1, 4], [4, 1]] {
        let rule =
            json!({"type": 408, "bulbsWithArrows": [{"bulbCells": bulb, "arrows": [[4, 8]]}]});
        assert_rules(&sudokumaker(json!([rule])), arrow(["r1c2", "r2c1"]));
    }
    let link = |pill| fpuzzles(json!({"arrow": [{"cells": pill, "lines": [["r2c1", "r3c1"]]}]}));
    for pill in [["r1c2", "r2c1"], ["r2c1", "r1c2"]] {
        assert_rules(&link(pill), arrow(pill));
    }
    assert_unsupported(&link(["r2c2", "r2c1"]), "leftwards");
}

#[test]
fn what_sudokumakers_solver_does_not_apply_is_a_drawing() {
    for rule in [
        json!({"type": 300, "thermometers": [[0, 1]], "solverIgnored": true}),
        json!({"type": 409, "lines": [[0, 1]]}),
    ] {
        assert_rules(&sudokumaker(json!([rule])), json!([{"rule": "unapplied", "drawings": true}]));
    }
    assert!(unapplied(&maker_json(json!({"cells": [{"colors": 2}]})))[0].drawings);
}

#[test]
fn sudokumakers_options_that_we_lack_are_unsupported() {
    let refuses = |rules: Value, words| assert_unsupported(&sudokumaker(rules), words);
    refuses(json!([{"type": 13, "wraps": true}]), "option 'wraps'");
    let clues = json!([{"outerCell": 1, "diagonal": -1, "value": 5}]);
    refuses(json!([{"type": 502, "clues": clues}]), "along a diagonal");
    refuses(json!([{"type": 102, "cells": [0]}, {"type": 102, "cells": [1]}]), "second set");
    let no_regions = json!({"size": 4, "constraints": [{"type": 14}]});
    assert_unsupported(&maker_json(no_regions), "no regions");
}

#[test]
fn hidden_houses_are_rules_unless_they_are_rows_or_columns() {
    let group =
        |r: u32, c: u32| hidden_house(json!([[r, c], [r, c + 2], [r + 2, c], [r + 2, c + 2]]));
    let groups = [group(0, 0), group(0, 1), group(1, 0), group(1, 1)];
    assert_rules(&scl(json!({"cages": groups})), json!(["disjoint-groups"]));
    let named = scl(json!({"cages": groups, "global": ["disjoint"]}));
    assert_rules(&named, json!(["disjoint-groups"]));
    let row = hidden_house(json!([[0, 0], [0, 1], [0, 2], [0, 3]]));
    let region = json!({"rule": "extra-region", "cells": ["r1c1", "r1c3", "r3c1", "r3c3"]});
    assert_rules(&scl(json!({"cages": [row, groups[0]]})), json!([region]));
}

#[test]
fn the_short_form_has_the_title_as_t() {
    for (written, title) in [("'Mist'", "Mist"), ("2024", "2024")] {
        let short = format!("{{metadata:{{t:{written},antiking:t}},ce:[[,,,],[,,,],[,,,],[,,,]]}}");
        let link = format!("https://sudokupad.app/scl{}", packed(short));
        assert_eq!(Reader::from_text(&link).only_record().unwrap().title(), Some(title));
    }
}

#[test]
fn a_cage_is_a_killers_only_if_sudokupad_would_say_so() {
    let cage = json!({"cells": [[0, 0], [1, 1]], "value": 7});
    let drawn = json!([{"rule": "unapplied", "drawings": true}]);
    let from_maker = json!({"cages": [cage], "metadata": {"source": "Sudoku Maker v2025"}});
    assert_rules(&scl(from_maker), drawn.clone());
    assert_rules(&scl(json!({"cages": [with(cage, json!({"value": "FOUR"}))]})), drawn);
    let region =
        json!({"cells": [[0, 0], [2, 2]], "style": "extraregion", "unique": true, "sum": 3});
    let rule = json!({"rule": "extra-region", "cells": ["r1c1", "r3c3"]});
    assert_rules(&scl(json!({"cages": [region]})), json!([rule]));
}

#[test]
fn a_stored_solution_may_show_other_digits() {
    for solution in ["0123230110323210", "1235351221535321"] {
        assert_unsupported(&scl(json!({"metaData": {"solution": solution}})), "other digits");
        assert_unsupported(&fpuzzles(json!({"solution": solution})), "other digits");
    }
}

#[test]
fn fog_is_no_rule() {
    let effect = json!({"trigger": {"cell": "r1c1"}, "effect": {"type": "foglight"}});
    let lamp = json!({"cells": ["R1C1"], "value": "FOW"});
    let link = fpuzzles(json!({"antiknight": true, "triggereffect": [effect], "cage": [lamp]}));
    assert_rules(&link, json!(["anti-knight"]));
}

#[test]
fn pencil_marks_that_sudokupad_would_show_are_drawings() {
    let mut json = fpuzzles_json(json!({"antiking": true}));
    json["grid"][2][2] = json!({"centerPencilMarks": [1, 2]});
    assert!(unapplied(&json.to_string())[0].drawings);
}
