//! The npm package's calls, and the page's reader. A puzzle comes in as the bytes of any format.

mod answer;
mod calls;
mod options;

use crate::{Json, to_json};
use answer::Answer;
use ninefold::format::{Loss, Reader};
use ninefold::json::Report;
use ninefold::{GenerateError, Status, play};
use options::{Options, parsed};
use wasm_bindgen::prelude::*;

/// [`play::read`].
#[wasm_bindgen]
pub fn read_boards(bytes: &[u8]) -> Json {
    to_json(play::read(bytes))
}

/// [`play::open_link_in_any_form`].
#[wasm_bindgen]
pub fn open_link_in_any_form(fragment: &str) -> Json {
    to_json(play::open_link_in_any_form(fragment))
}

/// Runs a call on one puzzle. A fault of the puzzle is a status, and one of the options is thrown.
#[wasm_bindgen]
pub fn on_puzzle(call: &str, puzzle: &[u8], options: &str) -> Json {
    let options: Options = serde_json::from_str(options)?;
    let record = Reader::new(puzzle).shape(options.shape()?).only_record();
    to_json(Answer::of_record(record, &options, |puzzle, format| {
        calls::run(call, puzzle, format, &options)
    })?)
}

/// An answer for each record of a file, with the puzzle as its text.
#[wasm_bindgen]
pub fn read(bytes: &[u8], options: &str) -> Json {
    let options: Options = serde_json::from_str(options)?;
    let mut reader = Reader::new(bytes)
        .complete(true)
        .shape(options.shape()?)
        .format(parsed(&options.format)?)
        .encoding(parsed(&options.encoding)?)
        .keep_notes(false);
    if let Some(column) = &options.column {
        reader = reader.column(column);
    }
    let mut answers = Vec::new();
    for record in reader.by_ref() {
        answers.push(match record {
            Ok(record) => {
                Answer::of_record(Ok(record), &options, |own, _| Ok(Answer::of_puzzle(own)))?
            }
            Err(error) => Report::failure(Status::Malformed, error).into(),
        });
    }
    if let Some(first) = answers.first_mut() {
        let doubts = reader.losses().iter().filter(|loss| loss.is_doubt());
        first.warnings.extend(doubts.map(Loss::to_string));
    }
    to_json(answers)
}

/// An answer for each new puzzle, and one more with the reason if the run ends early.
#[wasm_bindgen]
pub fn generate(count: u32, options: &str) -> Json {
    let options: Options = serde_json::from_str(options)?;
    let mut answers = Vec::new();
    for index in (options.skip..=u64::MAX - 1).take(count as usize) {
        // Each puzzle has the whole timeout.
        match options.solver().generate(&options.recipe()?, index..index + 1) {
            Ok(puzzles) => answers.extend(puzzles.iter().map(Answer::of_puzzle)),
            Err(GenerateError::Limit { .. }) => {
                answers.push(Report::of_error(&ninefold::Error::Limit).into());
                break;
            }
            Err(error @ GenerateError::NotFound { .. }) => {
                let advice = "ask for less, or search for longer with a timeout";
                return Err(JsError::new(&format!("{error}; {advice}")));
            }
            Err(error) => return Err(error.into()),
        }
    }
    to_json(answers)
}
