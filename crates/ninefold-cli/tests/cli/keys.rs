//! The keys of `solve --watch` and of the row prompt, judged by what a terminal's screen shows.

use crate::screen::Terminal;
use crate::support::*;
use std::time::Duration;

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const HOME: &str = "\x1b[H";
const END: &str = "\x1b[F";
const DELETE: &str = "\x1b[3~";
const BACKSPACE: &str = "\x7f";
const CTRL_C: &str = "\x03";
const CTRL_D: &str = "\x04";
/// It waits for keys after its first move.
const SLOW_WATCH: &str = "ninefold solve --watch --delay 64000";

fn watching() -> Terminal {
    let mut terminal = Terminal::run(&format!("{SLOW_WATCH} {LEETCODE}"));
    terminal.wait_for("1 placements");
    terminal
}

#[test]
fn a_replay_steps_one_move_at_a_time() {
    let mut terminal = watching();
    terminal.press("n");
    terminal.wait_for("2 placements, 0 backtracks  place 2 at r1c4\n3 checks looked at");
    terminal.wait_for("digit 1 found in r2c4 at look 2\nspace resume");
    terminal.press(RIGHT);
    terminal.wait_for("3 placements");
}

#[test]
fn a_paused_replay_stands_still_until_it_is_resumed() {
    let mut terminal = watching();
    terminal.press(&format!(" {}", "+".repeat(25)));
    terminal.wait_for("(paused, full speed)");
    std::thread::sleep(Duration::from_millis(100));
    terminal.wait_for("\n1 placements");
    terminal.press(" ");
    let screen = terminal.wait_for("restored, code 0.");
    assert!(screen.contains("4208 placements") && !screen.contains("quit"), "{screen}");
}

#[test]
fn the_speed_goes_up_and_down() {
    let mut terminal = watching();
    terminal.press(&format!(" ++++{UP}"));
    terminal.wait_for("2s a move");
    terminal.press("-");
    terminal.wait_for("4s a move");
}

#[test]
fn other_keys_leave_nothing_on_the_screen() {
    let mut terminal = watching();
    terminal.press(&format!("\r\n\rzz{LEFT}n"));
    terminal.wait_for("2 placements");
    terminal.press("q");
    let screen = terminal.wait_for("restored");
    assert_eq!(screen.matches('┌').count(), 1, "{screen}");
    assert!(screen.starts_with('┌') && !screen.contains(['z', '^']), "{screen}");
}

#[test]
fn a_board_that_is_larger_than_the_window_is_cut() {
    let mut terminal = Terminal::with_size(10, 70, &format!("{SLOW_WATCH} {LEETCODE}"));
    terminal.wait_for("1 placements");
    terminal.press("nn");
    let screen = terminal.wait_for("3 placements");
    assert!(screen.starts_with('┌') && screen.contains("taller window"), "{screen}");
    terminal.press("q");
}

#[test]
fn quitting_restores_the_terminal_and_skips_later_puzzles() {
    let mut terminal = Terminal::run(&format!("{SLOW_WATCH} {LEETCODE} {INKALA}"));
    terminal.wait_for("1 placements");
    terminal.press("q");
    assert_eq!(terminal.wait_for("restored, code 1.").matches('┌').count(), 1);
}

#[test]
fn ctrl_c_in_a_replay_restores_the_terminal() {
    let mut terminal = watching();
    terminal.press(CTRL_C);
    terminal.wait_for("restored, code 130.");
}

#[test]
fn a_signal_restores_the_terminal() {
    for (command, sign) in
        [(format!("{SLOW_WATCH} {LEETCODE}"), "q quit"), ("ninefold solve".into(), "Row 1:")]
    {
        let mut terminal = Terminal::run(&format!(r#"sh -c 'echo $$; exec "$@"' sh {command}"#));
        let screen = terminal.wait_for(sign);
        let kill = format!("kill -TERM {}", screen.lines().next().unwrap());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        terminal.wait_for("restored, code 143.");
    }
}

#[test]
fn a_replay_that_fails_restores_the_terminal() {
    let script = format!("ninefold solve --watch --delay 0 --timeout 0.05 {SLOW_FOR_BRUTE_FORCE}");
    Terminal::run(&script).wait_for("restored, code 1.");
}

#[test]
fn a_puzzle_from_a_pipe_has_keys_too() {
    let mut terminal = Terminal::run(&format!("echo {LEETCODE} | {SLOW_WATCH}"));
    terminal.wait_for("1 placements");
    terminal.press("n");
    terminal.wait_for("2 placements");
    terminal.press("q");
    terminal.wait_for("restored, code 1.");
}

#[test]
fn a_typed_puzzle_has_keys_too() {
    let mut terminal = Terminal::run(SLOW_WATCH);
    terminal.wait_for("Row 1:");
    terminal.press(&format!("{LEETCODE}\r"));
    terminal.wait_for("1 placements");
    terminal.press("n");
    terminal.wait_for("2 placements");
    terminal.press("q");
    terminal.wait_for("restored, code 1.");
}

#[test]
fn a_job_in_the_background_is_replayed_without_keys() {
    let script = format!("set -m; ninefold solve --watch --delay 0 {LEETCODE} & wait $!");
    Terminal::run(&script).wait_for("restored, code 0.");
}

#[test]
fn without_a_terminal_the_moves_are_listed() {
    let listed = run("solve --watch --method elimination", LEETCODE);
    assert_eq!(
        (listed.err.lines().next(), listed.lines()),
        (Some("place 5 at r5c5"), vec![SOLVED])
    );
}

#[test]
fn the_two_backtracking_methods_look_at_different_cells() {
    let last_line = |method: &str| {
        let listed = run(&format!("solve --watch --method {method}"), LEETCODE);
        listed.err.lines().last().unwrap().to_owned()
    };
    assert_eq!(last_line("brute-force"), "37652 checks looked at 385976 cells");
    assert_eq!(last_line("one-pass"), "37652 checks looked at 372394 cells");
}

#[test]
fn elimination_shows_the_sets_shrinking() {
    let mut terminal = Terminal::run(&format!("{SLOW_WATCH} --method elimination {LEETCODE}"));
    let row_5 = |screen: String| screen.lines().nth(6).unwrap().to_owned();
    let first = row_5(terminal.wait_for("place 5 at r5c5, which removes"));
    terminal.press("n");
    let second = row_5(terminal.wait_for("2 placements"));
    let cell_3 = |row: &str| row.split_whitespace().nth(3).unwrap().to_owned();
    assert_eq!([cell_3(&first), cell_3(&second)], ["2x69", "x69"]);
    assert_eq!(first.len(), second.len());
    terminal.press("q");
}

fn prompted() -> Terminal {
    let mut terminal = Terminal::run("ninefold solve --to line");
    terminal.wait_for("Row 1:");
    terminal
}

#[test]
fn a_row_can_be_edited() {
    let mut terminal = prompted();
    terminal.press(&format!("x3..{LEFT}{LEFT}{RIGHT}.{HOME}{DELETE}5{END}{BACKSPACE}7....\r"));
    terminal.wait_for("Row 1: 53..7....\nRow 2:");
}

#[test]
fn a_refused_row_can_be_brought_back_and_mended() {
    let mut terminal = prompted();
    terminal.press("53..7...\r");
    terminal.wait_for("again.\nRow 1:");
    terminal.press(&format!("{UP}.\r"));
    terminal.wait_for("Row 1: 53..7....\nRow 2:");
}

#[test]
fn going_down_the_history_brings_back_what_was_being_typed() {
    let mut terminal = prompted();
    terminal.press("53..7....\r");
    terminal.wait_for("Row 2:");
    terminal.press(&format!("6..{UP}{UP}"));
    terminal.wait_for("Row 2: 53..7....");
    terminal.press(&format!("{DOWN}{DOWN}195...\r"));
    terminal.wait_for("Row 2: 6..195...\nRow 3:");
}

#[test]
fn ctrl_d_and_ctrl_c_end_the_prompt() {
    for (key, ending) in
        [(CTRL_D, "0 of 9 rows\nrestored, code 2."), (CTRL_C, "restored, code 130.")]
    {
        let mut terminal = prompted();
        terminal.press(key);
        terminal.wait_for(ending);
    }
}

#[test]
fn a_paste_may_have_tabs_and_any_line_ends() {
    let rows = LEETCODE.as_bytes().chunks(9);
    let cells =
        |row: &[u8]| row.iter().map(|&cell| char::from(cell).to_string()).collect::<Vec<_>>();
    let rows: Vec<String> = rows.map(|row| cells(row).join("\t")).collect();
    for line_end in ["\r", "\n", "\r\n"] {
        let mut terminal = prompted();
        terminal.press(&(rows.join(line_end) + line_end));
        assert!(!terminal.wait_for(SOLVED).contains("again"));
    }
}

#[test]
fn a_puzzle_that_is_typed_before_the_prompt_is_kept() {
    let mut terminal = Terminal::run("echo ready; read line; ninefold solve --to line");
    terminal.wait_for("ready");
    terminal.press(&format!("\r{LEETCODE}\r"));
    terminal.wait_for(SOLVED);
}

#[test]
fn a_dumb_terminal_gets_a_plain_prompt() {
    let mut terminal = Terminal::run("TERM=dumb ninefold solve --to line");
    terminal.wait_for("Row 1:");
    terminal.press(&format!("{LEETCODE}\r"));
    terminal.wait_for(SOLVED);
}

#[test]
fn only_a_hint_with_more_to_tell_offers_more() {
    let offers_more = |puzzle: &str| {
        Terminal::run(&format!("ninefold hint {puzzle}")).wait_for("restored").contains("For more")
    };
    assert_eq!([LEETCODE, SOLVED, IMPOSSIBLE].map(offers_more), [true, false, false]);
}
