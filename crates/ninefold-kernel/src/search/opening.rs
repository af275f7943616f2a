//! The first sweeps, which a vector of puzzles takes in step. Nearly all easy puzzles end here.

use super::{Queue, Scratch};
use crate::Keep;
use crate::backend::Job;
use crate::node::Board;
use crate::vector::{Vector, each_lane, first_lanes};

/// Sweeps that a puzzle gets before it needs a lane of its own.
const SWEEPS: usize = 7;
/// After fewer sweeps than this, a whole vector of puzzles is hardly ever finished.
const FIRST_LOOK: usize = 4;

/// Sweeps the puzzles from `first` on, and queues those that are neither solved nor dead.
///
/// It leaves early only when all have ended, so the position that a puzzle reaches does not depend
/// on its neighbours.
#[inline(always)]
pub(super) fn open<V: Vector>(
    job: &mut Job,
    first: usize,
    board: &mut Board<V>,
    scratch: &mut Scratch<V>,
    opened: &mut Queue,
) {
    let mut puzzles = &job.puzzles[first..];
    let present = first_lanes(puzzles.len().min(V::LANES));
    if puzzles.len() < V::LANES {
        scratch.grids[..puzzles.len()].copy_from_slice(puzzles);
        puzzles = &scratch.grids;
    }
    board.load_givens(puzzles, &mut scratch.cells);

    let (mut settled, mut unfinished) = (0, present);
    for sweep in 1..=SWEEPS {
        board.sweep::<false>();
        if sweep >= FIRST_LOOK {
            let ways = board.keep_ways();
            (settled, unfinished) = (present & ways.one_each, present & ways.several);
            if unfinished == 0 {
                break;
            }
        }
    }

    if settled != 0 {
        record_solved(job, first, settled & board.without_empty_cell(), board, scratch);
    }
    if unfinished != 0 {
        board.reset_weights();
        board.store(&mut opened.nodes);
        opened.puzzles = std::array::from_fn(|lane| first + lane);
        opened.slots = unfinished;
    }
}

#[inline(always)]
fn record_solved<V: Vector>(
    job: &mut Job,
    first: usize,
    solved: u32,
    board: &Board<V>,
    Scratch { grids, cells }: &mut Scratch<V>,
) {
    for lane in each_lane(solved) {
        job.tallies[first + lane].solutions = 1;
    }
    let lent = job.host.first_solutions().get_mut(first..first + V::LANES);
    let (places, to_report) = match (job.request.keep, lent) {
        (Keep::Nothing, _) => return,
        (Keep::First, Some(lent)) => (lent, 0),
        _ => (&mut grids[..], solved),
    };
    board.store_solutions(places, cells);
    for lane in each_lane(to_report) {
        job.host.solution(first + lane, &grids[lane]);
    }
}
