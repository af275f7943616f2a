//! What never changes while a puzzle is solved: its houses, and which cells must differ.

use super::by_rules::RuleBook;
use super::chains::Memory;
use super::position::{Mark, Unit, bits};
use super::techniques::finned_fish::Layers;
use super::ties::{Tie, Ties};
use ninefold_core::cell_bits::CellBits;
use ninefold_core::grid::{Digit, ExtraHouse, ExtraKind, House, Shape};
use ninefold_core::puzzle::Puzzle;
use ninefold_core::rules::Rules;
use ninefold_core::rules::model::{Mask, all_combinations};
use ninefold_core::sorting::SharedSort;
use std::cell::OnceCell;
use std::ops::Range;

/// A set of cells of a grid of any size.
pub(crate) type CellSet = CellBits<usize, { (Shape::MAX_SIDE * Shape::MAX_SIDE).div_ceil(64) }>;

/// A cell's house, and its place in that house.
#[derive(Clone, Copy, Default)]
pub(super) struct Seat {
    pub house: usize,
    pub place: usize,
}

/// Houses are numbered in the order that the scale scans them: boxes, columns, rows. Those of a
/// variant's rules come last, but a jigsaw's regions take the place of the boxes.
///
/// On some boards a row, a column or a box has fewer cells than there are digits. Such a house is
/// short: no digit repeats in it, but none has to be there. The whole houses then come first, in no
/// ranges by kind, so the techniques that cross rows with columns find nothing.
pub(super) struct Geometry {
    pub shape: Shape,
    /// The number of digits, and of the cells of a whole house.
    pub side: usize,
    pub rules: Rules,
    /// The index of each among the puzzle's rules, which may have some that are not applied.
    pub rule_indices: Vec<usize>,
    pub is_variant: bool,
    pub ties: Ties,
    /// A grid without boxes or regions has no houses with their numbers.
    has_boxes: bool,
    /// How many columns and rows have ranges of their own: `side`, or none.
    lines: usize,
    names: Vec<House>,
    /// The number of each short house's cells, and the first of those houses.
    short_sizes: Vec<usize>,
    first_short: usize,
    /// Each house has room for `side` of them.
    house_cells: Vec<usize>,
    /// Each cell's box, row and column. Without boxes, its row is there twice.
    pub seats: Vec<[Seat; 3]>,
    extra_seats: Vec<Vec<Seat>>,
    /// For each cell, the digits that its given or its sukaku's marks allow.
    clues: Vec<u32>,
    /// Each cell's peers and each house's cells as sets of cells. Only for classic 9×9.
    pub peers: Vec<u128>,
    pub house_sets: Vec<u128>,
    /// Rating an easy puzzle takes less time than making these.
    sets: OnceCell<Sets>,
    pub rule_book: OnceCell<RuleBook>,
    pub layers: Layers,
    pub memory: Memory,
}

struct Sets {
    areas: Vec<CellSet>,
    sights: Vec<CellSet>,
}

impl Geometry {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (shape, rules) = (puzzle.shape(), puzzle.rules().applied());
        let side = shape.digit_count();
        let (ties, extra_houses) = Ties::new(&rules);
        let has_short_houses = !shape.is_ordinary()
            && usual_houses(&rules).any(|house| cell_count_of(house, shape) < side);
        let (names, has_boxes) = match has_short_houses {
            true => (short_houses_last(&rules, extra_houses), rules.has_boxes()),
            false => name_houses(&rules, extra_houses),
        };
        let sizes =
            names.iter().filter(|_| has_short_houses).map(|&house| cell_count_of(house, shape));
        let short_sizes: Vec<usize> = sizes.filter(|&size| size < side).collect();
        let clue = |cell| match puzzle.givens().get(cell) {
            Some(digit) => 1 << digit.index(),
            None => puzzle.marked(cell).bits(),
        };
        let mut geometry = Self {
            shape,
            side,
            is_variant: !rules.is_classic(),
            ties,
            rules,
            rule_indices: puzzle.rules().indices_of_applied(),
            has_boxes,
            lines: if has_short_houses { 0 } else { side },
            first_short: names.len() - short_sizes.len(),
            short_sizes,
            house_cells: vec![0; names.len() * side],
            seats: vec![[Seat::default(); 3]; shape.cell_count()],
            extra_seats: Vec::new(),
            names,
            clues: shape.cells().map(clue).collect(),
            peers: Vec::new(),
            house_sets: Vec::new(),
            sets: OnceCell::new(),
            rule_book: OnceCell::new(),
            layers: Layers::default(),
            memory: Memory::default(),
        };
        geometry.seat_cells();
        if geometry.is_classic() {
            geometry.house_sets =
                (0..27).map(|h| geometry.cells(h).iter().map(|&cell| 1 << cell).sum()).collect();
            let peers = |cell: usize| {
                geometry.seats[cell].iter().fold(0, |set, s| set | geometry.house_sets[s.house])
                    & !(1 << cell)
            };
            geometry.peers = (0..81).map(peers).collect();
        }
        geometry
    }

    /// Whether it is 9×9 with no other rule.
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.shape == Shape::CLASSIC && !self.is_variant
    }

    fn seat_cells(&mut self) {
        let (shape, side) = (self.shape, self.side);
        if self.names.len() > 3 * self.lines {
            self.extra_seats = vec![Vec::new(); shape.cell_count()];
        }
        for (house, &name) in self.names.iter().enumerate() {
            let kind = match name {
                _ if house < 3 * self.lines => Some(seat_of(house, side)),
                House::Box(_) => Some(0),
                House::Row(_) => Some(1),
                House::Column(_) => Some(2),
                _ => None,
            };
            for (place, cell) in shape.cells_of(name).enumerate() {
                let (cell, seat) = (shape.index(cell), Seat { house, place });
                self.house_cells[house * side + place] = cell;
                match kind {
                    Some(kind) => self.seats[cell][kind] = seat,
                    None => self.extra_seats[cell].push(seat),
                }
            }
        }
        if !self.has_boxes {
            self.seats.iter_mut().for_each(|seats| seats[0] = seats[1]);
        }
    }

    fn sets(&self) -> &Sets {
        self.sets.get_or_init(|| {
            let area_of = |house| self.cells(house).iter().copied().collect();
            let areas: Vec<CellSet> = (0..self.names.len()).map(area_of).collect();
            let sight_of = |cell: usize| {
                let by_rules = self.ties.differing_from(cell);
                let mut sight = self.houses_of(cell).fold(by_rules, |all, h| all | areas[h]);
                sight.remove(cell);
                sight
            };
            Sets { sights: (0..self.seats.len()).map(sight_of).collect(), areas }
        })
    }

    /// The houses that hold every digit.
    pub fn houses(&self) -> Range<usize> {
        self.lines - self.boxes().len()..self.first_short
    }

    /// Those, and the short ones.
    pub fn all_houses(&self) -> Range<usize> {
        self.houses().start..self.names.len()
    }

    /// Whether a house holds every digit.
    #[inline]
    pub const fn is_whole(&self, house: usize) -> bool {
        house < self.first_short
    }

    pub const fn has_short_houses(&self) -> bool {
        self.lines == 0
    }

    /// The boxes, or a jigsaw's regions, or none.
    pub const fn boxes(&self) -> Range<usize> {
        0..if self.has_boxes { self.lines } else { 0 }
    }

    pub const fn columns(&self) -> Range<usize> {
        self.lines..2 * self.lines
    }

    pub const fn rows(&self) -> Range<usize> {
        2 * self.lines..3 * self.lines
    }

    /// What a digit counts as on the board.
    pub const fn number_of(&self, digit: usize) -> u32 {
        self.shape.number_of(Digit::from_index(digit))
    }

    /// What a sum of so many digits is on the board, if it is `total` with the smallest digit as 1.
    /// All the arithmetic here counts so, and only words have the board's own numbers.
    pub const fn shown_sum(&self, total: i32, count: i32) -> i32 {
        total - count * (1 - self.shape.first_digit() as i32)
    }

    /// The sets of so many different digits whose sum is this on the board.
    pub fn combinations(&self, count: usize, shown_sum: u32) -> &'static [Mask] {
        let raise = 1 - self.shape.first_digit();
        all_combinations(self.side, count, shown_sum.saturating_add(count as u32 * raise))
    }

    /// A cell's houses beyond its [`Geometry::seats`].
    #[inline]
    pub fn extra_seats(&self, cell: usize) -> &[Seat] {
        self.extra_seats.get(cell).map_or(&[], Vec::as_slice)
    }

    /// All of a cell's seats.
    #[inline]
    pub fn each_seat(&self, cell: usize) -> impl Iterator<Item = &Seat> {
        self.seats[cell].iter().chain(self.extra_seats(cell))
    }

    /// Whether the puzzle's clue in that very cell, if it has one, allows the digit. Only such
    /// digits could be swapped for a second solution.
    pub fn could_hold(&self, Mark { cell, digit }: Mark) -> bool {
        self.clues[cell] >> digit & 1 == 1
    }

    /// The cells of a house.
    #[inline]
    pub fn area(&self, house: usize) -> CellSet {
        self.sets().areas[house]
    }

    /// The other cells that must differ from a cell, for whatever reason.
    #[inline]
    pub fn sight(&self, cell: usize) -> CellSet {
        self.sets().sights[cell]
    }

    /// The other cells that must differ from all of these, of which there must be one at least.
    pub fn seeing_all(&self, cells: impl IntoIterator<Item = usize>) -> CellSet {
        cells.into_iter().map(|cell| self.sight(cell)).reduce(|a, b| a & b).unwrap_or_default()
    }

    /// The digits that go with none of a cell's, in the other cell of some of its ties.
    #[inline]
    pub fn excluded_between(&self, cell: usize, digits: u32, ties: &[Tie]) -> u32 {
        let differ = u32::from(self.sight(cell).contains(ties[0].other));
        let by_digit = |digit: usize| {
            ties.iter().fold(differ << digit, |all, tie| all | u32::from(tie.excluded[digit]))
        };
        bits(digits).map(by_digit).fold(u32::MAX, |all, own| all & own)
    }

    /// Whether two candidates are one digit in two cells of a house.
    pub fn are_rivals_in_a_house(&self, first: Mark, second: Mark) -> bool {
        first.digit == second.digit
            && self.shared_houses(&[first.cell, second.cell]).next().is_some()
    }

    pub fn houses_of(&self, cell: usize) -> impl Iterator<Item = usize> + Clone {
        let usual = &self.seats[cell][usize::from(!self.has_boxes)..];
        usual.iter().chain(self.extra_seats(cell)).map(|seat| seat.house)
    }

    pub fn house(&self, house: usize) -> House {
        self.names[house]
    }

    #[inline]
    pub fn cells(&self, house: usize) -> &[usize] {
        let size = if self.is_whole(house) {
            self.side
        } else {
            self.short_sizes[house - self.first_short]
        };
        &self.house_cells[house * self.side..][..size]
    }

    pub fn cells_at(&self, house: usize, places: u32) -> impl Iterator<Item = usize> + Clone {
        bits(places).map(move |place| self.cells(house)[place])
    }

    pub fn is_in(&self, cell: usize, house: usize) -> bool {
        let is_here = |seat: &Seat| seat.house == house;
        self.seats[cell].iter().any(is_here) || self.extra_seats(cell).iter().any(is_here)
    }

    /// The houses that hold all the cells.
    pub fn shared_houses(&self, cells: &[usize]) -> impl Iterator<Item = usize> {
        let houses = self.houses_of(cells[0]);
        houses.filter(move |&house| cells.iter().all(|&cell| self.is_in(cell, house)))
    }

    /// The places in `house` of the cells that it shares with `other`.
    pub fn overlap(&self, house: usize, other: usize) -> u32 {
        self.cells(house)
            .iter()
            .enumerate()
            .map(|(place, &cell)| u32::from(self.is_in(cell, other)) << place)
            .sum()
    }

    /// The cells that see all of `cells`. Only for classic 9×9.
    pub fn common_peers(&self, cells: impl IntoIterator<Item = usize>) -> u128 {
        cells.into_iter().fold(u128::MAX, |common, cell| common & self.peers[cell])
    }

    /// The candidates of a unit at these bits.
    pub fn members(&self, unit: Unit, mask: u32) -> impl Iterator<Item = Mark> {
        bits(mask).map(move |bit| match unit {
            Unit::Cell(cell) => Mark { cell, digit: bit },
            Unit::Places { house, digit } => Mark { cell: self.cells(house)[bit], digit },
        })
    }
}

/// The houses in the order of their numbers, and whether the first are boxes or regions.
fn name_houses(rules: &Rules, mut extra: Vec<ExtraHouse>) -> (Vec<House>, bool) {
    let side = rules.shape().side();
    let is_region = |house: &ExtraHouse| house.kind == ExtraKind::Region;
    let is_jigsaw = extra.iter().filter(|house| is_region(house)).count() == side;
    let mut names: Vec<House> = if is_jigsaw {
        extra.extract_if(.., |house| is_region(house)).map(House::Extra).collect()
    } else {
        (0..side).map(if rules.has_boxes() { House::Box } else { House::Row }).collect()
    };
    names.extend((0..side).map(House::Column));
    names.extend((0..side).map(House::Row));
    names.extend(extra.into_iter().map(House::Extra));
    (names, is_jigsaw || rules.has_boxes())
}

/// The rows, the columns and any boxes.
fn usual_houses(rules: &Rules) -> impl Iterator<Item = House> {
    rules.shape().houses().filter(|house| rules.has_boxes() || !matches!(house, House::Box(_)))
}

fn cell_count_of(house: House, shape: Shape) -> usize {
    shape.cells_of(house).count()
}

/// Boxes come before lines here too, since a player looks there first.
fn short_houses_last(rules: &Rules, extra: Vec<ExtraHouse>) -> Vec<House> {
    let is_short = |house: House| cell_count_of(house, rules.shape()) < rules.shape().digit_count();
    let mut names: Vec<House> =
        usual_houses(rules).chain(extra.into_iter().map(House::Extra)).collect();
    names.order_by(|&house| (is_short(house), !matches!(house, House::Box(_))));
    names
}

/// Which of a cell's three seats is in this house. Houses are numbered boxes, columns, then rows,
/// and a cell's seats are its box, its row, then its column.
pub(super) const fn seat_of(house: usize, side: usize) -> usize {
    [0, 2, 1][house / side]
}
