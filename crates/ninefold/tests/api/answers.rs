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
    let damaged = [LEETCODE_SOLVED[1..].to_owned(), spaced(LEETCODE_SOLVED).replacen(" 4", "", 1)];
    for (last, cause) in damaged.iter().zip(["80 cells", "row 1 has 8 cells"]) {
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

#[test]
fn thinking_is_no_answer() {
    for form in [LEETCODE_SOLVED.to_owned(), spaced(LEETCODE_SOLVED), "r1c3=4".to_owned()] {
        for text in [
            format!("<think>{form}</think> I give up"),
            format!("<THINKING>\n{form}\n</THINKING>"),
            format!("<think>Hm.</think> Wait. <think>{form}</think> Sorry."),
            format!("<think>I will write <answer>{form}</answer></think> No."),
            format!("The template opened the tag. {form}\n</think>\nI give up"),
            format!("<think>This was cut off: {form}"),
            format!("[THINK]{form}[/THINK] No idea."),
            format!("Perhaps {form}. <answer>I give up</answer>"),
        ] {
            assert!(answer(&text).is_err(), "{text}");
        }
    }
}

#[test]
fn the_answer_after_thinking_counts() {
    for text in [
        format!("<think>{LEETCODE_SOLVED}</think> It is {}", wrong()),
        format!("{}\n<reasoning>{LEETCODE_SOLVED}</reasoning>", wrong()),
        format!("<think>{LEETCODE_SOLVED} <answer>{}</answer>", wrong()),
        format!("I need no `<think>` here. {}", wrong()),
    ] {
        assert_eq!(answer(&text), Ok(wrong()), "{text}");
    }
}

/// The puzzle with these rows of its solution, counted from 0.
fn with_rows(solved: &[usize]) -> String {
    let row =
        |row| &[LEETCODE, LEETCODE_SOLVED][usize::from(solved.contains(&row))][9 * row..][..9];
    (0..9).map(row).collect()
}

#[test]
fn rows_go_where_the_givens_put_them() {
    let all_but_one = (0..9).map(|missing| (0..9).filter(|&row| row != missing).collect());
    for kept in all_but_one.chain([vec![0, 1, 2], vec![3, 4, 7], vec![5]]) {
        let line: String = kept.iter().map(|row| &LEETCODE_SOLVED[9 * row..][..9]).collect();
        let list = format!("[[{}]]", rows(&line, ", ").join("], ["));
        for form in [spaced(&line), rows(&line, "").join("\n"), list, line] {
            for text in [format!("For {LEETCODE} I have:\n{form}\nThat is all."), form] {
                assert_eq!(answer(&text), Ok(with_rows(&kept)), "{text}");
            }
        }
    }
}

#[test]
fn a_labelled_row_goes_where_it_says_even_if_it_is_wrong() {
    let text = "Row 9 is 3 4 5 2 8 6 1 7 9.\nSo then, row 1: 987654321";
    assert_eq!(answer(text), Ok(format!("987654321{}", &with_rows(&[8])[9..])));
}

#[test]
fn a_short_answer_counts_before_whole_scratch_work() {
    let text = format!("Maybe {LEETCODE_SOLVED}. My answer:\n{}", spaced(&LEETCODE_SOLVED[9..]));
    assert_eq!(answer(&text), Ok(with_rows(&[1, 2, 3, 4, 5, 6, 7, 8])));
}

#[test]
fn a_list_of_moves_is_an_answer() {
    let forms = [
        "r{r}c{c}={d}",
        "R{r}C{c}: {d}",
        "- **r{r}c{c}** -> {d}",
        "Row {r}, column {c} is {d}.",
        "Place {d} at r{r}c{c}",
        "({r}, {c}) = {d}",
        "({r},{c},{d})",
        "{\"row\": {r}, \"col\": {c}, \"value\": {d}}",
    ];
    let blanks: Vec<usize> = LEETCODE.match_indices('.').map(|(index, _)| index).collect();
    let lines = forms.iter().chain(&["{r} {c} {d}"]).map(|form| (form, "\n"));
    for (form, between) in lines.chain(forms.iter().map(|form| (form, ", "))) {
        for (count, first) in [(51, 1), (51, 0), (27, 1), (3, 1)] {
            let write = |&index: &usize| {
                form.replace("{r}", &(index / 9 + first).to_string())
                    .replace("{c}", &(index % 9 + first).to_string())
                    .replace("{d}", &LEETCODE_SOLVED[index..=index])
            };
            let text = blanks[..count].iter().map(write).collect::<Vec<_>>().join(between);
            let end = blanks[count - 1] + 1;
            let expected = format!("{}{}", &LEETCODE_SOLVED[..end], &LEETCODE[end..]);
            assert_eq!(answer(&text), Ok(expected), "{text}");
        }
    }
}

#[test]
fn a_later_move_replaces_an_earlier_one() {
    assert_eq!(answer("r1c3=1. No, wait: r1c3=4"), Ok(LEETCODE.replacen('.', "4", 1)));
}

#[test]
fn talk_of_digits_is_no_move_and_no_row() {
    for text in [
        "r1c3 is not 1",
        "r1c3<>1",
        "r1c3 != 1",
        "r1c3 is 1 or 2",
        "r1c3: 1, 2, 4",
        "If r1c3=1 we are stuck",
        "There can be no 5 in r1c3",
        "Each row needs 1 2 3 4 5 6 7 8 9",
    ] {
        assert!(answer(text).is_err(), "{text}");
    }
}

#[test]
fn moves_beside_a_grid_are_scratch_work() {
    assert_eq!(answer(&format!("r1c3=4, so\n{}\nwith r1c3=4", wrong())), Ok(wrong()));
}
