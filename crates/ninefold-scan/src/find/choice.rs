//! Which of the windows that were found are grids to read.

use super::window::Window;
use super::{CLEAR, Found};
use crate::ScanError;
use crate::point::Point;

/// A window with a smaller share of its lines is no grid.
const FAINTEST: f32 = 0.5;

/// `picture` is its width and height.
pub(super) fn choose(windows: &[Window], picture: Point) -> Result<Found, ScanError> {
    let by_weight = |is_wanted: fn(&Window) -> bool| {
        let mut wanted: Vec<&Window> = windows.iter().filter(|window| is_wanted(window)).collect();
        wanted.sort_by(|a, b| b.weight().total_cmp(&a.weight()));
        wanted
    };
    let nines = by_weight(|window| window.is_nine() && window.share >= FAINTEST);
    let is_a_page = |window: &&Window| nines.iter().any(|inner| window.is_made_of_lines_of(inner));
    let of_other_sizes: Vec<&Window> =
        by_weight(Window::is_other_size).into_iter().filter(|own| !is_a_page(own)).collect();
    let nines: Vec<&Window> = nines.iter().copied().filter(|own| !is_a_page(own)).collect();
    let best = nines.first().copied();
    if let Some(other) = of_other_sizes.first()
        && best.is_none_or(|best| outdoes(other, best))
    {
        return Err(ScanError::OtherSize { rows: other.cells[0], columns: other.cells[1] });
    }
    let best = best.ok_or(ScanError::NoGrid)?;
    if nines.iter().any(|window| window.shares_a_box) {
        return Err(ScanError::Overlapping);
    }

    // One grid is found many times over, so only the first window at each place counts.
    let mut places = vec![best];
    let mut found = Found { meshes: vec![best.mesh], unread: 0 };
    for window in nines.into_iter().chain(of_other_sizes) {
        if places.iter().any(|known| known.overlaps(window)) {
            continue;
        }
        places.push(window);
        if window.is_nine() && window.share >= CLEAR && window.lies_within(picture) {
            found.meshes.push(window.mesh);
        } else {
            found.unread += 1;
        }
    }
    Ok(found)
}

/// A part of a larger grid may pass for 9×9, and every second line of a 9×9 one for a smaller.
fn outdoes(other: &Window, nine: &Window) -> bool {
    let is_part = other.is_at_place_of(nine);
    let is_clearer = other.share >= CLEAR && nine.share < CLEAR;
    other.cells[0] > 9 && (is_part || is_clearer)
}
