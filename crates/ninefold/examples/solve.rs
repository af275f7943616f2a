//! Solves the puzzle in the first argument, or else a well-known one.
//!
//!     cargo run -p ninefold --example solve

use ninefold::format::{Format, Record};
use ninefold::{Puzzle, Solver};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = std::env::args().nth(1).unwrap_or(PUZZLE.to_owned());
    let puzzle: Puzzle = text.parse()?;
    let outcome = Solver::new().solve(&puzzle);
    // This is an error unless there is exactly one solution.
    let solution = outcome.result()?;
    print!("{}", Format::Grid.write(&Record::new(solution.clone().into())));
    Ok(())
}
