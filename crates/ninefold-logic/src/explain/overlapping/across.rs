//! A forcing chain over the whole board: a digit is assumed, and singles follow it from grid to grid
//! until a cell or a house has nothing left.

use super::Found;
use crate::finding::Finding;
use crate::namer::Namer;
use crate::position::{Mark, Position, Unit, bits, has_one, lowest};
use crate::toolkit::Toolkit;
use crate::{Rating, Technique};
use ninefold_core::grid::{Cell, House, Shape};
use ninefold_core::limits::{LimitReached, Meter};
use std::collections::VecDeque;

const TECHNIQUE: Technique = Technique::DynamicForcingChain;
/// Above such a chain of any usual length within one grid.
const RATING: Rating = Rating::from_tenths(95);

pub(super) fn is_allowed_by(toolkit: &Toolkit) -> bool {
    toolkit.most >= RATING
        && toolkit.families.iter().any(|family| family.techniques.contains(&TECHNIQUE))
}

/// Of the candidates that singles refute, the one that takes fewest.
pub(super) fn shortest_contradiction(
    shape: Shape,
    positions: &[Position],
    meter: &Meter,
) -> Result<Option<Found>, LimitReached> {
    let board = Board::new(shape, positions);
    let mut best: Option<Proof> = None;
    for (cell, &mask) in board.masks.iter().enumerate() {
        meter.spend(1)?;
        for digit in bits(mask) {
            let Some(proof) = Trial::new(&board).refute(Mark { cell, digit }) else { continue };
            if best.as_ref().is_none_or(|best| proof.singles.len() < best.singles.len()) {
                best = Some(proof);
            }
        }
    }
    Ok(best.map(|proof| board.into_finding(proof)))
}

/// Cells and houses are indices of the whole board here.
struct Board {
    shape: Shape,
    masks: Vec<u32>,
    houses: Vec<(House, Vec<usize>)>,
    houses_by_cell: Vec<Vec<usize>>,
    /// For each cell, the first grid that has it, and its index there.
    homes: Vec<(usize, usize)>,
}

struct Proof {
    assumed: Mark,
    /// Each with the unit in which it was the last candidate.
    singles: Vec<(Mark, Unit)>,
    emptied: Unit,
}

impl Board {
    fn new(shape: Shape, positions: &[Position]) -> Self {
        let mut homes = vec![(0, 0); shape.cell_count()];
        for (grid, &corner) in shape.grid_corners().iter().enumerate().rev() {
            for (index, own) in shape.one_grid().cells().enumerate() {
                homes[shape.index(own.counted_from(corner))] = (grid, index);
            }
        }
        let with_cells =
            |house| (house, shape.cells_of(house).map(|cell| shape.index(cell)).collect());
        let houses: Vec<(House, Vec<usize>)> = shape.houses().map(with_cells).collect();
        let mut houses_by_cell = vec![Vec::new(); shape.cell_count()];
        for (house, (_, cells)) in houses.iter().enumerate() {
            cells.iter().for_each(|&cell| houses_by_cell[cell].push(house));
        }
        let masks = homes.iter().map(|&(grid, cell)| positions[grid].masks[cell]).collect();
        Self { shape, masks, houses, houses_by_cell, homes }
    }

    fn members(&self, unit: Unit) -> Vec<Mark> {
        let masks = &self.masks;
        match unit {
            Unit::Cell(cell) => bits(masks[cell]).map(|digit| Mark { cell, digit }).collect(),
            Unit::Places { house, digit } => {
                let cells =
                    self.houses[house].1.iter().filter(|&&cell| masks[cell] >> digit & 1 == 1);
                cells.map(|&cell| Mark { cell, digit }).collect()
            }
        }
    }

    /// As the grid of its house names it, or else its first grid.
    fn name_of(&self, cell: usize, unit: Unit) -> String {
        let grid = match unit {
            Unit::Places { house, .. } => match self.houses[house].0 {
                House::InGrid(own) => own.grid(),
                _ => self.homes[cell].0,
            },
            Unit::Cell(_) => self.homes[cell].0,
        };
        let (place, corner) = (self.shape.cell(cell), self.shape.grid_corners()[grid]);
        let own = Cell::new(place.row() - corner.row(), place.column() - corner.column());
        format!("{own} of {}", self.shape.grid_name(grid))
    }

    fn narrate(&self, proof: &Proof, namer: &Namer) -> String {
        let assumed = namer.cell(self.homes[proof.assumed.cell].1);
        let mut text = format!("Suppose that {assumed} is {}.\n", namer.digit(proof.assumed.digit));
        for &(Mark { cell, digit }, unit) in &proof.singles {
            let why = match unit {
                Unit::Cell(_) => "its last digit".to_owned(),
                Unit::Places { house, .. } => {
                    let (kind, number) = self.houses[house].0.kind_and_number();
                    format!("the last place in {kind} {number}")
                }
            };
            text +=
                &format!("Then {} is {}, {why}.\n", self.name_of(cell, unit), namer.digit(digit));
        }
        text + &match proof.emptied {
            unit @ Unit::Cell(cell) => {
                format!("That leaves no digit for {}.", self.name_of(cell, unit))
            }
            Unit::Places { house, digit } => {
                format!(
                    "That leaves no place for {} in {}.",
                    namer.digit(digit),
                    self.houses[house].0
                )
            }
        }
    }

    fn into_finding(self, proof: Proof) -> Found {
        let (grid, cell) = self.homes[proof.assumed.cell];
        let mark = Mark { cell, ..proof.assumed };
        let notation =
            move |namer: &Namer| format!("{} -> contradiction", namer.eureka_marks(&[mark]));
        let reason = move |namer: &Namer| self.narrate(&proof, namer);
        let mut finding = Finding::new(TECHNIQUE, RATING.tenths().into(), reason);
        finding.pattern.push(mark);
        (grid, finding.with_notation(notation).removing(vec![mark]))
    }
}

/// What follows from one assumption.
struct Trial<'a> {
    board: &'a Board,
    /// A cell that is filled here keeps its digit.
    masks: Vec<u32>,
    /// The assumption, and then the singles.
    placed: Vec<(Mark, Unit)>,
    /// Each candidate that has gone, and the index of the placement that removed it.
    removed: Vec<(Mark, usize)>,
    /// The units that have lost a candidate, the earliest first so that chains are short.
    narrowed: VecDeque<Unit>,
}

impl<'a> Trial<'a> {
    fn new(board: &'a Board) -> Self {
        let masks = board.masks.clone();
        Self { board, masks, placed: Vec::new(), removed: Vec::new(), narrowed: VecDeque::new() }
    }

    fn refute(mut self, assumed: Mark) -> Option<Proof> {
        let mut is_filled = vec![false; self.masks.len()];
        is_filled[assumed.cell] = true;
        self.place(assumed, Unit::Cell(assumed.cell));
        while let Some(unit) = self.narrowed.pop_front() {
            let left = self.options(unit);
            if left == 0 {
                return Some(self.proof_of(unit));
            }
            let mark = match unit {
                Unit::Cell(cell) => Mark { cell, digit: lowest(left) },
                Unit::Places { house, digit } => {
                    Mark { cell: self.board.houses[house].1[lowest(left)], digit }
                }
            };
            if has_one(left) && !std::mem::replace(&mut is_filled[mark.cell], true) {
                self.place(mark, unit);
            }
        }
        None
    }

    /// A flag for each digit of a cell, or for each place in a house.
    fn options(&self, unit: Unit) -> u32 {
        match unit {
            Unit::Cell(cell) => self.masks[cell],
            Unit::Places { house, digit } => {
                let cells = self.board.houses[house].1.iter();
                cells.rfold(0, |all, &cell| 2 * all + (self.masks[cell] >> digit & 1))
            }
        }
    }

    fn place(&mut self, mark: Mark, unit: Unit) {
        let board = self.board;
        self.placed.push((mark, unit));
        for digit in bits(self.masks[mark.cell] & !(1 << mark.digit)) {
            self.remove(Mark { digit, ..mark });
        }
        for &house in &board.houses_by_cell[mark.cell] {
            for &cell in &board.houses[house].1 {
                if cell != mark.cell && self.masks[cell] >> mark.digit & 1 == 1 {
                    self.remove(Mark { cell, ..mark });
                }
            }
        }
    }

    fn remove(&mut self, mark @ Mark { cell, digit }: Mark) {
        self.masks[cell] &= !(1 << digit);
        self.removed.push((mark, self.placed.len() - 1));
        self.narrowed.push_back(Unit::Cell(cell));
        let houses = self.board.houses_by_cell[cell].iter();
        self.narrowed.extend(houses.map(|&house| Unit::Places { house, digit }));
    }

    /// Works back from the contradiction to the singles that it needs.
    fn proof_of(&self, emptied: Unit) -> Proof {
        let mut is_needed = vec![false; self.placed.len()];
        let mut units = vec![(emptied, self.placed.len())];
        while let Some((unit, before)) = units.pop() {
            let members = self.board.members(unit);
            // A single's own candidate may be what went later.
            let is_cause =
                |&&(mark, cause): &&(Mark, usize)| cause < before && members.contains(&mark);
            for &(_, cause) in self.removed.iter().filter(is_cause) {
                if !std::mem::replace(&mut is_needed[cause], true) && cause > 0 {
                    units.push((self.placed[cause].1, cause));
                }
            }
        }
        let needed = self.placed.iter().zip(is_needed).skip(1).filter(|&(_, is_needed)| is_needed);
        Proof {
            assumed: self.placed[0].0,
            singles: needed.map(|(&single, _)| single).collect(),
            emptied,
        }
    }
}
