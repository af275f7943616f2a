//! The calls that the page needs from the start. Each answer is JSON.

use crate::parse;
use ninefold::play;
use wasm_bindgen::prelude::*;

type Json = Result<String, JsError>;

fn to_json(answer: impl serde::Serialize) -> Json {
    Ok(serde_json::to_string(&answer)?)
}

/// [`play::read`].
#[wasm_bindgen]
pub fn read(bytes: &[u8]) -> Json {
    to_json(play::read(bytes))
}

/// [`play::open_address`].
#[wasm_bindgen]
pub fn open_address(fragment: &str) -> Json {
    to_json(play::open_address(fragment).transpose()?)
}

/// [`play::generate`].
#[wasm_bindgen]
pub fn generate(level: &str, seed: u32) -> Json {
    to_json(play::generate(level.parse()?, seed.into())?)
}

/// [`play::blank`], for boxes such as `3x3`.
#[wasm_bindgen]
pub fn blank(shape: &str) -> Json {
    to_json(play::blank(shape.parse()?))
}

/// [`play::clashes`].
#[wasm_bindgen]
pub fn clashes(board: &str) -> Json {
    to_json(play::clashes(&parse(board)?)?)
}

/// [`play::candidates`].
#[wasm_bindgen]
pub fn candidates(board: &str) -> Json {
    to_json(play::candidates(&parse(board)?)?)
}

/// [`play::solve`].
#[wasm_bindgen]
pub fn solve(board: &str) -> Json {
    to_json(play::solve(&parse(board)?)?)
}

/// [`play::rate`].
#[wasm_bindgen]
pub fn rate(board: &str) -> Json {
    to_json(play::rate(&parse(board)?)?)
}

/// [`play::check`].
#[wasm_bindgen]
pub fn check(board: &str) -> Json {
    to_json(play::check(&parse(board)?)?)
}

/// [`play::explain`].
#[wasm_bindgen]
pub fn explain(board: &str) -> Json {
    to_json(play::explain(&parse(board)?)?)
}

/// [`play::hint`].
#[wasm_bindgen]
pub fn hint(board: &str, level: &str, ignore_marks: bool) -> Json {
    to_json(play::hint(&parse(board)?, level.parse()?, ignore_marks)?)
}

/// [`play::moves`]. `skip` is a float so that JavaScript can pass an ordinary number.
#[wasm_bindgen]
pub fn moves(board: &str, method: &str, skip: f64, take: usize) -> Json {
    to_json(play::moves(&parse(board)?, method.parse()?, skip as u64, take)?)
}
