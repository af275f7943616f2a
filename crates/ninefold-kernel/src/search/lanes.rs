//! Which puzzle each lane works on, what it has found, and the sharing of work.

use super::Queue;
use super::stacks::Stacks;
use crate::backend::Job;
use crate::board::Board;
use crate::node::{Tables, cell_masks, weight};
use crate::vector::{MAX_LANES, Vector, Wide, each_lane};
use crate::{CHECKPOINT_GUESSES, Flow, Keep};

/// The splits that suit counting would slow the search of a puzzle with fewer solutions than this.
const MANY_SOLUTIONS: u64 = 16;
/// A lane adds its guesses to its puzzle's tally after this many, and when it leaves the puzzle.
const GUESSES_AT_ONCE: u16 = 128;

/// Sets of lanes are bit masks.
pub(super) struct Lanes<V> {
    pub stacks: Stacks<V>,
    pub busy: u32,
    puzzles: [usize; MAX_LANES],
    /// Those that are not in the tallies yet.
    guesses: Wide,
    /// The lanes whose puzzle is, or was, in another lane too.
    shared: u32,
    /// Among the lanes of one puzzle, a lower rank means earlier in depth-first order.
    ranks: [u64; MAX_LANES],
    /// The lanes that come before every solution found so far, if the first is wanted.
    may_find_first: u32,
    /// The puzzles whose host is due to hear from the search.
    at_checkpoint: Vec<usize>,
    /// All ones for a lane whose puzzle has many solutions, of which only the number is wanted.
    pub counting: Wide,
}

impl<V: Vector> Lanes<V> {
    #[inline(always)]
    pub fn new() -> Self {
        Self {
            stacks: Stacks::new(),
            busy: 0,
            puzzles: [0; MAX_LANES],
            guesses: Wide::ZERO,
            shared: 0,
            ranks: [0; MAX_LANES],
            may_find_first: 0,
            at_checkpoint: Vec::new(),
            counting: Wide::ZERO,
        }
    }

    /// Starts idle lanes on queued puzzles. Returns whether any lane is still idle.
    #[inline(always)]
    pub fn take_from(&mut self, queue: &mut Queue, job: &mut Job) -> bool {
        for (lane, slot) in each_lane(V::ALL_LANES & !self.busy).zip(each_lane(queue.slots)) {
            self.tally_guesses(lane, job);
            queue.slots ^= 1 << slot;
            self.stacks.start(lane, &queue.nodes[slot]);
            self.puzzles[lane] = queue.puzzles[slot];
            self.busy |= 1 << lane;
            self.shared &= !(1 << lane);
            self.counting.0[lane] = 0;
            self.may_find_first |= u32::from(job.request.keep == Keep::First) << lane;
        }
        self.busy != V::ALL_LANES
    }

    /// Gives each idle lane a node that some other lane has put off.
    #[inline(always)]
    pub fn share_work(&mut self, job: &mut Job) {
        let idle = each_lane(V::ALL_LANES & !self.busy);
        for (thief, victim) in idle.zip(each_lane(self.stacks.stocked)) {
            self.tally_guesses(thief, job);
            self.stacks.steal(thief, victim);
            let rank = self.ranks[victim];
            for other in &mut self.ranks[..V::LANES] {
                *other += u64::from(*other > rank);
            }
            self.ranks[thief] = rank + 1;
            self.puzzles[thief] = self.puzzles[victim];
            self.counting.0[thief] = self.counting.0[victim];
            self.busy |= 1 << thief;
            self.shared |= 1 << thief | 1 << victim;
            self.may_find_first &= !(1 << thief);
            self.may_find_first |= (self.may_find_first >> victim & 1) << thief;
        }
    }

    /// Takes the other halves of a round's splits, which the `guessing` lanes must come back to.
    #[inline(always)]
    pub fn put_off(&mut self, others: &Tables<V>, guessing: u32, job: &mut Job) {
        self.stacks.push(others, guessing);
        let guesses = V::read(&self.guesses, 0).add(V::test_of(guessing).and(V::splat(1)));
        guesses.write(&mut self.guesses, 0);
        for lane in each_lane(guesses.equals(V::splat(GUESSES_AT_ONCE)).lanes()) {
            self.tally_guesses(lane, job);
        }
    }

    /// Each guess counts as a backtrack too, until its other half is dropped.
    #[inline(always)]
    fn tally_guesses(&mut self, lane: usize, job: &mut Job) {
        let guesses = u64::from(std::mem::take(&mut self.guesses.0[lane]));
        let tally = &mut job.tallies[self.puzzles[lane]];
        tally.guesses += guesses;
        tally.backtracks += guesses;
        if tally.guesses % CHECKPOINT_GUESSES < guesses {
            self.at_checkpoint.push(self.puzzles[lane]);
        }
    }

    /// Completes the tallies, once no lane is busy.
    #[inline(always)]
    pub fn finish(&mut self, job: &mut Job) {
        for lane in each_lane(V::ALL_LANES & !V::read(&self.guesses, 0).is_zero().lanes()) {
            self.tally_guesses(lane, job);
        }
    }

    /// Counts the solved lanes and ends puzzles that reach the limit. Returns the lanes whose
    /// solution the host wants.
    #[inline(always)]
    pub fn count_solutions(&mut self, solved: u32, job: &mut Job) -> u32 {
        let mut kept = 0;
        for lane in each_lane(solved & self.busy) {
            if self.may_find_first & 1 << lane != 0 {
                for other in each_lane(self.crew(lane)) {
                    if self.ranks[other] >= self.ranks[lane] {
                        self.may_find_first &= !(1 << other);
                        kept &= !(1 << other);
                    }
                }
                kept |= 1 << lane;
            }
            let solutions = &mut job.tallies[self.puzzles[lane]].solutions;
            if *solutions < job.request.limit {
                let weight = weight(self.stacks.position(lane));
                *solutions += weight.min(job.request.limit - *solutions);
                kept |= u32::from(job.request.keep == Keep::All) << lane;
            }
            if *solutions >= MANY_SOLUTIONS && job.request.keep == Keep::Nothing {
                self.counting.0[lane] = u16::MAX;
            }
            if *solutions >= job.request.limit {
                self.release(self.crew(lane) & !self.may_find_first, job);
            }
        }
        kept
    }

    /// Copies nodes to the end of a queue that has room for them.
    #[inline(always)]
    pub fn queue_solutions(&self, lanes: u32, queue: &mut Queue) {
        for lane in each_lane(lanes) {
            let slot = queue.slots.trailing_ones() as usize;
            queue.nodes[slot] = *self.stacks.position(lane);
            queue.puzzles[slot] = self.puzzles[lane];
            queue.slots |= 1 << slot;
        }
    }

    /// Each lane moves on to the node it last put off, or goes idle.
    #[inline(always)]
    pub fn pop(&mut self, lanes: u32) {
        let resuming = lanes & self.stacks.stocked;
        self.busy &= !lanes | resuming;
        self.stacks.pop(resuming);
    }

    #[inline(always)]
    pub fn attend_checkpoints(&mut self, board: &Board<V>, job: &mut Job) {
        while let Some(puzzle) = self.at_checkpoint.pop() {
            let crew = self.crew_of(puzzle);
            if crew == 0 {
                continue;
            }
            match job.host.checkpoint(puzzle, job.tallies[puzzle]) {
                Flow::Continue => {}
                Flow::Stop => self.release(crew, job),
                Flow::Prune => self.prune(crew, board, job),
            }
        }
    }

    /// Drops the lanes' positions for as long as they have no solution.
    #[inline(always)]
    fn prune(&mut self, lanes: u32, board: &Board<V>, job: &mut Job) {
        self.stacks.note_positions(board);
        for lane in each_lane(lanes) {
            while self.busy & 1 << lane != 0 {
                let masks = cell_masks(self.stacks.position(lane));
                if job.host.may_have_solution(self.puzzles[lane], &masks) {
                    break;
                }
                self.pop(1 << lane);
            }
        }
    }

    /// The busy lanes that work on this lane's puzzle.
    #[inline(always)]
    fn crew(&self, lane: usize) -> u32 {
        match self.shared & 1 << lane {
            0 => self.busy & 1 << lane,
            _ => self.crew_of(self.puzzles[lane]),
        }
    }

    #[inline(always)]
    fn crew_of(&self, puzzle: usize) -> u32 {
        each_lane(self.busy).map(|lane| u32::from(self.puzzles[lane] == puzzle) << lane).sum()
    }

    #[inline(always)]
    fn release(&mut self, lanes: u32, job: &mut Job) {
        for lane in each_lane(lanes) {
            self.tally_guesses(lane, job);
            job.tallies[self.puzzles[lane]].backtracks -= self.stacks.clear(lane);
        }
        self.busy &= !lanes;
    }
}
