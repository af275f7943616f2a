use super::pages::{self, Plan};
use super::shelf::Shelved;
use super::typesetter::Typesetter;
use super::{BookError, Figure, FontFile, Labels, Length, PageSize, Paper, pdf, sheet, svg};
use ninefold_core::format::Telling;
use ninefold_core::rules::Rules;
use std::collections::BTreeSet;
use std::io::{self, Write};

/// Boards to print: as a PDF with numbers, levels and an answer section, or as one SVG or PNG sheet.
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
    pub(super) page_size: PageSize,
    pub(super) gutter: Option<Length>,
    pub(super) per_page: Option<usize>,
    pub(super) answers_per_page: Option<usize>,
    pub(super) first_number: usize,
    pub(super) is_numbered: bool,
    pub(super) has_answers: bool,
    pub(super) has_sections: bool,
    pub(super) is_large_print: bool,
    pub(super) is_in_colour: bool,
    pub(super) is_plain: bool,
    pub(super) labels: Labels,
    font: Option<FontFile>,
    pub(super) figures: Vec<Shelved>,
    /// Puzzles with their answers, for the pages of rules.
    pub(super) examples: Vec<Figure>,
}

impl Default for Book {
    fn default() -> Self {
        Self {
            title: None,
            page_size: Paper::A4.into(),
            gutter: None,
            per_page: None,
            answers_per_page: None,
            first_number: 1,
            is_numbered: false,
            has_answers: true,
            has_sections: false,
            is_large_print: false,
            is_in_colour: false,
            is_plain: false,
            labels: Labels::default(),
            font: None,
            figures: Vec::new(),
            examples: Vec::new(),
        }
    }
}

impl Book {
    const LONGEST_TITLE: usize = 120;

    /// An empty A4 book with four puzzles a page.
    pub fn new() -> Self {
        Self::default()
    }

    /// The title, which heads every page. A book of more than three pages of puzzles also gets a
    /// title page, contents and pages of rules.
    #[must_use]
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// The size of the pages. A [`Paper`] converts to one.
    #[must_use]
    pub fn page_size(self, page_size: PageSize) -> Self {
        Self { page_size, ..self }
    }

    /// What the inner margin has more than the outer. By default it suits the number of pages.
    #[must_use]
    pub fn gutter(self, gutter: Length) -> Self {
        Self { gutter: Some(gutter), ..self }
    }

    /// The puzzles on a page: 1, 2, 4 or 6. By default it is the most, up to 4, that leaves room to
    /// write. A page takes fewer if their rules need the room.
    #[must_use]
    pub fn per_page(self, per_page: usize) -> Self {
        Self { per_page: Some(per_page), ..self }
    }

    /// The answers on a page, from 1 to 30. By default, larger puzzles get larger answers.
    #[must_use]
    pub fn answers_per_page(self, answers_per_page: usize) -> Self {
        Self { answers_per_page: Some(answers_per_page), ..self }
    }

    /// The number of the first puzzle.
    #[must_use]
    pub fn first_number(self, first_number: u32) -> Self {
        Self { first_number: first_number as usize, ..self }
    }

    /// Gives a board its number even when it is alone on a sheet, as one of a series.
    #[must_use]
    pub fn numbered(self, is_numbered: bool) -> Self {
        Self { is_numbered, ..self }
    }

    /// Whether the figures' answers are printed. They are by default.
    #[must_use]
    pub fn answers(self, has_answers: bool) -> Self {
        Self { has_answers, ..self }
    }

    /// Puts the puzzles of a PDF in ascending sections by level, each with a title page.
    #[must_use]
    pub fn sections(self, has_sections: bool) -> Self {
        Self { has_sections, ..self }
    }

    /// Sets words and the digits of answers at 16 points or more, where the page has room.
    #[must_use]
    pub fn large_print(self, is_large_print: bool) -> Self {
        Self { is_large_print, ..self }
    }

    /// Keeps the colours in a PDF, which by default needs only black ink.
    #[must_use]
    pub fn colour(self, is_in_colour: bool) -> Self {
        Self { is_in_colour, ..self }
    }

    /// Draws bare grids on a clear ground, with no words. A PDF has a page the size of each.
    #[must_use]
    pub fn plain(self, is_plain: bool) -> Self {
        Self { is_plain, ..self }
    }

    /// The words of the book.
    #[must_use]
    pub fn labels(self, labels: Labels) -> Self {
        Self { labels, ..self }
    }

    /// A font for the words. The built-in one still draws the grids, and what this one lacks.
    #[must_use]
    pub fn font(self, font: FontFile) -> Self {
        Self { font: Some(font), ..self }
    }

    /// Adds a board at the end.
    pub fn add(&mut self, figure: Figure) {
        self.figures.push(Shelved::new(figure));
    }

    /// Gives each page of rules the example that `example_of` has for those rules, with its answer.
    pub fn set_examples(&mut self, example_of: impl FnMut(&Rules) -> Option<Figure>) {
        let rules = pages::rules_with_pages(self, &self.typesetter());
        self.examples = rules.iter().filter_map(example_of).collect();
    }

    /// The number of boards.
    pub const fn len(&self) -> usize {
        self.figures.len()
    }

    /// Whether there is no board.
    pub const fn is_empty(&self) -> bool {
        self.figures.is_empty()
    }

    /// Refuses a figure whose title the book's fonts cannot show.
    pub fn check_figure(&self, figure: &Figure) -> Result<(), BookError> {
        self.check_text(&figure.title)
    }

    fn check_text(&self, text: &str) -> Result<(), BookError> {
        let missing = self.typesetter().missing(text);
        missing.first().map_or(Ok(()), |&first| Err(BookError::Unprintable(first)))
    }

    /// Refuses a title or labels that cannot be printed.
    pub(super) fn check_words(&self) -> Result<(), BookError> {
        let title = self.title.as_deref().unwrap_or_default();
        if title.chars().count() > Self::LONGEST_TITLE {
            return Err(BookError::LongTitle(Self::LONGEST_TITLE));
        }
        self.labels.own_texts().chain([title]).try_for_each(|text| self.check_text(text))
    }

    pub(super) fn typesetter(&self) -> Typesetter<'_> {
        Typesetter::new(self.font.as_ref())
    }

    pub(super) fn heading(&self) -> &str {
        self.title.as_deref().unwrap_or(self.labels.get("Sudoku"))
    }

    /// The book. Even an empty one is checked, so this can be asked before the work of filling it.
    pub fn to_pdf(&self) -> Result<Vec<u8>, BookError> {
        let mut bytes = Vec::new();
        self.write_pdf(&mut bytes)?.expect("memory can be written to");
        Ok(bytes)
    }

    /// As [`Book::to_pdf`], but each page is written as it is drawn, and is not kept. The inner
    /// result is that of the writing.
    pub fn write_pdf(&self, out: &mut dyn Write) -> Result<io::Result<()>, BookError> {
        self.check_words()?;
        let typesetter = self.typesetter();
        if self.is_plain && !self.is_empty() {
            let pages = self.figures.iter().map(|shelved| sheet::bare(shelved.figure()));
            return pdf::write(self, &typesetter, pages, &[], out);
        }
        let plan = Plan::new(self, &typesetter)?;
        pdf::write(self, &typesetter, plan.scenes(), &plan.bookmarks(), out)
    }

    /// The characters of the puzzles' own text that the fonts lack, each once. PDF and PNG give
    /// their numbers in their place, as `[U+6570]`.
    pub fn missing_characters(&self) -> Vec<char> {
        let typesetter = self.typesetter();
        let mut missing = BTreeSet::new();
        for figure in self.figures.iter().map(Shelved::figure) {
            let Telling { sentences, unapplied } = Telling::of(&figure.puzzle.rules());
            for text in sentences.iter().chain(&unapplied).chain([&figure.title]) {
                missing.extend(typesetter.missing(text));
            }
        }
        missing.into_iter().collect()
    }

    /// All the boards on one sheet, with their captions and without answers.
    pub fn to_svg(&self) -> String {
        let typesetter = self.typesetter().with_viewer_fonts();
        svg::write(self, &sheet::of(self, &typesetter), &typesetter)
    }

    /// The sheet of [`Book::to_svg`] with this many pixels to the inch. The default is 300, or
    /// fewer for a large sheet.
    #[cfg(feature = "png")]
    pub fn to_png(&self, dots_per_inch: Option<u32>) -> Result<Vec<u8>, BookError> {
        self.check_words()?;
        let typesetter = self.typesetter();
        super::png::write(&sheet::of(self, &typesetter), &typesetter, dots_per_inch, self.is_plain)
    }
}
