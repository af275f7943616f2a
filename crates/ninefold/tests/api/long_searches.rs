//! Variant searches that go on for long enough to be shared out.

use ninefold::rules::{Cage, GridRule, LittleKiller, NoBoxes, Rule};
use ninefold::{Backend, Cell, Grid, Limits, Puzzle, Shape, Solver, Status};
use std::collections::HashSet;
use std::ops::ControlFlow;

fn empty(side: usize, rules: impl IntoIterator<Item = Rule>) -> Puzzle {
    Puzzle::new(Grid::new(Shape::for_variant(side).unwrap())).with_rules(rules).unwrap()
}

fn listed(solver: &Solver, puzzle: &Puzzle, limit: u64) -> Vec<Vec<u8>> {
    let mut solutions = Vec::new();
    solver.for_each_solution(puzzle, limit, |solution| {
        solutions.push(solution.values().to_vec());
        ControlFlow::Continue(())
    });
    solutions
}

#[test]
fn every_latin_square_of_side_five_is_counted_once() {
    let puzzle = empty(5, [NoBoxes {}.into()]);
    for threads in [1, 3] {
        assert_eq!(Solver::new().threads(threads).count(&puzzle, 0).solutions(), 161_280);
    }
    let solutions = listed(&Solver::new(), &puzzle, 0);
    assert_eq!(solutions.len(), 161_280);
    assert_eq!(solutions.iter().collect::<HashSet<_>>().len(), 161_280);
}

#[test]
fn the_order_of_solutions_depends_on_neither_threads_nor_back_end() {
    let puzzle = empty(9, [GridRule::Diagonal.into()]);
    let expected = listed(&Solver::new(), &puzzle, 40_000);
    assert_eq!(expected.len(), 40_000);
    for backend in Backend::available() {
        assert!(listed(&Solver::new().backend(backend).threads(3), &puzzle, 40_000) == expected);
    }
}

/// Each cage rules out no digit on its own, but together they make a row add up to 44.
#[test]
fn a_contradiction_that_hides_among_free_cells_is_found() {
    let row = |columns: &[usize]| columns.iter().map(|&c| Cell::new(0, c)).collect::<Vec<_>>();
    let cages = [Cage::new(row(&[0, 3, 6, 7]), 20), Cage::new(row(&[1, 2, 4, 5, 8]), 24)];
    assert_eq!(Solver::new().solve(&empty(9, cages.map(Rule::from))).status(), Status::Unsolvable);
}

/// Taken one by one, they are not refuted in half a million guesses.
#[test]
fn diagonals_that_crowd_the_boxes_are_refuted_together() {
    let diagonals = [(0, 0, 54), (0, 1, 48), (1, 0, 48), (0, 2, 42), (2, 0, 42)];
    let rules = diagonals.map(|(row, column, sum)| {
        let cells = (0..9 - row - column).map(|step| Cell::new(row + step, column + step));
        LittleKiller { sum, cells: cells.collect() }.into()
    });
    let solver = Solver::new().limits(Limits::new().stop_when(|rounds| rounds > 1000));
    assert_eq!(solver.solve(&empty(9, rules)).status(), Status::Unsolvable);
}

#[test]
fn a_search_stops_at_its_limits() {
    let puzzle = empty(9, [GridRule::AntiKing.into()]);
    for (threads, most_work) in [(1, 100), (1, 10_000), (3, 10_000)] {
        let limits = Limits::new().stop_when(move |work| work > most_work);
        let count = Solver::new().threads(threads).limits(limits).count(&puzzle, 0);
        assert_eq!(count.status(), Status::Limit);
    }
}
