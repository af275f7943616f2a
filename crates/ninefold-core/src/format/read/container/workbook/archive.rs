//! The zip archive that a workbook is: how large it may be, and which kind it holds.

use super::cells::{Allowance, MOST_UNPACKED_BYTES, over_limit};
use super::{Sheet, layout, ods, xlsx};
use crate::format::error::ReadError;
use crate::format::read::decode::{Input, ZIP_ARCHIVE};
use std::collections::VecDeque;
use std::io::{Cursor, Read};

/// The file is held in memory.
const MOST_FILE_BYTES: u64 = 256 << 20;

pub type Archive<'a> = zip::ZipArchive<Cursor<&'a [u8]>>;

pub fn sheets(input: Input) -> Result<VecDeque<Sheet>, ReadError> {
    let mut bytes = Vec::new();
    if input.take(MOST_FILE_BYTES + 1).read_to_end(&mut bytes)? as u64 > MOST_FILE_BYTES {
        return Err(over_limit(&format!("{} MiB of file", MOST_FILE_BYTES >> 20)));
    }
    let mut archive =
        Archive::new(Cursor::new(&bytes)).map_err(|_| ReadError::Binary(ZIP_ARCHIVE))?;
    if unpacked_size(&mut archive) > MOST_UNPACKED_BYTES {
        return Err(over_limit(&format!("{} MiB when unpacked", MOST_UNPACKED_BYTES >> 20)));
    }

    let mut allowance = Allowance::new();
    let all_cells = match archive.index_for_name(ods::CONTENT) {
        Some(_) => ods::read(&mut archive, &mut allowance)?,
        None => xlsx::read(&bytes, &mut archive, &mut allowance)?,
    };
    let mut sheets = VecDeque::new();
    for cells in all_cells.into_iter().filter(|cells| !cells.is_empty()) {
        sheets.push_back(layout::sheet_of(cells, &mut allowance)?);
    }
    if sheets.len() == 1 {
        sheets[0].name = None;
    }
    Ok(sheets)
}

/// The stated sizes can be trusted, since unpacking fails where a part outgrows its own.
fn unpacked_size(archive: &mut Archive) -> u64 {
    let sizes = (0..archive.len()).filter_map(|part| Some(archive.by_index_raw(part).ok()?.size()));
    sizes.fold(0, u64::saturating_add)
}
