//! A long search: many teams of lanes, and clause learning as their rival.
//!
//! They all work in turns, and meet between turns. The teams and the length of a turn depend only on
//! the puzzle, so the threads change nothing but the time.

use super::found::Found;
use super::stage::Stage;
use crate::limits::{LimitReached, Meter};
use crate::parallel;
use crate::rules::model::Mask;
use crate::solve::sat::{Answer, Rival};
use ninefold_kernel::Tally;
use ninefold_kernel::rules::{Program, Team};
use std::collections::BTreeSet;

const MOST_TEAMS: usize = 64;
const ROUNDS_PER_TURN: u64 = 1024;
const RIVALS_FIRST_TURN: u64 = 2;

/// A team, and what it found in its last turn.
struct Member {
    team: Team,
    solutions: Vec<Mask>,
    /// Solutions that were counted and not kept.
    unseen: u64,
    result: Result<(), LimitReached>,
}

/// What every team must know in a turn.
#[derive(Clone, Copy)]
struct Orders<'a> {
    program: &'a Program,
    meter: &'a Meter<'a>,
    rounds: u64,
    rounds_per_check: u64,
    ahead: &'a BTreeSet<Vec<Mask>>,
    wanted: u64,
    wanted_in_full: u64,
}

enum Job<'a> {
    Rival(&'a mut Rival, &'a mut Result<Answer, LimitReached>),
    Member(&'a mut Member),
}

pub(super) struct Crowd {
    members: Vec<Member>,
    rival: Option<Rival>,
    /// How many of the remembered solutions the rival has been told of.
    excluded: usize,
    turns: u64,
}

impl Crowd {
    pub fn new(team: Team) -> Self {
        Self { members: vec![Member::new(team)], rival: None, excluded: 0, turns: 0 }
    }

    pub fn tally(&self) -> Tally {
        let tallies = || self.members.iter().map(|member| member.team.tally);
        Tally {
            guesses: tallies().map(|tally| tally.guesses).sum(),
            backtracks: tallies().map(|tally| tally.backtracks).sum(),
            solutions: 0,
        }
    }

    pub fn search(&mut self, stage: &Stage, found: &mut Found) -> Result<(), LimitReached> {
        while found.wanted() > 0 && self.members.iter().any(|member| !member.team.is_done()) {
            self.turns += 1;
            self.share_work(stage);
            self.brief_rival(stage, found);
            let answer = self.take_turn(stage, found);
            for member in &mut self.members {
                for solution in member.solutions.chunks(stage.root.len()) {
                    found.add(solution)?;
                }
                found.add_unseen(member.unseen);
                member.result?;
            }
            let answer = answer?;
            for solution in answer.solutions {
                found.add_ahead(solution)?;
            }
            if answer.is_complete && found.remembers_all() {
                break;
            }
        }
        Ok(())
    }

    /// Adds a team, and gives each idle one half of the work of the busiest.
    fn share_work(&mut self, stage: &Stage) {
        let all_are_busy = self.members.iter().all(|member| !member.team.is_done());
        if all_are_busy && self.members.len() < MOST_TEAMS {
            self.members.push(Member::new(stage.new_team()));
        }
        for idle in 0..self.members.len() {
            let waiting = |&index: &usize| self.members[index].team.waiting();
            if self.members[idle].team.is_done()
                && let Some(busiest) = (0..self.members.len()).max_by_key(waiting)
                && let Ok([busiest, idle]) = self.members.get_disjoint_mut([busiest, idle])
            {
                busiest.team.share_with(&mut idle.team);
            }
        }
    }

    fn brief_rival(&mut self, stage: &Stage, found: &Found) {
        if self.turns == RIVALS_FIRST_TURN {
            self.rival = Rival::new(stage.model, &stage.sight, &stage.root);
        }
        if !found.remembers_all() {
            self.rival = None;
        }
        if let Some(rival) = &mut self.rival {
            let news = found.remembered[self.excluded..].iter();
            news.for_each(|solution| rival.exclude(solution));
            self.excluded = found.remembered.len();
        }
    }

    /// The rival gets most of the time if the teams have hardly begun, and little if they are well
    /// on their way.
    fn rivals_work(&self) -> u64 {
        let progress: f64 = self.members.iter().map(|member| member.team.progress).sum();
        let per_round = if progress < 0.001 { 100 } else { 4 };
        self.members.len() as u64 * ROUNDS_PER_TURN * per_round
    }

    fn take_turn(&mut self, stage: &Stage, found: &Found) -> Result<Answer, LimitReached> {
        let orders = Orders {
            program: &stage.program,
            meter: stage.meter,
            rounds: ROUNDS_PER_TURN / stage.heaviness(),
            rounds_per_check: stage.rounds_per_check(),
            ahead: &found.ahead,
            wanted: found.wanted(),
            wanted_in_full: found.wanted_in_full(),
        };
        let work = self.rivals_work();
        let mut answer = Ok(Answer::default());
        let mut jobs = Vec::new();
        if let Some(rival) = &mut self.rival {
            jobs.push(Job::Rival(rival, &mut answer));
        }
        jobs.extend(self.members.iter_mut().map(Job::Member));
        parallel::for_each(stage.engine.threads, jobs.into_iter(), |job| match job {
            Job::Rival(rival, answer) => {
                *answer = rival.take_turn(work, orders.wanted.min(64), orders.meter);
            }
            Job::Member(member) => member.result = member.take_turn(orders),
        });
        answer
    }
}

impl Member {
    const fn new(team: Team) -> Self {
        Self { team, solutions: Vec::new(), unseen: 0, result: Ok(()) }
    }

    fn take_turn(&mut self, orders: Orders) -> Result<(), LimitReached> {
        self.solutions.clear();
        self.unseen = 0;
        let mut count = 0;
        for round in 0..orders.rounds {
            if self.team.is_done() || count >= orders.wanted {
                break;
            }
            if round.is_multiple_of(orders.rounds_per_check) {
                orders.meter.spend(orders.rounds_per_check)?;
            }
            self.team.round(orders.program, &mut |solution| {
                if orders.ahead.contains(solution) {
                    return;
                }
                count += 1;
                match count <= orders.wanted_in_full {
                    true => self.solutions.extend_from_slice(solution),
                    false => self.unseen += 1,
                }
            });
        }
        Ok(())
    }
}
