//! The fast method for other sizes and for pencil-mark puzzles: propagation and depth-first search,
//! with clause learning where the search goes astray.

use super::propagate::propagate;
use super::sat::Sat;
use super::{Search, Stats};
use crate::grid::Shape;
use crate::limits::{LimitReached, Meter};
use crate::puzzle::Classic;
use std::ops::ControlFlow;

/// Dead ends since the last solution, after which clause learning is the better bet.
const MOST_DEAD_ENDS: u64 = 8;

/// Looks for one or two solutions.
pub(super) fn solve(puzzle: Classic, limit: u64, meter: &Meter) -> Search {
    let mut found = Vec::new();
    let mut tree = Tree::new(puzzle, meter);
    let gave_up = tree.find_few(limit as usize, &mut found).is_err();
    let first = found.first().map(|masks| puzzle.givens().with_masks(masks));
    Search { solutions: found.len() as u64, first, stats: tree.stats, gave_up }
}

pub(super) fn count(puzzle: Classic, limit: u64, meter: &Meter) -> Search {
    if limit <= 2 {
        return solve(puzzle, limit, meter);
    }
    list(puzzle, limit, meter, &mut |_| ControlFlow::Continue(()))
}

/// Shows `visit` each solution, as masks, until it breaks or `limit` have been shown.
pub(super) fn list(
    puzzle: Classic,
    limit: u64,
    meter: &Meter,
    visit: &mut dyn FnMut(&[u32]) -> ControlFlow<()>,
) -> Search {
    let mut search = Search::default();
    let mut run = || -> Result<(), LimitReached> {
        // Proving a hard puzzle unique goes better as one question than subtree by subtree.
        let mut few = Vec::new();
        Tree::new(puzzle, meter).find_few(2, &mut few)?;
        let mut tree = Tree::new(puzzle, meter);
        let has_many = few.len() == 2;
        while search.solutions < limit {
            let next = if has_many { tree.next_solution()? } else { few.pop() };
            let Some(solution) = next else { break };
            search.solutions += 1;
            visit(&solution).continue_value().ok_or(LimitReached)?;
        }
        Ok(())
    };
    search.gave_up = run().is_err();
    search
}

enum Walk {
    Solution(Vec<u32>),
    Exhausted,
    TooManyDeadEnds,
}

struct Tree<'a> {
    shape: Shape,
    root: Vec<u32>,
    /// The positions that are still to be searched, the next one last.
    open: Vec<Vec<u32>>,
    sat: Option<Sat<'a>>,
    /// A solution to steer towards, when clause learning has found one.
    guide: Vec<u32>,
    meter: &'a Meter<'a>,
    stats: Stats,
}

impl<'a> Tree<'a> {
    fn new(puzzle: Classic, meter: &'a Meter<'a>) -> Self {
        let (shape, root) = (puzzle.shape(), puzzle.problem().masks());
        let open = vec![root.clone()];
        Self { shape, root, open, sat: None, guide: Vec::new(), meter, stats: Stats::default() }
    }

    /// Once the search goes astray, clause learning takes over the whole puzzle.
    fn find_few(&mut self, limit: usize, found: &mut Vec<Vec<u32>>) -> Result<(), LimitReached> {
        while found.len() < limit {
            match self.search()? {
                Walk::Solution(solution) => found.push(solution),
                Walk::Exhausted => return Ok(()),
                Walk::TooManyDeadEnds => break,
            }
        }
        let mut excluded = 0;
        while found.len() < limit {
            let sat = self.sat();
            found[excluded..].iter().for_each(|solution| sat.exclude(solution));
            excluded = found.len();
            let Some(solution) = sat.solve_within(&[])? else { break };
            found.push(solution);
        }
        Ok(())
    }

    /// Once the search goes astray, clause learning drops barren positions and points to a solution.
    fn next_solution(&mut self) -> Result<Option<Vec<u32>>, LimitReached> {
        loop {
            match self.search()? {
                Walk::Solution(solution) => return Ok(Some(solution)),
                Walk::Exhausted => return Ok(None),
                Walk::TooManyDeadEnds => {}
            }
            while let Some(position) = self.open.pop() {
                if let Some(solution) = self.sat().solve_within(&position)? {
                    self.guide = solution;
                    self.open.push(position);
                    break;
                }
            }
        }
    }

    fn sat(&mut self) -> &mut Sat<'a> {
        self.sat.get_or_insert_with(|| Sat::new(self.shape, self.root.clone(), self.meter))
    }

    fn search(&mut self) -> Result<Walk, LimitReached> {
        let mut dead_ends = 0;
        while let Some(mut position) = self.open.pop() {
            if propagate(self.shape, &mut position).is_err() {
                self.stats.backtracks += 1;
                dead_ends += 1;
                if dead_ends == MOST_DEAD_ENDS {
                    return Ok(Walk::TooManyDeadEnds);
                }
                continue;
            }
            let Some(index) = fewest_candidates(&position) else {
                return Ok(Walk::Solution(position));
            };
            let guided = self.guide.get(index).map_or(0, |flag| flag & position[index]);
            let flag = if guided != 0 { guided } else { 1 << position[index].trailing_zeros() };
            let mut with_digit = position.clone();
            with_digit[index] = flag;
            position[index] &= !flag;
            self.open.extend([position, with_digit]);
            self.stats.guesses += 1;
            if self.stats.guesses.is_multiple_of(16) {
                self.meter.spend(16)?;
            }
        }
        Ok(Walk::Exhausted)
    }
}

/// The first open cell with the fewest candidates.
fn fewest_candidates(position: &[u32]) -> Option<usize> {
    let (mut best, mut fewest) = (None, u32::MAX);
    for (index, mask) in position.iter().enumerate().filter(|(_, mask)| !mask.is_power_of_two()) {
        match mask.count_ones() {
            2 => return Some(index),
            count if count < fewest => (best, fewest) = (Some(index), count),
            _ => {}
        }
    }
    best
}
