//! A setter's tools.

use crate::support::{run, run_with};

const TWO: &str = ".2.4.4.221434321";
const DRAFT: &str = "123.............";
const CAGED: &str = r#"{"puzzle": ".2.4.4.221434321", "rules": [
    {"rule": "cage", "sum": 7, "cells": ["r3c3", "r3c4"]},
    {"rule": "cage", "sum": 3, "cells": ["r1c1", "r1c2"]}]}"#;

#[test]
fn a_suggestion_is_a_given_a_tab_and_a_count() {
    let result = run("suggest", TWO);
    assert_eq!((result.code, &result.lines()[..2]), (0, &["r1c1=1\t1", "r1c1=3\t1"][..]));
    assert!(run("suggest --to grid", TWO).out.contains("For 1 solution: r1c1=1, r1c1=3,"));
    assert!(run("suggest --to csv", TWO).out.contains(",r1c1=1:1 r1c1=3:1 "));
}

#[test]
fn suggest_says_why_it_has_no_advice() {
    let unique = run("suggest", "...31...2......4");
    assert_eq!((unique.code, unique.out.as_str()), (0, "-\tunique\n"));
    let unsolvable = run("suggest", "12....3.......4.");
    assert_eq!((unsolvable.code, unsolvable.out.as_str()), (1, "-\tunsolvable\n"));
    let open = run("suggest --top 1 --limit 50", ".".repeat(16));
    assert_eq!(open.out, "r1c1=1\t50+\n");
    assert!(open.err.contains("every given leaves at least 50 solutions"), "{}", open.err);
    assert_eq!(run("suggest --limit 0 --timeout 0.05", ".".repeat(81)).out, "-\tlimit\n");
}

#[test]
fn counts_stop_at_the_limit() {
    let result = run("candidates --exact --counts --limit 10", DRAFT);
    assert_eq!(result.lines()[..2], ["r1c4=4\t10+", "r2c1=3\t6"]);
    assert!(run("candidates --counts --to grid", DRAFT).out.contains("r2c1: 3 in 6, 4 in 6\n"));
    assert_eq!(run("candidates --exact --limit 10", DRAFT).code, 2);
}

#[test]
fn spare_rules_are_listed_after_the_givens() {
    let cage = "the cage of 7 at r3c3 and r3c4";
    assert!(run("minimize --list", CAGED).out.ends_with(&format!("r4c4\t{cage}\n")));
    assert!(run("minimize --list --to grid", CAGED).out.ends_with(&format!("go:\n    {cage}\n")));
    let table = run("minimize --list --to csv", CAGED);
    assert!(table.lines()[0].ends_with(",redundant,status,error,redundant_rules"));
    assert!(table.lines()[1].ends_with(",unique,,0"));
}

#[test]
fn logic_on_a_draft_keeps_the_status_and_the_exit_code() {
    let explained = run("explain", DRAFT);
    assert_eq!((explained.code, explained.lines()[1]), (1, "1234............\tmultiple"));
    for command in ["explain", "hint"] {
        let result = run_with(&[command, "--to", "json"], DRAFT);
        let report = &result.json()[0];
        assert_eq!((result.code, report["status"].as_str()), (1, Some("multiple")));
        assert!(report["error"].is_string() && report["steps"].is_array(), "{report}");
        assert!(run_with(&[command, "--to", "grid"], DRAFT).out.contains("more than one solution"));
    }
    assert!(run("hint", DRAFT).out.starts_with("Look at row 1."));
    assert_eq!(run("hint", TWO).out, "-\tmultiple\n");
}

#[test]
fn a_near_name_of_a_rule_gets_ours() {
    for name in ["thermo", "Thermometr"] {
        let rules = format!(r#"[{{"rule": "{name}", "cells": ["r1c1", "r1c2"]}}]"#);
        let refused =
            run("count", format!(r#"{{"puzzle": "................", "rules": {rules}}}"#));
        assert!(refused.code == 2 && refused.err.contains("'thermometer'?"), "{refused:?}");
    }
    let made = |name: &str| run(&format!("generate --seed 1 --box 2x2 --variant {name}"), "").out;
    assert!(made("Thermometer").contains(".Thermo~"));
}
