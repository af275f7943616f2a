//! Forcing chains: an assumption that contradicts itself, or cases that all agree on a fact.

use super::Fact;
use super::best_chains::{BestChains, Score};
use super::growing::{grow_all, grow_with_findings};
use super::net::{InnerFindings, MOST_CANDIDATES, Net, Numbering, Root, Rules};
use super::proof::{Proof, Statement};
use super::templates::Templates;
use super::web::{Links, Web};
use crate::finding::{Finding, Findings, Searched};
use crate::namer::Namer;
use crate::position::{Mark, Position, Unit, has_several, lowest};
use crate::{Argument, Technique};
use ninefold_core::limits::{LimitReached, Meter};
use ninefold_core::sorting::SharedSort;
use std::collections::HashMap;
use std::collections::hash_map::Entry;

/// The kinds, in the order that settles a tie.
const TRUE_OR_FALSE: usize = 1;
const CELL: usize = 5;
const REGION: usize = 6;
const CONTRADICTION: usize = 7;

struct Forcing<'a> {
    root: Root<'a>,
    /// By the numbers of their assumptions.
    nets: &'a [Option<Net>],
    /// If it is known, the only units whose cases may agree.
    agreeing: Option<&'a [Unit]>,
    best_chains: BestChains<'a, Outline>,
}

/// An argument, before its links are written out.
struct Outline {
    kind: usize,
    unit: Option<Unit>,
    /// The assumption of each net, with the node that it leads to.
    ends: Vec<(Fact, usize)>,
}

pub(super) fn find(
    position: &Position,
    rules: Rules,
    threads: usize,
    findings: &mut Findings,
) -> Searched {
    let meter = findings.meter;
    meter.spend(1)?;
    let agreeing = agreeing_units(position, rules);
    if agreeing.as_ref().is_some_and(Vec::is_empty) {
        return Ok(());
    }
    let numbering = Numbering::new(position);
    if numbering.fact_count() > 2 * MOST_CANDIDATES {
        return Ok(());
    }
    let root = Root { position, numbering: &numbering, rules };
    let assumptions = assumptions(position, rules, agreeing.as_deref(), findings);
    if assumptions.is_empty() {
        return Ok(());
    }
    let mut nets: Vec<Option<Net>> = (0..numbering.fact_count()).map(|_| None).collect();
    let mut told = HashMap::new();
    let grown = match position.geometry.is_variant {
        true => grow_with_findings(root, &assumptions, &mut told, meter)?,
        false => grow_all(root, &assumptions, threads, meter)?,
    };
    for net in grown {
        let number = numbering.of(net.assumption());
        nets[number] = Some(net);
    }

    let best_chains = BestChains::new(position, findings);
    let mut forcing = Forcing { root, nets: &nets, agreeing: agreeing.as_deref(), best_chains };
    // Without new links, cases that start in a two-candidate cell are left to the simple chains.
    let fewest = if rules == Rules::Static { 3 } else { 2 };
    let is_tried = |&cell: &usize| position.masks[cell].count_ones() >= fewest;
    for cell in (0..position.masks.len()).filter(is_tried) {
        position.marks_in([cell], u32::MAX).for_each(|mark| forcing.examine(mark));
        if rules != Rules::OneDigit {
            forcing.compare_unit(Unit::Cell(cell), CELL);
        }
    }
    let mut writer = Writer { root, nets: &nets, told, meter };
    forcing.best_chains.report(findings, |outline, score| writer.finding(&outline, score))
}

/// What follows from each of some candidates, of which the caller knows one to be true. `grade` is
/// the technique with its lowest rating, and `opening` says why one is true.
pub(crate) fn from_cases(
    position: &Position,
    cases: &[Mark],
    (technique, floor): (Technique, usize),
    opening: impl Fn(&Namer) -> String + Clone + 'static,
    findings: &Findings,
) -> Result<Vec<Finding>, LimitReached> {
    let (meter, numbering) = (findings.meter, Numbering::new(position));
    let root = Root { position, numbering: &numbering, rules: Rules::Dynamic(1) };
    let assumptions: Vec<Fact> = cases.iter().map(|&mark| Fact::of(mark, true)).collect();
    let mut nets: Vec<Option<Net>> = (0..numbering.fact_count()).map(|_| None).collect();
    for net in grow_all(root, &assumptions, 1, meter)? {
        let number = numbering.of(net.assumption());
        nets[number] = Some(net);
    }
    let search = |_: &Position, own: &mut Findings| {
        let best_chains = BestChains::new(position, own);
        let mut forcing = Forcing { root, nets: &nets, agreeing: None, best_chains };
        let of_cases: Vec<&Net> =
            assumptions.iter().filter_map(|&fact| forcing.net(fact)).collect();
        forcing.compare(&of_cases, CELL, None);
        let mut writer = Writer { root, nets: &nets, told: HashMap::new(), meter };
        forcing.best_chains.report(own, |outline, score| {
            let mut finding = writer.finding(&outline, Score::new(floor, score.nodes, CELL))?;
            finding.technique = technique;
            Ok(finding.with_reason(opening.clone()))
        })
    };
    Findings::run(search, position, findings.wants_all, meter)
}

fn agreeing_units(position: &Position, rules: Rules) -> Option<Vec<Unit>> {
    if rules != Rules::Static || !position.geometry.is_classic() {
        return None;
    }
    let web = Web::new(position)?;
    let mut spread = web.spread(Links::ALL);
    while spread.deepen() {}
    Some(spread.agreeing_units())
}

fn assumptions(
    position: &Position,
    rules: Rules,
    agreeing: Option<&[Unit]>,
    findings: &Findings,
) -> Vec<Fact> {
    /// Asking a variant's rules is slow, so it is done only where a person would try the cases.
    const MOST_CASES: u32 = 3;
    let mut marks: Vec<Mark> = match agreeing {
        Some(units) => {
            let members = |&unit: &Unit| position.geometry.members(unit, position.options(unit));
            units.iter().flat_map(members).collect()
        }
        None => position.marks().collect(),
    };
    marks.sort_unstable();
    marks.dedup();
    let templates = (rules == Rules::OneDigit && position.geometry.is_classic())
        .then(|| Templates::new(position, |digit| findings.news.has_digit(digit)));
    let is_worth_trying = |fact: &Fact| {
        let digits = position.masks[fact.mark().cell];
        has_several(digits)
            && match rules {
                Rules::Static => fact.is_true,
                Rules::OneDigit => {
                    findings.news.has_digit(fact.mark().digit)
                        && !templates.as_ref().is_some_and(|templates| templates.allow(*fact))
                }
                Rules::Dynamic(2..) if position.geometry.is_variant => fact.is_true,
                Rules::Dynamic(1) if position.geometry.is_variant => {
                    fact.is_true && digits.count_ones() <= MOST_CASES
                }
                Rules::Dynamic(_) => true,
            }
    };
    let facts = marks.into_iter().flat_map(|mark| [Fact::of(mark, false), Fact::of(mark, true)]);
    facts.filter(is_worth_trying).collect()
}

impl<'a> Forcing<'a> {
    fn net(&self, fact: Fact) -> Option<&'a Net> {
        self.nets[self.root.numbering.of(fact)].as_ref()
    }

    fn examine(&mut self, mark: Mark) {
        let Root { position, rules, .. } = self.root;
        let both = [self.net(Fact::of(mark, true)), self.net(Fact::of(mark, false))];
        for net in both.into_iter().flatten().filter(|_| rules != Rules::Static) {
            if let Some([first, last]) = net.contradiction {
                let ends = [(net, first), (net, last)];
                self.enter(net.assumption().opposite(), &ends, CONTRADICTION, None);
            }
        }
        if let (Rules::Dynamic(_), [Some(if_true), Some(if_false)]) = (rules, both)
            && position.masks[mark.cell].count_ones() > 2
        {
            self.compare(&[if_true, if_false], TRUE_OR_FALSE, None);
        }
        for seat in position.geometry.each_seat(mark.cell).filter(|_| rules != Rules::OneDigit) {
            let places = position.places(seat.house)[mark.digit];
            let is_first_of_several = has_several(places) && lowest(places) == seat.place;
            if is_first_of_several && position.geometry.is_whole(seat.house) {
                self.compare_unit(Unit::Places { house: seat.house, digit: mark.digit }, REGION);
            }
        }
    }

    fn compare_unit(&mut self, unit: Unit, kind: usize) {
        if self.agreeing.is_some_and(|units| !units.contains(&unit)) {
            return;
        }
        let position = self.root.position;
        let marks = position.geometry.members(unit, position.options(unit));
        let nets: Option<Vec<&Net>> = marks.map(|mark| self.net(Fact::of(mark, true))).collect();
        if let Some(nets) = nets {
            self.compare(&nets, kind, Some(unit));
        }
    }

    /// Enters every fact that all the nets have.
    fn compare(&mut self, nets: &[&'a Net], kind: usize, unit: Option<Unit>) {
        let numbering = self.root.numbering;
        let mut ends = Vec::new();
        let known =
            &nets[0].nodes[..nets[0].nodes.len() - usize::from(nets[0].contradiction.is_some())];
        let mut common = Vec::new();
        for (index, node) in known.iter().enumerate() {
            let number = numbering.of(node.fact);
            if nets[1..].iter().fold(true, |is_in_all, net| is_in_all & net.find(number).is_some())
            {
                common.push((index, node.fact));
            }
        }
        common.order_by(|(_, fact)| !fact.is_true);
        for (index, fact) in common {
            ends.clear();
            ends.push((nets[0], index));
            ends.extend(
                nets[1..].iter().filter_map(|&net| Some((net, net.find(numbering.of(fact))?))),
            );
            self.enter(fact, &ends, kind, unit);
        }
    }

    fn enter(&mut self, fact: Fact, ends: &[(&Net, usize)], kind: usize, unit: Option<Unit>) {
        let Some(bar) = self.best_chains.bar_for(fact) else { return };
        let depths = ends.iter().map(|&(net, end)| usize::from(net.nodes[end].depth));
        if depths.sum::<usize>() > bar.nodes {
            return;
        }
        let (mut nodes, mut nested) = (0, Vec::new());
        for &(net, end) in ends {
            self.root.count(net, end, &mut nodes, bar.nodes, &mut nested);
        }
        let score = Score::new(grade(self.root.rules, kind).1, nodes, kind);
        self.best_chains.enter_proof_of(fact, score, || {
            let ends = ends.iter().map(|&(net, end)| (net.assumption(), end)).collect();
            Outline { kind, unit, ends }
        });
    }
}

/// The technique, and its rating in tenths before the length counts.
const fn grade(rules: Rules, kind: usize) -> (Technique, usize) {
    match rules {
        Rules::OneDigit => (Technique::Nishio, 75),
        Rules::Static if kind == CELL => (Technique::CellForcingChain, 80),
        Rules::Static => (Technique::RegionForcingChain, 80),
        Rules::Dynamic(0) => (Technique::DynamicForcingChain, 85),
        Rules::Dynamic(1) => (Technique::DynamicForcingChainPlus, 90),
        Rules::Dynamic(depth) => (Technique::NestedForcingChain, 85 + 5 * depth),
    }
}

/// Writes out the arguments that win.
struct Writer<'a> {
    root: Root<'a>,
    nets: &'a [Option<Net>],
    /// A net keeps only the gists of its inner findings, so these are found by growing it again.
    told: HashMap<Fact, InnerFindings>,
    meter: &'a Meter<'a>,
}

impl Writer<'_> {
    fn finding(&mut self, outline: &Outline, score: Score) -> Result<Finding, LimitReached> {
        let (argument, chains) = match outline.ends[..] {
            [(assumption, first), (_, last)] if outline.kind == CONTRADICTION => {
                (Argument::Contradiction, vec![self.chain(assumption, &[first, last])?])
            }
            _ => {
                let cases = outline.ends.iter().map(|&(case, end)| self.chain(case, &[end]));
                (Argument::Cases, cases.collect::<Result<_, _>>()?)
            }
        };
        let technique = match grade(self.root.rules, outline.kind).0 {
            Technique::NestedForcingChain if self.root.position.geometry.is_variant => {
                Technique::CaseSplit
            }
            technique => technique,
        };
        Ok(Proof::finding(self.root.position, technique, score, (argument, outline.unit), chains))
    }

    fn chain(&mut self, assumption: Fact, ends: &[usize]) -> Result<Vec<Statement>, LimitReached> {
        let root = self.root;
        let net =
            self.nets[root.numbering.of(assumption)].as_ref().expect("an outline has its nets");
        if !net.has_inner_findings() {
            return Ok(root.statements(net, ends, &[]));
        }
        let inner = match self.told.entry(assumption) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(entry) => {
                entry.insert(root.grow(assumption, &mut root.position.clone(), true, self.meter)?.1)
            }
        };
        Ok(root.statements(net, ends, inner))
    }
}
