//! What each item of a chain means.

use super::super::draft::{Draft, number};
use super::super::fault::{Fault, damaged};
use super::arguments::{Arguments, coordinate};
use super::{Chain, automata, pairs};
use crate::format::error::excerpt;
use crate::grid::{Cell, DigitSet};
use crate::rules::geometry::{SIDES, each_once, offset, ray, require_set, shifted};
use crate::rules::*;

/// Whether an item of this name is a list of constraints, each an option by itself in an `Or`.
pub(super) fn lists_several(name: &str) -> bool {
    matches!(name, "" | "Pair" | "PairX" | "Binary" | "BinaryX" | "NFA" | "Regex" | "XSum")
        || matches!(name, "Skyscraper" | "HiddenSkyscraper" | "NumberedRoom" | "FullRank")
}

pub(super) fn read(chain: &mut Chain, name: &str, args: &mut Arguments) -> Result<(), Fault> {
    let is_inside = chain.nesting.is_inside();
    let draft = &mut chain.draft;
    match name {
        "Cage" => cage(draft, args)?,
        "" => givens(draft, args, is_inside)?,
        "Diagonal" => diagonal(draft, args.word()?)?,
        "NoBoxes" => chain.removes_boxes = true,
        "Jigsaw" => chain.layouts.extend(layout(
            draft,
            args.board.region_size,
            args.last().unwrap_or_default(),
        )?),
        "RegionSameValues" => chain.has_same_values = true,
        // The board has been read, and a priority changes nothing in the answer.
        "Shape" | "RegionSize" | "Var" | "SearchPriority" => return Ok(()),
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
            let cells = row_or_column(draft, args.word()?)?;
            match cells.len() == draft.shape().digit_count() {
                true => add_outside_clue(draft, Sandwich { sum, cells }.into()),
                false => draft.add(Lunchbox { sum, cells }),
            }
        }
        "XSum" => both_ends(draft, args, &|sum, cells| XSum { sum, cells }.into())?,
        "Skyscraper" => both_ends(draft, args, &|count, cells| Skyscraper { count, cells }.into())?,
        "Pair" | "PairX" | "Binary" | "BinaryX" => pairs::read(draft, name, args)?,
        "Regex" => automata::read_patterns(draft, args)?,
        "NFA" => automata::read_automata(draft, args, is_inside)?,
        _ => super::rare::read(draft, name, args)?,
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

/// Each argument is a cell and the digits that it may hold, as in `R1C2_2_4`. Inside another item,
/// it is a rule and never a given.
fn givens(draft: &mut Draft, args: &mut Arguments, is_inside: bool) -> Result<(), Fault> {
    while let Some(given) = args.find(|given| !given.is_empty()) {
        let Some(end) = given.bytes().position(|byte| byte == b'_') else {
            return damaged(format!("{} is not a given such as R1C2_5", excerpt(given)));
        };
        let cell = args.cell(&given[..end], draft)?;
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
        let shape = draft.shape();
        if is_inside || !shape.contains(cell) {
            let digits = digits.iter().map(|digit| shape.number_of(digit)).collect();
            draft.add(AllowedDigits { cell, digits });
        } else {
            draft.allow(cell, digits);
        }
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
fn layout(draft: &Draft, size: usize, labels: &str) -> Result<Option<Vec<Vec<Cell>>>, Fault> {
    let shape = draft.shape();
    if labels.len() != shape.cell_count() {
        let (found, cells) = (labels.chars().count(), shape.cell_count());
        return damaged(format!("the layout has {found} labels, not {cells} letters or digits"));
    }
    let mut regions = Jigsaw::from_labels(shape, labels.as_bytes()).regions;
    let mut uneven = regions.iter().filter(|region| region.len() != size);
    if let Some(region) = uneven.nth(1) {
        let (first, count) = (region[0], region.len());
        return damaged(format!("the region at {first} has {count} cells, not {size}"));
    }
    regions.retain(|region| region.len() == size);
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

/// A cage with repeats, or with factors such as `0_=_-10_-1_1_1` an arrow or a weighted sum.
fn sum(draft: &mut Draft, args: &mut Arguments) -> Result<(), Fault> {
    let signed = |text: &str| {
        text.parse::<i32>().or_else(|_| damaged(format!("{} is not a whole number", excerpt(text))))
    };
    let total = args.word()?;
    let cells = args.cells(draft)?;
    let (sum, factors) = match total.split_once("_=_") {
        Some((sum, factors)) => {
            (signed(sum)?, factors.split_terminator('_').map(signed).collect::<Result<_, _>>()?)
        }
        None => (signed(total)?, vec![1; cells.len()]),
    };
    if factors.len() != cells.len() {
        return damaged("it needs a factor for each cell");
    }
    let with_factor = |wanted: i32| -> Vec<Cell> {
        let terms = cells.iter().zip(&factors);
        terms.filter(|(_, factor)| **factor == wanted).map(|(&cell, _)| cell).collect()
    };
    let (shaft, places) = (with_factor(1), [-100, -10, -1].map(with_factor));
    let circle = places.concat();
    let is_decimal = matches!(places.each_ref().map(Vec::len), [0, 0 | 1, 1] | [1, 1, 1]);
    // Unlike a sum, a pill has no digit above 9.
    let is_pill = is_decimal
        && require_set(&circle).is_ok()
        && (circle.len() == 1 || *draft.shape().digit_range().end() <= 9);
    if sum > 0 && shaft.len() == cells.len() {
        draft.add(Cage { sum: Some(sum.unsigned_abs()), cells, repeats: true });
    } else if sum == 0 && is_pill && !shaft.is_empty() && circle.len() + shaft.len() == cells.len()
    {
        draft.add(Arrow { circle, shaft });
    } else {
        draft.add(WeightedSum { sum, cells, factors });
    }
    Ok(())
}

fn arrow(draft: &mut Draft, circle_len: usize, args: &mut Arguments) -> Result<(), Fault> {
    let mut circle = args.cells(draft)?;
    let shaft = circle.split_off(circle_len.min(circle.len()));
    circle.sort_unstable();
    draft.add(Arrow { circle, shaft });
    Ok(())
}

/// Sets of one cell are clones.
fn same_values(draft: &mut Draft, args: &mut Arguments) -> Result<(), Fault> {
    let sets = args.number()? as usize;
    let cells = args.cells(draft)?;
    if sets == 0 || !cells.len().is_multiple_of(sets) {
        return damaged(format!("{} cells do not make {sets} sets of one size", cells.len()));
    }
    if sets < cells.len() {
        let groups: Vec<Vec<Cell>> =
            cells.chunks(cells.len() / sets).map(<[Cell]>::to_vec).collect();
        draft.rules.extend((sets > 1).then(|| SameValues { groups: groups.into() }.into()));
        return Ok(());
    }
    for &copy in &cells[1..] {
        draft.add(Clones { cells: vec![cells[0]], copy: vec![copy] });
    }
    Ok(())
}

fn quadruple(draft: &mut Draft, args: &mut Arguments) -> Result<(), Fault> {
    let corner = args.word().and_then(|name| args.cell(name, draft))?;
    let square = [(0, 0), (0, 1), (1, 0), (1, 1)];
    let cells = square.into_iter().filter_map(|step| shifted(corner, step)).collect();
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
    let first = args.word().and_then(|name| args.cell(name, draft))?;
    let (last_row, last_column) = (draft.shape().rows() - 1, draft.shape().columns() - 1);
    let step = match (first.row(), first.column()) {
        (row, 0) if row < last_row => (1, 1),
        (0, _) => (1, -1),
        (row, column) if column == last_column && row < last_row => (-1, -1),
        (row, column) if row == last_row && 0 < column && column < last_column => (-1, 1),
        _ => return damaged(format!("no diagonal starts at {first}")),
    };
    add_outside_clue(draft, LittleKiller { sum, cells: ray(draft.shape(), first, step) }.into());
    Ok(())
}

/// ISS keeps only the last clue of a kind for a place.
fn add_outside_clue(draft: &mut Draft, clue: Rule) {
    let has_its_place = |other: &&mut Rule| {
        other.name() == clue.name() && other.meaning().cells() == clue.meaning().cells()
    };
    match draft.rules.iter_mut().find(has_its_place) {
        Some(earlier) => *earlier = clue,
        None => draft.add(clue),
    }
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
pub(super) fn both_ends(
    draft: &mut Draft,
    args: &mut Arguments,
    rule: &dyn Fn(u32, Vec<Cell>) -> Rule,
) -> Result<(), Fault> {
    let mut cells = row_or_column(draft, args.word()?)?;
    for clue in args.take(2) {
        if !clue.is_empty() {
            add_outside_clue(draft, rule(number(clue)?, cells.clone()));
        }
        cells.reverse();
    }
    Ok(())
}
