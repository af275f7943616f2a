use crate::support::*;
use ninefold::{
    Backend, Cell, Digit, DigitSet, Error, Grid, Limits, Method, Puzzle, Shape, Solver, Status,
};
use proptest::prelude::*;
use std::ops::ControlFlow;

const IMPOSSIBLE: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

fn list(puzzle: &Puzzle, limit: u64) -> Vec<Grid> {
    let mut found = Vec::new();
    Solver::new().for_each_solution(puzzle, limit, |grid| {
        found.push(grid.clone());
        ControlFlow::Continue(())
    });
    found
}

#[test]
fn backtracking_makes_the_textbook_number_of_placements() {
    for method in [Method::BruteForce, Method::OnePass] {
        let solver = Solver::new().method(method);
        let outcome = solver.solve(&puzzle(LEETCODE));
        assert_eq!(
            (outcome.status(), outcome.stats().placements, outcome.stats().backtracks),
            (Status::Solved, 4208, 4157)
        );
        assert_eq!(outcome.solution().unwrap().to_string(), LEETCODE_SOLVED);
        assert_eq!(solver.solve(&Grid::new(Shape::CLASSIC).into()).stats().placements, 391);
    }
}

#[test]
fn elimination_finishes_sticks_or_finds_an_empty_set() {
    let solver = Solver::new().method(Method::Elimination);
    assert_eq!(solver.solve(&puzzle(LEETCODE)).result().unwrap().to_string(), LEETCODE_SOLVED);
    let stuck = solver.solve(&puzzle(INKALA));
    assert_eq!(stuck.stuck_at().unwrap().get(Cell::new(0, 1)).to_string(), "1246");
    let no_digit_for_r1c9 = format!("12345678.........9{}", ".".repeat(63));
    assert_eq!(solver.solve(&puzzle(&no_digit_for_r1c9)).status(), Status::Unsolvable);
}

#[test]
fn digit_set_keeps_flag_x_minus_one_for_x() {
    let [one, nine, last] = [1, 9, 25].map(|value| Digit::new(value).unwrap());
    let mut set = DigitSet::new();
    assert!(
        set.is_empty()
            && set.insert(nine)
            && !set.insert(nine)
            && set.insert(last)
            && set.insert(one)
    );
    assert_eq!((set.bits(), set.len()), (1 | 1 << 8 | 1 << 24, 3));
    assert!(set.remove(one) && !set.contains(one));
    assert_eq!(set.intersection(Shape::CLASSIC.digits()).iter().collect::<Vec<_>>(), [nine]);
    assert_eq!((Digit::new(0), Digit::new(26)), (None, None));
}

#[test]
fn the_leetcode_call_leaves_a_bad_board_untouched() {
    let board = |text: &str| {
        text.chars().collect::<Vec<_>>().chunks(9).map(<[char]>::to_vec).collect::<Vec<_>>()
    };
    let mut good = board(LEETCODE);
    ninefold::solve_board(&mut good).unwrap();
    assert_eq!(good, board(LEETCODE_SOLVED));
    let cases = [
        (IMPOSSIBLE.to_owned(), Status::Unsolvable),
        (LEETCODE.replacen('.', "5", 1), Status::Invalid),
        (LEETCODE.replacen('.', "é", 1), Status::Malformed),
        (LEETCODE[..80].to_owned(), Status::Malformed),
        (LEETCODE[..72].to_owned(), Status::Malformed),
    ];
    for (text, status) in cases {
        let mut bad = board(&text);
        assert_eq!(ninefold::solve_board(&mut bad).unwrap_err().status(), status);
        assert_eq!(bad, board(&text));
    }
}

#[test]
fn sparse_unsolvable_puzzles_need_little_work() {
    let solver = Solver::new().limits(Limits::new().stop_when(|work| work > 50_000));
    for text in [
        IMPOSSIBLE,
        "...4.9......6...........................3..................6......9.4............",
    ] {
        assert_eq!(solver.solve(&puzzle(text)).status(), Status::Unsolvable);
        assert_eq!(solver.count_many([&puzzle(text)], 0)[0].to_string(), "0");
    }
}

#[test]
fn large_counts_agree_across_threads_and_obey_limits() {
    let sixteen_clues =
        puzzle("........2........3..23..4....18....5.6..7.8.......9.....85.....9...4.5..47.......");
    let count = Solver::new().count(&sixteen_clues, 0);
    assert!(count.is_exact() && count.solutions() > 20_000, "{count}");
    assert_eq!(Solver::new().threads(3).count(&sixteen_clues, 0), count);
    let empty = Grid::new(Shape::CLASSIC).into();
    assert_eq!(Solver::new().threads(3).count(&empty, 100_000).to_string(), "100000+");
    let impatient = Solver::new().threads(2).limits(Limits::new().stop_when(|work| work > 100_000));
    assert_eq!(impatient.count(&empty, 0).status(), Status::Limit);
}

#[test]
fn a_long_list_is_in_increasing_order() {
    let solutions = list(&Grid::new(Shape::CLASSIC).into(), 10_000);
    assert_eq!(solutions.len(), 10_000);
    assert!(solutions.is_sorted_by(|a, b| a.values() < b.values()));
    assert!(solutions[0].to_string().starts_with("123456789456789123789123456214365897"));
}

#[test]
fn flat_batches_isolate_bad_rows() {
    let rows = [LEETCODE, TWO_SOLUTIONS, IMPOSSIBLE, LEETCODE]
        .map(|text| puzzle(text).givens().values().to_vec());
    let mut values = rows.concat();
    values[3 * 81 + 2] = 19;
    let mut solutions = vec![7; values.len()];
    let statuses = Solver::new().solve_values(Shape::CLASSIC, &values, &mut solutions).unwrap();
    assert_eq!(statuses, [Status::Unique, Status::Multiple, Status::Unsolvable, Status::Malformed]);
    assert_eq!(&solutions[..81], puzzle(LEETCODE_SOLVED).givens().values());
    assert_eq!(solutions[162..], [0; 162]);
    assert!(Solver::new().solve_values(Shape::CLASSIC, &values[1..], &mut solutions[1..]).is_err());
}

#[test]
fn pencil_marks_constrain_every_method() {
    let open = puzzle(TWO_SOLUTIONS);
    let [first, second] = &list(&open, 0)[..] else { panic!("two solutions") };
    let index = (0..81).find(|&i| first.values()[i] != second.values()[i]).unwrap();
    let mut marks = [Shape::CLASSIC.digits(); 81];
    marks[index].remove(Digit::new(first.values()[index]).unwrap());
    let marked = open.with_sukaku(&marks).unwrap();
    for method in [Method::Fast, Method::BruteForce, Method::OnePass] {
        assert_eq!(Solver::new().method(method).solve(&marked).result(), Ok(second));
    }
    assert_eq!(Solver::new().count(&marked, 0).to_string(), "1");
}

#[test]
fn empty_grids_of_every_size_are_filled() {
    for side in [4, 6, 8, 10, 12, 16, 20, 25] {
        let empty = Grid::new(Shape::with_side(side).unwrap());
        let outcome = Solver::new().solve(&empty.clone().into());
        assert_eq!(outcome.result(), Err(Error::Multiple));
        assert!(solves(outcome.solution().unwrap(), &empty));
    }
}

#[test]
fn a_large_count_on_another_size_is_exact() {
    // There are 28,200,960 grids of 6×6, and 720 ways to fill the first row.
    let first_row = puzzle(&format!("123456{}", ".".repeat(30)));
    assert_eq!(Solver::new().count(&first_row, 0).to_string(), "39168");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn all_methods_agree_with_the_checker(grid in any_shape(9).prop_flat_map(|shape| grid_with_slips(shape, 40..70))) {
        let puzzle = Puzzle::new(grid.clone());
        let solutions = list(&puzzle, 0);
        prop_assert!(solutions.iter().all(|solution| solves(solution, &grid)));
        prop_assert_eq!(solutions.iter().collect::<std::collections::HashSet<_>>().len(), solutions.len());
        prop_assert_eq!(Solver::new().count(&puzzle, 0).solutions(), solutions.len() as u64);
        for &method in Method::ALL {
            let outcome = Solver::new().method(method).solve(&puzzle);
            match outcome.status() {
                Status::Unique => prop_assert_eq!(solutions.len(), 1),
                Status::Unsolvable | Status::Invalid => prop_assert!(solutions.is_empty()),
                Status::Multiple => prop_assert!(solutions.len() > 1),
                status => prop_assert!(matches!(status, Status::Solved | Status::Stuck)),
            }
            prop_assert!(outcome.solution().is_none_or(|solution| solutions.contains(solution)));
        }
    }

    #[test]
    fn batches_and_backends_give_what_single_calls_do(grids in prop::collection::vec(grid_with_slips(Shape::CLASSIC, 15..50), 1..40)) {
        let puzzles: Vec<Puzzle> = grids.into_iter().map(Puzzle::new).collect();
        let solver = Solver::new().repeatable_stats(true);
        let outcomes: Vec<_> = puzzles.iter().map(|puzzle| solver.solve(puzzle)).collect();
        let counts: Vec<_> = puzzles.iter().map(|puzzle| solver.count(puzzle, 300)).collect();
        for backend in Backend::available() {
            prop_assert_eq!(&solver.clone().backend(backend).threads(2).solve_many(&puzzles), &outcomes);
            let sharing = Solver::new().backend(backend);
            prop_assert_eq!(&sharing.count_many(&puzzles, 300), &counts);
            let values: Vec<u8> = puzzles.iter().flat_map(|puzzle| puzzle.givens().values()).copied().chain([10; 81]).collect();
            let mut from_values = sharing.clone().threads(2).count_values(Shape::CLASSIC, &values, 300).unwrap();
            prop_assert_eq!((from_values.pop().unwrap().status(), &from_values), (Status::Malformed, &counts));
            prop_assert!(sharing.solve_many(&puzzles).iter().zip(&outcomes).all(|(a, b)| a.solution() == b.solution()));
        }
    }

    /// Pencil marks send a 9×9 puzzle to the solver for other sizes, so the kernel can judge that.
    #[test]
    fn the_general_solver_agrees_with_the_kernel(grid in grid_with_slips(Shape::CLASSIC, 20..40), index in 0..81usize) {
        let (cell, plain) = (Cell::new(index / 9, index % 9), Puzzle::new(grid.clone()));
        let mut marks = plain.candidates().sets().to_vec();
        prop_assume!(marks[index].len() > 1);
        let digit = marks[index].iter().next().unwrap();
        marks[index] = digit.into();
        let mut placed = grid;
        placed.set(cell, Some(digit));
        prop_assert_eq!(Solver::new().count(&plain.with_sukaku(&marks).unwrap(), 500), Solver::new().count(&placed.into(), 500));
    }

    #[test]
    fn large_grids_are_solved_rightly(grid in partial_grid(Shape::with_side(16).unwrap(), 25..45)) {
        let solutions = list(&grid.clone().into(), 5);
        prop_assert!(!solutions.is_empty() && solutions.iter().all(|solution| solves(solution, &grid)));
        prop_assert_eq!(solutions.iter().collect::<std::collections::HashSet<_>>().len(), solutions.len());
    }

    #[test]
    fn rearranging_keeps_the_count(grid in grid_with_slips(Shape::CLASSIC, 30..50), order in Just(vec![0, 1, 2]).prop_shuffle()) {
        let moved = |line: usize| 3 * order[line / 3] + order[line % 3];
        let values: Vec<u8> = (0..81).map(|i| grid.values()[9 * moved(i % 9) + moved(i / 9)]).map(|v| (10 - v) % 10).collect();
        let count = |grid: Grid| Solver::new().count(&grid.into(), 5000);
        prop_assert_eq!(count(Grid::from_values(Shape::CLASSIC, &values).unwrap()), count(grid));
    }
}
