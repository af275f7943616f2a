//! The next step for a player, revealed by degrees.

use super::cheapest::{cheapest_route, cut_short};
use super::draft::DraftEnd;
use super::overlapping::{Found, in_only_grid, step_in};
use super::short_path::{Goal, scout, short_path};
use super::start::{Start, start_of_path};
use super::telling::{gathered, tell};
use super::trim::trim;
use crate::family::Family;
use crate::finding::Finding;
use crate::namer::Namer;
use crate::position::{Mark, Position};
use crate::toolkit::Toolkit;
use crate::{Candidate, HintRequest, Mistake, Notation, Rating, Step, Technique};
use ninefold_core::Error;
use ninefold_core::grid::{Cell, Grid, House};
use ninefold_core::limits::LimitReached;
use ninefold_core::named::named_enum;
use ninefold_core::puzzle::Candidates;
use ninefold_core::solve::Searcher;
use ninefold_core::status::Status;

/// How many other first steps are tried in the search for a shorter route.
const MOST_DETOURS: usize = 40;
/// How many eliminations a hint gives where logic finds no digit.
const MOST_BEFORE_A_SEARCH: usize = 3;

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

/// The steps to the next placement, with none that does not lead to it. Where logic finds no digit,
/// they are a few eliminations and then a [search](Technique::Search).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    start: Candidates,
    steps: Vec<Step>,
    /// The same, told without the digit.
    veiled: Vec<Step>,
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
            HintLevel::Why => self.veiled.clone(),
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
    let mut findings = match start.grids() {
        Some(grids) => grids.path(&toolkit, Goal::NextDigit)?,
        None => {
            let draft_end = start.draft_end(searcher, &meter);
            in_only_grid(best_route(&start, &toolkit, draft_end.as_ref())?)
        }
    };
    if findings.last().is_none_or(|(_, last)| last.placement.is_none()) {
        let solution =
            start.solution.as_ref().filter(|_| start.is_unique).ok_or(Error::Multiple)?;
        let patterns = findings.iter().take_while(|(_, finding)| !finding.technique.is_forcing());
        findings.truncate(patterns.take(MOST_BEFORE_A_SEARCH).count());
        findings.push(by_search(&start, solution));
    }
    Ok((Hint::Route(Route::new(&start, &findings)), status))
}

/// The solution's digit in the cell that has fewest candidates.
fn by_search(start: &Start, solution: &Grid) -> Found {
    let board = start.shape();
    let open = board.cells().filter(|&cell| start.candidates.grid().get(cell).is_none());
    let on_board =
        open.min_by_key(|&cell| start.candidates.get(cell).len()).expect("it is not full");
    let digit = solution.get(on_board).expect("a solution is full").index();
    let in_grid = |(grid, &corner): (usize, &Cell)| {
        let cell = board.one_grid().cells().position(|own| own.counted_from(corner) == on_board)?;
        Some((grid, cell))
    };
    let mut corners = board.grid_corners().iter().enumerate();
    let (grid, cell) = corners.find_map(in_grid).expect("each cell is in a grid");
    let reason = move |namer: &Namer| {
        let cell = namer.cell(cell);
        format!(
            "No short argument gives a digit here, so {cell} is taken from a search for the solution."
        )
    };
    let finding = Finding::new(Technique::Search, Rating::MAX.tenths().into(), reason);
    (grid, finding.with_notation(|_| "search".into()).placing(Mark { cell, digit }))
}

impl Route {
    /// The findings end in a placement.
    fn new(start: &Start, findings: &[Found]) -> Self {
        let ((first_grid, first), (last_grid, last)) =
            (&findings[0], &findings[findings.len() - 1]);
        let (board, namer) = (start.shape(), start.namer());
        let placed = last.placement.expect("a route ends in a placement");
        let steps = start.steps_of(findings);
        let mut veiled = match start.geometry.is_variant {
            true => {
                let path: Vec<_> = findings.iter().map(|(_, finding)| finding).collect();
                gathered(tell(&start.position(), &path, &namer, Some(placed)))
            }
            false => {
                let secret = Namer { secret: Some(placed.digit), ..namer };
                let earlier = steps[..steps.len() - 1].iter().cloned();
                earlier.chain([step_in(board, *last_grid, last, &secret)]).collect()
            }
        };
        let has_secret = |step: &&mut Step| {
            step.text.split(|c: char| !c.is_alphanumeric()).any(|word| word == Namer::SECRET)
        };
        if let Some(step) = veiled.iter_mut().find(has_secret) {
            step.text = format!("Call the digit {}. {}", Namer::SECRET, step.text);
        }
        if let Some(step) = veiled.last_mut() {
            (step.argument, step.chains) = (None, Vec::new());
            (step.nodes, step.sets) = (Vec::new(), Vec::new());
        }
        let anchor = first.pattern.first().unwrap_or(&placed).cell;
        let own_house = start.geometry.seats[anchor][0].house;
        let house = namer.house(first.houses.first().copied().unwrap_or(own_house));
        Self {
            start: start.candidates.clone(),
            veiled,
            placement: steps[steps.len() - 1].placements[0],
            house: board.house_in(*first_grid, house),
            steps,
        }
    }
}

fn best_route(
    start: &Start,
    toolkit: &Toolkit,
    draft_end: Option<&DraftEnd>,
) -> Result<Vec<Finding>, LimitReached> {
    let position = start.position();
    if !start.geometry.is_variant {
        return shortest_route(&position, toolkit, draft_end);
    }
    let scouting = scout(&position, toolkit, Goal::NextDigit)?;
    if let Some((hardest, _)) = scouting.hardest.filter(|_| scouting.has_arrived)
        && let Some(route) = cheapest_route(&position, toolkit, hardest, &start.namer())?
    {
        return Ok(route);
    }
    let route = shortest_route(&position, toolkit, draft_end)?;
    match route.last().is_some_and(|last| last.placement.is_some()) {
        true => cut_short(&position, route, toolkit),
        false => Ok(route),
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
