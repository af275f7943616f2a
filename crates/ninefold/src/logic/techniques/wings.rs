//! Small patterns of cells with two or three candidates, of which one must be a certain digit.

use crate::logic::Technique;
use crate::logic::finding::{Finding, Findings, Searched};
use crate::logic::position::{Position, Unit, bits, has_one, has_two, lowest};

fn two_candidate_cells(position: &Position) -> u128 {
    (0..81).map(|cell| u128::from(has_two(position.masks[cell])) << cell).sum()
}

/// The XY-Wing has a pivot with two candidates, and the XYZ-Wing one with three.
pub(in crate::logic) fn pivoted<const PIVOT_SIZE: u32>(
    position: &Position,
    findings: &mut Findings,
) -> Searched {
    let (geometry, masks, pairs) =
        (position.geometry, &position.masks, two_candidate_cells(position));
    let (technique, rating) =
        if PIVOT_SIZE == 2 { (Technique::XyWing, 42) } else { (Technique::XyzWing, 44) };
    for pivot in (0..81).filter(|&cell| masks[cell].count_ones() == PIVOT_SIZE) {
        let wings = bits(geometry.peers[pivot] & pairs);
        for (first, second) in
            wings.clone().flat_map(|a| wings.clone().filter(move |&b| b > a).map(move |b| (a, b)))
        {
            let shared = masks[first] & masks[second];
            let own = masks[first] ^ masks[second];
            if !has_one(shared) || masks[pivot] != if PIVOT_SIZE == 2 { own } else { own | shared }
            {
                continue;
            }
            let holders = [first, second, pivot];
            let victims = geometry.common_peers(holders[..PIVOT_SIZE as usize].iter().copied());
            let (x, y, z) =
                (lowest(masks[first] & own), lowest(masks[second] & own), lowest(shared));
            findings.add_if_useful(position.marks_in(bits(victims), shared), || {
                let finding = Finding::new(technique, rating, move |n| {
                    let ([a, b, p], [x, y, z]) = (holders.map(|cell| n.cell(cell)), [x, y, z].map(|digit| n.digit(digit)));
                    let options = if PIVOT_SIZE == 2 { format!("{x} or {y}") } else { format!("{x}, {y} or {z}") };
                    let holders = n.any_of(holders[..PIVOT_SIZE as usize].iter().copied());
                    format!("The pivot {p} is {options}. If it is {x}, {a} must be {z}. If it is {y}, {b} must be {z}. In every case {holders} is {z}, which rules {z} out of any cell that sees them all.")
                });
                finding.resting_on(position, [pivot, first, second].map(Unit::Cell))
            })?;
        }
    }
    Ok(())
}

pub(in crate::logic) fn w_wings(position: &Position, findings: &mut Findings) -> Searched {
    let (geometry, masks, pairs) =
        (position.geometry, &position.masks, bits(two_candidate_cells(position)));
    let twins = pairs.clone().flat_map(|a| {
        pairs.clone().filter(move |&b| b > a && masks[a] == masks[b]).map(move |b| (a, b))
    });
    for (first, second) in twins {
        for digit in bits(masks[first]) {
            let (other, seen) =
                (masks[first] & !(1 << digit), geometry.peers[first] | geometry.peers[second]);
            let is_bridge = |&house: &usize| {
                let places = position.places(house)[digit];
                has_two(places)
                    && geometry
                        .cells_at(house, places)
                        .all(|cell| seen & 1 << cell != 0 && cell != first && cell != second)
            };
            let Some(house) = position.houses().find(is_bridge) else { continue };
            let places = position.places(house)[digit];
            findings.add_if_useful(position.marks_in(bits(geometry.common_peers([first, second])), other), || {
                let finding = Finding::new(Technique::WWing, 61, move |n| {
                    let (twins, ends) = (n.cells([first, second]), n.any_of(n.geometry.cells_at(house, places)));
                    let (x, y) = (n.digit(digit), n.digit(lowest(other)));
                    format!("{twins} both allow only {x} and {y}. In {}, {x} must go in {ends}, and each of those sees one of the two. The two cannot both be {x}, so one is {y}, which rules {y} out of any cell that sees both.", n.house(house))
                });
                finding.in_houses([house]).resting_on(position, [Unit::Cell(first), Unit::Cell(second), Unit::Places { house, digit }])
            })?;
        }
    }
    Ok(())
}
