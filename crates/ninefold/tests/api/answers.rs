//! Finding a model's final answer in its prose.

use crate::support::*;

fn rows(line: &str, between: &str) -> Vec<String> {
    let cells: Vec<String> = line.chars().map(String::from).collect();
    cells.chunks(9).map(|row| row.join(between)).collect()
}

fn spaced(line: &str) -> String {
    rows(line, " ").join("\n")
}

fn wrong() -> String {
    LEETCODE_SOLVED.replacen('4', "1", 1)
}

fn answer(text: &str) -> Result<String, String> {
    puzzle(LEETCODE).read_attempt(text).map(|grid| grid.to_string()).map_err(|e| e.to_string())
}

/// The ways in which models write a grid.
fn forms(line: &str) -> Vec<String> {
    let numbered = |label: &dyn Fn(usize) -> String, between| {
        (1..)
            .zip(rows(line, between))
            .map(|(n, row)| label(n) + &row)
            .collect::<Vec<_>>()
            .join("\n")
    };
    let banded = rows(line, " ").chunks(3).map(|band| band.join("\n")).collect::<Vec<_>>();
    vec![
        line.to_owned(),
        format!("**{line}**"),
        format!("`{line}`"),
        format!("\\boxed{{{line}}}"),
        spaced(line),
        format!("**{}**", spaced(line)),
        format!("```{}```", rows(line, "").join("\n")),
        banded.join("\n\n"),
        banded.join("\n------+-------+------\n"),
        format!("[[{}]]", rows(line, ", ").join("], [")),
        format!("{{\"grid\": [\"{}\"]}}", rows(line, "").join("\",\n \"")),
        rows(line, " ").join(" / "),
        numbered(&|n| format!("Row {n}: "), ", "),
        numbered(&|n| format!("\n{n}. "), " "),
        format!(
            "\n| |1|2|3|4|5|6|7|8|9|\n{}|\n{}",
            "|---".repeat(10),
            numbered(&|n| format!("|{n}|"), "|")
        ),
        format!(
            "\\begin{{array}}{{ccc}}\n{} \\\\ \\hline\n\\end{{array}}",
            rows(line, " & ").join(" \\\\ \\hline\n")
        ),
    ]
}

#[test]
fn the_last_grid_is_the_answer_in_any_two_forms() {
    for first in forms(&wrong()) {
        for last in forms(LEETCODE_SOLVED) {
            let text = format!("Maybe {first}\nNo, that fails. Final: {last}\nDone.");
            assert_eq!(answer(&text).as_deref(), Ok(LEETCODE_SOLVED), "{text}");
        }
    }
}

#[test]
fn the_last_grid_on_a_line_is_the_answer_even_if_it_is_wrong() {
    assert_eq!(
        answer(&format!("Maybe {LEETCODE_SOLVED}. No, final answer: {}.", wrong())),
        Ok(wrong())
    );
}

#[test]
fn the_puzzle_may_be_quoted_after_the_answer() {
    for blank in [".", "0", "_", "*"] {
        for quote in forms(&LEETCODE.replace('.', blank)) {
            let text =
                format!("Solution:\n{}\nThis matches the puzzle: {quote}", spaced(LEETCODE_SOLVED));
            assert_eq!(answer(&text).as_deref(), Ok(LEETCODE_SOLVED), "{text}");
        }
    }
}

#[test]
fn tags_may_touch_the_grid_and_what_is_outside_them_does_not_count() {
    for form in forms(LEETCODE_SOLVED) {
        let text = format!("<think>{0}</think><answer>{form}</answer> At first I had {0}", wrong());
        assert_eq!(answer(&text).as_deref(), Ok(LEETCODE_SOLVED), "{text}");
    }
}

#[test]
fn a_few_rows_before_the_answer_are_scratch_work() {
    let scratch = rows(LEETCODE_SOLVED, " ")[..2].join("\n");
    for between in ["\n\nFinal:\n", "\n\n", "\nFinal: "] {
        let text = format!("So far:\n{scratch}{between}{}", spaced(LEETCODE_SOLVED));
        assert_eq!(answer(&text).as_deref(), Ok(LEETCODE_SOLVED), "{text}");
    }
}

#[test]
fn columns_that_are_listed_as_a_check_are_no_answer() {
    let column = |c: usize| LEETCODE_SOLVED.chars().skip(c).step_by(9).collect::<String>();
    let check: String = (0..9).map(|c| format!("Column {}: {}\n", c + 1, column(c))).collect();
    assert_eq!(answer(&format!("{LEETCODE_SOLVED}\n{check}")).as_deref(), Ok(LEETCODE_SOLVED));
}

#[test]
fn scratch_work_never_stands_in_for_a_damaged_answer() {
    let damaged = [
        LEETCODE_SOLVED[1..].to_owned(),
        rows(LEETCODE_SOLVED, " ")[1..].join("\n"),
        spaced(LEETCODE_SOLVED).replacen(" 4", "", 1),
    ];
    for (last, cause) in damaged.iter().zip(["80 cells", "8 rows", "row 1 has 8 cells"]) {
        let error = answer(&format!("Maybe {LEETCODE_SOLVED}. My answer:\n{last}")).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_response_with_only_the_puzzle_has_made_no_progress() {
    assert_eq!(answer(&format!("I cannot solve {LEETCODE}, sorry.")).as_deref(), Ok(LEETCODE));
}

#[test]
fn small_and_large_answers_are_found_too() {
    let small = puzzle("...31...2......4")
        .read_attempt("Try 4213134224313142. No:\n4 2 1 3\n1 3 4 2\n2 4 3 1\n3 1 2 4.");
    assert_eq!(small.unwrap().to_string(), "4213134224313124");

    let empty = puzzle(&format!("1{}", ".".repeat(255)));
    let solved = ninefold::Solver::new().solve(&empty).solution().unwrap().clone();
    let row = |row: &[u8]| row.iter().map(u8::to_string).collect::<Vec<_>>().join(" ");
    let numbers = solved.values().chunks(16).map(row).collect::<Vec<_>>().join("\n");
    for form in [solved.to_string(), numbers] {
        assert_eq!(
            empty.read_attempt(&format!("So far 1 2 3\n\nThus <b>{form}</b>")).unwrap(),
            solved
        );
    }
}

#[test]
fn tags_that_are_only_mentioned_hide_nothing() {
    let mention = "I must use <answer>...</answer> tags.";
    let tagged = format!("<answer>{LEETCODE_SOLVED}</answer> Not {}.", wrong());
    for text in [format!("{mention}\n{}", spaced(LEETCODE_SOLVED)), format!("{tagged} {mention}")] {
        assert_eq!(answer(&text).as_deref(), Ok(LEETCODE_SOLVED));
    }
}

#[test]
fn a_list_that_verifies_the_answer_is_not_the_answer() {
    let columns: String = (0..81).map(|i| &LEETCODE_SOLVED[i % 9 * 9 + i / 9..][..1]).collect();
    for list in [columns, "123456789".repeat(9)] {
        let text = format!("{}\nLet me make sure:\n{}", spaced(LEETCODE_SOLVED), spaced(&list));
        assert_eq!(answer(&text).as_deref(), Ok(LEETCODE_SOLVED));
    }
}
