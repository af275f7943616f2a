//! A sum with one empty cell: that of a rule, or one that the rule of 45 gives.

use super::areas::Reach;
use super::offers::Offers;
use super::subject::Subject;
use crate::finding::{Finding, Findings, Searched};
use crate::position::{Mark, Position, Unit, bits};
use crate::{Role, Technique};
use std::rc::Rc;

/// The rating of an innie or an outie of two houses, in tenths.
const OF_TWO_HOUSES: usize = 17;

pub(crate) fn remainders(position: &Position, findings: &mut Findings) -> Searched {
    Offers::gather(position, findings, |book, offers, _| {
        for subject in book.subjects(position).iter() {
            offer(position, subject, Technique::SumRemainder, 11, offers);
        }
        Ok(())
    })
}

pub(crate) fn innies_and_outies(at: &Position, findings: &mut Findings) -> Searched {
    Offers::gather(at, findings, |book, offers, _| {
        let reach =
            if offers.wants(OF_TWO_HOUSES) { Reach::OneCell } else { Reach::OneCellOfOneHouse };
        for derived in book.derived(at, reach).iter() {
            let technique = if derived.innies == 1 { Technique::Innie } else { Technique::Outie };
            let tenths = match derived.house_count {
                1 => 13,
                2 => OF_TWO_HOUSES,
                3 => 20,
                _ => 25,
            };
            if offers.wants(tenths) {
                offer(at, derived.subject(at), technique, tenths, offers);
            }
        }
        Ok(())
    })
}

fn offer(
    position: &Position,
    subject: &Rc<Subject>,
    technique: Technique,
    tenths: usize,
    offers: &mut Offers,
) {
    let Some(equation) = &subject.clue.equation else { return };
    let [(cell, factor)] = equation.terms[..] else { return };
    let solves = |&digit: &usize| factor * (digit as i32 + 1) == equation.total;
    let Some(digit) = bits(position.masks[cell]).find(solves) else { return };
    let mark = Mark { cell, digit };
    let own = subject.clone();
    let finding =
        Finding::new(technique, tenths, move |n| own.statement(&n.unveiled())).placing(mark);
    if position.is_unseen {
        return offers.add(finding);
    }
    // Arithmetic gives the digit, whatever else the cell allows.
    let finding = finding.resting_within(position, [Unit::Cell(cell)], u32::MAX);
    offers.add(subject.cite(finding.with_set(Role::Rule, [mark])));
}
