//! Small patterns of cells with two or three candidates, of which one must be a certain digit.

use crate::Technique;
use crate::finding::{Finding, Findings, Searched};
use crate::geometry::CellSet;
use crate::namer::Namer;
use crate::position::{Position, Unit, bits, count, has_one, has_two, lowest};

fn two_candidate_cells(position: &Position) -> CellSet {
    (0..position.masks.len()).filter(|&cell| has_two(position.masks[cell])).collect()
}

fn each_two(cells: &[usize]) -> impl Iterator<Item = [usize; 2]> {
    (1..).zip(cells).flat_map(|(next, &a)| cells[next..].iter().map(move |&b| [a, b]))
}

#[derive(Clone, Copy)]
struct Pivoted {
    pivot: usize,
    wings: [usize; 2],
    /// The digit that each wing shares with the pivot alone.
    own: [usize; 2],
    /// The digit of both wings.
    shared: usize,
    /// Whether the pivot has that digit too.
    is_xyz: bool,
}

impl Pivoted {
    /// The cells of which one has the shared digit.
    fn holders(self) -> impl Iterator<Item = usize> {
        self.wings.into_iter().chain(self.is_xyz.then_some(self.pivot))
    }

    fn reason(self, n: &Namer) -> String {
        let pivot = n.cell(self.pivot);
        let [first, second] = self.wings.map(|cell| n.cell(cell));
        let [x, y] = self.own.map(|digit| n.digit(digit));
        let z = n.digit(self.shared);
        let options = if self.is_xyz { format!("{x}, {y} or {z}") } else { format!("{x} or {y}") };
        format!(
            "The pivot {pivot} is {options}. If it is {x}, {first} must be {z}. If it is {y}, \
             {second} must be {z}. In every case {} is {z}, which rules {z} out of any cell that \
             sees them all.",
            n.any_of(self.holders())
        )
    }

    fn notation(self, n: &Namer) -> String {
        let [x, y] = self.own.map(|digit| 1 << digit);
        let z = 1 << self.shared;
        let opening = n.eureka_in_cell(self.wings[0], z, x);
        if self.is_xyz {
            let rest = n.eureka_cells([self.pivot, self.wings[1]]);
            return format!(
                "{opening} - ({}={}){rest}",
                n.eureka_digits(x),
                n.eureka_digits(y | z)
            );
        }
        let (middle, end) =
            (n.eureka_in_cell(self.pivot, x, y), n.eureka_in_cell(self.wings[1], y, z));
        format!("{opening} - {middle} - {end}")
    }
}

/// The XY-Wing has a pivot with two candidates, and the XYZ-Wing one with three.
pub(crate) fn pivoted<const PIVOT_SIZE: usize>(
    position: &Position,
    findings: &mut Findings,
) -> Searched {
    let (geometry, masks) = (position.geometry, &position.masks);
    let pairs = two_candidate_cells(position);
    let is_xyz = PIVOT_SIZE == 3;
    let (technique, rating) =
        if is_xyz { (Technique::XyzWing, 44) } else { (Technique::XyWing, 42) };
    let mut near = Vec::new();
    for pivot in (0..masks.len()).filter(|&cell| count(masks[cell]) == PIVOT_SIZE) {
        let shared_with_pivot = |cell: usize| masks[cell] & masks[pivot];
        let could_be_a_wing = |&cell: &usize| match is_xyz {
            true => shared_with_pivot(cell) == masks[cell],
            false => has_one(shared_with_pivot(cell)),
        };
        near.clear();
        near.extend((geometry.sight(pivot) & pairs).iter().filter(could_be_a_wing));
        for wings @ [first, second] in each_two(&near) {
            let shared = masks[first] & masks[second];
            let own = masks[first] ^ masks[second];
            if !has_one(shared) || masks[pivot] != if is_xyz { own | shared } else { own } {
                continue;
            }
            let own = wings.map(|cell| lowest(masks[cell] & own));
            let wing = Pivoted { pivot, wings, own, shared: lowest(shared), is_xyz };
            let victims = geometry.seeing_all(wing.holders());
            findings.add_if_useful(position.marks_in(victims.iter(), shared), || {
                Finding::new(technique, rating, move |n| wing.reason(n))
                    .with_notation(move |n| wing.notation(n))
                    .resting_on(position, [pivot, first, second].map(Unit::Cell))
            })?;
        }
    }
    Ok(())
}

#[derive(Clone, Copy)]
struct WWing {
    twins: [usize; 2],
    /// The house with two places for `digit`, each of which sees a twin.
    bridge: usize,
    places: u32,
    digit: usize,
    /// The twins' other digit.
    other: usize,
}

impl WWing {
    fn ends(self, n: &Namer) -> Vec<usize> {
        n.geometry.cells_at(self.bridge, self.places).collect()
    }

    fn reason(self, n: &Namer) -> String {
        let (x, y) = (n.digit(self.digit), n.digit(self.other));
        format!(
            "{} both allow only {x} and {y}. In {}, {x} must go in {}, and each of those sees one \
             of the two. The two cannot both be {x}, so one is {y}, which rules {y} out of any cell \
             that sees both.",
            n.cells(self.twins),
            n.house(self.bridge),
            n.any_of(self.ends(n))
        )
    }

    fn notation(self, n: &Namer) -> String {
        let mut ends = self.ends(n);
        let sees = |twin: usize, end: usize| n.geometry.sight(self.twins[twin]).contains(end);
        if !sees(0, ends[0]) || !sees(1, ends[1]) {
            ends.reverse();
        }
        let (x, y) = (1 << self.digit, 1 << self.other);
        format!(
            "{} - {} = {} - {}",
            n.eureka_in_cell(self.twins[0], y, x),
            n.eureka_node(self.digit, [ends[0]]),
            n.eureka_node(self.digit, [ends[1]]),
            n.eureka_in_cell(self.twins[1], x, y)
        )
    }
}

pub(crate) fn w_wings(position: &Position, findings: &mut Findings) -> Searched {
    let (geometry, masks) = (position.geometry, &position.masks);
    let pairs: Vec<usize> = two_candidate_cells(position).iter().collect();
    let alike = each_two(&pairs).filter(|&[a, b]| masks[a] == masks[b]);
    for twins @ [first, second] in alike {
        let seen = (geometry.sight(first) | geometry.sight(second)) - twins.into_iter().collect();
        for digit in bits(masks[first]) {
            let is_bridge = |&house: &usize| {
                let places = position.places(house)[digit];
                has_two(places) && geometry.cells_at(house, places).all(|cell| seen.contains(cell))
            };
            let Some(bridge) = position.houses().find(is_bridge) else { continue };
            let places = position.places(bridge)[digit];
            let other = lowest(masks[first] & !(1 << digit));
            let wing = WWing { twins, bridge, places, digit, other };
            let victims = geometry.seeing_all(twins);
            findings.add_if_useful(position.marks_in(victims.iter(), 1 << other), || {
                Finding::new(Technique::WWing, 61, move |n| wing.reason(n))
                    .with_notation(move |n| wing.notation(n))
                    .in_houses([bridge])
                    .resting_on(position, twins.map(Unit::Cell))
                    .resting_on(position, [Unit::Places { house: bridge, digit }])
            })?;
        }
    }
    Ok(())
}
