//! Short chains on one digit that players know by their shapes.

use crate::logic::Technique;
use crate::logic::finding::{Finding, Findings, Searched};
use crate::logic::position::{Position, Unit, bits, has_two};

const COLUMNS: std::ops::Range<usize> = 9..18;
const ROWS: std::ops::Range<usize> = 18..27;

/// A line with two places for a digit. Each is listed from both ends.
#[derive(Clone, Copy)]
struct Pair {
    house: usize,
    near: usize,
    far: usize,
}

fn pairs(position: &Position, digit: usize, lines: std::ops::Range<usize>) -> Vec<Pair> {
    let both_ways = |house: usize| {
        let cells: Vec<usize> =
            position.geometry.cells_at(house, position.places(house)[digit]).collect();
        [(cells[0], cells[1]), (cells[1], cells[0])].map(|(near, far)| Pair { house, near, far })
    };
    lines.filter(|&house| has_two(position.places(house)[digit])).flat_map(both_ways).collect()
}

/// Two pairs whose near ends share `joint`, so that one of the far ends must be the digit.
fn add_joined(
    position: &Position,
    technique: Technique,
    digit: usize,
    [a, b]: [Pair; 2],
    joint: usize,
    findings: &mut Findings,
) -> Searched {
    let victims = position.geometry.common_peers([a.far, b.far]) & !(1 << a.near | 1 << b.near);
    findings.add_if_useful(position.marks_in(bits(victims), 1 << digit), || {
        let finding = Finding::new(technique, 60, move |n| {
            let digit = n.digit(digit);
            let [first, second] = [a, b].map(|pair| format!("{} must have its {digit} in {}", n.house(pair.house), n.any_of([pair.near, pair.far])));
            format!("Here {first}, and {second}. {} are both in {}, so only one of them can be {digit}. Then {} is {digit}, which rules it out of any cell that sees both.", n.cells([a.near, b.near]), n.house(joint), n.any_of([a.far, b.far]))
        });
        finding.in_houses([a.house, b.house]).resting_on(position, [a, b].map(|pair| Unit::Places { house: pair.house, digit }))
    })
}

pub(in crate::logic) fn skyscrapers(position: &Position, findings: &mut Findings) -> Searched {
    for (digit, (lines, crossing_seat)) in
        (0..9).flat_map(|digit| [(digit, (ROWS, 2)), (digit, (COLUMNS, 1))])
    {
        let (pairs, crossing) = (pairs(position, digit, lines), |cell: usize| {
            position.geometry.seats[cell][crossing_seat].house
        });
        for (&a, &b) in pairs.iter().flat_map(|a| pairs.iter().map(move |b| (a, b))) {
            if a.house < b.house
                && crossing(a.near) == crossing(b.near)
                && crossing(a.far) != crossing(b.far)
            {
                add_joined(
                    position,
                    Technique::Skyscraper,
                    digit,
                    [a, b],
                    crossing(a.near),
                    findings,
                )?;
            }
        }
    }
    Ok(())
}

pub(in crate::logic) fn kites(position: &Position, findings: &mut Findings) -> Searched {
    let box_of = |cell: usize| position.geometry.seats[cell][0].house;
    for digit in 0..9 {
        let (rows, columns) = (pairs(position, digit, ROWS), pairs(position, digit, COLUMNS));
        for (&a, &b) in rows.iter().flat_map(|a| columns.iter().map(move |b| (a, b))) {
            let joint = box_of(a.near);
            if a.near != b.near
                && box_of(b.near) == joint
                && box_of(a.far) != joint
                && box_of(b.far) != joint
            {
                add_joined(position, Technique::TwoStringKite, digit, [a, b], joint, findings)?;
            }
        }
    }
    Ok(())
}

pub(in crate::logic) fn empty_rectangles(position: &Position, findings: &mut Findings) -> Searched {
    let geometry = position.geometry;
    for (digit, (lines, own_seat, crossing_seat)) in
        (0..9).flat_map(|digit| [(digit, (ROWS, 1, 2)), (digit, (COLUMNS, 2, 1))])
    {
        let (cells, line) = (position.cells_with(digit), |cell: usize, seat: usize| {
            geometry.seats[cell][seat].house
        });
        for pair in pairs(position, digit, lines) {
            // The hinge is where the two lines that hold all of a box's candidates cross.
            let arm = line(pair.near, crossing_seat);
            for &hinge in geometry.cells(arm) {
                let (house, other_arm) = (line(hinge, 0), line(hinge, own_seat));
                let [in_box, along, across, far_line] =
                    [house, arm, other_arm, line(pair.far, crossing_seat)]
                        .map(|h| geometry.house_sets[h]);
                let inside = cells & in_box;
                let is_apart = in_box & (geometry.house_sets[pair.house] | far_line) == 0;
                if !is_apart
                    || inside & !(along | across) != 0
                    || inside & !along == 0
                    || inside & !across == 0
                {
                    continue;
                }
                findings.add_if_useful(position.marks_in(bits(across & far_line), 1 << digit), || {
                    let finding = Finding::new(Technique::EmptyRectangle, 61, move |n| {
                        let ([house, arm, other_arm, line], digit) = ([house, arm, other_arm, pair.house].map(|h| n.house(h)), n.digit(digit));
                        let (near, far) = (n.cell(pair.near), n.cell(pair.far));
                        format!("In {house}, {digit} can only go in {arm} or {other_arm}. In {line}, it must go in {near} or {far}. If {near} is {digit}, the box must have its {digit} in {other_arm}. If not, {far} is {digit}. The cell of {other_arm} that sees {far} loses either way.")
                    });
                    finding.in_houses([house, pair.house]).resting_on(position, [house, pair.house].map(|house| Unit::Places { house, digit }))
                })?;
            }
        }
    }
    Ok(())
}
