//! The rules that a setter builds for themselves.

use crate::drawing::svg;
use crate::support::puzzle;
use ninefold::format::{Format, Record, list_rules};
use ninefold::rules::{Formula, Pattern, Rule};
use ninefold::{Cell, Grid, Puzzle, Shape, Solver, Status};
use serde_json::{Value, json};

fn with_rules(grid: &str, rules: Value) -> String {
    json!({"puzzle": grid, "rules": rules}).to_string()
}

fn count(text: &str) -> u64 {
    Solver::new().count(&puzzle(text), 0).solutions()
}

const EMPTY: &str = "................";

/// The first rows of the 288 grids of 4×4, each of which starts 12 of them.
fn first_rows() -> Vec<[u32; 4]> {
    let rows = (0..256).map(|n| [n % 4 + 1, n / 4 % 4 + 1, n / 16 % 4 + 1, n / 64 + 1]);
    rows.filter(|row| (1..=4).all(|digit| row.contains(&digit))).collect()
}

#[track_caller]
fn assert_counts_rows(rule: Value, holds: impl Fn([u32; 4]) -> bool) {
    let expected = 12 * first_rows().into_iter().filter(|&row| holds(row)).count() as u64;
    assert_eq!(count(&with_rules(EMPTY, json!([rule]))), expected, "{rule}");
}

#[test]
fn a_formula_means_what_it_says() {
    type Meaning = fn([u32; 4]) -> bool;
    let cases: [(&str, Meaning); 13] = [
        ("r1c1 + r1c2 == 2 * r1c3", |[a, b, c, _]| a + b == 2 * c),
        ("R1C1 = r1c2 × r1c3", |[a, b, c, _]| a == b * c),
        ("r1c1 < r1c2 < r1c3", |[a, b, c, _]| a < b && b < c),
        ("r1c1 / r1c2 == 2", |[a, b, ..]| a == 2 * b),
        ("r1c1 / 3 * 3 == r1c2 + 1", |[a, b, ..]| a == b + 1),
        ("(r1c1 - r1c2) % 3 == 2", |[a, b, ..]| (a + 6 - b) % 3 == 2),
        ("-r1c1 ^ 2 + r1c2 > 0", |[a, b, ..]| b > a * a),
        ("not odd(r1c1) or r1c2 == 2 and r1c3 == 4", |[a, b, c, _]| a % 2 == 0 || b == 2 && c == 4),
        ("(r1c1 > 2) + (r1c2 > 2) + even(r1c3) == 2", |[a, b, c, _]| {
            u32::from(a > 2) + u32::from(b > 2) + (c + 1) % 2 == 2
        }),
        ("abs(r1c1 - r1c4) == min(r1c2, r1c3, 2)", |[a, b, c, d]| a.abs_diff(d) == b.min(c).min(2)),
        ("square(product(r1c1, r1c2)) || prime(sum(r1c1, r1c2, r1c3))", |[a, b, c, _]| {
            a * b == 4 || a + b + c == 7
        }),
        ("distinct(r1c1 + 1, r1c2, r1c3 - 1)", |[a, b, c, _]| {
            a + 1 != b && a + 2 != c && b + 1 != c
        }),
        ("r1c1 / (r1c2 - 1) != 7", |[_, b, ..]| b != 1),
    ];
    for (formula, holds) in cases {
        assert_counts_rows(json!({"rule": "formula", "formula": formula}), holds);
    }
}

const ROW: [&str; 4] = ["r1c1", "r1c2", "r1c3", "r1c4"];

#[test]
fn letters_stand_for_each_run_of_neighbours() {
    let along = |formula: &str| json!({"rule": "formula", "formula": formula, "cells": ROW});
    assert_counts_rows(along("prime(a + b)"), |row| {
        row.windows(2).all(|w| [3, 5, 7].contains(&(w[0] + w[1])))
    });
    assert_counts_rows(along("a < c"), |[a, b, c, d]| a < c && b < d);
}

#[test]
fn a_pattern_matches_the_whole_line() {
    let matching = |pattern: &str| json!({"rule": "pattern", "pattern": pattern, "cells": ROW});
    assert_counts_rows(matching("[13]+[24]+"), |[a, b, ..]| a % 2 == 1 && b % 2 == 1);
    assert_counts_rows(matching("^1 | .*12.*$"), |row| row.windows(2).any(|w| w == [1, 2]));
    assert_counts_rows(matching(r"(\d[^3-4]){2}"), |[_, b, _, d]| b < 3 && d < 3);
    assert_counts_rows(matching("(1?2?)*(3|4){1,2}"), |[a, b, ..]| a < 3 && b < 3);
    assert_counts_rows(matching("12"), |_| false);
}

#[test]
fn a_mistake_is_named_with_its_place() {
    let line = vec![Cell::new(0, 0), Cell::new(0, 1)];
    for (formula, words) in [
        ("a + b = 2 c", "at character 11 ('c'), a sign"),
        ("prme(a)", "at character 1 ('prme(a)'), there is no function prme"),
        ("a < (b + 1", "at character 5 ('(b + 1'), this bracket is never closed"),
        ("a +", "at the end, a number"),
        ("a + b", "where a condition"),
        ("a < b && 3", "at character 10"),
        ("a § b", "at character 3"),
        ("a < r0c1", "r0c1 is neither a cell"),
        ("a < c", "a line of 3 or more"),
        ("r1c1 < 3", "no letter"),
        (&("(".repeat(900) + "a"), "nested over 50"),
    ] {
        let error = Formula::new(formula, line.clone()).unwrap_err().to_string();
        assert!(error.contains(words), "{formula}: {error}");
    }
    for (pattern, words) in
        [("1(2", "at character 2"), ("12z", "'z' is not a digit"), ("(.{999}){999}", "too large")]
    {
        let error = Pattern::new(pattern, line.clone()).unwrap_err().to_string();
        assert!(error.contains(words), "{pattern}: {error}");
    }
}

#[test]
fn a_rule_that_is_too_large_is_refused_when_it_is_read() {
    let number = (1..=9).map(|column| format!("{} * r{column}c{column}", 10_u32.pow(column - 1)));
    let formula = format!("prime({})", number.collect::<Vec<_>>().join(" + "));
    let text = with_rules(&".".repeat(81), json!([{"rule": "formula", "formula": formula}]));
    let error = text.parse::<Puzzle>().unwrap_err();
    assert!(
        error.status() == Status::Unsupported && error.to_string().contains("8 million steps"),
        "{error}"
    );
}

#[test]
fn a_solution_that_fits_two_options_counts_once() {
    let options =
        json!([{"rule": "odd", "cell": "r1c1"}, {"rule": "greater-than", "cells": ROW[..2]}]);
    assert_counts_rows(json!({"rule": "any-of", "rules": options}), |[a, b, ..]| {
        a % 2 == 1 || a > b
    });
}

#[test]
fn what_cannot_be_an_option_is_refused() {
    let status = |option: Value| {
        let text = with_rules(EMPTY, json!([{"rule": "any-of", "rules": ["diagonal", option]}]));
        text.parse::<Puzzle>().unwrap_err().status()
    };
    assert_eq!(status(json!({"rule": "snake"})), Status::Unsupported);
    assert_eq!(status(json!({"rule": "counting-circles", "cells": ROW})), Status::Unsupported);
    assert_eq!(status(json!("no-boxes")), Status::Malformed);
    assert_eq!(status(json!({"rule": "odd", "cell": "r9c9"})), Status::Malformed);
}

#[test]
fn variables_count_in_a_solution_and_are_not_shown() {
    let rules = json!([
        {"rule": "variables", "cells": ["r6c1", "r6c2"]},
        {"rule": "greater-than", "cells": ["r1c1", "r6c1"]},
        {"rule": "cage", "sum": 7, "cells": ["r6c2", "r1c1"]},
    ]);
    let text = with_rules("3412123441232341", rules);
    // The first may be 1 or 2, and the second is 4.
    assert_eq!(count(&text), 2);
    let with_variables = puzzle(&text);
    assert_eq!(Solver::new().solve(&with_variables).solution(), Some(with_variables.givens()));
    assert_eq!(Solver::new().explain(&with_variables).unwrap_err().status(), Status::Unsupported);
    assert!(svg(&with_variables).contains("Extra cells outside the grid"));
}

#[test]
fn without_houses_digits_may_repeat() {
    let rules =
        json!(["no-houses", {"rule": "cage", "sum": 4, "repeats": true, "cells": ROW[..2]}]);
    assert_eq!(count(&with_rules("..11111111111111", rules)), 3);
}

#[test]
fn a_setters_sentence_and_colour_replace_ours_and_are_kept() {
    let rule = json!({"rule": "renban", "cells": ROW[..3], "sentence": "A run <in> any order.", "colour": "#0a0"});
    let styled = puzzle(&with_rules(EMPTY, json!([rule])));
    assert_eq!(styled.rules().sentences(), ["A run <in> any order."]);
    assert!(list_rules(&styled.rules()).starts_with("A run <in> any order.\n    r1c1 r1c2 r1c3"));
    let svg = svg(&styled);
    assert!(svg.contains("#00aa00") && svg.contains("&lt;in") && !svg.contains("renban"), "{svg}");
    assert_eq!(puzzle(&Format::Json.write(&Record::new(styled.clone()))), styled);
    assert!(matches!(styled.rules().as_slice(), [Rule::Renban(_)]));
    let error = r#"{"rule": "diagonal", "colour": "url(x)"}"#.parse::<Rule>().unwrap_err();
    assert!(error.to_string().contains("#ff8800"), "{error}");
}

#[test]
fn a_hint_under_a_formula_names_it() {
    let rule = Formula::new("r1c1 * r1c2 * r2c3 == 36", Vec::new()).unwrap();
    let draft =
        Puzzle::new(Grid::new(Shape::new(2, 2).unwrap())).with_rules([rule.into()]).unwrap();
    let solution = Solver::new().first(true).solve(&draft).solution().cloned().unwrap();
    let full = Puzzle::new(solution).with_rules(draft.rules().iter().cloned()).unwrap();
    let explanation = Solver::new().explain(&Solver::new().minimize(&full).unwrap()).unwrap();
    assert!(explanation.is_complete());
    assert!(
        explanation.steps().iter().any(|step| step.to_json().contains("r1c1 * r1c2 * r2c3 == 36"))
    );
}

#[test]
fn the_items_of_an_or_are_its_options() {
    let chain = |items: &str| count(&format!(".Shape~4x4{items}"));
    assert_eq!(chain(".Or.~R1C1_1~R1C2_1.End"), 144);
    assert_eq!(chain(".Or.And.~R1C1_1~R1C2_2.End.~R1C1_4.End"), 24 + 72);
    assert_eq!(chain(".Or.Diagonal~1.Diagonal~-1.End"), 2 * chain(".Diagonal~1") - 48);
    assert_eq!(chain(".Replicate~F.Thermo~R1C1~R1C2.End"), 72);
    assert_eq!(".Or.~R1C1_1".parse::<Puzzle>().unwrap_err().status(), Status::Malformed);
}

#[test]
fn what_would_mislead_is_refused() {
    for (rule, words) in [
        (json!({"rule": "formula", "formula": "odd(r1c1 ^ 40)"}), "2^53"),
        (json!({"rule": "diagonal", "sentence": " "}), "not an empty one"),
        (json!({"rule": "indexing", "cell": "r1c1", "colour": "green"}), "give a sentence too"),
    ] {
        let error = with_rules(EMPTY, json!([rule])).parse::<Puzzle>().unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn stated_copies_and_a_choice_of_lines_are_drawn() {
    let line = |name: &str| json!({"rule": name, "cells": ROW[..2], "colour": "#123456"});
    let lines_in = |rule: Value, colour: &str| {
        let picture = svg(&puzzle(&with_rules(EMPTY, json!([rule]))));
        // One of them is the sample beside the sentence.
        picture.matches(&format!("stroke=\"{colour}\"")).count() - 1
    };
    let copies = json!({"rule": "repeated", "at": ["r1c1", "r3c3"], "rules": [line("renban")]});
    assert_eq!(lines_in(copies, "#123456"), 2);
    let choice =
        json!({"rule": "any-of", "colour": "#654321", "rules": [line("renban"), line("nabner")]});
    assert_eq!(lines_in(choice, "#654321"), 1);
}

#[test]
fn solutions_that_differ_only_in_variables_are_said_to() {
    let open =
        puzzle(&with_rules("1234341221434321", json!([{"rule": "variables", "cells": ["r6c1"]}])));
    let slip = Solver::new().find_slip(&open, Status::Multiple).unwrap().unwrap();
    assert_eq!(slip.to_string(), "Two of its solutions differ only in their variables.");
}

#[test]
fn rules_inside_others_count_towards_the_limit() {
    let options = vec!["anti-taxicab"; 20_000];
    let text = with_rules(&".".repeat(81), json!([{"rule": "any-of", "rules": options}]));
    assert!(text.parse::<Puzzle>().unwrap_err().to_string().contains("8 million steps"));
}

#[test]
fn no_function_gives_a_value_to_a_division_by_zero() {
    for formula in ["max(4 / r1c1, 1) == 1", "min(1, 4 % r1c1) == 1", "(4 / r1c1) ^ 0 == 1"] {
        let rules = serde_json::json!([{"rule": "formula", "formula": formula}]);
        let text =
            serde_json::json!({"digits": "0..3", "puzzle": "0...............", "rules": rules});
        let outcome = ninefold::Solver::new().solve(&crate::support::puzzle(&text.to_string()));
        assert_eq!(outcome.solution(), None, "{formula}");
    }
}
