//! `-o` with a path that stands for an open descriptor.

use crate::folder::Folder;
use crate::support::*;

fn log_after(script: &str) -> String {
    let folder = Folder::with(&[("in.txt", LEETCODE), ("log", "before\n")]);
    folder.shell(script);
    folder.read("log")
}

#[test]
fn a_log_behind_a_descriptor_is_appended_to() {
    for ending in [
        "/dev/stdout >> log",
        "/dev/stderr 2>> log",
        "/dev/fd/1 >> log",
        "/dev/fd/5 5>> log",
        "/proc/self/fd/1 >> log",
        "/proc/thread-self/fd/5 5>> log",
    ] {
        assert_eq!(
            log_after(&format!("ninefold solve in.txt -o {ending}")),
            format!("before\n{SOLVED}\n"),
            "{ending}"
        );
    }
}

#[test]
fn links_to_a_descriptor_are_followed() {
    for links in ["ln -s /dev/stdout a; ln -s a out", "ln -s /dev/fd a; ln -s a/1 out"] {
        assert_eq!(
            log_after(&format!("{links}; ninefold solve in.txt -o out >> log")),
            format!("before\n{SOLVED}\n"),
            "{links}"
        );
    }
}

#[test]
fn a_descriptor_of_the_calling_shell_is_appended_to() {
    let log = log_after("exec 5>> log; ninefold solve in.txt -o /proc/$$/fd/5; echo after >&5");
    assert_eq!(log, format!("before\n{SOLVED}\nafter\n"));
}

#[test]
fn the_next_writer_goes_on_after_the_results() {
    let log = log_after("{ echo first; ninefold solve in.txt -o /dev/stdout; echo last; } > log");
    assert_eq!(log, format!("first\n{SOLVED}\nlast\n"));
}

#[test]
fn a_descriptor_that_is_open_for_reading_is_not_written() {
    assert_eq!(log_after("ninefold solve in.txt -o /dev/fd/5 5< log"), "before\n");
}
