//! Pictures and books. The fonts make this module large.

use crate::{request, solver};
use ninefold::Status;
use ninefold::jobs::{Failure, Print};
use ninefold::play::{self, Board};
use wasm_bindgen::prelude::*;

/// [`play::to_svg`].
#[wasm_bindgen]
pub fn to_svg(board: &str) -> Result<String, JsError> {
    Ok(play::to_svg(&serde_json::from_str(board)?)?)
}

/// [`play::to_pdf`].
#[wasm_bindgen]
pub fn to_pdf(board: &str, with_answer: bool) -> Result<Vec<u8>, JsError> {
    Ok(play::to_pdf(&serde_json::from_str(board)?, with_answer)?)
}

/// A book's file, and what there is to say of it.
#[wasm_bindgen(getter_with_clone)]
pub struct Printed {
    /// There is none if no row could be printed.
    pub file: Option<Vec<u8>>,
    /// Each is a sentence.
    pub warnings: Vec<String>,
}

/// [`Print`], for rows as the module that solves has read them.
#[wasm_bindgen]
pub fn book(
    rows: &str,
    options: &str,
    labels: Option<Vec<u8>>,
    font: Option<Vec<u8>>,
    timeout: Option<f64>,
) -> Result<Printed, JsError> {
    let print = Print { labels, font, series: false, ..request(options)? };
    let rows: Vec<Result<(Board, Option<String>), String>> = serde_json::from_str(rows)?;
    let rows = rows.into_iter().map(|row| {
        let (board, title) = row.map_err(|cause| Failure::new(Status::Malformed, cause))?;
        Ok((board.to_puzzle().map_err(|error| Failure::new(Status::Malformed, error))?, title))
    });
    let mut printed = print.run(&solver(timeout)?, rows)?;
    let warnings = printed.warnings.iter().map(ToString::to_string).collect();
    Ok(Printed { file: printed.files.pop(), warnings })
}
