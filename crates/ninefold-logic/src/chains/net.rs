//! Everything that follows from one assumption, with the reason for each fact.

use super::inner::{Gist, Stage};
use super::{Fact, Via};
use crate::finding::Finding;
use crate::position::{Mark, Position, bits, has_one, lowest};
use ninefold_core::limits::{LimitReached, Meter};
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Rules {
    /// Only the links that the position has at the start.
    Static,
    /// Links on the assumption's digit, with new ones as candidates go.
    OneDigit,
    /// All links, with new ones as candidates go. From depth 1, other techniques are tried when
    /// the links run out: patterns, then from 2 simple chains, 3 multiple chains, 4 dynamic chains,
    /// and from 5 dynamic chains that nest themselves.
    Dynamic(usize),
}

/// How often a net turns to a variant's rules. A longer argument is slow to find, and of no use to a person.
const MOST_ROUNDS_OF_RULES: usize = 4;

/// A net for each of more candidates than this would take too much memory.
pub(super) const MOST_CANDIDATES: usize = 2047;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub fact: Fact,
    pub via: Via,
    /// The node that set this one off.
    pub trigger: u16,
    /// A lower bound on the nodes that a proof of the fact counts.
    pub depth: u16,
}

const ABSENT: u16 = u16::MAX;

/// Numbers a position's candidates densely, which keeps each net's table small.
pub(super) struct Numbering {
    /// By cell and digit.
    numbers: Vec<[u16; 32]>,
    count: usize,
}

impl Numbering {
    pub fn new(position: &Position) -> Self {
        let mut numbering = Self { numbers: vec![[0; 32]; position.masks.len()], count: 0 };
        for mark in position.marks() {
            numbering.numbers[mark.cell][mark.digit] = numbering.count as u16;
            numbering.count += 1;
        }
        numbering
    }

    pub const fn fact_count(&self) -> usize {
        2 * self.count
    }

    #[inline]
    pub fn of(&self, fact: Fact) -> usize {
        let Mark { cell, digit } = fact.mark();
        2 * usize::from(self.numbers[cell][digit % 32]) + usize::from(fact.is_true)
    }
}

pub(super) struct Net {
    pub nodes: Vec<Node>,
    /// The node of each fact, by its number.
    table: Vec<u16>,
    pub inner: Vec<Inner>,
    /// Two nodes that are each other's opposite. The net ends with the second.
    pub contradiction: Option<[usize; 2]>,
}

/// A finding that a net made on its way.
pub(super) struct Inner {
    /// The nodes that it rests on.
    pub parents: Vec<u16>,
    /// As [`Gist::chain`].
    pub chain: Option<(usize, u64)>,
}

/// The whole of each of those.
pub(super) type InnerFindings = Vec<Rc<Finding>>;

impl Net {
    pub fn assumption(&self) -> Fact {
        self.nodes[0].fact
    }

    pub const fn has_inner_findings(&self) -> bool {
        !self.inner.is_empty()
    }

    /// The node of the fact with this number.
    #[inline]
    pub fn find(&self, number: usize) -> Option<usize> {
        Some(self.table[number]).filter(|&index| index != ABSENT).map(usize::from)
    }
}

/// What all the nets of one search start from.
#[derive(Clone, Copy)]
pub(super) struct Root<'a> {
    pub position: &'a Position<'a>,
    pub numbering: &'a Numbering,
    pub rules: Rules,
}

struct Grower<'a> {
    root: Root<'a>,
    net: Net,
    /// `None` if the gists are enough.
    findings: Option<InnerFindings>,
}

impl<'a> Root<'a> {
    /// `scratch` is any position with the same digits.
    pub fn grow(
        self,
        assumption: Fact,
        scratch: &mut Position<'a>,
        keeps_findings: bool,
        meter: &Meter,
    ) -> Result<(Net, InnerFindings), LimitReached> {
        let (nodes, table) = (Vec::with_capacity(64), vec![ABSENT; self.numbering.fact_count()]);
        let net = Net { nodes, table, inner: Vec::new(), contradiction: None };
        let mut grower = Grower { root: self, net, findings: keeps_findings.then(Vec::new) };
        grower.push(Node { fact: assumption, via: Via::Assumption, trigger: 0, depth: 1 });
        if self.rules != Rules::Static {
            scratch.reset_to(self.position);
            // A net hangs its inner findings on their premises.
            scratch.is_unseen = false;
        }
        // True facts are followed first, each kind in the order that it was found.
        let (mut next_true, mut next_false) = (0, 0);
        let is_brief = self.position.geometry.is_variant && self.rules == Rules::Dynamic(1);
        let mut rounds = 0..if is_brief { MOST_ROUNDS_OF_RULES } else { usize::MAX };
        while grower.net.contradiction.is_none() {
            if let Some(index) = grower.next_of_kind(&mut next_true, true) {
                grower.follow_true(index, scratch, self.rules);
            } else if let Some(index) = grower.next_of_kind(&mut next_false, false) {
                grower.follow_false(index, scratch, self.rules);
            } else if rounds.next().is_none() || !grower.add_inner_findings(scratch, meter)? {
                break;
            }
        }
        Ok((grower.net, grower.findings.unwrap_or_default()))
    }
}

impl Grower<'_> {
    #[inline]
    fn next_of_kind(&self, cursor: &mut usize, is_true: bool) -> Option<usize> {
        while let Some(node) = self.net.nodes.get(*cursor) {
            *cursor += 1;
            if node.fact.is_true == is_true {
                return Some(*cursor - 1);
            }
        }
        None
    }

    #[inline]
    fn push(&mut self, node: Node) {
        self.net.table[self.root.numbering.of(node.fact)] = self.net.nodes.len() as u16;
        self.net.nodes.push(node);
    }

    #[inline(always)]
    fn derive(&mut self, fact: Fact, via: Via, trigger: usize) {
        let number = self.root.numbering.of(fact);
        let (known, opposite) = (self.net.table[number], self.net.table[number ^ 1]);
        if known != ABSENT && opposite == ABSENT || self.net.contradiction.is_some() {
            return;
        }
        let node =
            Node { fact, via, trigger: trigger as u16, depth: self.net.nodes[trigger].depth + 1 };
        if opposite == ABSENT {
            self.push(node);
        } else {
            self.net.contradiction = Some([opposite.into(), self.net.nodes.len()]);
            self.net.nodes.push(node);
        }
    }

    fn follow_true(&mut self, index: usize, position: &Position, rules: Rules) {
        let Mark { cell, digit } = self.net.nodes[index].fact.mark();
        if rules != Rules::OneDigit {
            bits(position.masks[cell] & !(1 << digit))
                .for_each(|other| self.derive(Fact::new(cell, other, false), Via::Cell, index));
        }
        let geometry = position.geometry;
        geometry.each_seat(cell).for_each(|seat| {
            let others = position.places(seat.house)[digit] & !(1 << seat.place);
            for rival in geometry.cells_at(seat.house, others) {
                self.derive(Fact::new(rival, digit, false), Via::House(seat.house as u16), index);
            }
        });
        if geometry.is_variant {
            let in_play = if rules == Rules::OneDigit { 1 << digit } else { u32::MAX };
            for (other, digits) in geometry.ties.excluded_by(Mark { cell, digit }) {
                for rival in position.marks_in([other], digits & in_play) {
                    self.derive(Fact::of(rival, false), Via::Tie, index);
                }
            }
        }
    }

    fn follow_false(&mut self, index: usize, position: &mut Position, rules: Rules) {
        let mark @ Mark { cell, digit } = self.net.nodes[index].fact.mark();
        let left = position.masks[cell] & !(1 << digit);
        if rules != Rules::OneDigit && has_one(left) {
            self.derive(Fact::new(cell, lowest(left), true), Via::Cell, index);
        }
        position.geometry.each_seat(cell).for_each(|seat| {
            let left = position.places(seat.house)[digit] & !(1 << seat.place);
            if has_one(left) && position.geometry.is_whole(seat.house) {
                self.derive(
                    Fact::new(position.geometry.cells(seat.house)[lowest(left)], digit, true),
                    Via::House(seat.house as u16),
                    index,
                );
            }
        });
        if rules != Rules::Static {
            position.remove(mark);
        }
    }

    /// Adds everything that the first technique with any result removes.
    fn add_inner_findings(
        &mut self,
        position: &Position,
        meter: &Meter,
    ) -> Result<bool, LimitReached> {
        let Rules::Dynamic(depth @ 1..) = self.root.rules else { return Ok(false) };
        meter.spend(1)?;
        let before = self.net.nodes.len();
        for stage in Stage::up_to(depth, position.geometry.is_variant) {
            let count = if self.findings.is_some() {
                let found = stage.findings(position, meter)?;
                let count = found.len();
                for finding in found {
                    if self.add_inner(&Gist::of(&finding, position)) {
                        self.findings.get_or_insert_default().push(Rc::new(finding));
                    }
                }
                count
            } else {
                let gists = stage.gists(position, meter)?;
                gists.iter().for_each(|gist| _ = self.add_inner(gist));
                gists.len()
            };
            if count > 0 {
                break;
            }
        }
        Ok(self.net.nodes.len() > before)
    }

    /// Says whether it added anything.
    fn add_inner(&mut self, gist: &Gist) -> bool {
        let Root { position, numbering, .. } = self.root;
        let is_new = |net: &Net, fact: Fact| net.find(numbering.of(fact)).is_none();
        if self.net.contradiction.is_some() || !gist.removals.iter().any(|&f| is_new(&self.net, f))
        {
            return false;
        }
        let mut parents = Vec::new();
        for premise in &gist.premises {
            let gone = premise.needs_gone(position).map(|mark| Fact::of(mark, false));
            parents.extend(gone.map(|fact| self.net.table[numbering.of(fact)]));
        }
        parents.sort_unstable();
        parents.dedup();
        let deepest = parents.iter().map(|&parent| self.net.nodes[usize::from(parent)].depth).max();
        // What needs no parent holds without the assumption, and is no part of this chain.
        let Some(depth) = deepest else { return false };
        let via = Via::Inner(self.net.inner.len() as u16);
        self.net.inner.push(Inner { parents, chain: gist.chain });
        for &fact in &gist.removals {
            let node = Node { fact, via, trigger: 0, depth: depth + 1 };
            // The scale does not look for a contradiction here, but a variant's rules often give one.
            let opposite = self.net.find(numbering.of(fact.opposite()));
            if let Some(opposite) = opposite.filter(|_| position.geometry.is_variant) {
                self.net.contradiction = Some([opposite, self.net.nodes.len()]);
                self.net.nodes.push(node);
                break;
            }
            if is_new(&self.net, fact) {
                self.push(node);
            }
        }
        true
    }
}
