//! The law of leftovers: some lines hold the same digits as as many regions of a jigsaw, so what
//! is only in the lines holds the same digits as what is only in the regions.

use super::areas::name_houses;
use super::capitalised;
use super::offers::Offers;
use crate::finding::{Finding, Findings, Searched};
use crate::geometry::CellSet;
use crate::geometry::Geometry;
use crate::namer::Namer;
use crate::position::{Mark, Position, Unit, bits};
use crate::{Role, Technique};
use ninefold_core::rules::Rules;
use ninefold_core::sorting::SharedSort;
use std::cmp::Reverse;
use std::rc::Rc;

/// The most cells on each side that a player would compare.
const MOST_CELLS: usize = 7;

/// The rating with one cell on each side, in tenths. That is as plain as a hidden cage of two cells.
pub(crate) const LOWEST: u8 = 19;

pub(super) struct Leftovers {
    rule: usize,
    lines: Vec<usize>,
    regions: Vec<usize>,
    /// The cells that are only in the lines, and those that are only in the regions.
    sides: [Vec<usize>; 2],
}

#[derive(Default)]
struct Tally {
    /// The candidates of its empty cells.
    open: u32,
    /// How many cells have each value, from 0 for a blank.
    placed: [u8; Rules::LARGEST_SIDE + 1],
}

impl Tally {
    /// The digits of which the other has more.
    fn lacks(&self, other: &Self) -> u32 {
        let counts = self.placed.iter().zip(&other.placed).skip(1).enumerate();
        counts.map(|(digit, (own, other))| u32::from(own < other) << digit).sum()
    }
}

impl Leftovers {
    /// One for each run of rows or columns that some regions nearly match.
    pub fn all(geometry: &Geometry, rule: usize) -> Vec<Rc<Self>> {
        let mut all: Vec<Rc<Self>> = Vec::new();
        for count in 1..geometry.boxes().len() {
            for kind in [geometry.rows(), geometry.columns()] {
                for first in kind.start..=kind.end - count {
                    let new = Self::new(geometry, rule, (first..first + count).collect());
                    // The lines on the other side of a border have the same leftovers.
                    let is_same =
                        |known: &Rc<Self>| new.sides.iter().all(|s| known.sides.contains(s));
                    let is_known = all.iter().any(is_same);
                    if (1..=MOST_CELLS).contains(&new.sides[0].len()) && !is_known {
                        all.push(Rc::new(new));
                    }
                }
            }
        }
        all
    }

    fn new(geometry: &Geometry, rule: usize, lines: Vec<usize>) -> Self {
        let cells_of = |houses: &[usize]| {
            houses.iter().fold(CellSet::EMPTY, |all, &house| all | geometry.area(house))
        };
        let in_lines = cells_of(&lines);
        let mut regions: Vec<usize> = geometry.boxes().collect();
        regions.order_by(|&region| Reverse((geometry.area(region) & in_lines).len()));
        regions.truncate(lines.len());
        regions.sort_unstable();
        let in_regions = cells_of(&regions);
        let sides = [in_lines - in_regions, in_regions - in_lines].map(|set| set.iter().collect());
        Self { rule, lines, regions, sides }
    }

    fn tenths(&self) -> usize {
        match self.sides[0].len() {
            1 => LOWEST.into(),
            2 => 23,
            cells => 24 + 2 * cells,
        }
    }

    fn statement(&self, n: &Namer) -> String {
        let lines = name_houses(&self.lines, n);
        let regions = name_houses(&self.regions, n);
        let (hold, kind) = match self.lines.len() {
            1 => ("holds", "region"),
            _ => ("hold", "regions"),
        };
        let [first, second] = self.sides.each_ref().map(|cells| n.cells(cells.iter().copied()));
        let same = format!("{} {hold} the same digits as {regions}.", capitalised(lines.clone()));
        let rest = format!("{first} in {lines}, and {second} in the {kind}");
        format!(
            "{same} Without the cells that they share, that leaves {rest}: the two lots must match."
        )
    }

    /// `reason` follows its statement, and argues from where `digits` can be on one side.
    fn finding(
        self: &Rc<Self>,
        position: &Position,
        tenths: usize,
        reason: impl Fn(&Self, &Namer) -> String + 'static,
    ) -> Finding {
        let own = self.clone();
        let words = move |n: &Namer| format!("{} {}", own.statement(n), reason(&own, n));
        let marks = |side: usize| position.marks_in(self.sides[side].iter().copied(), u32::MAX);
        let finding = Finding::new(Technique::Leftovers, tenths, words);
        if position.is_unseen {
            return finding;
        }
        finding
            .by_rules([self.rule])
            .in_houses(self.lines.iter().chain(&self.regions).copied())
            .with_set(Role::Rule, marks(0))
            .with_set(Role::Rule, marks(1))
    }

    /// What one side has in a position.
    fn tally(&self, position: &Position, side: usize) -> Tally {
        let mut tally = Tally::default();
        for &cell in &self.sides[side] {
            tally.open |= position.masks[cell];
            tally.placed[usize::from(position.grid.values()[cell])] += 1;
        }
        tally
    }

    /// Digits that one side can get no more of cannot be added to the other.
    fn offer_absent(
        self: &Rc<Self>,
        position: &Position,
        side: usize,
        digits: u32,
        offers: &mut Offers,
    ) {
        let cells = self.sides[side].iter().copied();
        let others = self.sides[1 - side].iter().copied();
        offers.add_if_useful(position.marks_in(others, digits).collect(), || {
            let is_placed = cells.clone().any(|cell| position.digits_of(cell) & digits != 0);
            let finding = self.finding(position, self.tenths(), move |own, n| {
                let cells = n.any_of(own.sides[side].iter().copied());
                let digits = n.digits(digits, "or");
                match is_placed {
                    true => {
                        format!("No more {digits} can go in {cells}, and what is there is matched.")
                    }
                    false => format!("There can be no {digits} in {cells}."),
                }
            });
            let empty = cells.filter(|&cell| position.placed(cell).is_none());
            finding.resting_within(position, empty.map(Unit::Cell), !digits)
        });
    }

    /// A digit that the other side has more of must still come on this one.
    fn offer_owed(
        self: &Rc<Self>,
        position: &Position,
        side: usize,
        digit: usize,
        offers: &mut Offers,
    ) {
        let cells = self.sides[side].iter().copied();
        let places = cells.clone().filter(|&cell| position.has(Mark { cell, digit }));
        let seeing = position.geometry.seeing_all(places.clone());
        let has_victim = seeing.iter().any(|cell| position.has(Mark { cell, digit }));
        if !has_victim && places.clone().count() != 1 {
            return;
        }
        let places: Vec<usize> = places.collect();
        let build = || {
            let named = places.clone();
            let finding = self.finding(position, self.tenths() + 2, move |_, n| {
                let digit = n.veiled().digit(digit);
                let places = n.any_of(named.iter().copied());
                let owed =
                    format!("One lot has a {digit} that the other can match only in {places}");
                match named.len() {
                    1 => format!("{owed}."),
                    _ => format!("{owed}, which rules it out of any cell that sees them all."),
                }
            });
            let lacking = cells.filter(|&c| position.placed(c).is_none() && !places.contains(&c));
            finding.resting_within(position, lacking.map(Unit::Cell), !(1 << digit))
        };
        match places[..] {
            [cell] => offers.add(build().placing(Mark { cell, digit })),
            _ => {
                offers.add_if_useful(position.marks_in(seeing.iter(), 1 << digit).collect(), build)
            }
        }
    }
}

pub(crate) fn find(position: &Position, findings: &mut Findings) -> Searched {
    Offers::gather(position, findings, |book, offers, _| {
        for leftovers in &book.leftovers {
            if !offers.wants(leftovers.tenths()) {
                continue;
            }
            let tallies = [leftovers.tally(position, 0), leftovers.tally(position, 1)];
            for side in [0, 1] {
                let (own, other) = (&tallies[side], &tallies[1 - side]);
                let absent = other.open & !own.open & !other.lacks(own);
                if absent != 0 {
                    leftovers.offer_absent(position, side, absent, offers);
                }
                for digit in bits(own.lacks(other)) {
                    leftovers.offer_owed(position, side, digit, offers);
                }
            }
        }
        Ok(())
    })
}
