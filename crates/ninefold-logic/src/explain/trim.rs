//! Leaving out of a path every step that the rest does not rest on.

use crate::finding::Finding;
use crate::position::{Mark, Position};
use crate::toolkit::Toolkit;
use ninefold_core::limits::LimitReached;
use std::collections::BTreeSet;

/// Finding a step again may let it remove more, which may make another needless.
const MOST_ROUNDS: usize = 4;

pub(crate) fn trim(
    start: &Position,
    mut path: Vec<Finding>,
    toolkit: &Toolkit,
) -> Result<Vec<Finding>, LimitReached> {
    for _ in 0..MOST_ROUNDS {
        let length = path.len();
        path = needed_steps(start, path);
        if path.len() == length {
            return Ok(path);
        }
        let Some(found_again) = find_again(start, &path, toolkit)? else { return Ok(path) };
        path = found_again;
    }
    Ok(needed_steps(start, path))
}

/// Keeps each placement, and works back to the eliminations that they need.
pub(crate) fn needed_steps(start: &Position, path: Vec<Finding>) -> Vec<Finding> {
    // What a placement rules out needs no other step.
    let mut with_digits_only = start.clone();
    let mut needs: Vec<Vec<Mark>> = Vec::new();
    for finding in &path {
        needs.push(finding.needs_gone(&with_digits_only).collect());
        finding.placement.into_iter().for_each(|mark| with_digits_only.place(mark));
    }
    let (mut needed, mut kept) = (BTreeSet::new(), Vec::new());
    for (finding, needs) in path.into_iter().zip(needs).rev() {
        if finding.placement.is_some() || finding.removals.iter().any(|mark| needed.contains(mark))
        {
            needed.extend(needs);
            kept.push(finding);
        }
    }
    kept.reverse();
    kept
}

/// With steps left out, the others meet more candidates than they were found among. This finds each
/// where it now stands, so that it lists all that is there and removes all that it can.
fn find_again(
    start: &Position,
    path: &[Finding],
    toolkit: &Toolkit,
) -> Result<Option<Vec<Finding>>, LimitReached> {
    let (mut position, mut new_path) = (start.clone(), Vec::new());
    for old in path {
        let open: Vec<Mark> = old.removals.iter().copied().filter(|&m| position.has(m)).collect();
        if old.placement.is_none() && open.is_empty() {
            continue;
        }
        let new = match counterpart(&position, old, &open, toolkit)? {
            Some(new) => new,
            None if old.pattern.iter().all(|&mark| position.has(mark)) => {
                old.clone().removing(open)
            }
            None => return Ok(None),
        };
        new.apply(&mut position);
        new_path.push(new);
    }
    Ok(Some(new_path))
}

/// The same pattern, with at least these removals.
fn counterpart(
    position: &Position,
    old: &Finding,
    removals: &[Mark],
    toolkit: &Toolkit,
) -> Result<Option<Finding>, LimitReached> {
    // A single has nothing more to list, and a forcing chain or a break-in takes long to find.
    if old.technique.is_single() || old.technique.is_forcing() || old.technique.is_break_in() {
        return Ok(None);
    }
    let own = toolkit.keeping(|family| family.techniques.contains(&old.technique));
    let does_as_much = |new: &Finding| {
        (new.technique, new.placement) == (old.technique, old.placement)
            && removals.iter().all(|mark| new.removals.contains(mark))
    };
    let strangeness =
        |new: &Finding| new.pattern.iter().filter(|mark| !old.pattern.contains(mark)).count();
    let found = own.up_to(old.rating).all(position)?;
    Ok(found.into_iter().filter(does_as_much).min_by_key(strangeness))
}
