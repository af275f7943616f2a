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
    let rows = |sheet: &Sheet| (1..).zip(sheet).map(row).collect::<String>();
    xlsx_of_rows(&sheets.iter().map(rows).collect::<Vec<_>>(), "")
}

/// Takes the XML of each sheet's rows, and of the workbook's settings.
fn xlsx_of_rows(sheets: &[String], settings: &str) -> Vec<u8> {
    let mut files = Vec::new();
    let mut names = String::new();
    let mut links = String::new();
    for (n, rows) in (1..).zip(sheets) {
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
        format!(r#"<workbook xmlns:r="{RELATIONS}"><sheets>{names}</sheets>{settings}</workbook>"#),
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
    ods_of_rows(&sheet.iter().map(row).collect::<String>())
}

fn ods_of_rows(rows: &str) -> Vec<u8> {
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

/// The XML of an `.xlsx` row, from the column and the text of each cell.
fn xlsx_row(number: u32, cells: &[(&str, &str)]) -> String {
    let cell = |&(column, text): &(&str, &str)| {
        format!(r#"<c r="{column}{number}" t="inlineStr"><is><t>{text}</t></is></c>"#)
    };
    format!(r#"<row r="{number}">{}</row>"#, cells.iter().map(cell).collect::<String>())
}

/// The XML of an `.ods` row with a block of equal cells.
fn ods_block(height: u64, width: u64, content: &str) -> String {
    let cell = format!(
        r#"<table:table-cell table:number-columns-repeated="{width}">{content}</table:table-cell>"#
    );
    format!(r#"<table:table-row table:number-rows-repeated="{height}">{cell}</table:table-row>"#)
}

#[test]
fn repeated_rows_are_read_and_repeated_emptiness_costs_nothing() {
    let puzzles = ods_block(3, 1, &format!("<text:p>{LEETCODE}</text:p>"));
    let rows = puzzles + &ods_block(1_048_000, 16_384, "");
    assert_eq!(run("solve", ods_of_rows(&rows)).lines(), [SOLVED; 3]);
}

#[test]
fn repeats_beyond_a_limit_are_refused() {
    let short = "<text:p>x</text:p>";
    let long = r#"<text:p>x<text:s text:c="900000"/></text:p>"#;
    for (rows, limit) in [
        (ods_block(1_048_574, 90, short), "20 million filled cells"),
        (ods_block(u64::MAX, u64::MAX, short), "20 million filled cells"),
        (ods_block(1000, 1, long), "512 MiB as text"),
        (ods_block(u64::MAX, 1, "") + &ods_block(1, 1, short), "outside the sheet"),
    ] {
        let refused = run("solve", ods_of_rows(&rows));
        assert!(refused.code == 2 && refused.err.contains(limit), "{refused:?}");
    }
}

#[test]
fn a_workbook_is_held_to_the_size_that_it_states() {
    let stating = |size: u32| {
        let mut file = xlsx(&[grid(LEETCODE)]);
        // The sheet is the first entry of the directory, which has the unpacked size at this offset.
        let entry = file.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
        file[entry + 24..][..4].copy_from_slice(&size.to_le_bytes());
        run("solve", file)
    };
    assert!(stating(600 << 20).err.contains("512 MiB when unpacked"));
    assert!(stating(100).err.contains("damaged"));
}

#[test]
fn a_note_in_a_far_cell_is_only_a_note() {
    let table = xlsx_row(1, &[("A", "puzzle")]) + &xlsx_row(2, &[("A", LEETCODE)]);
    let cells = |(number, row): (u32, Vec<String>)| {
        let columns = ["A", "B", "C", "D", "E", "F", "G", "H", "I"];
        xlsx_row(number, &Vec::from_iter(columns.into_iter().zip(row.iter().map(String::as_str))))
    };
    for rows in [table, (1..).zip(grid(LEETCODE)).map(cells).collect()] {
        let file = xlsx_of_rows(&[rows + &xlsx_row(1_048_576, &[("XFD", "x")])], "");
        let solved = run("solve", file);
        assert_eq!((solved.code, solved.lines()), (0, vec![SOLVED]), "{solved:?}");
    }
}

#[test]
fn a_far_column_of_a_data_set_is_a_column() {
    let header = xlsx_row(1, &[("A", "puzzle"), ("XFD", "note")]);
    let rows = xlsx_row(2, &[("A", LEETCODE)]) + &xlsx_row(3, &[("A", INKALA), ("XFD", "hard")]);
    let table = run("convert --to csv", xlsx_of_rows(&[header + &rows], "")).out;
    assert_eq!(table, format!("puzzle,note\n{LEETCODE},\n{INKALA},hard\n"));
}

#[test]
fn a_formula_without_a_value_is_named() {
    let in_xlsx = |cell: &str, settings| {
        xlsx_of_rows(&[format!(r#"<row r="2"><c r="AB2"><f>4*2</f>{cell}</c></row>"#)], settings)
    };
    let cells = r#"<table:table-cell table:number-columns-repeated="27"/><table:table-cell table:formula="of:=4*2"/>"#;
    for file in [
        in_xlsx("", ""),
        in_xlsx("<v/>", ""),
        in_xlsx("<v>0</v>", r#"<calcPr fullCalcOnLoad="1"/>"#),
        ods_of_rows(&format!("<table:table-row/><table:table-row>{cells}</table:table-row>")),
    ] {
        let refused = run("solve", file);
        assert!(refused.code == 2 && refused.err.contains("cell AB2 of sheet"), "{refused:?}");
        assert!(refused.err.contains("a formula with no stored value"), "{refused:?}");
    }
}

#[test]
fn a_formula_with_a_value_is_that_value() {
    let puzzle = format!(r#"<c r="A1" t="str"><f>C1</f><v>{LEETCODE}</v></c>"#);
    let empty = r#"<c r="B1" t="str"><f>""</f><v></v></c>"#;
    let file = xlsx_of_rows(&[format!(r#"<row r="1">{puzzle}{empty}</row>"#)], "");
    assert_eq!(run("solve", file).lines(), [SOLVED]);
}

#[test]
fn the_text_of_an_ods_cell_keeps_its_spaces_and_has_no_comment() {
    let comment = "<office:annotation><text:p>Hard?</text:p></office:annotation>";
    let text = r#"<text:p>a<text:s text:c="2"/><text:span>&amp; b</text:span></text:p>"#;
    let row = |first: &str, second: &str| {
        let cells =
            [first, second].map(|own| format!("<table:table-cell>{own}</table:table-cell>"));
        format!("<table:table-row>{}</table:table-row>", cells.concat())
    };
    let rows = row("<text:p>puzzle</text:p>", "<text:p>by</text:p>")
        + &row(&format!("{comment}<text:p>{LEETCODE}</text:p>"), text);
    let table = run("convert --to csv", ods_of_rows(&rows)).out;
    assert_eq!(table, format!("puzzle,by\n{LEETCODE},a  & b\n"));
}
