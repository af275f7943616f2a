//! The least and the most that the parts of a sum can be.

use super::Few;
use super::equation::{Equation, range};
use super::matching::first_to_fill;
use super::sum_words::added;
use crate::geometry::{CellSet, Geometry};
use crate::namer::Namer;
use crate::position::bits;
use ninefold_core::grid::House;
use ninefold_core::rules::Rules;
use ninefold_core::sorting::SharedSort;
use ninefold_core::words::list;
use std::collections::BTreeMap;
use std::ops::Range;

/// Terms of an equation that have one weight. In a [`Bound`] they all differ.
#[derive(Clone)]
struct Part {
    /// Their places in the equation.
    terms: Vec<usize>,
    /// Its factor, with the sign changed if the sum is being taken at its largest.
    weight: i32,
}

impl Part {
    /// Divides a layer into parts whose cells all differ. Each starts from the one of these houses
    /// that has most of its cells, and takes any other cell that sees them all.
    fn divided(
        &self,
        geometry: &Geometry,
        equation: &Equation,
        houses: &Range<usize>,
    ) -> Vec<Self> {
        let cell_of = |term: usize| equation.terms[term].0;
        let mut left = self.terms.clone();
        let mut parts = Vec::new();
        while let Some(&first) = left.first() {
            let cells: CellSet = left.iter().map(|&term| cell_of(term)).collect();
            let mut seats: Vec<usize> = Vec::with_capacity(3 * left.len());
            for &term in &left {
                seats.extend(
                    geometry.houses_of(cell_of(term)).filter(|house| houses.contains(house)),
                );
            }
            seats.sort_unstable();
            let fullest = seats.chunk_by(|a, b| a == b).max_by_key(|run| run.len());
            let mut group = fullest.map(|run| geometry.area(run[0]) & cells).unwrap_or_default();
            if group.is_empty() {
                group.insert(cell_of(first));
            }
            for cell in cells.iter() {
                if group.len() < geometry.side && group.is_within(geometry.sight(cell)) {
                    group.insert(cell);
                }
            }
            let terms = left.extract_if(.., |term| group.contains(cell_of(*term))).collect();
            parts.push(Self { terms, weight: self.weight });
        }
        parts
    }

    /// The digits with which the part weighs least.
    fn limit(&self, masks: &[u32]) -> Option<u32> {
        let own: Few<u32> = self.terms.iter().map(|&term| masks[term]).collect();
        let digits = 0..Rules::LARGEST_SIDE;
        if self.weight > 0 {
            first_to_fill(&own, digits)
        } else {
            first_to_fill(&own, digits.rev())
        }
    }

    /// The least that a digit costs if it takes the place of one in the part's limit.
    fn cost_of_a_swap(&self, limit: u32, digit: usize) -> i32 {
        let costs = bits(limit).map(|other| self.weight * (digit as i32 - other as i32));
        costs.min().unwrap_or(0).max(0)
    }

    const fn way(&self) -> &'static str {
        if self.weight > 0 { "least" } else { "most" }
    }

    /// `r1c1 + r1c2`, and where that is not plain to see, that they all differ.
    fn name(&self, equation: &Equation, n: &Namer) -> String {
        let cells: Vec<usize> = self.terms.iter().map(|&term| equation.terms[term].0).collect();
        let names: Vec<String> = cells.iter().map(|&cell| n.cell(cell).to_string()).collect();
        let note = match n.geometry.shared_houses(&cells).min() {
            _ if cells.len() == 1 => String::new(),
            Some(house)
                if matches!(n.house(house), House::Extra(_))
                    && !n.geometry.boxes().contains(&house) =>
            {
                format!(" (all in {})", n.house(house))
            }
            Some(_) => String::new(),
            None => " (which all differ)".to_owned(),
        };
        names.join(" + ") + &note
    }

    fn weigh(&self, digits: u32) -> i32 {
        self.weight * bits(digits).map(|digit| digit as i32 + 1).sum::<i32>()
    }
}

/// An equation with all its parts at their limits in one direction.
pub(super) struct Bound {
    /// Each part, with its digits at its limit.
    parts: Vec<(Part, u32)>,
    /// How far from the total that leaves the sum.
    spare: i32,
    /// The digits of each term.
    masks: Vec<u32>,
}

impl Bound {
    /// With `sign` 1 the sum is at its least, and with -1 at its most. `masks` has each term's digits.
    pub fn new(geometry: &Geometry, equation: &Equation, masks: &[u32], sign: i32) -> Option<Self> {
        Self::best_of(geometry, equation, masks, sign, &[geometry.all_houses()])
    }

    /// The same, but it tries several ways to divide the cells, which matters for a long sum.
    pub fn tightest(geometry: &Geometry, sum: &Equation, masks: &[u32], sign: i32) -> Option<Self> {
        let extra = geometry.rows().end..geometry.houses().end;
        let kinds =
            [geometry.all_houses(), geometry.boxes(), geometry.rows(), geometry.columns(), extra];
        Self::best_of(geometry, sum, masks, sign, &kinds)
    }

    fn best_of(
        geometry: &Geometry,
        equation: &Equation,
        masks: &[u32],
        sign: i32,
        kinds_of_house: &[Range<usize>],
    ) -> Option<Self> {
        let weight_of =
            |parts: &Vec<(Part, u32)>| parts.iter().map(|(p, limit)| p.weigh(*limit)).sum::<i32>();
        let mut parts = Vec::new();
        for layer in layers(equation, sign) {
            let at_limits = |houses: &Range<usize>| -> Option<Vec<(Part, u32)>> {
                let divided = layer.divided(geometry, equation, houses).into_iter();
                divided.map(|part| part.limit(masks).map(|limit| (part, limit))).collect()
            };
            let ways: Vec<_> = kinds_of_house.iter().map(at_limits).collect::<Option<_>>()?;
            parts.extend(ways.into_iter().rev().max_by_key(weight_of)?);
        }
        parts.order_by(|(part, _)| (equation.terms[part.terms[0]].1 < 0, part.terms[0]));
        let spare = sign * equation.total - weight_of(&parts);
        Some(Self { spare, parts, masks: masks.to_vec() })
    }

    /// Whether the sum fails even with every part at its limit.
    pub const fn is_out_of_reach(&self) -> bool {
        self.spare < 0
    }

    /// Whether some digit might use more than there is to spare. It is quicker than [`Bound::kept`].
    pub fn is_tight(&self, equation: &Equation) -> bool {
        let span = |(&(_, factor), &mask)| {
            let (least, most) = range(mask, factor);
            most - least
        };
        equation.terms.iter().zip(&self.masks).map(span).any(|span| span > self.spare)
    }

    /// The digits that use no more than there is to spare.
    pub fn kept(&self) -> Vec<u32> {
        let masks = &self.masks;
        let mut kept = masks.clone();
        let mut trial = masks.clone();
        for term in 0..masks.len() {
            let own = self.parts.iter().filter(|(part, _)| part.terms.contains(&term));
            for digit in bits(masks[term]) {
                trial[term] = 1 << digit;
                let moved = own.clone().filter(|(_, limit)| limit >> digit & 1 == 0);
                let used = |(part, limit): &(Part, u32)| {
                    part.limit(&trial).map_or(0, |digits| part.weigh(digits) - part.weigh(*limit))
                };
                if moved.map(used).sum::<i32>() > self.spare {
                    kept[term] &= !(1 << digit);
                }
            }
            trial[term] = masks[term];
        }
        kept
    }

    /// The cells of each part.
    pub fn groups(&self, equation: &Equation) -> impl Iterator<Item = Vec<usize>> {
        let cells_of =
            |part: &Part| part.terms.iter().map(|&term| equation.terms[term].0).collect();
        self.parts.iter().map(move |(part, _)| cells_of(part))
    }

    pub fn words(&self, equation: &Equation, n: &Namer) -> String {
        // A part is in as many layers as its cells count.
        let mut limits: Vec<String> = Vec::new();
        for (part, digits) in &self.parts {
            let way = part.way();
            let limit =
                format!("{} is at {way} {}", part.name(equation, n), added(bits(*digits), n));
            if !limits.contains(&limit) {
                limits.push(limit);
            }
        }
        let spare = match self.spare {
            ..0 => "puts the sum out of reach".to_owned(),
            0 => "leaves nothing to spare".to_owned(),
            spare => format!("leaves only {spare} to spare"),
        };
        let limits = list(limits, "and");
        format!("But {limits}, which {spare}.{}", self.pushes(equation, n))
    }

    /// A sentence on the digits that use too much only since they push other cells further.
    fn pushes(&self, equation: &Equation, n: &Namer) -> String {
        const MOST_LISTED: usize = 3;
        let mut cases: Vec<String> = Vec::new();
        for (term, kept) in self.kept().into_iter().enumerate() {
            let cell = equation.terms[term].0;
            for digit in bits(self.masks[term] & !kept).filter(|&own| n.is_removed(cell, own)) {
                let own = self.parts.iter().filter(|(part, _)| part.terms.contains(&term));
                let moved: Vec<_> = own.filter(|(_, limit)| limit >> digit & 1 == 0).collect();
                let swap = |(part, limit): &&(Part, u32)| part.cost_of_a_swap(*limit, digit);
                if moved.iter().map(swap).sum::<i32>() > self.spare {
                    continue;
                }
                let mut trial = self.masks.clone();
                trial[term] = 1 << digit;
                for (part, _) in moved.into_iter().filter(|(part, _)| part.terms.len() > 1) {
                    let Some(limit) = part.limit(&trial) else { continue };
                    let mark = format!("{} in {}", n.digit(digit), n.cell(cell));
                    let limit = format!("at {} {}", part.way(), added(bits(limit), n));
                    cases.push(format!("{mark} would make {} {limit}", part.name(equation, n)));
                }
            }
        }
        cases.dedup();
        let more = if cases.len() > MOST_LISTED { ", and so on" } else { "" };
        cases.truncate(MOST_LISTED);
        match cases.is_empty() {
            true => String::new(),
            false => format!(" With the candidates left, {}{more}.", cases.join("; ")),
        }
    }
}

/// The terms by their weights. A cell that counts twice is in two layers, so that it can share one
/// with cells that count once.
fn layers(equation: &Equation, sign: i32) -> Vec<Part> {
    /// A larger factor, such as that of a pill's tens, is not split up.
    const MOST_SPLIT: i32 = 4;
    let mut layers: BTreeMap<(i32, i32), Vec<usize>> = BTreeMap::new();
    for (term, &(_, factor)) in equation.terms.iter().enumerate() {
        let count = if factor.abs() <= MOST_SPLIT { factor.abs() } else { 1 };
        for depth in 0..count {
            layers.entry((depth, sign * factor / count)).or_default().push(term);
        }
    }
    layers.into_iter().map(|((_, weight), terms)| Part { terms, weight }).collect()
}
