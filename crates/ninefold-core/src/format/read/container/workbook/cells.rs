//! The cells of a sheet that have a value, and the limits on them.

use crate::escape::printable;
use crate::format::error::ReadError;
use std::fmt::Display;

/// Both for a workbook's parts and for the text of its sheets, in which one string may be repeated.
pub const MOST_UNPACKED_BYTES: u64 = 512 << 20;
const MOST_CELLS: u64 = 20_000_000;
/// The rows of the largest sheet that LibreOffice makes. No sheet has more columns.
const MOST_LINES: u32 = 1 << 24;

/// What a workbook may still take, over all its sheets.
pub struct Allowance {
    cells: u64,
    bytes: u64,
}

impl Allowance {
    pub const fn new() -> Self {
        Self { cells: MOST_CELLS, bytes: MOST_UNPACKED_BYTES }
    }

    pub fn take_cells(&mut self, count: u64) -> Result<(), ReadError> {
        let refusal = || over_limit(&format!("{} million filled cells", MOST_CELLS / 1_000_000));
        self.cells = self.cells.checked_sub(count).ok_or_else(refusal)?;
        Ok(())
    }

    pub fn take_bytes(&mut self, count: u64) -> Result<(), ReadError> {
        let refusal = || over_limit(&format!("{} MiB as text", MOST_UNPACKED_BYTES >> 20));
        self.bytes = self.bytes.checked_sub(count).ok_or_else(refusal)?;
        Ok(())
    }
}

pub fn over_limit(limit: &str) -> ReadError {
    ReadError::Workbook(format!(
        "the workbook is beyond the limit of {limit}; save its puzzles as CSV, which has no limit"
    ))
}

/// A cell with a value. Rows and columns count from 0.
#[derive(Clone, Copy)]
pub struct Filled {
    pub row: u32,
    pub column: u32,
    /// Where its text is in that of the sheet. The limit on text keeps these small.
    start: u32,
    end: u32,
}

pub struct Cells {
    pub sheet: String,
    pub filled: Vec<Filled>,
    /// A string for each cell would take several times the room.
    texts: String,
}

impl Cells {
    pub const fn new(sheet: String) -> Self {
        Self { sheet, filled: Vec::new(), texts: String::new() }
    }

    pub const fn is_empty(&self) -> bool {
        self.filled.is_empty()
    }

    /// Puts a text in a block of cells, which is counted before any of it is made.
    pub fn fill(
        &mut self,
        (top, left): (u32, u32),
        (height, width): (u32, u32),
        text: &str,
        allowance: &mut Allowance,
    ) -> Result<(), ReadError> {
        let count = u64::from(height) * u64::from(width);
        if text.is_empty() || count == 0 {
            return Ok(());
        }
        allowance.take_cells(count)?;
        allowance.take_bytes(count * text.len() as u64)?;
        let bottom = top.saturating_add(height);
        let right = left.saturating_add(width);
        if bottom.max(right) > MOST_LINES {
            return Err(self.damage("a cell lies outside the sheet"));
        }
        let start = self.texts.len() as u32;
        self.texts.push_str(text);
        let end = self.texts.len() as u32;
        for row in top..bottom {
            self.filled.extend((left..right).map(|column| Filled { row, column, start, end }));
        }
        Ok(())
    }

    pub fn text(&self, cell: Filled) -> &str {
        &self.texts[cell.start as usize..cell.end as usize]
    }

    /// The cells of each row that has any, once they are in reading order.
    pub fn rows(&self) -> impl Iterator<Item = &[Filled]> {
        self.filled.chunk_by(|a, b| a.row == b.row)
    }

    pub fn damage(&self, cause: impl Display) -> ReadError {
        let message = format!("sheet '{}' is damaged: {cause}", self.sheet);
        ReadError::Workbook(printable(&message).into_owned())
    }

    /// Programs that write workbooks seldom work out their formulas, and a blank would be a guess.
    pub fn formula_without_value(&self, (row, column): (u32, u32)) -> ReadError {
        ReadError::Workbook(format!(
            "cell {}{} of sheet '{}' has a formula with no stored value; open the workbook in a \
             spreadsheet program, recalculate it and save it",
            letters_of(column),
            u64::from(row) + 1,
            printable(&self.sheet)
        ))
    }
}

/// `A` to `Z`, then `AA`.
fn letters_of(column: u32) -> String {
    let before = if column < 26 { String::new() } else { letters_of(column / 26 - 1) };
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}
