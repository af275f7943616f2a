//! How long each candidate's shortest refutation is, found for 128 assumptions at a time.
//!
//! This tells the search for simple chains which few candidates are worth a tree of their own.

use super::CANDIDATES;
use crate::logic::position::{Mark, Position, bits};

/// The cells, then each house's digits.
const UNITS: usize = 81 + 27 * 9;

/// Sets of assumptions: those that make one member of a unit true, and those that make two.
#[derive(Clone, Copy, Default)]
struct Tally {
    once: u128,
    twice: u128,
}

struct Vertex {
    candidate: usize,
    units: [u16; 4],
}

/// For each candidate, the nodes in the shortest chain from "it is true" to "it is false".
///
/// `strong_links` has pairs of candidates of which the second is true if the first is false. Unless
/// `wants_all`, chains longer than the shortest may be left out.
pub(super) fn refutation_lengths(
    position: &Position,
    within_cells: bool,
    strong_links: &[(u16, u16)],
    wants_all: bool,
) -> Vec<Option<u16>> {
    let vertex = |Mark { cell, digit }| {
        let [a, b, c] =
            position.geometry.seats[cell].map(|seat| (81 + 9 * seat.house + digit) as u16);
        Vertex { candidate: 9 * cell + digit, units: [a, b, c, cell as u16] }
    };
    let vertices: Vec<Vertex> = position.marks().map(vertex).collect();
    let unit_count = if within_cells { 4 } else { 3 };
    let (mut lengths, mut longest) = (vec![None; CANDIDATES], u16::MAX);

    for sources in vertices.chunks(128) {
        // For each candidate, the assumptions that make it true, and those that have only just done so.
        let (mut made_true, mut tallies) = (vec![0_u128; CANDIDATES], [Tally::default(); UNITS]);
        let mut fresh: Vec<(usize, u128)> =
            sources.iter().enumerate().map(|(bit, source)| (source.candidate, 1 << bit)).collect();
        let units_of =
            |candidate: usize| vertex(Mark { cell: candidate / 9, digit: candidate % 9 }).units;
        let (mut open, mut length) = (u128::MAX >> (128 - sources.len()), 2);
        while !fresh.is_empty() && length <= longest {
            for (candidate, assumptions) in fresh.drain(..) {
                let new = assumptions & !made_true[candidate];
                made_true[candidate] |= new;
                for &unit in &units_of(candidate)[..unit_count] {
                    let tally = &mut tallies[usize::from(unit)];
                    *tally =
                        Tally { once: tally.once | new, twice: tally.twice | tally.once & new };
                }
            }
            let made_false = |candidate: usize, units: [u16; 4]| {
                let all = units.iter().map(|&unit| tallies[usize::from(unit)]);
                let all = all.fold(Tally::default(), |a, b| Tally {
                    once: a.once | b.once,
                    twice: a.twice | b.twice,
                });
                all.twice | all.once & !made_true[candidate]
            };
            for bit in bits(open) {
                if made_false(sources[bit].candidate, sources[bit].units) >> bit & 1 != 0 {
                    (lengths[sources[bit].candidate], open) = (Some(length), open & !(1 << bit));
                    longest = if wants_all { longest } else { length };
                }
            }
            for links in strong_links.chunk_by(|a, b| a.0 == b.0) {
                let assumptions = made_false(links[0].0.into(), units_of(links[0].0.into())) & open;
                let targets = links
                    .iter()
                    .map(|&(_, to)| (usize::from(to), assumptions & !made_true[usize::from(to)]));
                fresh.extend(targets.filter(|&(_, new)| new != 0));
            }
            length += 2;
        }
    }
    lengths
}
