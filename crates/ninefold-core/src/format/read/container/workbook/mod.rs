//! `.xlsx` and `.ods` files. Each sheet becomes CSV, and is read as that is: as one grid, or as a
//! data set.
//!
//! A small file can name a far cell, or repeat one a billion times. So `xlsx` and `ods` hand over
//! only the cells that have a value, `cells` counts each against the limits before it is kept, and
//! `layout` writes them without the emptiness between them.

#[cfg(feature = "workbook")]
mod archive;
#[cfg(feature = "workbook")]
mod cells;
#[cfg(feature = "workbook")]
mod digit_grids;
#[cfg(feature = "workbook")]
mod layout;
#[cfg(feature = "workbook")]
mod ods;
#[cfg(feature = "workbook")]
mod xlsx;

#[cfg(feature = "workbook")]
pub use archive::sheets;

#[cfg(not(feature = "workbook"))]
use crate::format::{ReadError, read::decode};

pub struct Sheet {
    /// Only if the workbook has several.
    pub name: Option<String>,
    pub text: String,
    /// Whether notes around a grid or a table were left out of the text.
    pub has_lost_notes: bool,
}

#[cfg(not(feature = "workbook"))]
pub fn sheets(_: decode::Input) -> Result<std::collections::VecDeque<Sheet>, ReadError> {
    Err(ReadError::Binary(decode::ZIP_ARCHIVE))
}
