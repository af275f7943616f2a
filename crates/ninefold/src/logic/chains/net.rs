//! Everything that follows from one assumption, with the reason for each fact.

use super::proof::{Reason, Statement};
use super::{Fact, Via, forcing};
use crate::limits::{LimitReached, Meter};
use crate::logic::by_rules::{fitting, required};
use crate::logic::finding::{Finder, Finding, Findings};
use crate::logic::position::{Mark, Position, Unit, bits, has_one, lowest};
use crate::logic::techniques::{fish, intersections, subsets};
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq)]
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

const PATTERNS: [Finder; 5] = [
    intersections::locked::<true>,
    intersections::locked::<false>,
    subsets::hidden::<2>,
    subsets::naked::<2>,
    fish::plain::<2>,
];

/// What a variant's rules say, which is tried before the patterns.
const OF_RULES: [Finder; 3] = [fitting::cages, fitting::other_rules, required::by_rules];

/// How often a net turns to them. A longer argument is slow to find, and of no use to a person.
const MOST_ROUNDS_OF_RULES: usize = 4;

/// A net for each of more candidates than this would take too much memory.
pub(super) const MOST_CANDIDATES: usize = 2047;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub fact: Fact,
    via: Via,
    /// The node that set this one off.
    trigger: u16,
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

pub(super) struct Net<'a> {
    root: &'a Position<'a>,
    numbering: &'a Numbering,
    pub nodes: Vec<Node>,
    /// The node of each fact.
    table: Vec<u16>,
    /// Each inner finding, with the nodes that it rests on.
    inner: Vec<(Rc<Finding>, Vec<u16>)>,
    /// Two nodes that are each other's opposite. The net ends with the second.
    pub contradiction: Option<[usize; 2]>,
}

impl<'a> Net<'a> {
    /// `scratch` is any position of the same shape.
    pub fn grow(
        root: &'a Position<'a>,
        numbering: &'a Numbering,
        assumption: Fact,
        rules: Rules,
        scratch: &mut Position<'a>,
        meter: &Meter,
    ) -> Result<Self, LimitReached> {
        let (nodes, table) = (Vec::with_capacity(64), vec![ABSENT; numbering.fact_count()]);
        let mut net =
            Self { root, numbering, nodes, table, inner: Vec::new(), contradiction: None };
        net.push(Node { fact: assumption, via: Via::Assumption, trigger: 0, depth: 1 });
        scratch.reset_to(root);
        // True facts are followed first, each kind in the order that it was found.
        let (mut next_true, mut next_false) = (0, 0);
        let mut rounds =
            0..if root.geometry.is_variant { MOST_ROUNDS_OF_RULES } else { usize::MAX };
        while net.contradiction.is_none() {
            if let Some(index) = net.next_of_kind(&mut next_true, true) {
                net.follow_true(index, scratch, rules);
            } else if let Some(index) = net.next_of_kind(&mut next_false, false) {
                net.follow_false(index, scratch, rules);
            } else if rounds.next().is_none() || !net.add_inner_findings(scratch, rules, meter)? {
                break;
            }
        }
        Ok(net)
    }

    #[inline]
    fn next_of_kind(&self, cursor: &mut usize, is_true: bool) -> Option<usize> {
        while let Some(node) = self.nodes.get(*cursor) {
            *cursor += 1;
            if node.fact.is_true == is_true {
                return Some(*cursor - 1);
            }
        }
        None
    }

    #[inline]
    pub fn find(&self, fact: Fact) -> Option<usize> {
        Some(self.table[self.numbering.of(fact)]).filter(|&index| index != ABSENT).map(usize::from)
    }

    #[inline]
    fn push(&mut self, node: Node) {
        self.table[self.numbering.of(node.fact)] = self.nodes.len() as u16;
        self.nodes.push(node);
    }

    #[inline(always)]
    fn derive(&mut self, fact: Fact, via: Via, trigger: usize) {
        let number = self.numbering.of(fact);
        let (known, opposite) = (self.table[number], self.table[number ^ 1]);
        if known != ABSENT && opposite == ABSENT || self.contradiction.is_some() {
            return;
        }
        let node =
            Node { fact, via, trigger: trigger as u16, depth: self.nodes[trigger].depth + 1 };
        if opposite == ABSENT {
            self.push(node);
        } else {
            self.contradiction = Some([opposite.into(), self.nodes.len()]);
            self.nodes.push(node);
        }
    }

    fn follow_true(&mut self, index: usize, position: &Position, rules: Rules) {
        let Mark { cell, digit } = self.nodes[index].fact.mark();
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
        let mark @ Mark { cell, digit } = self.nodes[index].fact.mark();
        let left = position.masks[cell] & !(1 << digit);
        if rules != Rules::OneDigit && has_one(left) {
            self.derive(Fact::new(cell, lowest(left), true), Via::Cell, index);
        }
        position.geometry.each_seat(cell).for_each(|seat| {
            let left = position.places(seat.house)[digit] & !(1 << seat.place);
            if has_one(left) {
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
        rules: Rules,
        meter: &Meter,
    ) -> Result<bool, LimitReached> {
        let Rules::Dynamic(depth @ 1..) = rules else { return Ok(false) };
        let nested = [
            (3, Rules::Static),
            (4, Rules::Dynamic(0)),
            (5, Rules::Dynamic(depth.saturating_sub(3))),
        ];
        let run = |finder: Finder| Findings::run(finder, position, true, meter);
        let mut found = Vec::new();
        for finder in OF_RULES.into_iter().filter(|_| position.geometry.is_variant) {
            found.extend(run(finder)?);
        }
        // Pointing and claiming count as one technique.
        if found.is_empty() {
            found = run(PATTERNS[0])?;
            found.extend(run(PATTERNS[1])?);
        }
        let mut finders =
            PATTERNS[2..].iter().copied().chain((depth >= 2).then_some(super::simple as Finder));
        while found.is_empty()
            && let Some(finder) = finders.next()
        {
            found = run(finder)?;
        }
        for (_, rules) in nested.into_iter().filter(|&(from, _)| depth >= from) {
            if found.is_empty() {
                found = Findings::run(
                    |position, findings| forcing::find(position, rules, findings),
                    position,
                    true,
                    meter,
                )?;
            }
        }
        let before = self.nodes.len();
        found.into_iter().for_each(|finding| self.add_inner(finding, position));
        Ok(self.nodes.len() > before)
    }

    fn add_inner(&mut self, finding: Finding, position: &Position) {
        let rivals = finding
            .placement
            .into_iter()
            .flat_map(|mark| position.marks_in([mark.cell], !(1 << mark.digit)));
        let removals =
            finding.removals.iter().copied().chain(rivals).map(|mark| Fact::of(mark, false));
        let new: Vec<Fact> = removals.filter(|&fact| self.find(fact).is_none()).collect();
        if new.is_empty() {
            return;
        }
        let mut parents: Vec<u16> = finding
            .needs_gone(self.root)
            .map(|mark| self.table[self.numbering.of(Fact::of(mark, false))])
            .collect();
        parents.sort_unstable();
        parents.dedup();
        let deepest = parents.iter().map(|&parent| self.nodes[usize::from(parent)].depth).max();
        // What needs no parent holds without the assumption, and is no part of this chain.
        let Some(depth) = deepest else { return };
        let via = Via::Inner(self.inner.len() as u16);
        new.into_iter()
            .for_each(|fact| self.push(Node { fact, via, trigger: 0, depth: depth + 1 }));
        self.inner.push((Rc::new(finding), parents));
    }

    fn unit_of(node: Node) -> Option<Unit> {
        let Mark { cell, digit } = node.fact.mark();
        match node.via {
            Via::Cell => Some(Unit::Cell(cell)),
            Via::House(house) => Some(Unit::Places { house: house.into(), digit }),
            Via::Assumption | Via::Tie | Via::Inner(_) => None,
        }
    }

    /// A true fact rests on all its rivals in the unit being false.
    #[inline]
    fn for_each_parent(&self, node: Node, mut visit: impl FnMut(usize)) {
        match (node.via, Self::unit_of(node)) {
            (Via::Inner(index), _) => {
                self.inner[usize::from(index)].1.iter().for_each(|&parent| visit(parent.into()))
            }
            (_, Some(unit)) if node.fact.is_true => {
                let rivals = self
                    .root
                    .geometry
                    .members(unit, self.root.options(unit))
                    .filter(|&mark| mark != node.fact.mark());
                rivals.filter_map(|mark| self.find(Fact::of(mark, false))).for_each(visit);
            }
            (Via::Tie, _) | (_, Some(_)) => visit(node.trigger.into()),
            (_, None) => {}
        }
    }

    /// Visits some nodes and all that they rest on, latest first, until `visit` returns false.
    #[inline]
    fn trace(&self, ends: &[usize], mut visit: impl FnMut(usize) -> bool) {
        let mut waiting = [0_u64; 2 * MOST_CANDIDATES / 64 + 1];
        ends.iter().for_each(|&end| waiting[end / 64] |= 1 << (end % 64));
        for word in (0..=ends.iter().max().map_or(0, |end| end / 64)).rev() {
            while waiting[word] != 0 {
                let index = 64 * word + waiting[word].ilog2() as usize;
                waiting[word] ^= 1 << (index % 64);
                if !visit(index) {
                    return;
                }
                self.for_each_parent(self.nodes[index], |parent| {
                    waiting[parent / 64] |= 1 << (parent % 64)
                });
            }
        }
    }

    /// Adds the nodes of a fact's proof to `total`, giving up once that is above `most`. A nested
    /// chain counts too, unless it is in `nested` already.
    pub fn count(&self, end: usize, total: &mut usize, most: usize, nested: &mut Vec<u64>) {
        self.trace(&[end], |index| {
            *total += 1;
            if let Via::Inner(inner) = self.nodes[index].via
                && let Some(proof) = &self.inner[usize::from(inner)].0.proof
                && !nested.contains(&proof.fingerprint)
            {
                nested.push(proof.fingerprint);
                *total += proof.nodes;
            }
            *total <= most
        });
    }

    /// The proof of some nodes, from the assumption on.
    pub fn statements(&self, ends: &[usize]) -> Vec<Statement> {
        let mut used = Vec::new();
        self.trace(ends, |index| {
            used.push(index);
            true
        });
        used.reverse();
        let statement = |&index: &usize| {
            let (node, mut parents) = (self.nodes[index], Vec::new());
            self.for_each_parent(node, |parent| parents.extend(used.binary_search(&parent)));
            let rule = match node.via {
                Via::Inner(inner) => Reason::Finding(self.inner[usize::from(inner)].0.clone()),
                Via::Tie => {
                    let cause = self.nodes[usize::from(node.trigger)].fact.mark();
                    let rule = self.root.geometry.ties.rule_between(cause, node.fact.mark());
                    Reason::Rule(rule.expect("a tie comes from a rule"))
                }
                _ => Self::unit_of(node).map_or(Reason::Assumption, Reason::Unit),
            };
            Statement { fact: node.fact, rule, parents }
        };
        used.iter().map(statement).collect()
    }
}
