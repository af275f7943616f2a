//! Gives a hint by degrees, and then the steps of the whole path that are more than singles.
//!
//!     cargo run -p ninefold --example hint

use ninefold::{HintLevel, Puzzle, Solver};

const PUZZLE: &str =
    "..598..4........696.....1..54....91.3..6.9..42...3....4.3..8......1.47.6....93...";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let puzzle: Puzzle = PUZZLE.parse()?;
    let solver = Solver::new();

    let hint = solver.hint(&puzzle)?;
    for &level in HintLevel::ALL {
        println!("{level}: {}", hint.text(level));
    }

    println!("\nThe puzzle is {}.", solver.level_of(&puzzle)?);
    let explanation = solver.explain(&puzzle)?;
    for step in explanation.steps().iter().filter(|step| !step.technique().is_single()) {
        println!("{}: {}", step.technique(), step.text());
    }
    Ok(())
}
