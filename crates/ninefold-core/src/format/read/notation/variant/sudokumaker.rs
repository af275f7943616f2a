//! SudokuMaker's JSON. Its rules have numbers for names, and so have its cells, edges and corners.

mod edges;
mod graphs;
mod line_rules;
mod rare;

use super::Reading;
use super::document::{self, Extras, as_number, is_blank, list, number, numbers, text};
use super::draft::Draft;
use super::fault::{Fault, damaged, unsupported};
use crate::format::error::excerpt;
use crate::format::read::syntax::value;
use crate::grid::{Cell, Shape};
use crate::rules::geometry::{ray, share_a_side};
use crate::rules::*;
use edges::Edges;
use serde_json::Value;

const TYPES: &[(u32, &str)] = &[
    (0, "givens"),
    (1, "regions"),
    (10, "falling diagonal"),
    (11, "rising diagonal"),
    (12, "anti-king"),
    (13, "anti-knight"),
    (14, "disjoint groups"),
    (15, "non-consecutive"),
    (16, "global entropy"),
    (100, "even"),
    (101, "odd"),
    (102, "maximum"),
    (103, "minimum"),
    (200, "difference"),
    (201, "ratio"),
    (202, "XV"),
    (300, "thermometer"),
    (301, "killer cage"),
    (302, "clone"),
    (303, "quadruple"),
    (304, "look-and-say"),
    (305, "extra region"),
    (306, "counting circles"),
    (400, "renban"),
    (401, "whisper"),
    (402, "palindrome"),
    (403, "between"),
    (404, "region-sum"),
    (405, "sequence"),
    (406, "digit groups"),
    (407, "lockout"),
    (408, "arrow"),
    (409, "double arrow"),
    (500, "little killer"),
    (501, "sandwich"),
    (502, "X-sum"),
    (503, "skyscraper"),
    (504, "numbered room"),
    (600, "row indexing"),
    (601, "column indexing"),
    (1000, "custom code"),
    (2000, "drawing"),
    (2001, "drawing"),
    (2002, "drawing"),
    (2003, "Sudoku rules"),
    (4000, "fog"),
    (4001, "fog"),
];

/// Programs differ on what a 0 does in these.
const UNSURE_OF_ZERO: [&str; 8] = [
    "ratio",
    "lockout",
    "X-sum",
    "skyscraper",
    "numbered room",
    "row indexing",
    "column indexing",
    "counting circles",
];

/// The keys of the rules that we apply. Any other may be an option of a later version.
const KEYS: &str = "type id name style disabled enabled solverIgnored regions cells cages groups \
    lines thermometers slow minDifference singleRegionTotals bulbsWithArrows clues negative \
    overrideNegativeRatios overrideNegativeDifferences";

pub(super) fn is_document(object: &value::Value) -> bool {
    let has_rules = |puzzle: &value::Value| puzzle.get("constraints").is_some();
    let puzzle = object.get("puzzle").or(object.get("sudoku"));
    object.get("formatVersion").is_some() && puzzle.is_some_and(has_rules)
}

pub(super) fn unpack(packed: &str) -> Result<Reading, Fault> {
    read(&document::parse(&document::unpack(packed)?)?)
}

pub(super) fn read(json: &Value) -> Result<Reading, Fault> {
    let puzzle = json.get("puzzle").unwrap_or(&json["sudoku"]);
    if !puzzle["cells"].is_array() {
        return damaged("the link holds no grid");
    }
    let mut extras = Extras {
        title: text(&puzzle["name"]),
        author: text(&puzzle["author"]),
        prose: text(&puzzle["comment"]).unwrap_or_default(),
        ..Extras::default()
    };
    let rules = applied_rules(&mut extras, puzzle)?;
    let all = |wanted: &'static str| {
        rules.iter().filter(move |(name, _)| *name == wanted).map(|&(_, rule)| rule)
    };
    if puzzle["type"] == "custom" && all("Sudoku rules").next().is_none() {
        return unsupported("a custom puzzle without the rules of Sudoku");
    }
    let mut draft = empty_grid(puzzle)?;
    read_cells(&mut draft, &mut extras, puzzle)?;
    match all("regions").collect::<Vec<_>>()[..] {
        [] => draft.set_regions(Vec::new()),
        [rule] if rule["regions"].is_null() && draft.shape().rows() == draft.side() => {}
        [rule] => {
            let labels =
                list(&rule["regions"])?.iter().map(|label| as_number(label).map(i64::from));
            draft.set_region_labels(&labels.collect::<Vec<_>>())?;
        }
        _ => return unsupported("a second set of 'regions'"),
    }
    let mut edges = Edges::default();
    for &(name, rule) in &rules {
        if draft.shape().first_digit() == 0 && UNSURE_OF_ZERO.contains(&name) {
            return unsupported(format!("the rule '{name}', with the digit 0,"));
        }
        let added = match name {
            "non-consecutive" | "difference" | "ratio" | "XV" => edges.read(&mut draft, name, rule),
            _ => add(&mut draft, &mut extras, name, rule),
        };
        added.map_err(|fault| fault.in_rule(name))?;
        require_known_keys(name, rule)?;
        if draft.rules.len() > Rules::MOST {
            return Err(RuleError::TooMany.into());
        }
    }
    edges.add_negatives(&mut draft);
    extras.finish(draft)
}

/// The rules that the editor's solver applies, each with its name.
fn applied_rules<'a>(
    extras: &mut Extras,
    puzzle: &'a Value,
) -> Result<Vec<(&'static str, &'a Value)>, Fault> {
    let is_enabled = |rule: &&Value| rule["disabled"] != true && rule["enabled"] != false;
    let mut rules = Vec::new();
    for rule in list(&puzzle["constraints"])?.iter().filter(is_enabled) {
        // A setter hides a rule from the solver to give its drawing another meaning.
        if rule["solverIgnored"] == true {
            extras.has_drawings = true;
            continue;
        }
        let kind = number(&rule["type"])?;
        let name = TYPES.iter().find(|(known, _)| *known == kind).map(|&(_, name)| name);
        rules.push((name.ok_or_else(|| Fault::unknown_rule(&format!("type {kind}")))?, rule));
    }
    Ok(rules)
}

fn require_known_keys(name: &str, rule: &Value) -> Result<(), Fault> {
    let is_known =
        |key: &str| matches!(name, "drawing" | "fog") || KEYS.split(' ').any(|k| k == key);
    let mut keys = rule.as_object().into_iter().flatten();
    match keys.find(|(key, value)| !is_blank(value) && !is_known(key)) {
        Some((key, _)) => unsupported(format!("the option {} of the rule '{name}'", excerpt(key))),
        None => Ok(()),
    }
}

fn empty_grid(puzzle: &Value) -> Result<Draft, Fault> {
    // The editor leaves out a 9, so a custom grid of any size has nine digits unless it says not.
    let size = match puzzle["type"].as_str() {
        Some("custom") => 9,
        Some("sudoku") | None => as_number(&puzzle["size"]).unwrap_or(9),
        Some(other) => return unsupported(format!("a puzzle of the type {}", excerpt(other))),
    };
    let [side, height, most] =
        ["width", "height", "maxDigit"].map(|key| as_number(&puzzle[key]).unwrap_or(size));
    let least = puzzle["minDigit"].as_i64().unwrap_or(1);
    let boxes =
        Shape::for_variant(side as usize).filter(|_| height == side).and_then(Shape::box_size);
    let shape = |least| Shape::board(height as usize, side as usize, least..=most, boxes).ok();
    match u32::try_from(least).ok().and_then(shape) {
        Some(shape) => Ok(Draft::new(shape)),
        None => unsupported(format!("a {height}×{side} grid with the digits {least}-{most}")),
    }
}

fn read_cells(draft: &mut Draft, extras: &mut Extras, puzzle: &Value) -> Result<(), Fault> {
    let count = list(&puzzle["cells"])?.len();
    if count > draft.shape().cell_count() {
        return damaged(format!("the grid has {count} cells, not {}", draft.shape().cell_count()));
    }
    let publishes_marks = puzzle["export"]["sudokuPad"]["showDigits"] == true;
    for (index, cell) in draft.shape().cells().enumerate() {
        let keys = &puzzle["cells"][index];
        if keys["given"] == true && !keys["value"].is_null() {
            draft.allow(cell, draft.digit(number(&keys["value"])?)?.into());
        }
        extras.entries.push(Extras::digit(draft, &keys["value"]));
        let has = |key: &str| as_number(&keys[key]).is_some_and(|bits| bits > 0);
        extras.has_drawings |= has("colors");
        extras.has_drawings |= publishes_marks && (has("candidates") || has("cornerPencilMarks"));
    }
    Ok(())
}

fn add(draft: &mut Draft, extras: &mut Extras, name: &str, rule: &Value) -> Result<(), Fault> {
    match name {
        "givens" | "regions" | "fog" | "Sudoku rules" => {}
        "drawing" => {
            extras.has_drawings |=
                ["lines", "cages", "symbols"].iter().any(|k| !is_blank(&rule[k]));
        }
        "falling diagonal" => draft.add_diagonal(Direction::Falling),
        "rising diagonal" => draft.add_diagonal(Direction::Rising),
        "anti-king" => draft.add(AntiKing {}),
        "anti-knight" => draft.add(AntiKnight {}),
        "disjoint groups" => draft.add_groups_across_regions()?,
        "even" => each_cell(draft, rule, &|cell| Even { cell }.into())?,
        "odd" => each_cell(draft, rule, &|cell| Odd { cell }.into())?,
        "maximum" => add_extremes(draft, rule, &|cell| Maximum { cell }.into())?,
        "minimum" => add_extremes(draft, rule, &|cell| Minimum { cell }.into())?,
        "row indexing" => {
            each_cell(draft, rule, &|cell| Indexing { cell, gives: Axis::Row }.into())?
        }
        "column indexing" => {
            each_cell(draft, rule, &|cell| Indexing { cell, gives: Axis::Column }.into())?;
        }
        "global entropy" => rare::add_global_groups(draft, rule)?,
        "look-and-say" => rare::add_look_and_say(draft, rule)?,
        "counting circles" if rule["cells"].is_array() => {
            let cells = cells(draft, &rule["cells"])?;
            draft.rules.extend((!cells.is_empty()).then(|| CountingCircles { cells }.into()));
        }
        "extra region" if is_blank(&rule["cells"]) => {}
        "extra region" => draft.add(ExtraRegion { cells: cells(draft, &rule["cells"])? }),
        "killer cage" => {
            for cage in list(&rule["cages"])?.iter().filter(|cage| !is_blank(&cage["cells"])) {
                let sum = extras.clue(&cage["value"]).filter(|&sum| sum > 0);
                draft.add(Cage { sum, cells: cells(draft, &cage["cells"])?, repeats: false });
            }
        }
        // The cells of a group hold one digit.
        "clone" => {
            for group in lines(draft, &rule["groups"])? {
                for &copy in &group[1..] {
                    draft.add(Clones { cells: vec![group[0]], copy: vec![copy] });
                }
            }
        }
        "arrow" => {
            for bulb in list(&rule["bulbsWithArrows"])? {
                let mut circle = cells(draft, &bulb["bulbCells"])?;
                // A pill is read row by row, however it was drawn.
                circle.sort_unstable();
                circle.dedup();
                let shafts = list(&bulb["arrows"])?.iter().map(|shaft| cells(draft, shaft));
                let shafts = shafts.collect::<Result<_, _>>()?;
                extras.has_drawings |= !draft.add_shafts(&circle, shafts);
            }
        }
        "quadruple" => {
            for clue in list(&rule["clues"])? {
                add_quadruple(draft, clue)?;
            }
        }
        "little killer" | "sandwich" | "X-sum" | "skyscraper" | "numbered room" => {
            for clue in list(&rule["clues"])? {
                add_outside_clue(draft, extras, name, clue)?;
            }
        }
        _ => line_rules::add(draft, extras, name, rule)?,
    }
    Ok(())
}

/// There, two marks that touch excuse each other only if they are in one rule. Ours always do.
fn add_extremes(draft: &mut Draft, rule: &Value, mark: &dyn Fn(Cell) -> Rule) -> Result<(), Fault> {
    let own = cells(draft, &rule["cells"])?;
    let is_beside =
        |&cell: &Cell| !own.contains(&cell) && own.iter().any(|&o| share_a_side(o, cell));
    if draft.shape().cells().filter(is_beside).any(|cell| draft.rules.contains(&mark(cell))) {
        return unsupported("a second set of minimum or maximum cells that touches the first");
    }
    each_cell(draft, rule, mark)
}

fn add_quadruple(draft: &mut Draft, clue: &Value) -> Result<(), Fault> {
    let (row, column) = split(&clue["corner"], draft.side() as i64 + 1)?;
    let square = [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter();
    let cells = square.map(|(down, right)| draft.cell(row + down, column + right));
    let cells = cells.collect::<Result<_, _>>()?;
    draft.add(Quadruple { digits: numbers(&clue["digits"])?, cells });
    Ok(())
}

fn add_outside_clue(
    draft: &mut Draft,
    extras: &mut Extras,
    name: &str,
    clue: &Value,
) -> Result<(), Fault> {
    let Some(sum) = extras.clue(&clue["value"]) else { return Ok(()) };
    // These are numbered in a grid that has a ring of cells around it.
    let (row, column) = split(&clue["outerCell"], draft.side() as i64 + 2)?;
    let inwards = |draft: &Draft| draft.line_from_outside(row, column);
    match (name, clue["diagonal"].as_i64()) {
        ("sandwich", _) => draft.add(Sandwich { sum, cells: inwards(draft)? }),
        ("skyscraper", _) => draft.add(Skyscraper { count: sum, cells: inwards(draft)? }),
        ("X-sum", None | Some(0)) => draft.add(XSum { sum, cells: inwards(draft)? }),
        ("numbered room", None | Some(0)) => {
            draft.add(NumberedRoom { digit: sum, cells: inwards(draft)? })
        }
        ("X-sum" | "numbered room", _) => {
            return unsupported(format!("the rule '{name}', along a diagonal,"));
        }
        (_, Some(slope @ (1 | -1))) => {
            let down = if draft.cell(row + 1, column - slope).is_ok() { 1 } else { -1 };
            let right = -down * slope;
            let first = draft.cell(row + down, column + right)?;
            let cells = ray(draft.shape(), first, (down as isize, right as isize));
            draft.add(LittleKiller { sum, cells });
        }
        _ => return damaged("its 'diagonal' must be 1 or -1"),
    }
    Ok(())
}

/// The row and the column, from 0, of a number that counts in reading order.
fn split(index: &Value, width: i64) -> Result<(i64, i64), Fault> {
    let index = i64::from(number(index)?);
    Ok((index / width, index % width))
}

fn cells(draft: &Draft, indices: &Value) -> Result<Vec<Cell>, Fault> {
    let cell = |index| {
        let (row, column) = split(index, draft.side() as i64)?;
        draft.cell(row + 1, column + 1)
    };
    list(indices)?.iter().map(cell).collect()
}

/// The lists of cells, without those that are too short to say anything.
fn lines(draft: &Draft, lists: &Value) -> Result<Vec<Vec<Cell>>, Fault> {
    let lines = list(lists)?.iter().map(|line| cells(draft, line));
    lines.filter(|line| !matches!(line, Ok(cells) if cells.len() < 2)).collect()
}

fn each_cell(draft: &mut Draft, rule: &Value, mark: &dyn Fn(Cell) -> Rule) -> Result<(), Fault> {
    let cells = cells(draft, &rule["cells"])?;
    draft.rules.extend(cells.into_iter().map(mark));
    Ok(())
}
