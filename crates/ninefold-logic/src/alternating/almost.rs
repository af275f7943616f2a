//! Strong links by patterns that are nearly there: an X-Wing, or a deadly rectangle.

use super::chain::Ground;
use crate::Role;
use crate::finding::Finding;
use crate::geometry::Geometry;
use crate::position::{Mark, Position, Unit, bits, has_several};
use crate::techniques::rectangles::in_two_boxes;
use ninefold_core::sorting::SharedSort;

/// A ground with its nodes, of which at most one is false.
pub(super) type Link = (Ground, Vec<Vec<Mark>>);

/// Two lines whose places for a digit lie in three other houses. Two of those have one there.
#[derive(Clone)]
pub(super) struct Fish {
    pub digit: usize,
    pub bases: [usize; 2],
    /// Each house, with the places that count as its own.
    pub covers: Vec<(usize, Vec<Mark>)>,
}

pub(super) fn fish(position: &Position) -> Vec<Link> {
    let geometry = position.geometry;
    let directions = [(geometry.rows(), geometry.columns()), (geometry.columns(), geometry.rows())];
    let mut links = Vec::new();
    for digit in 0..geometry.side {
        for (lines, crossing) in directions.clone() {
            let is_open = |&line: &usize| has_several(position.places(line)[digit]);
            let lines: Vec<usize> = lines.filter(is_open).collect();
            for (index, &first) in lines.iter().enumerate() {
                for &second in &lines[index + 1..] {
                    let fish = Fish { digit, bases: [first, second], covers: Vec::new() };
                    links.extend(fish.each_covering(position, crossing.start));
                }
            }
        }
    }
    links
}

impl Fish {
    pub fn add_evidence(&self, mut finding: Finding, position: &Position) -> Finding {
        for unit in self.units() {
            let places = position.geometry.members(unit, position.options(unit));
            finding = finding.with_set(Role::Base, places).resting_on(position, [unit]);
        }
        let covers = self.covers.iter().map(|(_, places)| places.iter().copied());
        covers.fold(finding, |finding, places| finding.with_set(Role::Cover, places))
    }

    fn units(&self) -> [Unit; 2] {
        self.bases.map(|house| Unit::Places { house, digit: self.digit })
    }

    /// By three crossing lines, or by two and a box.
    fn each_covering(&self, position: &Position, first_crossing: usize) -> Vec<Link> {
        let geometry = position.geometry;
        let mut links = Vec::new();
        for fin_box in geometry.boxes().map(Some).chain([None]) {
            let in_fin = |base| fin_box.map_or(0, |house| geometry.overlap(base, house));
            let places = self.bases.map(|base| position.places(base)[self.digit]);
            let fins = [0, 1].map(|side| places[side] & in_fin(self.bases[side]));
            let bodies = [0, 1].map(|side| places[side] & !fins[side]);
            let marks = |places: [u32; 2]| -> Vec<Mark> {
                let of_side = |side: usize| geometry.members(self.units()[side], places[side]);
                of_side(0).chain(of_side(1)).collect()
            };
            let lines = bodies[0] | bodies[1];
            let has_fin = fins != [0, 0];
            if has_fin != fin_box.is_some() || lines.count_ones() + u32::from(has_fin) != 3 {
                continue;
            }
            let in_line = |line: usize| marks(bodies.map(|body| body & 1 << line));
            let covers = bits(lines).map(|line| (first_crossing + line, in_line(line)));
            let covers: Vec<_> = covers.chain(fin_box.map(|house| (house, marks(fins)))).collect();
            let nodes = covers.iter().map(|(_, node)| node.clone()).collect();
            links.push((Ground::Fish(Self { covers, ..self.clone() }), nodes));
        }
        links
    }
}

/// Four cells that must not end up with just two digits between them.
#[derive(Clone, Copy)]
pub(super) struct Rectangle {
    pub corners: [usize; 4],
    pub pair: u32,
    /// Two houses of which one must have a digit of the pair elsewhere. Without them, the argument
    /// is that a corner must have another digit.
    pub houses: Option<[usize; 2]>,
}

pub(super) fn rectangles(position: &Position) -> Vec<Link> {
    let geometry = position.geometry;
    let mut links = Vec::new();
    for corners in in_two_boxes(geometry) {
        let options = corners.map(|cell| position.digits_of(cell));
        let digits = options.iter().fold(0, |all, own| all | own);
        let could_swap =
            |&digit: &usize| corners.iter().all(|&cell| geometry.could_hold(Mark { cell, digit }));
        let digits = bits(digits).filter(could_swap);
        let pairs = digits
            .clone()
            .flat_map(|a| digits.clone().filter(move |&b| b > a).map(move |b| 1_u32 << a | 1 << b));
        for pair in pairs.filter(|pair| options.iter().all(|own| own & pair != 0)) {
            let sides = (0..3).map(|seat| [0, 3].map(|i| geometry.seats[corners[i]][seat].house));
            for houses in [None].into_iter().chain(sides.map(Some)) {
                let rectangle = Rectangle { corners, pair, houses };
                let splits = rectangle.ways_out(position).map(|all| in_two_nodes(geometry, all));
                links.extend(
                    splits.into_iter().flatten().map(|n| (Ground::Rectangle(rectangle), n)),
                );
            }
        }
    }
    links
}

impl Rectangle {
    pub fn add_evidence(&self, finding: Finding, position: &Position) -> Finding {
        let in_corner = |cell| {
            bits(position.digits_of(cell) & self.pair).map(move |digit| Mark { cell, digit })
        };
        let deadly = self.corners.into_iter().flat_map(in_corner);
        finding.with_set(Role::Deadly, deadly).resting_on(position, self.units())
    }

    fn units(&self) -> Vec<Unit> {
        let places = |house| bits(self.pair).map(move |digit| Unit::Places { house, digit });
        match self.houses {
            None => self.corners.map(Unit::Cell).to_vec(),
            Some(houses) => houses.into_iter().flat_map(places).collect(),
        }
    }

    /// The candidates of which one is true, unless a digit that is placed does their job.
    fn ways_out(&self, position: &Position) -> Option<Vec<Mark>> {
        let Some(houses) = self.houses else {
            return Some(position.marks_in(self.corners, !self.pair).collect());
        };
        let cells = houses.into_iter().flat_map(|house| position.geometry.cells(house)).copied();
        let others = cells.filter(|cell| !self.corners.contains(cell));
        let mut placed = others.clone().filter_map(|cell| position.placed(cell));
        let is_open = !placed.any(|digit| self.pair >> digit & 1 == 1);
        is_open.then(|| position.marks_in(others, self.pair).collect())
    }
}

/// The ways to part candidates into two nodes: by their two digits, or by a house if they have one.
fn in_two_nodes(geometry: &Geometry, marks: Vec<Mark>) -> Vec<Vec<Vec<Mark>>> {
    let part = |is_first: &dyn Fn(&Mark) -> bool| {
        let (first, second): (Vec<Mark>, Vec<Mark>) = marks.iter().partition(|mark| is_first(mark));
        let is_seen = |node: &[Mark]| !geometry.seeing_all(node.iter().map(|m| m.cell)).is_empty();
        (is_seen(&first) && is_seen(&second)).then(|| vec![first, second])
    };
    match marks.iter().fold(0_u32, |digits, mark| digits | 1 << mark.digit).count_ones() {
        1 => {
            let houses = marks.iter().flat_map(|mark| geometry.houses_of(mark.cell));
            let mut parts: Vec<_> =
                houses.filter_map(|house| part(&|mark| geometry.is_in(mark.cell, house))).collect();
            parts.iter_mut().for_each(|nodes| nodes.order());
            parts.order();
            parts.dedup();
            parts
        }
        2 => part(&|mark| mark.digit == marks[0].digit).into_iter().collect(),
        _ => Vec::new(),
    }
}
