//! The three one-line forms of 9×9 killers.

use super::draft::{Draft, number};
use super::fault::{Fault, damaged, unsupported};
use crate::format::error::excerpt;
use crate::grid::{Cell, Shape};
use crate::puzzle::Puzzle;
use crate::rules::geometry::{Offset, moved};
use crate::rules::{Cage, Diagonal, Jigsaw};

const SHAPE: Shape = Shape::CLASSIC;

fn require_all_cells(found: usize) -> Result<(), Fault> {
    if found == SHAPE.cell_count() {
        return Ok(());
    }
    damaged(format!("the puzzle's string has {found} cells, not {}", SHAPE.cell_count()))
}

/// The cells that have one label make a cage. `sum_of` takes that label, and gives 0 for no sum.
fn add_cages(draft: &mut Draft, labels: &[usize], sum_of: &dyn Fn(usize) -> u32) {
    for cells in Jigsaw::from_labels(SHAPE, labels).regions {
        let sum = Some(sum_of(labels[SHAPE.index(cells[0])])).filter(|&sum| sum > 0);
        if sum.is_some() || cells.len() > 1 {
            draft.add(Cage { sum, cells, repeats: false });
        }
    }
}

/// `3x3::k:`, or `3x3:d:k:` with diagonals, then for each cell 256 times its cage's sum plus a label.
pub fn long(word: &str) -> Option<Result<Puzzle, Fault>> {
    let (flags, cells) = word.strip_prefix("3x3:")?.split_once(":k:")?;
    Some(read_long(flags, cells))
}

fn read_long(flags: &str, cells: &str) -> Result<Puzzle, Fault> {
    const LABELS: usize = 256;
    let mut draft = Draft::new(SHAPE);
    match flags {
        "" => {}
        "d" => draft.add(Diagonal::default()),
        _ => return unsupported(format!("a killer string with the flag {}", excerpt(flags))),
    }
    let codes = cells.split_terminator(':').map(|code| Ok(number(code)? as usize));
    let mut codes = codes.collect::<Result<Vec<_>, Fault>>()?;
    require_all_cells(codes.len())?;
    // A cell whose sum is 0 is in no cage, so it gets a label of its own.
    for (index, code) in codes.iter_mut().enumerate().filter(|(_, code)| **code < LABELS) {
        *code = index;
    }
    add_cages(&mut draft, &codes, &|code| (code / LABELS) as u32);
    draft.finish()
}

const fn pointer(symbol: u8) -> Option<Offset> {
    Some(match symbol {
        b'<' => (0, -1),
        b'>' => (0, 1),
        b'^' => (-1, 0),
        b'v' => (1, 0),
        b'`' => (-1, -1),
        b'\'' => (-1, 1),
        b',' => (1, -1),
        b'.' => (1, 1),
        _ => return None,
    })
}

fn short_sum(symbol: u8) -> Option<u32> {
    match symbol {
        b'a'..=b'j' => Some(u32::from(symbol - b'a') + 36),
        b'0'..=b'9' | b'A'..=b'Z' => char::from(symbol).to_digit(36),
        _ => None,
    }
}

/// A character for each cell: the sum in one cell of a cage, and in the others a pointer towards it.
pub fn short(word: &str) -> Option<Result<Puzzle, Fault>> {
    let count = |is_kind: &dyn Fn(u8) -> bool| word.bytes().filter(|&byte| is_kind(byte)).count();
    if !(70..=90).contains(&word.len()) || count(&|byte| b"<>^`".contains(&byte)) < 12 {
        return None;
    }
    let sums = count(&|byte| short_sum(byte).is_some());
    let foreign = word.len() - sums - count(&|byte| pointer(byte).is_some());
    (sums >= 5 && foreign <= 2).then(|| read_short(word))
}

fn read_short(word: &str) -> Result<Puzzle, Fault> {
    let is_known =
        |&c: &char| c.is_ascii() && (pointer(c as u8).is_some() || short_sum(c as u8).is_some());
    if let Some(foreign) = word.chars().find(|c| !is_known(c)) {
        return damaged(format!(
            "in this killer string, '{foreign}' is neither a sum nor a pointer"
        ));
    }
    let symbols = word.as_bytes();
    require_all_cells(symbols.len())?;
    let head_of = |start: Cell| {
        let mut cell = start;
        for _ in 0..symbols.len() {
            let Some(step) = pointer(symbols[SHAPE.index(cell)]) else {
                return Ok(SHAPE.index(cell));
            };
            let Some(next) = moved(SHAPE, cell, step) else { break };
            cell = next;
        }
        damaged(format!("in this killer string, the pointers from {start} lead to no sum"))
    };
    let heads: Vec<usize> = SHAPE.cells().map(head_of).collect::<Result<_, _>>()?;
    let mut draft = Draft::new(SHAPE);
    add_cages(&mut draft, &heads, &|head| short_sum(symbols[head]).unwrap_or(0));
    draft.finish()
}

/// SumoCue's form. A cell is `=sum`, or `+index` of the cell that has its cage's sum, and then
/// perhaps `J` and its region. Where no cell joins another, the numbers are givens.
pub fn sumocue(word: &str) -> Option<Result<Puzzle, Fault>> {
    let text = word.strip_prefix("SumoCueV")?;
    Some(match text.strip_prefix('1') {
        Some(cells) => read_sumocue(cells),
        None => unsupported("this version of SumoCue's form"),
    })
}

fn read_sumocue(text: &str) -> Result<Puzzle, Fault> {
    let cells = text.trim_matches('D');
    let signs: Vec<&str> = cells.matches(['=', '+']).collect();
    let mut pieces = cells.split(['=', '+']);
    if let Some(flag) = pieces.next().filter(|flag| !flag.is_empty()) {
        return unsupported(format!("a SumoCue puzzle with the flag {}", excerpt(flag)));
    }
    require_all_cells(signs.len())?;
    let mut numbers = Vec::new();
    let mut regions = Vec::new();
    for piece in pieces {
        let (value, region) = piece.split_once('J').map_or((piece, None), |(v, r)| (v, Some(r)));
        numbers.push(number(value)?);
        regions.push(region.map(number).transpose()?.map(i64::from));
    }
    let mut draft = Draft::new(SHAPE);
    if regions.iter().any(Option::is_some) {
        if let Some(index) = regions.iter().position(Option::is_none) {
            return damaged(format!("{} has no region", SHAPE.cell(index)));
        }
        draft.set_region_labels(&regions)?;
    }
    if cells.len() < text.len() {
        draft.add(Diagonal::default());
    }
    if !signs.contains(&"+") {
        for (cell, &given) in SHAPE.cells().zip(&numbers).filter(|(_, given)| **given > 0) {
            draft.allow(cell, draft.digit(given)?.into());
        }
        return draft.finish();
    }
    let head_of = |index: usize| match numbers[index] as usize {
        _ if signs[index] == "=" => Ok(index),
        head if signs.get(head) == Some(&"=") => Ok(head),
        head => damaged(format!("{} joins cell {head}, which starts no cage", SHAPE.cell(index))),
    };
    let heads: Vec<usize> = (0..signs.len()).map(head_of).collect::<Result<_, _>>()?;
    add_cages(&mut draft, &heads, &|head| numbers[head]);
    draft.finish()
}

/// Adds cages whose sums are written in one cell each. `sums` has 0 for every other cell.
pub fn add_outlined_cages(
    draft: &mut Draft,
    cages: Vec<Vec<Cell>>,
    sums: &[u32],
) -> Result<(), Fault> {
    let shape = draft.shape();
    for cells in cages {
        let written = cells.iter().map(|&cell| sums[shape.index(cell)]).filter(|&sum| sum > 0);
        match written.collect::<Vec<_>>()[..] {
            [sum] => draft.add(Cage::new(cells, sum)),
            ref all => {
                return damaged(format!("the cage at {} has {} sums, not 1", cells[0], all.len()));
            }
        }
    }
    Ok(())
}
