//! Links to variants, which are decoded offline.

use super::address::Address;
use super::fault::{Fault, unsupported};
use super::{Reading, fpuzzles, puzzlink, sudokumaker, sudokupad, sudokuwiki};
use crate::format::error::{ParseError, Place};
use crate::format::read::container::chain;

/// Parts of another site's path in lower case, each with what it says of the puzzle.
const IN_PATHS: [(&str, &str); 9] = [
    ("penpa", "a drawing in Penpa+"),
    ("sudokux", "X Sudoku"),
    ("sudoku-x", "X Sudoku"),
    ("x-sudoku", "X Sudoku"),
    ("xsudoku", "X Sudoku"),
    ("diagonal", "X Sudoku"),
    ("killer", "killer Sudoku"),
    ("jigsaw", "jigsaw Sudoku"),
    ("windoku", "windoku"),
];

/// Reads a link, unless it is none of a variant. `place` is where it starts.
pub fn read(link: &str, place: Place) -> Option<Result<Reading, ParseError>> {
    let address = Address::new(link);
    let is_iss = address.path().to_ascii_lowercase().contains("interactive-sudoku-solver");
    if let Some(text) = address.parameter("q").map(|text| text.replace('+', " "))
        && (is_iss || super::iss::starts_chain(text.trim_start()))
    {
        let puzzle = match text.contains("?q=") {
            true => Err(place.error("the link holds another link")),
            false => chain::read_whole(&text).map_err(|error| error.at(place)),
        };
        return Some(puzzle.map(Reading::from));
    }
    let reading = match sudokuwiki::read(&address).or_else(|| puzzlink::read(&address)) {
        Some(puzzle) => puzzle.map(Reading::from),
        None if is_of_editor(&address) => in_editor(&address)?,
        None => on_other_site(link)?,
    };
    Some(reading.map_err(|fault| fault.at(place)))
}

pub fn is_of_editor(address: &Address) -> bool {
    let sites = ["f-puzzles.com", "sudokumaker.app", "sudokupad.app", "app.crackingthecryptic.com"];
    sites.iter().any(|site| address.is_on(site))
}

fn in_editor(address: &Address) -> Option<Result<Reading, Fault>> {
    // The editors also take a classic puzzle's cells.
    let is_packed = |text: &String| {
        text.len() != 81 || !text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
    };
    if address.is_on("f-puzzles.com") {
        return match address.parameter("id") {
            Some(id) => Some(sudokupad::short_id(&id)),
            None => address.parameter("load").filter(is_packed).map(|text| fpuzzles::unpack(&text)),
        };
    }
    if address.is_on("sudokumaker.app") {
        return address
            .parameter("puzzle")
            .filter(is_packed)
            .map(|text| sudokumaker::unpack(&text));
    }
    sudokupad::id_in(address).filter(is_packed).map(|id| sudokupad::unpack(&id))
}

/// A site's name says nothing of one puzzle, but its path may.
fn on_other_site(link: &str) -> Option<Result<Reading, Fault>> {
    let path = link.split_once("://")?.1.split_once('/')?.1.to_ascii_lowercase();
    let (_, name) = IN_PATHS.iter().find(|(part, _)| path.contains(part))?;
    Some(unsupported(format!("this site's link to {name}")))
}
