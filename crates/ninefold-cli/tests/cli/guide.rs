//! The commands of the guide and the README, each against what a terminal then shows.

use crate::folder::Folder;
use crate::screen::Terminal;
use std::path::Path;

const GAP: char = '…';

/// A line that is only a gap stands for any lines, and a gap at the end of one for the rest of it.
fn matches(expected: &[&str], shown: &[&str]) -> bool {
    let Some((first, later)) = expected.split_first() else { return shown.is_empty() };
    match (first.strip_suffix(GAP), shown.split_first()) {
        (Some(""), _) => (0..=shown.len()).any(|skipped| matches(later, &shown[skipped..])),
        (Some(start), Some((line, rest))) => line.starts_with(start) && matches(later, rest),
        (None, Some((line, rest))) => line == first && matches(later, rest),
        (_, None) => false,
    }
}

#[track_caller]
fn assert_shows(folder: &Folder, command: &str, expected: &[&str]) {
    const END: &str = "restored, code";
    let script = format!("cd {:?}; {command}", folder.path(""));
    let screen = Terminal::with_size(500, 200, &script).wait_for(END);
    let lines = screen.lines().take_while(|line| !line.starts_with(END));
    let shown: Vec<&str> = lines.map(str::trim_end).collect();
    assert!(matches(expected, &shown), "{command}\n{screen}");
}

/// Runs the `console` blocks in order, and saves each block that names a file. Counts the commands.
fn follow(page: &str) -> usize {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let folder = Folder::with(&[]);
    std::os::unix::fs::symlink(root.join("examples"), folder.path("examples")).unwrap();
    let text = std::fs::read_to_string(root.join(page)).unwrap();
    let mut commands = 0;
    for block in text.split("```").skip(1).step_by(2) {
        let (label, contents) = block.split_once('\n').unwrap();
        if let Some((_language, name)) = label.split_once(' ') {
            std::fs::write(folder.path(name), contents).unwrap();
        } else if label == "console" {
            for run in format!("\n{contents}").split("\n$ ").skip(1) {
                let lines: Vec<&str> = run.lines().collect();
                assert_shows(&folder, lines[0], &lines[1..]);
                commands += 1;
            }
        }
    }
    commands
}

#[test]
fn the_guide_shows_what_happens() {
    assert!(follow("docs/guide.md") >= 20);
}

#[test]
fn the_readme_shows_what_happens() {
    assert!(follow("README.md") >= 1);
}
