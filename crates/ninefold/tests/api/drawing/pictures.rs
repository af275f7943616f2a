use super::{book_of, empty_with, svg, text_of};
use crate::support::{LEETCODE, LEETCODE_SOLVED, puzzle, seeded};
use ninefold::format::{draw_grid_under, list_rules};
use ninefold::render::{Book, Figure};
use ninefold::rules::Rule;
use ninefold::{Puzzle, Solver};
use proptest::prelude::*;
use serde_json::json;
use sha2::{Digest, Sha256};
use std::io::Read;

const CAGE: &str = r#"{"rule": "cage", "sum": 17, "cells": ["r1c1", "r1c2"]}"#;

/// The drawing commands of each page of a PDF.
fn pages(book: &Book) -> Vec<String> {
    let pdf = book.to_pdf().unwrap();
    let unpack = |start: usize| {
        let mut page = String::new();
        flate2::read::ZlibDecoder::new(&pdf[start + 8..]).read_to_string(&mut page).unwrap();
        page
    };
    memchr::memmem::find_iter(&pdf, b"\nstream\n").map(unpack).collect()
}

fn with_prose(prose: &str) -> Puzzle {
    empty_with(9, &[&json!({"rule": "unapplied", "prose": prose}).to_string()])
}

fn fingerprint(text: &str) -> String {
    Sha256::digest(text)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

#[test]
fn classic_pictures_are_those_of_the_release() {
    let figure = Figure::new(puzzle(LEETCODE)).answer(LEETCODE_SOLVED.parse().unwrap());
    let book = book_of(vec![figure; 13]).title("Classic");
    assert_eq!(fingerprint(&book.to_svg()), "b52bf594ea2d32ed");
    assert_eq!(fingerprint(&pages(&book).concat()), "eb5eef670a6ae2a4");
}

#[test]
fn an_answer_has_the_cages_but_not_their_sentence() {
    let killer = empty_with(4, &[r#"{"rule": "cage", "sum": 7, "cells": ["r1c1", "r1c2"]}"#]);
    let solution = Solver::new().first(true).solve(&killer).solution().unwrap().clone();
    let [puzzles, answers] = &pages(&book_of([Figure::new(killer).answer(solution)]))[..] else {
        panic!("a book of one puzzle has two pages");
    };
    assert!(puzzles.contains("(7)") && puzzles.contains("Digits in a cage"));
    assert!(answers.contains("(7)") && !answers.contains("Digits in a cage"));
}

#[test]
fn a_page_takes_fewer_puzzles_if_their_clues_would_be_too_small() {
    let page_count = |side| pages(&book_of(vec![Figure::new(empty_with(side, &[CAGE])); 4])).len();
    assert_eq!([page_count(9), page_count(16)], [1, 2]);
}

#[test]
fn long_prose_runs_on_to_more_pages() {
    let prose = "item ".repeat(3000) + "last";
    let pages = pages(&book_of([Figure::new(with_prose(&prose))]));
    assert!(pages.len() > 2 && pages[pages.len() - 1].contains("last"));
    assert_eq!(pages.concat().matches("item").count(), 3000);
}

#[test]
fn a_setters_words_stay_text() {
    let prose = "</text><script>a && b</script>";
    let svg = svg(&with_prose(prose));
    assert!(!svg.contains("<script") && text_of(&svg).contains(prose));
}

#[test]
fn a_character_that_the_pdf_lacks_is_given_by_its_number() {
    let book = book_of([Figure::new(with_prose("r1c1 ≥ 5"))]);
    assert_eq!(book.missing_characters(), ['≥']);
    assert!(pages(&book)[0].contains("r1c1 [U+2265] 5"));
}

#[test]
fn a_rule_that_is_given_twice_is_drawn_once() {
    assert_eq!(svg(&empty_with(9, &[CAGE, CAGE])), svg(&empty_with(9, &[CAGE])));
}

#[test]
fn a_clone_and_an_extra_region_differ_in_shade() {
    let region = r#"{"rule": "extra-region", "cells": ["r1c1", "r1c2"]}"#;
    let clone = r#"{"rule": "clone", "cells": ["r3c1"], "copy": ["r4c4"]}"#;
    let svg = svg(&empty_with(4, &[region, clone]));
    let fills = svg.lines().filter_map(|line| line.split_once("Z\" fill=\"#"));
    let shades: std::collections::HashSet<&str> = fills.map(|(_, fill)| fill).collect();
    assert_eq!(shades.len(), 2);
}

/// Rules on any cells at all: lines that jump or turn back, cages in pieces, dots far apart.
fn tangle() -> impl Strategy<Value = Puzzle> {
    let cells = prop::collection::vec((0..16usize, 0..16usize), 2..7);
    let rule = (prop::sample::select(Rule::NAMES), cells, 1..200u32);
    (4..=16usize, prop::collection::vec(rule, 1..40)).prop_map(|(side, drafts)| {
        let mut puzzle = empty_with(side, &[]);
        for (name, cells, sum) in drafts {
            let name_of = |(row, column)| format!("r{}c{}", row % side + 1, column % side + 1);
            let cells: Vec<String> = cells.into_iter().map(name_of).collect();
            let (first, second) = cells.split_at(cells.len() / 2);
            // Whichever of these forms the rule takes.
            let forms = [
                json!({"rule": name, "cells": cells, "sum": sum}),
                json!({"rule": name, "cells": cells, "allowed": [[1, 2]]}),
                json!({"rule": name, "cells": cells}),
                json!({"rule": name, "cell": cells[0]}),
                json!({"rule": name, "circle": first, "shaft": second}),
                json!({"rule": name, "cells": first, "copy": second}),
                json!({"rule": name, "regions": [first, second]}),
                json!({"rule": name}),
            ];
            let rule = forms.into_iter().find_map(|form| serde_json::from_value::<Rule>(form).ok());
            puzzle = puzzle.clone().with_rules(rule).unwrap_or(puzzle);
        }
        puzzle
    })
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_tangle_of_rules_is_drawn_with_all_its_sentences(puzzle in tangle()) {
        let svg = svg(&puzzle);
        let pdf = pages(&book_of([Figure::new(puzzle.clone())])).concat();
        prop_assert!(!svg.contains("NaN") && !pdf.contains("NaN"));
        let text = text_of(&svg);
        for sentence in puzzle.rules().sentences() {
            prop_assert!(text.contains(&sentence), "{sentence}");
        }
    }

    #[test]
    fn any_tangle_of_rules_gives_a_square_board_and_a_narrow_list(puzzle in tangle()) {
        let board = draw_grid_under(puzzle.givens(), &puzzle.rules(), |_, text| text.to_owned());
        let lines = board.lines().skip_while(|line| !line.starts_with(['┌', '┏']));
        let widths: Vec<usize> = lines.map(|line| line.chars().count()).collect();
        prop_assert!(widths.iter().all(|&width| width == widths[0]), "{board}");
        prop_assert!(list_rules(&puzzle.rules()).lines().all(|line| line.len() <= 80));
    }
}
