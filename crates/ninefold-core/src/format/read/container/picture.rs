//! A photo or a screenshot, which has a record for each of its puzzles.

use crate::format::error::ReadError;
use crate::format::read::decode::Input;
use crate::format::read::settings::Settings;
use crate::format::record::Record;
use crate::grid::Cell;
use crate::puzzle::Puzzle;

/// Our JSON of a picture lists its cells under `doubtful`, and they stay so when it is read again.
/// `list` is the JSON of that key.
pub fn with_doubts(puzzle: Puzzle, list: &str) -> Puzzle {
    let cells: Vec<Cell> = serde_json::from_str(list).unwrap_or_default();
    puzzle.with_doubtful(cells)
}

/// `kind` says what the file is.
#[cfg(not(feature = "photos"))]
pub fn records(_: Input, kind: &'static str, _: &Settings) -> Result<Vec<Record>, ReadError> {
    Err(ReadError::Binary(kind))
}

/// A record's line is the number of its grid.
#[cfg(feature = "photos")]
pub fn records(
    input: Input,
    _: &'static str,
    settings: &Settings,
) -> Result<Vec<Record>, ReadError> {
    use crate::format::Format;
    use crate::format::error::{ParseErrorKind, Place};
    use crate::photo::{PictureError, Reading, Sheet};
    use crate::status::Status;
    use std::io::Read;

    /// The file is held in memory.
    const MOST_BYTES: u64 = 512 << 20;
    let mut bytes = Vec::new();
    if input.take(MOST_BYTES).read_to_end(&mut bytes)? as u64 == MOST_BYTES {
        return Err(PictureError::TooLarge.into());
    }
    let puzzles = match Sheet::of_file(&bytes) {
        Ok(sheet) => sheet.puzzles(&settings.rules),
        Err(error) if error.status() == Status::Unsupported => vec![Err(error)],
        Err(error) => return Err(error.into()),
    };
    let record = |(line, puzzle): (u64, Result<Reading, PictureError>)| match puzzle {
        Ok(reading) => match (reading.puzzle().shape(), settings.shape) {
            (seen, Some(stated)) if seen != stated => {
                let cause =
                    format!("the grid in the picture has boxes of {seen}, and not of {stated}");
                Record::failed(Format::Line, Place::line(line).error(cause))
            }
            _ => Record::from(reading).with_line(line),
        },
        Err(error) => {
            let kind = match &error {
                PictureError::Marks(marks) if !marks.rules().is_empty() => {
                    ParseErrorKind::UnstatedRule
                }
                _ if error.status() == Status::Unsupported => ParseErrorKind::Unsupported,
                _ => ParseErrorKind::Damaged,
            };
            Record::failed(Format::Line, Place::line(line).error_of(kind, error.to_string()))
        }
    };
    Ok((1..).zip(puzzles).map(record).collect())
}
