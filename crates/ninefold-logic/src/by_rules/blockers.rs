//! A candidate with which every way to fill one sum leaves another sum no way.

use super::areas::Reach;
use super::blocker_words::Trial;
use super::book::RuleBook;
use super::offers::Offers;
use super::subject::Subject;
use super::ways::{WaySet, Ways};
use crate::Technique;
use crate::finding::{Finding, Findings, Searched};
use crate::position::{Mark, Position, bits};
use ninefold_core::sorting::SharedSort;
use std::rc::Rc;

/// The rating with one way to try, and with more, in tenths.
const OF_ONE_WAY: usize = 71;
const OF_SEVERAL_WAYS: usize = 72;

/// What a player can be asked to keep in mind.
const MOST_WAYS_TRIED: u32 = 3;

/// A cage, a hidden cage or another sum, with the ways to fill it.
struct Sum {
    subject: Rc<Subject>,
    ways: Ways,
}

impl Sum {
    fn all(position: &Position, book: &RuleBook) -> Vec<Self> {
        let written = book.subjects(position);
        let derived = book.derived(position, Reach::All);
        let hidden =
            derived.iter().filter(|sum| sum.is_plain_to_see()).map(|sum| sum.subject(position));
        written.iter().chain(hidden).filter_map(|subject| Self::new(position, subject)).collect()
    }

    fn new(position: &Position, subject: &Rc<Subject>) -> Option<Self> {
        let equation = subject.clue.equation.as_ref().filter(|sum| sum.terms.len() > 1)?;
        Some(Self { subject: subject.clone(), ways: Ways::of(position, equation)? })
    }

    /// Gives each candidate of the grid, by cell and then by digit, the ways that it would spoil.
    fn note_spoiled(&self, position: &Position, spoiled: &mut [WaySet]) {
        let side = position.geometry.side;
        spoiled.fill(0);
        for (Mark { cell, digit }, ways) in self.ways.by_candidate() {
            for other_digit in bits(position.masks[cell] & !(1 << digit)) {
                spoiled[cell * side + other_digit] |= ways;
            }
            for other_cell in position.geometry.sight(cell).iter() {
                spoiled[other_cell * side + digit] |= ways;
            }
        }
    }
}

pub(crate) fn find(position: &Position, findings: &mut Findings) -> Searched {
    Offers::gather(position, findings, |book, offers, findings| {
        let side = position.geometry.side;
        let sums = Sum::all(position, book);
        let mut spoiled = vec![0; position.masks.len() * side];
        findings.meter.spend(1)?;
        for other in &sums {
            other.note_spoiled(position, &mut spoiled);
            let all = other.ways.all();
            let spoils_all = |way: &[Mark]| {
                way.iter().fold(0, |ways, mark| ways | spoiled[mark.cell * side + mark.digit])
                    == all
            };
            for own in &sums {
                let blocked = own.ways.those(spoils_all);
                if blocked != 0 {
                    offer(position, own, other, blocked, offers);
                }
            }
        }
        Ok(())
    })
}

/// `blocked` are the ways of `own` that leave `other` none.
fn offer(position: &Position, own: &Sum, other: &Sum, blocked: WaySet, offers: &mut Offers) {
    let is_lost =
        |&(_, ways): &(Mark, WaySet)| ways & !blocked == 0 && ways.count_ones() <= MOST_WAYS_TRIED;
    let lost: Vec<(Mark, WaySet)> = own.ways.by_candidate().filter(is_lost).collect();
    let mut trials: Vec<WaySet> = lost.iter().map(|&(_, ways)| ways).collect();
    trials.push(trials.iter().fold(0, |all, ways| all | ways));
    trials.order();
    trials.dedup();
    for tried in trials {
        let tenths = match tried.count_ones() {
            1 => OF_ONE_WAY,
            2..=MOST_WAYS_TRIED => OF_SEVERAL_WAYS,
            _ => continue,
        };
        if !offers.wants(tenths) {
            continue;
        }
        // The same trial settles every candidate that has no other way.
        let settled = lost.iter().filter(|(_, ways)| ways & !tried == 0);
        let removals: Vec<Mark> = settled.map(|&(mark, _)| mark).collect();
        let ways = own.ways.iter().enumerate().filter(|(way, _)| tried >> way & 1 == 1);
        let trial = Trial {
            own: own.subject.clone(),
            other: other.subject.clone(),
            candidates: removals.clone(),
            ways: ways.map(|(_, way)| way.to_vec()).collect(),
            other_masks: other.subject.open.iter().map(|&cell| position.masks[cell]).collect(),
        };
        let finding = Finding::new(Technique::CageBlocker, tenths, move |n| trial.words(n));
        let finding = other.subject.support(position, own.subject.support(position, finding));
        offers.add(finding.citing_once().removing(removals));
    }
}
