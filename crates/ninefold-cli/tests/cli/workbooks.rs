//! `.xlsx` and `.ods` files, which the tests put together from their XML.

use crate::support::*;
use std::io::{Cursor, Write};

type Sheet = Vec<Vec<String>>;

fn zipped(files: &[(String, String)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A short value that parses is a number, as it is when typed into a sheet.
fn is_number(value: &str) -> bool {
    value.len() < 12 && value.parse::<f64>().is_ok()
}

fn xlsx(sheets: &[Sheet]) -> Vec<u8> {
    let cell = |row: usize, column: u8, value: &str| {
        let name = format!("{}{row}", char::from(b'A' + column));
        match value {
            "" => String::new(),
            _ if is_number(value) => format!(r#"<c r="{name}"><v>{value}</v></c>"#),
            _ => format!(r#"<c r="{name}" t="inlineStr"><is><t>{value}</t></is></c>"#),
        }
    };
    let row = |(number, values): (usize, &Vec<String>)| {
        let cells: String =
            (0..).zip(values).map(|(column, value)| cell(number, column, value)).collect();
        format!(r#"<row r="{number}">{cells}</row>"#)
    };
    let mut files = Vec::new();
    let mut names = String::new();
    let mut links = String::new();
    for (n, sheet) in (1..).zip(sheets) {
        let rows: String = (1..).zip(sheet).map(row).collect();
        files.push((
            format!("xl/worksheets/{n}.xml"),
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ));
        names += &format!(r#"<sheet name="Sheet{n}" sheetId="{n}" r:id="r{n}"/>"#);
        links += &format!(
            r#"<Relationship Id="r{n}" Type="{RELATIONS}/worksheet" Target="worksheets/{n}.xml"/>"#
        );
    }
    let root = format!(
        r#"<Relationship Id="r" Type="{RELATIONS}/officeDocument" Target="xl/workbook.xml"/>"#
    );
    files.push(("_rels/.rels".into(), format!("<Relationships>{root}</Relationships>")));
    files.push((
        "xl/workbook.xml".into(),
        format!(r#"<workbook xmlns:r="{RELATIONS}"><sheets>{names}</sheets></workbook>"#),
    ));
    files.push((
        "xl/_rels/workbook.xml.rels".into(),
        format!("<Relationships>{links}</Relationships>"),
    ));
    zipped(&files)
}

const RELATIONS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

fn ods(sheet: &Sheet) -> Vec<u8> {
    let cell = |value: &String| match value.as_str() {
        "" => "<table:table-cell/>".to_owned(),
        _ if is_number(value) => {
            format!(r#"<table:table-cell office:value-type="float" office:value="{value}"/>"#)
        }
        _ => format!(
            r#"<table:table-cell office:value-type="string"><text:p>{value}</text:p></table:table-cell>"#
        ),
    };
    let row = |row: &Vec<String>| {
        format!("<table:table-row>{}</table:table-row>", row.iter().map(cell).collect::<String>())
    };
    let rows: String = sheet.iter().map(row).collect();
    zipped(&[
        ("mimetype".into(), "application/vnd.oasis.opendocument.spreadsheet".into()),
        ("META-INF/manifest.xml".into(), "<manifest:manifest/>".into()),
        (
            "content.xml".into(),
            format!(
                r#"<office:document-content><table:table table:name="A">{rows}</table:table></office:document-content>"#
            ),
        ),
    ])
}

fn sheet(csv: &str) -> Sheet {
    csv.lines().map(|line| line.split(',').map(String::from).collect()).collect()
}

fn grid(line: &str) -> Sheet {
    let cells: Vec<String> = line.chars().map(|c| c.to_string().replace('.', "")).collect();
    cells.chunks(9).map(<[String]>::to_vec).collect()
}

#[test]
fn a_sheet_may_be_one_grid() {
    assert_eq!(run("solve", xlsx(&[grid(LEETCODE)])).lines(), [SOLVED]);
    assert_eq!(run("solve", ods(&grid(LEETCODE))).lines(), [SOLVED]);
}

#[test]
fn a_grid_may_have_a_title_and_margins() {
    let indented = grid(LEETCODE).into_iter().map(|row| [vec![String::new(); 2], row].concat());
    let titled = [sheet("Monday\n\n"), indented.collect()].concat();
    assert_eq!(run("solve", xlsx(&[titled])).lines(), [SOLVED]);
}

#[test]
fn a_grids_first_and_last_rows_and_columns_may_be_empty() {
    let is_edge = |i: usize| [0, 8].contains(&(i / 9)) || [0, 8].contains(&(i % 9));
    let line: String =
        SOLVED.chars().enumerate().map(|(i, c)| if is_edge(i) { '.' } else { c }).collect();
    assert_eq!(run("convert", xlsx(&[grid(&line)])).lines(), [line]);
}

#[test]
fn a_sheet_may_be_a_data_set() {
    let table = sheet(&format!("id,quiz,level\n7,{LEETCODE},1.5\n8,{INKALA},"));
    for file in [ods(&table), xlsx(&[table])] {
        assert_eq!(
            run("convert --to csv", file).out,
            format!("id,quiz,level\n7,{LEETCODE},1.5\n8,{INKALA},\n")
        );
    }
}

#[test]
fn every_sheet_is_read_and_a_fault_names_its_sheet_and_row() {
    let read =
        run("convert", xlsx(&[grid(INKALA), sheet(&format!("quiz,n\n{LEETCODE},1\n5.3E+80,2"))]));
    assert_eq!(read.lines(), [INKALA, LEETCODE, "-\tmalformed"]);
    assert!(
        read.err.contains("line 3, column 1: in sheet 'Sheet2'")
            && read.err.contains("import it as text"),
        "{}",
        read.err
    );
}

#[test]
fn another_zip_and_a_cut_workbook_get_one_message() {
    let whole = xlsx(&[grid(LEETCODE)]);
    for file in [zipped(&[("a.txt".into(), LEETCODE.into())]), whole[..whole.len() / 2].to_vec()] {
        let refused = run("solve", file);
        assert!(refused.code == 2 && refused.err.contains("a zip archive"), "{refused:?}");
    }
}

#[test]
fn a_sheet_may_have_grids_above_or_beside_each_other() {
    let (first, second) = (grid(LEETCODE), grid(SOLVED));
    let stacked = [first.clone(), vec![Vec::new()], second.clone()].concat();
    let beside =
        first.into_iter().zip(second).map(|(a, b)| [a, vec![String::new(); 2], b].concat());
    for sheet in [stacked, beside.collect()] {
        assert_eq!(run("convert", xlsx(&[sheet])).lines(), [LEETCODE, SOLVED]);
    }
}

/// The grid with its corner at C4.
fn away_from_a1(line: &str) -> Sheet {
    let indented = grid(line).into_iter().map(|row| [vec![String::new(); 2], row].concat());
    [vec![Vec::new(); 3], indented.collect()].concat()
}

fn with_note(line: &str, note: &str) -> Sheet {
    let mut sheet = grid(line);
    sheet[2].extend([String::new(), note.to_owned()]);
    sheet
}

#[test]
fn a_grid_away_from_a1_may_have_an_empty_first_row() {
    let line = format!(".........{}", &LEETCODE[9..]);
    assert_eq!(run("convert", xlsx(&[away_from_a1(&line)])).lines(), [line]);
}

#[test]
fn a_grid_away_from_a1_may_have_an_empty_last_row() {
    let line = format!("{}.........", &LEETCODE[..72]);
    assert_eq!(run("convert", ods(&away_from_a1(&line))).lines(), [line]);
}

#[test]
fn a_grid_that_could_lie_in_two_places_is_refused() {
    // A digit a row, all different, clashes nowhere.
    let rows =
        ".........,1.......9,.2.......,..3......,...4.....,....5....,.....6...,......7..,.......8.";
    assert_eq!(run("convert", xlsx(&[away_from_a1(&rows.replace(',', ""))])).code, 2);
}

#[test]
fn a_grid_may_have_a_note_beside_it() {
    for line in [LEETCODE.to_owned(), LEETCODE.replace('.', "0")] {
        let read = run("convert", xlsx(&[with_note(&line, "from Monday's paper")]));
        assert_eq!((read.code, read.lines()), (0, vec![LEETCODE]), "{read:?}");
    }
}

#[test]
fn dropping_a_note_beside_a_grid_gets_a_warning() {
    let read = run("convert", xlsx(&[with_note(LEETCODE, "from Monday's paper")]));
    assert!(read.err.contains("warning"), "{read:?}");
}

#[test]
fn a_puzzle_beside_a_grid_is_no_note() {
    assert_ne!(run("convert", xlsx(&[with_note(LEETCODE, INKALA)])).lines(), [LEETCODE]);
}
