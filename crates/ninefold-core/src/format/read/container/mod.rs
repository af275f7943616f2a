//! Containers cut text into items. They know where a record starts and ends and what comes with
//! it, and leave its cells to the notations.

mod backlog;
mod block;
mod board_rows;
pub mod chain;
mod collection;
pub mod csv;
mod data_frame;
mod drawn_variant;
mod elements;
pub mod html;
pub mod json;
#[cfg(feature = "workbook")]
mod lone_grid;
pub mod object;
mod oversize;
pub mod own_json;
pub mod picture;
pub mod prose;
pub mod rule_lines;
mod variant_lines;
mod walls;
pub mod workbook;
pub mod xml;

/// Where a container stands after a step.
pub enum Progress {
    More,
    /// It has ended, and prose may follow.
    Done,
    /// Nothing after this can be trusted.
    Broken,
}
