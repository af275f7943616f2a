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
use crate::photo::{Content, PictureError, Reading};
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
    if evidence.walls.has_strays && !matches!(finding, Finding::Unique(_)) {
        return Err(PictureError::Walls(scan.side));
    }
    let mut taken = seen.clone();
    if matches!(finding, Finding::Multiple | Finding::Impossible) {
        match mended(&seen, &finding, &mut trial)? {
            Some((draft, solution)) => (taken, finding) = (draft, Finding::Unique(solution)),
            // Cages here and there may be another variant's, with another meaning.
            None if evidence.cages.as_ref().is_some_and(|cages| !cages.cover_all) => {
                refuse_marks(&evidence)?
            }
            None => {}
        }
    }
    if let Finding::Unique(solution) = &finding {
        give_benefit_of_doubt(&mut taken, solution);
    }
    let corners = scan.corners.map(|corner| corner.map(|length| length.round() as i32));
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
    let marks = seen.evidence.marks.possible();
    // A player's right entries can make any variant's digits unique.
    let has_plain_marks = marks.is_some_and(|marks| marks.rules.is_empty());
    if (of_other_view.is_none() || has_plain_marks)
        && trial.of(&without_strays(seen)) == Finding::Multiple
    {
        refuse_marks(seen.evidence)?;
    }
    Ok(of_other_view.or_else(|| repaired(seen, finding, trial)))
}

/// The draft without the unsure digits that may be pieces of a mark.
fn without_strays<'a>(draft: &Draft<'a>) -> Draft<'a> {
    let mut bare = draft.clone();
    for (content, sight) in bare.contents.iter_mut().zip(&draft.evidence.sights) {
        if !sight.is_legible() && !sight.has_ink_of_a_digit {
            *content = Content::Empty;
        }
    }
    bare
}

fn refuse_marks(evidence: &Evidence) -> Result<(), PictureError> {
    evidence.possible_marks().map_or(Ok(()), |marks| Err(PictureError::Marks(marks)))
}
