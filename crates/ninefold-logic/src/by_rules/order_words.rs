//! Why candidates do not fit cells whose digits rise: a thermometer, or the two sides of a sign.
//!
//! The words name only the bounds that an argument starts from. A list of every cell's bound would
//! settle cells that the step is not about, and show a hint's digit by its place in the list.

use super::clue::Fit;
use super::highest;
use crate::namer::Namer;
use crate::position::{bits, lowest};

/// The way in which an argument walks along the cells.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Way {
    Up,
    Down,
}

impl Way {
    /// The digit that leaves the following cells most room.
    fn end_of(self, digits: u32) -> usize {
        if self == Self::Up { lowest(digits) } else { highest(digits) }
    }

    /// `is at least 3`.
    fn bound(self, digits: u32, n: &Namer) -> String {
        let limit = if self == Self::Up { "least" } else { "most" };
        format!("at {limit} {}", n.veiled().digit(self.end_of(digits)))
    }

    /// `r1c2 is larger than r1c1, which is at least 3`, where `root` has these digits.
    pub fn away_from(self, root: usize, digits: u32, cells: &[usize], n: &Namer) -> String {
        let verb = match (self, cells.len()) {
            (Self::Up, 1) => "is larger than",
            (Self::Down, 1) => "is smaller than",
            (Self::Up, _) => "rise from",
            (Self::Down, _) => "fall from",
        };
        let root = match n.before.and_then(|before| before.placed(root)) {
            Some(digit) => format!("the {} in {}", n.unveiled().digit(digit), n.cell(root)),
            // "At least Z" would seem to assume what the hint sets out to show.
            None if n.goal.is_some_and(|goal| goal.digit == self.end_of(digits)) => {
                let beyond = if self == Self::Up { "below" } else { "above" };
                format!("{}, which is left with no digit {beyond} {}", n.cell(root), Namer::SECRET)
            }
            None => format!("{}, which is {}", n.cell(root), self.bound(digits, n)),
        };
        format!("{} {verb} {root}", n.cells(cells.iter().copied()))
    }
}

/// For a sign between two cells that both lose digits. The first cell is the larger.
pub(super) fn of_sign(cells: &[usize], fit: &Fit, n: &Namer) -> String {
    let [larger, smaller] = [cells[0], cells[1]].map(|cell| n.cell(cell));
    let (most, least) = (Way::Down.bound(fit.masks[0], n), Way::Up.bound(fit.masks[1], n));
    format!("{larger} is {most}, and {smaller} is {least}.")
}

/// `None` if some digit is lost that is not beyond a cell's bounds.
pub(super) fn of_thermometer(
    cells: &[usize],
    fit: &Fit,
    kept: &[u32],
    n: &Namer,
) -> Option<String> {
    let is_out_of_bounds = |(&mask, &kept): (&u32, &u32)| {
        bits(mask & !kept).all(|digit| digit < lowest(kept) || digit > highest(kept))
    };
    if !fit.masks.iter().zip(kept).all(is_out_of_bounds) {
        return None;
    }
    let mut sentences = stretches(Way::Up, cells, fit, kept, n);
    sentences.extend(stretches(Way::Down, cells, fit, kept, n));
    (!sentences.is_empty()).then(|| sentences.join(". ") + ".")
}

/// Each run of cells whose bounds follow from one cell's, as far as the step's removals need it.
fn stretches(way: Way, cells: &[usize], fit: &Fit, kept: &[u32], n: &Namer) -> Vec<String> {
    let mut places: Vec<usize> = (0..cells.len()).collect();
    if way == Way::Down {
        places.reverse();
    }
    let bound = |place: usize| way.end_of(kept[place]);
    let is_pushed = |place: usize| way.end_of(fit.masks[place]) != bound(place);
    let is_wanted = |place: usize| {
        let lost = bits(fit.masks[place] & !kept[place]);
        let mut beyond = lost.filter(|&digit| (digit < bound(place)) == (way == Way::Up));
        beyond.any(|digit| n.is_removed(cells[place], digit))
    };
    let mut sentences = Vec::new();
    for run in places.chunk_by(|_, &next| is_pushed(next)) {
        let Some(last) = run.iter().rposition(|&place| is_wanted(place)) else { continue };
        let mut root = 0;
        for end in 1..=last {
            // A cell that lacks the next digit has a bound that the reader cannot count to.
            let has_gap = bound(run[end]).abs_diff(bound(run[end - 1])) > 1;
            if has_gap || end == last {
                let following: Vec<usize> =
                    run[root + 1..=end].iter().map(|&at| cells[at]).collect();
                let words = way.away_from(cells[run[root]], kept[run[root]], &following, n);
                sentences.push(if root > 0 {
                    words.replace("which is", "which is then")
                } else {
                    words
                });
                root = end;
            }
        }
    }
    sentences
}
