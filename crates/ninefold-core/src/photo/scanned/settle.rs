//! From what was seen of a grid to its puzzle.
//!
//! If the likeliest draft has one solution, it stands. If not, the grid's marks may say why, or
//! else a repair is tried.

use super::draft::Draft;
use super::evidence::Evidence;
use super::repair::{give_benefit_of_doubt, other_views, repaired};
use super::report::report;
use super::trial::{Finding, Trial};
use crate::grid::Grid;
use crate::photo::{PictureError, Reading};
use crate::rules::GridRule;
use ninefold_scan::Scan;

/// A reading, and whether it is a sound puzzle as far as could be told.
pub(super) struct Settled {
    pub reading: Reading,
    pub is_sound: bool,
}

pub(super) fn settle(scan: &Scan, rules: &[GridRule]) -> Result<Settled, PictureError> {
    let evidence = Evidence::of(scan, rules)?;
    let mut trial = Trial::default();
    let seen = Draft::likeliest(&evidence);
    let mut finding = trial.of(&seen);
    let mut taken = seen.clone();
    if matches!(finding, Finding::Multiple | Finding::Impossible) {
        match mended(&seen, &finding, &mut trial)? {
            Some((draft, solution)) => (taken, finding) = (draft, Finding::Unique(solution)),
            // A rule that was not read may give a cage another meaning.
            None if evidence.cages.is_some() => refuse_marks(&evidence)?,
            None => {}
        }
    }
    if let Finding::Unique(solution) = &finding {
        give_benefit_of_doubt(&mut taken, solution);
    }
    let corners = scan.corners().map(|corner| corner.map(|length| length.round() as i32));
    Ok(Settled {
        reading: report(&seen, &taken, &finding, corners)?,
        is_sound: matches!(finding, Finding::Unique(_) | Finding::Unknown),
    })
}

/// Another draft, with its one solution.
fn mended<'a>(
    seen: &Draft<'a>,
    finding: &Finding,
    trial: &mut Trial,
) -> Result<Option<(Draft<'a>, Grid)>, PictureError> {
    let solved = |view: Draft<'a>| trial.solution(&view).map(|solution| (view, solution));
    let of_other_view = other_views(seen).into_iter().find_map(solved);
    // A player's right entries can make any variant's digits unique.
    let has_plain_marks =
        seen.evidence.marks.possible().is_some_and(|marks| marks.rules.is_empty());
    if *finding == Finding::Multiple && (of_other_view.is_none() || has_plain_marks) {
        refuse_marks(seen.evidence)?;
    }
    Ok(of_other_view.or_else(|| repaired(seen, finding, trial)))
}

fn refuse_marks(evidence: &Evidence) -> Result<(), PictureError> {
    evidence.possible_marks().map_or(Ok(()), |marks| Err(PictureError::Marks(marks)))
}
