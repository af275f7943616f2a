//! Rules that tie two cells together, such as dots, clones and non-consecutive neighbours.

use super::offers::Offers;
use super::subject::introduction;
use crate::finding::{Finding, Findings, Searched};
use crate::geometry::Geometry;
use crate::namer::Namer;
use crate::position::{Mark, Position, Unit, bits};
use crate::{Role, Technique};
use ninefold_core::rules::Rule;
use ninefold_core::rules::model::{Model, Supports, reversed};
use std::collections::BTreeMap;

/// The cells that one rule ties to a cell.
pub(super) struct Partners {
    rule: usize,
    cell: usize,
    /// For each of them, what each of the cell's digits allows there.
    others: BTreeMap<usize, Supports>,
}

impl Partners {
    pub fn all(geometry: &Geometry, rule: usize, model: &Model) -> Vec<Self> {
        let mut by_cell: BTreeMap<usize, BTreeMap<usize, Supports>> = BTreeMap::new();
        let mut add = |cell: usize, other: usize, supports: &Supports| {
            let sees = geometry.sight(cell).contains(other);
            let known = by_cell.entry(cell).or_default().entry(other).or_insert(*supports);
            for (digit, allowed) in known.iter_mut().enumerate() {
                *allowed &= supports[digit] & !(u16::from(sees) << digit);
            }
        };
        for relation in &model.relations {
            let backwards = reversed(&relation.supports);
            for &[first, second] in relation.pairs.iter().filter(|[a, b]| a != b) {
                add(first.into(), second.into(), &relation.supports);
                add(second.into(), first.into(), &backwards);
            }
        }
        by_cell.into_iter().map(|(cell, others)| Self { rule, cell, others }).collect()
    }

    /// Each partner with the digits that it may have if the cell has one of these.
    fn allowed_by(&self, digits: u32) -> impl Iterator<Item = (usize, u32)> {
        self.others.iter().map(move |(&other, supports)| {
            (other, bits(digits).fold(0, |all, digit| all | u32::from(supports[digit])))
        })
    }
}

/// Candidates that go with none of a partner's.
pub(crate) fn by_cells(position: &Position, findings: &mut Findings) -> Searched {
    Offers::gather(position, findings, |book, offers, _| {
        for partners in &book.partners {
            let &Partners { rule, cell, .. } = partners;
            let digits = position.digits_of(cell);
            let narrows = |&(other, allowed): &(usize, u32)| position.masks[other] & !allowed != 0;
            let narrowed: Vec<(usize, u32)> = partners.allowed_by(digits).filter(narrows).collect();
            let removals =
                narrowed.iter().flat_map(|&(other, kept)| position.marks_in([other], !kept));
            offers.add_if_useful(removals.collect(), || {
                let technique = match position.geometry.rules.as_slice()[rule] {
                    Rule::Whisper(_) => Technique::Whisper,
                    _ => Technique::PairedCells,
                };
                let words = move |n: &Namer| reason(rule, cell, digits, &narrowed, n);
                Finding::new(technique, 15, words)
                    .by_rules([rule])
                    .with_set(Role::Rule, position.marks_in([cell], digits))
                    .resting_on(
                        position,
                        position.placed(cell).is_none().then_some(Unit::Cell(cell)),
                    )
            });
        }
        Ok(())
    })
}

fn reason(rule: usize, cell: usize, digits: u32, narrowed: &[(usize, u32)], n: &Namer) -> String {
    let all = n.geometry.shape.digits().bits();
    let mut groups: BTreeMap<u32, Vec<usize>> = BTreeMap::new();
    narrowed.iter().for_each(|&(other, allowed)| groups.entry(allowed).or_default().push(other));
    let effect = |(allowed, cells): (u32, Vec<usize>)| {
        let forbidden = all & !allowed;
        if allowed != 0 && allowed.count_ones() <= forbidden.count_ones() + 1 {
            format!("leaves only {} for {}", n.digits(allowed, "or"), n.cells(cells))
        } else {
            format!("does not go with {} in {}", n.digits(forbidden, "or"), n.any_of(cells))
        }
    };
    let effects = groups.into_iter().map(effect).collect::<Vec<_>>().join(", and ");
    let rule = introduction(&n.geometry.rules.as_slice()[rule], n);
    let own = match (all & !digits).count_ones() {
        1 | 2 => format!("is not {}", n.digits(all & !digits, "or")),
        _ => format!("is {}", n.digits(digits, "or")),
    };
    let which = if digits.count_ones() > 1 { "and in every case it" } else { "which" };
    format!("{rule} {} {own}, {which} {effects}.", n.cell(cell))
}

/// Candidates that go with none of a digit's places in a house.
pub(crate) fn by_places(position: &Position, findings: &mut Findings) -> Searched {
    /// No cell has more neighbours than this in a house.
    const MOST_PLACES: u32 = 4;
    Offers::gather(position, findings, |book, offers, _| {
        if book.partners.is_empty() {
            return Ok(());
        }
        for house in position.houses() {
            for (digit, places) in position.places(house).iter().enumerate() {
                if (2..=MOST_PLACES).contains(&places.count_ones()) {
                    offer_places(position, house, digit, offers);
                }
            }
        }
        Ok(())
    })
}

fn offer_places(position: &Position, house: usize, digit: usize, offers: &mut Offers) {
    let geometry = position.geometry;
    let places = position.places(house)[digit];
    let marks = geometry.cells_at(house, places).map(|cell| Mark { cell, digit });
    let rule_between = |place, victim| geometry.ties.rule_between(place, victim);
    let excludes = |place: Mark, victim: Mark| {
        place.cell == victim.cell || rule_between(place, victim).is_some()
    };
    // A cell that sees all the places loses the digit itself by an intersection.
    let near = marks.clone().take(2).flat_map(|place| geometry.ties.excluded_by(place));
    let near = near.flat_map(|(cell, digits)| position.marks_in([cell], digits & !(1 << digit)));
    let removals: Vec<Mark> =
        near.filter(|&victim| marks.clone().all(|place| excludes(place, victim))).collect();
    let mut rules: Vec<usize> = (removals.iter())
        .flat_map(|&victim| marks.clone().filter_map(move |place| rule_between(place, victim)))
        .collect();
    rules.sort_unstable();
    rules.dedup();
    offers.add_if_useful(removals, || {
        let named = rules.clone();
        let words = move |n: &Namer| {
            let all = n.geometry.rules.as_slice();
            let rules: Vec<String> =
                named.iter().map(|&rule| introduction(&all[rule], n)).collect();
            let cells = n.any_of(n.geometry.cells_at(house, places));
            let only = format!("In {}, {} can only go in {cells}", n.house(house), n.digit(digit));
            format!("{} {only}, and each of those rules out the same candidates.", rules.join(" "))
        };
        Finding::new(Technique::PairedCells, 29, words)
            .by_rules(rules)
            .in_houses([house])
            .with_set(Role::Rule, marks)
            .resting_on(position, [Unit::Places { house, digit }])
    });
}
