//! Bad input: what is said of it, and what it must not cost.

use super::*;

#[test]
fn a_bad_record_costs_only_itself() {
    let grid = joined(LEETCODE, ".", "");
    let (whole, short) = (grid.join("\n"), grid[..8].join("\n"));
    let object = format!("{{\"puzzle\": \"{LEETCODE}\"}}");
    let list = format!("[{}]", wrapped("0", ",", "[", "]", ","));
    check(&[
        (
            format!("{LEETCODE}\n{} 3\n{INKALA}", &LEETCODE[1..]),
            &[LEETCODE, "line 2, column 1: the line has 80 cells, not 81", INKALA],
        ),
        (
            format!("{LEETCODE}\noops\n12345\n{}\n{INKALA}", &LEETCODE[..16]),
            &[LEETCODE, "'oops' is not", "5 cells", "16 cells, not 81", INKALA],
        ),
        (format!("{}\n{INKALA}", ".".repeat(63) + "1"), &["64 cells, not 81", INKALA]),
        (format!("{LEETCODE} {INKALA}"), &["two different puzzles"]),
        (LEETCODE.replace("195", "l95"), &["line 1, column 13: 'l' is neither"]),
        (LEETCODE.replace("195", "\x1b95"), &["'\\u{1b}' is neither"]),
        (
            format!("{short}\n\n{whole}"),
            &["line 1, column 1: the grid has 8 rows, not 9", LEETCODE],
        ),
        (format!("{}\n\n{whole}", grid[..6].join("\n")), &["6 rows", LEETCODE]),
        (format!("{short}\n{whole}"), &["17 rows"]),
        (format!("{whole}\n{}", grid[0]), &["10 rows"]),
        (
            format!("{}\n{whole}", whole.replace("8...6...3", "8...6..3")),
            &["line 4, column 1: row 4 has 8 cells, not 9", LEETCODE],
        ),
        (whole.replace("8...6...3", "8...b...3"), &["line 4, column 5: 'b'"]),
        (
            joined(LEETCODE, "0", ",").join("\n").replace("8,0,0,0,6", "8,0,0,6"),
            &["row 4 has 8 cells"],
        ),
        (joined(LEETCODE, "0", " ").join("\n").replace("8 0 0 0 6", "8 0 0 0 61"), &["'61'"]),
        (
            format!(",,,,,,,,\n{}\n,,,,,,,,", joined(LEETCODE, "", ",")[..8].join("\n")),
            &["unclear"],
        ),
        (
            format!("{}\n{object}\n{{\"id\": 3}}\n{object}", &object[..40]),
            &["quotation mark", LEETCODE, "no puzzle", LEETCODE],
        ),
        (format!("{}\n{list}", &list[..100]), &["never closed", LEETCODE]),
        (
            format!("[{list}, null, {}, {list}]", list.replacen("5,", "", 1)),
            &[LEETCODE, "'null'", "row 1 has 8 cells", LEETCODE],
        ),
        (list.replacen('5', "265", 1), &["'265'"]),
        (
            format!("id,puzzle\n1,\"{LEETCODE}\n2,{INKALA}\n3,\n4,\"{LEETCODE}\""),
            &["quotation mark", INKALA, "nothing in column", LEETCODE],
        ),
        ("quizzes;solutions\n5,30070E+80;x\n".into(), &["import it as text"]),
        (
            format!("quizzes,solutions\n530070000600195{},x\n", "0".repeat(66)),
            &["import it as text"],
        ),
        ("Just a title\n".into(), &["no puzzle was found"]),
    ]);
}

#[test]
fn nothing_stands_in_for_a_damaged_puzzle_or_hides_a_second() {
    let (short, solved) = (&LEETCODE[1..], LEETCODE_SOLVED);
    check(&[
        (
            format!("{LEETCODE},{solved}\n{short},{solved}\n5.3E+80,{solved}\n,{solved}"),
            &[LEETCODE, "80 cells", "import it as text", "empty"],
        ),
        (format!("{{\"a\":\"{short}\",\"b\":\"{solved}\"}}"), &["80 cells"]),
        (
            format!("{{'easy': '{LEETCODE}', 'note': 'two', 'hard': {{'puzzle': '{INKALA}'}}}}"),
            &[LEETCODE, INKALA],
        ),
        (format!("{{'easy': ['{LEETCODE}'], 'hard': '{INKALA}'}}"), &[LEETCODE, INKALA]),
        (
            format!("{}\n#2 {INKALA}\n# {INKALA}", LEETCODE.replace('.', "o")),
            &["column 3: 'o'", INKALA],
        ),
        (
            format!("1,2,3,4,5,6,7,8,9\n{}", joined(LEETCODE, "0", ",")[..8].join("\n")),
            &["8 rows, not 9"],
        ),
    ]);
}

#[test]
fn limits_refuse_one_record_and_endless_input_ends() {
    let long = "1".repeat(2 << 20);
    let object = format!("{{\"puzzle\": \"{LEETCODE}\"}}");
    check(&[
        (format!("{long}\n{LEETCODE}"), &["1 MiB", LEETCODE]),
        (format!("id,puzzle\n1,{INKALA}\n2,{long}\n3,{LEETCODE}"), &[INKALA, "1 MiB", LEETCODE]),
        (format!("{{\"puzzle\": \"{long}\"}}\n{object}"), &["1 MiB", LEETCODE]),
        (
            format!("[{object},{}{},{object}]", "[".repeat(40), "]".repeat(40)),
            &[LEETCODE, "deeper than the limit of 32", LEETCODE],
        ),
        (format!("<opensudoku>{}", "<a>".repeat(40)), &["deeper"]),
        (
            format!("{LEETCODE}\n{}\n{INKALA}", "\0\x01\x02\x03\x04junk\n".repeat(3))
                .replace(LEETCODE, &format!("{LEETCODE}\n").repeat(3)),
            &[LEETCODE, LEETCODE, LEETCODE, "binary", INKALA],
        ),
    ]);
    for byte in [b'1', b'[', b' '] {
        let found: Vec<_> = Reader::new(std::io::repeat(byte)).collect();
        assert!(matches!(found[..], [Ok(_), Err(ReadError::Endless(1))]), "{found:?}");
    }
    assert!(matches!(
        Reader::new(std::io::repeat(0)).collect::<Vec<_>>()[..],
        [Err(ReadError::NotText)]
    ));

    let items = format!("\"{LEETCODE}\",").repeat(30_000);
    let array = Reader::new(b"[".chain(items.as_bytes()).chain(&b"]"[..]));
    assert_eq!(
        array.filter(|record| record.as_ref().is_ok_and(|record| record.puzzle().is_ok())).count(),
        30_000
    );
}

#[test]
fn a_bad_record_is_neither_dropped_nor_replaced() {
    let grid = |blank, between| joined(LEETCODE, blank, between).join("\n");
    for (blank, between) in [("O", ""), ("o", " "), ("@", ""), ("~", "")] {
        let text =
            format!("Grid 1\n{0}\nGrid 2\n{1}\nGrid 3\n{0}", grid(".", ""), grid(blank, between));
        check(&[(text, &[LEETCODE, "neither a blank nor a digit", LEETCODE])]);
    }
    let short = &LEETCODE[1..];
    check(&[
        (
            format!("x,y\n{short},{LEETCODE_SOLVED}\n{LEETCODE},{LEETCODE_SOLVED}"),
            &["80 cells", LEETCODE],
        ),
        (
            format!("mine,solution\n,{LEETCODE_SOLVED}\n{LEETCODE},{LEETCODE_SOLVED}"),
            &["nothing in column", LEETCODE],
        ),
        (format!("id,solution\n1,{LEETCODE_SOLVED}"), &[LEETCODE_SOLVED]),
        (
            format!(
                r#"{{"prompt":"Please solve this one: {short}","completion":"{LEETCODE_SOLVED}"}}"#
            ),
            &["80 cells"],
        ),
        (format!("q\n{LEETCODE}\n\"\"\n{LEETCODE}"), &[LEETCODE, "line 3", LEETCODE]),
        (format!("puzzle\n{LEETCODE}\n\"\"\n{LEETCODE}"), &[LEETCODE, "line 3", LEETCODE]),
        (format!("0,1,2,3,4,5,6,7,8\n{}", joined(LEETCODE, "0", ",")[1..].join("\n")), &["8 rows"]),
    ]);
}
