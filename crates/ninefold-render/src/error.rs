use ninefold_core::format::printable;

/// Why a book cannot be made as asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BookError {
    /// The number is not 1, 2, 4 or 6.
    #[error("a page holds 1, 2, 4 or 6 puzzles, not {0}")]
    PerPage(usize),
    /// The number is not from 1 to 30.
    #[error("a page holds 1 to 30 answers, not {0}")]
    AnswersPerPage(usize),
    /// A title or a label has a character that no font of the book has.
    #[error("the font lacks '{}' (U+{:04X})", printable(&.0.to_string()), u32::from(*.0))]
    Unprintable(char),
    /// The title is longer than fits a page.
    #[error("the title has more than {0} characters")]
    LongTitle(usize),
    /// The margins leave too little room for this many grids on a page.
    #[error("the page has no room for {} at a size that can be read", ninefold_core::words::plural(*.0, "grid"))]
    NoRoom(usize),
    /// The text is not a length or a size of page.
    #[error("{0}")]
    Measure(&'static str),
    /// The file is not a font that can be embedded.
    #[error("the font cannot be used: {0}")]
    Font(String),
    /// The file is not a table of labels.
    #[error("the labels cannot be used: {0}")]
    Labels(String),
    /// The picture would have more pixels than viewers open.
    #[error("the picture would have over {0} million pixels")]
    TooManyPixels(u32),
}
