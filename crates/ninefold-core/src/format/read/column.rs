//! Where the caller's column applies: everywhere, or if it is only preferred, where it exists.

use super::dataset::Fields;
use super::field;
use super::notation::plain::seems_damaged;
use super::settings::Settings;
use super::syntax::text::Line;
use super::syntax::value::Value;
use crate::format::record::find_column;

/// The column for a table with this first row.
pub(super) fn for_table<'a>(row: &Fields, settings: &'a Settings) -> Option<&'a str> {
    column_if(settings, |wanted| {
        let index = find_column(row.names, wanted).filter(|&index| index < row.names.len());
        index.is_some_and(|index| counts(wanted, row.value(index), settings))
    })
}

/// The column for a line without a header, where only a number can name one.
pub(super) fn for_line<'a>(line: &Line, settings: &'a Settings) -> Option<&'a str> {
    column_if(settings, |wanted| {
        let index = find_column(&[], wanted).zip(line.delimiter());
        let field = index.and_then(|(index, delimiter)| line.whole().fields(delimiter).nth(index));
        field.is_some_and(|field| counts(wanted, &field.text(), settings))
    })
}

/// The key for an object that is one record.
pub(super) fn for_record<'a>(object: &Value, settings: &'a Settings) -> Option<&'a str> {
    column_if(settings, |wanted| has_key(object, wanted, settings))
}

/// The key for a value whose records may be at any depth.
pub(super) fn for_collection<'a>(value: &Value, settings: &'a Settings) -> Option<&'a str> {
    column_if(settings, |wanted| has_key_within(value, wanted, settings))
}

fn column_if(settings: &Settings, exists: impl Fn(&str) -> bool) -> Option<&str> {
    settings.column.as_deref().filter(|wanted| !settings.is_column_optional || exists(wanted))
}

fn has_key(object: &Value, wanted: &str, settings: &Settings) -> bool {
    let item = object.get(wanted);
    item.is_some_and(|item| !is_number(wanted) || holds_puzzle(&item.to_field(), settings))
}

fn has_key_within(value: &Value, wanted: &str, settings: &Settings) -> bool {
    has_key(value, wanted, settings)
        || value.items().iter().any(|item| has_key_within(item, wanted, settings))
}

/// Most tables have a column of a given number, so that counts only if it holds a puzzle.
fn counts(wanted: &str, text: &str, settings: &Settings) -> bool {
    !is_number(wanted) || holds_puzzle(text, settings)
}

fn is_number(wanted: &str) -> bool {
    wanted.parse::<usize>().is_ok()
}

fn holds_puzzle(text: &str, settings: &Settings) -> bool {
    seems_damaged(text) || field::read(text, settings.shape).is_ok()
}
