//! SudokuMaker's JSON. Its rules have numbers for names, and so have its cells, edges and corners.

use super::Reading;
use super::document::{self, Extras, as_number, is_blank, list, number, numbers, text};
use super::draft::Draft;
use super::fault::{Fault, damaged, unsupported};
use crate::format::read::syntax::value;
use crate::grid::Cell;
use crate::rules::geometry::ray;
use crate::rules::*;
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

pub(super) fn is_document(object: &value::Value) -> bool {
    let has_rules = |puzzle: &value::Value| puzzle.get("constraints").is_some();
    object.get("formatVersion").is_some() && object.get("puzzle").is_some_and(has_rules)
}

pub(super) fn unpack(packed: &str) -> Result<Reading, Fault> {
    read(&document::parse(&document::unpack(packed)?)?)
}

pub(super) fn read(json: &Value) -> Result<Reading, Fault> {
    let puzzle = &json["puzzle"];
    if !puzzle["cells"].is_array() {
        return damaged("the link holds no grid");
    }
    let mut rules = Vec::new();
    for rule in list(&puzzle["constraints"])? {
        if rule["disabled"] != true && rule["enabled"] != false {
            let kind = number(&rule["type"])?;
            let name = TYPES.iter().find(|(known, _)| *known == kind).map(|&(_, name)| name);
            rules.push((name.ok_or_else(|| Fault::unknown_rule(&format!("type {kind}")))?, rule));
        }
    }
    let all = |wanted: &'static str| {
        rules.iter().filter(move |(name, _)| *name == wanted).map(|&(_, rule)| rule)
    };
    if puzzle["type"] == "custom" && all("Sudoku rules").next().is_none() {
        return unsupported("a custom puzzle without the rules of Sudoku");
    }
    let mut draft = Draft::with_side(side_of(puzzle)?)?;
    let mut extras = Extras {
        title: text(&puzzle["name"]),
        author: text(&puzzle["author"]),
        prose: text(&puzzle["comment"]).unwrap_or_default(),
        ..Extras::default()
    };
    let cells = list(&puzzle["cells"])?;
    if cells.len() > draft.shape().cell_count() {
        return damaged(format!("the grid has {} cells, not {}", cells.len(), draft.side().pow(2)));
    }
    for (index, cell) in draft.shape().cells().enumerate() {
        let keys = &puzzle["cells"][index];
        if keys["given"] == true && !keys["value"].is_null() && all("givens").next().is_some() {
            draft.allow(cell, draft.digit(number(&keys["value"])?)?.into());
        }
        extras.entries.push(Extras::digit(&draft, &keys["value"]));
    }
    match all("regions").collect::<Vec<_>>()[..] {
        [] => draft.set_regions(Vec::new()),
        [rule] => {
            let labels =
                list(&rule["regions"])?.iter().map(|label| as_number(label).map(i64::from));
            draft.set_region_labels(&labels.collect::<Vec<_>>())?;
        }
        _ => return unsupported("a second set of 'regions'"),
    }
    for &(name, rule) in &rules {
        add(&mut draft, &mut extras, name, rule).map_err(|fault| fault.in_rule(name))?;
    }
    let banned = |name| {
        let lists: Result<Vec<_>, _> = all(name).map(|rule| numbers(&rule["negative"])).collect();
        lists.map(|lists| lists.concat())
    };
    let differences = banned("difference")?;
    let ratios = banned("ratio")?;
    // Each colour says whether its dots also exempt an edge from the other's negative.
    let needs_white = all("ratio").any(|rule| rule["overrideNegativeDifferences"] == false);
    let needs_black = all("difference").any(|rule| rule["overrideNegativeRatios"] == false);
    let negatives = match needs_white == needs_black {
        true => vec![(differences, ratios, needs_white)],
        false => vec![(differences, Vec::new(), needs_white), (Vec::new(), ratios, needs_black)],
    };
    for (differences, ratios, own_colour) in negatives {
        if !differences.is_empty() || !ratios.is_empty() {
            draft.add(NegativeKropki { differences, ratios, own_colour });
        }
    }
    extras.finish(draft)
}

fn side_of(puzzle: &Value) -> Result<usize, Fault> {
    let size = as_number(&puzzle["size"]);
    let width = as_number(&puzzle["width"]).or(size);
    let height = as_number(&puzzle["height"]).or(size);
    let side = width.or(height).unwrap_or(9);
    if height.is_some_and(|height| height != side) {
        return unsupported("a grid that is not square");
    }
    let least = puzzle["minDigit"].as_i64().unwrap_or(1);
    let most = puzzle["maxDigit"].as_i64().unwrap_or(side.into());
    if least != 1 || most != i64::from(side) {
        return unsupported(format!("a {side}×{side} grid with the digits {least}-{most}"));
    }
    Ok(side as usize)
}

fn add(draft: &mut Draft, extras: &mut Extras, name: &str, rule: &Value) -> Result<(), Fault> {
    match name {
        "givens" | "regions" | "fog" => {}
        "Sudoku rules" if is_blank(&rule["areas"]) => {}
        "drawing" => {
            extras.has_drawings |=
                ["lines", "cages", "symbols"].iter().any(|k| !is_blank(&rule[k]));
        }
        "falling diagonal" => draft.add_diagonal(Direction::Falling),
        "rising diagonal" => draft.add_diagonal(Direction::Rising),
        "anti-king" => draft.add(AntiKing {}),
        "anti-knight" => draft.add(AntiKnight {}),
        "disjoint groups" => draft.add_disjoint_groups(),
        "non-consecutive" => draft.add(NonConsecutive {}),
        "even" => each_cell(draft, rule, &|cell| Even { cell }.into())?,
        "odd" => each_cell(draft, rule, &|cell| Odd { cell }.into())?,
        "maximum" => each_cell(draft, rule, &|cell| Maximum { cell }.into())?,
        "minimum" => each_cell(draft, rule, &|cell| Minimum { cell }.into())?,
        "row indexing" => {
            each_cell(draft, rule, &|cell| Indexing { cell, gives: Axis::Row }.into())?
        }
        "column indexing" => {
            each_cell(draft, rule, &|cell| Indexing { cell, gives: Axis::Column }.into())?;
        }
        "extra region" if is_blank(&rule["cells"]) => {}
        "extra region" => draft.add(ExtraRegion { cells: cells(draft, &rule["cells"])? }),
        "killer cage" => {
            for cage in list(&rule["cages"])? {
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
                let circle = cells(draft, &bulb["bulbCells"])?;
                let shafts = list(&bulb["arrows"])?.iter().map(|shaft| cells(draft, shaft));
                let shafts = shafts.collect::<Result<_, _>>()?;
                extras.has_drawings |= !draft.add_arrows(circle, shafts);
            }
        }
        "difference" | "ratio" | "XV" | "quadruple" | "little killer" | "sandwich" | "X-sum"
        | "skyscraper" => {
            for clue in list(&rule["clues"])? {
                add_clue(draft, extras, name, clue)?;
            }
            if name == "XV" && !is_blank(&rule["negative"]) {
                let mut sums = numbers(&rule["negative"])?;
                sums.sort_unstable();
                draft.add(NegativeXv { sums });
            }
        }
        _ => add_lines(draft, name, rule)?,
    }
    Ok(())
}

fn add_lines(draft: &mut Draft, name: &str, rule: &Value) -> Result<(), Fault> {
    let side = draft.side() as u32;
    let slow = rule["slow"] == true;
    let difference = as_number(&rule["minDifference"]).unwrap_or(side.div_ceil(2));
    let groups = numbers(&rule["groups"]).unwrap_or_default();
    let modulus = groups.len() as u32;
    // A group has a bit for each of its digits.
    let are_groups = |group_of: &dyn Fn(u32) -> u32| {
        let group = |digit: u32| groups.iter().position(|group| group >> digit & 1 == 1);
        let agrees =
            |a, b| group(a).is_some() && (group(a) == group(b)) == (group_of(a) == group_of(b));
        (1..=side).all(|a| (1..=side).all(|b| agrees(a, b)))
    };
    let line: &dyn Fn(Vec<Cell>) -> Rule = match name {
        "thermometer" => &|cells| Thermometer { cells, slow }.into(),
        "renban" => &|cells| Renban { cells }.into(),
        "whisper" => &|cells| Whisper { difference, cells }.into(),
        "palindrome" => &|cells| Palindrome { cells }.into(),
        "between" => &|cells| Between { cells }.into(),
        "double arrow" => &|cells| DoubleArrow { cells }.into(),
        "region-sum" if rule["singleRegionTotals"] == true => {
            return unsupported("a region-sum line with one total for each region");
        }
        "region-sum" => &|cells| RegionSum { cells }.into(),
        // The editor's difference on other sizes is not known.
        "lockout" if side == 9 => &|cells| Lockout { difference: 4, cells }.into(),
        "digit groups" if modulus == 3 && are_groups(&|digit| Entropic::third_of(digit, side)) => {
            &|cells| Entropic { cells }.into()
        }
        "digit groups" if modulus > 1 && are_groups(&|digit| digit % modulus) => {
            &|cells| Modular { modulus, cells }.into()
        }
        "custom code" => {
            let own_name = text(&rule["definition"]["name"]).unwrap_or_default();
            return unsupported(format!(
                "the custom code {}",
                crate::format::error::excerpt(&own_name)
            ));
        }
        _ => return Err(Fault::unknown_rule(name)),
    };
    let key = if name == "thermometer" { "thermometers" } else { "lines" };
    for cells in lines(draft, &rule[key])? {
        draft.add(line(cells));
    }
    Ok(())
}

fn add_clue(draft: &mut Draft, extras: &mut Extras, name: &str, clue: &Value) -> Result<(), Fault> {
    let side = draft.side() as i64;
    let value_or = |usual| if clue["value"].is_null() { Ok(usual) } else { number(&clue["value"]) };
    match name {
        "difference" => draft.add(WhiteDot { difference: value_or(1)?, cells: edge(draft, clue)? }),
        "ratio" => draft.add(BlackDot { ratio: value_or(2)?, cells: edge(draft, clue)? }),
        "XV" => draft.add(Xv { sum: number(&clue["value"])?, cells: edge(draft, clue)? }),
        "quadruple" => {
            let (row, column) = split(&clue["corner"], side + 1)?;
            let square = [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter();
            let cells = square.map(|(down, right)| draft.cell(row + down, column + right));
            let cells = cells.collect::<Result<_, _>>()?;
            draft.add(Quadruple { digits: numbers(&clue["digits"])?, cells });
        }
        _ => {
            let Some(sum) = extras.clue(&clue["value"]) else { return Ok(()) };
            // These are numbered in a grid that has a ring of cells around it.
            let (row, column) = split(&clue["outerCell"], side + 2)?;
            let inwards = |draft: &Draft| draft.line_from_outside(row, column);
            match name {
                "sandwich" => draft.add(Sandwich { sum, cells: inwards(draft)? }),
                "X-sum" => draft.add(XSum { sum, cells: inwards(draft)? }),
                "skyscraper" => draft.add(Skyscraper { count: sum, cells: inwards(draft)? }),
                _ => {
                    let right = if clue["diagonal"] == 1 { -1 } else { 1 };
                    let down = if draft.cell(row + 1, column + right).is_ok() { 1 } else { -1 };
                    let first = draft.cell(row + down, column + down * right)?;
                    let cells = ray(draft.shape(), first, (down as isize, (down * right) as isize));
                    draft.add(LittleKiller { sum, cells });
                }
            }
        }
    }
    Ok(())
}

/// The row and the column, from 0, of a number that counts in reading order.
fn split(index: &Value, width: i64) -> Result<(i64, i64), Fault> {
    let index = i64::from(number(index)?);
    Ok((index / width, index % width))
}

/// Each row has a number for the edge to the left of each cell, then for the edge below each.
fn edge(draft: &Draft, clue: &Value) -> Result<[Cell; 2], Fault> {
    let side = draft.side() as i64;
    let (row, place) = split(&clue["edge"], 2 * side)?;
    let (row, column) = (row + 1, place % side + 1);
    match place < side {
        true => Ok([draft.cell(row, column - 1)?, draft.cell(row, column)?]),
        false => Ok([draft.cell(row, column)?, draft.cell(row + 1, column)?]),
    }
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
