//! The JSON of f-puzzles, packed into a link to it or to SudokuPad.

mod drawings;
mod legibility;
mod notes;
mod places;
mod terms;

use super::plain_rules::{allowed_digits, has_usual_boxes, share_a_side};
use crate::format::fpuzzles_keys::{LEGEND, OWN_SOLUTION, SIGN};
use crate::format::record::Record;
use crate::grid::{Cell, Grid};
use crate::puzzle::Puzzle;
use crate::rules::geometry::{each_once, offset};
use crate::rules::*;
use drawings::Drawings;
use places::{inwards, name, names, outside, path};
use serde_json::{Map, Value, json};
use terms::{in_known_terms, is_x_or_v};

/// What comes before the packed JSON.
pub(super) const LINK: &str = "https://www.f-puzzles.com/?load=";

struct Writer {
    rules: Rules,
    keys: Map<String, Value>,
}

/// The packed JSON. The error is the name of a rule that cannot be written.
pub(super) fn pack(
    puzzle: &Puzzle,
    solution: Option<&Grid>,
    record: Option<&Record>,
) -> Result<String, &'static str> {
    if !puzzle.shape().is_ordinary() {
        return Err(puzzle.shape().own_rule().unwrap_or_default());
    }
    if let Some(rule) = puzzle.rules().only_searched() {
        return Err(rule);
    }
    let (grid, parities) = grid(puzzle)?;
    let rules = in_known_terms(&puzzle.rules(), parities)?;
    let mut writer = Writer { rules: rules.clone(), keys: Map::new() };
    writer.set("size", puzzle.shape().side());
    let title = record.and_then(|record| record.title().or(record.id()));
    for (key, text) in [("title", title), ("author", record.and_then(|r| r.field("author")))] {
        if let Some(text) = text {
            writer.set(key, text);
        }
    }
    writer.set("grid", grid);
    for rule in &rules {
        writer.rule(rule).ok_or(rule.name())?;
    }
    legibility::check(&rules)?;
    let mut sentences =
        sentences_of(&writer.packed()).ok_or(rules.first_name().unwrap_or("unapplied"))?;
    let mut drawings = Drawings::of(&rules)?;
    notes::add(&mut drawings, &rules);
    if !rules.shape().has_boxes() && rules.regions().is_empty() {
        drawings.explain(&Rule::from(NoBoxes {}).sentence());
    }
    for (key, item) in drawings.items {
        writer.push(key, item);
    }
    if !drawings.legend.is_empty() {
        writer.set(LEGEND, drawings.legend.join("\n"));
    }
    sentences.extend(drawings.legend);
    sentences.extend(rules.unapplied().map(|unapplied| unapplied.prose.clone()));
    let ruleset = sentences.join("\n");
    if !ruleset.trim().is_empty() {
        writer.set("ruleset", ruleset.trim());
    }
    if let Some(solution) = solution {
        writer.set("solution", solution.values());
        writer.set(OWN_SOLUTION, true);
    }
    Ok(writer.packed())
}

/// The sentences of the rules as the link states them, which may be other rules than ours. Any
/// other sentence would come back as prose that was not applied. Gives `None` if the link does not
/// read back.
fn sentences_of(packed: &str) -> Option<Vec<String>> {
    let puzzle: Puzzle = format!("{LINK}{packed}").parse().ok()?;
    Some(puzzle.rules().sentences())
}

/// The cells, and a mark for each one whose allowed digits are just the odd or the even ones.
fn grid(puzzle: &Puzzle) -> Result<(Value, Vec<Rule>), &'static str> {
    let shape = puzzle.shape();
    let rules = puzzle.rules();
    let regions = rules.regions();
    // With no regions stated, a side such as 7 would have each row drawn as one.
    let has_own_regions = !rules.has_boxes() || !has_usual_boxes(&rules);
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
    let mut parities = Vec::new();
    let every_other = |first: u32| (first..=shape.side() as u32).step_by(2).collect::<Vec<_>>();
    for (cell, digits) in allowed_digits(puzzle, false) {
        let keys = &mut rows[cell.row()][cell.column()];
        match puzzle.givens().get(cell) {
            Some(given) if digits.contains(&given.get().into()) => {}
            None if digits == every_other(1) => parities.push(Odd { cell }.into()),
            None if digits == every_other(2) => parities.push(Even { cell }.into()),
            None if digits.len() == 1 => {
                keys["value"] = digits[0].into();
                keys["given"] = true.into();
            }
            // Solvers obey the first key, and SudokuPad shows only the second.
            None if !digits.is_empty() => {
                keys["givenPencilMarks"] = digits.clone().into();
                keys["centerPencilMarks"] = digits.into();
            }
            // No marks would allow every digit.
            _ => return Err("allowed-digits"),
        }
    }
    Ok((rows.into(), parities))
}

/// The key under which a user script knows a rule.
const fn script_key(rule: &Rule) -> Option<&'static str> {
    Some(match rule {
        Rule::DoubleArrow(_) => "doublearrow",
        Rule::RegionSum(_) => "regionsumline",
        Rule::Zipper(_) => "zipperline",
        Rule::Thermometer(Thermometer { slow: true, .. }) | Rule::GreaterThan(_) => {
            "slowthermometer"
        }
        Rule::Whisper(_) => "whispers",
        Rule::Renban(_) => "renban",
        Rule::Nabner(_) => "nabner",
        Rule::Lockout(_) => "lockout",
        Rule::Entropic(_) => "entropicline",
        Rule::Modular(_) => "modularline",
        Rule::XSum(_) => "xsum",
        Rule::Skyscraper(_) => "skyscraper",
        Rule::Indexing(Indexing { gives: Axis::Column, .. }) => "columnindexer",
        Rule::Indexing(_) => "rowindexer",
        _ => return None,
    })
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
        let half = self.rules.shape().side() as u32 / 2;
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
            Rule::LittleKiller(clue) => self.little_killer(rule, clue.sum)?,
            Rule::Sandwich(clue) => self.outside_clue("sandwichsum", rule, clue.sum),
            Rule::XSum(clue) => self.outside_clue(script_key(rule)?, rule, clue.sum),
            Rule::Skyscraper(clue) => self.outside_clue(script_key(rule)?, rule, clue.count),
            Rule::Arrow(arrow) => self.arrow(&arrow.circle, &path(rule))?,
            Rule::Thermometer(Thermometer { slow: false, .. }) => self.line("thermometer", cells),
            Rule::Palindrome(_) => self.line("palindrome", cells),
            Rule::Between(_) => self.line("betweenline", cells),
            Rule::Lockout(line) if line.difference != half => return None,
            Rule::Modular(line) if line.modulus != 3 => return None,
            // Solvers there skip a cell that is in no region.
            Rule::RegionSum(_) if !self.are_in_regions(cells) => return None,
            Rule::DoubleArrow(_) | Rule::RegionSum(_) | Rule::Zipper(_) | Rule::Thermometer(_) => {
                self.line(script_key(rule)?, cells);
            }
            Rule::Lockout(_) | Rule::Entropic(_) | Rule::Modular(_) => {
                self.line(script_key(rule)?, cells);
            }
            Rule::Renban(_) | Rule::Nabner(_) => self.line(script_key(rule)?, &each_once(cells)),
            Rule::Whisper(line) => {
                let item = json!({"lines": [names(cells)], "value": line.difference.to_string()});
                self.push(script_key(rule)?, item);
            }
            // Neighbours differ anyway, and SudokuPad draws no bulb for a slow thermometer.
            &Rule::GreaterThan(GreaterThan { cells: [greater, less] }) => {
                let item = json!({"lines": [names(&[less, greater])], SIGN: true});
                self.push(script_key(rule)?, item);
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
            Rule::Indexing(_) => self.push(script_key(rule)?, json!({"cells": names(cells)})),
            Rule::WhiteDot(_) | Rule::BlackDot(_) | Rule::Xv(_) => return None,
            _ => return None,
        }
        Some(())
    }

    fn are_in_regions(&self, cells: &[Cell]) -> bool {
        let covered = self.rules.regions().concat();
        cells.iter().all(|cell| covered.contains(cell))
    }

    fn little_killer(&mut self, rule: &Rule, sum: u32) -> Option<()> {
        let cells = rule.cells();
        let (down, right) = inwards(&cells);
        let direction =
            format!("{}{}", if down > 0 { 'D' } else { 'U' }, if right > 0 { 'R' } else { 'L' });
        let item = json!({"cell": outside(rule), "cells": names(&cells), "direction": direction, "value": sum.to_string()});
        // There, 0 is no clue.
        (sum > 0).then(|| self.push("littlekillersum", item))
    }

    fn outside_clue(&mut self, key: &str, rule: &Rule, clue: u32) {
        self.push(key, json!({"cell": outside(rule), "value": clue.to_string()}));
    }

    /// Each step of a pill must go downwards or rightwards, to a cell that touches.
    fn arrow(&mut self, circle: &[Cell], line: &[Cell]) -> Option<()> {
        let is_step = |pair: &[Cell]| matches!(offset(pair[0], pair[1]), (1, -1..=1) | (-1..=1, 1));
        let item = json!({"lines": [names(line)], "cells": names(circle)});
        circle.windows(2).all(is_step).then(|| self.push("arrow", item))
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
