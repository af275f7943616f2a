//! Candidates that are in no way to fill a rule's cells, or those of a hidden cage.

use super::areas::Reach;
use super::bounds::Bound;
use super::clue::Fit;
use super::offers::Offers;
use super::subject::Subject;
use super::{Few, line_words, required, sum_words};
use crate::Technique;
use crate::finding::{Findings, Searched};
use crate::position::Position;
use ninefold_core::rules::Rule;
use std::rc::Rc;

/// How much harder it is to try where each digit can go than to see what is out of reach.
const TRYING_CASES: usize = 8;
/// The lowest rating of a hidden cage of four cells, in tenths.
const OF_FOUR_CELLS: usize = 32;

/// Those of [`other_rules`].
pub(crate) const TECHNIQUES: &[Technique] = &[
    Technique::Thermometer,
    Technique::Arrow,
    Technique::LittleKiller,
    Technique::EqualSums,
    Technique::Sandwich,
    Technique::XSum,
    Technique::Whisper,
    Technique::Renban,
    Technique::LineEnds,
    Technique::DigitClasses,
    Technique::PairedCells,
    Technique::RuleFit,
];

pub(crate) fn cages(position: &Position, findings: &mut Findings) -> Searched {
    of_rules(position, findings, true)
}

pub(crate) fn other_rules(position: &Position, findings: &mut Findings) -> Searched {
    of_rules(position, findings, false)
}

fn of_rules(position: &Position, findings: &mut Findings, are_cages: bool) -> Searched {
    Offers::gather(position, findings, |book, offers, findings| {
        for subject in book.subjects(position).iter() {
            let technique =
                subject.rule(position.geometry).map_or(Technique::RuleFit, technique_of);
            let tenths = rating_of(technique, subject);
            if (technique == Technique::CageCombination) == are_cages && offers.wants(tenths) {
                if !are_cages && subject.open.len() > 2 {
                    findings.meter.spend(1)?;
                }
                offer(position, subject, technique, tenths, offers);
            }
        }
        Ok(())
    })
}

pub(crate) fn hidden_cages(position: &Position, findings: &mut Findings) -> Searched {
    of_areas(position, findings, Technique::HiddenCage)
}

pub(crate) fn differences(position: &Position, findings: &mut Findings) -> Searched {
    of_areas(position, findings, Technique::InnieOutieDifference)
}

fn of_areas(position: &Position, findings: &mut Findings, technique: Technique) -> Searched {
    Offers::gather(position, findings, |book, offers, findings| {
        findings.meter.spend(1)?;
        let reach = if offers.wants(OF_FOUR_CELLS) { Reach::All } else { Reach::ThreeCells };
        for derived in book.derived(position, reach).iter() {
            let is_difference = derived.is_difference();
            if is_difference != (technique == Technique::InnieOutieDifference) {
                continue;
            }
            let by_cells = match (derived.innies + derived.outies, is_difference) {
                (..=1, _) => continue,
                (2, false) => 19,
                (3, false) => 24,
                (4, false) => OF_FOUR_CELLS,
                (_, false) => 42,
                (2, true) => 36,
                (3, true) => 45,
                (_, true) => 52,
            };
            let tenths = by_cells + 2 * (derived.house_count - 1).min(4);
            if offers.wants(tenths) {
                let subject = derived.subject(position);
                offer(position, subject, technique, tenths, offers);
                if subject.clue.combinations.is_some() {
                    required::offer(position, subject, technique, tenths + 4, offers);
                }
            }
        }
        Ok(())
    })
}

pub(crate) const fn technique_of(rule: &Rule) -> Technique {
    match rule {
        Rule::Cage(_) => Technique::CageCombination,
        Rule::Thermometer(_) => Technique::Thermometer,
        Rule::Arrow(_) => Technique::Arrow,
        Rule::LittleKiller(_) => Technique::LittleKiller,
        Rule::DoubleArrow(_) | Rule::RegionSum(_) | Rule::Zipper(_) => Technique::EqualSums,
        Rule::Sandwich(_) => Technique::Sandwich,
        Rule::XSum(_) => Technique::XSum,
        Rule::Whisper(_) => Technique::Whisper,
        Rule::Renban(_) => Technique::Renban,
        Rule::Between(_) | Rule::Lockout(_) => Technique::LineEnds,
        Rule::Entropic(_) | Rule::Modular(_) => Technique::DigitClasses,
        Rule::WhiteDot(_) | Rule::BlackDot(_) | Rule::Xv(_) | Rule::GreaterThan(_) => {
            Technique::PairedCells
        }
        _ => Technique::RuleFit,
    }
}

/// The rating of what a rule shows at a glance. More empty cells are more to keep in mind.
fn rating_of(technique: Technique, subject: &Subject) -> usize {
    let by_size = |ratings: [usize; 4]| ratings[subject.open.len().clamp(2, 5) - 2];
    match technique {
        Technique::CageCombination => by_size([14, 15, 22, 28]),
        Technique::Thermometer => 15,
        Technique::Whisper | Technique::DigitClasses => 18,
        // Each of its sums is a subject too, and is simpler.
        Technique::EqualSums if subject.whole.is_none() => 34,
        Technique::Sandwich | Technique::XSum => by_size([18, 20, 22, 25]),
        _ => by_size([16, 18, 22, 25]),
    }
}

fn offer(
    position: &Position,
    subject: &Rc<Subject>,
    technique: Technique,
    tenths: usize,
    offers: &mut Offers,
) {
    let clue = &subject.clue;
    let by_cases = tenths + TRYING_CASES + 2 * clue.cells.len().min(8);
    let is_long_sum =
        clue.equation.is_some() && clue.combinations.is_none() && clue.cells.len() > 2;
    if is_long_sum && !offers.wants(by_cases) {
        return offer_bounds(position, subject, technique, tenths, offers);
    }
    let fit = clue.fit(position);
    if fit.kept == fit.masks {
        return;
    }
    let is_cage = clue.combinations.is_some();
    // So few ways can be listed, which settles everything at once.
    let is_small = clue.cells.len() == 2
        || is_cage && clue.cells.len() == 3 && ways_at_most(&fit) <= 12
        || technique == Technique::RuleFit && clue.equation.is_none() && ways_at_most(&fit) <= 2;
    let mut offer_kept = |kept: &[u32], tenths: usize| {
        if !offers.wants(tenths) {
            return;
        }
        offers.add_if_useful(clue.dropped(position, kept), || {
            let fit = fit.clone();
            let kept = Few::from_slice(kept);
            subject.finding(position, technique, tenths, move |subject, n| {
                match subject.clue.equation.is_some() || is_cage {
                    true => sum_words::reason(&subject.clue, &fit, &kept, n),
                    false => line_words::reason(subject, &fit, &kept, n),
                }
            })
        });
    };
    if is_small {
        return offer_kept(&fit.kept, tenths);
    }
    if is_cage || clue.equation.is_none() {
        offer_kept(&fit.kept_at_a_glance, tenths);
        return offer_kept(&fit.kept, tenths + TRYING_CASES);
    }
    offer_kept(&fit.kept, by_cases);
    offer_bounds(position, subject, technique, tenths, offers);
}

fn ways_at_most(fit: &Fit) -> u32 {
    fit.kept.iter().map(|digits| digits.count_ones()).fold(1, u32::saturating_mul)
}

fn offer_bounds(
    position: &Position,
    subject: &Rc<Subject>,
    technique: Technique,
    tenths: usize,
    offers: &mut Offers,
) {
    let clue = &subject.clue;
    let Some(equation) = &clue.equation else { return };
    let masks = clue.cells.iter().map(|&cell| position.masks[cell]);
    // Most steps leave most sums as they were.
    if masks.clone().eq(clue.within_bounds.borrow().iter().copied()) {
        return;
    }
    let masks: Vec<u32> = masks.collect();
    let mut is_within_bounds = true;
    for sign in [1, -1] {
        let Some(bound) = Bound::new(position.geometry, equation, &masks, sign) else { continue };
        if !bound.is_tight(equation) {
            continue;
        }
        let dropped = clue.dropped(position, &bound.kept());
        is_within_bounds &= dropped.is_empty();
        offers.add_if_useful(dropped, || {
            let equation = equation.clone();
            subject.finding(position, technique, tenths, move |_, n| bound.words(&equation, n))
        });
    }
    if is_within_bounds {
        clue.within_bounds.replace(masks);
    }
}
