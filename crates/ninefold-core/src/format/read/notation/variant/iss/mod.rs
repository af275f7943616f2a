//! The text of Interactive Sudoku Solver (ISS): a chain of items such as `.Cage~3~R1C1~R1C2`.

mod arguments;
mod item;
mod pairs;
mod sight;

pub use sight::{chain_len, is_chain, starts_chain};

use super::draft::{Draft, number};
use super::fault::{Fault, damaged, unsupported};
use crate::format::error::{ParseError, Place, excerpt};
use crate::grid::{Cell, Shape};
use crate::puzzle::Puzzle;
use crate::rules::{ExtraRegion, NoBoxes, Rule, RuleError};
use arguments::Arguments;

/// A fault, and the offset of the item that has it.
type Failure = (Fault, usize);

/// A chain as far as it has been read. Its regions depend on items that may come later.
struct Chain {
    draft: Draft,
    layouts: Vec<Vec<Vec<Cell>>>,
    removes_boxes: bool,
}

/// Reads a chain that starts at `start`, and may have spaces and line breaks. `parts` are puzzles
/// in other forms that belong to it.
pub fn read(text: &str, start: Place, parts: &[Puzzle]) -> Result<Puzzle, ParseError> {
    let compact: String;
    // With no early exit, this test becomes vector code.
    let chain = if text.bytes().fold(false, |any, byte| any | (byte <= b' ')) {
        compact = text.split_ascii_whitespace().collect();
        &compact
    } else {
        text
    };
    parse(chain, parts).map_err(|(fault, offset)| fault.at(place_in(text, start, offset)))
}

/// The place of the byte that has this offset once white space is dropped.
fn place_in(text: &str, start: Place, offset: usize) -> Place {
    let mut place = start;
    let mut passed = 0;
    for c in text.chars() {
        if !c.is_ascii_whitespace() {
            if passed >= offset {
                break;
            }
            passed += c.len_utf8();
        }
        place = if c == '\n' { Place::line(place.line + 1) } else { place.right(1) };
    }
    place
}

/// Each item without its dot, and the offset of that dot.
fn items(chain: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut ends = memchr::memchr_iter(b'.', chain.as_bytes()).chain([chain.len()]);
    let mut start = ends.next().unwrap_or_default();
    ends.map(move |end| (start, &chain[std::mem::replace(&mut start, end) + 1..end]))
}

fn parse(text: &str, parts: &[Puzzle]) -> Result<Puzzle, Failure> {
    let shape = own_shape(text)?.or(parts.first().map(Puzzle::shape)).unwrap_or_default();
    let mut chain = Chain { draft: Draft::new(shape), layouts: Vec::new(), removes_boxes: false };
    for part in parts {
        chain.draft.merge(part).map_err(|fault| (fault, 0))?;
    }
    let item_count = memchr::memchr_iter(b'.', text.as_bytes()).count();
    chain.draft.rules.reserve(item_count.min(shape.cell_count()));
    // For each item, its offset and how many rules came before it.
    let mut origins = Vec::with_capacity(item_count);
    let mut damage = None;
    for (offset, item) in items(text) {
        origins.push((offset, chain.draft.rules.len()));
        let mut arguments = Arguments::new(item);
        let name = arguments.next().unwrap_or_default();
        match item::read(&mut chain, name, &mut arguments) {
            Ok(()) => {}
            // A rule that we do not know, further on, may be what makes sense of this one.
            Err(fault @ Fault::Damaged(_)) => {
                let fault = if name.is_empty() { fault } else { fault.in_rule(name) };
                damage = damage.or(Some((fault, offset)));
            }
            Err(fault) => return Err((fault, offset)),
        }
        if chain.draft.rules.len() > crate::rules::Rules::MOST {
            return Err((RuleError::TooMany.into(), offset));
        }
    }
    if let Some(failure) = damage {
        return Err(failure);
    }
    let rules_in_front = chain.settle_regions();
    chain.draft.finish().map_err(|fault| {
        let index = match fault {
            Fault::Rule(RuleError::Malformed { index: Some(index), .. }) => index,
            _ => 0,
        };
        let origin = origins.iter().rfind(|(_, before)| before + rules_in_front <= index);
        (fault, origin.map_or(0, |&(offset, _)| offset))
    })
}

impl Chain {
    /// A jigsaw keeps its boxes unless the chain removes them. Gives the number of rules that this
    /// has put in front of the others.
    fn settle_regions(&mut self) -> usize {
        let draft = &mut self.draft;
        let before = draft.rules.len();
        let lacks_boxes = self.removes_boxes || !draft.shape().has_boxes();
        let has_regions = draft.rules.iter().any(|rule| matches!(rule, Rule::Jigsaw(_)));
        if lacks_boxes && !has_regions && !self.layouts.is_empty() {
            let regions = self.layouts.remove(0);
            // These two follow the usual boxes, so the shape must stay.
            let needs_shape =
                |rule: &Rule| matches!(rule, Rule::Windoku(_) | Rule::DisjointGroups(_));
            if draft.rules.iter().any(needs_shape) {
                draft.rules.insert(0, crate::rules::Jigsaw { regions }.into());
            } else {
                draft.set_regions(regions);
            }
        } else if self.removes_boxes && !has_regions && draft.shape().has_boxes() {
            draft.rules.insert(0, NoBoxes {}.into());
        }
        let in_front = draft.rules.len() - before;
        for cells in self.layouts.drain(..).flatten() {
            draft.add(ExtraRegion { cells });
        }
        in_front
    }
}

/// The shape that the chain states, anywhere in it.
fn own_shape(chain: &str) -> Result<Option<Shape>, Failure> {
    let mut found = None;
    for (offset, item) in items(chain) {
        let Some(arguments) = item.strip_prefix("Shape~") else { continue };
        let shape = shape_of(arguments).map_err(|fault| (fault.in_rule("Shape"), offset))?;
        if found.replace(shape).is_some_and(|earlier| earlier != shape) {
            return Err((Fault::Damaged("the puzzle has two different shapes".into()), offset));
        }
    }
    Ok(found)
}

/// `6x6`, and perhaps the digits and the type of grid after it.
fn shape_of(text: &str) -> Result<Shape, Fault> {
    let mut arguments = text.split('~');
    let size = arguments.next().unwrap_or_default();
    let Some((rows, columns)) = size.split_once('x') else {
        return damaged(format!("{} is not a size such as 6x6", excerpt(size)));
    };
    let (side, width) = (number(rows)?, number(columns)?);
    if side != width {
        return unsupported(format!("the 'Shape' {side}x{width}, which is not square,"));
    }
    let digits = arguments.next().unwrap_or_default();
    if !digits.is_empty() && digits.strip_prefix("1-").unwrap_or(digits) != rows {
        return unsupported(format!("a 'Shape' {size} with the digits {}", excerpt(digits)));
    }
    match arguments.find(|kind| !kind.is_empty() && *kind != "Sudoku") {
        Some(kind) => unsupported(format!("a 'Shape' of the type {}", excerpt(kind))),
        None => Ok(Draft::with_side(side as usize)?.shape()),
    }
}
