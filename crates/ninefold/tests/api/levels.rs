//! Effort, and what a level means for a new puzzle and for its hints.

use crate::audit::audit_path;
use crate::support::{LEETCODE, puzzle};
use ninefold::logic::{HintRequest, PathKind, Repertoire};
use ninefold::{
    Effort, Filter, Grid, Hint, HintLevel, Level, Puzzle, Recipe, Rule, Shape, Solver, SortKey,
    Symmetry, Technique, Variant,
};

fn made(recipe: Recipe, count: u64) -> Vec<Puzzle> {
    Solver::new().generate(&recipe, 0..count).unwrap()
}

fn effort(puzzle: &Puzzle) -> Effort {
    Solver::new().grade(puzzle).unwrap().effort()
}

fn median<T: Ord + Copy>(values: impl Iterator<Item = T>) -> T {
    let mut values: Vec<T> = values.collect();
    values.sort_unstable();
    values[values.len() / 2]
}

/// Each hint on the way to the solution, with the position that it was given in.
fn follow_hints(start: &Puzzle, mut visit: impl FnMut(&Hint, &Puzzle)) {
    let mut entries = Grid::new(start.shape());
    loop {
        let played = start.clone().with_entries(&entries).unwrap();
        let hint = Solver::new().hint(&played).unwrap();
        let Hint::Route(route) = &hint else { return assert_eq!(hint, Hint::Solved) };
        visit(&hint, &played);
        entries.set(route.placement().cell(), Some(route.placement().digit()));
    }
}

#[test]
fn effort_is_the_sum_over_the_rounds() {
    // One round of one single in a box, among one open cell, is a tenth.
    assert_eq!(effort(&puzzle(".234341221434321")).to_string(), "0.1");
    assert_eq!(effort(&puzzle("1234341221434321")), Effort::default());
    assert_eq!("12.54".parse(), Ok(Effort::from_tenths(125)));
    assert!("-1".parse::<Effort>().is_err() && "nan".parse::<Effort>().is_err());
}

#[test]
fn a_puzzle_of_singles_has_the_effort_of_its_equivalents() {
    for (index, own) in (0..).zip(made(Recipe::new(3).level(Level::Easy).clues(24..=30), 20)) {
        let twin = ninefold::Shuffle::new(own.shape(), 1, index, 0).puzzle(&own).unwrap();
        assert_eq!(effort(&twin), effort(&own));
    }
}

#[test]
fn the_levels_of_classics_do_not_overlap_in_effort() {
    let efforts = [Level::Easy, Level::Medium, Level::Hard].map(|level| {
        let mut efforts: Vec<_> =
            made(Recipe::new(3).level(level), 30).iter().map(effort).collect();
        efforts.sort_unstable();
        efforts
    });
    assert!(efforts.concat().is_sorted());
}

#[test]
fn an_easy_puzzle_has_a_newspapers_givens_unless_the_clues_are_stated() {
    let givens = |recipe: Recipe| -> Vec<usize> {
        made(recipe.level(Level::Easy), 30).iter().map(|own| own.givens().filled_count()).collect()
    };
    for &symmetry in Symmetry::ALL {
        assert!(givens(Recipe::new(1).symmetry(symmetry)).iter().all(|n| (36..=45).contains(n)));
    }
    assert!(givens(Recipe::new(1).clues(24..=26)).iter().all(|n| (24..=26).contains(n)));
    for shape in ["2x2", "2x3"].map(|text| text.parse::<Shape>().unwrap()) {
        for small in made(Recipe::new(1).shape(shape).level(Level::Easy), 20) {
            assert!(Solver::new().rate(&small).unwrap().er().tenths() <= 12);
            assert!(100 * small.givens().filled_count() >= 44 * shape.cell_count());
        }
    }
}

#[test]
fn each_variant_takes_more_effort_and_more_eliminations_as_its_level_rises() {
    for &variant in Variant::ALL {
        let [easy, medium, hard] = [Level::Easy, Level::Medium, Level::Hard].map(|level| {
            let puzzles = made(Recipe::new(5).variant(variant).level(level), 9);
            let eliminations = |puzzle: &Puzzle| {
                let path = Solver::new().explain(puzzle).unwrap();
                assert_eq!(Solver::new().level_of(puzzle), Ok(level), "{variant}");
                path.steps().iter().filter(|step| !step.eliminations().is_empty()).count()
            };
            (median(puzzles.iter().map(effort)), median(puzzles.iter().map(eliminations)))
        });
        assert!(easy.0 < medium.0 && medium.0 < hard.0, "{variant}");
        assert!(easy.1 < medium.1 && medium.1 < hard.1, "{variant}");
    }
}

#[test]
fn a_single_does_not_argue_again_what_its_cell_can_only_be() {
    let mut settled_singles = 0;
    for sandwich in made(Recipe::new(7).variant(Variant::Sandwich).level(Level::Hard), 3) {
        let path = Solver::new().explain(&sandwich).unwrap();
        let mut said = String::new();
        for step in path.steps() {
            if let [placed] = step.placements()
                && step.technique() == ninefold::Technique::HiddenSingle
                && [".", ";"].iter().any(|end| {
                    said.contains(&format!(
                        "{} can only be {}{end}",
                        placed.cell(),
                        placed.digit().get()
                    ))
                })
            {
                assert!(!step.text().contains("sandwich"), "{}", step.text());
                settled_singles += 1;
            }
            said += step.text();
        }
    }
    assert!(settled_singles > 0);
}

#[test]
fn a_hint_points_at_all_the_houses_that_it_adds_up() {
    let mut most_houses = 0;
    for killer in made(Recipe::new(5).variant(Variant::Killer).level(Level::Medium), 2) {
        follow_hints(&killer, |hint, _| {
            let Hint::Route(route) = hint else { unreachable!() };
            let text = hint.text(HintLevel::Where);
            assert!(route.houses().iter().all(|house| text.contains(&house.to_string())), "{text}");
            most_houses = most_houses.max(route.houses().len());
        });
    }
    assert!(most_houses > 1);
}

#[test]
fn hints_on_an_easy_variant_are_short_and_true_and_keep_the_digit_back() {
    for &variant in Variant::ALL {
        let recipe = Recipe::new(2026).variant(variant).symmetry(Symmetry::Rotate180);
        for easy in made(recipe.level(Level::Easy), 2) {
            let solution = Solver::new().solve(&easy).result().unwrap().clone();
            follow_hints(&easy, |hint, _| {
                let Hint::Route(route) = hint else { unreachable!() };
                audit_path(route.start(), route.steps(), &solution);
                let text = hint.text(HintLevel::Why);
                assert!(text.split_whitespace().count() <= 150, "{text}");
                let (cell, digit) = (route.placement().cell(), route.placement().digit().get());
                let leaks = [format!("puts {digit} in {cell}"), format!("{cell} is {digit}.")];
                assert!(!leaks.iter().any(|leak| text.contains(leak)), "{text}");
            });
        }
    }
}

#[test]
fn a_hint_names_no_digit_that_it_then_calls_the_secret() {
    let mut checked = 0;
    for variant in [Variant::Kropki, Variant::Xv, Variant::Arrow] {
        for medium in made(Recipe::new(8).variant(variant).level(Level::Medium), 2) {
            follow_hints(&medium, |hint, _| {
                let Hint::Route(route) = hint else { unreachable!() };
                let digit = route.placement().digit();
                for line in hint.text(HintLevel::Why).lines() {
                    let rules_it_out = line.ends_with("cannot be Z.");
                    checked += usize::from(rules_it_out);
                    assert!(
                        !rules_it_out || !line.contains(&format!("go with {digit} in")),
                        "{line}"
                    );
                }
            });
        }
    }
    assert!(checked > 0);
}

#[test]
fn a_hint_stops_at_the_first_digit_that_its_steps_leave() {
    for variant in [Variant::Killer, Variant::Kropki] {
        follow_hints(
            &made(Recipe::new(4).variant(variant).level(Level::Hard), 1)[0],
            |hint, played| {
                let Hint::Route(route) = hint else { unreachable!() };
                audit_path(
                    route.start(),
                    route.steps(),
                    Solver::new().solve(played).result().unwrap(),
                );
                let mut position = route.start().clone();
                let is_open = |cell: &_| route.start().get(*cell).len() > 1;
                for step in route.steps().iter().rev().skip(2).rev() {
                    step.apply(&mut position);
                    let mut cells = played.shape().cells().filter(is_open);
                    assert!(
                        cells.all(|cell| position.get(cell).len() > 1),
                        "{}",
                        hint.text(HintLevel::Digit)
                    );
                }
            },
        );
    }
}

#[test]
fn a_hint_does_not_find_its_digit_only_to_rule_it_out_elsewhere() {
    let mut check = |hint: &Hint, _: &Puzzle| {
        let Hint::Route(route) = hint else { unreachable!() };
        let text = hint.text(HintLevel::Why);
        let finds_it = format!("puts Z in {}", route.placement().cell());
        assert!(route.steps().len() > 3 || !text.contains(&finds_it), "{text}");
    };
    for (variant, level) in [(Variant::Killer, Level::Medium), (Variant::Arrow, Level::Easy)] {
        for puzzle in made(Recipe::new(44_104).variant(variant).level(level), 3) {
            follow_hints(&puzzle, &mut check);
        }
    }
}

fn explanation_of(puzzle: serde_json::Value) -> String {
    let puzzle: Puzzle = puzzle.to_string().parse().unwrap();
    let request = HintRequest::new(puzzle, None).allowing_drafts();
    let path = Solver::new().explain_on(&request, PathKind::Short).unwrap();
    path.steps().iter().map(|step| format!("{}\n", step.text())).collect()
}

#[test]
fn a_step_says_what_another_rule_took_from_its_cells() {
    let text = explanation_of(serde_json::json!({"rules": [
        {"rule": "xv", "sum": 10, "cells": ["r1c1", "r1c2"]},
        {"rule": "xv", "sum": 5, "cells": ["r1c2", "r2c2"]},
    ]}));
    let reason = text.find("too large for a V's sum of 5, which keeps them out of r1c2");
    assert!(reason.is_some() && reason < text.find("So r1c1 can"), "{text}");
}

#[test]
fn the_half_of_an_x_is_ruled_out_for_its_own_reason() {
    let x = serde_json::json!({"rule": "xv", "sum": 10, "cells": ["r1c1", "r1c2"]});
    let text = explanation_of(serde_json::json!({"rules": [x]}));
    assert!(text.contains("5 would need a second 5."), "{text}");
}

#[test]
fn a_path_goes_through_a_cages_combinations_once() {
    let killer = &made(Recipe::new(4).variant(Variant::Killer).level(Level::Easy), 1)[0];
    let path = Solver::new().explain(killer).unwrap();
    let sentences = path.steps().iter().flat_map(|step| step.text().split(". "));
    let mut needs: Vec<&str> =
        sentences.filter_map(|own| Some(own.split_once(", which keeps")?.0)).collect();
    needs.sort_unstable();
    assert!(needs.len() > 5 && needs.windows(2).all(|two| two[0] != two[1]), "{needs:?}");
}

#[test]
fn a_rule_is_stated_once_along_a_path() {
    let thermo = &made(Recipe::new(1).variant(Variant::Thermo).level(Level::Hard), 1)[0];
    let path = Solver::new().explain(thermo).unwrap();
    let text: String = path.steps().iter().map(|step| step.text()).collect();
    assert_eq!(text.matches("Digits rise along").count(), 1);
    assert!(text.contains("Take the thermometer"));
}

#[test]
fn where_logic_finds_no_digit_a_hint_takes_one_from_a_search() {
    let inkala =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    let request =
        HintRequest::new(puzzle(inkala), None).using(Repertoire::only([Technique::Pointing]));
    let hint = Solver::new().hint_on(&request).unwrap();
    let Hint::Route(route) = &hint else { panic!("{hint:?}") };
    assert_eq!(route.hardest_technique(), Technique::Search);
    let solution = Solver::new().solve(&puzzle(inkala)).result().unwrap().clone();
    assert_eq!(solution.get(route.placement().cell()), Some(route.placement().digit()));
    assert!(hint.text(HintLevel::Why).ends_with("of the hint shows it. So r8c7 is Z."));
}

#[test]
fn a_bound_says_where_it_rests_on_other_candidates_and_has_no_common_factor() {
    let arrows = puzzle(concat!(
        ".Shape~6x6.Arrow~R3C3~R4C4~R4C3.Arrow~R5C5~R6C4~R5C4.Arrow~R4C1~R3C1~R2C2",
        ".Palindrome~R1C5~R2C4~R3C4.Palindrome~R3C5~R2C5~R1C4.Palindrome~R6C1~R5C2~R4C2",
        ".~R2C6_5~R3C5_4~R5C2_5",
    ));
    let path = Solver::new().explain(&arrows).unwrap();
    let sums = path.steps().iter().find(|step| step.technique() == Technique::CombinedSums);
    let text = sums.unwrap().text();
    assert!(!text.contains("twice"), "{text}");
    assert!(text.contains("1 in r4c5 would make r4c1 + r4c2 + r4c5 + r4c6 at most 1+3+4+6"));
}

#[test]
fn a_step_of_a_hint_claims_nothing_that_only_the_next_one_shows() {
    let cages = puzzle(".Cage~3~R1C1~R1C2.Cage~4~R1C7~R2C7");
    let request = HintRequest::new(cages, None).allowing_drafts();
    let text = Solver::new().hint_on(&request).unwrap().text(HintLevel::Why);
    let (first, second) = text.split_once("Naked Single").unwrap();
    assert!(first.ends_with("So r1c7 cannot be 1.\n"), "{text}");
    assert!(second.contains("The cage of 4 at r1c7"), "{text}");
}

#[test]
fn a_variant_can_be_asked_to_need_its_own_technique() {
    for (variant, technique) in
        [(Variant::Sandwich, Technique::Sandwich), (Variant::Arrow, Technique::Arrow)]
    {
        let own = &made(Recipe::new(1).variant(variant).needs(technique), 1)[0];
        let path = Solver::new().explain(own).unwrap();
        assert!(path.steps().iter().any(|step| step.technique() == technique));
    }
}

#[test]
fn lines_form_a_design_that_givens_mostly_keep_off() {
    for variant in [Variant::Thermo, Variant::Arrow] {
        let (mut on_lines, mut givens) = (0, 0);
        for puzzle in made(Recipe::new(8).variant(variant).level(Level::Medium), 6) {
            let cells: Vec<_> = puzzle.rules().iter().flat_map(Rule::cells).collect();
            let turned =
                |cell: &ninefold::Cell| ninefold::Cell::new(8 - cell.row(), 8 - cell.column());
            assert!(cells.iter().all(|cell| cells.contains(&turned(cell))));
            on_lines += cells.iter().filter(|&&cell| puzzle.givens().get(cell).is_some()).count();
            givens += puzzle.givens().filled_count();
        }
        assert!(6 * on_lines < givens, "{variant}: {on_lines} of {givens}");
    }
}

#[test]
fn a_variant_is_made_to_need_a_technique() {
    let wishes = [
        (Variant::Killer, Technique::HiddenCage),
        (Variant::Jigsaw, Technique::Leftovers),
        (Variant::Thermo, Technique::XWing),
    ];
    for (variant, technique) in wishes {
        for puzzle in made(Recipe::new(1).variant(variant).needs(technique), 2) {
            let path = Solver::new().explain(&puzzle).unwrap();
            assert!(path.steps().iter().any(|step| step.technique() == technique), "{technique}");
        }
    }
    for technique in [Technique::Sandwich, Technique::UniqueRectangle, Technique::Parity] {
        assert!(Recipe::new(1).variant(Variant::Killer).needs(technique).check().is_err());
    }
    let own: Rule = r#"{"rule": "thermometer", "cells": ["r1c1", "r1c2"]}"#.parse().unwrap();
    let under_own_rule = |technique| Recipe::new(1).rules([own.clone()]).needs(technique).check();
    assert!(under_own_rule(Technique::Thermometer).is_ok());
    assert!(under_own_rule(Technique::Arrow).is_err());
}

#[test]
fn a_filter_goes_by_effort_and_by_being_minimal() {
    let solver = Solver::new();
    let easy = puzzle(LEETCODE);
    let minimal = solver.minimize(&easy).unwrap();
    assert!(solver.rank(SortKey::Effort, &easy) < solver.rank(SortKey::Effort, &minimal));
    let light = Filter::new().effort(Effort::default()..=effort(&easy));
    let kept = |filter: &Filter| [&easy, &minimal].map(|own| solver.keeps(filter, own).unwrap());
    assert_eq!([kept(&light), kept(&Filter::new().minimal(true))], [[true, false], [false, true]]);
}
