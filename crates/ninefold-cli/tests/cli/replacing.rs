//! How an output file takes its place.

use crate::folder::Folder;
use crate::support::*;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::PermissionsExt;
use std::process::{Child, Command, Stdio};

/// Starts `solve -o out.txt`, and returns once it has begun to write and waits for more input.
fn start_solving(folder: &Folder, mut command: Command) -> Child {
    command.args(["solve", "-o", "out.txt"]).current_dir(folder.path("."));
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    // The message about these clashing givens shows that the run is under way.
    writeln!(child.stdin.as_mut().unwrap(), "{}", LEETCODE.replacen('.', "5", 1)).unwrap();
    BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    child
}

fn send(signal: &str, child: &Child, folder: &Folder) {
    assert_eq!(folder.shell(&format!("kill -{signal} {}", child.id())).code, 0);
}

fn mode(folder: &Folder, name: &str) -> u32 {
    folder.path(name).metadata().unwrap().permissions().mode() & 0o777
}

// Only Linux can keep the new file without a name.
#[cfg(target_os = "linux")]
#[test]
fn a_signal_leaves_the_old_file_and_no_other() {
    for signal in ["INT", "TERM", "HUP", "KILL"] {
        let folder = Folder::with(&[("out.txt", "old")]);
        let mut child = start_solving(&folder, Command::new(BINARY));
        let _open_input = child.stdin.take();
        send(signal, &child, &folder);
        // If the tests run in the background or under nohup, the child ignores some signals.
        child.kill().unwrap();
        child.wait().unwrap();
        assert_eq!(folder.names(), ["out.txt"], "{signal}");
        assert_eq!(folder.read("out.txt"), "old", "{signal}");
    }
}

#[test]
fn a_run_under_nohup_survives_a_hangup() {
    let folder = Folder::with(&[]);
    let mut nohup = Command::new("nohup");
    nohup.arg(BINARY);
    let mut child = start_solving(&folder, nohup);
    send("HUP", &child, &folder);
    writeln!(child.stdin.take().unwrap(), "{LEETCODE}").unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(1));
    assert!(folder.read("out.txt").contains(SOLVED));
}

#[test]
fn a_new_file_follows_the_umask() {
    let folder = Folder::with(&[("in.txt", LEETCODE)]);
    folder.shell("umask 027; ninefold solve in.txt -o out.txt");
    assert_eq!(mode(&folder, "out.txt"), 0o640);
}

#[test]
fn a_replaced_file_keeps_its_permissions() {
    let folder = Folder::with(&[("in.txt", LEETCODE), ("out.txt", "old")]);
    assert_eq!(folder.shell("chmod 604 out.txt; ninefold solve in.txt -o out.txt").code, 0);
    assert_eq!(mode(&folder, "out.txt"), 0o604);
}

#[test]
fn a_symbolic_link_stays_and_its_target_is_replaced() {
    let folder = Folder::with(&[("in.txt", LEETCODE), ("out.txt", "old")]);
    folder.shell("ln -s out.txt link.txt; ninefold solve in.txt -o link.txt");
    assert!(folder.path("link.txt").is_symlink());
    assert_eq!(folder.read("out.txt").trim_end(), SOLVED);
}

#[test]
fn a_symbolic_link_to_no_file_gets_one() {
    let folder = Folder::with(&[("in.txt", LEETCODE)]);
    folder.shell("ln -s out.txt link.txt; ninefold solve in.txt -o link.txt");
    assert!(folder.path("link.txt").is_symlink());
    assert_eq!(folder.read("out.txt").trim_end(), SOLVED);
}
