use crate::support::*;
use ninefold::format::{CsvColumns, Format, Reader, Record};
use ninefold::{Alphabet, DigitSet, Grid, Puzzle, Shape};
use proptest::prelude::*;

fn document(format: Format, records: &[Record]) -> String {
    let header = if format == Format::Csv {
        CsvColumns::new(&records[0], &[]).header()
    } else {
        format.header().into()
    };
    header
        + &records
            .iter()
            .map(|record| format.write(record))
            .collect::<Vec<_>>()
            .join(format.separator())
        + format.footer()
}

fn read(reader: Reader) -> Vec<Result<Puzzle, String>> {
    reader
        .map(|record| record.map_err(|e| e.to_string())?.into_puzzle().map_err(|e| e.to_string()))
        .collect()
}

/// Hands over its bytes a few at a time.
struct Trickle<'a>(&'a [u8], usize);

impl std::io::Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let len = self.1.min(buffer.len());
        self.0.read(&mut buffer[..len])
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn every_format_reads_back(grids in any_shape(25).prop_flat_map(|shape| prop::collection::vec(partial_grid(shape, 10..101), 1..4)), piece in 1..300usize) {
        let records: Vec<Record> = grids.iter().map(|grid| Record::new(grid.clone().into())).collect();
        for &format in Format::ALL.iter().filter(|format| format.keeps(&grids[0].clone().into())) {
            let text = document(format, &records);
            for reader in [Reader::from_text(&text), Reader::from_text(&text).format(format), Reader::new(Trickle(text.as_bytes(), piece))] {
                let found = read(reader);
                prop_assert_eq!(found.len(), grids.len(), "{}\n{}{:?}", format, text, found);
                for (found, grid) in found.into_iter().zip(&grids) {
                    let found = found.map_err(|error| TestCaseError::fail(format!("{format}: {error}\n{text}")))?;
                    if matches!(format, Format::Marks | Format::Sukaku) {
                        // A cell with one candidate looks just like a given.
                        prop_assert_eq!(Format::Sukaku.write(&Record::new(found)), Format::Sukaku.write(&Record::new(grid.clone().into())));
                    } else {
                        prop_assert_eq!(found.givens(), grid, "{}\n{}", format, text);
                    }
                }
            }
        }
    }

    #[test]
    fn pencil_marks_read_back(grid in partial_grid(Shape::CLASSIC, 0..40), bits in prop::collection::vec(0..512u32, 81)) {
        let marks: Vec<DigitSet> = bits.iter().map(|&bits| DigitSet::from_bits(bits | 0b100100001)).collect();
        let record = Record::new(Puzzle::new(grid).with_sukaku(&marks).unwrap());
        let count = |puzzle: &Puzzle| ninefold::Solver::new().count(puzzle, 20).solutions();
        for format in [Format::Marks, Format::Sukaku, Format::Json, Format::Csv] {
            let found = puzzle(&document(format, std::slice::from_ref(&record)));
            prop_assert_eq!(count(&found), count(record.puzzle().unwrap()));
            prop_assert!(format != Format::Json || &found == record.puzzle().unwrap());
        }
    }

    #[test]
    fn titles_and_comments_stay_text(title in "['=+@-]{0,2}[a-z<>&\"',;é\t ]{0,12}[a-z]", comment in "[a-z\n\"]{0,9}[a-z]") {
        let record = Record::new(puzzle(LEETCODE)).with_title(&title).with_comment(&comment);
        for format in [Format::Json, Format::Csv, Format::OpenSudoku] {
            let found = Reader::from_text(&document(format, std::slice::from_ref(&record))).only_record().unwrap();
            prop_assert_eq!((found.title(), found.comment()), (Some(&*title), Some(&*comment)), "{}", format);
        }
        let row = Format::Csv.write(&record);
        prop_assert!(!row[83..].strip_prefix('"').unwrap_or(&row[83..]).starts_with(['=', '+', '-', '@', '\t']));
    }

    /// A trailing space sends a line to the general reader.
    #[test]
    fn the_fast_path_equals_the_general_reader(lines in prop::collection::vec("[.0-9]{81}|[.0-9]{79,83}|[.0-9]{40}[ -~][.0-9]{40}", 1..8), ending in "\n|\r\n|\r") {
        let text = |padding: &str| [LEETCODE.to_owned()].iter().chain(&lines).map(|line| format!("{line}{padding}{ending}")).collect::<String>();
        let records = |text: String| Reader::from_text(&text).map(|record| record.unwrap()).map(|r| (r.line(), r.into_puzzle().ok())).collect::<Vec<_>>();
        prop_assert_eq!(records(text("")), records(text(" ")));
        prop_assert_eq!(records(text("")).len(), lines.len() + 1);
    }

    #[test]
    fn bare_values_equal_records(rows in prop::collection::vec("[.0-9]{81}|[.0-9]{80}|\"[.0-9]{81}\"|[1-9]{15}0{66}", 1..20), is_table: bool, piece in 50..400usize) {
        let (header, before, after) = if is_table { ("id,puzzle,note\r\n", "7,", ",x") } else { ("", "", "") };
        let text = rows.iter().fold(header.to_owned(), |text, row| format!("{text}{before}{row}{after}\r\n"));
        let describe = |record: Record| (record.line(), record.puzzle().ok().map(|puzzle| puzzle.givens().values().to_vec()));
        let (mut reader, mut found) = (Reader::new(Trickle(text.as_bytes(), piece)), Vec::new());
        loop {
            let mut values = Vec::new();
            let lines = reader.read_values(&mut values, 3);
            found.extend(lines.zip(values.chunks(81).map(|values| Some(values.to_vec()))));
            let Some(Ok(record)) = reader.next() else { break };
            found.push(describe(record));
        }
        prop_assert_eq!(found, Reader::from_text(&text).flatten().map(describe).collect::<Vec<_>>());
    }

    /// Three parts are out at a time, as with three workers.
    #[test]
    fn parts_of_a_file_equal_records(runs in prop::collection::vec((1..700usize, "[.0-9]{81}", "\n|\r\n", "|# title\n|\n|[.0-9]{80}\n|r1c1 r1c2 = 3\n"), 1..5), part_len in 1..300usize, mark in "|\u{feff}") {
        let run = |(count, line, ending, after): &(usize, String, String, String)| format!("{line}{ending}").repeat(*count) + after;
        let text = mark + &runs.iter().map(run).collect::<String>();
        let describe = |record: Record| (record.line(), record.puzzle().ok().filter(|puzzle| !puzzle.has_rules()).map(|puzzle| puzzle.givens().values().to_vec()));
        let expected: Vec<_> = Reader::from_text(&text).flatten().map(describe).collect();

        let (mut reader, mut found) = (reader_of_file(text), Vec::new());
        loop {
            let (mut values, before) = (Vec::new(), found.len());
            let parts: Vec<_> = (0..3).filter_map(|_| reader.claim_part(part_len)).collect();
            for mut part in parts {
                part.read(&mut Vec::new(), &mut values);
                let lines = reader.accept_part(&part, &mut values);
                prop_assert_eq!(lines.clone().count() * 81, values.len());
                found.extend(lines.zip(values.chunks(81).map(|values| Some(values.to_vec()))));
            }
            values.clear();
            if found.len() == before {
                let lines = reader.read_values(&mut values, 400);
                found.extend(lines.zip(values.chunks(81).map(|values| Some(values.to_vec()))));
            }
            if found.len() == before {
                let Some(Ok(record)) = reader.next() else { break };
                found.push(describe(record));
            }
        }
        prop_assert_eq!(found, expected);
    }

    #[test]
    fn noise_never_panics(pieces in prop::collection::vec("[0-9.]{1,20}|[\n,;\t|\\[\\]{}\"' +:<>#-]{1,4}|puzzle|\n|é|[A-G]{3}", 0..120)) {
        let text = pieces.concat();
        prop_assert!(read(Reader::from_text(&text)).len() <= text.len() + 1);
    }
}

fn reader_of_file(text: String) -> Reader<'static> {
    Reader::from_file(move |buffer, offset| {
        let mut rest = text.as_bytes().get(offset as usize..).unwrap_or_default();
        std::io::Read::read(&mut rest, buffer)
    })
}

#[test]
fn a_long_run_of_plain_lines_is_handed_out_in_parts_of_its_own_file() {
    let started = || {
        let mut reader = reader_of_file(format!("{LEETCODE}\n").repeat(2000));
        reader.read_batch(&mut Vec::new(), 2).unwrap();
        assert!(reader.claim_part(100).is_none());
        let lines = reader.read_values(&mut Vec::new(), 2000);
        (reader, lines.end)
    };
    let ((mut reader, next), (mut other, _)) = (started(), started());
    let (mut part, mut values) = (reader.claim_part(100).unwrap(), Vec::new());
    part.read(&mut Vec::new(), &mut values);
    assert!(other.accept_part(&part, &mut values.clone()).is_empty());
    assert_eq!(reader.accept_part(&part, &mut values), next..next + 100);
}

#[test]
fn json_keeps_every_field_with_its_type() {
    let rewritten = |text: &str, results: &[(&str, String)]| {
        let json = Reader::from_text(text).only_record().unwrap().to_json(results);
        json.replace(LEETCODE, "P")
    };
    let fields = r#""rating":1.50,"tags":["a",{"b":null}],"seen":true,"by":null,"n":"3","more":{}"#;
    let once = rewritten(&format!(r#"{{"id":7,"puzzle":"{LEETCODE}",{fields}}}"#), &[]);
    assert_eq!(once, format!(r#"{{"line":1,"puzzle":"P","id":7,"fields":{{{fields}}}}}"#));
    assert_eq!(rewritten(&once.replace('P', LEETCODE), &[]), once);

    let table = format!("line,puzzle,marks,count\n4,{LEETCODE},B+,9");
    let counted = rewritten(&table, &[("count", "1".into())]);
    let kept = r#""line":"4","marks":"B+","count":"9""#;
    assert_eq!(counted, format!(r#"{{"line":2,"puzzle":"P","count":1,"fields":{{{kept}}}}}"#));
    assert_eq!(
        rewritten(&counted.replace('P', LEETCODE), &[]),
        format!(r#"{{"line":1,"puzzle":"P","fields":{{"ninefold_count":1,{kept}}}}}"#)
    );
}

/// Found by fuzzing: its sixteen dots passed for a rule.
#[test]
fn an_empty_small_grid_reads_back() {
    let empty = Puzzle::from(Grid::new(Shape::with_side(4).unwrap()));
    assert_eq!(puzzle(&Format::Json.write(&Record::new(empty.clone()))), empty);
}

#[test]
fn each_alphabet_is_detected_and_kept() {
    let empty = Grid::new(Shape::with_side(16).unwrap()).into();
    let solved = ninefold::Solver::new().solve(&empty).solution().unwrap().clone();
    let values: Vec<u8> =
        solved.values().iter().enumerate().map(|(i, &v)| if i % 5 == 3 { 0 } else { v }).collect();
    let partial = Grid::from_values(solved.shape(), &values).unwrap();
    for alphabet in [Alphabet::Standard, Alphabet::FromZero, Alphabet::Letters, Alphabet::Numbers] {
        for (grid, format) in [
            (&solved, Format::Grid),
            (&partial, Format::Grid),
            (&partial, Format::Rows),
            (&solved, Format::Line),
        ] {
            let text = format.write(&Record::new(grid.clone().with_alphabet(alphabet).into()));
            let found = puzzle(&text);
            assert_eq!(found.givens(), grid, "{text}");
            assert_eq!(format.write(&Record::new(found)), text);
        }
    }
    assert_eq!(puzzle(&partial.to_string().replace('.', "0")).givens(), &partial);
}
