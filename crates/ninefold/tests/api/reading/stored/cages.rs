//! A killer's cages, their sums and its givens, in any layout.

use super::*;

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
fn a_killers_givens_may_come_cell_by_cell() {
    let digit = |index: usize| char::from(LEETCODE.as_bytes()[index]).to_digit(10).unwrap_or(0);
    let filled = || (0..81).filter(|&index| digit(index) > 0);
    let by_key = |key: fn(usize) -> String| -> Value {
        filled().map(|index| (key(index), json!(digit(index)))).collect()
    };
    let cell = |&(row, col): &(usize, usize)| json!({"row": row, "col": col, "value": digit(9 * row + col)});
    let cages = &cages_as_json()[0];
    let by_index = |&(row, col): &(usize, usize)| json!({"value": digit(9 * row + col), "position": 9 * row + col});
    let with_cells = |cell: &dyn Fn(&(usize, usize)) -> Value| {
        each(
            |_, sum, cells| json!({"cells": cells.iter().map(cell).collect::<Value>(), "sum": sum}),
        )
    };
    let texts = [
        json!({"cages": with_cells(&cell)}),
        with_cells(&cell),
        with_cells(&by_index),
        json!({"cages": cages, "givens": filled().map(|at| json!([at / 9, at % 9, digit(at)])).collect::<Value>()}),
        json!({"cages": cages, "hints": by_key(|at| format!("{},{}", at / 9, at % 9))}),
        json!({"cages": cages, "prefilled": by_key(|at| at.to_string())}),
        json!({"cages": cages, "clues": by_key(|at| format!("r{}c{}", at / 9 + 1, at % 9 + 1))}),
    ];
    assert_all_read(texts.map(|text| text.to_string()), &[killer(LEETCODE)]);
}

#[test]
fn a_digit_after_each_cell_of_a_cage_is_a_given_unless_all_have_one() {
    let text = |digits: &str| {
        let cell = |row, column| {
            let at = 9 * row + column;
            format!("({row}, {column}),{}", digits[at..=at].replace('.', "0"))
        };
        lines(|_, sum, cells| format!("{sum}={}", listed(cells, "+", cell)))
    };
    assert_all_read([text(LEETCODE)], &[killer(LEETCODE)]);
    assert_all_read([text(LEETCODE_SOLVED)], &[killer(&".".repeat(81))]);
}

#[test]
fn a_killer_keeps_even_a_few_givens() {
    let text = json!({"cages": cages_as_json()[0], "prefilled": {"0": 5, "1": 3}}).to_string();
    assert_all_read([text], &[killer(&format!("53{}", ".".repeat(79)))]);
}

#[test]
fn a_list_of_cages_may_have_the_cells_first() {
    let text = each(|_, sum, cells| json!({"cells": cells, "sum": sum})).to_string();
    assert_all_read([text], &[killer(&".".repeat(81))]);
}

#[test]
fn lines_of_cages_are_told_which_cell_they_lack() {
    let cage = |_, sum, cells: &Cells| {
        format!("{sum} {}", listed(cells, " ", |r, c| format!("{},{}", r + 1, c + 1)))
    };
    let all = lines(cage);
    assert_unsupported(all.split_once('\n').unwrap().1, "none has r1c1");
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
    assert_unsupported(
        &json!({"cages": turned}).to_string(),
        "it reads in two ways: one has the cage of",
    );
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
