//! Finding the route that a hint takes.

use super::cheapest::{cheapest_route, cut_short};
use super::draft::DraftEnd;
use super::overlapping::{Found, in_only_grid};
use super::short_path::{Goal, scout, short_path};
use super::start::{Start, start_of_path};
use super::trim::trim;
use crate::family::Family;
use crate::finding::Finding;
use crate::namer::Namer;
use crate::position::{Mark, Position};
use crate::toolkit::Toolkit;
use crate::{Eliminations, Hint, HintRequest, Rating, Route, Technique};
use ninefold_core::Error;
use ninefold_core::grid::Grid;
use ninefold_core::limits::LimitReached;
use ninefold_core::solve::Searcher;
use ninefold_core::status::Status;

/// How many other first steps are tried in the search for a shorter route.
const MOST_DETOURS: usize = 40;
/// How many eliminations a hint gives where logic finds no digit.
const MOST_BEFORE_A_SEARCH: usize = 3;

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
        let patterns = findings.iter().take_while(|(_, own)| !own.technique.is_forcing()).count();
        if !start.is_unique && !findings.is_empty() {
            findings.truncate(patterns.max(1));
            let steps = start.steps_of(&findings);
            let start = start.candidates.clone();
            return Ok((Hint::Eliminations(Eliminations { start, steps }), status));
        }
        let solution =
            start.solution.as_ref().filter(|_| start.is_unique).ok_or(Error::Multiple)?;
        findings.truncate(patterns.min(MOST_BEFORE_A_SEARCH));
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
    let (grid, within) = board.within_a_grid(on_board, None);
    let cell = board.one_grid().index(within);
    let reason = move |namer: &Namer| {
        let cell = namer.cell(cell);
        let offer =
            if namer.secret.is_some() { " The next level of the hint shows it." } else { "" };
        let source = "is taken from a search for the solution";
        format!("No short argument gives a digit here, so {cell} {source}.{offer}")
    };
    let finding = Finding::new(Technique::Search, Rating::MAX.tenths().into(), reason);
    (grid, finding.with_notation(|_| "search".into()).placing(Mark { cell, digit }))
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
