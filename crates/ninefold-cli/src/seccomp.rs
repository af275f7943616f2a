//! Whether unusual system calls are safe to try.

use std::io::Read;

/// Whether the process is known to have no seccomp filter. A filter, such as one of systemd's, may
/// kill the process for a call that it forbids, so there is no trying the call to find out.
pub fn is_off() -> bool {
    // The file claims to be empty, so without room set aside it would take many small reads.
    let mut status = String::with_capacity(4096);
    let read = std::fs::File::open("/proc/self/status")
        .and_then(|mut file| file.read_to_string(&mut status));
    read.is_ok() && status.lines().any(|line| line == "Seccomp:\t0")
}
