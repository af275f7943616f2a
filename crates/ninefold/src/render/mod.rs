//! Pictures: SVG boards and PDF books.

mod artwork;
mod book;
mod figure;
mod fit;
mod layout;
mod legend;
mod marks;
mod pdf;
mod plate;
mod scene;
mod step_art;
mod svg;

pub use book::{Book, BookError, Paper};
pub use figure::Figure;
