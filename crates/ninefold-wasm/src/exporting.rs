//! The call that the page needs only for a download.

use crate::parse;
use ninefold::play;
use wasm_bindgen::prelude::*;

/// [`play::export`], whose own name is a keyword of JavaScript. It gives the file's bytes.
#[wasm_bindgen]
pub fn export_as(board: &str, format: &str) -> Result<Vec<u8>, JsError> {
    Ok(play::export(&parse(board)?, format)?)
}
