//! The calls of [`ninefold::play`] that the page needs from the start.

use crate::{Json, to_json};
use ninefold::play::{self, Board};
use wasm_bindgen::prelude::*;

fn parse(board: &str) -> serde_json::Result<Board> {
    serde_json::from_str(board)
}

/// Exports calls that take only a board.
macro_rules! on_a_board {
    ($($name:ident),*) => {$(
        #[doc = concat!("[`play::", stringify!($name), "`].")]
        #[wasm_bindgen]
        pub fn $name(board: &str) -> Json {
            to_json(play::$name(&parse(board)?)?)
        }
    )*};
}

on_a_board!(
    address,
    backdrop,
    candidates,
    check,
    clashes,
    count,
    explain,
    rate,
    solve,
    true_candidates
);

/// [`Board::labels`].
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

/// [`play::blank`], for boxes such as `3x3`.
#[wasm_bindgen]
pub fn blank(shape: &str) -> Json {
    to_json(play::blank(shape.parse()?))
}

/// [`play::generate`].
#[wasm_bindgen]
pub fn generate(level: &str, kind: Option<String>, seed: u32) -> Json {
    to_json(play::generate(level.parse()?, kind.as_deref(), seed.into())?)
}

/// [`play::practice`].
#[wasm_bindgen]
pub fn practice(technique: &str, seed: u32) -> Json {
    to_json(play::practice(technique.parse()?, seed.into())?)
}

/// [`play::write`].
#[wasm_bindgen]
pub fn write(board: &str, cell: usize, digit: u8, layer: &str) -> Json {
    to_json(play::write(&parse(board)?, cell, digit, layer.parse()?)?)
}

/// [`play::draw`].
#[wasm_bindgen]
pub fn draw(board: &str, tool: &str, cells: &[usize], sum: Option<u32>) -> Json {
    to_json(play::draw(&parse(board)?, tool.parse()?, cells, sum)?)
}

/// [`play::toggle_rule`].
#[wasm_bindgen]
pub fn toggle_rule(board: &str, rule: &str) -> Json {
    to_json(play::toggle_rule(&parse(board)?, rule.parse()?)?)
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

/// [`play::moves`]. `skip` is a float so that JavaScript can pass an ordinary number.
#[wasm_bindgen]
pub fn moves(board: &str, method: &str, skip: f64, take: usize) -> Json {
    to_json(play::moves(&parse(board)?, method.parse()?, skip as u64, take)?)
}
