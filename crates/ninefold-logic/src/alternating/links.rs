//! Listing a position's strong links and their nodes, the simplest first.

use super::chain::Ground;
use super::{Kind, almost, joined_sets};
use crate::als::sets::almost_locked_sets;
use crate::position::{Mark, Position, Unit, bits, has_one, has_two};

/// The search takes time by the cube of the nodes, so groups and sets stop here. A 9×9 position
/// has about 500.
const MOST_NODES: usize = 1536;

/// Nodes of which at most one is false, so that any two have a strong link.
pub(super) struct Clique {
    pub ground: Ground,
    pub nodes: Vec<usize>,
}

pub(super) struct Links<'a> {
    position: &'a Position<'a>,
    /// The open candidates. A candidate's number is its index here.
    pub marks: Vec<Mark>,
    /// The number of each cell's first candidate.
    firsts: Vec<usize>,
    /// Each node's candidates.
    pub nodes: Vec<Vec<usize>>,
    /// For each candidate, the nodes that start with it.
    starting: Vec<Vec<usize>>,
    pub cliques: Vec<Clique>,
}

impl<'a> Links<'a> {
    pub fn new(position: &'a Position<'a>, kind: Kind) -> Self {
        let mut marks = Vec::new();
        let mut firsts = Vec::with_capacity(position.masks.len());
        for (cell, &mask) in position.masks.iter().enumerate() {
            firsts.push(marks.len());
            marks.extend(bits(mask).map(|digit| Mark { cell, digit }));
        }
        let starting = vec![Vec::new(); marks.len()];
        let mut links =
            Self { position, marks, firsts, nodes: Vec::new(), starting, cliques: Vec::new() };
        if kind != Kind::OneDigit {
            (0..position.masks.len()).for_each(|cell| links.add_pair(Unit::Cell(cell)));
        }
        if kind != Kind::Cells {
            house_digits(position).for_each(|(house, digit)| {
                links.add_pair(Unit::Places { house, digit });
            });
        }
        if kind >= Kind::Grouped {
            house_digits(position).for_each(|(house, digit)| links.add_groups(house, digit));
        }
        if kind >= Kind::Sets {
            links.add_sets();
        }
        if kind >= Kind::Fish {
            almost::fish(position).into_iter().for_each(|link| links.add_almost(link));
        }
        // Only these links need the solution to be unique, so no other kind has them.
        if kind == Kind::Rectangles {
            almost::rectangles(position).into_iter().for_each(|link| links.add_almost(link));
        }
        if kind == Kind::JoinedSets {
            joined_sets::links(position).into_iter().for_each(|link| links.add_almost(link));
        }
        links
    }

    #[inline]
    pub fn number(&self, Mark { cell, digit }: Mark) -> usize {
        let lower_digits = self.position.masks[cell] & ((1 << digit) - 1);
        self.firsts[cell] + lower_digits.count_ones() as usize
    }

    fn node(&mut self, marks: impl Iterator<Item = Mark>) -> usize {
        let mut numbers: Vec<usize> = marks.map(|mark| self.number(mark)).collect();
        numbers.sort_unstable();
        let known = &mut self.starting[numbers[0]];
        if let Some(&node) = known.iter().find(|&&node| self.nodes[node] == numbers) {
            return node;
        }
        known.push(self.nodes.len());
        self.nodes.push(numbers);
        self.nodes.len() - 1
    }

    /// Links a part of a unit's candidates to the rest.
    fn add_split(&mut self, unit: Unit, part: u32) {
        let geometry = self.position.geometry;
        let halves = [part, self.position.options(unit) & !part];
        let nodes = halves.map(|half| self.node(geometry.members(unit, half)));
        self.cliques.push(Clique { ground: Ground::Unit(unit), nodes: nodes.to_vec() });
    }

    fn add_pair(&mut self, unit: Unit) {
        let options = self.position.options(unit);
        if has_two(options) {
            self.add_split(unit, 1 << options.trailing_zeros());
        }
    }

    /// Splits a digit's places into those in a crossing house, or a single one, and the rest.
    fn add_groups(&mut self, house: usize, digit: usize) {
        let geometry = self.position.geometry;
        let places = self.position.places(house)[digit];
        if places.count_ones() < 3 || self.nodes.len() >= MOST_NODES {
            return;
        }
        let cell_at = |place: usize| geometry.cells(house)[place];
        let overlap = |other| -> u32 {
            let is_shared = |&place: &usize| geometry.is_in(cell_at(place), other);
            bits(places).filter(is_shared).map(|place| 1 << place).sum()
        };
        let mut parts: Vec<u32> = bits(places).map(|place| 1 << place).collect();
        for place in bits(places) {
            let crossing = geometry.houses_of(cell_at(place)).filter(|&other| other != house);
            parts.extend(crossing.map(overlap).filter(|&part| part != places));
        }
        parts.sort_unstable();
        parts.dedup();
        // A group that no cell outside the house sees whole can lead nowhere.
        let leads_out = |group: u32| {
            let seeing = geometry.seeing_all(geometry.cells_at(house, group));
            has_one(group) || !seeing.is_within(geometry.area(house))
        };
        for &part in &parts {
            let rest = places & !part;
            let is_listed = rest < part && parts.contains(&rest);
            if !is_listed && leads_out(rest) {
                self.add_split(Unit::Places { house, digit }, part);
            }
        }
    }

    fn add_almost(&mut self, (ground, nodes): (Ground, Vec<Vec<Mark>>)) {
        if self.nodes.len() < MOST_NODES {
            let nodes = nodes.into_iter().map(|marks| self.node(marks.into_iter())).collect();
            self.cliques.push(Clique { ground, nodes });
        }
    }

    fn add_sets(&mut self) {
        let is_variant = self.position.geometry.is_variant;
        for set in almost_locked_sets(self.position, usize::MAX) {
            // A digit that nothing sees can have no weak link, unless a rule gives it one.
            let shares = set.shares.iter().filter(|share| is_variant || !share.seeing.is_empty());
            if set.size() == 1 || shares.clone().count() < 2 || self.nodes.len() >= MOST_NODES {
                continue;
            }
            let nodes = shares.map(|share| {
                self.node(share.cells.iter().map(|cell| Mark { cell, digit: share.digit }))
            });
            let nodes = nodes.collect();
            let ground = Ground::Set { cells: set.cells.iter().collect(), digits: set.digits };
            self.cliques.push(Clique { ground, nodes });
        }
    }
}

fn house_digits(position: &Position) -> impl Iterator<Item = (usize, usize)> + use<> {
    let side = position.geometry.side;
    position.houses().flat_map(move |house| (0..side).map(move |digit| (house, digit)))
}
