//! The first sweeps, which a vector of puzzles takes in step. Nearly all easy puzzles end here.

use super::{Queue, Scratch};
use crate::Keep;
use crate::backend::Job;
use crate::board::{ALL_DIGITS, Board};
use crate::digits::store_solutions;
use crate::vector::{Vector, Wide, each_lane, first_lanes};

/// Sweeps that a puzzle gets before it needs a lane of its own.
const SWEEPS: usize = 12;
/// After fewer sweeps than this, a whole vector of puzzles is hardly ever finished.
const FIRST_LOOK: usize = 4;

/// Sweeps the puzzles from `first` on, and queues those that are neither solved nor dead.
///
/// It leaves early only when all have ended or stalled, so the position that a puzzle reaches does not depend
/// on its neighbours.
#[inline(always)]
pub(super) fn open<V: Vector>(
    job: &mut Job,
    first: usize,
    scratch: &mut Scratch<V>,
    opened: &mut Queue,
) {
    let mut puzzles = &job.puzzles[first..];
    let present = first_lanes(puzzles.len().min(V::LANES));
    if puzzles.len() < V::LANES {
        scratch.grids[..puzzles.len()].copy_from_slice(puzzles);
        puzzles = &scratch.grids;
    }
    let board = &mut scratch.board;
    board.load_givens(puzzles, &mut scratch.cells);

    let mut sum = V::zero();
    for sweep in 1..=SWEEPS {
        board.sweep::<false>();
        if sweep >= FIRST_LOOK {
            let sum_before = std::mem::replace(&mut sum, board.sum());
            let is_over = has_ended(sum).or(sum.equals(sum_before));
            if present & !is_over.lanes() == 0 {
                break;
            }
        }
    }

    // Otherwise the compiler keeps a copy of each way that the last sum read.
    let board = std::hint::black_box(board);
    let alive = present & with_a_way_for_each_digit(board);
    let settled = alive & has_ended(sum).lanes();
    let unfinished = alive & !settled;
    if settled != 0 {
        record_solved(job, first, settled, scratch);
    }
    if unfinished != 0 {
        scratch.board.store(&mut opened.nodes, &Wide::NUMBERS);
        opened.puzzles = std::array::from_fn(|lane| first + lane);
        opened.slots = unfinished;
    }
}

/// Tests [`Board::sum`] for a position in which every digit has one way in every chute. With the
/// same sum or less, any other position lacks a way for some digit.
#[inline(always)]
fn has_ended<V: Vector>(sum: V) -> V {
    sum.saturating_sub(V::splat(6 * ALL_DIGITS)).is_zero()
}

#[inline(always)]
fn with_a_way_for_each_digit<V: Vector>(board: &Board<V>) -> u32 {
    let mut with_way = V::splat(ALL_DIGITS);
    for &[a, b, c, d, e, f] in &board.chutes {
        with_way = with_way.and(a.or(b).or(c).or(d.or(e).or(f)));
    }
    with_way.equals(V::splat(ALL_DIGITS)).lanes()
}

#[inline(always)]
fn record_solved<V: Vector>(
    job: &mut Job,
    first: usize,
    settled: u32,
    Scratch { board, grids, cells }: &mut Scratch<V>,
) {
    // With one way for each digit, a position is solved unless a cell is empty.
    let solved = settled & board.find_cells(cells);
    for lane in each_lane(solved) {
        job.tallies[first + lane].solutions = 1;
    }
    let lent = job.host.first_solutions().get_mut(first..first + V::LANES);
    let (places, to_report) = match (job.request.keep, lent) {
        (Keep::Nothing, _) => return,
        (Keep::First, Some(lent)) => (lent, 0),
        _ => (&mut grids[..], solved),
    };
    store_solutions(cells, places);
    for lane in each_lane(to_report) {
        job.host.solution(first + lane, &grids[lane]);
    }
}
