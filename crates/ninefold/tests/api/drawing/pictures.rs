use super::{book_of, empty_with, pages, svg, text_of};
use crate::support::{LEETCODE, puzzle, seeded};
use ninefold::format::{draw_grid_under, list_rules};
use ninefold::render::Figure;
use ninefold::rules::Rule;
use ninefold::{Puzzle, Solver};
use proptest::prelude::*;
use serde_json::json;

const CAGE: &str = r#"{"rule": "cage", "sum": 17, "cells": ["r1c1", "r1c2"]}"#;

fn with_prose(prose: &str) -> Puzzle {
    empty_with(9, &[&json!({"rule": "unapplied", "prose": prose}).to_string()])
}

#[test]
fn an_answer_has_the_cages_but_not_their_sentence() {
    let killer = empty_with(4, &[r#"{"rule": "cage", "sum": 7, "cells": ["r1c1", "r1c2"]}"#]);
    let solution = Solver::new().first(true).solve(&killer).solution().unwrap().clone();
    let [puzzles, answers] = &pages(&book_of([Figure::new(killer).answer(solution)]))[..] else {
        panic!("a book of one puzzle has two pages");
    };
    assert!(puzzles.contains('7') && puzzles.contains("Digits in a cage"));
    assert!(answers.contains('7') && !answers.contains("Digits in a cage"));
}

#[test]
fn a_page_takes_fewer_puzzles_if_their_clues_would_be_too_small() {
    let page_count = |side| pages(&book_of(vec![Figure::new(empty_with(side, &[CAGE])); 4])).len();
    assert_eq!([page_count(9), page_count(12), page_count(16)], [1, 2, 4]);
}

#[test]
fn variables_are_drawn_if_they_are_near_the_grid() {
    let with_variable = |cell: &str| {
        let variable = json!({"rule": "variables", "cells": [cell]}).to_string();
        let choice = json!({"rule": "allowed-digits", "cell": cell, "digits": [1, 3]}).to_string();
        svg(&empty_with(4, &[&variable, &choice]))
    };
    for near in ["r7c1", "r2c5"].map(with_variable) {
        assert!(near.contains(">1/3<") && !near.contains("Not drawn"));
    }
    assert!(with_variable("r8c1").contains("Not drawn"));
}

#[test]
fn long_prose_runs_on_to_more_pages() {
    let prose = "item ".repeat(3000) + "last";
    let pages = pages(&book_of([Figure::new(with_prose(&prose))]));
    assert!(pages.len() > 2 && pages[pages.len() - 1].contains("last"));
    assert_eq!(pages.concat().matches("item").count(), 3000);
}

#[test]
fn a_word_of_many_pages_is_set_whole() {
    let pages = pages(&book_of([Figure::new(with_prose(&"q数".repeat(3000)))]));
    assert_eq!(pages.concat().matches('q').count(), 3000);
}

#[test]
fn a_setters_words_stay_text() {
    let prose = "</text><script>a && b</script>";
    let svg = svg(&with_prose(prose));
    assert!(!svg.contains("<script") && text_of(&svg).contains(prose));
}

#[test]
fn a_character_that_the_pdf_lacks_is_given_by_its_number() {
    let book = book_of([Figure::new(with_prose("r1c1 数 5"))]);
    assert_eq!(book.missing_characters(), ['数']);
    assert!(pages(&book)[0].contains("r1c1 [U+6570] 5"));
}

#[test]
fn text_is_drawn_as_outlines_under_an_unseen_copy() {
    let svg = svg(&puzzle(LEETCODE));
    assert_eq!(svg.matches("<use ").count(), 30);
    assert_eq!(svg.matches(r#"fill-opacity="0">"#).count(), svg.matches("<text").count());
}

#[test]
fn thirty_puzzles_make_a_sheet_that_is_about_square() {
    let svg = book_of(vec![Figure::new(puzzle(LEETCODE)); 30]).to_svg();
    let size = |name| svg.split(name).nth(1).unwrap().split('"').nth(1).unwrap().parse::<f32>();
    let ratio = size(" width=").unwrap() / size(" height=").unwrap();
    assert!((0.7..1.4).contains(&ratio), "{ratio}");
}

#[test]
fn a_plain_picture_has_no_ground_and_no_words() {
    let figure = Figure::new(empty_with(9, &[CAGE])).level(ninefold::Level::Hard);
    let svg = book_of([figure]).title("Title").plain(true).to_svg();
    assert_eq!((text_of(&svg).as_str(), svg.contains("100%")), ("17", false));
}

#[test]
fn a_players_marks_are_drawn_as_they_made_them() {
    let mut notes = [ninefold::DigitSet::new(); 81];
    notes[2] = ninefold::DigitSet::from_bits(0b1001);
    let marked = puzzle(LEETCODE).with_notes(&notes).unwrap();
    assert_eq!(text_of(&svg(&marked)), text_of(&svg(&puzzle(LEETCODE))) + " 1 4");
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
        let pdf = super::drawings(&book_of([Figure::new(puzzle.clone())])).concat();
        prop_assert!(!svg.contains("NaN") && pdf.iter().all(|step| step.operator != "NaN"));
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

#[test]
fn rules_that_share_a_shade_name_their_cells() {
    let own = r#"{"rule": "formula", "formula": "r1c1 < r2c3", "sentence": "The upper is less."}"#;
    let area = r#"{"rule": "connected", "digits": [1, 2], "cells": ["r4c1", "r4c2"]}"#;
    let text = |rules: &[&str]| pages(&book_of([Figure::new(empty_with(4, rules))])).concat();
    assert!(["r1c1 r2c3", "r4c1 r4c2"].iter().all(|cells| text(&[own, area]).contains(cells)));
    assert!(!text(&[own]).contains("r1c1"));
}
