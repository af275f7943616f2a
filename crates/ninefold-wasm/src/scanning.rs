//! Reading a puzzle from a picture.

use crate::{Json, to_json};
use ninefold::photo::{read_file, read_pixels};
use ninefold::play::Scanned;
use wasm_bindgen::prelude::*;

/// [`read_pixels`].
#[wasm_bindgen]
pub fn scan_pixels(pixels: &[u8], width: usize, height: usize) -> Json {
    to_json(Scanned::from(&read_pixels(pixels, width, height)?))
}

/// [`read_file`].
#[wasm_bindgen]
pub fn scan_file(bytes: &[u8]) -> Json {
    to_json(Scanned::from(&read_file(bytes)?))
}
