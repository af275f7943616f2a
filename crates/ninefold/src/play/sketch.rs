//! A rule as a setter draws and types it, and the way from that to the rule and back.

use super::PlayError;
use super::board::{Board, indices};
use super::tools::{TOOLS, Takes, Tool};
use ninefold_core::grid::{Cell, Shape};
use ninefold_core::rules::{Jigsaw, Rule};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use std::collections::BTreeMap;

/// Any rule may have these, which are text.
const STYLE: [&str; 2] = ["sentence", "colour"];

/// A rule in the making.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Sketch {
    /// The name of its [`Tool`].
    pub tool: String,
    /// The cells of each stroke, in order.
    pub strokes: Vec<Vec<usize>>,
    /// What was typed for each key.
    #[cfg_attr(feature = "typescript", ts(type = "Record<string, string>"))]
    pub values: BTreeMap<String, String>,
    /// The index of the rule that it changes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replaces: Option<usize>,
}

fn tool_named(name: &str) -> Result<Tool, PlayError> {
    let tool = TOOLS.iter().find(|tool| tool.name == name);
    tool.copied().ok_or_else(|| PlayError::Sketch(format!("no tool draws the rule '{name}'")))
}

/// The board with a sketch's rule. A new cage takes the place of those that it overlaps.
pub fn draw(board: &Board, sketch: &Sketch) -> Result<Board, PlayError> {
    let shape = board.to_puzzle()?.shape();
    let tool = tool_named(&sketch.tool)?;
    if sketch.strokes.iter().flatten().any(|&cell| cell >= shape.cell_count()) {
        return Err(PlayError::OffBoard);
    }
    let cells_of = |stroke: &Vec<usize>| stroke.iter().map(|&cell| shape.cell(cell)).collect();
    let strokes: Vec<Vec<Cell>> = sketch.strokes.iter().map(cells_of).collect();
    let cells = strokes.concat();
    let may_have_no_cells =
        tool.takes == Takes::Nothing || ["formula", "connected"].contains(&tool.name);
    if cells.is_empty() && !may_have_no_cells {
        return Err(PlayError::Sketch("choose its cells first".into()));
    }

    let mut board = board.clone();
    if tool.takes == Takes::Region {
        add_region(&mut board.rules, shape, &cells);
    } else {
        let values = typed_keys(tool, &sketch.values)?;
        let mut rules = Vec::new();
        for mut keys in cell_keys(tool.takes, &strokes, shape) {
            keys["rule"] = tool.name.into();
            values.iter().for_each(|(key, value)| keys[key] = value.clone());
            rules.push(Rule::from_json(&keys)?);
        }
        match sketch.replaces.filter(|&index| index < board.rules.len()) {
            Some(index) => _ = board.rules.splice(index..=index, rules),
            None => {
                let is_overlapped = |rule: &Rule| {
                    let are_cages = [tool.name, rule.name()] == ["cage"; 2];
                    are_cages && rule.cells().iter().any(|cell| cells.contains(cell))
                };
                board.rules.retain(|rule| !is_overlapped(rule) && !rules.contains(rule));
                board.rules.extend(rules);
            }
        }
    }
    board.to_puzzle()?;
    Ok(board)
}

/// The keys that hold cells, for each rule that the strokes make.
fn cell_keys(takes: Takes, strokes: &[Vec<Cell>], shape: Shape) -> Vec<Value> {
    let cells = strokes.concat();
    let Some((first, rest)) = cells.split_first() else { return vec![json!({})] };
    let keys = match takes {
        Takes::Nothing => json!({}),
        // A lone cell makes a pair that is refused by name.
        Takes::Pairs => {
            return cells.windows(cells.len().min(2)).map(|pair| json!({"cells": pair})).collect();
        }
        Takes::Each => return cells.iter().map(|cell| json!({"cell": cell})).collect(),
        Takes::Arrow if strokes.len() == 2 => json!({"circle": strokes[0], "shaft": strokes[1]}),
        Takes::Arrow => json!({"circle": [first], "shaft": rest}),
        Takes::Ray => json!({"cells": ray(&cells, shape)}),
        Takes::CellAndArea => json!({"cell": first, "cells": rest}),
        Takes::Groups => json!({"groups": strokes}),
        Takes::Lines => json!({"lines": strokes}),
        Takes::Copy => json!({"cells": strokes[0], "copy": strokes[1..].concat()}),
        Takes::Area | Takes::Region | Takes::Line => json!({"cells": cells}),
    };
    vec![keys]
}

/// From the first cell through the second, as far as the board goes.
fn ray(cells: &[Cell], shape: Shape) -> Vec<Cell> {
    let [first, second, ..] = *cells else { return cells.to_vec() };
    let along =
        |start: usize, next: usize, steps: usize| (start + steps * next).checked_sub(steps * start);
    let cell = |steps: usize| {
        let row = along(first.row(), second.row(), steps).filter(|&row| row < shape.rows())?;
        let column =
            along(first.column(), second.column(), steps).filter(|&own| own < shape.columns())?;
        Some(Cell::new(row, column)).filter(|&cell| shape.contains(cell))
    };
    (0..shape.rows().max(shape.columns())).map_while(cell).collect()
}

fn kind_of(tool: Tool, key: &str) -> &'static str {
    let field = tool.fields.iter().find(|field| field.key == key);
    field.map_or(if STYLE.contains(&key) { "text" } else { "json" }, |field| field.kind)
}

fn typed_keys(
    tool: Tool,
    values: &BTreeMap<String, String>,
) -> Result<Map<String, Value>, PlayError> {
    let mut keys = Map::new();
    for (key, text) in
        values.iter().map(|(key, text)| (key, text.trim())).filter(|(_, text)| !text.is_empty())
    {
        let refuse = |what: &str| PlayError::Sketch(format!("for '{key}', '{text}' is not {what}"));
        let words = text.split([' ', ',']).filter(|word| !word.is_empty());
        let value = match kind_of(tool, key) {
            "text" => text.into(),
            "number" => text.parse::<i32>().map_err(|_| refuse("a whole number"))?.into(),
            "numbers" => {
                let numbers: Result<Vec<i32>, _> = words.map(str::parse).collect();
                numbers.map_err(|_| refuse("a list of whole numbers"))?.into()
            }
            "cells" => words.collect(),
            _ => serde_json::from_str(text).map_err(|_| refuse("JSON"))?,
        };
        keys.insert(key.clone(), value);
    }
    Ok(keys)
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

fn take_regions(rules: &mut Vec<Rule>) -> Vec<Vec<Cell>> {
    let place = rules.iter().position(|rule| matches!(rule, Rule::Jigsaw(_)));
    match place.map(|place| rules.remove(place)) {
        Some(Rule::Jigsaw(jigsaw)) => jigsaw.regions,
        _ => Vec::new(),
    }
}

/// One of a board's rules, for a setter's list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Listed {
    /// Its kind, its clue and its place.
    pub title: String,
    /// The cells that it names.
    pub cells: Vec<usize>,
    /// What draws it again as it is. There is none for regions, which are simply drawn over, or for
    /// a rule that runs through a variable, where no stroke can go.
    pub sketch: Option<Sketch>,
}

/// The board's rules, in order.
pub fn list_rules(board: &Board) -> Result<Vec<Listed>, PlayError> {
    let shape = board.to_puzzle()?.shape();
    let listed = |(index, rule): (usize, &Rule)| {
        let cells: Vec<Cell> =
            rule.cells().into_iter().filter(|&cell| shape.contains(cell)).collect();
        let sketch =
            sketch_of(rule, shape).map(|sketch| Sketch { replaces: Some(index), ..sketch });
        Listed { title: rule.to_string(), cells: indices(shape, &cells), sketch }
    };
    Ok(board.rules.iter().enumerate().map(listed).collect())
}

fn sketch_of(rule: &Rule, shape: Shape) -> Option<Sketch> {
    let tool = tool_named(rule.name()).ok().filter(|tool| tool.takes != Takes::Region)?;
    let Ok(Value::Object(mut keys)) = serde_json::to_value(rule) else { return None };
    keys.remove("rule");
    let mut strokes: Vec<Vec<Cell>> = Vec::new();
    let keys_of_cells = ["cell", "circle", "shaft", "cells", "copy", "groups", "lines"];
    for key in keys_of_cells.into_iter().filter(|key| kind_of(tool, key) != "cells") {
        let Some(value) = keys.remove(key) else { continue };
        let lists = match key {
            "cell" => json!([[value]]),
            "groups" | "lines" => value,
            _ => json!([value]),
        };
        strokes.extend(serde_json::from_value::<Vec<Vec<Cell>>>(lists).ok()?);
    }
    if strokes.iter().flatten().any(|&cell| !shape.contains(cell)) {
        return None;
    }
    let typed = |(key, value): (String, Value)| {
        let text = match (kind_of(tool, &key), value) {
            ("text", Value::String(text)) => text,
            // An empty text would leave the key out, and so give the usual list.
            ("numbers", Value::Array(numbers)) if numbers.is_empty() => ",".into(),
            ("numbers", Value::Array(numbers)) => {
                numbers.iter().map(Value::to_string).collect::<Vec<_>>().join(" ")
            }
            ("cells", cells) => {
                let cells: Vec<Cell> = serde_json::from_value(cells).unwrap_or_default();
                cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
            }
            (_, value) => value.to_string(),
        };
        (key, text)
    };
    Some(Sketch {
        tool: tool.name.to_owned(),
        strokes: strokes.iter().map(|stroke| indices(shape, stroke)).collect(),
        values: keys.into_iter().map(typed).collect(),
        replaces: None,
    })
}
