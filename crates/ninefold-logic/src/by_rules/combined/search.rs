//! Finding which sums to add and subtract.
//!
//! A combination is worth more the less it has to spare: its total, less the least that its cells can
//! add up to. The search starts from each sum and from each group of houses that a player would try,
//! and takes in whichever sum leaves the least to spare, for as long as that helps.

use super::strain::strains;
use super::{Part, Source};
use crate::by_rules::areas::{groups_of_houses, house_total};
use crate::by_rules::book::RuleBook;
use crate::by_rules::equation::Equation;
use crate::by_rules::{highest, union};
use crate::geometry::Geometry;
use crate::position::{Position, bits, lowest};
use ninefold_core::limits::{LimitReached, Meter};
use ninefold_core::rules::Rules;
use ninefold_core::rules::model::CellSet;
use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

/// The most sums, houses among them, that one step adds up.
const MOST_PARTS: usize = 30;
/// How often one sum may be added.
const MOST_TIMES: i8 = 2;
/// A combination often has more to spare for a move or two before it has less.
const MOST_MOVES_UPHILL: usize = 2;
/// The most combinations that are worked out in full.
const MOST_KEPT: usize = 60;
/// A cell that counts more often than this, as in a pill, makes too coarse a bound.
const LARGEST_WEIGHT: usize = 5;

/// Pieces, each with its sign.
type Start = Vec<(usize, i8)>;

/// A sum as the search needs it: only its empty cells.
struct Piece {
    part: Part,
    open: Equation,
    cells: CellSet,
    /// The cells that share a house with one of those.
    near: CellSet,
}

#[derive(Clone)]
struct Combination {
    /// For each piece, how often it is added.
    times: Vec<i8>,
    /// For each cell, how often it counts.
    weights: Vec<i32>,
    /// For each sign, the cells that count at least once, at least twice, and so on.
    layers: [[CellSet; LARGEST_WEIGHT]; 2],
    total: i32,
}

struct Search<'a> {
    position: &'a Position<'a>,
    /// The houses by their numbers, and then the rules' sums.
    pieces: Vec<Piece>,
    houses: Vec<CellSet>,
    limits: RefCell<HashMap<(CellSet, bool), i32>>,
    visited: HashSet<Vec<i8>>,
    /// Each with what it has to spare.
    tight: Vec<(i32, Vec<i8>)>,
}

/// Combinations that may rule out a candidate, the most promising first.
pub(super) fn tight_combinations(
    position: &Position,
    book: &RuleBook,
    meter: &Meter,
) -> Result<Vec<Vec<Part>>, LimitReached> {
    let mut search = Search::new(position, book);
    let house_count = position.geometry.houses().end;
    let is_open = |&sum: &usize| !search.pieces[sum].cells.is_empty();
    let sums: Vec<usize> = (house_count..search.pieces.len()).filter(is_open).collect();
    let mut starts: Vec<Start> = sums.iter().map(|&sum| vec![(sum, 1)]).collect();
    starts.extend(search.strained_sums(&sums));
    starts.extend(groups_to_start_from(position.geometry));
    for start in starts {
        meter.spend(1)?;
        for sign in [1, -1] {
            let mut combination = search.nothing();
            for &(piece, times) in &start {
                combination.add(piece, &search.pieces[piece], sign * times);
            }
            // Dropping what it starts from would nearly always leave less to spare, and lose the idea.
            let of_other_kind = match start[0].0 < house_count {
                true => house_count..search.pieces.len(),
                false => position.houses(),
            };
            let settled = search.descend(combination.clone(), of_other_kind);
            let all = position.houses().start..search.pieces.len();
            if start.len() == 1 {
                search.descend(combination, all.clone());
            }
            search.descend(settled, all);
        }
    }
    let size = |times: &[i8]| times.iter().filter(|&&times| times != 0).count() as i32;
    search.tight.sort_by_key(|(spare, times)| (*spare, size(times)));
    Ok(search.tight.iter().take(MOST_KEPT).map(|(_, times)| search.parts_of(times)).collect())
}

/// Each house, each run of lines and each few boxes that touch, and the sets that setters know.
fn groups_to_start_from(geometry: &Geometry) -> Vec<Start> {
    let added = |houses: Vec<usize>| houses.into_iter().map(|house| (house, 1)).collect();
    let alone = geometry.houses().map(|house| vec![house]);
    let mut groups: Vec<Start> = alone.chain(groups_of_houses(geometry)).map(added).collect();
    if geometry.side == 9 && geometry.rules.has_boxes() {
        groups.extend(symmetric_sets(geometry));
    }
    groups
}

/// Lines that mirror each other, less the boxes or the crossing lines that do. Phistomefel's ring
/// is rows and columns 3 and 7, less the corner boxes.
fn symmetric_sets(geometry: &Geometry) -> Vec<Start> {
    const BOXES: [&[usize]; 5] =
        [&[], &[0, 2, 6, 8], &[1, 3, 5, 7], &[0, 2, 4, 6, 8], &[1, 3, 4, 5, 7]];
    let lines = |first: usize, choice: u32, sign: i8| {
        let mirrored = bits(choice).fold(choice, |all, line| all | 1 << (8 - line));
        bits(mirrored).map(move |line| (first + line, sign))
    };
    let (rows, columns) = (geometry.rows().start, geometry.columns().start);
    let mut sets = Vec::new();
    for choice in 1..32_u32 {
        for boxes in BOXES.iter().filter(|_| choice.count_ones() <= 3) {
            let both = lines(rows, choice, 1).chain(lines(columns, choice, 1));
            sets.push(both.chain(boxes.iter().map(|&house| (house, -1))).collect());
        }
        for other in
            (1..32).filter(|other| other & choice == 0 && (other | choice).count_ones() >= 4)
        {
            sets.push(lines(rows, choice, 1).chain(lines(columns, other, -1)).collect());
        }
    }
    sets
}

impl<'a> Search<'a> {
    fn new(position: &'a Position<'a>, book: &RuleBook) -> Self {
        let geometry = position.geometry;
        let set_of =
            |cells: &mut dyn Iterator<Item = usize>| cells.map(|cell| cell as u8).collect();
        let cells_of = |house| geometry.cells(house).iter().copied();
        let houses: Vec<CellSet> =
            (0..geometry.houses().end).map(|h| set_of(&mut cells_of(h))).collect();
        let of_house = |house: usize| {
            let terms = cells_of(house).map(|cell| (cell, 1)).collect();
            (Source::House(house), Equation::new(terms, house_total(geometry)))
        };
        let of_rules = book.sums.iter().map(|(rule, sum)| (Source::Rule(*rule), Equation::of(sum)));
        let piece = |(source, equation): (Source, Equation)| {
            let mut open = equation.clone();
            open.take_out_placed(position);
            let cells: CellSet = set_of(&mut open.cells());
            let crossing = houses.iter().filter(|house| house.meets(cells));
            let near = crossing.fold(CellSet::EMPTY, |all, &house| all | house);
            Piece { part: Part { source, equation, times: 1 }, open, cells, near }
        };
        let mut pieces: Vec<Piece> =
            (0..houses.len()).map(of_house).chain(of_rules).map(piece).collect();
        let is_usable = |piece: &Piece| piece.open.terms.iter().all(|term| term.1.abs() <= 2);
        pieces.retain(is_usable);
        Self {
            position,
            pieces,
            houses,
            limits: RefCell::default(),
            visited: HashSet::new(),
            tight: Vec::new(),
        }
    }

    /// The sums that pull hardest: the first two, the first three, and so on.
    fn strained_sums(&self, sums: &[usize]) -> Vec<Start> {
        let equations: Vec<&Equation> = sums.iter().map(|&sum| &self.pieces[sum].open).collect();
        let strains = strains(self.position, &equations);
        let mut sums: Vec<(usize, f64)> = sums.iter().copied().zip(strains).collect();
        sums.sort_by(|a, b| b.1.abs().total_cmp(&a.1.abs()));
        let mut starts = Vec::new();
        for count in 2..=sums.len().min(MOST_PARTS) {
            let weakest = sums[count - 1].1.abs();
            // One that pulls about twice as hard as the weakest may have to count twice.
            for twice_from in [f64::INFINITY, 1.6 * weakest] {
                let times =
                    |strain: f64| strain.signum() as i8 * (1 + i8::from(strain.abs() > twice_from));
                starts.push(
                    sums[..count].iter().map(|&(sum, strain)| (sum, times(strain))).collect(),
                );
            }
        }
        starts.dedup();
        starts
    }

    fn nothing(&self) -> Combination {
        Combination {
            times: vec![0; self.pieces.len()],
            weights: vec![0; self.position.masks.len()],
            layers: Default::default(),
            total: 0,
        }
    }

    fn parts_of(&self, times: &[i8]) -> Vec<Part> {
        let used = self.pieces.iter().zip(times).filter(|(_, times)| **times != 0);
        used.map(|(piece, &times)| Part { times: times.into(), ..piece.part.clone() }).collect()
    }

    /// Moves by these pieces, and gives the best combination on its way.
    fn descend(&mut self, mut combination: Combination, pieces: Range<usize>) -> Combination {
        let (mut best, mut least, mut moves_uphill) = (combination.clone(), i32::MAX, 0);
        while let Some(spare) = self.spare_of(&combination) {
            moves_uphill += 1;
            if spare < least {
                (best, least, moves_uphill) = (combination.clone(), spare, 0);
            }
            if self.visited.insert(combination.times.clone()) && self.is_tight(&combination, spare)
            {
                self.tight.push((spare, combination.times.clone()));
            }
            if moves_uphill > MOST_MOVES_UPHILL {
                break;
            }
            let Some((piece, times)) = self.best_move(&mut combination, pieces.clone()) else {
                break;
            };
            combination.add(piece, &self.pieces[piece], times);
        }
        best
    }

    /// Whether it joins several sums, and some candidate would take more than it has to spare.
    fn is_tight(&self, combination: &Combination, spare: i32) -> bool {
        let used = self.pieces.iter().zip(&combination.times).filter(|(_, times)| **times != 0);
        let takes_more = |cell: u8| {
            let digits = self.position.masks[usize::from(cell)];
            let weight = combination.weights[usize::from(cell)].abs();
            weight * (highest(digits) - lowest(digits)) as i32 > spare
        };
        used.clone().count() > 1
            && used.clone().any(|(piece, _)| piece.part.rule().is_some())
            && combination.cells().iter().any(takes_more)
            && !self.cancels_out(combination)
            && self.has_nothing_needless(combination, spare)
    }

    /// Whether its houses come to a few of one kind, or leave a whole house in the sum. Fewer would
    /// say the same.
    fn cancels_out(&self, combination: &Combination) -> bool {
        let geometry = self.position.geometry;
        let times = |house: usize| i32::from(combination.times[house]);
        let count: i32 = geometry.houses().map(|house| times(house).abs()).sum();
        let net = |cell: &usize| geometry.houses_of(*cell).map(times).sum::<i32>();
        let count_as = |kind: Range<usize>| -> Option<i32> {
            let even = |cells: &[usize]| {
                cells.iter().all(|cell| net(cell) == net(&cells[0])).then(|| net(&cells[0]).abs())
            };
            kind.map(|house| even(geometry.cells(house))).sum()
        };
        let kinds = [geometry.boxes(), geometry.rows(), geometry.columns()].into_iter();
        let is_whole = |house: usize| {
            let cells = self.pieces[house].cells;
            !cells.is_empty() && combination.layers.iter().any(|layers| cells.is_within(layers[0]))
        };
        kinds.filter(|kind| !kind.is_empty()).filter_map(count_as).any(|fewer| fewer < count)
            || count > 0 && geometry.houses().any(is_whole)
    }

    /// A piece is needless if the others say as much without it: apart from it, or on their own.
    fn has_nothing_needless(&self, combination: &Combination, spare: i32) -> bool {
        let is_needed = |index: usize| {
            let (piece, sign) = (&self.pieces[index], combination.times[index].signum());
            let (mut without, mut alone) = (combination.clone(), self.nothing());
            without.add(index, piece, -sign);
            alone.add(index, piece, sign);
            let apart = self.spare_of(&without).zip(self.spare_of(&alone));
            apart.is_none_or(|(others, own)| others + own > spare)
                || without.cells().len() > combination.cells().len()
        };
        (0..self.pieces.len()).filter(|&index| combination.times[index] != 0).all(is_needed)
    }

    /// The piece to add, to subtract or to leave out again that leaves the least to spare.
    fn best_move(
        &self,
        combination: &mut Combination,
        pieces: Range<usize>,
    ) -> Option<(usize, i8)> {
        let cells = combination.cells();
        let is_full = combination.times.iter().filter(|&&times| times != 0).count() >= MOST_PARTS;
        let mut best: Option<((i32, usize), usize, i8)> = None;
        for index in pieces {
            let piece = &self.pieces[index];
            let is_near = match piece.part.source {
                Source::House(_) => 2 * (piece.cells & cells).len() >= piece.cells.len().max(1),
                Source::Rule(_) => piece.near.meets(cells),
            };
            let now = combination.times[index];
            for times in [1, -1] {
                let is_more = (now + times).abs() > now.abs();
                if is_more && (is_full || !is_near || (now + times).abs() > MOST_TIMES) {
                    continue;
                }
                combination.add(index, piece, times);
                // Houses alone, or nothing at all, have nothing to spare and say nothing.
                let score =
                    self.spare_of(combination).map(|spare| (spare, combination.cells().len()));
                if let Some(score) = score.filter(|&score| best.is_none_or(|best| score < best.0))
                    && self.has_rule(combination)
                    && !self.visited.contains(&combination.times)
                {
                    best = Some((score, index, times));
                }
                combination.add(index, piece, -times);
            }
        }
        best.map(|(_, piece, times)| (piece, times))
    }

    fn has_rule(&self, combination: &Combination) -> bool {
        let of_rules = &combination.times[self.position.houses().end..];
        !combination.cells().is_empty() && of_rules.iter().any(|&times| times != 0)
    }

    /// The total, less the least that the cells can make. `None` if a cell counts too often.
    fn spare_of(&self, combination: &Combination) -> Option<i32> {
        let [added, subtracted] = &combination.layers;
        if !(added[LARGEST_WEIGHT - 1] | subtracted[LARGEST_WEIGHT - 1]).is_empty() {
            return None;
        }
        let least: i32 = added.iter().map(|&cells| self.limit_of(cells, false)).sum();
        let most: i32 = subtracted.iter().map(|&cells| self.limit_of(cells, true)).sum();
        Some(combination.total - least + most)
    }

    /// A quick estimate of the least or the most that some cells add up to, a house at a time.
    fn limit_of(&self, cells: CellSet, is_most: bool) -> i32 {
        if cells.is_empty() {
            return 0;
        }
        // Most moves leave the cells of one sign alone.
        let mut known = self.limits.borrow_mut();
        *known.entry((cells, is_most)).or_insert_with(|| self.work_out_limit(cells, is_most))
    }

    fn work_out_limit(&self, mut cells: CellSet, is_most: bool) -> i32 {
        let mut sum = 0;
        let mut masks = [0; Rules::LARGEST_SIDE];
        while !cells.is_empty() {
            let in_houses = self.houses[self.position.houses()].iter().map(|&house| house & cells);
            let group = in_houses.max_by_key(CellSet::len).unwrap_or(cells);
            cells = cells - group;
            let masks = &mut masks[..group.len()];
            for (mask, cell) in masks.iter_mut().zip(group.iter()) {
                let digits = self.position.masks[usize::from(cell)];
                *mask = if is_most { digits.reverse_bits() >> 16 } else { digits };
            }
            masks.sort_unstable_by_key(|mask| mask.trailing_zeros());
            // Each cell takes the first free digit from its own first one on.
            let mut free = union(masks);
            for mask in masks {
                let from_own = free & !((1 << lowest(*mask | 1 << 15)) - 1);
                let digit = bits(from_own).next().unwrap_or(0);
                free &= !(1 << digit);
                sum += if is_most { 16 - digit } else { digit + 1 } as i32;
            }
        }
        sum
    }
}

impl Combination {
    fn add(&mut self, index: usize, piece: &Piece, times: i8) {
        self.times[index] += times;
        self.total += i32::from(times) * piece.open.total;
        for &(cell, factor) in &piece.open.terms {
            self.weights[cell] += i32::from(times) * factor;
            for (layers, sign) in self.layers.iter_mut().zip([1, -1]) {
                for (depth, layer) in (0..).zip(layers) {
                    match sign * self.weights[cell] > depth {
                        true => layer.insert(cell as u8),
                        false => layer.remove(cell as u8),
                    }
                }
            }
        }
    }

    /// Those that count at all.
    fn cells(&self) -> CellSet {
        self.layers[0][0] | self.layers[1][0]
    }
}
