//! The fast method for a puzzle with rules: the adapter to the kernel's search.

mod crowd;
mod crowded;
mod found;
mod innies;
mod last_stages;
mod opening;
mod program;
mod stage;

pub use last_stages::LastCounts;

use super::Search;
use super::fast::stats_of;
use crate::grid::Grid;
use crate::limits::{LimitReached, Meter};
use crate::puzzle::Puzzle;
use crate::rules::model::{Mask, Model};
use crate::rules::{self, Rules};
use crowd::Crowd;
use found::Found;
use ninefold_kernel::{Backend, Tally};
use stage::Stage;
use std::ops::ControlFlow;

#[derive(Clone, Copy)]
pub(super) struct Engine {
    pub backend: Backend,
    pub threads: usize,
}

impl Engine {
    /// Counts solutions up to `limit`, and keeps the first.
    pub fn search(self, puzzle: &Puzzle, limit: u64, meter: &Meter) -> Search {
        self.run(puzzle, Found::new(limit, None), meter)
    }

    /// Shows `visit` each solution, until it breaks or `limit` have been shown.
    pub fn list(
        self,
        puzzle: &Puzzle,
        limit: u64,
        meter: &Meter,
        visit: &mut dyn FnMut(&Grid) -> ControlFlow<()>,
    ) -> Search {
        let visit = &mut |solution: &[Mask]| visit(&grid_of(puzzle, solution));
        self.run(puzzle, Found::new(limit, Some(visit)), meter)
    }

    fn run(self, puzzle: &Puzzle, mut found: Found, meter: &Meter) -> Search {
        if !rules::ARE_SOLVED {
            return Search { gave_up: true, ..Search::default() };
        }
        let mut tally = Tally::default();
        let result = self.go_through_stages(puzzle, &mut found, &mut tally, meter);
        Search {
            solutions: found.count,
            first: found.remembered.first().map(|solution| grid_of(puzzle, solution)),
            stats: stats_of(tally),
            gave_up: result.is_err(),
        }
    }

    /// Each stage takes longer to set up than the last, and only a harder puzzle reaches it.
    fn go_through_stages(
        self,
        puzzle: &Puzzle,
        found: &mut Found,
        tally: &mut Tally,
        meter: &Meter,
    ) -> Result<(), LimitReached> {
        let rules = puzzle.rules();
        let model = compile(&rules, meter)?;
        let root = root_of(puzzle, &model);
        if opening::search(self, &model, &root, tally, found)? {
            return Ok(());
        }

        let mut stage = Stage::new(self, &model, root, meter);
        let mut team = stage.new_team();
        team.tally = *tally;
        let result = stage.search_alone(&mut team, found);
        *tally = team.tally;
        if result.is_err() || team.is_done() || found.wanted() == 0 {
            return result;
        }

        let mut crowd = Crowd::new(team);
        let result = crowd.search(&stage, found);
        *tally = crowd.tally();
        result
    }
}

fn compile<'a>(rules: &'a Rules, meter: &Meter) -> Result<Model<'a>, LimitReached> {
    let mut model = Model::new(rules);
    for rule in rules {
        rule.meaning().compile(&mut model);
        // Only an automaton takes long to make.
        if !model.automata.is_empty() {
            meter.spend(0)?;
        }
    }
    Ok(model)
}

fn root_of(puzzle: &Puzzle, model: &Model) -> Vec<Mask> {
    let mut root = model.masks.clone();
    for (mask, &value) in root.iter_mut().zip(puzzle.givens().values()) {
        *mask &= if value == 0 { Mask::MAX } else { 1 << (value - 1) };
    }
    // The marks of a cell with a given do not count.
    let marks = puzzle.sukaku().unwrap_or_default().iter().zip(puzzle.givens().values());
    for (mask, (marks, _)) in root.iter_mut().zip(marks).filter(|(_, (_, value))| **value == 0) {
        *mask &= marks.bits() as Mask;
    }
    root
}

fn grid_of(puzzle: &Puzzle, solution: &[Mask]) -> Grid {
    let shown = &solution[..puzzle.shape().cell_count()];
    puzzle.givens().with_masks(&shown.iter().map(|&mask| mask.into()).collect::<Vec<u32>>())
}
