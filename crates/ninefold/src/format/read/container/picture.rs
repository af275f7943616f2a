//! A photo or a screenshot, which is one record.

use crate::format::error::ReadError;
use crate::format::read::decode::Input;
use crate::format::read::settings::Settings;
use crate::format::record::Record;

/// `kind` says what the file is.
#[cfg(not(feature = "photos"))]
pub fn record(_: Input, kind: &'static str, _: &Settings) -> Result<Record, ReadError> {
    Err(ReadError::Binary(kind))
}

#[cfg(feature = "photos")]
pub fn record(input: Input, _: &'static str, settings: &Settings) -> Result<Record, ReadError> {
    use crate::format::error::Place;
    use crate::photo::{PictureError, read_file};
    use std::io::Read;

    /// The file is held in memory.
    const MOST_BYTES: u64 = 512 << 20;
    let mut bytes = Vec::new();
    if input.take(MOST_BYTES).read_to_end(&mut bytes)? as u64 == MOST_BYTES {
        return Err(PictureError::TooLarge.into());
    }
    let reading = read_file(&bytes)?;
    if let Some(shape) = settings.shape.filter(|&shape| shape != reading.puzzle().shape()) {
        let cause = format!("the picture has a 9×9 grid, which boxes of {shape} do not fit");
        return Ok(Record::failed(crate::format::Format::Line, Place::line(1).error(cause)));
    }
    Ok(Record::from(reading))
}
