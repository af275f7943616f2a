//! Chains and cycles in which each link follows from the one before it alone.

use super::best_chains::{BestChains, Score};
use super::proof::{Proof, Reason, Statement};
use super::{CANDIDATES, Fact, Via, reach};
use crate::logic::finding::{Findings, Searched};
use crate::logic::position::{Mark, Position, Unit, bits, has_several, has_two, lowest};
use crate::logic::{Argument, Technique};

/// The links that a search may use, with the ratings and tie-breaks that go with them.
#[derive(Clone, Copy)]
struct Style {
    within_cells: bool,
    strong_in_houses: bool,
    cycle: (Technique, usize),
    chain: Option<(Technique, usize)>,
    kind: usize,
}

const STYLES: [Style; 3] = [
    Style {
        within_cells: false,
        strong_in_houses: true,
        cycle: (Technique::XCycle, 65),
        chain: Some((Technique::XChain, 66)),
        kind: 2,
    },
    Style {
        within_cells: true,
        strong_in_houses: false,
        cycle: (Technique::YCycle, 65),
        chain: None,
        kind: 3,
    },
    Style {
        within_cells: true,
        strong_in_houses: true,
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

/// What a false candidate makes true.
#[derive(Clone, Copy)]
struct StrongLinks {
    len: usize,
    links: [(Fact, Via); 4],
}

struct Searcher<'a> {
    position: &'a Position<'a>,
    style: Style,
    strong: Vec<StrongLinks>,
    /// For each digit: the cells that have it, and those where it has a strong link.
    cells: [u128; 9],
    linked: [u128; 9],
    /// A breadth-first tree. False nodes without a strong link lead nowhere, and are left out.
    nodes: Vec<Node>,
    seen_true: [u128; 9],
    unseen_false: [u128; 9],
    best_chains: BestChains<'a>,
}

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) -> Searched {
    findings.meter.spend(1)?;
    let mut searcher = Searcher {
        position,
        style: STYLES[0],
        strong: vec![
            StrongLinks { len: 0, links: [(Fact::new(0, 0, true), Via::Cell); 4] };
            CANDIDATES
        ],
        cells: std::array::from_fn(|digit| position.cells_with(digit)),
        linked: [0; 9],
        nodes: Vec::new(),
        seen_true: [0; 9],
        unseen_false: [0; 9],
        best_chains: BestChains::new(position, findings),
    };
    // A useful cycle of any style implies a mixed chain, so without one there is nothing to find.
    let [one_digit, cells_only, mixed] = STYLES;
    let lengths = searcher.refutation_lengths(mixed, findings.wants_all);
    if lengths.iter().any(Option::is_some) {
        let own_lengths = searcher.refutation_lengths(one_digit, findings.wants_all);
        if own_lengths.iter().any(Option::is_some) {
            searcher.search_all(one_digit, &own_lengths);
        }
        searcher.search_all(cells_only, &[]);
        searcher.search_all(mixed, &lengths);
    }
    searcher.best_chains.report(findings)
}

impl Searcher<'_> {
    fn link_up(&mut self, style: Style) {
        let (position, geometry) = (self.position, self.position.geometry);
        (self.style, self.linked) = (style, [0; 9]);
        for Mark { cell, digit } in position.marks() {
            let strong = &mut self.strong[9 * cell + digit];
            strong.len = 0;
            let mut add = |fact, via| {
                strong.links[strong.len] = (fact, via);
                strong.len += 1;
                self.linked[digit] |= 1 << cell;
            };
            if style.within_cells && has_two(position.masks[cell]) {
                add(Fact::new(cell, lowest(position.masks[cell] & !(1 << digit)), true), Via::Cell);
            }
            for seat in geometry.seats[cell].iter().filter(|seat| {
                style.strong_in_houses && has_two(position.places(seat.house)[digit])
            }) {
                let other = geometry.cells(seat.house)
                    [lowest(position.places(seat.house)[digit] & !(1 << seat.place))];
                add(Fact::new(other, digit, true), Via::House(seat.house as u16));
            }
        }
    }

    /// Also lowers the bar to the shortest chain, so that no search goes deeper than that.
    fn refutation_lengths(&mut self, style: Style, wants_all: bool) -> Vec<Option<u16>> {
        self.link_up(style);
        let links_of = |from: usize| {
            let strong = &self.strong[from];
            strong.links[..strong.len]
                .iter()
                .map(move |(to, _)| (from as u16, to.candidate_index() as u16))
        };
        let linked =
            (0..9).flat_map(|digit| bits(self.linked[digit]).map(move |cell| 9 * cell + digit));
        let links: Vec<(u16, u16)> = linked.flat_map(links_of).collect();
        let lengths =
            reach::refutation_lengths(self.position, style.within_cells, &links, wants_all);
        if let Some((&shortest, (_, base))) = lengths.iter().flatten().min().zip(style.chain) {
            self.best_chains.expect_at_most(Score::new(base, shortest.into(), style.kind));
        }
        lengths
    }

    fn search_all(&mut self, style: Style, lengths: &[Option<u16>]) {
        let position = self.position;
        if Score::new(style.cycle.1, 4, style.kind) >= self.best_chains.bar() {
            return;
        }
        self.link_up(style);
        let is_refuted =
            |fact: Fact| lengths.get(fact.candidate_index()).is_some_and(Option::is_some);
        let can_start =
            |mask: u32| if style.strong_in_houses { has_several(mask) } else { has_two(mask) };
        for cell in (0..81).filter(|&cell| can_start(position.masks[cell])) {
            for start in bits(position.masks[cell]).map(|digit| Fact::new(cell, digit, true)) {
                self.search(start, is_refuted(start));
                // A chain that proves a candidate also refutes what its first link makes true.
                let strong = self.strong[start.candidate_index()];
                if strong.links[..strong.len].iter().any(|&(partner, _)| is_refuted(partner)) {
                    self.search(start.opposite(), true);
                }
            }
        }
    }

    fn search(&mut self, start: Fact, mut wants_chain: bool) {
        let Mark { cell, digit } = start.mark();
        self.nodes.clear();
        self.nodes.push(Node { fact: start, via: Via::Assumption, parent: 0, length: 1 });
        (self.seen_true, self.unseen_false) = ([0; 9], self.linked);
        if start.is_true {
            self.seen_true[digit] |= 1 << cell
        } else {
            self.unseen_false[digit] &= !(1 << cell)
        }

        let wants_cycles = start.is_true && self.linked[digit] & 1 << cell != 0;
        // The candidates that could close a cycle by being true.
        let mut closing = [0_u128; 9];
        let strong = &self.strong[start.candidate_index()];
        for (partner, _) in strong.links[..strong.len].iter().filter(|_| wants_cycles) {
            closing.iter_mut().for_each(|cells| *cells |= 1 << partner.cell);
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
                if closing[usize::from(node.fact.digit)] & 1 << node.fact.cell != 0 {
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
        let other_digits =
            if self.style.within_cells { self.position.masks[cell] & !(1 << digit) } else { 0 };
        for other in bits(other_digits) {
            if self.unseen_false[other] & 1 << cell != 0 {
                self.unseen_false[other] &= !(1 << cell);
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
        let index = self.nodes[parent].fact.candidate_index();
        for link in 0..self.strong[index].len {
            let (fact, via) = self.strong[index].links[link];
            if fact == goal {
                return Some(via);
            }
            if self.seen_true[usize::from(fact.digit)] & 1 << fact.cell == 0 {
                self.seen_true[usize::from(fact.digit)] |= 1 << fact.cell;
                self.push(parent, fact, via);
            }
        }
        None
    }

    /// How one candidate, being true, makes another false.
    #[inline]
    fn weak_link(&self, from: Fact, to: Fact) -> Option<Via> {
        if from.cell == to.cell {
            return (self.style.within_cells && from.digit != to.digit).then_some(Via::Cell);
        }
        let (geometry, [from_cell, to_cell]) =
            (self.position.geometry, [from.cell, to.cell].map(usize::from));
        let sees = from.digit == to.digit && geometry.peers[from_cell] & 1 << to_cell != 0;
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

    fn statements(&self, last: usize, ending: &[(Fact, Via)]) -> Vec<Vec<Statement>> {
        let mut links: Vec<(Fact, Via)> =
            self.path(last).map(|node| (node.fact, node.via)).collect();
        links.reverse();
        let statement = |(index, &(fact, via)): (usize, &(Fact, Via))| {
            let Mark { cell, digit } = fact.mark();
            let rule = match via {
                Via::Cell => Reason::Unit(Unit::Cell(cell)),
                Via::House(house) => Reason::Unit(Unit::Places { house: house.into(), digit }),
                Via::Assumption | Via::Tie | Via::Inner(_) => Reason::Assumption,
            };
            Statement { fact, rule, parents: index.checked_sub(1).into_iter().collect() }
        };
        vec![links.iter().chain(ending).enumerate().map(statement).collect()]
    }

    fn enter_chain(&mut self, last: usize, goal: Fact, via: Via) {
        let Some((technique, base)) = self.style.chain else { return };
        let score = Score::new(base, usize::from(self.nodes[last].length) + 1, self.style.kind);
        if self.best_chains.bar_for(goal).is_some_and(|bar| score < bar) {
            let (position, chains) = (self.position, self.statements(last, &[(goal, via)]));
            self.best_chains.enter_proof_of(goal, score, || {
                Proof::finding(position, technique, score, (Argument::Contradiction, None), chains)
            });
        }
    }

    /// Looks for a weak link from a true node to a candidate that has a strong link to the start.
    fn close_cycles(&mut self, last: usize) {
        let (start, node) = (self.nodes[0].fact, self.nodes[last]);
        let strong = self.strong[start.candidate_index()];
        for &(partner, closing) in &strong.links[..strong.len] {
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
                let (position, chains) =
                    (self.position, self.statements(last, &[(closer, via), (start, closing)]));
                self.best_chains.enter(removals, score, || {
                    Proof::finding(position, technique, score, (Argument::Cycle, None), chains)
                });
            }
        }
    }

    /// The candidates outside a cycle that see both a true and a false node with their digit.
    fn cycle_removals(&self, facts: impl Iterator<Item = Fact>) -> Vec<Mark> {
        let (mut seen, mut own_cells) = ([[0; 2]; 9], 0_u128);
        for fact in facts {
            seen[fact.mark().digit][usize::from(fact.is_true)] |=
                self.position.geometry.peers[fact.mark().cell];
            own_cells |= 1 << fact.cell;
        }
        let mut removals = Vec::new();
        for (digit, [sees_false, sees_true]) in seen.into_iter().enumerate() {
            bits(sees_false & sees_true & self.cells[digit] & !own_cells)
                .for_each(|cell| removals.push(Mark { cell, digit }));
        }
        removals
    }
}
