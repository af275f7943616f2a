//! A chain in words: a line for each strong link, with the weak link that leads to it.

use super::chain::{Chain, Ground, Shape};
use crate::namer::Namer;
use crate::position::{Mark, Unit};
use ninefold_core::sorting::SharedSort;
use ninefold_core::words::list;

pub(super) fn reason(chain: &Chain, victims: &[Mark], namer: &Namer) -> String {
    let teller = Teller { chain, namer };
    let mut text = teller.opening() + "\n";
    for link in 1..chain.grounds.len() {
        text += &format!("  Then {}, {}.\n", teller.weak_link(link), teller.strong_link(link));
    }
    text + &match chain.shape {
        Shape::Open => teller.either_end(victims),
        Shape::Placing => "That is the opposite of what was supposed.".to_owned(),
        Shape::Loop => teller.closing(),
    }
}

struct Teller<'a> {
    chain: &'a Chain,
    namer: &'a Namer<'a>,
}

fn cells(node: &[Mark]) -> impl Iterator<Item = usize> + Clone {
    node.iter().map(|mark| mark.cell)
}

impl Teller<'_> {
    fn digit(&self, node: &[Mark]) -> String {
        self.namer.digit(node[0].digit)
    }

    /// `r1c1 or r1c2 is 5`.
    fn affirmed(&self, node: &[Mark]) -> String {
        format!("{} is {}", self.namer.any_of(cells(node)), self.digit(node))
    }

    /// `r1c1 and r1c2 are not 5`.
    fn denied(&self, node: &[Mark]) -> String {
        let verb = if node.len() == 1 { "is" } else { "are" };
        format!("{} {verb} not {}", self.namer.cells(cells(node)), self.digit(node))
    }

    fn opening(&self) -> String {
        format!("Suppose {}, {}.", self.denied(self.chain.first()), self.strong_link(0))
    }

    /// That the first node of a strong link is false, and why.
    fn weak_link(&self, link: usize) -> String {
        let cause = &self.chain.nodes[2 * link - 1];
        let node = &self.chain.nodes[2 * link];
        self.denied(node) + &self.why_weak(cause, node)
    }

    /// In brackets after a space, or nothing for two digits of one cell.
    fn why_weak(&self, cause: &[Mark], node: &[Mark]) -> String {
        let all_cells: Vec<usize> = cells(cause).chain(cells(node)).collect();
        let house = self.namer.geometry.shared_houses(&all_cells).next();
        if let Some(house) = house.filter(|_| cause[0].digit == node[0].digit) {
            return format!(" (also in {})", self.namer.house(house));
        }
        in_brackets(self.reasons(cause, node))
    }

    /// Each reason that keeps a candidate of one side from one of the other in another cell.
    fn reasons(&self, side: &[Mark], other_side: &[Mark]) -> Vec<String> {
        let mut reasons = Vec::new();
        for &mark in side {
            for &other in other_side.iter().filter(|other| other.cell != mark.cell) {
                let reason = self.namer.why_rivals(mark, other);
                if !reason.is_empty() && !reasons.contains(&reason) {
                    reasons.push(reason);
                }
            }
        }
        reasons
    }

    /// What follows once the first node of a strong link is false.
    fn strong_link(&self, link: usize) -> String {
        let namer = self.namer;
        let gone = self.chain.nodes[2 * link][0].digit;
        let node = &self.chain.nodes[2 * link + 1];
        let digit = self.digit(node);
        match &self.chain.grounds[link] {
            Ground::Unit(Unit::Cell(_)) => format!("so it is {digit}"),
            Ground::Unit(Unit::Places { house, .. }) => {
                let places = namer.any_of(cells(node));
                format!("so {} has its {digit} in {places}", namer.house(*house))
            }
            Ground::Set { cells, digits } => {
                let set = namer.cells(cells.iter().copied());
                let left = namer.digits(digits & !(1 << gone), "and");
                format!("which leaves {set} just {left} to share, so {}", self.affirmed(node))
            }
            Ground::Fish(fish) => {
                let gone = self.chain.nodes[2 * link][0];
                let left = fish.covers.iter().filter(|(_, places)| !places.contains(&gone));
                let left = list(left.map(|&(house, _)| namer.house(house)), "and");
                let bases = list(fish.bases.map(|house| namer.house(house)), "and");
                format!(
                    "which leaves the {digit}s of {bases} just {left}, so {}",
                    self.affirmed(node)
                )
            }
            Ground::JoinedSets(sets) => {
                sets.consequence(self.chain.nodes[2 * link][0], &self.affirmed(node), namer)
            }
            Ground::Rectangle(rectangle) => {
                let (corners, pair) =
                    (namer.cells(rectangle.corners), namer.digits(rectangle.pair, "and"));
                let trap = match rectangle.houses {
                    None => format!("{corners} would hold only {pair}"),
                    Some(houses) => {
                        let houses = list(houses.map(|house| namer.house(house)), "and");
                        format!("{houses} would have their {pair} in {corners}")
                    }
                };
                let way_out = self.affirmed(node);
                format!(
                    "so {way_out}, or else {trap}, which could be swapped for a second solution"
                )
            }
        }
    }

    fn either_end(&self, victims: &[Mark]) -> String {
        let first = self.chain.first();
        let last = self.chain.last();
        let mut rules = self.reasons(&[first, last].concat(), victims);
        rules.retain(|reason| !reason.starts_with("in "));
        let digit = first[0].digit;
        if rules.is_empty() && last.iter().chain(victims).all(|mark| mark.digit == digit) {
            let mut ends = [first, last].concat();
            ends.order();
            ends.dedup();
            let all = if ends.len() == 2 { "both" } else { "them all" };
            let effect = format!("rules {} out of any cell that sees {all}", self.digit(first));
            return format!("In every case {}, which {effect}.", self.affirmed(&ends));
        }
        format!(
            "Either {}, or else {}, and a candidate that is ruled out both ways{} is false.",
            self.affirmed(first),
            self.affirmed(last),
            in_brackets(rules)
        )
    }

    fn closing(&self) -> String {
        let first = self.chain.first();
        let link = self.denied(first) + &self.why_weak(self.chain.last(), first);
        let others = self.chain.nodes[2..].iter().step_by(2).rev();
        let backwards = others.map(|node| self.affirmed(node)).collect::<Vec<_>>().join(", then ");
        let mut text = format!("  Then {link}, which closes a loop.\n");
        text += &format!("If instead {}, it runs backwards: {backwards}. ", self.affirmed(first));
        for (ground, ends) in self.chain.grounds.iter().zip(self.chain.nodes.chunks(2)) {
            if let Ground::Set { cells, digits } = ground {
                let locked = ends.iter().fold(*digits, |left, end| left & !(1 << end[0].digit));
                let set = self.namer.any_of(cells.iter().copied());
                let locked = self.namer.digits(locked, "and");
                text += &format!("Both ways, {locked} must go in {set}. ");
            }
            if let Ground::JoinedSets(sets) = ground {
                text += &sets.rest_in_loop(ends, self.namer);
            }
            if let Ground::Fish(fish) = ground {
                let is_unused =
                    |places: &&Vec<Mark>| !ends.iter().any(|end| places.contains(&end[0]));
                let third = fish.covers.iter().map(|(_, places)| places).find(is_unused);
                text.extend(third.map(|places| format!("Both ways, {}. ", self.affirmed(places))));
            }
        }
        text + "A candidate that is ruled out both ways is false."
    }
}

fn in_brackets(reasons: Vec<String>) -> String {
    if reasons.is_empty() { String::new() } else { format!(" ({})", list(reasons, "and")) }
}
