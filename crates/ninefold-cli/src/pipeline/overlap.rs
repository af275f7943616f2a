//! What happens when a run writes to a file that it reads.

use crate::file_id::FileId;
use crate::output::destination::Destination;
use anyhow::{Error, Result, anyhow, bail};
use std::ffi::OsString;

/// Refuses an output that could only harm an input. Otherwise it says whether the output replaces
/// one of the `inputs`, which a run may do if it loses nothing.
pub fn check(
    destination: &Destination,
    inputs: &[OsString],
    side_inputs: &[OsString],
) -> Result<bool> {
    // Messages would be read back as malformed records, each with a message of its own.
    if let Some(log) = FileId::of_stream(std::io::stderr())
        && let Some(name) = find(&log, inputs).or_else(|| find(&log, side_inputs))
    {
        bail!("{name} is both an input and standard error");
    }
    let Some(output) = &destination.file_id else { return Ok(false) };
    if let Some(name) = find(output, side_inputs) {
        bail!("{name} is read beside the puzzles, so it cannot be the output too");
    }
    match find(output, inputs) {
        None => Ok(false),
        Some(_) if destination.is_replacement() => Ok(true),
        Some(name) => bail!(
            "{name} is both an input and the output, so the run would read its own results; write to another file, or replace this one with -o"
        ),
    }
}

/// Says why an input is not replaced.
pub fn left_alone(reason: &str) -> Error {
    anyhow!(
        "the output file is also an input, and was left as it was, since {reason}; write to another file"
    )
}

/// What to call the input that is this file, if one is.
fn find(file: &FileId, inputs: &[OsString]) -> Option<String> {
    let input = inputs.iter().find(|input| FileId::of_input(input).as_ref() == Some(file))?;
    Some(if input == "-" { "<stdin>".into() } else { input.display().to_string() })
}
