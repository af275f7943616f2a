//! Builds a small killer from its cages, solves it, and writes a link that opens in SudokuPad.
//!
//!     cargo run -p ninefold --example killer

use ninefold::format::{Format, Record};
use ninefold::rules::Cage;
use ninefold::{Cell, Grid, Puzzle, Rule, Shape, Solver};

/// Rows and columns count from 0.
fn cage(sum: u32, cells: &[(usize, usize)]) -> Rule {
    let cells: Vec<Cell> = cells.iter().map(|&(row, column)| Cell::new(row, column)).collect();
    Cage::new(cells, sum).into()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let cages = [
        cage(3, &[(0, 0), (1, 0)]),
        cage(8, &[(0, 1), (0, 2), (0, 3)]),
        cage(7, &[(1, 1), (1, 2)]),
        cage(7, &[(1, 3), (2, 3), (3, 3)]),
        cage(6, &[(2, 0), (2, 1), (2, 2)]),
        cage(9, &[(3, 0), (3, 1), (3, 2)]),
    ];
    let killer = Puzzle::new(Grid::new(Shape::new(2, 2)?)).with_rules(cages)?;
    println!("{}", Solver::new().solve(&killer).result()?);

    let record = Record::new(killer);
    print!("{}", Format::Grid.write(&record));
    print!("{}", Format::SudokuPad.write(&record));
    Ok(())
}
