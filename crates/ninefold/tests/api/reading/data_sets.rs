//! Data sets: pandas' layouts, pairs, judges' files and workbooks.

use super::*;
use serde_json::{Value, json};

/// Each record's puzzle, and its solution field.
fn pairs(text: &str, field: &str) -> Vec<(String, String)> {
    let pair = |record: Record| {
        let solution = record.field(field).unwrap_or_default().to_owned();
        (record.into_puzzle().unwrap().givens().to_string(), solution)
    };
    Reader::from_text(text).map(|record| pair(record.unwrap())).collect()
}

/// A frame of `len` rows in each of the layouts that `to_json` writes.
fn layouts(len: usize, puzzle: &Value) -> Vec<(&'static str, Value)> {
    let labelled = |value: &dyn Fn(usize) -> Value| {
        (0..len).map(|i| (i.to_string(), value(i))).collect::<Value>()
    };
    let listed = |value: &dyn Fn(usize) -> Value| (0..len).map(value).collect::<Value>();
    let row = |i| json!({"n": i, "quiz": puzzle, "solution": LEETCODE_SOLVED});
    let values = |i| json!([i, puzzle, LEETCODE_SOLVED]);
    type ValueOfRow<'a> = &'a dyn Fn(usize) -> Value;
    let columns = |column: &dyn Fn(ValueOfRow) -> Value| json!({"n": column(&|i| json!(i)), "quiz": column(&|_| puzzle.clone()), "solution": column(&|_| json!(LEETCODE_SOLVED))});
    vec![
        ("solution", columns(&labelled)),
        ("solution", columns(&listed)),
        ("solution", labelled(&row)),
        ("solution", listed(&row)),
        (
            "solution",
            json!({"columns": ["n", "quiz", "solution"], "index": listed(&|i| json!(i)), "data": listed(&values)}),
        ),
        (
            "solution",
            json!({"schema": {"fields": [{"name": "quiz", "type": "string"}]}, "data": listed(&row)}),
        ),
        ("3", listed(&values)),
    ]
}

#[test]
fn every_layout_of_pandas_keeps_its_solutions_at_any_length() {
    let nested: Value =
        serde_json::from_str(&format!("[{}]", wrapped("0", ",", "[", "]", ","))).unwrap();
    let lengths =
        [1, 2, 9, 16, 26, 81, 300].map(|len| [(len, json!(LEETCODE)), (len, nested.clone())]);
    for (len, puzzle) in lengths.into_iter().flatten().chain([(13_000, json!(LEETCODE))]) {
        for (index, (field, frame)) in layouts(len, &puzzle).into_iter().enumerate() {
            let expected = vec![(LEETCODE.to_owned(), LEETCODE_SOLVED.to_owned()); len];
            assert!(pairs(&frame.to_string(), field) == expected, "layout {index} of {len} rows");
        }
    }
}

#[test]
fn a_damaged_puzzle_in_a_layout_costs_only_itself() {
    for (_, frame) in layouts(3, &json!(LEETCODE)) {
        let text = frame.to_string().replacen(LEETCODE, &LEETCODE[1..], 1);
        check(&[(text, &["80 cells", LEETCODE, LEETCODE])]);
    }
}

#[test]
fn a_puzzle_and_its_solution_are_one_record() {
    check(&[
        (format!(r#"[["{LEETCODE}", "{LEETCODE_SOLVED}"]]"#), &[LEETCODE]),
        (format!("[('{LEETCODE_SOLVED}', '{LEETCODE}')]"), &[LEETCODE]),
        (format!("('{LEETCODE}', '{LEETCODE_SOLVED}')\n").repeat(2), &[LEETCODE, LEETCODE]),
        (format!("[\"{LEETCODE}\", \"{LEETCODE_SOLVED}\"]\n").repeat(2), &[LEETCODE, LEETCODE]),
    ]);
}

#[test]
fn lists_of_different_puzzles_stay_apart() {
    check(&[
        (json!([[LEETCODE, INKALA], [INKALA]]).to_string(), &[LEETCODE, INKALA, INKALA]),
        (json!({"easy": [LEETCODE], "hard": [INKALA]}).to_string(), &[LEETCODE, INKALA]),
    ]);
}

#[test]
fn a_list_that_is_cut_short_keeps_its_whole_puzzles() {
    let text = format!(r#"{{"puzzles": ["{LEETCODE}", "{INKALA}", "53.."#);
    check(&[(text, &[LEETCODE, INKALA, "not closed"])]);
    check(&[(format!(r#"["{LEETCODE}", "53.."#), &[LEETCODE, "not closed"])]);
}

#[test]
fn a_judges_count_and_closing_word_are_no_puzzles() {
    let rows = joined(LEETCODE, "0", " ").join("\n");
    let small = "...31...2......4";
    check(&[
        (format!("1000\n{LEETCODE}\n{INKALA}\n"), &[LEETCODE, INKALA]),
        (format!("{LEETCODE}\n{INKALA}\nend\n"), &[LEETCODE, INKALA]),
        (format!("2\n\n{LEETCODE}\n{INKALA}\n0\n"), &[LEETCODE, INKALA]),
        (format!("2\n{rows}\n\n{rows}\nEND"), &[LEETCODE, LEETCODE]),
        (format!("2\n{small}\n{small}\n"), &[small, small]),
    ]);
}

#[test]
fn a_number_among_puzzles_is_still_a_fault() {
    check(&[(format!("{LEETCODE}\n1000\n{INKALA}"), &[LEETCODE, "4 cells", INKALA])]);
}

#[test]
fn a_bad_row_whose_id_starts_with_a_hash_is_reported() {
    let short = &LEETCODE[1..];
    check(&[
        (
            format!("id,puzzle\n#1,{INKALA}\n#2,{short}\n#3,\n# a, b\n"),
            &[INKALA, "80 cells", "nothing"],
        ),
        (format!("#1 {INKALA}\n#2 {short}\n"), &[INKALA, "80 cells"]),
    ]);
}

#[test]
fn a_column_by_number_leaves_the_header_a_header() {
    let text = format!("original,masked\n{LEETCODE},{INKALA}\n");
    assert_eq!(results(Reader::from_text(&text).column("2")), [INKALA]);
}

#[test]
fn a_damaged_or_repeated_puzzle_in_an_object_is_a_record() {
    check(&[
        (json!({"easy": LEETCODE, "hard": &INKALA[1..]}).to_string(), &[LEETCODE, "80"]),
        (json!(["..31...2......4", "...31...2......4"]).to_string(), &["15"]),
        (json!({"0": LEETCODE, "1": LEETCODE}).to_string(), &[LEETCODE, LEETCODE]),
    ]);
}

#[test]
fn a_dialogue_or_a_question_with_its_answer_is_one_record() {
    let turns = [("system", "Solve it."), ("user", LEETCODE), ("assistant", LEETCODE_SOLVED)];
    let messages = turns.map(|(role, content)| json!({"role": role, "content": content}));
    all_give_leetcode(&[
        json!({"messages": messages}).to_string(),
        format!("Q: {LEETCODE}\nA: {LEETCODE_SOLVED}"),
        format!("{LEETCODE}\nResult:\n{LEETCODE_SOLVED}"),
    ]);
}

#[test]
fn a_cells_position_may_be_named_or_nested() {
    let cells = |describe: &dyn Fn(usize, usize, &str) -> Value| {
        let by_column =
            (0..81).map(|i| describe(i % 9, i / 9, &LEETCODE[i % 9 * 9 + i / 9..][..1]));
        Value::from_iter(by_column).to_string()
    };
    all_give_leetcode(&[
        cells(&|row, column, value| json!({"row_idx": row, "col_idx": column, "value": value})),
        cells(
            &|row, column, value| json!({"id": format!("r{}c{}", row + 1, column + 1), "value": value}),
        ),
        cells(
            &|row, column, value| json!({"position": {"col": column, "row": row}, "value": value}),
        ),
    ]);
}

#[test]
fn a_web_pages_table_may_be_a_data_set() {
    let row = |id| format!("<tr><td>{id}</td><td>{LEETCODE}</td><td>{id}</td></tr>");
    check(&[(format!("<table>{}</table>", (1..=9).map(row).collect::<String>()), &[LEETCODE; 9])]);
}

#[test]
fn xml_needs_neither_a_declaration_nor_a_known_root() {
    let text = format!(
        "<levels>\n<l><grid>{LEETCODE}</grid></l><l><grid>{}</grid></l></levels>",
        &INKALA[1..]
    );
    check(&[(text, &[LEETCODE, "80"])]);
}

#[test]
fn the_names_of_a_split_table_may_follow_its_rows() {
    let data = json!([[LEETCODE_SOLVED, LEETCODE], [null, INKALA]]);
    let text = json!({"data": data, "index": [0, 1], "columns": ["solution", "quiz"]});
    check(&[(text.to_string(), &[LEETCODE, INKALA])]);
}

#[test]
fn damaged_rows_after_a_puzzle_in_a_list_are_a_record() {
    let whole = format!("[{}]", wrapped("0", ",", "[", "]", ","));
    let damaged = whole.replacen("5,3,", "5,", 1);
    check(&[(format!("[{whole},{damaged}]"), &[LEETCODE, "8 cells"])]);
}

#[test]
fn every_record_of_an_object_keyed_by_id_is_answered_or_reported() {
    let large = format!("16 16\n{}", format!("16{}\n", " -".repeat(15)).repeat(16));
    let records = |texts: &[&str]| -> Value {
        texts
            .iter()
            .zip('a'..)
            .map(|(text, id)| (id.to_string(), json!({"problem": text})))
            .collect()
    };
    let wrapped = json!({"count": 4, "data": records(&[LEETCODE, "none yet", &large, LEETCODE])});
    check(&[
        (wrapped.to_string(), &[LEETCODE, "not a puzzle", "G....", LEETCODE]),
        (
            json!({"p1": LEETCODE, "p2": LEETCODE, "p3": ""}).to_string(),
            &[LEETCODE, LEETCODE, "not a"],
        ),
    ]);
}

#[test]
fn valid_json_may_have_its_items_on_unindented_lines() {
    let odd = |cell| json!({"rule": "odd", "cell": cell});
    let text = format!(
        "{{\"rules\":[\n{},\n{}\n],\n\"puzzle\":\n\"{LEETCODE}\"}}",
        odd("r1c4"),
        odd("r1c6")
    );
    assert_rules(&text, json!([odd("r1c4"), odd("r1c6")]));
    let cut_short =
        format!("{{\"tags\":[\n{{\"puzzle\":\"{LEETCODE}\"}}\n{{\"puzzle\":\"{INKALA}\"}}");
    check(&[
        (cut_short, &["never closed", LEETCODE, INKALA]),
        (format!("{{\"a/b#\": 1, \"puzzle\": \"{LEETCODE}\"}}"), &[LEETCODE]),
        (
            format!(
                "[{}]",
                LEETCODE
                    .replace('.', "0")
                    .split_inclusive(|_| true)
                    .collect::<Vec<_>>()
                    .join(",\n")
            ),
            &[LEETCODE],
        ),
    ]);
}

#[test]
fn valid_csv_may_have_line_breaks_in_its_header_and_its_first_row() {
    for table in [
        format!("puzzle,variant,\"Time\n(min)\"\n{LEETCODE},diagonal,5"),
        format!("\"Time\r\n(min; or not)\",variant,start\r\n5,diagonal,{LEETCODE}\r\n"),
        format!("note,variant,start\n\"two\nlines\",diagonal,{LEETCODE}"),
    ] {
        assert_rules(&table, json!(["diagonal"]));
    }
}

#[test]
fn two_unnamed_columns_of_different_puzzles_are_refused() {
    check(&[(format!("easy,hard\n{LEETCODE},{INKALA}"), &["two different puzzles"])]);
}

#[test]
fn a_row_that_starts_with_backticks_does_not_end_its_table() {
    let rows = ["1", "```", "3"].map(|id| format!("{id},a,{LEETCODE}\n")).concat();
    for text in [format!("id,note,puzzle\n{rows}"), format!("```\nid,note,puzzle\n{rows}```\n")] {
        let ids: Vec<String> = pairs(&text, "id").into_iter().map(|(_, id)| id).collect();
        assert_eq!(ids, ["1", "```", "3"]);
    }
}

#[test]
fn a_spreadsheets_error_in_the_first_column_is_no_comment() {
    for error in ["#N/A", "#DIV/0!", "#WERT!"] {
        let text = format!(
            "quiz,solution\n{error},{LEETCODE_SOLVED}\n# a remark\n{LEETCODE},{LEETCODE_SOLVED}\n"
        );
        let are_read: Vec<bool> =
            Reader::from_text(&text).map(|record| record.unwrap().puzzle().is_ok()).collect();
        assert_eq!(are_read, [false, true], "{error}");
    }
}

#[test]
fn a_gap_in_a_bare_list_is_reported() {
    let are_read = |text: String| -> Vec<bool> {
        Reader::from_text(&text).map(|record| record.unwrap().puzzle().is_ok()).collect()
    };
    for gap in ["#N/A", "#REF!", "#NAME?", "#NV", "#Н/Д", "\"#N/A\"", "nan", "NULL", "None", "\"\""]
    {
        let text = format!("{LEETCODE}\n{gap}\n{gap}\n#EASY\n{LEETCODE}\n");
        assert_eq!(are_read(text), [true, false, false, true], "{gap}");
    }
    assert_eq!(are_read(format!("#N/A\n{LEETCODE}\n")), [false, true]);
}
