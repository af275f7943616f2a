//! Dropping clues from many grids in step, so that each round of questions is one batch.

use ninefold_core::Error;
use ninefold_core::grid::{Grid, Shape};
use ninefold_core::limits::Meter;
use ninefold_core::puzzle::Puzzle;
use ninefold_core::rules::Rules;
use ninefold_core::solve::Searcher;
use ninefold_core::status::Status;
use ninefold_logic::Rating;
use ninefold_logic::calls::rate_up_to;

/// What must stay true as clues go.
#[derive(Clone, Copy)]
pub(super) enum Requirement {
    Unique,
    /// Logic of this rating finishes it. With no uniqueness technique in reach, that makes it unique.
    RatedUpTo(Rating),
}

pub(super) struct Dig<'a> {
    grid: Grid,
    rules: Rules,
    /// The groups of clues that are still to be tried.
    order: std::vec::IntoIter<&'a [usize]>,
    /// How many more clues may go.
    spare: usize,
    /// The grid without the group that is being tried.
    trial: Option<Puzzle>,
}

impl<'a> Dig<'a> {
    pub fn new(grid: Grid, rules: Rules, order: Vec<&'a [usize]>, fewest_clues: usize) -> Self {
        Self {
            spare: grid.filled_count().saturating_sub(fewest_clues),
            grid,
            rules,
            order: order.into_iter(),
            trial: None,
        }
    }

    /// Moves on to the next group that needs a question.
    fn next_trial(&mut self, requirement: Requirement) {
        self.trial = None;
        // More rules leave a naked single what it is, but it may rest on a box.
        let skips_singles = matches!(requirement, Requirement::Unique) && self.rules.has_boxes();
        for group in self.order.by_ref() {
            if group.len() > self.spare {
                continue;
            }
            let mut trial = self.grid.clone();
            let mut is_obvious = skips_singles;
            for &index in group {
                trial.values_mut()[index] = 0;
                is_obvious = is_obvious
                    && trial.as_classic().is_some_and(|values| is_naked_single(values, index));
            }
            if !is_obvious {
                self.trial = Some(Puzzle::new(trial).under(self.rules.clone()));
                return;
            }
            (self.grid, self.spare) = (trial, self.spare - group.len());
        }
    }

    fn accept_trial(&mut self) {
        if let Some(trial) = self.trial.take() {
            self.spare -= self.grid.filled_count() - trial.givens().filled_count();
            self.grid = trial.givens().clone();
        }
    }
}

/// Whether a blank sees eight different digits, so that the clue it had was redundant.
fn is_naked_single(values: &[u8; 81], index: usize) -> bool {
    let (row, column, corner) = (index / 9 * 9, index % 9, index / 27 * 27 + index % 9 / 3 * 3);
    let seen = (0..9).fold(1_u32, |seen, i| {
        seen | 1 << values[row + i]
            | 1 << values[9 * i + column]
            | 1 << values[corner + i / 3 * 9 + i % 3]
    });
    seen.count_ones() == 9
}

pub(super) fn dig_all(
    searcher: &Searcher,
    mut digs: Vec<Dig>,
    requirement: Requirement,
    meter: &Meter,
) -> Result<Vec<Puzzle>, Error> {
    loop {
        digs.iter_mut().for_each(|dig| dig.next_trial(requirement));
        let trials: Vec<&Puzzle> = digs.iter().filter_map(|dig| dig.trial.as_ref()).collect();
        if trials.is_empty() {
            return Ok(digs
                .into_iter()
                .map(|dig| Puzzle::new(dig.grid).under(dig.rules))
                .collect());
        }
        meter.spend(trials.len() as u64)?;
        let statuses = statuses(searcher, trials, requirement, meter);
        for (dig, status) in digs.iter_mut().filter(|dig| dig.trial.is_some()).zip(statuses) {
            match status {
                Status::Unique => dig.accept_trial(),
                Status::Limit => return Err(Error::Limit),
                _ => {}
            }
        }
    }
}

fn statuses(
    searcher: &Searcher,
    trials: Vec<&Puzzle>,
    requirement: Requirement,
    meter: &Meter,
) -> Vec<Status> {
    let status_of = |error: Option<Error>| error.map_or(Status::Unique, |error| error.status());
    let is_quick = |trial: &&Puzzle| trial.shape() == Shape::CLASSIC && !trial.has_rules();
    match requirement {
        Requirement::Unique if trials.iter().all(is_quick) => {
            searcher.count_many(trials, 2).iter().map(|count| count.status()).collect()
        }
        Requirement::Unique => trials
            .iter()
            .map(|trial| status_of(searcher.only_solution(trial, meter).err()))
            .collect(),
        Requirement::RatedUpTo(most) => {
            trials.iter().map(|trial| status_of(rate_up_to(trial, most, meter).err())).collect()
        }
    }
}
