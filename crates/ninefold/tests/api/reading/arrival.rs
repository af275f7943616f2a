//! What is read depends neither on when bytes arrive, nor on what is kept for the output.

use super::*;
use ninefold::Puzzle;
use ninefold::format::Encoding;
use proptest::prelude::*;

/// Gives its bytes in pieces of these lengths, over and over.
struct Pieces<'a, Lengths>(&'a [u8], Lengths);

impl<Lengths: Iterator<Item = usize>> Read for Pieces<'_, Lengths> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let len = self.1.next().unwrap().min(buffer.len());
        self.0.read(&mut buffer[..len])
    }
}

fn large_grid() -> String {
    let first_row = "1...2...3...4...";
    format!("{first_row}\n.5...6...7...8..\n..9...A...B...C.\n{}", "................\n".repeat(13))
}

/// Pieces of files, which mean one thing alone and may mean another together.
fn parts() -> Vec<String> {
    let grid = |line| joined(line, ".", "").join("\n");
    let framed = |line: &str| Format::Grid.write(&Record::new(puzzle(line)));
    vec![
        LEETCODE.into(),
        INKALA.into(),
        format!("#7 {INKALA} café"),
        LEETCODE[..64].into(),
        ".".repeat(63) + "1",
        "...31...2......4".into(),
        format!("Solution: {LEETCODE_SOLVED}"),
        format!("Solution:\n{}", grid(LEETCODE_SOLVED)),
        grid(LEETCODE),
        grid(INKALA)[..30].into(),
        framed(LEETCODE),
        Format::Marks.write(&Record::new(puzzle(LEETCODE))),
        large_grid(),
        format!("id,puzzle,note\n1,{LEETCODE},\"a\nb\"\n2,{INKALA},c"),
        format!(r#"{{"puzzle": "{INKALA}", "level": 3}}"#),
        format!("[{}]", wrapped("0", ",", "[", "]", ",\n")),
        format!(
            "<puzzles><puzzle><![CDATA[{INKALA}]]></puzzle>\n<game data=\"{LEETCODE}/>\n</puzzles>"
        ),
        format!("<table>{}</table>", wrapped("", "<td>", "<tr><td>", "", "\n")),
        "Grid 12".into(),
        "# a remark".into(),
        "3".into(),
        "I021".into(),
        "\0\x01\x02\x03\x04\x05".into(),
        String::new(),
    ]
}

fn any_file() -> impl Strategy<Value = Vec<u8>> {
    let parts = prop::collection::vec(prop::sample::select(parts()), 1..6);
    (parts, "\n|\r\n|\r", 0..4).prop_map(|(parts, ending, encoding)| {
        let text = parts.join("\n").replace('\n', &ending) + &ending;
        match encoding {
            0 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            1 => text.chars().map(|c| u8::try_from(c).unwrap_or(b'|')).collect(),
            _ => text.into_bytes(),
        }
    })
}

fn records(reader: Reader) -> Vec<Result<Record, String>> {
    reader.map(|record| record.map_err(|error| error.to_string())).collect()
}

fn puzzles(reader: Reader) -> Vec<(u64, Option<Puzzle>)> {
    reader.flatten().map(|record| (record.line(), record.into_puzzle().ok())).collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn pauses_change_nothing(file in any_file(), lengths in prop::collection::vec(1..100usize, 1..5)) {
        let slow = Reader::new(Pieces(&file, lengths.into_iter().cycle()));
        prop_assert_eq!(records(slow), records(Reader::new(&file[..])));
    }

    #[test]
    fn a_pause_after_each_line_changes_nothing(file in any_file()) {
        let lengths = file.split_inclusive(|&byte| byte == b'\n').map(<[u8]>::len);
        let slow = Reader::new(Pieces(&file, lengths.chain(std::iter::repeat(99))));
        prop_assert_eq!(records(slow), records(Reader::new(&file[..])));
    }

    #[test]
    fn the_puzzles_are_the_same_without_their_text(file in any_file()) {
        let bare = Reader::new(&file[..]).keep_notes(false);
        prop_assert_eq!(puzzles(bare), puzzles(Reader::new(&file[..])));
    }
}

#[test]
fn a_pause_after_its_first_row_does_not_make_a_large_grid_small() {
    let text = large_grid();
    let found = results(Reader::new(Pieces(text.as_bytes(), std::iter::repeat(17))));
    assert_eq!(found, [text.replace('\n', "")]);
}

#[test]
fn a_labelled_solution_is_no_second_puzzle() {
    let text = format!("{INKALA}\n{LEETCODE}\nThe solution: {LEETCODE_SOLVED}\n");
    assert_eq!(results(Reader::new(text.as_bytes()).keep_notes(false)), [INKALA, LEETCODE]);
}

#[test]
fn a_named_encoding_is_used() {
    let bytes = [LEETCODE.as_bytes(), b" \xd1\xf3\xe4\xee\xea\xf3"].concat();
    let encoding: Encoding = "windows-1251".parse().unwrap();
    let record = Reader::new(&bytes[..]).encoding(encoding).only_record().unwrap();
    assert_eq!(record.comment(), Some("Судоку"));
}

#[test]
fn an_unknown_encoding_is_refused_by_name() {
    assert!("klingon".parse::<Encoding>().unwrap_err().to_string().contains("'klingon'"));
}

#[test]
fn gzip_may_have_several_members_and_zeros_after_them() {
    let member = |line: &str| {
        let text = format!("{line}\n");
        let mut bytes = Vec::new();
        let mut encoder =
            flate2::read::GzEncoder::new(text.as_bytes(), flate2::Compression::fast());
        encoder.read_to_end(&mut bytes).unwrap();
        bytes
    };
    let file = [member(LEETCODE), member(INKALA), vec![0; 700]].concat();
    assert_eq!(results(Reader::new(&file[..])), [LEETCODE, INKALA]);
}
