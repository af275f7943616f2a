//! Sue de Coq: cells where two houses meet, and some more in each house, which together have only
//! just enough digits to fill them. The two wings must not share a digit of the stem.

use super::sets::{Subset, subsets};
use crate::easiest::{Cost, Easiest};
use crate::finding::{Finding, Findings, Searched};
use crate::namer::Namer;
use crate::position::{Mark, Position, Unit, bits, has_several};
use crate::{Role, Technique};

const RATING: usize = 64;
const MOST_CELLS_IN_A_WING: usize = 5;
const MOST_CELLS_IN_THE_STEM: usize = 3;

/// Cells of one house.
#[derive(Clone)]
struct Part {
    house: usize,
    cells: Vec<usize>,
    digits: u32,
}

#[derive(Clone)]
struct SueDeCoq {
    stem: Part,
    wings: [Part; 2],
}

pub(crate) fn find(position: &Position, findings: &mut Findings) -> Searched {
    let geometry = position.geometry;
    // The wings have no more spare digits between them than the stem has cells.
    let spare = MOST_CELLS_IN_THE_STEM - 1;
    let wings: Vec<Vec<Subset>> = (0..geometry.all_houses().end)
        .map(|house| subsets(position, house, MOST_CELLS_IN_A_WING, spare))
        .collect();
    let mut easiest = Easiest::new(findings);
    for house in geometry.all_houses() {
        let mut shared = vec![0_u32; wings.len()];
        for (place, &cell) in geometry.cells(house).iter().enumerate() {
            let is_open = u32::from(position.masks[cell] != 0);
            geometry.houses_of(cell).for_each(|other| shared[other] |= is_open << place);
        }
        for other in (house + 1..wings.len()).filter(|&other| has_several(shared[other])) {
            for places in stems_within(shared[other]) {
                let cells: Vec<usize> = geometry.cells_at(house, places).collect();
                let digits = cells.iter().fold(0, |all, &cell| all | position.masks[cell]);
                if digits.count_ones() as usize >= cells.len() + 2 {
                    let stem = Part { house, cells, digits };
                    add_wings(position, &stem, [house, other], &wings, &mut easiest);
                }
            }
        }
        findings.meter.spend(0)?;
    }
    easiest.report(findings, |_, tenths, pattern, _| pattern.finding(tenths, position))
}

/// Each choice of two or three of the places.
fn stems_within(places: u32) -> Vec<u32> {
    let mut stems = vec![0_u32];
    for place in bits(places) {
        let short =
            stems.iter().filter(|stem| (stem.count_ones() as usize) < MOST_CELLS_IN_THE_STEM);
        stems.extend(short.map(|stem| stem | 1 << place).collect::<Vec<_>>());
    }
    stems.retain(|&stem| has_several(stem));
    stems
}

fn add_wings(
    position: &Position,
    stem: &Part,
    houses: [usize; 2],
    wings: &[Vec<Subset>],
    easiest: &mut Easiest<SueDeCoq>,
) {
    let geometry = position.geometry;
    // A wing's gain is the number of the stem's digits that it must use up.
    let with_gains = |house: usize| -> Vec<(Subset, usize)> {
        let cells = geometry.cells(house).iter().enumerate();
        let taken: u32 = cells.map(|(at, cell)| u32::from(stem.cells.contains(cell)) << at).sum();
        let with_gain = |&wing: &Subset| {
            let gain = wing.size.saturating_sub((wing.digits & !stem.digits).count_ones() as usize);
            (gain > 0).then_some((wing, gain))
        };
        // The other wing needs two of the stem's digits at least.
        let fits =
            |wing: &&Subset| wing.places & taken == 0 && has_several(stem.digits & !wing.digits);
        wings[house].iter().filter(fits).filter_map(with_gain).collect()
    };
    let needed = stem.digits.count_ones() as usize - stem.cells.len();
    let firsts = with_gains(houses[0]);
    let seconds = if firsts.is_empty() { Vec::new() } else { with_gains(houses[1]) };
    for &(first, gain) in &firsts {
        for &(second, other_gain) in &seconds {
            if gain + other_gain != needed || first.digits & second.digits & stem.digits != 0 {
                continue;
            }
            let wings = [(houses[0], first), (houses[1], second)].map(|(house, wing)| {
                let cells = geometry.cells_at(house, wing.places).collect();
                Part { house, cells, digits: wing.digits }
            });
            if wings[0].cells.iter().all(|cell| !wings[1].cells.contains(cell)) {
                let pattern = SueDeCoq { stem: stem.clone(), wings };
                let removals = pattern.victims(position);
                easiest.offer(Technique::SueDeCoq, pattern.cost(), removals, || pattern);
            }
        }
    }
}

impl SueDeCoq {
    fn size(&self) -> usize {
        self.stem.cells.len() + self.wings[0].cells.len() + self.wings[1].cells.len()
    }

    fn cost(&self) -> Cost {
        let size = self.size();
        Cost { tenths: RATING + usize::from(size > 5) + usize::from(size > 6), size }
    }

    /// The digits of the stem that neither wing has.
    fn central_digits(&self) -> u32 {
        self.stem.digits & !self.wings[0].digits & !self.wings[1].digits
    }

    fn victims(&self, position: &Position) -> Vec<Mark> {
        let mut marks = Vec::new();
        for wing in &self.wings {
            let is_outside =
                |cell: &usize| !self.stem.cells.contains(cell) && !wing.cells.contains(cell);
            let rest = position.geometry.cells(wing.house).iter().copied().filter(is_outside);
            marks.extend(position.marks_in(rest, wing.digits | self.central_digits()));
        }
        marks
    }

    fn finding(self, tenths: usize, position: &Position) -> Finding {
        let [for_words, for_notation] = [self.clone(), self.clone()];
        let marks = |part: &Part| position.marks_in(part.cells.clone(), part.digits);
        let mut finding = Finding::new(Technique::SueDeCoq, tenths, move |n| for_words.reason(n))
            .with_notation(move |n| for_notation.notation(n))
            .with_set(Role::Stem, marks(&self.stem))
            .resting_on(position, self.stem.cells.iter().copied().map(Unit::Cell));
        for wing in &self.wings {
            if wing.digits.count_ones() as usize == wing.cells.len() + 1 {
                finding = finding.with_set(Role::AlmostLocked, marks(wing));
            }
            let units = wing.cells.iter().copied().map(Unit::Cell);
            finding = finding.in_houses([wing.house]).resting_on(position, units);
        }
        finding
    }

    fn reason(&self, n: &Namer) -> String {
        let [first, second] = self.wings.each_ref().map(|wing| n.house(wing.house));
        let mut text = format!(
            "Where {first} meets {second}, {} allow only {}.",
            n.cells(self.stem.cells.iter().copied()),
            n.digits(self.stem.digits, "and")
        );
        let mut supplies = Vec::new();
        for wing in &self.wings {
            let house = n.house(wing.house);
            let cells = n.cells(wing.cells.iter().copied());
            let digits = n.digits(wing.digits, "and");
            let verb = if wing.cells.len() == 1 { "allows" } else { "allow" };
            text += &format!(" In {house}, {cells} {verb} only {digits}.");
            supplies.push(format!("{digits} once in {house}"));
        }
        if self.central_digits() != 0 {
            supplies.push(format!("{} once in both", n.digits(self.central_digits(), "and")));
        }
        text + &format!(
            " These {} cells can have {}. That is just enough to fill them, so they use up those digits in those houses.",
            self.size(),
            supplies.join(", and ")
        )
    }

    fn notation(&self, n: &Namer) -> String {
        let [stem, first, second] = [&self.stem, &self.wings[0], &self.wings[1]].map(|part| {
            format!(
                "({}){}",
                n.eureka_digits(part.digits),
                n.eureka_cells(part.cells.iter().copied())
            )
        });
        format!("{stem} with {first} and {second}")
    }
}
