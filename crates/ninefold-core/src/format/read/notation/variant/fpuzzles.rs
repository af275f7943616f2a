//! The JSON of f-puzzles, with the keys that its user scripts add. Other editors take it too.

mod twins;

use super::document::{self, Extras, as_number, is_blank, list, number, numbers, text};
use super::draft::Draft;
use super::fault::{Fault, damaged, unsupported};
use super::{Reading, sudokupad};
use crate::format::error::excerpt;
use crate::format::fpuzzles_keys::{LEGEND, OWN_SOLUTION, SIGN};
use crate::format::read::syntax::value;
use crate::grid::{Cell, DigitSet, Shape};
use crate::rules::geometry::{Offset, ray, share_a_side};
use crate::rules::*;
use serde_json::Value;
use std::collections::BTreeSet;
use twins::Twins;

const DRAWINGS: [&str; 5] = ["line", "cage", "text", "circle", "rectangle"];
/// The keys that state no rule, or that are read with the grid.
const OTHER_KEYS: &str = "size grid title author ruleset solution negative nonconsecutive \
    disabledlogic truecandidatesoptions fogofwar foglight triggereffect highlightConflicts";
/// The keys of a cell that are read by name, or that only a player sets.
const CELL_KEYS: &str = "value given region givenPencilMarks highlight candidates";

fn is_among(key: &str, keys: &str) -> bool {
    keys.split(' ').any(|known| known == key)
}

/// A grid of objects with nothing that is particular to f-puzzles is left to the general reader.
pub(super) fn is_document(object: &value::Value) -> bool {
    let (Some(_), Some(grid)) = (object.get("size"), object.get("grid")) else { return false };
    let cells = || grid.items().iter().flat_map(value::Value::items);
    if cells().next().is_none() || cells().any(|cell| cell.text().is_some()) {
        return false;
    }
    let is_rule = |item: &value::Value| {
        let is_marked = |part: &value::Value| {
            ["cell", "cells", "lines"].iter().any(|key| part.get(key).is_some())
        };
        matches!(item.key(), "ruleset" | "negative") || item.items().iter().any(is_marked)
    };
    let is_flag = |item: &value::Value| matches!(item.text(), Some("true" | "True"));
    let has_own_key =
        |cell: &value::Value| cell.get("region").or(cell.get("givenPencilMarks")).is_some();
    let has_empty_cell = cells().any(|cell| cell.items().is_empty());
    let has_given = cells().any(|cell| cell.get("given").is_some());
    let is_bare = cells().all(|cell| cell.items().is_empty());
    object.items().iter().any(is_rule)
        || cells().any(has_own_key)
        || has_empty_cell && (has_given || is_bare) && object.items().iter().any(is_flag)
}

pub(super) fn unpack(packed: &str) -> Result<Reading, Fault> {
    read(&document::parse(&document::unpack(packed)?)?)
}

pub(super) fn read(json: &Value) -> Result<Reading, Fault> {
    let Some(keys) = json.as_object().filter(|keys| keys.contains_key("grid")) else {
        return damaged("the link holds no grid");
    };
    let rows = list(&json["grid"])?;
    let mut draft = Draft::with_side(as_number(&json["size"]).map_or(rows.len(), |n| n as usize))?;
    let mut extras = Extras {
        title: text(&json["title"]),
        author: text(&json["author"]),
        prose: prose(json),
        ..Extras::default()
    };
    read_grid(&mut draft, &mut extras, rows)?;
    extras.solution = sudokupad::stored_solution(&draft, &json["solution"])?;
    for (key, value) in keys.iter().filter(|(_, value)| !is_blank(value)) {
        match value {
            _ if is_among(key, OTHER_KEYS) || key == OWN_SOLUTION => {}
            Value::Array(items) if DRAWINGS.contains(&key.as_str()) => {
                let twins = Twins::of(json);
                let says_nothing = |drawing| twins.has(drawing) || sudokupad::is_fog(drawing);
                extras.has_drawings |= !items.iter().all(says_nothing);
            }
            Value::Array(items) => {
                for item in items {
                    add_item(&mut draft, &mut extras, key, item).map_err(|f| f.in_rule(key))?;
                }
            }
            Value::Bool(true) => add_flag(&mut draft, key)?,
            Value::Object(_) => return Err(Fault::unknown_rule(key)),
            // A word or a number, such as a date.
            _ if add_flag(&mut Draft::new(Shape::CLASSIC), key).is_err() => {}
            _ => return damaged(format!("'{key}' must be true or false")),
        }
    }
    add_negatives(&mut draft, json)?;
    settle_lockouts(&mut draft, &extras.prose);
    let mut reading = extras.finish(draft)?;
    if json[OWN_SOLUTION] == true {
        reading.solution = None;
    }
    Ok(reading)
}

/// The rules in words, without the lines in which a link of ours says how it draws them.
fn prose(json: &Value) -> String {
    let legend: BTreeSet<&str> = json[LEGEND].as_str().unwrap_or_default().lines().collect();
    let lines = json["ruleset"].as_str().unwrap_or_default().trim().lines();
    lines.filter(|line| !legend.contains(line)).collect::<Vec<_>>().join("\n")
}

/// The key has no place for a lockout's difference, so our own sentence for one has the last word.
fn settle_lockouts(draft: &mut Draft, prose: &str) {
    let sentence = |difference| Rule::from(Lockout { difference, cells: Vec::new() }).sentence();
    let stated = (1..draft.side() as u32).find(|&difference| prose.contains(&sentence(difference)));
    for rule in &mut draft.rules {
        if let Rule::Lockout(line) = rule {
            line.difference = stated.unwrap_or(line.difference);
        }
    }
}

fn read_grid(draft: &mut Draft, extras: &mut Extras, rows: &[Value]) -> Result<(), Fault> {
    let shape = draft.shape();
    let is_whole = |row: &Value| row.as_array().is_some_and(|row| row.len() == shape.side());
    if rows.len() != shape.side() || !rows.iter().all(is_whole) {
        return damaged(format!("the grid must have {0} rows of {0} cells", shape.side()));
    }
    let mut labels = Vec::new();
    for cell in shape.cells() {
        let keys = &rows[cell.row()][cell.column()];
        let is_given = keys["given"] == true && !is_blank(&keys["value"]);
        if is_given {
            let Some(given) = as_number(&keys["value"]).filter(|&given| given > 0) else {
                return unsupported(format!("the given {}", excerpt(&keys["value"].to_string())));
            };
            draft.allow(cell, draft.digit(given)?.into());
        }
        extras.entries.push(if is_given { 0 } else { Extras::digit(draft, &keys["value"]) });
        let marks = numbers(&keys["givenPencilMarks"])?;
        if !marks.is_empty() && !is_given {
            let digits: Result<DigitSet, Fault> = marks.iter().map(|&m| draft.digit(m)).collect();
            draft.allow(cell, digits?);
        }
        // SudokuPad shows colours and pencil marks as part of the puzzle.
        let is_drawing = |(key, value): (&String, &Value)| match key.as_str() {
            _ if is_blank(value) || is_among(key, CELL_KEYS) => false,
            "c" => *value != "#FFFFFF",
            "centerPencilMarks" => *value != keys["givenPencilMarks"],
            _ => true,
        };
        extras.has_drawings |= keys.as_object().into_iter().flatten().any(is_drawing);
        labels.push(match keys.get("region") {
            None => Some(shape.box_of(cell) as i64),
            Some(Value::Null) => None,
            Some(region) if *region == -1 => None,
            Some(region) => Some(number(region)?.into()),
        });
    }
    draft.set_region_labels(&labels)
}

fn add_flag(draft: &mut Draft, key: &str) -> Result<(), Fault> {
    match key {
        "diagonal+" => draft.add_diagonal(Direction::Rising),
        "diagonal-" => draft.add_diagonal(Direction::Falling),
        "antiknight" => draft.add(AntiKnight {}),
        "antiking" => draft.add(AntiKing {}),
        "disjointgroups" => draft.add_groups_across_regions()?,
        _ => return Err(Fault::unknown_rule(key)),
    }
    Ok(())
}

/// `nonconsecutive` doubles as the negative of white dots, so an edge with a dot is exempt from it.
fn add_negatives(draft: &mut Draft, json: &Value) -> Result<(), Fault> {
    let mut ratios = Vec::new();
    for name in list(&json["negative"])? {
        match name.as_str().unwrap_or_default() {
            "xv" => draft.add(NegativeXv::default()),
            "ratio" => {
                ratios.extend(draft.rules.iter().filter_map(|rule| match rule {
                    Rule::BlackDot(dot) => Some(dot.ratio),
                    _ => None,
                }));
                ratios.sort_unstable();
                ratios.dedup();
                if ratios.is_empty() {
                    ratios = NegativeKropki::default().ratios;
                }
            }
            "foglight" => {}
            other => return unsupported(format!("the negative rule {}", excerpt(other))),
        }
    }
    let is_dot = |rule: &Rule| matches!(rule, Rule::WhiteDot(_) | Rule::BlackDot(_));
    let is_non_consecutive = !is_blank(&json["nonconsecutive"]);
    if is_non_consecutive && ratios.is_empty() && !draft.rules.iter().any(is_dot) {
        draft.add(NonConsecutive {});
    } else if is_non_consecutive || !ratios.is_empty() {
        let differences = if is_non_consecutive { vec![1] } else { Vec::new() };
        draft.add(NegativeKropki { differences, ratios, own_colour: false });
    }
    Ok(())
}

fn add_item(draft: &mut Draft, extras: &mut Extras, key: &str, item: &Value) -> Result<(), Fault> {
    let value = &item["value"];
    let value_or = |usual: u32| match as_number(value) {
        Some(number) => Ok(number),
        None if is_blank(value) => Ok(usual),
        None => unsupported(format!("a '{key}' with the value {}", excerpt(&value.to_string()))),
    };
    let side = draft.side() as u32;
    match key {
        "killercage" => {
            let sum = extras.clue(value).filter(|&sum| sum > 0);
            draft.add(Cage { sum, cells: cells(draft, &item["cells"])?, repeats: false });
        }
        "extraregion" => draft.add(ExtraRegion { cells: cells(draft, &item["cells"])? }),
        "difference" => draft.add(WhiteDot { difference: value_or(1)?, cells: pair(draft, item)? }),
        "ratio" => draft.add(BlackDot { ratio: value_or(2)?, cells: pair(draft, item)? }),
        "xv" => match value.as_str().unwrap_or_default() {
            "X" | "x" => draft.add(Xv { sum: 10, cells: pair(draft, item)? }),
            "V" | "v" => draft.add(Xv { sum: 5, cells: pair(draft, item)? }),
            _ if is_blank(value) => {}
            _ => return unsupported(format!("an 'xv' marked {}", excerpt(&value.to_string()))),
        },
        "odd" => draft.add(Odd { cell: cell(draft, &item["cell"])? }),
        "even" => draft.add(Even { cell: cell(draft, &item["cell"])? }),
        "minimum" => draft.add(Minimum { cell: cell(draft, &item["cell"])? }),
        "maximum" => draft.add(Maximum { cell: cell(draft, &item["cell"])? }),
        "quadruple" => {
            let cells = cells(draft, &item["cells"])?;
            draft.add(Quadruple { digits: numbers(&item["values"])?, cells });
        }
        "clone" => {
            let copy = cells(draft, &item["cloneCells"])?;
            draft.add(Clones { cells: cells(draft, &item["cells"])?, copy });
        }
        "columnindexer" | "rowindexer" => {
            let gives = if key == "rowindexer" { Axis::Row } else { Axis::Column };
            for cell in cells(draft, &item["cells"])? {
                draft.add(Indexing { cell, gives });
            }
        }
        "arrow" => {
            let circle = cells(draft, &item["cells"])?;
            // Solvers read a pill as it is listed, and players rightwards or downwards.
            let runs_backwards =
                |step: &[Cell]| step[0] > step[1] && share_a_side(step[0], step[1]);
            if circle.len() > 1 && circle.windows(2).all(runs_backwards) {
                return unsupported("a pill whose cells are listed leftwards or upwards");
            }
            let shafts = lines(draft, item)?;
            extras.has_drawings |= !draft.add_shafts(&circle, shafts);
        }
        "littlekillersum" | "sandwichsum" | "xsum" | "skyscraper" => {
            let Some(clue) = extras.clue(value) else { return Ok(()) };
            let (row, column) = position(&item["cell"])?;
            let inwards = |draft: &Draft| draft.line_from_outside(row, column);
            match key {
                "sandwichsum" => draft.add(Sandwich { sum: clue, cells: inwards(draft)? }),
                "xsum" => draft.add(XSum { sum: clue, cells: inwards(draft)? }),
                "skyscraper" => draft.add(Skyscraper { count: clue, cells: inwards(draft)? }),
                _ if clue == 0 => {}
                _ => {
                    let step = diagonal_step(&item["direction"])?;
                    let first = draft.cell(row + step.0 as i64, column + step.1 as i64)?;
                    draft.add(LittleKiller { sum: clue, cells: ray(draft.shape(), first, step) });
                }
            }
        }
        _ => {
            let regions = draft.regions();
            let rule: &dyn Fn(Vec<Cell>) -> Result<Rule, Fault> = match key {
                "thermometer" => &|cells| Ok(Thermometer { cells, slow: false }.into()),
                "slowthermometer" if item[SIGN] == true => &|cells| match cells[..] {
                    [less, greater] if share_a_side(less, greater) => {
                        Ok(GreaterThan { cells: [greater, less] }.into())
                    }
                    _ => damaged("a sign needs two cells that share a side"),
                },
                "slowthermometer" => &|cells| Ok(Thermometer { cells, slow: true }.into()),
                "palindrome" => &|cells| Ok(Palindrome { cells }.into()),
                "betweenline" => &|cells| Ok(Between { cells }.into()),
                "renban" => &|cells| Ok(Renban { cells }.into()),
                "nabner" => &|cells| Ok(Nabner { cells }.into()),
                "regionsumline" => &|cells| region_sum(&regions, cells),
                "entropicline" => &|cells| Ok(Entropic { cells }.into()),
                "modularline" => &|cells| Ok(Modular { modulus: value_or(3)?, cells }.into()),
                "zipperline" => &|cells| Ok(Zipper { cells }.into()),
                "doublearrow" => &|cells| Ok(DoubleArrow { cells }.into()),
                "whispers" => {
                    &|cells| Ok(Whisper { difference: value_or(side.div_ceil(2))?, cells }.into())
                }
                "lockout" => &|cells| Ok(Lockout { difference: value_or(side / 2)?, cells }.into()),
                _ => return Err(Fault::unknown_rule(key)),
            };
            if item.get("lines").is_none() {
                return damaged("it has no 'lines'");
            }
            for line in lines(draft, item)?.into_iter().filter(|line| line.len() > 1) {
                draft.add(rule(line)?);
            }
        }
    }
    Ok(())
}

/// Solvers of this format skip a cell that is in no region, where we would give it a piece.
fn region_sum(regions: &[Vec<Cell>], cells: Vec<Cell>) -> Result<Rule, Fault> {
    if cells.iter().all(|cell| regions.iter().any(|region| region.contains(cell))) {
        return Ok(RegionSum { cells }.into());
    }
    unsupported("a region-sum line through a cell that is in no region")
}

fn diagonal_step(direction: &Value) -> Result<Offset, Fault> {
    match direction.as_str() {
        Some("UL") => Ok((-1, -1)),
        Some("UR") => Ok((-1, 1)),
        Some("DL") => Ok((1, -1)),
        Some("DR") => Ok((1, 1)),
        _ => damaged("the direction must be UL, UR, DL or DR"),
    }
}

/// The row and column of a name such as `R3C7`. A clue outside the grid has 0 or one past the last.
fn position(name: &Value) -> Result<(i64, i64), Fault> {
    let parts =
        name.as_str().and_then(|name| name.strip_prefix(['R', 'r'])?.split_once(['C', 'c']));
    let number = |text: &str| text.parse::<i32>().ok().map(i64::from);
    match parts.and_then(|(row, column)| number(row).zip(number(column))) {
        Some(position) => Ok(position),
        None => damaged(format!("{} is not a cell such as R1C2", excerpt(&name.to_string()))),
    }
}

fn cell(draft: &Draft, name: &Value) -> Result<Cell, Fault> {
    let (row, column) = position(name)?;
    draft.cell(row, column)
}

fn cells(draft: &Draft, names: &Value) -> Result<Vec<Cell>, Fault> {
    list(names)?.iter().map(|name| cell(draft, name)).collect()
}

fn pair(draft: &Draft, item: &Value) -> Result<[Cell; 2], Fault> {
    cells(draft, &item["cells"])?.try_into().or_else(|_| damaged("it needs two cells"))
}

fn lines(draft: &Draft, item: &Value) -> Result<Vec<Vec<Cell>>, Fault> {
    list(&item["lines"])?.iter().map(|line| cells(draft, line)).collect()
}
