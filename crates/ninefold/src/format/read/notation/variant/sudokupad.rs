//! SudokuPad's links, which hold the JSON of f-puzzles or its own. Its own states only regions,
//! cages and a few rules for the whole grid. All others are mere drawings in it.

use super::address::{Address, unescaped};
use super::document::{self, Extras, as_number, is_blank, list, text};
use super::draft::Draft;
use super::fault::{Fault, damaged, unsupported};
use super::{Reading, fpuzzles, sudokupad_short};
use crate::format::error::excerpt;
use crate::format::read::syntax::value;
use crate::grid::Cell;
use crate::rules::*;
use serde_json::Value;

/// The lists that state no rule, or that are read by name.
const OTHER_KEYS: [&str; 7] =
    ["cells", "regions", "cages", "global", "foglight", "foglink", "triggereffect"];
/// Each try at mending a link unpacks all of it.
const MOST_SLASHES_TRIED: usize = 64;

pub(super) fn is_document(object: &value::Value) -> bool {
    let is_position = |cell: &value::Value| cell.items().len() == 2 && !cell.is_object();
    let first_cell = object.get("regions").and_then(|all| all.items().first()?.items().first());
    object.get("cells").is_some()
        && (object.get("cellSize").is_some() || first_cell.is_some_and(is_position))
}

pub(super) fn id_in(address: &Address) -> Option<String> {
    let path = address.path().split('#').next().unwrap_or_default();
    let in_path = || unescaped(path.strip_prefix("sudoku/").unwrap_or(path));
    Some(address.parameter("puzzleid").unwrap_or_else(in_path)).filter(|id| !id.is_empty())
}

pub(super) fn short_id(id: &str) -> Result<Reading, Fault> {
    unsupported(format!("the short id {}, whose puzzle is on a server,", excerpt(id)))
}

pub(super) fn unpack(id: &str) -> Result<Reading, Fault> {
    // No puzzle packs as small as a short id, which may happen to start like a prefix.
    const LONGEST_SHORT_ID: usize = 32;
    let after = |prefixes: &[&str]| prefixes.iter().find_map(|prefix| id.strip_prefix(prefix));
    if let Some(packed) = after(&["fpuzzles", "fpuz"]) {
        return with_slashes_mended(packed, &fpuzzles::unpack);
    }
    match (after(&["scl", "ctc"]), after(&["scf", "pack"])) {
        _ if id.len() <= LONGEST_SHORT_ID => short_id(id),
        (Some(packed), _) => with_slashes_mended(packed, &|packed| {
            let text = document::unpack(packed)?;
            let is_json = text.trim_start().trim_start_matches('{').trim_start().starts_with('"');
            read(&document::parse(&if is_json { text } else { sudokupad_short::to_json(&text) })?)
        }),
        (_, Some(rest)) => {
            unsupported(format!("SudokuPad's form '{}'", &id[..id.len() - rest.len()]))
        }
        _ => short_id(id),
    }
}

/// Some servers turn `//` in a path into `/`.
fn with_slashes_mended(
    packed: &str,
    unpack: &dyn Fn(&str) -> Result<Reading, Fault>,
) -> Result<Reading, Fault> {
    let reading = unpack(packed);
    if !matches!(reading, Err(Fault::Damaged(_))) {
        return reading;
    }
    let mended = |(at, _)| unpack(&format!("{}/{}", &packed[..at], &packed[at..])).ok();
    packed.match_indices('/').take(MOST_SLASHES_TRIED).find_map(mended).map_or(reading, Ok)
}

pub(super) fn read(json: &Value) -> Result<Reading, Fault> {
    let rows = list(&json["cells"])?;
    if rows.is_empty() {
        return damaged("the link holds no grid");
    }
    if rows.iter().any(|row| row.as_array().is_none_or(|row| row.len() != rows.len())) {
        return unsupported("a grid that is not square");
    }
    let mut draft = Draft::with_side(rows.len())?;
    let mut extras = Extras::default();
    for cell in draft.shape().cells() {
        let value = &rows[cell.row()][cell.column()]["value"];
        match as_number(value).map(|given| draft.digit(given)) {
            Some(Ok(digit)) => draft.allow(cell, digit.into()),
            None if is_blank(value) => {}
            _ => return unsupported(format!("the given {}", excerpt(&value.to_string()))),
        }
        let keys = &rows[cell.row()][cell.column()];
        extras.has_drawings |= !is_blank(&keys["pencilMarks"]) || !is_blank(&keys["centremarks"]);
    }
    let regions = list(&json["regions"])?.iter().map(|region| cells(&draft, region));
    let mut regions: Vec<Vec<Cell>> = regions.collect::<Result<_, _>>()?;
    regions.retain(|region| !region.is_empty());
    // Setters put outside clues in a ring of cells, which makes the grid seem larger than it is.
    if regions.iter().any(|region| region.len() != draft.side()) {
        return unsupported("a grid whose regions do not hold every digit");
    }
    draft.set_regions(regions);

    let mut metadata = json["metadata"].as_object().cloned().unwrap_or_default();
    for cage in list(&json["cages"])? {
        let note = cage["value"].as_str().and_then(|value| value.split_once(':'));
        match note {
            _ if !is_blank(&cage["cells"]) => add_cage(&mut draft, &mut extras, cage)?,
            Some(("rules", rules)) => extras.prose += &format!("{}\n", rules.trim()),
            Some((name, value)) => _ = metadata.entry(name).or_insert(value.trim().into()),
            None => {}
        }
    }
    read_metadata(&mut draft, &mut extras, &Value::Object(metadata))?;
    for name in list(&json["global"])? {
        add_global(&mut draft, name.as_str().unwrap_or_default())?;
    }
    let is_drawing = |(key, value): (&String, &Value)| {
        value.is_array() && !is_blank(value) && !OTHER_KEYS.contains(&key.as_str())
    };
    extras.has_drawings |= json.as_object().into_iter().flatten().any(is_drawing);
    extras.finish(draft)
}

fn read_metadata(draft: &mut Draft, extras: &mut Extras, metadata: &Value) -> Result<(), Fault> {
    extras.title = text(&metadata["title"]);
    extras.author = text(&metadata["author"]);
    let rules = &metadata["rules"];
    let paragraphs = rules.as_array().map_or(std::slice::from_ref(rules), Vec::as_slice);
    for paragraph in paragraphs.iter().filter_map(text) {
        if !extras.prose.contains(&paragraph) {
            extras.prose += &format!("{paragraph}\n");
        }
    }
    extras.has_drawings |= !is_blank(&metadata["bgimage"]);
    let solution = text(&metadata["solution"]).unwrap_or_default();
    if draft.side() <= 9 {
        let digit = |symbol: char| Extras::digit(draft, &symbol.to_string().into());
        extras.solution = solution.chars().map(digit).collect();
    }
    for name in ["antiknight", "antiking", "nonconsecutive", "norowcol"] {
        if metadata[name] == true || metadata[name] == "true" {
            add_global(draft, name)?;
        }
    }
    Ok(())
}

fn add_global(draft: &mut Draft, name: &str) -> Result<(), Fault> {
    let rule: Rule = match name {
        "antiknight" => AntiKnight {}.into(),
        "antiking" => AntiKing {}.into(),
        "nonconsecutive" => NonConsecutive {}.into(),
        "disjoint" | "disjointgroups" => DisjointGroups {}.into(),
        _ => return Err(Fault::unknown_rule(name)),
    };
    if !draft.rules.contains(&rule) {
        draft.add(rule);
    }
    Ok(())
}

/// A cage with neither a sum nor `unique` is only an outline.
fn add_cage(draft: &mut Draft, extras: &mut Extras, cage: &Value) -> Result<(), Fault> {
    let is_hidden = cage["hidden"] == true || cage["style"] == "hidden";
    let is_fog = text(&cage["value"]).is_some_and(|value| value.starts_with("FO"));
    if is_fog || cage["type"] == "rowcol" {
        return Ok(());
    }
    let written = extras.clue(&cage["value"]);
    let stated = as_number(&cage["sum"]).filter(|&sum| sum > 0);
    let sum = stated.or(written).filter(|&sum| sum > 0);
    let cells = || cells(draft, &cage["cells"]).map_err(|fault| fault.in_rule("cage"));
    match cage["unique"].as_bool() {
        Some(true) if is_hidden && sum.is_none() => draft.add(ExtraRegion { cells: cells()? }),
        Some(true) => draft.add(Cage { sum, cells: cells()?, repeats: false }),
        None if sum.is_some() => draft.add(Cage { sum, cells: cells()?, repeats: false }),
        Some(false) if stated.is_some() => draft.add(Cage { sum, cells: cells()?, repeats: true }),
        _ => extras.has_drawings = true,
    }
    Ok(())
}

/// Each is a row and a column, from 0.
fn cells(draft: &Draft, positions: &Value) -> Result<Vec<Cell>, Fault> {
    let cell = |position: &Value| match position[0].as_i64().zip(position[1].as_i64()) {
        Some((row, column)) => draft.cell(row.saturating_add(1), column.saturating_add(1)),
        None => damaged(format!("{} is not a row and a column", excerpt(&position.to_string()))),
    };
    list(positions)?.iter().map(cell).collect()
}
