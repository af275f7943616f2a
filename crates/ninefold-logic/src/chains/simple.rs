//! Chains and cycles in which each link follows from the one before it alone.

use super::best_chains::{BestChains, Score};
use super::proof::{Proof, Reason, Statement};
use super::web::{Cycles, Links, Marks, Spread, Web};
use super::{Fact, Via};
use crate::finding::{Finding, Findings, Searched};
use crate::position::{Mark, Position, Unit, bits, flag, has_several, has_two, lowest};
use crate::{Argument, Technique};

/// The links that a search may use, with the ratings and tie-breaks that go with them.
#[derive(Clone, Copy)]
struct Style {
    links: Links,
    cycle: (Technique, usize),
    chain: Option<(Technique, usize)>,
    kind: usize,
}

const STYLES: [Style; 3] = [
    Style {
        links: Links { within_cells: false, strong_in_houses: true },
        cycle: (Technique::XCycle, 65),
        chain: Some((Technique::XChain, 66)),
        kind: 2,
    },
    Style {
        links: Links { within_cells: true, strong_in_houses: false },
        cycle: (Technique::YCycle, 65),
        chain: None,
        kind: 3,
    },
    Style {
        links: Links::ALL,
        cycle: (Technique::MixedCycle, 70),
        chain: Some((Technique::ForcingChain, 70)),
        kind: 4,
    },
];

#[derive(Clone, Copy)]
struct Node {
    fact: Fact,
    via: Via,
    parent: u16,
    /// The nodes from the assumption to here.
    length: u16,
}

/// The candidates that are worth a search in one style.
#[derive(Clone, Copy)]
struct Leads {
    /// Those that have a strong link.
    linked: Marks,
    /// Those that a chain may refute, and beat the bar.
    refuted: Marks,
    /// No chain has fewer strong links, and no cycle that removes something.
    fewest_links: usize,
}

fn has(marks: &Marks, fact: Fact) -> bool {
    marks[fact.digit as usize] & flag(fact.cell) != 0
}

/// A chain or a cycle, before it is written out.
struct Outline {
    technique: Technique,
    argument: Argument,
    links: Vec<(Fact, Via)>,
}

impl Outline {
    fn finding(self, position: &Position, score: Score) -> Finding {
        let statement = |(index, (fact, via)): (usize, (Fact, Via))| {
            let Mark { cell, digit } = fact.mark();
            let rule = match via {
                Via::Cell => Reason::Unit(Unit::Cell(cell)),
                Via::House(house) => Reason::Unit(Unit::Places { house: house.into(), digit }),
                Via::Assumption | Via::Tie | Via::Inner(_) => Reason::Assumption,
            };
            Statement { fact, rule, parents: index.checked_sub(1).into_iter().collect() }
        };
        let chain = self.links.into_iter().enumerate().map(statement).collect();
        Proof::finding(position, self.technique, score, (self.argument, None), vec![chain])
    }
}

struct Searcher<'a> {
    position: &'a Position<'a>,
    style: Style,
    leads: Leads,
    cells: Marks,
    /// A breadth-first tree. False nodes without a strong link lead nowhere, and are left out.
    nodes: Vec<Node>,
    seen_true: Marks,
    unseen_false: Marks,
    best_chains: BestChains<'a, Outline>,
}

pub(crate) fn find(position: &Position, findings: &mut Findings) -> Searched {
    findings.meter.spend(1)?;
    let web = Web::new(position);
    // A useful chain or cycle of any style implies a mixed chain, so that kind is looked for first.
    let mut mixed = web.as_ref().map(|web| web.spread(Links::ALL));
    let mut refuted = None;
    if let Some(spread) = &mut mixed {
        refuted = refute(spread, findings.wants_all, |_| true);
        if refuted.is_none() {
            return Ok(());
        }
    }
    let cells = std::array::from_fn(|digit| position.cells_with(digit));
    let mut searcher = Searcher {
        position,
        style: STYLES[2],
        leads: Leads { linked: cells, refuted: cells, fewest_links: 1 },
        cells,
        nodes: Vec::with_capacity(128),
        seen_true: [0; 9],
        unseen_false: [0; 9],
        best_chains: BestChains::new(position, findings),
    };
    mixed.iter().for_each(|spread| searcher.expect_a_chain(spread));
    for style in STYLES {
        searcher.style = style;
        if !searcher.may_win(2) {
            continue;
        }
        let Some(web) = &web else {
            searcher.search_all(None);
            continue;
        };
        let is_mixed = style.kind == STYLES[2].kind;
        let known = mixed.take_if(|_| is_mixed).zip(refuted);
        if let Some(spread) = searcher.find_leads(web, known, findings.wants_all) {
            searcher.search_all(Some(&spread));
        }
    }
    searcher.best_chains.report(findings, |outline, score| Ok(outline.finding(position, score)))
}

/// Goes as deep as the shortest refutations, or as all of them, while `is_of_use` accepts the depth.
fn refute(
    spread: &mut Spread,
    wants_all: bool,
    is_of_use: impl Fn(usize) -> bool,
) -> Option<Marks> {
    while is_of_use(spread.depth + 1) {
        let may_grow = spread.deepen();
        if !may_grow {
            return spread.refuted();
        }
        if !wants_all && let Some(refuted) = spread.refuted() {
            return Some(refuted);
        }
    }
    None
}

impl Searcher<'_> {
    /// Whether a cycle of the style with so many strong links would beat the bar. A chain does worse.
    fn may_win(&self, strong_links: usize) -> bool {
        Score::new(self.style.cycle.1, 2 * strong_links, self.style.kind) < self.best_chains.bar()
    }

    fn a_chain_may_win(&self) -> bool {
        let best = |(_, base)| Score::new(base, 2 * self.leads.fewest_links + 2, self.style.kind);
        self.style.chain.is_some_and(|chain| best(chain) < self.best_chains.bar())
    }

    /// Lowers the bar to the chain that has been seen, so that no search goes deeper than that.
    fn expect_a_chain(&mut self, spread: &Spread) {
        if let Some((_, base)) = self.style.chain {
            self.best_chains.expect_at_most(Score::new(
                base,
                2 * spread.depth + 2,
                self.style.kind,
            ));
        }
    }

    /// `None` if there are none. The spread goes as deep as a cycle that may win.
    fn find_leads<'w>(
        &mut self,
        web: &'w Web,
        known: Option<(Spread<'w>, Marks)>,
        wants_all: bool,
    ) -> Option<Spread<'w>> {
        let (mut spread, refuted) = match known {
            Some(known) => known,
            None => {
                let mut spread = web.spread(self.style.links);
                let refuted = refute(&mut spread, wants_all, |depth| self.may_win(depth))?;
                self.expect_a_chain(&spread);
                (spread, refuted)
            }
        };
        let fewest_links = if wants_all { 1 } else { spread.depth };
        while !wants_all && self.may_win(spread.depth + 1) && spread.deepen() {}
        let refuted = if self.style.chain.is_some() { refuted } else { [0; 9] };
        self.leads = Leads { linked: spread.linked(), refuted, fewest_links };
        Some(spread)
    }

    /// What is known of the cycles that would still beat the bar, if any would.
    fn winning_cycles(&self, spread: &Spread, known: Option<Cycles>) -> Option<Cycles> {
        let deepest = known.as_ref().map_or(spread.depth, |cycles| cycles.depth);
        let depth = (self.leads.fewest_links..=deepest).rfind(|&links| self.may_win(links))?;
        known.filter(|cycles| cycles.depth == depth).or_else(|| Some(spread.cycles_within(depth)))
    }

    /// What a candidate makes true by being false.
    #[inline(always)]
    fn strong_links(&self, fact: Fact) -> impl Iterator<Item = (Fact, Via)> + use<> {
        let (position, Mark { cell, digit }) = (self.position, fact.mark());
        let (mut links, mut count) = ([(fact, Via::Cell); 4], 0);
        if self.style.links.within_cells && has_two(position.masks[cell]) {
            links[0].0 = Fact::new(cell, lowest(position.masks[cell] & !(1 << digit)), true);
            count = 1;
        }
        for seat in
            position.geometry.seats[cell].iter().filter(|_| self.style.links.strong_in_houses)
        {
            let places = position.places(seat.house)[digit];
            if has_two(places) {
                let other =
                    position.geometry.cells(seat.house)[lowest(places & !(1 << seat.place))];
                links[count] = (Fact::new(other, digit, true), Via::House(seat.house as u16));
                count += 1;
            }
        }
        links.into_iter().take(count)
    }

    fn search_all(&mut self, spread: Option<&Spread>) {
        let (masks, leads) = (&self.position.masks, self.leads);
        let can_start = if self.style.links.strong_in_houses { has_several } else { has_two };
        let mut cycles = spread.and_then(|spread| self.winning_cycles(spread, None));
        for cell in (0..81).filter(|&cell| can_start(masks[cell])) {
            for start in bits(masks[cell]).map(|digit| Fact::new(cell, digit, true)) {
                let wants_chain = has(&leads.refuted, start) && self.a_chain_may_win();
                let wants_cycles = spread.is_none_or(|spread| {
                    cycles.as_ref().is_some_and(|cycles| spread.may_be_in(cycles, start.mark()))
                });
                if wants_chain || wants_cycles {
                    self.search(start, wants_chain, wants_cycles);
                    cycles = spread.and_then(|spread| self.winning_cycles(spread, Some(cycles?)));
                }
                // A chain that proves a candidate also refutes what its first link makes true.
                let is_refuted = |(partner, _)| has(&leads.refuted, partner);
                if has(&leads.linked, start)
                    && self.a_chain_may_win()
                    && self.strong_links(start).any(is_refuted)
                {
                    self.search(start.opposite(), true, false);
                }
            }
        }
    }

    fn search(&mut self, start: Fact, mut wants_chain: bool, wants_cycles: bool) {
        let Mark { cell, digit } = start.mark();
        self.nodes.clear();
        self.nodes.push(Node { fact: start, via: Via::Assumption, parent: 0, length: 1 });
        (self.seen_true, self.unseen_false) = ([0; 9], self.leads.linked);
        if start.is_true {
            self.seen_true[digit] |= flag(cell)
        } else {
            self.unseen_false[digit] &= !flag(cell)
        }

        // The candidates that could close a cycle by being true.
        let mut closing = [0_u128; 9];
        for (partner, _) in self.strong_links(start).filter(|_| wants_cycles) {
            closing.iter_mut().for_each(|cells| *cells |= flag(partner.cell));
            closing[partner.mark().digit] |= self.position.geometry.peers[partner.mark().cell];
        }
        let (mut next, mut length, mut is_worth_extending) = (0, 0, true);
        while next < self.nodes.len() && (wants_chain || wants_cycles) {
            let node = self.nodes[next];
            if node.length > length {
                length = node.length;
                let best_base = if wants_cycles {
                    self.style.cycle.1
                } else {
                    self.style.chain.map_or(0, |chain| chain.1)
                };
                let can_win = |more: usize| {
                    Score::new(best_base, usize::from(length) + more, self.style.kind)
                        < self.best_chains.bar()
                };
                if !can_win(1) {
                    return;
                }
                is_worth_extending = can_win(2);
            }
            if node.fact.is_true && start.is_true && next > 0 {
                if closing[usize::from(node.fact.digit)] & flag(node.fact.cell) != 0 {
                    self.close_cycles(next);
                }
                if wants_chain && let Some(via) = self.weak_link(node.fact, start) {
                    wants_chain = false;
                    self.enter_chain(next, start.opposite(), via);
                }
            }
            if node.fact.is_true {
                if is_worth_extending {
                    self.follow_weak_links(next);
                }
            } else if let Some(via) = self.follow_strong_links(next, start.opposite()) {
                return self.enter_chain(next, start.opposite(), via);
            }
            next += 1;
        }
    }

    fn push(&mut self, parent: usize, fact: Fact, via: Via) {
        self.nodes.push(Node {
            fact,
            via,
            parent: parent as u16,
            length: self.nodes[parent].length + 1,
        });
    }

    fn follow_weak_links(&mut self, parent: usize) {
        let (geometry, Mark { cell, digit }) =
            (self.position.geometry, self.nodes[parent].fact.mark());
        let other_digits = if self.style.links.within_cells {
            self.position.masks[cell] & !(1 << digit)
        } else {
            0
        };
        for other in bits(other_digits) {
            if self.unseen_false[other] & flag(cell) != 0 {
                self.unseen_false[other] &= !flag(cell);
                self.push(parent, Fact::new(cell, other, false), Via::Cell);
            }
        }
        for seat in &geometry.seats[cell] {
            let rivals =
                self.unseen_false[digit] & geometry.house_sets[seat.house] & geometry.peers[cell];
            self.unseen_false[digit] &= !rivals;
            bits(rivals).for_each(|rival| {
                self.push(parent, Fact::new(rival, digit, false), Via::House(seat.house as u16))
            });
        }
    }

    /// Stops with the link that leads to `goal`, if there is one.
    fn follow_strong_links(&mut self, parent: usize, goal: Fact) -> Option<Via> {
        for (fact, via) in self.strong_links(self.nodes[parent].fact) {
            if fact == goal {
                return Some(via);
            }
            if self.seen_true[usize::from(fact.digit)] & flag(fact.cell) == 0 {
                self.seen_true[usize::from(fact.digit)] |= flag(fact.cell);
                self.push(parent, fact, via);
            }
        }
        None
    }

    /// How one candidate, being true, makes another false.
    #[inline]
    fn weak_link(&self, from: Fact, to: Fact) -> Option<Via> {
        if from.cell == to.cell {
            return (self.style.links.within_cells && from.digit != to.digit).then_some(Via::Cell);
        }
        let (geometry, [from_cell, to_cell]) =
            (self.position.geometry, [from.cell, to.cell].map(usize::from));
        let sees = from.digit == to.digit && geometry.peers[from_cell] & flag(to_cell) != 0;
        sees.then(|| {
            geometry
                .shared_houses(&[from_cell, to_cell])
                .next()
                .map(|house| Via::House(house as u16))
        })?
    }

    /// From a node back to the assumption.
    fn path(&self, last: usize) -> impl Iterator<Item = Node> + Clone {
        let parent = |node: &Node| (node.length > 1).then(|| self.nodes[usize::from(node.parent)]);
        std::iter::successors(Some(self.nodes[last]), parent)
    }

    fn links(&self, last: usize, ending: &[(Fact, Via)]) -> Vec<(Fact, Via)> {
        let mut links = Vec::with_capacity(usize::from(self.nodes[last].length) + ending.len());
        links.extend(self.path(last).map(|node| (node.fact, node.via)));
        links.reverse();
        links.extend(ending);
        links
    }

    fn enter_chain(&mut self, last: usize, goal: Fact, via: Via) {
        let Some((technique, base)) = self.style.chain else { return };
        let score = Score::new(base, usize::from(self.nodes[last].length) + 1, self.style.kind);
        if self.best_chains.bar_for(goal).is_some_and(|bar| score < bar) {
            let links = self.links(last, &[(goal, via)]);
            let outline = || Outline { technique, argument: Argument::Contradiction, links };
            self.best_chains.enter_proof_of(goal, score, outline);
        }
    }

    /// Looks for a weak link from a true node to a candidate that has a strong link to the start.
    fn close_cycles(&mut self, last: usize) {
        let (start, node) = (self.nodes[0].fact, self.nodes[last]);
        for (partner, closing) in self.strong_links(start) {
            let closer = partner.opposite();
            let Some(via) = self.weak_link(node.fact, closer) else { continue };
            let (technique, base) = self.style.cycle;
            let score = Score::new(base, usize::from(node.length) + 1, self.style.kind);
            if score >= self.best_chains.bar() || self.path(last).any(|node| node.fact == closer) {
                continue;
            }
            let removals =
                self.cycle_removals(self.path(last).map(|node| node.fact).chain([closer]));
            if !removals.is_empty() {
                let links = self.links(last, &[(closer, via), (start, closing)]);
                let outline = || Outline { technique, argument: Argument::Cycle, links };
                self.best_chains.enter(removals, score, outline);
            }
        }
    }

    /// The candidates outside a cycle that see both a true and a false node with their digit.
    fn cycle_removals(&self, facts: impl Iterator<Item = Fact>) -> Vec<Mark> {
        let (mut seen, mut own_cells) = ([[0; 2]; 9], 0_u128);
        for fact in facts {
            seen[fact.mark().digit][usize::from(fact.is_true)] |=
                self.position.geometry.peers[fact.mark().cell];
            own_cells |= flag(fact.cell);
        }
        let mut removals = Vec::new();
        for (digit, [sees_false, sees_true]) in seen.into_iter().enumerate() {
            bits(sees_false & sees_true & self.cells[digit] & !own_cells)
                .for_each(|cell| removals.push(Mark { cell, digit }));
        }
        removals
    }
}
