use crate::support::*;
use ninefold::{Cell, Digit, Error, Grid, Recipe, Solver, Verdict};
use std::ops::ControlFlow;

fn with(text: &str, changes: &[(usize, usize, u8)]) -> Grid {
    let mut grid: Grid = text.parse().unwrap();
    changes.iter().for_each(|&(row, column, value)| {
        grid.set(Cell::new(row - 1, column - 1), Digit::new(value))
    });
    grid
}

fn judge(text: &str, attempt: &Grid) -> (Verdict, String) {
    let check = Solver::new().check(&puzzle(text), attempt).unwrap();
    (check.verdict(), check.cells().iter().map(Cell::to_string).collect::<Vec<_>>().join(" "))
}

#[test]
fn each_fault_is_named_with_its_cells() {
    assert_eq!(judge(LEETCODE, &with(LEETCODE_SOLVED, &[])), (Verdict::Correct, String::new()));
    assert_eq!(
        judge(LEETCODE, &with(LEETCODE_SOLVED, &[(1, 1, 3)])),
        (Verdict::ChangedGiven, "r1c1".into())
    );
    assert_eq!(
        judge(LEETCODE, &with(LEETCODE_SOLVED, &[(1, 1, 0)])),
        (Verdict::ChangedGiven, "r1c1".into())
    );
    assert_eq!(
        judge(LEETCODE, &with(LEETCODE, &[(1, 3, 7)])),
        (Verdict::Clash, "r1c3 r1c5".into())
    );
    assert_eq!(
        judge(LEETCODE, &with(LEETCODE, &[(1, 3, 1), (1, 4, 6)])),
        (Verdict::WrongEntry, "r1c3".into())
    );
    assert_eq!(
        judge(LEETCODE, &with(LEETCODE_SOLVED, &[(9, 1, 0)])),
        (Verdict::Incomplete, "r9c1".into())
    );
    assert_eq!(
        judge(LEETCODE, &with(&".".repeat(81), &[(1, 3, 1)])),
        (Verdict::WrongEntry, "r1c3".into())
    );
}

#[test]
fn any_completion_of_an_ambiguous_puzzle_is_correct_but_a_mix_is_not() {
    let mut solutions = Vec::new();
    Solver::new().for_each_solution(&puzzle(TWO_SOLUTIONS), 0, |grid| {
        assert_eq!(judge(TWO_SOLUTIONS, grid).0, Verdict::Correct);
        solutions.push(grid.clone());
        ControlFlow::Continue(())
    });
    let cells = Solver::new().ambiguous_cells(&puzzle(TWO_SOLUTIONS)).unwrap();
    assert!(
        cells.len() >= 4
            && cells.iter().all(|&cell| solutions[0].get(cell) != solutions[1].get(cell))
    );
    let mut mixed = with(TWO_SOLUTIONS, &[]);
    let last = cells[cells.len() - 1];
    mixed.set(cells[0], solutions[0].get(cells[0]));
    mixed.set(last, solutions[1].get(last));
    assert_eq!(
        Solver::new().check(&puzzle(TWO_SOLUTIONS), &mixed).unwrap().wrong_entries(),
        [last]
    );

    let exact = Solver::new().exact_candidates(&puzzle(TWO_SOLUTIONS)).unwrap();
    assert_eq!(exact.sets().iter().filter(|set| set.len() == 2).count(), cells.len());
}

#[test]
fn a_slip_is_among_the_suspects() {
    let slipped = with(LEETCODE, &[(1, 3, 1)]).into();
    assert!(Solver::new().suspect_givens(&slipped).unwrap().contains(&Cell::new(0, 2)));
    assert_eq!(Solver::new().suspect_givens(&puzzle(LEETCODE)).unwrap(), []);
    assert_eq!(Solver::new().check(&slipped, &with(LEETCODE, &[])), Err(Error::Unsolvable));
}

/// The cells that the slip names, and its sentence.
fn slip_of(puzzle: &ninefold::Puzzle) -> (Vec<Cell>, String) {
    let slip = Solver::new().find_slip(puzzle, ninefold::Status::Multiple).unwrap().unwrap();
    (slip.cells().to_vec(), slip.to_string())
}

#[test]
fn a_missing_given_is_always_among_the_cells_that_are_named() {
    let classic = Recipe::new(1);
    let small = Recipe::new(1).shape("2x3".parse().unwrap());
    let diagonal = small.clone().rules([ninefold::rules::GridRule::Diagonal]);
    for (recipe, count) in [(classic, 6), (small, 3), (diagonal, 2)] {
        for whole in Solver::new().generate(&recipe, 0..count).unwrap() {
            for (lost, _) in whole.givens().filled() {
                let mut givens = whole.givens().clone();
                givens.set(lost, None);
                let rules = whole.rules().as_slice().to_vec();
                let puzzle = ninefold::Puzzle::new(givens).with_rules(rules).unwrap();
                if Solver::new().count(&puzzle, 2).solutions() == 2 {
                    let (cells, text) = slip_of(&puzzle);
                    assert!(cells.contains(&lost) && text.contains(&lost.to_string()), "{text}");
                }
            }
        }
    }
}

#[test]
fn a_cell_is_named_only_if_a_given_there_can_leave_one_solution() {
    let ambiguous = puzzle(&INKALA.replacen('8', ".", 1));
    let can_settle = |&cell: &Cell| {
        ambiguous.shape().digits().into_iter().any(|digit| {
            let mut givens = ambiguous.givens().clone();
            givens.set(cell, Some(digit));
            Solver::new().count(&givens.into(), 2).solutions() == 1
        })
    };
    let empty = ambiguous.shape().cells().filter(|&cell| ambiguous.givens().get(cell).is_none());
    assert_eq!(slip_of(&ambiguous).0, empty.filter(can_settle).collect::<Vec<_>>());
}

#[test]
fn no_cell_is_named_if_one_given_would_not_do() {
    let (cells, text) = slip_of(&puzzle(&(".".repeat(27) + &LEETCODE[27..])));
    assert!(cells.is_empty() && text.contains("more than one further given"), "{text}");
}
