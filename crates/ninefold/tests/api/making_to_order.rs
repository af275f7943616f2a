//! Variants, patterns and spread clue counts.

use ninefold::rules::{GridRule, Rule};
use ninefold::{Cell, Level, Limits, Pattern, Puzzle, Rating, Recipe, Solver, Symmetry, Variant};
use ninefold::{GenerateError, Grid, Status, Technique};
use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const HEART: &str =
    "......... .xx...xx. x..x.x..x x...x...x x..x.x..x .x..x..x. ..x...x.. .x.x.x.x. x...x...x";

fn made(recipe: &Recipe, count: u64) -> Vec<Puzzle> {
    Solver::new().generate(recipe, 0..count).unwrap()
}

#[track_caller]
fn assert_sound(puzzle: &Puzzle, level: Level) {
    let solver = Solver::new();
    assert_eq!(solver.solve(puzzle).status(), Status::Unique, "{}", puzzle.to_line());
    assert_eq!(solver.level_of(puzzle), Ok(level), "{}", puzzle.to_line());
    assert!(solver.explain(puzzle).unwrap().is_complete(), "{}", puzzle.to_line());
}

/// The cells of each cage, region or line.
fn shapes(puzzle: &Puzzle) -> Vec<Vec<Cell>> {
    let of_rule = |rule: &Rule| match rule {
        Rule::Jigsaw(jigsaw) => jigsaw.regions.clone(),
        _ => vec![rule.cells()],
    };
    puzzle.rules().iter().flat_map(of_rule).collect()
}

fn is_connected(cells: &[Cell]) -> bool {
    let touch = |a: Cell, b: Cell| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1;
    let mut reached = vec![cells[0]];
    while let Some(&next) =
        cells.iter().find(|c| !reached.contains(c) && reached.iter().any(|&r| touch(r, **c)))
    {
        reached.push(next);
    }
    reached.len() == cells.len()
}

#[test]
fn every_variant_has_its_level_one_solution_and_a_path() {
    for &variant in Variant::ALL {
        for level in [Level::Easy, Level::Medium, Level::Hard] {
            assert_sound(&made(&Recipe::new(1).variant(variant).level(level), 1)[0], level);
        }
    }
}

#[test]
fn every_rule_of_the_whole_grid_can_be_made_alone_and_with_cages() {
    for &rule in GridRule::ALL {
        let alone = Recipe::new(2).rules([rule]).level(Level::Medium);
        for recipe in [alone.clone(), alone.variant(Variant::Killer)] {
            let puzzle = &made(&recipe, 1)[0];
            assert!(puzzle.rules().as_slice().contains(&rule.into()));
            assert_sound(puzzle, Level::Medium);
        }
    }
}

#[test]
fn variants_come_in_other_sizes() {
    for shape in ["2x2", "1x5", "2x3", "2x4"] {
        for &variant in Variant::ALL {
            let recipe = Recipe::new(3).shape(shape.parse().unwrap()).variant(variant);
            let puzzle = &made(&recipe, 1)[0];
            assert_sound(puzzle, Solver::new().level_of(puzzle).unwrap());
        }
    }
}

#[test]
fn lines_are_made_under_every_symmetry() {
    for variant in [Variant::Thermo, Variant::Arrow] {
        for &symmetry in ninefold::Symmetry::ALL {
            let puzzle = &made(&Recipe::new(1).variant(variant).symmetry(symmetry), 1)[0];
            assert_sound(puzzle, Solver::new().level_of(puzzle).unwrap());
        }
    }
}

#[test]
fn cages_and_regions_are_connected_and_cover_the_grid() {
    for variant in [Variant::Killer, Variant::Jigsaw] {
        for puzzle in made(&Recipe::new(4).variant(variant).level(Level::Medium), 4) {
            let shapes = shapes(&puzzle);
            assert!(shapes.iter().all(|cells| cells.len() > 1 && is_connected(cells)));
            assert_eq!(shapes.concat().len(), 81);
            assert_eq!(BTreeSet::from_iter(shapes.concat()).len(), 81);
        }
    }
}

#[test]
fn a_killer_has_no_givens_at_any_level() {
    for &level in Level::ALL {
        let killer = &made(&Recipe::new(5).variant(Variant::Killer).level(level), 1)[0];
        assert_eq!(killer.givens().filled_count(), 0);
        assert_sound(killer, level);
    }
}

#[test]
fn lines_neither_share_a_cell_nor_cross() {
    for variant in [Variant::Thermo, Variant::Arrow] {
        for puzzle in made(&Recipe::new(6).variant(variant).level(Level::Easy), 8) {
            let lines = shapes(&puzzle);
            let middle = |step: &[Cell]| {
                (step[0].row() + step[1].row(), step[0].column() + step[1].column())
            };
            let middles: Vec<_> =
                lines.iter().flat_map(|line| line.windows(2).map(middle)).collect();
            assert_eq!(BTreeSet::from_iter(&middles).len(), middles.len());
            assert_eq!(BTreeSet::from_iter(lines.concat()).len(), lines.concat().len());
        }
    }
}

#[test]
fn cages_regions_and_lines_have_the_symmetry() {
    type Image = fn(&Cell) -> Cell;
    let symmetries: [(Symmetry, Image); 3] = [
        (Symmetry::Rotate180, |c| Cell::new(8 - c.row(), 8 - c.column())),
        (Symmetry::Rotate90, |c| Cell::new(c.column(), 8 - c.row())),
        (Symmetry::Mirror, |c| Cell::new(c.row(), 8 - c.column())),
    ];
    for (symmetry, image) in symmetries {
        for variant in [Variant::Killer, Variant::Jigsaw, Variant::Thermo, Variant::Arrow] {
            let puzzle = &made(&Recipe::new(7).variant(variant).symmetry(symmetry), 1)[0];
            let mut shapes = shapes(puzzle);
            shapes.push(Pattern::from(puzzle.givens()).cells().to_vec());
            let sets = |map: Image| -> BTreeSet<BTreeSet<Cell>> {
                shapes.iter().map(|cells| cells.iter().map(map).collect()).collect()
            };
            assert_eq!(sets(image), sets(|&cell| cell), "{variant}, {symmetry}");
        }
    }
}

#[test]
fn a_variant_depends_on_neither_threads_nor_its_neighbours() {
    let recipe = Recipe::new(8).variant(Variant::Killer);
    assert_eq!(Solver::new().threads(3).generate(&recipe, 2..5).unwrap(), made(&recipe, 5)[2..]);
}

#[test]
fn different_requests_of_one_seed_share_no_solution() {
    let plain = || Recipe::new(9);
    let full: Pattern = "x".repeat(81).parse().unwrap();
    let nearly_full: Pattern = ("x".repeat(80) + ".").parse().unwrap();
    let recipes = [
        plain(),
        plain().clues(30..=35),
        plain().clues(30..=36),
        plain().clues(31..=35),
        plain().clues(30..=35).spread(true),
        plain().clues(0..=40),
        plain().level(Level::Easy),
        plain().level(Level::Medium),
        plain().rating(Rating::from_tenths(12)..=Rating::from_tenths(90)),
        plain().needs(Technique::HiddenSingle),
        plain().symmetry(Symmetry::Mirror),
        plain().symmetry(Symmetry::Flip),
        plain().pattern(full),
        plain().pattern(nearly_full),
        plain().variant(Variant::Thermo).clues(60..=70),
        plain().variant(Variant::Thermo).clues(61..=70),
        plain().variant(Variant::Arrow).clues(60..=70),
        plain().rules([GridRule::Diagonal]).clues(60..=70),
        plain().rules([GridRule::Diagonal]).clues(60..=70).symmetry(Symmetry::Mirror),
    ];
    let puzzles = recipes.iter().flat_map(|recipe| made(recipe, 3));
    let solution = |puzzle| Solver::new().solve(&puzzle).result().unwrap().to_string();
    assert_eq!(BTreeSet::from_iter(puzzles.map(solution)).len(), 3 * recipes.len());
}

#[test]
fn the_same_request_in_other_words_gives_the_same_solution() {
    let solution = |recipe: Recipe| Solver::new().solve(&made(&recipe, 1)[0]).solution().cloned();
    let plain = || Recipe::new(9).clues(60..=70);
    assert_eq!(
        solution(plain().rules([GridRule::Diagonal, GridRule::AntiKing])),
        solution(plain().rules([GridRule::AntiKing, GridRule::Diagonal]))
    );
    assert_eq!(solution(plain().symmetry(Symmetry::None).persistent(true)), solution(plain()));
}

#[test]
fn a_request_that_no_attempt_meets_is_given_up() {
    let tiny = || Recipe::new(1).shape("2x2".parse().unwrap());
    for recipe in [
        tiny().clues(12..=12).rules([GridRule::Diagonal]).level(Level::Hard),
        tiny()
            .pattern("xxxx xxxx xxxx ....".parse().unwrap())
            .rating(Rating::from_tenths(15)..=Rating::from_tenths(15)),
        tiny().pattern("xxxx x... x... ....".parse().unwrap()),
    ] {
        for first in [0, 5] {
            let result = Solver::new().generate(&recipe, first..first + 100);
            assert!(matches!(result, Err(GenerateError::NotFound { .. })), "{result:?}");
        }
    }
}

#[test]
fn the_limits_hold_while_the_rules_are_checked() {
    let rules = GridRule::ALL.iter().copied().filter(|&rule| rule != GridRule::NonConsecutive);
    let recipe = Recipe::new(1).shape("4x4".parse().unwrap()).rules(rules);
    let looks = Arc::new(AtomicUsize::new(0));
    let counter = looks.clone();
    let limits = Limits::new().stop_when(move |_| counter.fetch_add(1, Relaxed) < usize::MAX);
    let solver = Solver::new().limits(limits);
    assert_eq!(solver.generate(&recipe, 0..0), Ok(Vec::new()));
    assert_eq!(looks.load(Relaxed), 1);
    assert!(matches!(solver.generate(&recipe, 0..100), Err(GenerateError::Limit { .. })));
}

#[test]
fn no_4x4_puzzle_needs_more_than_hidden_singles() {
    // The 288 solutions are equivalent to these two.
    for solution in ["1234341221434321", "1234341223414123"] {
        let solution: Grid = solution.parse().unwrap();
        let with_clues = |clues: u32| {
            let mut givens = solution.clone();
            let cells = solution.shape().cells().enumerate();
            cells
                .filter(|(index, _)| clues >> index & 1 == 0)
                .for_each(|(_, c)| givens.set(c, None));
            Puzzle::new(givens)
        };
        // A minimal 4×4 has at most six clues, and a further clue makes none harder.
        for clues in (0..1 << 16).filter(|clues: &u32| (4..=6).contains(&clues.count_ones())) {
            match Solver::new().level_of(&with_clues(clues)) {
                Err(ninefold::Error::Multiple) => {}
                level => assert_eq!(level, Ok(Level::Easy)),
            }
        }
    }
}

#[test]
fn impossible_requests_are_refused_with_their_cause() {
    let plain = Recipe::new(1);
    let in_pattern = |text: &str| plain.clone().pattern(text.parse().unwrap());
    let ratings = Rating::from_tenths(30)..=Rating::from_tenths(40);
    let cases = [
        (
            plain.clone().shape("2x2".parse().unwrap()).rules([GridRule::AntiKing]),
            "no 4×4 grid obeys anti-king",
        ),
        (
            plain.clone().rules([
                GridRule::AntiKnight,
                GridRule::Diagonal,
                GridRule::Windoku,
                GridRule::NonConsecutive,
            ]),
            "no 9×9 grid",
        ),
        (plain.clone().shape("2x2".parse().unwrap()).level(Level::Medium), "every 4×4"),
        (plain.clone().shape("2x2".parse().unwrap()).needs(Technique::XWing), "every 4×4"),
        (plain.clone().variant(Variant::Killer).rating(ratings), "no rating"),
        (plain.clone().variant(Variant::Killer).shape("5x5".parse().unwrap()), "at most 16×16"),
        (plain.clone().variant(Variant::Jigsaw).clues(0..=7), "fewer than 8 clues"),
        (plain.clone().clues(30..=usize::MAX).spread(true), "both ends"),
        (in_pattern(&"x........".repeat(9)), "columns 2 and 3"),
        (in_pattern(&"x......".repeat(12)[..81]), "fewer than 17 clues"),
        (in_pattern(HEART).symmetry(Symmetry::Flip), "needs r8c3"),
        (in_pattern(HEART).clues(40..=50), "outside the range"),
        (in_pattern("x..x.xx..xx.x..x"), "4×4"),
    ];
    for (recipe, cause) in cases {
        let error = recipe.check().map_err(|error| error.to_string());
        assert!(error.as_ref().is_err_and(|error| error.contains(cause)), "{cause}: {error:?}");
    }
}

#[test]
fn an_unlikely_request_obeys_the_limits() {
    let solver = Solver::new().limits(Limits::new().stop_when(|work| work > 20_000));
    let tiny = Recipe::new(1).shape("2x2".parse().unwrap()).level(Level::Extreme).persistent(true);
    for recipe in [tiny.clone().variant(Variant::Killer), tiny.variant(Variant::Thermo)] {
        assert!(matches!(solver.generate(&recipe, 0..1), Err(GenerateError::Limit { .. })));
    }
}

#[test]
fn clues_stand_just_in_the_pattern() {
    let pattern: Pattern = HEART.parse().unwrap();
    let plain = Recipe::new(1).pattern(pattern.clone());
    let hard = plain.clone().level(Level::Hard);
    for recipe in [hard, plain.clone().rules([GridRule::Diagonal]), plain.variant(Variant::Thermo)]
    {
        let puzzle = &made(&recipe, 1)[0];
        assert_eq!(Pattern::from(puzzle.givens()), pattern);
        assert_eq!(Solver::new().solve(puzzle).status(), Status::Unique);
    }
}

#[test]
fn a_pattern_may_be_written_in_many_ways() {
    let forms = [
        "1001011001101001",
        "#--#/-##-/-##-/#--#",
        "1.|.2\r\n.3|4.\r\n--+--\r\n.1|2.\r\n3.|.4",
        "[[1,0,0,2],[0,3,4,0],[0,1,2,0],[3,0,0,4]]",
    ];
    for form in forms {
        assert_eq!(form.parse::<Pattern>(), "x..x.xx..xx.x..x".parse(), "{form}");
    }
    assert!("x..x.xx..xx.x..".parse::<Pattern>().is_err());
}

#[test]
fn spread_clue_counts_are_even() {
    let counts = |symmetry, count| {
        let puzzles = made(&Recipe::new(1).clues(36..=41).spread(true).symmetry(symmetry), count);
        let mut counts: Vec<usize> = puzzles.iter().map(|p| p.givens().filled_count()).collect();
        counts.sort_unstable();
        counts
    };
    assert_eq!(counts(Symmetry::None, 6), [36, 37, 38, 39, 40, 41]);
    assert_eq!(counts(Symmetry::Rotate90, 8), [36, 36, 37, 37, 40, 40, 41, 41]);
}
