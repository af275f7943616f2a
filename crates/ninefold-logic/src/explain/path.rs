//! Walking from a position to the solution, a step at a time, without ever looking at the solution.

use super::families::NAMED_PATTERNS;
use super::grade::raised_for_effort;
use super::overlapping::{Found, in_only_grid};
use super::short_path::{Goal, short_path};
use super::start::{Start, start_at, start_of, start_of_path};
use crate::family::{Family, Scope};
use crate::scale::{self, order::rank_of};
use crate::{HintRequest, Level, Mistake, Repertoire, Step, Technique};
use ninefold_core::Error;
use ninefold_core::named::named_enum;
use ninefold_core::puzzle::{Candidates, Puzzle};
use ninefold_core::solve::Searcher;
use ninefold_core::status::Status;

named_enum! {
    /// Which way an explanation takes.
    #[derive(Default)]
    PathKind as "path" {
        /// As a person would go: few steps, none harder than the puzzle needs.
        #[default]
        Short = "short",
        /// The path behind `Solver::rate`: always the first step in the scale's order.
        Rated = "rated",
    }
}

/// A logical path through a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    start: Candidates,
    steps: Vec<Step>,
    end: Candidates,
    mistake: Option<Mistake>,
    status: Status,
    /// A variant's may be above that of its hardest step.
    level: Level,
}

impl Explanation {
    fn new(start: &Start, path: &[Found]) -> Self {
        let steps = start.steps_of(path);
        let end = end_of(&start.candidates, &steps);
        let status = match start.status() {
            Status::Unique if !end.grid().is_full() => Status::Stuck,
            status => status,
        };
        let level = steps.iter().map(Step::rating).max().unwrap_or_default().level();
        let mistake = start.mistake.clone();
        Self { start: start.candidates.clone(), steps, end, mistake, status, level }
    }

    /// The position before the first step. [`Step::apply`] leads on from it.
    pub const fn start(&self) -> &Candidates {
        &self.start
    }

    /// The steps, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The position after the last step.
    pub const fn end(&self) -> &Candidates {
        &self.end
    }

    /// Whether the path reaches the solution. Only a classic 9×9 puzzle, with every technique
    /// allowed, never sticks.
    pub fn is_complete(&self) -> bool {
        self.end.grid().is_full()
    }

    /// `Multiple` for [a draft](HintRequest::allowing_drafts), and otherwise `Unique` or `Stuck`.
    pub const fn status(&self) -> Status {
        self.status
    }

    /// A mistake of the player's. The path starts from their position without its mistakes.
    pub const fn mistake(&self) -> Option<&Mistake> {
        self.mistake.as_ref()
    }

    /// The level of the hardest step, if the path reaches the only solution. A variant that takes
    /// much effort has a higher one.
    pub fn level(&self) -> Option<Level> {
        (self.status == Status::Unique).then_some(self.level)
    }

    /// The position in which the path first uses a technique.
    pub fn before(&self, technique: Technique) -> Option<Candidates> {
        let index = self.steps.iter().position(|step| step.technique == technique)?;
        let mut position = self.start.clone();
        self.steps[..index].iter().for_each(|step| step.apply(&mut position));
        Some(position)
    }
}

fn end_of(start: &Candidates, steps: &[Step]) -> Candidates {
    let mut grid = start.grid().clone();
    for placed in steps.iter().flat_map(Step::placements) {
        grid.set(placed.cell(), Some(placed.digit()));
    }
    // Replaying asks a variant's rules about each digit, which a full grid does not need.
    if grid.is_full() {
        return Candidates::under(start.rules().clone(), grid);
    }
    let mut end = start.clone();
    steps.iter().for_each(|step| step.apply(&mut end));
    end
}

/// A path from the request's position, with the techniques that it allows.
pub fn explain_on(
    searcher: &Searcher,
    request: &HintRequest,
    kind: PathKind,
) -> Result<Explanation, Error> {
    let meter = searcher.start_meter();
    if kind == PathKind::Rated {
        searcher.confirm_rules(request.puzzle(), &meter)?;
        request.puzzle().classic("the rated path")?;
    }
    let start = match kind {
        PathKind::Short => start_of_path(searcher, request, &meter)?,
        // Only a puzzle with one solution has a rating.
        PathKind::Rated => start_of(searcher, request, &meter)?,
    };
    let repertoire = request.repertoire().for_a_path();
    if let Some(grids) = start.grids() {
        let path = grids.path(&start.toolkit(repertoire, &meter), Goal::Solution)?;
        return Ok(Explanation::new(&start, &path));
    }
    let position = start.position();
    let path = match kind {
        PathKind::Short => {
            let toolkit = start.toolkit(repertoire, &meter);
            let draft_end = start.draft_end(searcher, &meter);
            short_path(&position, &toolkit, Goal::Solution, draft_end.as_ref())?
        }
        PathKind::Rated => {
            let scope = Scope::of(&start.geometry, true);
            let toolkit = scale::toolkit(scope, usize::MAX, &meter);
            toolkit.within(repertoire).walk(&position)?
        }
    };
    let mut explanation = Explanation::new(&start, &in_only_grid(path));
    if start.geometry.is_variant && explanation.status == Status::Unique {
        let toolkit = start.toolkit(Repertoire::ALL, &meter);
        explanation.level = raised_for_effort(explanation.level, &position, &toolkit)?;
    }
    Ok(explanation)
}

/// A position in which to practise a technique: where the short path first uses it, or failing
/// that, the path for which `Recipe::needs` makes puzzles.
pub fn candidates_before(
    searcher: &Searcher,
    puzzle: &Puzzle,
    technique: Technique,
) -> Result<Candidates, Error> {
    let request = HintRequest::new(puzzle.clone(), None);
    if let Some(position) = explain_on(searcher, &request, PathKind::Short)?.before(technique) {
        return Ok(position);
    }
    let meter = searcher.start_meter();
    let start = start_of(searcher, &request, &meter)?;
    let toolkit = scale::toolkit(Scope::of(&start.geometry, true), usize::MAX, &meter);
    let has_rated_path = technique.is_rated() && !puzzle.shape().is_overlapping();
    let path = if has_rated_path { toolkit.walk(&start.position())? } else { Vec::new() };
    Explanation::new(&start, &in_only_grid(path))
        .before(technique)
        .ok_or(Error::Unused(technique.name()))
}

/// What is left of the position when `technique` and all easier ones find nothing more.
pub fn candidates_after(
    searcher: &Searcher,
    puzzle: &Puzzle,
    technique: Technique,
) -> Result<Candidates, Error> {
    let meter = searcher.start_meter();
    let start = start_at(searcher, puzzle, &meter)?;
    let scope = Scope::of(&start.geometry, start.is_unique);
    let is_easier = |family: &Family| {
        family.techniques.contains(&technique) || family.floor < technique.lowest_rating().0
    };
    let mut toolkit = start.toolkit(Repertoire::ALL, &meter).keeping(is_easier);
    if technique.is_rated() && scope != Scope::AnyShape {
        // The named patterns are easier than the scale's chains, though it lacks them.
        let is_named_pattern = |family: &Family| NAMED_PATTERNS.contains(&family.floor);
        let named = toolkit.keeping(is_named_pattern).families;
        toolkit = scale::toolkit(scope, rank_of(technique), &meter);
        toolkit.families.extend(named);
    }
    let is_direct = |technique: Technique| technique.behind_direct().is_some();
    let toolkit = toolkit.keeping(|f| is_direct(technique) || !is_direct(f.techniques[0]));
    Ok(Explanation::new(&start, &in_only_grid(toolkit.walk(&start.position())?)).end)
}
