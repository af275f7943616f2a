//! Output as SVG or PDF.

use anyhow::Result;
use ninefold::render::Book;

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
