//! Dots, Xs and Vs, and the negative rules from which they excuse their edges.

use super::super::document::{is_blank, list, number, numbers};
use super::super::draft::Draft;
use super::super::fault::{Fault, unsupported};
use super::split;
use crate::grid::Cell;
use crate::rules::*;
use serde_json::Value;
use std::collections::BTreeMap;

/// Each is tried on every mark, with every pair of digits.
const MOST_NEGATIVES: usize = 64;

#[derive(Clone, Copy, PartialEq)]
enum Relation {
    Difference,
    Ratio,
    Sum,
}

impl Relation {
    fn of(name: &str) -> Option<Self> {
        match name {
            "difference" | "non-consecutive" => Some(Self::Difference),
            "ratio" => Some(Self::Ratio),
            "XV" => Some(Self::Sum),
            _ => None,
        }
    }

    fn holds(self, value: u32, [a, b]: [u32; 2]) -> bool {
        match self {
            Self::Difference => a.abs_diff(b) == value,
            Self::Ratio => a.max(b) == a.min(b).saturating_mul(value),
            Self::Sum => a + b == value,
        }
    }
}

struct Mark {
    /// The index of the rule that lists it.
    owner: usize,
    relation: Relation,
    value: u32,
    /// Whether a dot may lift the negative of the other colour.
    overrides: bool,
}

struct Negative {
    owner: usize,
    relation: Relation,
    values: Vec<u32>,
}

impl Negative {
    fn bans(&self, pair: [u32; 2]) -> bool {
        self.values.iter().any(|&value| self.relation.holds(value, pair))
    }

    fn is_lifted_by(&self, mark: &Mark, pairs: &[[u32; 2]]) -> bool {
        match (mark.relation, self.relation) {
            _ if mark.owner == self.owner => true,
            (Relation::Difference, Relation::Difference) => {
                mark.value == 1 && self.values.contains(&1)
            }
            (Relation::Difference, Relation::Ratio) => mark.overrides,
            (Relation::Ratio, Relation::Difference) => {
                let conflicts = |&pair: &[u32; 2]| mark.allows(pair) && self.bans(pair);
                mark.overrides && pairs.iter().any(conflicts)
            }
            _ => false,
        }
    }
}

impl Mark {
    fn allows(&self, pair: [u32; 2]) -> bool {
        self.relation.holds(self.value, pair)
    }
}

/// What the rules so far have put on the edges.
#[derive(Default)]
pub(super) struct Edges {
    marks: BTreeMap<[Cell; 2], Vec<Mark>>,
    negatives: Vec<Negative>,
    rule_count: usize,
}

impl Edges {
    /// Adds a rule's marks to the draft. Its negative waits, since later rules may lift it.
    pub fn read(&mut self, draft: &mut Draft, name: &str, rule: &Value) -> Result<(), Fault> {
        let relation = Relation::of(name).ok_or_else(|| Fault::unknown_rule(name))?;
        let owner = self.rule_count;
        self.rule_count += 1;
        let mut values =
            if name == "non-consecutive" { vec![1] } else { numbers(&rule["negative"])? };
        // No two digits have a larger difference, ratio or sum.
        values.retain(|&value| value < 2 * Rules::LARGEST_SIDE as u32);
        values.sort_unstable();
        values.dedup();
        if !values.is_empty() {
            self.negatives.push(Negative { owner, relation, values });
        }
        let switches = ["overrideNegativeRatios", "overrideNegativeDifferences"];
        let overrides = switches.iter().all(|&switch| rule[switch] != false);
        for clue in list(&rule["clues"])? {
            let cells = edge(draft, clue)?;
            let value = match (&clue["value"], relation) {
                (Value::Null, Relation::Difference) => 1,
                (Value::Null, Relation::Ratio) => 2,
                (Value::Null, Relation::Sum) => 0,
                (value, _) => number(value)?,
            };
            match relation {
                Relation::Difference => draft.add(WhiteDot { difference: value, cells }),
                Relation::Ratio => draft.add(BlackDot { ratio: value, cells }),
                Relation::Sum if matches!(value, 5 | 10) => draft.add(Xv { sum: value, cells }),
                // The editor neither applies nor draws any other, but it would lift the negative.
                Relation::Sum if is_blank(&rule["negative"]) => continue,
                Relation::Sum => return unsupported("an 'XV' clue that is neither X nor V"),
            }
            self.marks.entry(cells).or_default().push(Mark { owner, relation, value, overrides });
        }
        if draft.rules.len() > Rules::MOST || self.negatives.len() > MOST_NEGATIVES {
            return Err(RuleError::TooMany.into());
        }
        Ok(())
    }

    pub fn add_negatives(&self, draft: &mut Draft) {
        let digits = || draft.shape().digit_range();
        let pairs = digits().flat_map(|a| digits().map(move |b| [a, b]));
        let pairs: Vec<[u32; 2]> = pairs.filter(|[a, b]| a != b).collect();
        for negative in &self.negatives {
            self.add_negative(draft, negative, &pairs);
        }
    }

    fn has_dots(&self) -> bool {
        self.marks.values().flatten().any(|mark| mark.relation != Relation::Sum)
    }

    /// Our negatives excuse an edge by the kind of its mark alone. A marked edge that they would
    /// excuse and the editor does not gets a table of its own.
    fn add_negative(&self, draft: &mut Draft, negative: &Negative, pairs: &[[u32; 2]]) {
        let is_at_stake = |marks: &[Mark]| {
            let fits = |pair: [u32; 2]| marks.iter().all(|mark| mark.allows(pair));
            let is_related = |mark: &Mark| {
                (mark.relation == Relation::Sum) == (negative.relation == Relation::Sum)
            };
            marks.iter().any(is_related) && pairs.iter().any(|&p| negative.bans(p) && fits(p))
        };
        let is_lifted = |marks: &[Mark]| marks.iter().any(|m| negative.is_lifted_by(m, pairs));
        let has_own_colour = |marks: &[Mark]| marks.iter().any(|m| m.relation == negative.relation);
        let at_stake = self.marks.iter().filter(|(_, marks)| is_at_stake(marks));
        let (lifted, bound): (Vec<_>, Vec<_>) = at_stake.partition(|(_, marks)| is_lifted(marks));
        let own_colour = !bound.is_empty()
            && lifted.iter().all(|(_, marks)| has_own_colour(marks))
            && !bound.iter().any(|(_, marks)| has_own_colour(marks));
        let values = negative.values.clone();
        match negative.relation {
            Relation::Sum => draft.add(NegativeXv { sums: values }),
            Relation::Difference if values == [1] && !self.has_dots() => {
                draft.add(NonConsecutive {});
            }
            Relation::Difference => kropki(draft, own_colour, values, Vec::new()),
            Relation::Ratio => kropki(draft, own_colour, Vec::new(), values),
        }
        for (cells, _) in bound.into_iter().filter(|_| !own_colour) {
            let allowed = pairs.iter().copied().filter(|&pair| !negative.bans(pair)).collect();
            let name = String::new();
            draft.add(PairTable { name, allowed, cells: cells.to_vec(), every_pair: false });
        }
    }
}

/// The two colours share a rule if they can, as other formats need.
fn kropki(draft: &mut Draft, own_colour: bool, differences: Vec<u32>, ratios: Vec<u32>) {
    let earlier = draft.rules.iter_mut().find_map(|rule| match rule {
        Rule::NegativeKropki(earlier) if earlier.own_colour == own_colour => Some(earlier),
        _ => None,
    });
    let Some(earlier) = earlier else {
        return draft.add(NegativeKropki { differences, ratios, own_colour });
    };
    for (list, more) in [(&mut earlier.differences, differences), (&mut earlier.ratios, ratios)] {
        list.extend(more);
        list.sort_unstable();
        list.dedup();
    }
}

/// Each row has a number for the edge to the left of each cell, then for the edge below each.
fn edge(draft: &Draft, clue: &Value) -> Result<[Cell; 2], Fault> {
    let side = draft.side() as i64;
    let (row, place) = split(&clue["edge"], 2 * side)?;
    let (row, column) = (row + 1, place % side + 1);
    match place < side {
        true => Ok([draft.cell(row, column - 1)?, draft.cell(row, column)?]),
        false => Ok([draft.cell(row, column)?, draft.cell(row + 1, column)?]),
    }
}
