//! The items that hold a table of allowed pairs, and the lines that obey it.

use super::super::draft::Draft;
use super::super::fault::{Fault, damaged};
use super::arguments::Arguments;
use crate::format::error::excerpt;
use crate::format::pair_key;
use crate::grid::Cell;
use crate::rules::geometry::each_once;
use crate::rules::{Nabner, PairTable, Thermometer};

pub(super) fn read(draft: &mut Draft, item: &str, args: &mut Arguments) -> Result<(), Fault> {
    let mut key = args.word()?.to_owned();
    if item.starts_with("Binary") {
        // The older form has the last two symbols the other way round.
        key = key.chars().map(swap_last_symbols).collect();
    }
    let shape = draft.shape();
    let Some(allowed) = pair_key::unpack(shape, &key) else {
        return damaged(format!(
            "{} is not a table for {} digits",
            excerpt(&key),
            shape.digit_count()
        ));
    };
    let every_pair = item.ends_with('X');
    // ISS has no other way to write these two.
    let is_slow = !every_pair && key == pair_key::pack(shape, &|a, b| a <= b);
    let is_nabner = every_pair && key == pair_key::pack(shape, &|a, b| a.abs_diff(b) > 1);
    for (name, cells) in args.named_lines(draft)? {
        let Some(cells) = cells.into_iter().collect::<Option<Vec<Cell>>>() else {
            return damaged("a line has a gap");
        };
        if cells.len() < 2 {
            continue;
        }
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
