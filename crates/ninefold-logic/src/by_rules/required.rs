//! A digit that must be among a rule's cells: because of the rule, or because of a house.

use super::clue::Fit;
use super::matching;
use super::offers::Offers;
use super::subject::Subject;
use super::sum_words::{combinations_left, misplaced, name_sets, ways_in_order};
use crate::Technique;
use crate::finding::{Findings, Searched};
use crate::geometry::CellSet;
use crate::namer::Namer;
use crate::position::{Mark, Position, Unit, bits, has_one};
use ninefold_core::rules::Rule;
use std::rc::Rc;

/// The rule needs the digit, so a cell that sees all its places there cannot have it.
pub(crate) fn by_rules(position: &Position, findings: &mut Findings) -> Searched {
    Offers::gather(position, findings, |book, offers, findings| {
        for subject in book.subjects(position).iter().filter(|own| !own.clue.is_a_house()) {
            let tenths = match subject.clue.combinations {
                Some(_) => match &*subject.clue.fit(position) {
                    Fit { required: 0, .. } => continue,
                    fit if fit.combinations.len() == 1 => 15,
                    _ => 24,
                },
                None => {
                    if subject.open.len() > 2 {
                        findings.meter.spend(1)?;
                    }
                    if subject.open.len() <= 4 { 26 } else { 40 }
                }
            };
            offer(position, subject, Technique::RequiredDigit, tenths, offers);
        }
        Ok(())
    })
}

pub(super) fn offer(
    position: &Position,
    subject: &Rc<Subject>,
    technique: Technique,
    tenths: usize,
    offers: &mut Offers,
) {
    if !offers.wants(tenths) {
        return;
    }
    let fit = subject.clue.fit(position);
    let mut removals: Vec<Mark> = Vec::new();
    for digit in bits(fit.required & !subject.digits_in_clue()) {
        let places =
            subject.open.iter().copied().filter(|&cell| position.has(Mark { cell, digit }));
        for cell in position.geometry.seeing_all(places).iter() {
            if position.has(Mark { cell, digit }) {
                removals.push(Mark { cell, digit });
            }
        }
    }
    let digits = removals.iter().fold(0, |all, mark| all | 1 << mark.digit);
    // Its words leave few cells only these combinations, so a later step must not find more.
    let clue = &subject.clue;
    if !removals.is_empty()
        && !position.is_unseen
        && clue.combinations.is_some()
        && clue.cells.len() <= 3
    {
        removals.extend(clue.dropped(position, &fit.kept_at_a_glance));
    }
    offers.add_if_useful(removals, || {
        subject.finding(position, technique, tenths, move |own, n| reason(own, &fit, digits, n))
    });
}

fn reason(subject: &Subject, fit: &Fit, digits: u32, n: &Namer) -> String {
    let clue = &subject.clue;
    // A hint may need only some of the step's removals.
    let removed = n.removals.iter().fold(0, |all, mark| all | 1 << mark.digit);
    let digits = if n.goal.is_some() && n.before.is_some() { digits & removed } else { digits };
    if digits == 0 {
        return combinations_left(clue, fit, n);
    }
    let mut groups: Vec<(u32, Vec<usize>)> = Vec::new();
    for digit in bits(digits) {
        let places = (0..clue.cells.len()).filter(|&place| fit.masks[place] >> digit & 1 == 1);
        let cells: Vec<usize> = places.map(|place| clue.cells[place]).collect();
        match groups.iter_mut().find(|(_, known)| *known == cells) {
            Some((digits, _)) => *digits |= 1 << digit,
            None => groups.push((1 << digit, cells)),
        }
    }
    let name = |digits: u32| if has_one(digits) { n.veiled() } else { *n }.digits(digits, "and");
    let group = |(digits, cells): (u32, Vec<usize>)| match cells.len() {
        1 => format!("{} in {}", name(digits), n.cells(cells)),
        _ => format!("{} among {}", name(digits), n.cells(cells)),
    };
    let places = groups.into_iter().map(group).collect::<Vec<_>>().join(", and ");
    let end = format!("{places}.");
    // With the letter in its conclusion, the digit itself in the list would seem to be another.
    let n = &if Namer::has_secret(&end) { n.veiled() } else { *n };
    let ways = match subject.rule(n.geometry) {
        Some(Rule::Quadruple(_)) => return format!("That puts {end}"),
        _ if clue.combinations.is_some() => Some(combinations_left(clue, fit, n)),
        _ => ways_in_order(clue, fit, n),
    };
    match ways {
        Some(ways) if fit.combinations.len() == 1 => format!("{ways} That puts {end}"),
        Some(ways) => format!("{ways} Each of those puts {end}"),
        None => format!("With the candidates left, every way to fill its cells puts {end}"),
    }
}

/// A house has all its places for a digit in a cage, so combinations without that digit go.
pub(crate) fn by_houses(position: &Position, findings: &mut Findings) -> Searched {
    Offers::gather(position, findings, |book, offers, _| {
        let subjects = book.subjects(position);
        for subject in subjects.iter().filter(|own| own.clue.combinations.is_some()) {
            let fit = subject.clue.fit(position);
            if fit.combinations.len() < 2 {
                continue;
            }
            let mut houses: Vec<usize> =
                subject.open.iter().flat_map(|&cell| position.geometry.houses_of(cell)).collect();
            houses.retain(|&house| position.geometry.is_whole(house));
            houses.sort_unstable();
            houses.dedup();
            for house in houses {
                offer_confined(position, subject, &fit, house, offers);
            }
        }
        Ok(())
    })
}

fn offer_confined(
    position: &Position,
    subject: &Rc<Subject>,
    fit: &Rc<Fit>,
    house: usize,
    offers: &mut Offers,
) {
    let own: CellSet = subject.open.iter().copied().collect();
    let mut inside = 0;
    let mut outside = 0;
    for &cell in position.geometry.cells(house) {
        *if own.contains(cell) { &mut inside } else { &mut outside } |= position.masks[cell];
    }
    let digits = inside & !outside & !fit.required;
    if digits == 0 {
        return;
    }
    let sets: Vec<u32> =
        fit.combinations.iter().copied().filter(|set| digits & !set == 0).collect();
    let mut kept = matching::kept_by(&fit.masks, &sets);
    // What does not fit the cage anyway is for a simpler step.
    kept.iter_mut().zip(&fit.kept).for_each(|(kept, fitting)| *kept |= !fitting);
    offers.add_if_useful(subject.clue.dropped(position, &kept), || {
        let fit = fit.clone();
        let finding = subject.finding(position, Technique::ConfinedDigit, 27, move |own, n| {
            let all = combinations_left(&own.clue, &fit, n);
            let digits = n.the_digits(digits);
            let only = format!("In {}, {digits} can only go in these cells", n.house(house));
            let left = name_sets(&own.clue, &sets, "or", n);
            let misplaced = misplaced(&own.clue, &fit.masks, &sets, &kept, n);
            format!("{all} {only}, which leaves {left}.{misplaced}")
        });
        let units = bits(digits).map(|digit| Unit::Places { house, digit });
        finding.in_houses([house]).resting_on(position, units)
    });
}
