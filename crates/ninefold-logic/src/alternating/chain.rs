//! A chain that has been found, and the evidence that it gives its finding.

use super::almost::{Fish, Rectangle};
use super::joined_sets::JoinedSets;
use super::{Kind, eureka, words};
use crate::finding::Finding;
use crate::position::{Mark, Position, Unit};
use crate::{Bond, Role, Technique};
use std::rc::Rc;

/// Why a strong link holds.
#[derive(Clone)]
pub(super) enum Ground {
    /// Its nodes are all that is left of the unit.
    Unit(Unit),
    /// Its nodes are two digits of an almost locked set.
    Set {
        cells: Vec<usize>,
        digits: u32,
    },
    Fish(Fish),
    Rectangle(Rectangle),
    JoinedSets(JoinedSets),
}

impl Ground {
    /// The kind of chain that a link by a pattern makes.
    pub const fn own_kind(&self) -> Option<Kind> {
        match self {
            Self::Unit(_) => None,
            Self::Set { .. } => Some(Kind::Sets),
            Self::Fish(_) => Some(Kind::Fish),
            Self::Rectangle(_) => Some(Kind::Rectangles),
            Self::JoinedSets(_) => Some(Kind::JoinedSets),
        }
    }

    pub const fn is_cell(&self) -> bool {
        matches!(self, Self::Unit(Unit::Cell(_)))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
    /// Its ends have a weak link.
    Loop,
    /// Its ends are one candidate, which is therefore true.
    Placing,
    Open,
}

pub(super) struct Chain {
    /// The candidates of each node, which all have one digit.
    pub nodes: Vec<Vec<Mark>>,
    /// Ground `i` joins nodes `2i` and `2i + 1`.
    pub grounds: Vec<Ground>,
    pub shape: Shape,
}

impl Chain {
    pub fn first(&self) -> &[Mark] {
        &self.nodes[0]
    }

    pub fn last(&self) -> &[Mark] {
        &self.nodes[self.nodes.len() - 1]
    }

    /// `victims` are the candidates that it removes, unless it places a digit.
    pub fn into_finding(
        self,
        position: &Position,
        technique: Technique,
        tenths: usize,
        victims: Vec<Mark>,
    ) -> Finding {
        let told = Rc::new((self, victims));
        let (chain, victims) = &*told;
        let for_words = Rc::clone(&told);
        let finding = Finding::new(technique, tenths, move |namer| {
            words::reason(&for_words.0, &for_words.1, namer)
        });
        let for_line = Rc::clone(&told);
        let finding = finding.with_notation(move |namer| eureka::line(&for_line.0, namer));
        let finding = chain.add_evidence(finding, position);
        match chain.shape {
            Shape::Placing => finding.placing(chain.first()[0]),
            Shape::Loop | Shape::Open => finding.removing(victims.clone()),
        }
    }

    /// Adds its nodes, its sets and its premises.
    pub fn add_evidence(&self, mut finding: Finding, position: &Position) -> Finding {
        for ground in &self.grounds {
            finding = match ground {
                Ground::Unit(unit) => finding.resting_on(position, [*unit]),
                Ground::Set { cells, digits } => {
                    finding.resting_on(position, cells.iter().copied().map(Unit::Cell)).with_set(
                        Role::AlmostLocked,
                        position.marks_in(cells.iter().copied(), *digits),
                    )
                }
                Ground::Fish(fish) => fish.add_evidence(finding, position),
                Ground::Rectangle(rectangle) => rectangle.add_evidence(finding, position),
                Ground::JoinedSets(sets) => sets.add_evidence(finding, position),
            };
        }
        let bonds = [Bond::Strong, Bond::Weak].into_iter().cycle().map(Some);
        finding.nodes = self.nodes.iter().cloned().zip(bonds).collect();
        if self.shape != Shape::Loop {
            finding.nodes[self.nodes.len() - 1].1 = None;
        }
        finding
    }
}
