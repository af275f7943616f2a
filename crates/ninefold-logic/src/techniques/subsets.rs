//! As many cells as digits in one house: naked if the cells hold nothing else, hidden if the digits
//! go nowhere else.

use super::count_word;
use crate::Technique::{self, *};
use crate::finding::{Finding, Findings, Searched};
use crate::namer::Namer;
use crate::news::News;
use crate::position::{Mark, Position, Unit, bits, choose, has_one, has_several, lowest};
use ninefold_core::grid::Shape;

const NAKED: [(Technique, usize); 3] = [(NakedPair, 30), (NakedTriple, 36), (NakedQuad, 50)];
const HIDDEN: [(Technique, usize); 3] = [(HiddenPair, 34), (HiddenTriple, 40), (HiddenQuad, 54)];
const DIRECT: [(Technique, usize); 2] = [(DirectHiddenPair, 20), (DirectHiddenTriple, 25)];

pub(crate) fn naked<const SIZE: usize>(position: &Position, findings: &mut Findings) -> Searched {
    let (geometry, (technique, rating)) = (position.geometry, NAKED[SIZE - 2]);
    let news = findings.news;
    for house in geometry.all_houses().filter(|&house| news.has_house(house)) {
        let mut masks = [0; Shape::MAX_SIDE];
        masks
            .iter_mut()
            .zip(geometry.cells(house))
            .for_each(|(mask, &cell)| *mask = position.masks[cell]);
        choose(&masks[..geometry.side], has_several, (SIZE, SIZE), &mut |places, digits| {
            let others =
                bits(digits).fold(0, |all, digit| all | position.places(house)[digit]) & !places;
            findings.add_if_useful(position.marks_in(geometry.cells_at(house, others), digits), || {
                let finding = Finding::new(technique, rating, move |n| {
                    let (cells, count) = (n.cells(n.geometry.cells_at(house, places)), count_word(SIZE));
                    format!("In {}, {cells} allow only {}. Those {count} cells use up those {count} digits, which leaves none for the rest of the {}.", n.house(house), n.digits(digits, "and"), n.house(house).kind_and_number().0)
                });
                finding.in_houses([house]).resting_within(position, geometry.cells_at(house, places).map(Unit::Cell), digits)
            })
        })?;
    }
    Ok(())
}

#[derive(Clone, Copy)]
struct Hidden {
    house: usize,
    digits: u32,
    places: u32,
}

impl Hidden {
    fn each(
        position: &Position,
        news: News,
        size: usize,
        mut visit: impl FnMut(Self) -> Searched,
    ) -> Searched {
        position.houses().filter(|&house| news.has_house(house)).try_for_each(|house| {
            choose(position.places(house), has_several, (size, size), &mut |digits, places| {
                visit(Self { house, digits, places })
            })
        })
    }

    fn reason(self, n: &Namer) -> String {
        let (digits, cells) =
            (n.the_digits(self.digits), n.cells(n.geometry.cells_at(self.house, self.places)));
        format!(
            "In {}, {digits} can only go in {cells}. They fill those cells, which leaves no room there for another digit.",
            n.house(self.house)
        )
    }

    fn finding(self, position: &Position, finding: Finding) -> Finding {
        let units = bits(self.digits).map(|digit| Unit::Places { house: self.house, digit });
        finding.in_houses([self.house]).resting_within(position, units, self.places)
    }
}

pub(crate) fn hidden<const SIZE: usize>(position: &Position, findings: &mut Findings) -> Searched {
    let (technique, rating) = HIDDEN[SIZE - 2];
    Hidden::each(position, findings.news, SIZE, |set| {
        let removals =
            position.marks_in(position.geometry.cells_at(set.house, set.places), !set.digits);
        findings.add_if_useful(removals, || {
            set.finding(position, Finding::new(technique, rating, move |n| set.reason(n)))
        })
    })
}

/// A hidden set that leaves another digit one place in the same house.
pub(crate) fn direct_hidden<const SIZE: usize>(
    position: &Position,
    findings: &mut Findings,
) -> Searched {
    let (technique, rating) = DIRECT[SIZE - 2];
    Hidden::each(position, findings.news, SIZE, |set| {
        let house = set.house;
        for (digit, &places) in position.places(house).iter().enumerate() {
            if has_several(places) && has_one(places & !set.places) {
                let cell = position.geometry.cells(house)[lowest(places & !set.places)];
                let finding = Finding::new(technique, rating, move |n| {
                    format!(
                        "{} The only place left for {} is then {}.",
                        set.reason(n),
                        n.digit(digit),
                        n.cell(cell)
                    )
                });
                let finding = set.finding(position, finding).placing(Mark { cell, digit });
                findings.add(finding.resting_within(
                    position,
                    [Unit::Places { house, digit }],
                    places | set.places,
                ))?;
            }
        }
        Ok(())
    })
}
