//! Pictures and books. The fonts make this module large.

use ninefold::Solver;
use ninefold::play::{self, Board};
use ninefold::render::{Book, FontFile, Labels};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

/// [`play::export`], whose own name is a keyword of JavaScript. It gives the file's bytes.
#[wasm_bindgen]
pub fn export_as(board: &str, format: &str) -> Result<Vec<u8>, JsError> {
    Ok(play::export(&serde_json::from_str(board)?, format)?)
}

/// The program's options for printing.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct Options {
    format: Option<String>,
    title: Option<String>,
    paper: Option<String>,
    gutter: Option<String>,
    language: Option<String>,
    per_page: Option<usize>,
    answers_per_page: Option<usize>,
    first_number: Option<u32>,
    dpi: Option<u32>,
    answers: Option<bool>,
    sections: bool,
    large_print: bool,
    colour: bool,
    plain: bool,
}

impl Options {
    fn empty_book(&self) -> Result<Book, JsError> {
        let mut book = Book::new()
            .answers(self.answers.unwrap_or(true))
            .first_number(self.first_number.unwrap_or(1))
            .sections(self.sections)
            .large_print(self.large_print)
            .colour(self.colour)
            .plain(self.plain);
        if let Some(title) = &self.title {
            book = book.title(title);
        }
        if let Some(paper) = &self.paper {
            book = book.page_size(paper.parse()?);
        }
        if let Some(gutter) = &self.gutter {
            book = book.gutter(gutter.parse()?);
        }
        if let Some(language) = &self.language {
            book = book.labels(Labels::new(language.parse()?));
        }
        if let Some(count) = self.per_page {
            book = book.per_page(count);
        }
        if let Some(count) = self.answers_per_page {
            book = book.answers_per_page(count);
        }
        Ok(book)
    }
}

/// A list of boards as `pdf`, `svg` or `png`. A PDF has answers, so each must have one solution.
#[wasm_bindgen]
pub fn book(boards: &str, options: &str, font: Option<Vec<u8>>) -> Result<Vec<u8>, JsError> {
    let options: Options = serde_json::from_str(options)?;
    let format = options.format.as_deref().unwrap_or("pdf");
    let mut book = options.empty_book()?;
    if let Some(font) = font {
        book = book.font(FontFile::new(font)?);
    }
    let solver = Solver::new();
    let needs_answers = format == "pdf" && options.answers != Some(false);
    for (number, board) in (1..).zip(serde_json::from_str::<Vec<Board>>(boards)?) {
        match solver.figure_of(&board.to_puzzle()?, needs_answers) {
            (_, Some(error)) if needs_answers => {
                return Err(JsError::new(&format!("puzzle {number}: {error}")));
            }
            (figure, _) => book.add(figure),
        }
    }
    match format {
        "svg" => Ok(book.to_svg().into_bytes()),
        "png" => Ok(book.to_png(options.dpi)?),
        "pdf" => {
            solver.add_examples(&mut book);
            Ok(book.to_pdf()?)
        }
        _ => Err(JsError::new("the format of a book is pdf, svg or png")),
    }
}
