//! The cells of an `.xlsx` file, as calamine streams them.

use super::archive::Archive;
use super::cells::{Allowance, Cells};
use super::layout::number_text;
use crate::format::error::ReadError;
use crate::format::read::decode::ZIP_ARCHIVE;
use calamine::{Data, DataRef, Reader, Xlsx, XlsxError};
use quick_xml::events::Event;
use std::io::{BufReader, Cursor};

pub fn read(
    bytes: &[u8],
    archive: &mut Archive,
    allowance: &mut Allowance,
) -> Result<Vec<Cells>, ReadError> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(|_| ReadError::Binary(ZIP_ARCHIVE))?;
    let zero_is_no_value = awaits_calculation(archive);
    let mut sheets = Vec::new();
    for name in book.sheet_names() {
        let mut cells = Cells::new(name);
        let mut stream = match book.worksheet_cells_reader(&cells.sheet) {
            Ok(stream) => stream,
            // A chart has a sheet of its own.
            Err(XlsxError::NotAWorksheet(_)) => continue,
            Err(error) => return Err(cells.damage(error)),
        };
        while let Some(cell) =
            stream.next_cell_with_formula_metadata().map_err(|error| cells.damage(error))?
        {
            let is_placeholder = zero_is_no_value && cell.value == DataRef::Float(0.0);
            if cell.formula.is_some() && (cell.value == DataRef::Empty || is_placeholder) {
                return Err(cells.formula_without_value(cell.pos));
            }
            cells.fill(cell.pos, (1, 1), &text_of(cell.value.into()), allowance)?;
        }
        sheets.push(cells);
    }
    Ok(sheets)
}

/// Whether the workbook asks to be calculated when it is opened. A writer that cannot calculate
/// says so, and may store 0 for every formula, which would pass for a blank.
fn awaits_calculation(archive: &mut Archive) -> bool {
    let Ok(part) = archive.by_name("xl/workbook.xml") else { return false };
    let mut xml = quick_xml::Reader::from_reader(BufReader::new(part));
    let mut buffer = Vec::new();
    loop {
        buffer.clear();
        match xml.read_event_into(&mut buffer) {
            Ok(Event::Start(tag) | Event::Empty(tag)) => {
                if let Ok(Some(flag)) = tag.try_get_attribute("fullCalcOnLoad") {
                    return flag.as_bool() == Some(true);
                }
            }
            Ok(Event::Eof) | Err(_) => return false,
            Ok(_) => {}
        }
    }
}

fn text_of(value: Data) -> String {
    match value {
        Data::String(text) => text,
        Data::Float(number) => number_text(number),
        Data::DateTime(time) if time.is_datetime() => {
            let (year, month, day, hour, minute, second, _) = time.to_ymd_hms_milli();
            let clock = format!(" {hour:02}:{minute:02}:{second:02}");
            format!("{year}-{month:02}-{day:02}{}", clock.trim_end_matches(" 00:00:00"))
        }
        other => other.to_string(),
    }
}
