//! Death Blossom: whichever digit the stem cell has, it takes that digit from an almost locked set,
//! its petal, and all the petals have another digit in common. Petals may overlap.

use super::links::Links;
use super::sets::AlmostLocked;
use super::words::{digits_of, introduce, its_digit, letter, term, with_sets};
use crate::easiest::Easiest;
use crate::finding::{Finding, Findings, Searched};
use crate::geometry::CellSet;
use crate::namer::Namer;
use crate::position::{Mark, Position, Unit, bits, has_several, lowest};
use crate::{Role, Technique};

const RATING: usize = 82;
const MOST_PETALS: u32 = 5;

pub(crate) fn find(position: &Position, findings: &mut Findings) -> Searched {
    let links = Links::new(position);
    let mut easiest = Easiest::new(findings);
    let targets: Vec<Mark> = position.marks().filter(|&t| !links.robbed_by(t).is_empty()).collect();
    let mut petals = Vec::new();
    for (stem, &mask) in position.masks.iter().enumerate() {
        if !has_several(mask) || mask.count_ones() > MOST_PETALS {
            continue;
        }
        for &target in targets.iter().filter(|target| target.cell != stem) {
            // If the stem allows the target's digit, it needs no petal for that, but must see it.
            let digits = mask & !(1 << target.digit);
            let is_unseen = digits != mask && !position.geometry.sight(stem).contains(target.cell);
            if is_unseen || !has_several(digits) {
                continue;
            }
            let smallest_petal = |digit| {
                let robbed = links.robbed_by(Mark { cell: stem, digit });
                (robbed & links.robbed_by(target)).iter().next()
            };
            petals.clear();
            petals.extend(bits(digits).map_while(smallest_petal));
            if petals.len() == digits.count_ones() as usize {
                let removals = victims(position, &links, stem, digits, &petals);
                let cost = links.cost(RATING, &petals);
                let proof = || (stem, digits, petals.clone());
                easiest.offer(Technique::DeathBlossom, cost, removals, proof);
            }
        }
        findings.meter.spend(0)?;
    }
    easiest.report(findings, |_, tenths, (stem, digits, petals), removals| {
        let mut sets = Vec::new();
        let mut place_in_sets = |petal| {
            sets.iter().position(|&known| known == petal).unwrap_or_else(|| {
                sets.push(petal);
                sets.len() - 1
            })
        };
        let petals = bits(digits).zip(petals).map(|(x, petal)| (x, place_in_sets(petal))).collect();
        let sets = links.copies(&sets);
        let blossom =
            Blossom { stem, digits: position.masks[stem], petals, sets, ends: digits_of(removals) };
        blossom.finding(tenths, position)
    })
}

/// `digits` are those of the stem that have a petal.
fn victims(
    position: &Position,
    links: &Links,
    stem: usize,
    digits: u32,
    petals: &[usize],
) -> Vec<Mark> {
    let sets = petals.iter().map(|&petal| &links.sets[petal]);
    let own = position.masks[stem] & !digits;
    let common = sets.clone().fold(!digits, |all, set| all & set.digits);
    let mut marks = Vec::new();
    for digit in bits(if own == 0 { common } else { own }) {
        let seeing = sets.clone().map(|set| set.share(digit).seeing);
        let mut cells = seeing.reduce(|a, b| a & b).unwrap_or_default();
        if own != 0 {
            cells &= position.geometry.sight(stem);
        }
        marks.extend(cells.iter().map(|cell| Mark { cell, digit }));
    }
    marks
}

#[derive(Clone)]
struct Blossom {
    stem: usize,
    digits: u32,
    /// Each digit of the stem that has a petal, with the petal's index in `sets`.
    petals: Vec<(usize, usize)>,
    sets: Vec<AlmostLocked>,
    /// The digits that are removed.
    ends: u32,
}

impl Blossom {
    fn finding(self, tenths: usize, position: &Position) -> Finding {
        let [for_words, for_notation] = [self.clone(), self.clone()];
        let finding = Finding::new(Technique::DeathBlossom, tenths, move |n| for_words.reason(n))
            .with_notation(move |n| for_notation.notation(n))
            .with_set(Role::Stem, position.marks_in([self.stem], self.digits))
            .resting_on(position, [Unit::Cell(self.stem)]);
        with_sets(finding, position, &self.sets)
    }

    fn reason(&self, n: &Namer) -> String {
        let end = lowest(self.ends);
        let z = n.digit(end);
        let mut text = introduce(&self.sets, n);
        text += &format!("The stem {} is {}.\n", n.cell(self.stem), n.digits(self.digits, "or"));
        let mut cells = CellSet::EMPTY;
        for &(digit, petal) in &self.petals {
            let x = n.digit(digit);
            let has = its_digit(&self.sets[petal], end, n);
            text += &format!(
                "  If it is {x}, it leaves no {x} for {}, which then has {has}.\n",
                letter(petal)
            );
            cells |= self.sets[petal].share(end).cells;
        }
        if self.digits & self.ends != 0 {
            cells.insert(self.stem);
        }
        text += &format!(
            "In every case {} is {z}, which rules {z} out of any cell that sees them all.",
            n.any_of(cells.iter())
        );
        let others = self.ends & !(1 << end);
        if others != 0 {
            text += &format!(" The same argument holds for {}.", n.digits(others, "and"));
        }
        text
    }

    fn notation(&self, n: &Namer) -> String {
        let branch = |digit: usize| {
            let start = format!("({}){}", n.digit(digit), n.cell(self.stem));
            match self.petals.iter().find(|petal| petal.0 == digit) {
                Some(&(_, petal)) => {
                    format!("{start} - {}", term(&self.sets[petal], 1 << digit, self.ends, n))
                }
                None => start,
            }
        };
        bits(self.digits).map(branch).collect::<Vec<_>>().join(" || ")
    }
}
