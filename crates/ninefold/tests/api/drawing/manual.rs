//! The examples in `docs/variants.md`. With `UPDATE_PICTURES` set, their pictures are drawn anew.

use super::{svg, text_of};
use crate::support::puzzle;
use ninefold::format::list_rules;
use ninefold::rules::Rule;
use ninefold::{Puzzle, Solver, Status};
use std::fs;
use std::path::PathBuf;

fn in_repository(path: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "../..", path].iter().collect()
}

/// The path of each picture in a table, with the puzzle that ends its row.
pub fn examples() -> Vec<(PathBuf, Puzzle)> {
    let page = fs::read_to_string(in_repository("docs/variants.md")).unwrap();
    let example = |row: &str| {
        let picture = row.strip_prefix("| <img src=\"")?.split('"').next()?;
        let json = row.rsplit('`').nth(1)?;
        Some((in_repository("docs").join(picture), puzzle(json)))
    };
    page.lines().filter_map(example).collect()
}

#[test]
fn every_rule_has_an_example() {
    let examples = examples();
    for &name in Rule::NAMES {
        let has_it = |puzzle: &Puzzle| {
            let rules = puzzle.rules();
            rules.iter().chain(rules.iter().flat_map(Rule::members)).any(|rule| rule.name() == name)
        };
        assert!(examples.iter().any(|(_, puzzle)| has_it(puzzle)), "{name} has none");
    }
}

#[test]
fn the_pictures_are_current() {
    let examples = examples();
    for (path, puzzle) in &examples {
        if std::env::var_os("UPDATE_PICTURES").is_some() {
            fs::write(path, svg(puzzle)).unwrap();
        }
        // Git may have changed the line endings.
        let stored = fs::read_to_string(path).unwrap_or_default().replace('\r', "");
        assert!(stored == svg(puzzle), "{path:?} is stale; run this with UPDATE_PICTURES=1");
    }
    let files = fs::read_dir(in_repository("docs/images/rules")).unwrap();
    assert_eq!(files.count(), examples.len(), "a picture is not used");
}

#[test]
fn every_example_has_a_solution() {
    for (path, puzzle) in examples() {
        assert!(Solver::new().first(true).solve(&puzzle).solution().is_some(), "{path:?}");
    }
}

#[test]
fn every_sentence_is_under_the_picture_and_under_the_board() {
    for (path, puzzle) in examples() {
        let pictured = text_of(&svg(&puzzle));
        let listed = list_rules(&puzzle.rules()).replace('\n', " ");
        for sentence in puzzle.rules().sentences() {
            assert!(pictured.contains(&sentence) && listed.contains(&sentence), "{path:?}");
        }
    }
}

#[test]
fn the_example_killer_has_one_solution() {
    let killer = puzzle(&fs::read_to_string(in_repository("examples/killer.json")).unwrap());
    assert_eq!(Solver::new().solve(&killer).status(), Status::Unique);
}
