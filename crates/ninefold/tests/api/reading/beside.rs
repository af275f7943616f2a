//! What stands beside the givens is harmless, or is applied, or makes the record unsupported.

use super::*;
use proptest::prelude::*;
use serde_json::json;

/// Ways to put a named piece of data beside a puzzle. `data` is JSON.
fn with_data(givens: &str, name: &str, data: &str) -> Vec<String> {
    let grid = joined(givens, ".", "").join("\n");
    let list = format!(
        "[{}]",
        joined(givens, "0", ",").iter().map(|row| format!("[{row}]")).collect::<Vec<_>>().join(",")
    );
    let field = data.replace('"', "\"\"");
    vec![
        format!(r#"{{"puzzle": "{givens}", "{name}": {data}}}"#),
        format!(r#"{{"{name}": {data}, "start": {list}}}"#),
        format!(r#"{{"puzzle": "{givens}", "extra": {{"{name}": {data}}}}}"#),
        format!(r#"{{"puzzles": [{{"puzzle": "{givens}"}}], "{name}": {data}}}"#),
        format!("id,puzzle,{name}\n1,{givens},\"{field}\"\n"),
        format!("board = {list}\n{name} = {data}\n"),
        format!("{grid}\n\n{name}: {data}\n"),
        format!("{name}: {data}\n{grid}\n"),
        format!("{givens}\n{name}: {data}"),
        format!("<sudoku><grid>{givens}</grid><{name}>{data}</{name}></sudoku>"),
    ]
}

/// A line of cells that touch, in one of the ways that programs write those.
fn any_cells() -> impl Strategy<Value = String> {
    (0..6usize, 0..5usize, 2..5usize, 0..6).prop_map(|(row, column, len, style)| {
        let cells = (0..len).map(|step| (row + step / 2, column + step));
        let pairs = cells.clone().map(|(row, column)| json!([row, column]));
        match style {
            0 => json!(pairs.collect::<Vec<_>>()),
            1 => json!([{"cells": pairs.collect::<Vec<_>>(), "colour": "grey"}]),
            2 => cells.map(|(row, column)| format!("r{}c{}", row + 1, column + 1)).collect(),
            3 => cells.map(|(row, column)| json!({"row": row, "col": column})).collect(),
            4 => json!([
                cells.map(|(row, column)| 9 * (row + 2) + column).collect::<Vec<_>>(),
                [70, 71, 72, 63]
            ]),
            _ => cells
                .map(|(row, column)| format!("{}{}", char::from(b'A' + row as u8), column + 1))
                .collect(),
        }
        .to_string()
    })
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn cells_beside_a_puzzle_change_it_or_are_refused(name in "z[bcdfgk]{3,8}", cells in any_cells()) {
        for text in with_data(LEETCODE, &name, &cells) {
            let records: Vec<Record> = Reader::new(text.as_bytes()).flatten().collect();
            prop_assert_eq!(records.len(), 1, "{}", text);
            match records[0].puzzle() {
                Ok(read) => prop_assert!(read.is_variant(), "{}", text),
                Err(error) => prop_assert_eq!(error.status(), Status::Unsupported, "{}", text),
            }
        }
    }
}

#[test]
fn a_refusal_names_the_key_and_says_how_to_state_a_rule() {
    let text = json!({"puzzle": LEETCODE, "snakes": [[[0, 2], [0, 3]]]}).to_string();
    assert_unsupported(&text, "'snakes' could be a rule");
    assert_unsupported(&text, "under \"rules\"");
    assert_unsupported(&format!("{LEETCODE}\n\nsnake r1c3 r1c4"), "line 3, column 1: 'snake r1c3");
    assert_unsupported(&format!("{LEETCODE} thermo r1c3 r1c4"), "'thermo r1c3 r1c4'");
    assert_unsupported(&format!("# arrow at r1c3\n{LEETCODE}"), "line 1");
}

#[test]
fn a_second_grid_of_labels_is_no_plain_field() {
    let parity: String =
        LEETCODE_SOLVED.bytes().map(|digit| ['E', 'O'][usize::from(digit % 2)]).collect();
    let mask: Vec<u8> = LEETCODE_SOLVED.bytes().map(|digit| digit % 2).collect();
    assert_unsupported(&format!("puzzle,shade\n{LEETCODE},{parity}"), "'shade'");
    assert_unsupported(&json!({"puzzle": LEETCODE, "grey": mask}).to_string(), "'grey'");
}

#[test]
fn a_few_signs_or_cells_under_a_rules_name_are_refused() {
    let fields = [
        ("evenCells", json!([4, 8])),
        ("relations", json!([[0, "<", 1]])),
        ("across", json!(["<>><<>><"])),
        ("kropki", json!({"0-1": "white"})),
        ("cage", json!({"sum": 9, "cells": "0,1"})),
    ];
    for (name, value) in fields {
        assert_unsupported(&json!({"puzzle": LEETCODE, name: value}).to_string(), name);
    }
}

#[test]
fn plain_fields_are_harmless() {
    let is_given: Vec<bool> = LEETCODE.chars().map(|cell| cell != '.').collect();
    let empty: Vec<_> = (0..81).filter(|&index| !is_given[index]).map(|i| [i / 9, i % 9]).collect();
    let candidates =
        vec![[1, 2]; 81].into_iter().enumerate().map(|(i, pair)| pair[..1 + i % 2].to_vec());
    let fields = [
        ("title", json!("Killer instinct, r1c1 r1c2")),
        ("uuid", json!("123e4567-e89b-12d3-a456-426614174000")),
        ("hash", json!("9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08")),
        ("created", json!("2024-05-01 12:30:45")),
        ("size", json!([9, 9])),
        ("tags", json!(["daily", "hard"])),
        ("times", json!([12.5, 300.25, 41.0, 7.5, 9.75])),
        ("symmetry", json!({"type": "diagonal"})),
        ("stats", json!({"guesses": 0, "singles": 51})),
        ("mask", json!(is_given)),
        ("blanks", json!(empty)),
        ("options", json!(candidates.collect::<Vec<_>>())),
        ("moves", json!([[0, 2, 4], [0, 3, 6]])),
        ("selected", json!([[0, 2], [0, 3]])),
        ("original", json!(INKALA)),
        (
            "thoughts",
            json!("First I look at the top row, where r1c3 and r1c4 are both still empty."),
        ),
    ];
    for (name, value) in fields {
        let field = value.as_str().map_or(value.to_string(), str::to_owned).replace('"', "\"\"");
        let table = format!("puzzle,{name}\n{LEETCODE},\"{field}\"");
        for text in [json!({"puzzle": LEETCODE, name: value}).to_string(), table] {
            assert_eq!(puzzle(&text), puzzle(LEETCODE), "{text}");
        }
    }
}

#[test]
fn loose_numbers_and_sentences_count_only_beside_a_puzzle_that_needs_them() {
    let texts = |givens: &str| {
        let grid = joined(givens, ".", " ").join("\n");
        [
            json!({"puzzle": givens, "top": [10, 0, 35, 4, 12, 7, 0, 9, 20]}).to_string(),
            json!({"puzzle": givens, "variant": "tartan"}).to_string(),
            format!("No digit may repeat on either long diagonal.\n{grid}"),
            format!("{grid}\n\n10 0 35 4 12 7 0 9 20\n"),
            format!("{grid}\n- KropkiPair: 34-35\n"),
            format!("{grid}\nTwins: 34-35\n"),
            format!("{grid}\nless(1,1,1,2).\n"),
            format!("{grid}\nSandwich: T1=2\n"),
            format!("AntiKnight:\n{grid}"),
            format!(
                "{grid}\n\n{}",
                "1 0 0 2 0 0 0 1\n0 1 0 0 2 0 0 0\n0 0 1 0 0 0 2 0\n".repeat(3)
            ),
            json!({"puzzle": givens, "knightsMove": true}).to_string(),
            json!({"puzzle": givens, "constraints": {"AntiKnight": null}}).to_string(),
            format!("puzzle,knights_move\n{givens},true\n"),
            format!("type,puzzle\nX,{givens}\n"),
            format!("{givens} diagonal"),
            json!({"puzzle": givens, "dots": [{"from": 0, "to": 1}]}).to_string(),
            givens
                .chars()
                .map(|own| json!({"value": own, "borderRight": own == '.'}))
                .collect::<serde_json::Value>()
                .to_string(),
        ]
    };
    let first =
        |text: &String| Reader::from_text(text).next().unwrap().unwrap().into_puzzle().unwrap();
    let status = |text: &String| ninefold::Solver::new().solve(&first(text)).status();
    assert_eq!(texts(TWO_SOLUTIONS).each_ref().map(status), [Status::Unsupported; 17]);
    assert_eq!(texts(LEETCODE).each_ref().map(first), [(); 17].map(|()| puzzle(LEETCODE)));
}

#[test]
fn a_heading_that_names_a_rule_counts_beside_a_variant_that_needs_it() {
    let status = |heading: &str| {
        let text =
            format!("{heading}\ncage 3: r1c1 r1c2\ncage 17: r2c1 r2c2\ncage 16: r5c1 r5c2\n");
        ninefold::Solver::new().solve(&puzzle(&text)).status()
    };
    assert_eq!(status("Killer X (diagonals)"), Status::Unsupported);
    assert_eq!(status("Killer X"), Status::Unsupported);
    assert_eq!(status("Killer 9x9"), Status::Multiple);
    assert_eq!(status("Killer of the day"), Status::Multiple);
}

#[test]
fn a_flag_that_may_be_a_rule_counts_beside_other_rules() {
    let status = |flag: &str, value| {
        let text = json!({"puzzle": ".".repeat(81), "AntiKing": true, flag: value}).to_string();
        ninefold::Solver::new().solve(&puzzle(&text)).status()
    };
    for flag in ["OrthogonalNonConsec", "nc", "x", "knightsMove", "toroidal", "magic_square"] {
        assert_eq!(status(flag, json!(true)), Status::Unsupported, "{flag}");
        assert_eq!(status(flag, json!(false)), Status::Multiple, "{flag}");
    }
    assert_eq!(status("x", json!(1)), Status::Multiple);
    assert_eq!(status("verified", json!(true)), Status::Multiple);
}

#[test]
fn a_record_that_gets_a_doubt_from_outside_is_written_once() {
    let text = format!("Mind the diagonals.\n{}", json!({"start": TWO_SOLUTIONS}));
    let record = Reader::from_text(&text).only_record().unwrap();
    assert!(record.puzzle().unwrap().has_unapplied());
    assert_eq!(&puzzle(&Format::Json.write(&record)), record.puzzle().unwrap());
}

#[test]
fn a_rule_with_nothing_in_it_is_refused() {
    assert_unsupported(&json!({"puzzle": LEETCODE, "arrows": [[], []]}).to_string(), "'arrows'");
}

#[test]
fn a_prompt_that_is_carried_beside_its_puzzle_is_no_rule() {
    let prompt = format!("Solve:\n{}", joined(TWO_SOLUTIONS, "0", " ").join("\n"));
    let text = json!({"prompt": prompt}).to_string();
    let record = Reader::from_text(&text).only_record().unwrap();
    assert_eq!(puzzle(&Format::Json.write(&record)), puzzle(TWO_SOLUTIONS));
}

#[test]
fn an_empty_row_is_no_border() {
    let givens = format!("{}{}", ".".repeat(9), &LEETCODE[9..]);
    let items = joined(&givens, ".", "").into_iter().map(|row| format!("  - {row}\n"));
    assert_eq!(puzzle(&format!("Known:\n{}", items.collect::<String>())), puzzle(&givens));

    // With four rows of clues above it, the rows that are not empty would make a grid too.
    let mut rows = joined(LEETCODE, "-", " ");
    [1, 2, 6, 7].into_iter().for_each(|row| rows[row] = ["-"; 9].join(" "));
    let text = "4 2 4 3 2 5 3 1 3\n1 3 3 3 4 2 2 4 3\n".repeat(2) + &rows.join("\n");
    assert_malformed(&text, "rows");
}

#[test]
fn a_line_a_flag_or_a_parameter_may_name_a_rule() {
    let grid = joined(LEETCODE, ".", "").join("\n");
    for text in [
        format!("variant: diagonal\n{grid}"),
        format!("{grid}\n\ndiagonal = true"),
        format!("puzzle,diagonal\n{LEETCODE},1"),
        format!("puzzle,category\n{LEETCODE},X-Sudoku"),
        format!("#,puzzle,variant\n1,{LEETCODE},diagonal"),
        format!("https://example.org/play?grid={LEETCODE}&variant=x"),
    ] {
        assert_rules(&text, json!(["diagonal"]));
    }
    assert_unsupported(
        &json!({"puzzle": LEETCODE, "rulez": [{"rule": "odd"}]}).to_string(),
        "'rulez'",
    );
}

#[test]
fn walls_that_differ_from_row_to_row_are_refused() {
    let row = |index: usize, cells: Vec<String>| {
        let wall = |at: usize| if (at + index).is_multiple_of(4) { "|" } else { " " };
        cells
            .iter()
            .enumerate()
            .map(|(at, cell)| format!("{}{cell}", if at == 0 { "|" } else { wall(at) }))
            .collect::<String>()
            + "|"
    };
    assert_unsupported(&rows(LEETCODE, String::from, row).join("\n"), "walls");
}

#[test]
fn a_stored_solution_that_differs_is_reported() {
    let slip = LEETCODE_SOLVED.replacen("534", "535", 1);
    for (stored, fault) in [
        (LEETCODE_SOLVED, None),
        (&slip, Some("digit 5")),
        (
            &LEETCODE_SOLVED.replace('5', "x").replace('3', "5").replace('x', "3"),
            Some("given at r1c1"),
        ),
    ] {
        let texts = [
            format!("puzzle,solution\n{LEETCODE},{stored}"),
            format!("{LEETCODE},{stored}"),
            json!({"puzzle": LEETCODE, "answer": stored}).to_string(),
            format!("<sudoku><grid>{LEETCODE}</grid><solution>{stored}</solution></sudoku>"),
        ];
        for text in texts {
            let record = Reader::from_text(&text).keep_notes(false).only_record().unwrap();
            assert_eq!(record.puzzle(), Ok(&puzzle(LEETCODE)));
            assert_eq!(record.solution_fault().is_some(), fault.is_some(), "{text}");
            assert!(record.solution_fault().unwrap_or("").contains(fault.unwrap_or("")), "{text}");
        }
    }
}

#[test]
fn a_labelled_solution_that_differs_is_reported() {
    let faults = |stored: &str| {
        let text = format!("{INKALA}\n{LEETCODE}\nSolution: {stored}");
        Reader::from_text(&text)
            .flatten()
            .filter(|record| record.solution_fault().is_some())
            .count()
    };
    let slips = [LEETCODE_SOLVED.replacen("34", "35", 1), LEETCODE_SOLVED.replacen("53", "35", 1)];
    assert_eq!([faults(LEETCODE_SOLVED), faults(&slips[0]), faults(&slips[1])], [0, 1, 1]);
}

#[test]
fn the_fast_path_leaves_a_row_with_a_wrong_solution_or_a_rule() {
    let row = |solution: &str, note: &str| format!("{LEETCODE},{solution},{note}\n");
    // Its rows and its columns are sound, but its boxes are not.
    let empty = ".".repeat(81);
    let latin: String = (0..81).map(|i| char::from(b'1' + (i / 9 + i % 9) % 9)).collect();
    let last_rows = [
        row(&LEETCODE_SOLVED.replacen("34", "35", 1), ""),
        row(LEETCODE_SOLVED, "r1c3 r1c4"),
        format!("{empty},{latin},\n"),
    ];
    for last in last_rows {
        let text =
            format!("puzzle,solution,note\n{}{last}", row(LEETCODE_SOLVED, "easy").repeat(3));
        let mut reader = Reader::from_text(&text).keep_notes(false);
        reader.next().unwrap().unwrap();
        assert_eq!(reader.read_values(&mut Vec::new(), 9), 3..5, "{last}");
    }
}

#[test]
fn a_stored_solution_that_breaks_the_boxes_shows_other_regions() {
    let text = json!({"puzzle": "12..............", "solution": "1234234134124123"}).to_string();
    assert_unsupported(&text, "the stored solution keeps the givens");
    let record = Reader::from_text(&text).caller_checks_solutions(true).only_record().unwrap();
    assert!(record.puzzle().is_ok());
}

#[test]
fn entries_that_look_like_a_mask_read_back() {
    let entries = format!("..11.1{}", ".".repeat(75));
    let spare = format!("8.7{}", ".".repeat(33));
    for game in [
        json!({"puzzle": LEETCODE, "entries": entries}),
        json!({"rows": 6, "columns": 6, "digits": "1..9", "puzzle": ".".repeat(36), "entries": spare}),
    ] {
        let puzzle: Puzzle = game.to_string().parse().unwrap();
        assert_ne!(&puzzle.position(), puzzle.givens());
        assert_eq!(Format::Json.write(&Record::new(puzzle.clone())).parse(), Ok(puzzle));
    }
}

/// With twice the work for each wrapper, this would take hours.
#[test]
fn a_puzzle_is_found_within_many_wrappers() {
    let wrapped = (0..28).fold(json!(LEETCODE), |inner, _| json!({"data": inner, "page": [1]}));
    assert_eq!(wrapped.to_string().parse::<Puzzle>(), LEETCODE.parse());
}

#[test]
fn a_mask_beside_a_solution_is_no_puzzle() {
    let mask: String = LEETCODE.chars().map(|own| if own == '.' { '0' } else { '1' }).collect();
    for text in [
        format!("{LEETCODE_SOLVED} {mask}"),
        format!("solution,mask\n{LEETCODE_SOLVED},{mask}"),
        json!({"solution": LEETCODE_SOLVED, "given": mask}).to_string(),
    ] {
        assert_unsupported(&text, "may mark the givens or the blanks");
    }
}

#[test]
fn the_boxes_may_be_stated_by_their_sides_or_shown_by_the_solution() {
    let solution = "142536253641364152415263526314631425";
    let givens = format!("14{}", ".".repeat(34));
    for text in [
        json!({"puzzle": givens, "solution": solution}),
        json!({"puzzle": givens, "box_width": 2, "boxHeight": 3}),
    ] {
        assert_eq!(puzzle(&text.to_string()).shape(), Shape::new(3, 2).unwrap());
    }
}

#[test]
fn rules_after_a_pause_are_reported_unless_the_input_is_complete() {
    let (first, rest) = (format!("{LEETCODE}\n"), "variant: diagonal\n");
    let reader = || Reader::new(first.as_bytes().chain(rest.as_bytes()));
    assert_eq!(rule_names(reader().complete(true)), ["diagonal"]);
    let found = rule_names(reader());
    assert!(found[0].is_empty() && found[1].contains("answered above"), "{found:?}");
}

#[test]
fn rules_after_a_long_list_of_lines_join_its_last_puzzle() {
    let text = format!("{}variant: diagonal\n", format!("{LEETCODE}\n").repeat(1000));
    let mut reader = Reader::new(text.as_bytes()).complete(true);
    let (mut records, mut values) = (Vec::new(), Vec::new());
    while !reader.read_values(&mut values, 300).is_empty()
        || reader.read_batch(&mut records, 1).unwrap() > 0
    {}
    assert_eq!(records.len() + values.len() / 81, 1000);
    assert!(records.last().unwrap().puzzle().unwrap().is_variant());
}

#[test]
fn a_labelled_map_joins_its_puzzle_after_any_number_of_classics() {
    let map = "112222333112222233111143333551444666555544666557544668777948868777999888779999988";
    let jigsaw = format!("puzzle: {}\nregions: '{map}'\n", ".".repeat(81));
    let text = format!("puzzle: {LEETCODE}\n").repeat(3) + &jigsaw;
    assert_eq!(rule_names(Reader::from_text(&text)), ["", "", "", "jigsaw"]);

    let values: Vec<u8> = map.bytes().map(|byte| byte - b'0').collect();
    let as_givens = Puzzle::new(ninefold::Grid::from_values(Shape::CLASSIC, &values).unwrap());
    assert_eq!(puzzle(&Format::Json.write(&Record::new(as_givens.clone()))), as_givens);
}

#[test]
fn a_futoshiki_is_not_answered_without_its_signs() {
    let by_names = "0;0;0;0\n0;1;0;0\n0;0;0;0\n0;0;0;0\nREL:\nA1;A2\nB4;A4\nB3;B4\nD1;C1\nC4;D4\n";
    let by_numbers = format!("{}\n1 4 2 4\n2 1 2 2\n3 2 3 3\n3 4 4 4\n", "0 0 0 0 0 0\n".repeat(6));
    for text in [by_names, &by_numbers] {
        let first = Reader::from_text(text).next().unwrap().unwrap();
        let status = first
            .puzzle()
            .map_or_else(|e| e.status(), |own| ninefold::Solver::new().solve(own).status());
        assert_eq!(status, ninefold::Status::Unsupported, "{text}");
    }
}

#[test]
fn grids_of_several_sizes_may_each_stand_under_a_number() {
    let (large, small) =
        (joined(LEETCODE, "0", " ").join("\n"), "1 0 0 3\n2 0 4 0\n0 2 0 0\n0 0 0 0");
    let text = format!("4\n3\n{large}\n2\n{small}\n2\n{small}\n3\n{large}\n3\n{large}\n");
    let side = |record: Record| record.into_puzzle().unwrap().shape().side();
    assert_eq!(Reader::from_text(&text).flatten().map(side).collect::<Vec<_>>(), [9, 4, 4, 9, 9]);
}

#[test]
fn a_killer_with_its_own_grid_is_apart_from_a_classic_beside_it() {
    let rows = (0..9).map(|row| json!({"sum": 45, "cells": Vec::from_iter(row * 9..row * 9 + 9)}));
    let mut cages: Vec<_> = rows.skip(1).collect();
    cages.push(json!({"sum": 12, "cells": [0, 1, 2]}));
    cages.push(json!({"sum": 33, "cells": [3, 4, 5, 6, 7, 8]}));
    let killer = json!({"grid": format!("1{}", ".".repeat(80)), "cages": cages});
    let text = json!({"classic": LEETCODE, "killer": killer}).to_string();
    let read = Reader::from_text(&text).flatten().map(|record| record.into_puzzle().unwrap());
    let kinds = read.map(|own| (own.givens().filled_count(), own.has_rules()));
    assert_eq!(kinds.collect::<Vec<_>>(), [(30, false), (1, true)]);
}

#[test]
fn a_key_that_a_rule_has_twice_is_refused() {
    let rule = r#"{"rule": "formula", "formula": "r1c1 < r1c2", "formula": "r1c1 < 4"}"#;
    assert_malformed(
        &format!(r#"{{"puzzle": "{LEETCODE}", "rules": [{rule}]}}"#),
        "'formula' twice",
    );
}

#[test]
fn any_key_under_a_list_of_rules_counts_where_the_puzzle_needs_it() {
    let listed = |name: &str, grid: &str| {
        let rows: String = (0..9).map(|row| format!("    - {}\n", &grid[9 * row..][..9])).collect();
        format!("  {name}:\n{rows}")
    };
    let with = |key: &str, grid: String| format!("Constraints:\n  Rows:\n  {key}:\n{grid}");
    let open = format!("1{}", ".".repeat(80));
    assert!(puzzle(&with("Rossini", listed("Known", &open))).has_unapplied());
    assert!(!puzzle(&with("Columns", listed("Known", &open))).has_unapplied());
    assert!(!puzzle(&with("Rossini", listed("Known", LEETCODE))).has_unapplied());
    let after =
        with("Rows", listed("Known", &open)) + "  Centres: 22, 25, 28, 52, 55, 58, 82, 85, 88";
    assert!(puzzle(&after).has_unapplied());
    let outside = format!("Constraints:\n  Rows:\nAuthor:\n{}", listed("Known", &open));
    assert!(!puzzle(&outside).has_unapplied());
    assert_unsupported(&with("Rossini", listed("Solution", LEETCODE_SOLVED)), "Rossini");
}
