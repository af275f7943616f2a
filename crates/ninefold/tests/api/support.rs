use ninefold::logic::{HintRequest, Repertoire};
use ninefold::{Grid, Puzzle, Shape, Solver, Step, Technique};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

pub const LEETCODE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const LEETCODE_SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
pub const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
pub const TWO_SOLUTIONS: &str =
    ".39...12....9.7...8..4.1..6.42...79...........91...54.5..1.9..3...8.5....14...87.";

pub fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Config::default()
    }
}

/// Judges a solution with arithmetic of its own.
pub fn solves(solution: &Grid, puzzle: &Grid) -> bool {
    let (height, width) = (puzzle.shape().box_rows(), puzzle.shape().box_columns());
    let (side, values) = (height * width, solution.values());
    let houses = |i: usize| [i / side, i % side, i / side / height * side + i % side / width];
    let differs = |i: usize, j: usize| {
        values[i] != values[j] || (0..3).all(|kind| houses(i)[kind] != houses(j)[kind])
    };
    let is_right = |i: usize| {
        (1..=side).contains(&values[i].into()) && [0, values[i]].contains(&puzzle.values()[i])
    };
    values.len() == side * side
        && (0..values.len()).all(|i| is_right(i) && (0..i).all(|j| differs(i, j)))
}

pub fn any_shape(largest_side: usize) -> impl Strategy<Value = Shape> {
    let boxes =
        [(2, 2), (2, 3), (3, 2), (2, 4), (3, 3), (2, 5), (3, 4), (4, 3), (4, 4), (4, 5), (5, 5)];
    let shapes = boxes.iter().map(|&(rows, columns)| Shape::new(rows, columns).unwrap());
    prop::sample::select(shapes.filter(|shape| shape.side() <= largest_side).collect::<Vec<_>>())
}

/// A solved grid that starts with a random row, keeping each cell with a chance in `percent`.
pub fn partial_grid(shape: Shape, percent: std::ops::Range<u8>) -> impl Strategy<Value = Grid> {
    let first_row = Just((1..=shape.side() as u8).collect::<Vec<_>>()).prop_shuffle();
    let chances = prop::collection::vec(0..100u8, shape.cell_count());
    (first_row, chances, percent).prop_map(move |(mut values, chances, percent)| {
        values.resize(shape.cell_count(), 0);
        let outcome =
            Solver::new().first(true).solve(&Grid::from_values(shape, &values).unwrap().into());
        let kept = outcome.solution().unwrap().values().iter().zip(chances);
        let values: Vec<u8> =
            kept.map(|(&value, chance)| if chance < percent { value } else { 0 }).collect();
        Grid::from_values(shape, &values).unwrap()
    })
}

/// The same, but half of them have one cell overwritten.
pub fn grid_with_slips(shape: Shape, percent: std::ops::Range<u8>) -> impl Strategy<Value = Grid> {
    (partial_grid(shape, percent), 0..2 * shape.cell_count(), 1..=shape.side() as u8).prop_map(
        move |(grid, index, value)| {
            let mut values = grid.values().to_vec();
            values.get_mut(index).into_iter().for_each(|cell| *cell = value);
            Grid::from_values(shape, &values).unwrap()
        },
    )
}

/// Every step that one technique can take in a position.
pub fn steps_of(position: &Puzzle, technique: Technique) -> Vec<Step> {
    let request = HintRequest::new(position.clone(), None).using(Repertoire::only([technique]));
    Solver::new().steps(&request, None).unwrap().steps().to_vec()
}
