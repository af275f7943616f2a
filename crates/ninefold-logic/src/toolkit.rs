//! The families of techniques that one walk may use, in the order in which it tries them.

use super::family::Family;
use super::finding::{Finding, Findings, sort_by_rating};
use super::position::Position;
use super::techniques::singles;
use super::{Rating, Repertoire, Technique};
use ninefold_core::limits::{LimitReached, Meter};

#[derive(Clone)]
pub(super) struct Toolkit<'a> {
    pub families: Vec<&'static Family>,
    /// It finds no step that is harder.
    pub most: Rating,
    repertoire: Repertoire,
    pub meter: &'a Meter<'a>,
}

impl<'a> Toolkit<'a> {
    pub fn new(families: impl IntoIterator<Item = &'static Family>, meter: &'a Meter<'a>) -> Self {
        let families = families.into_iter().collect();
        Self { families, most: Rating::MAX, repertoire: Repertoire::default(), meter }
    }

    pub fn keeping(&self, keeps: impl Fn(&Family) -> bool) -> Self {
        let mut toolkit = self.clone();
        toolkit.families.retain(|family| keeps(family));
        toolkit
    }

    pub fn up_to(&self, most: Rating) -> Self {
        Self { most, ..self.keeping(|family| family.floor <= most.0) }
    }

    pub fn within(&self, repertoire: Repertoire) -> Self {
        let is_known = |family: &Family| family.techniques.iter().any(|&t| repertoire.contains(t));
        let families = self.keeping(is_known).families;
        Self { families, repertoire, most: self.most, meter: self.meter }
    }

    /// The rating up to which [`place_all`](singles::place_all) may stand in for its singles, and
    /// the families that are then left to try.
    pub fn apart_from_singles(&self) -> (Rating, Self) {
        let has = |single| self.families.iter().any(|family| family.techniques == [single]);
        if !has(Technique::HiddenSingle) {
            return (Rating::default(), self.clone());
        }
        if self.most < singles::EVERY_HIDDEN {
            return (
                self.most,
                self.keeping(|family| family.techniques != [Technique::HiddenSingle]),
            );
        }
        let most = if has(Technique::NakedSingle) { self.most } else { singles::EVERY_HIDDEN };
        (most, self.keeping(|family| !family.techniques[0].is_single()))
    }

    /// Every finding of a family, or only its easiest.
    pub fn run(
        &self,
        family: &Family,
        position: &Position,
        wants_all: bool,
    ) -> Result<Vec<Finding>, LimitReached> {
        // The family's first finding might be of a technique that is left out.
        let must_sift = family.techniques.iter().any(|&t| !self.repertoire.contains(t));
        let search = |position: &Position, findings: &mut Findings| {
            findings.most = self.most;
            (family.find)(position, findings)
        };
        let mut found = Findings::run(search, position, wants_all || must_sift, self.meter)?;
        found.retain(|f| f.rating <= self.most && self.repertoire.contains(f.technique));
        if !wants_all {
            sort_by_rating(&mut found);
            found.truncate(1);
        }
        Ok(found)
    }

    /// The findings of the first family that has any.
    pub fn first(
        &self,
        position: &Position,
        wants_all: bool,
    ) -> Result<Vec<Finding>, LimitReached> {
        for family in &self.families {
            let found = self.run(family, position, wants_all)?;
            if !found.is_empty() {
                self.meter.spend(1)?;
                return Ok(found);
            }
        }
        Ok(Vec::new())
    }

    /// The first finding of the first family that has one.
    pub fn next(&self, position: &Position) -> Result<Option<Finding>, LimitReached> {
        Ok(self.first(position, false)?.pop())
    }

    /// The finding with the lowest rating. A long chain may be harder than the next family's best.
    pub fn easiest(&self, position: &Position) -> Result<Option<Finding>, LimitReached> {
        let (mut easiest, mut rest) = (None, self.clone());
        for family in &self.families {
            if family.floor <= rest.most.0
                && let Some(finding) = rest.run(family, position, false)?.pop()
            {
                rest.most = Rating(finding.rating.0.saturating_sub(1));
                easiest = Some(finding);
            }
        }
        Ok(easiest)
    }

    /// Every finding of every family.
    pub fn all(&self, position: &Position) -> Result<Vec<Finding>, LimitReached> {
        let mut all = Vec::new();
        for family in &self.families {
            let found = self.run(family, position, true)?;
            if all.is_empty() { all = found } else { all.extend(found) }
        }
        Ok(all)
    }

    /// Takes the next step until none is left.
    pub fn walk(&self, start: &Position) -> Result<Vec<Finding>, LimitReached> {
        let (mut position, mut path) = (start.clone(), Vec::new());
        while !position.is_finished()
            && let Some(finding) = self.next(&position)?
        {
            finding.apply(&mut position);
            path.push(finding);
        }
        Ok(path)
    }
}
