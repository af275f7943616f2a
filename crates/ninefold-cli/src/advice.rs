//! The options that would help with a fault. The library names the fault, and knows no options.

use ninefold::format::{AttemptError, ParseError, ParseErrorKind, ReadError};
use ninefold::jobs::Warning;
use ninefold::render::BookError;

pub const NAME_ENCODING: &str = "; name its encoding with --encoding, such as windows-1252";

/// The place, the cause, and what to do about it.
pub fn about_record(error: &ParseError) -> String {
    let advice = match error.kind() {
        ParseErrorKind::TwoPuzzles => "; choose one with --column NUMBER",
        ParseErrorKind::NoPuzzleKey => "; name its key with --column",
        ParseErrorKind::UnknownBoxes => "; give them with --box",
        ParseErrorKind::Undecodable => NAME_ENCODING,
        ParseErrorKind::UnstatedRule => "; give that with --rules",
        _ => "",
    };
    error.to_string() + advice
}

pub fn about_input(error: ReadError) -> anyhow::Error {
    match error {
        ReadError::NotText | ReadError::Undecodable => anyhow::anyhow!("{error}{NAME_ENCODING}"),
        other => other.into(),
    }
}

pub fn about_attempt(error: &AttemptError) -> String {
    let advice = match error {
        AttemptError::TwoColumns { .. } => "; name it with --attempt-column",
        AttemptError::Missing => "; name one with --attempt or --attempt-column",
        _ => "",
    };
    format!("{error}{advice}")
}

pub fn about_warning(warning: &Warning) -> String {
    match warning {
        // The program names a record by its line.
        Warning::SameSolution(line) => {
            format!("warning: it has the same solution as the puzzle on line {line}")
        }
        Warning::NoTitle(_) | Warning::MissingCharacters(_) => {
            format!("{warning}; name another with --font")
        }
        _ => warning.to_string(),
    }
}

pub fn about_book(error: &BookError) -> String {
    let advice = match error {
        BookError::Unprintable(_) => "; name one that has it with --font",
        BookError::NoRoom(_) => "; choose larger --paper, a smaller --gutter, or fewer to a page",
        BookError::TooManyPixels(_) => {
            "; lower --dpi, or write a file for each with -o 'NAME-{}.png'"
        }
        _ => "",
    };
    format!("{error}{advice}")
}
