//! What each item of a chain means.

use super::super::draft::{Draft, number};
use super::super::fault::{Fault, damaged, unsupported};
use super::arguments::{Arguments, cell, coordinate};
use super::{Chain, pairs};
use crate::format::error::excerpt;
use crate::grid::{Cell, DigitSet};
use crate::rules::geometry::{SIDES, each_once, offset, ray, require_set};
use crate::rules::*;

pub(super) fn read(chain: &mut Chain, name: &str, args: &mut Arguments) -> Result<(), Fault> {
    let draft = &mut chain.draft;
    match name {
        "Cage" => cage(draft, args)?,
        "" => givens(draft, args)?,
        "Diagonal" => diagonal(draft, args.word()?)?,
        "NoBoxes" => chain.removes_boxes = true,
        "Jigsaw" => chain.layouts.extend(layout(draft, args.last().unwrap_or_default())?),
        // The shape has been read. The others change nothing in the answer.
        "Shape" | "SearchPriority" | "And" | "End" => return Ok(()),
        "Windoku" => draft.add(Windoku {}),
        "DisjointSets" => draft.add(DisjointGroups {}),
        "AntiKnight" => draft.add(AntiKnight {}),
        "AntiKing" => draft.add(AntiKing {}),
        "AntiConsecutive" => draft.add(NonConsecutive {}),
        "StrictKropki" => draft.add(NegativeKropki::default()),
        "StrictXV" => draft.add(NegativeXv::default()),
        "AllDifferent" => draft.add(ExtraRegion { cells: args.cells(draft)? }),
        "Sum" => sum(draft, args)?,
        "Arrow" => arrow(draft, 1, args)?,
        "PillArrow" => arrow(draft, args.number()? as usize, args)?,
        "DoubleArrow" => draft.add(DoubleArrow { cells: args.cells(draft)? }),
        "Thermo" => line(draft, args, &|cells| Thermometer { cells, slow: false }.into())?,
        "Renban" => line(draft, args, &|cells| Renban { cells }.into())?,
        "Palindrome" => line(draft, args, &|cells| Palindrome { cells }.into())?,
        "Zipper" => line(draft, args, &|cells| Zipper { cells }.into())?,
        "Between" => line(draft, args, &|cells| Between { cells }.into())?,
        "Entropic" => line(draft, args, &|cells| Entropic { cells }.into())?,
        "RegionSumLine" => line(draft, args, &|cells| RegionSum { cells }.into())?,
        "Whisper" => {
            const GERMAN: u32 = 5;
            let has_number = args.clone().number().is_ok();
            let difference = if has_number { args.number()? } else { GERMAN };
            line(draft, args, &|cells| Whisper { difference, cells }.into())?;
        }
        "Modular" => {
            let modulus = args.number()?;
            line(draft, args, &|cells| Modular { modulus, cells }.into())?;
        }
        "Lockout" => {
            let difference = args.number()?;
            line(draft, args, &|cells| Lockout { difference, cells }.into())?;
        }
        "WhiteDot" => edges(draft, args, &|cells| WhiteDot { difference: 1, cells }.into())?,
        "BlackDot" => edges(draft, args, &|cells| BlackDot { ratio: 2, cells }.into())?,
        "X" => edges(draft, args, &|cells| Xv { sum: 10, cells }.into())?,
        "V" => edges(draft, args, &|cells| Xv { sum: 5, cells }.into())?,
        "GreaterThan" => edges(draft, args, &|cells| GreaterThan { cells }.into())?,
        "SameValues" => same_values(draft, args)?,
        "Quad" => quadruple(draft, args)?,
        "Indexing" => indexing(draft, args)?,
        "LittleKiller" => little_killer(draft, args)?,
        "Sandwich" => {
            let sum = args.number()?;
            draft.add(Sandwich { sum, cells: row_or_column(draft, args.word()?)? });
        }
        "XSum" => both_ends(draft, args, &|sum, cells| XSum { sum, cells }.into())?,
        "Skyscraper" => both_ends(draft, args, &|count, cells| Skyscraper { count, cells }.into())?,
        "Pair" | "PairX" | "Binary" | "BinaryX" => pairs::read(draft, name, args)?,
        _ => return Err(Fault::unknown_rule(name)),
    }
    args.end()
}

fn cage(draft: &mut Draft, args: &mut Arguments) -> Result<(), Fault> {
    let sum = Some(args.number()?).filter(|&sum| sum > 0);
    let cells = args.cells(draft)?;
    if require_set(&cells).is_ok() {
        draft.add(Cage { sum, cells, repeats: false });
        return Ok(());
    }
    // A cell that is listed twice counts twice, though it cannot differ from itself.
    draft.add(Cage { sum: None, cells: each_once(&cells), repeats: false });
    draft.add(Cage { sum, cells, repeats: true });
    Ok(())
}

/// Each argument is a cell and the digits that it may hold, as in `R1C2_2_4`.
fn givens(draft: &mut Draft, args: &mut Arguments) -> Result<(), Fault> {
    for given in args.filter(|given| !given.is_empty()) {
        let Some(end) = given.bytes().position(|byte| byte == b'_') else {
            return damaged(format!("{} is not a given such as R1C2_5", excerpt(given)));
        };
        let cell = cell(&given[..end], draft)?;
        let mut digits = DigitSet::new();
        match given.as_bytes()[end + 1..] {
            [] => {}
            [symbol @ b'1'..=b'9'] => _ = digits.insert(draft.digit((symbol - b'0').into())?),
            _ => {
                for text in given[end + 1..].split('_') {
                    digits.insert(draft.digit(number(text)?)?);
                }
            }
        }
        draft.allow(cell, digits);
    }
    Ok(())
}

fn diagonal(draft: &mut Draft, slope: &str) -> Result<(), Fault> {
    let direction = match slope {
        "1" => Direction::Rising,
        "-1" => Direction::Falling,
        _ => return damaged(format!("{} is neither 1 nor -1", excerpt(slope))),
    };
    draft.add_diagonal(direction);
    Ok(())
}

/// The regions, if it has any. One label may stand for the cells that are in none.
fn layout(draft: &Draft, labels: &str) -> Result<Option<Vec<Vec<Cell>>>, Fault> {
    let shape = draft.shape();
    if labels.len() != shape.cell_count() {
        let (found, cells) = (labels.chars().count(), shape.cell_count());
        return damaged(format!("the layout has {found} labels, not {cells} letters or digits"));
    }
    let mut regions = Jigsaw::from_labels(shape, labels.as_bytes()).regions;
    let mut uneven = regions.iter().filter(|region| region.len() != shape.side());
    if let Some(region) = uneven.nth(1) {
        let (first, count, side) = (region[0], region.len(), shape.side());
        return damaged(format!("the region at {first} has {count} cells, not {side}"));
    }
    regions.retain(|region| region.len() == shape.side());
    Ok((!regions.is_empty()).then_some(regions))
}

/// A line of one cell says nothing.
fn line(
    draft: &mut Draft,
    args: &mut Arguments,
    rule: &dyn Fn(Vec<Cell>) -> Rule,
) -> Result<(), Fault> {
    let cells = args.cells(draft)?;
    if cells.len() > 1 {
        draft.add(rule(cells));
    }
    Ok(())
}

/// A mark between each two of the cells that share a side, the one that is listed first in front.
fn edges(
    draft: &mut Draft,
    args: &mut Arguments,
    rule: &dyn Fn([Cell; 2]) -> Rule,
) -> Result<(), Fault> {
    let mut earlier: Vec<Cell> = Vec::new();
    let before = draft.rules.len();
    for cell in args.cells(draft)? {
        if !earlier.contains(&cell) {
            let neighbours = earlier.iter().filter(|&&other| SIDES.contains(&offset(other, cell)));
            draft.rules.extend(neighbours.map(|&other| rule([other, cell])));
            earlier.push(cell);
        }
    }
    if draft.rules.len() == before { damaged("no two of the cells share a side") } else { Ok(()) }
}

/// A cage with repeats, or with factors such as `0_=_-10_-1_1_1` an arrow.
fn sum(draft: &mut Draft, args: &mut Arguments) -> Result<(), Fault> {
    let total = args.word()?;
    let cells = args.cells(draft)?;
    let (total, factors) = total.split_once("_=_").unwrap_or((total, ""));
    let factors: Vec<&str> = factors.split_terminator('_').collect();
    if !factors.is_empty() && factors.len() != cells.len() {
        return damaged("it needs a factor for each cell");
    }
    let with_factor = |wanted: &str| -> Vec<Cell> {
        let terms = cells.iter().zip(&factors);
        terms.filter(|(_, factor)| **factor == wanted).map(|(&cell, _)| cell).collect()
    };
    let shaft = with_factor("1");
    if shaft.len() == factors.len() {
        draft.add(Cage { sum: Some(number(total)?), cells, repeats: true });
        return Ok(());
    }
    let places = ["-100", "-10", "-1"].map(with_factor);
    let circle = places.concat();
    let is_decimal = matches!(places.each_ref().map(Vec::len), [0, 0 | 1, 1] | [1, 1, 1]);
    // Unlike a sum, a pill has no digit above 9.
    let is_same = circle.len() == 1 || draft.side() <= 9;
    if total != "0" || !is_decimal || !is_same || circle.len() + shaft.len() != cells.len() {
        return unsupported("a 'Sum' with these factors");
    }
    draft.add(Arrow { circle, shaft });
    Ok(())
}

fn arrow(draft: &mut Draft, circle_len: usize, args: &mut Arguments) -> Result<(), Fault> {
    let mut circle = args.cells(draft)?;
    let shaft = circle.split_off(circle_len.min(circle.len()));
    circle.sort_unstable();
    draft.add(Arrow { circle, shaft });
    Ok(())
}

/// Sets of one cell are clones. Larger sets may hold their digits in any order, which no rule says.
fn same_values(draft: &mut Draft, args: &mut Arguments) -> Result<(), Fault> {
    let sets = args.number()? as usize;
    let cells = args.cells(draft)?;
    if sets != cells.len() {
        return unsupported("the rule 'SameValues', with sets of several cells,");
    }
    for &copy in &cells[1..] {
        draft.add(Clones { cells: vec![cells[0]], copy: vec![copy] });
    }
    Ok(())
}

fn quadruple(draft: &mut Draft, args: &mut Arguments) -> Result<(), Fault> {
    let corner = cell(args.word()?, draft)?;
    let (row, column) = (corner.row(), corner.column());
    let square = [(0, 0), (0, 1), (1, 0), (1, 1)];
    let cells = square.map(|(down, right)| Cell::new(row + down, column + right)).to_vec();
    draft.add(Quadruple { digits: args.map(number).collect::<Result<_, _>>()?, cells });
    Ok(())
}

fn indexing(draft: &mut Draft, args: &mut Arguments) -> Result<(), Fault> {
    let gives = match args.word()? {
        "C" => Axis::Column,
        "R" => Axis::Row,
        other => return damaged(format!("{} is neither C nor R", excerpt(other))),
    };
    for cell in args.cells(draft)? {
        draft.add(Indexing { cell, gives });
    }
    Ok(())
}

/// The edge on which the first cell lies gives the direction.
fn little_killer(draft: &mut Draft, args: &mut Arguments) -> Result<(), Fault> {
    let sum = args.number()?;
    let first = cell(args.word()?, draft)?;
    let last = draft.side() - 1;
    let step = match (first.row(), first.column()) {
        (row, 0) if row < last => (1, 1),
        (0, _) => (1, -1),
        (row, column) if column == last && row < last => (-1, -1),
        (row, column) if row == last && 0 < column && column < last => (-1, 1),
        _ => return damaged(format!("no diagonal starts at {first}")),
    };
    draft.add(LittleKiller { sum, cells: ray(draft.shape(), first, step) });
    Ok(())
}

/// The cells of `R3` from the left, or of `C3` from the top.
fn row_or_column(draft: &Draft, name: &str) -> Result<Vec<Cell>, Fault> {
    let index = name.get(1..).and_then(coordinate);
    let (first, step) = match (name.as_bytes().first(), index) {
        (Some(b'R' | b'r'), Some(row)) => (draft.cell(row, 1)?, (0, 1)),
        (Some(b'C' | b'c'), Some(column)) => (draft.cell(1, column)?, (1, 0)),
        _ => return damaged(format!("{} is not a row or a column such as R3", excerpt(name))),
    };
    Ok(ray(draft.shape(), first, step))
}

/// A row or a column, the clue at its start and the clue at its end. Either may be blank.
fn both_ends(
    draft: &mut Draft,
    args: &mut Arguments,
    rule: &dyn Fn(u32, Vec<Cell>) -> Rule,
) -> Result<(), Fault> {
    let mut cells = row_or_column(draft, args.word()?)?;
    for clue in args.take(2) {
        if !clue.is_empty() {
            draft.add(rule(number(clue)?, cells.clone()));
        }
        cells.reverse();
    }
    Ok(())
}
