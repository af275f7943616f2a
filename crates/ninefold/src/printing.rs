//! What a book shows of a puzzle. It is apart from `render`, which never solves.

use crate::puzzle::Puzzle;
use crate::render::Figure;
use crate::solve::Solver;
use crate::status::Error;

impl Solver {
    /// A puzzle's figure with its level, and its answer if that is wanted. A puzzle that cannot be
    /// solved gets neither, and comes with the reason.
    pub fn figure_of(&self, puzzle: &Puzzle, with_answer: bool) -> (Figure, Option<Error>) {
        let mut figure = Figure::new(puzzle.clone());
        match self.solve(puzzle).result() {
            Ok(solution) if with_answer => figure = figure.answer(solution.clone()),
            Ok(_) => {}
            Err(error) => return (figure, Some(error)),
        }
        if let Ok(level) = self.level_of(puzzle) {
            figure = figure.level(level);
        }
        (figure, None)
    }
}
