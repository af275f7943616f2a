//! The text of Interactive Sudoku Solver (ISS): a chain of items such as `.Cage~3~R1C1~R1C2`.

mod arguments;
mod automata;
mod board;
mod item;
mod nesting;
mod pairs;
mod rare;
mod sight;

pub use sight::{chain_len, is_chain, starts_chain};

use super::draft::Draft;
use super::fault::Fault;
use crate::format::error::{ParseError, Place};
use crate::grid::{Cell, House};
use crate::puzzle::Puzzle;
use crate::rules::{ExtraRegion, NoBoxes, NoHouses, Rule, RuleError, SameValues};
use arguments::Arguments;
use board::Board;
use nesting::Nesting;

/// A fault, and the offset of the item that has it.
type Failure = (Fault, usize);

/// A chain as far as it has been read. Its regions depend on items that may come later.
struct Chain {
    draft: Draft,
    layouts: Vec<Vec<Vec<Cell>>>,
    removes_boxes: bool,
    has_same_values: bool,
    nesting: Nesting,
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
    let board = Board::of(text, parts.first().map(Puzzle::shape).unwrap_or_default())?;
    let shape = board.shape;
    let mut chain = Chain {
        draft: Draft::new(shape),
        layouts: Vec::new(),
        removes_boxes: false,
        has_same_values: false,
        nesting: Nesting::default(),
    };
    chain.draft.rules.extend((!board.has_houses).then(|| NoHouses {}.into()));
    chain.draft.rules.extend(board.variables.iter().map(|(_, group)| group.clone().into()));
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
        let mut arguments = Arguments::new(item, &board);
        let name = arguments.next().unwrap_or_default();
        match chain.read_item(name, &mut arguments) {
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
    chain.check_ending().map_err(|fault| (fault, text.len()))?;
    if chain.has_same_values {
        chain.add_same_values();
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
    #[inline]
    fn read_item(&mut self, name: &str, args: &mut Arguments) -> Result<(), Fault> {
        match name {
            "Or" | "And" | "Replicate" => return self.nesting.begin(name, args, &self.draft),
            "End" => self.nesting.end(&mut self.draft),
            _ if !self.nesting.is_inside() => item::read(self, name, args)?,
            "NoBoxes" | "Jigsaw" | "RegionSameValues" => {
                return Err(Fault::Unsupported(format!("the rule '{name}', inside another,")));
            }
            _ => {
                let outer = std::mem::take(&mut self.draft.rules);
                let result = item::read(self, name, args);
                let own = std::mem::replace(&mut self.draft.rules, outer);
                self.nesting.add(own, item::lists_several(name));
                result?;
            }
        }
        Ok(())
    }

    fn check_ending(&self) -> Result<(), Fault> {
        if self.nesting.is_inside() {
            return Err(Fault::Damaged("an 'Or' or a 'Replicate' has no 'End'".into()));
        }
        // Only the puzzle's own marks excuse an edge from our negatives.
        let is_negative =
            |rule: &Rule| matches!(rule, Rule::NegativeKropki(_) | Rule::NegativeXv(_));
        match self.nesting.has_marks && self.draft.rules.iter().any(is_negative) {
            true => Err(Fault::Unsupported(
                "a strict rule with marks inside 'Or' or 'Replicate'".into(),
            )),
            false => Ok(()),
        }
    }

    /// The largest of the rows, columns and regions all hold the same digits.
    fn add_same_values(&mut self) {
        let shape = self.draft.shape();
        let counts = |house: &House| {
            !matches!(house, House::Box(_)) || shape.has_boxes() && !self.removes_boxes
        };
        let houses = shape.houses().filter(counts).map(|house| shape.cells_of(house).collect());
        let mut groups: Vec<Vec<Cell>> = houses.chain(self.layouts.concat()).collect();
        let largest = groups.iter().map(Vec::len).max().unwrap_or(0);
        groups.retain(|group| group.len() == largest);
        if largest < shape.digit_count() && groups.len() > 1 {
            self.draft.add(SameValues { groups: groups.into() });
        }
    }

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
