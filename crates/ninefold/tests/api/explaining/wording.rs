use super::*;
use ninefold::logic::PathKind;

#[test]
fn a_chain_has_a_line_for_each_strong_link() {
    let steps: Vec<Step> = HARD.iter().flat_map(|text| path(text)).collect();
    let chains: Vec<&Step> = steps.iter().filter(|step| !step.nodes().is_empty()).collect();
    assert!(chains.iter().any(|step| step.eliminations().len() > 1));
    for step in chains {
        assert!(step.text().lines().count() <= step.nodes().len() / 2 + 2, "{}", step.text());
    }
}

#[test]
fn a_forcing_chain_tells_a_removal_with_the_digit_that_it_forces() {
    let explanation = Solver::new().explain_on(&request(HARD[4]), PathKind::Rated).unwrap();
    let chains: Vec<&Step> =
        explanation.steps().iter().filter(|s| s.argument().is_some()).collect();
    assert!(!chains.is_empty());
    for step in chains {
        let forced = step.chains().iter().flatten().filter(|link| link.is_true()).count();
        let most = forced + 2 * step.chains().len() + 2;
        assert!(step.text().lines().count() <= most, "{}", step.text());
    }
}

#[test]
fn eureka_is_one_line_that_ends_in_the_effect() {
    for step in HARD.iter().flat_map(|text| path(text)) {
        let (evidence, effect) = step.eureka().rsplit_once(" => ").unwrap();
        assert!(!evidence.is_empty() && !step.eureka().contains('\n'));
        assert_eq!(effect.contains("<>"), step.placements().is_empty(), "{}", step.eureka());
    }
}
