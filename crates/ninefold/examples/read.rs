//! Reads a file in any format, and gives the status of each puzzle in it.
//!
//!     cargo run -p ninefold --example read examples/newspaper.txt

use ninefold::Solver;
use ninefold::format::Reader;
use std::fs::File;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args_os().nth(1).ok_or("name a file of puzzles")?;
    let solver = Solver::new();
    for record in Reader::new(File::open(path)?) {
        // A file that cannot be read ends the loop. A bad record costs only itself.
        let record = record?;
        match record.puzzle() {
            Ok(puzzle) => println!("line {}: {}", record.line(), solver.solve(puzzle).status()),
            Err(error) => eprintln!("{error}"),
        }
    }
    Ok(())
}
