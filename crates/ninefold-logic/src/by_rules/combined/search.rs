//! Finding which sums to add and subtract.
//!
//! A combination is worth more the less it has to spare: its total, less the least that its cells can
//! add up to. The search starts from each sum and from each group of houses that a player would try,
//! and takes in whichever sum leaves the least to spare, for as long as that helps.

use super::combination::{Combination, Estimator, MOST_PARTS, Piece};
use super::starts::{Start, groups_to_start_from, strained_sums};
use super::{Part, Source};
use crate::by_rules::areas::house_total;
use crate::by_rules::book::RuleBook;
use crate::by_rules::equation::Equation;
use crate::by_rules::highest;
use crate::position::{Position, lowest};
use ninefold_core::limits::{LimitReached, Meter};
use ninefold_core::rules::model::CellSet;
use ninefold_core::sorting::SharedSort;
use std::collections::HashSet;
use std::ops::Range;

/// How often one sum may be added.
const MOST_TIMES: i8 = 2;
/// A combination often has more to spare for a move or two before it has less.
const MOST_MOVES_UPHILL: usize = 2;
/// The most combinations that are worked out in full.
const MOST_KEPT: usize = 60;

struct Search<'a> {
    position: &'a Position<'a>,
    /// The houses by their numbers, and then the rules' sums.
    pieces: Vec<Piece>,
    estimator: Estimator<'a>,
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
    starts.extend(strained_sums(position, &search.pieces, &sums));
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
    search.tight.order_by(|(spare, times)| (*spare, size(times)));
    Ok(search.tight.iter().take(MOST_KEPT).map(|(_, times)| search.parts_of(times)).collect())
}

impl<'a> Search<'a> {
    fn new(position: &'a Position<'a>, book: &RuleBook) -> Self {
        let geometry = position.geometry;
        let set_of =
            |cells: &mut dyn Iterator<Item = usize>| cells.map(|cell| cell as u8).collect();
        let cells_of = |house| geometry.cells(house).iter().copied();
        let houses: Vec<CellSet> =
            (0..geometry.all_houses().end).map(|h| set_of(&mut cells_of(h))).collect();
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
            (0..geometry.houses().end).map(of_house).chain(of_rules).map(piece).collect();
        let is_usable = |piece: &Piece| piece.open.terms.iter().all(|term| term.1.abs() <= 2);
        pieces.retain(is_usable);
        Self {
            position,
            pieces,
            estimator: Estimator::new(position, &houses),
            visited: HashSet::new(),
            tight: Vec::new(),
        }
    }

    fn nothing(&self) -> Combination {
        Combination::of_nothing(self.pieces.len(), self.position.masks.len())
    }

    fn parts_of(&self, times: &[i8]) -> Vec<Part> {
        let used = self.pieces.iter().zip(times).filter(|(_, times)| **times != 0);
        used.map(|(piece, &times)| Part { times: times.into(), ..piece.part.clone() }).collect()
    }

    /// Moves by these pieces, and gives the best combination on its way.
    fn descend(&mut self, mut combination: Combination, pieces: Range<usize>) -> Combination {
        let (mut best, mut least, mut moves_uphill) = (combination.clone(), i32::MAX, 0);
        while let Some(spare) = self.estimator.spare_of(&combination) {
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
            let apart = self.estimator.spare_of(&without).zip(self.estimator.spare_of(&alone));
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
                let score = self
                    .estimator
                    .spare_of(combination)
                    .map(|spare| (spare, combination.cells().len()));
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
}
