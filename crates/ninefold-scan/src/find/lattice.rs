//! The crossings of one grid, found from each to the next.

use super::lines::Lines;
use crate::point::Point;
use std::collections::{BTreeMap, VecDeque};

/// A side this clear counts as a line. A seed needs the second.
pub(super) const FAINTEST_SIDE: f32 = 0.16;
const CLEAR_SIDE: f32 = 0.2;
/// In cells from the seed. The largest Sudoku has 25, and three grids that touch have 27.
const FURTHEST: i32 = 27;
/// A lattice with this many nodes is not grown again from another of them.
const LARGE: usize = 30;

/// A row and a column, counted from the seed.
pub(super) type Place = [i32; 2];

/// Right, down, left and up.
const STEPS: [Place; 4] = [[0, 1], [1, 0], [0, -1], [-1, 0]];

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub at: Point,
    /// The ways to the next nodes.
    right: Point,
    down: Point,
    /// How clear a line is in each direction of `STEPS`.
    arms: [f32; 4],
}

impl Node {
    pub fn measured(at: Point, right: Point, down: Point, lines: &Lines) -> Self {
        let arms = [(right, down), (down, right), (right * -1.0, down), (down * -1.0, right)];
        Self { at, right, down, arms: arms.map(|(way, across)| lines.side(at, way, across)) }
    }

    pub fn has_four_arms(&self) -> bool {
        self.arms.iter().all(|&arm| arm >= CLEAR_SIDE)
    }

    /// Whether the next nodes in all four directions are crossings too. Along its own lines, a
    /// node has arms whatever their length.
    pub fn has_right_pitch(&self, lines: &Lines) -> bool {
        let is_crossed = |way: Point, across: Point| {
            let at = lines.snap(self.at + way, across, way * 0.6);
            lines.side(at, across, way).min(lines.side(at, across * -1.0, way)) >= CLEAR_SIDE
        };
        [1.0, -1.0].into_iter().all(|sign| {
            is_crossed(self.right * sign, self.down) && is_crossed(self.down * sign, self.right)
        })
    }

    fn is_sure(&self) -> bool {
        self.arms.iter().filter(|&&arm| arm >= CLEAR_SIDE).count() >= 3
    }

    fn is_crossing(&self) -> bool {
        let [right, down, left, up] = self.arms;
        right.max(left) >= FAINTEST_SIDE && down.max(up) >= FAINTEST_SIDE
    }
}

/// Whether a lattice may grow over a place where it sees no line.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Gaps {
    /// A line may be lost in glare or in a fold.
    Crossed,
    /// What lies beyond a gap may be another grid.
    Respected,
}

pub(super) struct Lattice {
    pub nodes: BTreeMap<Place, Node>,
    /// Whether it is large, and most of its nodes have lines in three or four directions.
    is_clear: bool,
    gaps: Gaps,
}

impl Lattice {
    pub fn grow(seed: Node, lines: &Lines, gaps: Gaps) -> Self {
        let mut lattice = Self { nodes: BTreeMap::from([([0, 0], seed)]), is_clear: false, gaps };
        let mut near = VecDeque::from([[0, 0]]);
        let mut far = VecDeque::new();
        while let Some((from, length)) =
            near.pop_front().map(|p| (p, 1)).or_else(|| Some((far.pop_front()?, 2)))
        {
            for direction in 0..4 {
                near.extend(lattice.try_step(from, direction, length, lines));
            }
            if gaps == Gaps::Crossed && length == 1 && lattice.nodes.len() > 6 {
                far.push_back(from);
            }
        }
        let sure = lattice.nodes.values().filter(|node| node.is_sure()).count();
        lattice.is_clear = sure >= LARGE && 5 * sure >= 4 * lattice.nodes.len();
        lattice
    }

    /// Adds the node this many cells on, if there is one, and gives its place.
    fn try_step(
        &mut self,
        from: Place,
        direction: usize,
        length: i32,
        lines: &Lines,
    ) -> Option<Place> {
        let [down, right] = STEPS[direction];
        let place = [from[0] + length * down, from[1] + length * right];
        let start = self.nodes[&from];
        let is_skipping_a_node =
            length > 1 && self.nodes.contains_key(&[from[0] + down, from[1] + right]);
        let is_too_far = place.iter().any(|index| index.abs() > FURTHEST);
        if self.nodes.contains_key(&place) || is_skipping_a_node || is_too_far {
            return None;
        }
        let guess =
            start.at + (start.right * right as f32 + start.down * down as f32) * length as f32;
        let at = lines.snap(guess, start.right, start.down);
        let at = lines.snap(at, start.down, start.right);

        let right = self.way_at(place, at, [0, 1], start.right);
        let down = self.way_at(place, at, [1, 0], start.down);
        let node = Node::measured(at, right, down, lines);
        let way_back = node.arms[(direction + 2) % 4];
        let is_joined = way_back.max(start.arms[direction]) >= FAINTEST_SIDE;
        let is_sure = node.is_sure();
        let may_jump = is_sure && self.gaps == Gaps::Crossed;
        let is_node = node.is_crossing()
            && if length == 1 { is_joined || may_jump } else { is_joined && is_sure };
        is_node.then(|| self.nodes.insert(place, node)).map(|_| place)
    }

    /// The way from a new node to the next, by its known neighbours and the `usual` way.
    fn way_at(&self, place: Place, at: Point, step: Place, usual: Point) -> Point {
        let neighbour = |sign: i32| {
            let node = self.nodes.get(&[place[0] + sign * step[0], place[1] + sign * step[1]])?;
            Some((node.at - at) * sign as f32)
        };
        neighbour(1).or(neighbour(-1)).map_or(usual, |way| usual.towards(way, 0.45))
    }

    /// Whether growing from this seed would give the same lattice again, or a coarser one.
    pub fn explains(&self, seed: &Node) -> bool {
        let is_the_same = |node: &Node| {
            let pitch = node.right.length();
            let ratio = seed.right.length() / pitch;
            let has_its_pitch = ratio > 0.85 && (self.is_clear || ratio < 1.15);
            (node.at - seed.at).length() < 0.2 * pitch && has_its_pitch
        };
        self.nodes.values().any(is_the_same)
    }

    /// Whether there is a line from a place to the next one in `direction`, which is right or down.
    pub fn has_side(&self, place: Place, direction: usize) -> bool {
        let end = [place[0] + STEPS[direction][0], place[1] + STEPS[direction][1]];
        let has_arm = |place, arm: usize| {
            self.nodes.get(&place).is_some_and(|n| n.arms[arm] >= FAINTEST_SIDE)
        };
        has_arm(place, direction) || has_arm(end, direction + 2)
    }

    /// Where a place is, by a plane through the nodes near it. That evens out their errors too.
    pub fn position(&self, place: [f32; 2]) -> Point {
        let mut sum = Point::default();
        let mut total = 0.0;
        for (&[row, column], node) in &self.nodes {
            let [down, right] = [place[0] - row as f32, place[1] - column as f32];
            let weight = (0.7 + down * down + right * right).powi(-4);
            sum = sum + (node.at + node.down * down + node.right * right) * weight;
            total += weight;
        }
        sum * (1.0 / total)
    }
}
