//! SudokuWiki's links to its variants. The page's name or the parameters say which it is.

use super::address::Address;
use super::draft::{Draft, areas, number};
use super::fault::{Fault, damaged, unsupported};
use super::killer::add_outlined_cages;
use super::sudokuwiki_shapes::SHAPES;
use crate::format::error::excerpt;
use crate::grid::{DigitSet, Grid, Shape};
use crate::puzzle::Puzzle;
use crate::rules::{Diagonal, DisjointGroups, Windoku};

const SHAPE: Shape = Shape::CLASSIC;
const CELLS: usize = SHAPE.cell_count();

pub fn read(address: &Address) -> Option<Result<Puzzle, Fault>> {
    let board = address.parameter("bd")?;
    let page = address.page();
    let has_layout = address.parameter("jigmap").or(address.parameter("shape")).is_some();
    let names = ["sudokux", "windoku", "coloursudoku", "jigsaw", "killer"];
    let is_killer = board.split_once(',').is_some_and(|(_, sums)| sums.len() >= CELLS);
    let is_packed_variant = is_packed(&board) && !board.starts_with('S');
    let is_variant = names.iter().any(|name| page.contains(name));
    (is_variant || has_layout || is_killer || is_packed_variant).then(|| variant(address, &board))
}

/// The site's newer forms start with a letter for the variant, then `9B`.
fn is_packed(board: &str) -> bool {
    matches!(board.as_bytes(), [b'A'..=b'Z', b'9', b'B', ..])
}

fn variant(address: &Address, board: &str) -> Result<Puzzle, Fault> {
    let page = address.page();
    let mut draft = Draft::new(SHAPE);
    if let Some(cells) = board.strip_prefix("J9B") {
        // Each cell's code has its region in the bits above the tenth.
        let codes = codes(cells, 3, 36)?;
        let regions: Vec<_> = codes.iter().map(|code| Some((code >> 10).into())).collect();
        draft.set_region_labels(&regions)?;
        return with_progress(draft, &unpacked(codes.iter().map(|code| code % 1024))?);
    }
    match layout(address)? {
        Some(labels) => {
            let labels: Vec<_> = labels.bytes().map(|label| Some(label.into())).collect();
            draft.set_region_labels(&labels)?;
        }
        None if page.contains("jigsaw") => return damaged("the jigsaw's link has no shape"),
        None => {}
    }
    if page.contains("sudokux") || page.contains("killerx") || board.starts_with("X9B") {
        draft.add(Diagonal::default());
    } else if page.contains("windoku") {
        draft.add(Windoku {});
    } else if page.contains("coloursudoku") {
        draft.add(DisjointGroups {});
    }
    if is_packed(board) {
        let (form, cells) = board.split_at(3);
        if !matches!(form, "S9B" | "X9B") || page.contains("killer") {
            return unsupported(format!("SudokuWiki's packed form '{form}' of a variant"));
        }
        return with_progress(draft, &unpacked(codes(cells, 2, 36)?.into_iter())?);
    }
    let progress = match board.split_once(',') {
        Some((colours, sums)) if colours.len() == CELLS => {
            add_cages(&mut draft, &codes(colours, 1, 10)?, &codes(sums, 2, 10)?)?;
            return draft.finish();
        }
        Some((cages, progress)) => {
            // Eight times the sum, plus the colour.
            let codes = codes(cages, 2, 32)?;
            let colours: Vec<u32> = codes.iter().map(|code| code % 8).collect();
            let sums: Vec<u32> = codes.iter().map(|code| code / 8).collect();
            add_cages(&mut draft, &colours, &sums)?;
            progress
        }
        None if page.contains("killer") => return damaged("the killer's link has no sums"),
        None if board.len() == 2 * CELLS => board,
        None => {
            let givens = codes(&board.replace('.', "0"), 1, 10)?;
            draft.givens = Grid::classic(std::array::from_fn(|index| givens[index] as u8));
            return draft.finish();
        }
    };
    with_progress(draft, &codes(progress, 2, 32)?)
}

fn layout(address: &Address) -> Result<Option<String>, Fault> {
    let Some(shape) = address.parameter("shape") else { return Ok(address.parameter("jigmap")) };
    let known = SHAPES.get(number(&shape)? as usize).map(|&labels| labels.to_owned());
    match address.parameter("jigmap").or(known) {
        Some(labels) => Ok(Some(labels)),
        None => unsupported(format!("SudokuWiki's jigsaw shape {shape}, without a 'jigmap',")),
    }
}

/// Touching cells of one colour are a cage.
fn add_cages(draft: &mut Draft, colours: &[u32], sums: &[u32]) -> Result<(), Fault> {
    let cages = areas(SHAPE, &|a, b| colours[SHAPE.index(a)] == colours[SHAPE.index(b)]);
    add_outlined_cages(draft, cages, sums)
}

/// The older codes for the packed ones: 1 to 9 for a clue, 10 to 18 for an entry, and otherwise 18
/// plus a mask of candidates.
fn unpacked(codes: impl Iterator<Item = u32>) -> Result<Vec<u32>, Fault> {
    let older = |code: u32| match code {
        0 => Ok(0),
        1..=9 => Ok(1 << code | 1),
        10..=18 => Ok(1 << (code - 9)),
        19..=529 => Ok(2 * (code - 18)),
        _ => damaged(format!("{code} is not the code of a cell in a SudokuWiki link")),
    };
    codes.map(older).collect()
}

/// A code is twice the cell's mask of candidates, plus 1 for a clue.
fn with_progress(mut draft: Draft, codes: &[u32]) -> Result<Puzzle, Fault> {
    let mut entries = Grid::new(SHAPE);
    let mut notes = vec![DigitSet::new(); CELLS];
    for ((cell, code), note) in SHAPE.cells().zip(codes).zip(&mut notes) {
        let digits = DigitSet::from_bits(code >> 1);
        match digits.single() {
            Some(digit) if code & 1 == 1 => draft.givens.set(cell, Some(digit)),
            Some(digit) => entries.set(cell, Some(digit)),
            None if digits != SHAPE.digits() => *note = digits,
            None => {}
        }
    }
    Ok(draft.finish()?.and_entries(&entries).and_notes(&notes))
}

/// A number of `width` characters for each cell.
fn codes(text: &str, width: usize, base: u32) -> Result<Vec<u32>, Fault> {
    let symbols: Vec<char> = text.chars().collect();
    if symbols.len() != width * CELLS {
        let (found, needed) = (symbols.len(), width * CELLS);
        return damaged(format!("a part of the board has {found} characters, not {needed}"));
    }
    let code = |symbols: &[char]| {
        let code = symbols.iter().try_fold(0, |code, c| Some(base * code + c.to_digit(base)?));
        let text = || excerpt(&symbols.iter().collect::<String>());
        code.map_or_else(|| damaged(format!("{} is not a cell of a SudokuWiki link", text())), Ok)
    };
    symbols.chunks(width).map(code).collect()
}
