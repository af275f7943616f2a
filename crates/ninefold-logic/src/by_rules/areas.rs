//! The rule of 45: whole houses have a known total, so the cages in them tell the sum of the rest.

use super::book::RuleBook;
use super::capitalised;
use super::equation::Equation;
use super::subject::{Source, Subject};
use crate::geometry::Geometry;
use crate::namer::Namer;
use crate::position::{Position, bits, count, flag};
use ninefold_core::grid::House;
use ninefold_core::rules::model::{CellSet, Sum};
use ninefold_core::rules::{self, Rule};
use ninefold_core::sorting::SharedSort;
use ninefold_core::words::list;
use rustc_hash::FxHashSet;
use std::cell::OnceCell;
use std::rc::Rc;

/// The most empty cells in a sum that is worth a look.
const MOST_CELLS: usize = 5;
/// The same, if the sum has both innies and outies.
const MOST_IN_A_DIFFERENCE: usize = 4;
/// The same, for the innies of one house, which all differ.
const MOST_IN_A_HOUSE: usize = 7;

/// A cage, or any other rule that gives the sum of some cells.
#[derive(Clone, Copy)]
struct Cage {
    rule: usize,
    cells: CellSet,
    total: i32,
}

/// Houses that share no cell. Their numbers are `first` plus each of the `offsets`.
#[derive(Clone, Copy)]
pub(super) struct HouseGroup {
    first: usize,
    offsets: u32,
}

impl HouseGroup {
    pub const fn of_one(house: usize) -> Self {
        Self { first: house, offsets: 1 }
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        bits(self.offsets).map(move |offset| self.first + offset)
    }

    /// The other boxes, columns or rows.
    const fn others_of_its_kind(self, side: usize) -> Self {
        let own = self.offsets << (self.first % side);
        Self { first: self.first / side * side, offsets: !own & ((1 << side) - 1) }
    }

    const fn len(self) -> usize {
        count(self.offsets)
    }
}

/// Cages, by their places in the list of [`Areas`].
type CageSet = u128;

/// A group of houses, with cages that share no cell.
#[derive(Clone, Copy)]
struct Area {
    houses: HouseGroup,
    cells: CellSet,
    inside: CageSet,
    crossing: CageSet,
    /// Its cells that are in none of those cages.
    loose: CellSet,
}

pub(super) struct Areas {
    cages: Vec<Cage>,
    /// For each cell, the cages that have it.
    of_cell: Vec<CageSet>,
    /// The cells that are in any cage, and the cages that share a cell with another.
    caged: CellSet,
    overlapping: CageSet,
    of_one_house: Vec<Area>,
    /// Those with the fewest houses come first. An easy puzzle never needs them.
    of_several: OnceCell<Vec<Area>>,
}

/// Which sums are wanted. The short ones take far less time to find.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reach {
    OneCellOfOneHouse,
    OneCell,
    ThreeCells,
    All,
}

impl Reach {
    const fn most_cells(self) -> usize {
        match self {
            Self::OneCellOfOneHouse | Self::OneCell => 1,
            Self::ThreeCells => 3,
            Self::All => MOST_IN_A_HOUSE,
        }
    }
}

/// A sum that follows from an area, as far as it is needed to tell whether it is of use.
pub(super) struct Derived {
    area: Area,
    outie_cells: CellSet,
    pub house_count: usize,
    /// How many empty cells are in the area but in no cage that is counted.
    pub innies: usize,
    /// How many empty cells are in such a cage but outside the area.
    pub outies: usize,
    subject: OnceCell<Rc<Subject>>,
}

/// The houses, less the cages, leave the innies less the outies.
pub(super) struct Derivation {
    pub houses: Vec<usize>,
    /// Each one's rule, and its sum on the board.
    pub cages: Vec<(usize, i32)>,
    sum: Sum,
}

impl Areas {
    pub fn new(geometry: &Geometry, sums: &[(usize, Sum)]) -> Self {
        let rules = geometry.rules.as_slice();
        // A sum that is only a part of its rule has no number on the board to add up.
        let is_written = |(rule, sum): &&(usize, Sum)| {
            let is_in_grid = sum.plus.iter().all(|cell| usize::from(cell) < geometry.seats.len());
            let is_plain = sum.is_plain() && is_in_grid && !sum.plus.is_empty();
            is_plain && rules[*rule].meaning().clue().is_some()
        };
        let cage =
            |(rule, sum): &(usize, Sum)| Cage { rule: *rule, cells: sum.plus, total: sum.total };
        let mut cages: Vec<Cage> = sums.iter().filter(is_written).map(cage).collect();
        cages.order_by(|cage| {
            (!matches!(rules[cage.rule], Rule::Cage(_)), cage.cells.iter().next())
        });
        // No killer has more. Leaving a cage out only leaves its cells loose.
        cages.truncate(CageSet::BITS as usize);
        let mut of_cell = vec![0; geometry.shape.cell_count()];
        for (index, cage) in cages.iter().enumerate() {
            cage.cells.iter().for_each(|cell| of_cell[usize::from(cell)] |= flag(index));
        }
        let shared = of_cell.iter().filter(|&&own| bits(own).nth(1).is_some());
        let mut areas = Self {
            caged: cages.iter().fold(CellSet::EMPTY, |all, cage| all | cage.cells),
            overlapping: shared.fold(0, |all, own| all | own),
            cages,
            of_cell,
            of_one_house: Vec::new(),
            of_several: OnceCell::new(),
        };
        let area = |house| {
            let cells: CellSet = geometry.cells(house).iter().map(|&cell| cell as u8).collect();
            let meeting = areas.meeting(geometry, house);
            let sticks_out = |&cage: &usize| !areas.cages[cage].cells.is_within(cells);
            let outside = bits(meeting).filter(sticks_out).map(flag).sum();
            areas.area(HouseGroup::of_one(house), cells, meeting, outside)
        };
        areas.of_one_house = geometry.houses().map(area).collect();
        areas
    }

    /// The cages that have a cell in a house.
    fn meeting(&self, geometry: &Geometry, house: usize) -> CageSet {
        geometry.cells(house).iter().fold(0, |all, &cell| all | self.of_cell[cell])
    }

    /// `meeting` has the cages with a cell in it, and `outside` at least those of them with another.
    fn area(&self, houses: HouseGroup, cells: CellSet, meeting: CageSet, outside: CageSet) -> Area {
        let (inside, crossing) = (meeting & !outside, meeting & outside);
        let mut area = Area { houses, cells, inside, crossing, loose: cells - self.caged };
        // Of cages that overlap, one inside it goes first, and then the earlier.
        let (mut covered, mut dropped) = (CellSet::EMPTY, CellSet::EMPTY);
        for index in bits(inside & self.overlapping).chain(bits(crossing & self.overlapping)) {
            let own = self.cages[index].cells;
            if own.meets(covered) {
                dropped |= own;
                area.inside &= !flag(index);
                area.crossing &= !flag(index);
            } else {
                covered |= own;
            }
        }
        area.loose |= (dropped - covered) & cells;
        area
    }

    fn of_several(&self, geometry: &Geometry) -> &[Area] {
        self.of_several.get_or_init(|| {
            let mut groups = groups_of_houses(geometry);
            groups.order_by(|houses| houses.len());
            let side = geometry.side;
            let meeting: Vec<CageSet> =
                (0..geometry.rows().end).map(|h| self.meeting(geometry, h)).collect();
            let cages_in = |houses: HouseGroup| houses.iter().fold(0, |all, h| all | meeting[h]);
            let cells_of = |house: usize| self.of_one_house[house - geometry.houses().start].cells;
            let area = |houses: HouseGroup| {
                let cells = houses.iter().fold(CellSet::EMPTY, |all, house| all | cells_of(house));
                self.area(
                    houses,
                    cells,
                    cages_in(houses),
                    cages_in(houses.others_of_its_kind(side)),
                )
            };
            groups.into_iter().map(area).collect()
        })
    }

    /// Each short sum once, from the first area that gives it, unless it is just a cage.
    pub fn derive(&self, position: &Position, reach: Reach) -> Vec<Derived> {
        if self.cages.is_empty() {
            return Vec::new();
        }
        let mut open = Open::new(self, position);
        let sums = &RuleBook::of(position.geometry).sums;
        let empty = open.cells;
        let is_a_rule = |innies: CellSet, outies: CellSet| {
            let sides = |(_, sum): &(usize, Sum)| [sum.plus & empty, sum.minus & empty];
            sums.iter().map(sides).any(|own| own == [innies, outies] || own == [outies, innies])
        };
        let (mut all, mut known) = (Vec::new(), FxHashSet::default());
        let larger = match reach {
            Reach::OneCellOfOneHouse => &[],
            _ => self.of_several(position.geometry),
        };
        for area in self.of_one_house.iter().chain(larger) {
            open.each_choice(area, reach.most_cells(), |innies, outies| {
                if known.insert(sorted([innies, outies])) && !is_a_rule(innies, outies) {
                    all.push(Derived {
                        area: *area,
                        outie_cells: outies,
                        house_count: area.houses.len(),
                        innies: innies.len(),
                        outies: outies.len(),
                        subject: OnceCell::new(),
                    });
                }
            });
        }
        all
    }
}

fn sorted([first, second]: [CellSet; 2]) -> [CellSet; 2] {
    [first.min(second), first.max(second)]
}

/// Each run of rows or of columns, and each few boxes that touch.
pub(super) fn groups_of_houses(geometry: &Geometry) -> Vec<HouseGroup> {
    let mut groups = Vec::new();
    for lines in [geometry.rows(), geometry.columns()] {
        for first in lines.clone() {
            let run = |length: usize| HouseGroup { first, offsets: (1 << length) - 1 };
            groups.extend((2..=lines.end - first).map(run));
        }
    }
    let box_of = |cell| geometry.seats[geometry.shape.index(cell)][0].house;
    let mut neighbours = vec![0_u32; geometry.boxes().len()];
    if !neighbours.is_empty() {
        for [first, second] in rules::geometry::edges(geometry.shape) {
            neighbours[box_of(first)] |= 1 << box_of(second);
            neighbours[box_of(second)] |= 1 << box_of(first);
        }
    }
    let most_boxes = if geometry.side <= 9 { 4 } else { 3 };
    let mut unions: Vec<u32> = geometry.boxes().map(|house| 1 << house).collect();
    for _ in 1..most_boxes {
        let grown = |&boxes: &u32| {
            let near = bits(boxes).fold(0, |all, house| all | neighbours[house]);
            bits(near & !boxes).map(move |house| boxes | 1 << house)
        };
        unions = unions.iter().flat_map(grown).collect();
        unions.sort_unstable();
        unions.dedup();
        groups.extend(unions.iter().map(|&offsets| HouseGroup { first: 0, offsets }));
    }
    groups
}

/// What is still empty in a position.
struct Open<'a> {
    cages: &'a [Cage],
    cells: CellSet,
    /// The cages with several of those cells.
    unsettled: CageSet,
    /// Room for the empty cells of some cages, inside an area and outside it.
    torn: Vec<[CellSet; 2]>,
}

impl<'a> Open<'a> {
    fn new(areas: &'a Areas, position: &Position) -> Self {
        let (mut cells, mut once, mut unsettled) = (CellSet::EMPTY, 0, 0);
        for ((cell, &value), cages) in (0..=u8::MAX).zip(position.grid.values()).zip(&areas.of_cell)
        {
            if value == 0 {
                cells.insert(cell);
                unsettled |= once & cages;
                once |= cages;
            }
        }
        Self { cages: &areas.cages, cells, unsettled, torn: Vec::with_capacity(MOST_IN_A_HOUSE) }
    }

    /// Gives `visit` the empty innies and outies of each way to count an area's crossing cages or
    /// not that leaves few of them.
    #[inline]
    fn each_choice(
        &mut self,
        area: &Area,
        most_cells: usize,
        mut visit: impl FnMut(CellSet, CellSet),
    ) {
        let most_innies = if area.houses.len() == 1 { MOST_IN_A_HOUSE } else { MOST_CELLS };
        let loose = area.loose & self.cells;
        let Some(spare) = most_innies.min(most_cells).checked_sub(loose.len()) else { return };
        // A cage with empty cells on both sides adds those of one side or the other.
        let (inside, outside) = (self.cells & area.cells, self.cells - area.cells);
        let torn = &mut self.torn;
        torn.clear();
        for cage in bits(area.crossing & self.unsettled).map(|index| self.cages[index].cells) {
            if cage.meets(inside) && cage.meets(outside) {
                if torn.len() == spare {
                    return;
                }
                torn.push([cage & inside, cage & outside]);
            }
        }
        if torn.is_empty() && loose.is_empty() {
            return;
        }
        let mut sizes = [[0; 2]; MOST_IN_A_HOUSE];
        sizes
            .iter_mut()
            .zip(torn.iter())
            .for_each(|(own, sides)| *own = sides.map(|side| side.len()));
        let sizes = &sizes[..torn.len()];
        if sizes.iter().map(|&[inner, outer]| inner.min(outer)).sum::<usize>() > spare {
            return;
        }
        let with_none_counted = loose.len() + sizes.iter().map(|size| size[0]).sum::<usize>();
        for counted in 0..1_u32 << torn.len() {
            let (mut innie_count, mut outie_count) = (with_none_counted, 0);
            for [inner, outer] in bits(counted).map(|cage| sizes[cage]) {
                innie_count -= inner;
                outie_count += outer;
            }
            let most = match (innie_count, outie_count) {
                (_, 0) => most_innies,
                (0, _) => MOST_CELLS,
                _ => MOST_IN_A_DIFFERENCE,
            };
            if innie_count + outie_count > most.min(most_cells) {
                continue;
            }
            let outies = bits(counted).fold(CellSet::EMPTY, |all, cage| all | torn[cage][1]);
            let left_out = bits(!counted & ((1 << torn.len()) - 1));
            let innies = left_out.fold(loose, |all, cage| all | torn[cage][0]);
            // That a house's empty cells hold the digits that it lacks is no news.
            if innies != inside {
                visit(innies, outies);
            }
        }
    }
}

impl Derived {
    /// Whether it has both innies and outies.
    pub const fn is_difference(&self) -> bool {
        self.innies > 0 && self.outies > 0
    }

    /// Whether a player can keep it in mind while they look at something else.
    pub const fn is_plain_to_see(&self) -> bool {
        const MOST_HOUSES: usize = 3;
        const MOST_CELLS_OF_A_DIFFERENCE: usize = 3;
        self.house_count <= MOST_HOUSES
            && (!self.is_difference() || self.innies + self.outies <= MOST_CELLS_OF_A_DIFFERENCE)
    }

    fn counts(&self, cage: &Cage, position: &Position) -> bool {
        let is_full = |cells: CellSet| cells.iter().all(|c| position.placed(c.into()).is_some());
        let outer = cage.cells - self.area.cells;
        if outer.is_empty() || outer.meets(self.outie_cells) {
            return true;
        }
        // A full cage may be counted or not, so it need not bring innies to the outies.
        is_full(outer) && (self.innies == 0 || !is_full(cage.cells))
    }

    /// The position must have the digits of the one that this came from.
    pub fn subject(&self, position: &Position) -> &Rc<Subject> {
        self.subject.get_or_init(|| {
            let book = RuleBook::of(position.geometry);
            let total = self.house_count as i32 * house_total(position.geometry);
            let area = &self.area;
            let mut sum = Sum { plus: area.cells, total, ..Sum::default() };
            let all = &book.areas(position.geometry).cages;
            let used = bits(area.inside).chain(bits(area.crossing)).map(|index| &all[index]);
            let mut cages = Vec::with_capacity(16);
            for cage in used.filter(|cage| self.counts(cage, position)) {
                sum.plus = sum.plus - cage.cells;
                sum.minus |= cage.cells - area.cells;
                sum.total -= cage.total;
                cages.push((
                    cage.rule,
                    position.geometry.shown_sum(cage.total, cage.cells.len() as i32),
                ));
            }
            let whole = Equation::of(&sum);
            let houses = area.houses.iter().collect();
            let source = Source::Area(Derivation { houses, cages, sum });
            Rc::new(book.subject_of_sum(position, source, whole))
        })
    }
}

pub(super) const fn house_total(geometry: &Geometry) -> i32 {
    (geometry.side * (geometry.side + 1) / 2) as i32
}

pub(super) const fn shown_house_total(geometry: &Geometry) -> i32 {
    geometry.shown_sum(house_total(geometry), geometry.side as i32)
}

/// `rows 1 to 3`, `boxes 1 and 2`, or `the regions at r1c1 and r1c5`. They are of one kind.
pub(super) fn name_houses(houses: &[usize], n: &Namer) -> String {
    let first = n.house(houses[0]);
    let kind = first.kind_and_number().0;
    let numbers: Vec<usize> = houses.iter().map(|&h| n.house(h).kind_and_number().1).collect();
    match (first, &numbers[..]) {
        (_, [_]) => first.to_string(),
        (House::Box(_), _) => format!("boxes {}", list(numbers, "and")),
        (House::Extra(_), _) => {
            format!("the {kind}s at {}", n.cells(houses.iter().map(|&h| n.geometry.cells(h)[0])))
        }
        (_, [from, _, .., to]) => format!("{kind}s {from} to {to}"),
        _ => format!("{kind}s {}", list(numbers, "and")),
    }
}

impl Derivation {
    /// The arithmetic, in two or three sentences.
    pub fn words(&self, n: &Namer) -> String {
        let houses = capitalised(name_houses(&self.houses, n));
        let one = shown_house_total(n.geometry);
        let count = self.houses.len() as i32;
        let total = count * one;
        let (area, it) = match count {
            1 => (format!("{houses} adds up to {one}."), "it"),
            _ => (format!("{houses} add up to {count} × {one} = {total}."), "them"),
        };
        let caged = self.total_of_cages();
        let cages = self.name_cages(n);
        let innies = n.cells(self.sum.plus.iter().map(usize::from));
        let outies = n.cells(self.sum.minus.iter().map(usize::from));
        let has_one_cell = (self.sum.plus | self.sum.minus).len() == 1;
        let less = |more: i32, less: i32| match has_one_cell {
            true => format!("{more} − {less}"),
            false => format!("{more} − {less} = {}", more - less),
        };
        let [lie, cover, stick] = ["lie", "cover", "stick"]
            .map(|verb| if self.cages.len() == 1 { format!("{verb}s") } else { verb.into() });
        if outies.is_empty() {
            let rest = less(total, caged);
            format!("{area} {cages} {lie} inside {it}, which leaves {rest} for {innies}.")
        } else if innies.is_empty() {
            let extra = less(caged, total);
            format!("{area} {cages} {cover} {it} and {stick} out by {extra}, at {outies}.")
        } else {
            let fit = format!("{cages} {cover} all but {innies}, and {stick} out at {outies}");
            let gap = less(total.max(caged), total.min(caged));
            let equation = Equation::of(&self.sum).words(n);
            format!("{area} {fit}. The two totals differ by {gap}, so {equation}.")
        }
    }

    fn total_of_cages(&self) -> i32 {
        self.cages.iter().map(|(_, sum)| sum).sum()
    }

    /// `Cages of 5 + 11 + 9 = 25`.
    fn name_cages(&self, n: &Namer) -> String {
        let rules = n.geometry.rules.as_slice();
        let are_cages = self.cages.iter().all(|&(rule, _)| matches!(rules[rule], Rule::Cage(_)));
        if let [(rule, _)] = self.cages[..] {
            return capitalised(super::subject::name(&rules[rule]));
        }
        let sums: Vec<String> = self.cages.iter().map(|(_, sum)| sum.to_string()).collect();
        let total = self.total_of_cages();
        let kind = if are_cages { "Cages" } else { "Marked sums" };
        format!("{kind} of {} = {total}", sums.join(" + "))
    }
}
