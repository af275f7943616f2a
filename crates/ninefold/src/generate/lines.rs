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
use ninefold_core::rules::model::digits_in;
use ninefold_core::rules::{Arrow, Rule, Thermometer};

/// The attempts that start from a design, and then those that keep a half turn that was not asked for.
const DESIGNS_FIRST: u64 = 150;
const WITH_A_HALF_TURN: u64 = DESIGNS_FIRST + 30;
/// How many sets of digits are put on the lines of one design, and on one line before an earlier
/// line gets others.
const MOST_FILLED: usize = 120;
const CHOICES: usize = 3;
/// How many sets of digits are drawn for a line before it counts as having none.
const DRAWS: usize = 40;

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
        (true, _) => &[3, 4, 3],
        (false, ..=7) => &[3, 4],
        (false, _) => &[4, 5, 4, 5, 3, 6],
    };
    let (solution, lines) = if is_design_first(recipe, attempt) {
        let symmetries = fourfold(recipe.symmetry, random);
        let design = Design { shape, lengths, symmetries, patience: 40 };
        let lines = design.random_lines(|_| true, random)?;
        let mut filler = Filler { is_arrow, tables, tries_left: MOST_FILLED };
        (filler.solution(&lines, &Grid::new(shape), random)?, lines)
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

struct Filler<'a> {
    is_arrow: bool,
    tables: &'a Tables,
    tries_left: usize,
}

impl Filler<'_> {
    /// Puts random digits on these lines, and then in the other cells.
    fn solution(&mut self, lines: &[Line], givens: &Grid, random: &mut Random) -> Option<Grid> {
        self.tries_left = self.tries_left.checked_sub(1)?;
        let masks = self.tables.narrowed(givens)?;
        let Some((line, later)) = lines.split_first() else {
            return self.tables.random_solution_within(&masks, random);
        };
        let cells: Vec<usize> = line.iter().map(|&cell| givens.shape().index(cell)).collect();
        for _ in 0..CHOICES {
            let digits = (0..DRAWS).find_map(|_| self.draw(&cells, &masks, random))?;
            let mut more = givens.clone();
            cells
                .iter()
                .zip(digits)
                .for_each(|(&cell, digit)| more.values_mut()[cell] = digit as u8);
            if let Some(solution) = self.solution(later, &more, random) {
                return Some(solution);
            }
        }
        None
    }

    /// Digits that obey a line, each of which its cell allows. Those of a shaft all differ.
    fn draw(&self, cells: &[usize], masks: &Masks, random: &mut Random) -> Option<Vec<u32>> {
        let largest = |cell: usize| digits_in(masks[cell]).max().unwrap_or(0);
        // An arrow's circle comes last, as the sum of its shaft.
        let drawn = &cells[usize::from(self.is_arrow)..];
        let mut digits: Vec<u32> = Vec::new();
        for (place, &cell) in drawn.iter().enumerate() {
            let later = (drawn.len() - place - 1) as u32;
            let (least, most) = match self.is_arrow {
                true => (1, largest(cells[0]).checked_sub(digits.iter().sum::<u32>() + later)?),
                false => (
                    digits.last().map_or(1, |last| last + 1),
                    largest(drawn[drawn.len() - 1]).checked_sub(later)?,
                ),
            };
            let fits = |digit: &u32| (least..=most).contains(digit) && !digits.contains(digit);
            let options: Vec<u32> = digits_in(masks[cell]).filter(fits).collect();
            let mut draw = || random.below(options.len().max(1));
            // An even draw would leave every thermometer crowded at its top.
            let choice = if later > 0 && !self.is_arrow { draw().min(draw()) } else { draw() };
            digits.push(*options.get(choice)?);
        }
        if self.is_arrow {
            digits.insert(0, digits.iter().sum());
        }
        digits_in(masks[cells[0]]).any(|digit| digit == digits[0]).then_some(digits)
    }
}
