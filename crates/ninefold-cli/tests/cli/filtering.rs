use crate::support::*;

fn table(rows: &[&str]) -> String {
    let row = |&name: &&str| match name {
        "hard" => format!("hard,{INKALA},\"a, b\"\n"),
        "two" => format!("two,{TWO},\n"),
        "bad" => format!("bad,{},x\n", &LEETCODE[1..]),
        _ => format!("{name},{LEETCODE},007\n"),
    };
    format!("id,puzzle,note\n{}", rows.iter().map(row).collect::<String>())
}

#[test]
fn kept_rows_have_all_their_columns() {
    let kept = run("filter --status unique --to csv", table(&["hard", "two", "easy"]));
    assert_eq!((kept.out, kept.code), (table(&["hard", "easy"]), 0));
    assert_eq!(kept.err, "Kept 2 of 3.\n");
}

#[test]
fn sorting_keeps_equal_rows_in_their_order() {
    let names: Vec<String> = (0..900).map(|number| format!("easy{number}")).collect();
    let easy: Vec<&str> = names.iter().map(String::as_str).collect();
    let input = table(&[&["two"], &easy[..], &["hard"]].concat());
    let sorted = run("filter --sort clues --clues ..30 --status unique --to csv -j 3", input);
    assert_eq!(sorted.out, table(&[&["hard"], &easy[..]].concat()));
}

#[test]
fn a_row_that_is_no_puzzle_is_named_and_left_out() {
    for (options, code) in [("--clues 17..", 2), ("--status unique", 0)] {
        let kept = run(&format!("filter {options} --to csv"), table(&["easy", "bad"]));
        assert_eq!((&*kept.out, kept.code), (&*table(&["easy"]), code));
        assert!(kept.err.contains("line 3"), "{kept:?}");
    }
}

#[test]
fn the_rows_that_are_no_puzzles_can_be_picked() {
    let kept = run("filter --status malformed --to csv", table(&["easy", "bad"]));
    assert_eq!(kept.out, table(&["bad"]));
}

#[test]
fn a_table_with_no_row_left_keeps_its_header() {
    assert_eq!(run("filter --clues 17 --to csv", table(&["easy"])).out, table(&[]));
}
