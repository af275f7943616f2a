//! SudokuPad's links, which hold the JSON of f-puzzles or its own. Its own states only regions,
//! cages and a few rules for the whole grid. All others are mere drawings in it, unless
//! the link is one of ours.

use super::address::{Address, unescaped};
use super::document::{self, Extras, as_number, is_blank, list, text};
use super::draft::Draft;
use super::fault::{Fault, damaged, unsupported};
use super::{Reading, fpuzzles, sudokupad_short};
use crate::format::error::excerpt;
use crate::format::read::syntax::value;
use crate::format::seal::unseal;
use crate::format::{Format, Reader, Record};
use crate::grid::Cell;
use crate::rules::*;
use crate::status::Status;
use serde_json::{Map, Value};

/// The lists that state no rule, or that are read by name.
const OTHER_KEYS: [&str; 8] =
    ["cells", "regions", "cages", "global", "foglight", "foglink", "triggereffect", "videos"];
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
    match unseal(json) {
        Ok(Some(sealed)) => return read_sealed(sealed, &json["metadata"]),
        Ok(None) => {}
        Err(_) => return unsupported("a link whose drawn rules were changed after we wrote it"),
    }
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
        let mut keys = rows[cell.row()][cell.column()].as_object().into_iter().flatten();
        extras.has_drawings |= keys.any(|(key, value)| key != "value" && !is_blank(value));
    }
    let regions = list(&json["regions"])?.iter().map(|region| cells(&draft, region));
    let mut regions: Vec<Vec<Cell>> = regions.collect::<Result<_, _>>()?;
    regions.retain(|region| !region.is_empty());
    // Setters put outside clues in a ring of cells, which makes the grid seem larger than it is.
    if regions.iter().any(|region| region.len() != draft.side()) {
        return unsupported("a grid whose regions do not hold every digit");
    }
    draft.set_regions(regions);

    let stated = ["metaData", "metadata"].iter().filter_map(|&key| json[key].as_object());
    let mut metadata: Map<String, Value> = stated.flat_map(Map::clone).collect();
    let source = metadata.get("source").and_then(text).unwrap_or_default();
    // SudokuMaker marks each killer cage as `unique`, so any other is only drawn.
    let marks_killers = source.starts_with("Sudoku Maker")
        || text(&json["id"]).is_some_and(|id| id.starts_with("sxsm_"));
    for cage in list(&json["cages"])? {
        let note = cage["value"].as_str().and_then(|value| value.split_once(':'));
        match note {
            _ if !is_blank(&cage["cells"]) => {
                add_cage(&mut draft, &mut extras, cage, marks_killers)
                    .map_err(|fault| fault.in_rule("cage"))?;
            }
            Some(("rules", rules)) => extras.prose += &format!("{}\n", rules.trim()),
            Some((name, value)) => _ = metadata.entry(name).or_insert(value.trim().into()),
            None => {}
        }
    }
    read_metadata(&mut draft, &mut extras, &Value::Object(metadata))?;
    for name in list(&json["global"])? {
        add_global(&mut draft, name.as_str().unwrap_or_default())?;
    }
    name_disjoint_groups(&mut draft);
    let is_drawing = |(key, value): (&String, &Value)| {
        value.is_array() && !is_blank(value) && !OTHER_KEYS.contains(&key.as_str())
    };
    extras.has_drawings |= json.as_object().into_iter().flatten().any(is_drawing);
    extras.finish(draft)
}

/// A link of ours, which has the puzzle in our JSON beside its drawing.
fn read_sealed(sealed: &str, metadata: &Value) -> Result<Reading, Fault> {
    let record = Reader::from_text(sealed).format(Format::Json).only_record();
    let puzzle = record.and_then(Record::into_puzzle).or_else(|error| match error.status() {
        Status::Unsupported => unsupported(format!("the link's puzzle ({})", error.cause())),
        _ => damaged(format!("the link's puzzle is damaged: {}", error.cause())),
    })?;
    let title = text(&metadata["title"]);
    Ok(Reading { puzzle, title, author: text(&metadata["author"]), solution: None })
}

fn read_metadata(draft: &mut Draft, extras: &mut Extras, metadata: &Value) -> Result<(), Fault> {
    // The short form turns a title such as 2024 into a number.
    let title = &metadata["title"];
    extras.title = title.as_number().map(ToString::to_string).or(text(title));
    extras.author = text(&metadata["author"]);
    let rules = &metadata["rules"];
    let paragraphs = rules.as_array().map_or(std::slice::from_ref(rules), Vec::as_slice);
    for paragraph in paragraphs.iter().filter_map(text) {
        if !extras.prose.contains(&paragraph) {
            extras.prose += &format!("{paragraph}\n");
        }
    }
    extras.has_drawings |= !is_blank(&metadata["bgimage"]);
    extras.solution = stored_solution(draft, &metadata["solution"])?;
    for (name, value) in metadata.as_object().into_iter().flatten() {
        if *value == true || *value == "true" {
            add_global(draft, name)?;
        }
    }
    Ok(())
}

/// A digit or 0 for each cell, from a list or a string. It is all that tells which digits are used.
pub(super) fn stored_solution(draft: &Draft, solution: &Value) -> Result<Vec<u8>, Fault> {
    let side = draft.side() as u32;
    let written = solution.as_u64().map(|number| number.to_string()).or(text(solution));
    let numbers: Vec<Option<u32>> = match written {
        Some(text) if text.contains(',') => {
            text.split(',').map(|n| n.trim().parse().ok()).collect()
        }
        Some(text) if side <= 9 => text.chars().map(|symbol| symbol.to_digit(10)).collect(),
        _ => solution.as_array().into_iter().flatten().map(as_number).collect(),
    };
    if numbers.len() != draft.shape().cell_count() {
        return Ok(Vec::new());
    }
    let count = |digit: u32| numbers.iter().filter(|&&number| number == Some(digit)).count();
    // Otherwise a 0 stands for a cell that is not checked.
    let counts_from_zero = count(0) == draft.side() && count(side) == 0;
    if counts_from_zero || numbers.iter().any(|&number| number > Some(side)) {
        return unsupported(format!("a puzzle whose solution has other digits than 1-{side}"));
    }
    Ok(numbers.iter().map(|number| number.unwrap_or(0) as u8).collect())
}

fn add_global(draft: &mut Draft, name: &str) -> Result<(), Fault> {
    let rule: Rule = match name {
        "antiknight" => AntiKnight {}.into(),
        "antiking" => AntiKing {}.into(),
        "nonconsecutive" => NonConsecutive {}.into(),
        "disjoint" | "disjointgroups" => return draft.add_groups_across_regions(),
        _ => return Err(Fault::unknown_rule(name)),
    };
    if !draft.rules.contains(&rule) {
        draft.add(rule);
    }
    Ok(())
}

/// Whether a cage only lights the fog.
pub(super) fn is_fog(cage: &Value) -> bool {
    matches!(cage["value"].as_str(), Some("FOW" | "FOGLIGHT"))
}

/// A cage with neither a sum nor `unique` is only an outline.
fn add_cage(
    draft: &mut Draft,
    extras: &mut Extras,
    cage: &Value,
    marks_killers: bool,
) -> Result<(), Fault> {
    if is_fog(cage) {
        return Ok(());
    }
    let mut cells = cells(draft, &cage["cells"])?;
    let written = extras.clue(&cage["value"]);
    let stated = as_number(&cage["sum"]).filter(|&sum| sum > 0);
    let sum = stated.or(written).filter(|&sum| sum > 0);
    let is_hidden = cage["hidden"] == true || cage["style"] == "hidden";
    let is_house = cage["type"] == "rowcol" || cage["type"] == "disjoint";
    // SudokuPad gives an extra region the sum of its smallest digits, though it may hold others.
    let is_region = is_house || cage["style"] == "extraregion" || is_hidden && sum.is_none();
    let is_cosmetic = marks_killers || cage.get("outlineC").is_some();
    match cage["unique"].as_bool().or(is_house.then_some(true)) {
        Some(true) if is_region => {
            let is_in_row = cells.iter().all(|cell| cell.row() == cells[0].row());
            let is_in_column = cells.iter().all(|cell| cell.column() == cells[0].column());
            if !is_in_row && !is_in_column {
                cells.sort_unstable();
                draft.add(ExtraRegion { cells });
            }
        }
        Some(true) => draft.add(Cage { sum, cells, repeats: false }),
        None if sum.is_some() && !is_cosmetic => draft.add(Cage { sum, cells, repeats: false }),
        Some(false) if stated.is_some() => draft.add(Cage { sum, cells, repeats: true }),
        _ => extras.has_drawings |= !is_hidden || sum.is_some(),
    }
    Ok(())
}

/// Disjoint groups come as a hidden cage for each place in a box, perhaps with their name as well.
fn name_disjoint_groups(draft: &mut Draft) {
    let boxes = Rules::classic(draft.shape()).regions();
    let group =
        |place: usize| ExtraRegion { cells: boxes.iter().map(|cells| cells[place]).collect() };
    let groups: Vec<Rule> = (0..boxes.len()).map(|place| group(place).into()).collect();
    if !groups.is_empty() && groups.iter().all(|group| draft.rules.contains(group)) {
        let named = DisjointGroups {}.into();
        draft.rules.retain(|rule| *rule != named && !groups.contains(rule));
        draft.add(named);
    }
}

/// Each is a row and a column, from 0.
fn cells(draft: &Draft, positions: &Value) -> Result<Vec<Cell>, Fault> {
    let cell = |position: &Value| match position[0].as_i64().zip(position[1].as_i64()) {
        Some((row, column)) => draft.cell(row.saturating_add(1), column.saturating_add(1)),
        None => damaged(format!("{} is not a row and a column", excerpt(&position.to_string()))),
    };
    list(positions)?.iter().map(cell).collect()
}
