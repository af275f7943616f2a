//! All the steps that one position allows.

use super::finding::{Finding, sort_by_rating};
use super::order::{Family, ORDER, Scope};
use super::start::Start;
use super::toolkit::Toolkit;
use super::{HintRequest, Mistake, Rating, Step, Technique, unrated};
use crate::puzzle::{Candidates, Puzzle};
use crate::solve::Solver;
use crate::status::{Error, Status};
use std::collections::HashSet;

/// The steps that a position allows. They are choices, and each starts from that position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StepList {
    start: Candidates,
    steps: Vec<Step>,
    mistake: Option<Mistake>,
    status: Status,
}

impl StepList {
    /// The position.
    pub const fn start(&self) -> &Candidates {
        &self.start
    }

    /// The steps, easiest first.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// A mistake of the player's. The steps start from their position without its mistakes.
    pub const fn mistake(&self) -> Option<&Mistake> {
        self.mistake.as_ref()
    }

    /// `Stuck` if there is an empty cell and no step, and otherwise `Unique` or `Multiple`.
    pub const fn status(&self) -> Status {
        self.status
    }
}

impl Solver {
    /// Every step of the request's position that is rated `most` or lower. The puzzle may have
    /// several solutions.
    ///
    /// Forcing chains are many and slow to find. They are listed only if the request names them, if
    /// `most` is given, or if there is no other step.
    ///
    /// ```
    /// use ninefold::{Solver, logic::HintRequest};
    ///
    /// let request = HintRequest::new("...31...2......4".parse()?, None);
    /// let list = Solver::new().steps(&request, Some("1.2".parse()?))?;
    /// assert_eq!(list.steps()[0].eureka(), "(3)r2c2 in b1 => r2c2=3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn steps(&self, request: &HintRequest, most: Option<Rating>) -> Result<StepList, Error> {
        let meter = self.start_meter();
        let (start, status) = match self.start_of(request, &meter) {
            Err(Error::Multiple) => (self.start_at(&request.played()?, &meter)?, Status::Multiple),
            start => (start?, Status::Unique),
        };
        let (position, repertoire) = (start.position(), request.repertoire());
        let toolkit = start.toolkit(repertoire.clone(), &meter);
        let toolkit = toolkit.up_to(most.unwrap_or(Rating::MAX));
        let is_asked_for = |family: &Family| {
            most.is_some() || family.techniques.iter().any(|&t| repertoire.names(t))
        };
        let listed = toolkit.keeping(|family| !family.is_forcing() || is_asked_for(family));
        let is_nested = |family: &Family| family.techniques == [Technique::NestedForcingChain];
        let mut findings = listed.keeping(|family| !is_nested(family)).all(&position)?;
        // Each deeper level would find the same again, and take far longer.
        findings.extend(listed.keeping(is_nested).first(&position, true)?);
        if findings.is_empty() && most.is_none() {
            findings = toolkit.keeping(Family::is_forcing).first(&position, true)?;
        }
        let is_stuck = findings.is_empty() && !position.is_finished();
        Ok(StepList {
            steps: distinct_steps(&start, findings),
            start: start.candidates,
            mistake: start.mistake,
            status: if is_stuck { Status::Stuck } else { status },
        })
    }

    /// Every step that a technique can take in the position, easiest first. Of chains, it gives
    /// the easiest for each result.
    ///
    /// ```
    /// use ninefold::{Solver, Technique};
    ///
    /// let steps = Solver::new().find_steps(&"123.............".parse()?, Technique::FullHouse)?;
    /// assert_eq!(steps[0].text(), "r1c4 is the last empty cell of row 1, which lacks only 4. So r1c4 is 4.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn find_steps(&self, puzzle: &Puzzle, technique: Technique) -> Result<Vec<Step>, Error> {
        let meter = self.start_meter();
        let start = self.start_at(puzzle, &meter)?;
        let scope = Scope::of(&start.geometry, start.is_unique);
        let has_it =
            |family: &&Family| family.techniques.contains(&technique) && family.serves(scope);
        // Each deeper level of nested chains would find the same again, and take far longer.
        let of_order = ORDER.iter().find(has_it);
        let of_short_path = unrated::families().filter(has_it);
        let toolkit = Toolkit::new(of_short_path.chain(of_order), &meter);
        let mut findings = toolkit.all(&start.position())?;
        findings.retain(|finding| finding.technique == technique);
        Ok(distinct_steps(&start, findings))
    }
}

/// Easiest first, and each once, although two families may find it.
fn distinct_steps(start: &Start, mut findings: Vec<Finding>) -> Vec<Step> {
    sort_by_rating(&mut findings);
    let namer = start.namer();
    let mut steps: Vec<Step> = findings.iter().map(|finding| finding.to_step(&namer)).collect();
    let mut seen = HashSet::new();
    steps.retain(|step| {
        let effect = (step.placements.clone(), step.eliminations.clone());
        // A single is another step in each house that shows it.
        let houses = step.technique.is_single().then(|| step.houses.clone());
        seen.insert((step.technique, effect, step.cells(), houses))
    });
    steps
}
