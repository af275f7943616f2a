use crate::audit::{Board, audit_path, open_candidates, proves};
use crate::support::*;
use ninefold::logic::{HintRequest, PathKind, Route};
use ninefold::{
    Candidates, Cell, Digit, Error, Grid, Hint, HintLevel, Level, Limits, Puzzle, Shape, Solver,
    Technique,
};
use proptest::prelude::*;

/// Ratings by Sudoku Explainer 1.2.1's rules, from an independent rater.
const RATED: &[(&str, &str)] = &[
    (
        ".....1.2.98...7..6....5..48.......67819......3.7.84...............1.2.3.7..9..2.4",
        "1.2/1.2/1.2",
    ),
    (
        "8....4..3..5...9...79..5..6.51....9..94..86......3...7.8.26.............1..4..5..",
        "1.7/1.2/1.2",
    ),
    (
        "3...8.....9...2.48.7.....9.......76.....9.5...4.6..1..5....7...639........1.56.3.",
        "2.0/1.2/1.2",
    ),
    (
        "..41...5..7...39....1...427....5.......61.27..2....6.9.9...4...........281.97...4",
        "2.5/1.2/1.2",
    ),
    (
        ".48.1..............12..5.7.1....245..5......2....349...9..4....38..9......76..3..",
        "2.8/1.2/1.2",
    ),
    (
        "6.34.........7..84........5.9...2....3...6.1.2.6...5..7.4...3...8.1..4.7.......9.",
        "3.4/1.2/1.2",
    ),
    (
        "..9.3..1....8..7.....1..5..21.4...3.......6..6..3.8..2..1.....5.359.......7..1..4",
        "4.2/1.2/1.2",
    ),
    (
        "......3.1.9.1..8..7..6...24...8.6..3.3..9......52...4............2...7.6.8395....",
        "4.4/1.2/1.2",
    ),
    (
        "..12..3......3.624.....8..964...3.........9..2.8.4.....8.....6.47.........2.15...",
        "4.5/1.2/1.2",
    ),
    (
        "....6....9.23.54....642...1.........89.5.6.....4...3..2..9..8...8...76.94...5..7.",
        "4.6/1.2/1.2",
    ),
    (
        ".18..64...7.......6...2..7......83....1.....2...13.8....62..743.9.5...2...7...1.5",
        "5.6/1.2/1.2",
    ),
    (
        "98.......3....2.9.2....4.....9.8.6...7...5...54.926..7..8.5..2.......7..4....38.6",
        "5.7/1.2/1.2",
    ),
    (
        "..19....3.....4.....8.6.......3..1....9.8.647.7.4.1...8.41....2......4..1.....97.",
        "6.6/1.2/1.2",
    ),
    (
        "..4.5.3......7.........18.22.3.4....6..9.......9..7..5...4.5.....1.687.......2.81",
        "7.1/1.2/1.2",
    ),
    (
        ".4....7......84...381..24..567....3.....3...5..2.7.6.......31.92....7......89....",
        "7.6/1.2/1.2",
    ),
    (
        "......7.....4.....6....9.5....8...934...9.6....37...25.5.3.6...3.8..5..79...4....",
        "7.8/1.2/1.2",
    ),
    (
        "8.......97....1.2.....2....5...7.6.....36...1.9.......1....4.936.79...1...3...4.5",
        "8.3/1.2/1.2",
    ),
    (
        "..81..4.3.7.......5......1..96..2..8.8..31..6....6.2...6....8....2..7....17..892.",
        "8.9/1.2/1.2",
    ),
    (
        "........5.2596.8..7....394.15......7......6....7.8..5.....7..18..48.2......3...9.",
        "9.0/1.2/1.2",
    ),
    (
        "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..",
        "10.5/1.2/1.2",
    ),
];

fn solution(puzzle: &Puzzle) -> Grid {
    Solver::new().solve(puzzle).result().unwrap().clone()
}

fn route(puzzle: &Puzzle) -> Route {
    match Solver::new().hint(puzzle).unwrap() {
        Hint::Route(route) => route,
        other => panic!("{other:?}"),
    }
}

/// Drops givens in the order given for as long as the solution stays unique.
fn dig(mut grid: Grid, order: &[usize]) -> Puzzle {
    let side = grid.shape().side();
    for cell in order
        .iter()
        .filter(|&&index| index < side * side)
        .map(|index| Cell::new(index / side, index % side))
    {
        let digit = grid.get(cell);
        grid.set(cell, None);
        if Solver::new().solve(&grid.clone().into()).result().is_err() {
            grid.set(cell, digit);
        }
    }
    grid.into()
}

#[test]
fn ratings_match_and_every_step_is_proved() {
    for (text, rating) in RATED {
        let puzzle = puzzle(text);
        assert_eq!(Solver::new().rate(&puzzle).unwrap().to_string(), *rating);
        let explanation = Solver::new().explain(&puzzle).unwrap();
        assert!(explanation.is_complete());
        audit_path(explanation.start(), explanation.steps(), &solution(&puzzle));
    }
}

#[test]
fn nested_chains_are_the_same_on_any_number_of_threads() {
    let hardest = puzzle(RATED[RATED.len() - 1].0);
    let [one, three] = [1, 3].map(|threads| Solver::new().threads(threads).explain(&hardest));
    assert_eq!(one.unwrap(), three.unwrap());
}

#[test]
fn the_checker_refuses_a_chain_in_the_wrong_position() {
    let request = HintRequest::new(puzzle(RATED[RATED.len() - 2].0), None);
    let explanation = Solver::new().explain_on(&request, PathKind::Rated).unwrap();
    let everything = open_candidates(&Candidates::new(Grid::new(Shape::CLASSIC)));
    let chains: Vec<_> =
        explanation.steps().iter().filter(|step| step.argument().is_some()).collect();
    let board = Board::new(explanation.start().rules());
    assert!(!chains.is_empty() && chains.iter().all(|step| !proves(step, &everything, &board)));
}

#[test]
fn only_a_unique_puzzle_is_rated_explained_or_hinted() {
    let (solver, two) = (Solver::new(), puzzle(TWO_SOLUTIONS));
    assert_eq!(
        (solver.rate(&two), solver.explain(&two).err(), solver.hint(&two).err()),
        (Err(Error::Multiple), Some(Error::Multiple), Some(Error::Multiple))
    );
    let exact = solver.exact_candidates(&two).unwrap();
    let left = solver.candidates_after(&two, Technique::DynamicForcingChain).unwrap();
    assert!(
        two.shape()
            .cells()
            .all(|cell| exact.get(cell).len() < 2 || exact.get(cell) == left.get(cell))
    );
    assert_eq!(
        solver.limits(Limits::new().stop_when(|work| work > 100)).rate(&puzzle(INKALA)),
        Err(Error::Limit)
    );
}

#[test]
fn levels_cover_the_scale() {
    let levels = ["1.5", "1.7", "2.5", "2.6", "4.4", "4.5", "7.0", "7.1"]
        .map(|text| text.parse::<ninefold::Rating>().unwrap().level());
    assert_eq!(
        levels,
        [
            Level::Easy,
            Level::Medium,
            Level::Medium,
            Level::Hard,
            Level::Hard,
            Level::Expert,
            Level::Expert,
            Level::Extreme
        ]
    );
}

#[test]
fn a_mistake_comes_first_and_keeps_its_digit_back() {
    let (start, cell) = (puzzle(LEETCODE), Cell::new(0, 2));
    let mut entries = Grid::new(Shape::CLASSIC);
    entries.set(cell, Digit::new(2));
    let wrong = Solver::new().hint(&start.clone().with_entries(&entries).unwrap()).unwrap();
    assert_eq!(wrong.text(HintLevel::Digit), "The entry at r1c3 is a mistake.");

    let mut marks = start.candidates().sets().to_vec();
    marks[2].remove(Digit::new(4).unwrap());
    let marked = start.clone().with_sukaku(&marks).unwrap();
    for hint in [
        Solver::new().hint(&marked),
        Solver::new().hint_on(&HintRequest::new(start.clone(), Some(marked.clone()))),
    ] {
        assert!(matches!(hint, Ok(Hint::Mistake(mistake)) if mistake.cells() == [cell]));
    }
    assert_eq!(
        Solver::new().hint_on(&HintRequest::new(start, Some(puzzle(LEETCODE_SOLVED)))),
        Ok(Hint::Solved)
    );
}

#[test]
fn following_hints_solves_the_puzzle_without_an_early_spoiler() {
    for (text, _) in &RATED[..RATED.len() - 3] {
        let (start, mut entries) = (puzzle(text), Grid::new(Shape::CLASSIC));
        for _ in 0..81 - start.givens().filled_count() {
            let route = route(&start.clone().with_entries(&entries).unwrap());
            audit_path(route.start(), route.steps(), &solution(&start));
            let (placed, veiled) =
                (route.placement(), route.steps_at(HintLevel::Why).pop().unwrap());
            assert!(
                veiled.placements().is_empty()
                    && veiled.text().ends_with(&format!("{} is Z.", placed.cell()))
            );
            entries.set(placed.cell(), Some(placed.digit()));
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_step_is_ever_wrong(grid in prop_oneof![3 => Just(Shape::CLASSIC), 1 => any_shape(10)].prop_flat_map(|shape| partial_grid(shape, 100..101)), order in Just((0..100).collect::<Vec<usize>>()).prop_shuffle()) {
        let puzzle = dig(grid.clone(), &order);
        let explanation = Solver::new().explain(&puzzle).unwrap();
        audit_path(explanation.start(), explanation.steps(), &grid);
        prop_assert!(explanation.is_complete() || puzzle.shape() != Shape::CLASSIC);

        // Also the steps that the path passes over, from where singles run out.
        let stuck = Solver::new().candidates_after(&puzzle, Technique::NakedSingle).unwrap();
        for &technique in Technique::ALL.iter().take_while(|&&technique| technique != Technique::DynamicForcingChainPlus) {
            for step in steps_of(&stuck.clone().into(), technique).into_iter().take(8) {
                audit_path(&stuck, &[step], &grid);
            }
        }
    }
}
