//! Any bytes, with any options: the reader must end without a panic, its messages must be safe
//! for a terminal, and whatever it reads must come back the same from JSON.
#![no_main]

use ninefold::format::{Format, Reader};
use ninefold::{Puzzle, Shape};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    // The last byte picks the options, so that any sample file is a good seed.
    let choice = usize::from(data.last().copied().unwrap_or(0));
    let mut reader = Reader::new(data);
    match choice / 32 {
        4 => reader = reader.format(Format::ALL.get(choice % 32).copied()),
        5 => reader = reader.shape(Shape::with_side(choice % 32)),
        6 => reader = reader.column((choice % 4).to_string()),
        _ => {}
    }
    for record in reader.flatten() {
        let written: Vec<String> = Format::ALL.iter().map(|format| format.write(&record)).collect();
        assert!(!written.concat().contains(|c: char| c.is_control() && !"\n\t".contains(c)));
        match record.puzzle() {
            Ok(puzzle) if puzzle.shape().side() <= 9 => {
                assert_eq!(Format::Json.write(&record).parse::<Puzzle>().as_ref(), Ok(puzzle));
            }
            Ok(_) => {}
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
});
