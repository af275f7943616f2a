//! `.xlsx` and `.ods` files. Each sheet becomes the CSV that saving it would give, and is read as
//! that is: as one grid, or as a data set.

use crate::format::error::ReadError;
use crate::format::read::decode::{Input, ZIP_ARCHIVE};
use std::collections::VecDeque;

pub struct Sheet {
    /// Only if the workbook has several.
    pub name: Option<String>,
    pub text: String,
}

#[cfg(not(feature = "workbook"))]
pub fn sheets(_: Input) -> Result<VecDeque<Sheet>, ReadError> {
    Err(ReadError::Binary(ZIP_ARCHIVE))
}

#[cfg(feature = "workbook")]
pub use with_calamine::sheets;

#[cfg(feature = "workbook")]
mod with_calamine {
    use super::{Input, ReadError, Sheet, VecDeque, ZIP_ARCHIVE};
    use crate::grid::Shape;
    use calamine::{Data, Ods, Range, Reader, Xlsx};
    use std::io::{self, Cursor, Read};

    /// A workbook is held in memory.
    const MOST_BYTES: u64 = 256 << 20;

    pub fn sheets(input: Input) -> Result<VecDeque<Sheet>, ReadError> {
        let mut bytes = Vec::new();
        if input.take(MOST_BYTES).read_to_end(&mut bytes)? as u64 == MOST_BYTES {
            return Err(ReadError::Binary("a zip archive or a workbook of over 256 MiB"));
        }
        if let Ok(book) = Xlsx::new(Cursor::new(&bytes[..])) {
            return sheets_of(book);
        }
        sheets_of(Ods::new(Cursor::new(&bytes[..])).map_err(|_| ReadError::Binary(ZIP_ARCHIVE))?)
    }

    fn sheets_of<'a>(
        mut book: impl Reader<Cursor<&'a [u8]>, Error: std::fmt::Display>,
    ) -> Result<VecDeque<Sheet>, ReadError> {
        let mut sheets = VecDeque::new();
        for name in book.sheet_names() {
            let cells = book.worksheet_range(&name).map_err(|error| {
                io::Error::other(format!("sheet '{}' is damaged: {error}", name.escape_debug()))
            })?;
            if !cells.is_empty() {
                sheets.push_back(Sheet { name: Some(name), text: as_csv(&cells) });
            }
        }
        if sheets.len() == 1 {
            sheets[0].name = None;
        }
        Ok(sheets)
    }

    fn as_csv(cells: &Range<Data>) -> String {
        let (top, left) = cells.start().unwrap_or_default();
        let (bottom, right) = cells.end().unwrap_or_default();
        let corner_side = side_in_corner(cells);
        // Rows above the cells keep the lines in step with the sheet's rows.
        let (first_row, first_column) = if corner_side.is_some() { (0, 0) } else { (top, left) };
        let mut text = "\n".repeat(first_row as usize);
        for row in first_row..corner_side.unwrap_or(bottom + 1) {
            let columns = first_column..corner_side.unwrap_or(right + 1);
            let field = |column| match cells.get_value((row, column)).unwrap_or(&Data::Empty) {
                Data::Empty if corner_side.is_some() => ".".to_owned(),
                data => as_field(data),
            };
            text += &columns.map(field).collect::<Vec<_>>().join(",");
            text.push('\n');
        }
        text
    }

    /// A file has no trace of a grid's last rows or columns if they are blank. So digits that fit
    /// a grid from the first cell on, with nothing written for a blank, are taken to be that grid.
    fn side_in_corner(cells: &Range<Data>) -> Option<u32> {
        let (bottom, right) = cells.end()?;
        let digit = |(.., data): (usize, usize, &Data)| as_field(data).parse::<u32>().ok();
        let digits: Vec<u32> = cells.used_cells().map(digit).collect::<Option<_>>()?;
        let (height, width) = cells.get_size();
        let largest = *digits.iter().max()?;
        let is_whole = digits.len() == height * width && largest as usize <= height.max(width);
        if digits.contains(&0) || is_whole {
            return None;
        }
        let needed = largest.max(height.max(width) as u32);
        let side = (needed..=25).find(|&side| Shape::with_side(side as usize).is_some())?;
        // An 8×8 is far rarer than a 9×9 that has no 9 and an empty edge.
        let side = if side == 8 && (height, width) != (8, 8) { 9 } else { side };
        (bottom < side && right < side).then_some(side)
    }

    fn as_field(data: &Data) -> String {
        let text = match data {
            // As a spreadsheet shows it, so that the message about numbers applies.
            Data::Float(number) if number.abs() >= 1e15 => format!("{number:E}").replace('E', "E+"),
            Data::DateTime(time) if time.is_datetime() => {
                let (year, month, day, hour, minute, second, _) = time.to_ymd_hms_milli();
                let clock = format!(" {hour:02}:{minute:02}:{second:02}");
                format!("{year}-{month:02}-{day:02}{}", clock.trim_end_matches(" 00:00:00"))
            }
            _ => data.to_string(),
        };
        if text.contains([',', '"', '\n', '\r']) {
            return format!("\"{}\"", text.replace('"', "\"\""));
        }
        text
    }
}
