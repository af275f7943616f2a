//! A digit whose places in one house all lie in another: pointing from a box, claiming from a line.

use crate::Technique;
use crate::finding::{Finding, Findings, Searched};
use crate::geometry::seat_of;
use crate::namer::Namer;
use crate::news::News;
use crate::position::{Mark, Position, Unit, bits, has_one, has_several, lowest};
use ninefold_core::grid::{House, Shape};

#[derive(Clone, Copy)]
struct Lock {
    digit: usize,
    house: usize,
    places: u32,
    /// The other house that the places lie in.
    cover: usize,
}

fn each_lock(
    position: &Position,
    news: News,
    from_box: bool,
    mut visit: impl FnMut(Lock) -> Searched,
) -> Searched {
    let geometry = position.geometry;
    if geometry.has_short_houses() {
        return each_lock_among_any_houses(position, from_box, visit);
    }
    // Indices into a cell's seats, with columns before rows.
    let passes = if from_box {
        [(geometry.boxes(), 2), (geometry.boxes(), 1)]
    } else {
        [(geometry.columns(), 0), (geometry.rows(), 0)]
    };
    for (houses, seat) in passes {
        for house in houses.filter(|&house| news.has_house(house)) {
            let cover_of = |cell: usize| geometry.seats[cell][seat].house;
            // The digits that each crossing house has here, and those that two of them have.
            let mut in_cover = [0_u32; Shape::MAX_SIDE];
            let first_cover = if seat == 0 && geometry.boxes().end > 0 { 0 } else { cover_of(0) };
            for &cell in geometry.cells(house) {
                in_cover[cover_of(cell) - first_cover] |= position.masks[cell];
            }
            let (once, twice) = in_cover[..geometry.side]
                .iter()
                .fold((0, 0), |(once, twice), digits| (once | digits, twice | once & digits));
            for digit in bits(once & !twice).filter(|&digit| news.has_digit(digit)) {
                let places = position.places(house)[digit];
                if has_several(places) {
                    let cover = cover_of(geometry.cells(house)[lowest(places)]);
                    visit(Lock { digit, house, places, cover })?;
                }
            }
        }
    }
    Ok(())
}

/// A short house locks no digit in, but may cover the places of one.
fn each_lock_among_any_houses(
    position: &Position,
    from_box: bool,
    mut visit: impl FnMut(Lock) -> Searched,
) -> Searched {
    let geometry = position.geometry;
    let is_box = |house: usize| matches!(geometry.house(house), House::Box(_));
    for house in geometry.houses().filter(|&house| is_box(house) == from_box) {
        for (digit, &places) in position.places(house).iter().enumerate() {
            if has_several(places) {
                let cells: Vec<usize> = geometry.cells_at(house, places).collect();
                for cover in geometry.shared_houses(&cells).filter(|&cover| cover != house) {
                    visit(Lock { digit, house, places, cover })?;
                }
            }
        }
    }
    Ok(())
}

impl Lock {
    fn reason(self, n: &Namer) -> String {
        let (house, cover, digit) = (n.house(self.house), n.house(self.cover), n.digit(self.digit));
        let cells = n.any_of(n.geometry.cells_at(self.house, self.places));
        format!(
            "In {house}, {digit} can only go in {cells}, within {cover}. That leaves no {digit} for the rest of {cover}."
        )
    }

    fn finding(self, position: &Position, finding: Finding) -> Finding {
        let unit = Unit::Places { house: self.house, digit: self.digit };
        let within = position.geometry.overlap(self.house, self.cover);
        finding.in_houses([self.house, self.cover]).resting_within(position, [unit], within)
    }

    fn removals(self, position: &Position) -> impl Iterator<Item = Mark> {
        let cells = position.geometry.cells_at(self.cover, position.places(self.cover)[self.digit]);
        cells
            .filter(move |&cell| !position.geometry.is_in(cell, self.house))
            .map(move |cell| Mark { cell, digit: self.digit })
    }
}

pub(crate) fn locked<const FROM_BOX: bool>(
    position: &Position,
    findings: &mut Findings,
) -> Searched {
    let (technique, rating) =
        if FROM_BOX { (Technique::Pointing, 26) } else { (Technique::Claiming, 28) };
    each_lock(position, findings.news, FROM_BOX, |lock| {
        findings.add_if_useful(lock.removals(position), || {
            lock.finding(position, Finding::new(technique, rating, move |n| lock.reason(n)))
        })
    })
}

/// A lock that leaves the digit one place in another house of the same kind as its own.
pub(crate) fn direct<const FROM_BOX: bool>(
    position: &Position,
    findings: &mut Findings,
) -> Searched {
    let (technique, rating) =
        if FROM_BOX { (Technique::DirectPointing, 17) } else { (Technique::DirectClaiming, 19) };
    let geometry = position.geometry;
    if geometry.has_short_houses() {
        return Ok(());
    }
    // An old lock gives a new single when that other house changes.
    each_lock(position, findings.news.in_every_house(), FROM_BOX, |lock| {
        let digit = lock.digit;
        let seat = seat_of(lock.house, geometry.side);
        let mut houses: Vec<usize> =
            lock.removals(position).map(|mark| geometry.seats[mark.cell][seat].house).collect();
        houses.dedup();
        for house in houses {
            let covered = geometry.overlap(house, lock.cover);
            let left = position.places(house)[digit] & !covered;
            if has_one(left) {
                let cell = geometry.cells(house)[lowest(left)];
                let finding = Finding::new(technique, rating, move |n| {
                    format!(
                        "{} In {}, its only place is then {}.",
                        lock.reason(n),
                        n.house(house),
                        n.cell(cell)
                    )
                });
                let finding = lock
                    .finding(position, finding)
                    .in_houses([house])
                    .placing(Mark { cell, digit });
                findings.add(finding.resting_within(
                    position,
                    [Unit::Places { house, digit }],
                    left | covered,
                ))?;
            }
        }
        Ok(())
    })
}
