//! Turning the findings of a variant into steps that read well one after another.
//!
//! Each is told in its own position, and with what those before it have said. So a rule is stated
//! once, and nothing that is settled is argued again.

use crate::finding::Finding;
use crate::namer::{Namer, Told};
use crate::position::{Mark, Position};
use crate::{Level, Step, Technique};
use ninefold_core::sorting::SharedSort;

/// More in one step would be more than a board can show.
const MOST_GATHERED: usize = 4;

/// The steps of a path from `start`. With a goal, their words keep its digit back.
pub(super) fn tell(
    start: &Position,
    path: &[&Finding],
    namer: &Namer,
    goal: Option<Mark>,
) -> Vec<Step> {
    let (told, mut position) = (Told::default(), start.clone());
    let mut steps = Vec::with_capacity(path.len());
    for finding in path {
        told.is_at_a_single.set(finding.technique.is_single());
        let namer = Namer { before: Some(&position), told: Some(&told), goal, ..*namer };
        let mut step = finding.to_step(&namer.veiled());
        if goal.is_some() && finding.placement.is_none() {
            let plain = finding.to_step(&Namer { goal: None, told: None, ..namer });
            step = plain.in_words_of(step);
        }
        steps.push(step);
        told.settle(&finding.removals);
        finding.apply(&mut position);
    }
    steps
}

/// Joins each run of small steps of one kind.
pub(super) fn gathered(steps: Vec<Step>) -> Vec<Step> {
    let mut all: Vec<Step> = Vec::with_capacity(steps.len());
    let mut in_last = 0;
    for step in steps {
        match all.last_mut() {
            Some(last) if in_last < MOST_GATHERED && go_together(last, &step) => {
                last.take_in(step);
                in_last += 1;
            }
            _ => {
                all.push(step);
                in_last = 1;
            }
        }
    }
    all
}

fn go_together(first: &Step, second: &Step) -> bool {
    use Technique::{CageCombination, PairedCells, Thermometer, Whisper};
    let is_small = |step: &Step| step.rating.level() == Level::Easy;
    matches!(first.technique, CageCombination | PairedCells | Thermometer | Whisper)
        && first.technique == second.technique
        && is_small(first)
        && is_small(second)
}

impl Step {
    /// Only the words of an elimination keep a digit back. Its evidence is drawn, and one digit
    /// missing from that would stand out.
    pub(super) fn in_words_of(self, veiled: Self) -> Self {
        Self { text: veiled.text, eureka: veiled.eureka, ..self }
    }

    /// Adds a later step that has no chain.
    fn take_in(&mut self, later: Self) {
        fn merge<T: Ord>(own: &mut Vec<T>, more: Vec<T>) {
            own.extend(more);
            own.order();
            own.dedup();
        }
        self.rating = self.rating.max(later.rating);
        self.text += &format!("\n{}", later.text);
        self.eureka += &format!("; {}", later.eureka);
        merge(&mut self.eliminations, later.eliminations);
        merge(&mut self.pattern, later.pattern);
        merge(&mut self.houses, later.houses);
        merge(&mut self.rules, later.rules);
        self.sets.extend(later.sets);
    }
}
