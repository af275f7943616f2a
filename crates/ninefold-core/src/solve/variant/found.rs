//! The solutions of a search that may meet one more than once.

use crate::limits::LimitReached;
use crate::rules::model::Mask;
use std::collections::BTreeSet;
use std::ops::ControlFlow;

/// While there are no more solutions than this, all are remembered.
pub(super) const MOST_REMEMBERED: usize = 1024;

pub(super) type Visitor<'a> = &'a mut dyn FnMut(&[Mask]) -> ControlFlow<()>;

pub(super) struct Found<'a> {
    pub count: u64,
    limit: u64,
    /// The first few, in the order in which they were found.
    pub remembered: Vec<Vec<Mask>>,
    /// Those that are counted, and that the lanes have yet to meet.
    pub ahead: BTreeSet<Vec<Mask>>,
    visitor: Option<Visitor<'a>>,
}

impl<'a> Found<'a> {
    pub fn new(limit: u64, visitor: Option<Visitor<'a>>) -> Self {
        Self { count: 0, limit, remembered: Vec::new(), ahead: BTreeSet::new(), visitor }
    }

    /// How many more would reach the limit.
    pub const fn wanted(&self) -> u64 {
        self.limit - self.count
    }

    /// How many more must be seen, and not only counted.
    pub fn wanted_in_full(&self) -> u64 {
        match self.visitor {
            Some(_) => self.wanted(),
            None => self.wanted().min((MOST_REMEMBERED - self.remembered.len()) as u64),
        }
    }

    /// Only then can a solution from outside the lanes' tree be told from a new one.
    pub const fn remembers_all(&self) -> bool {
        self.count == self.remembered.len() as u64
    }

    /// Takes a solution from the lanes.
    pub fn add(&mut self, solution: &[Mask]) -> Result<(), LimitReached> {
        if self.wanted() == 0 || self.ahead.contains(solution) {
            return Ok(());
        }
        self.count += 1;
        if self.remembered.len() < MOST_REMEMBERED {
            self.remembered.push(solution.to_vec());
        }
        let Some(visit) = &mut self.visitor else { return Ok(()) };
        visit(solution).continue_value().ok_or(LimitReached)
    }

    /// Takes solutions beyond [`Found::wanted_in_full`].
    pub fn add_unseen(&mut self, count: u64) {
        self.count += count.min(self.wanted());
    }

    /// Takes a solution from outside the lanes' tree, if it is known to be new.
    pub fn add_ahead(&mut self, solution: Vec<Mask>) -> Result<(), LimitReached> {
        if self.remembers_all() && !self.remembered.contains(&solution) {
            self.add(&solution)?;
            self.ahead.insert(solution);
        }
        Ok(())
    }

    /// Makes ready for the lanes to begin again, if they can.
    pub fn rewind(&mut self) -> bool {
        if self.remembers_all() {
            self.ahead.extend(self.remembered.iter().cloned());
        }
        self.remembers_all()
    }
}
