//! The examples of the manual, which has one for every technique.

use crate::audit::{Board, proves_its_effect};
use crate::support::{puzzle, steps_of};
use ninefold::{Candidates, Grid, Puzzle, Step, Technique};

const PAGES: [&str; 2] = [
    include_str!("../../../../../docs/techniques.md"),
    include_str!("../../../../../docs/variant-techniques.md"),
];

struct Example {
    technique: Technique,
    position: Puzzle,
    text: String,
    eureka: String,
}

fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A section's heading has the name. Then come the position, the words and the Eureka line.
fn examples() -> Vec<Example> {
    let sections = PAGES.iter().flat_map(|page| page.split("\n### ").skip(1));
    let example = |section: &str| {
        let quoted = |text: &str| text.split('`').nth(1).unwrap().to_owned();
        let (_, example) = section.split_once("In `").unwrap();
        let (position, rest) = example.split_once('`').unwrap();
        let blocks: Vec<&str> = rest.split("\n\n").collect();
        Example {
            technique: quoted(section).parse().unwrap(),
            position: puzzle(position),
            text: unwrapped(blocks[1]),
            eureka: unwrapped(blocks[2]),
        }
    };
    sections.map(example).collect()
}

fn step_of(example: &Example) -> Step {
    let steps = steps_of(&example.position, example.technique);
    let step = steps.into_iter().find(|step| unwrapped(step.text()) == example.text);
    step.unwrap_or_else(|| panic!("no {} says: {}", example.technique, example.text))
}

#[test]
fn every_technique_has_an_example() {
    let shown: Vec<Technique> = examples().iter().map(|example| example.technique).collect();
    let missing: Vec<_> = Technique::ALL.iter().filter(|t| !shown.contains(t)).collect();
    // Only a hint turns to that.
    assert_eq!(missing, [&Technique::Search]);
}

#[test]
fn each_example_is_found_and_its_evidence_holds_only_there() {
    for example in examples() {
        let step = step_of(&example);
        assert_eq!(step.eureka(), example.eureka);
        let position = example.position.candidates();
        let board = Board::new(position.rules());
        assert!(proves_its_effect(&step, &position, &board), "{}", step.text());

        let has_evidence = !(step.nodes().is_empty() && step.sets().is_empty());
        if has_evidence && !example.position.has_rules() {
            let everything = Candidates::new(Grid::new(example.position.shape()));
            assert!(!proves_its_effect(&step, &everything, &board), "{}", step.text());
        }
    }
}
