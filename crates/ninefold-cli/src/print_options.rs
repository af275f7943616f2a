//! The options for pictures and books.

use crate::output::picture::Printing;
use anyhow::{Context, Result};
use ninefold::render::{Book, FontFile, Labels, Language, Length, PageSize};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(next_help_heading = "Printing (pdf, svg and png)")]
pub struct PrintArgs {
    /// The title of the book. One of more than three pages also gets a title page, contents and rules
    #[arg(long)]
    title: Option<String>,
    /// The size of the pages: a4, a5, letter, or a size such as 6x9in or 150x230mm
    #[arg(long, value_name = "SIZE", default_value = "a4")]
    paper: PageSize,
    /// What the inner margin has more than the outer, such as 0.5in or 10mm [default: to suit the number of pages]
    #[arg(long, value_name = "LENGTH")]
    gutter: Option<Length>,
    /// The puzzles on a page: 1, 2, 4 or 6 [default: 4, or fewer on small paper]
    #[arg(long, value_name = "N")]
    per_page: Option<usize>,
    /// The answers on a page [default: fewer for larger puzzles]
    #[arg(long, value_name = "N")]
    answers_per_page: Option<usize>,
    /// Leave out the answer section
    #[arg(long)]
    no_answers: bool,
    /// The number of the first puzzle
    #[arg(long, value_name = "N", default_value_t = 1)]
    first_number: u32,
    /// Put the puzzles in ascending sections by level, each with a title page
    #[arg(long)]
    sections: bool,
    /// Large grids, and words and answers of 16 points or more
    #[arg(long)]
    large_print: bool,
    /// Keep the colours in a PDF, which otherwise needs only black ink
    #[arg(long, alias = "color")]
    colour: bool,
    /// Bare grids on a clear ground
    #[arg(long)]
    plain: bool,
    /// The language of the labels: en, de, fr or es
    #[arg(long, default_value = "en")]
    language: Language,
    /// Labels of your own, as `ninefold labels` writes them
    #[arg(long, value_name = "FILE")]
    labels: Option<PathBuf>,
    /// A TrueType or OpenType font for the words, for scripts other than Latin, Greek and Cyrillic
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
    /// The pixels to an inch of a PNG [default: 300, or fewer for a large sheet]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(10..=2400))]
    dpi: Option<u32>,
}

impl PrintArgs {
    /// `has_sections` is for a command that has another way to ask for them.
    pub fn printing(&self, has_sections: bool) -> Result<Printing> {
        let mut labels = Labels::new(self.language);
        if let Some(path) = &self.labels {
            labels = labels.with_json(&read(path)?).with_context(|| path.display().to_string())?;
        }
        let mut book = Book::new()
            .page_size(self.paper)
            .answers(!self.no_answers)
            .first_number(self.first_number)
            .sections(self.sections || has_sections)
            .large_print(self.large_print)
            .colour(self.colour)
            .plain(self.plain)
            .labels(labels);
        if let Some(title) = &self.title {
            book = book.title(title);
        }
        if let Some(gutter) = self.gutter {
            book = book.gutter(gutter);
        }
        if let Some(per_page) = self.per_page {
            book = book.per_page(per_page);
        }
        if let Some(per_page) = self.answers_per_page {
            book = book.answers_per_page(per_page);
        }
        if let Some(path) = &self.font {
            book =
                book.font(FontFile::new(read(path)?).with_context(|| path.display().to_string())?);
        }
        let files = self.labels.iter().chain(&self.font).map(Into::into).collect();
        Ok(Printing { book, first_number: self.first_number, dots_per_inch: self.dpi, files })
    }
}

fn read(path: &Path) -> Result<Vec<u8>> {
    std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}
