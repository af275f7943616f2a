//! `.xlsx` and `.ods` files. Each sheet becomes the CSV that saving it would give, and is read as
//! that is: as one grid, or as a data set.

use crate::format::error::ReadError;
use crate::format::read::decode::{Input, ZIP_ARCHIVE};
use std::collections::VecDeque;

pub struct Sheet {
    /// Only if the workbook has several.
    pub name: Option<String>,
    pub text: String,
    /// Whether notes around a grid were left out of the text.
    pub has_lost_notes: bool,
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
    use crate::format::read::container::lone_grid;
    use crate::grid::Shape;
    use calamine::{Data, Ods, Range, Reader, Xlsx};
    use std::collections::BTreeSet;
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
                sheets.push_back(sheet_of(name, &cells));
            }
        }
        if sheets.len() == 1 {
            sheets[0].name = None;
        }
        Ok(sheets)
    }

    fn sheet_of(name: String, cells: &Range<Data>) -> Sheet {
        let name = Some(name);
        let text = as_grids(cells).unwrap_or_else(|| as_csv(cells));
        let (top, left) = cells.start().unwrap_or_default();
        let used = cells.used_cells().map(|(row, column, data)| {
            ((top as usize + row, left as usize + column), data.to_string())
        });
        // The text comes first if it will do, since it keeps a title.
        match lone_grid::find(used).filter(|_| !lone_grid::is_sound_grid(&text)) {
            Some(grid) => Sheet { name, text: grid.text, has_lost_notes: grid.has_notes },
            None => Sheet { name, text, has_lost_notes: false },
        }
    }

    fn as_csv(cells: &Range<Data>) -> String {
        // The rows above the cells keep the lines in step with the sheet's rows.
        let mut text = "\n".repeat(cells.start().unwrap_or_default().0 as usize);
        for row in cells.rows() {
            text += &row.iter().map(as_field).collect::<Vec<_>>().join(",");
            text.push('\n');
        }
        text
    }

    /// A sheet of nothing but digits, whose empty cells may be blanks or the gaps between grids.
    fn as_grids(cells: &Range<Data>) -> Option<String> {
        let ((top, left), (bottom, right)) = cells.start().zip(cells.end())?;
        let digit = |(.., data): (usize, usize, &Data)| as_field(data).parse::<u32>().ok();
        let digits: Vec<u32> = cells.used_cells().map(digit).collect::<Option<_>>()?;
        let largest = *digits.iter().max()?;
        let (height, width) = cells.get_size();
        let is_whole = digits.len() == height * width && largest as usize <= height.max(width);
        if is_whole {
            return None;
        }
        let used =
            || cells.used_cells().map(|(row, column, _)| (top + row as u32, left + column as u32));
        let rows: BTreeSet<u32> = used().map(|(row, _)| row).collect();
        let columns: BTreeSet<u32> = used().map(|(_, column)| column).collect();
        let is_likely = |&side: &u32| match side {
            // An 8×8 is far rarer than a 9×9 that has no 9 and an empty edge.
            8 => (height, width) == (8, 8),
            _ => {
                Shape::with_side(side as usize).is_some()
                    && (side <= 9 || largest > 9 && side <= largest + 1)
            }
        };
        let layout = |side| Some((side, starts(&rows, side)?, starts(&columns, side)?));
        let (side, tops, lefts) = (largest..=25).filter(is_likely).find_map(layout)?;
        // Where blanks are written, a grid that is too small has lost something.
        if digits.contains(&0) && (bottom + 1 < side || right + 1 < side) {
            return None;
        }
        let cell = |at| match cells.get_value(at) {
            None | Some(Data::Empty) => ".".to_owned(),
            Some(data) => as_field(data),
        };
        let mut text = "\n".repeat(tops[0] as usize);
        for (top, left) in tops.iter().flat_map(|&top| lefts.iter().map(move |&left| (top, left))) {
            let row = |row| {
                (left..left + side).map(|column| cell((row, column))).collect::<Vec<_>>().join(",")
            };
            let grid = (top..top + side).map(row).collect::<Vec<_>>().join("\n");
            // The last row of grids may be short of some.
            if grid.contains(|c: char| c.is_ascii_digit()) {
                text += &(grid + "\n\n");
            }
        }
        Some(text)
    }

    /// Where grids start along one axis, given the lines that are used: evenly spaced, with gaps.
    fn starts(used: &BTreeSet<u32>, side: u32) -> Option<Vec<u32>> {
        let (&first, &last) = used.first().zip(used.last())?;
        // A file has no trace of a grid's last lines if they are blank.
        if last < side {
            return Some(vec![0]);
        }
        let fits = |&pitch: &u32| {
            (last + 1 - first) % pitch == side
                && used.iter().all(|line| (line - first) % pitch < side)
        };
        let pitch = (side + 1..=side + 3).find(fits)?;
        Some((first..=last).step_by(pitch as usize).collect())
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
