//! Any bytes, with any options. The reader must end without a panic, give the same puzzles however
//! the bytes arrive, and write only text that is safe for a terminal. Whatever it reads must come
//! back the same from JSON, and a variant must read back from each format that takes it. The bytes
//! are tried as a formula and as a pattern too.
#![no_main]

use ninefold::format::{Format, ReadError, Reader, Record};
use ninefold::rules::{Formula, GridRule, Pattern, Rule};
use ninefold::{Cell, Grid, Puzzle, Shape, Shuffle, Solver};
use std::io::{self, Read};

const LINKS: [&str; 3] = [
    "https://f-puzzles.com/?load=",
    "https://sudokupad.app/scl",
    "https://sudokumaker.app/?puzzle=",
];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    // The last byte picks the options, so that any sample file is a good seed.
    let choice = usize::from(data.last().copied().unwrap_or(0));
    let records: Vec<Record> = with_options(Reader::new(data), choice).flatten().collect();
    records.iter().for_each(check_writing);

    let trickle = Trickle { data, most: 1 + data.len() % 97 };
    let again: Vec<Record> =
        with_options(Reader::new(trickle), choice).keep_notes(false).flatten().collect();
    // How much of a damaged gzip stream comes out before its error depends on the pieces.
    let is_damaged = || Reader::new(data).any(|record| matches!(record, Err(ReadError::Io(_))));
    assert!(puzzles(&records) == puzzles(&again) || is_damaged(), "{records:?}\n{again:?}");

    // Chance alone would never get through the packing of a link.
    if let Some(site) = LINKS.get(choice % 8).filter(|_| choice >= 224) {
        let json = String::from_utf8_lossy(&data[..data.len() - 1]);
        let link = format!("{site}{}", lz_str::compress_to_base64(&*json));
        Reader::from_text(&link).flatten().for_each(|record| check_writing(&record));
    }

    check_own_rules(&String::from_utf8_lossy(data));

    let _ = Puzzle::new(Grid::new(Shape::CLASSIC)).read_attempt(&String::from_utf8_lossy(data));
});

/// The text as a formula and as a pattern. The search and the checker must agree on a grid.
fn check_own_rules(text: &str) {
    let line: Vec<Cell> = (0..4).map(|index| Cell::new(index, index)).collect();
    let rules = [
        Formula::new(text, Vec::new()).map(Rule::from),
        Formula::new(text, line.clone()).map(Rule::from),
        Pattern::new(text, line).map(Rule::from),
    ];
    let grid: Grid = "1234341221434321".parse().expect("it is a grid");
    for rule in rules.into_iter().flatten() {
        let Ok(puzzle) = Puzzle::new(grid.clone()).with_rules([rule]) else { continue };
        let has_solution = Solver::new().count(&puzzle, 0).solutions() == 1;
        assert_eq!(has_solution, puzzle.rules().violations(&grid).is_empty(), "{text}");
        check_variant(&puzzle);
    }
}

fn with_options(reader: Reader<'_>, choice: usize) -> Reader<'_> {
    let reader = reader.complete(true);
    match choice / 32 {
        4 => reader.format(Format::ALL.get(choice % 32).copied()),
        5 => reader.shape(Shape::with_side(choice % 32)),
        6 => reader.column((choice % 4).to_string()),
        7 => reader.rules(GridRule::ALL.get(choice % 32 / 4).copied()),
        _ => reader,
    }
}

fn puzzles(records: &[Record]) -> Vec<(u64, Option<&Puzzle>)> {
    records.iter().map(|record| (record.line(), record.puzzle().ok())).collect()
}

fn check_writing(record: &Record) {
    for format in Format::ALL {
        // A CSV field keeps its line breaks as they were.
        let text = format.write(record).replace("\r\n", "\n");
        assert!(!text.contains(|c: char| c.is_control() && !"\n\t".contains(c)), "{text:?}");
    }
    match record.puzzle() {
        Ok(puzzle) if puzzle.is_variant() => check_variant(puzzle),
        Ok(puzzle) if puzzle.shape().side() <= 9 => {
            assert_eq!(Format::Json.write(record).parse::<Puzzle>().as_ref(), Ok(puzzle));
            let shuffle = Shuffle::new(puzzle.shape(), 1, 0, 0);
            let shuffled = record.shuffled(&shuffle, &mut Vec::new());
            assert_eq!(shuffled.is_ok(), puzzle.shape().is_ordinary(), "{puzzle:?}");
        }
        Ok(_) => {}
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
}

fn check_variant(puzzle: &Puzzle) {
    let record = Record::new(puzzle.clone());
    assert_eq!(Format::Json.write(&record).parse::<Puzzle>().as_ref(), Ok(puzzle));
    for format in [Format::Iss, Format::SudokuPad] {
        if format.check(puzzle).is_ok() {
            let text = format.write(&record);
            assert!(text.parse::<Puzzle>().is_ok(), "{text}");
        }
    }
}

/// A pipe that gives a few bytes at a time.
struct Trickle<'a> {
    data: &'a [u8],
    most: usize,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = buffer.len().min(self.most);
        self.data.read(&mut buffer[..len])
    }
}
