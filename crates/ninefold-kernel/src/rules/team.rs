//! A depth-first search that is 32 nodes wide, whatever the back end.

use super::Mask;
use super::program::Program;
use super::round::{NO_CELL, Planes, Round};
use super::weights::Weights;
use crate::vector::{MAX_LANES, Wide, each_lane};
use crate::{Backend, Tally};

/// A node splits once a sweep changes no more cells than this. Both halves go on narrowing.
const FEW_CHANGES: u16 = 4;

/// The lanes, and the nodes that wait for one. All its calls must be given programs for one side.
pub struct Team {
    backend: Backend,
    cell_count: usize,
    planes: Box<Planes>,
    scratch: Vec<Wide>,
    /// A bit for each lane that has a node.
    busy: u32,
    /// The splits that led to each lane's node.
    depths: [u16; MAX_LANES],
    /// The waiting nodes, the next one last. Each is its cells' digits, then its depth.
    waiting: Vec<Mask>,
    weights: Weights,
    /// The guesses and backtracks so far. Solutions are for the caller to count.
    pub tally: Tally,
    /// The share of the tree that has been searched, if both halves of a split count the same.
    pub progress: f64,
}

impl Team {
    /// A team with nothing to do.
    pub fn new(backend: Backend, cell_count: usize) -> Self {
        Self {
            backend,
            cell_count,
            planes: Planes::new(),
            scratch: Vec::new(),
            busy: 0,
            depths: [0; _],
            waiting: Vec::new(),
            weights: Weights::new(cell_count),
            tally: Tally::default(),
            progress: 0.0,
        }
    }

    /// Drops its nodes and begins at this one. What it has learnt about the cells stays.
    pub fn start(&mut self, root: &[Mask]) {
        self.busy = 0;
        self.progress = 0.0;
        self.waiting.clear();
        self.waiting.extend_from_slice(root);
        self.waiting.push(0);
    }

    /// Whether it has searched all that it was given.
    pub const fn is_done(&self) -> bool {
        self.busy == 0 && self.waiting.is_empty()
    }

    /// The nodes that wait for a lane.
    pub const fn waiting(&self) -> usize {
        self.waiting.len() / (self.cell_count + 1)
    }

    /// Gives another team every second waiting node, and what it has learnt about the cells.
    pub fn share_with(&mut self, other: &mut Self) {
        let nodes = std::mem::take(&mut self.waiting);
        for (index, node) in nodes.chunks(self.cell_count + 1).enumerate() {
            let owner = if index % 2 == 0 { &mut *other } else { &mut *self };
            owner.waiting.extend_from_slice(node);
        }
        other.weights.clone_from(&self.weights);
    }

    /// Narrows a position until no constraint changes it, and drops the team's nodes. If a constraint
    /// fails, it empties every cell and returns false.
    pub fn settle(&mut self, program: &Program, position: &mut [Mask]) -> bool {
        self.start(position);
        self.fill_idle_lanes();
        let is_alive = loop {
            let (verdicts, _) = self.sweep(program);
            if verdicts.dead != 0 || verdicts.changes.0[0] == 0 {
                break verdicts.dead == 0;
            }
        };
        for (mask, cell) in position.iter_mut().zip(&self.planes.cells) {
            *mask = if is_alive { cell.0[0] } else { 0 };
        }
        self.busy = 0;
        is_alive
    }

    /// Sweeps the program once over every lane. A lane that fails or is solved takes the next node,
    /// and one that has all but stopped changing splits. `found` gets each solution.
    pub fn round(&mut self, program: &Program, found: &mut dyn FnMut(&[Mask])) {
        self.fill_idle_lanes();
        let (verdicts, failures) = self.sweep(program);
        for lane in each_lane(verdicts.dead) {
            self.weights.blame(program, failures[lane] as usize);
            self.tally.backtracks += 1;
            self.close(lane);
        }
        for lane in each_lane(self.busy) {
            let (changes, cell) = (verdicts.changes.0[lane], verdicts.best_cells.0[lane]);
            if cell != NO_CELL && changes <= FEW_CHANGES {
                self.split(lane, cell.into(), program.key_digits[usize::from(cell)]);
            } else if changes == 0 {
                let start = self.push(lane);
                found(&self.waiting[start..][..self.cell_count]);
                self.waiting.truncate(start);
                self.close(lane);
            }
        }
        self.weights.decay();
    }

    fn sweep(&mut self, program: &Program) -> (super::round::Verdicts, [u32; MAX_LANES]) {
        assert_eq!(program.cell_count(), self.cell_count, "the program must fit the team");
        self.scratch.resize(program.scratch_len + program.stack_len, Wide::ZERO);
        let mut failures = [0; _];
        let round = Round {
            program,
            planes: &mut self.planes,
            scratch: &mut self.scratch,
            busy: self.busy,
            handicaps: &self.weights.handicaps,
            failures: &mut failures,
        };
        let verdicts = match self.busy > u16::MAX.into() {
            true => self.backend.run_on_all_lanes(round),
            false => self.backend.run(round),
        };
        (verdicts, failures)
    }

    fn close(&mut self, lane: usize) {
        self.busy &= !(1 << lane);
        self.progress += 1.0 / (1_u64 << self.depths[lane].min(63)) as f64;
    }

    /// The lane keeps the cell's key digits, or else its lower half. The others wait.
    fn split(&mut self, lane: usize, cell: usize, keys: Mask) {
        let digits = self.planes.cells[cell].0[lane];
        let mut upper = digits;
        for _ in 0..digits.count_ones() / 2 {
            upper &= upper - 1;
        }
        if digits & keys != 0 && digits & !keys != 0 {
            upper = digits & !keys;
        }
        self.depths[lane] += 1;
        let start = self.push(lane);
        self.waiting[start + cell] = upper;
        self.planes.cells[cell].0[lane] = digits & !upper;
        self.tally.guesses += 1;
    }

    /// Copies a lane's node to the waiting ones, and returns where it starts.
    fn push(&mut self, lane: usize) -> usize {
        let start = self.waiting.len();
        let cells = &self.planes.cells[..self.cell_count];
        self.waiting.extend(cells.iter().map(|cell| cell.0[lane % MAX_LANES]));
        self.waiting.push(self.depths[lane]);
        start
    }

    fn fill_idle_lanes(&mut self) {
        for lane in each_lane(!self.busy) {
            let Some(depth) = self.waiting.pop() else { return };
            let start = self.waiting.len() - self.cell_count;
            for (cell, &digits) in self.planes.cells.iter_mut().zip(&self.waiting[start..]) {
                cell.0[lane] = digits;
            }
            self.waiting.truncate(start);
            self.depths[lane] = depth;
            self.busy |= 1 << lane;
        }
    }
}
