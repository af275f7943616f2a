//! The parts of one item, which have `~` between them.

use super::super::draft::{Draft, number};
use super::super::fault::{Fault, damaged};
use crate::format::error::excerpt;
use crate::grid::Cell;

#[derive(Clone)]
pub(super) struct Arguments<'a> {
    rest: Option<&'a str>,
}

impl<'a> Iterator for Arguments<'a> {
    type Item = &'a str;

    // `str::split` is slower on pieces as short as these.
    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        let text = self.rest?;
        let end = text.bytes().position(|byte| byte == b'~').unwrap_or(text.len());
        self.rest = text.get(end + 1..);
        Some(&text[..end])
    }
}

impl<'a> Arguments<'a> {
    pub const fn new(item: &'a str) -> Self {
        Self { rest: Some(item) }
    }

    #[inline]
    pub fn word(&mut self) -> Result<&'a str, Fault> {
        self.next().map_or_else(|| damaged("an argument is missing"), Ok)
    }

    #[inline]
    pub fn number(&mut self) -> Result<u32, Fault> {
        number(self.word()?)
    }

    /// All that are left, as one or more cells.
    #[inline]
    pub fn cells(&mut self, draft: &Draft) -> Result<Vec<Cell>, Fault> {
        let Some(text) = self.rest else { return damaged("there are no cells") };
        let mut cells = Vec::with_capacity(text.len().div_ceil("R1C1~".len()));
        for name in self {
            cells.push(cell(name, draft)?);
        }
        Ok(cells)
    }

    pub fn end(&mut self) -> Result<(), Fault> {
        match self.find(|extra| !extra.is_empty()) {
            Some(extra) => damaged(format!("{} is one argument too many", excerpt(extra))),
            None => Ok(()),
        }
    }
}

/// A row's or a column's number, from 1. Above 9 it is a letter.
#[inline]
pub(super) fn coordinate(text: &str) -> Option<i64> {
    match *text.as_bytes() {
        [symbol] => char::from(symbol).to_digit(36).map(i64::from),
        _ => text.parse().ok(),
    }
}

#[inline]
pub(super) fn cell(name: &str, draft: &Draft) -> Result<Cell, Fault> {
    if let [b'R' | b'r', row @ b'0'..=b'9', b'C' | b'c', column @ b'0'..=b'9'] = *name.as_bytes() {
        return draft.cell((row - b'0').into(), (column - b'0').into());
    }
    let numbers = name.strip_prefix(['R', 'r']).and_then(|rest| {
        // The row may be `c` itself.
        let end = 1 + rest.get(1..)?.find(['C', 'c'])?;
        coordinate(&rest[..end]).zip(coordinate(&rest[end + 1..]))
    });
    match numbers {
        Some((row, column)) => draft.cell(row, column),
        None => damaged(format!("{} is not a cell such as R1C2", excerpt(name))),
    }
}
