//! Pictures: SVG boards and PDF books.

mod book;
mod figure;
mod layout;
mod pdf;
mod scene;
mod svg;

pub use book::{Book, BookError, Paper};
pub use figure::Figure;
