use crate::support::*;
use ninefold::render::{Book, BookError, Figure};
use ninefold::{
    Canonical, Cell, Grid, Level, Limits, Method, Puzzle, Rating, Recipe, Shape, Shuffle, Solver,
    Symmetry, Technique,
};
use proptest::prelude::*;
use std::collections::HashMap;

fn make(recipe: &Recipe, count: u64) -> Vec<Puzzle> {
    let puzzles = Solver::new().threads(2).generate(recipe, 0..count).unwrap();
    assert_eq!(puzzles.len() as u64, count);
    puzzles
}

fn tenths(low: u8, high: u8) -> std::ops::RangeInclusive<Rating> {
    Rating::from_tenths(low)..=Rating::from_tenths(high)
}

#[test]
fn puzzles_are_unique_and_minimal_at_every_size() {
    for (side, count) in [(9, 200), (4, 20), (6, 20), (8, 5), (10, 2), (12, 1)] {
        for puzzle in make(&Recipe::new(3).shape(Shape::with_side(side).unwrap()), count) {
            assert!(
                Solver::new()
                    .solve(&puzzle)
                    .result()
                    .is_ok_and(|solution| solves(solution, puzzle.givens()))
            );
            for (cell, _) in puzzle.givens().filled() {
                let mut fewer = puzzle.givens().clone();
                fewer.set(cell, None);
                assert_eq!(Solver::new().count(&fewer.into(), 2).solutions(), 2);
            }
        }
    }
}

#[test]
fn a_puzzle_depends_only_on_the_recipe_and_its_index() {
    let recipe = Recipe::new(5).level(Level::Expert);
    let all = make(&recipe, 40);
    for backend in ninefold::Backend::available() {
        assert_eq!(
            Solver::new()
                .backend(backend)
                .method(Method::Elimination)
                .generate(&recipe, 33..37)
                .unwrap(),
            all[33..37]
        );
    }
    assert_ne!(make(&Recipe::new(6).level(Level::Expert), 1)[0], all[0]);
}

#[test]
fn options_are_met() {
    for &level in Level::ALL {
        assert!(
            make(&Recipe::new(1).level(level), 8).iter().all(|puzzle| Solver::new()
                .rate(puzzle)
                .unwrap()
                .level()
                == level)
        );
    }
    for range in [tenths(10, 10), tenths(42, 44)] {
        assert!(
            make(&Recipe::new(1).rating(range.clone()), 3)
                .iter()
                .all(|p| range.contains(&Solver::new().rate(p).unwrap().er()))
        );
    }
    for technique in [Technique::XWing, Technique::Skyscraper] {
        let steps = Solver::new().explain(&make(&Recipe::new(1).needs(technique), 1)[0]).unwrap();
        assert_eq!(
            steps.steps().iter().map(|step| step.technique() as usize).max(),
            Some(technique as usize)
        );
    }
    type Image = fn(usize, usize) -> Cell;
    let images: [(Symmetry, Image); 5] = [
        (Symmetry::Rotate180, |r, c| Cell::new(8 - r, 8 - c)),
        (Symmetry::Rotate90, |r, c| Cell::new(c, 8 - r)),
        (Symmetry::Mirror, |r, c| Cell::new(r, 8 - c)),
        (Symmetry::Flip, |r, c| Cell::new(8 - r, c)),
        (Symmetry::Diagonal, |r, c| Cell::new(c, r)),
    ];
    for (symmetry, image) in images {
        for puzzle in make(&Recipe::new(1).symmetry(symmetry).clues(32..=34), 5) {
            let givens = puzzle.givens();
            assert!((32..=34).contains(&givens.filled_count()));
            assert!(
                givens
                    .filled()
                    .all(|(cell, _)| givens.get(image(cell.row(), cell.column())).is_some())
            );
        }
    }
}

#[test]
fn impossible_recipes_are_refused_and_unlikely_ones_obey_limits() {
    let recipe = || Recipe::new(1);
    let impossible = [
        recipe().clues(0..=16),
        recipe().clues(82..=90),
        recipe().clues(22..=23).symmetry(Symmetry::Rotate90),
        recipe().rating(tenths(13, 14)),
        recipe().level(Level::Easy).rating(tenths(30, 40)),
        recipe().level(Level::Easy).needs(Technique::XWing),
        recipe().level(Level::Extreme).shape(Shape::new(2, 3).unwrap()),
    ];
    assert!(impossible.iter().all(|recipe| Solver::new().generate(recipe, 0..1).is_err()));
    let impatient = Solver::new().limits(Limits::new().stop_when(|work| work > 50_000));
    let cut_short = impatient.generate(&recipe().clues(17..=17), 0..1000);
    assert!(
        matches!(cut_short, Err(ninefold::GenerateError::Limit { made, .. }) if made.is_empty())
    );
}

#[test]
fn minimize_keeps_the_solution() {
    let (solver, start) = (Solver::new(), puzzle(LEETCODE));
    let minimal = solver.minimize(&start).unwrap();
    assert_eq!(solver.solve(&minimal).result().unwrap().to_string(), LEETCODE_SOLVED);
    assert_eq!(solver.redundant_givens(&minimal).unwrap(), []);
    let redundant = solver.redundant_givens(&start).unwrap();
    assert!(
        start
            .givens()
            .filled()
            .all(|(cell, _)| minimal.givens().get(cell).is_some() || redundant.contains(&cell))
    );
}

#[test]
fn equivalents_of_a_heavy_tail_need_little_work() {
    let heavy =
        puzzle("...4.9......6...........................3..................6......9.4............");
    let solver = Solver::new().limits(Limits::new().stop_when(|work| work > 10_000));
    for twin in &Solver::new().try_shuffle_many([(0, &heavy)], 1, 200).remove(0).unwrap() {
        assert_eq!(solver.solve(twin).status(), ninefold::Status::Unsolvable);
    }
}

#[test]
fn shuffles_are_uniform() {
    // One clue has 16 cells × 4 digits to land on.
    let (one_clue, mut counts) = (puzzle("1..............."), HashMap::<Grid, u32>::new());
    for copy in 0..12_800 {
        *counts
            .entry(Shuffle::new(one_clue.shape(), 1, 0, copy).grid(one_clue.givens()).unwrap())
            .or_default() += 1;
    }
    assert!(counts.len() == 64 && counts.values().all(|count| (140..260).contains(count)));
}

#[test]
fn a_book_refuses_what_it_cannot_print_and_escapes_the_rest() {
    assert_eq!(Book::new().title("数独").to_pdf(), Err(BookError::Unprintable('数')));
    assert_eq!(Book::new().per_page(3).to_pdf(), Err(BookError::PerPage(3)));
    let mut book = Book::new().title("数独 <&>");
    book.add(Figure::new(puzzle(LEETCODE)));
    let svg = book.to_svg();
    assert!(svg.contains(">数独 &lt;&amp;&gt;</text>") && svg.matches("<text").count() == 31);
}

/// Tries all 3,359,232 rearrangements.
fn smallest_by_brute_force(values: &[u8]) -> Vec<u8> {
    let threes = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let order = |n: usize| {
        std::array::from_fn::<_, 9, _>(|i| {
            3 * threes[n % 6][i / 3] + threes[n / [6, 36, 216][i / 3] % 6][i % 3]
        })
    };
    let (orders, mut best): (Vec<_>, _) = ((0..1296).map(order).collect(), vec![10; 81]);
    for (strides, rows, columns) in [(9, 1), (1, 9)]
        .iter()
        .flat_map(|s| orders.iter().map(move |r| (s, r)))
        .flat_map(|(s, r)| orders.iter().map(move |c| (s, r, c)))
    {
        let relabelled = || {
            (0..81).scan(([0; 10], 0), |(labels, used), i| {
                let value =
                    usize::from(values[rows[i / 9] * strides.0 + columns[i % 9] * strides.1]);
                if value != 0 && labels[value] == 0 {
                    *used += 1;
                    labels[value] = *used;
                }
                Some(labels[value])
            })
        };
        if relabelled().lt(best.iter().copied()) {
            best = relabelled().collect();
        }
    }
    best
}

#[test]
fn minlex_is_the_smallest_for_any_grid() {
    let with_automorphisms =
        "123456789456789123789123456231564897564897231897231564312645978645978312978312645";
    for text in [
        INKALA,
        TWO_SOLUTIONS,
        with_automorphisms,
        &LEETCODE.replace('9', "5"),
        &format!("11{}", ".".repeat(79)),
    ] {
        let puzzle = puzzle(text);
        assert_eq!(
            Canonical::of(&puzzle).unwrap().grid().values(),
            smallest_by_brute_force(puzzle.givens().values()),
            "{text}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn shuffling_keeps_the_count_and_the_canonical_form(grid in prop_oneof![Just(Shape::CLASSIC), any_shape(9)].prop_flat_map(|shape| grid_with_slips(shape, 0..101)), seed: u64) {
        let puzzle = Puzzle::new(grid);
        let twin = Shuffle::new(puzzle.shape(), seed, 0, 0).puzzle(&puzzle).unwrap();
        prop_assert_eq!(Solver::new().count(&twin, 200), Solver::new().count(&puzzle, 200));
        prop_assert_eq!(Canonical::of(&twin), Canonical::of(&puzzle));
    }

    #[test]
    fn classes_are_equal_just_when_canonical_forms_are(grid in grid_with_slips(Shape::CLASSIC, 0..60), cell in 0..81_usize, value in 0..=9_u8, seed: u64) {
        let mut values = grid.values().to_vec();
        values[cell] = value;
        let near = Puzzle::new(Grid::from_values(Shape::CLASSIC, &values).unwrap());
        let twin = Shuffle::new(Shape::CLASSIC, seed, 0, 0).puzzle(&grid.clone().into()).unwrap();
        let puzzles = [grid.into(), twin, near];
        let (classes, forms) = (Solver::new().class_many(&puzzles), Solver::new().canonical_many(&puzzles));
        prop_assert_eq!(&classes[0], &classes[1]);
        prop_assert_eq!(classes[0] == classes[2], forms[0] == forms[2]);
    }
}

#[test]
fn a_figure_of_a_puzzle_has_its_level_and_answer() {
    let solver = Solver::new();
    let level = solver.level_of(&puzzle(LEETCODE)).unwrap();
    let answer = puzzle(LEETCODE_SOLVED).position();
    let expected = Figure::new(puzzle(LEETCODE)).level(level).answer(answer);
    assert_eq!(solver.figure_of(&puzzle(LEETCODE), true), (expected, None));
}

#[test]
fn a_figure_of_an_ambiguous_puzzle_is_bare_and_says_why() {
    let ambiguous = puzzle(TWO_SOLUTIONS);
    let expected = (Figure::new(ambiguous.clone()), Some(ninefold::Error::Multiple));
    assert_eq!(Solver::new().figure_of(&ambiguous, true), expected);
}
