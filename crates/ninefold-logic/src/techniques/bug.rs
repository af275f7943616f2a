//! The bivalue universal grave: every empty cell has two candidates, and every digit two places in
//! each house. Such a position has no solution or several, so a candidate beyond it must be true.

use crate::Technique;
use crate::finding::{Finding, Findings, Searched};
use crate::namer::Namer;
use crate::position::{Mark, Position, Unit, bits, choose, has_one, has_several, has_two};

/// The candidates without which the position is a grave.
fn extras(position: &Position) -> Option<Vec<Mark>> {
    let units = || {
        position.houses().flat_map(|house| (0..9).map(move |digit| Unit::Places { house, digit }))
    };
    let is_off =
        |position: &Position, unit| position.options(unit) != 0 && !has_two(position.options(unit));
    let mut extras = Vec::new();
    for unit in units().filter(|&unit| is_off(position, unit)) {
        let mut crowded = position
            .geometry
            .members(unit, position.options(unit))
            .filter(|mark| position.masks[mark.cell].count_ones() > 2);
        let first = crowded.next()?;
        if crowded.next().is_none() && !extras.contains(&first) {
            extras.push(first);
        }
    }
    let mut grave = position.clone();
    extras.iter().for_each(|&mark| grave.remove(mark));
    let is_pair = |cell: usize| position.masks[cell] == 0 || has_two(grave.masks[cell]);
    (!extras.is_empty() && (0..81).all(is_pair) && !units().any(|unit| is_off(&grave, unit)))
        .then_some(extras)
}

fn finding(
    position: &Position,
    extras: &[Mark],
    rating: usize,
    consequence: impl Fn(&Namer) -> String + 'static,
) -> Finding {
    let named = extras.to_vec();
    let mut finding = Finding::new(Technique::Bug, rating, move |n| {
        let extras = ninefold_core::words::list(named.iter().map(|mark| format!("{} in {}", n.digit(mark.digit), n.cell(mark.cell))), "or");
        format!("Without {extras}, every empty cell would have two candidates and every digit two places in each house. Such a position never has exactly one solution, so there must be {extras}.{}", consequence(n))
    })
    .resting_on(position, (0..81).map(Unit::Cell));
    finding.pattern = extras.to_vec();
    finding
}

pub(crate) fn find(position: &Position, findings: &mut Findings) -> Searched {
    let Some(extras) = extras(position) else { return Ok(()) };
    let geometry = position.geometry;
    let cells: Vec<usize> =
        bits(extras.iter().fold(0_u128, |set, mark| set | 1 << mark.cell)).collect();
    let digits = extras.iter().fold(0, |set, mark| set | 1 << mark.digit);
    let in_grave = |cell: usize| {
        extras
            .iter()
            .filter(|mark| mark.cell == cell)
            .fold(position.masks[cell], |mask, mark| mask & !(1 << mark.digit))
    };

    if let [cell] = cells[..] {
        return findings.add_if_useful(position.marks_in([cell], !digits), || {
            finding(position, &extras, 56, |_| String::new())
        });
    }
    if has_one(digits) {
        let victims = position.marks_in(bits(geometry.common_peers(cells.iter().copied())), digits);
        findings.add_if_useful(victims, || {
            finding(position, &extras, 57, |_| {
                " That rules the digit out of any cell that sees them all.".into()
            })
        })?;
    }
    let house = geometry.shared_houses(&cells).last();
    if let (&[first, second], Some(house)) = (&cells[..], house) {
        let shared = in_grave(first) & in_grave(second) & !digits;
        let victims = [first, second]
            .into_iter()
            .flat_map(|cell| position.marks_in([cell], in_grave(cell) & !shared));
        findings.add_if_useful(victims.filter(|_| has_one(shared)), || {
            finding(position, &extras, 57, move |n| {
                format!(
                    " In {}, {} must go in one of those two cells as well, which fills both.",
                    n.house(house),
                    n.digits(shared, "or")
                )
            })
        })?;
    }
    if has_several(digits) {
        naked_sets(position, &extras, &cells, digits, findings)
    } else {
        Ok(())
    }
}

/// The cells with extras act as one cell that holds the extra digits.
fn naked_sets(
    position: &Position,
    extras: &[Mark],
    cells: &[usize],
    digits: u32,
    findings: &mut Findings,
) -> Searched {
    let geometry = position.geometry;
    for (size, house) in
        (2..=6).flat_map(|size| geometry.shared_houses(cells).map(move |house| (size, house)))
    {
        let others = || {
            geometry
                .cells(house)
                .iter()
                .map(|cell| if cells.contains(cell) { 0 } else { position.masks[*cell] })
        };
        choose(
            &others().collect::<Vec<_>>(),
            has_several,
            (size - 1, size),
            &mut |places, union| {
                let is_set = union.count_ones() as usize == size && digits & !union == 0;
                let victims = geometry
                    .cells_at(house, 0x1ff & !places)
                    .filter(|cell| is_set && !cells.contains(cell));
                findings.add_if_useful(position.marks_in(victims, union), || {
                    finding(position, extras, 57 + size - 1, move |n| {
                        format!(
                            " With {}, that uses up {} in {}.",
                            n.cells(n.geometry.cells_at(house, places)),
                            n.digits(union, "and"),
                            n.house(house)
                        )
                    })
                })
            },
        )?;
    }
    Ok(())
}
