//! A solution with thermometers or arrows.
//!
//! No ready solution has room for a fourfold design. So the design comes first, then digits on its
//! lines, then all the others. On a small grid, or under more rules, that seldom works out. Later
//! attempts therefore lay lines on a ready solution, with less symmetry.

use super::design::{Design, Line, fourfold};
use super::tables::{Masks, Tables};
use super::variant::digit_at;
use super::{Recipe, Symmetry, Variant};
use ninefold_core::grid::Grid;
use ninefold_core::random::Random;
use ninefold_core::rules::model::{Mask, digits_in};
use ninefold_core::rules::{Arrow, Rule, Thermometer};

/// The attempts that start from a design, and then those that keep a half turn that was not asked for.
const DESIGNS_FIRST: u64 = 150;
const WITH_A_HALF_TURN: u64 = DESIGNS_FIRST + 30;
/// With its circle.
const LONGEST_ARROW: usize = 4;
/// How many digits are tried on the lines of one design, for each of their cells.
const GUESSES_PER_CELL: usize = 3;

/// `None` if this try found none. `tables` are those of the rules of the whole grid.
pub(super) fn solution_with_lines(
    recipe: &Recipe,
    attempt: u64,
    tables: &Tables,
    random: &mut Random,
) -> Option<(Grid, Vec<Rule>)> {
    let (shape, is_arrow) = (recipe.shape, recipe.variant == Some(Variant::Arrow));
    let lengths: &[usize] = match (is_arrow, shape.side()) {
        (true, ..=6) | (false, ..=4) => &[3],
        (true, _) => &[3, LONGEST_ARROW, 3],
        (false, ..=7) => &[3, 4],
        (false, _) => &[4, 5, 4, 5, 3, 6],
    };
    let (solution, lines) = if is_design_first(recipe, attempt) {
        let symmetries = fourfold(recipe.symmetry, random);
        let design = Design { shape, lengths, symmetries, patience: 40 };
        let lines = design.random_lines(|_| true, random)?;
        let indices = |line: &Line| line.iter().map(|&cell| shape.index(cell)).collect();
        let filler = Filler { is_arrow, tables, lines: lines.iter().map(indices).collect() };
        (filler.solution(&Grid::new(shape), random)?, lines)
    } else {
        let symmetry = match recipe.symmetry {
            Symmetry::None if attempt < WITH_A_HALF_TURN => Symmetry::Rotate180,
            asked => asked,
        };
        let patience = 40 * shape.cell_count();
        let design = Design { shape, lengths, symmetries: [symmetry, Symmetry::None], patience };
        let solution = tables.random_solution(random)?;
        let lines =
            design.random_lines(|line| suits_either_way(line, is_arrow, &solution), random)?;
        (solution, lines)
    };
    let rule = |cells: Line| match is_arrow {
        true => Arrow { circle: cells[..1].to_vec(), shaft: cells[1..].to_vec() }.into(),
        false => Thermometer { cells, slow: false }.into(),
    };
    Some((solution, lines.into_iter().map(rule).collect()))
}

/// Hardly any ready solution has room for lines under a quarter turn.
fn is_design_first(recipe: &Recipe, attempt: u64) -> bool {
    attempt < DESIGNS_FIRST || recipe.symmetry == Symmetry::Rotate90 && recipe.shape.side() > 6
}

/// Turns the line round if the solution suits it only that way.
fn suits_either_way(line: &mut Line, is_arrow: bool, solution: &Grid) -> bool {
    let suits = |line: &Line| {
        let digits = line.iter().map(|&cell| digit_at(solution, cell));
        match is_arrow {
            true => digits.sum::<u32>() == 2 * digit_at(solution, line[0]),
            false => digits.is_sorted_by(|a, b| a < b),
        }
    };
    if !suits(line) {
        line.reverse();
    }
    suits(line)
}

/// Finds a solution for a design. Every line is narrowed after each guess, so a digit that leaves
/// one of them no way fails at once.
struct Filler<'a> {
    is_arrow: bool,
    tables: &'a Tables,
    /// The indices of each line's cells.
    lines: Vec<Vec<usize>>,
}

impl Filler<'_> {
    fn solution(&self, blank: &Grid, random: &mut Random) -> Option<Grid> {
        let masks = self.tables.narrowed(blank)?;
        let mut guesses_left = GUESSES_PER_CELL * self.lines.iter().map(Vec::len).sum::<usize>();
        // No line has been narrowed yet, and no cell has the empty set.
        let masks = self.narrowed(masks, &masks, &[0; _])?;
        self.fill(&masks, &mut guesses_left, random)
    }

    /// Puts random digits on the lines, and then in the other cells.
    fn fill(&self, masks: &Masks, guesses_left: &mut usize, random: &mut Random) -> Option<Grid> {
        let open = self.lines.iter().flatten().filter(|&&cell| !masks[cell].is_power_of_two());
        let Some(&cell) = open.min_by_key(|&&cell| masks[cell].count_ones()) else {
            // This is dear, and where it fails it would for most other digits too.
            *guesses_left /= 4;
            return self.tables.random_solution_within(masks, random);
        };
        let mut digits: Vec<u32> = digits_in(masks[cell]).collect();
        random.shuffle(&mut digits);
        digits.into_iter().find_map(|digit| {
            *guesses_left = guesses_left.checked_sub(1)?;
            let mut trial = *masks;
            trial[cell] = 1 << (digit - 1);
            self.fill(&self.narrowed(trial, masks, masks)?, guesses_left, random)
        })
    }

    /// What the lines and the tables leave, unless that is no solution. The other two are the digits
    /// that the tables, and the lines, last had their effect with.
    fn narrowed(&self, mut masks: Masks, for_tables: &Masks, for_lines: &Masks) -> Option<Masks> {
        let (mut for_tables, mut for_lines) = (*for_tables, *for_lines);
        loop {
            if !self.tables.narrow(&mut masks, for_tables) {
                return None;
            }
            for_tables = masks;
            for line in &self.lines {
                if line.iter().any(|&cell| masks[cell] != for_lines[cell]) {
                    if self.is_arrow {
                        narrow_arrow(line, &mut masks)
                    } else {
                        narrow_thermometer(line, &mut masks)
                    }
                }
            }
            if masks == for_tables {
                return Some(masks);
            }
            for_lines = masks;
        }
    }
}

/// Keeps the digits that are above the least of the cell before, and below the most of the next.
fn narrow_thermometer(line: &[usize], masks: &mut Masks) {
    for pair in line.windows(2) {
        let up_to_least = masks[pair[0]] ^ masks[pair[0]].wrapping_sub(1);
        masks[pair[1]] &= !up_to_least;
    }
    for pair in line.windows(2).rev() {
        let below_most = masks[pair[1]].checked_ilog2().map_or(0, |most| (1 << most) - 1);
        masks[pair[0]] &= below_most;
    }
}

/// Keeps the digits that take part in a sum. Those of a shaft all differ.
fn narrow_arrow(line: &[usize], masks: &mut Masks) {
    let mut kept = [0; LONGEST_ARROW];
    let (circle, shaft) = (masks[line[0]], &line[1..]);
    kept[0] = keep_sums(shaft, masks, circle, (0, 0), &mut kept[1..]);
    line.iter().zip(kept).for_each(|(&cell, kept)| masks[cell] = kept);
}

/// Adds to `kept` the digits with which the rest of a shaft reaches a digit of the circle, after
/// the `used` ones that make `sum`. It gives the circle's digits that are reached.
fn keep_sums(
    shaft: &[usize],
    masks: &Masks,
    circle: Mask,
    (used, sum): (Mask, u32),
    kept: &mut [Mask],
) -> Mask {
    let (digits, within_reach) = (masks[shaft[0]] & !used, circle.unbounded_shr(sum));
    if shaft.len() == 1 {
        kept[0] |= digits & within_reach;
        return (digits & within_reach).unbounded_shl(sum);
    }
    let mut reached = 0;
    for digit in digits_in(digits).take_while(|&digit| within_reach.unbounded_shr(digit) != 0) {
        let flag = 1 << (digit - 1);
        let own = keep_sums(&shaft[1..], masks, circle, (used | flag, sum + digit), &mut kept[1..]);
        kept[0] |= if own == 0 { 0 } else { flag };
        reached |= own;
    }
    reached
}
