//! A setter's work: drawing rules, and seeing what they leave open.

use super::PlayError;
use super::board::{Board, Position};
use crate::Solver;
use ninefold_core::grid::{Cell, Shape};
use ninefold_core::named::named_enum;
use ninefold_core::rules::{GridRule, Jigsaw, Rule};
use serde::Serialize;
use serde_json::json;

/// A setter needs to know only that there are many.
const MOST_COUNTED: u64 = 1000;

named_enum! {
    /// What a setter can draw. Most have the name of their rule.
    Tool as "tool" {
        /// A killer's cage.
        Cage = "cage",
        /// One of a jigsaw's regions.
        Region = "region",
        /// One more area without repeats.
        ExtraRegion = "extra-region",
        /// From its bulb.
        Thermometer = "thermometer",
        /// From its circle.
        Arrow = "arrow",
        /// A German whisper.
        Whisper = "whisper",
        /// A renban line.
        Renban = "renban",
        /// A palindrome.
        Palindrome = "palindrome",
        /// A between line.
        Between = "between",
        /// A region sum line.
        RegionSum = "region-sum",
        /// Between each two cells in turn.
        WhiteDot = "white-dot",
        /// Between each two cells in turn.
        BlackDot = "black-dot",
        /// Between each two cells in turn.
        X = "x",
        /// Between each two cells in turn.
        V = "v",
        /// Each cell is larger than the next.
        GreaterThan = "greater-than",
        /// In each cell.
        Odd = "odd",
        /// In each cell.
        Even = "even",
        /// Takes away the newest rule that has any of the cells, or else their regions.
        Eraser = "eraser",
    }
}

/// The board after a tool is drawn through cells, in order. Only a cage uses `sum`. A cage takes
/// the place of those that it overlaps.
pub fn draw(
    board: &Board,
    tool: Tool,
    cells: &[usize],
    sum: Option<u32>,
) -> Result<Board, PlayError> {
    let shape = board.to_puzzle()?.shape();
    if cells.is_empty() || cells.iter().any(|&cell| cell >= shape.cell_count()) {
        return Err(PlayError::OffBoard);
    }
    let cells: Vec<Cell> = cells.iter().map(|&cell| shape.cell(cell)).collect();
    let touches = |rule: &Rule| rule.cells().iter().any(|cell| cells.contains(cell));
    let mut board = board.clone();
    match tool {
        Tool::Region => add_region(&mut board.rules, shape, &cells),
        Tool::Eraser => match board.rules.iter().rposition(touches) {
            Some(newest) => _ = board.rules.remove(newest),
            None => erase_regions(&mut board.rules, &cells),
        },
        _ => {
            if tool == Tool::Cage {
                board.rules.retain(|rule| !(matches!(rule, Rule::Cage(_)) && touches(rule)));
            }
            for keys in rules_of(tool, &cells, sum) {
                let rule = Rule::from_json(&keys)?;
                if !board.rules.contains(&rule) {
                    board.rules.push(rule);
                }
            }
        }
    }
    checked(board)
}

/// In our JSON, which gives each rule its usual numbers.
fn rules_of(tool: Tool, cells: &[Cell], sum: Option<u32>) -> Vec<serde_json::Value> {
    let rule = tool.name();
    // A lone cell makes a pair that is refused by name.
    let pairs = cells.windows(cells.len().min(2));
    match tool {
        Tool::Cage => vec![json!({"rule": rule, "cells": cells, "sum": sum})],
        Tool::Arrow => vec![json!({"rule": rule, "circle": cells[..1], "shaft": cells[1..]})],
        Tool::X | Tool::V => {
            let sum = if tool == Tool::X { 10 } else { 5 };
            pairs.map(|pair| json!({"rule": "xv", "sum": sum, "cells": pair})).collect()
        }
        Tool::WhiteDot | Tool::BlackDot | Tool::GreaterThan => {
            pairs.map(|pair| json!({"rule": rule, "cells": pair})).collect()
        }
        Tool::Odd | Tool::Even => {
            cells.iter().map(|cell| json!({"rule": rule, "cell": cell})).collect()
        }
        _ => vec![json!({"rule": rule, "cells": cells})],
    }
}

/// The first region takes the boxes away. The last one is what the others leave.
fn add_region(rules: &mut Vec<Rule>, shape: Shape, cells: &[Cell]) {
    let mut regions = take_regions(rules);
    regions.iter_mut().for_each(|region| region.retain(|cell| !cells.contains(cell)));
    regions.retain(|region| !region.is_empty());
    regions.push(cells.to_vec());
    let taken = regions.concat();
    let left: Vec<Cell> = shape.cells().filter(|cell| !taken.contains(cell)).collect();
    if left.len() == shape.side() && regions.len() + 1 == shape.side() {
        regions.push(left);
    }
    rules.insert(0, Jigsaw { regions }.into());
}

fn erase_regions(rules: &mut Vec<Rule>, cells: &[Cell]) {
    let mut regions = take_regions(rules);
    regions.retain(|region| !region.iter().any(|cell| cells.contains(cell)));
    if !regions.is_empty() {
        rules.insert(0, Jigsaw { regions }.into());
    }
}

fn take_regions(rules: &mut Vec<Rule>) -> Vec<Vec<Cell>> {
    let place = rules.iter().position(|rule| matches!(rule, Rule::Jigsaw(_)));
    match place.map(|place| rules.remove(place)) {
        Some(Rule::Jigsaw(jigsaw)) => jigsaw.regions,
        _ => Vec::new(),
    }
}

/// The board with a rule for the whole grid, or without it if it had one.
pub fn toggle_rule(board: &Board, rule: GridRule) -> Result<Board, PlayError> {
    let mut toggled = board.clone();
    toggled.rules.retain(|own| own.name() != rule.name());
    if toggled.rules.len() == board.rules.len() {
        toggled.rules.push(rule.into());
    }
    checked(toggled)
}

fn checked(board: Board) -> Result<Board, PlayError> {
    board.to_puzzle()?;
    Ok(board)
}

/// How many solutions a setter's puzzle has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Counted {
    /// Up to 1,000.
    pub solutions: u32,
    /// Whether there are no more.
    pub is_exact: bool,
}

/// Counts the solutions. The player's entries and pencil marks play no part.
pub fn count(board: &Board) -> Result<Counted, PlayError> {
    let puzzle = board.to_puzzle()?;
    let count = Solver::new().count(&puzzle, MOST_COUNTED);
    match count.error(&puzzle) {
        Some(error) if !count.is_exact() => Err(error.into()),
        _ => Ok(Counted { solutions: count.solutions() as u32, is_exact: count.is_exact() }),
    }
}

/// The givens, with the digits that each other cell has in some solution.
pub fn true_candidates(board: &Board) -> Result<Position, PlayError> {
    Ok(Position::from(&Solver::new().exact_candidates(&board.to_puzzle()?)?))
}
