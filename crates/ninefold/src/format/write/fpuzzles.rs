//! The JSON of f-puzzles, packed into a link to it or to SudokuPad.

use super::fpuzzles_terms::{in_known_terms, is_x_or_v};
use super::plain_rules::{allowed_digits, has_usual_boxes, share_a_side};
use crate::format::record::Record;
use crate::grid::Cell;
use crate::puzzle::Puzzle;
use crate::rules::geometry::{each_once, offset};
use crate::rules::*;
use serde_json::{Map, Value, json};

/// What comes before the packed JSON.
pub(super) const LINK: &str = "https://www.f-puzzles.com/?load=";

struct Writer {
    rules: Rules,
    keys: Map<String, Value>,
}

/// The packed JSON. The error is the name of a rule that cannot be written.
pub(super) fn pack(puzzle: &Puzzle, record: Option<&Record>) -> Result<String, &'static str> {
    let rules = in_known_terms(&puzzle.rules())?;
    let mut writer = Writer { rules: rules.clone(), keys: Map::new() };
    writer.set("size", puzzle.shape().side());
    let title = record.and_then(|record| record.title().or(record.id()));
    for (key, text) in [("title", title), ("author", record.and_then(|r| r.field("author")))] {
        if let Some(text) = text {
            writer.set(key, text);
        }
    }
    writer.set("grid", grid(puzzle)?);
    for rule in &rules {
        writer.rule(rule).ok_or(rule.name())?;
    }
    let mut sentences = sentences_of(&writer.packed());
    sentences.extend(rules.unapplied().map(|unapplied| unapplied.prose.clone()));
    let ruleset = sentences.join("\n");
    if !ruleset.trim().is_empty() {
        writer.set("ruleset", ruleset.trim());
    }
    Ok(writer.packed())
}

/// The sentences of the rules as the link states them, which may be other rules than ours. Any
/// other sentence would come back as prose that was not applied.
fn sentences_of(packed: &str) -> Vec<String> {
    let read = format!("{LINK}{packed}").parse::<Puzzle>();
    read.map(|puzzle| puzzle.rules().sentences()).unwrap_or_default()
}

fn grid(puzzle: &Puzzle) -> Result<Value, &'static str> {
    let shape = puzzle.shape();
    let rules = puzzle.rules();
    let regions = rules.regions();
    let has_own_regions = match shape.has_boxes() {
        true => !rules.has_boxes() || !has_usual_boxes(&rules),
        false => !regions.is_empty(),
    };
    let mut rows = vec![vec![json!({}); shape.side()]; shape.side()];
    for cell in shape.cells() {
        let keys = &mut rows[cell.row()][cell.column()];
        if let Some(given) = puzzle.givens().get(cell) {
            *keys = json!({"value": given.get(), "given": true});
        }
        if has_own_regions {
            keys["region"] = regions.iter().position(|region| region.contains(&cell)).into();
        }
    }
    for (cell, digits) in allowed_digits(puzzle, false) {
        match puzzle.givens().get(cell) {
            Some(given) if digits.contains(&given.get().into()) => {}
            None if !digits.is_empty() => {
                rows[cell.row()][cell.column()]["givenPencilMarks"] = digits.into();
            }
            // No marks would allow every digit.
            _ => return Err("allowed-digits"),
        }
    }
    Ok(rows.into())
}

/// The name of the place at an offset from a cell, which may be outside the grid.
fn name_at(cell: Cell, (down, right): (isize, isize)) -> String {
    format!("R{}C{}", cell.row() as isize + 1 + down, cell.column() as isize + 1 + right)
}

fn name(cell: Cell) -> String {
    name_at(cell, (0, 0))
}

fn names(cells: &[Cell]) -> Value {
    cells.iter().map(|&cell| name(cell)).collect()
}

impl Writer {
    fn set(&mut self, key: &str, value: impl Into<Value>) {
        self.keys.insert(key.to_owned(), value.into());
    }

    fn packed(&self) -> String {
        lz_str::compress_to_base64(json!(self.keys).to_string().as_str())
    }

    fn push(&mut self, key: &str, item: Value) {
        if let Value::Array(items) = self.keys.entry(key).or_insert(json!([])) {
            items.push(item);
        }
    }

    fn line(&mut self, key: &str, cells: &[Cell]) {
        self.push(key, json!({"lines": [names(cells)]}));
    }

    /// A line that only a user script knows, with the drawing that others show for it.
    fn scripted_line(&mut self, key: &str, cells: &[Cell], value: Option<u32>, colour: &str) {
        let mut item = json!({"lines": [names(cells)]});
        let mut drawing = json!({"outlineC": colour, "width": 0.25, "fromConstraint": key});
        drawing["lines"] = item["lines"].clone();
        if let Some(value) = value {
            item["value"] = value.to_string().into();
        }
        self.push(key, item);
        self.push("line", drawing);
    }

    /// Draws a circle in each of the cells.
    fn circles(&mut self, key: &str, cells: &[Cell], fill: &str) {
        for &cell in cells {
            let mut circle =
                json!({"baseC": fill, "outlineC": "#AAAAAA", "width": 0.8, "height": 0.8});
            circle["cells"] = names(&[cell]);
            circle["fromConstraint"] = key.into();
            self.push("circle", circle);
        }
    }

    fn with_value(&mut self, key: &str, cells: &[Cell], value: Option<impl ToString>) {
        let mut item = json!({"cells": names(cells)});
        if let Some(value) = value {
            item["value"] = value.to_string().into();
        }
        self.push(key, item);
    }

    /// Gives `None` if the rule cannot be written.
    fn rule(&mut self, rule: &Rule) -> Option<()> {
        let cells = &rule.cells()[..];
        let ends = || [cells[0], cells[cells.len() - 1]];
        let half = self.rules.shape().side().div_ceil(2) as u32;
        match rule {
            // These are in the grid.
            Rule::Jigsaw(_) | Rule::NoBoxes(_) | Rule::AllowedDigits(_) => {}
            Rule::Unapplied(unapplied) if unapplied.solution.is_empty() => {}
            Rule::Unapplied(unapplied) => self.set("solution", unapplied.solution.clone()),
            Rule::Diagonal(diagonal) => {
                if diagonal.direction != Direction::Falling {
                    self.set("diagonal+", true);
                }
                if diagonal.direction != Direction::Rising {
                    self.set("diagonal-", true);
                }
            }
            Rule::DisjointGroups(_) => self.set("disjointgroups", true),
            Rule::ExtraRegion(_) => self.push("extraregion", json!({"cells": names(cells)})),
            Rule::AntiKnight(_) => self.set("antiknight", true),
            Rule::AntiKing(_) => self.set("antiking", true),
            Rule::NonConsecutive(_) => self.set("nonconsecutive", true),
            Rule::Cage(cage) if !cage.repeats => self.with_value("killercage", cells, cage.sum),
            Rule::LittleKiller(clue) => self.little_killer(clue.sum, cells)?,
            Rule::Sandwich(clue) => self.outside_clue("sandwichsum", clue.sum, cells),
            Rule::XSum(clue) => self.outside_clue("xsum", clue.sum, cells),
            Rule::Skyscraper(clue) => self.outside_clue("skyscraper", clue.count, cells),
            Rule::Arrow(arrow) => self.arrow(arrow)?,
            Rule::DoubleArrow(_) => {
                self.scripted_line("doublearrow", cells, None, "#AAAAAA");
                self.circles("doublearrow", &ends(), "#FFFFFF");
            }
            Rule::RegionSum(_) => self.scripted_line("regionsumline", cells, None, "#2ECBFF"),
            Rule::Zipper(_) => self.scripted_line("zipperline", cells, None, "#C9B3FF"),
            Rule::Thermometer(Thermometer { slow: false, .. }) => self.line("thermometer", cells),
            Rule::Thermometer(_) => {
                self.scripted_line("slowthermometer", cells, None, "#CFCFCF");
                self.circles("slowthermometer", &cells[..1], "#FFFFFF");
            }
            Rule::Whisper(line) => {
                self.scripted_line("whispers", cells, Some(line.difference), "#67F067")
            }
            Rule::Renban(_) => self.scripted_line("renban", &each_once(cells), None, "#F067F0"),
            Rule::Nabner(_) => self.scripted_line("nabner", &each_once(cells), None, "#E6C84B"),
            Rule::Palindrome(_) => self.line("palindrome", cells),
            Rule::Between(_) => self.line("betweenline", cells),
            Rule::Lockout(line) if line.difference == half - 1 => {
                self.scripted_line("lockout", cells, None, "#AABEEF");
                self.circles("lockout", &ends(), "#E7E6FF");
            }
            Rule::Entropic(_) => self.scripted_line("entropicline", cells, None, "#FFCCAA"),
            Rule::Modular(Modular { modulus: 3, .. }) => {
                self.scripted_line("modularline", cells, None, "#33BBAA");
            }
            Rule::WhiteDot(dot) if share_a_side(dot.cells) => {
                self.with_value("difference", cells, Some(dot.difference).filter(|&d| d != 1));
            }
            Rule::BlackDot(dot) if share_a_side(dot.cells) => {
                self.with_value("ratio", cells, Some(dot.ratio).filter(|&ratio| ratio != 2));
            }
            Rule::NegativeKropki(negative) => self.negative_kropki(negative)?,
            Rule::Xv(mark) if is_x_or_v(mark) => {
                self.with_value("xv", cells, Some(if mark.sum == 10 { "X" } else { "V" }));
            }
            Rule::NegativeXv(negative) => {
                let is_usual = matches!(negative.sums[..], [5, 10] | [10, 5]);
                is_usual.then(|| self.push("negative", "xv".into()))?;
            }
            Rule::Odd(_) | Rule::Even(_) | Rule::Minimum(_) | Rule::Maximum(_) => {
                self.push(rule.name(), json!({"cell": name(cells[0])}));
            }
            Rule::Quadruple(quadruple) => {
                self.push("quadruple", json!({"cells": names(cells), "values": quadruple.digits}));
            }
            Rule::Clones(clones) => {
                self.push(
                    "clone",
                    json!({"cells": names(&clones.cells), "cloneCells": names(&clones.copy)}),
                );
            }
            Rule::Indexing(mark) => {
                let (key, fill) = match mark.gives {
                    Axis::Column => ("columnindexer", "#FFD0D0"),
                    Axis::Row => ("rowindexer", "#D0D0FF"),
                };
                self.push(key, json!({"cells": names(cells)}));
                let mut shade =
                    json!({"baseC": fill, "outlineC": fill, "width": 0.9, "height": 0.9});
                shade["cells"] = names(cells);
                shade["fromConstraint"] = key.into();
                self.push("rectangle", shade);
            }
            Rule::Lockout(_) | Rule::Modular(_) | Rule::PairTable(_) => return None,
            Rule::WhiteDot(_) | Rule::BlackDot(_) | Rule::Xv(_) => return None,
            Rule::Cage(_) | Rule::Windoku(_) | Rule::GreaterThan(_) => return None,
        }
        Some(())
    }

    fn little_killer(&mut self, sum: u32, cells: &[Cell]) -> Option<()> {
        let (down, right) = match *cells {
            [first, second, ..] => offset(first, second),
            // A corner's diagonal crosses the corner.
            _ => (
                if cells[0].row() == 0 { 1 } else { -1 },
                if cells[0].column() == 0 { -1 } else { 1 },
            ),
        };
        let direction =
            format!("{}{}", if down > 0 { 'D' } else { 'U' }, if right > 0 { 'R' } else { 'L' });
        let clue = name_at(cells[0], (-down, -right));
        let item = json!({"cell": clue, "cells": names(cells), "direction": direction, "value": sum.to_string()});
        // There, 0 is no clue.
        (sum > 0).then(|| self.push("littlekillersum", item))
    }

    fn outside_clue(&mut self, key: &str, clue: u32, cells: &[Cell]) {
        let place = name_at(cells[0], offset(cells[1], cells[0]));
        self.push(key, json!({"cell": place, "value": clue.to_string()}));
        if key != "sandwichsum" {
            let mut text = json!({"fontC": "#000000", "size": 0.7, "fromConstraint": key});
            text["cells"] = json!([place]);
            text["value"] = clue.to_string().into();
            self.push("text", text);
        }
    }

    /// A pill must run rightwards or downwards, and a line starts on the cell of it that is nearest.
    fn arrow(&mut self, arrow: &Arrow) -> Option<()> {
        let is_step = |pair: &[Cell]| matches!(offset(pair[0], pair[1]), (0, 1) | (1, 0) | (1, 1));
        let distance = |&&cell: &&Cell| {
            let (down, right) = offset(cell, arrow.shaft[0]);
            down.abs() + right.abs()
        };
        let start = *arrow.circle.iter().min_by_key(distance)?;
        let line = names(&[&[start], &arrow.shaft[..]].concat());
        let item = json!({"lines": [line], "cells": names(&arrow.circle)});
        arrow.circle.windows(2).all(is_step).then(|| self.push("arrow", item))
    }

    /// There, the ratios that need a dot are those that the dots have, and either colour will do.
    fn negative_kropki(&mut self, negative: &NegativeKropki) -> Option<()> {
        let [white, black] = negative.bare_edges(&self.rules);
        let [bare, _] = NegativeKropki::default().bare_edges(&self.rules);
        if !negative.differences.is_empty() {
            (negative.differences == [1] && white == bare)
                .then(|| self.set("nonconsecutive", true))?;
        }
        if !negative.ratios.is_empty() {
            let ratio = |rule: &Rule| match rule {
                Rule::BlackDot(dot) => Some(dot.ratio),
                _ => None,
            };
            let mut used: Vec<u32> = self.rules.iter().filter_map(ratio).collect();
            if used.is_empty() {
                used = NegativeKropki::default().ratios;
            }
            let is_same = used.iter().all(|ratio| negative.ratios.contains(ratio))
                && negative.ratios.iter().all(|ratio| used.contains(ratio));
            (is_same && black == bare).then(|| self.push("negative", "ratio".into()))?;
        }
        Some(())
    }
}
