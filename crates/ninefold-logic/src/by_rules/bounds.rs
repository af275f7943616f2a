//! The least and the most that the parts of a sum can be.

use super::equation::Equation;
use super::matching::first_to_fill;
use super::sum_words::added;
use crate::geometry::Geometry;
use crate::namer::Namer;
use crate::position::bits;
use ninefold_core::rules::Rules;
use ninefold_core::words::list;

/// Terms of an equation that have one factor and all differ.
#[derive(Clone)]
struct Part {
    /// Their places in the equation.
    terms: Vec<usize>,
    /// Its factor, with the sign changed if the sum is being taken at its largest.
    weight: i32,
}

impl Part {
    /// The digits with which the part weighs least.
    fn limit(&self, masks: &[u32]) -> Option<u32> {
        let own: Vec<u32> = self.terms.iter().map(|&term| masks[term]).collect();
        let digits = 0..Rules::LARGEST_SIDE;
        if self.weight > 0 {
            first_to_fill(&own, digits)
        } else {
            first_to_fill(&own, digits.rev())
        }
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
}

impl Bound {
    /// With `sign` 1 the sum is at its least, and with -1 at its most. `masks` has each term's digits.
    pub fn new(geometry: &Geometry, equation: &Equation, masks: &[u32], sign: i32) -> Option<Self> {
        let mut bound = Self { parts: Vec::new(), spare: sign * equation.total };
        for part in parts(geometry, equation, sign) {
            let limit = part.limit(masks)?;
            bound.spare -= part.weigh(limit);
            bound.parts.push((part, limit));
        }
        Some(bound)
    }

    /// The digits that use no more than there is to spare.
    pub fn kept(&self, masks: &[u32]) -> Vec<u32> {
        let mut kept = masks.to_vec();
        let mut trial = masks.to_vec();
        for (part, limit) in &self.parts {
            let most = part.weigh(*limit) + self.spare;
            for &term in &part.terms {
                for digit in bits(masks[term] & !limit) {
                    trial[term] = 1 << digit;
                    if part.limit(&trial).is_some_and(|digits| part.weigh(digits) > most) {
                        kept[term] &= !(1 << digit);
                    }
                }
                trial[term] = masks[term];
            }
        }
        kept
    }

    pub fn words(&self, equation: &Equation, n: &Namer) -> String {
        let limit = |(part, digits): &(Part, u32)| {
            let name = |&term: &usize| n.cell(equation.terms[term].0).to_string();
            let cells: Vec<String> = part.terms.iter().map(name).collect();
            let way = if part.weight > 0 { "least" } else { "most" };
            format!("{} is at {way} {}", cells.join(" + "), added(bits(*digits), n))
        };
        let limits = list(self.parts.iter().map(limit), "and");
        match self.spare {
            ..=0 => format!("But {limits}, which leaves nothing to spare."),
            spare => format!("But {limits}, which leaves only {spare} to spare."),
        }
    }
}

/// Divides the terms, each time taking the largest part that is easy to find.
fn parts(geometry: &Geometry, equation: &Equation, sign: i32) -> Vec<Part> {
    let terms = &equation.terms;
    let go_together = |a: usize, b: usize| {
        terms[a].1 == terms[b].1 && geometry.sight(terms[a].0).contains(terms[b].0)
    };
    let grow = |seed: usize, left: &[usize]| {
        let mut part = vec![seed];
        for &term in left {
            if part.len() < geometry.side && part.iter().all(|&other| go_together(term, other)) {
                part.push(term);
            }
        }
        part
    };
    let mut left: Vec<usize> = (0..terms.len()).collect();
    let mut parts = Vec::new();
    while let Some(mut part) = left.iter().map(|&seed| grow(seed, &left)).max_by_key(Vec::len) {
        left.retain(|term| !part.contains(term));
        part.sort_unstable();
        parts.push(Part { weight: sign * terms[part[0]].1, terms: part });
    }
    parts.sort_by_key(|part| (terms[part.terms[0]].1 < 0, part.terms[0]));
    parts
}
