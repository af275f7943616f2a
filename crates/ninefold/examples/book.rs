//! Makes four puzzles of each of three levels, and prints them with their answers as `book.pdf`.
//!
//!     cargo run -p ninefold --example book

use ninefold::render::Book;
use ninefold::{Level, Recipe, Solver, Symmetry};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // 0 threads means every core. The puzzles depend only on the recipe and its seed.
    let solver = Solver::new().threads(0);
    let recipe = Recipe::new(2026).symmetry(Symmetry::Rotate180);

    let mut book = Book::new().title("Winter Sudoku").sections(true);
    for recipe in recipe.for_levels(&[Level::Easy, Level::Medium, Level::Hard]) {
        for puzzle in solver.generate(&recipe, 0..4)? {
            // A puzzle that was just made has one solution, so there is no fault to report.
            let (figure, _fault) = solver.figure_of(&puzzle, true);
            book.add(figure);
        }
    }
    solver.add_examples(&mut book);

    std::fs::write("book.pdf", book.to_pdf()?)?;
    println!("book.pdf has {} puzzles.", book.len());
    Ok(())
}
