use super::*;
use crate::audit::audit_path;
use ninefold::logic::{Candidate, PathKind};
use ninefold::{Candidates, Cell, Digit, Error, HintLevel, Level, Recipe, Shape, Technique};

#[test]
fn hard_puzzles_take_a_few_named_steps() {
    let steps: Vec<Step> = HARD[..5].iter().flat_map(|text| path(text)).collect();
    assert!(steps.iter().all(|step| !step.technique().is_forcing()));
    let hard_steps = steps.iter().filter(|step| !step.technique().is_basic()).count();
    assert!((5..=25).contains(&hard_steps), "{hard_steps}");
}

/// Whether the position has the step's own pattern, with as much of its effect as is still open.
fn can_take(step: &Step, position: &Candidates) -> bool {
    let is_open = |gone: &&Candidate| position.get(gone.cell()).contains(gone.digit());
    let is_the_same = |found: &Step| {
        (found.pattern(), found.houses()) == (step.pattern(), step.houses())
            && found.placements() == step.placements()
            && step.eliminations().iter().filter(is_open).all(|c| found.eliminations().contains(c))
    };
    crate::support::steps_of(&position.clone().into(), step.technique()).iter().any(is_the_same)
}

#[test]
fn every_elimination_is_needed_by_a_later_step() {
    let recipe = Recipe::new(7).level(Level::Hard);
    for start in Solver::new().generate(&recipe, 0..12).unwrap() {
        let steps = Solver::new().explain(&start).unwrap().steps().to_vec();
        let finishes_without = |left_out: Option<&Step>| {
            let mut position = start.candidates();
            steps.iter().filter(|&step| Some(step) != left_out).all(|step| {
                let can = can_take(step, &position);
                step.apply(&mut position);
                can
            })
        };
        assert!(finishes_without(None));
        for step in steps.iter().filter(|step| step.placements().is_empty()) {
            assert!(!finishes_without(Some(step)), "{}", step.text());
        }
    }
}

#[test]
fn the_short_path_is_no_harder_than_the_rating_up_to_the_chains() {
    for puzzle in Solver::new().generate(&Recipe::new(5), 0..150).unwrap() {
        let puzzle = &puzzle;
        let rating = Solver::new().rate(puzzle).unwrap().er();
        let explanation = Solver::new().explain(puzzle).unwrap();
        let hardest = explanation.steps().iter().map(Step::rating).max().unwrap();
        assert!(hardest <= rating || rating.tenths() >= 65, "{}", puzzle.givens());
    }
}

#[test]
fn the_rated_path_has_the_rating() {
    for text in HARD {
        let explanation = Solver::new().explain_on(&request(text), PathKind::Rated).unwrap();
        let hardest = explanation.steps().iter().map(Step::rating).max();
        assert_eq!(hardest, Some(Solver::new().rate(&puzzle(text)).unwrap().er()));
        audit_path(explanation.start(), explanation.steps(), &solution(&puzzle(text)));
    }
}

#[test]
fn a_path_starts_from_the_entries_without_the_wrong_ones() {
    let start = puzzle(XY_WING);
    let (right, wrong) = (Cell::new(0, 0), Cell::new(0, 1));
    let mut entries = Grid::new(Shape::CLASSIC);
    entries.set(right, solution(&start).get(right));
    let explain = |entries: &Grid| {
        Solver::new().explain(&start.clone().with_entries(entries).unwrap()).unwrap()
    };
    let explanation = explain(&entries);
    assert_eq!(explanation.start().grid().get(right), entries.get(right));
    assert_eq!(explanation.mistake(), None);

    entries.set(wrong, Digit::new(9));
    assert_eq!(explain(&entries).mistake().unwrap().cells(), [wrong]);
    assert_eq!(explain(&entries).steps(), explanation.steps());
}

#[test]
fn a_hint_names_its_hardest_technique_and_keeps_the_digit_out_of_every_step() {
    let routes: Vec<Route> = HARD[1..4].iter().flat_map(|text| routes(&puzzle(text))).collect();
    assert!(routes.iter().any(|route| route.hardest_technique() != route.technique()));
    for route in routes {
        let hardest = route.steps().iter().map(Step::rating).max().unwrap();
        let technique = route.hardest_technique();
        assert!(route.steps().iter().any(|s| (s.technique(), s.rating()) == (technique, hardest)));
        let digit = route.placement().digit().get().to_string();
        for step in route.steps_at(HintLevel::Why) {
            let effect = step.text().rsplit("So ").next().unwrap();
            assert!(effect.split([' ', ',', ';', '.']).all(|word| word != digit), "{effect}");
        }
        assert!(Hint::Route(route).text(HintLevel::Technique).contains(technique.title()));
    }
}

/// Entries take candidates out of a rectangle that the rating finds whole.
#[test]
fn no_hint_is_of_a_harder_kind_than_its_puzzle() {
    let recipe = Recipe::new(3).rating("4.5".parse().unwrap()..="4.5".parse().unwrap());
    for made in Solver::new().generate(&recipe, 0..25).unwrap() {
        for route in routes(&made) {
            let is_easy = |step: &Step| step.rating().tenths() < 50;
            assert!(route.steps().iter().all(is_easy), "{}", route.start().grid());
        }
    }
}

#[test]
fn the_position_before_a_technique_has_it_as_a_step() {
    let start = puzzle(XY_WING);
    let position = Solver::new().candidates_before(&start, Technique::XyWing).unwrap();
    let list = Solver::new().steps(&HintRequest::new(position.into(), None), None).unwrap();
    assert!(list.steps().iter().all(|step| !step.technique().is_single()));
    assert!(list.steps().iter().any(|step| step.technique() == Technique::XyWing));
    let unused = Solver::new().candidates_before(&start, Technique::AlsXz);
    assert_eq!(unused.unwrap_err(), Error::Unused("als-xz"));
}

#[test]
fn every_listed_step_is_true_and_the_easiest_comes_first() {
    for text in HARD {
        let position = Solver::new().candidates_after(&puzzle(text), Technique::NakedSingle);
        let request = HintRequest::new(position.unwrap().into(), None);
        let list = Solver::new().steps(&request, None).unwrap();
        assert!(list.steps().len() > 10 && list.steps().is_sorted_by_key(Step::rating));
        let solution = solution(&puzzle(text));
        list.steps().chunks(1).for_each(|step| audit_path(list.start(), step, &solution));

        let most = "7.0".parse().unwrap();
        let easier = Solver::new().steps(&request, Some(most)).unwrap();
        let expected = list.steps().iter().filter(|step| step.rating() <= most);
        assert!(easier.steps().iter().map(Step::eureka).eq(expected.map(Step::eureka)));
    }
}

#[test]
fn wings_and_chains_finish_other_sizes() {
    let recipe = Recipe::new(1).shape(Shape::new(2, 5).unwrap());
    let mut used = Vec::new();
    for made in Solver::new().generate(&recipe, 0..25).unwrap() {
        let explanation = Solver::new().explain(&made).unwrap();
        assert!(explanation.is_complete());
        audit_path(explanation.start(), explanation.steps(), &solution(&made));
        used.extend(explanation.steps().iter().map(Step::technique));
    }
    assert!(used.contains(&Technique::Aic) && used.iter().any(|t| t.name().ends_with("y-wing")));
}
