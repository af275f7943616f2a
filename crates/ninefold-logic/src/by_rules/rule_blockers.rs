//! A candidate with which a rule's cells leave no way for a cell, a house or another rule.
//!
//! It looks at one rule and what that touches, and follows no consequence further. The cage blocker
//! is the same for two sums, in a form that is quick enough for making killers.

use super::case::Case;
use super::clue::Clue;
use super::obstacles::{Failure, Obstacle, Obstacles};
use super::offers::Offers;
use super::subject::{Subject, introductions};
use super::sum_words::{name_marks, name_way};
use super::union;
use crate::finding::{Finding, Findings, Searched};
use crate::namer::Namer;
use crate::position::{Mark, Position, Unit, bits, has_several};
use crate::{Role, Technique};
use ninefold_core::sorting::SharedSort;
use std::rc::Rc;

/// The rating with one case that fails in a cell or a house, in tenths.
pub(crate) const LOWEST: u8 = 73;
/// What a player can be asked to keep in mind.
const MOST_CASES: usize = 4;

/// Cells that constrain each other.
struct Group {
    clue: Rc<Clue>,
    /// Without one, the cells are tied by `rules`, or are just one cell.
    subject: Option<Rc<Subject>>,
    rules: Vec<usize>,
}

/// A candidate, and each case that it comes to.
struct Refutation {
    candidate: Mark,
    /// The digits that the group's cells must have if it is true.
    forced: Vec<Mark>,
    /// Each with its way to fill the group, unless it stands for several.
    failures: Vec<(Option<Vec<u32>>, Failure)>,
}

pub(crate) fn find(position: &Position, findings: &mut Findings) -> Searched {
    Offers::gather(position, findings, |book, offers, findings| {
        let obstacles = Obstacles::new(position, book);
        let mut is_refuted = vec![0; position.masks.len()];
        let alone = |cell| Group {
            clue: book.clue_of_tied(position, &[cell]),
            subject: None,
            rules: Vec::new(),
        };
        let open = (0..position.masks.len()).filter(|&cell| has_several(position.masks[cell]));
        let tied = book.tied_groups(position).into_iter();
        let tied = tied.map(|(clue, rules)| Group { clue, subject: None, rules });
        let of_subjects = obstacles.subjects.iter().map(|subject| Group {
            clue: subject.clue.clone(),
            subject: Some(subject.clone()),
            rules: Vec::new(),
        });
        let mut groups: Vec<Group> = open.map(alone).chain(of_subjects).chain(tied).collect();
        groups.order_by(|group| group.clue.cells.len());
        for group in groups.into_iter().map(Rc::new) {
            findings.meter.spend(1)?;
            let mut refutations = group.refutations(position, &obstacles, &mut is_refuted);
            while !refutations.is_empty() {
                let mut cases = 0;
                let fits = |own: &&Refutation| {
                    cases += own.failures.len();
                    cases <= MOST_CASES
                };
                let count = refutations.iter().take_while(fits).count();
                offers.add(group.finding(position, refutations.drain(..count).collect()));
            }
        }
        Ok(())
    })
}

impl Group {
    /// `is_refuted` has the candidates that a smaller group has dealt with.
    fn refutations(
        &self,
        position: &Position,
        obstacles: &Obstacles,
        is_refuted: &mut [u32],
    ) -> Vec<Refutation> {
        let cells = &self.clue.cells;
        let ways = self.clue.ways(position);
        let mut refutations = Vec::new();
        for (place, &cell) in cells.iter().enumerate() {
            for digit in bits(position.masks[cell] & !is_refuted[cell]) {
                let candidate = Mark { cell, digit };
                let refutation = match &ways {
                    Some(ways) => {
                        let ways = ways.chunks_exact(cells.len());
                        let own: Vec<&[u32]> =
                            ways.filter(|way| way[place] == 1 << digit).collect();
                        self.failures_of_ways(&own, obstacles).map(|failures| {
                            let forced = Case::of_ways(cells, &own).forced();
                            Refutation { candidate, forced, failures }
                        })
                    }
                    None => self.refutation_at_a_glance(position, (place, digit), obstacles),
                };
                if let Some(refutation) = refutation {
                    is_refuted[cell] |= 1 << digit;
                    refutations.push(refutation);
                }
            }
        }
        refutations
    }

    /// The ways fail together, or each set of digits does, or each way does.
    fn failures_of_ways(
        &self,
        ways: &[&[u32]],
        obstacles: &Obstacles,
    ) -> Option<Vec<(Option<Vec<u32>>, Failure)>> {
        let fail = |ways: &[&[u32]]| -> Option<(Case, Obstacle)> {
            let case = Case::of_ways(&self.clue.cells, ways);
            obstacles.find(&case).map(|obstacle| (case, obstacle))
        };
        // A candidate with no way at all is for a simpler step, and one way that works settles it.
        fail(&[ways.first()?])?;
        let mut sorted = ways.to_vec();
        sorted.order_by(|way| union(way));
        let together = vec![&sorted[..]];
        let by_digits = sorted.chunk_by(|a, b| union(a) == union(b)).collect();
        let one_by_one = sorted.chunks(1).collect();
        let mut splits = [together, by_digits, one_by_one].into_iter();
        splits.find_map(|split: Vec<&[&[u32]]>| {
            let split = Some(split).filter(|split| split.len() <= MOST_CASES)?;
            let failed: Vec<_> = split.iter().map(|ways| fail(ways)).collect::<Option<_>>()?;
            let told = failed.into_iter().zip(&split).map(|((case, obstacle), ways)| {
                let only_way = (split.len() > 1 && ways.len() == 1).then(|| ways[0].to_vec());
                (only_way, obstacles.failure(&case, obstacle))
            });
            Some(told.collect())
        })
    }

    /// For a rule with too many ways to list.
    fn refutation_at_a_glance(
        &self,
        position: &Position,
        (place, digit): (usize, usize),
        obstacles: &Obstacles,
    ) -> Option<Refutation> {
        let mut masks = self.clue.fit(position).kept.clone();
        masks[place] &= 1 << digit;
        let kept = self.clue.narrowed(masks.into_vec())?;
        let case = Case { cells: self.clue.cells.iter().copied().zip(kept).collect(), required: 0 };
        let obstacle = obstacles.find(&case)?;
        Some(Refutation {
            candidate: Mark { cell: self.clue.cells[place], digit },
            forced: case.forced(),
            failures: vec![(None, obstacles.failure(&case, obstacle))],
        })
    }

    /// Whether its cells must all have one digit, as on a palindrome or in clones.
    fn is_of_equal_cells(&self, position: &Position) -> bool {
        let len = self.clue.cells.len();
        let is_one_digit = |way: &[u32]| way.iter().all(|&digit| digit == way[0]);
        len > 1 && self.clue.ways(position).is_some_and(|ways| ways.chunks(len).all(is_one_digit))
    }

    fn finding(self: &Rc<Self>, position: &Position, refutations: Vec<Refutation>) -> Finding {
        let failures = || refutations.iter().flat_map(|own| &own.failures).map(|(_, own)| own);
        let most_cases = refutations.iter().map(|own| own.failures.len()).max().unwrap_or(1);
        let by_a_rule = failures().any(Failure::is_by_a_rule);
        let tenths = usize::from(LOWEST) + most_cases - 1 + usize::from(by_a_rule);
        let technique = match self.is_of_equal_cells(position) {
            true => Technique::EqualCells,
            false => Technique::RuleBlocker,
        };
        let removals = refutations.iter().map(|own| own.candidate).collect();
        let failures: Vec<Failure> = failures().cloned().collect();
        let group = self.clone();
        let words = move |n: &Namer| group.words(technique, &refutations, n);
        let finding = Finding::new(technique, tenths, words).removing(removals);
        let cells = self.clue.cells.iter().copied();
        let finding = match &self.subject {
            Some(subject) => subject.support(position, finding),
            None => finding
                .by_rules(self.rules.iter().copied())
                .with_set(Role::Rule, position.marks_in(cells.clone(), u32::MAX))
                .resting_on(position, cells.map(Unit::Cell)),
        };
        failures.iter().fold(finding, |finding, own| own.support(position, finding)).citing_once()
    }

    fn words(&self, technique: Technique, refutations: &[Refutation], n: &Namer) -> String {
        let mut lines: Vec<String> = Vec::new();
        lines.extend(self.subject.as_ref().map(|subject| subject.statement(n)));
        lines.extend((!self.rules.is_empty()).then(|| introductions(&self.rules, n)));
        if technique == Technique::EqualCells {
            lines[0] += &format!(" So {} are equal.", n.cells(self.clue.cells.iter().copied()));
        }
        let mut last_told = String::new();
        let mut tell = |failure: &Failure| {
            let words = failure.words(n);
            let is_repeat = words == std::mem::replace(&mut last_told, words.clone());
            if is_repeat { "That fails in the same way.".into() } else { words }
        };
        for (index, refutation) in refutations.iter().enumerate() {
            let mut earlier = refutations[..index].iter().map(|own| own.candidate);
            match earlier.find(|refuted| refutation.forced.contains(refuted)) {
                // What holds for one of several equal cells holds for all.
                Some(_) if technique == Technique::EqualCells => {}
                Some(refuted) => {
                    let [own, refuted] =
                        [refutation.candidate, refuted].map(|mark| supposed(mark, n));
                    lines.push(format!("{own} would take {refuted}, which has just failed."));
                }
                None => lines.push(self.refutation_in_words(refutation, &mut tell, n)),
            }
        }
        lines.join("\n")
    }

    /// `tell` gives the words for a failure.
    fn refutation_in_words(
        &self,
        refutation: &Refutation,
        tell: &mut dyn FnMut(&Failure) -> String,
        n: &Namer,
    ) -> String {
        let cell = refutation.candidate.cell;
        let supposed = supposed(refutation.candidate, n);
        let rest_of = |failure: &Failure| {
            let mut rest = failure.case.clone();
            rest.cells.retain(|&(other, _)| other != cell);
            rest
        };
        if let [(_, only)] = &refutation.failures[..] {
            let rest = rest_of(only);
            return match rest.cells.is_empty() {
                true => format!("Try {supposed}. {}", tell(only)),
                false => format!("{supposed} would take {}. {}", rest.words(n), tell(only)),
            };
        }
        let cells = n.cells(self.clue.cells.iter().copied());
        let mut text =
            format!("Try {supposed}. Then {cells} have {} cases.", refutation.failures.len());
        for (way, failure) in &refutation.failures {
            let case = match way {
                Some(way) => name_way(&self.clue, way.iter().copied().flat_map(bits), n),
                None => rest_of(failure).words(n),
            };
            text += &format!("\n  Take {case}. {}", tell(failure));
        }
        text
    }
}

fn supposed(candidate: Mark, n: &Namer) -> String {
    name_marks(&[candidate], "and", &n.veiled())
}
