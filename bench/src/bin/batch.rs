//! Prints the seconds that `Solver::solve_values` takes on the raw 9×9 values on standard input.

use anyhow::{Result, ensure};
use ninefold::{Shape, Solver, Status};
use std::io::Read;
use std::time::Instant;

fn main() -> Result<()> {
    let mut puzzles = Vec::new();
    std::io::stdin().read_to_end(&mut puzzles)?;
    // Ones, not zeros, so that the pages are touched before the clock starts.
    let mut solutions = vec![1; puzzles.len()];
    let started = Instant::now();
    let statuses = Solver::new().solve_values(Shape::CLASSIC, &puzzles, &mut solutions)?;
    println!("{}", started.elapsed().as_secs_f64());
    ensure!(statuses.iter().all(|&status| status == Status::Unique), "not every puzzle is unique");
    Ok(())
}
