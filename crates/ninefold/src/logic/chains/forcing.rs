//! Forcing chains: an assumption that contradicts itself, or cases that all agree on a fact.

use super::Fact;
use super::best_chains::{BestChains, Score};
use super::net::{MOST_CANDIDATES, Net, Numbering, Rules};
use super::proof::Proof;
use crate::logic::finding::{Findings, Searched};
use crate::logic::position::{Mark, Position, Unit, has_several, lowest};
use crate::logic::{Argument, Technique};

/// The kinds, in the order that settles a tie.
const TRUE_OR_FALSE: usize = 1;
const CELL: usize = 5;
const REGION: usize = 6;
const CONTRADICTION: usize = 7;

struct Forcing<'a> {
    position: &'a Position<'a>,
    rules: Rules,
    numbering: &'a Numbering,
    nets: &'a [Option<Net<'a>>],
    best_chains: BestChains<'a>,
}

pub(super) fn find(position: &Position, rules: Rules, findings: &mut Findings) -> Searched {
    let numbering = Numbering::new(position);
    if numbering.fact_count() > 2 * MOST_CANDIDATES {
        return Ok(());
    }
    let (mut scratch, mut nets) = (position.clone(), Vec::with_capacity(numbering.fact_count()));
    findings.meter.spend(1)?;
    for fact in position.marks().flat_map(|mark| [Fact::of(mark, false), Fact::of(mark, true)]) {
        let is_used = is_worth_assuming(position, fact, rules);
        if matches!(rules, Rules::Dynamic(1..)) {
            findings.meter.spend(1)?;
        }
        nets.push(
            is_used
                .then(|| Net::grow(position, &numbering, fact, rules, &mut scratch, findings.meter))
                .transpose()?,
        );
    }

    let mut forcing = Forcing {
        position,
        rules,
        numbering: &numbering,
        nets: &nets,
        best_chains: BestChains::new(position, findings),
    };
    // Without new links, cases that start in a two-candidate cell are left to the simple chains.
    let fewest = if rules == Rules::Static { 3 } else { 2 };
    for cell in
        (0..position.masks.len()).filter(|&cell| position.masks[cell].count_ones() >= fewest)
    {
        position.marks_in([cell], u32::MAX).for_each(|mark| forcing.examine(mark));
        if rules != Rules::OneDigit {
            forcing.compare_unit(Unit::Cell(cell), CELL);
        }
    }
    forcing.best_chains.report(findings)
}

fn is_worth_assuming(position: &Position, fact: Fact, rules: Rules) -> bool {
    /// Asking a variant's rules is slow, so it is done only where a person would try the cases.
    const MOST_CASES: u32 = 3;
    let digits = position.masks[fact.mark().cell];
    has_several(digits)
        && match rules {
            Rules::Static => fact.is_true,
            Rules::Dynamic(1..) if position.geometry.is_variant => {
                fact.is_true && digits.count_ones() <= MOST_CASES
            }
            _ => true,
        }
}

impl<'a> Forcing<'a> {
    fn net(&self, fact: Fact) -> Option<&'a Net<'a>> {
        self.nets[self.numbering.of(fact)].as_ref()
    }

    fn examine(&mut self, mark: Mark) {
        let both: Vec<&Net> = [true, false]
            .into_iter()
            .filter_map(|is_true| self.net(Fact::of(mark, is_true)))
            .collect();
        for &net in &both {
            if let Some([first, last]) = net.contradiction
                && self.rules != Rules::Static
            {
                self.enter(
                    net.nodes[0].fact.opposite(),
                    &[(net, first), (net, last)],
                    CONTRADICTION,
                    None,
                );
            }
        }
        if matches!(self.rules, Rules::Dynamic(_))
            && both.len() == 2
            && self.position.masks[mark.cell].count_ones() > 2
        {
            self.compare(&both, TRUE_OR_FALSE, None);
        }
        for seat in self.position.geometry.each_seat(mark.cell) {
            let places = self.position.places(seat.house)[mark.digit];
            if self.rules != Rules::OneDigit && has_several(places) && lowest(places) == seat.place
            {
                self.compare_unit(Unit::Places { house: seat.house, digit: mark.digit }, REGION);
            }
        }
    }

    fn compare_unit(&mut self, unit: Unit, kind: usize) {
        let marks = self.position.geometry.members(unit, self.position.options(unit));
        if let Some(nets) =
            marks.map(|mark| self.net(Fact::of(mark, true))).collect::<Option<Vec<_>>>()
        {
            self.compare(&nets, kind, Some(unit));
        }
    }

    /// Enters every fact that all the nets have.
    fn compare(&mut self, nets: &[&'a Net<'a>], kind: usize, unit: Option<Unit>) {
        let mut ends = Vec::with_capacity(nets.len());
        let known = nets[0].nodes.len() - usize::from(nets[0].contradiction.is_some());
        for is_true in [true, false] {
            for (index, node) in nets[0].nodes[..known]
                .iter()
                .enumerate()
                .filter(|(_, node)| node.fact.is_true == is_true)
            {
                ends.clear();
                ends.push((nets[0], index));
                ends.extend(nets[1..].iter().map_while(|&net| Some((net, net.find(node.fact)?))));
                if ends.len() == nets.len() {
                    self.enter(node.fact, &ends, kind, unit);
                }
            }
        }
    }

    fn enter(&mut self, fact: Fact, ends: &[(&Net, usize)], kind: usize, unit: Option<Unit>) {
        let Some(bar) = self.best_chains.bar_for(fact) else { return };
        if ends.iter().map(|&(net, end)| usize::from(net.nodes[end].depth)).sum::<usize>()
            > bar.nodes
        {
            return;
        }
        let (mut nodes, mut nested) = (0, Vec::new());
        ends.iter().for_each(|&(net, end)| net.count(end, &mut nodes, bar.nodes, &mut nested));
        let (technique, base) = match self.rules {
            Rules::OneDigit => (Technique::Nishio, 75),
            Rules::Static if kind == CELL => (Technique::CellForcingChain, 80),
            Rules::Static => (Technique::RegionForcingChain, 80),
            Rules::Dynamic(0) => (Technique::DynamicForcingChain, 85),
            Rules::Dynamic(1) => (Technique::DynamicForcingChainPlus, 90),
            Rules::Dynamic(depth) => (Technique::NestedForcingChain, 85 + 5 * depth),
        };
        let (position, score) = (self.position, Score::new(base, nodes, kind));
        self.best_chains.enter_proof_of(fact, score, || {
            let (argument, chains) = match ends {
                [(net, first), (_, last)] if kind == CONTRADICTION => {
                    (Argument::Contradiction, vec![net.statements(&[*first, *last])])
                }
                _ => (
                    Argument::Cases,
                    ends.iter().map(|&(net, end)| net.statements(&[end])).collect(),
                ),
            };
            Proof::finding(position, technique, score, (argument, unit), chains)
        });
    }
}
