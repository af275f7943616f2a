use super::empty_with;
use ninefold::format::{Format, Reader, Record, draw_candidates};
use ninefold::{Cell, Digit, Grid, Puzzle, Status};

const JIGSAW: &str = r#"{"rule": "jigsaw", "regions": [
    ["r1c1", "r1c2", "r1c3", "r2c1"], ["r1c4", "r2c2", "r2c3", "r2c4"],
    ["r3c1", "r3c2", "r4c1", "r4c2"], ["r3c3", "r3c4", "r4c3", "r4c4"]]}"#;

fn board(puzzle: &Puzzle) -> String {
    Format::Grid.write(&Record::new(puzzle.clone()))
}

#[test]
fn cages_have_light_walls_and_their_sums_above_them() {
    let rules = [
        r#"{"rule": "cage", "sum": 6, "cells": ["r2c1", "r1c1", "r1c2"]}"#,
        r#"{"rule": "cage", "cells": ["r4c2", "r4c3"]}"#,
    ];
    let expected = "\
Variant: cage
┏6━━━━━━┳━━━━━━━┓
┃ .   . ┃ .   . ┃
┃   ┌───┨       ┃
┃ . │ . ┃ .   . ┃
┣━━━┷━━━╋━━━━━━━┫
┃ .   . ┃ .   . ┃
┃   ┌?──╂───┐   ┃
┃ . │ . ╏ . │ . ┃
┗━━━┷━━━┻━━━┷━━━┛
Digits in a cage do not repeat, and add up to its number if it has one.
A cage goes on through a dashed wall.
A cage marked ? has no number.
";
    assert_eq!(board(&empty_with(4, &rules)), expected);
}

#[test]
fn regions_take_the_place_of_boxes() {
    let expected = "\
Variant: jigsaw
┏━━━━━━━━━━━┳━━━┓
┃ .   .   . ┃ . ┃
┃   ┏━━━━━━━┛   ┃
┃ . ┃ .   .   . ┃
┣━━━┻━━━┳━━━━━━━┫
";
    assert!(board(&empty_with(4, &[JIGSAW])).starts_with(expected));
}

#[test]
fn pencil_marks_are_drawn_in_the_same_regions() {
    let candidates = empty_with(4, &[JIGSAW]).candidates();
    let marks = draw_candidates(&candidates, |_, _, text| text.to_owned());
    assert_eq!(marks.lines().nth(2), Some("┃ 1234    1234    1234  ┃ 1234  ┃"));
}

#[test]
fn a_grid_without_boxes_has_only_a_frame() {
    for puzzle in [empty_with(4, &["no-boxes"]), empty_with(7, &[])] {
        let board = board(&puzzle);
        assert_eq!(board.matches('│').count(), 2 * puzzle.shape().side());
        assert!(!board.contains('├') && board.contains("There are no boxes"), "{board}");
    }
}

#[test]
fn cages_that_walls_cannot_show_are_listed() {
    let rules = [
        r#"{"rule": "cage", "sum": 3, "cells": ["r1c1", "r1c2"]}"#,
        r#"{"rule": "cage", "sum": 4, "cells": ["r1c2", "r2c2"]}"#,
        r#"{"rule": "cage", "sum": 5, "cells": ["r3c1", "r4c4"]}"#,
    ];
    assert!(board(&empty_with(4, &rules)).ends_with(".\n    4: r1c2 r2c2    5: r3c1 r4c4\n"));
}

#[test]
fn other_rules_are_listed_under_their_sentences() {
    let rules = [
        r#"{"rule": "arrow", "circle": ["r1c1"], "shaft": ["r2c2", "r2c3"]}"#,
        r#"{"rule": "greater-than", "cells": ["r4c2", "r4c1"]}"#,
        r#"{"rule": "arrow", "circle": ["r3c3"], "shaft": ["r4c4", "r4c3"]}"#,
    ];
    let expected = "┘
Digits on an arrow add up to the digit in its circle.
    (r1c1) r2c2 r2c3    (r3c3) r4c4 r4c3
A > sign between two cells points at the smaller digit.
    r4c2 > r4c1
";
    assert!(board(&empty_with(4, &rules)).ends_with(expected));
}

#[test]
fn large_digits_are_numbers_where_a_rule_adds_them() {
    let cage = empty_with(16, &[r#"{"rule": "cage", "sum": 31, "cells": ["r1c1", "r1c2"]}"#]);
    let mut grid = Grid::new(cage.shape());
    grid.set(Cell::new(0, 0), Digit::new(15));
    let puzzle = Puzzle::new(grid).with_rules(cage.rules().iter().cloned()).unwrap();
    assert!(board(&puzzle).contains("\n┃ 15    . │"));
}

#[test]
fn a_board_is_not_read_back_without_its_rules() {
    let classic = empty_with(4, &[]);
    for variant in [empty_with(9, &["anti-king", "diagonal"]), empty_with(4, &[JIGSAW])] {
        assert!(!Format::Grid.keeps(&variant));
        let text = format!("{}\n{}", board(&variant), board(&classic));
        let records: Vec<Record> = Reader::from_text(&text).map(Result::unwrap).collect();
        assert_eq!(records.len(), 2);
        assert_eq!(records[0].puzzle().unwrap_err().status(), Status::Unsupported);
        assert_eq!(records[1].puzzle(), Ok(&classic));
    }
}

#[test]
fn a_setters_words_cannot_command_the_terminal() {
    let rules = [
        r#"{"rule": "unapplied", "prose": "\u001b[2J"}"#,
        r#"{"rule": "pair-table", "name": "\u001b[H", "allowed": [[1, 2]], "cells": ["r1c1", "r1c2"]}"#,
    ];
    let board = board(&empty_with(4, &rules));
    assert!(!board.contains('\x1b'));
    assert!(board.contains(r"\u{1b}[2J") && board.contains(r"\u{1b}[H"));
}
