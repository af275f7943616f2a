use super::{Figure, layout, pdf, svg};
use crate::format::{Telling, printable};
use crate::named::named_enum;
use std::collections::BTreeSet;

named_enum! {
    /// The size of a book's pages.
    #[derive(Default)]
    Paper as "paper" {
        /// 210 × 297 mm.
        #[default]
        A4 = "a4",
        /// 8.5 × 11 inches.
        Letter = "letter",
    }
}

/// Why a book cannot be made as asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BookError {
    /// The number is not 1, 2, 4 or 6.
    #[error("a page holds 1, 2, 4 or 6 puzzles, not {0}")]
    PerPage(usize),
    /// The title has a character that PDF's standard fonts lack.
    #[error("the title cannot be printed: the PDF's font has only Western European characters, and lacks '{}'", printable(&.0.to_string()))]
    Unprintable(char),
    /// The title is longer than fits a page.
    #[error("the title has more than {0} characters")]
    LongTitle(usize),
}

/// Boards to print: as a PDF with numbers, levels and an answer section, or as one SVG sheet.
///
/// ```
/// use ninefold::render::{Book, Figure};
/// use ninefold::{Recipe, Solver};
///
/// let (solver, mut book) = (Solver::new(), Book::new().title("Café puzzles").per_page(2));
/// for puzzle in solver.generate(&Recipe::new(1), 0..4)? {
///     let (answer, level) = (solver.solve(&puzzle).result()?.clone(), solver.rate(&puzzle)?.level());
///     book.add(Figure::new(puzzle).answer(answer).level(level));
/// }
/// assert!(book.to_pdf()?.starts_with(b"%PDF-"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Book {
    pub(super) title: Option<String>,
    pub(super) paper: Paper,
    pub(super) per_page: usize,
    pub(super) figures: Vec<Figure>,
}

impl Default for Book {
    fn default() -> Self {
        Self { title: None, paper: Paper::A4, per_page: 4, figures: Vec::new() }
    }
}

impl Book {
    const LONGEST_TITLE: usize = 120;

    /// An empty A4 book with four puzzles a page.
    pub fn new() -> Self {
        Self::default()
    }

    /// The title, which heads every page. A book of more than a few pages also gets a title page.
    #[must_use]
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// The size of the pages.
    #[must_use]
    pub fn paper(self, paper: Paper) -> Self {
        Self { paper, ..self }
    }

    /// The puzzles on a page: 1, 2, 4 or 6. A page takes fewer if their rules need the room.
    #[must_use]
    pub fn per_page(self, per_page: usize) -> Self {
        Self { per_page, ..self }
    }

    /// Adds a board at the end.
    pub fn add(&mut self, figure: Figure) {
        self.figures.push(figure);
    }

    /// The book. Even an empty one is checked, so this can be asked before the work of filling it.
    pub fn to_pdf(&self) -> Result<Vec<u8>, BookError> {
        let title = self.title.as_deref().unwrap_or("Sudoku");
        if title.chars().count() > Self::LONGEST_TITLE {
            return Err(BookError::LongTitle(Self::LONGEST_TITLE));
        }
        if let Some(missing) = title.chars().find(|&c| pdf::encode(c).is_none()) {
            return Err(BookError::Unprintable(missing));
        }
        Ok(pdf::write(title, &layout::pages(self, title)?))
    }

    /// The characters of the puzzles' own text that the PDF's font lacks, each once. The PDF gives
    /// their numbers in their place, as `[U+2265]`.
    pub fn missing_characters(&self) -> Vec<char> {
        let mut missing = BTreeSet::new();
        for figure in &self.figures {
            let Telling { sentences, unapplied } = Telling::of(&figure.puzzle.rules());
            let characters = sentences.iter().chain(&unapplied).flat_map(|text| text.chars());
            missing.extend(characters.filter(|&c| pdf::encode(c).is_none()));
        }
        missing.into_iter().collect()
    }

    /// All the boards on one sheet, with their captions and without answers.
    pub fn to_svg(&self) -> String {
        svg::write(self.title.as_deref().unwrap_or("Sudoku"), &layout::sheet(self))
    }
}
