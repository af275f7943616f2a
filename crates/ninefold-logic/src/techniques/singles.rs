//! A cell or a digit with one option left.

use crate::finding::{Finding, Findings, Searched};
use crate::position::{Mark, Position, Unit, has_one, lowest};
use crate::{Rating, Technique};

// The ratings, in tenths.
const IN_A_BOX: usize = 12;
const IN_A_LINE: usize = 15;
const NAKED: usize = 23;
/// A naked single on a mark or a line. The rule does most of the work, and shows where to look.
pub(crate) const UNDER_A_RULE: u8 = 15;

fn rating_of_naked(position: &Position, cell: usize) -> usize {
    if position.geometry.ties.is_under_a_rule(cell) { UNDER_A_RULE.into() } else { NAKED }
}

/// All the singles of the easiest kind that there is, each once, and their rating.
pub(crate) fn easiest(position: &Position, marks: &mut Vec<Mark>) -> Option<Rating> {
    let geometry = position.geometry;
    marks.clear();
    for tenths in [IN_A_BOX, IN_A_LINE, NAKED] {
        let houses = match tenths {
            IN_A_BOX => geometry.boxes(),
            IN_A_LINE => geometry.columns().start..geometry.houses().end,
            _ => 0..0,
        };
        for house in houses {
            for (digit, &places) in position.places(house).iter().enumerate() {
                if has_one(places) {
                    marks.push(Mark { cell: geometry.cells(house)[lowest(places)], digit });
                }
            }
        }
        for (cell, &mask) in position.masks.iter().enumerate().filter(|_| tenths > IN_A_BOX) {
            if has_one(mask) && rating_of_naked(position, cell) == tenths {
                marks.push(Mark { cell, digit: lowest(mask) });
            }
        }
        if !marks.is_empty() {
            marks.sort_unstable();
            marks.dedup();
            return Some(Rating(tenths as u8));
        }
    }
    None
}

/// The rating that allows a hidden single in any house.
pub(crate) const EVERY_HIDDEN: Rating = Rating(IN_A_LINE as u8);

/// Places hidden and naked singles of at most this rating until none is left, without their findings.
pub(crate) fn place_all(position: &mut Position, most: Rating) {
    put_all(position, most, Position::place);
}

/// The same, where `put` fills a cell.
pub(crate) fn put_all<'g>(
    position: &mut Position<'g>,
    most: Rating,
    put: fn(&mut Position<'g>, Mark),
) {
    let (geometry, most) = (position.geometry, usize::from(most.tenths()));
    let houses = match most {
        ..IN_A_BOX => return,
        IN_A_BOX..IN_A_LINE => geometry.boxes(),
        _ => geometry.houses(),
    };
    let takes_naked = most >= if geometry.is_variant { UNDER_A_RULE.into() } else { NAKED };
    let mut has_placed = true;
    while std::mem::take(&mut has_placed) {
        for cell in (0..position.masks.len()).filter(|_| takes_naked) {
            if has_one(position.masks[cell]) && rating_of_naked(position, cell) <= most {
                put(position, Mark { cell, digit: lowest(position.masks[cell]) });
                has_placed = true;
            }
        }
        for house in houses.clone() {
            while let Some(digit) = position.places(house).iter().position(|&all| has_one(all)) {
                let cell = geometry.cells(house)[lowest(position.places(house)[digit])];
                put(position, Mark { cell, digit });
                has_placed = true;
            }
        }
    }
}

pub(crate) fn full_houses(position: &Position, findings: &mut Findings) -> Searched {
    for house in position.houses() {
        let empty_places = position.places(house).iter().fold(0, |all, places| all | places);
        if has_one(empty_places) {
            let cell = position.geometry.cells(house)[lowest(empty_places)];
            let digit = lowest(position.masks[cell]);
            let finding = Finding::new(Technique::FullHouse, 10, move |n| {
                format!(
                    "{} is the last empty cell of {}, which lacks only {}.",
                    n.cell(cell),
                    n.house(house),
                    n.digit(digit)
                )
            });
            findings.add(
                finding
                    .placing(Mark { cell, digit })
                    .in_houses([house])
                    .resting_on(position, [Unit::Cell(cell)]),
            )?;
        }
    }
    Ok(())
}

pub(crate) fn hidden(position: &Position, findings: &mut Findings) -> Searched {
    for house in position.houses() {
        for (digit, &places) in
            position.places(house).iter().enumerate().filter(|(_, places)| has_one(**places))
        {
            let cell = position.geometry.cells(house)[lowest(places)];
            let is_box = house < position.geometry.side;
            let finding = Finding::new(
                Technique::HiddenSingle,
                if is_box { IN_A_BOX } else { IN_A_LINE },
                move |n| {
                    format!(
                        "In {}, the only place left for {} is {}.",
                        n.house(house),
                        n.digit(digit),
                        n.cell(cell)
                    )
                },
            );
            let finding = finding.placing(Mark { cell, digit }).in_houses([house]);
            findings.add(finding.resting_on(position, [Unit::Places { house, digit }]))?;
        }
    }
    Ok(())
}

pub(crate) fn naked(position: &Position, findings: &mut Findings) -> Searched {
    for (cell, &mask) in position.masks.iter().enumerate().filter(|(_, mask)| has_one(**mask)) {
        let digit = lowest(mask);
        let tenths = rating_of_naked(position, cell);
        if tenths > findings.most.tenths().into() {
            continue;
        }
        let finding = Finding::new(Technique::NakedSingle, tenths, move |n| {
            let (digit, cell) = (n.digit(digit), n.cell(cell));
            format!("Every digit but {digit} is ruled out of {cell}.")
        });
        findings
            .add(finding.placing(Mark { cell, digit }).resting_on(position, [Unit::Cell(cell)]))?;
    }
    Ok(())
}
