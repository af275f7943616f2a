//! Working back from a net's node to all that it rests on.

use super::net::{MOST_CANDIDATES, Net, Node, Root};
use super::proof::{Reason, Statement};
use super::{Fact, Via};
use crate::finding::Finding;
use crate::position::{Mark, Unit};
use std::rc::Rc;

impl Root<'_> {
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
    fn for_each_parent(&self, net: &Net, node: Node, mut visit: impl FnMut(usize)) {
        match (node.via, Self::unit_of(node)) {
            (Via::Inner(index), _) => net.inner[usize::from(index)]
                .parents
                .iter()
                .for_each(|&parent| visit(parent.into())),
            (_, Some(unit)) if node.fact.is_true => {
                let rivals = self
                    .position
                    .geometry
                    .members(unit, self.position.options(unit))
                    .filter(|&mark| mark != node.fact.mark());
                rivals
                    .filter_map(|mark| net.find(self.numbering.of(Fact::of(mark, false))))
                    .for_each(visit);
            }
            (Via::Tie, _) | (_, Some(_)) => visit(node.trigger.into()),
            (_, None) => {}
        }
    }

    /// Visits some nodes and all that they rest on, latest first, until `visit` returns false.
    #[inline]
    fn trace(&self, net: &Net, ends: &[usize], mut visit: impl FnMut(usize) -> bool) {
        let mut waiting = [0_u64; 2 * MOST_CANDIDATES / 64 + 1];
        ends.iter().for_each(|&end| waiting[end / 64] |= 1 << (end % 64));
        for word in (0..=ends.iter().max().map_or(0, |end| end / 64)).rev() {
            while waiting[word] != 0 {
                let index = 64 * word + waiting[word].ilog2() as usize;
                waiting[word] ^= 1 << (index % 64);
                if !visit(index) {
                    return;
                }
                self.for_each_parent(net, net.nodes[index], |parent| {
                    waiting[parent / 64] |= 1 << (parent % 64)
                });
            }
        }
    }

    /// Adds the nodes of a fact's proof to `total`, giving up once that is above `most`. A nested
    /// chain counts too, unless it is in `nested` already.
    pub fn count(
        &self,
        net: &Net,
        end: usize,
        total: &mut usize,
        most: usize,
        nested: &mut Vec<u64>,
    ) {
        self.trace(net, &[end], |index| {
            *total += 1;
            if let Via::Inner(inner) = net.nodes[index].via
                && let Some((nodes, fingerprint)) = net.inner[usize::from(inner)].chain
                && !nested.contains(&fingerprint)
            {
                nested.push(fingerprint);
                *total += nodes;
            }
            *total <= most
        });
    }

    /// The proof of some nodes, from the assumption on.
    pub fn statements(
        &self,
        net: &Net,
        ends: &[usize],
        findings: &[Rc<Finding>],
    ) -> Vec<Statement> {
        let mut used = Vec::new();
        self.trace(net, ends, |index| {
            used.push(index);
            true
        });
        used.reverse();
        let statement = |&index: &usize| {
            let (node, mut parents) = (net.nodes[index], Vec::new());
            self.for_each_parent(net, node, |parent| parents.extend(used.binary_search(&parent)));
            let rule = match node.via {
                Via::Inner(inner) => Reason::Finding(Rc::clone(&findings[usize::from(inner)])),
                Via::Tie => {
                    let cause = net.nodes[usize::from(node.trigger)].fact.mark();
                    let rule = self.position.geometry.ties.rule_between(cause, node.fact.mark());
                    Reason::Rule(rule.expect("a tie comes from a rule"))
                }
                _ => Self::unit_of(node).map_or(Reason::Assumption, Reason::Unit),
            };
            Statement { fact: node.fact, rule, parents }
        };
        used.iter().map(statement).collect()
    }
}
