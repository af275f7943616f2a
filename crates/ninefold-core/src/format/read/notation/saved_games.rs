//! The games that OpenSudoku and KSudoku save in XML.

use super::game::Play;
use crate::format::error::{ParseError, Place, excerpt};
use crate::format::read::syntax::element::Element;
use crate::grid::{Digit, DigitSet, Grid, Shape};
use crate::puzzle::Puzzle;

/// `version: N`, then the parts of each cell with a bar after each: its digit, its marks, and whether
/// it may be edited. Version 4 adds a second set of marks after the first, and 5 a colour after that.
pub fn open_sudoku(data: &str, place: Place) -> Option<Result<Puzzle, ParseError>> {
    let (version, cells) = data.strip_prefix("version:")?.trim().split_once(char::is_whitespace)?;
    let parts_per_cell = match version {
        "1" | "2" | "3" => 3,
        "4" => 4,
        "5" => 5,
        _ => {
            return Some(Err(
                place.error(format!("OpenSudoku's data version {} is unknown", excerpt(version)))
            ));
        }
    };
    // Version 2 may double the bar after the marks.
    let parts: Vec<&str> = cells.trim().split('|').filter(|part| !part.is_empty()).collect();
    let marks_of = |part: &str| match version {
        "1" if part == "-" => Some(DigitSet::new()),
        "1" => part.split_terminator(',').map(|digit| Digit::new(digit.parse().ok()?)).collect(),
        _ => part.parse().ok().filter(|&mask| mask < 512).map(DigitSet::from_bits),
    };
    let cell_of = |parts: &[&str]| {
        let value = parts[0].parse::<u8>().ok().filter(|&value| value <= 9)?;
        let second = if parts_per_cell > 3 { marks_of(parts[2])? } else { DigitSet::new() };
        let is_entry = ["0", "1"].iter().position(|flag| *flag == parts[parts_per_cell - 1])? == 1;
        Some((value, marks_of(parts[1])?.union(second), is_entry))
    };
    let read = || {
        if parts.len() != 81 * parts_per_cell {
            let cause =
                format!("the game's data has {} parts, not {}", parts.len(), 81 * parts_per_cell);
            return Err(place.error(cause));
        }
        let mut cells = Vec::new();
        for (cell, parts) in Shape::CLASSIC.cells().zip(parts.chunks(parts_per_cell)) {
            cells.push(
                cell_of(parts)
                    .ok_or_else(|| place.error(format!("the game's data is damaged at {cell}")))?,
            );
        }
        let mut play =
            Play::new(Grid::classic(std::array::from_fn(|i| cells[i].0)), |i| cells[i].2);
        play.notes = cells.iter().map(|cell| cell.1).collect();
        Ok(play.into_puzzle())
    };
    Some(read())
}

/// A `game` with a `puzzle` and its `history`. The letter `b` is the digit 1.
pub fn ksudoku(game: &Element) -> Option<Result<Puzzle, ParseError>> {
    let puzzle = game.child("puzzle")?;
    let graph = puzzle.child("graph")?;
    let values = puzzle.child("values")?;
    let kind = graph
        .attribute("type")
        .filter(|&kind| kind == "roxdoku")
        .or(graph.attribute("specific-type"));
    if graph.attribute("type") != Some("sudoku") || kind.is_some_and(|kind| kind != "Plain") {
        let name = format!("KSudoku's type {}", excerpt(kind.unwrap_or("custom")));
        return Some(Err(graph.place.unsupported(&name)));
    }
    let value_of = |letter: u8| if letter == b'_' { 0 } else { letter.wrapping_sub(b'a') };
    let cells: Vec<u8> = values.text.trim().bytes().map(value_of).collect();
    let side = graph.attribute("order").and_then(|side| side.parse().ok());
    let shape = side.and_then(Shape::with_side).unwrap_or_default();
    let mut play = match Grid::from_values(shape, &cells) {
        Ok(givens) => Play::new(givens, |_| false),
        Err(error) => return Some(Err(values.place.error(error.to_string()))),
    };
    let history = game.child("history").map_or(&[][..], |history| &history.children);
    for event in history.iter().flat_map(|event| [event].into_iter().chain(&event.children)) {
        let number = |name: &str| event.attribute(name)?.parse::<usize>().ok();
        let Some(index) = number("index").filter(|&index| index < cells.len()) else { continue };
        let markers = event.attribute("markers").unwrap_or_default().bytes();
        let marked = shape.digits().iter().zip(markers).filter(|&(_, marker)| marker != b'0');
        play.notes[index] = marked.map(|(digit, _)| digit).collect();
        let value = number("value").filter(|&value| value <= shape.side());
        play.position.values_mut()[index] = value.unwrap_or(0) as u8;
    }
    Some(Ok(play.into_puzzle()))
}
