//! The items `Or`, `And` and `Replicate`, which hold the items up to their `End`.

use super::super::draft::Draft;
use super::super::fault::{Fault, damaged, unsupported};
use super::arguments::Arguments;
use crate::format::pair_key;
use crate::grid::Cell;
use crate::rules::{AllOf, AnyOf, Repeated, Rule};

const MOST_OPEN: usize = 24;

enum Kind {
    Or,
    And,
    Replicate { origin: Cell, at: Vec<Cell> },
}

/// Those that have begun and not ended, each with its rules so far. The innermost is last.
#[derive(Default)]
pub(super) struct Nesting {
    open: Vec<(Kind, Vec<Rule>)>,
    /// Whether a dot, an X or a V was inside one.
    pub has_marks: bool,
}

impl Nesting {
    /// Whether the next item is no rule of the puzzle by itself.
    pub fn is_inside(&self) -> bool {
        self.open.iter().any(|(kind, _)| !matches!(kind, Kind::And))
    }

    pub fn begin(&mut self, name: &str, args: &mut Arguments, draft: &Draft) -> Result<(), Fault> {
        if self.open.len() == MOST_OPEN {
            return unsupported(format!("a rule inside over {MOST_OPEN} others"));
        }
        let kind = match name {
            "Or" => Ok(Kind::Or),
            "And" => Ok(Kind::And),
            _ => replicate(args, draft),
        };
        // Its `End` must find it, even if it is damaged.
        let (kind, result) =
            kind.map_or_else(|fault| (Kind::Or, Err(fault)), |kind| (kind, Ok(())));
        self.open.push((kind, Vec::new()));
        result
    }

    /// Takes the rules of one item. `are_apart` says that each is an option by itself.
    pub fn add(&mut self, mut rules: Vec<Rule>, are_apart: bool) {
        let is_mark =
            |rule: &Rule| matches!(rule, Rule::WhiteDot(_) | Rule::BlackDot(_) | Rule::Xv(_));
        self.has_marks |= rules.iter().any(is_mark);
        match self.open.last_mut() {
            Some((Kind::Or, options)) if !are_apart && rules.len() != 1 => {
                options.push(AllOf::new(rules).into())
            }
            Some((_, members)) => members.append(&mut rules),
            None => {}
        }
    }

    pub fn end(&mut self, draft: &mut Draft) {
        let rules = match self.open.pop() {
            None => return,
            Some((Kind::And, members)) => members,
            Some((Kind::Or, options)) => vec![AnyOf::new(options).into()],
            Some((Kind::Replicate { at, .. }, members)) if at.is_empty() || members.is_empty() => {
                Vec::new()
            }
            Some((Kind::Replicate { origin, at }, members)) => {
                vec![Repeated::new(members, Some(origin), at).into()]
            }
        };
        match self.is_inside() {
            true => self.add(rules, false),
            false => draft.rules.extend(rules),
        }
    }
}

/// A bit for each cell from the origin on, and the origin if that is not R1C1.
fn replicate(args: &mut Arguments, draft: &Draft) -> Result<Kind, Fault> {
    let Some(bits) = pair_key::bits(args.next().unwrap_or_default()) else {
        return damaged("its list of places has a foreign character");
    };
    let origin = args.next().filter(|name| !name.is_empty()).unwrap_or("R1C1");
    let origin = args.cell(origin, draft)?;
    let cells = args.board.cells_around(origin);
    let from_origin = &cells[cells.partition_point(|&cell| cell < origin)..];
    match bits.into_iter().map(|bit| from_origin.get(bit).copied()).collect() {
        Some(at) => Ok(Kind::Replicate { origin, at }),
        None => damaged("one of its places is outside the grid"),
    }
}
