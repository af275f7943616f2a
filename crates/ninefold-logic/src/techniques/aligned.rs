//! Aligned exclusion: of all the ways to fill two or three cells, some would leave nothing for a
//! cell that sees them all. A candidate that is in no other way is false.

use crate::Technique;
use crate::finding::{Finding, Findings, Searched};
use crate::namer::Namer;
use crate::position::{Position, Unit, bits, count, flag, has_several};
use ninefold_core::words::list;

/// For each cell that can take part: its peers with two to `size` candidates.
fn small_peers(position: &Position, size: usize) -> [u128; 81] {
    let small = position.cells_where(|mask| (2..=size).contains(&count(mask)));
    std::array::from_fn(|cell| {
        if has_several(position.masks[cell]) { position.geometry.peers[cell] & small } else { 0 }
    })
}

/// The cells that see two or more of these.
fn seeing_two(position: &Position, cells: u128) -> u128 {
    let (mut once, mut twice) = (0, 0);
    for cell in bits(cells) {
        twice |= once & position.geometry.peers[cell];
        once |= position.geometry.peers[cell];
    }
    twice
}

/// Visits each two cells that have two or more of those peers in common.
fn each_pair(
    position: &Position,
    peers: &[u128; 81],
    mut visit: impl FnMut(usize, usize) -> Searched,
) -> Searched {
    let open = position.cells_where(has_several);
    for second in bits(open) {
        let earlier = open & (flag(second) - 1);
        for first in bits(earlier & seeing_two(position, peers[second])) {
            visit(first, second)?;
        }
    }
    Ok(())
}

pub(crate) fn pairs(position: &Position, findings: &mut Findings) -> Searched {
    let peers = small_peers(position, 2);
    each_pair(position, &peers, |a, b| exclude(position, [a, b], peers[a] & peers[b], findings))
}

pub(crate) fn triples(position: &Position, findings: &mut Findings) -> Searched {
    let peers = small_peers(position, 3);
    each_pair(position, &peers, |a, b| {
        let thirds = (peers[a] | peers[b]) & !(flag(a) | flag(b));
        for c in bits(thirds & seeing_two(position, peers[a] & peers[b])) {
            let was_tried = c < b && (peers[a] | peers[c]) & flag(b) != 0;
            if !was_tried {
                exclude(position, [a, b, c], peers[a] & peers[b] & peers[c], findings)?;
            }
        }
        Ok(())
    })
}

/// For each cell, the candidates that are in some way to fill them all.
fn possible<const N: usize>(position: &Position, cells: [usize; N], witnesses: &[u32]) -> [u32; N] {
    let clash = |i: usize, j: usize| {
        if position.geometry.peers[cells[i]] & flag(cells[j]) != 0 { u32::MAX } else { 0 }
    };
    let (last, mut possible) = (N - 1, [0; N]);
    let mask = |index: usize| position.masks[cells[index]];
    let (first_and_second, first_and_last, second_and_last) =
        (clash(0, 1), clash(0, last), clash(1, last));
    for first in bits(mask(0)).map(|digit| 1 << digit) {
        // With two cells, the middle one is the first again.
        let seconds = if N == 2 { first } else { mask(1) & !(first & first_and_second) };
        for second in bits(seconds).map(|digit| 1 << digit) {
            let forbids = |&witness: &u32| match witness & !(first | second) {
                0 => u32::MAX,
                left => {
                    if has_several(left) {
                        0
                    } else {
                        left
                    }
                }
            };
            let clashes = first & first_and_last | second & second_and_last;
            let lasts = mask(last)
                & !witnesses.iter().map(forbids).fold(clashes, |all, digits| all | digits);
            if lasts != 0 {
                possible[0] |= first;
                possible[N - 2] |= second;
                possible[last] |= lasts;
            }
        }
    }
    possible
}

fn exclude<const N: usize>(
    position: &Position,
    cells: [usize; N],
    witnesses: u128,
    findings: &mut Findings,
) -> Searched {
    if (cells.iter().map(|&cell| flag(cell)).sum::<u128>() | witnesses) & findings.news.cells == 0 {
        return Ok(());
    }
    // Only a witness whose candidates the cells can use up is of any use.
    let reach = cells.iter().fold(0, |all, &cell| all | position.masks[cell]);
    let witnesses: u128 =
        bits(witnesses).filter(|&cell| position.masks[cell] & !reach == 0).map(flag).sum();
    if witnesses == 0 {
        return Ok(());
    }
    let (mut masks, mut count) = ([0; 20], 0);
    for cell in bits(witnesses) {
        masks[count] = position.masks[cell];
        count += 1;
    }
    let possible = possible(position, cells, &masks[..count]);
    if (0..N).all(|index| possible[index] == position.masks[cells[index]]) {
        return Ok(());
    }
    let removals = (0..N).flat_map(|index| position.marks_in([cells[index]], !possible[index]));
    findings.add_if_useful(removals, || {
        let (technique, rating) = match N {
            2 => (Technique::AlignedPairExclusion, 62),
            _ => (Technique::AlignedTripleExclusion, 75),
        };
        let exclusion = Exclusion {
            cells: cells.iter().map(|&cell| (cell, position.masks[cell])).collect(),
            possible: possible.to_vec(),
            witnesses: bits(witnesses).zip(masks).collect(),
        };
        let finding = Finding::new(technique, rating, move |n| exclusion.words(n));
        finding.resting_on(position, cells.into_iter().chain(bits(witnesses)).map(Unit::Cell))
    })
}

/// All that the words need. Cells come with their candidates.
struct Exclusion {
    cells: Vec<(usize, u32)>,
    possible: Vec<u32>,
    witnesses: Vec<(usize, u32)>,
}

impl Exclusion {
    fn words(&self, n: &Namer) -> String {
        let with_digits =
            |&(cell, mask): &(usize, u32)| format!("{} ({})", n.cell(cell), n.digits(mask, "or"));
        let [cells, witnesses] =
            [&self.cells, &self.witnesses].map(|own| list(own.iter().map(with_digits), "and"));
        let mut text = format!("Try the ways to fill {cells}, which see {witnesses}.");
        for (place, &(cell, mask)) in self.cells.iter().enumerate() {
            for digit in bits(mask & !self.possible[place]) {
                let ways = self.ways_with(place, digit);
                let faults = ways.iter().map(|way| {
                    let digits = way.iter().map(|&digit| n.digit(digit)).collect::<Vec<_>>();
                    format!("{} {}", digits.join("-"), self.fault_of(way, n))
                });
                let faults = list(faults, "and");
                text += &format!("\nWith {} in {}, {faults}.", n.digit(digit), n.cell(cell));
            }
        }
        text
    }

    fn ways_with(&self, fixed: usize, digit: usize) -> Vec<Vec<usize>> {
        let mut ways = vec![Vec::new()];
        for (place, &(_, mask)) in self.cells.iter().enumerate() {
            let digits = if place == fixed { 1 << digit } else { mask };
            let longer =
                |way: Vec<usize>| bits(digits).map(move |next| [&way[..], &[next]].concat());
            ways = ways.into_iter().flat_map(longer).collect();
        }
        ways
    }

    fn fault_of(&self, way: &[usize], n: &Namer) -> String {
        let used = way.iter().fold(0, |all, digit| all | 1 << digit);
        match self.witnesses.iter().find(|(_, mask)| mask & !used == 0) {
            Some(&(cell, _)) => format!("leaves nothing for {}", n.cell(cell)),
            None => "repeats a digit in a house".to_owned(),
        }
    }
}
