//! The scalar side of the search: each lane's depth-first stack, and the sharing of work.

use super::Queue;
use crate::backend::Job;
use crate::branch::Branches;
use crate::node::{EMPTY_NODE, Node, cell_masks, double_weight, remove_digit, weight};
use crate::vector::{MAX_LANES, Wide, each_lane};
use crate::{CHECKPOINT_GUESSES, Flow, Keep};

/// The splits that suit counting would slow the search of a puzzle with fewer solutions than this.
const MANY_SOLUTIONS: u64 = 16;

/// Sets of lanes are bit masks.
pub(super) struct Lanes {
    /// The node that each lane is working on.
    pub tops: [Node; MAX_LANES],
    pub busy: u32,
    all: u32,
    /// The nodes that each lane has put off. Each one there stands for a digit confined to one line
    /// of one box, so a stack holds at most 9 digits × 9 boxes × 2 directions.
    stacks: [Vec<Node>; MAX_LANES],
    /// The lanes whose stack is not empty.
    stocked: u32,
    puzzles: [usize; MAX_LANES],
    /// The lanes whose puzzle is, or was, in another lane too.
    shared: u32,
    /// Among the lanes of one puzzle, a lower rank means earlier in depth-first order.
    ranks: [u64; MAX_LANES],
    /// The lanes that come before every solution found so far, if the first is wanted.
    may_find_first: u32,
    at_checkpoint: u32,
    /// All ones for a lane whose puzzle has many solutions, of which only the number is wanted.
    pub counting: Wide,
}

impl Lanes {
    #[inline(always)]
    pub fn new(all: u32) -> Self {
        Self {
            tops: [EMPTY_NODE; MAX_LANES],
            busy: 0,
            all,
            stacks: [const { Vec::new() }; MAX_LANES],
            stocked: 0,
            puzzles: [0; MAX_LANES],
            shared: 0,
            ranks: [0; MAX_LANES],
            may_find_first: 0,
            at_checkpoint: 0,
            counting: Wide::ZERO,
        }
    }

    /// Starts idle lanes on queued puzzles. Returns whether any lane is still idle.
    #[inline(always)]
    pub fn take_from(&mut self, queue: &mut Queue, keep: Keep) -> bool {
        for (lane, slot) in each_lane(self.all & !self.busy).zip(each_lane(queue.slots)) {
            queue.slots ^= 1 << slot;
            self.tops[lane] = queue.nodes[slot];
            self.puzzles[lane] = queue.puzzles[slot];
            self.busy |= 1 << lane;
            self.shared &= !(1 << lane);
            self.counting.0[lane] = 0;
            self.may_find_first |= u32::from(keep == Keep::First) << lane;
        }
        self.busy != self.all
    }

    /// Gives each idle lane the oldest node of some other lane, which is its largest piece of work.
    #[inline(always)]
    pub fn share_work(&mut self) {
        for (thief, victim) in each_lane(self.all & !self.busy).zip(each_lane(self.stocked)) {
            self.tops[thief] = self.stacks[victim].remove(0);
            self.stocked ^= u32::from(self.stacks[victim].is_empty()) << victim;
            let rank = self.ranks[victim];
            for other in &mut self.ranks {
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
                *solutions += weight(&self.tops[lane]).min(job.request.limit - *solutions);
                kept |= u32::from(job.request.keep == Keep::All) << lane;
            }
            if *solutions >= MANY_SOLUTIONS && job.request.keep == Keep::Nothing {
                self.counting.0[lane] = u16::MAX;
            }
            if *solutions >= job.request.limit {
                self.release(self.crew(lane) & !self.may_find_first);
            }
        }
        kept
    }

    /// Copies nodes to the end of a queue that has room for them.
    #[inline(always)]
    pub fn queue_solutions(&self, lanes: u32, queue: &mut Queue) {
        for lane in each_lane(lanes) {
            let slot = queue.slots.trailing_ones() as usize;
            queue.nodes[slot] = self.tops[lane];
            queue.puzzles[slot] = self.puzzles[lane];
            queue.slots |= 1 << slot;
        }
    }

    /// Each lane goes on with its digit in the chosen line, and puts off the opposite case. After an
    /// even split, one case stands for both.
    #[inline(always)]
    pub fn split(&mut self, stalled: u32, branches: &Branches, job: &mut Job) {
        for lane in each_lane(stalled & branches.lanes & branches.even) {
            let first = usize::from(branches.first_triad[lane]);
            let (line, digit) = (usize::from(branches.line[lane]), branches.digit[lane]);
            let top = &mut self.tops[lane];
            remove_digit(top, first + line, digit);
            double_weight(top);
        }
        let stalled = stalled & branches.lanes & !branches.even;
        self.stocked |= stalled;
        for lane in each_lane(stalled) {
            let first = usize::from(branches.first_triad[lane]);
            let (line, digit) = (usize::from(branches.line[lane]), branches.digit[lane]);
            let (top, stack) = (&mut self.tops[lane], &mut self.stacks[lane]);
            // A push would copy the node twice, and the second copy would wait for the first.
            stack.extend_from_slice(std::slice::from_ref(top));
            if let Some(put_off) = stack.last_mut() {
                remove_digit(put_off, first + line, digit);
            }
            remove_digit(top, first + (line ^ 1), digit);
            remove_digit(top, first + 2, digit);

            let guesses = &mut job.tallies[self.puzzles[lane]].guesses;
            *guesses += 1;
            self.at_checkpoint |= u32::from(guesses.is_multiple_of(CHECKPOINT_GUESSES)) << lane;
        }
    }

    /// Each lane moves on to the node it last put off, or goes idle.
    #[inline(always)]
    pub fn pop(&mut self, lanes: u32, job: &mut Job) {
        let resuming = lanes & self.stocked;
        self.busy &= !lanes | resuming;
        for lane in each_lane(resuming) {
            let stack = &mut self.stacks[lane];
            if let Some(node) = stack.last() {
                self.tops[lane] = *node;
                stack.truncate(stack.len() - 1);
            }
            self.stocked ^= u32::from(stack.is_empty()) << lane;
            job.tallies[self.puzzles[lane]].backtracks += 1;
        }
    }

    #[inline(always)]
    pub fn attend_checkpoints(&mut self, job: &mut Job) {
        for lane in each_lane(std::mem::take(&mut self.at_checkpoint)) {
            self.checkpoint(lane, job);
        }
    }

    #[cold]
    fn checkpoint(&mut self, lane: usize, job: &mut Job) {
        let puzzle = self.puzzles[lane];
        match job.host.checkpoint(puzzle, job.tallies[puzzle]) {
            Flow::Continue => {}
            Flow::Stop => self.release(self.crew(lane)),
            Flow::Prune => {
                for lane in each_lane(self.crew(lane)) {
                    while self.busy & 1 << lane != 0
                        && !job.host.may_have_solution(puzzle, &cell_masks(&self.tops[lane]))
                    {
                        self.pop(1 << lane, job);
                    }
                }
            }
        }
    }

    /// The busy lanes that work on this lane's puzzle.
    #[inline(always)]
    fn crew(&self, lane: usize) -> u32 {
        if self.shared & 1 << lane == 0 {
            return self.busy & 1 << lane;
        }
        let mates = each_lane(self.busy).filter(|&other| self.puzzles[other] == self.puzzles[lane]);
        mates.map(|other| 1 << other).sum()
    }

    #[inline(always)]
    fn release(&mut self, lanes: u32) {
        for lane in each_lane(lanes) {
            self.stacks[lane].clear();
        }
        self.busy &= !lanes;
        self.stocked &= !lanes;
    }
}
