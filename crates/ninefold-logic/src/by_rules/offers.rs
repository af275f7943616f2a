//! Collects a family's findings, whose ratings come in no order.

use super::book::RuleBook;
use crate::finding::{Finding, Findings, Searched, sort_by_rating};
use crate::position::{Mark, Position};
use ninefold_core::rules;

pub(super) struct Offers {
    found: Vec<Finding>,
    wants_all: bool,
    /// The highest rating that is still of use, in tenths.
    most: usize,
}

impl Offers {
    /// Runs a search, unless the puzzle is classic, and hands on each result once, easiest first.
    pub fn gather(
        position: &Position,
        findings: &mut Findings,
        search: impl FnOnce(&RuleBook, &mut Self, &Findings) -> Searched,
    ) -> Searched {
        if !rules::ARE_SOLVED || !position.geometry.is_variant {
            return Ok(());
        }
        let most = findings.most.tenths().into();
        let mut offers = Self { found: Vec::new(), wants_all: findings.wants_all, most };
        search(RuleBook::of(position.geometry), &mut offers, findings)?;
        sort_by_rating(&mut offers.found);
        let first = findings.found.len();
        for finding in offers.found {
            let is_same = |known: &Finding| {
                known.placement == finding.placement && known.removals == finding.removals
            };
            if !findings.found[first..].iter().any(is_same) {
                findings.add(finding)?;
            }
        }
        Ok(())
    }

    /// Whether a finding with this rating is worth looking for.
    pub const fn wants(&self, tenths: usize) -> bool {
        tenths <= self.most
    }

    pub fn add(&mut self, finding: Finding) {
        let tenths = finding.rating.tenths().into();
        if self.wants(tenths) {
            self.found.push(finding);
            if !self.wants_all {
                self.most = tenths - 1;
            }
        }
    }

    /// Builds a finding only if it would remove something.
    pub fn add_if_useful(&mut self, mut removals: Vec<Mark>, build: impl FnOnce() -> Finding) {
        if !removals.is_empty() {
            removals.sort_unstable();
            removals.dedup();
            self.add(build().removing(removals));
        }
    }
}
