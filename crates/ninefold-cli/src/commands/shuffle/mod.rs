use crate::args::{Common, seed_or_random};
use crate::page::Page;
use crate::pipeline::{self, Batch, Command, Plan};
use anyhow::Result;
use ninefold::format::{Format, Reader, Record};
use ninefold::{Shape, Shuffle};

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  ninefold shuffle train.csv --copies 10 --seed 1 -o augmented.csv"
)]
pub struct Args {
    /// How many of each puzzle
    #[arg(long, value_name = "N", default_value_t = 1)]
    copies: u64,
    /// Makes the run repeatable [default: a random one, which is printed]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    common: Common,
}

struct Shuffler {
    copies: u64,
    seed: u64,
}

pub fn run(args: &Args) -> Result<u8> {
    pipeline::run(&Shuffler { copies: args.copies, seed: seed_or_random(args.seed) }, &args.common)
}

impl Command for Shuffler {
    fn plan(&self) -> Plan {
        Plan::of_puzzles(&[])
    }

    fn work(&self, batch: &Batch, page: &mut Page) {
        for (index, record) in (batch.first_index..).zip(&batch.records) {
            page.for_each_puzzle(std::slice::from_ref(record), |page, record, puzzle| {
                for copy in 0..self.copies {
                    let shuffle = Shuffle::new(puzzle.shape(), self.seed, index, copy);
                    let moved =
                        record.clone().map_fields(|text| move_grid(text, &shuffle, puzzle.shape()));
                    page.puzzle(&moved.with_puzzle(shuffle.puzzle(puzzle)?));
                    page.write_if_large();
                }
                Ok(())
            });
        }
    }
}

/// Moves a field that is a grid, and any grid among the words of a comment.
fn move_grid(text: &str, shuffle: &Shuffle, shape: Shape) -> Option<String> {
    if text.len() < shape.cell_count() {
        return None;
    }
    let moved =
        |text: &str| Some(Record::new(shuffle.puzzle(&Reader::field(text, shape).ok()?).ok()?));
    let is_separator = |c: char| c.is_whitespace() || ",;\"".contains(c);
    if text.split(is_separator).all(|word| word.len() != shape.cell_count()) {
        let format =
            if text.trim_start().starts_with('[') { Format::LeetCode } else { Format::Line };
        return Some(format.write(&moved(text)?).trim_end().to_owned());
    }
    let move_word = |piece: &str| {
        let word = piece.trim_end_matches(is_separator);
        let grid = moved(word).filter(|_| word.len() == shape.cell_count());
        grid.map_or(piece.to_owned(), |grid| {
            Format::Line.write(&grid).trim_end().to_owned() + &piece[word.len()..]
        })
    };
    Some(text.split_inclusive(is_separator).map(move_word).collect())
}
