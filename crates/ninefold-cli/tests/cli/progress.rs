//! The progress bar.

use crate::support::*;

#[test]
fn a_run_of_known_length_shows_a_bar_on_a_terminal() {
    let mut command = std::process::Command::new(BINARY);
    command.args(["generate", "1000000000", "-j", "1", "-o", "/dev/null"]).env("TERM", "xterm");
    let mut terminal = rexpect::session::spawn_command(command, Some(30_000)).unwrap();
    terminal.exp_string(" 0%  ").unwrap();
    terminal.exp_string("puzzles done").unwrap();
}

#[test]
fn a_long_run_shows_no_progress_without_a_terminal() {
    let long = run("count --limit 0 --timeout 0.6 -j 1", ".".repeat(81));
    assert_eq!((long.code, long.err.as_str()), (1, ""));
}
