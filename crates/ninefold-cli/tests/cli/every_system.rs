//! What Windows does differently, tested with no shell so that it runs everywhere.

use crate::folder::{Folder, finish};
use crate::support::*;
use std::fs::{self, File};

#[test]
fn an_input_is_replaced_while_it_is_open() {
    let folder = Folder::with(&[("f.csv", &format!("puzzle\r\n{LEETCODE}\r\n"))]);
    let run = folder.run("solve f.csv -o f.csv");
    assert_eq!(run.code, 0, "{run:?}");
    assert!(folder.read("f.csv").contains(&format!("{LEETCODE},{SOLVED},unique")));
    assert_eq!(folder.names(), ["f.csv"]);
}

#[test]
fn an_input_is_known_as_a_stream_and_by_another_name() {
    let folder = Folder::with(&[("f", LEETCODE)]);
    let path = folder.path("f");
    fs::hard_link(&path, folder.path("link")).unwrap();
    let appending = File::options().append(true).open(&path).unwrap();
    for run in [
        finish(folder.command("solve f").stdout(appending)),
        finish(folder.command("solve -o f").stdin(File::open(&path).unwrap())),
        folder.run("solve link -o f"),
    ] {
        assert_eq!((run.code, folder.read("f").as_str()), (2, LEETCODE), "{run:?}");
    }
    assert_eq!(folder.names(), ["f", "link"]);
}

#[test]
fn output_can_be_thrown_away() {
    let folder = Folder::with(&[("f", LEETCODE)]);
    let run = folder.run(if cfg!(windows) { "solve f -o NUL" } else { "solve f -o /dev/null" });
    assert_eq!((run.code, run.out.as_str()), (0, ""), "{run:?}");
    assert_eq!(folder.names(), ["f"]);
}

#[test]
fn a_name_may_have_any_letters() {
    let folder = Folder::with(&[("数独ß.TXT", LEETCODE)]);
    assert_eq!(folder.run("solve 数独ß.TXT -o λύση.CSV").code, 0);
    assert!(folder.read("λύση.CSV").starts_with("puzzle,"));
}

#[test]
fn a_puzzle_with_wildcards_for_blanks_is_no_pattern() {
    let folder = Folder::with(&[("f", INKALA)]);
    assert_eq!(folder.run(&format!("solve {}", LEETCODE.replace('.', "*"))).lines(), [SOLVED]);
}

#[test]
fn an_empty_grid_is_no_folder() {
    assert_eq!(run("count ................", "").lines(), ["288"]);
}

#[cfg(windows)]
#[test]
fn the_program_expands_a_pattern() {
    let folder = Folder::with(&[("a.txt", LEETCODE), ("b.txt", INKALA), ("c.csv", TWO)]);
    assert_eq!(folder.run("convert *.txt").lines(), [LEETCODE, INKALA]);
}

#[test]
fn each_command_has_a_manual_page_with_its_options() {
    let folder = Folder::with(&[]);
    assert_eq!(folder.run("manual man/man1").code, 0);
    assert!(folder.read("man/man1/ninefold.1").contains(r"ninefold\-solve(1)"));
    assert!(folder.read("man/man1/ninefold-solve.1").contains(r"\-\-method"));
}
