//! The main loop: puzzles are opened a vector at a time, and those that need more go to the lanes.

mod lanes;
mod opening;

use crate::backend::Job;
use crate::digits::Cells;
use crate::node::{Board, EMPTY_NODE, Node};
use crate::vector::{MAX_LANES, Vector, each_lane};
use crate::{Digits, Tally};
use lanes::Lanes;
use opening::open;

/// Nodes that wait, each with the index of its puzzle.
pub(crate) struct Queue {
    nodes: [Node; MAX_LANES],
    puzzles: [usize; MAX_LANES],
    /// A bit for each slot in use.
    slots: u32,
}

impl Queue {
    const EMPTY: Self = Self { nodes: [EMPTY_NODE; MAX_LANES], puzzles: [0; MAX_LANES], slots: 0 };
}

struct Scratch<V> {
    grids: [Digits; MAX_LANES],
    cells: Cells<V>,
}

#[inline(always)]
pub(crate) fn search<V: Vector>(mut job: Job) {
    job.tallies.fill(Tally::default());
    let mut board = Board::<V>::new();
    let mut scratch = Scratch { grids: [[0; 81]; MAX_LANES], cells: [V::zero(); 81] };
    let mut lanes = Lanes::new(V::ALL_LANES);
    let (mut opened, mut solved) = (Queue::EMPTY, Queue::EMPTY);
    let mut next_puzzle = 0;

    loop {
        while lanes.take_from(&mut opened, job.request.keep) && next_puzzle < job.puzzles.len() {
            open(&mut job, next_puzzle, &mut board, &mut scratch, &mut opened);
            next_puzzle += V::LANES;
        }
        if job.request.share {
            lanes.share_work();
        }
        if lanes.busy == 0 {
            break;
        }

        board.load(&lanes.tops);
        board.sweep::<true>();
        let verdicts = board.judging_sweep();
        board.store(&mut lanes.tops);

        let kept = lanes.count_solutions(verdicts.solved, &mut job);
        let stalled = verdicts.stalled & lanes.busy;
        if stalled != 0 {
            lanes.split(stalled, &board.branches(V::read(&lanes.counting, 0)), &mut job);
        }
        if solved.slots.count_ones() + kept.count_ones() > V::LANES as u32 {
            report(&mut job, &mut board, &mut scratch, &mut solved);
        }
        lanes.queue_solutions(kept, &mut solved);
        lanes.pop(verdicts.dead | verdicts.solved, &mut job);
        lanes.attend_checkpoints(&mut job);
    }
    if solved.slots != 0 {
        report(&mut job, &mut board, &mut scratch, &mut solved);
    }
}

/// Turns a queue of solved nodes into digits, which costs the same for one as for a vector of them.
#[inline(always)]
fn report<V: Vector>(
    job: &mut Job,
    board: &mut Board<V>,
    Scratch { grids, cells }: &mut Scratch<V>,
    solved: &mut Queue,
) {
    board.load(&solved.nodes);
    board.store_solutions(grids, cells);
    for slot in each_lane(std::mem::take(&mut solved.slots)) {
        job.host.solution(solved.puzzles[slot], &grids[slot]);
    }
}
