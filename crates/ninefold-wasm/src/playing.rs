//! The calls of [`ninefold::play`] that a player needs, and so the page from its start.

use crate::boards::{on_a_board, parse};
use crate::{Json, to_json};
use ninefold::Shape;
use ninefold::play;
use wasm_bindgen::prelude::*;

on_a_board!(address, backdrop, check, clashes, explain, fill_in_marks, rate, solve);

/// [`play::Board::labels`].
#[wasm_bindgen]
pub fn labels(board: &str) -> Json {
    to_json(parse(board)?.labels()?)
}

/// [`play::menu`].
#[wasm_bindgen]
pub fn menu() -> Json {
    to_json(play::menu())
}

/// [`play::open_link`].
#[wasm_bindgen]
pub fn open_link(fragment: &str) -> Json {
    to_json(play::open_link(fragment))
}

/// [`play::blank`], for a board such as `3x3`.
#[wasm_bindgen]
pub fn blank(shape: &str) -> Json {
    to_json(play::blank(Shape::from_full_text(shape)?))
}

/// [`play::generate`].
#[wasm_bindgen]
pub fn generate(shape: &str, level: &str, kind: Option<String>, seed: u32) -> Json {
    let shape = Shape::from_full_text(shape)?;
    to_json(play::generate(shape, level.parse()?, kind.as_deref(), seed.into())?)
}

/// [`play::level_of_day`].
#[wasm_bindgen]
pub fn level_of_day(day: u32) -> String {
    play::level_of_day(day).name().to_owned()
}

/// [`play::write`].
#[wasm_bindgen]
pub fn write(board: &str, cells: &[usize], digit: u8, layer: &str) -> Json {
    to_json(play::write(&parse(board)?, cells, digit, layer.parse()?)?)
}

/// [`play::eliminate`].
#[wasm_bindgen]
pub fn eliminate(board: &str, marks: &str) -> Json {
    to_json(play::eliminate(&parse(board)?, &serde_json::from_str::<Vec<_>>(marks)?)?)
}

/// [`play::hint`].
#[wasm_bindgen]
pub fn hint(board: &str, ignore_marks: bool) -> Json {
    to_json(play::hint(&parse(board)?, ignore_marks)?)
}

/// [`play::steps`].
#[wasm_bindgen]
pub fn steps(board: &str, only: Option<String>) -> Json {
    let only = only.map(|name| name.parse()).transpose()?;
    to_json(play::steps(&parse(board)?, only)?)
}
