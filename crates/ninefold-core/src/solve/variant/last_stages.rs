//! A way for tests into the last stages of a search, which only a very hard puzzle reaches.

use super::stage::Stage;
use super::{Found, compile, root_of};
use crate::limits::{LimitReached, Limits};
use crate::puzzle::Puzzle;
use crate::solve::Searcher;
use crate::solve::sat::Rival;

/// A puzzle's solutions, as counted once all that follows from its rules is added.
pub struct LastCounts {
    /// By the lanes.
    pub of_lanes: u64,
    /// By clause learning, unless that would need too many clauses.
    pub of_clauses: Option<u64>,
}

impl LastCounts {
    /// It skips the stages before them.
    pub fn of(puzzle: &Puzzle) -> Result<Self, LimitReached> {
        let (limits, rules) = (Limits::new(), puzzle.rules());
        let meter = limits.start();
        let model = compile(&rules, &meter)?;
        let engine = Searcher::new().threads(1).engine();
        let mut stage = Stage::new(engine, &model, root_of(puzzle, &model), &meter);
        let mut team = stage.new_team();
        stage.strengthen(&mut team);
        team.start(&stage.root);
        let mut found = Found::new(u64::MAX, None);
        stage.run_for(u64::MAX, &mut team, &mut found)?;
        if stage.root.contains(&0) {
            return Ok(Self { of_lanes: found.count, of_clauses: Some(0) });
        }
        let Some(mut rival) = Rival::new(&model, &stage.sight, &stage.root) else {
            return Ok(Self { of_lanes: found.count, of_clauses: None });
        };
        let answer = rival.take_turn(u64::MAX / 2, u64::MAX, &meter)?;
        assert!(answer.is_complete, "a turn with no limit finds every solution");
        Ok(Self { of_lanes: found.count, of_clauses: Some(answer.solutions.len() as u64) })
    }
}
