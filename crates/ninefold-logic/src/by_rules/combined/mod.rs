//! Sums of rules and of houses, added and subtracted until what is left has little to spare.
//!
//! This is how most puzzles of arrows, little killers and equal sums are broken into. The rule of 45
//! is the case with cages alone and few cells left. Set equivalence is the case in which some houses
//! are subtracted from others.

mod combination;
mod search;
mod starts;
mod strain;
mod words;

use super::bounds::Bound;
use super::equation::Equation;
use super::offers::Offers;
use crate::evidence::{Addend, Origin};
use crate::finding::{Finding, Findings, Searched};
use crate::namer::Namer;
use crate::position::{Mark, Position, Unit};
use crate::{Role, Technique};

/// The rating of two sums together, in tenths. Each further one adds a tenth.
pub(crate) const LOWEST: u8 = 73;

/// A sum that holds in every solution, taken some number of times.
#[derive(Clone)]
pub(crate) struct Part {
    source: Source,
    equation: Equation,
    times: i32,
}

#[derive(Clone, Copy, PartialEq)]
enum Source {
    House(usize),
    Rule(usize),
}

/// What the last search found.
#[derive(Default)]
pub(super) struct Known {
    /// How many its position had.
    candidates: usize,
    all: Vec<Vec<Part>>,
}

pub(crate) fn find(position: &Position, findings: &mut Findings) -> Searched {
    Offers::gather(position, findings, |book, offers, findings| {
        if book.sums.is_empty() {
            return Ok(());
        }
        let candidates = position.marks().count();
        let mut known = book.combinations.borrow_mut();
        // The search is slow, and finds much the same until a tenth of the candidates have gone.
        if !(known.candidates * 9 / 10..=known.candidates).contains(&candidates) {
            let all = search::tight_combinations(position, book, findings.meter)?;
            *known = Known { candidates, all };
        }
        known.all.iter().for_each(|parts| offer(position, parts, offers));
        Ok(())
    })
}

/// The same with no new search, for the many positions of a case split.
pub(crate) fn find_known(position: &Position, findings: &mut Findings) -> Searched {
    /// They come with the most promising first.
    const MOST_TRIED: usize = 16;
    Offers::gather(position, findings, |book, offers, _| {
        let known = book.combinations.borrow();
        known.all.iter().take(MOST_TRIED).for_each(|parts| offer(position, parts, offers));
        Ok(())
    })
}

/// The parts add up to a sum whose least value is near its total.
fn offer(position: &Position, parts: &[Part], offers: &mut Offers) {
    if parts.iter().all(|part| part.times.abs() == 2) {
        let half = |part: &Part| Part { times: part.times / 2, ..part.clone() };
        return offer(position, &parts.iter().map(half).collect::<Vec<_>>(), offers);
    }
    let whole = Equation::added_up(parts.iter().map(|part| (&part.equation, part.times)));
    let (placed, open) = whole.split(position);
    let masks: Vec<u32> = open.cells().map(|cell| position.masks[cell]).collect();
    let bounds = [1, -1].map(|sign| Bound::tightest(position.geometry, &open, &masks, sign));
    for bound in bounds.into_iter().flatten().filter(|bound| bound.is_tight(&open)) {
        let kept = open.cells().zip(bound.kept());
        let removals: Vec<Mark> =
            kept.flat_map(|(cell, kept)| position.marks_in([cell], !kept)).collect();
        offers.add_if_useful(removals, || {
            let has_house =
                |sign: i32| parts.iter().any(|p| p.house().is_some() && p.times * sign > 0);
            let technique = match has_house(1) && has_house(-1) {
                true => Technique::SetEquivalence,
                false => Technique::CombinedSums,
            };
            let tenths = usize::from(LOWEST) + parts.len().clamp(2, 8) - 2;
            let sets: Vec<Vec<usize>> = bound.groups(&open).collect();
            let (own, sums) = (parts.to_vec(), [whole.clone(), open.clone()]);
            let placed = placed.clone();
            let reason = move |n: &Namer| words::reason(&own, &sums, &placed, &bound, n);
            let mut finding = Finding::new(technique, tenths, reason)
                .in_houses(parts.iter().filter_map(Part::house))
                .by_rules(parts.iter().filter_map(Part::rule))
                .resting_on(position, open.cells().map(Unit::Cell));
            for cells in sets {
                finding = finding.with_set(Role::Rule, position.marks_in(cells, u32::MAX));
            }
            finding.sums = parts.to_vec();
            finding.citing_once()
        });
    }
}

impl Part {
    const fn house(&self) -> Option<usize> {
        match self.source {
            Source::House(house) => Some(house),
            Source::Rule(_) => None,
        }
    }

    const fn rule(&self) -> Option<usize> {
        match self.source {
            Source::House(_) => None,
            Source::Rule(rule) => Some(rule),
        }
    }

    pub(crate) fn to_addend(&self, n: &Namer) -> Addend {
        let terms = self.equation.terms.iter();
        Addend {
            origin: match self.source {
                Source::House(house) => Origin::House(n.house(house)),
                Source::Rule(rule) => Origin::Rule(n.geometry.rule_indices[rule]),
            },
            terms: terms.map(|&(cell, factor)| (n.cell(cell), factor * self.times)).collect(),
            total: self.equation.shown_total(n) * self.times,
        }
    }
}
