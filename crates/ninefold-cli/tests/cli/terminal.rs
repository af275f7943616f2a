//! Through a real pseudo-terminal.

use crate::support::*;
use rexpect::session::PtySession;

fn start(arguments: &[&str]) -> PtySession {
    let mut command = std::process::Command::new(BINARY);
    command.args(arguments).env("NO_COLOR", "1").env("TERM", "xterm");
    rexpect::session::spawn_command(command, Some(30_000)).unwrap()
}

#[test]
fn a_bad_row_is_explained_and_asked_for_again() {
    let mut terminal = start(&["solve"]);
    for row in 0..9 {
        let prompt = format!("Row {}: ", row + 1);
        let slips = [
            ("8...6..3", "8 cells, not 9"),
            ("8...b...3", "'b'"),
            ("8...8...3", "r4c1 and r4c5"),
            ("hello", "'h'"),
        ];
        for (slip, explanation) in slips.iter().filter(|_| row == 3) {
            terminal.exp_string(&prompt).unwrap();
            terminal.send_line(slip).unwrap();
            terminal.exp_string(explanation).unwrap();
        }
        terminal.exp_string(&prompt).unwrap();
        terminal.send_line(&LEETCODE[9 * row..][..9]).unwrap();
    }
    let rest = terminal.exp_eof().unwrap();
    assert!(rest.contains("5 3 4") && rest.contains("the solution is unique"), "{rest}");
}

#[test]
fn a_line_or_a_grid_can_be_pasted() {
    for format in ["line", "rows", "grid", "marks", "leetcode"] {
        let mut terminal = start(&["solve", "--to", "line"]);
        terminal.exp_string("Row 1: ").unwrap();
        terminal
            .send_line(run(&format!("convert --to {format}"), LEETCODE).out.trim_end())
            .unwrap();
        let rest = terminal.exp_eof().unwrap();
        assert!(rest.contains(SOLVED) && !rest.contains("again"), "{format}: {rest}");
    }
}

#[test]
fn a_replay_and_a_long_run_show_what_they_do() {
    let replay = start(&["solve", "--watch", "--delay", "0", LEETCODE]).exp_eof().unwrap();
    assert!(
        replay.contains("0 placements") && replay.contains("4208 placements, 4157 backtracks"),
        "{replay}"
    );
    let mut long = start(&["count", "--limit", "0", &".".repeat(81)]);
    long.exp_string("guesses on this one").unwrap();
}

#[test]
fn a_pasted_variant_keeps_its_rules() {
    let mut terminal = start(&["count", "--to", "line"]);
    terminal.exp_string("Row 1: ").unwrap();
    terminal.send_line(".Shape~4x4.Diagonal~1.Diagonal~-1").unwrap();
    assert!(terminal.exp_eof().unwrap().trim_end().ends_with("48"));
}

#[test]
fn a_typed_row_that_breaks_a_rule_is_asked_for_again() {
    let mut terminal = start(&["solve", "--rules", "non-consecutive"]);
    terminal.exp_string("Row 1: ").unwrap();
    terminal.send_line("12.......").unwrap();
    terminal.exp_string("non-consecutive rule is broken at r1c1 and r1c2").unwrap();
    terminal.exp_string("Row 1: ").unwrap();
}

#[test]
fn a_killer_is_typed_as_a_map_and_then_its_sums() {
    let mut terminal = start(&["solve", "--box", "2x2", "--to", "line"]);
    let exchanges = [
        ("Row 1: ", "abbc"),
        ("Row 2: ", "dde"),
        ("needs 4 letters", "ddec"),
        ("Row 3: ", "ffeg"),
        ("Row 4: ", "hiig"),
        ("Sum of a (at r1c1): ", "1"),
        ("Sum of b (at r1c2): ", "5 6 7"),
        ("Sum of e (at r2c3): ", "5 3 4 4 6"),
        ("add up to 41, not 40", "i=5"),
    ];
    for (prompt, line) in exchanges {
        terminal.exp_string(prompt).unwrap();
        terminal.send_line(line).unwrap();
    }
    let rest = terminal.exp_eof().unwrap();
    assert!(rest.contains("1234341221434321"), "{rest}");
}
