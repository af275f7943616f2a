//! The way to a variant's next digit that takes a player least to follow.
//!
//! A variant has many small steps, and most lead nowhere soon. So this tries every way with no
//! elimination, then with one, then with two, and takes the one with the fewest and easiest words.

use super::telling::tell;
use super::trim::needed_steps;
use crate::family::Family;
use crate::finding::{Finding, sort_by_rating};
use crate::namer::Namer;
use crate::position::{Mark, Position};
use crate::techniques::singles;
use crate::toolkit::Toolkit;
use crate::{Level, Rating, Technique};
use ninefold_core::limits::LimitReached;
use ninefold_core::sorting::SharedSort;
use std::collections::HashSet;

/// A hint on an easy puzzle has no more words than this. A longer one is a last resort.
const MOST_WORDS: usize = 130;
/// How many more words a player would rather read than take a step that rates a tenth higher.
const WORDS_A_TENTH: usize = 4;
/// A way with one more step cannot beat one that costs this little.
const CHEAP: usize = 120;
/// How many first steps get a second, and how many ways of one length are put into words.
const MOST_TRIED: usize = 80;

type Route = Vec<Finding>;

/// `None` if every way takes more than two eliminations. `hardest` is the step that is needed.
pub(super) fn cheapest_route(
    start: &Position,
    toolkit: &Toolkit,
    hardest: Rating,
    namer: &Namer,
) -> Result<Option<Route>, LimitReached> {
    let level = hardest.level().clamp(Level::Medium, Level::Hard);
    // A direct technique is a plain one and a single.
    let is_quick =
        |family: &Family| !family.is_break_in() && family.techniques[0].behind_direct().is_none();
    let toolkit = toolkit.up_to(*level.ratings().end()).keeping(is_quick);
    let singles = toolkit.keeping(|family| family.techniques[0].is_single());
    let mut firsts = toolkit.all(start)?;
    sort_by_rating(&mut firsts);
    let (placing, removing): (Vec<_>, Vec<_>) =
        firsts.into_iter().partition(|f| f.placement.is_some());

    let cost = |route: &Route| cost_of(start, route, namer);
    let cheapest = |routes: Vec<Route>| {
        routes
            .into_iter()
            .take(MOST_TRIED)
            .map(|route| (cost(&route), route))
            .min_by_key(|own| own.0)
    };
    let mut best = cheapest(placing.into_iter().map(|finding| vec![finding]).collect());
    for length in 1..=2 {
        let (is_long, cost) = best.as_ref().map_or((true, usize::MAX), |(cost, _)| *cost);
        if !is_long && (cost <= CHEAP || length == 2) {
            break;
        }
        let mut routes = Vec::new();
        for first in removing.iter().take(if length == 1 { usize::MAX } else { MOST_TRIED }) {
            let mut position = start.clone();
            first.apply(&mut position);
            if length == 1 {
                add_endings(start, &position, &[first], &singles, &mut routes)?;
                continue;
            }
            for second in toolkit.all(&position)?.iter().filter(|f| f.placement.is_none()) {
                let mut position = position.clone();
                second.apply(&mut position);
                add_endings(start, &position, &[first, second], &singles, &mut routes)?;
            }
        }
        routes.order_by(|route| route.iter().map(|step| usize::from(step.rating.0)).sum::<usize>());
        best = best.into_iter().chain(cheapest(routes)).min_by_key(|own| own.0);
    }
    Ok(best.map(|(_, route)| route))
}

/// Adds a route for each single that needs all of these steps.
fn add_endings(
    start: &Position,
    position: &Position,
    steps: &[&Finding],
    singles: &Toolkit,
    routes: &mut Vec<Route>,
) -> Result<(), LimitReached> {
    if singles::easiest(position, &mut Vec::new()).is_none() {
        return Ok(());
    }
    let with_steps = |single| steps.iter().copied().cloned().chain([single]).collect();
    let all = singles.all(position)?.into_iter().map(|own| needed_steps(start, with_steps(own)));
    let mut found: Vec<Route> = all.filter(|route| route.len() > steps.len()).collect();
    // A step that settles one of its own cells must not go on to a digit elsewhere.
    let ends_at_home = |route: &Route| route[steps.len() - 1].is_followed_by(&route[steps.len()]);
    if found.iter().any(ends_at_home) {
        found.retain(ends_at_home);
    }
    routes.extend(found.into_iter().map(|route| with_only_needed_removals(start, route)));
    Ok(())
}

/// Whether it is too long or roundabout, and what it takes to follow.
fn cost_of(start: &Position, route: &[Finding], namer: &Namer) -> (bool, usize) {
    let goal = route.last().and_then(|last| last.placement);
    let steps = tell(start, &route.iter().collect::<Vec<_>>(), namer, goal);
    let words: usize = steps.iter().map(|step| step.text.split_whitespace().count()).sum();
    let tenths: usize = route.iter().map(|step| usize::from(step.rating.0)).sum();
    let is_roundabout = goal
        .is_some_and(|goal| route.iter().any(|step| passes_by(step, goal) || is_misnamed(step)));
    (words > MOST_WORDS || is_roundabout, words + WORDS_A_TENTH * tenths)
}

/// Whether all that is left of a step about a required digit is what a plainer step removes.
fn is_misnamed(step: &Finding) -> bool {
    step.technique == Technique::RequiredDigit
        && step.removals.iter().all(|mark| step.pattern.contains(mark))
}

/// Whether a step shows that a rule needs the digit in just that cell, only to take it from others.
fn passes_by(step: &Finding, goal: Mark) -> bool {
    let places = step.pattern.iter().filter(|mark| mark.digit == goal.digit);
    matches!(step.technique, Technique::RequiredDigit | Technique::HiddenCage)
        && places.eq([&goal])
        && step.removals.iter().any(|mark| mark.digit == goal.digit)
}

/// Ends a route at the first digit that its steps leave to be placed.
pub(super) fn cut_short(
    start: &Position,
    route: Route,
    toolkit: &Toolkit,
) -> Result<Route, LimitReached> {
    let singles = toolkit.keeping(|family| family.techniques[0].is_single());
    let (mut position, mut kept) = (start.clone(), Vec::new());
    for finding in route {
        finding.apply(&mut position);
        if finding.placement.is_some() {
            kept.push(finding);
            break;
        }
        let single =
            singles.all(&position)?.into_iter().min_by_key(|own| !finding.is_followed_by(own));
        kept.push(finding);
        if let Some(single) = single {
            kept.push(single);
            break;
        }
    }
    let mut route = needed_steps(start, kept);
    // A step rests on all the candidates of its cells, though it would often work with more there.
    for spare in (0..route.len().min(MOST_TRIED)).rev() {
        let others = route.iter().enumerate().filter(|&(index, _)| index != spare);
        if spare + 1 < route.len()
            && let Some(shorter) = replayed(start, others.map(|(_, step)| step), toolkit)?
        {
            route = needed_steps(start, shorter);
        }
    }
    Ok(with_only_needed_removals(start, route))
}

/// Each step as it is found again after those before it, if the last still places its digit.
fn replayed<'a>(
    start: &Position,
    steps: impl Iterator<Item = &'a Finding>,
    toolkit: &Toolkit,
) -> Result<Option<Route>, LimitReached> {
    let (mut position, mut route) = (start.clone(), Vec::new());
    for old in steps {
        // These take too long to find again.
        if old.rating.level() > Level::Hard {
            return Ok(None);
        }
        let own = toolkit.keeping(|family| family.techniques.contains(&old.technique));
        let mut found = own.up_to(old.rating).all(&position)?;
        found.retain(|new| {
            (new.placement, &new.rules, &new.houses) == (old.placement, &old.rules, &old.houses)
        });
        let shared =
            |new: &Finding| new.removals.iter().filter(|mark| old.removals.contains(mark)).count();
        if let Some(new) = found.into_iter().max_by_key(shared) {
            new.apply(&mut position);
            route.push(new);
        }
    }
    Ok(route.last().is_some_and(|last| last.placement.is_some()).then_some(route))
}

/// What else a step removes is true, but no help towards the digit. A chain has its one effect.
fn with_only_needed_removals(start: &Position, mut route: Route) -> Route {
    let mut needed: HashSet<Mark> = HashSet::new();
    for finding in route.iter_mut().rev() {
        if finding.proof.is_none() {
            finding.removals.retain(|mark| needed.contains(mark));
        }
        needed.extend(finding.needs_gone(start));
    }
    route
}
