//! A position's nodes with their strong and weak links, as sets of bits.

use super::Kind;
use super::bit_rows::{BitRows, common, insert, intersect, members, remove, unite};
use super::chain::{Chain, Ground, Shape};
use super::links::Links;
use crate::position::{Mark, Position};

/// A chain by its numbers in the graph. Clique `i` joins nodes `2i` and `2i + 1`.
#[derive(Default)]
pub(super) struct Path {
    pub nodes: Vec<usize>,
    pub cliques: Vec<usize>,
}

pub(super) struct Graph<'a> {
    links: Links<'a>,
    /// For each node, the candidates that are false if it is true.
    pub victims: BitRows,
    /// For each node, the nodes that are false if it is true.
    pub weak: BitRows,
    /// For each node, the nodes that are true if it is false.
    pub strong: BitRows,
    /// For each node, the nodes that are true if it is true, by a weak link and a strong one.
    pub implied: BitRows,
    /// For each node, the nodes that have a victim in common with it.
    pub partners: BitRows,
    cliques_of: Vec<Vec<usize>>,
}

impl<'a> Graph<'a> {
    pub fn new(position: &'a Position<'a>, kind: Kind) -> Self {
        let links = Links::new(position, kind);
        let count = links.nodes.len();
        let square = BitRows::new(count, count);
        let mut graph = Self {
            victims: victims_of_nodes(position, &links),
            weak: square.clone(),
            strong: square.clone(),
            implied: square.clone(),
            partners: square,
            cliques_of: vec![Vec::new(); count],
            links,
        };
        graph.link_strongly();
        graph.link_weakly();
        if kind == Kind::OneDigit {
            graph.keep_digits_apart(position.geometry.side);
        }
        for node in 0..count {
            graph.strong.unite_into(&mut graph.implied[node], members(&graph.weak[node]));
        }
        graph
    }

    fn link_strongly(&mut self) {
        for (index, clique) in self.links.cliques.iter().enumerate() {
            for &node in &clique.nodes {
                self.cliques_of[node].push(index);
                clique.nodes.iter().for_each(|&other| insert(&mut self.strong[node], other));
                remove(&mut self.strong[node], node);
            }
        }
    }

    fn link_weakly(&mut self) {
        // For each candidate, the nodes that have it as a victim.
        let mut attackers = BitRows::new(self.candidate_count(), self.node_count());
        for node in 0..self.node_count() {
            members(&self.victims[node]).for_each(|victim| insert(&mut attackers[victim], node));
        }
        for (node, candidates) in self.links.nodes.iter().enumerate() {
            attackers.intersect_into(&mut self.weak[node], candidates);
            attackers.unite_into(&mut self.partners[node], members(&self.victims[node]));
        }
    }

    fn keep_digits_apart(&mut self, side: usize) {
        let mut by_digit = BitRows::new(side, self.node_count());
        (0..self.node_count()).for_each(|node| insert(&mut by_digit[self.digit(node)], node));
        for node in 0..self.node_count() {
            let digit = self.digit(node);
            intersect(&mut self.weak[node], &by_digit[digit]);
        }
    }

    pub const fn node_count(&self) -> usize {
        self.links.nodes.len()
    }

    pub const fn candidate_count(&self) -> usize {
        self.links.marks.len()
    }

    pub fn marks(&self, candidates: impl Iterator<Item = usize>) -> Vec<Mark> {
        candidates.map(|candidate| self.links.marks[candidate]).collect()
    }

    fn digit(&self, node: usize) -> usize {
        self.links.marks[self.links.nodes[node][0]].digit
    }

    pub fn is_single(&self, node: usize) -> bool {
        self.links.nodes[node].len() == 1
    }

    /// Makes `path` a shortest chain from `first` to `last`, by the simplest links. Row `first` of
    /// `layers[i]` has the nodes that `i + 1` strong links reach from it, and the last has `last`.
    pub fn trace(&self, [first, last]: [usize; 2], layers: &[BitRows], path: &mut Path) {
        path.nodes.clear();
        path.cliques.clear();
        let mut node = last;
        for layer in layers[..layers.len() - 1].iter().rev() {
            let earlier = self.strong_links(node).find_map(|(clique, partner)| {
                let cause = common(&self.weak[partner], &layer[first]).next()?;
                Some((clique, partner, cause))
            });
            let (clique, partner, cause) = earlier.expect("a layer follows from the one before");
            path.nodes.extend([node, partner]);
            path.cliques.push(clique);
            node = cause;
        }
        let opening = self.strong_links(node).find(|&(_, partner)| partner == first);
        path.nodes.extend([node, first]);
        path.cliques.push(opening.expect("the first layer has strong links to its start").0);
        path.nodes.reverse();
        path.cliques.reverse();
    }

    /// Each as a clique and the node at its other end, the simplest first.
    fn strong_links(&self, node: usize) -> impl Iterator<Item = (usize, usize)> {
        self.cliques_of[node].iter().flat_map(move |&clique| {
            let others = self.links.cliques[clique].nodes.iter().filter(move |&&n| n != node);
            others.map(move |&other| (clique, other))
        })
    }

    /// The easiest kind of chain that has all the path's links.
    pub fn kind_of(&self, path: &Path) -> Kind {
        let grounds = || path.cliques.iter().map(|&clique| &self.links.cliques[clique].ground);
        if let Some(kind) = grounds().filter_map(Ground::own_kind).max() {
            kind
        } else if !path.nodes.iter().all(|&node| self.is_single(node)) {
            Kind::Grouped
        } else if grounds().all(Ground::is_cell) {
            Kind::Cells
        } else if path.nodes.iter().all(|&node| self.digit(node) == self.digit(path.nodes[0])) {
            Kind::OneDigit
        } else {
            Kind::Mixed
        }
    }

    /// In a loop, either all the even nodes are true or all the odd ones are. Either way each
    /// clique has its one false node in its link, so all its others are true.
    pub fn loop_victims(&self, path: &Path) -> Vec<u64> {
        let [mut victims, of_odd] = [0, 1].map(|parity| {
            let mut victims = self.victims.empty_row();
            self.victims.unite_into(&mut victims, path.nodes[parity..].iter().copied().step_by(2));
            victims
        });
        intersect(&mut victims, &of_odd);
        for (&clique, ends) in path.cliques.iter().zip(path.nodes.chunks(2)) {
            let locked = self.links.cliques[clique].nodes.iter().filter(|n| !ends.contains(n));
            locked.for_each(|&node| unite(&mut victims, &self.victims[node]));
        }
        victims
    }

    pub fn chain(&self, path: &Path, shape: Shape) -> Chain {
        let marks_of = |&node: &usize| self.marks(self.links.nodes[node].iter().copied());
        let ground_of = |&clique: &usize| self.links.cliques[clique].ground.clone();
        Chain {
            nodes: path.nodes.iter().map(marks_of).collect(),
            grounds: path.cliques.iter().map(ground_of).collect(),
            shape,
        }
    }
}

fn victims_of_nodes(position: &Position, links: &Links) -> BitRows {
    let count = links.marks.len();
    let mut rivals = BitRows::new(count, count);
    let mut is_listed = vec![false; count];
    let mut victims = BitRows::new(links.nodes.len(), count);
    for (node, candidates) in links.nodes.iter().enumerate() {
        for &candidate in candidates {
            if !std::mem::replace(&mut is_listed[candidate], true) {
                let row = &mut rivals[candidate];
                position.rivals(links.marks[candidate]).for_each(|r| insert(row, links.number(r)));
            }
        }
        rivals.intersect_into(&mut victims[node], candidates);
    }
    victims
}
