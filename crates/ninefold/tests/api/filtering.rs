use crate::support::{INKALA, LEETCODE, TWO_SOLUTIONS, puzzle};
use ninefold::jobs::Select;
use ninefold::{Filter, Level, Rating, Recipe, Solver, SortKey, Status, Technique, Variant};

const X_WING: &str =
    "....4.8.3.6...8..29.86.5..1235.........7..2.........96..2......8.12..7...9.......";

/// Which of an easy, a hard, an extreme and an ambiguous puzzle are kept.
fn kept(filter: Filter) -> [bool; 4] {
    [LEETCODE, X_WING, INKALA, TWO_SOLUTIONS]
        .map(|text| Solver::new().keeps(&filter, &puzzle(text)).unwrap())
}

#[test]
fn each_condition_picks_its_puzzles() {
    assert_eq!(kept(Filter::new()), [true; 4]);
    assert_eq!(kept(Filter::new().statuses([Status::Multiple])), [false, false, false, true]);
    assert_eq!(kept(Filter::new().statuses([Status::Solved])), [true; 4]);
    assert_eq!(
        kept(Filter::new().levels([Level::Easy, Level::Extreme])),
        [true, false, true, false]
    );
    let ratings = Rating::from_tenths(32)..=Rating::from_tenths(32);
    assert_eq!(kept(Filter::new().rating(ratings)), [false, true, false, false]);
    assert_eq!(kept(Filter::new().clues(0..=21)), [false, false, true, false]);
}

#[test]
fn conditions_must_all_hold() {
    let hard = Filter::new().levels([Level::Hard]);
    assert_eq!(kept(hard.clone().needs([Technique::XWing])), [false, true, false, false]);
    assert_eq!(kept(hard.clone().needs([Technique::XWing, Technique::Swordfish])), [false; 4]);
    assert_eq!(kept(hard.statuses([Status::Multiple])), [false; 4]);
}

#[test]
fn a_variant_has_a_level_and_a_path_but_no_rating() {
    let solver = Solver::new();
    let recipe = Recipe::new(1).variant(Variant::Killer).level(Level::Medium);
    let killer = &solver.generate(&recipe, 0..1).unwrap()[0];
    let filter = Filter::new().levels([Level::Medium]).needs([Technique::CageCombination]);
    assert_eq!(solver.keeps(&filter, killer), Ok(true));
    let rated = solver.keeps(&Filter::new().rating(Level::Medium.ratings()), killer);
    assert_eq!(rated.unwrap_err().status(), Status::Unsupported);
    let ranks = [&puzzle(LEETCODE), killer, &puzzle(X_WING), &puzzle(TWO_SOLUTIONS)];
    assert!(ranks.map(|puzzle| solver.rank(SortKey::Rating, puzzle)).is_sorted_by(|a, b| a < b));

    let effort = solver.grade(killer).unwrap().effort();
    let select = Select { sort: Some(SortKey::Effort), ..Select::default() };
    let rank = select.rank_if_kept(&solver, &filter.effort(effort..=effort), killer);
    assert_eq!(rank, Ok(Some(effort.tenths() as usize)));
}
