//! Printing a batch as a PDF, an SVG or a PNG.

use crate::batch::SMALL_CHUNK;
use crate::interrupt::{Job, in_background};
use crate::rows::{Input, Rows, map_rows};
use crate::{bad_value, named};
use ninefold::render::{Book, BookError, Figure, FontFile, Labels, Repeat, Repeats};
use ninefold::{Error, Puzzle, Replacement, Solver};
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use std::io::{self, Write};
use std::path::PathBuf;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(book, module)?)?;
    module.add_function(wrap_pyfunction!(write_file, module)?)
}

#[derive(Clone, Copy, PartialEq)]
enum Picture {
    Pdf,
    Svg,
    Png(Option<u32>),
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Printing {
    format: String,
    /// Whether each puzzle gets a file of its own.
    is_series: bool,
    title: Option<String>,
    paper: String,
    gutter: Option<String>,
    per_page: Option<usize>,
    answers_per_page: Option<usize>,
    no_answers: bool,
    first_number: u32,
    sections: bool,
    large_print: bool,
    colour: bool,
    plain: bool,
    language: String,
    labels: Option<PyBackedBytes>,
    font: Option<PyBackedBytes>,
    dpi: Option<u32>,
}

impl Printing {
    fn picture(&self) -> PyResult<Picture> {
        if self.dpi.is_some_and(|dpi| !(10..=2400).contains(&dpi)) {
            return Err(bad_value("dpi must be from 10 to 2400"));
        }
        match self.format.as_str() {
            "pdf" => Ok(Picture::Pdf),
            "svg" => Ok(Picture::Svg),
            "png" => Ok(Picture::Png(self.dpi)),
            _ => Err(bad_value("the name of a book must end in .pdf, .svg or .png")),
        }
    }

    fn empty_book(&self) -> PyResult<Book> {
        let mut labels = Labels::new(named(&self.language)?);
        if let Some(json) = &self.labels {
            labels = labels.with_json(json).map_err(refusal)?;
        }
        let mut book = Book::new()
            .page_size(named(&self.paper)?)
            .answers(!self.no_answers)
            .first_number(self.first_number)
            .sections(self.sections)
            .large_print(self.large_print)
            .colour(self.colour)
            .plain(self.plain)
            .labels(labels);
        if let Some(title) = &self.title {
            book = book.title(title);
        }
        if let Some(gutter) = &self.gutter {
            book = book.gutter(named(gutter)?);
        }
        if let Some(per_page) = self.per_page {
            book = book.per_page(per_page);
        }
        if let Some(per_page) = self.answers_per_page {
            book = book.answers_per_page(per_page);
        }
        if let Some(font) = &self.font {
            book = book.font(FontFile::new(font.to_vec()).map_err(refusal)?);
        }
        Ok(book)
    }
}

/// The library's words, with the arguments that would help.
fn refusal(error: BookError) -> PyErr {
    let advice = match error {
        BookError::Unprintable(_) => "; name one that has it with font=",
        BookError::NoRoom(_) => "; choose a larger paper=, a smaller gutter=, or fewer to a page",
        BookError::TooManyPixels(_) => "; lower dpi=, or put {} in the name for a file each",
        _ => "",
    };
    bad_value(format!("{error}{advice}"))
}

/// Turns rows into figures, and those into files.
struct Printer<'a> {
    picture: Picture,
    empty_book: &'a Book,
    printed: Repeats,
    warnings: Vec<String>,
}

impl Printer<'_> {
    fn figures(&mut self, job: &Job, rows: Rows) -> Vec<Figure> {
        let figure_of = |solver: &Solver, puzzle: &Puzzle| Ok(solver.figure_of(puzzle, true));
        let mut figures = Vec::new();
        for range in job.chunks(rows.len(), SMALL_CHUNK) {
            let made = map_rows(&job.solver, &rows.puzzles(range.clone()), figure_of);
            for (index, row) in range.zip(made) {
                let Ok((figure, fault)) = row else {
                    self.warn(index, &format!("left out: {}", rows.fault(index)));
                    continue;
                };
                // A sheet shows any boards, and has no answers.
                if self.picture != Picture::Pdf || self.is_for_the_book(index, &figure, fault) {
                    figures.push(self.with_title(index, figure, rows.title(index)));
                }
            }
        }
        figures
    }

    fn is_for_the_book(&mut self, index: usize, figure: &Figure, fault: Option<Error>) -> bool {
        match self.printed.find(figure.puzzle(), figure.solution()) {
            None => {}
            Some(Repeat::Solution(row)) => {
                self.warn(index, &format!("it has the same solution as row {row}"));
            }
            Some(_) => {
                self.warn(index, "left out, since the book has this puzzle already");
                return false;
            }
        }
        self.printed.add(index as u64, figure.puzzle(), figure.solution());
        if let Some(fault) = fault {
            self.warn(index, &format!("printed without a level or an answer: {fault}"));
        }
        true
    }

    fn with_title(&mut self, index: usize, figure: Figure, title: Option<String>) -> Figure {
        let Some(title) = title else { return figure };
        let titled = figure.clone().title(&title);
        match self.empty_book.check_figure(&titled) {
            // The viewer of an SVG has fonts of its own.
            Err(error) if self.picture != Picture::Svg => {
                self.warn(index, &format!("printed without its title: {error}"));
                figure
            }
            _ => titled,
        }
    }

    fn warn(&mut self, index: usize, message: &str) {
        self.warnings.push(format!("row {index}: {message}"));
    }

    fn file(&mut self, job: &Job, book: &Book) -> Result<Vec<u8>, BookError> {
        if self.picture != Picture::Svg
            && let Some(first) = book.missing_characters().first()
        {
            let cause = format!("the font lacks some characters of the rules, such as {first:?}");
            self.warnings.push(format!("{cause}, so their numbers are printed in their place"));
        }
        match self.picture {
            Picture::Svg => Ok(book.to_svg().into_bytes()),
            Picture::Png(dots_per_inch) => book.to_png(dots_per_inch),
            Picture::Pdf => {
                let mut pages = Pages { bytes: Vec::new(), job };
                // Only Ctrl-C fails the writing, and then the bytes are not used.
                let _ = book.write_pdf(&mut pages)?;
                Ok(pages.bytes)
            }
        }
    }
}

/// Memory that takes no more once its job is cancelled, which ends the drawing of a long book.
struct Pages<'a> {
    bytes: Vec<u8>,
    job: &'a Job,
}

impl Write for Pages<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.job.is_wanted() {
            self.bytes.write(bytes)
        } else {
            Err(io::Error::other("cancelled"))
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Gives the bytes of each file, which are none if no row could be printed, and the warnings.
#[pyfunction]
fn book<'py>(
    py: Python<'py>,
    input: Input<'py>,
    printing: Printing,
    threads: usize,
    timeout: Option<f64>,
) -> PyResult<(Vec<Vec<u8>>, Vec<String>)> {
    let rows = input.rows()?;
    let picture = printing.picture()?;
    let empty_book = &printing.empty_book()?;
    let mut printer =
        Printer { picture, empty_book, printed: Repeats::default(), warnings: Vec::new() };
    let files = in_background(py, threads, timeout, |job| {
        // What cannot be printed is refused before any work is done.
        printer.file(job, empty_book)?;
        let figures = printer.figures(job, rows);
        let mut files = Vec::new();
        if printing.is_series {
            for figure in figures.into_iter().take_while(|_| job.is_wanted()) {
                let number = printing.first_number.saturating_add(files.len() as u32);
                let mut book = empty_book.clone().first_number(number).numbered(true);
                book.add(figure);
                files.push(printer.file(job, &book)?);
            }
        } else if !figures.is_empty() && job.is_wanted() {
            let mut book = empty_book.clone();
            figures.into_iter().for_each(|figure| book.add(figure));
            if picture == Picture::Pdf {
                job.solver.add_examples(&mut book);
            }
            files.push(printer.file(job, &book)?);
        }
        Ok(files)
    })?;
    input.warn_of_pictures(py)?;
    printer.warnings.dedup();
    Ok((files.map_err(refusal)?, printer.warnings))
}

/// Replaces the file only once the new one is whole.
#[pyfunction]
fn write_file(py: Python, path: PathBuf, content: &[u8]) -> PyResult<()> {
    let Err(error) = py.detach(|| Replacement::write(&path, content)) else { return Ok(()) };
    let Some(number) = error.raw_os_error().filter(|_| cfg!(unix)) else {
        return Err(io::Error::new(error.kind(), format!("{}: {error}", path.display())).into());
    };
    // These arguments give the exception its subclass, its `errno` and its `filename`.
    let cause = py.import("os")?.call_method1("strerror", (number,))?.unbind();
    Err(PyOSError::new_err((number, cause, path.into_os_string())))
}
