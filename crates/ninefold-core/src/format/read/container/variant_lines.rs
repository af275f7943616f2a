//! A line that holds a variant, with an id before it or a comment after.

use crate::format::error::Place;
use crate::format::kinds::Format;
use crate::format::loss::Loss;
use crate::format::read::notation::variant;
use crate::format::read::queue::Queue;
use crate::format::read::settings::Settings;
use crate::format::read::syntax::text::{DELIMITERS, Line};
use crate::format::record::{Record, find_column};

pub fn read(text: &str, start: Place, settings: &Settings, queue: &mut Queue) -> Option<Record> {
    let delimiter = DELIMITERS.into_iter().find(|&delimiter| text.contains(delimiter));
    let column = settings.column.as_deref().and_then(|column| find_column(&[], column));
    let chosen = column.zip(delimiter).filter(|_| !settings.is_column_optional);
    let chosen = chosen.and_then(|(index, delimiter)| text.split(delimiter).nth(index));
    let offset = chosen.map_or(0, |field| field.as_ptr().addr() - text.as_ptr().addr());
    let place = start.right(text[..offset].chars().count());
    let found = variant::in_line(chosen.unwrap_or(text), place)?;

    let note = |text: &str| {
        let line = Line::new(text, start);
        line.note(0..line.chars.len())
    };
    let id = note(&text[..offset + found.range.start]);
    let comment = note(&text[offset + found.range.end..]);
    let mut record = match found.reading {
        Ok(reading) => {
            if reading.solution.is_some() {
                queue.lose(Loss::LooseText);
            }
            reading.into_record(start.line, Format::Line)
        }
        Err(error) => Record::read(start.line, Format::Line, Err(error)),
    };
    if id.is_some() || comment.is_some() {
        let texts = record.texts_mut();
        texts.id = id;
        texts.comment = comment;
        texts.chosen_field = chosen.and(column);
        if texts.names.is_empty() {
            let fields =
                text.split(delimiter.unwrap_or(' ')).map(|field| field.trim_matches([' ', '"']));
            texts.values = fields.map(str::to_owned).collect();
        }
    }
    Some(record)
}
