//! Why candidates do not fit a skyscraper or a numbered room.
//!
//! Each argument is given only if it accounts for all that the step removes.

use super::clue::{Clue, Fit};
use super::line_words::lost;
use crate::namer::Namer;

/// A large digit near the clue leaves too few to be seen.
pub(super) fn of_skyscraper(
    clue: &Clue,
    fit: &Fit,
    kept: &[u32],
    seen: usize,
    n: &Namer,
) -> Option<String> {
    let largest = n.geometry.side - 1;
    let first = n.cell(clue.cells[0]);
    if seen == 1 {
        let mut lost = lost(clue, fit, kept, n);
        let follows = lost.all(|(place, digit)| (place == 0) != (digit == largest));
        return follows.then(|| format!("So {first} must hide all the others."));
    }
    let limit = n.geometry.side.checked_sub(seen)?;
    lost(clue, fit, kept, n).all(|(place, digit)| digit > limit + place).then(|| {
        format!(
            "A digit hides every smaller one behind it. So {first} is at most {}, and that limit \
             rises by one with each cell.",
            n.digit(limit)
        )
    })
}

/// The first digit and the place of the clue's digit, `room`, rule each other out.
pub(super) fn of_numbered_room(
    clue: &Clue,
    fit: &Fit,
    kept: &[u32],
    room: usize,
    n: &Namer,
) -> Option<String> {
    let place_named = |digit: usize| (n.geometry.number_of(digit) as usize).checked_sub(1);
    let (mut lacking, mut unnamed) = (Vec::new(), Vec::new());
    let (mut repeats, mut names_itself) = (false, false);
    for (place, digit) in lost(clue, fit, kept, n) {
        let named = place_named(digit).filter(|&named| named < kept.len());
        match named {
            Some(1..) if place == 0 && digit == room => repeats = true,
            Some(0) if place == 0 && digit != room => names_itself = true,
            Some(named) if place == 0 && fit.masks[named] >> room & 1 == 0 => {
                lacking.push(clue.cells[named]);
            }
            _ if place > 0 && digit == room => unnamed.push(clue.cells[place]),
            _ => return None,
        }
    }
    let (first, room) = (n.cell(clue.cells[0]), n.unveiled().digit(room));
    let mut sentences = Vec::new();
    if repeats {
        sentences.push(format!("{room} in {first} would point at a second {room} in its line."));
    }
    if names_itself {
        sentences.push(format!("{first} cannot point at itself, since it is then not {room}."));
    }
    if !lacking.is_empty() {
        sentences.push(format!(
            "{first} cannot point at {}, which cannot be {room}.",
            n.any_of(lacking)
        ));
    }
    if !unnamed.is_empty() {
        let which = if sentences.is_empty() { "candidate left in" } else { "other candidate of" };
        sentences.push(format!("No {which} {first} points at {}.", n.any_of(unnamed)));
    }
    Some(sentences.join(" "))
}
