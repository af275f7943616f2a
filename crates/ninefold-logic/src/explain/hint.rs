//! The next step for a player, revealed by degrees.

use super::draft::DraftEnd;
use super::overlapping::{Found, in_only_grid, step_in};
use super::short_path::{Goal, short_path};
use super::start::{Start, start_of_path};
use super::trim::trim;
use crate::family::Family;
use crate::finding::Finding;
use crate::namer::Namer;
use crate::position::Position;
use crate::toolkit::Toolkit;
use crate::{Candidate, HintRequest, Mistake, Notation, Step, Technique};
use ninefold_core::Error;
use ninefold_core::grid::House;
use ninefold_core::limits::LimitReached;
use ninefold_core::named::named_enum;
use ninefold_core::puzzle::Candidates;
use ninefold_core::solve::Searcher;
use ninefold_core::status::Status;

/// How many other first steps are tried in the search for a shorter route.
const MOST_DETOURS: usize = 40;

named_enum! {
    /// How much of a hint is revealed. Each level includes those before it.
    #[derive(PartialOrd, Ord)]
    HintLevel as "level" {
        /// Where to look.
        Where = "where",
        /// The technique to look for.
        Technique = "technique",
        /// The reasoning, without the digit that it places.
        Why = "why",
        /// Everything.
        Digit = "digit",
    }
}

/// What a player should hear next.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// Something has to be put right first.
    Mistake(Mistake),
    /// The way to the next placement.
    Route(Route),
    /// The grid is full and right.
    Solved,
}

/// The steps to the next placement, with none that does not lead to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    start: Candidates,
    steps: Vec<Step>,
    /// The last step, told without its digit.
    veiled: Box<Step>,
    placement: Candidate,
    house: House,
}

impl Route {
    /// The player's position, which the first step starts from.
    pub const fn start(&self) -> &Candidates {
        &self.start
    }

    /// The steps. Only the last one places a digit.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The steps as far as `level` reveals them: none below [`HintLevel::Why`], and at that level
    /// with the last one's digit left out.
    pub fn steps_at(&self, level: HintLevel) -> Vec<Step> {
        match level {
            HintLevel::Digit => self.steps.clone(),
            HintLevel::Why => {
                self.steps[..self.steps.len() - 1].iter().chain([&*self.veiled]).cloned().collect()
            }
            _ => Vec::new(),
        }
    }

    /// The digit that the route leads to.
    pub const fn placement(&self) -> Candidate {
        self.placement
    }

    /// Where to look for the first step.
    pub const fn house(&self) -> House {
        self.house
    }

    /// The technique of the first step.
    pub fn technique(&self) -> Technique {
        self.steps[0].technique
    }

    /// The technique of the hardest step.
    pub fn hardest_technique(&self) -> Technique {
        let hardest = self.steps.iter().rev().max_by_key(|step| step.rating);
        hardest.map_or(self.technique(), |step| step.technique)
    }

    fn text(&self, level: HintLevel, notation: Notation) -> String {
        let mut text = format!("Look at {}.", self.house);
        if level == HintLevel::Technique {
            text += &format!(" Technique: {}{}.", self.technique().title(), self.what_follows());
        }
        for step in self.steps_at(level) {
            text += &format!("\n{}: {}", step.technique.title(), step.text_in(notation));
        }
        text
    }

    fn what_follows(&self) -> String {
        let later: Vec<&str> = self.steps[1..].iter().map(|step| step.technique.title()).collect();
        match later.len() {
            0 => String::new(),
            1..=4 => format!(", then {}", later.join(", then ")),
            more => {
                format!(
                    ", then {more} more steps. The hardest is {}",
                    self.hardest_technique().title()
                )
            }
        }
    }
}

impl Hint {
    /// As much as `level` reveals, in sentences.
    pub fn text(&self, level: HintLevel) -> String {
        self.text_in(level, Notation::Words)
    }

    /// [`Hint::text`], with its steps in this notation.
    pub fn text_in(&self, level: HintLevel, notation: Notation) -> String {
        match self {
            Self::Mistake(mistake) => mistake.text().to_owned(),
            Self::Route(route) => route.text(level, notation),
            Self::Solved => "The grid is full, and every digit is right.".to_owned(),
        }
    }

    /// `mistake`, `route` or `solved`.
    pub const fn kind(&self) -> &'static str {
        match self {
            Self::Mistake(_) => "mistake",
            Self::Route(_) => "route",
            Self::Solved => "solved",
        }
    }
}

/// A hint from the request's position, with the techniques that it allows, and the puzzle's status.
pub fn hint_on(searcher: &Searcher, request: &HintRequest) -> Result<(Hint, Status), Error> {
    let meter = searcher.start_meter();
    let start = start_of_path(searcher, request, &meter)?;
    let status = start.status();
    if let Some(mistake) = start.mistake {
        return Ok((Hint::Mistake(mistake), status));
    }
    if start.candidates.grid().is_full() {
        return Ok((Hint::Solved, status));
    }
    let toolkit = start.toolkit(request.repertoire().for_a_path(), &meter);
    let findings = match start.grids() {
        Some(grids) => grids.path(&toolkit, Goal::NextDigit)?,
        None => {
            let draft_end = start.draft_end(searcher, &meter);
            in_only_grid(shortest_route(&start.position(), &toolkit, draft_end.as_ref())?)
        }
    };
    match Route::new(&start, &findings) {
        Some(route) => Ok((Hint::Route(route), status)),
        None if status == Status::Multiple => Err(Error::Multiple),
        None => Err(Error::Stuck),
    }
}

impl Route {
    /// `None` if the findings do not end in a placement.
    fn new(start: &Start, findings: &[Found]) -> Option<Self> {
        let ((first_grid, first), (last_grid, last)) = (findings.first()?, findings.last()?);
        let (board, namer) = (start.shape(), start.namer());
        let placed = last.placement?;
        let mut veiled =
            step_in(board, *last_grid, last, &Namer { secret: Some(placed.digit), ..namer });
        veiled.text = format!("Call the digit {}. {}", Namer::SECRET, veiled.text);
        (veiled.argument, veiled.chains) = (None, Vec::new());
        (veiled.nodes, veiled.sets) = (Vec::new(), Vec::new());
        let anchor = first.pattern.first().unwrap_or(&placed).cell;
        let own_house = start.geometry.seats[anchor][0].house;
        let house = namer.house(first.houses.first().copied().unwrap_or(own_house));
        let steps = start.steps_of(findings);
        Some(Self {
            start: start.candidates.clone(),
            veiled: Box::new(veiled),
            placement: *steps.last()?.placements.first()?,
            house: board.house_in(*first_grid, house),
            steps,
        })
    }
}

/// The short path to the next digit, or a shorter one that starts otherwise and is no harder.
fn shortest_route(
    start: &Position,
    toolkit: &Toolkit,
    draft_end: Option<&DraftEnd>,
) -> Result<Vec<Finding>, LimitReached> {
    let mut best = short_path(start, toolkit, Goal::NextDigit, draft_end)?;
    let hardest = best.iter().map(|finding| finding.rating).max().unwrap_or_default();
    // Chains are too many to try each as a start, and the short path has compared them already.
    let is_quick = |family: &Family| family.floor < Technique::RemotePair.lowest_rating().tenths();
    let toolkit = toolkit.up_to(hardest).keeping(is_quick);
    if best.len() > 2 && best.last().is_some_and(|last| last.placement.is_some()) {
        for first in toolkit.all(start)?.into_iter().take(MOST_DETOURS) {
            let other = route_from(start, first, &toolkit)?;
            best = other.filter(|other| other.len() < best.len()).unwrap_or(best);
        }
    }
    Ok(best)
}

/// A first step, and then always the easiest, up to a placement.
fn route_from(
    start: &Position,
    first: Finding,
    toolkit: &Toolkit,
) -> Result<Option<Vec<Finding>>, LimitReached> {
    let (mut position, mut route) = (start.clone(), Vec::new());
    let mut next = Some(first);
    while let Some(finding) = next {
        finding.apply(&mut position);
        let has_placed = finding.placement.is_some();
        route.push(finding);
        if has_placed {
            return trim(start, route, toolkit).map(Some);
        }
        next = toolkit.next(&position)?;
    }
    Ok(None)
}
