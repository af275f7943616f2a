//! Finding the grids of a picture.
//!
//! The picture is scaled and turned so that the lines run nearly along its axes. Where two lines
//! cross, a lattice is grown from one crossing to the next, which follows any slant or curve. A
//! lattice that is square is a grid.

mod choice;
mod crossings;
mod lattice;
mod lines;
mod view;
mod window;

use crate::ScanError;
use crate::mesh::Mesh;
use crate::picture::Pyramid;
use lattice::{Gaps, Lattice};
use lines::{Lines, Shade};
use view::View;
use window::Window;

/// The sizes at which the picture is searched, as the side of a square of the same area. Blurred
/// or broad lines show best when it is small, and a small grid when it is large.
const SIZES: [f32; 4] = [560.0, 340.0, 900.0, 1500.0];
/// A window with this share of its lines ends the search.
const CLEAR: f32 = 0.8;
const MOST_LATTICES: usize = 80;

pub(crate) struct Found {
    /// The largest and clearest comes first. There is at least one.
    pub meshes: Vec<Mesh>,
    /// How many other grids are cut off, faint or of another shape.
    pub unread: usize,
}

pub(crate) fn find_grids(pyramid: &Pyramid) -> Result<Found, ScanError> {
    let mut windows: Vec<Window> = Vec::new();
    let tilts = view::tilts(&View::new(pyramid, SIZES[0], 0.0).grey);
    for size in SIZES {
        for &tilt in &tilts {
            let view = View::new(pyramid, size, tilt);
            for shade in [Shade::Dark, Shade::Light] {
                windows.extend(windows_in(&view, shade));
                if !windows.iter().any(|window| window.is_the_subject(CLEAR, pyramid.size)) {
                    continue;
                }
                let found = choice::choose(&windows, pyramid.size)?;
                if found.meshes.len() == 1 && found.unread == 0 {
                    return Ok(found);
                }
                // A page of grids may have more, which are too small to show at this size.
                for finer in SIZES.into_iter().filter(|&finer| finer > size) {
                    windows.extend(windows_in(&View::new(pyramid, finer, tilt), shade));
                }
                return choice::choose(&windows, pyramid.size);
            }
        }
    }
    choice::choose(&windows, pyramid.size)
}

fn windows_in(view: &View, shade: Shade) -> Vec<Window> {
    let lines = Lines::new(&view.grey, shade);
    let seeds = crossings::seeds(&lines);
    let windows_with = |gaps: Gaps| {
        let mut lattices: Vec<Lattice> = Vec::new();
        for seed in &seeds {
            if lattices.len() < MOST_LATTICES && !lattices.iter().any(|known| known.explains(seed))
            {
                lattices.push(Lattice::grow(*seed, &lines, gaps));
            }
        }
        lattices.into_iter().flat_map(|lattice| Window::all_of(lattice, &lines, view))
    };
    let mut windows: Vec<Window> = windows_with(Gaps::Crossed).collect();
    // A lattice that strays from one grid into the next may fit neither.
    for window in windows_with(Gaps::Respected).filter(Window::is_clear_nine) {
        if !windows.iter().any(|known| known.is_clear_nine() && known.is_at_place_of(&window)) {
            windows.push(window);
        }
    }
    windows
}
