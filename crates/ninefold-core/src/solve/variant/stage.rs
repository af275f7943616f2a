//! A puzzle, as far as it has been prepared, and the search of one team.
//!
//! Most puzzles are solved in less time than it takes to prepare for a hard one. So the search
//! begins with the rules as they are stated, and adds what follows from them only if it must.

use super::found::Found;
use super::{Engine, crowded, innies, program};
use crate::limits::{LimitReached, Meter};
use crate::rules::model::{Mask, Model, Sight};
use ninefold_kernel::rules::{Program, Team};

/// The rounds of one team's first run, and of its last before others join it.
const FIRST_RUN: u64 = 16;
const LAST_RUN: u64 = 1296;

/// A run that has searched less of its tree than this begins again.
const LITTLE_PROGRESS: f64 = 0.1;

pub(super) struct Stage<'a> {
    pub engine: Engine,
    pub model: &'a Model<'a>,
    pub sight: Sight,
    /// Each cell's digits, before any guess.
    pub root: Vec<Mask>,
    pub program: Program,
    pub meter: &'a Meter<'a>,
}

impl<'a> Stage<'a> {
    pub fn new(engine: Engine, model: &'a Model, root: Vec<Mask>, meter: &'a Meter) -> Self {
        let sight = Sight::new(model);
        let program = program::build(model, &sight, &root, &[], false);
        Self { engine, model, sight, root, program, meter }
    }

    pub fn new_team(&self) -> Team {
        Team::new(self.engine.backend, self.root.len())
    }

    /// One team searches, and begins again whenever its time is up and it has got nowhere. It then
    /// knows better which cells to split first.
    pub fn search_alone(&mut self, team: &mut Team, found: &mut Found) -> Result<(), LimitReached> {
        team.start(&self.root);
        let mut rounds = FIRST_RUN;
        loop {
            self.run_for(rounds, team, found)?;
            if team.is_done() || found.wanted() == 0 || rounds * self.heaviness() >= LAST_RUN {
                return Ok(());
            }
            let is_first = rounds == FIRST_RUN;
            if (is_first || team.progress < LITTLE_PROGRESS) && found.rewind() {
                if is_first {
                    self.strengthen(team);
                }
                team.start(&self.root);
            }
            rounds *= 3;
        }
    }

    pub fn run_for(
        &self,
        rounds: u64,
        team: &mut Team,
        found: &mut Found,
    ) -> Result<(), LimitReached> {
        let rounds_per_check = self.rounds_per_check();
        for round in 1..=rounds {
            if team.is_done() || found.wanted() == 0 {
                break;
            }
            let mut result = Ok(());
            team.round(&self.program, &mut |solution| {
                result = result.and_then(|()| found.add(solution));
            });
            result?;
            if round.is_multiple_of(rounds_per_check) {
                self.meter.spend(rounds_per_check)?;
            }
        }
        Ok(())
    }

    /// How many rounds of a usual puzzle take as long as one of this. Without it, clause learning
    /// would get its turn late, and little time, just where the lanes are slowest.
    pub fn heaviness(&self) -> u64 {
        const USUAL_STEPS: usize = 10_000;
        (self.program.steps() / USUAL_STEPS).clamp(1, 32) as u64
    }

    /// How many rounds may pass between two looks at the limits.
    pub fn rounds_per_check(&self) -> u64 {
        const STEPS_PER_CHECK: usize = 100_000;
        (STEPS_PER_CHECK / self.program.steps()).clamp(1, 32) as u64
    }

    /// Adds the constraints that follow from the others, and narrows the root. The team loses its
    /// nodes.
    pub fn strengthen(&mut self, team: &mut Team) {
        if !team.settle(&self.program, &mut self.root) {
            return;
        }
        let cells = (0..=u8::MAX).zip(&self.root);
        let open = cells.filter(|(_, mask)| !mask.is_power_of_two()).map(|(cell, _)| cell);
        let mut derived = innies::derive(self.model, open.collect());
        derived.extend(crowded::derive(self.model, &self.sight));
        self.program = program::build(self.model, &self.sight, &self.root, &derived, true);
        team.settle(&self.program, &mut self.root);
    }
}
