//! A random solved grid, made without any solver.

use ninefold_core::grid::{DigitSet, Grid, Shape};
use ninefold_core::random::Random;

pub(super) fn random_solution(shape: Shape, random: &mut Random) -> Grid {
    let mut grid = Grid::new(shape);
    if shape.side() <= 9 {
        let houses: Vec<[usize; 3]> = shape
            .cells()
            .map(|cell| [cell.row(), 9 + cell.column(), 18 + shape.box_of(cell)])
            .collect();
        backtrack(grid.values_mut(), &houses, &mut [shape.digits().bits(); 27], random);
    } else {
        swap_at_random(shape, grid.values_mut(), random);
    }
    grid
}

/// Fills the cells in reading order, trying each one's digits in a random order.
fn backtrack(
    values: &mut [u8],
    houses: &[[usize; 3]],
    missing: &mut [u32; 27],
    random: &mut Random,
) -> bool {
    let Some((value, rest)) = values.split_first_mut() else { return true };
    let mut digits = DigitSet::from_bits(
        houses[0].iter().fold(u32::MAX, |digits, &house| digits & missing[house]),
    );
    while !digits.is_empty() {
        let digit = digits.single().or_else(|| digits.iter().nth(random.below(digits.len())));
        let Some(digit) = digit else { break };
        digits.remove(digit);
        *value = digit.get();
        houses[0].iter().for_each(|&house| missing[house] ^= 1 << digit.index());
        if backtrack(rest, &houses[1..], missing, random) {
            return true;
        }
        houses[0].iter().for_each(|&house| missing[house] ^= 1 << digit.index());
    }
    false
}

/// Backtracking gets lost in a large grid. This starts from a regular one instead, and makes many
/// random swaps that each leave it solved.
fn swap_at_random(shape: Shape, values: &mut [u8], random: &mut Random) {
    let (side, height, width) = (shape.side(), shape.box_rows(), shape.box_columns());
    let digits = random.permutation(side);
    for (index, value) in values.iter_mut().enumerate() {
        let (row, column) = (index / side, index % side);
        *value = digits[(row % height * width + row / height + column) % side] as u8 + 1;
    }
    for _ in 0..8 * shape.cell_count() {
        match random.below(3) {
            0 => swap_between_lines(values, side, height, (side, 1), random),
            1 => swap_between_lines(values, side, width, (1, side), random),
            _ => swap_two_digits(shape, values, random),
        }
    }
}

/// Swaps a cell with its neighbour in another line of the chute, and goes on until no digit repeats.
fn swap_between_lines(
    values: &mut [u8],
    side: usize,
    per_chute: usize,
    (line_stride, cell_stride): (usize, usize),
    random: &mut Random,
) {
    let first = random.below(side);
    let second =
        first / per_chute * per_chute + (first + 1 + random.below(per_chute - 1)) % per_chute;
    let mut next = Some(random.below(side));
    while let Some(place) = next {
        let at = |line: usize, place: usize| line * line_stride + place * cell_stride;
        values.swap(at(first, place), at(second, place));
        next = (0..side)
            .find(|&other| other != place && values[at(first, other)] == values[at(first, place)]);
    }
}

/// Swaps two digits in all the cells that are joined to one cell through shared houses.
fn swap_two_digits(shape: Shape, values: &mut [u8], random: &mut Random) {
    let start = random.below(shape.cell_count());
    let (one, other) = (
        values[start],
        1 + (values[start] + random.below(shape.side() - 1) as u8) % shape.side() as u8,
    );
    let mut apart: Vec<usize> = (0..values.len())
        .filter(|&index| index != start && [one, other].contains(&values[index]))
        .collect();
    let mut joined = vec![start];
    while let Some(index) = joined.pop() {
        values[index] ^= one ^ other;
        let cell = shape.cell(index);
        let sees = |other: &mut usize| {
            shape.houses_of(shape.cell(*other)).zip(shape.houses_of(cell)).any(|(a, b)| a == b)
        };
        joined.extend(apart.extract_if(.., sees));
    }
}
