//! The main loop: puzzles are opened a vector at a time, and those that need more go to the lanes.

mod lanes;
mod opening;
mod stacks;

use crate::backend::Job;
use crate::board::Board;
use crate::digits::{Cells, store_solutions};
use crate::node::Node;
use crate::vector::{MAX_LANES, Vector, Wide, each_lane};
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
    const EMPTY: Self = Self { nodes: [Node::ZERO; MAX_LANES], puzzles: [0; MAX_LANES], slots: 0 };
}

struct Scratch<V> {
    board: Board<V>,
    grids: [Digits; MAX_LANES],
    cells: Cells<V>,
}

#[inline(always)]
pub(crate) fn search<V: Vector>(mut job: Job) {
    job.tallies.fill(Tally::default());
    let mut board = Board::<V>::new();
    let mut scratch =
        Scratch { board: Board::new(), grids: [[0; 81]; MAX_LANES], cells: [V::zero(); 81] };
    let mut lanes = Lanes::<V>::new();
    let (mut opened, mut solved) = (Queue::EMPTY, Queue::EMPTY);
    let mut next_puzzle = 0;

    loop {
        while lanes.take_from(&mut opened, &mut job) && next_puzzle < job.puzzles.len() {
            open(&mut job, next_puzzle, &mut scratch, &mut opened);
            next_puzzle += V::LANES;
        }
        if job.request.share {
            lanes.share_work(&mut job);
        }
        if lanes.busy == 0 {
            break;
        }

        lanes.stacks.resume(&mut board);
        board.sweep::<true>();
        let verdicts = board.judging_sweep();
        let branches = board.branches(verdicts.stalled & lanes.busy, V::read(&lanes.counting, 0));
        let others = board.split(&branches);
        lanes.put_off(&others, branches.guessing(), &mut job);

        let kept = lanes.count_solutions(verdicts.solved, &mut job);
        if solved.slots.count_ones() + kept.count_ones() > V::LANES as u32 {
            report(&mut job, &mut scratch, &mut solved);
        }
        lanes.queue_solutions(kept, &mut solved);
        lanes.pop(verdicts.dead | verdicts.solved);
        lanes.attend_checkpoints(&board, &mut job);
    }
    lanes.finish(&mut job);
    if solved.slots != 0 {
        report(&mut job, &mut scratch, &mut solved);
    }
}

/// Turns a queue of solved nodes into digits, which costs the same for one as for a vector of them.
#[inline(always)]
fn report<V: Vector>(
    job: &mut Job,
    Scratch { board, grids, cells }: &mut Scratch<V>,
    solved: &mut Queue,
) {
    board.load(&solved.nodes, &Wide::NUMBERS, V::splat(u16::MAX));
    board.find_cells(cells);
    store_solutions(cells, grids);
    for slot in each_lane(std::mem::take(&mut solved.slots)) {
        job.host.solution(solved.puzzles[slot], &grids[slot]);
    }
}
