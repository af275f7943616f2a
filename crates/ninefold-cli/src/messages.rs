//! Messages on standard error.

use crate::exit::TROUBLE;
use ninefold::format::printable;
use std::io::Write;

/// Says why the run ends, and gives its exit code. A closed pipe is the reader's choice, not a fault.
pub fn report(error: &anyhow::Error) -> u8 {
    let kind = error.downcast_ref::<std::io::Error>().map(std::io::Error::kind);
    if kind == Some(std::io::ErrorKind::BrokenPipe) {
        return 0;
    }
    say(&format!("ninefold: {}\n", printable(&format!("{error:#}"))));
    TROUBLE
}

/// Writes to standard error. If that fails there is nowhere left to say so.
pub fn say(text: &str) {
    let _ = anstream::stderr().write_all(text.as_bytes());
}
