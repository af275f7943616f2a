//! Short chains on one digit that players know by their shapes.

use crate::Technique;
use crate::finding::{Finding, Findings, Searched};
use crate::geometry::Geometry;
use crate::namer::Namer;
use crate::position::{Position, Unit, has_two};
use std::ops::Range;

// A cell's seats.
const BOX: usize = 0;
const ROW: usize = 1;
const COLUMN: usize = 2;

/// The rows and then the columns, each with a cell's seat in such a line and in a crossing one.
fn directions(geometry: &Geometry) -> [(Range<usize>, usize, usize); 2] {
    [(geometry.rows(), ROW, COLUMN), (geometry.columns(), COLUMN, ROW)]
}

/// A line with two places for a digit. Each is listed from both ends.
#[derive(Clone, Copy)]
struct Pair {
    house: usize,
    near: usize,
    far: usize,
}

fn pairs(position: &Position, digit: usize, lines: Range<usize>) -> Vec<Pair> {
    let both_ways = |house: usize| {
        let cells: Vec<usize> =
            position.geometry.cells_at(house, position.places(house)[digit]).collect();
        [(cells[0], cells[1]), (cells[1], cells[0])].map(|(near, far)| Pair { house, near, far })
    };
    lines.filter(|&house| has_two(position.places(house)[digit])).flat_map(both_ways).collect()
}

fn each_with<'a>(firsts: &'a [Pair], seconds: &'a [Pair]) -> impl Iterator<Item = [Pair; 2]> {
    firsts.iter().flat_map(move |&a| seconds.iter().map(move |&b| [a, b]))
}

/// Two pairs whose near ends share `joint`, so that one of the far ends must be the digit.
#[derive(Clone, Copy)]
struct Joined {
    digit: usize,
    pairs: [Pair; 2],
    joint: usize,
}

impl Joined {
    fn reason(self, n: &Namer) -> String {
        let [a, b] = self.pairs;
        let digit = n.digit(self.digit);
        let [first, second] = self.pairs.map(|pair| {
            let places = n.any_of([pair.near, pair.far]);
            format!("{} must have its {digit} in {places}", n.house(pair.house))
        });
        format!(
            "Here {first}, and {second}. {} are both in {}, so only one of them can be {digit}. \
             Then {} is {digit}, which rules it out of any cell that sees both.",
            n.cells([a.near, b.near]),
            n.house(self.joint),
            n.any_of([a.far, b.far])
        )
    }

    fn notation(self, n: &Namer) -> String {
        let [a, b] = self.pairs;
        let [first, second, third, last] =
            [a.far, a.near, b.near, b.far].map(|cell| n.eureka_node(self.digit, [cell]));
        format!("{first} = {second} - {third} = {last}")
    }

    fn add(self, position: &Position, technique: Technique, findings: &mut Findings) -> Searched {
        let Self { digit, pairs: [a, b], .. } = self;
        let near_ends = [a.near, b.near].into_iter().collect();
        let victims = position.geometry.seeing_all([a.far, b.far]) - near_ends;
        findings.add_if_useful(position.marks_in(victims.iter(), 1 << digit), || {
            Finding::new(technique, 60, move |n| self.reason(n))
                .with_notation(move |n| self.notation(n))
                .in_houses([a.house, b.house])
                .resting_on(position, [a, b].map(|pair| Unit::Places { house: pair.house, digit }))
        })
    }
}

pub(crate) fn skyscrapers(position: &Position, findings: &mut Findings) -> Searched {
    let geometry = position.geometry;
    for digit in 0..geometry.side {
        for (lines, _, crossing_seat) in directions(geometry) {
            let crossing = |cell: usize| geometry.seats[cell][crossing_seat].house;
            let all = pairs(position, digit, lines);
            for pairs @ [a, b] in each_with(&all, &all) {
                let joint = crossing(a.near);
                let is_level = crossing(b.near) == joint;
                if a.house < b.house && is_level && crossing(a.far) != crossing(b.far) {
                    Joined { digit, pairs, joint }.add(
                        position,
                        Technique::Skyscraper,
                        findings,
                    )?;
                }
            }
        }
    }
    Ok(())
}

pub(crate) fn kites(position: &Position, findings: &mut Findings) -> Searched {
    let geometry = position.geometry;
    if geometry.boxes().is_empty() {
        return Ok(());
    }
    let box_of = |cell: usize| geometry.seats[cell][BOX].house;
    for digit in 0..geometry.side {
        let rows = pairs(position, digit, geometry.rows());
        let columns = pairs(position, digit, geometry.columns());
        for pairs @ [a, b] in each_with(&rows, &columns) {
            let joint = box_of(a.near);
            let leads_out = box_of(a.far) != joint && box_of(b.far) != joint;
            if a.near != b.near && box_of(b.near) == joint && leads_out {
                Joined { digit, pairs, joint }.add(position, Technique::TwoStringKite, findings)?;
            }
        }
    }
    Ok(())
}

#[derive(Clone, Copy)]
struct EmptyRectangle {
    digit: usize,
    pair: Pair,
    /// The box.
    house: usize,
    /// The two lines that hold all of the box's candidates. The first has the pair's near end.
    arms: [usize; 2],
}

impl EmptyRectangle {
    fn reason(self, n: &Namer) -> String {
        let (house, line) = (n.house(self.house), n.house(self.pair.house));
        let [arm, other_arm] = self.arms.map(|arm| n.house(arm));
        let (near, far) = (n.cell(self.pair.near), n.cell(self.pair.far));
        let (digit, kind) = (n.digit(self.digit), house.kind_and_number().0);
        format!(
            "In {house}, {digit} can only go in {arm} or {other_arm}. In {line}, it must go in \
             {near} or {far}. If {near} is {digit}, the {kind} must have its {digit} in \
             {other_arm}. If not, {far} is {digit}. The cell of {other_arm} that sees {far} loses \
             either way."
        )
    }

    fn notation(self, places: u32, n: &Namer) -> String {
        let cells = n.geometry.cells_at(self.house, places);
        let (along, across) = cells.partition(|&cell| n.geometry.is_in(cell, self.arms[0]));
        let nodes: [Vec<usize>; 4] = [vec![self.pair.far], vec![self.pair.near], along, across];
        let [far, near, along, across] = nodes.map(|cells| n.eureka_node(self.digit, cells));
        format!("{far} = {near} - {along} = {across}")
    }

    /// `far_line` crosses the pair at its far end.
    fn add(self, position: &Position, far_line: usize, findings: &mut Findings) -> Searched {
        let (geometry, digit) = (position.geometry, self.digit);
        let places = position.places(self.house)[digit];
        let [along, across] = self.arms.map(|arm| geometry.overlap(self.house, arm));
        let needs_both_arms = places & !along != 0 && places & !across != 0;
        let is_apart = |line: usize| !geometry.area(self.house).meets(geometry.area(line));
        if places & !(along | across) != 0 || !needs_both_arms {
            return Ok(());
        }
        if !is_apart(self.pair.house) || !is_apart(far_line) {
            return Ok(());
        }
        let victim = geometry.area(self.arms[1]) & geometry.area(far_line);
        findings.add_if_useful(position.marks_in(victim.iter(), 1 << digit), || {
            let houses = [self.house, self.pair.house];
            Finding::new(Technique::EmptyRectangle, 61, move |n| self.reason(n))
                .with_notation(move |n| self.notation(places, n))
                .in_houses(houses)
                .resting_on(position, houses.map(|house| Unit::Places { house, digit }))
        })
    }
}

pub(crate) fn empty_rectangles(position: &Position, findings: &mut Findings) -> Searched {
    let geometry = position.geometry;
    if geometry.boxes().is_empty() {
        return Ok(());
    }
    let house_of = |cell: usize, seat: usize| geometry.seats[cell][seat].house;
    for digit in 0..geometry.side {
        for (lines, own_seat, crossing_seat) in directions(geometry) {
            for pair in pairs(position, digit, lines) {
                let arm = house_of(pair.near, crossing_seat);
                // The hinge is where the arms cross.
                for &hinge in geometry.cells(arm) {
                    let (house, arms) = (house_of(hinge, BOX), [arm, house_of(hinge, own_seat)]);
                    let rectangle = EmptyRectangle { digit, pair, house, arms };
                    rectangle.add(position, house_of(pair.far, crossing_seat), findings)?;
                }
            }
        }
    }
    Ok(())
}
