//! WXYZ-Wing: four cells with four digits between them, of which only one can be there twice.

use crate::easiest::{Cost, Easiest};
use crate::finding::{Finding, Findings, Searched};
use crate::namer::Namer;
use crate::position::{Position, Unit, bits, has_several, lowest};
use crate::{Role, Technique};

const RATING: usize = 63;
const SIZE: usize = 4;

/// A cell that may join a wing, and what the wing would then be.
#[derive(Clone, Copy)]
struct Joiner {
    cell: usize,
    digits: u32,
    /// The digits that two cells allow which do not see each other.
    repeats: u32,
}

#[derive(Clone)]
struct Wing {
    cells: Vec<usize>,
    digits: u32,
    repeat: usize,
    /// The cells that allow `repeat`.
    holders: Vec<usize>,
}

pub(crate) fn find(position: &Position, findings: &mut Findings) -> Searched {
    let alone = |(cell, &digits): (usize, &u32)| Joiner { cell, digits, repeats: 0 };
    let is_small = |joiner: &Joiner| has_several(joiner.digits) && !has_over_four(joiner.digits);
    let joiners: Vec<Joiner> =
        position.masks.iter().enumerate().map(alone).filter(is_small).collect();
    let mut easiest = Easiest::new(findings);
    let mut spare = [Vec::new(), Vec::new(), Vec::new()];
    extend(position, &mut Vec::new(), &joiners, &mut spare, &mut easiest);
    findings.meter.spend(1)?;
    easiest.report(findings, |_, _, wing, _| wing.finding(position))
}

/// Quicker than counting, since a portable build has no instruction for that.
fn has_over_four(digits: u32) -> bool {
    (0..SIZE).fold(digits, |rest, _| rest & rest.wrapping_sub(1)) != 0
}

/// `spare` has a list for each cell that is yet to be chosen after this one.
fn extend(
    position: &Position,
    cells: &mut Vec<usize>,
    joiners: &[Joiner],
    spare: &mut [Vec<Joiner>],
    easiest: &mut Easiest<Wing>,
) {
    for (index, &joined) in joiners.iter().enumerate() {
        cells.push(joined.cell);
        if let Some((later, spare)) = spare.split_first_mut() {
            let sight = position.geometry.sight(joined.cell);
            later.clear();
            for other in &joiners[index + 1..] {
                let shared = position.masks[joined.cell] & position.masks[other.cell];
                let unseen = if sight.contains(other.cell) { 0 } else { shared };
                let digits = joined.digits | other.digits;
                let repeats = joined.repeats | other.repeats | unseen;
                if !has_several(repeats) && !has_over_four(digits) {
                    later.push(Joiner { cell: other.cell, digits, repeats });
                }
            }
            if later.len() > spare.len() {
                extend(position, cells, later, spare, easiest);
            }
        } else if joined.repeats != 0 {
            offer(position, cells, joined, easiest);
        }
        cells.pop();
    }
}

fn offer(position: &Position, cells: &[usize], last: Joiner, easiest: &mut Easiest<Wing>) {
    let masks = |chosen: u32| bits(chosen).map(|index| position.masks[cells[index]]);
    // Fewer cells with as many digits are a subset or a smaller wing.
    let is_enough = |chosen: u32| {
        masks(chosen).fold(0, |all, mask| all | mask).count_ones() <= chosen.count_ones()
    };
    let all = (1 << SIZE) - 1;
    let holders = cells.iter().copied().filter(|&cell| position.masks[cell] & last.repeats != 0);
    let seeing = position.geometry.seeing_all(holders.clone());
    let removals: Vec<_> = position.marks_in(seeing.iter(), last.repeats).collect();
    if removals.is_empty() || (1..all).any(is_enough) {
        return;
    }
    let size = masks(all).map(|mask| mask.count_ones() as usize).sum();
    easiest.offer(Technique::WxyzWing, Cost { tenths: RATING, size }, removals, || Wing {
        cells: cells.to_vec(),
        digits: last.digits,
        repeat: lowest(last.repeats),
        holders: holders.collect(),
    });
}

impl Wing {
    fn finding(self, position: &Position) -> Finding {
        let is_pivot = |&cell: &usize| {
            let sight = position.geometry.sight(cell);
            self.cells.iter().all(|&other| other == cell || sight.contains(other))
        };
        let pivots: Vec<usize> = self.cells.iter().copied().filter(is_pivot).collect();
        let [for_words, for_notation] = [self.clone(), self.clone()];
        let finding = Finding::new(Technique::WxyzWing, RATING, move |n| for_words.reason(n))
            .with_notation(move |n| for_notation.notation(n))
            .resting_on(position, self.cells.iter().copied().map(Unit::Cell));
        if pivots.is_empty() {
            return finding;
        }
        finding.with_set(Role::Stem, position.marks_in(pivots, self.digits))
    }

    fn reason(&self, n: &Namer) -> String {
        let z = n.digit(self.repeat);
        format!(
            "The four cells {} allow only {}. None of {} can be there twice, since the cells that allow it see each other, so those fill three cells at most. Then {} is {z}, which rules {z} out of any cell that sees them all.",
            n.cells(self.cells.iter().copied()),
            n.digits(self.digits, "and"),
            n.digits(self.digits & !(1 << self.repeat), "and"),
            n.any_of(self.holders.iter().copied()),
        )
    }

    fn notation(&self, n: &Namer) -> String {
        format!("({}){}", n.eureka_digits(self.digits), n.eureka_cells(self.cells.iter().copied()))
    }
}
