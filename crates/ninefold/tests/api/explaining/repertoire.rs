use super::*;
use ninefold::Technique;
use ninefold::logic::{PathKind, Repertoire};

fn knowing(text: &str, only: &[&str], without: &[&str]) -> HintRequest {
    request(text).using(Repertoire::from_names(only, without).unwrap())
}

#[test]
fn a_technique_has_its_usual_other_names() {
    for (name, own) in
        [("y-wing", "xy-wing"), ("Medusa", "3d-medusa"), ("nice-loop", "continuous-loop")]
    {
        assert_eq!(name.parse::<Technique>().unwrap().name(), own);
    }
    assert!(Repertoire::from_names(&["z-wing"], &[""; 0]).is_err());
}

#[test]
fn a_path_keeps_to_what_the_player_knows() {
    let known = knowing(HARD[1], &["intersections", "subsets", "als"], &["als-chain"]);
    let explanation = Solver::new().explain_on(&known, PathKind::Short).unwrap();
    let used = explanation.steps().iter().map(Step::technique);
    let hard: Vec<Technique> = used.filter(|technique| !technique.is_basic()).collect();
    let allowed = [Technique::AlsXz, Technique::AlsXyWing, Technique::DeathBlossom];
    assert!(!hard.is_empty() && hard.iter().all(|technique| allowed.contains(technique)));
}

#[test]
fn without_one_technique_another_does_its_work() {
    assert!(path(XY_WING).iter().any(|step| step.technique() == Technique::XyWing));
    let request = knowing(XY_WING, &[], &["y-wing"]);
    let explanation = Solver::new().explain_on(&request, PathKind::Short).unwrap();
    assert!(explanation.is_complete());
    assert!(explanation.steps().iter().all(|step| step.technique() != Technique::XyWing));
}

#[test]
fn a_kind_stands_for_all_its_techniques() {
    let known = Repertoire::from_names(&[""; 0], &["chains", "als", "forcing"]).unwrap();
    let is_a_chain =
        |t: &&Technique| t.title().contains("Chain") || t.title().contains("Continuous");
    assert!(!Technique::ALL.iter().filter(is_a_chain).any(|&technique| known.contains(technique)));
}

#[test]
fn with_too_little_knowledge_a_path_is_stuck_and_a_hint_searches() {
    let explanation =
        Solver::new().explain_on(&knowing(XY_WING, &["singles"], &[]), PathKind::Short);
    let end = explanation.unwrap().end().clone();
    assert!(!end.grid().is_full());
    let request =
        HintRequest::new(end.into(), None).using(Repertoire::only([Technique::NakedSingle]));
    let hint = Solver::new().hint_on(&request).unwrap();
    assert!(hint.text(ninefold::HintLevel::Technique).ends_with("Technique: Search."));
}
