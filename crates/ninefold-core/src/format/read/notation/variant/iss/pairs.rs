//! The items that hold a table of allowed pairs, and the lines that obey it.

use super::super::draft::Draft;
use super::super::fault::{Fault, damaged};
use super::arguments::{Arguments, cell};
use crate::format::error::excerpt;
use crate::format::pair_key;
use crate::grid::Cell;
use crate::rules::geometry::each_once;
use crate::rules::{Nabner, PairTable, RuleError, Rules, Thermometer};
use percent_encoding::percent_decode_str;

/// A name is repeated for each line, so its length must have a bound.
const LONGEST_NAME: usize = 200;

pub(super) fn read(draft: &mut Draft, item: &str, args: &mut Arguments) -> Result<(), Fault> {
    let mut key = args.word()?.to_owned();
    if item.starts_with("Binary") {
        // The older form has the last two symbols the other way round.
        key = key.chars().map(swap_last_symbols).collect();
    }
    let side = draft.side();
    let Some(allowed) = pair_key::unpack(side, &key) else {
        return damaged(format!("{} is not a table for {side} digits", excerpt(&key)));
    };
    let every_pair = item.ends_with('X');
    // ISS has no other way to write these two.
    let is_slow = !every_pair && key == pair_key::pack(side, &|a, b| a <= b);
    let is_nabner = every_pair && key == pair_key::pack(side, &|a, b| a.abs_diff(b) > 1);
    for (name, cells) in lines(draft, args)? {
        if is_slow {
            draft.add(Thermometer { cells, slow: true });
        } else if is_nabner && each_once(&cells) == cells {
            draft.add(Nabner { cells });
        } else {
            draft.add(PairTable { name, allowed: allowed.clone(), cells, every_pair });
        }
    }
    Ok(())
}

const fn swap_last_symbols(symbol: char) -> char {
    match symbol {
        '-' => '_',
        '_' => '-',
        other => other,
    }
}

/// An empty argument starts the next line, and one such as `_name` names those from there on.
fn lines(draft: &Draft, args: &mut Arguments) -> Result<Vec<(String, Vec<Cell>)>, Fault> {
    let mut lines = Vec::new();
    let mut name = String::new();
    let mut cells = Vec::new();
    for argument in args.chain([""]) {
        if !argument.is_empty() && !argument.starts_with('_') {
            cells.push(cell(argument, draft)?);
            continue;
        }
        let line = std::mem::take(&mut cells);
        if line.len() > 1 {
            lines.push((name.clone(), line));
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
    Ok(lines)
}
