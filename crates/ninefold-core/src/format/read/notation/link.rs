//! Web links, which are decoded offline.

use super::line::wrong_length;
use super::symbols::grid_of;
use super::variant::stated::Stated;
use super::{Found, programs};
use crate::format::address::{FULL_START, PLAIN_START};
use crate::format::error::{ParseError, ParseErrorKind};
use crate::format::read::syntax::text::{Line, Token, is_cell};
use crate::grid::Shape;
use crate::puzzle::Puzzle;

pub(super) fn read(line: &Line, words: &[Token], expected: Option<Shape>) -> Option<Found> {
    let address = address_in(line, words)?;
    // An address of our own page holds the player's progress too, and any rules.
    let text = address.text();
    let game = Puzzle::from_address(&text);
    if text.contains(FULL_START) {
        let game = game?.map_err(|error| address.place.error(error.to_string()));
        return Some(Found::new(line, address, game));
    }
    let puzzle = in_address(address, expected)?;
    let is_ours = game.is_some();
    let puzzle =
        if is_ours { puzzle } else { puzzle.and_then(|own| with_parameters(own, address)) };
    match (game, &puzzle) {
        (Some(Ok(game)), Ok(givens)) if game.givens() == givens.givens() => {
            Some(Found::new(line, address, Ok(game)))
        }
        // The givens are still good if the rest is damaged, and the rest stays as the comment.
        (Some(Err(_)), Ok(_)) => {
            Some(Found::new(line, address.split(|c| c == '&').next()?, puzzle))
        }
        _ => Some(Found::new(line, address, puzzle)),
    }
}

/// Another site's parameters may state rules as the fields of a table do.
fn with_parameters(puzzle: Puzzle, address: Token) -> Result<Puzzle, ParseError> {
    let text =
        percent_encoding::percent_decode_str(&address.text()).decode_utf8_lossy().into_owned();
    let parameters = text.split(['?', '&', '#']).filter_map(|pair| pair.split_once('='));
    let is_other = |(name, _): &(&str, &str)| !["bd", "s", "p", "puzzle"].contains(name);
    Stated::of(parameters.filter(is_other)).apply(puzzle, address.place, &|_| address.place)
}

/// The line's first link, unless it comes after a puzzle and so is only its comment.
fn address_in<'a>(line: &'a Line, words: &[Token]) -> Option<Token<'a>> {
    let has = |word: &Token, part: &[char]| word.chars.windows(part.len()).any(|own| own == part);
    let is_link = |word: &Token| {
        word.chars.contains(&'/') && has(word, &[':', '/', '/'])
            || word.chars.contains(&'=')
                && (has(word, &['?', 'b', 'd', '='])
                    || has(word, &['&', 'b', 'd', '='])
                    || word.starts_with(PLAIN_START)
                    || word.starts_with(FULL_START))
    };
    let address = line.whole().split(char::is_whitespace).find(is_link)?;
    let is_puzzle =
        |word: &Token| word.chars.len() == 81 && word.place.column < address.place.column;
    (!words.iter().any(is_puzzle)).then_some(address)
}

fn in_address(address: Token, expected: Option<Shape>) -> Option<Result<Puzzle, ParseError>> {
    let parts = || address.split(|c| "/?&#()<>\"".contains(c));
    let value_of = |part| Token::split(part, |c| c == '=').last().unwrap_or(part);
    let named = |keys: &[&str]| {
        parts().find(|part| keys.iter().any(|key| part.starts_with(key))).map(value_of)
    };
    if let Some(board) = named(&["bd="]).filter(|board| board.chars.len() == 162) {
        return Some(programs::sudokuwiki_candidates(board));
    }
    let is_cells =
        |value: &Token| value.chars.len() > 60 && value.chars.iter().all(|&c| is_cell(c));
    let value =
        parts().map(value_of).find(is_cells).or_else(|| named(&["bd=", "s=", "p=", "puzzle="]))?;
    let cells: Vec<Token> = value.singles().collect();
    let own_shape = named(&["box="]).and_then(|text| text.text().parse().ok());
    let shape = own_shape.or(expected).or_else(|| Shape::with_cell_count(cells.len()));
    match shape.filter(|shape| shape.cell_count() == cells.len()) {
        Some(shape) => Some(grid_of(&cells, shape).map(Puzzle::new)),
        None if is_cells(&value) => Some(Err(wrong_length(value, cells.len(), expected))),
        None if cells.len() < 16 => None,
        None => {
            let cause =
                "the link packs its puzzle in a way that is not supported; use one with 81 digits";
            Some(Err(value.place.error_of(ParseErrorKind::Unsupported, cause)))
        }
    }
}
