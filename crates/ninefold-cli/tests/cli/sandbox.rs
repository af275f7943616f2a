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
fn a_file_that_cannot_be_synced_replaces_nothing() {
    let syncs = [libc::SYS_fsync, libc::SYS_fdatasync];
    with_filter(&syncs, SeccompAction::Errno(libc::EIO as u32), || {
        let folder = Folder::with(&[("in.txt", LEETCODE), ("out.txt", "old")]);
        assert_eq!(folder.run("solve in.txt -o out.txt").code, 2);
        assert_eq!(folder.read("out.txt"), "old");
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

#[test]
fn the_program_can_be_loaded_at_a_random_address() {
    let program = std::fs::read(BINARY).unwrap();
    let elf_type = u16::from_ne_bytes([program[16], program[17]]);
    assert_eq!(elf_type, libc::ET_DYN);
}
