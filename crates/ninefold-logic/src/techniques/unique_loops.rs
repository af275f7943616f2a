//! Loops of cells that could swap two digits if they held nothing else. A puzzle with one solution
//! cannot end that way, so one of the loop's extra candidates is true.

use crate::Technique;
use crate::finding::{Finding, Findings, Searched};
use crate::namer::Namer;
use crate::position::{Mark, Position, Unit, bits, choose, flag, has_one, has_several, has_two};
use ninefold_core::sorting::SharedSort;

struct Loop<'a> {
    position: &'a Position<'a>,
    digits: u32,
    cells: Vec<usize>,
    /// With their types, which settle ties.
    found: Vec<(usize, Finding)>,
    seen: Vec<u128>,
}

pub(crate) fn find(position: &Position, findings: &mut Findings) -> Searched {
    let mut found = Vec::new();
    let holders: [u128; 9] = std::array::from_fn(|digit| position.cells_with(digit));
    let mut earlier = 0;
    for start in bits(position.cells_where(has_two)) {
        let digits = position.masks[start];
        // A loop is found from the first of its cells that has no extras.
        earlier |= flag(start);
        let open = bits(digits).fold(!earlier, |open, digit| open & holders[digit]);
        let mut search = Loop { position, digits, cells: Vec::new(), found, seen: Vec::new() };
        search.extend(start, [open; 2], [0; 2], findings)?;
        found = search.found;
    }
    found.order_by(|(kind, finding)| (finding.rating, *kind));
    found.into_iter().try_for_each(|(_, finding)| findings.add(finding))
}

impl Loop<'_> {
    /// The digits alternate, so each house of the loop needs one odd and one even cell. `houses`
    /// has those of the even cells so far, and those of the odd ones. `open` has the cells that may
    /// still come as each.
    fn extend(
        &mut self,
        cell: usize,
        mut open: [u128; 2],
        mut houses: [u32; 2],
        findings: &mut Findings,
    ) -> Searched {
        let (geometry, parity) = (self.position.geometry, self.cells.len() % 2);
        houses[parity] |= geometry.seats[cell].iter().map(|seat| 1 << seat.house).sum::<u32>();
        open[parity] &= !geometry.peers[cell];
        open = open.map(|cells| cells & !flag(cell));
        let has_room = |parity: usize| {
            let mut lacking = bits(houses[1 - parity] & !houses[parity]);
            lacking.all(|house| open[parity] & geometry.house_sets[house] != 0)
        };
        if !has_room(1 - parity) || !has_room(parity) {
            return Ok(());
        }
        self.cells.push(cell);
        if self.cells.len() == 8 {
            findings.meter.spend(1)?;
        }
        if self.roofs().count() <= 2 || has_one(self.extras()) {
            if houses[0] == houses[1] {
                self.examine(findings)?;
            } else {
                for next in bits(open[1 - parity] & geometry.peers[cell]) {
                    self.extend(next, open, houses, findings)?;
                }
            }
        }
        self.cells.pop();
        Ok(())
    }

    /// The cells with extra candidates.
    fn roofs(&self) -> impl Iterator<Item = usize> {
        self.cells.iter().copied().filter(|&cell| self.position.masks[cell] != self.digits)
    }

    fn extras(&self) -> u32 {
        self.cells.iter().fold(0, |all, &cell| all | self.position.masks[cell]) & !self.digits
    }

    fn examine(&mut self, findings: &mut Findings) -> Searched {
        let (position, geometry, digits) = (self.position, self.position.geometry, self.digits);
        let set = self.cells.iter().map(|&cell| flag(cell)).sum();
        if self.seen.contains(&set)
            || geometry.peers[self.cells[0]] & flag(self.cells[self.cells.len() - 1]) == 0
        {
            return Ok(());
        }
        self.seen.push(set);
        let (roofs, extras): (Vec<usize>, u32) = (self.roofs().collect(), self.extras());
        if let [roof] = roofs[..] {
            self.add(1, 0, position.marks_in([roof], digits).collect(), [], move |n| {
                format!("Only {} has other candidates, so it must be one of those.", n.cell(roof))
            });
        } else if has_one(extras) {
            let removals = position
                .marks_in(bits(geometry.common_peers(roofs.iter().copied())), extras)
                .collect();
            let roofs = roofs.clone();
            self.add(2, 0, removals, [], move |n| format!("The only way out is that {} is {}, which rules it out of any cell that sees them all.", n.any_of(roofs.iter().copied()), n.digits(extras, "or")));
        }
        if let [first, second] = roofs[..] {
            for house in geometry.shared_houses(&roofs) {
                let places = bits(0x1ff_u32)
                    .filter(|&place| roofs.contains(&geometry.cells(house)[place]))
                    .map(|place| 1 << place)
                    .sum();
                if has_several(extras) {
                    self.add_naked_sets(house, places, extras)?;
                    self.add_hidden_sets(house, places, extras)?;
                }
                for digit in bits(digits).filter(|&digit| position.places(house)[digit] == places) {
                    let removals =
                        position.marks_in([first, second], digits & !(1 << digit)).collect();
                    self.add(4, 0, removals, [Unit::Places { house, digit }], move |n| {
                        format!("In {}, {} must go in {}, so the other of those two cells has to be the way out.", n.house(house), n.digit(digit), n.any_of([first, second]))
                    });
                }
            }
        }
        Ok(findings.meter.spend(1)?)
    }

    /// The two roofs act as one cell that holds the extras.
    fn add_naked_sets(&mut self, house: usize, roofs: u32, extras: u32) -> Searched {
        let (position, geometry) = (self.position, self.position.geometry);
        let masks: Vec<u32> = (0..9)
            .map(|place| {
                if roofs & 1 << place == 0 {
                    position.masks[geometry.cells(house)[place]]
                } else {
                    0
                }
            })
            .collect();
        let empty_cells = masks.iter().filter(|&&mask| mask != 0).count() + 2;
        let in_both = geometry
            .cells_at(house, roofs)
            .fold(extras, |common, cell| common & position.masks[cell]);
        for size in 2..=empty_cells / 2 {
            choose(&masks, has_several, (size - 1, size), &mut |places, union| -> Searched {
                let digits = union | extras;
                if digits.count_ones() as usize == size && union | in_both == digits {
                    let removals = position
                        .marks_in(geometry.cells_at(house, 0x1ff & !(places | roofs)), digits)
                        .collect();
                    self.add(
                        3,
                        size - 1,
                        removals,
                        geometry.cells_at(house, places).map(Unit::Cell),
                        move |n| {
                            let (roofs, others) = (
                                n.any_of(n.geometry.cells_at(house, roofs)),
                                n.cells(n.geometry.cells_at(house, places)),
                            );
                            format!(
                                "Then {roofs} must be {}. With {others}, that uses up {} in {}.",
                                n.digits(extras, "or"),
                                n.digits(digits, "and"),
                                n.house(house)
                            )
                        },
                    );
                }
                Ok(())
            })?;
        }
        Ok(())
    }

    /// Only one of the two roofs can take a digit of the loop, so for those they count as one place.
    fn add_hidden_sets(&mut self, house: usize, roofs: u32, extras: u32) -> Searched {
        let (position, geometry, pair) = (self.position, self.position.geometry, self.digits);
        let places = position.places(house);
        let empty_cells = places.iter().fold(0, |all, places| all | places).count_ones() as usize;
        let of_pair = bits(pair).fold(0, |all, digit| all | places[digit]) & !roofs;
        let others: Vec<u32> = (0..9)
            .map(|digit| if (pair | extras) & 1 << digit == 0 { places[digit] } else { 0 })
            .collect();
        for size in 2..empty_cells.div_ceil(2) {
            choose(
                &others,
                |places| places != 0,
                (size - 2, size - 1),
                &mut |chosen, union| -> Searched {
                    let (digits, cells) = (chosen | pair, union | of_pair);
                    if cells.count_ones() as usize == size - 1 {
                        let removals =
                            position.marks_in(geometry.cells_at(house, cells), !digits).collect();
                        self.add(3, size - 2, removals, bits(digits).map(|digit| Unit::Places { house, digit }), move |n| {
                        let (roofs, cells) = (n.cells(n.geometry.cells_at(house, roofs)), n.cells(n.geometry.cells_at(house, cells)));
                        format!("Then only one of {roofs} can take one of the two. In {}, the rest of {} can only go in {cells}, which leaves no room there for another digit.", n.house(house), n.digits(digits, "and"))
                    });
                    }
                    Ok(())
                },
            )?;
        }
        Ok(())
    }

    fn add(
        &mut self,
        kind: usize,
        surcharge: usize,
        removals: Vec<Mark>,
        units: impl IntoIterator<Item = Unit>,
        way_out: impl Fn(&Namer) -> String + 'static,
    ) {
        if removals.is_empty() {
            return;
        }
        let (cells, digits) = (self.cells.clone(), self.digits);
        let (technique, rating) = match cells.len() {
            4 => (Technique::UniqueRectangle, 45),
            6 => (Technique::UniqueLoop, 46),
            8 => (Technique::UniqueLoop, 47),
            _ => (Technique::UniqueLoop, 50),
        };
        let finding = Finding::new(technique, rating + surcharge, move |n| {
            let (cells, digits) = (n.cells(cells.iter().copied()), n.digits(digits, "and"));
            format!(
                "If {cells} held only {digits}, the two digits could be swapped, and the puzzle would have a second solution. {}",
                way_out(n)
            )
        });
        let units = self.cells.iter().map(|&cell| Unit::Cell(cell)).chain(units);
        self.found.push((kind, finding.removing(removals).resting_on(self.position, units)));
    }
}
