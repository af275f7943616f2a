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
use view::{Directions, Slant, View};
use window::Window;

/// The sizes at which the picture is searched, as the side of a square of the same area. Blurred
/// or broad lines show best when it is small, and a small grid when it is large.
const SIZES: [f32; 4] = [560.0, 340.0, 900.0, 1500.0];
/// The gaps between tiles are broader than any line.
const SIZES_FOR_TILES: [f32; 2] = [340.0, 240.0];
/// A window with this share of its lines ends the search.
const CLEAR: f32 = 0.8;
const MOST_LATTICES: usize = 80;

pub(crate) struct Found {
    /// The largest and clearest comes first. There is at least one.
    pub meshes: Vec<Mesh>,
    /// How many other grids are cut off, faint or of another shape.
    pub unread: usize,
}

/// One way to search a picture.
#[derive(Clone, Copy, PartialEq)]
struct Search {
    size: f32,
    slant: Slant,
    is_heightened: bool,
}

impl Search {
    const PLAIN: Self = Self { size: SIZES[0], slant: Slant::NONE, is_heightened: false };

    /// The likeliest and the quickest come first.
    fn all(directions: &Directions) -> Vec<Self> {
        let tilts = directions.tilts();
        let mut all = Vec::new();
        for size in SIZES {
            all.extend(tilts.iter().map(|&slant| Self { size, slant, is_heightened: false }));
            if size < SIZES[3] {
                all.push(Self { size, slant: directions.sideways(), is_heightened: false });
            }
            if size == SIZES[1] {
                all.extend(SIZES_FOR_TILES.map(|size| Self {
                    size,
                    is_heightened: true,
                    ..Self::PLAIN
                }));
            }
        }
        all
    }

    fn view(self, pyramid: &Pyramid) -> View {
        let view = View::new(pyramid, self.size, self.slant);
        if self.is_heightened { view.heightened() } else { view }
    }
}

pub(crate) fn find_grids(pyramid: &Pyramid) -> Result<Found, ScanError> {
    let mut windows: Vec<Window> = Vec::new();
    let plain_view = Search::PLAIN.view(pyramid);
    for search in Search::all(&Directions::of(&plain_view.grey)) {
        let own_view = (search != Search::PLAIN).then(|| search.view(pyramid));
        let view = own_view.as_ref().unwrap_or(&plain_view);
        for shade in [Shade::Dark, Shade::Light] {
            windows.extend(windows_in(view, shade));
            if !windows.iter().any(|window| window.is_the_subject(CLEAR, pyramid.size)) {
                continue;
            }
            let found = choice::choose(&windows, pyramid.size)?;
            if found.meshes.len() == 1 && found.unread == 0 {
                return Ok(found);
            }
            // A page of grids may have more, which are too small to show at this size.
            for size in SIZES.into_iter().filter(|&finer| finer > search.size) {
                windows.extend(windows_in(&Search { size, ..search }.view(pyramid), shade));
            }
            return choice::choose(&windows, pyramid.size);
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
