//! Output as SVG or PDF.

use crate::args::one_of;
use anyhow::Result;
use ninefold::render::{Book, Figure, Paper};
use ninefold::{Puzzle, Solver};

#[derive(Clone, Copy, PartialEq)]
pub enum Picture {
    Svg,
    Pdf,
}

impl Picture {
    pub const BOTH: &[Self] = &[Self::Svg, Self::Pdf];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            Self::Pdf => "pdf",
        }
    }

    pub fn render(self, book: &Book) -> Result<Vec<u8>> {
        Ok(match self {
            Self::Svg => book.to_svg().into_bytes(),
            Self::Pdf => book.to_pdf()?,
        })
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Printing (svg and pdf)")]
pub struct PrintArgs {
    /// The title of the book
    #[arg(long)]
    title: Option<String>,
    /// The size of the pages
    #[arg(long, default_value = "a4", ignore_case = true, value_parser = one_of(Paper::ALL, Paper::name))]
    paper: Paper,
    /// The puzzles on a page: 1, 2, 4 or 6
    #[arg(long, value_name = "N", default_value_t = 4)]
    per_page: usize,
    /// Leave out the answer section
    #[arg(long)]
    no_answers: bool,
}

impl PrintArgs {
    pub fn book(&self) -> Book {
        self.title.iter().fold(Book::new().paper(self.paper).per_page(self.per_page), Book::title)
    }

    /// A puzzle with its level and its answer, or without them and with the reason.
    pub fn figure(&self, solver: &Solver, puzzle: &Puzzle) -> (Figure, Option<ninefold::Error>) {
        let figure = Figure::new(puzzle.clone());
        match solver.solve(puzzle).result() {
            Err(error) => (figure, Some(error)),
            Ok(solution) => {
                let figure = if self.no_answers { figure } else { figure.answer(solution.clone()) };
                (solver.level_of(puzzle).into_iter().fold(figure, Figure::level), None)
            }
        }
    }
}
