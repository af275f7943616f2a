//! The calls of [`ninefold::play`] for the page's other screens. They are in the module `solving`.

use crate::boards::{on_a_board, parse};
use crate::{Json, to_json};
use ninefold::play;
use wasm_bindgen::prelude::*;

on_a_board!(impossible, list_rules, redundant, suggest, true_candidates);

/// [`play::read`].
#[wasm_bindgen]
pub fn read_boards(bytes: &[u8]) -> Json {
    to_json(play::read(bytes))
}

/// [`play::open_link_in_any_form`].
#[wasm_bindgen]
pub fn open_link_in_any_form(fragment: &str) -> Json {
    to_json(play::open_link_in_any_form(fragment))
}

/// [`play::count`].
#[wasm_bindgen]
pub fn count_board(board: &str) -> Json {
    to_json(play::count(&parse(board)?)?)
}

/// [`play::draw`].
#[wasm_bindgen]
pub fn draw(board: &str, sketch: &str) -> Json {
    to_json(play::draw(&parse(board)?, &serde_json::from_str(sketch)?)?)
}

/// [`play::export`], whose own name is a keyword of JavaScript.
#[wasm_bindgen]
pub fn export_as(board: &str, format: &str) -> Json {
    to_json(play::export(&parse(board)?, format.parse()?)?)
}

/// [`play::practice`].
#[wasm_bindgen]
pub fn practice(technique: &str, seed: u32) -> Json {
    to_json(play::practice(technique.parse()?, seed.into())?)
}

/// [`play::disguised`].
#[wasm_bindgen]
pub fn disguised(example: &str, seed: u32) -> Json {
    to_json(play::disguised(&parse(example)?, seed.into())?)
}

/// [`play::judge`].
#[wasm_bindgen]
pub fn judge(start: &str, attempt: &str, technique: &str) -> Json {
    to_json(play::judge(&parse(start)?, &parse(attempt)?, technique.parse()?)?)
}

/// [`play::moves`]. `skip` is a float so that JavaScript can pass an ordinary number.
#[wasm_bindgen]
pub fn moves(board: &str, method: &str, skip: f64, take: usize) -> Json {
    to_json(play::moves(&parse(board)?, method.parse()?, skip as u64, take)?)
}
