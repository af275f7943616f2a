//! Killers and jigsaws in the layouts that people's own programs use.

use super::*;
use ninefold::rules::{Cage, Jigsaw};
use serde_json::{Value, json};

/// Cages for the solution of `LEETCODE`. The first is one cell, and no label touches its like in
/// the first row.
const MAP: &str = "abcdefghi\
                   jbcdefghi\
                   jjkklmmnn\
                   ooppllqqr\
                   sttuuvvwr\
                   sxxyzzAww\
                   BBCyDDAEE\
                   FCCGGHHII\
                   FFJJKKLLL";
const REGIONS: &str =
    "111122333111222333112222333444555666444555566444556666777888999777788999778888999";

type Cells = Vec<(usize, usize)>;

fn groups(map: &str) -> Vec<(char, Cells)> {
    let side = map.len().isqrt();
    let mut groups: Vec<(char, Cells)> = Vec::new();
    for (index, label) in map.chars().enumerate() {
        if groups.iter().all(|(own, _)| *own != label) {
            groups.push((label, Vec::new()));
        }
        groups
            .iter_mut()
            .find(|(own, _)| *own == label)
            .unwrap()
            .1
            .push((index / side, index % side));
    }
    groups
}

fn cages() -> Vec<(char, u32, Cells)> {
    let digit = |&(row, column): &(usize, usize)| {
        u32::from(LEETCODE_SOLVED.as_bytes()[9 * row + column] - b'0')
    };
    groups(MAP)
        .into_iter()
        .map(|(label, cells)| (label, cells.iter().map(digit).sum(), cells))
        .collect()
}

fn as_cells(cells: &Cells) -> Vec<Cell> {
    cells.iter().map(|&(row, column)| Cell::new(row, column)).collect()
}

fn killer(givens: &str) -> Puzzle {
    let rules = cages().into_iter().map(|(_, sum, cells)| Cage::new(as_cells(&cells), sum).into());
    puzzle(givens).with_rules(rules).unwrap()
}

fn jigsaw(givens: Puzzle, map: &str) -> Puzzle {
    let regions = groups(map).iter().map(|(_, cells)| as_cells(cells)).collect();
    givens.with_rules([Jigsaw { regions }.into()]).unwrap()
}

fn each(item: impl Fn(char, u32, &Cells) -> Value) -> Value {
    cages().iter().map(|(label, sum, cells)| item(*label, *sum, cells)).collect()
}

fn lines(line: impl Fn(char, u32, &Cells) -> String) -> String {
    cages().iter().map(|(label, sum, cells)| line(*label, *sum, cells) + "\n").collect()
}

fn listed(cells: &Cells, between: &str, cell: impl Fn(usize, usize) -> String) -> String {
    cells.iter().map(|&(row, column)| cell(row, column)).collect::<Vec<_>>().join(between)
}

fn names(cells: &Cells) -> String {
    listed(cells, " ", |row, column| format!("r{}c{}", row + 1, column + 1))
}

fn from_one(cells: &Cells) -> Value {
    cells.iter().map(|(row, column)| json!([row + 1, column + 1])).collect()
}

fn indices(cells: &Cells) -> Vec<usize> {
    cells.iter().map(|(row, column)| 9 * row + column).collect()
}

fn grid(text: &str, between: &str) -> String {
    joined(text, ".", between).join("\n") + "\n"
}

/// A grid with each cage's sum in its first cell, or else with each cell's cage as a number.
fn numbers(are_sums: bool) -> Vec<Vec<u32>> {
    let mut rows = vec![vec![0; 9]; 9];
    for ((_, sum, cells), number) in cages().iter().zip(0..) {
        for &(row, column) in cells.iter().take(if are_sums { 1 } else { 9 }) {
            rows[row][column] = if are_sums { *sum } else { number };
        }
    }
    rows
}

fn as_text(rows: &[Vec<u32>], zero: &str) -> String {
    let cell = |&number: &u32| if number == 0 { zero.to_owned() } else { number.to_string() };
    rows.iter().map(|row| row.iter().map(cell).collect::<Vec<_>>().join(" ") + "\n").collect()
}

fn cages_as_json() -> Vec<Value> {
    vec![
        each(|_, sum, cells| json!({"sum": sum, "cells": cells})),
        each(
            |label, sum, cells| json!({"id": label, "at": from_one(cells), "n": cells.len(), "total": sum}),
        ),
        each(|_, sum, cells| json!({"value": sum, "cells": indices(cells), "rgb": [9, 9, 200]})),
        each(
            |_, sum, cells| json!({"type": "cage", "clue": sum.to_string(), "squares": names(cells)}),
        ),
        each(
            |_, sum, cells| json!({"sum": sum, "cells": cells.iter().map(|(y, x)| json!({"x": x, "y": y})).collect::<Value>()}),
        ),
        each(|_, sum, cells| json!([sum, cells])),
        each(|_, sum, cells| json!([indices(cells), sum])),
    ]
}

fn cages_as_text() -> Vec<String> {
    let pairs = |cells: &Cells| listed(cells, ", ", |row, column| format!("({row}, {column})"));
    let sums = |between: &str| {
        lines(|label, sum, _| format!("{label}={sum}")).trim().replace('\n', between)
    };
    vec![
        lines(|_, sum, cells| format!("{sum}: {}", names(cells))),
        lines(|_, sum, cells| format!("{} = {sum}", names(cells).replace(' ', "+"))),
        lines(|_, sum, cells| {
            format!(
                "{sum} {}",
                listed(cells, " ", |r, c| format!("{}{}", char::from(b'A' + r as u8), c + 1))
            )
        }),
        lines(|_, sum, cells| format!("Cage: {} sum {sum}", pairs(cells))),
        lines(|_, sum, cells| {
            format!("{},{sum}", listed(cells, ",", |r, c| format!("{},{}", r + 1, c + 1)))
        }),
        format!(
            "38\n{}",
            lines(|_, sum, cells| format!(
                "{sum} {} {}",
                cells.len(),
                listed(cells, " ", |r, c| format!("{r} {c}"))
            ))
        ),
        lines(|_, sum, cells| {
            format!("{sum} {}", listed(cells, " ", |r, c| format!("{}{}", r + 1, c + 1)))
        }),
        format!(
            "cages:\n{}",
            lines(|_, sum, cells| format!("  - sum: {sum}\n    cells: {}", json!(cells)))
        ),
        format!(
            "cages:\n{}",
            lines(|_, sum, cells| format!(
                "- {{sum: {sum}, cells: [{}]}}",
                names(cells).replace(' ', ", ")
            ))
        ),
        format!(
            "cages = [\n{}]\n",
            lines(|_, sum, cells| format!("    ({sum}, [{}]),", pairs(cells)))
        ),
        format!(
            "cages = {{\n{}}}\n",
            lines(|_, sum, cells| format!("  ({},): {sum},", pairs(cells)))
        ),
        grid(MAP, "") + &sums(" "),
        format!("Cages\n{}\nSums\n{}", grid(MAP, " "), sums("\n")),
        grid(MAP, "") + &lines(|_, sum, _| sum.to_string()).replace('\n', ", "),
        format!("9 9\n{}{}", as_text(&numbers(true), "-"), as_text(&numbers(false), "0")),
        format!("{}\n{}", as_text(&numbers(false), "0"), as_text(&numbers(true), "0")),
    ]
}

#[track_caller]
fn assert_all_read(texts: impl IntoIterator<Item = String>, expected: &[Puzzle]) {
    let is_wrong = |text: &String| {
        let found: Vec<_> =
            Reader::new(text.as_bytes()).flatten().map(Record::into_puzzle).collect();
        let is_right = found.iter().map(Result::as_ref).eq(expected.iter().map(Ok));
        if !is_right {
            let summary = found.iter().map(|own| own.as_ref().map(Puzzle::to_line));
            eprintln!(
                "{:.200}\ngave {:.400}\n",
                text,
                format!("{:?}", summary.collect::<Vec<_>>())
            );
        }
        !is_right
    };
    assert_eq!(texts.into_iter().filter(is_wrong).count(), 0);
}

#[test]
fn cages_are_read_under_any_key_and_with_any_cells() {
    let with_givens = |cages: &Value| {
        let field = cages.to_string().replace('"', "\"\"");
        [
            json!({"puzzle": LEETCODE, "groups": cages}).to_string(),
            format!("{:#}", json!({"killer": {"list": cages}, "start": LEETCODE})),
            json!({"constraints": cages, "grid": LEETCODE}).to_string(),
            format!("puzzle,areas\n{LEETCODE},\"{field}\""),
        ]
    };
    assert_all_read(cages_as_json().iter().flat_map(with_givens), &[killer(LEETCODE)]);
}

#[test]
fn cages_need_no_givens() {
    let alone = |cages: &Value| {
        let field = cages.to_string().replace('"', "\"\"");
        [
            cages.to_string(),
            format!("{cages:#}"),
            json!({"id": 3, "cages": cages, "solution": LEETCODE_SOLVED}).to_string(),
            json!({"puzzle": cages}).to_string(),
            json!({"puzzles": [{"parts": cages}]}).to_string(),
            format!("id,parts\n1,\"{field}\""),
        ]
    };
    let empty = killer(&".".repeat(81));
    assert_all_read(cages_as_json().iter().flat_map(alone).chain(cages_as_text()), &[empty]);
}

#[test]
fn cages_in_text_may_come_after_the_givens_or_before() {
    let both_ways = |cages: &String| {
        let givens = grid(LEETCODE, "");
        [
            format!("{givens}\n{cages}"),
            format!("{LEETCODE}\n{cages}"),
            format!("{cages}\n\nGivens\n{givens}"),
        ]
    };
    assert_all_read(cages_as_text().iter().flat_map(both_ways), &[killer(LEETCODE)]);
}

#[test]
fn several_killers_in_one_text_stay_apart() {
    let (empty, sparse) = (".".repeat(81), format!("53{}", ".".repeat(79)));
    let with_givens = |cages: &String| {
        [LEETCODE, &sparse]
            .map(|givens| format!("{}\n{}\n\n", grid(givens, ""), cages.trim_end()))
            .concat()
    };
    assert_all_read(cages_as_text().iter().map(with_givens), &[killer(LEETCODE), killer(&sparse)]);
    let twice = |cages: &String| format!("{0}\n\n{0}", cages.trim_end());
    let lists = cages_as_json().into_iter().map(|cages| json!([cages, cages]).to_string());
    assert_all_read(
        cages_as_text().iter().map(twice).chain(lists),
        &[killer(&empty), killer(&empty)],
    );
}

#[test]
fn killers_under_names_or_levels_stay_apart() {
    let empty = killer(&".".repeat(81));
    let texts = cages_as_json().into_iter().flat_map(|cages| {
        let one = json!({"cages": cages});
        [
            json!({"monday": one, "tuesday": one}),
            json!({"p1": cages, "p2": cages}),
            json!({"easy": [one], "hard": [one]}),
            json!({"levels": {"easy": one, "hard": one}}),
        ]
    });
    assert_all_read(texts.map(|text| text.to_string()), &[empty.clone(), empty]);
}

#[test]
fn a_classic_and_a_killer_in_one_file_stay_apart() {
    let cages = &cages_as_json()[0];
    let (classic, caged) = (json!({"id": 1, "puzzle": INKALA}), json!({"id": 2, "cages": cages}));
    let elements = lines(|_, sum, cells| {
        format!(
            "<cage sum='{sum}' cells='{}'/>",
            listed(cells, ",", |r, c| (9 * r + c).to_string())
        )
    });
    let texts = [
        json!({"classic": [classic], "killer": [caged]}).to_string(),
        json!({"classic": [INKALA], "killer": [caged]}).to_string(),
        json!({"packs": [{"name": "A", "levels": [classic, caged]}]}).to_string(),
        format!("const CLASSICS = [{classic}];\nconst KILLERS = [{caged}];"),
        format!(
            "<all><level id='1'><grid>{INKALA}</grid></level><level id='2'>{elements}</level></all>"
        ),
        format!("Puzzle 1\n{}\nPuzzle 2\n{}", grid(INKALA, ""), cages_as_text()[0]),
        format!("id,puzzle,cages\n1,{INKALA},\n2,,\"{}\"", cages.to_string().replace('"', "\"\"")),
    ];
    assert_all_read(texts, &[puzzle(INKALA), killer(&".".repeat(81))]);
}

#[test]
fn a_players_state_is_not_the_givens() {
    let cages = &cages_as_json()[0];
    let wrong = format!("9{}", ".".repeat(80));
    let states = [
        ("userGrid", json!(wrong)),
        ("history", json!([{"row": 0, "col": 1, "value": 5}])),
        ("pencilMarks", json!(vec![vec![[0_u8; 0]; 9]; 9])),
    ];
    let texts = states.map(|(key, state)| json!({"cages": cages, key: state}).to_string());
    assert_all_read(texts, &[killer(&".".repeat(81))]);
    let played = json!({"board": LEETCODE.replacen('.', "1", 1), "initialBoard": LEETCODE});
    assert_all_read([played.to_string()], &[puzzle(LEETCODE)]);
}

#[test]
fn the_solution_says_whether_x_is_the_row() {
    let turned = each(
        |_, sum, cells| json!({"sum": sum, "cells": cells.iter().map(|(x, y)| json!({"x": x, "y": y})).collect::<Value>()}),
    );
    let text = json!({"cages": turned, "solution": LEETCODE_SOLVED}).to_string();
    assert_all_read([text], &[killer(&".".repeat(81))]);
}

#[test]
fn levels_that_point_to_their_regions_are_refused() {
    let levels = [1, 0].map(|index| json!({"puzzle": LEETCODE, "shape_index": index}));
    let text = json!({"shapes": [REGIONS, REGIONS], "levels": levels}).to_string();
    let names = rule_names(Reader::from_text(&text));
    assert!(names.len() == 2 && names.iter().all(|own| own.contains("'shapes'")), "{names:?}");
}

#[test]
fn a_killers_givens_may_come_cell_by_cell() {
    let digit = |index: usize| char::from(LEETCODE.as_bytes()[index]).to_digit(10).unwrap_or(0);
    let filled = || (0..81).filter(|&index| digit(index) > 0);
    let by_key = |key: fn(usize) -> String| -> Value {
        filled().map(|index| (key(index), json!(digit(index)))).collect()
    };
    let cell = |&(row, col): &(usize, usize)| json!({"row": row, "col": col, "value": digit(9 * row + col)});
    let cages = &cages_as_json()[0];
    let texts = [
        json!({"cages": each(|_, sum, cells| json!({"sum": sum, "cells": cells.iter().map(cell).collect::<Value>()}))}),
        json!({"cages": cages, "givens": filled().map(|at| json!([at / 9, at % 9, digit(at)])).collect::<Value>()}),
        json!({"cages": cages, "hints": by_key(|at| format!("{},{}", at / 9, at % 9))}),
        json!({"cages": cages, "prefilled": by_key(|at| at.to_string())}),
        json!({"cages": cages, "clues": by_key(|at| format!("r{}c{}", at / 9 + 1, at % 9 + 1))}),
    ];
    assert_all_read(texts.map(|text| text.to_string()), &[killer(LEETCODE)]);
}

#[test]
fn cages_may_be_padded_doubled_or_summed_by_the_solution() {
    let padded = each(|_, sum, cells| {
        let pairs = cells.iter().flat_map(|&(row, column)| [row + 1, column + 1]);
        pairs.chain([0; 6]).take(6).chain([sum as usize]).collect()
    });
    let element = |&(row, column): &(usize, usize)| format!("<cell row='{row}' col='{column}'/>");
    let elements = lines(|_, sum, cells| {
        format!("<cage sum='{sum}'>{}</cage>", cells.iter().map(element).collect::<String>())
    });
    let without_i =
        |row: usize, column: usize| format!("{}{}", &"ABCDEFGHJ"[row..=row], column + 1);
    let numbered = cages().into_iter().enumerate().map(|(id, (_, sum, _))| format!("{id} {sum}\n"));
    let texts = [
        padded.to_string(),
        json!({"map": numbers(false), "cages": cages_as_json()[0]}).to_string(),
        json!({"cages": each(|_, _, cells| json!(indices(cells))), "solution": LEETCODE_SOLVED})
            .to_string(),
        format!("<killer>{elements}</killer>"),
        format!("<all><puzzle><cages>{elements}</cages></puzzle></all>"),
        lines(|_, sum, cells| format!("{sum} {}", listed(cells, " ", without_i))),
        lines(|_, sum, cells| {
            format!("{sum}:{};", listed(cells, ",", |r, c| (9 * r + c).to_string()))
        })
        .replace('\n', ""),
        as_text(&numbers(false), "0") + &numbered.collect::<String>(),
    ];
    assert_all_read(texts, &[killer(&".".repeat(81))]);
}

#[test]
fn cages_that_are_not_a_killers_are_refused_with_the_cause() {
    let cages = &cages_as_json()[0];
    assert_unsupported(&json!({"cages": cages, "allowRepeats": true}).to_string(), "allowRepeats");
    assert_unsupported(&json!({"type": "KenKen", "cages": cages}).to_string(), "KenKen");
    let most = json!({"cages": cages.as_array().unwrap()[..37]});
    assert_unsupported(&most.to_string(), "only 78 of the 81 cells, and none has r9c7");
}

#[test]
fn other_data_counts_beside_cages_that_need_more() {
    let pairs = (0..8).map(|cage| json!({"sum": 5, "cells": [2 * cage, 2 * cage + 1]}));
    let mut killer = json!({"cages": pairs.collect::<Value>()});
    let status = |text: &Value| ninefold::Solver::new().solve(&puzzle(&text.to_string())).status();
    assert_eq!(status(&killer), Status::Multiple);
    let mut with_clues = killer.clone();
    with_clues["top"] = json!([1, 2, 2, 3, 4]);
    assert_eq!(status(&with_clues), Status::Unsupported);
    killer["cages"][0]["known"] = json!([4, 0]);
    assert_eq!(status(&killer), Status::Unsupported);
}

#[test]
fn regions_may_stand_beside_a_line_of_givens() {
    let empty = ".".repeat(80) + "1";
    let texts = [" ", ",", ":", "/"].map(|between| format!("{empty}{between}{REGIONS}"));
    let letters: String = REGIONS.bytes().map(|label| char::from(label - b'1' + b'a')).collect();
    let on_own_lines = [
        format!("- puzzle: {empty}\n  regions: {letters}\n"),
        format!("regions = \"{REGIONS}\"\npuzzle = \"{empty}\"\n"),
    ];
    assert_all_read(texts.into_iter().chain(on_own_lines), &[jigsaw(puzzle(&empty), REGIONS)]);
}

#[test]
fn a_map_has_its_sums_by_label_in_order_or_in_a_grid() {
    let by_label: serde_json::Map<_, _> =
        cages().iter().rev().map(|(label, sum, _)| (label.to_string(), json!(sum))).collect();
    let in_order = each(|_, sum, _| json!(sum));
    let objects = each(|label, sum, _| json!({"cage": label, "sum": sum}));
    let cell = |index: usize| {
        let (row, column) = (index / 9, index % 9);
        json!({"value": 0, "cageId": numbers(false)[row][column], "cageSum": numbers(true)[row][column]})
    };
    let texts = [
        json!({"map": MAP, "sums": by_label}),
        json!({"layout": joined(MAP, "", ""), "totals": objects}),
        json!({"grid": numbers(false), "clues": in_order}),
        json!({"board": numbers(true), "cages": numbers(false)}),
        json!({"cells": each(|_, _, cells| json!(cells)), "sums": in_order}),
        (0..81).map(cell).collect(),
    ];
    assert_all_read(texts.map(|text| text.to_string()), &[killer(&".".repeat(81))]);
    let side_by_side = joined(LEETCODE, ".", "").into_iter().zip(joined(MAP, "", ""));
    let rows: String =
        side_by_side.map(|(givens, labels)| format!("{givens} {labels}\n")).collect();
    assert_all_read([rows + &lines(|label, sum, _| format!("{label}={sum}"))], &[killer(LEETCODE)]);
}

#[test]
fn regions_are_a_map_or_lists_of_cells() {
    let givens = format!("12{}", ".".repeat(79));
    let from_zero: Vec<u8> = REGIONS.bytes().map(|label| label - b'1').collect();
    let rows: Vec<&[u8]> = from_zero.chunks(9).collect();
    let letters: String = from_zero.iter().map(|label| char::from(b'A' + label)).collect();
    let lists: Vec<Cells> = groups(REGIONS).into_iter().map(|(_, cells)| cells).collect();
    let in_json = [
        json!(rows),
        json!(from_zero),
        json!(REGIONS),
        json!(letters),
        json!(lists),
        lists.iter().map(indices).collect(),
    ];
    let in_json = in_json.map(|areas| json!({"areas": areas, "puzzle": givens}).to_string());
    let in_text = [
        format!("9 9\n{}{}", joined(&givens, "-", " ").join("\n") + "\n", grid(REGIONS, " ")),
        format!("{}\nRegions:\n{}", grid(&givens, ""), grid(&letters, "")),
        format!("{}\n{}", grid(&letters, ","), grid(&givens, ",")),
        format!("{givens}\n{REGIONS}\n"),
        format!("{givens}\n{letters}\n"),
        format!("puzzle,layout\n{givens},{REGIONS}"),
        format!("regions = {}\nboard = \"{givens}\"", json!(rows)),
        json!({"layout": rows, "puzzles": [givens]}).to_string(),
        format!("<sudoku><givens>{givens}</givens><shapes>{REGIONS}</shapes></sudoku>"),
    ];
    assert_all_read(in_json.into_iter().chain(in_text), &[jigsaw(puzzle(&givens), REGIONS)]);
}

#[test]
fn a_jigsaw_may_have_a_side_with_no_boxes() {
    let map = "1112211222344453344533555".to_owned();
    let rows = |text: &str| {
        text.as_bytes().chunks(5).map(|row| String::from_utf8_lossy(row) + "\n").collect::<String>()
    };
    let givens = format!("1{}", ".".repeat(24));
    let plain = Puzzle::new(
        puzzle(&json!({"puzzle": givens, "rules": ["no-boxes"]}).to_string()).givens().clone(),
    );
    let texts = [rows(&givens) + &rows(&map), json!({"start": givens, "map": map}).to_string()];
    assert_all_read(texts, &[jigsaw(plain, &map)]);
}

#[test]
fn regions_that_are_the_boxes_add_no_rule() {
    let boxes: Vec<usize> = (0..81).map(|index| index / 27 * 3 + index % 9 / 3).collect();
    assert_all_read([json!({"puzzle": LEETCODE, "boxes": boxes}).to_string()], &[puzzle(LEETCODE)]);
}

#[test]
fn what_we_write_of_a_strangers_killer_reads_back() {
    let text = json!({"puzzle": LEETCODE, "cages": cages_as_json()[0]}).to_string();
    let record = Reader::from_text(&text).only_record().unwrap();
    let header = ninefold::format::CsvColumns::new(&record, &[]).header();
    assert_all_read(
        [Format::Json.write(&record), header + &Format::Csv.write(&record)],
        &[killer(LEETCODE)],
    );
}

#[test]
fn the_arithmetic_must_hold() {
    let text =
        lines(|label, sum, cells| format!("{}: {}", sum + u32::from(label == 'c'), names(cells)));
    assert_unsupported(&text, "the sums of its 38 cages add up to 406, not 405");
    assert_unsupported(&grid(MAP, ""), "sums that add up to 405");
    let uneven = json!({"puzzle": LEETCODE, "regions": REGIONS.replacen("12", "11", 1)});
    assert_unsupported(&uneven.to_string(), "its region at r1c1 has 10 cells, not 9");
    let repeating = each(|_, sum, cells| json!({"sum": sum, "cells": cells, "unique": false}));
    assert_unsupported(&json!({"cages": repeating}).to_string(), "may repeat");
    let products = each(|_, sum, cells| json!({"sum": sum, "cells": cells, "op": "*"}));
    assert_unsupported(&json!({"cages": products}).to_string(), "is no sum");
}

#[test]
fn whole_numbers_may_have_a_point_as_pandas_writes_them() {
    let text = lines(|_, sum, cells| {
        format!("{},{sum}.0", listed(cells, ",", |r, c| format!("{}.0,{}.0", r + 1, c + 1)))
    });
    assert_all_read([text], &[killer(&".".repeat(81))]);
}

#[test]
fn a_slip_in_cages_of_bare_numbers_is_not_called_a_damaged_grid() {
    let text = lines(|label, sum, cells| {
        let pairs = listed(cells, ",", |r, c| format!("{},{}", r + 1, c + 1));
        format!("{pairs},{}", sum + u32::from(label == 'c'))
    });
    assert_unsupported(&text, "if each is a cage");
}

#[test]
fn columns_first_is_settled_by_the_givens_or_the_solution_and_never_guessed() {
    let turned = each(
        |_, sum, cells| json!({"sum": sum, "cells": cells.iter().map(|(y, x)| [x, y]).collect::<Vec<_>>()}),
    );
    assert_unsupported(&json!({"cages": turned}).to_string(), "it reads in two ways");
    let with_solution = json!({"cages": turned, "solution": LEETCODE_SOLVED});
    assert_all_read([with_solution.to_string()], &[killer(&".".repeat(81))]);
    assert_all_read(
        [json!({"cages": turned, "puzzle": LEETCODE}).to_string()],
        &[killer(LEETCODE)],
    );
}

#[test]
fn some_cages_are_read_if_they_are_called_so_and_name_their_cells() {
    let cage = json!([{"rule": "cage", "sum": 10, "cells": ["r1c3", "r1c4"]}]);
    assert_rules(&format!("{LEETCODE}\ncage 10: r1c3 r1c4"), cage);
    assert_unsupported(&format!("{LEETCODE}\n10: r1c3 r1c4"), "could be a rule");
    let numbered = json!({"puzzle": LEETCODE, "cages": [{"sum": 10, "cells": [[1, 3], [1, 4]]}]});
    assert_unsupported(&numbered.to_string(), "'cages'");
}

#[test]
fn an_address_of_puzz_link_is_read() {
    assert_eq!(
        puzzle("https://puzz.link/p?sudoku/4/4/g2j1h1j3g").givens().to_string(),
        ".2....1..1....3."
    );
    let large = puzzle(&format!("http://pzv.jp/p.html?sudoku/16/16/-10f{}t", "z".repeat(12)));
    assert!(large.givens().to_string().starts_with("GF.."));
    assert_malformed("https://puzz.link/p?sudoku/4/4/g2j1h", "cells");
    assert_unsupported("https://puzz.link/p?nurikabe/4/4/g2j1h1j3g", "'nurikabe'");
}
