//! The forms that a puzzle comes in.

use super::*;

#[test]
fn lines() {
    let zeros = LEETCODE.replace('.', "0");
    all_give_leetcode(&[
        joined(LEETCODE, ".", "").join(" "),
        joined(LEETCODE, "0", "").join("/"),
        boxed('.', "", " ").join(" | "),
        joined(LEETCODE, "0", ",").join(","),
        joined(LEETCODE, "", ",").join(","),
        joined(LEETCODE, "0", " ").join(" "),
        LEETCODE.replace('.', " "),
        LEETCODE.replace('.', "·").replace('5', "５"),
        format!("Puzzle #12: {LEETCODE} (rated 1.2, see http://example.org/a)"),
        format!("17,\"{zeros}\",{LEETCODE_SOLVED}"),
        format!("{LEETCODE_SOLVED};{LEETCODE}"),
        format!("```text\n{LEETCODE}\n```"),
        format!("1234567890123456 {LEETCODE}"),
        format!("https://example.org/play#p={LEETCODE}&level=3"),
        format!("{LEETCODE}\n\u{1a}"),
    ]);
}

#[test]
fn frames_and_sheets() {
    let framed = |rows: Vec<String>, left: &str, right: &str, rule: &str| {
        format!(
            "{rule}\n{}\n{rule}\n",
            banded(rows.iter().map(|row| format!("{left}{row}{right}")).collect(), rule)
        )
    };
    let labelled = |gap: &str| {
        rows(LEETCODE, String::from, |i, cells| {
            format!("{}{gap}{}", (b'A' + i as u8) as char, cells.join(" "))
        })
        .join("\n")
    };
    let sheet = joined(LEETCODE, "", ",");
    all_give_leetcode(&[
        banded(boxed('.', " ", "  "), ""),
        banded(boxed('0', "", "!"), "---!---!---"),
        banded(joined(LEETCODE, "-", ""), "---------"),
        framed(joined(LEETCODE, "-", ""), "", "", "---------"),
        framed(boxed('_', " ", " ║ "), "║ ", " ║", "╠═══════╬═══════╬═══════╣"),
        framed(boxed('.', " ", " * "), "* ", " *", "*************************"),
        framed(boxed('.', " ", " : "), ": ", " :", "========================="),
        framed(boxed(' ', "", "|"), "|", "|", "+---+---+---+"),
        banded(
            boxed(' ', " ", " | ").iter().map(|row| row.trim_end().to_owned()).collect(),
            "------+-------+------",
        ),
        joined(LEETCODE, " ", "").iter().map(|row| row.trim_end()).collect::<Vec<_>>().join("\n"),
        wrapped(" ", " | ", "| ", " |", "\n+---+---+---+---+---+---+---+---+---+\n"),
        format!(
            "{}|\n{}|\n{}",
            "|   ".repeat(9),
            "|---".repeat(9),
            wrapped(" ", " | ", "| ", " |", "\n")
        ),
        format!("    1 2 3 4 5 6 7 8 9\n{}", labelled(" | ")),
        format!("2026-12-25\n{}", joined(LEETCODE, ".", "").join("\n")),
        format!("2026\n{}\n118", joined(LEETCODE, "0", "").join("\n")),
        format!("No. 123456\n{}\nLevel 3", joined(LEETCODE, "0", "").join("\n\n")),
        wrapped("0", ", ", "[", "]", "\n"),
        wrapped("None", ", ", "  [", "],", "\n"),
        sheet.iter().map(|row| row.trim_end_matches(',')).collect::<Vec<_>>().join("\n"),
        format!("My puzzle,,,,,,,,\n,,,,,,,,\n{}\n,,,,,,,,\n,,,,,,,,\n", sheet.join("\n")),
        format!(",,,,,,,,,,\n{}", wrapped("", ",", ",", ",", "\n")),
        wrapped("", "\";\"", "\"", "\"", "\r\n"),
        format!(
            ",0,1,2,3,4,5,6,7,8\n{}",
            joined(LEETCODE, "0", ",")
                .iter()
                .enumerate()
                .map(|(i, row)| format!("{i},{row}\n"))
                .collect::<String>()
        ),
        rows(
            LEETCODE,
            |c| if c == '.' { String::new() } else { format!("{c}.0") },
            |_, cells| cells.join(","),
        )
        .join("\n"),
        format!(
            "{}\n\nSolution:\n{}",
            joined(LEETCODE, ".", "").join("\n"),
            joined(LEETCODE_SOLVED, "", "").join("\n")
        ),
    ]);
}

#[test]
fn literals() {
    let nested = |blank, open, close| wrapped(blank, ", ", open, close, ",\n    ");
    let some = rows(
        LEETCODE,
        |c| if c == '.' { "None".into() } else { format!("Some({c})") },
        |_, cells| format!("[{}]", cells.join(", ")),
    );
    let solved = joined(LEETCODE_SOLVED, "", ",").join("],[");
    all_give_leetcode(&[
        format!("grid = np.array([{}], dtype=np.int8)", nested("0", "[", "]")),
        format!("[{}]", wrapped("0", " ", "[", "]", "\n ")),
        format!(
            "class A {{\n  int[][] board = new int[][] {{\n{}\n}};\n}}",
            nested("0", "new int[]{", "}")
        ),
        format!("let board: [[u8; 9]; 9] = [ // 9 rows\n{}\n];", nested("0", "[", "] /* 1 */")),
        format!("let board = vec![{}];", nested("0", "vec![", "]")),
        format!("let board = [{}];", some.join(",\n")),
        format!("board := [9][9]int{{\n{},\n}}", nested("0", "{", "}")),
        format!("val board = arrayOf(\n{}\n)", nested("0", "intArrayOf(", ")")),
        format!("({})", nested("None", "(", ")")),
        format!("M = [{}];", joined(LEETCODE, "0", " ").join(";\n")),
        format!("x <- c({})", joined(LEETCODE, "NA", ", ").join(", ")),
        format!("[{}]", wrapped(".", "”,“", "[“", "”]", ",")),
        format!("['{}']", joined(LEETCODE, ".", "").join("', '")),
        format!(
            "{{\"level\": 3, \"tags\": [{{\"a\": 1}}], \"solution\": [[{solved}]], \"Board\": [{}]}}",
            nested("0", "[", "]")
        ),
        format!(
            "{{\n \"data\": {{\"grids\": [{{\"value\": [{}], \"solution\": [[{solved}]]}}]}}\n}}",
            nested("0", "[", "]")
        ),
        format!(
            "Input: board = [{}]\nOutput: [[{solved}]]\nExplanation: as shown",
            nested("0", "[", "]")
        ),
        format!(
            "<?xml version='1.0'?>\n<!-- 9 > 3 -->\n<opensudoku><folder name='a&gt;b'><game\n data='{LEETCODE}' /></folder></opensudoku>"
        ),
    ]);
}

#[test]
fn data_sets() {
    let grid = joined(LEETCODE, "0", " ").join("\n");
    all_give_leetcode(&[
        format!("Export of 25 Dec\n\nID;Answer;QUESTION\n;;\n1;{LEETCODE_SOLVED};{LEETCODE}\n;;\n"),
        format!("sep=,\na,b,c\n\"x,\"\"y\"\"\",{LEETCODE_SOLVED}, {LEETCODE}\n"),
        format!("puzzle,note\n\"{grid}\",\"two\nlines\"\n"),
        format!("puzzle\tgrid\n1\t{LEETCODE}\n"),
        format!("| id | puzzle |\n|---|---|\n| 1 | {LEETCODE} |\n"),
        format!("puzzle\n{LEETCODE}\n"),
    ]);
    let two = format!("a,b\n{LEETCODE},{INKALA}\n");
    assert_eq!(results(Reader::from_text(&two).column("B")), [INKALA]);
    assert_eq!(results(Reader::from_text(&two[4..]).column("2")), [INKALA]);
    assert_eq!(
        results(Reader::from_text(&two).column("c")),
        ["there is no column 'c'; the columns are a, b"]
    );
}

#[test]
fn lists_labels_and_rarer_languages() {
    let suffixed = |suffix: &str, between: &str| {
        rows(
            &LEETCODE.replace('.', "0"),
            |c| format!("{c}{suffix}"),
            |_, cells| cells.join(between),
        )
    };
    all_give_leetcode(&[
        wrapped("0", ", ", "- [", "]", "\n"),
        wrapped(".", " ", "Row 1: ", "", "\n"),
        suffixed(".000000000000000000e+00", " ").join("\n"),
        format!("vec![[{}]]", suffixed("u8", ", ").join("], [")),
        format!("rbind({})", wrapped("0", ",", "c(", ")", ",")),
        format!("problem(1, [{}]).", wrapped("_", ",", "[", "]", ",")),
        format!("[|{}|]", wrapped("0", "; ", "[|", "|]", "; ")),
    ]);
}

#[test]
fn web_pages_latex_and_lisp() {
    let cells = |blank, open: &str, close: &str| {
        wrapped(blank, &format!("{close}{open}"), &format!("<tr>{open}"), close, "</tr>\n")
    };
    let table = format!("<table class=\"grid\">{}</table>", cells("&nbsp;", "<td>", "</td>"));
    all_give_leetcode(&[
        table.clone(),
        format!("<TABLE><tr><th>A<th>B{}</TABLE>", cells("", "<td>", "")),
        format!(
            "<!DOCTYPE html>\n<html><head><meta charset=utf-8></head><body><p>No. 12<br>\n\
             <table><tr><td>Home<td>Play</table><table>{}</table></body></html>",
            cells("", "<td><input size=\"1\" value=\"", "\"></td>")
        ),
        format!(
            "\\begin{{tabular}}{{|c|c|c||c|c|c||c|c|c|}}\n\\hline\n{}\n\\end{{tabular}}",
            wrapped(" ", " & ", "", " \\\\ \\hline", "\n")
        ),
        banded(
            rows(LEETCODE, |c| c.to_string().replace('.', "~"), |_, r| r.join("&") + "\\\\"),
            "\\hline",
        ),
        format!("\\begin{{sudoku}}\n{}\n\\end{{sudoku}}", wrapped(" ", "|", "|", "|.", "\n")),
        format!("#2A({})", wrapped("0", " ", "(", ")", "\n    ")),
        format!("#({})", wrapped("0", " ", "#(", ")", "\n  ")),
    ]);
    check(&[(
        format!("{}\n{table}", table.replacen("<td>5</td>", "", 1)),
        &["line 1, column 1: in this table, row 1 has 8 cells", LEETCODE],
    )]);
}

#[test]
fn other_sizes() {
    let small = "...31...2......4";
    check(&[
        (
            format!("{small}\n{small}\n...31...2.....4\n{small}\tnote"),
            &[small, small, "15 cells, not 16", small],
        ),
        (format!("{small}\n").repeat(16), &[small; 16]),
        (format!("[\"{small}\", \"{small}\"]"), &[small, small]),
        ("0 0 0 3\n1 0 0 0\n2 0 0 0\n0 0 0 4".into(), &[small]),
    ]);
    let tall = "1.|..|..\n..|2.|..\n..|..|3.\n--+--+--\n.4|..|..\n..|.5|..\n..|..|.6";
    assert_eq!(puzzle(tall).shape(), Shape::new(3, 2).unwrap());
    let forced = Reader::from_text(tall).shape(Shape::new(2, 3).unwrap()).only_record().unwrap();
    assert_eq!(forced.puzzle().unwrap().shape(), Shape::new(2, 3).unwrap());
    assert!(
        results(Reader::from_text(LEETCODE).format(Format::Rows))[0]
            .contains("not in the rows format")
    );
}

#[test]
fn a_players_state_is_kept_apart_from_the_givens() {
    let state = joined(&LEETCODE.replacen('.', "1", 1), ".", "").join("\n");
    let sdk =
        format!("#DMonday\n[Puzzle]\n{}\n[State]\n{state}\n", joined(LEETCODE, ".", "").join("\n"));
    let code = |(i, c): (usize, char)| match (i, c) {
        (2, _) => "0a".to_owned(),
        (3, _) => "1e".to_owned(),
        (_, '.') => "00".to_owned(),
        _ => format!("0{c}"),
    };
    let link = format!(
        "https://www.sudokuwiki.org/sudoku.htm?bd=S9B{}",
        LEETCODE.chars().enumerate().map(code).collect::<String>()
    );
    let library = format!(":0000:x:{}:214:::", LEETCODE.replacen('.', "+1", 1));
    for text in [&sdk, &link, &library] {
        let found = puzzle(text);
        assert_eq!(found.givens().to_string(), LEETCODE);
        assert_eq!(found.entries().unwrap().to_string(), format!("..1{}", ".".repeat(78)));
        assert_eq!(
            found.candidates().get(Cell::new(0, 3)).to_string(),
            if text == &sdk { "26" } else { "6" }
        );
    }
    assert_eq!(Reader::from_text(&sdk).only_record().unwrap().title(), Some("Monday"));
}

#[test]
fn encodings() {
    let text = format!("{} # café\r{INKALA}\r", LEETCODE.replace('.', "·"));
    let utf16 = |mark: &str, order: fn(u16) -> [u8; 2]| {
        format!("{mark}{text}").encode_utf16().flat_map(order).collect::<Vec<u8>>()
    };
    let windows: Vec<u8> = text.chars().map(|c| c as u8).collect();
    let unmarked = utf16("", u16::to_le_bytes);
    for (bytes, name) in [
        (&utf16("\u{feff}", u16::to_le_bytes), ""),
        (&utf16("\u{feff}", u16::to_be_bytes), "windows-1251"),
        (&format!("\u{feff}{text}").into_bytes(), "windows-1251"),
        (&unmarked, "utf-16le"),
        (&windows, "windows-1252"),
    ] {
        let reader = || Reader::new(&bytes[..]).encoding(name.parse().ok());
        assert_eq!(results(reader()), [LEETCODE, INKALA]);
        assert_eq!(reader().next().unwrap().unwrap().comment(), Some("café"));
    }
    assert!(results(Reader::new(&unmarked[..]))[0].contains("without a byte-order mark"));
    let found = results(Reader::new(&windows[..]));
    assert!(found[0].contains("cannot be decoded") && found[1] == INKALA, "{found:?}");
}

#[test]
fn code_and_markup_around_cells() {
    let table = |cell: &str| {
        let cell = |c: char| {
            format!(
                "<td>{}",
                if c == '.' { String::new() } else { cell.replace('#', &c.to_string()) }
            )
        };
        format!(
            "<table>{}</table>",
            rows(LEETCODE, cell, |_, row| format!("<tr>{}", row.concat())).concat()
        )
    };
    let bold = |c: char| if c == '.' { " ".into() } else { format!("**{c}**") };
    all_give_leetcode(&[
        format!("grid = \"\"\"{}\n\"\"\"", joined(LEETCODE, "0", "").join("\n")),
        format!("String s = {};", wrapped("0", "", "\"", "\"", " +\n")),
        rows(LEETCODE, bold, |_, row| format!("| {} |", row.join(" | "))).join("\n"),
        format!("Solve {}.", LEETCODE.replace('.', "0")),
        table("<input class=a value=\"#\">"),
        table("<input value=#>"),
        table("<img src=#.gif alt=#>"),
    ]);
    check(&[(table("<img src=#.gif>"), &["no digits as text"])]);
}

#[test]
fn a_link_from_our_page_keeps_its_boxes() {
    let link = format!("https://example.org/#p=1.....2.{}&box=3x2", ".".repeat(28));
    assert_eq!(link.parse::<ninefold::Puzzle>().unwrap().shape(), Shape::new(3, 2).unwrap());
}
