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

#[test]
fn a_rule_is_stated_by_a_step_that_is_no_single_and_says_what_goes_wrong() {
    let steps = path(
        ".Whisper~5~R3C9~R3C8~R4C8~R4C9~R5C9.Whisper~5~R6C3~R7C3~R7C4~R6C4\
         .Whisper~5~R8C3~R8C2~R7C1~R6C1.Whisper~5~R5C4~R5C5~R4C6~R3C6~R3C5\
         .Whisper~5~R7C7~R7C8~R6C9~R6C8~R7C9.Whisper~5~R1C8~R2C7~R1C6.Whisper~5~R9C8~R8C7~R9C6\
         .Whisper~5~R1C4~R2C3~R1C3~R2C2\
         .~R1C1_7~R2C6_5~R2C8_2~R3C4_8~R3C6_9~R4C3_4~R5C2_5~R5C8_3~R8C4_3~R9C4_2~R9C9_6",
    );
    let told = steps.iter().filter(|step| !step.technique().is_single());
    let text: String = told.map(Step::text).collect();
    assert_eq!(text.matches("differ by 5 or more").count(), 1);
    assert!(text.contains("4 in r8c2 would need 9 in both r8c3 and r7c1, which see each other"));
}
