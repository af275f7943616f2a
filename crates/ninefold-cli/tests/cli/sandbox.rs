//! Under a seccomp filter, as a service manager may set one.

use crate::folder::Folder;
use crate::support::*;
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

/// Runs `test` on a thread of its own, whose child processes meet `action` at any of the `calls`.
fn with_filter(calls: &[i64], action: SeccompAction, test: impl FnOnce() + Send + 'static) {
    let rules = calls.iter().map(|&call| (call, Vec::new())).collect();
    let architecture = std::env::consts::ARCH.try_into().unwrap();
    let filter = SeccompFilter::new(rules, SeccompAction::Allow, action, architecture).unwrap();
    let program = BpfProgram::try_from(filter).unwrap();
    let filtered = std::thread::spawn(move || {
        seccompiler::apply_filter(&program).unwrap();
        test();
    });
    filtered.join().unwrap();
}

#[test]
fn workers_survive_a_filter_that_forbids_choosing_a_core() {
    with_filter(&[libc::SYS_sched_setaffinity], SeccompAction::KillProcess, || {
        let folder = Folder::with(&[("in.txt", &format!("{LEETCODE}\n").repeat(100))]);
        // With this many, some worker nearly always starts on its parent's core.
        for _ in 0..10 {
            assert_eq!(folder.run("solve -j 16 in.txt").lines(), [SOLVED; 100]);
        }
    });
}

#[test]
fn a_file_is_copied_into_place_where_it_cannot_be_linked() {
    with_filter(&[libc::SYS_linkat], SeccompAction::Errno(libc::EPERM as u32), || {
        let folder = Folder::with(&[("in.txt", LEETCODE), ("out.txt", "old")]);
        let run =
            folder.shell("chmod 604 out.txt; ninefold solve in.txt -o out.txt; stat -c %a out.txt");
        assert_eq!(run.lines(), ["604"]);
        assert_eq!(folder.read("out.txt").trim_end(), SOLVED);
        assert_eq!(folder.names(), ["in.txt", "out.txt"]);
    });
}

#[test]
fn a_descriptor_is_written_under_a_filter_that_forbids_duplicating_it() {
    with_filter(&[libc::SYS_pidfd_getfd], SeccompAction::KillProcess, || {
        let folder = Folder::with(&[("in.txt", LEETCODE), ("log", "before\n")]);
        folder.shell("ninefold solve in.txt -o /dev/fd/5 5>> log");
        assert_eq!(folder.read("log"), format!("before\n{SOLVED}\n"));
    });
}
