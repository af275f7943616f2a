//! The items that few puzzles have.

use super::super::draft::{Draft, number};
use super::super::fault::{Fault, damaged};
use super::arguments::Arguments;
use super::item::both_ends;
use crate::format::error::excerpt;
use crate::grid::Cell;
use crate::rules::geometry::each_once;
use crate::rules::*;

pub(super) fn read(draft: &mut Draft, name: &str, args: &mut Arguments) -> Result<(), Fault> {
    let rule: Rule = match name {
        "AntiTaxicab" => AntiTaxicab {}.into(),
        "GlobalEntropy" => GlobalEntropy {}.into(),
        "GlobalMod" => GlobalModulus {}.into(),
        "DutchFlatmates" => Flatmates {}.into(),
        "Doppelganger" => Doppelganger { lacking: args.board.lacking_digits() }.into(),
        "FullRankTies" => FullRankTies { allowed: ties(args.word()?)? }.into(),
        "FullRank" => {
            return both_ends(draft, args, &|rank, cells| FullRank { rank, cells }.into());
        }
        "NumberedRoom" => {
            return both_ends(draft, args, &|digit, cells| NumberedRoom { digit, cells }.into());
        }
        "HiddenSkyscraper" => {
            return both_ends(draft, args, &|digit, cells| {
                HiddenSkyscraper { digit, cells }.into()
            });
        }
        "SumLine" => {
            let closed = args.ends_with("LOOP");
            SumLine { sum: args.number()?, cells: args.cells(draft)?, closed }.into()
        }
        "Lunchbox" => Lunchbox { sum: args.number()?, cells: args.cells(draft)? }.into(),
        "RellikCage" => RellikCage { sum: args.number()?, cells: args.cells(draft)? }.into(),
        "EqualityCage" => EqualityCage { cells: args.cells(draft)? }.into(),
        "CountingCircles" => CountingCircles { cells: args.cells(draft)? }.into(),
        "ValueIndexing" => ValueIndexing { cells: args.cells(draft)? }.into(),
        "LookAndSay" => LookAndSay { clue: args.word()?.into(), cells: args.cells(draft)? }.into(),
        "ContainAtLeast" | "ContainExact" => {
            let exact = name == "ContainExact";
            Contains { digits: args.numbers()?, cells: args.cells(draft)?, exact }.into()
        }
        "CountDistinct" => {
            let cells = args.cells(draft)?;
            CountDistinct { cell: cells[0], cells: each_once(&cells[1..]) }.into()
        }
        "EqualSum" => {
            let places: Vec<Option<Cell>> =
                args.named_lines(draft)?.into_iter().flat_map(|(_, line)| line).collect();
            let groups = places
                .split(Option::is_none)
                .map(|group| group.iter().flatten().copied().collect());
            let groups: Vec<Vec<Cell>> = groups.collect();
            if groups.len() < 2 {
                return Ok(());
            }
            EqualSums { groups: groups.into() }.into()
        }
        "ConnectedValues" => connected(args)?.into(),
        _ => return Err(Fault::unknown_rule(name)),
    };
    draft.add(rule);
    Ok(())
}

fn ties(word: &str) -> Result<Ties, Fault> {
    match word {
        "none" => Ok(Ties::None),
        "only-unclued" => Ok(Ties::Unclued),
        "any" => Ok(Ties::Any),
        _ => damaged(format!("{} is not none, only-unclued or any", excerpt(word))),
    }
}

/// A group of variables, or nothing for the grid; the digits; and perhaps a size.
fn connected(args: &mut Arguments) -> Result<Connected, Fault> {
    let prefix = args.word()?;
    let cells = match args.board.group(prefix) {
        Some(cells) => cells.to_vec(),
        None if prefix.is_empty() => Vec::new(),
        None => return damaged(format!("{} is not a group of variables", excerpt(prefix))),
    };
    let digits = args.numbers()?;
    let size = args.next().filter(|size| !size.is_empty()).map(number).transpose()?;
    Ok(Connected { digits, cells, size })
}
