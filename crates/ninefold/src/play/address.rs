//! A board in the page's address.

use super::PlayError;
use super::board::Board;
use super::load::{Loaded, ready_to_play};
use ninefold_core::format::AddressError;
use ninefold_core::format::address::{Address, fragments_in};
use ninefold_core::puzzle::Puzzle;
use ninefold_core::words::plural;

/// The fragment of the address that opens this board.
pub fn address(board: &Board) -> Result<String, PlayError> {
    Ok(board.to_puzzle()?.to_address())
}

/// The board in the fragment of the page's address, or `None` if that is not meant to hold one.
/// Unlike [`Puzzle::from_address`], it mends a link that has lost its last blanks, and says so.
pub fn open_link(fragment: &str) -> Option<Loaded> {
    Some(loaded(parsed(fragment)?.and_then(|address| open(&address))))
}

/// [`open_link`], for givens and entries in any form that a [`Reader`](crate::format::Reader) knows.
/// It is apart so that the page can start without the reader.
pub fn open_link_in_any_form(fragment: &str) -> Option<Loaded> {
    let open_any = |address: Address| {
        let in_any_form =
            |_| Ok((address.add_rules_and_marks(digits_in_any_form(&address)?)?, None));
        open(&address).or_else(in_any_form)
    };
    Some(loaded(parsed(fragment)?.and_then(open_any)))
}

/// A chat may take the mark that follows a link for a part of it.
fn parsed(fragment: &str) -> Option<Result<Address, AddressError>> {
    let bare = fragments_in(fragment).next().filter(|bare| fragment.len() - bare.len() <= 3);
    Address::parse(bare.unwrap_or(fragment))
}

/// A puzzle, and a warning if its address had to be mended.
type Opened = Result<(Puzzle, Option<String>), AddressError>;

fn loaded(opened: Opened) -> Loaded {
    match opened {
        Ok((puzzle, warning)) => Loaded {
            boards: vec![Board::from(&puzzle)],
            numbers: vec![1],
            errors: warning.into_iter().collect(),
            has_more: false,
        },
        Err(error) => Loaded { errors: vec![error.to_string()], ..Loaded::default() },
    }
}

fn open(address: &Address) -> Opened {
    let exact = address.puzzle();
    if exact.is_err()
        && let Some((padded, missing)) = address.padded()
        && let Ok(puzzle) = padded.puzzle()
    {
        let cells = plural(missing, "cell");
        let warning = format!("the link was cut short, so its last {cells} had to be left empty");
        return Ok((puzzle, Some(warning)));
    }
    Ok((exact?, None))
}

/// People also write addresses by hand, with other blanks, alphabets or separators.
fn digits_in_any_form(address: &Address) -> Result<Puzzle, AddressError> {
    let read = |what: &str, cells: &str| {
        let mut record = serde_json::json!({ "puzzle": cells });
        if let Some(shape) = &address.shape {
            record["box"] = shape.as_str().into();
        }
        // A place in that record would mean nothing to the player.
        let parsed = record.to_string().parse::<Puzzle>();
        parsed.map_err(|error| AddressError::new(format!("in its {what}: {}", error.cause())))
    };
    let puzzle = ready_to_play(read("givens", &address.givens)?);
    match &address.entries {
        Some(entries) => {
            puzzle.with_entries(read("entries", entries)?.givens()).map_err(AddressError::new)
        }
        None => Ok(puzzle),
    }
}
