//! The parts of one item, which have `~` between them.

use super::super::draft::{Draft, number};
use super::super::fault::{Fault, damaged};
use super::board::Board;
use crate::format::error::excerpt;
use crate::grid::Cell;
use crate::rules::{RuleError, Rules};
use percent_encoding::percent_decode_str;

type NamedLine = (String, Vec<Option<Cell>>);

#[derive(Clone)]
pub(super) struct Arguments<'a> {
    rest: Option<&'a str>,
    pub board: &'a Board,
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
    pub const fn new(item: &'a str, board: &'a Board) -> Self {
        Self { rest: Some(item), board }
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
        while let Some(name) = self.next() {
            cells.push(self.cell(name, draft)?);
        }
        Ok(cells)
    }

    /// A cell of the grid, or a variable.
    #[inline]
    pub fn cell(&self, name: &str, draft: &Draft) -> Result<Cell, Fault> {
        cell_of_grid(name, draft).or_else(|fault| self.board.variable(name).ok_or(fault))
    }

    /// Drops the last argument if it is this word, and says whether it was.
    pub fn ends_with(&mut self, word: &str) -> bool {
        let before = self.rest.and_then(|rest| rest.strip_suffix(word)?.strip_suffix('~'));
        self.rest = before.or(self.rest);
        before.is_some()
    }

    /// All that are left, as lines with their names. An empty argument starts the next line, and one
    /// such as `_name` names those from there on. `-` is a gap.
    pub fn named_lines(&mut self, draft: &Draft) -> Result<Vec<NamedLine>, Fault> {
        /// A name is repeated for each line, so its length must have a bound.
        const LONGEST_NAME: usize = 200;
        let mut lines = Vec::new();
        let mut name = String::new();
        let mut cells = Vec::new();
        for argument in self.clone().chain([""]) {
            if !argument.is_empty() && !argument.starts_with('_') {
                cells.push(if argument == "-" { None } else { Some(self.cell(argument, draft)?) });
                continue;
            }
            if !cells.is_empty() {
                lines.push((name.clone(), std::mem::take(&mut cells)));
            }
            if lines.len() > Rules::MOST {
                return Err(RuleError::TooMany.into());
            }
            if let Some(escaped) = argument.strip_prefix('_') {
                name = percent_decode_str(escaped).decode_utf8_lossy().into_owned();
            }
            if name.chars().count() > LONGEST_NAME {
                return damaged(format!("the name has over {LONGEST_NAME} characters"));
            }
        }
        self.rest = None;
        Ok(lines)
    }

    /// An argument such as `1_2_2`.
    pub fn numbers(&mut self) -> Result<Vec<u32>, Fault> {
        self.word()?.split('_').map(number).collect()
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
fn cell_of_grid(name: &str, draft: &Draft) -> Result<Cell, Fault> {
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
