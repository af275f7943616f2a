//! Reading a puzzle from a picture.
//!
//! Each call gives a [`Scanned`], or else a [`Report`] of the failure, since an exception has no
//! place for its status. `rules` are the names of rules of the whole grid.

use crate::{Json, to_json};
use ninefold::json::Report;
use ninefold::photo::{PictureError, Sheet};
use ninefold::play::Scanned;
use ninefold::rules::GridRule;
use wasm_bindgen::prelude::*;

/// [`Sheet::of_pixels`].
#[wasm_bindgen]
pub fn scan_pixels(pixels: &[u8], width: usize, height: usize, rules: Vec<String>) -> Json {
    main_puzzle(Sheet::of_pixels(pixels, width, height), &rules)
}

/// [`Sheet::of_file`].
#[wasm_bindgen]
pub fn scan_file(bytes: &[u8], rules: Vec<String>) -> Json {
    main_puzzle(Sheet::of_file(bytes), &rules)
}

fn main_puzzle(sheet: Result<Sheet, PictureError>, names: &[String]) -> Json {
    let rules: Vec<GridRule> = names.iter().map(|name| name.parse()).collect::<Result<_, _>>()?;
    match sheet.and_then(|sheet| sheet.main_puzzle(&rules)) {
        Ok(reading) => to_json(Scanned::from(&reading)),
        Err(error) => to_json(Report::failure(error.status(), error)),
    }
}
