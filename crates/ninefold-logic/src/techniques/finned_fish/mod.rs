//! Finned, sashimi and franken fish, for any size and variant.
//!
//! They are sought from the candidate that they remove. If it were true, `n` base houses would be
//! left with places that lie in only `n - 1` cover houses. The last cover is one of its own houses,
//! and whatever else it sees in the bases is a fin.

mod layer;
mod words;

use crate::Technique::{self, *};
use crate::easiest::{Cost, Easiest};
use crate::finding::{Findings, Searched};
use crate::geometry::Geometry;
use crate::position::{Mark, Position, bits};
use layer::Layer;
pub(crate) use layer::Layers;
use std::ops::{Range, RangeInclusive};
use words::Fish;

const FINNED: [Technique; 3] = [FinnedXWing, FinnedSwordfish, FinnedJellyfish];
const SASHIMI: [Technique; 3] = [SashimiXWing, SashimiSwordfish, SashimiJellyfish];
pub(crate) const TECHNIQUES: [Technique; 6] =
    [FINNED[0], FINNED[1], FINNED[2], SASHIMI[0], SASHIMI[1], SASHIMI[2]];
const FRANKEN: [(Technique, usize); 3] =
    [(FrankenXWing, 66), (FrankenSwordfish, 68), (FrankenJellyfish, 74)];
const FINNED_RATING: usize = 61;

/// The choices of bases that are tried for one digit. A 9×9 grid never has so many.
const MOST_TRIES: usize = 50_000;

/// Which of a cell's seats are its box, its row and its column.
const BOX: usize = 0;
const ROW: usize = 1;
const COLUMN: usize = 2;

/// Finned and sashimi fish, which have only rows and columns.
pub(crate) fn finned(position: &Position, findings: &mut Findings) -> Searched {
    find(position, findings, 2..=4, 0..0)
}

/// Fish with a box among their bases or covers, with or without fins.
pub(crate) fn franken<const SIZE: usize>(position: &Position, findings: &mut Findings) -> Searched {
    let boxes = position.geometry.boxes();
    if boxes.is_empty() { Ok(()) } else { find(position, findings, SIZE..=SIZE, boxes) }
}

fn find(
    position: &Position,
    findings: &mut Findings,
    sizes: RangeInclusive<usize>,
    boxes: Range<usize>,
) -> Searched {
    let geometry = position.geometry;
    if geometry.has_short_houses() {
        return Ok(());
    }
    let mut easiest = Easiest::new(findings);
    for layer in (0..geometry.side).filter_map(|digit| geometry.layers.of(position, digit)) {
        let mut tries = MOST_TRIES;
        for target in bits(layer.doubtful) {
            for (lines, crossing) in [(geometry.rows(), COLUMN), (geometry.columns(), ROW)] {
                let is_usable = |&house: &usize| {
                    let places = layer.houses[house];
                    places >> target & 1 == 0
                        && has_several(places)
                        && places & !layer.sights[target] != 0
                };
                let houses: Vec<usize> = lines.chain(boxes.clone()).filter(is_usable).collect();
                let mut search = Search {
                    geometry,
                    layer: &layer,
                    target,
                    seats: if boxes.is_empty() { &[crossing] } else { &[crossing, BOX] },
                    sizes: sizes.clone(),
                    bases: Vec::new(),
                    tries: &mut tries,
                    easiest: &mut easiest,
                };
                search.add_bases(&houses, 0);
            }
        }
        findings.meter.spend(0)?;
    }
    easiest.report(findings, |technique, tenths, fish, _| fish.finding(technique, tenths, position))
}

const fn has_several(set: u128) -> bool {
    set & set.wrapping_sub(1) != 0
}

struct Search<'a> {
    geometry: &'a Geometry,
    layer: &'a Layer,
    target: usize,
    /// The seats of the houses that may be covers.
    seats: &'a [usize],
    sizes: RangeInclusive<usize>,
    bases: Vec<usize>,
    tries: &'a mut usize,
    easiest: &'a mut Easiest<Fish>,
}

impl Search<'_> {
    /// What the target would leave of a house.
    fn left_of(&self, house: usize) -> u128 {
        self.layer.houses[house] & !self.layer.sights[self.target]
    }

    fn covers_of(&self, candidate: usize) -> impl Iterator<Item = usize> + use<> {
        let seats = self.geometry.seats[self.layer.cells[candidate]];
        let houses = [self.seats.first(), self.seats.get(1)].map(|seat| Some(seats[*seat?].house));
        houses.into_iter().flatten()
    }

    fn can_cover(&self, set: u128, count: usize) -> bool {
        let Some(first) = bits(set).next() else { return true };
        let is_enough = |cover: usize| self.can_cover(set & !self.layer.houses[cover], count - 1);
        count > 0 && self.covers_of(first).any(is_enough)
    }

    /// `body` is what the target would leave of the bases so far.
    fn add_bases(&mut self, houses: &[usize], body: u128) {
        let most = *self.sizes.end();
        for (index, &house) in houses.iter().enumerate() {
            let Some(tries) = self.tries.checked_sub(1) else { return };
            *self.tries = tries;
            let left = self.left_of(house);
            if left & body != 0 || !self.can_cover(body | left, most - 1) {
                continue;
            }
            self.bases.push(house);
            let size = self.bases.len();
            if size < most && !self.can_cover(body | left, size - 1) {
                self.add_bases(&houses[index + 1..], body | left);
            } else if self.sizes.contains(&size) && !self.has_smaller_fish() {
                self.add_covers(&mut Vec::new(), body | left);
            }
            self.bases.pop();
        }
    }

    fn has_smaller_fish(&self) -> bool {
        (1..(1_u32 << self.bases.len()) - 1).any(|chosen| {
            let body = bits(chosen).fold(0, |all, index| all | self.left_of(self.bases[index]));
            self.can_cover(body, chosen.count_ones() as usize - 1)
        })
    }

    fn add_covers(&mut self, covers: &mut Vec<usize>, uncovered: u128) {
        let is_last = covers.len() + 1 == self.bases.len();
        let candidate = match bits(uncovered).next() {
            None if is_last => self.target,
            Some(candidate) if !is_last => candidate,
            _ => return,
        };
        for cover in self.covers_of(candidate) {
            if self.bases.contains(&cover) {
                continue;
            }
            covers.push(cover);
            if is_last {
                self.offer(covers);
            } else {
                self.add_covers(covers, uncovered & !self.layer.houses[cover]);
            }
            covers.pop();
        }
    }

    fn offer(&mut self, covers: &[usize]) {
        let layer = self.layer;
        let covered = covers.iter().fold(0, |all, &house| all | layer.houses[house]);
        let mut in_bases = 0;
        // A candidate in two bases could serve both, so it must count as a fin.
        let mut in_two_bases = 0;
        for &house in &self.bases {
            in_two_bases |= in_bases & layer.houses[house];
            in_bases |= layer.houses[house];
        }
        let fins = in_bases & !covered | in_two_bases;
        let body = in_bases & !fins;
        if covers.iter().any(|&house| layer.houses[house] & body == 0) {
            return;
        }
        let Some((technique, tenths)) = self.name(covers, body, fins) else { return };
        let victims = bits(fins).fold(covered & !in_bases, |all, fin| all & layer.sights[fin]);
        let removals = layer.cells_in(victims).map(|cell| Mark { cell, digit: layer.digit });
        // Fewer bases come first, then fewer fins.
        let size = self.bases.len() * u128::BITS as usize + fins.count_ones() as usize;
        self.easiest.offer(technique, Cost { tenths, size }, removals.collect(), || Fish {
            digit: layer.digit,
            bases: self.bases.clone(),
            covers: covers.to_vec(),
            fins: layer.cells_in(fins).collect(),
        });
    }

    /// `None` for a fish that another family finds.
    fn name(&self, covers: &[usize], body: u128, fins: u128) -> Option<(Technique, usize)> {
        let index = self.bases.len() - 2;
        if self.seats.contains(&BOX) {
            let is_box = |house: &usize| self.geometry.boxes().contains(house);
            return self.bases.iter().chain(covers).any(is_box).then_some(FRANKEN[index]);
        }
        let is_whole = self.bases.iter().all(|&house| has_several(self.layer.houses[house] & body));
        (fins != 0)
            .then_some((if is_whole { FINNED[index] } else { SASHIMI[index] }, FINNED_RATING))
    }
}
