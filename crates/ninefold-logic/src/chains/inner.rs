//! The techniques that a net turns to when its links run out.

use super::net::Rules;
use super::{Fact, forcing};
use crate::Rating;
use crate::by_rules::{clashes, combined, fitting, pairs, required};
use crate::finding::{Finder, Finding, Findings, Premise};
use crate::position::Position;
use crate::techniques::{fish, intersections, subsets};
use ninefold_core::limits::{LimitReached, Meter};
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Each is tried only if those before it find nothing. Pointing and claiming count as one.
const PATTERNS: [&[Finder]; 5] = [
    &[fitting::cages, fitting::other_rules, required::by_rules],
    &[intersections::locked::<true>, intersections::locked::<false>],
    &[subsets::hidden::<2>],
    &[subsets::naked::<2>],
    &[fish::plain::<2>],
];

/// Above this, a step by a rule has tried the cases of a long sum or line, which is slow.
const QUICK: Rating = Rating(33);

/// What a case split turns to when those find nothing.
const MORE_OF_RULES: [&[Finder]; 4] = [
    &[pairs::by_cells, pairs::by_places],
    &[subsets::naked::<3>, subsets::hidden::<3>, subsets::naked::<4>, subsets::hidden::<4>],
    &[combined::find_known],
    &[required::by_houses, clashes::find, fitting::hidden_cages, fitting::differences],
];

/// A [`Memory`] starts afresh at this many entries, which take some tens of megabytes.
const MOST_REMEMBERED: usize = 1 << 15;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Stage {
    Patterns,
    MoreOfRules,
    SimpleChains,
    Forcing(Rules),
}

impl Stage {
    /// Those of a net with [`Rules::Dynamic`] of this depth, in their order.
    pub fn up_to(depth: usize, is_variant: bool) -> impl Iterator<Item = Self> {
        let all = [
            Self::Patterns,
            if is_variant { Self::MoreOfRules } else { Self::SimpleChains },
            Self::Forcing(Rules::Static),
            Self::Forcing(Rules::Dynamic(0)),
            Self::Forcing(Rules::Dynamic(depth.saturating_sub(3))),
        ];
        all.into_iter().take(depth)
    }

    pub fn findings(
        self,
        position: &Position,
        meter: &Meter,
    ) -> Result<Vec<Finding>, LimitReached> {
        match self {
            Self::Patterns => patterns(&PATTERNS, QUICK, position, meter),
            Self::MoreOfRules => patterns(&MORE_OF_RULES, Rating::MAX, position, meter),
            Self::SimpleChains => Findings::run(super::simple, position, true, meter),
            Self::Forcing(rules) => {
                let find = |position: &Position, findings: &mut Findings| {
                    forcing::find(position, rules, 1, findings)
                };
                Findings::run(find, position, true, meter)
            }
        }
    }

    /// The gist of each finding, from memory if the position has been met before.
    pub fn gists(self, position: &Position, meter: &Meter) -> Result<Gists, LimitReached> {
        let work_out = || {
            let findings = self.findings(position, meter)?;
            Ok(findings.iter().map(|finding| Gist::of(finding, position)).collect())
        };
        let Some(key) = Memory::key(self, position) else { return work_out() };
        let memory = &position.geometry.memory;
        if let Some(known) = memory.lock().get(&key) {
            return Ok(Arc::clone(known));
        }
        let gists: Gists = work_out()?;
        let mut entries = memory.lock();
        if entries.len() >= MOST_REMEMBERED {
            entries.clear();
        }
        entries.insert(key, Arc::clone(&gists));
        Ok(gists)
    }
}

fn patterns(
    tiers: &[&[Finder]],
    most: Rating,
    position: &Position,
    meter: &Meter,
) -> Result<Vec<Finding>, LimitReached> {
    let mut found = Vec::new();
    for &finders in tiers {
        for &finder in finders {
            let search = |position: &Position, findings: &mut Findings| {
                findings.most = most;
                finder(position, findings)
            };
            found.append(&mut Findings::run(search, position, true, meter)?);
        }
        if !found.is_empty() {
            break;
        }
    }
    Ok(found)
}

/// What a net needs to know of a finding in order to grow and to count its nodes.
pub(super) struct Gist {
    pub removals: Vec<Fact>,
    pub premises: Vec<Premise>,
    /// The nodes and the fingerprint of a chain.
    pub chain: Option<(usize, u64)>,
}

pub(super) type Gists = Arc<[Gist]>;

impl Gist {
    pub fn of(finding: &Finding, position: &Position) -> Self {
        let placed = finding.placement.into_iter();
        let rivals = placed.flat_map(|mark| position.marks_in([mark.cell], !(1 << mark.digit)));
        let removals = finding.removals.iter().copied().chain(rivals);
        Self {
            removals: removals.map(|mark| Fact::of(mark, false)).collect(),
            premises: finding.premises.clone(),
            chain: finding.proof.as_ref().map(|proof| (proof.nodes, proof.fingerprint)),
        }
    }
}

type Key = (Stage, [u16; 81]);

/// What each stage found in the classic 9×9 positions of one puzzle's nets. Many assumptions lead
/// to one position, each depth starts as the one before it did, and a step leaves many nets alone.
#[derive(Clone, Default)]
pub(crate) struct Memory(Arc<Mutex<HashMap<Key, Gists>>>);

impl Memory {
    fn key(stage: Stage, position: &Position) -> Option<Key> {
        let masks = || std::array::from_fn(|cell| position.masks[cell] as u16);
        position.geometry.is_classic().then(|| (stage, masks()))
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<Key, Gists>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
