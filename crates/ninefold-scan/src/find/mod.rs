//! Finding a grid.
//!
//! The picture is scaled and turned so that the lines run nearly along its axes. Where two lines
//! cross, a lattice is grown from one crossing to the next, which follows any slant or curve. A
//! lattice that is nine cells each way is a grid.

mod crossings;
mod lattice;
mod lines;
mod view;
mod window;

use crate::ScanError;
use crate::picture::Pyramid;
use crate::point::Point;
use lattice::Lattice;
use lines::{Lines, Shade};
use view::View;
use window::Window;

/// The sizes at which the picture is searched, as the side of a square of the same area. Blurred
/// or broad lines show best when it is small, and a small grid when it is large.
const SIZES: [f32; 4] = [560.0, 340.0, 900.0, 1500.0];
/// A window with this share of its lines ends the search. One with less than the second is no grid.
const CLEAR: f32 = 0.8;
const FAINTEST: f32 = 0.5;
const MOST_LATTICES: usize = 80;

/// The corners of all the cells, by row and column.
pub(crate) type Mesh = [[Point; 10]; 10];

pub(crate) struct Found {
    pub mesh: Mesh,
    /// Whether another grid of about its size is in the picture.
    pub has_neighbour: bool,
}

pub(crate) fn find_grid(pyramid: &Pyramid) -> Result<Found, ScanError> {
    let mut windows: Vec<Window> = Vec::new();
    let tilts = view::tilts(&View::new(pyramid, SIZES[0], 0.0).grey);
    'search: for size in SIZES {
        for &tilt in &tilts {
            let view = View::new(pyramid, size, tilt);
            for shade in [Shade::Dark, Shade::Light] {
                windows.extend(windows_in(&view, shade));
                if windows.iter().any(|window| window.is_the_subject(CLEAR, pyramid.size)) {
                    break 'search;
                }
            }
        }
    }
    choose(&windows)
}

fn windows_in(view: &View, shade: Shade) -> Vec<Window> {
    let lines = Lines::new(&view.grey, shade);
    let mut lattices: Vec<Lattice> = Vec::new();
    for seed in crossings::seeds(&lines) {
        if lattices.len() < MOST_LATTICES && !lattices.iter().any(|known| known.explains(&seed)) {
            lattices.push(Lattice::grow(seed, &lines));
        }
    }
    lattices.iter().filter_map(|lattice| Window::of(lattice, &lines, view)).collect()
}

fn choose(windows: &[Window]) -> Result<Found, ScanError> {
    let by_weight = |a: &&Window, b: &&Window| a.weight().total_cmp(&b.weight());
    let grids = || windows.iter().filter(|window| window.is_nine() && window.share >= FAINTEST);
    let of_other_size = windows.iter().filter(|window| window.is_other_size()).max_by(by_weight);
    let best = grids().max_by(by_weight);
    // A part of a larger grid may pass for 9×9, and every second line of a 9×9 one for a smaller.
    let outdoes = |other: &Window, best: &Window| {
        let is_part = other.covers(best) && other.has_pitch_of(best);
        let is_clearer = other.share >= CLEAR && best.share < CLEAR;
        other.cells[0] > 9 && (is_part || is_clearer)
    };
    let overrules = |other: &&Window| best.is_none_or(|best| outdoes(other, best));
    if let Some(other) = of_other_size.filter(overrules) {
        return Err(ScanError::OtherSize { rows: other.cells[0], columns: other.cells[1] });
    }
    let best = best.ok_or(ScanError::NoGrid)?;
    let is_neighbour = |other: &Window| other.weight() > 0.6 * best.weight() && !best.covers(other);
    Ok(Found { mesh: best.mesh, has_neighbour: grids().any(is_neighbour) })
}
