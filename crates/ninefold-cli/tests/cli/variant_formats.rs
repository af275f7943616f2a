//! Variants on their way in and out of the program.

use crate::support::*;

const KILLER: &str =
    ".Shape~4x4.Cage~3~R1C1~R1C2.~R1C2_2~R2C2_4~R3C1_2~R3C3_4~R4C2_3~R4C4_1~R2C4_2";
const SOLUTION: &str = "1234341221434321";

#[test]
fn a_variants_line_is_iss_text_that_reads_back() {
    let json = run("convert --to json", KILLER).out;
    let line = run("convert --to line", json).out;
    assert!(line.starts_with(".Shape~4x4.Cage~3~R1C1~R1C2.~"), "{line}");
    assert_eq!(run("solve", line.repeat(2)).lines(), [SOLUTION; 2]);
}

#[test]
fn iss_names_a_far_row_in_decimal_and_its_cells_by_a_letter() {
    let text = ".Shape~12x12.XSum~R10~~4.~RaCb_12\n";
    assert_eq!(run("convert --to iss", text).out, text);
}

#[test]
fn a_link_opens_in_its_editor() {
    for (format, start) in [
        ("fpuzzles", "https://www.f-puzzles.com/?load=N4Ig"),
        ("sudokupad", "https://sudokupad.app/fpuzzlesN4Ig"),
    ] {
        let link = run(&format!("convert --to {format}"), KILLER).out;
        assert!(link.starts_with(start), "{link}");
        let solved = run("solve", link);
        assert_eq!((solved.lines(), &*solved.err), (vec![SOLUTION], ""));
    }
}

#[test]
fn a_format_without_rules_refuses_a_variant() {
    for format in ["rows", "marks", "sukaku", "leetcode", "sdk", "ss", "opensudoku"] {
        let converted = run(&format!("convert --to {format}"), KILLER);
        assert!(converted.code == 2 && converted.err.contains("'cage'"), "{converted:?}");
    }
}

#[test]
fn a_link_refuses_a_rule_that_it_cannot_hold() {
    let converted = run("convert --to fpuzzles", ".Modular~4~R1C1~R1C2~R1C3");
    assert_eq!((converted.lines(), converted.code), (vec!["-\tunsupported"], 2));
    assert!(converted.err.contains("'modular'"), "{converted:?}");
}

#[test]
fn a_solution_for_an_editor_keeps_its_rules() {
    assert!(run("solve --to iss", KILLER).out.starts_with(".Shape~4x4.Cage~3~R1C1~R1C2.~R1C1_1~"));
}

#[test]
fn dropped_prose_is_warned_of() {
    let rules =
        r#"[{"rule": "odd", "cell": "r1c1"}, {"rule": "unapplied", "prose": "Mind the fog."}]"#;
    let input = format!(r#"{{"puzzle": "{LEETCODE}", "rules": {rules}}}"#);
    assert!(run("convert --to iss", &*input).err.contains("dropped"));
    assert!(!run("convert --to fpuzzles", &*input).err.contains("dropped"));
}

#[test]
fn the_option_adds_rules_to_every_line() {
    let empty = format!("{}\n", ".".repeat(16)).repeat(3);
    assert_eq!(run("count --rules diagonal", empty).lines(), ["48"; 3]);
    // Its one solution has a digit twice on a diagonal.
    let lines = format!("{LEETCODE}\n").repeat(3);
    assert_eq!(run("count --rules diagonal,anti-king", lines).lines(), ["0"; 3]);
}

#[test]
fn lines_that_have_one_solution_together_are_pointed_out() {
    let pieces =
        ".Shape~4x4.~R1C2_2~R2C2_4~R3C1_2~R3C3_4~R4C2_3~R2C4_2\n.Cage~3~R1C1~R1C2.~R4C4_1\n";
    for command in ["solve", "count"] {
        let apart = run(command, pieces);
        assert!(apart.lines().len() == 2 && apart.err.contains("--from iss"), "{apart:?}");
    }
    assert_eq!(run("solve --from iss", pieces).lines(), [SOLUTION]);
    assert_eq!(run("solve", ".AntiKing.~R1C1_1\n.AntiKing.~R1C2_2\n").err, "");
}
