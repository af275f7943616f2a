//! Rectangles in two boxes, whose corners must not end up with just two digits between them: those
//! could be swapped for a second solution. It is the puzzle's clues that must allow the swap, so
//! a corner may have lost one of the two candidates, or have been filled in.

mod words;

use crate::Role;
use crate::Technique;
use crate::easiest::{Cost, Easiest};
use crate::finding::{Finding, Findings, Searched};
use crate::geometry::Geometry;
use crate::position::{Mark, Position, Unit, bits, choose, has_one, has_several, lowest};

const RATING: usize = 45;
const HIGHEST_RATING: usize = 48;

#[derive(Clone)]
struct Rectangle {
    /// In reading order, so that the corner opposite to `i` is `3 - i`.
    corners: [usize; 4],
    pair: u32,
    /// The corners that allow other digits too. The rest are its floor.
    roof: Vec<usize>,
    /// The roof's other digits.
    extras: u32,
    /// The corners that are filled in.
    entries: Vec<Mark>,
}

/// How it is known that a corner has a digit from outside the pair.
#[derive(Clone)]
enum WayOut {
    /// Type 1.
    OneCell,
    /// Type 2, or type 5 if the roof is not one side.
    OneDigit,
    /// Type 3: the roof counts as one cell, and uses up `digits` together with `cells`.
    NakedSet { house: usize, cells: Vec<usize>, digits: u32 },
    /// Type 3 seen from the other side: the roof counts as one of the places of `digits`.
    HiddenSet { house: usize, cells: Vec<usize>, digits: u32 },
    /// Type 4: a house has a digit of the pair only in the roof.
    LockedRoof { house: usize, digit: usize },
    /// Type 6: two parallel lines have a digit of the pair only in the corners.
    LockedSides { lines: [usize; 2], digit: usize },
    /// The hidden rectangle: the same for the two lines through one corner.
    LockedCorner { corner: usize, lines: [usize; 2], digit: usize },
}

pub(crate) fn find(position: &Position, findings: &mut Findings) -> Searched {
    let mut easiest = Easiest::new(findings);
    for rectangle in rectangles(position) {
        let mut search = Search { position, rectangle: &rectangle, easiest: &mut easiest };
        search.offer_all()?;
    }
    easiest.report(findings, |technique, tenths, (rectangle, way_out), _| {
        rectangle.finding(technique, tenths, way_out, position)
    })
}

/// The corners, in reading order, of each rectangle that lies in just two boxes.
pub(crate) fn in_two_boxes(geometry: &Geometry) -> impl Iterator<Item = [usize; 4]> {
    let side = geometry.side;
    let line_pairs =
        (0..side).flat_map(move |first| (first + 1..side).map(move |second| [first, second]));
    let all = line_pairs.clone().flat_map(move |rows| {
        let corner =
            move |columns: [usize; 2], index: usize| rows[index / 2] * side + columns[index % 2];
        line_pairs.clone().map(move |columns| std::array::from_fn(|index| corner(columns, index)))
    });
    all.filter(|corners: &[usize; 4]| {
        let boxes = corners.map(|cell| geometry.seats[cell][0].house);
        (boxes[0] == boxes[1]) != (boxes[0] == boxes[2])
    })
}

/// Those that have a floor and a roof, and could still end up with two digits.
fn rectangles(position: &Position) -> Vec<Rectangle> {
    let geometry = position.geometry;
    // A given allows one digit, so it is never a corner.
    let could_swap =
        |cell: usize, pair: u32| bits(pair).all(|digit| geometry.could_hold(Mark { cell, digit }));
    let options: Vec<u32> =
        (0..position.masks.len()).map(|cell| position.digits_of(cell)).collect();
    let mut found = Vec::new();
    in_two_boxes(geometry).for_each(|corners| {
        let falling = options[corners[0]] & options[corners[3]];
        let rising = options[corners[1]] & options[corners[2]];
        let mut pairs: Vec<u32> = bits(falling)
            .flat_map(|a| bits(rising & !(1 << a)).map(move |b| 1 << a | 1 << b))
            .filter(|&pair| corners.iter().any(|&cell| options[cell] & !pair == 0))
            .filter(|&pair| corners.iter().all(|&cell| could_swap(cell, pair)))
            .collect();
        pairs.sort_unstable();
        pairs.dedup();
        found.extend(pairs.into_iter().map(|pair| Rectangle::new(position, corners, pair)));
    });
    found.retain(|rectangle| !rectangle.roof.is_empty());
    found
}

impl Rectangle {
    fn new(position: &Position, corners: [usize; 4], pair: u32) -> Self {
        let extras_of = |cell: usize| position.masks[cell] & !pair;
        let entry = |cell| Some(Mark { cell, digit: position.placed(cell)? });
        Self {
            corners,
            pair,
            roof: corners.into_iter().filter(|&cell| extras_of(cell) != 0).collect(),
            extras: corners.into_iter().fold(0, |all, cell| all | extras_of(cell)),
            entries: corners.into_iter().filter_map(entry).collect(),
        }
    }

    fn opposite(&self, corner: usize) -> usize {
        self.corners[0] + self.corners[3] - corner
    }

    fn has_roof_on_one_side(&self) -> bool {
        matches!(self.roof[..], [first, second] if self.opposite(first) != second)
    }

    fn finding(
        self,
        technique: Technique,
        tenths: usize,
        way_out: WayOut,
        position: &Position,
    ) -> Finding {
        let [for_words, for_notation] = [(); 2].map(|()| (self.clone(), way_out.clone()));
        let deadly = position.marks_in(self.corners, self.pair).chain(self.entries.iter().copied());
        let mut finding =
            Finding::new(technique, tenths, move |n| for_words.0.reason(&for_words.1, n))
                .with_notation(move |n| for_notation.0.notation(&for_notation.1, n))
                .with_set(Role::Deadly, deadly);
        finding.pattern.extend(position.marks_in(self.corners, self.pair));
        let floor = self.corners.into_iter().filter(|cell| !self.roof.contains(cell));
        let floor = floor.filter(|&cell| position.placed(cell).is_none()).map(Unit::Cell);
        let finding = finding.resting_within(position, floor, self.pair);
        let roof = self.roof.iter().copied().map(Unit::Cell);
        let places = |house, digit| Unit::Places { house, digit };
        match way_out {
            WayOut::OneCell => finding,
            WayOut::OneDigit => finding.resting_within(position, roof, self.pair | self.extras),
            WayOut::NakedSet { house, cells, digits } => finding
                .in_houses([house])
                .resting_within(position, roof, self.pair | self.extras)
                .resting_within(position, cells.into_iter().map(Unit::Cell), digits),
            WayOut::HiddenSet { house, digits, .. } => finding
                .in_houses([house])
                .resting_on(position, bits(digits).map(|digit| places(house, digit))),
            WayOut::LockedRoof { house, digit } => {
                finding.in_houses([house]).resting_on(position, [places(house, digit)])
            }
            WayOut::LockedSides { lines, digit } | WayOut::LockedCorner { lines, digit, .. } => {
                finding.in_houses(lines).resting_on(position, lines.map(|line| places(line, digit)))
            }
        }
    }
}

struct Search<'a> {
    position: &'a Position<'a>,
    rectangle: &'a Rectangle,
    easiest: &'a mut Easiest<(Rectangle, WayOut)>,
}

impl Search<'_> {
    fn offer(&mut self, way_out: WayOut, removals: impl Iterator<Item = Mark>) {
        let rectangle = self.rectangle;
        let (surcharge, size) = match &way_out {
            WayOut::OneCell => (0, 0),
            WayOut::OneDigit => (0, 1),
            WayOut::LockedRoof { .. } => (0, 2),
            WayOut::NakedSet { cells, .. } => (cells.len(), 2 + cells.len()),
            WayOut::HiddenSet { cells, .. } => (cells.len() - 1, 3 + cells.len()),
            WayOut::LockedSides { .. } | WayOut::LockedCorner { .. } => (1, 2),
        };
        let technique = match way_out {
            WayOut::LockedCorner { .. } => Technique::HiddenRectangle,
            _ if rectangle.entries.is_empty() => Technique::UniqueRectangle,
            _ => Technique::AvoidableRectangle,
        };
        let cost = Cost { tenths: HIGHEST_RATING.min(RATING + surcharge), size };
        self.easiest.offer(technique, cost, removals.collect(), || (rectangle.clone(), way_out));
    }

    fn offer_all(&mut self) -> Searched {
        let position = self.position;
        let Rectangle { roof, pair, extras, .. } = self.rectangle;
        if let [cell] = roof[..] {
            self.offer(WayOut::OneCell, position.marks_in([cell], *pair));
            return Ok(());
        }
        if has_one(*extras) {
            let seeing = position.geometry.seeing_all(roof.iter().copied());
            self.offer(WayOut::OneDigit, position.marks_in(seeing.iter(), *extras));
        }
        bits(*pair).for_each(|digit| self.offer_locked_lines(digit));
        for house in position.geometry.shared_houses(roof) {
            for digit in
                bits(*pair).filter(|&digit| self.is_locked(house, digit)).collect::<Vec<_>>()
            {
                let removals = position.marks_in(roof.iter().copied(), pair & !(1 << digit));
                self.offer(WayOut::LockedRoof { house, digit }, removals);
            }
            if has_several(*extras) {
                self.offer_naked_sets(house)?;
                self.offer_hidden_sets(house)?;
            }
        }
        Ok(())
    }

    /// Whether a house has yet to get a digit, and can have it only in a corner.
    fn is_locked(&self, house: usize, digit: usize) -> bool {
        let places = self.position.places(house)[digit];
        let mut cells = self.position.geometry.cells_at(house, places);
        places != 0 && cells.all(|cell| self.rectangle.corners.contains(&cell))
    }

    fn offer_locked_lines(&mut self, digit: usize) {
        let position = self.position;
        let rectangle = self.rectangle;
        let lines_of = |cell: usize| [1, 2].map(|seat| position.geometry.seats[cell][seat].house);
        if let [first, second] = rectangle.roof[..]
            && !rectangle.has_roof_on_one_side()
        {
            for lines in [0, 1].map(|way| [lines_of(first)[way], lines_of(second)[way]]) {
                if lines.iter().all(|&line| self.is_locked(line, digit)) {
                    let removals = position.marks_in([first, second], 1 << digit);
                    self.offer(WayOut::LockedSides { lines, digit }, removals);
                }
            }
        }
        for corner in rectangle.corners {
            let lines = lines_of(corner);
            let faces_the_floor = !rectangle.roof.contains(&rectangle.opposite(corner));
            if faces_the_floor && lines.iter().all(|&line| self.is_locked(line, digit)) {
                let removals = position.marks_in([corner], rectangle.pair & !(1 << digit));
                self.offer(WayOut::LockedCorner { corner, lines, digit }, removals);
            }
        }
    }

    /// The places of the roof in a house.
    fn roof_in(&self, house: usize) -> u32 {
        let cells = self.position.geometry.cells(house).iter().enumerate();
        cells.map(|(place, cell)| u32::from(self.rectangle.roof.contains(cell)) << place).sum()
    }

    fn offer_naked_sets(&mut self, house: usize) -> Searched {
        let position = self.position;
        let geometry = position.geometry;
        let Rectangle { roof, extras, .. } = self.rectangle;
        let mask_of = |cell: &usize| if roof.contains(cell) { 0 } else { position.masks[*cell] };
        let masks: Vec<u32> = geometry.cells(house).iter().map(mask_of).collect();
        let open = masks.iter().filter(|&&mask| mask != 0).count();
        for size in extras.count_ones() as usize - 1..open {
            choose(&masks, has_several, (size, size + 1), &mut |places, digits| -> Searched {
                if extras & !digits == 0 && digits.count_ones() as usize == size + 1 {
                    let cells: Vec<usize> = geometry.cells_at(house, places).collect();
                    let seeing = geometry.seeing_all(cells.iter().chain(roof).copied());
                    let removals = position.marks_in(seeing.iter(), digits);
                    self.offer(WayOut::NakedSet { house, cells, digits }, removals);
                }
                Ok(())
            })?;
        }
        Ok(())
    }

    fn offer_hidden_sets(&mut self, house: usize) -> Searched {
        let position = self.position;
        let Rectangle { pair, extras, .. } = *self.rectangle;
        let mut places = position.places(house).to_vec();
        let of_pair =
            (places[lowest(pair)] | places[lowest(pair & (pair - 1))]) & !self.roof_in(house);
        bits(pair | extras).for_each(|digit| places[digit] = 0);
        for more in 0..HIGHEST_RATING - RATING {
            choose(&places, |set| set != 0, (more, more + 1), &mut |chosen, union| -> Searched {
                let cells: Vec<usize> =
                    position.geometry.cells_at(house, union | of_pair).collect();
                if cells.len() == more + 1 {
                    let digits = chosen | pair;
                    let removals = position.marks_in(cells.clone(), !digits);
                    self.offer(WayOut::HiddenSet { house, cells, digits }, removals);
                }
                Ok(())
            })?;
        }
        Ok(())
    }
}
